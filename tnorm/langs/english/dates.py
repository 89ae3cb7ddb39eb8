"""Dates, with the month as a name or as a number."""

from dataclasses import dataclass, replace
from functools import partial

from tnorm.langs.english.cues import (
    CUES,
    NOTATION,
    TAKEN_STOP,
    WORD_END,
    WORD_START,
    WORDS,
    may_be_noun,
    stop,
    word_after,
    word_before,
)
from tnorm.langs.english.numbers import in_pairs, last_pair, ordinal, pause
from tnorm.langs.english.regions import Customs
from tnorm.langs.english.triggers import BEFORE_SLASH
from tnorm.rules import recognisers as shared
from tnorm.rules import times
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, any_of, behind, class_of, compile_pattern
from tnorm.rules.recognisers import checked_date, unpadded
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Phrase, Range

_CALENDAR = word_lists(__file__, "calendar")
_MONTHS = _CALENDAR["months"]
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
NUMBER_END = r"(?![\p{L}\d%°]|(?<=\p{L})\p{M}|[.,:/]\d)"
_YEAR = rf"(?P<year>[12]\d\d\d){NUMBER_END}"
_MONTH_END = "|".join(sorted({written[-3:] for written in MONTH_NUMBERS}))
_MONTH_LAST = class_of(case(written[-1]) for written in MONTH_NUMBERS for case in (str.lower, str.upper))
_AFTER_MONTH = rf"(?:(?<={_MONTH_LAST}[ .-].)(?<=(?i:{_MONTH_END})..)|(?<=\. .)(?<=(?i:{_MONTH_END})...)|(?<=\., .))"
_TO_OTHER_DAY = rf"(?:{NOTATION.dash}| (?:and|or|to|through) )\d\d?+{_SUFFIX}?"
_OTHER_END = compile_pattern(r"(?: ?[-–] ?| to | through )(\d\d?)/(\d\d?)(?![\d/])")
_FIRST_END = behind(r"(?<![\d/])(\d\d?)/(\d\d?)(?: ?[-–] ?| to | through )")
_AFTER_LISTED_DAY = behind(r"\d/\d\d?(?:,? (?:and|or|&)|,) ")
_VERBS = WORDS["month_verbs"]


@dataclass(slots=True)
class WrittenDate(Date):
    """A date that keeps its written order, whatever the region."""

    day_leads: bool = False
    last_day: str = ""
    link: str = "to"
    """The word between two days."""
    has_comma: bool = False


def _day_or_two(then: str) -> str:
    """4, 4-6, or 4 and 5. The last counts only before `then`, to keep out "on May 4 and 5 others"."""
    link = rf" (?P<link>and|or|to|through) (?=(?:[12]?\d|3[01]){_SUFFIX}?(?:{then}))"
    return rf"(?P<day>\d\d?+)(?P<ending>{_SUFFIX})?(?:(?:{NOTATION.dash}|{link})(?P<last>\d\d?+){_SUFFIX}?)?"


def _parse_named(match: Match, day_leads: bool = False) -> Date | None:
    written, text = match["month"], match.string
    month = MONTH_NUMBERS.get(written.lower())
    if month is None:
        return None
    if not (match["year"] or match["ending"]):
        if written in _VERBS and word_after(text, match.end()):
            return None
        if text[match.end() - 1].isdecimal() and word_after(text, match.end()) in WORDS["counted"]:
            return None  # In May 5 people left
    date = checked_date(match["year"], month, match["day"])
    last, link = unpadded(match["last"]), match["link"] or "to"
    return date and WrittenDate(date.year, month, date.day, "", day_leads, last, link, "," in match[0])


def _parse_day_first(match: Match) -> Date | None:
    is_apart = match["link"] and int(match["last"]) <= int(match["day"])  # chapter 12 and 4 May
    return None if is_apart else _parse_named(match, day_leads=True)


def say_year(written: str, context: Context) -> str:
    return last_pair(written) if len(written) == 2 else in_pairs(written, context)


def article(context: Context) -> str:
    return "" if word_before(context.text, context.start).lower() == "the" else "the "


