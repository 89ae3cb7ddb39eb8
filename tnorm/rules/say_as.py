"""The kinds of SSML's `say-as`, under the names that the W3C and each vendor give them."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import Any

from tnorm.rules.grammar import Grammar
from tnorm.rules.kinds import as_code, value_as
from tnorm.rules.numerals import SIGNS
from tnorm.rules.patterns import Span, compile_pattern
from tnorm.rules.recognisers import ROMAN, checked_date, digit_runs, roman_digits, unpadded
from tnorm.rules.types import Reach
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Digits, Duration, Fraction, Letters, Number, Ordinal, Telephone, Time

READ_AS_TEXT = ("address", "name", "word", "interjection", "currency", "unit", "measure", "net", "url", "email")
"""Where these have no value of their own, the rules read their text well, so they are not flagged."""
LEFT_TO_VOICE = ("expletive", "bleep")

_ALIASES = {
    "number": "cardinal", "number_digit": "digits", "digit": "digits", "spell-out": "characters",
    "verbatim": "characters", "id": "characters", "letters": "characters", "punctuation": "characters",
    "measure": "unit", "money": "currency", "phone": "telephone", "decimal": "cardinal",
}  # fmt: skip
_AROUND_DIGITS = compile_pattern(r"[-−+(]?\p{Sc}?[.]?\d(?:.*\d)?(?:st|nd|rd|th| ?[AaPp]\.?[Mm]\b\.?)?")
_NUMBER = compile_pattern(r"(?P<sign>[-−+±]?)(?P<whole>\d++(?:[,' ]\d{2,3}+)*+)?(?:\.(?P<fraction>\d++))?")
_ROMAN = compile_pattern(f"(?i){ROMAN}")
_FRACTION = compile_pattern(r"(?P<sign>[-−]?)(?:(?P<whole>\d++)[-+ ])?(?P<top>\d++) ?[/⁄] ?(?P<bottom>\d++)")
_DATE = compile_pattern(r"[\d?]++(?:[-/. ][\d?]++){0,2}")
_CLOCK = compile_pattern(r"(\d\d?)(?:[:.：]?(\d\d))?(?:[:.：]?(\d\d))?(?: ?([AaPp])\.?(?:[Mm]\.?)?)?")
_MINUTES_AND_SECONDS = compile_pattern(r"""(\d++)['′](?: ?(\d++)["″]?)?""")
_LENGTH = compile_pattern(r"(\d++(?::\d++){0,2})(?:\.(\d++))?")
_DIGITS = compile_pattern(r"\d++(?:[-,. ]\d++)*+")
_PHONE = compile_pattern(r"\+?[\d(][-\d(). ]*+")

Parser = Callable[[str, str], Any]
"""Takes the text and the `format`, and gives a value or None."""


def forced_value(kind: str, text: str, attributes: Mapping[str, str], language: Grammar) -> Reach | None:
    """The value of that kind, and where in the text it is; other words may stand around it.

    >>> import tnorm
    >>> forced_value("date", "on 3/4", {"format": "dm"}, tnorm.Normalizer("en").languages[0])
    Reach(value=Date(year='', month='4', day='3', era=''), start=3, end=6)
    """
    kind, form = kind.lower().removeprefix("vxml:"), attributes.get("format", "").lower()
    kind = _ALIASES.get(kind, kind)
    if kind == "cardinal" and form in ("ordinal", "digits", "telephone", "year"):
        kind = form
    for start, end in _places(text):
        written = text[start:end]
        value = _PARSERS[kind](written, form) if kind in _PARSERS else None
        if value is None and end - start == len(text.strip()) and not (kind == "date" and form):
            value = _by_rules(kind, written, language)
        if value is not None:
            return Reach(value, start, end)
    return None


def _places(text: str) -> Iterator[Span]:
    if text.strip():
        yield len(text) - len(text.lstrip()), len(text.rstrip())
    if around_digits := _AROUND_DIGITS.search(text):
        yield around_digits.span()


def _by_rules(kind: str, written: str, language: Grammar) -> Any:
    """Money, measures, a date in the language's own order, and any kind of tnorm's own, such as "score"."""
    return value_as({"currency": "money", "unit": "measure"}.get(kind, kind), written, language.rules)


def _cardinal(written: str, decimal_mark: str) -> Number | None:
    if decimal_mark == ",":
        written = written.translate({ord(","): ".", ord("."): ","})
    if _ROMAN.fullmatch(written):
        return Number(roman_digits(written))
    found = _NUMBER.fullmatch(written)
    if not found or not (found["whole"] or found["fraction"]):
        return None
    whole = unpadded("".join(digit_runs(found["whole"] or "0")))
    return Number(whole, ascii_digits(found["fraction"] or ""), SIGNS.get(found["sign"], ""))


def _ordinal(written: str, _: str) -> Any:
    return Ordinal(roman_digits(written)) if _ROMAN.fullmatch(written) else value_as("ordinal", written)


def _digits(written: str, _: str) -> Any:
    if written.isdecimal():
        return Digits(ascii_digits(written))
    if _DIGITS.fullmatch(written) and "." not in written:
        return Digits("".join(digit_runs(written))) if "," in written else as_code(written)
    return Letters(written) if " " not in written and digit_runs(written) else None


def _telephone(written: str, _: str) -> Any:
    if _PHONE.fullmatch(written) and (groups := digit_runs(written)):
        return Telephone(groups, written.startswith("+"))
    return as_code(written) if " " not in written and written.isascii() and digit_runs(written) else None


def _fraction(written: str, _: str) -> Fraction | None:
    if not (found := _FRACTION.fullmatch(written)):
        return None
    return Fraction(
        unpadded(found["top"]), unpadded(found["bottom"]), unpadded(found["whole"]), SIGNS.get(found["sign"], "")
    )


def _date(written: str, form: str) -> Any:
    if not _DATE.fullmatch(written):
        return None
    widths = {letter: len(list(run)) for letter, run in groupby(form) if letter in "ymd"}
    parts = ascii_digits(written).translate({ord(mark): " " for mark in "-/."}).split()
    if len(parts) == 1 and len(widths) > 1:
        parts = _cut_by_widths(parts[0], widths)
    if len(parts) != len(widths) or form.strip("ymd-/. "):
        return _date(written, "ymd") if len(written) == 8 and written.isdecimal() and not form else None
    fields = {letter: part for letter, part in zip(widths, parts, strict=True) if "?" not in part}
    year, month, day = (fields.get(letter, "") for letter in "ymd")
    if not fields or len(year) > 4 or len(month + day) > 4 or not checked_date(year, month or "1", day):
        return None
    return Date(year, unpadded(month), unpadded(day))


def _cut_by_widths(digits: str, widths: Mapping[str, int]) -> list[str]:
    """The year takes what the month and the day leave."""
    year = len(digits) - 2 * len(widths.keys() - {"y"})
    if year not in ((2, 4) if "y" in widths else (0,)):
        return []
    parts = []
    for letter in widths:
        size = year if letter == "y" else 2
        parts.append(digits[:size])
        digits = digits[size:]
    return parts


def _time(written: str, _: str) -> Time | Duration | None:
    if length := _MINUTES_AND_SECONDS.fullmatch(written):
        return Duration("", *map(unpadded, length.groups()))
    if not (found := _CLOCK.fullmatch(written)):
        return None
    hour, minute, second = map(unpadded, found.groups()[:3])
    exists = int(hour) <= 24 and int(minute or 0) < 60 and int(second or 0) < 60
    return Time(hour, minute, second, f"{found[4].lower()}m" if found[4] else "") if exists else None


def _duration(written: str, form: str) -> Duration | None:
    if not (found := _LENGTH.fullmatch(written)):
        return None
    sizes = list(map(unpadded, found[1].split(":")))
    units = [letter for letter in "hms" if letter in form]
    if len(units) != len(sizes):
        units = list("hms"[-len(sizes) :])
    if found[2] and units[-1] != "s":
        return None
    named = dict(zip(units, sizes, strict=True))
    return Duration(named.get("h", ""), named.get("m", ""), named.get("s", ""), ascii_digits(found[2] or ""))


_PARSERS: dict[str, Parser] = {
    "cardinal": _cardinal,
    "ordinal": _ordinal,
    "digits": _digits,
    "characters": lambda written, _: Letters(written),
    "telephone": _telephone,
    "fraction": _fraction,
    "date": _date,
    "year": lambda written, _: _date(written, "y"),
    "time": _time,
    "duration": _duration,
}
