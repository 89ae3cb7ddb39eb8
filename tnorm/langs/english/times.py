"""Times of day, and lengths of time that are written like them."""

import re
from dataclasses import dataclass, replace

from tnorm.langs.english.cues import CUES, TAKEN_STOP, WORDS, counts_things, stop, word_after, word_before, words_before
from tnorm.langs.english.measures import UNITS
from tnorm.langs.english.numbers import WORDING, cardinal, last_pair, pause, say_number
from tnorm.langs.english.regions import Customs
from tnorm.langs.english.triggers import BEFORE_COLON, BEFORE_POINT, compound, inside_clause
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind
from tnorm.rules.times import duration
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Duration, Number, Time

_NOON = 12
_ZONE = behind("(?:UTC|GMT)[-−–+]")
_ON_THE_CLOCK = behind(r"(?:\b(?:[Aa]t|until|since)|[-/ ]\d{4},?|/\d\d) ")
_PAST_THE_CLOCK = re.compile(r" ?[-–] ?(?:2[5-9]|[3-9]\d):[0-5]\d(?!:)")  # 15:00 - 30:00 is part of a recording
_TO_TIME = re.compile(r" to \d:[0-5]\d\b(?! ?[AaPp]\.?[Mm])")
_ZONE_NEXT = re.compile(r" ?(?:UTC|GMT|[A-Z]{1,2}[SD]T|CET|Z)\b")
_PERIOD_SOON = re.compile(r"(?: ?[-–] ?| to )\d\d?(?:[.:]\d\d)? ?[AaPp]\.?[Mm]\b")
_TIME_NEXT = re.compile(r" (?:o['’]clock|at night|(?:in the|that|this|next) (?:morning|afternoon|evening|night))")
_OTHER_END_NEXT = re.compile(r"(?: ?[-–] ?| (?:to|and|until|till) )(?:[01]?\d|2[0-4])[.:][0-5][05](?![\d%])")
_AFTER_OTHER_END = behind(r"(?i:from|between|open|opens|hours:?|day:?|at) \d\d?\.[0-5][05](?: ?[-–] ?| (?:to|and) )")


@dataclass(slots=True)
class MilitaryTime(Time):
    """0800 hours"""


def _counted(size: Number, unit: str, context: Context) -> str:
    return f"{say_number(size, context)} {unit}{'' if size == Number('1') else 's'}"


def _say_duration(length: Duration, context: Context) -> str:
    sizes = Number(length.hours or "0"), Number(length.minutes or "0"), Number(length.seconds or "0", length.fraction)
    named = zip(sizes, ("hour", "minute", "second"), strict=True)
    *first, last = [_counted(size, unit, context) for size, unit in named if size != Number("0")] or ["zero seconds"]
    return f"{' '.join(first)} and {last}" if first else last


def _say_time(time: Time, context: Context) -> str:
    if not time.hour:
        return _say_duration(Duration("", time.minute, time.second), context)
    words = [cardinal(time.hour)]
    if time.minute.strip("0"):
        words.append(last_pair(time.minute))
    elif not (
        time.period or context.preceded_by(_ZONE) or word_after(context.text, context.end) in WORDS["for_oclock"]
    ):
        words.append("o'clock")
    if time.second.strip("0"):
        words.append(f"and {_counted(Number(time.second), 'second', context)}")
    return WORDING.with_zone(WORDING.spaced([*words, time.period.upper()]), time.zone, context) + (
        stop(context) or pause(context)
    )


def _say_military(time: MilitaryTime, _: Context) -> str:
    return f"{last_pair(time.hour)} {last_pair(time.minute) if time.minute.strip('0') else 'hundred'} hours"


def _parse_military(match: Match) -> MilitaryTime | None:
    time = shared.parse_time(match)
    is_when = match[0][0] == "0" or word_before(match.string, match.start()).lower() in WORDS["on_the_hour"]
    return MilitaryTime(time.hour, time.minute) if time and is_when else None


def _parse_clock(match: Match) -> Time | Duration | None:
    """With seconds and nothing to show a clock, 2:03:04 is a length of time."""
    text, time = match.string, shared.parse_time(match)
    if time is None or time.period:
        return time
    previous, earlier = words_before(text, match.start(), 2)
    around = (earlier if previous in ("of", "is") else previous).lower(), word_after(text, match.end())
    if not WORDS["ratios"].isdisjoint(around):
        return None
    if _PAST_THE_CLOCK.match(text, match.end()) or (match["hour"] == "0" and _TO_TIME.match(text, match.end())):
        return Duration("", time.hour, time.minute)
    if time.second and not (_ON_THE_CLOCK.match(text, match.start()) or _ZONE_NEXT.match(text, match.end())):
        return Duration(time.hour, time.minute, time.second)
    return time


