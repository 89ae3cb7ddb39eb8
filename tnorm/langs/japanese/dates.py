"""Reads dates and times that are written with signs. Those with 年, 月 and 時 need only their numbers."""

from dataclasses import replace

from tnorm.langs.japanese.cues import COUNTED, TOPIC, cue, nearby
from tnorm.langs.japanese.long_vowels import WAVE
from tnorm.langs.japanese.numbers import cardinal, decimals
from tnorm.langs.japanese.ranges import ANY_WAVE, up_to
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match, any_of, class_of
from tnorm.rules.recognisers import COMPOUND, Recogniser, checked_date, unpadded
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date, Time

_ERAS = table(__file__, "eras")
_ERA_NAME = any_of(_ERAS.values())
_ERA = rf"(?<=(?<![A-Za-z\d])(?P<lead>{class_of(_ERAS)})\.?|(?P<lead>{_ERA_NAME}))"
_DAY_NAME = "[月火水木金土日祝]"
_WEEKDAYS = rf"[(（](?P<days>{_DAY_NAME}(?:[・･、,/{ANY_WAVE}-]?{_DAY_NAME}){{0,6}})[)）]"
_DAY_WORDS = str.maketrans(
    {day: f"{day}曜日" for day in "月火水木金土日"} | {"祝": "祝日", "/": "・"} | dict.fromkeys("〜～〰~-", "から")
)
_PERIODS = {"": "", "am": "午前", "pm": "午後"}

# 4/1 is a fraction, unless something says that it is a day.
_SHORT_DATE = r"\d\d?[/／]\d\d?"
_MONTH_AND_DAY = r"(?P<month>\d\d?)[/／](?P<day>\d\d?)(?![/／.,]?\d)(?<![/／]\d\d?.\d\d?)"
_UNTIL = f"(?:から| ?{ANY_WAVE} ?|-)"
_SURELY_A_DAY = rf"(?<=0\d.\d\d?|0\d)|(?= ?[(（]{_DAY_NAME}| {{1,2}}\d\d?[:時])"
_ODD_DENOMINATOR = r"[/／](?:\d\d|1)(?!\d)"
_LIKELY_A_DAY = (
    rf"(?<={cue('before_dates')}{TOPIC}{_SHORT_DATE})|(?=(?:に|から|より)?{cue('after_dates')})"
    # One end of a range, if either end would be an odd fraction.
    rf"|(?<={_ODD_DENOMINATOR})(?:(?={_UNTIL}\d)|(?<={_UNTIL}{_SHORT_DATE}))|(?={_UNTIL}\d\d?{_ODD_DENOMINATOR})"
    rf"|(?<=(?:{_ODD_DENOMINATOR}|{_WEEKDAYS}){_UNTIL}{_SHORT_DATE})"
    r"|(?<=1[3-9]|[23]\d|[/／]1|1[012].\d\d?)(?=[はにので]|から|まで|より)"
)


def _date(hit: Hit) -> str:
    date: Date = hit.value
    parts = zip((date.year, date.month, date.day), "年月日", strict=True)
    return "".join(cardinal(part) + name for part, name in parts if part)


def _era_date(hit: Hit) -> str:
    """The first year of an era is 元年."""
    spoken = _date(hit)
    return _ERAS.get(hit["lead"], hit["lead"]) + ("元" + spoken[1:] if hit.value.year == "1" else spoken)


def _parse_date(match: Match) -> Date | None:
    parts = match.groupdict()
    year = unpadded(parts.get("year"))
    return checked_date(year, parts["month"], parts.get("day")) if parts.get("month") else Date(year)


def _parse_month(match: Match) -> Date | None:
    """2007-08 is a season, not an August."""
    is_season = match["cut"] == "-" and int(match["month"]) == (int(match["year"]) + 1) % 100
    return None if is_season else _parse_date(match)


def _parse_improper_fraction(match: Match) -> Date | None:
    """A fraction is rarely one or more, so 5/3まで is a day."""
    return _parse_date(match) if int(match["month"]) >= int(match["day"]) else None


def _time(hit: Hit) -> str:
    time: Time = hit.value
    period = _PERIODS[time.period or hit["lead"].strip().lower()]
    if int(time.hour) > 12 or hit.match.string.endswith(("午前", "午後"), 0, hit.start):
        period = ""
    minutes = cardinal(time.minute) + "分" if (time.minute + time.second).strip("0") else ""
    seconds = cardinal(time.second) + "秒" if time.second.strip("0") else ""
    return f"{period}{cardinal(time.hour)}時{minutes}{seconds}"


def _parse_late_time(match: Match) -> Time:
    return Time(*map(unpadded, match.group("hour", "minute")))


def _duration(hit: Hit) -> str:
    parts = zip(hit.match.group("hours", "minutes", "seconds"), ("時間", "分", "秒"), strict=True)
    spoken = "".join(cardinal(unpadded(part)) + name for part, name in parts if part)
    return spoken + decimals(ascii_digits(hit["fraction"]))


