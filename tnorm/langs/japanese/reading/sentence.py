"""A stretch of text beside its words."""

from bisect import bisect_left
from itertools import accumulate
from operator import attrgetter

from tnorm.langs.japanese.reading.dictionary import Dictionary
from tnorm.langs.japanese.reading.words import KINDS, Word

Reading = tuple[int, str]
"""Where a word ends, and how it sounds."""

_EDGES = [Word("。", "", "B")] * 2
_ADVERB = Word("いま", "イマ", "T")
_ADVERBIAL = KINDS["adverbial"]
_length = attrgetter("length")


class Sentence:
    """A place is an index into `words`, and a position is an index into `text`."""

    __slots__ = ("dictionary", "starts", "text", "words")

    def __init__(self, text: str, words: list[Word], dictionary: Dictionary) -> None:
        self.text, self.dictionary = text, dictionary
        self.words = words + _EDGES
        """Two full stops follow the last word. With a negative index they also stand before the first."""
        self.starts = list(accumulate(map(_length, words), initial=0))
        """The position of each word, and then the end of the text."""

    def before(self, place: int) -> Word:
        """The word before a place. A noun that acts as an adverb is given as one: the 回 of 三回話を聞く."""
        word = self.words[place - 1]
        if word.written in _ADVERBIAL and (word.length > 1 or self.words[place - 2].roles[0] in "NT"):
            return _ADVERB
        return word

    def next_place(self, position: int) -> int:
        """The place of the first word that starts at or after a position."""
        return bisect_left(self.starts, position)

    def next_start(self, position: int) -> int:
        return self.starts[bisect_left(self.starts, position)]

    def word_at(self, position: int) -> Word:
        """The first word that starts at or after a position."""
        return self.words[bisect_left(self.starts, position)]
