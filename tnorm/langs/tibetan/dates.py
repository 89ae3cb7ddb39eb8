"""Ordinals, and the dates, months, clock times and ranges that are made of them."""

from dataclasses import replace

from tnorm.langs.tibetan.amounts import NOTATION, from_to, in_parts
from tnorm.langs.tibetan.cues import (
    CUES,
    DURATION,
    HOUR_WORD,
    MONTH_WORD,
    ORDINAL_END,
    PAD,
    is_written,
    listed,
    unless_written,
)
from tnorm.langs.tibetan.numbers import joined
from tnorm.langs.tibetan.wording import WORDING, spaced
from tnorm.rules import optional_forms, times
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import RANGE_DASH
from tnorm.rules.types import Hit
from tnorm.rules.values import Date, Duration, Number, Ordinal, Range, Time

_HOUR, _MINUTE, _SECOND = (WORDING.phrases[name] for name in ("hour", "minute", "second"))
_DAY_PART = f"{listed('day_parts')}(?:འི|ར)?{PAD}"
_FIRST_OF_TWO_TIMES = rf"{HOUR_WORD}\d\d?(?:[:།.་]\d\d)?{PAD}(?:(?:པ་)?ནས|{RANGE_DASH}){PAD}"

_AFTER_MONTH_WORD = behind(MONTH_WORD)
_AFTER_HOUR_WORD = behind(HOUR_WORD)
_AFTER_DAY_PART = behind(_DAY_PART)
_AFTER_WORD_FOR_TIME = behind(f"{HOUR_WORD}|{_DAY_PART}|{_FIRST_OF_TWO_TIMES}")
_AFTER_DURATION_WORD = behind("དུས་ཡུན(?:་ནི)?[་ (（]{0,3}")
_BEFORE_LASTING = compile_pattern(f"{PAD}(?:རིང|འགོར)")
_BEFORE_DURATION = compile_pattern(DURATION)
_BEFORE_YEAR_WORD = compile_pattern(f"{PAD}ལོ")
# གི, ཀྱི and གྱི cannot follow the པ of an ordinal, so the number before them is a cardinal.
_BEFORE_WORD_FOR_LENGTH = compile_pattern(rf"{DURATION}|{PAD}(?:གི|ཀྱི|གྱི)(?!་ཚེས)")
_AFTER_YEARS_AND = behind(rf"ལོ{PAD}\d\d?{PAD}དང{PAD}{MONTH_WORD}")
_MONTHS_LATER = compile_pattern(rf"(?<=ཟླ་བ{PAD}\d\d?){PAD}རྗེས")


def _ordinal(digits: str, context: Context) -> str:
    """A written པ or བ stays, with its ending. "First" is a word of its own."""
    numbers, suffix = context.language.numbers, context.suffix
    if suffix and digits != "1":
        return f"{numbers.cardinal(digits)}་{suffix}"
    return numbers.ordinal(digits) + suffix[1:].removeprefix("\N{TIBETAN VOWEL SIGN O}")


def _say_date(date: Date, context: Context) -> str:
    """Each part but the last is in the genitive: the year's month's day."""
    numbers, parts = context.numbers, []
    if date.year:
        is_named = not (date.month or date.day) and (context.followed_by(_BEFORE_YEAR_WORD) or is_written("ལོ", context))
        parts.append(joined(numbers.cardinal(date.year), "" if is_named else "ལོ"))
    if date.month:
        is_named = not parts and context.preceded_by(_AFTER_MONTH_WORD)
        parts.append(joined("" if is_named else "ཟླ", numbers.ordinal(date.month)))
    if date.day:
        parts.append(joined("ཚེས" if parts else unless_written("ཚེས", context), numbers.cardinal(date.day)))
    return spaced(date.era, "འི་".join(parts))


