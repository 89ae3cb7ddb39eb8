"""The triggers that several rules share. Each distinct one is tested anew at every digit, so there are few."""

from collections import defaultdict
from collections.abc import Iterable

from tnorm.rules.numerals import POINT_TRIGGER, SIGN_TRIGGER
from tnorm.rules.patterns import class_of

# Each is the first digit of a number.
LONG = r"[\d](?=\d\d)"
SUFFIXED = r"[\d](?=[-–\d.,]*+[A-Za-zᵗ'’′°×(])"
BEFORE_COLON = r"[\d](?=\d*+[:：]\d)"
BEFORE_POINT = r"[\d](?=\d*+\.\d)"
BEFORE_SLASH = r"[\d](?=\d?/)"
BEFORE_CAPITAL = r"[\d](?=\d*+ (?:[A-Z]|\d))"

# Each is the start of a number that may have a sign.
_NUMBER = r"(?:\d*+[., ](?=\d)){0,20}\d*+"
_DASH = " ?[-‐‑‒–−~] ?"
BEFORE_DASH = (rf"[\d](?={_NUMBER}{_DASH})", SIGN_TRIGGER, POINT_TRIGGER)
FRACTION_START = (r"[\d](?=\d*+(?:(?:[- ]\d\d?)?[/⁄]| ?[¼-¾⅐-⅞]))", SIGN_TRIGGER, "[¼-¾⅐-⅞]")


def amount_before(pattern: str) -> tuple[str, ...]:
    """The triggers of a number, or of a range, that the pattern follows."""
    return rf"[\d](?={_NUMBER}(?:{_DASH}[-−–+]?[\d.]{_NUMBER})?{pattern})", SIGN_TRIGGER, POINT_TRIGGER


WHOLE_WORD = (
    r"(?<=(?<![\p{L}\p{M}]|\p{L}['’])(?=(?P<word>[A-Za-z]{1,8}+))(?P<lead>[A-Za-z]{0,7}))[A-Za-z]++(?![\p{L}\p{M}])"
)
"""A short word, matched from whichever of its letters `at_words` chose."""

_SELDOM_FIRST = "qxvmcdls"
"""The search stops at each letter of a trigger's class, so words in lower case share these few."""


def at_words(words: Iterable[str]) -> str:
    """A trigger on one letter of each word: its first capital, or else a letter that is not too common."""
    by_letter = defaultdict(list)
    for word in sorted(set(words)):
        letter = next((each for each in (*filter(str.isupper, word), *_SELDOM_FIRST) if each in word), word[0])
        head, _, tail = word.partition(letter)
        by_letter[letter].append(f"(?<=(?<![A-Za-z]){head}.){tail}" if head else f"{tail}(?<![A-Za-z]{word})")
    branches = "|".join(f"{letter}(?=(?:{'|'.join(rests)})(?![A-Za-z]))" for letter, rests in by_letter.items())
    return f"{class_of(by_letter)}(?<={branches})"
