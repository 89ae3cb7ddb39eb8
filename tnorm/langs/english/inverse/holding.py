"""Tells a stream how much of a line is settled."""

from functools import cache

from tnorm.langs.english.inverse import addresses, amounts, dates, vocabulary
from tnorm.langs.english.inverse.finder import IDIOMS_BY_WORD, PARSERS
from tnorm.rules.inverse.words import Words

_STARTS = frozenset({*PARSERS, *vocabulary.ORDINALS, "dot"})
_LINKS = ("and", "to", "of", "the", "past", "minutes", "per", "clock", ",", ".", "!", "?")
_ALSO_WORDS = ("a", "i")
_MOST_WORDS_AFTER_NUMBER = 6


def settled(line: str) -> int:
    return vocabulary.words_of(line).settled(_may_go_on)


@cache
def _inside_values() -> frozenset[str]:
    """The words that can be a part of a value, but cannot start one."""
    return frozenset().union(
        (word for name in amounts.unit_symbols() for word in name.split()),
        *amounts.HUNDREDTHS.values(),
        amounts.CURRENCIES,
        vocabulary.DECADES,
        vocabulary.PLURAL_ONES,
        vocabulary.DENOMINATORS,
        vocabulary.PLURAL_DENOMINATORS,
        dates.PERIODS,
        dates.OCLOCK,
        IDIOMS_BY_WORD,
        _LINKS,
    )


def _may_go_on(words: Words, index: int) -> bool:
    """Whether a value may start at the word or run over it, so that the words after it can still change it."""
    for place in range(index, max(-1, index - _MOST_WORDS_AFTER_NUMBER), -1):
        word, previous = words[place], words[place - 1]
        if word in addresses.SIGNS or previous in addresses.SIGNS or word.isdecimal():
            return True
        if word in _STARTS:
            return word not in _ALSO_WORDS or place >= index - 1
        if word not in _inside_values():
            return place == index and previous in vocabulary.LETTERS and previous not in _ALSO_WORDS  # g mail
    return False
