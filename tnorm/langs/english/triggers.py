"""The triggers that several rules share, and the conditions that spare a plain number most of the others."""

from dataclasses import replace

from tnorm.rules.numerals import POINT_TRIGGER, SIGN_TRIGGER
from tnorm.rules.recognisers import DIGIT
from tnorm.rules.triggers import listed
from tnorm.rules.types import Rule

_NOT_LAST = r"(?!\d*+(?:[.,;)](?: |$)|$))"
_NO_WORD_NEXT = r"(?!\d*+ [a-z])"


def inside_clause(*rules: Rule) -> list[Rule]:
    """For rules that need more after the first digits than the punctuation that ends a clause."""
    return [_narrowed(rule, _NOT_LAST) for rule in rules]


def compound(*rules: Rule) -> list[Rule]:
    """For rules that cannot have a space and a lower-case word after the first digits either."""
    return [_narrowed(rule, _NOT_LAST + _NO_WORD_NEXT) for rule in rules]


def _narrowed(rule: Rule, condition: str) -> Rule:
    """The scanner tests a condition once for all the triggers that start with it."""
    triggers = (DIGIT + condition + t.removeprefix(DIGIT) if t.startswith(DIGIT) else t for t in listed(rule.triggers))
    return replace(rule, triggers=tuple(triggers))


# Each is the first digit of a number.
LONG = r"[\d](?=\d\d)"
SUFFIXED = r"[\d](?=[-–\d.,]{0,40}+[A-Za-zᵗ'’′°×(])"
BEFORE_COLON = r"[\d](?=\d*+[:：]\d)"
BEFORE_POINT = r"[\d](?=\d*+\.\d)"
BEFORE_SLASH = r"[\d](?=\d?/)"
BEFORE_CAPITAL = r"[\d](?=\d*+ (?:[A-Z]|\d))"

# Each is the start of a number that may have a sign.
_NUMBER = r"(?:\d*+[., ](?=\d)){0,20}\d*+"
_DASH = " ?[-‐‑‒–−~] ?"
BEFORE_DASH = (rf"[\d](?={_NUMBER}{_DASH})", SIGN_TRIGGER, POINT_TRIGGER)
FRACTION_START = (r"[\d](?=\d*+(?:(?:[- ]\d\d?)?[/⁄]| ?[¼-¾⅐-⅞]))", SIGN_TRIGGER, "[-−–－+＋±](?=[¼-¾⅐-⅞])", "[¼-¾⅐-⅞]")


def amount_before(pattern: str) -> tuple[str, ...]:
    """The triggers of a number, or of a range, that the pattern follows."""
    return rf"[\d](?={_NUMBER}(?:{_DASH}[-−–+]?[\d.]{_NUMBER})?{pattern})", SIGN_TRIGGER, POINT_TRIGGER
