"""Normal form, grapheme clusters and the character classes that every language shares."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from operator import itemgetter

import unicodedata2

from tnorm.rules.patterns import Edit, compile_pattern
from tnorm.rules.remembered import Remembered

LINE_BREAKS = "\n\r\v\f\N{LINE SEPARATOR}\N{PARAGRAPH SEPARATOR}"
"""U+0085 is not one: in real text it is the ellipsis of Windows-1252, or a byte of misread UTF-8."""
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー〆]"
"""The letters of scripts that put no space between words."""
EXTENDER = r"[\p{GCB=Extend}\p{GCB=SpacingMark}\p{GCB=ZWJ}]"
MARK_AFTER_NO_LETTER = r"[\p{M}](?<![\p{L}\u0f90-\u0fbc].)(?<!\u0f71[\u0f72\u0f74\u0f7a\u0f7c])"
"""A trigger for a stray mark or a second one. Tibetan subjoined letters and long vowels are correct pairs."""

# Noncharacters stand in for protected spans and lexicon entries while the rules run.
PROTECTED_MASK = "\ufdd0"
LEXICON_MASK = "\ufdd1"
MASKS = PROTECTED_MASK + LEXICON_MASK

nfc: Callable[[str], str] = partial(unicodedata2.normalize, "NFC")
nfd: Callable[[str], str] = partial(unicodedata2.normalize, "NFD")
nfkc: Callable[[str], str] = partial(unicodedata2.normalize, "NFKC")

# \X alone is quadratic on a run of flag letters.
GRAPHEME = compile_pattern(rf"\p{{GCB=Prepend}}*+\p{{RI}}{{1,2}}{EXTENDER}*|\X")
_MAY_COMPOSE = compile_pattern(r"(?s).?[\P{ccc=0}\p{NFC_QC=N}\p{NFC_QC=M}]+")
_SPACED_ALNUM = compile_pattern(rf"[[\p{{L}}\p{{M}}\p{{N}}{LEXICON_MASK}]--{UNSPACED}]")
_UNSPACED = compile_pattern(UNSPACED)
has_line_break = re.compile(f"[{LINE_BREAKS}]").search
_LINE_OR_BREAKS = re.compile(f"[^{LINE_BREAKS}]+|[{LINE_BREAKS}]+")


def lines_and_breaks(text: str) -> Iterable[str]:
    return map(itemgetter(0), _LINE_OR_BREAKS.finditer(text)) if not text or has_line_break(text) else (text,)


def nfc_edits(text: str) -> list[Edit]:
    return [(*m.span(), new) for m in _MAY_COMPOSE.finditer(text) if (new := nfc(m[0])) != m[0]]


def graphemes(text: str) -> list[str]:
    """Cut text into what readers take for single characters.

    >>> graphemes("ẹ̀kọ́")
    ['ẹ̀', 'k', 'ọ́']
    """
    return GRAPHEME.findall(text)


@lru_cache(maxsize=8192)
def is_spaced_alnum(char: str) -> bool:
    """Whether the character is part of a word in a script that spaces its words."""
    return _SPACED_ALNUM.match(char) is not None


@lru_cache(maxsize=8192)
def is_unspaced(char: str) -> bool:
    return _UNSPACED.match(char) is not None


_IN_ASCII = Remembered[int, str](lambda code: str(unicodedata2.decimal(chr(code), chr(code))))


def ascii_digits(digits: str) -> str:
    """Write the digits of any script in ASCII, and keep other characters.

    >>> ascii_digits("༢༠.5")
    '20.5'
    """
    return digits if digits.isascii() else digits.translate(_IN_ASCII)


def character_name(char: str) -> str:
    return f"U+{ord(char):04X} {unicodedata2.name(char, '')}".rstrip()
