"""Reads dates that are written with signs. Those with 年 and 月 need only their numbers."""

from dataclasses import replace
from math import gcd

from tnorm.langs.japanese.cues import CUES, is_topic, may_count
from tnorm.langs.japanese.long_vowels import WAVE
from tnorm.langs.japanese.ranges import ANY_WAVE, with_limit
from tnorm.langs.japanese.triggers import DASHED, DOTTED, SLASHED
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules import times
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, any_of, behind, class_of, compile_pattern
from tnorm.rules.recognisers import Recogniser, checked_date, unpadded
from tnorm.rules.tables import table
from tnorm.rules.types import Hit
from tnorm.rules.values import Date, Phrase

_ERAS = table(__file__, "eras")
_INITIALS = [era for era in _ERAS if len(era) == 1]
_ERA_NAMES = [_ERAS[initial] for initial in _INITIALS]
_ERA = rf"(?<=(?<![A-Za-z\d])(?P<lead>{class_of(_INITIALS)})\.?|(?P<lead>{any_of(_ERA_NAMES)}))"
_DAY_NAME = "[月火水木金土日祝]"
_TO_DAY = rf"[{ANY_WAVE}\-]"
_WEEKDAYS = rf"[(（](?P<days>{_DAY_NAME}(?:[・･、,/{ANY_WAVE}-]?{_DAY_NAME}){{0,6}})[)）]"
_DAY_WORDS = str.maketrans(
    {day: f"{day}曜日" for day in "月火水木金土日"} | {"祝": "祝日", "/": "・"} | dict.fromkeys("〜～〰~-", "から")
)

_UNTIL = f"(?:から| ?{ANY_WAVE} ?|-)"
_ODD_FRACTION = r"\d\d?[/／](?:\d\d|1)(?!\d)"
_WEEKDAY_OR_TIME = compile_pattern(rf" ?[(（]{_DAY_NAME}| {{1,2}}\d\d?[:時]| ?{_DAY_NAME}曜")
_DATED_WORD = compile_pattern(f"(?:[には]|から|より)?[おご]?{CUES['after_dates'].pattern}")
_UNTIL_NUMBER, _AFTER_UNTIL = compile_pattern(rf"{_UNTIL}\d"), behind(_UNTIL)
_UNTIL_DAY, _FROM_DAY = compile_pattern(_UNTIL + _ODD_FRACTION), behind(f"(?:{_ODD_FRACTION}|{_WEEKDAYS}){_UNTIL}")
_TIME_PARTICLE = compile_pattern(f"[はに{WAVE}]|から|まで|より")
_WHEN = compile_pattern(r"に|から(?!\d)|まで")
_YEAR = behind(r"\d{4}年 ?")
_START, _SET_OFF = behind(r"^[【\[]?"), compile_pattern(r"[】\] :：、] ?[\p{Han}\p{Katakana}]")
_SAME_MONTH = compile_pattern(rf"(?P<month>[2-9]|1[012])/\d\d?{_UNTIL}(?P=month)/")
_LONGEST_START = len("12/31 〜 ")
_OTHER_PARTICLE = compile_pattern("[ので]")


def _say_date(date: Date, context: Context) -> str:
    era = _ERAS.get(date.era, date.era)
    if date.year == "1" and era in _ERA_NAMES:
        return era + PHRASES["first_year"] + WORDING.say_date(Date("", date.month, date.day), context)
    return era + WORDING.say_date(replace(date, era=""), context)


def _parse_date(match: Match) -> Date | None:
    parts = match.groupdict()
    year = unpadded(parts["year"])
    date = checked_date(year, parts["month"], parts.get("day")) if parts["month"] else Date(year)
    return date and replace(date, era=parts.get("lead") or "")


def _is_day(hit: Hit) -> bool:
    """4/1 is a fraction, unless something says that it is a day."""
    month, day = int(hit["one"]), int(hit["two"])
    if month > 12:
        return False
    if hit.suffix or not (int(hit["one"][0]) and int(hit["two"][0])) or hit.followed_by(_WEEKDAY_OR_TIME):
        return True
    if month >= day and hit.followed_by(_TIME_PARTICLE):  # a fraction is rarely one or more
        return True
    if hit.cue_after(CUES["after_fractions"]) or hit.cue_before(CUES["before_fractions"]):
        return False
    if is_topic(CUES["before_dates"], hit) or hit.followed_by(_DATED_WORD) or _ends_range_of_days(hit, day):
        return True
    is_usual_fraction = month == 1 or day < 5 or hit.before.endswith("の")
    if hit.preceded_by(_YEAR) or (not is_usual_fraction and hit.followed_by(_WHEN)):
        return True
    is_odd_fraction = day == 1 or day > 12 or month > 9
    if is_odd_fraction and (hit.followed_by(_TIME_PARTICLE) or hit.followed_by(_OTHER_PARTICLE)):
        return True
    return (is_odd_fraction or gcd(month, day) > 1) and _heads_a_notice(hit)


def _heads_a_notice(hit: Hit) -> bool:
    """A notice starts with its date, set off from the words: 【5/10】セール."""
    return hit.preceded_by(_START) and hit.followed_by(_SET_OFF)


