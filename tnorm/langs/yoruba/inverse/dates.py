"""Reads dates and clock times. Ọjọ́, aago and the part of the day stay as words."""

from tnorm.langs.yoruba.dates import MONTHS, ROUND_DAYS, FusedDay
from tnorm.langs.yoruba.inverse.numbers import AND, Whole, cardinal_at, half_ends, ordinal_at, whole
from tnorm.langs.yoruba.inverse.vocabulary import CUES, Numeral, folded, word_for
from tnorm.langs.yoruba.numbers import Form, fused_with_ni
from tnorm.langs.yoruba.wording import PHRASES
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.inverse.spans import Said
from tnorm.rules.inverse.words import Words
from tnorm.rules.recognisers import checked_date
from tnorm.rules.values import Date, Ordinal, Time

FUSED_DAYS = {
    folded(fuse(word))[0]: (day, fuse(PHRASES["day"]))
    for day, word in ROUND_DAYS.items()
    for fuse in (str, fused_with_ni)
}
"""Ogúnjọ́ and the like: the day, and the noun that is fused with it."""
_MINUTE, _SECOND = word_for("minutes"), folded(PHRASES["seconds"])
_PAST, _TO_THE_HOUR, _TO = word_for("past_the_hour"), word_for("to_the_hour"), word_for("to")
LINKS = frozenset({*_SECOND, _PAST, _TO_THE_HOUR, *CUES["month"], *CUES["year"]})
_YEARS = range(1000, 2100)


def _year_after_month(words: Words, index: int) -> Whole | None:
    index += words[index] == ","
    year = whole(words, index + 1) if words[index] in CUES["year"] else None
    return year if year and year.value in _YEARS else None


def _month_after_day(words: Words, index: int) -> int:
    """The index of the month's name or ordinal, or 0."""
    index += words[index] == ","
    index += words[index] in CUES["out_of"]
    if words[index] in CUES["month"]:
        return index + 1
    return index if words[index] in MONTHS and words[index] not in CUES["not_only_months"] else 0


def _from_day(words: Words, index: int, day: str) -> tuple[int, Date] | None:
    """A whole date is one value. Otherwise each part is one, and the words between them stay."""
    last = index + 2 if words[index + 1] == _TO and ordinal_at(words, index + 2) else index
    place = _month_after_day(words, last + 1)
    if not place or not checked_date(None, "1", day):
        return None
    year = _year_after_month(words, place + 1) if last == index else None
    date = year and checked_date(str(year.value), str(ordinal_at(words, place)), day)
    return (year.after, date) if year and date else (index + 1, Date(day=day))


def fused_day(words: Words, index: int) -> Said | None:
    day, noun = FUSED_DAYS[words[index]]
    if not (found := _from_day(words, index, day)):
        return None
    after, date = found
    noun = noun[0].upper() + noun[1:] if words.written(index)[0].isupper() else noun
    return index, after, FusedDay(date.year, date.month, day, noun=noun)


def _follows_day(words: Words, index: int) -> bool:
    index -= words[index - 1] == ","
    index -= words[index - 1] in CUES["out_of"]
    return bool(ordinal_at(words, index - 1)) or words[index - 1] in FUSED_DAYS or words[index - 1].isdecimal()


def part_of_date(words: Words, index: int) -> Said | None:
    before, place = words[index - 1], ordinal_at(words, index)
    is_last_day = before == _TO and words[index - 3] in CUES["day"]
    if place and (before in CUES["day"] or is_last_day) and (found := _from_day(words, index, str(place))):
        return index, *found
    if before in CUES["month"] and 0 < place <= 12:
        is_dated = _follows_day(words, index - 1) or _year_after_month(words, index + 1)
        return index, index + 1, Date(month=str(place)) if is_dated else None
    return None


def is_year(words: Words, index: int, digits: str) -> bool:
    """A year takes no comma. Its own form, ẹgbàálémẹ́wàá, needs no cue."""
    word, before = words[index], words[index - 1]
    has_own_form = isinstance(word, Numeral) and word.value > 2000
    return len(digits) == 4 and int(digits) in _YEARS and (has_own_form or before in CUES["year"] or before in MONTHS)


def _minutes(words: Words, index: int) -> Whole | None:
    """Ìṣẹ́jú mẹ́wàá, ogún ìṣẹ́jú, or the number alone."""
    is_named = words[index] == _MINUTE
    minutes = whole(words, index + is_named)
    if not minutes or not 0 < minutes.value < 60:
        return None
    return Whole(minutes.value, minutes.after + (not is_named and words[minutes.after] == _MINUTE))


def _period(hour: int, part: str) -> str:
    """People call the minutes before noon ọ̀sán, and the late evening òru."""
    if part in CUES["after_noon"]:
        return "am" if hour == 11 else "pm"
    if part in CUES["after_sunset"]:
        return "am" if hour == 12 or hour < 4 else "pm"
    return "pm" if part in CUES["small_hours"] and 8 < hour < 12 else "am"


def time(words: Words, index: int) -> Said | None:
    word, cue = cardinal_at(words, index), words[index - 1]
    if not word or word.form is not Form.AFTER_NOUN or not 1 <= word.value <= 12:
        return None
    hour, minute, second, after = word.value, 0, "", index + 1
    if after_half := half_ends(words, after) or (after + 1) * (words[after] in CUES["half"]):
        minute, after = 30, after_half
    elif words[after] in (_PAST, _TO_THE_HOUR, AND) and (minutes := _minutes(words, after + 1)):
        if words[after] == _TO_THE_HOUR:
            hour, minute, after = hour - 1 or 12, 60 - minutes.value, minutes.after
        elif words[after] == _PAST or words[after + 1] == _MINUTE:
            minute, after = minutes.value, minutes.after
    if words[after : after + 3] == [AND, *_SECOND] and (seconds := _minutes(words, after + 3)):
        second, after = str(seconds.value), seconds.after
    period = _period(hour, words[after]) if words[after] in CUES["part_of_day"] else ""
    # Aago kan is also "a clock", and without its marks ago is a cup or a camp.
    is_a_thing = cue in CUES["also_things"] or (
        hour == 1 and cue[0] == "a" and words[index - 2] not in ("", *CUES["in"])
    )
    if is_a_thing and not period and after == index + 1:
        return None
    return index, after, Time(str(hour), str(minute) if minute or second else "", second, period)


def ordinal(words: Words, index: int, smallest: int) -> Said:
    place = ordinal_at(words, index)
    return index, index + 1, Ordinal(str(place)) if place >= max(smallest, 2) else None


def _write_date(date: Date, context: Context) -> str:
    return "/".join(filter(None, (date.day, date.month, date.year)))


def _write_time(time: Time, context: Context) -> str:
    return ":".join([time.hour, *(part.zfill(2) for part in (time.minute, time.second) if part)])


FORMATTERS: dict[type, Verbalizer] = {
    Date: _write_date,
    FusedDay: lambda date, context: f"{date.noun} {_write_date(date, context)}",
    Time: _write_time,
}
