"""Chooses among the readings of one spelling by the words around it.

A row of a table holds a spelling, then one cell for each reading, the default first:

    汚[さしすせそ]    ヨゴ 服 泥    ケガ 名誉 神聖 名を_

A reading covers the spelling up to its last kanji, and `*` is the dictionary's own. A cue with `_` must touch
the word, which `_` stands for; a capital beside it is a role of the neighbouring word (see dictionary.py). Any other
cue may stand anywhere nearby. `[ab]` and `(ab|cd)` list alternatives.
"""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple, Protocol

from tnorm.langs.japanese.reading.kana import HIRAGANA, is_kanji
from tnorm.langs.japanese.reading.phrases import PHRASES, Phrases
from tnorm.rules.tables import rows

TABLES = ("compounds", "words", "inflected", "kanji")
DICTIONARY = "*"

_REACH = 30
_LAST_HIRAGANA = HIRAGANA[-1]
_ROLE_WEIGHTS = {**dict.fromkeys(ascii_uppercase, 0.6), "N": 0.4}
_PIECE = re.compile(r"\[.+?\]|[(|)]|[^(|)[]+")


def expanded(pattern: str) -> list[str]:
    """
    >>> expanded("(夢|志)[をも]_")
    ['夢を_', '夢も_', '志を_', '志も_']
    """
    if "[" not in pattern and "(" not in pattern:
        return [pattern]
    finished: list[str] = []
    current = [""]
    open_groups: list[tuple[list[str], list[str]]] = []
    for piece in _PIECE.findall(pattern):
        if piece == "(":
            open_groups.append((finished, current))
            finished, current = [], [""]
        elif piece == "|":
            finished, current = finished + current, [""]
        else:
            if piece == ")":
                tails = finished + current
                finished, current = open_groups.pop()
            else:
                tails = list(piece[1:-1]) if piece[0] == "[" else [piece]
            current = [head + tail for head in current for tail in tails]
    return current


class Neighbour(Protocol):
    roles: str
    length: int


class _Touching(NamedTuple):
    weight: float
    before: str
    after: str
    reading: str


def _weight(side: str) -> float:
    """Letters say more than a role does, any role more than "noun", and kanji more than particles."""
    if side in _ROLE_WEIGHTS:
        return _ROLE_WEIGHTS[side]
    return len(side) + (0.5 if side.strip(HIRAGANA) else 0)


class Choice:
    """The readings of one row. Cues that touch the word decide first, the longest of them winning."""

    __slots__ = ("_by_after", "_by_before", "_lengths", "_nearby", "default", "has_cues", "is_fixed", "readings")

    def __init__(self, cells: list[str]) -> None:
        self.readings = [cell.partition(" ")[0] for cell in cells]
        self.default = self.readings[0]
        self._by_before: dict[str, list[_Touching]] = {}
        self._by_after: dict[str, list[_Touching]] = {}
        self._lengths: dict[str, set[int]] = {}
        """Of the keys of `_by_before`, by their last letter."""
        self._nearby: dict[str, str] = {}
        for place, cell in enumerate(cells):
            reading, *patterns = cell.split(" ")
            for pattern in patterns:
                for cue in expanded(pattern):
                    self._add(cue, reading, place)
        self.has_cues = bool(self._by_before or self._by_after)
        self.is_fixed = len(cells) == 1

    def _add(self, cue: str, reading: str, place: int) -> None:
        before, touches, after = cue.partition("_")
        if not touches:
            self._nearby[cue] = reading
            return
        # A tie goes to the earlier reading.
        weight = _weight(before) + _weight(after) - place / 100
        index, key = (self._by_before, before) if before else (self._by_after, after[0])
        index.setdefault(key, []).append(_Touching(weight, before, after, reading))
        if before:
            self._lengths.setdefault(before[-1], set()).add(len(before))

    def by_neighbours(self, text: str, start: int, end: int, left: Neighbour, right: Neighbour, is_suffix: bool) -> str:
        """The reading that a touching cue calls for, if any does. `end` is that of the word's last kanji."""
        cues: list[_Touching] = []
        for length in self._lengths.get(text[start - 1 : start], ()):
            cues += self._by_before.get(text[start - length : start], ())
        for key in left.roles:
            cues += self._by_before.get(key, ())
        # What follows a suffix belongs to the whole compound, so it decides nothing by itself.
        for key in "" if is_suffix else text[end : end + 1] + right.roles:
            cues += self._by_after.get(key, ())
        for _, before, after, reading in sorted(cues, reverse=True):
            if len(before) == 1 < left.length and is_kanji(before):  # 体_ is not meant for 流体
                continue
            if (before in left.roles if before.isascii() else text.endswith(before, 0, start)) and (
                after in right.roles if after.isascii() else text.startswith(after, end)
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
    phrases: Phrases | None


def _spellings() -> Iterator[Spelling]:
    for name in TABLES:
        for pattern, *cells in rows(__file__, name):
            choice = Choice(cells)
            for written in expanded(pattern):
                stem = written.rstrip(HIRAGANA)
                yield Spelling(written, len(stem), choice, PHRASES.get(stem if stem == written else f"{stem}-"))


def _index() -> dict[str, list[Spelling]]:
    """The spellings by each of their beginnings, up to the first kana after the stem."""
    index: dict[str, list[Spelling]] = {}
    for spelling in sorted(_spellings(), key=lambda spelling: -len(spelling.written)):
        for length in range(1, min(spelling.stem_length + 1, len(spelling.written)) + 1):
            index.setdefault(spelling.written[:length], []).append(spelling)
    return index


_BY_PREFIX = _index()


def spellings_from(word: str) -> Sequence[Spelling]:
    """The listed spellings that can start with this word of the dictionary, longest first."""
    if word[-1] > _LAST_HIRAGANA or not (stem := word.rstrip(HIRAGANA)):
        return _BY_PREFIX.get(word, ())
    listed = _BY_PREFIX.get(beginning := word[: len(stem) + 1], ())
    if not listed or beginning == word:
        return listed
    return [spelling for spelling in listed if spelling.written.startswith(word) or word.startswith(spelling.written)]