def _ends_range_of_days(hit: Hit, day: int) -> bool:
    """True if either end would be an odd fraction, or if both have one month."""
    if _SAME_MONTH.search(hit.text, max(0, hit.start - _LONGEST_START), hit.end + _LONGEST_START):
        return True
    if hit.followed_by(_UNTIL_DAY) or hit.preceded_by(_FROM_DAY):
        return True
    return (day == 1 or day > 9) and (hit.followed_by(_UNTIL_NUMBER) or hit.preceded_by(_AFTER_UNTIL))


def _is_year_and_month(hit: Hit) -> bool:
    """2024.4 is a month, but 2024.10 may as well be a decimal, and is read as one."""
    return not may_count(hit) and ("." not in hit[0] or len(hit.value.month) == 1)


def _weekdays(days: str, *, pause: bool = False) -> Phrase:
    return Phrase(days.translate(_DAY_WORDS) + WORDING.pause * pause, "weekday")


_DAY_SUFFIX = r"(?P<suffix>日(?!\p{M}))?"

DATES = (
    Recogniser(
        "era_date",
        rf"{_ERA}(?P<year>\d\d?)"
        rf"(?:年(?!\p{{M}})|(?P<cut>[./])(?P<month>\d\d?)(?P=cut)(?P<day>\d\d?)(?!\.?\d){_DAY_SUFFIX})",
        rf"[\d](?<={class_of(['.', *_INITIALS, *(name[-1] for name in _ERA_NAMES)])}.)(?=\d?[./年])",
        _parse_date,
    ).rule(examples={"R6.4.1": "令和六年四月一日", "H30年度": "平成三十年度", "令和1年": "令和元年"}),
    times.TIMESTAMP.rule(
        name="date", examples={"2024-04-01T09:30Z": "二千二十四年四月一日、九時三十分UTC"}, triggers=(DASHED, SLASHED)
    ),
    shared.year_first_date("[-/.／]").rule(
        examples={"2024/4/1": "二千二十四年四月一日"}, triggers=(DASHED, DOTTED, SLASHED), then=_DAY_SUFFIX
    ),
    shared.year_last_date("[/]", day_first=False).rule(
        examples={"12/25/2024": "二千二十四年十二月二十五日"}, triggers=SLASHED
    ),
    Recogniser("date", r"(?P<year>\d\d)/(?P<month>\d\d)/(?P<day>\d\d)(?!/?\d)", SLASHED, _parse_date).rule(
        examples={"24/04/01": "二十四年四月一日"}
    ),
    times.year_and_month("[-.]").rule(
        examples={"2024-04": "二千二十四年四月"}, triggers=(DASHED, DOTTED), when=_is_year_and_month
    ),
    # With a slash, Japanese also leaves out the month's zero.
    Recogniser("date", r"(?P<year>(?:19|20)\d\d)/(?P<month>\d\d?)(?![-/.]?\d)", SLASHED, _parse_date).rule(
        examples={"2024/4": "二千二十四年四月"}, when=_is_year_and_month
    ),
    times.MONTH_AND_YEAR.rule(
        examples={"04/2024": "二千二十四年四月"}, triggers=SLASHED, when=lambda hit: not may_count(hit)
    ),
    Recogniser("date", r"(?P<month>0\d)-(?P<year>(?:19|20)\d\d)(?![-/.]?\d)", DASHED, _parse_date).rule(
        examples={"04-2024": "二千二十四年四月"}
    ),
    times.expiry(CUES["expires"]).rule(
        examples={"カードの有効期限は09/28": "カードの有効期限は二千二十八年九月"},
        triggers=SLASHED,
        when=lambda hit: not (hit.followed_by(_WEEKDAY_OR_TIME) or hit.has_cue(CUES["short_lived"])),
    ),
    times.month_and_day(day_first=False, separators="[/／]").rule(
        examples={"締切は3/5です": "締切は三月五日です", "5/3まで": "五月三日まで"},
        then=rf"(?![,／]\d){_DAY_SUFFIX}",
        triggers=SLASHED,
        when=_is_day,
    ),
    Recogniser(
        "weekday",
        rf"(?<=(?:\d日|\d[-/.／]\d\d?)(?P<lead> ?)){_WEEKDAYS}(?=(?P<time>\d)?)",
        f"[(（](?={_DAY_NAME})",
        lambda match: _weekdays(match["days"], pause=bool(match["time"])),
    ).rule(examples={"5日(月・祝)": "五日月曜日・祝日"}),
    Recogniser(
        "weekday",
        rf"(?<=(?:(?<![\p{{Han}}\d] ?)|毎週|平日)(?P<lead>{_DAY_NAME})){_TO_DAY}{_DAY_NAME}(?![\p{{Han}}\p{{M}}])",
        f"{_TO_DAY}(?={_DAY_NAME})",
        lambda match: _weekdays(match["lead"] + match[0]),
    ).rule(examples={"月〜金": "月曜日から金曜日"}),
)

VERBALIZERS: dict[type, Verbalizer] = {Date: with_limit(_say_date)}
