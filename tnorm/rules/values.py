"""The typed values of tokens. Digits stay strings, in ASCII, so that zeros and length survive."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar


@dataclass(slots=True)
class Number:
    integer: str
    fraction: str = ""
    sign: str = ""
    """Empty, "-", "+" or "±"."""

    @property
    def kind(self) -> str:
        return "decimal" if self.fraction else "cardinal"


@dataclass(slots=True)
class Ordinal:
    digits: str
    kind: ClassVar = "ordinal"


@dataclass(slots=True)
class Digits:
    """A code, read one digit at a time."""

    digits: str
    kind: ClassVar = "digit"


@dataclass(slots=True)
class Fraction:
    numerator: str
    denominator: str
    whole: str = ""
    sign: str = ""
    kind: ClassVar = "fraction"


@dataclass(slots=True)
class Date:
    """Any part may be empty. The month and the day have no leading zero."""

    year: str = ""
    month: str = ""
    day: str = ""
    kind: ClassVar = "date"


@dataclass(slots=True)
class Time:
    """No part has a leading zero, and `period` is empty, "am" or "pm"."""

    hour: str
    minute: str = ""
    second: str = ""
    period: str = ""
    kind: ClassVar = "time"


@dataclass(slots=True)
class Money:
    amount: Number
    currency: str
    scale: str = ""
    """As written: "m", "billion", "万"."""
    upto: Number | None = None
    kind: ClassVar = "money"


@dataclass(slots=True)
class Measure:
    """An amount, or a range of amounts, with a unit symbol as written. Degrees and percent are units too."""

    amount: Number
    unit: str
    upto: Number | None = None

    @property
    def kind(self) -> str:
        return "percent" if self.unit in ("%", "‰") else "measure"


@dataclass(slots=True)
class Angle:
    parts: tuple[Number, ...]
    """Degrees, then any minutes and seconds."""
    kind: ClassVar = "angle"


@dataclass(slots=True)
class Exponent:
    power: Number
    kind: ClassVar = "power"


@dataclass(slots=True)
class Index:
    """A subscript."""

    digits: str
    kind: ClassVar = "subscript"


@dataclass(slots=True)
class Scientific:
    amount: Number
    power: Number
    kind: ClassVar = "scientific"


@dataclass(slots=True)
class Range:
    low: Number
    high: Number
    kind: ClassVar = "range"


@dataclass(slots=True)
class Score:
    """A score or a ratio."""

    parts: tuple[Number, ...]
    kind: ClassVar = "score"


@dataclass(slots=True)
class Telephone:
    groups: tuple[str, ...]
    international: bool = False
    kind: ClassVar = "telephone"


@dataclass(slots=True)
class Version:
    """Three or more numbers with dots between: a version, a section or a network address."""

    parts: tuple[str, ...]
    kind: ClassVar = "version"


@dataclass(slots=True)
class Electronic:
    """A URL or an e-mail address, cut into runs of letters, runs of digits and single signs."""

    parts: tuple[str, ...]
    kind: ClassVar = "electronic"

    def words(self, signs: Mapping[str, str], digits: Callable[[str], str]) -> list[str]:
        """Each part as it is said: a sign by its name, digits one by one, and letters as they are."""
        return [digits(part) if part.isdecimal() else signs.get(part, part) for part in self.parts]


@dataclass(slots=True)
class Symbol:
    """A sign that stands for a word. Operators are in their standard form: × for *, ≤ for <=."""

    sign: str
    kind: ClassVar = "symbol"
