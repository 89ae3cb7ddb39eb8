"""Times of day."""

from tnorm.langs.english.context import stop, word_after
from tnorm.langs.english.numbers import cardinal, last_pair
from tnorm.langs.english.triggers import LONG
from tnorm.rules import recognisers as shared
from tnorm.rules.recognisers import COMPOUND
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Time


def _count(digits: str, unit: str) -> str:
    return f"{cardinal(digits)} {unit}{'' if digits == '1' else 's'}"


def _time(hit: Hit) -> str:
    time: Time = hit.value
    if time.second and not time.period:
        return f"{_count(time.hour, 'hour')} {_count(time.minute, 'minute')} and {_count(time.second, 'second')}"
    words = [cardinal(time.hour)]
    if time.minute.strip("0"):
        words.append(last_pair(time.minute))
    elif not time.period and word_after(hit.match.string, hit.end) not in ("o", "noon", "midnight"):
        words.append("o'clock")
    if time.second.strip("0"):
        words.append(f"and {_count(time.second, 'second')}")
    return " ".join([*words, time.period.upper()]).rstrip() + stop(hit.match)


TIMES = (
    shared.clock_time().rule(_time, {"7:00": "seven o'clock", "7:05 pm": "seven oh five PM"}),
    shared.HOUR_WITH_PERIOD.rule(_time, {"at 5 a.m. sharp": "at five AM sharp"}),
    Rule(
        "time",
        rf"(?P<hour>1[0-2]|[1-9])(?P<minute>\d\d){shared.PERIOD}",
        _time,
        {"630 am": "six thirty AM"},
        triggers=LONG,
        parse=shared.parse_time,
    ),
    Rule(
        "time",
        r"(?P<hour>\d\d?)\.(?P<minute>\d\d)(?= o['’]clock)",
        _time,
        {"10.30 o'clock": "ten thirty o'clock"},
        triggers=COMPOUND,
        parse=shared.parse_time,
    ),
)
