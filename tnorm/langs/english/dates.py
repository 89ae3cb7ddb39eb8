"""Dates, with the month as a name or as a number."""

from tnorm.langs.english.context import (
    CUES,
    NOTATION,
    WORD_END,
    WORD_START,
    stop,
    word_after,
    word_before,
)
from tnorm.langs.english.numbers import in_pairs, last_pair, ordinal
from tnorm.langs.english.triggers import BEFORE_SLASH
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import checked_date
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date

_CALENDAR = word_lists(__file__, "calendar")
_MONTHS = _CALENDAR["months"]
DAY_FIRST_REGIONS = frozenset(_CALENDAR["day_first_regions"])
MONTH_NUMBERS = {
    written: str(number)
    for number, month in enumerate(_MONTHS, 1)
    for written in (month.lower(), month[:3].lower(), *["sept"] * (number == 9))
}

# The first three letters of a month. The few other words that fit are declined by the parser.
MONTH = (
    "(?:[JM][AUau][NLRYnlry]|[AFSOND][PUECOpueco][RGBPTVCrgbptvc]|ju[nl]|jan|feb|ma[ry]|apr|aug|sep|oct|nov|dec)"
    "[A-Za-z]{0,6}"
)
_SUFFIX = "(?:st|[nr]?d|th|ST|[NR]D|TH)"
NUMBER_END = r"(?![\p{L}\d%°]|[.,:/]\d)"
_YEAR = rf"(?P<year>[12]\d\d\d){NUMBER_END}"
_VERBS = ("may", "march", "mar")


def _day_or_two(then: str) -> str:
    """4, 4-6, or 4 and 5. The last counts only before `then`, to keep out "on May 4 and 5 others"."""
    link = rf" (?P<link>and|or|to|through) (?=(?:[12]?\d|3[01]){_SUFFIX}?(?:{then}))"
    return rf"(?P<day>\d\d?+)(?P<suffix>{_SUFFIX})?(?:(?:{NOTATION.dash}|{link})(?P<last>\d\d?+){_SUFFIX}?)?"


def _parse_named(match: Match) -> Date | None:
    written, text = match["month"], match.string
    month = MONTH_NUMBERS.get(written.lower())
    if month is None:
        return None
    if not (match["year"] or match["suffix"]):
        if written in _VERBS and word_after(text, match.end()):
            return None
        if text[match.end() - 1].isdecimal() and word_after(text, match.end()) in CUES["counted"]:
            return None  # In May 5 people left
    return checked_date(match["year"], month, match["day"])


def _parse_day_first(match: Match) -> Date | None:
    is_apart = match["link"] and int(match["last"]) <= int(match["day"])  # chapter 12 and 4 May
    return None if is_apart else _parse_named(match)


def _days(hit: Hit, the: str = "") -> str:
    day = the + ordinal(hit.value.day)
    return f"{day} {hit['link'] or 'to'} {the}{ordinal(hit['last'])}" if hit["last"] else day


def _month(date: Date) -> str:
    return _MONTHS[int(date.month) - 1]


def say_year(written: str) -> str:
    return last_pair(written) if len(written) == 2 else in_pairs(written)


def _then_year(hit: Hit) -> str:
    comma = "," if "," in hit[0] else ""
    return f"{comma} {say_year(hit.value.year)}" if hit.value.year else stop(hit.match)


def article(hit: Hit) -> str:
    return "" if word_before(hit.match.string, hit.start).lower() == "the" else "the "


def _month_first(hit: Hit) -> str:
    return f"{_month(hit.value)} {_days(hit)}{_then_year(hit)}"


def _day_first(hit: Hit) -> str:
    return f"{article(hit)}{_days(hit, 'the ').removeprefix('the ')} of {_month(hit.value)}{_then_year(hit)}"


def _month_and_year(hit: Hit) -> str:
    return f"{_month(hit.value)} {in_pairs(hit.value.year)}"


def _parse_month_and_year(match: Match) -> Date | None:
    month = MONTH_NUMBERS.get(match["month"].lower())
    return Date(ascii_digits(match["year"]), month) if month and match["month"] not in _VERBS else None


NAMED_MONTHS = (
    Rule(
        "date",
        rf"(?<={WORD_START}(?<!\b\d\d?{_SUFFIX}?(?: |-(?<!{MONTH}\.? \w{{1,4}}-)))"
        rf"(?P<lead>(?P<month>{MONTH})(?:\.? |[.-])))"
        + _day_or_two(r"[,.;)]|$| [12]\d\d\d")
        + rf"(?:(?:, ?|[ -]){_YEAR}|{NUMBER_END})",
        _month_first,
        {"Sept. 4, 1905": "September fourth, nineteen oh five", "May 4-6": "May fourth to sixth"},
        triggers=r"[\d](?<=[A-Za-z.][ .-].)(?!\d\d)",
        parse=_parse_named,
    ),
    Rule(
        "date",
        _day_or_two(" (?:of )?[A-Z]")
        + rf"(?: of |(?P<hyphen>-)| )(?P<month>{MONTH}){WORD_END}(?:(?<!\w{{4}}|May)\.|(?<=Sept|sept)\.)?"
        rf"(?:,? {_YEAR}|(?(hyphen)-(?P<year>\d\d(?:\d\d)?)(?!\d)))?",
        _day_first,
        {"4 May 2020": "the fourth of May twenty twenty", "09-Oct-07": "the ninth of October oh seven"},
        triggers=r"[\d](?=\d?(?:[a-zA-Z]{1,2})?[- ‐‑‒–−~])",
        parse=_parse_day_first,
    ),
    Rule(
        "date",
        rf"{_YEAR}(?<={WORD_START}(?P<lead>(?P<month>{MONTH})(?:\.,?)? )....)(?!{NOTATION.dash}\d)",
        _month_and_year,
        {"Oct 2006": "October two thousand six"},
        triggers=r"[\d](?=\d{3})(?<=[A-Za-z.,] .)",
        parse=_parse_month_and_year,
    ),
)


