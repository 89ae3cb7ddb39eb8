"""Joins a reading to its neighbours, so that the A of a code is heard as a letter.

Between two spaces, espeak-ng says A as the article. It says the letter's name before a hyphen or a comma.
"""

import re
from collections.abc import Iterable

from tnorm.rules.grammar import join_with_spaces

_TIE = "-"
_LAST_A = re.compile(r"(?<![^\W\d_])(?<!['’])A$")
_A_THEN_WORD = re.compile(r"[Aa] (?:\w|$)")
_WORD_NEXT = re.compile(r" (?:\w|$)")


def spaced_letters(words: Iterable[str]) -> str:
    """
    >>> spaced_letters(["B", "A", "two"])
    'B A-two'
    """
    return "".join([word + (_TIE if word in ("A", "a") else " ") for word in words])[:-1]


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """
    >>> join("gate A", "twelve", " is"), join("seat ", "nine", "A is")
    (('gate A-', 'twelve', ' is'), ('seat ', 'nine', ' A, is'))
    """
    if before[-1:] == "A" and spoken[:1].isalpha() and _LAST_A.search(before[-2:]):
        before += _TIE
    if after[:1] in "Aa" and spoken[-1:].isalpha() and _A_THEN_WORD.match(after):
        after = f"{after[0]},{after[1:]}"
    elif spoken[-2:] in ("A", " A", "-A") and _WORD_NEXT.match(after):
        spoken += ","
    return join_with_spaces(before, spoken, after)
