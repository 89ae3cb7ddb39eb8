"""Parses years, dates and times, which are all said as pairs of numbers."""

from dataclasses import dataclass

from tnorm.langs import english
from tnorm.langs.english.inverse.amounts import names_quantity
from tnorm.langs.english.inverse.numbers import Whole, below_hundred, is_cut_short, last_pair, whole
from tnorm.langs.english.inverse.vocabulary import (
    CUES,
    DECADES,
    NUMERALS,
    ONE_WORD,
    ONES,
    PLACES,
    Parsed,
    is_plural,
    is_whole_line,
)
from tnorm.rules.context import Context
from tnorm.rules.recognisers import checked_date
from tnorm.rules.tables import word_lists
from tnorm.rules.values import Date, Time

_MONTH_NAMES = word_lists(english.__file__, "calendar")["months"]
MONTHS = {name.lower(): str(number) for number, name in enumerate(_MONTH_NAMES, 1)}
PERIODS = {form: f"{half}m" for half in "ap" for form in (f"{half}m", f"{half}.m", f"{half}.m.")}
OCLOCK = ("o'clock", "o’clock", "oclock")
PARTS_OF_HOUR = {"half": 30, "quarter": 15}
_CENTURIES = frozenset(range(10, 21))


@dataclass(slots=True)
class DayFirstDate(Date):
    """the 5th of May"""


@dataclass(slots=True)
class Decade(Date):
    """the 1980s"""


def _paired_year(words: list[str], index: int) -> Whole | None:
    century = ONE_WORD.get(words[index], 0)
    pair = last_pair(words, index + 1) if century in _CENTURIES else None
    return Whole(century * 100 + pair.value, pair.after) if pair else None


def _year_of_date(words: list[str], index: int) -> Whole | None:
    start = index + (words[index] == ",")
    found = _paired_year(words, start) or (whole(words, start) if words[start] in ONE_WORD else None)
    is_year = found and 1000 <= found.value < 2200 and not found.is_ordinal and not names_quantity(words, found.after)
    return found if is_year else None


def month_first_date(words: list[str], index: int) -> Parsed | None:
    """May twenty ninth twenty eleven. In "July twenty twelve" the twenty is no day."""
    start = index + 1 + (words[index + 1] == "the")
    day = below_hundred(words, start)
    date = day and checked_date(None, MONTHS[words[index]], str(day.value))
    if not (day and date):
        return None
    if year := _year_of_date(words, day.after):
        date.year = str(year.value)
        return date, year.after
    if not day.is_ordinal and (_paired_year(words, start) or words[day.after] in NUMERALS or start > index + 1):
        return None
    if not day.is_ordinal and (is_plural(words[day.after]) or words[day.after] in ("point", "percent", "of")):
        return None
    return date, day.after


def day_first_date(words: list[str], index: int) -> Parsed | None:
    day = below_hundred(words, index)
    if not (day and day.is_ordinal and words[day.after] == "of" and words[day.after + 1] in MONTHS):
        return None
    if not (date := checked_date(None, MONTHS[words[day.after + 1]], str(day.value))):
        return None
    if year := _year_of_date(words, day.after + 2):
        return DayFirstDate(str(year.value), date.month, date.day), year.after
    return DayFirstDate("", date.month, date.day), day.after + 2


def _period(words: list[str], index: int) -> tuple[str, int]:
    """The "am" or "pm" at a place, or nothing, and the index after it."""
    if words[index] in PERIODS and words[index + 1] != "i":  # which one am I?
        return PERIODS[words[index]], index + 1
    if words[index] in ("a", "p") and words[index + 1] == "m":
        return words[index] + "m", index + 2
    return "", index


