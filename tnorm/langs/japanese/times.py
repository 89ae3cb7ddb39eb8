"""Reads times of day, and the lengths of time and the verses that are written like them."""

from dataclasses import replace

from tnorm.langs.japanese.cues import CUES, has_counter, is_topic
from tnorm.langs.japanese.numbers import cardinal, decimals
from tnorm.langs.japanese.ranges import with_limit
from tnorm.langs.japanese.triggers import AFTER_WORD, BEFORE_COLON, lettered
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules import times
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import Recogniser, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.values import Duration, Time, Verse

_PERIOD_WORDS = tuple(PHRASES[period].format("") for period in ("am", "pm"))
_LATE_HOUR = compile_pattern(r"2[5-9]:[0-5][05](?![:.]\d)")


def _say_time(time: Time, context: Context) -> str:
    words = PHRASES["hour_of_day"].format(cardinal(time.hour)) if time.hour else ""
    if (time.minute + time.second).strip("0") and (time.hour or time.minute):
        words += PHRASES["minutes"].format(cardinal(time.minute))
    if time.second.strip("0"):
        words += PHRASES["seconds"].format(cardinal(time.second))
    if time.period and int(time.hour or 0) <= 12 and not context.before.endswith(_PERIOD_WORDS):
        words = PHRASES[time.period].format(words)
    return WORDING.with_zone(words, time.zone, context) if time.zone else words


def _say_duration(length: Duration, context: Context) -> str:
    """The decimals follow the word for seconds: 五十二秒〇八."""
    if not length.fraction:
        return WORDING.say_duration(length, context)
    whole = WORDING.say_duration(replace(length, fraction=""), context)
    seconds = "" if whole.endswith("秒") else PHRASES["seconds"].format(cardinal("0"))
    return whole + seconds + decimals(length.fraction)


def _parse_clock(match: Match) -> Time | None:
    time = shared.parse_time(match)
    return time and replace(time, period=time.period or match["lead"].strip().lower())


def _parse_length(match: Match) -> Duration:
    return Duration(**{part: unpadded(digits) for part, digits in match.groupdict().items()})


def _is_no_time_of_day(hit: Hit) -> bool:
    """A cue such as 動画 is not enough: a video is also published at 19:00, and a timetable runs on to 25:00."""
    is_late_hour = _LATE_HOUR.match(hit[0]) and not hit.has_cue(CUES["lengths"])
    return "." in hit[0] or not (is_late_hour or hit.has_cue(CUES["times_of_day"], before=12, after=12))


TIMES = (
    Recogniser(
        "verse",
        r"(?P<chapter>\d{1,3}+)[:：](?P<verse>\d{1,3}+)(?:[-–〜～](?P<last>\d{1,3}+))?(?![:：]?\d)",
        BEFORE_COLON,
        lambda match: Verse(*map(unpadded, match.group("chapter", "verse", "last"))),
        lambda hit: hit.cue_before(CUES["scriptures"]),
    ).rule(examples={"ヨハネ3:16": "ヨハネ三章十六節"}),
    times.duration(CUES["lengths"]).rule(
        examples={"記録は2:05:30": "記録は二時間五分三十秒", "1:52.08": "一分五十二秒〇八"},
        triggers=BEFORE_COLON,
        when=_is_no_time_of_day,
    ),
    Recogniser(
        "duration",
        r"(?P<hours>\d\d?):(?P<minutes>[0-5]\d)(?![:.]?\d)",
        BEFORE_COLON,
        _parse_length,
        lambda hit: is_topic(CUES["long_lengths"], hit),
    ).rule(examples={"所要時間1:30": "所要時間一時間三十分"}),
    Recogniser(
        "duration",
        r"(?<![\p{Latin}.])(?=\d++[hm]\d)(?:(?P<hours>\d{1,3})h)?(?P<minutes>\d\d?)m(?:in)?+"
        r"(?:(?P<seconds>\d\d?)s)?(?![\p{Latin}\p{M}\d])",
        lettered(r"[hm]\d"),
        _parse_length,
    ).rule(examples={"1h30m": "一時間三十分"}),
    shared.code(r"(?<=\d秒)\d\d(?![.,:]?\d)", "duration").rule(
        examples={"9秒95": "九秒九五"}, triggers=AFTER_WORD, when=lambda hit: not has_counter(hit)
    ),
    replace(shared.clock_time(), parse=_parse_clock).rule(
        examples={"3:05": "三時五分", "3:40pm": "午後三時四十分", "AM10:00": "午前十時"},
        before=r"(?P<lead>(?:(?<!\p{Latin}|\d ?)(?:[AP]M|[ap]m) ?)?)",
        then=r"(?!,\d{3})(?P<suffix>(?:分|時(?![点間刻]))(?!\p{M}))?",
        triggers=BEFORE_COLON,
    ),
    # Timetables run on past midnight.
    Recogniser(
        "time",
        r"(?P<hour>2[5-9])[:：](?P<minute>[0-5][05])(?!:?\d)",
        BEFORE_COLON,
        lambda match: Time(match["hour"], unpadded(match["minute"])),
    ).rule(examples={"25:30": "二十五時三十分"}),
    shared.HOUR_WITH_PERIOD.rule(examples={"10pm": "午後十時"}, triggers=lettered(r"[AaPp]\.? ?[Mm]")),
)

VERBALIZERS: dict[type, Verbalizer] = {Duration: _say_duration, Time: with_limit(_say_time)}