def _say_time(time: Time, context: Context) -> str:
    """The hour of the day is an ordinal, and a number of hours is not."""
    cardinal = context.numbers.cardinal
    is_count = time.hour == "0" or context.preceded_by(_AFTER_DURATION_WORD) or context.followed_by(_BEFORE_LASTING)
    words = joined(
        WORDING.phrases[time.period] if time.period and not context.preceded_by(_AFTER_DAY_PART) else "",
        "" if context.preceded_by(_AFTER_HOUR_WORD) else _HOUR,
        cardinal(time.hour) if is_count and not context.suffix else _ordinal(time.hour, context),
        joined("དང", _MINUTE, cardinal(time.minute)) if time.minute.strip("0") else "",
        joined("དང", _SECOND, cardinal(time.second)) if time.second.strip("0") else "",
    )
    return WORDING.with_zone(words, time.zone, context) if time.zone else words


def _say_duration(length: Duration, context: Context) -> str:
    hours, minutes = (Number(size) if size.strip("0") else None for size in (length.hours, length.minutes))
    has_seconds = length.seconds.strip("0") or length.fraction or not (hours or minutes)
    seconds = Number(length.seconds or "0", length.fraction) if has_seconds else None
    return in_parts((_HOUR, _MINUTE, _SECOND), (hours, minutes, seconds), context)


def _say_range(span: Range, context: Context) -> str:
    alone = context.alone()
    if isinstance(span.high, Ordinal):
        return from_to(alone.say(span.low), context.say(span.high), context)
    return from_to(alone.say(span.low), joined(alone.say(span.high), context.suffix), context)


VERBALIZERS: dict[type, Verbalizer] = {
    Date: _say_date,
    Duration: _say_duration,
    Ordinal: lambda ordinal, context: _ordinal(ordinal.digits, context),
    Range: _say_range,
    Time: _say_time,
}

_RANGE = NOTATION.range()


def _parse_range(match: Match) -> Range:
    """Both ends are ordinals before པ, and when they name months."""
    span: Range = _RANGE.parse(match)
    text, (start, end) = match.string, match.span()
    is_ordinal = match["suffix"] or (_AFTER_MONTH_WORD.match(text, start) and not _BEFORE_DURATION.match(text, end))
    if is_ordinal and not any(number.fraction or number.sign for number in (span.low, span.high)):
        return Range(Ordinal(shared.unpadded(span.low.integer)), Ordinal(shared.unpadded(span.high.integer)))
    return span


def _is_clock_time(hit: Hit) -> bool:
    """A time with no colon needs a word such as "hour" before it. But ཆུ་ཚོད་ 1.25 རིང is a number of hours."""
    if ":" in hit[0] or "：" in hit[0]:
        return True
    is_decimal = "." in hit[0] and hit.followed_by(_BEFORE_LASTING)
    return not is_decimal and _AFTER_WORD_FOR_TIME.match(hit.text, hit.match.start()) is not None


_has_date_cue = times.is_month_and_day(CUES["dated"])


def _is_month_and_day(hit: Hit) -> bool:
    """After the word for "day", 1/2 is a fraction: ཉིན་1/2 is half a day."""
    return _has_date_cue(hit) and not is_written("ཉིན", hit)


def _is_range(hit: Hit) -> bool:
    return not hit.cue_after(CUES["sum_questions"])


def _is_month(hit: Hit) -> bool:
    """Not a number of months, as in "for three months", "two years and three months" or "three months later"."""
    return not (
        hit.followed_by(_BEFORE_WORD_FOR_LENGTH) or hit.preceded_by(_AFTER_YEARS_AND) or hit.followed_by(_MONTHS_LATER)
    )


