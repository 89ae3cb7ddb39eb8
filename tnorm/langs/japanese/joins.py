"""Mends the joins round a reading. Japanese has no spaces, so none is added."""

from tnorm.langs.japanese.cues import COUNTERS
from tnorm.langs.japanese.numbers import NUMERALS

_COUNTERS = tuple(f" {counter}" for counter in COUNTERS.listed)
_UNITS_DIGITS = frozenset("一二三四五六七八九")


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """Drop the space between a number and its counter, and put a pause between two numerals that would merge.

    >>> join("唯一", "三", " 人")
    ('唯一、', '三', '人')
    """
    if before[-1:] in _UNITS_DIGITS and spoken[:1] in NUMERALS:
        before += "、"
    elif before.endswith("第 "):
        before = before[:-1]
    if after[:1] == " " and spoken[-1:] in NUMERALS and after.startswith(_COUNTERS):
        after = after[1:]
    return before, spoken, after
