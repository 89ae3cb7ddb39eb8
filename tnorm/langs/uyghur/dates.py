"""Uyghur dates and clock times, and ranges, which may run between them."""

from dataclasses import replace

from tnorm.langs.uyghur.alphabet import WORD_END
from tnorm.langs.uyghur.amounts import NOTATION, YEAR, interval_word, say_amount
from tnorm.langs.uyghur.cues import CUES
from tnorm.langs.uyghur.numbers import cardinal, ordinal, spaced
from tnorm.langs.uyghur.suffixes import ABLATIVE, GENITIVE, SUFFIX, SUFFIXES, UP_TO, attach, is_up_to
from tnorm.langs.uyghur.wording import WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules import times
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import DASH, RANGE_DASH, parse_time, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.values import Date, Number, Range, Time, Timestamp

_WORDS = WORDING.phrases
_IS_YEAR = compile_pattern(YEAR)


def _with_suffix(value: object, suffix: str, context: Context) -> str:
    return replace(context.alone(), suffix=suffix).say(value)


def _say_date(date: Date, context: Context) -> str:
    month_word = attach(_WORDS["month"], GENITIVE if date.day else "")
    parts = (date.year, _WORDS["year"]), (date.month, month_word), (date.day, _WORDS["day"])
    return attach(spaced(date.era, *(f"{ordinal(size)} {name}" for size, name in parts if size)), context.suffix)


def _past(suffix: str) -> str:
    """The verb that ends a time: "passed", "when it has passed", "until it passes"."""
    if is_up_to(suffix):
        return _WORDS["until_past"]
    return attach(_WORDS["having_passed"], suffix) if suffix else _WORDS["past"]


def _clock(time: Time, context: Context) -> str:
    """The word for minutes and the verb are not said again where they are written."""
    suffix, hour, has_seconds = context.suffix, cardinal(time.hour), time.second not in ("", "0")
    has_minute_word = not suffix and context.cue_after(CUES["minutes"])
    is_finished = has_minute_word or (not suffix and context.cue_after(CUES["passing"]))
    if time.minute in ("", "0", "30") and not (has_seconds or is_finished):
        return attach(spaced(hour, _WORDS["half"] if time.minute == "30" else ""), suffix)
    minutes = cardinal(time.minute or "0")
    return spaced(
        attach(hour, ABLATIVE),
        minutes if has_minute_word and not has_seconds else WORDING.fill("minutes", context, minutes),
        WORDING.fill("seconds", context, cardinal(time.second)) if has_seconds else "",
        "" if is_finished else _past(suffix),
    )


def _zone(time: Time, context: Context) -> str:
    return WORDING.fill("zone", context, WORDING.with_zone("", time.zone, context)) if time.zone else ""


def _say_time(time: Time, context: Context) -> str:
    return spaced(_zone(time, context), _WORDS.get(time.period, ""), _clock(time, context))


def _say_timestamp(stamp: Timestamp, context: Context) -> str:
    clock = _with_suffix(replace(stamp.time, zone=""), context.suffix, context)
    return WORDING.fill("timestamp", context, stamp.date, spaced(_zone(stamp.time, context), _WORDS["clock"], clock))


def _say_range(span: Range, context: Context) -> str:
    """Two years with no word after them, two times and two dates are "from one up to the other"."""
    low, high, suffix = span.low, span.high, context.suffix
    if not (isinstance(low, Number) and isinstance(high, Number)):
        return spaced(_with_suffix(low, ABLATIVE, context), _with_suffix(high, UP_TO, context), interval_word(suffix))
    are_years = all(_IS_YEAR.fullmatch(end.integer) and not end.fraction for end in (low, high))
    return say_amount(low, high, "", suffix or (UP_TO if are_years and not context.word_after() else ""))


VERBALIZERS: dict[type, Verbalizer] = {Date: _say_date, Range: _say_range, Time: _say_time, Timestamp: _say_timestamp}


