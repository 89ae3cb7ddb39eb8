"""House numbers, states and ZIP codes in postal addresses."""

from tnorm.langs.english.abbreviations import COMPASS, STREETS
from tnorm.langs.english.context import CUES, WORD_END, word_after, word_before, words_before
from tnorm.langs.english.numbers import digits, in_pairs
from tnorm.langs.english.triggers import BEFORE_CAPITAL, WORD
from tnorm.rules.patterns import Match
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Digits, Number

_STATES = table(__file__, "states")
_STATE_ENDS = frozenset([*_STATES, "DC", *(name.split()[-1] for name in _STATES.values())])
_STREET_WORDS = frozenset(word.lower() for pair in STREETS.items() for word in pair) | {"way", "terrace", "circle"}


def _parse_house(match: Match) -> Number | None:
    words = [word.lower() for word in match["street"].split()]
    is_street = any(word in _STREET_WORDS for word in words[1:])
    is_year = word_before(match.string, match.start()).lower() in CUES["year_cues"]
    return Number(ascii_digits(match["number"])) if is_street and not is_year else None


def _house(hit: Hit) -> str:
    number = hit.value.integer
    words = in_pairs(number) if len(number) < 5 else digits(number)
    return f"{words} {COMPASS[hit['point']]}" if hit["point"] else words


def _parse_state(match: Match) -> str | None:
    """Most codes are also words or initials, so a ZIP code must follow, or "in" stand before the town."""
    town, *earlier = words_before(match.string, match.start(), 4)
    if not town.istitle():
        return None
    if match["zip"]:
        return _STATES.get(match[0])
    lead_in = next((word for word in earlier if not word.istitle() or word.lower() in CUES["places"]), "")
    is_placed = lead_in.lower() in CUES["places"] or any(word.strip(".,").lower() in _STREET_WORDS for word in earlier)
    is_word = match[0] in ("OK", "OR", "IN", "ME", "HI", "MD") and lead_in.lower() != "in"
    return (
        _STATES.get(match[0])
        if is_placed and not is_word and not word_after(match.string, match.end())[1:].isupper()
        else None
    )


def _parse_zip(match: Match) -> Digits | None:
    state = word_before(match.string, match.start()).rstrip(",").replace(".", "")
    return Digits(ascii_digits(match[0].replace("-", ""))) if state in _STATE_ENDS else None


HOUSE_NUMBER = Rule(
    "house_number",
    r"(?P<number>(?!0)\d{1,5}+)(?: (?P<point>[NS][EW]?|[EW])\.?)?"
    r"(?=(?P<street>(?: (?:[A-Z][A-Za-z]{1,20}+|\d{1,3}[a-z]{2})){1,3} [A-Za-z]{2,10}+))",
    _house,
    {"905 W 3rd St": "nine oh five West third Street"},
    triggers=BEFORE_CAPITAL,
    parse=_parse_house,
)
STATE = Rule(
    "state",
    rf"(?<=, )[A-Z]{{2}}{WORD_END}(?=(?P<zip>,? \d{{5}}(?!\d))?)",
    lambda hit: hit.value,
    {"in Austin, TX": "in Austin, Texas"},
    triggers=WORD,
    parse=_parse_state,
)
ZIP_CODE = Rule(
    "zip_code",
    r"\d{5}(?:-\d{4})?(?![\w%]|[.,]\d| \p{Ll}{1,20}s\b)",
    lambda hit: ", ".join(map(digits, hit[0].split("-"))),
    {"Ohio 44122": "Ohio four four one two two"},
    triggers=r"[\d](?=\d{4})",
    parse=_parse_zip,
)
