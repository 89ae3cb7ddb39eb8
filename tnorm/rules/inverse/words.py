"""A line cut into words, for the parsers of languages with a space or a mark between words or syllables."""

import re
from collections.abc import Callable
from typing import Any

from tnorm.rules.inverse import Found

PADDING = 8
"""So many empty words follow the last, so that a parser can look ahead, and behind the first, with no bounds check."""
_PADS = [""] * PADDING


class Words(list[str]):
    """The words of a line in a folded form, such as lower case. Each punctuation mark is a word of its own."""

    __slots__ = ("_counted", "_offset", "_parts")

    def __init__(self, text: str, word: re.Pattern[str], fold: Callable[[str], str]) -> None:
        """The pattern `word` must be one capturing group, so that `split` gives the words and the gaps in turn."""
        self._parts = word.split(text)
        self += map(fold, self._parts[1::2])
        self += _PADS
        self._counted = self._offset = 0
        """How many parts have been measured for `found`, and their length."""

    def written(self, index: int) -> str:
        """A word as it was given."""
        return self._parts[2 * index + 1] if self[index] else ""

    def gap_before(self, index: int) -> str:
        """What stands between a word and the one before it, such as a space or a hyphen."""
        return self._parts[2 * index] if self[index] else ""

    def found(self, first: int, after: int, value: Any) -> Found:
        """The value, at the place of the words from `first` up to `after`."""
        parts, counted, place = self._parts, self._counted, 2 * first + 1
        if place >= counted:
            self._offset += len("".join(parts[counted:place]))
        else:
            self._offset -= len("".join(parts[place:counted]))
        self._counted = place
        return self._offset, self._offset + len("".join(parts[place : 2 * after])), value

    def settled(self, may_go_on: Callable[["Words", int], bool]) -> int:
        """How much of an unfinished line is settled: all up to the last whole word after which no value may go on."""
        index = len(self) - PADDING - 1
        if index >= 0 and not self._parts[-1]:
            index -= 1  # more letters may come
        while index >= 0 and may_go_on(self, index):
            index -= 1
        return self.found(index, index + 1, None)[1] if index >= 0 else 0
