"""Tells apart languages that share a script, such as Yorùbá and English, by their words and spelling."""

from collections.abc import Sequence

from tnorm.rules.grammar import Grammar
from tnorm.rules.remembered import Remembered
from tnorm.rules.unicode import nfd

Vote = tuple[int, int]
"""A language's place in the list, and the weight of what speaks for it."""

_COMMON_WORD, _SPELLING = 2, 1
_NO_VOTE = (0, 0)
_CLEAR_LEAD = 4
"""A clause leaves the language of its sentence only for two common words' worth of evidence."""


def _spelling(word: str) -> set[str]:
    """The letters and marks of a word, and the one that it ends in."""
    letters = nfd(word)
    return {*letters, letters[-1] + "$"}


class SameScript:
    def __init__(self, languages: Sequence[Grammar]) -> None:
        self.languages = languages
        self._spellings = [set[str]().union(*map(_spelling, each.common_words)) for each in languages]
        self._votes = Remembered(self._vote)

    def choose(self, clauses: Sequence[Sequence[str]]) -> list[Grammar]:
        """The language of each clause of a sentence, from its words. A tie goes to the earlier listed."""
        tallies = [self._tally(words) for words in clauses]
        totals = [sum(column) for column in zip(*tallies, strict=True)]
        main = totals.index(max(totals))
        places = (tally.index(max(tally)) if max(tally) - tally[main] >= _CLEAR_LEAD else main for tally in tallies)
        return [self.languages[place] for place in places]

    def _tally(self, words: Sequence[str]) -> list[int]:
        tally = [0] * len(self.languages)
        for index, word in enumerate(words):
            place, weight = self._votes[word]
            # A name is spelt alike in any language: Chelsea does not make a sentence English.
            is_name = index > 0 and weight == _SPELLING and not word.islower()
            tally[place] += 0 if is_name else weight
        return tally

    def _vote(self, written: str) -> Vote:
        word = written.lower()
        if knowing := [place for place, each in enumerate(self.languages) if word in each.common_words]:
            return (knowing[0], _COMMON_WORD) if len(knowing) == 1 else _NO_VOTE
        fitting = [place for place, spelling in enumerate(self._spellings) if _spelling(word) <= spelling]
        return (fitting[0], _SPELLING) if len(fitting) == 1 else _NO_VOTE
