"""Readings that depend on the grammar around a word, which a list of cues cannot express.

A row of `phrases.tsv` is a regular expression, with the kanji of a listed spelling in 【】, and their reading there:

    [てで]いる【方】が多    カタ

The first row that matches decides. `#` stands for a numeral, and 【行-】 for the stem of a word with okurigana.
"""

import re

from tnorm.langs.japanese.reading.numbers import NUMERALS
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import rows

_REACH = 30


class Phrases:
    """The rows of one spelling, as one pattern with a group for each."""

    __slots__ = ("_pattern", "_readings")

    def __init__(self, stem: str, phrases: list[tuple[str, str, str]]) -> None:
        choices = (f"(?={after})(?<=(?:{before}){stem})()" for before, after, _ in phrases)
        self._pattern = compile_pattern("|".join(choices))
        self._readings = ["", *(reading for _, _, reading in phrases)]

    def reading(self, text: str, stem_end: int) -> str:
        """That of the first phrase that fits, if any does."""
        found = self._pattern.match(text, stem_end, stem_end + _REACH)
        return self._readings[found.lastindex or 0] if found else ""


def _load() -> dict[str, Phrases]:
    by_key: dict[str, list[tuple[str, str, str]]] = {}
    for pattern, reading in rows(__file__, "phrases"):
        before, key, after = re.split("[【】]", pattern.replace("#", f"[{NUMERALS}]"))
        by_key.setdefault(key, []).append((before, after, reading))
    return {key: Phrases(key.rstrip("-"), phrases) for key, phrases in by_key.items()}


PHRASES = _load()
