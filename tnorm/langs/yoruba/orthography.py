"""The letters and marks of Yorùbá, and the shape of its words."""

import re

from tnorm.rules.unicode import nfd

ACUTE = "\N{COMBINING ACUTE ACCENT}"
GRAVE = "\N{COMBINING GRAVE ACCENT}"
MACRON = "\N{COMBINING MACRON}"
DOT = "\N{COMBINING DOT BELOW}"
LINE_BELOW = "\N{COMBINING VERTICAL LINE BELOW}"
TONES = ACUTE + GRAVE
VOWELS = "aeiou"

LETTER = r"[\p{Latin}&&\p{L}]"
MARK = r"[\u0300-\u036f]"
IN_WORD = r"[\p{L}\p{M}]"
WORD = rf"(?<!{IN_WORD}){IN_WORD}++"
CLUSTER = rf"{LETTER}\p{{M}}*+"

_MARKS = re.compile(f"{MARK}+")
# Every syllable is open or ends in n, and n or m can be a syllable alone.
_SHAPE = re.compile("(?:(?:gb|[bdfghjklprstwy])?[aeiou]|[mn])+")


def base_letters(text: str) -> str:
    """
    >>> base_letters("Ọ̀ṣun")
    'osun'
    """
    return _MARKS.sub("", nfd(text)).lower()


def is_yoruba_shaped(word: str) -> bool:
    """Whether its letters, whatever their marks, make Yorùbá syllables.

    >>> is_yoruba_shaped("ǹǹkan"), is_yoruba_shaped("agbada"), is_yoruba_shaped("London"), is_yoruba_shaped("Paris")
    (True, True, True, False)
    """
    return _SHAPE.fullmatch(base_letters(word)) is not None
