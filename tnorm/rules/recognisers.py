"""Recognisers for the forms that are written alike in every language: dates, times, phones, addresses.

Those that hold amounts depend on how a language writes its numbers, and are in `amounts`.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import unicodedata2

from tnorm.rules.patterns import Match, Triggers, any_of, class_of, compile_pattern
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Digits, Electronic, Number, Ordinal, Symbol, Telephone, Time, Version

DIGIT = r"[\d]"
COMPOUND = r"[\d](?=\d*+\W{1,2}\d)"
"""The first digit of a number that goes on after a separator. Only then are the rules for such shapes tried."""
DASH = r"[-‐‑‒–—−－]"
RANGE_DASH = r"[-‐‑‒–—−－~～〜]"

_DIGIT_RUN = re.compile("[0-9]+")
_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


@dataclass(frozen=True)
class Recogniser:
    """A pattern and its parser, which a language makes into a rule."""

    name: str
    pattern: str
    triggers: Triggers
    parse: Callable[[Match], Any]
    when: Callable[[Hit], object] | None = None

    def rule(
        self,
        say: Callable[[Hit], str] | None = None,
        examples: Mapping[str, str] | None = None,
        *,
        name: str = "",
        before: str = "",
        then: str = "",
        triggers: Triggers = (),
        when: Callable[[Hit], object] | None = None,
    ) -> Rule:
        """Make a rule. `before` must match just before it; `then` is appended, and may be a lookahead.

        As a lookbehind, `before` is matched from right to left, so a cheap guard goes last in it.
        Narrower `triggers`, such as a digit after a cue's last letter, spare the rule most of its tries.
        `when` must hold as well as any condition of the recogniser's own.
        """
        pattern = (f"(?<={before})" if before else "") + f"(?:{self.pattern}){then}"
        ours, theirs = self.when, when
        both = (lambda hit: ours(hit) and theirs(hit)) if ours and theirs else ours or theirs
        triggers = triggers or self.triggers
        return Rule(name or self.name, pattern, say, examples or {}, triggers=triggers, parse=self.parse, when=both)

    def unspaced(self) -> "Recogniser":
        """The same, but it takes the spaces round it along. For scripts in which a space is a pause."""
        return replace(self, pattern=f"(?<=(?P<lead> ?))(?:{self.pattern}) ?")


def digit_runs(text: str) -> tuple[str, ...]:
    return tuple(_DIGIT_RUN.findall(ascii_digits(text)))


def unpadded(digits: str | None) -> str:
    """ASCII digits with no leading zeros; empty for a group that did not match."""
    return (ascii_digits(digits).lstrip("0") or "0") if digits else ""


def checked_date(year: str | None, month: str, day: str | None) -> Date | None:
    """The date, unless no calendar has such a day."""
    month, day = unpadded(month), unpadded(day)
    if not 1 <= int(month) <= 12 or (day and not 1 <= int(day) <= _DAYS_IN_MONTH[int(month) - 1]):
        return None
    return Date(ascii_digits(year or ""), month, day)


def year_first_date(separators: str = "[-/.]") -> Recogniser:
    """2024-05-03"""
    return Recogniser(
        "date",
        rf"(?P<year>\d{{4}})(?P<cut>{separators})(?P<month>\d\d?)(?P=cut)(?P<day>\d\d?)(?!(?P=cut)?\d)",
        rf"[\d](?=\d{{3}}{separators}\d)",
        lambda match: checked_date(match["year"], match["month"], match["day"]),
    )


def date_in_either_order(match: Match, year: str | None, *, day_first: bool) -> Date | None:
    """From the groups `one` and `two`. The other order is taken where the usual one gives no date."""
    month, day = match.group("two", "one") if day_first else match.group("one", "two")
    return checked_date(year, month, day) or checked_date(year, day, month)


def year_last_date(separators: str = "[-/.]", *, day_first: bool, year: str = r"\d{4}") -> Recogniser:
    """3/5/2024"""
    pattern = rf"(?P<one>\d\d?)(?P<cut>{separators})(?P<two>\d\d?)(?P=cut)(?P<year>{year})(?!(?P=cut)?\d)"
    return Recogniser(
        "date", pattern, COMPOUND, lambda match: date_in_either_order(match, match["year"], day_first=day_first)
    )


PERIOD = r" ?(?P<period>[AaPp])(?:\.? ?[Mm]\.(?! *$)|\.? ?[Mm](?![\p{Latin}\p{M}]))"
"""am or pm. A full stop that also ends the sentence is left to it."""


def parse_time(match: Match) -> Time | None:
    groups = match.groupdict()
    hour, minute, second = (unpadded(groups.get(part)) for part in ("hour", "minute", "second"))
    if int(hour) > 24 or int(minute or 0) > 59 or int(second or 0) > 59:
        return None
    return Time(hour, minute, second, f"{period.lower()}m" if (period := groups.get("period")) else "")


def clock_time(separators: str = "[:：]") -> Recogniser:
    """7:05, 19:05:30, 7:05 pm"""
    pattern = (
        rf"(?P<hour>\d\d?){separators}(?P<minute>\d\d)(?:{separators}(?P<second>\d\d))?(?!{separators}?\d)"
        f"(?:{PERIOD})?"
    )
    return Recogniser("time", pattern, COMPOUND, parse_time)


HOUR_WITH_PERIOD = Recogniser(
    "time", rf"(?P<hour>\d\d?)(?:\.(?P<minute>\d\d))?{PERIOD}", r"[\d](?=[\d.]{0,4}+ ?[AaPp])", parse_time
)


def telephone(national: str = "(?!)") -> Recogniser:
    """+86 10 1234 5678, (010) 123-4567, 0803-123-4567, and whatever `national` matches."""
    pattern = (
        r"(?:\+\d{1,3}(?:[- .]?\(\d{1,4}\))?(?:[- .]?\d){7,12}+"
        r"|\(\d{2,4}\) ?\d{3,4}[- ]\d{4}"
        r"|(?:\d-)?\d{3}-\d{3,4}-\d{4}"
        r"|[0༠]\d{1,4}(?:-\d{6,8}|(?P<gap>[- ])\d{2,4}(?P=gap)\d{4})"
        rf"|{national})(?!-?\d)"
    )
    return Recogniser("telephone", pattern, (COMPOUND, r"[\d](?=\d{4})", r"[+(](?=\d)"), parse_telephone)


def parse_telephone(match: Match) -> Telephone:
    return Telephone(digit_runs(match[0]), match[0].startswith("+"))


def code(pattern: str, name: str = "code") -> Recogniser:
    """Digits that are read one by one. Anything else in the match is silent."""
    return Recogniser(name, pattern, DIGIT, lambda match: Digits("".join(digit_runs(match[0]))))


def ordinal(pattern: str, name: str = "ordinal") -> Recogniser:
    """An ordinal, whose digits are all those in the match."""
    return Recogniser(name, pattern, DIGIT, lambda match: Ordinal(unpadded("".join(digit_runs(match[0])))))


LEADING_ZERO = replace(code(r"[0༠٠۰]\d++(?![.,]\d)", "leading_zero"), triggers="[0༠٠۰]")

VERSION = Recogniser(
    "version", r"\d{1,5}+(?:\.\d{1,5}+){2,7}(?!\d)", COMPOUND, lambda match: Version(digit_runs(match[0]))
)

_CIRCLED = "[①-⒛⓪-⓿❶-➓㉑-㉟㊱-㊿]"
CIRCLED_NUMBER = Recogniser(
    "list_marker", _CIRCLED, _CIRCLED, lambda match: Number(str(int(unicodedata2.numeric(match[0][0]))))
)

_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
ROMAN = r"(?=[MDCLXVI])M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})"
"""A well-formed Roman numeral in capitals. Only its neighbours can tell it from a word."""
_ROMAN_SIGN = "[Ⅰ-Ⅻⅰ-ⅻ]"
ROMAN_SIGN = Recogniser(
    "roman", _ROMAN_SIGN, _ROMAN_SIGN, lambda match: Number(str(int(unicodedata2.numeric(match[0][0]))))
)


def roman_digits(numeral: str) -> str:
    """
    >>> roman_digits("xiv")
    '14'
    """
    values = [_ROMAN_VALUES[letter] for letter in numeral.upper()]
    return str(sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True)))


_LABEL = r"[A-Za-z0-9][A-Za-z0-9-]{0,62}+(?!\p{M})"
_PATH = r"(?:[/?#](?:[-A-Za-z0-9._~/?#=&%+:@]{0,2000}[A-Za-z0-9/])?(?<![?#])(?!\p{M}))?"
_ADDRESS_PART = compile_pattern(r"[A-Za-z]+|[0-9]+|.")
_COMMON_DOMAIN = "(?:com|org|net|edu|gov|info|io|ai|app|dev|co|uk|cn|jp|ng|de|fr|ca|au|ru|tv)"


def _parse_address(match: Match) -> Electronic:
    return Electronic(tuple(_ADDRESS_PART.findall(match["lead"] + match[0])))


EMAIL = Recogniser(
    "email",
    rf"(?<=(?<![\p{{Latin}}\p{{M}}0-9])(?P<lead>[A-Za-z0-9][A-Za-z0-9._+%-]{{0,63}}))@{_LABEL}(?:\.{_LABEL}){{1,8}}(?!\p{{M}})",
    "[@]",
    _parse_address,
)
URL = Recogniser(
    "url",
    rf"(?<=(?<![A-Za-z])(?P<lead>(?i:https?|ftp|file)))://(?:{_LABEL}|(?=/))(?:\.{_LABEL}){{0,8}}(?::[0-9]{{1,5}})?{_PATH}"
    r"|(?<=(?<![\p{Latin}\p{M}0-9])(?P<lead>[A-Za-z0-9][A-Za-z0-9-]{0,62}))"
    rf"(?:(?<=www)(?:\.{_LABEL}){{2,8}}|(?:\.{_LABEL}){{0,8}}\.{_COMMON_DOMAIN}(?:\.[a-z][a-z](?!\p{{Latin}}))?)(?![\p{{Latin}}\p{{M}}@]){_PATH}",
    (
        "[:](?=//)",
        rf"[.](?=[A-Za-z0-9])(?<=[A-Za-z0-9].)(?:(?<=www.)|(?=(?:[A-Za-z0-9-]{{1,63}}+\.){{0,8}}{_COMMON_DOMAIN}))",
    ),
    _parse_address,
)


def symbol(signs: Collection[str]) -> Recogniser:
    """Any of the signs, wherever it stands."""
    return Recogniser("symbol", any_of(signs), class_of(s[0] for s in signs), lambda match: Symbol(match[0].strip()))


_OPERATORS = {
    "+": "+", "＋": "+", "−": "−", "×": "×", "*": "×", "＊": "×", "x": "×", "÷": "÷", "^": "^", "±": "±",
    "=": "=", "＝": "=", "==": "=", "≠": "≠", "!=": "≠", "≈": "≈", "-": "−", "－": "−", "–": "−",
    "<": "<", "＜": "<", ">": ">", "＞": ">", "≤": "≤", "≦": "≤", "<=": "≤", "≥": "≥", "≧": "≥", ">=": "≥",
}  # fmt: skip
_SUM_SIGN = "[=＝≠≈+＋×÷*]"
IN_SUM = rf"(?:(?=[-－–\d .()]{{1,40}}+{_SUM_SIGN} ?[-−(]?\d)|(?<=\d\)? ?{_SUM_SIGN}[-－–\d .()]{{1,40}}))"
"""True inside arithmetic, where a hyphen between numbers is a minus and no range or score."""

_LEFT_OPERAND = r"(?:[\d%)）²³]|(?<![\p{Latin}\p{M}])[A-Za-z])"
_RIGHT_OPERAND = r"(?:[-−]?\p{Sc}?\.?\d|[(（]|[A-Za-z](?![\p{Latin}\p{M}]))"
_TRAILING_STAR = r"(?<! )[*＊] [(（]?[A-Za-z]"  # A* (top grade), 5* (great)
OPERATOR = Recogniser(
    "operator",
    rf"(?<=\d)x(?=\d)|(?<=\d )x(?= \d)|(?<=[\d)] ?){IN_SUM}[-－–](?= ?[\d(])"
    rf"|(?<={_LEFT_OPERAND} ?)(?!{_TRAILING_STAR})(?:[=!<>]=|[+＋−×*＊÷^±=＝≠≈<＜>＞≤≦≥≧])(?= ?{_RIGHT_OPERAND})",
    ("[+＋−×*＊÷^±=＝≠≈<＜>＞≤≦≥≧]", "[!](?==)", r"[-－–x](?<=[\d) ].)(?= ?[\d(])"),
    lambda match: Symbol(_OPERATORS[match[0].strip()]),
)
"""A sign of arithmetic or of a relation between two operands: one of + − × ÷ ^ ± = ≠ ≈ < > ≤ ≥."""
