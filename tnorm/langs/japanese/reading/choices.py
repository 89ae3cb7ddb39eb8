"""Chooses among the readings of one spelling by the words around it.

A row of a table holds spellings, then one cell for each reading, the default first:

    汚[さしすせそ]    ヨゴ 服 泥    ケガ 名誉 神聖 名を_

A reading covers the spelling up to its last kanji, and `*` is the dictionary's own. A cue with `_` must touch
the word, which `_` stands for; a capital beside it is a role of the neighbouring word. Any other cue may stand
anywhere nearby. `[ab]` and `(ab|cd)` list alternatives.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tnorm.langs.japanese.reading.kana import HIRAGANA, is_kanji
from tnorm.rules.tables import rows

TABLES = ("compounds", "words", "inflected", "kanji")
"""A spelling in a later table replaces the same one in an earlier."""
DICTIONARY = "*"

_REACH = 30
_ALTERNATIVES = re.compile(r"\[(.+?)\]|\((.+?)\)")


def expanded(pattern: str) -> list[str]:
    """
    >>> expanded("(夢|志)[をも]_")
    ['夢を_', '夢も_', '志を_', '志も_']
    """
    found = _ALTERNATIVES.search(pattern)
    if not found:
        return [pattern]
    options = found[1] or [option for part in found[2].split("|") for option in expanded(part)]
    head, tails = pattern[: found.start()], expanded(pattern[found.end() :])
    return [head + option + tail for option in options for tail in tails]


class Surroundings(NamedTuple):
    text: str
    start: int
    end: int
    """Of the word's last kanji."""
    roles_before: str
    roles_after: str
    length_before: int
    """Of the word before."""
    is_suffix: bool


class _Touching(NamedTuple):
    weight: float
    before: str
    after: str
    reading: str


class Choice:
    """The readings of one row. Cues that touch the word decide first, the longest of them winning."""

    __slots__ = ("_by_after", "_by_before", "_nearby", "default", "has_cues")

    def __init__(self, cells: list[str]) -> None:
        self.default = cells[0].partition(" ")[0]
        self._by_before: dict[str, list[_Touching]] = {}
        self._by_after: dict[str, list[_Touching]] = {}
        self._nearby: dict[str, str] = {}
        for place, cell in enumerate(cells):
            reading, *patterns = cell.split(" ")
            for pattern in patterns:
                for cue in expanded(pattern):
                    self._add(cue, reading, place)
        self.has_cues = bool(self._by_before or self._by_after)

    def _add(self, cue: str, reading: str, place: int) -> None:
        before, touches, after = cue.partition("_")
        if not touches:
            self._nearby[cue] = reading
            return
        # Letters say more than a role does, and any role more than "noun". A tie goes to the earlier reading.
        weight = sum(0.4 if char == "N" else 0.6 if char.isascii() else 1 for char in before + after) - place / 100
        index, key = (self._by_before, before[-1]) if before else (self._by_after, after[0])
        index.setdefault(key, []).append(_Touching(weight, before, after, reading))

    def by_neighbours(self, around: Surroundings) -> str:
        text, start, end, roles_before, roles_after, length_before, is_suffix = around
        cues: list[_Touching] = []
        for key in text[start - 1 : start] + roles_before:
            cues += self._by_before.get(key, ())
        # What follows a suffix belongs to the whole compound, so it decides nothing by itself.
        for key in "" if is_suffix else text[end : end + 1] + roles_after:
            cues += self._by_after.get(key, ())
        for _, before, after, reading in sorted(cues, reverse=True):
            if len(before) == 1 < length_before and is_kanji(before):  # 体_ is not meant for 流体
                continue
            if (before in roles_before if before.isascii() else text.endswith(before, 0, start)) and (
                after in roles_after if after.isascii() else text.startswith(after, end)
            ):
                return reading
        return ""

    def by_topic(self, text: str, start: int, end: int) -> str:
        """Each cue nearby votes for its reading, the more strongly the closer it stands."""
        if not self._nearby:
            return self.default
        before, after = text[max(0, start - _REACH) : start], text[end : end + _REACH]
        around = f"{before}_{after}"
        votes: dict[str, float] = {}
        for cue in filter(around.__contains__, self._nearby):
            left, right = before.rfind(cue), after.find(cue)
            gap = min(len(before) - left - len(cue) if left >= 0 else _REACH, right + 1 if right >= 0 else _REACH)
            reading = self._nearby[cue]
            votes[reading] = votes.get(reading, 0) + len(cue) ** 0.5 / (gap + 2)
        return max(votes, key=votes.__getitem__) if votes else self.default


class Spelling(NamedTuple):
    written: str
    stem_length: int
    """Up to the last kanji."""
    choice: Choice


def _spellings() -> Iterator[Spelling]:
    for name in TABLES:
        for patterns, *cells in rows(__file__, name):
            choice = Choice(cells)
            for pattern in patterns.split(" "):
                for written in expanded(pattern):
                    yield Spelling(written, len(written.rstrip(HIRAGANA)), choice)


def _index() -> dict[str, list[Spelling]]:
    index: dict[str, list[Spelling]] = {}
    distinct = {spelling.written: spelling for spelling in _spellings()}
    for spelling in sorted(distinct.values(), key=lambda spelling: -len(spelling.written)):
        for length in range(1, spelling.stem_length + 1):
            index.setdefault(spelling.written[:length], []).append(spelling)
    return index


_BY_PREFIX = _index()


def spellings_from(word: str) -> list[Spelling]:
    """The listed spellings that can start with this word of the dictionary, longest first."""
    listed = _BY_PREFIX.get(word.rstrip(HIRAGANA) or word)
    if not listed:
        return []
    return [
        spelling
        for spelling in listed
        if spelling.written.startswith(word)
        or (spelling.stem_length < len(spelling.written) and word.startswith(spelling.written))
    ]
