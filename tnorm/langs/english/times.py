"""Times of day, and chapter and verse, which are written like them."""

from tnorm.langs.english.abbreviations import SCRIPTURES
from tnorm.langs.english.context import CUES, NOTATION, is_name, stop, word_after, word_before
from tnorm.langs.english.numbers import cardinal, last_pair
from tnorm.rules import recognisers as shared
from tnorm.rules.recognisers import DIGIT, digit_runs
from tnorm.rules.types import Hit, Match, Rule
from tnorm.rules.values import Number, Score, Time

_BOOKS = CUES["books"] | {name.lower() for pair in SCRIPTURES.items() for name in pair}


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


def _parse_verse(match: Match) -> Score | None:
    previous = word_before(match.string, match.start())
    is_cited = previous[:1].isupper() and previous.lower().removesuffix(".") in _BOOKS
    is_clock_time = len(match["verse"]) == 2 and int(match["chapter"]) <= 24 and int(match["verse"]) < 60
    if is_cited or (not is_clock_time and (match["last"] or is_name(previous))):
        return Score(tuple(map(Number, digit_runs(match[0]))))
    return None


def _verse(hit: Hit) -> str:
    chapter, *verses = (cardinal(part.integer) for part in hit.value.parts)
    return f"{chapter}, {' to '.join(verses)}"


VERSE = Rule(
    "verse",
    rf"(?P<chapter>\d{{1,3}}):(?P<verse>(?!0)\d{{1,3}}+)(?:{NOTATION.dash}(?P<last>\d{{1,3}}+)(?!:\d))?"
    r"(?![:.]?\d| ?[AaPp]\.?[Mm]\b)",
    _verse,
    {"Luke 2:8-14": "Luke two, eight to fourteen"},
    triggers=DIGIT,
    parse=_parse_verse,
)
TIMES = (
    shared.clock_time().rule(_time, {"7:00": "seven o'clock", "7:05 pm": "seven oh five PM"}),
    shared.HOUR_WITH_PERIOD.rule(_time, {"at 5 a.m. sharp": "at five AM sharp"}),
    Rule(
        "time",
        r"(?P<hour>\d\d?)\.(?P<minute>\d\d)(?= o['’]clock)",
        _time,
        {"10.30 o'clock": "ten thirty o'clock"},
        triggers=DIGIT,
        parse=shared.parse_time,
    ),
)