def _say_date(date: Date, context: Context, *, day_leads: bool, last_day: str = "", comma: str = "") -> str:
    words = _MONTHS[int(date.month) - 1] if date.month else ""
    if date.day and (day_leads or not words):
        words = f"{article(context)}{ordinal(date.day)}{last_day}{' of ' * bool(words)}{words}"
    elif date.day:
        words += f" {ordinal(date.day)}{last_day}"
    if date.year:
        words = f"{words}{comma} {say_year(date.year, context)}".lstrip()
    if date.era:
        words += f" {date.era}"
    return words + (" at" if context.suffix == "T" else stop(context) or pause(context))


def _say_written(date: WrittenDate, context: Context) -> str:
    last_day = f" {date.link} {'the ' * date.day_leads}{ordinal(date.last_day)}" if date.last_day else ""
    return _say_date(date, context, day_leads=date.day_leads, last_day=last_day, comma="," * date.has_comma)


def _parse_month_and_year(match: Match) -> Date | None:
    month = MONTH_NUMBERS.get(match["month"].lower())
    return Date(ascii_digits(match["year"]), month) if month and match["month"] not in _VERBS else None


MONTH_FIRST = Rule(
    "date",
    rf"(?<={WORD_START}(?<!\b\d\d?{_SUFFIX}?(?: |-(?<!{MONTH}\.? \w{{1,4}}-)))"
    rf"(?P<lead>(?P<month>{MONTH})(?:\.? |[.-])))"
    + _day_or_two(r"[,.;)]|$| [12]\d\d\d")
    + rf"(?:(?:, ?|[ -]){_YEAR}|{NUMBER_END})",
    examples={"Sept. 4, 1905": "September fourth, nineteen oh five", "May 4-6": "May fourth to sixth"},
    triggers=rf"[\d]{_AFTER_MONTH}(?!\d\d)",
    parse=_parse_named,
)
DAY_FIRST = Rule(
    "date",
    _day_or_two(" (?:of )?[A-Z]")
    + rf"(?: of |(?P<hyphen>-)| )(?P<month>{MONTH}){WORD_END}(?:(?<!\w{{4}}|May)\.|(?<=Sept|sept)\.)?"
    rf"(?:,? {_YEAR}|(?(hyphen)-(?P<year>\d\d(?:\d\d)?)(?!\d)))?{TAKEN_STOP}",
    examples={"4 May 2020": "the fourth of May twenty twenty", "09-Oct-07": "the ninth of October oh seven"},
    triggers=rf"[\d](?=\d?+{_SUFFIX}?(?:{_TO_OTHER_DAY})?(?: of |[- ]){MONTH})",
    parse=_parse_day_first,
)
NAMED_MONTH_AND_YEAR = Rule(
    "date",
    rf"{_YEAR}(?<={WORD_START}(?P<lead>(?P<month>{MONTH})(?:\.,?)? )....)(?!{NOTATION.dash}\d)",
    examples={"Oct 2016": "October twenty sixteen"},
    triggers=rf"[\d]{_AFTER_MONTH}(?=\d{{3}})",
    parse=_parse_month_and_year,
)


def _is_odd_fraction(top: str, bottom: str) -> bool:
    larger = max(int(top), int(bottom))
    return (larger > 10 and larger not in (16, 20, 32)) or (int(bottom) == 1 and larger > 1)


def _is_yearless_date(hit: Hit) -> bool:
    """A fraction has a noun after it, and a date has a cue before it, or a padded part."""
    previous = word_before(hit.text, hit.start).lower().strip(".,:")
    following, parts = word_after(hit.text, hit.end).lower(), (hit["one"], hit["two"])
    if hit[0] in WORDS["named_pairs"] and previous not in WORDS["weekdays"]:
        return False
    if previous in WORDS["weekdays"] or any(len(part) == 2 and int(part[0]) == 0 for part in parts):
        return following not in WORDS["counted"]
    if previous not in WORDS["dated"] and hit.has_cue(CUES["arithmetic"], after=0):
        return False  # the probability is 4/15
    is_odd_fraction = _is_odd_fraction(*parts)
    other_end = _OTHER_END.match(hit.text, hit.end) or _FIRST_END.match(hit.text, hit.start)
    if other_end and (is_odd_fraction or _is_odd_fraction(*other_end.groups())):
        return following not in WORDS["counted"]
    if hit.preceded_by(_AFTER_LISTED_DAY) and following != "of" and not may_be_noun(following):
        return hit.has_cue(CUES["scheduling"], after=0) or (is_odd_fraction and hit.has_cue(CUES["dated"], after=0))
    is_cued = previous in WORDS["dated"] or (is_odd_fraction and previous in WORDS["deadlines"])
    if not is_cued and previous in WORDS["deadlines"] and following != "of":
        is_cued = hit.has_cue(CUES["scheduling"], after=0)
    if not is_cued and hit.after.startswith((" at ", ", at ")) and hit.after.partition("at ")[2][:1].isdecimal():
        is_cued = True
    return is_cued and (not following or following in WORDS["openers"] or following in WORDS["after_dates"])


