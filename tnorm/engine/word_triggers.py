"""Finds the `Words` triggers. Bytes are cut into words several times quicker than a pattern could find them."""

import re
import string
from collections.abc import Iterator

from tnorm.engine.trigger_patterns import for_re, parsed
from tnorm.rules.patterns import Triggers
from tnorm.rules.triggers import Words, listed

_ONLY_LETTERS = bytes(code if chr(code) in string.ascii_letters else ord(" ") for code in range(256))


class WordTriggers:
    def __init__(self, triggers: Triggers) -> None:
        lists = [trigger for trigger in listed(triggers) if isinstance(trigger, Words)]
        self._lists = [(each.words, re.compile("." + for_re(parsed(each)[1])).match) for each in lists]
        self.words = frozenset(word for each in lists for word in each.words)
        self._encoded = frozenset(word.encode() for word in self.words)

    def places(self, text: str) -> list[int]:
        """Where the words start whose context holds, in no order."""
        spaced = text.encode("ascii", "replace").translate(_ONLY_LETTERS)
        if self._encoded.isdisjoint(words := spaced.split()):
            return []
        return [place for word in self._encoded.intersection(words) for place in self._places_of(word, text, spaced)]

    def _places_of(self, word: bytes, text: str, spaced: bytes) -> Iterator[int]:
        contexts = [holds for words, holds in self._lists if word.decode() in words]
        spaced, word, place = b" %b " % spaced, b" %b " % word, -1
        while (place := spaced.find(word, place + 1)) >= 0:
            if any(holds(text, place) for holds in contexts):
                yield place
