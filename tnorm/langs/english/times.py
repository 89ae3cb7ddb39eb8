"""Times of day."""

import re
from dataclasses import replace

from tnorm.langs.english.context import CUES, stop, word_after, word_before, words_before
from tnorm.langs.english.numbers import cardinal, last_pair
from tnorm.langs.english.triggers import BEFORE_COLON, BEFORE_POINT
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match, behind
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Time

_FOR_OCLOCK = ("o", "noon", "midnight")
_ZONE = behind("(?:UTC|GMT)[-−–+]")
_TIME_NEXT = re.compile(r" (?:o['’]clock|at night|(?:in the|that|this|next) (?:morning|afternoon|evening|night))")


def _count(digits: str, unit: str) -> str:
    return f"{cardinal(digits)} {unit}{'' if digits == '1' else 's'}"


def _time(hit: Hit) -> str:
    time: Time = hit.value
    if time.second and not time.period:
        return f"{_count(time.hour, 'hour')} {_count(time.minute, 'minute')} and {_count(time.second, 'second')}"
    words = [cardinal(time.hour)]
    if time.minute.strip("0"):
        words.append(last_pair(time.minute))
    elif not (time.period or hit.preceded_by(_ZONE) or word_after(hit.match.string, hit.end) in _FOR_OCLOCK):
        words.append("o'clock")
    if time.second.strip("0"):
        words.append(f"and {_count(time.second, 'second')}")
    return " ".join([*words, time.period.upper()]).rstrip() + stop(hit.match)


def _parse_clock(match: Match) -> Time | None:
    text = match.string
    previous, earlier = words_before(text, match.start(), 2)
    around = (earlier if previous in ("of", "is") else previous).lower(), word_after(text, match.end())
    return shared.parse_time(match) if match["period"] or CUES["ratios"].isdisjoint(around) else None


def _parse_dotted(match: Match) -> Time | None:
    """British books write 10.30, which only its neighbours tell from a decimal."""
    text, end = match.string, match.end()
    following = word_after(text, end).lower()
    is_when = word_before(text, match.start()).lower() in ("at", "till", "until") and following in CUES["subjects"]
    return (
        shared.parse_time(match) if is_when or following in CUES["timetable"] or _TIME_NEXT.match(text, end) else None
    )


TIMES = (
    replace(shared.clock_time(), parse=_parse_clock).rule(
        _time, {"7:00": "seven o'clock", "7:05 pm": "seven oh five PM"}, triggers=BEFORE_COLON
    ),
    shared.HOUR_WITH_PERIOD.rule(_time, {"at 5 a.m. sharp": "at five AM sharp"}),
    Rule(
        "time",
        rf"(?P<hour>1[0-2]|[1-9])(?P<minute>\d\d){shared.PERIOD}",
        _time,
        {"630 am": "six thirty AM"},
        triggers=r"[\d](?=\d{2,3} ?[AaPp])",
        parse=shared.parse_time,
    ),
    Rule(
        "time",
        r"(?P<hour>\d\d?)\.(?P<minute>\d\d)(?= [A-Za-z])",
        _time,
        {"10.30 o'clock": "ten thirty o'clock", "the 9.15 train": "the nine fifteen train"},
        triggers=BEFORE_POINT,
        parse=_parse_dotted,
    ),
)
