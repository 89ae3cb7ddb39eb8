"""House numbers, states and ZIP codes in postal addresses."""

from dataclasses import dataclass

from tnorm.langs.english.abbreviations import COMPASS, STREETS
from tnorm.langs.english.cues import NAMES, WORD_END, WORDS, word_after, word_before, words_before
from tnorm.langs.english.numbers import digits, in_pairs, pause
from tnorm.langs.english.triggers import BEFORE_CAPITAL
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match
from tnorm.rules.tables import table
from tnorm.rules.types import Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Code, Digits, Phrase

_STATES = table(__file__, "states")
_STATE_ENDS = frozenset([*_STATES, "DC", *(name.split()[-1] for name in _STATES.values())])
_STREET_WORDS = frozenset(word.lower() for pair in STREETS.items() for word in pair) | WORDS["street_kinds"]


@dataclass(slots=True)
class HouseNumber(Digits):
    side: str = ""
    """A point of the compass, as written."""


def _parse_house(match: Match) -> HouseNumber | None:
    words = [word.lower() for word in match["street"].split()]
    is_street = any(word in _STREET_WORDS for word in words[1:])
    is_year = word_before(match.string, match.start()).lower() in WORDS["year_cues"]
    return HouseNumber(ascii_digits(match["number"]), match["point"] or "") if is_street and not is_year else None


def _say_house(house: HouseNumber, context: Context) -> str:
    words = in_pairs(house.digits, context) if len(house.digits) < 5 else digits(house.digits)
    return f"{words} {COMPASS[house.side]}" if house.side else words + pause(context)


def _parse_state(match: Match) -> Phrase | None:
    """Most codes are also words or initials, so a ZIP code must follow, or "in" stand before the town."""
    town, *earlier = words_before(match.string, match.start(), 4)
    if match[0] not in _STATES or not town.istitle():
        return None
    if match["zip"]:
        return Phrase(_STATES[match[0]], "state")
    lead_in = next((word for word in earlier if not word.istitle() or word.lower() in WORDS["places"]), "")
    is_placed = lead_in.lower() in WORDS["places"] or any(word.strip(".,").lower() in _STREET_WORDS for word in earlier)
    is_word = match[0] in NAMES["states_and_words"] and lead_in.lower() != "in"
    is_shouted = word_after(match.string, match.end())[1:].isupper()
    return Phrase(_STATES[match[0]], "state") if is_placed and not (is_word or is_shouted) else None


def _parse_zip(match: Match) -> Code | Digits | None:
    if word_before(match.string, match.start()).rstrip(",").replace(".", "") not in _STATE_ENDS:
        return None
    written = ascii_digits(match[0])
    return Code(written.partition("-")) if "-" in written else Digits(written)


HOUSE_NUMBER = Rule(
    "house_number",
    r"(?P<number>(?!0)\d{1,5}+)(?: (?P<point>[NS][EW]?|[EW])\.?)?"
    r"(?=(?P<street>(?: (?:[A-Z][A-Za-z]{1,20}+|\d{1,3}[a-z]{2})){1,3} [A-Za-z]{2,10}+))",
    examples={"905 W 3rd St": "nine oh five West third Street"},
    triggers=BEFORE_CAPITAL,
    parse=_parse_house,
)
STATE = Rule(
    "state",
    rf"(?<=, )[A-Z]{{2}}{WORD_END}(?=(?P<zip>,? \d{{5}}(?!\d))?)",
    examples={"in Austin, TX": "in Austin, Texas"},
    triggers="[A-Z](?<=, .)(?=[A-Z](?![A-Za-z]))",
    parse=_parse_state,
)
ZIP_CODE = Rule(
    "zip_code",
    r"\d{5}(?:-\d{4})?(?![\w%]|[.,]\d| \p{Ll}{1,20}s\b)",
    examples={"Ohio 44122": "Ohio four four one two two"},
    triggers=r"[\d](?=\d{4})",
    parse=_parse_zip,
)

VERBALIZERS: dict[type, Verbalizer] = {HouseNumber: _say_house}
