"""The typed values of tokens. Each holds all that is said.

Digits stay strings, in ASCII, so that zeros and length survive.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar


@dataclass(slots=True)
class Number:
    integer: str
    fraction: str = ""
    sign: str = ""
    """Empty, "-", "+" or "±"."""
    bare: bool = field(default=False, repr=False, compare=False)
    """True for .5, whose zero is not written."""

    @property
    def kind(self) -> str:
        return "decimal" if self.fraction else "cardinal"


@dataclass(slots=True)
class Scaled:
    """A number with a letter or a word for its size: 5k, 2-3bn."""

    amount: Number
    scale: str
    """As written."""
    upto: Number | None = None
    kind: ClassVar = "scaled"


@dataclass(slots=True)
class ListMarker:
    """The number of a list's item, which a pause follows."""

    digits: str
    kind: ClassVar = "list_marker"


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
class Code:
    """A code with more than digits in it: XQ40B8, 55-2071-C, *737*1#."""

    parts: tuple[str, ...]
    """Runs of digits, runs of letters, and single signs or spaces."""
    kind: ClassVar = "code"


@dataclass(slots=True)
class Letters:
    """Text that is spelled, one character at a time."""

    letters: str
    kind: ClassVar = "letters"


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
    era: str = ""
    """As written: "BC", "令和"."""
    kind: ClassVar = "date"


@dataclass(slots=True)
class Time:
    """No part has a leading zero, and `period` is empty, "am" or "pm"."""

    hour: str
    minute: str = ""
    second: str = ""
    period: str = ""
    zone: str = ""
    """A name such as "UTC", or an offset such as "+05:30"."""
    kind: ClassVar = "time"


@dataclass(slots=True)
class Timestamp:
    date: Date
    time: Time
    kind: ClassVar = "timestamp"


@dataclass(slots=True)
class Duration:
    """A length of time, or a place in a recording. No part has a leading zero, and any may be empty."""

    hours: str = ""
    minutes: str = ""
    seconds: str = ""
    fraction: str = ""
    """The decimals of the seconds."""
    kind: ClassVar = "duration"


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
    scale: str = ""
    """As written: "million", "万"."""

    @property
    def kind(self) -> str:
        return "percent" if self.unit in ("%", "‰") else "measure"


@dataclass(slots=True)
class Angle:
    parts: tuple[Number, ...]
    """Degrees, then any minutes and seconds."""
    side: str = ""
    """Empty, or "N", "S", "E" or "W"."""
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
    """From one value to another: two numbers, two times, two dates."""

    low: Any
    high: Any
    kind: ClassVar = "range"


@dataclass(slots=True)
class Score:
    """A score or a ratio."""

    parts: tuple[Number, ...]
    kind: ClassVar = "score"


@dataclass(slots=True)
class Rating:
    """4.5/5"""

    score: Number
    best: Number
    kind: ClassVar = "rating"


@dataclass(slots=True)
class Stars:
    """★★★☆☆"""

    count: Number
    best: Number | None = None
    kind: ClassVar = "stars"


@dataclass(slots=True)
class Verse:
    """A place in scripture, such as 2:8-14. The name of the book is not part of it."""

    chapter: str
    verse: str
    last_verse: str = ""
    last_chapter: str = ""
    kind: ClassVar = "verse"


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
    """A URL, an e-mail address or a path, cut into runs of letters, runs of digits and single signs."""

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


@dataclass(slots=True)
class Sign:
    """A sign whose meaning comes from its place: the ~ of ~5 is "about". Each meaning is a row of `phrases.tsv`."""

    meaning: str
    kind: ClassVar = "sign"


@dataclass(slots=True)
class Phrase:
    """Words from a table, such as an abbreviation in full. It never holds a number."""

    words: str
    kind: str = "abbreviation"
