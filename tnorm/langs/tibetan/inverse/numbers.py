"""Reads whole numbers and decimals, with a multiplier before or after its place."""

from typing import NamedTuple

from tnorm.langs.tibetan.inverse.vocabulary import (
    AND,
    FULL,
    GROUP,
    LINKS,
    POINT,
    WITHOUT,
    Role,
    is_form_of,
    numeral_at,
    particle_before,
)
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Number

MYRIAD = 10**4
_MYRIAD_MYRIADS = 10**8
_NO_LIMIT = 10**10
_ANY_LINK = "རྩ"


class Whole(NamedTuple):
    value: int
    after: int
    place: int = 1
    """The place of its last part: 100 for 2,300."""


def _unit(words: Words, index: int) -> int:
    word = numeral_at(words, index, Role.UNIT)
    return word.value if word else 0


def place_at(words: Words, index: int) -> int:
    word = numeral_at(words, index, Role.PLACE)
    return word.value if word and words[index + 1] != WITHOUT else 0


def below_hundred(words: Words, index: int) -> Whole | None:
    if ten := numeral_at(words, index, Role.TEN):
        is_linked = LINKS.get(words[index + 1]) == ten.value or words[index + 1] == _ANY_LINK
        if not ten.particle and (unit := _unit(words, index + 1 + is_linked)):
            return Whole(ten.value + unit, index + 2 + is_linked)
        return Whole(ten.value, index + 1)
    if words[index] in LINKS and (unit := _unit(words, index + 1)):
        return Whole(LINKS[words[index]] + unit, index + 2)
    return Whole(unit, index + 1) if (unit := _unit(words, index)) else None


def _after_its_multiplier(words: Words, index: int) -> Whole | None:
    """A place word with its multiplier before it, as in ཉིས་སྟོང (2,000)."""
    word = numeral_at(words, index)
    if word and 0 < word.value < 10 and not word.particle and (place := numeral_at(words, index + 1, Role.PLACE)):
        return Whole(word.value * place.value, index + 2, place.value) if place_at(words, index + 1) else None
    return None


def _multiplier(words: Words, index: int, place: int) -> Whole | None:
    """What follows a place that has no multiplier before it. སྟོང་དགུ is 9,000, but སྟོང་དགུ་བརྒྱ is 1,900."""
    if words[index] == GROUP:
        return _sum(words, index + 1, 1000 if place < MYRIAD else MYRIAD, place)
    if place == 100:
        return Whole(1, index + 1) if _unit(words, index) == 1 else None
    if place == 1000:
        return None if _after_its_multiplier(words, index) else below_hundred(words, index)
    if place == _MYRIAD_MYRIADS and place_at(words, index) == MYRIAD:
        return _sum(words, index, place, place)
    return _sum(words, index, MYRIAD, place)


def _part(words: Words, index: int, limit: int) -> Whole | None:
    """One place below `limit` with its multiplier, or the tens and units."""
    before = _after_its_multiplier(words, index)
    if before and (before.place < limit or limit != MYRIAD):
        return before if before.place < limit else None
    if not (place := place_at(words, index)):
        return below_hundred(words, index)
    if place >= limit:
        return None
    if not particle_before(words, index + 1) and (times := _multiplier(words, index + 1, place)):
        return Whole(place * times.value, times.after, place)
    return Whole(place, index + 1, place) if place < MYRIAD else None


def _is_empty_place(words: Words, index: int) -> bool:
    word = numeral_at(words, index)
    return bool(word and (word.role is Role.PLACE or word.value == 10) and words[index + 1] == WITHOUT)


def _takes_and(words: Words, last: Whole, multiplied: int) -> bool:
    """Inside a multiplier, དང mostly starts the rest of the whole number. After བརྒྱ it may still add."""
    if not multiplied or last.place >= MYRIAD:
        return True
    is_hundred = last.place == 100 and (last.value == 100 or multiplied != _MYRIAD_MYRIADS)
    rest = below_hundred(words, last.after + 1)
    return bool(is_hundred and rest and not (place_at(words, rest.after) or _is_empty_place(words, last.after + 1)))


def _next_part(words: Words, last: Whole, multiplied: int) -> Whole | None:
    index = last.after
    if words[index] == AND and not _takes_and(words, last, multiplied):
        return None
    index += words[index] == AND
    index += words[index] == _ANY_LINK
    while _is_empty_place(words, index):
        if (empty := numeral_at(words, index)) and empty.value >= last.place:
            return None
        index += 2
    part = _part(words, index, last.place)
    if not part or part.value >= last.place:
        return None
    is_next_multiplier = multiplied and part.place == 1 and part.after == index + 1 and place_at(words, part.after)
    return None if is_next_multiplier else part


def _sum(words: Words, index: int, limit: int, multiplied: int = 0) -> Whole | None:
    """Adds up parts, each smaller than the one before. If the sum is a multiplier, `multiplied` is its place."""
    if not (last := _part(words, index, limit)):
        return None
    total = last.value
    while not particle_before(words, last.after) and last.place > 1 and (part := _next_part(words, last, multiplied)):
        total, last = total + part.value, part
    return Whole(total, last.after, last.place)


def whole(words: Words, index: int) -> Whole | None:
    """
    >>> from tnorm.langs.tibetan.inverse.vocabulary import Cutter
    >>> [whole(Cutter(False)(said), 0).value for said in ("ཁྲི་བཞི", "བཞི་ཁྲི་སྟོང་མེད་བརྒྱ་དང་གྱ་གཅིག")]
    [40000, 40181]
    """
    if (zero := numeral_at(words, index)) and zero.value == 0:
        return Whole(0, index + 1)
    number = _sum(words, index, _NO_LIMIT)
    if not number and (place := place_at(words, index)):
        number = Whole(place, index + 1, place)
    if number and number.value % 10 == 0 and is_form_of(words[number.after], FULL):
        return number._replace(after=number.after + 1)
    return number


def digit_run(words: Words, index: int) -> str:
    """The digits that are said one by one from a word on."""
    digits: list[str] = []
    while word := numeral_at(words, index + len(digits), Role.UNIT):
        digits.append(str(word.value))
        if word.particle:
            break
    return "".join(digits)


def with_decimals(words: Words, number: Whole) -> tuple[Number, int]:
    integer, index = str(number.value), number.after + 1
    if words[number.after] == POINT and not particle_before(words, number.after):
        if digits := digit_run(words, index):
            return Number(integer, digits), index + len(digits)
        if part := below_hundred(words, index):
            return Number(integer, str(part.value)), part.after
    return Number(integer), number.after
