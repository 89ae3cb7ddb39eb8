"""Lines up the units of a reference with those of a hypothesis."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, repeat
from math import comb

from rapidfuzz.distance import Indel, Levenshtein

from tnorm.rules.unicode import nfd

Column = tuple[str, str]
"""A unit of each side. A deletion has no second one, and an insertion no first."""
_MOST_WAYS = 200


def aligned(wanted: Sequence[str], got: Sequence[str]) -> list[Column]:
    """An alignment with the fewest errors, in which a wrong unit stands under the one that it is most like.

    >>> aligned("a cat sat".split(), "cap sat".split())
    [('a', ''), ('cat', 'cap'), ('sat', 'sat')]
    """
    columns: list[Column] = []
    done = 0
    for start, end, got_start, got_end in differences(wanted, got):
        columns += ((unit, unit) for unit in wanted[done:start])
        columns += _lined_up(wanted[start:end], got[got_start:got_end])
        done = end
    return [*columns, *((unit, unit) for unit in wanted[done:])]


def wrong_columns(wanted: Sequence[str], got: Sequence[str]) -> list[Column]:
    """The errors of `aligned`."""
    stretches = (_lined_up(wanted[a:b], got[c:d]) for a, b, c, d in differences(wanted, got))
    return [column for stretch in stretches for column in stretch if column[0] != column[1]]


def differences(wanted: Sequence[str], got: Sequence[str]) -> list[list[int]]:
    """The start and the end, on each side, of each stretch in which they differ."""
    stretches: list[list[int]] = []
    for edit in Levenshtein.editops(wanted, got).as_list():
        kind, start, got_start = edit[:3]
        end, got_end = start + (kind != "insert"), got_start + (kind != "delete")
        if stretches and stretches[-1][1] == start:
            stretches[-1][1::2] = end, got_end
        else:
            stretches.append([start, end, got_start, got_end])
    return stretches


def _lined_up(ours: Sequence[str], theirs: Sequence[str]) -> Iterable[Column]:
    if len(ours) > len(theirs):
        return zip(ours, _spread(theirs, ours), strict=True)
    return zip(ours if len(ours) == len(theirs) else _spread(ours, theirs), theirs, strict=True)


def _spread(fewer: Sequence[str], more: Sequence[str]) -> Iterator[str]:
    """The fewer units with gaps between them, so that they are most like those above them."""
    if not fewer:
        return repeat("", len(more))

    def likeness(places: Sequence[int]) -> float:
        return sum(Indel.normalized_similarity(nfd(a), nfd(more[at])) for a, at in zip(fewer, places, strict=True))

    places: Sequence[int] = range(len(fewer))
    if comb(len(more), len(fewer)) <= _MOST_WAYS:
        places = max(combinations(range(len(more)), len(fewer)), key=likeness)
    placed = dict(zip(places, fewer, strict=True))
    return (placed.get(place, "") for place in range(len(more)))
