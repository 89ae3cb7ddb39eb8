"""Joins a reading to its neighbours, so that the A of a code is heard as a letter.

Between two spaces, espeak-ng says A as the article. It says the letter's name before a hyphen or a comma.
"""

import re
from collections.abc import Iterable

from tnorm.langs.english.numbers import ends_with_number
from tnorm.rules.grammar import join_with_spaces

_TIE = "-"
_LAST_A = re.compile(r"(?<![^\W\d_])(?<!['’])A$")
_A_THEN_WORD = re.compile(r"(?:-?A|a)(?= (?:\w|$))")
_INNER_A = re.compile(r"(?<!\S)([Aa]) ")
_RUN_OF_A = re.compile(r"(?<!\S)[Aa](?: [Aa])+(?!\S)")
"""AA is heard as two letters, but A-A is not."""
_WORD_NEXT = re.compile(r" (?:\w|$)")


def spaced_letters(words: Iterable[str]) -> str:
    """
    >>> spaced_letters(["B", "A", "two", "A", "A", "six"])
    'B A-two AA six'
    """
    spaced = _RUN_OF_A.sub(lambda run: run[0].replace(" ", "").upper(), " ".join(words))
    return _INNER_A.sub(rf"\1{_TIE}", spaced)


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """
    >>> join("gate A", "twelve", " is"), join("seat ", "nine", "A is")
    (('gate A-', 'twelve', ' is'), ('seat ', 'nine', ' A, is'))
    """
    if before[-1:] == "A" and spoken[:1].isalpha() and _LAST_A.search(before[-2:]):
        before += _TIE
    if after[:1] in "Aa-" and (letter := _A_THEN_WORD.match(after)) and ends_with_number(spoken):
        after = f"{letter[0]},{after[letter.end() :]}"
    elif spoken[-2:] in ("A", " A", "-A") and _WORD_NEXT.match(after):
        spoken += ","
    return join_with_spaces(before, spoken, after)
