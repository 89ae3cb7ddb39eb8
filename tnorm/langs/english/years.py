"""Years, spans of years, decades and fiscal periods."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.langs.english.cues import (
    WORD_END,
    WORDS,
    is_plural,
    noun_after,
    word_after,
    word_before,
    words_before,
)
from tnorm.langs.english.dates import NUMBER_END, article, say_year
from tnorm.langs.english.numbers import in_pairs, ordinal, plural
from tnorm.langs.english.triggers import LONG
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.types import Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Range

_ERA = r" ?(?:B\.? ?C|A\.? ?D|C\.?E)(?:\.?E)?(?![A-Za-z])"
_ROUND_PLURALS = {"00": "two thousands", "100": "hundreds", "000": "thousands", "1000": "thousands"}
_DATING = behind(r"^By |prior to |\b1\d\d\d (?:and|to) (?!\d\d00)")  # By 1850 railways were common
_MONEY_OF_COUNTRY = compile_pattern(r"(?: [A-Z][A-Za-z.]++){1,2} (?:dollars|pounds|francs|rupees|pesos|yen|yuan)\b")


@dataclass(slots=True)
class Decade(Date):
    """The 1980s, and other numbers in the plural."""


@dataclass(slots=True)
class FiscalPeriod:
    part: str
    is_quarter: bool
    year: str
    kind: ClassVar = "fiscal_period"


def _is_year(digits: str, match: Match) -> bool:
    """Four digits are a year unless they count something."""
    text = match.string
    previous, following = word_before(text, match.start()).lower(), noun_after(text, match.end())
    if not "1000" < digits < ("3000" if previous == "year" else "2100") or previous in WORDS["amount_cues"]:
        return False
    if previous in ("of", "was", "is"):
        return following not in WORDS["counted"] and WORDS["amount_cues"].isdisjoint(
            map(str.lower, words_before(text, match.start(), 2))
        )
    is_recent = "1900" < digits < "2040"
    if previous in WORDS["holding"] and not (is_recent and following.istitle()):
        return False  # the hall seats 1850
    if not is_recent and previous not in WORDS["year_cues"] and _MONEY_OF_COUNTRY.match(text, match.end()):
        return False  # but prices are given in 2010 US dollars
    if not is_plural(following):
        if previous in WORDS["trading"] and following.islower() and following not in WORDS["links"] and not is_recent:
            return False  # they sold 1764 mountain bikes
        is_tally = text.startswith((" of them", " of us"), match.end()) or text.endswith("here were ", 0, match.start())
        return is_recent or not (is_tally or previous in WORDS["estimates"])
    if previous in WORDS["year_cues"] or (following not in WORDS["counted"] and _DATING.match(text, match.start())):
        return following not in WORDS["lengths_of_time"]
    if following in WORDS["counted"] or previous in WORDS["count_cues"]:
        return False
    return previous in WORDS["determiners"] or is_recent  # the 1832 elections


def _parse_year(match: Match) -> Date | None:
    digits = ascii_digits(match[0])
    return Date(digits) if match["era"] or _is_year(digits, match) else None


def _parse_years(match: Match) -> Range | None:
    low, high = map(ascii_digits, match.group("low", "high"))
    if len(high) < 3 and " " in match[0] and is_plural(word_after(match.string, match.end())):
        return None  # In 2010 - 15 people left
    in_full = low[: -len(high)] + high
    is_span = low < in_full < "2100" or high == "00" or (len(high) == 2 and high < "20" and low[2] == "9")
    if not (match["era"] or (is_span and _is_year(low, match))):
        return None
    return Range(Date(low), Date(f"{int(low[:-2]) + 1}00" if high == "00" else high))


def _parse_decade(match: Match) -> Date | None:
    digits, text = ascii_digits(match["digits"]), match.string
    if len(digits) < 4 and not match["lead"] and match[0][-2].isdecimal():
        previous = word_before(text, match.start()).lower()
        is_timed = previous in WORDS["durations"] or word_after(text, match.end()) in WORDS["timed"]
        if is_timed or (previous not in WORDS["determiners"] and len(digits) < 3 and digits[1:] != "0"):
            return None  # seconds
    return Decade(digits)


def _say_decade(decade: Decade, _: Context) -> str:
    return _ROUND_PLURALS.get(decade.year) or plural(in_pairs(decade.year))


def _parse_short_year(match: Match) -> Date | None:
    """The apostrophe may also open a quotation."""
    previous, following = word_before(match.string, match.start("lead")), word_after(match.string, match.end())
    is_quoted = is_plural(following) or (previous[-1:] in (",", ":") and previous[:-1].isalpha())
    return None if is_quoted and match["lead"] != "’" else Date(ascii_digits(match[0]))


def _say_fiscal_period(period: FiscalPeriod, context: Context) -> str:
    name = "quarter" if period.is_quarter else "half"
    return f"{article(context)}{ordinal(period.part)} {name} of {say_year(period.year, context)}"


YEAR = Rule(
    "year",
    rf"\d{{3,4}}(?=(?P<era>{_ERA}))|\d{{4}}(?!\d|[.,]\d)",
    examples={"in 1905": "in nineteen oh five", "340 BC": "three forty BC"},
    triggers=LONG,
    parse=_parse_year,
)
YEAR_SPAN = replace(
    YEAR,
    pattern=rf"(?P<low>\d{{3,4}})(?: ?(?:--|[-‐‑‒–—−~]) ?|/)['’]?(?P<high>\d{{1,4}})"
    rf"(?:(?=(?P<era>{_ERA}))|(?<=\d{{4}}\D{{1,4}}(?:\d\d?|\d{{4}})){NUMBER_END}(?!-\d))",
    examples={"1914-18": "nineteen fourteen to eighteen"},
    triggers=r"[\d](?=\d{2,3} ?[-‐‑‒–—−~/])",
    parse=_parse_years,
)
SHORT_YEAR = replace(
    YEAR,
    pattern=rf"(?<=(?:(?<![\w'’])|FY|Q\d)(?P<lead>['’‘]))\d\d{NUMBER_END}(?!['’])",
    examples={"the class of '03": "the class of oh three"},
    triggers=r"[\d](?<=['’‘].)",
    parse=_parse_short_year,
)
DECADE = Rule(
    "decade",
    rf"(?<![A-Z]-?|[a-z])(?P<digits>\d{{1,4}})['’]?s{WORD_END}(?:(?<=(?<!\w)(?P<lead>['’‘])\d\d.?s))?",
    examples={"the 1980s": "the nineteen eighties", "the '70s": "the seventies"},
    triggers=r"[\d](?=\d*+['’]?s)",
    parse=_parse_decade,
)
FISCAL_PERIOD = Rule(
    "fiscal_period",
    rf"(?<!\w)(?=[1-4]Q|[12]H)(?P<part>\d)(?P<kind>[QH])(?P<year>(?:20)?\d\d){NUMBER_END}",
    examples={"3Q24": "the third quarter of twenty four"},
    triggers=r"[\d](?=[QH])",
    parse=lambda match: FiscalPeriod(match["part"], match["kind"] == "Q", ascii_digits(match["year"])),
)

VERBALIZERS: dict[type, Verbalizer] = {Decade: _say_decade, FiscalPeriod: _say_fiscal_period}
