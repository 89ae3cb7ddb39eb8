"""Ordinals, and the dates, months and clock times that are made of them."""

from tnorm.langs.tibetan.amounts import from_to, say_number
from tnorm.langs.tibetan.cues import CUES, DURATION, HOUR_WORD, MONTH_WORD, ORDINAL_END, PAD
from tnorm.langs.tibetan.numbers import joined
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import any_of, behind, compile_pattern
from tnorm.rules.recognisers import RANGE_DASH
from tnorm.rules.types import Hit
from tnorm.rules.values import Date, Range, Time

_DAY_PART = f"{any_of(CUES['day_parts'])}(?:འི|ར)?{PAD}"
_PERIODS = {"am": "སྔ་དྲོའི", "pm": "ཕྱི་དྲོའི"}
_FIRST_OF_TWO_TIMES = rf"{HOUR_WORD}\d\d?(?:[:།.་]\d\d)?{PAD}(?:(?:པ་)?ནས|{RANGE_DASH}){PAD}"

_AFTER_MONTH_WORD = behind(MONTH_WORD)
_AFTER_HOUR_WORD = behind(HOUR_WORD)
_AFTER_DAY_PART = behind(_DAY_PART)
_AFTER_DURATION_WORD = behind("དུས་ཡུན(?:་ནི)?[་ (（]{0,3}")
_DURATION = compile_pattern(DURATION)
_LASTING = f"{PAD}(?:རིང|འགོར)"
_BEFORE_LASTING = compile_pattern(_LASTING)


def _ordinal(digits: str, hit: Hit) -> str:
    """A written པ or བ stays, with its ending. "First" is a word of its own."""
    suffix = hit["suffix"]
    if digits == "1" or not suffix:
        return hit.numbers.ordinal(digits) + hit["ending"]
    return joined(hit.numbers.cardinal(digits), suffix + hit["ending"])


def _date(hit: Hit) -> str:
    date: Date = hit.value
    words = hit.numbers
    return joined(words.cardinal(date.year), "ལོའི་ཟླ", words.ordinal(date.month) + "འི", "ཚེས", words.cardinal(date.day))


def _time(hit: Hit) -> str:
    """The hour of the day is an ordinal, and a number of hours is not."""
    time: Time = hit.value
    cardinal = hit.numbers.cardinal
    period = "" if not time.period or hit.preceded_by(_AFTER_DAY_PART) else _PERIODS[time.period]
    is_count = time.hour == "0" or hit.preceded_by(_AFTER_DURATION_WORD) or hit.followed_by(_BEFORE_LASTING)
    return joined(
        period,
        "" if hit.preceded_by(_AFTER_HOUR_WORD) else "ཆུ་ཚོད",
        cardinal(time.hour) if is_count and not hit["suffix"] else _ordinal(time.hour, hit),
        joined("དང་སྐར་མ", cardinal(time.minute)) if time.minute.strip("0") else "",
        joined("དང་སྐར་ཆ", cardinal(time.second)) if time.second.strip("0") else "",
    )


def say_range(hit: Hit) -> str:
    """Both ends are ordinals before པ, and when they name months."""
    span: Range = hit.value
    low, high = say_number(span.low, hit.numbers), say_number(span.high, hit.numbers)
    if hit["suffix"] or (hit.preceded_by(_AFTER_MONTH_WORD) and not hit.followed_by(_DURATION)):
        if not (span.low.fraction or span.high.fraction or span.low.sign or span.high.sign):
            low, high = hit.numbers.ordinal(span.low.integer), _ordinal(span.high.integer, hit)
        elif hit["suffix"]:
            high = joined(high, hit["suffix"] + hit["ending"])
    return from_to(low, high, hit)


DATES = (
    shared.year_first_date("[-/.།]").rule(_date, {"༢༠༠༠།༦།༥": "ཉིས་སྟོང་ལོའི་ཟླ་དྲུག་པའི་ཚེས་ལྔ"}),
    shared.year_last_date("[-/.།]", day_first=True).rule(_date, {"5/1/2000": "ཉིས་སྟོང་ལོའི་ཟླ་དང་པོའི་ཚེས་ལྔ"}),
)

# "In the evening" goes before ཆུ་ཚོད, so a time with am or pm takes that word in.
_HOUR_WORD_BEFORE_PERIOD = rf"(?<=(?P<lead>(?:{HOUR_WORD}(?=[\d:.]{{1,8}}+ ?[AaPp]\.? ?[Mm]))?))"
_ON_THE_HOUR = f"(?:(?<=[0༠]{{2}}|[Mm]){ORDINAL_END})?"
TIMES = (
    shared.clock_time("(?:[:：།.་]|(?<=ཚོད[ ་]{0,3}\\d\\d?)། )").rule(
        _time,
        {"ཆུ་ཚོད་ ༣།༣༠": "ཆུ་ཚོད་གསུམ་པ་དང་སྐར་མ་སུམ་ཅུ", "ཆུ་ཚོད་ ༡།༠༠ པར": "ཆུ་ཚོད་དང་པོར", "9:00": "ཆུ་ཚོད་དགུ་པ"},
        before=rf"(?:(?=\d\d?[:：])|(?:{HOUR_WORD}|{_DAY_PART}|{_FIRST_OF_TWO_TIMES})(?!\d\d?\.\d\d{_LASTING}))"
        + _HOUR_WORD_BEFORE_PERIOD,
        then=_ON_THE_HOUR,
    ),
    shared.HOUR_WITH_PERIOD.rule(
        _time, {"ཆུ་ཚོད་ 3 pm": "ཕྱི་དྲོའི་ཆུ་ཚོད་གསུམ་པ"}, before=_HOUR_WORD_BEFORE_PERIOD, then=_ON_THE_HOUR
    ),
)

ORDINAL = shared.ordinal(rf"\d++{ORDINAL_END}").rule(
    lambda hit: _ordinal(hit.value.digits, hit),
    {"1པའི": "དང་པོའི", "༡༡ པ": "བཅུ་གཅིག་པ"},
    triggers=rf"[\d](?=\d*+{PAD}[པབ])",
)

# གི, ཀྱི and གྱི cannot follow the པ of an ordinal, so their writer said a cardinal.
_COUNT_OF_MONTHS = (
    rf"{DURATION}|{PAD}(?:གི|ཀྱི|གྱི)(?!་ཚེས)"
    rf"|(?<=ལོ{PAD}\d\d?{PAD}དང{PAD}{MONTH_WORD}\d\d?)"  # two years and three months
    rf"|(?<=ཟླ་བ{PAD}\d\d?){PAD}རྗེས"  # three months later
)
MONTH = shared.ordinal(rf"(?:[1༡][0-2༠-༢]|[0༠]?[1-9༡-༩])(?![.,།་]?\d|{_COUNT_OF_MONTHS})", "month").rule(
    lambda hit: hit.numbers.ordinal(hit.value.digits),
    {"ཟླ་ ༨ ནང": "ཟླ་བརྒྱད་པ་ནང"},
    before=rf"{MONTH_WORD}(?:\d\d?{PAD}(?:པ་)?ནས{PAD}(?=\d\d?{PAD}བར))?",
    triggers=r"[\d](?!\d\d)",
)
