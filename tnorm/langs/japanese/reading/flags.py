"""The readings that `analyze` flags."""

from tnorm.rules.types import Flagged


class Guess(Flagged):
    __slots__ = ()
    flag = "guessed_reading"
    message = "this word is not in the dictionary, so its reading is a guess; give it one in the lexicon"


class Unread(Flagged):
    __slots__ = ()
    flag = "unread_kanji"
    message = "no reading is known for this kanji; give it one in the lexicon"
