"""Reads text as a kind that the caller has chosen, and checks values that were made by hand."""

from collections.abc import Iterable, Iterator
from typing import Any

from tnorm.rules import times
from tnorm.rules.numerals import Numerals
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.recognisers import Recogniser, checked_date, clock_time, digit_runs, year_first_date, year_last_date
from tnorm.rules.types import Reach, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Code, Date, Digits, Duration, Letters, Number, Ordinal, Telephone, Time

_NUMERALS = Numerals()
_WHOLE = compile_pattern(r"\d++(?:[, ]\d{3})*+(?:st|nd|rd|th|\.)?")
_CODE_PART = compile_pattern(r"\d+|\p{L}+|.")
_LENGTH = compile_pattern(r"\d{1,3}(?::[0-5]\d){1,2}(?:\.\d+)?")
_SHAPES = (
    _NUMERALS.number(),
    _NUMERALS.fraction(mixed=True),
    _NUMERALS.range(),
    _NUMERALS.score("[-–:]"),
    year_first_date(),
    year_last_date(day_first=False),
    times.month_and_day(day_first=False, separators="[-/.]"),
    clock_time("[:.]"),
)


def value_as(kind: str, written: str, rules: Iterable[Rule] = ()) -> Any:
    """The value of that kind which the whole text is, whatever its neighbours; None if it is none.

    >>> value_as("ordinal", "3"), value_as("digit", "1,024"), value_as("time", "soon")
    (Ordinal(digits='3'), Digits(digits='1024'), None)
    """
    wanted = ("cardinal", "decimal") if kind in ("cardinal", "decimal") else (kind,)
    values = (*_by_digits(written), *_by_patterns(written, (*rules, *_SHAPES)))
    return next((value for value in values if getattr(value, "kind", None) in wanted), None)


def as_code(written: str) -> Code:
    return Code(tuple(map(ascii_digits, _CODE_PART.findall(written))))


def _by_digits(written: str) -> Iterator[Any]:
    groups = digit_runs(written)
    if _WHOLE.fullmatch(written):
        yield Ordinal("".join(groups).lstrip("0") or "0")
    if groups and not any(map(str.isalpha, written)):
        yield Digits("".join(groups))
        yield Telephone(groups, written.startswith("+"))
    if written.isdecimal() and len(written) <= 4:
        yield Date(year=groups[0])
    if _LENGTH.fullmatch(written):
        yield times.parse_duration(written)
    if written:
        yield Letters(written)
        yield as_code(written)


def _by_patterns(written: str, shapes: Iterable[Rule | Recogniser]) -> Iterator[Any]:
    for shape in shapes:
        if shape.parse and (match := compile_pattern(shape.pattern).fullmatch(written)):
            value = shape.parse(match)
            yield value.value if isinstance(value, Reach) else value


def fault_in(value: Any) -> str:
    """What is wrong with a value, if a verbalizer might say it without noticing."""
    match value:
        case Number(integer, fraction, sign):
            is_sound = _are_digits(integer, fraction) and integer and sign in ("", "-", "+", "±")
            return "" if is_sound else 'its parts must be strings of ASCII digits, and its sign "", "-", "+" or "±"'
        case Ordinal(digits) | Digits(digits):
            return "" if digits and _are_digits(digits) else "its digits must be a string of ASCII digits"
        case Date(year, month, day):
            exists = _are_digits(year, month, day) and checked_date(year, month or "1", day)
            return "" if exists else "no calendar has that day; its parts must be strings of ASCII digits"
        case Time(first, second, third) | Duration(first, second, third):
            return "" if _are_digits(first, second, third) else "its parts must be strings of ASCII digits"
    return ""


def _are_digits(*parts: object) -> bool:
    return all(isinstance(part, str) and part.isascii() and (part.isdecimal() or not part) for part in parts)