FULL_DATES = (
    times.TIMESTAMP.rule(examples={"2000-06-05T09:00": "ཉིས་སྟོང་ལོའི་ཟླ་དྲུག་པའི་ཚེས་ལྔ་ཉིན། ཆུ་ཚོད་དགུ་པ"}),
    shared.year_first_date("[-/.།]").rule(examples={"༢༠༠༠།༦།༥": "ཉིས་སྟོང་ལོའི་ཟླ་དྲུག་པའི་ཚེས་ལྔ"}),
    shared.year_last_date("[-/.།]", day_first=True, year=r"[12༡༢]\d{3}").rule(
        examples={"5/1/2000": "ཉིས་སྟོང་ལོའི་ཟླ་དང་པོའི་ཚེས་ལྔ"}
    ),
)
SHORT_DATES = (
    times.year_and_month("[-/]").rule(examples={"2000-06": "ཉིས་སྟོང་ལོའི་ཟླ་དྲུག་པ"}),
    times.MONTH_AND_YEAR.rule(examples={"06/2000": "ཉིས་སྟོང་ལོའི་ཟླ་དྲུག་པ"}),
    times.expiry(CUES["expires"]).rule(examples={"ནུས་ཡུན་06/30": "ནུས་ཡུན་ཉིས་སྟོང་བརྒྱ་མེད་སུམ་ཅུ་ལོའི་ཟླ་དྲུག་པ"}),
    times.month_and_day(day_first=True).rule(
        examples={"25/12 ཉིན": "ཟླ་བཅུ་གཉིས་པའི་ཚེས་ཉི་ཤུ་རྩ་ལྔ་ཉིན"}, when=_is_month_and_day
    ),
)

# "In the evening" goes before ཆུ་ཚོད, so the token of a time with am or pm includes that word.
_HOUR_WORD_BEFORE_PERIOD = rf"(?P<lead>(?:{HOUR_WORD}(?=[\d:.]{{1,8}}+ ?[AaPp]\.? ?[Mm]))?)"
_ON_THE_HOUR = f"(?:(?<=[0༠]{{2}}|[Mm]){ORDINAL_END})?"
TIMES = (
    times.duration(CUES["lasting"]).rule(
        examples={"བརྙན་ཐུང་3:05": "བརྙན་ཐུང་སྐར་མ་གསུམ་དང་སྐར་ཆ་ལྔ"},
        when=lambda hit: not hit.preceded_by(_AFTER_WORD_FOR_TIME),
    ),
    shared.clock_time("(?:[:：།.་]|(?<=ཚོད[ ་]{0,3}\\d\\d?)། )").rule(
        examples={"ཆུ་ཚོད་ ༣།༣༠": "ཆུ་ཚོད་གསུམ་པ་དང་སྐར་མ་སུམ་ཅུ", "ཆུ་ཚོད་ ༡།༠༠ པར": "ཆུ་ཚོད་དང་པོར", "9:00": "ཆུ་ཚོད་དགུ་པ"},
        before=_HOUR_WORD_BEFORE_PERIOD,
        then=_ON_THE_HOUR,
        when=_is_clock_time,
    ),
    shared.HOUR_WITH_PERIOD.rule(
        examples={"ཆུ་ཚོད་ 3 pm": "ཕྱི་དྲོའི་ཆུ་ཚོད་གསུམ་པ"},
        before=rf"{_HOUR_WORD_BEFORE_PERIOD}(?<!\p{{Latin}})",
        then=rf"(?!\d){_ON_THE_HOUR}",
    ),
)

RANGE = replace(_RANGE, parse=_parse_range).rule(
    examples={"3~5": "གསུམ་ནས་ལྔ་བར"}, then=f"(?:{ORDINAL_END})?", when=_is_range
)
ORDINAL = shared.ordinal(rf"\d++{ORDINAL_END}").rule(
    examples={"1པའི": "དང་པོའི", "༡༡ པ": "བཅུ་གཅིག་པ"}, triggers=rf"[\d](?=\d*+{PAD}[པབ])"
)
ENGLISH_ORDINAL = optional_forms.ENGLISH_ORDINAL.rule(examples={"2nd": "གཉིས་པ"})
_SOON_AFTER_MONTH_WORD = "|".join(f"(?<=ཟླ{'.' * distance})" for distance in range(1, 7))
MONTH = shared.ordinal(r"(?:[1༡][0-2༠-༢]|[0༠]?[1-9༡-༩])(?![.,།་]?\d)", "month").rule(
    examples={"ཟླ་ ༨ ནང": "ཟླ་བརྒྱད་པ་ནང"},
    before=rf"{MONTH_WORD}(?:\d\d?{PAD}(?:པ་)?ནས{PAD}(?=\d\d?{PAD}བར))?",
    triggers=rf"[\d](?:{_SOON_AFTER_MONTH_WORD}|(?=\d?{PAD}བར))",
    when=_is_month,
)
