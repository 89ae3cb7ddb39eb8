"""The triggers that several rules share. Each distinct one is tested anew at every digit, so there are few."""

from collections import defaultdict
from collections.abc import Iterable

from tnorm.rules.numerals import POINT_TRIGGER, SIGN_TRIGGER
from tnorm.rules.patterns import class_of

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


WHOLE_WORD = (
    r"(?<=(?<![\p{L}\p{M}]|\p{L}['’])(?=(?P<word>[A-Za-z]{1,8}+))(?P<lead>[A-Za-z]{0,7}))[A-Za-z]++(?![\p{L}\p{M}])"
)
"""A short word, matched from whichever of its letters `at_words` chose."""

_RARE_LETTERS = "qxvp"


def at_words(words: Iterable[str]) -> tuple[str, ...]:
    """Triggers on one letter of each word. The search stops at every such letter, so a rare one is best."""
    first, inner = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for word in sorted(set(words)):
        letter = next((each for each in _RARE_LETTERS if each in word and word.islower()), word[0])
        head, _, tail = word.partition(letter)
        (inner if head else first)[letter].append(f"(?<=(?<![A-Za-z]){head}.){tail}" if head else tail)
    return tuple(
        f"{class_of(by_letter)}{guard}(?<={'|'.join(map(_then_any, by_letter, by_letter.values()))})"
        for by_letter, guard in ((first, "(?<![A-Za-z].)"), (inner, ""))
        if by_letter
    )


def _then_any(letter: str, rests: list[str]) -> str:
    return f"{letter}(?=(?:{'|'.join(rests)})(?![A-Za-z]))"
