"""Dates and times."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from tnorm.langs.chinese.amounts import RANGE_LINK, has_unit
from tnorm.langs.chinese.cues import CUES, is_amount, is_measured, precedes_over
from tnorm.langs.chinese.numbers import cardinal, digit_by_digit, say_quantity
from tnorm.langs.chinese.triggers import SHORT_DOTTED, SLASHED, before
from tnorm.langs.chinese.wording import PHRASES, WORDING
from tnorm.langs.chinese.years import names_year
from tnorm.rules import times
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import Recogniser, checked_date, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Duration, Number, Range, Time


@dataclass(slots=True)
class Event(Date):
    """A day that has become a name: 3·15. Its month and day are as written."""

    kind: ClassVar = "event"


_BEFORE_DAY, _AFTER_DAY = CUES["before_day"], CUES["after_day"]
_TO_DOTTED_DAY = compile_pattern(rf" ?(?:{RANGE_LINK}|[至到]) ?\d\d?\.\d\d?")
_DAY = r"(?:1[0-2]|0?[1-9])/(?P<day>\d\d?)(?!\d)"
_RANGE_OF_DAYS = compile_pattern(
    rf"{_DAY} ?(?:{RANGE_LINK}|[至到]) ?{_DAY}|(?<={_DAY} ?(?:{RANGE_LINK}|[至到]) ?){_DAY}"
)
_PERIOD_WORD = behind("[午晨晚早夜][上间間]? ?")
_ERAS_SAID_FIRST = {"BC": "before_era", "BCE": "before_era", "AD": "in_era", "CE": "in_era"}


def _parse_written_date(match: Match) -> Date | None:
    year, _, month, day = match.groups("")
    if month and (not year or len(year) == 4):
        return Date(year, month, day)
    end = match.start("month") if month else match.end()
    return Date(year, month, day) if names_year(year, match.string, match.start(), end) else None


WRITTEN_DATE = Recogniser(
    "date",
    r"(?<!第)(?:(?P<year>[0-9]{2,4}+) ?(?P<suffix>年)|(?=(?:1[0-2]|0?[1-9])月[0-9][0-9]?日(?!\p{M})))"
    r"(?:0?(?P<month>1[0-2]|[1-9])(?P<suffix>月)(?:0?(?P<day>[1-9][0-9]?)(?P<suffix>日))?)?(?!\p{M})",
    r"[\d](?=\d++ ?年|\d?月\d)",
    _parse_written_date,
)


def is_year_and_month(hit: Hit) -> bool:
    """2024.05 is also a decimal."""
    is_decimal = "." in hit[0] and hit.cue_before(CUES["amounts"]) and not hit.cue_before(CUES["before_year"])
    return not (is_decimal or is_measured(hit.text, hit.end) or has_unit(hit.text, hit.end))


def is_month_and_day(hit: Hit) -> bool:
    """Without a cue or a padding zero, 5/20 is a fraction and 5-20 a range."""
    if len(hit[0]) == 5 and hit[0][0] == "0" and not is_amount(hit.text, hit.end):
        return True
    if "/" not in hit[0]:
        return False
    if hit.after.startswith("的") and int(hit["one"]) < int(hit["two"]) <= 10:
        return hit.has_cue(CUES["dated"], before=8, after=6)  # 预计3/4的人
    if (
        _is_in_range_of_days(hit)
        or hit.cue_after(_AFTER_DAY)
        or precedes_over(_BEFORE_DAY, hit.text, hit.start, " :：是为為在于於到至")
    ):
        return True
    return not is_measured(hit.text, hit.end) and _is_near_dated_word(hit)


def _is_in_range_of_days(hit: Hit) -> bool:
    """12/24-12/26. Fractions in a range have small denominators: 1/4-1/2."""
    days = _RANGE_OF_DAYS.match(hit.text, hit.start)
    return days is not None and max(map(int, days.captures("day"))) > 10 and not is_measured(hit.text, days.end())


def is_dotted_day(hit: Hit) -> bool:
    """12.25 is a decimal, unless a word for a day stands beside it, or beside a range of such."""
    rest = _TO_DOTTED_DAY.match(hit.text, hit.end)
    end = rest.end() if rest else hit.end
    if int(hit["one"]) > 12 or (hit.before[-1:].isascii() and hit.before[-1:].isalpha()):
        return False
    if CUES["after_dotted_day"].follows(hit.text, end):
        return not hit.cue_before(CUES["amounts"]) or hit.cue_before(CUES["before_year"])
    is_led = precedes_over(CUES["before_dotted_day"], hit.text, hit.start, " :：是为為0123456789.-~～至到")
    return is_led and not is_amount(hit.text, end)


def _parse_months(match: Match) -> Range | None:
    ends = [checked_date(*pair, None) for pair in zip(match.captures("year"), match.captures("month"), strict=True)]
    return Range(*ends) if all(ends) else None


_YEAR_AND_MONTH = r"(?P<year>(?:19|20)\d\d)[./](?P<month>\d\d?+)"
MONTH_RANGE = Recogniser(
    "date",
    rf"{_YEAR_AND_MONTH} ?{RANGE_LINK} ?{_YEAR_AND_MONTH}(?![./]?\d)",
    before(r"\d{3}[./]\d"),
    _parse_months,
    lambda hit: not is_amount(hit.text, hit.end),
)
"""2019.09-2023.06"""


def _parse_republic_date(match: Match) -> Date | None:
    date = checked_date(match["year"], match["month"], match["day"])
    return date and replace(date, era=PHRASES["republic"])


REPUBLIC_DATE = Recogniser(
    "date",
    r"(?<=(?P<lead>(?:民[国國] ?)?))(?P<year>1[0-2]\d)/(?P<month>\d\d)/(?P<day>\d\d)(?![./]?\d)",
    SLASHED,
    _parse_republic_date,
)
"""113/05/01, in Taiwan's count of years."""

