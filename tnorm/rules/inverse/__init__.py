"""What a language gives to turn spoken forms into written ones.

The language has a submodule `inverse`, whose function `build(options, region)` gives an `Inverse`. It finds the same
types of value that the normalizer speaks.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import NonNegativeInt

from tnorm.rules.context import Join, NumberWords, Verbalizer
from tnorm.rules.grammar import LanguageOptions

LOOK_BACK = 120
"""How many characters before a value a language may look at. A stream keeps that many."""

Found = tuple[int, int, Any]
"""The start and the end of some words, and the value that they say."""


class InverseOptions(LanguageOptions):
    """The options of every language. A language with more gives a subclass as `Options`."""

    smallest: NonNegativeInt = 11
    """A lone number below this stays a word."""
    units: Literal["words", "symbols"] = "words"


def keep_numbers_apart(before: str, written: str, after: str) -> tuple[str, str, str]:
    """Put a space between two numbers, which would otherwise be read as one."""
    if before and before[-1].isdecimal() and written[:1].isdecimal():
        before += " "
    if after and after[0].isdecimal() and written[-1:].isdecimal():
        after = " " + after
    return before, written, after


@dataclass(frozen=True, kw_only=True, eq=False)
class Inverse:
    """One language's way from words to values, and from values to digits."""

    code: str
    find: Callable[[str], Iterable[Found]]
    """The values in one line, in order and not overlapping. It looks back at most `LOOK_BACK` characters."""
    settled: Callable[[str], int]
    """For streams: how much of the start of an unfinished line no later text can change."""
    verbalizers: Mapping[type, Verbalizer]
    """The function that writes each type of value: its formatter."""
    numbers: NumberWords = NumberWords(str, str, str)  # noqa: RUF009
    """How a whole number, an ordinal and a run of digits are written."""
    join: Join = keep_numbers_apart