def numeric_dates(customs: Customs) -> tuple[Rule, ...]:
    day_first = customs.is_british
    # With a two-digit year, dots make a version, and hyphens a score unless every part is padded.
    year = r"(?:[12]\d\d\d|(?<=/|\d\d-\d\d-)\d\d(?<!-\d\d(?<![01]\d-\d\d-..|[01]\d-..)))"
    year_last = shared.year_last_date(day_first=day_first, year=year)

    def parse_year_last(match: Match) -> Date | None:
        date: Date | None = year_last.parse(match)
        is_turned = date and not day_first and unpadded(match["one"]) != date.month
        return WrittenDate(date.year, date.month, date.day, day_leads=True) if date and is_turned else date

    written, spoken = ("4/5", "the fourth of May") if day_first else ("5/4", "May fourth")
    return (
        times.TIMESTAMP.rule(
            examples={"2020-05-04T09:15Z": f"{spoken} twenty twenty at nine fifteen UTC"}, name="date"
        ),
        shared.year_first_date().rule(
            examples={"2020-05-04": f"{spoken} twenty twenty"}, then=r"(?<=[12]\d{3}\D.{3,5})(?P<suffix>T(?=\d\d:))?"
        ),
        replace(year_last, parse=parse_year_last).rule(
            examples={f"{written}/2020": f"{spoken} twenty twenty"}, triggers=r"[\d](?=\d?[-/.]\d\d?[-/.])"
        ),
        times.expiry(CUES["expires"]).rule(examples={"expires 09/28": "expires September twenty twenty eight"}),
        times.month_and_day(day_first=day_first).rule(
            examples={f"on {written}": f"on {spoken}"}, then=NUMBER_END, triggers=BEFORE_SLASH, when=_is_yearless_date
        ),
        times.MONTH_AND_YEAR.rule(examples={"09/2021": "September twenty twenty one"}),
    )


def _parse_name_span(match: Match) -> Range | None:
    def named(names: list[str]) -> list[str]:
        return [name for end in match.group("lead", "last") for name in names if name.startswith(end)]

    months, days = named(_MONTHS), named(_CALENDAR["weekdays"])
    if match["lead"] == match["last"]:
        return None
    if len(months) == 2:
        first, last = (MONTH_NUMBERS[month.lower()] for month in months)
        return Range(Date(month=first), Date(ascii_digits(match["year"] or ""), last))
    return Range(*map(Phrase, days)) if len(days) == 2 and not match["year"] else None


YEAR_AND_MONTH = times.year_and_month("-").rule(
    examples={"2024-01": "January twenty twenty four"},
    when=lambda hit: hit.value.year > "2000" and int(hit.value.month) <= int(hit.value.year) % 100,  # not 2003-09
)
NAME_SPAN = Rule(
    "span",
    rf"(?<={WORD_START}(?P<lead>[A-Z][a-z]{{2,8}})\.? ?)[-–] ?(?P<last>[A-Z][a-z]{{2,8}}+){WORD_END}"
    rf"(?: {_YEAR}|(?<=day|Mon|Tues?|Wed|Thu|Thurs?|Fri|Sat|Sun)|(?!\.? \d\d?(?![\d:]| ?[ap]\.?m|[-–]\d)))",
    examples={"Mon-Fri": "Monday to Friday", "Jan–Mar 2024": "January to March twenty twenty four"},
    triggers=f"[-–](?= ?{any_of(name[:3] for name in (*_MONTHS, *_CALENDAR['weekdays']))})",
    parse=_parse_name_span,
)


def verbalizers(customs: Customs) -> dict[type, Verbalizer]:
    return {Date: partial(_say_date, day_leads=customs.is_british), WrittenDate: _say_written}
