"""A line cut into words, for the parsers of languages that part their words or syllables."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import accumulate
from typing import Any

from tnorm.rules.inverse import Found

Parsed = tuple[Any, int]
"""A value, and the index of the first word after it."""
Parser = Callable[["Words", int], Parsed | None]
"""Reads the words from an index on. It may give None for the value, to pass over words that must stay."""

PADDING = 8
"""So many empty words follow the last, so that a parser can look ahead, and behind the first, with no bounds check."""


class Words(list[str]):
    """The words of a line in a folded form, such as lower case. Each punctuation mark is a word of its own."""

    __slots__ = ("_ends", "_parts")

    def __init__(self, text: str, word: re.Pattern[str], fold: Callable[[str], str]) -> None:
        """`word` has one group, round the whole of it."""
        self._parts = word.split(text)
        self += map(fold, self._parts[1::2])
        self += [""] * PADDING
        self._ends: list[int] = []

    def written(self, index: int) -> str:
        """A word as it was given."""
        return self._parts[2 * index + 1] if self[index] else ""

    def gap_before(self, index: int) -> str:
        """What stands between a word and the one before it, such as a space or a hyphen."""
        return self._parts[2 * index] if self[index] else ""

    def found(self, first: int, after: int, value: Any) -> Found:
        """The value, at the place of the words from `first` up to `after`."""
        if not self._ends:
            self._ends = list(accumulate(map(len, self._parts)))
        return self._ends[2 * first], self._ends[2 * after - 1], value

    def parse(
        self, parser: Parser, starts: Collection[str], first: int = 0, limit: int | None = None
    ) -> Iterator[Found]:
        """Try the parser at each word that is one of `starts`."""
        after = first
        for index in [place for place, word in enumerate(self[first:limit], first) if word in starts]:
            if index >= after and (parsed := parser(self, index)):
                value, after = parsed
                if value is not None:
                    yield self.found(index, after, value)

    def settled(self, may_go_on: Callable[["Words", int], bool]) -> int:
        """How much of an unfinished line is settled: all up to the last whole word after which no value may go on."""
        index = len(self) - PADDING - 1
        if index >= 0 and not self._parts[-1]:
            index -= 1  # more letters may come
        while index >= 0 and may_go_on(self, index):
            index -= 1
        return self.found(index, index + 1, None)[1] if index >= 0 else 0
