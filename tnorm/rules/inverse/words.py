"""A line cut into words, for the parsers of languages that part their words or syllables."""

import re
from collections.abc import Callable, Collection, Iterator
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

    __slots__ = ("_matches", "_pattern", "text")

    def __init__(self, text: str, pattern: re.Pattern[str], fold: Callable[[str], str]) -> None:
        super().__init__(map(fold, pattern.findall(text)))
        self += [""] * PADDING
        self.text, self._pattern = text, pattern
        self._matches: list[re.Match[str]] = []

    def match(self, index: int) -> re.Match[str]:
        """Where a word stands. Most lines have no number, so the places are found on first use."""
        if not self._matches:
            self._matches = list(self._pattern.finditer(self.text))
        return self._matches[index]

    def written(self, index: int) -> str:
        """A word as it was given."""
        return self.match(index)[0] if self[index] else ""

    def found(self, first: int, after: int, value: Any) -> Found:
        return self.match(first).start(), self.match(after - 1).end(), value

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
        if index >= 0 and self.match(index).end() == len(self.text):
            index -= 1  # more letters may come
        while index >= 0 and may_go_on(self, index):
            index -= 1
        return self.match(index).end() if index >= 0 else 0
