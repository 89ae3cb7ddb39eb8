"""Values and the words that say them, for parsers that also take words before a number."""

from dataclasses import dataclass
from typing import Any

from tnorm.rules.values import Number

Said = tuple[int, int, Any]
"""The index of a value's first word, the index after its last, and the value, or None for words that stay."""


@dataclass(slots=True)
class Amount:
    """A number or a range, and the words that say it."""

    first: int
    after: int
    low: Number
    high: Number | None = None
    link: str = ""
    """The word between the ends of a range, for a language that keeps it as it was written."""