_PERIOD_FIRST = r"(?P<lead>(?:(?<!\p{Latin}|\d ?)(?:[AP]M|[ap]m) ?)?)"
_CLOCK = shared.clock_time()

DATES = (
    Recogniser(
        "era_date",
        rf"(?=\d\d?[./年]){_ERA}(?P<year>\d\d?)(?:年|(?P<cut>[./])(?P<month>\d\d?)(?P=cut)(?P<day>\d\d?)(?!\.?\d)日?)",
        r"[\d](?=\d?[./年])",
        _parse_date,
    ).rule(_era_date, {"R6.4.1": "令和六年四月一日", "H30年度": "平成三十年度", "令和1年": "令和元年"}),
    shared.year_first_date("[-/.／]").rule(up_to(_date), {"2024/4/1": "二千二十四年四月一日"}, then="日?"),
    shared.year_last_date("[/]", day_first=False).rule(_date, {"12/25/2024": "二千二十四年十二月二十五日"}),
    Recogniser("date", r"(?P<year>\d\d)/(?P<month>\d\d)/(?P<day>\d\d)(?!/?\d)", COMPOUND, _parse_date).rule(
        _date, {"24/04/01": "二十四年四月一日"}
    ),
    Recogniser(
        "date",
        rf"(?P<year>(?:19|20)\d\d)(?P<cut>/|-(?=\d\d)|\.(?=0))(?P<month>\d\d?)(?![-/.]?\d|{COUNTED})",
        COMPOUND,
        _parse_month,
    ).rule(_date, {"2024/04": "二千二十四年四月"}),
    Recogniser(
        "date", rf"(?P<month>0\d|1\d(?=/))[-/](?P<year>(?:19|20)\d\d)(?![-/.]?\d|{COUNTED})", COMPOUND, _parse_date
    ).rule(_date, {"04/2024": "二千二十四年四月"}),
    Recogniser(
        "date",
        rf"{_MONTH_AND_DAY}(?:{_SURELY_A_DAY}|日"
        rf"|(?!{cue('after_fractions')})(?<!{cue('before_fractions')}{_SHORT_DATE})(?:{_LIKELY_A_DAY}))",
        COMPOUND,
        _parse_date,
    ).rule(up_to(_date), {"締切は3/5です": "締切は三月五日です", "4/1(月)": "四月一日月曜日"}),
    Recogniser("date", f"{_MONTH_AND_DAY}(?=[はに{WAVE}]|から|まで|より)", COMPOUND, _parse_improper_fraction).rule(
        _date, {"5/3まで": "五月三日まで"}
    ),
    Rule(
        "weekday",
        rf"(?<=(?:\d日|\d[-/.／]\d\d?)(?P<lead> ?)){_WEEKDAYS}",
        lambda hit: hit["days"].translate(_DAY_WORDS),
        {"5日(月・祝)": "五日月曜日・祝日"},
        triggers=f"[(（](?={_DAY_NAME})",
    ),
    Rule(
        "weekday",
        rf"(?<=(?:(?<![\p{{Han}}\d] ?)|毎週|平日)(?P<lead>{_DAY_NAME})){WAVE}{_DAY_NAME}(?![\p{{Han}}\p{{M}}])",
        lambda hit: (hit["lead"] + hit[0]).translate(_DAY_WORDS),
        {"月〜金": "月曜日から金曜日"},
        triggers=WAVE,
    ),
)

TIMES = (
    Rule(
        "duration",
        rf"(?=\d\d?:\d\d[:.]\d)(?:(?P<hours>\d\d?):(?={nearby('races', 12)}|\d\d:\d\d\.\d))?"
        r"(?P<minutes>\d\d?):(?P<seconds>[0-5]\d)(?:\.(?P<fraction>\d{1,3}))?(?![:.]?\d)",
        _duration,
        {"記録は2:05:30": "記録は二時間五分三十秒", "1:52.08": "一分五十二秒〇八"},
        triggers=COMPOUND,
    ),
    _CLOCK.rule(
        up_to(_time),
        {"3:05": "三時五分", "3:40pm": "午後三時四十分", "AM10:00": "午前十時"},
        before=_PERIOD_FIRST,
        then=r"(?!,\d{3})(?:分|時(?![点間刻]))?",
    ),
    # Timetables run on past midnight.
    replace(_CLOCK, pattern=r"(?P<hour>2[5-9])[:：](?P<minute>[0-5][05])(?!:?\d)", parse=_parse_late_time).rule(
        _time, {"25:30": "二十五時三十分"}, before="(?P<lead>)"
    ),
    shared.HOUR_WITH_PERIOD.rule(_time, {"10pm": "午後十時"}, before="(?P<lead>)"),
)
