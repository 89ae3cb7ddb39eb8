"""How far a rate can be trusted, and whether two rates really differ. Rows are taken as independent."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import quantiles
from typing import NamedTuple

_DRAWS = 1000
_MOST_BLOCKS = 1000
_PERMUTATIONS = 10_000
_FEWEST_ROWS = 10
_SIGNIFICANT = 0.05

Tally = tuple[float, int]
"""A row's errors, and the length that they are counted against."""


class Comparison(NamedTuple):
    difference: float
    """The second rate minus the first."""
    interval: tuple[float, float] | None
    p_value: float
    better: int | None
    """1 or 2, or None if chance could explain the difference."""


def rate(rows: Sequence[Tally]) -> float | None:
    length = sum(length for _, length in rows)
    return sum(errors for errors, _ in rows) / length if length else None


def interval(rows: Sequence[Tally]) -> tuple[float, float] | None:
    """The 95% percentile bootstrap interval of the pooled rate. None if there are too few rows for one."""
    if sum(length > 0 for _, length in rows) < _FEWEST_ROWS:
        return None
    random = Random(0)
    # As complex numbers, errors and lengths are added up in one sum. Sorting makes the order of rows irrelevant.
    tallies = [complex(*row) for row in sorted(rows)]
    random.shuffle(tallies)
    # Random blocks of rows vary as the rows do, and are far fewer to draw.
    blocks = [sum(tallies[start::_MOST_BLOCKS]) for start in range(min(len(tallies), _MOST_BLOCKS))]
    drawn = (sum(random.choices(blocks, k=len(blocks))) for _ in range(_DRAWS))
    low, *_, high = quantiles([each.real / each.imag for each in drawn if each.imag], n=40, method="inclusive")
    return low, high


def compare(first: Sequence[Tally], second: Sequence[Tally]) -> Comparison:
    """For two hypotheses of the same rows. The p-value is that of a two-sided paired permutation test."""
    changes = [(theirs - ours, length) for (ours, length), (theirs, _) in zip(first, second, strict=True)]
    sizes = sorted(Counter(abs(change) for change, _ in changes if change).items())
    total, random = sum(change for change, _ in changes), Random(0)

    def by_chance() -> float:
        """One random bit for each row says whether its two hypotheses change places."""
        return sum(size * (2 * random.getrandbits(count).bit_count() - count) for size, count in sizes)

    as_large = sum(abs(by_chance()) >= abs(total) - 1e-9 for _ in range(_PERMUTATIONS))
    p_value = (as_large + 1) / (_PERMUTATIONS + 1)
    better = None if p_value >= _SIGNIFICANT else 2 if total < 0 else 1
    return Comparison(rate(changes) or 0.0, interval(changes), p_value, better)