def time_or_year(words: list[str], index: int) -> Parsed | None:
    """A pair such as "ten thirty" may be a time, a year or a price. With no cue, it stays in words."""
    hour = below_hundred(words, index)
    if not hour or hour.is_ordinal or (following := words[hour.after]) in PLACES:
        return None
    if following in DECADES and hour.value in _CENTURIES and hour.after == index + 1:
        return Decade(str(hour.value * 100 + DECADES[following])), hour.after + 1
    if following == "thousands" and hour.value == 2:
        return Decade("2000"), hour.after + 1
    if hour.value <= 12 and (following in OCLOCK or (following == "o" and words[hour.after + 1] == "clock")):
        period, after = _period(words, hour.after + 1 + (following == "o"))
        return Time(str(hour.value), period=period), after
    minute = last_pair(words, hour.after)
    if hour.value <= 12 and (not minute or minute.value < 60):
        period, after = _period(words, (minute or hour).after)
        if period:
            return Time(str(hour.value), str(minute.value) if minute else "", period=period), after
    if not minute:
        return _minutes_from_hour(words, index, hour) if following in ("past", "to", "minutes") else None
    if is_cut_short(words, minute.after):
        return None, minute.after + 1
    if _is_clock_time(words, index, hour.value, minute):
        return Time(str(hour.value), str(minute.value)), minute.after
    if hour.value in _CENTURIES and _is_year(words, index, hour.value, minute):
        return Date(str(hour.value * 100 + minute.value)), minute.after
    # two twenty dollar bills
    is_two_amounts = hour.value < 10 and names_quantity(words, minute.after) and words[hour.after] in ONE_WORD
    return (None, minute.after) if hour.value < 24 and not is_two_amounts else None


def _is_clock_time(words: list[str], index: int, hour: int, minute: Whole) -> bool:
    previous, following = words[index - 1], words[minute.after]
    if minute.value > 59 or hour > 23 or is_plural(following) or following == "point":
        return False
    if hour > 12:
        return previous == "at" and minute.value % 5 == 0 and not following.isalpha()
    if names_quantity(words, minute.after):
        return False
    if hour < 10:
        is_price = previous in ("is", "was", "for", "about", "around", "it's", "its")
        is_round = minute.value % 15 == 0 or minute.value < 10
        return is_whole_line(words, index, minute.after) or (previous in CUES["clock"] and (is_round or not is_price))
    return previous in CUES["sure_clock"] or (previous in CUES["clock"] and minute.value % 15 == 0)


def _is_year(words: list[str], index: int, century: int, pair: Whole) -> bool:
    following = words[pair.after]
    if words[index - 1] in CUES["years"] and not following.endswith("s"):
        return True
    if following == "point" or (words[index + 1] in ONE_WORD and following in ("percent", "dollar")):
        return False
    is_rough_range = pair.value - century in (5, 10) and is_plural(following)  # fifteen twenty minutes
    may_be_time = century <= 12 and (pair.value < 10 or pair.value in (15, 30, 45))
    return not (is_rough_range or may_be_time)


def _minutes_from_hour(words: list[str], index: int, minutes: Whole) -> Parsed | None:
    link = minutes.after + (words[minutes.after] == "minutes")
    is_sure = link > minutes.after or words[link] == "past"
    # "From five to nine p.m." is a range.
    is_likely = is_sure or (words[index - 1] in ("at", "it's", "is") and minutes.value % 5 == 0)
    return _relative_time(words, link, minutes.value, is_sure) if is_likely and minutes.value < 30 else None


def part_of_hour(words: list[str], index: int) -> Parsed | None:
    """half past three, a quarter to twelve"""
    start = index + (words[index] == "a")
    if words[start] not in PARTS_OF_HOUR or (words[start] == "half" and words[start + 1] != "past"):
        return None
    return _relative_time(words, start + 1, PARTS_OF_HOUR[words[start]], True)


def _relative_time(words: list[str], link: int, minutes: int, is_sure: bool) -> Parsed | None:
    hour, following = ONE_WORD.get(words[link + 1], 13), words[link + 2]
    if (
        words[link] not in ("past", "to")
        or hour > 12
        or following in PLACES
        or following in ONES
        or is_plural(following)
    ):
        return None
    period, after = _period(words, link + 2)
    if not (period or is_sure):
        return None
    if words[link] == "past":
        return Time(str(hour), str(minutes), period=period), after
    if hour == 12 and period:
        period = "pm" if period == "am" else "am"
    return Time(str(hour - 1 or 12), str(60 - minutes), period=period), after


def _month(date: Date) -> str:
    return _MONTH_NAMES[int(date.month) - 1]


def write_date(date: Date, _: Context) -> str:
    if not date.month:
        return date.year
    return f"{_month(date)} {date.day}, {date.year}" if date.year else f"{_month(date)} {date.day}"


def write_day_first(date: DayFirstDate, context: Context) -> str:
    return f"{context.numbers.ordinal(date.day)} of {_month(date)} {date.year}".rstrip()


FORMATTERS = {Date: write_date, DayFirstDate: write_day_first, Decade: lambda decade, _: f"{decade.year}s"}
