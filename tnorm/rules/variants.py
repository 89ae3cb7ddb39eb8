"""The spellings that a fair score counts as the same.

A language gives them as `VARIANTS` in its submodule, or its attribute, named `variants`.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Variants:
    """Both functions get text as `asr` writes it."""

    simplify: Callable[[str], str] = str
    """Drops fillers, and gives one spelling to what has several. It changes the reference too."""
    other_forms: Callable[[str], Collection[str]] | None = None
    """What else a word may be written as: "do not" for "don't". The reference keeps its own words."""
    before_dates: str = ""
    """An article that only some ways to say a date have."""
