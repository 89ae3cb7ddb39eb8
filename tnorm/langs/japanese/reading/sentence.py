"""A stretch of text beside its words."""

from bisect import bisect_left
from itertools import accumulate
from operator import attrgetter

from tnorm.langs.japanese.reading.engine import Dictionary
from tnorm.langs.japanese.reading.words import KINDS, Word

Reading = tuple[int, str]
"""Where a word ends, and how it sounds."""

_EDGE = Word("。", "", "B")
_ADVERB = Word("いま", "イマ", "T")
_length = attrgetter("length")


class Sentence:
    __slots__ = ("dictionary", "starts", "text", "words")

    def __init__(self, text: str, words: list[Word], dictionary: Dictionary) -> None:
        self.text, self.words, self.dictionary = text, words, dictionary
        self.starts = list(accumulate(map(_length, words), initial=0))
        """Of each word, and then the end of the text."""

    def word(self, place: int) -> Word:
        """A full stop stands in for the words beyond either end."""
        return self.words[place] if 0 <= place < len(self.words) else _EDGE

    def before(self, place: int) -> Word:
        """The word before, as an adverb if it is a noun that ends a phrase and so starts no compound: 三回|話を."""
        if not place:
            return _EDGE
        word = self.words[place - 1]
        if word.written in KINDS["adverbial"] and (word.length > 1 or self.word(place - 2).roles[0] in "NT"):
            return _ADVERB
        return word

    def next_place(self, position: int) -> int:
        """The place of the first word that starts at or after a position."""
        return bisect_left(self.starts, position)

    def next_start(self, position: int) -> int:
        return self.starts[bisect_left(self.starts, position)]
