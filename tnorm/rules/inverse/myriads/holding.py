"""Tells a stream how much of a line is settled."""

from collections.abc import Iterable
from functools import cached_property

from tnorm.rules.inverse.myriads.vocabulary import Terms, Vocabulary

_LONGEST_GAP = 16


def _beginnings(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word[:length] for word in words for length in range(len(word) + 1))


class Holding:
    def __init__(self, vocabulary: Vocabulary, numerals: str) -> None:
        self._vocabulary, self._numerals = vocabulary, frozenset(numerals)
        self._leads = Terms(_beginnings(("第", *vocabulary.signs, *vocabulary.cues["before_country"].listed)) - {""})

    @cached_property
    def _after_numeral(self) -> frozenset[str]:
        return _beginnings(set(self._vocabulary.followers()))

    @cached_property
    def _after_counter(self) -> frozenset[str]:
        return _beginnings(self._vocabulary.cues["after_counter"].listed)

    def settled(self, text: str) -> int:
        """The length of the settled start. The last numerals are held while later text can change their value."""
        cut = len(text) - len(self._leads.before(text, len(text)))
        gap_end = place = len(text)
        while place > 0 and gap_end - place <= _LONGEST_GAP:
            place -= 1
            if text[place] in self._numerals:
                if not self._may_go_on(text[place + 1 : gap_end]):
                    break
                gap_end = place
                cut = min(cut, place - len(self._leads.before(text, place)))
        return cut

    def _may_go_on(self, gap: str) -> bool:
        """Whether the text after a numeral is the beginning of something that a parser looks for."""
        if gap in self._after_numeral or (len(gap) <= 2 and gap.isascii() and gap.isalpha()):
            return True
        cues = self._vocabulary.cues
        if (link := cues["inside_values"].at(gap, 0)) and self._may_go_on(gap[len(link) :]):
            return True
        return gap[len(cues["counters"].at(gap, 0)) :] in self._after_counter
