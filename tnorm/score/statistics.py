"""How far a rate can be trusted, and whether two rates really differ. Rows are taken as independent.

Rows with the same counts are drawn together, so the work does not grow with their number as it does in
`scipy.stats.bootstrap`.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

_DRAWS = 2000
_SIGN_FLIPS = 10_000
_BATCH = 100
_FEWEST_ROWS = 10
_SIGNIFICANT = 0.05

Tally = tuple[float, int]
"""A row's errors, and the length that they are counted against."""


class Comparison(NamedTuple):
    difference: float
    """The second rate less the first."""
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
    import numpy as np

    kinds, counts = zip(*sorted(Counter(rows).items()), strict=True)
    random, shares, table = np.random.default_rng(0), np.array(counts) / len(rows), np.array(kinds)
    drawn = np.concatenate([random.multinomial(len(rows), shares, _BATCH) @ table for _ in range(_DRAWS // _BATCH)])
    errors, lengths = drawn[drawn[:, 1] > 0].T
    low, high = np.percentile(errors / lengths, [2.5, 97.5])
    return float(low), float(high)


def compare(first: Sequence[Tally], second: Sequence[Tally]) -> Comparison:
    """For two hypotheses of the same rows. The p-value is that of a two-sided paired permutation test."""
    import numpy as np

    changes = [(theirs - ours, length) for (ours, length), (theirs, _) in zip(first, second, strict=True)]
    random, sums = np.random.default_rng(0), np.zeros(_SIGN_FLIPS)
    for size, count in sorted(Counter(abs(change) for change, _ in changes).items()):
        sums += size * (2 * random.binomial(count, 0.5, _SIGN_FLIPS) - count)
    total = sum(change for change, _ in changes)
    p_value = (int((abs(sums) >= abs(total) - 1e-9).sum()) + 1) / (_SIGN_FLIPS + 1)
    better = None if p_value >= _SIGNIFICANT else 2 if total < 0 else 1
    return Comparison(rate(changes) or 0.0, interval(changes), p_value, better)
