"""Years, spans of years, decades and fiscal periods."""

from dataclasses import replace

from tnorm.langs.english.context import (
    CUES,
    WORD_END,
    is_plural,
    word_after,
    word_before,
    words_before,
)
from tnorm.langs.english.dates import NUMBER_END, article, say_year
from tnorm.langs.english.numbers import in_pairs, last_pair, ordinal, plural
from tnorm.langs.english.triggers import LONG, PREFIXED, SUFFIXED
from tnorm.rules.patterns import Match, behind
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Number, Range

_ERA = r" ?(?:B\.? ?C|A\.? ?D|C\.?E)(?:\.?E)?(?![A-Za-z])"
_ROUND_PLURALS = {"00": "two thousands", "100": "hundreds", "000": "thousands", "1000": "thousands"}
_DATING = behind(r"^By |prior to |\b1\d\d\d (?:and|to) (?!\d\d00)")  # By 1850 railways were common


def _is_year(digits: str, match: Match) -> bool:
    """Four digits are a year unless they count something."""
    text = match.string
    previous, following = word_before(text, match.start()).lower(), word_after(text, match.end())
    if not "1000" < digits < ("3000" if previous == "year" else "2100") or previous in CUES["amount_cues"]:
        return False
    if previous in ("of", "was", "is"):
        return following not in CUES["counted"] and CUES["amount_cues"].isdisjoint(words_before(text, match.start(), 2))
    is_recent = "1900" < digits < "2040"
    if not is_plural(following):
        is_tally = text.startswith((" of them", " of us"), match.end()) or text.endswith("here were ", 0, match.start())
        return is_recent or not (is_tally or previous in CUES["estimates"])
    if previous in CUES["year_cues"] or (following not in CUES["counted"] and _DATING.match(text, match.start())):
        return following not in ("years", "days", "hours")
    if following in CUES["counted"] or previous in CUES["count_cues"]:
        return False
    return previous in CUES["determiners"] or is_recent  # the 1832 elections


def _parse_year(match: Match) -> Date | None:
    digits = ascii_digits(match[0])
    return Date(digits) if match["era"] or _is_year(digits, match) else None


def _parse_years(match: Match) -> Range | None:
    low, high = map(ascii_digits, match.group("low", "high"))
    if len(high) < 3 and " " in match[0] and is_plural(word_after(match.string, match.end())):
        return None  # In 2010 - 15 people left
    in_full = low[: -len(high)] + high
    is_span = low < in_full < "2100" or high == "00" or (len(high) == 2 and high < "20" and low[2] == "9")
    return Range(Number(low), Number(high)) if match["era"] or (is_span and _is_year(low, match)) else None


def _years(hit: Hit) -> str:
    low, high = hit.value.low.integer, hit.value.high.integer
    if high == "00":
        high = f"{int(low[:-2]) + 1}00"
    return f"{in_pairs(low)} to {say_year(high)}"


def _parse_decade(match: Match) -> Date | None:
    digits, text = ascii_digits(match["digits"]), match.string
    if len(digits) < 4 and not match["lead"] and match[0][-2].isdecimal():
        previous = word_before(text, match.start()).lower()
        is_timed = previous in CUES["durations"] or word_after(text, match.end()) in ("timeout", "delay", "ago")
        if is_timed or (previous not in CUES["determiners"] and len(digits) < 3 and digits[1:] != "0"):
            return None  # seconds
    return Date(digits)


def _decade(hit: Hit) -> str:
    digits = hit.value.year
    return _ROUND_PLURALS.get(digits) or plural(in_pairs(digits))


def _parse_short_year(match: Match) -> Date | None:
    """The apostrophe may also open a quotation."""
    previous, following = word_before(match.string, match.start("lead")), word_after(match.string, match.end())
    is_quoted = is_plural(following) or (previous[-1:] in (",", ":") and previous[:-1].isalpha())
    return None if is_quoted and match["lead"] != "’" else Date(ascii_digits(match[0]))


def _fiscal_period(hit: Hit) -> str:
    return f"{article(hit)}{ordinal(hit[1])} {'quarter' if hit[2] == 'Q' else 'half'} of {say_year(hit[3])}"


YEAR = Rule(
    "year",
    rf"\d{{3,4}}(?=(?P<era>{_ERA}))|\d{{4}}(?!\d|[.,]\d)",
    lambda hit: in_pairs(hit.value.year),
    {"in 1905": "in nineteen oh five", "340 BC": "three forty BC"},
    triggers=LONG,
    parse=_parse_year,
)
YEAR_SPAN = replace(
    YEAR,
    pattern=rf"(?P<low>\d{{3,4}})(?: ?(?:--|[-‐‑‒–—−~]) ?|/)['’]?(?P<high>\d{{1,4}})"
    rf"(?:(?=(?P<era>{_ERA}))|(?<=\d{{4}}\D{{1,4}}(?:\d\d?|\d{{4}})){NUMBER_END}(?!-\d))",
    say=_years,
    examples={"1914-18": "nineteen fourteen to eighteen"},
    parse=_parse_years,
)
SHORT_YEAR = replace(
    YEAR,
    pattern=rf"(?<=(?<![\w'’])(?P<lead>['’‘]))\d\d{NUMBER_END}(?!['’])",
    say=lambda hit: last_pair(hit.value.year),
    examples={"the class of '03": "the class of oh three"},
    triggers=PREFIXED,
    parse=_parse_short_year,
)
DECADE = Rule(
    "decade",
    rf"(?<![A-Z]-?)(?P<digits>\d{{1,4}})['’]?s{WORD_END}(?:(?<=(?<!\w)(?P<lead>['’‘])\d\d.?s))?",
    _decade,
    {"the 1980s": "the nineteen eighties", "the '70s": "the seventies"},
    triggers=SUFFIXED,
    parse=_parse_decade,
)
FISCAL_PERIOD = Rule(
    "fiscal_period",
    rf"(?<!\w)(?=[1-4]Q|[12]H)(?P<part>\d)(?P<kind>[QH])(?P<year>(?:20)?\d\d){NUMBER_END}",
    _fiscal_period,
    {"3Q24": "the third quarter of twenty four"},
    triggers=SUFFIXED,
)