def _parse_times(match: Match) -> Time | Range | None:
    first = parse_time(match)
    if first and match["last_hour"]:
        return Range(first, Time(unpadded(match["last_hour"]), unpadded(match["last_minute"])))
    return first


def _is_clock_time(hit: Hit) -> bool:
    """A time with a dot in place of the colon needs the word for "hour" before it."""
    return hit.text[hit.match.end("hour")] != "." or hit.cue_before(CUES["hours"])


_is_month_and_day = times.is_month_and_day(CUES["dated"])
_DAY_WORD = f"(?:(?: ?{DASH})? ?{_WORDS['day']}(?={SUFFIXES}|{WORD_END}))?{SUFFIX}"
FULL_DATES = (
    times.TIMESTAMP.rule(
        examples={"2000-05-03 09:00 دا": "ئىككى مىڭىنچى يىلى بەشىنچى ئاينىڭ ئۈچىنچى كۈنى، سائەت توققۇزدا"},
        then=SUFFIX,
        when=lambda hit: not hit.cue_after(CUES["minutes"]) and not hit.cue_after(CUES["passing"]),
    ),
    shared.year_first_date().rule(
        examples={"2000-05-03 دە": "ئىككى مىڭىنچى يىلى بەشىنچى ئاينىڭ ئۈچىنچى كۈنىدە"}, then=_DAY_WORD
    ),
    shared.year_last_date(day_first=True, year=YEAR).rule(
        examples={"3.5.2000": "ئىككى مىڭىنچى يىلى بەشىنچى ئاينىڭ ئۈچىنچى كۈنى"}, then=_DAY_WORD
    ),
)
SHORT_DATES = (
    times.year_and_month("[-/]").rule(examples={"2000-05 دە": "ئىككى مىڭىنچى يىلى بەشىنچى ئايدا"}, then=SUFFIX),
    times.MONTH_AND_YEAR.rule(examples={"05/2000": "ئىككى مىڭىنچى يىلى بەشىنچى ئاي"}, then=SUFFIX),
    times.expiry(CUES["expires"]).rule(
        examples={"مۇددىتى 05/30": "مۇددىتى ئىككى مىڭ ئوتتۇزىنچى يىلى بەشىنچى ئاي"}, then=SUFFIX
    ),
    times.month_and_day(day_first=True).rule(
        examples={"جۈمە 3/5": "جۈمە بەشىنچى ئاينىڭ ئۈچىنچى كۈنى"},
        then=_DAY_WORD,
        when=lambda hit: _WORDS["day"] in hit[0] or _is_month_and_day(hit),
    ),
)
TIMES = (
    times.duration(CUES["lasting"]).rule(
        examples={"سىن ئۇزۇنلۇقى 3:05": "سىن ئۇزۇنلۇقى ئۈچ مىنۇت بەش سېكۇنت"},
        then=SUFFIX,
        when=lambda hit: not hit.cue_before(CUES["hours"]),
    ),
    replace(shared.clock_time("[:：.]"), parse=_parse_times).rule(
        examples={
            "6:15 دە": "ئالتىدىن ئون بەش مىنۇت ئۆتكەندە",
            "سائەت 8.30 دا": "سائەت سەككىز يېرىمدا",
            "9:00-10:00": "توققۇزدىن ئونغىچە",
        },
        then=rf"(?: ?{RANGE_DASH} ?(?P<last_hour>[0-2]?\d)[:：](?P<last_minute>[0-5]\d)(?![:：]?\d))?{SUFFIX}",
        when=_is_clock_time,
    ),
    shared.HOUR_WITH_PERIOD.rule(
        examples={"3 pm دا": "چۈشتىن كېيىن ئۈچتە"}, before=r"(?<!\p{Latin})", then=rf"(?!\d){SUFFIX}"
    ),
)
RANGE = NOTATION.range().rule(
    examples={"5-6 قېتىم": "بەش-ئالتە قېتىم", "4~6 گىچە": "تۆتتىن ئالتىگىچە"},
    then=SUFFIX,
    when=lambda hit: not hit.cue_after(CUES["sum_questions"]),
)
