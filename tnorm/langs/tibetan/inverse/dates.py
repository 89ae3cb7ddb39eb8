"""Reads ordinals, of which dates are made, and clock times."""

from dataclasses import dataclass

from tnorm.langs.tibetan.cues import CUES
from tnorm.langs.tibetan.inverse import doubts
from tnorm.langs.tibetan.inverse.numbers import Whole, below_hundred
from tnorm.langs.tibetan.inverse.vocabulary import AND, FIRST, FROM, LISTS, PHRASES, UNTIL, is_form_of, particle_before
from tnorm.langs.tibetan.syllables import TSHEG
from tnorm.rules.inverse.spans import Said
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Number, Ordinal, Time

_HOURS = tuple(CUES["hours"].listed)
_DATED = ("ཟླ", "ཟླ་བ", "ཚེས", *_HOURS)
_DAY_PARTS = tuple(CUES["day_parts"].listed)
_NOT_ORDINALS = frozenset(CUES["not_ordinals"].listed)


@dataclass(slots=True)
class Nth(Ordinal):
    """An ordinal that keeps its syllable in writing: 15པ."""

    syllable: str = "པ"


def syllable_after(words: Words, number: Whole) -> str:
    """The syllable that makes the number an ordinal. བར is "until"."""
    word = words[number.after]
    if not is_form_of(word, "པ", "བ") or word == UNTIL or particle_before(words, number.after):
        return ""
    return "" if word + TSHEG + words[number.after + 1] in _NOT_ORDINALS else word[0]


def ordinal(words: Words, index: int, number: Whole, syllable: str, smallest: int) -> Said:
    """`number` ends after the syllable."""
    is_small = number.value < smallest and words[index - 1] not in _DATED
    is_doubtful = doubts.is_another_word(words, index, number._replace(after=number.after - 1))
    is_kept = is_small or (is_doubtful and not is_form_of(words[index], FIRST))
    return index, number.after, None if is_kept else Nth(str(number.value), syllable)


def _smaller_part(words: Words, after: int, name: str) -> Whole | None:
    """The minutes or seconds of a time, as in དང་སྐར་མ་བཅུ."""
    if particle_before(words, after):
        return None
    after += words[after] == AND
    count = below_hundred(words, after + 1) if words[after] == PHRASES[name] else None
    return count if count and count.value < 60 else None


def time(words: Words, index: int, hour: Whole, is_ordinal: bool) -> Said | None:
    """A cardinal hour may be a length of time, so it needs a word such as "morning" or "at" beside it."""
    if words[index - 1] not in _HOURS or hour.value > 24:
        return None
    minutes = _smaller_part(words, hour.after, "minute")
    if words[hour.after] == AND and is_form_of(words[hour.after + 1], PHRASES["half"]):
        minutes = Whole(30, hour.after + 2)
    seconds = _smaller_part(words, minutes.after, "second") if minutes else None
    after = (seconds or minutes or hour).after
    if not (is_ordinal or is_form_of(words[index - 2], *_DAY_PARTS) or words[after] in LISTS["at"]):
        return None
    if not minutes:
        is_bare_hour = not is_ordinal and words[after] in LISTS["at"] and words[after] != FROM
        return (index, after, Number(str(hour.value))) if is_bare_hour else None
    return index, after, Time(str(hour.value), str(minutes.value), str(seconds.value) if seconds else "")