PRIMED_DURATION = Recogniser(
    "time",
    r"""(?P<minutes>\d{1,3}+)['′’](?P<seconds>[0-5]\d)(?:["″”]|['′’]{2})""",
    before(r"\d*+['′’]\d"),
    lambda match: Duration("", unpadded(match["minutes"]), unpadded(match["seconds"])),
    lambda hit: hit.has_cue(CUES["lasting"]),
)
"""A runner's pace, in minutes and seconds with primes."""


def is_no_time_of_day(hit: Hit) -> bool:
    """A video is long, but a video meeting has an hour: 视频会议14:30开始."""
    could_be_clock = "." not in hit[0] and int(hit[0].partition(":")[0]) <= 24
    is_timed = hit.cue_before(CUES["times_of_day"]) or hit.has_cue(CUES["timed_events"], before=6, after=4)
    return not (could_be_clock and is_timed)


_is_near_dated_word = times.is_month_and_day(CUES["dated"])


@lru_cache(maxsize=4096)
def _date_words(year: str, month: str, day: str) -> str:
    return (year and digit_by_digit(year) + "年") + (month and cardinal(month) + "月") + (day and cardinal(day) + "日")


def say_date(date: Date, context: Context) -> str:
    """The last 年, 月 or 日 is left out where the text goes on with it: 2024/5/1日."""
    words = _date_words(date.year, date.month, date.day)
    if date.era and date.year and date.era in CUES["reigns"]:
        words = f"{date.era}{cardinal(date.year)}年{_date_words('', date.month, date.day)}"
    elif date.era:
        words = PHRASES.get(_ERAS_SAID_FIRST.get(date.era, ""), date.era) + words
    if context.suffix:
        return words
    following = context.text[context.end : context.end + 1]
    is_named = following in ("日", "号", "號") if date.day else following == words[-1:]
    return words[:-1] if is_named else words


PADDED = Recogniser(
    "date", r"0[1-9](?= ?[月日时時点點]|(?<=月 ?..)[号號])", "[0]", lambda match: Number(unpadded(match[0]))
)
"""The zero of 02月 and 08时 is silent."""


def say_event(event: Event, _: Context) -> str:
    """3·15 is 三一五, and 11·11 is known as 双十一."""
    if event.month == event.day and len(event.month) == 2:
        return PHRASES["double_day"].format(cardinal(event.month))
    return digit_by_digit(event.month + event.day)


def _parse_event(match: Match) -> Event | None:
    month, day = map(ascii_digits, match.group("month", "day"))
    return Event("", month, day) if checked_date(None, month, day) else None


EVENT = Recogniser(
    "event",
    r"(?P<month>\d\d?)[·‧・•.](?P<day>\d\d?)(?![·.]?\d)",
    SHORT_DOTTED,
    _parse_event,
    lambda hit: "." not in hit[0] or CUES["events"].follows(hit.text, hit.end + hit.after.startswith(("”", "」"))),
)


def _sixtieths(digits: str, name: str) -> str:
    return ("零" if len(digits) == 1 and digits != "0" else "") + cardinal(digits) + name


def say_time(time: Time, context: Context) -> str:
    words = say_quantity(Number(time.hour)) + "点" if time.hour else ""
    if time.second.strip("0"):
        words += _sixtieths(time.minute or "0", "分") + _sixtieths(time.second, "秒")
    elif time.minute.strip("0"):
        words += _sixtieths(time.minute, "分")
    if time.period and not context.preceded_by(_PERIOD_WORD):
        words = PHRASES[_part_of_day(time)].format(words)
    return WORDING.with_zone(words, time.zone, context) if time.zone else words


def _part_of_day(time: Time) -> str:
    hour = int(time.hour or 0) % 12
    if time.period == "am":
        return "small_hours" if hour < 5 else "am"
    return "noon" if hour == 0 else "pm" if hour < 7 else "evening"


def say_duration(length: Duration, _: Context) -> str:
    """Decimals come after 秒, as a race is timed: 三分二十五秒四五."""
    words = say_quantity(Number(length.hours)) + "小时" if length.hours.strip("0") else ""
    has_seconds = bool(length.seconds.strip("0") or length.fraction)
    if length.minutes.strip("0"):
        words += say_quantity(Number(length.minutes)) + ("分" if has_seconds or words else "分钟")
    if has_seconds or not words:
        seconds = length.seconds or "0"
        words += _sixtieths(seconds, "秒") if words else say_quantity(Number(seconds)) + "秒"
    return words + digit_by_digit(length.fraction)


VERBALIZERS: dict[type, Verbalizer] = {Date: say_date, Duration: say_duration, Event: say_event, Time: say_time}