def numeric_dates(day_first: bool) -> tuple[Rule, ...]:
    def say(hit: Hit) -> str:
        date: Date = hit.value
        day, year = ordinal(date.day), f" {say_year(date.year)}" if date.year else ""
        day_leads = day_first or hit.match.groupdict().get("one", date.month).lstrip("0") != date.month
        words = f"{article(hit)}{day} of {_month(date)}{year}" if day_leads else f"{_month(date)} {day}{year}"
        return f"{words} at" if hit[0][-1] == "T" else words

    def parse_yearless(match: Match) -> Date | None:
        """A fraction has a noun after it, and a date has a cue before it."""
        text = match.string
        following = word_after(text, match.end()).lower()
        previous, larger = word_before(text, match.start()).lower(), max(map(int, match.group("one", "two")))
        is_odd_fraction = larger > 12 and larger not in (16, 20, 24)
        if previous not in CUES["dated"] and not (is_odd_fraction and previous in CUES["deadlines"]):
            return None
        if match[0] == "24/7" or (following and following not in CUES["openers"]):
            return None
        month, day = match.group("two", "one") if day_first else match.group("one", "two")
        return checked_date(None, month, day)

    fourth_of_may = "the fourth of May" if day_first else "May fourth"
    written = "4/5" if day_first else "5/4"
    # With a two-digit year, dots make a version, and hyphens a score unless every part is padded.
    year = r"(?:[12]\d\d\d|(?<=/|\d\d-\d\d-)\d\d(?<!-\d\d(?<![01]\d-\d\d-..|[01]\d-..)))"
    return (
        shared.year_first_date().rule(
            say, {"2020-05-04": f"{fourth_of_may} twenty twenty"}, then=r"(?<=[12]\d{3}\D.{3,5})(?:T(?=\d\d:))?"
        ),
        shared.year_last_date(day_first=day_first, year=year).rule(
            say, {f"{written}/2020": f"{fourth_of_may} twenty twenty"}, triggers=r"[\d](?=\d?[-/.]\d\d?[-/.])"
        ),
        Rule(
            "date",
            rf"(?P<one>\d\d?)/(?P<two>\d\d?){NUMBER_END}",
            say,
            {f"on {written}": f"on {fourth_of_may}"},
            triggers=BEFORE_SLASH,
            parse=parse_yearless,
        ),
        Rule(
            "date",
            rf"(?P<month>0[1-9]|1[0-2])/(?=19|20){_YEAR}",
            _month_and_year,
            {"09/2021": "September twenty twenty one"},
            triggers=BEFORE_SLASH,
            parse=lambda match: checked_date(match["year"], match["month"], None),
        ),
    )


def _parse_name_span(match: Match) -> list[str] | None:
    for names in _MONTHS, _CALENDAR["weekdays"]:
        ends = [name for end in match.group("lead", "last") for name in names if end in (name, name[:3], name[:4])]
        if len(ends) == 2 and match["lead"] != match["last"]:
            return ends
    return None


YEAR_AND_MONTH = Rule(
    "date",
    rf"(?P<year>20\d\d)-(?P<month>0[1-9]|1[0-2]){NUMBER_END}(?!-\d)",
    _month_and_year,
    {"2024-01": "January twenty twenty four"},
    triggers=r"[\d](?=\d{3}-)",
    parse=lambda match: checked_date(match["year"], match["month"], None),
)
NAME_SPAN = Rule(
    "span",
    rf"(?<={WORD_START}(?P<lead>[A-Z][a-z]{{2,8}}))[-–](?P<last>[A-Z][a-z]{{2,8}}+){WORD_END}"
    rf"(?: {_YEAR}|(?!\.? \d\d?(?![\d:]| ?[ap]\.?m|[-–]\d)))",
    lambda hit: " to ".join(hit.value) + (f" {in_pairs(hit['year'])}" if hit["year"] else ""),
    {"Mon-Fri": "Monday to Friday", "Jan–Mar 2024": "January to March twenty twenty four"},
    triggers="[-–](?<=[a-z].)(?=[ADFJMNOSTW][a-z][a-z])",
    parse=_parse_name_span,
)
