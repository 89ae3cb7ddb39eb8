"""Reads ordinals, of which dates are made, and clock times."""

from tnorm.langs.uyghur.cues import CUES
from tnorm.langs.uyghur.inverse.amounts import Said
from tnorm.langs.uyghur.inverse.doubts import HALF
from tnorm.langs.uyghur.inverse.numbers import ABLATIVES, DATIVES, LOCATIVES, UP_TO, Whole, whole
from tnorm.langs.uyghur.inverse.vocabulary import LISTS, Names, Numeral
from tnorm.langs.uyghur.numbers import cardinal
from tnorm.langs.uyghur.suffixes import GENITIVE, attach, raised
from tnorm.langs.uyghur.wording import WORDING
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Number, Ordinal, Time

_WORDS = WORDING.phrases
_MONTHS = Names([*CUES["months"].listed, *LISTS["months"]])
_DAY, _HALF = Names([_WORDS["day"], "كۈن", "چېسلا"]), Names([HALF])
_PAST = Names([_WORDS["past"], _WORDS["having_passed"], _WORDS["until_past"]])
_MINUTES, _SECONDS = tuple(CUES["minutes"].listed), (_WORDS["seconds"].split()[1],)
_CASES = ABLATIVES + DATIVES + LOCATIVES + UP_TO
_BEFORE_LENGTHS = (HALF, *LISTS["rough"])
LINKS = (*_MINUTES, *_SECONDS)


def _is_in_date(words: Words, index: int, after: int) -> bool:
    """With no month before it, ئىككىنچى كۈنى is "the next day"."""
    is_after_month = words[index - 1].endswith(GENITIVE) and _MONTHS.at(words, index - 1)
    return bool(_MONTHS.at(words, after) or (is_after_month and _DAY.at(words, after)))


def ordinal(words: Words, index: int, number: Whole, smallest: int) -> Said:
    """The hyphen joins it to the next word. With no such word, the ending نچى is written."""
    if number.value < smallest and (number.ending or not _is_in_date(words, index, number.after)):
        return Said(None, number.after)
    is_joined = words.written(number.after)[:1].isalpha() and not isinstance(words[number.after], Numeral)
    return Said(Ordinal(str(number.value)), number.after, number.ending or ("" if is_joined else "نچى"))


def _counted(words: Words, index: int, names: tuple[str, ...]) -> Whole | None:
    """Minutes or seconds, with their name."""
    count = whole(words, index, 60)
    return Whole(count.value, count.after + 1) if count and count.is_open and words[count.after] in names else None


def _minutes_past(words: Words, hour: Whole, is_cued: bool) -> Said | None:
    """ئالتىدىن ئون بەش مىنۇت ئۆتكەندە. The verb's ending moves to the digits, and agrees with the last number."""
    minutes = _counted(words, hour.after, _MINUTES) or (whole(words, hour.after, 60) if is_cued else None)
    if not (minutes and minutes.is_open):
        return None
    seconds = _counted(words, minutes.after, _SECONDS)
    last = seconds or minutes
    if not (passed := _PAST.at(words, last.after)):
        return None
    verb, ending, after = passed
    if verb == _WORDS["having_passed"] and not ending:
        return None
    number = cardinal(str(last.value))
    ending = UP_TO[0] if verb == _WORDS["until_past"] else ending
    ending = attach(number, ending)[len(raised(number, opened=False)) :]
    return Said(Time(str(hour.value), str(minutes.value), str(seconds.value) if seconds else ""), after, ending)


def _follows_clock(words: Words, index: int) -> bool:
    """After a number, سائەت is a length of time."""
    if words[index - 1] != _WORDS["clock"]:
        return False
    before = words[index - 2]
    return not ((isinstance(before, Numeral) and before.is_open) or before.isdecimal() or before in _BEFORE_LENGTHS)


def time(words: Words, index: int, hour: Whole) -> Said | None:
    if hour.value > 24:
        return None
    is_cued = _follows_clock(words, index)
    if hour.ending in ABLATIVES and (said := _minutes_past(words, hour, is_cued)):
        return said
    if hour.ending in ABLATIVES and _counted(words, hour.after, _MINUTES):  # it is no fraction
        return Said(Number(str(hour.value)), hour.after, hour.ending)
    if not is_cued:
        return None
    if hour.ending:
        return Said(Number(str(hour.value)), hour.after, hour.ending) if hour.ending in _CASES else None
    if half := _HALF.at(words, hour.after):
        return Said(Time(str(hour.value), "30"), half[2], half[1])
    minutes = whole(words, hour.after, 60)
    if minutes and minutes.value >= 10 and not minutes.is_ordinal and minutes.value != hour.value + 1:
        return Said(Time(str(hour.value), str(minutes.value)), minutes.after, minutes.ending)
    return None
