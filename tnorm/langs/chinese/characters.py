"""Simplified and traditional characters. The tables are in the first, and the text may be in either."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from tnorm.rules.context import Verbalizer
from tnorm.rules.tables import table
from tnorm.rules.types import Rule

_TRADITIONAL = table(__file__, "traditional")
# Taiwan and Hong Kong say 一 in telephone numbers too.
_SPOKEN = {simplified: forms[0] for simplified, forms in _TRADITIONAL.items()} | {"幺": "一"}


def spellings(word: str) -> Iterator[str]:
    """
    >>> list(spellings("公里")), list(spellings("万"))
    (['公里', '公裡', '公裏'], ['万', '萬'])
    """
    return map("".join, product(*[dict.fromkeys(char + _TRADITIONAL.get(char, "")) for char in word]))


def traditional(spoken: str, written: str = "") -> str:
    """A reading in traditional characters. What the writer wrote stays as it is."""
    return "".join([char if char in written else _SPOKEN.get(char, char) for char in spoken])


def words_in_traditional(words: Callable[[str], str]) -> Callable[[str], str]:
    return lambda digits: traditional(words(digits))


def verbalizer_in_traditional(say: Verbalizer) -> Verbalizer:
    """Words that the value holds, such as the 万 of $3万, are the writer's own."""
    return lambda value, context: traditional(say(value, context), repr(value))


def examples_in_traditional(rule: Rule) -> Rule:
    return replace(rule, examples={text: traditional(said, text) for text, said in rule.examples.items()})
