"""The words beside a number that decide how it is read."""

from collections import defaultdict
from functools import cached_property

from tnorm.langs.chinese.characters import spellings
from tnorm.rules.tables import word_lists

_LISTS = word_lists(__file__, "cues")


class Cue:
    """A row of `cues.tsv`, in both scripts. One space may part a cue from its number.

    >>> Cue("phones").precedes("請撥打 110", 4)
    True
    """

    def __init__(self, name: str) -> None:
        self._listed = _LISTS[name]

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(spelling for word in self._listed for spelling in spellings(word))

    @cached_property
    def _by_first(self) -> dict[str, tuple[str, ...]]:
        return self._indexed(0)

    @cached_property
    def _by_last(self) -> dict[str, tuple[str, ...]]:
        return self._indexed(-1)

    def _indexed(self, place: int) -> dict[str, tuple[str, ...]]:
        index = defaultdict(list)
        for word in self.words:
            index[word[place]].append(word)
        return {char: tuple(words) for char, words in index.items()}

    def follows(self, text: str, end: int) -> bool:
        char = text[end : end + 1]
        if char == " ":
            end += 1
            char = text[end : end + 1]
        return text.startswith(self._by_first.get(char, ()), end)

    def precedes(self, text: str, start: int) -> bool:
        char = text[start - 1 : start]
        if char == " ":
            start -= 1
            char = text[start - 1 : start]
        return text.endswith(self._by_last.get(char, ()), 0, start)

    def leads_to(self, text: str, start: int, over: str) -> bool:
        """Whether the cue stands before a place, with only characters of `over` between."""
        head = text[max(0, start - 40) : start].rstrip(over)
        return head.endswith(self._by_last.get(head[-1:], ()))

    def occurs_in(self, text: str) -> bool:
        return any(word in text for word in self.words)


_MEASURES, _LOOSE_MEASURES, _LABELS = Cue("measures"), Cue("loose_measures"), Cue("labels")
_FALSE_MEASURES = Cue("false_measures")
AMOUNTS = Cue("amounts")


def is_measured(text: str, end: int) -> bool:
    """Whether a measure word or a unit follows."""
    is_listed = _MEASURES.follows(text, end) or _LOOSE_MEASURES.follows(text, end)
    return is_listed and not _FALSE_MEASURES.follows(text, end)


def is_amount(text: str, end: int) -> bool:
    """Whether what follows shows even a number like a year or a code to be a quantity, or a place in a series."""
    return (_MEASURES.follows(text, end) or _LABELS.follows(text, end)) and not _FALSE_MEASURES.follows(text, end)
