"""The units that text is cut into: words, or characters and syllables where those are what is spoken."""

import re

from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import EXTENDER, UNSPACED

_SPACED = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}\p{{Tibetan}}]]"
_RUN = rf"{_SPACED}[a-z]*+[{_SPACED}{EXTENDER}]*+"
_VISARGA = "\N{TIBETAN SIGN RNAM BCAD}"
_SYLLABLE = rf"[ༀཀ-ཬྈ-ྌ](?:[ཀ-ཬ\u0f71-\u0f7e\u0f90-\u0f97\u0f99-\u0fbc]++|(?!{_VISARGA}){EXTENDER})*+{_VISARGA}?"
WORD = compile_pattern(
    rf"\p{{Han}}{EXTENDER}*+|{_SYLLABLE}"
    rf"|{_RUN}(?:(?:[-'’‐]|(?<=\d)[.,:](?=\d)){_RUN})*+"
    rf"|(?:[\p{{Hiragana}}][\p{{Hiragana}}ー{EXTENDER}]*+|[\p{{Katakana}}ー][\p{{Katakana}}ー{EXTENDER}]*+)"
    rf"|{UNSPACED}{EXTENDER}*+"
    r"|[༠-༳]++"
)
_SYLLABIC = rf"[{UNSPACED}\p{{Tibetan}}]"
_ONE_UNIT = rf"{UNSPACED}{EXTENDER}*+|{_SYLLABLE}"
TOKEN = compile_pattern(rf"(?<!\S)[^\s{_SYLLABIC}]++(?!\S)|{_ONE_UNIT}|{_RUN}")
"""What a corpus is counted in: whatever stands between spaces, or each character or syllable where none do."""
_COMPARED = compile_pattern(rf"{_ONE_UNIT}|[༠-༳]++|[^-‐\s{_SYLLABIC}]++")
_MAY_NOT_BE_SPACED = re.compile("[^\0-,.-\u0eff\u1000-\u200f\u2011-\u2e7f]")
"""A hyphen, Tibetan, or the blocks from CJK on. Other text is cut much faster at its spaces."""


def count_words(text: str) -> int:
    return sum(1 for _ in WORD.finditer(text))


def comparable_units(text: str) -> list[str]:
    """The units that two transcripts are compared in. A hyphen is a space.

    >>> comparable_units("well-known 你好 བོད་ཡིག")
    ['well', 'known', '你', '好', 'བོད', 'ཡིག']
    """
    return _COMPARED.findall(text) if _MAY_NOT_BE_SPACED.search(text) else text.split()
