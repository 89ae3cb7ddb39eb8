"""Readings that hang on the grammar around a word, which a list of cues cannot express.

A row of `phrases.tsv` is a regular expression, with a spelling's kanji in 【】, and their reading there:

    [んい]でいる【方】が多    カタ

The first row that matches decides. `#` stands for a numeral.
"""

import re
from functools import cache

from tnorm.langs.japanese.reading.numbers import NUMERALS
from tnorm.rules.tables import rows

_REACH = 24


def _by_stem() -> dict[str, list[tuple[str, str, str]]]:
    phrases: dict[str, list[tuple[str, str, str]]] = {}
    for pattern, reading in rows(__file__, "phrases"):
        before, stem, after = re.split("[【】]", pattern.replace("#", f"[{NUMERALS}]"))
        phrases.setdefault(stem, []).append((before, after, reading))
    return phrases


PHRASES = _by_stem()


@cache
def _compiled(stem: str) -> list[tuple[re.Pattern[str], re.Pattern[str], str]]:
    return [
        (re.compile(before and f"(?:{before})$"), re.compile(after), reading)
        for before, after, reading in PHRASES[stem]
    ]


def by_phrase(text: str, start: int, end: int) -> str:
    """The reading of the first phrase that fits the kanji at this span, if any does."""
    earliest = max(0, start - _REACH)
    for before, after, reading in _compiled(text[start:end]):
        if after.match(text, end, end + _REACH) and before.search(text, earliest, start):
            return reading
    return ""
