"""Lines up the units of a reference with those of a hypothesis."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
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
    blocks = Levenshtein.opcodes(wanted, got).as_list()
    for is_right, run in groupby(blocks, key=lambda block: block[0] == "equal"):
        first, *rest = run
        last = rest[-1] if rest else first
        ours, theirs = wanted[first[1] : last[2]], got[first[3] : last[4]]
        if is_right or len(ours) == len(theirs):
            columns += zip(ours, theirs, strict=True)
        elif len(ours) > len(theirs):
            columns += zip(ours, _spread(theirs, ours), strict=True)
        else:
            columns += zip(_spread(ours, theirs), theirs, strict=True)
    return columns


def _spread(fewer: Sequence[str], more: Sequence[str]) -> Iterator[str]:
    """The fewer units with gaps between them, so that they are most like those above them."""

    def likeness(places: Sequence[int]) -> float:
        return sum(Indel.normalized_similarity(nfd(a), nfd(more[at])) for a, at in zip(fewer, places, strict=True))

    places: Sequence[int] = range(len(fewer))
    if fewer and comb(len(more), len(fewer)) <= _MOST_WAYS:
        places = max(combinations(range(len(more)), len(fewer)), key=likeness)
    placed = dict(zip(places, fewer, strict=True))
    return (placed.get(place, "") for place in range(len(more)))
