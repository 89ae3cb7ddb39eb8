"""A stretch of text beside its words."""

from bisect import bisect_left
from functools import cached_property
from itertools import accumulate

from tnorm.langs.japanese.reading.words import Word


class Sentence:
    def __init__(self, text: str, words: list[Word]) -> None:
        self.text, self.words = text, words
        self.starts = list(accumulate([word.length for word in words], initial=0))
        """Of each word, and then the end of the text."""

    @cached_property
    def places(self) -> dict[int, int]:
        """Each word's place by its start."""
        return {start: place for place, start in enumerate(self.starts)}

    def word_end(self, position: int) -> int:
        """The first word boundary at or after a position."""
        return self.starts[bisect_left(self.starts, position)]

    def roles(self, place: int) -> str:
        return self.words[place].roles if 0 <= place < len(self.words) else "B"