def _is_dotted_time(hit: Hit) -> bool:
    """Anywhere, 10.30 is a time in "the 10.30 train" and in "at 10.30 we left"."""
    following = word_after(hit.text, hit.end).lower()
    is_when = word_before(hit.text, hit.start).lower() in WORDS["at_time"] and following in WORDS["subjects"]
    return bool(
        is_when
        or _PERIOD_SOON.match(hit.text, hit.end)
        or following in WORDS["timetable"]
        or _TIME_NEXT.match(hit.text, hit.end)
    )


def _is_british_time(hit: Hit) -> bool:
    """Where times are written so, less is needed: at 9.30, from 9.00 to 17.30, the 17.45 to Leeds."""
    previous, following = word_before(hit.text, hit.start).lower(), word_after(hit.text, hit.end)
    if _is_dotted_time(hit) or _ZONE_NEXT.match(hit.text, hit.end):
        return True
    if counts_things(hit) or (following in UNITS and following != "in") or hit.has_cue(CUES["quantities"], after=0):
        return False
    if (hit["hour"][0] == "0" and len(hit["hour"]) == 2) or hit.preceded_by(_AFTER_OTHER_END):
        return True
    if previous in WORDS["opening"] or previous.removesuffix(":").endswith("day"):
        return previous not in ("from", "between") or bool(_OTHER_END_NEXT.match(hit.text, hit.end))
    if previous == "by":
        return int(hit["hour"]) > _NOON and int(hit["minute"]) % 5 == 0
    return previous in WORDS["at_time"] or (previous == "the" and following in ("to", "from", "at", "service"))


def _is_no_appointment(hit: Hit) -> bool:
    """A video is also a kind of call, and a track meeting has a time of day: "the video call at 14:30"."""
    may_be_clock = not hit["last"] and hit["first"].count(":") == 1 and "." not in hit["first"]
    is_planned = hit.has_cue(CUES["events"], before=24, after=0) and hit.word_before().lower() in CUES["before_hours"]
    return not (may_be_clock and is_planned and int(hit["first"].partition(":")[0]) < 24)


_DURATION = duration(CUES["lasting"]).rule(
    examples={"a lap of 1:05.2": "a lap of one minute and five point two seconds"}, name="time", when=_is_no_appointment
)
_CLOCK = replace(shared.clock_time(), parse=_parse_clock).rule(
    examples={"7:00": "seven o'clock", "7:05 pm": "seven oh five PM"}, then=TAKEN_STOP, triggers=BEFORE_COLON
)
_PERIOD_NEXT = r"[\d](?=[\d.]{0,4}+ ?[AaPp]\.? ?[Mm])"
_HOUR = shared.HOUR_WITH_PERIOD.rule(
    examples={"at 5 a.m. sharp": "at five AM sharp"}, then=TAKEN_STOP, triggers=_PERIOD_NEXT
)
_WITHOUT_COLON = Rule(
    "time",
    rf"(?P<hour>1[0-2]|[1-9])(?P<minute>\d\d){shared.PERIOD}{TAKEN_STOP}",
    examples={"630 am": "six thirty AM"},
    triggers=_PERIOD_NEXT,
    parse=shared.parse_time,
)
_MILITARY = Rule(
    "time",
    r"(?P<hour>\d\d)(?P<minute>\d\d) ?(?:hours|hrs)\b",
    examples={"at 0800 hours": "at oh eight hundred hours"},
    triggers=r"[\d](?=\d{3} ?h)",
    parse=_parse_military,
)
_DOTTED = Rule(
    "time",
    r"(?P<hour>\d\d?)\.(?P<minute>\d\d)(?![\w%°]|[.,]\d)",
    examples={"10.30 o'clock": "ten thirty o'clock", "the 9.15 train": "the nine fifteen train"},
    triggers=BEFORE_POINT,
    parse=shared.parse_time,
    when=_is_dotted_time,
)


def times(customs: Customs) -> tuple[Rule, ...]:
    dotted = replace(_DOTTED, when=_is_british_time) if customs.is_british else _DOTTED
    return (*compound(_DURATION, _CLOCK), *inside_clause(_HOUR, _WITHOUT_COLON, _MILITARY), *compound(dotted))


VERBALIZERS: dict[type, Verbalizer] = {Duration: _say_duration, MilitaryTime: _say_military, Time: _say_time}
