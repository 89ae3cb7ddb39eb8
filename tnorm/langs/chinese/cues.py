"""The words beside a number that decide how it is read."""

from tnorm.langs.chinese.characters import spellings
from tnorm.rules.cues import REACH, Cue, Matching, read_cues

CUES = read_cues(__file__, Matching(spellings=spellings))

_COUNTERS = CUES["sure_measures"] | CUES["measures"]
_ANY_COUNTER, _COUNTERS_AND_LABELS = _COUNTERS | CUES["loose_measures"], _COUNTERS | CUES["labels"]
_FALSE_MEASURES = CUES["false_measures"]


def is_measured(text: str, end: int) -> bool:
    """Whether a measure word follows."""
    return _ANY_COUNTER.follows(text, end) and not _FALSE_MEASURES.follows(text, end)


def is_amount(text: str, end: int) -> bool:
    """Whether what follows shows even a number like a year or a code to be a quantity, or a place in a series."""
    return _COUNTERS_AND_LABELS.follows(text, end) and not _FALSE_MEASURES.follows(text, end)


def precedes_over(cue: Cue, text: str, start: int, over: str) -> bool:
    """Whether the cue stands before a place, with only characters of `over` between.

    >>> precedes_over(CUES["phones"], "請撥打119或120", 7, "0123456789或")
    True
    """
    earliest = max(0, start - REACH)
    return cue.precedes(text, earliest + len(text[earliest:start].rstrip(over)))
