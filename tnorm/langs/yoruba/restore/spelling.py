"""Words as letters with their marks. A word's skeleton is what is left without them, in lower case."""

import re

from tnorm.langs.yoruba.orthography import ACUTE, DOT, GRAVE, TONES, VOWELS
from tnorm.rules.unicode import nfc, nfd

LONGEST_WORD = 40

_LETTER = re.compile(f"(?:[eos]{DOT}|[a-z])(?:(?<=[{VOWELS}mn])[{TONES}]|(?<=[eo]{DOT})[{TONES}])?")
_WELL_MARKED = re.compile(f"(?:{_LETTER.pattern}){{1,{LONGEST_WORD}}}")
_MARK = re.compile(f"[{DOT}{TONES}]")
_TONE_BEARER = re.compile(f"[{VOWELS}]{DOT}?([{TONES}]?)|[mn]([{TONES}])")
_TONE_NAMES = {ACUTE: "H", GRAVE: "L", "": "M"}


def is_well_marked(form: str) -> bool:
    """Whether a lower-case word has only ASCII letters, and only the marks that Yorùbá puts on them."""
    return _WELL_MARKED.fullmatch(nfd(form)) is not None


def letters(form: str) -> list[str]:
    """Each letter of a well-marked word, decomposed."""
    return list(form) if form.isascii() else _LETTER.findall(nfd(form))


def tones(form: str) -> str:
    """
    >>> tones("ọ̀gbẹ́ni")
    'LHM'
    """
    return "".join([_TONE_NAMES[vowel or nasal] for vowel, nasal in _TONE_BEARER.findall(nfd(form))])


def has_tone(form: str) -> bool:
    decomposed = nfd(form)
    return ACUTE in decomposed or GRAVE in decomposed


def without_dots(form: str) -> str:
    return nfd(form).replace(DOT, "")


def without_tones(form: str) -> str:
    return nfd(form).replace(ACUTE, "").replace(GRAVE, "")


def completes(form: str, given: str) -> bool:
    """Whether a form has every mark of another of the same skeleton.

    >>> completes("ọjọ́", "ọjọ"), completes("òjò", "ọjọ")
    (True, False)
    """
    return given.isascii() or all(old[1:] in new for old, new in zip(letters(given), letters(form), strict=True))


def in_case_of(written: str, form: str) -> str:
    """
    >>> in_case_of("McOJO", "mcọjọ́")
    'McỌJỌ́'
    """
    if written.isascii() and written.istitle():
        return nfc(form.capitalize())
    bases = _MARK.sub("", nfd(written))
    return nfc("".join([base + letter[1:] for base, letter in zip(bases, letters(form), strict=True)]))
