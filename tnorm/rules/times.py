"""Recognisers for the dates and times that only their context tells from a fraction, a score or the clock."""

from collections.abc import Callable

from tnorm.rules.cues import Cue
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import RANGE_DASH, Recogniser, checked_date, date_in_either_order, parse_time, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Duration, Range, Timestamp

_CUE_REACH = 24
_LAST_HOUR = 24
_IN_BRACKETS = behind(r"\[")
_CLOSES = compile_pattern(r"\]")


def month_and_day(*, day_first: bool, separators: str = "/") -> Recogniser:
    """12/31. It is also a fraction, so give the rule `when=is_month_and_day(...)`."""
    pattern = rf"(?<![\d/])(?P<one>\d\d?){separators}(?P<two>\d\d?)(?![./]?\d| ?[=%])"
    return Recogniser(
        "date",
        pattern,
        rf"[\d](?=\d?{separators}\d)",
        lambda match: date_in_either_order(match, None, day_first=day_first),
    )


def is_month_and_day(dated: Cue) -> Callable[[Hit], bool]:
    """Makes the test for 3/12: a cue such as a weekday stands next to it, or it is no likely fraction."""

    def decide(hit: Hit) -> bool:
        one, two = hit["one"], hit["two"]
        if int(one[0]) == 0 or int(two[0]) == 0 or hit.cue_before(dated) or hit.cue_after(dated):
            return True
        is_usual_fraction = int(one) < int(two) <= 10
        return not is_usual_fraction and hit.has_cue(dated, before=_CUE_REACH, after=_CUE_REACH // 2)

    return decide


def year_and_month(separators: str = "[-/.]") -> Recogniser:
    """2024-05. The month has two digits, and is not the next year's: 2011-12 is a season."""

    def parse(match: Match) -> Date | None:
        is_season = (int(match["year"]) + 1) % 100 == int(match["month"]) and int(match["month"]) > 1
        return None if is_season else checked_date(match["year"], match["month"], None)

    pattern = rf"(?P<year>(?:19|20)\d\d){separators}(?P<month>[01]\d)(?![-/.]?\d| ?[%％])"
    return Recogniser("date", pattern, rf"[\d](?=\d{{3}}{separators}\d)", parse)


MONTH_AND_YEAR = Recogniser(
    "date",
    r"(?<![\d/])(?P<month>\d\d?)/(?P<year>(?:19|20)\d\d)(?![./]?\d| ?=)",
    r"[\d](?=\d?/\d{4})",
    lambda match: checked_date(match["year"], match["month"], None),
    lambda hit: len(hit["month"]) == 2 or not hit["year"].endswith("00"),  # 1/2000 is a scale
)
"""09/2028"""


def expiry(expires: Cue) -> Recogniser:
    """09/28 on a card, after a cue."""
    return Recogniser(
        "date",
        r"(?<![\d/])(?P<month>\d\d)/(?P<year>[2-4]\d)(?![./]?\d)",
        r"[\d](?=\d/\d\d)",
        lambda match: checked_date("20" + match["year"], match["month"], None),
        lambda hit: hit.has_cue(expires, before=_CUE_REACH, after=0),
    )


def _parse_timestamp(match: Match) -> Timestamp | None:
    date, time = checked_date(match["year"], match["month"], match["day"]), parse_time(match)
    if not (date and time):
        return None
    time.zone = "UTC" if match["zone"] == "Z" else match["zone"] or ""
    if match["decimals"] and match["decimals"].strip("0"):
        return None  # the parts are then read one by one, so that none is lost
    return Timestamp(date, time)


TIMESTAMP = Recogniser(
    "timestamp",
    r"(?P<year>\d{4})(?P<cut>[-/])(?P<month>\d\d?)(?P=cut)(?P<day>\d\d?)[T ](?P<hour>\d\d?):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d)(?:\.(?P<decimals>\d{1,9}))?)?+(?P<zone>Z|(?<=T[\d:.]{5,18})[-+]\d\d:?\d\d)?+"
    rf"(?![\d\p{{Latin}}\p{{M}}]| ?[AaPp]\.?[Mm]| ?{RANGE_DASH} ?\d)",
    r"[\d](?=\d{3}[-/]\d\d?[-/]\d\d?[T ]\d)",
    _parse_timestamp,
)
"""2026-03-15T14:30:00Z"""

_LENGTH = r"\d{1,3}+(?::[0-5]\d){1,2}+(?:\.\d{1,3}+)?+"


def parse_duration(written: str) -> Duration:
    """
    >>> parse_duration("3:05.4")
    Duration(hours='', minutes='3', seconds='5', fraction='4')
    """
    whole, _, fraction = ascii_digits(written).partition(".")
    hours, minutes, seconds = map(unpadded, ["", *whole.split(":")][-3:])
    return Duration(hours, minutes, seconds, fraction)


def duration(lasting: Cue) -> Recogniser:
    """3:25.45, 45:07, [0:10-0:25]. `lasting` has the words, such as "video" or "lap", that tell one from the clock."""

    def parse(match: Match) -> Duration | Range:
        first = parse_duration(match["first"])
        return Range(first, parse_duration(match["last"])) if match["last"] else first

    def is_no_clock_time(hit: Hit) -> bool:
        first = hit["first"]
        is_bracketed = hit.preceded_by(_IN_BRACKETS) and hit.followed_by(_CLOSES) and int(first[0]) == 0
        is_within_first_hour = first.startswith("0:") and (hit["last"] or "0:").startswith(("0:", "1:")) and hit["last"]
        is_past_the_day = int(first.partition(":")[0]) > _LAST_HOUR and (first.count(":") > 1 or ":0" in first)
        if "." in first or is_bracketed or is_within_first_hour or is_past_the_day:
            return True
        return hit.has_cue(lasting, before=_CUE_REACH, after=_CUE_REACH // 2)

    return Recogniser(
        "duration",
        rf"(?P<first>{_LENGTH})(?: ?{RANGE_DASH} ?(?P<last>{_LENGTH}))?+(?![:.]?\d| ?[AaPp]\.?[Mm]\b)",
        r"[\d](?=\d*+:\d\d)",
        parse,
        is_no_clock_time,
    )
