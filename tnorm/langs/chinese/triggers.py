"""The triggers on a number's first digit.

The scanner tests a lookaround once for all the triggers that start with it. So the rules share a few, and each adds
its own condition after those.
"""

from dataclasses import replace

from tnorm.langs.chinese.cues import CUES
from tnorm.rules.cues import Cue
from tnorm.rules.patterns import class_of
from tnorm.rules.recognisers import DIGIT, RANGE_DASH, Recogniser
from tnorm.rules.triggers import listed
from tnorm.rules.units import UNIT_START

_REST_OF_NUMBER = r"\d*+[\d.．,]{0,80}+ ?"

_NO_WORD_NEXT = r"(?!\d*+[一-鿿。、；）])"
"""Most numbers have a Chinese word right after them. The scanner tests this once for all that start with it."""
_SCALE = "[多余餘百千万萬亿億]{1,3} ?"
_UNIT_OR_CURRENCY = rf"(?:{UNIT_START}|[\p{{Sc}}])"


def before(pattern: str) -> str:
    """Digits, then a pattern that starts with no Chinese word."""
    return rf"[\d]{_NO_WORD_NEXT}(?={pattern})"


DASHED = before(_REST_OF_NUMBER + RANGE_DASH)
SLASHED = before(rf"{_REST_OF_NUMBER}\d?[/／⁄¼-¾⅐-⅞]")
BEFORE_COLON = before(f"{_REST_OF_NUMBER}[:：∶︰]")
BEFORE_UNIT = (
    before(f"{_REST_OF_NUMBER}(?:{_SCALE})?{_UNIT_OR_CURRENCY}"),
    rf"[\d](?=\d*+{_SCALE}{_UNIT_OR_CURRENCY})",
)
UNIT_NEXT = f"(?:{_SCALE})?{_UNIT_OR_CURRENCY}"
BEFORE_WORD_OF_RANGE = rf"[\d](?={_REST_OF_NUMBER}[至到、和与與及或] ?[-前−–－+＋±.]?\d)"
LETTERED = before(rf"{_REST_OF_NUMBER}[A-Za-z×°º*＊\p{{Sc}}]")
TWICE_DOTTED = before(r"\d*+[.·]\d++[.·]\d")
_AFTER_DAY = class_of(word[0] for word in (CUES["events"] | CUES["after_dotted_day"]).words)
_BEFORE_DAY = class_of([*" :：是为為-~～至到", *(word[-1] for word in CUES["before_dotted_day"].words)])
SHORT_DOTTED = (
    before(r"\d?[·‧・•.]\d")
    + rf"(?:(?=\d?[^.\d]|[\d.]{{1,9}}+[”」]? *+(?:{_AFTER_DAY}|{RANGE_DASH}|[至到]))|(?<={_BEFORE_DAY}.))"
)
"""3·15, and a decimal beside a word that may make it a date."""
SPACED = before(r"\d*+[ ，]\d{3}")
NO_WORD_BEFORE = r"[\d](?<![一-鿿，].)"
AFTER_LETTER = NO_WORD_BEFORE + r"(?:(?<=[\p{Latin}.*•●✱＊].)|(?<=[\p{Latin}.*•●✱＊][-‐‑ ].)|(?<=i\d .))"

NOT_COUNTED = rf"(?!{class_of(word for word in CUES['sure_measures'].words if len(word) == 1)}(?!工)|[年%％])"
"""A rule whose trigger is `long_number` has this after its first digits."""


def long_number(digits: int, condition: str = "") -> str:
    """At least so many digits, with no sure measure word after them."""
    return rf"[\d](?=\d{{{digits - 1},}}+{NOT_COUNTED}){condition and f'(?:{condition})'}"


def may_follow(cue: Cue, links: str) -> str:
    """A condition that holds after the cue, and after a linking character."""
    return rf"(?<={class_of([*links, *(word[-1] for word in cue.words)])}.)"


def may_precede(cue: Cue, others: str = "") -> str:
    return rf"(?=\d*+ *+{class_of([*others, *(word[0] for word in cue.words)])})"


def on(recogniser: Recogniser, *triggers: str) -> Recogniser:
    """The recogniser, with these in place of its triggers on digits."""
    others = (each for each in listed(recogniser.triggers) if not each.startswith(DIGIT))
    return replace(recogniser, triggers=(*triggers, *others))


def only(recogniser: Recogniser, *triggers: str) -> Recogniser:
    """The recogniser, whose own triggers on digits are tested only where one of these holds."""
    own = [each.removeprefix(DIGIT) for each in listed(recogniser.triggers) if each.startswith(DIGIT)]
    return on(recogniser, *(trigger + context for trigger in triggers for context in own))


def lettered(letters: str) -> str:
    """A number, then a pattern that starts with one of the letters of `LETTERED`."""
    return f"{LETTERED}(?={_REST_OF_NUMBER}{letters})"


def dashed(ending: str) -> str:
    """Two numbers with a dash between them, then the pattern."""
    return rf"{DASHED}(?={_REST_OF_NUMBER}{RANGE_DASH}{{1,2}} ?[-−–－+＋±]?{_REST_OF_NUMBER}{ending})"
