"""Reads whole numbers, decimals, fractions and runs of digits."""

from typing import NamedTuple

from tnorm.langs.uyghur.inverse.vocabulary import numeral_at
from tnorm.langs.uyghur.numbers import POINT, WHOLE
from tnorm.rules.inverse.digits import room
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Fraction, Number

ABLATIVES, LOCATIVES = ("دىن", "تىن"), ("دا", "دە", "تا", "تە")
DATIVES, UP_TO = ("غا", "قا", "گە", "كە"), ("غىچە", "قىچە", "گىچە", "كىچە")

_NO_LIMIT = 10**15
_LONGEST_AMOUNT = 40


class Whole(NamedTuple):
    value: int
    after: int
    ending: str = ""
    is_ordinal: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.ending or self.is_ordinal)


class Amount(NamedTuple):
    value: Number | Fraction
    after: int
    ending: str = ""


def whole(words: Words, index: int, limit: int = _NO_LIMIT) -> Whole | None:
    """The longest number below `limit` that starts at a word.

    >>> from tnorm.langs.uyghur.inverse.vocabulary import words_of
    >>> whole(words_of("مىڭ ئىككى يۈز ئالتىدىن"), 0)
    Whole(value=1206, after=4, ending='دىن', is_ordinal=False)
    """
    total, group, scale, place, last = 0, 0, limit, index, None
    while (word := numeral_at(words, place)) and (not last or (last.is_open and last.value and word.value)):
        if word.value >= scale:
            break
        if word.value >= 1000 and (group or not last):
            total, group, scale = total + (group or 1) * word.value, 0, word.value
        elif word.value == 100 and group < 10:
            group = (group or 1) * 100
        elif word.value < (room(group) if group else 100):
            group += word.value
        else:
            break
        place, last = place + 1, word
    return Whole(total + group, place, last.ending, last.is_ordinal) if last else None


def digit_run(words: Words, index: int) -> str:
    """The digits that are said one by one from a word on. Only the last may have an ending."""
    digits: list[str] = []
    while (word := numeral_at(words, index + len(digits))) and word.value < 10 and not word.is_ordinal:
        digits.append(str(word.value))
        if word.ending:
            break
    return "".join(digits)


def ending_before(words: Words, after: int) -> str:
    word = numeral_at(words, after - 1)
    return word.ending if word else ""


def _decimals(words: Words, index: int) -> tuple[str, int] | None:
    """ئوندىن بەش is .5, and يۈزدە بەش is .05."""
    bottom, first = whole(words, index), numeral_at(words, index)
    if not (bottom and first and first.value >= 10 and bottom.ending in ABLATIVES + LOCATIVES):
        return None
    top = whole(words, bottom.after, bottom.value)
    if not top or top.is_ordinal or top.value >= bottom.value or room(bottom.value) != bottom.value:
        return None
    return str(top.value).zfill(len(str(bottom.value)) - 1), top.after


def _after_point(words: Words, index: int) -> tuple[str, int] | None:
    digits, number = digit_run(words, index), whole(words, index, 1000)
    if number and not number.is_ordinal and number.after > index + len(digits):
        return str(number.value), number.after
    return (digits, index + len(digits)) if digits else None


def fraction(words: Words, bottom: Whole, integer: str = "") -> Amount | None:
    """The denominator comes first, in the ablative. Before "up to", that is the start of a range."""
    if bottom.ending not in ABLATIVES or bottom.is_ordinal or bottom.value > 1000:
        return None
    top = whole(words, bottom.after)
    if not top or top.is_ordinal or top.ending in UP_TO or not 0 < top.value < bottom.value:
        return None
    return Amount(Fraction(str(top.value), str(bottom.value), integer), top.after, top.ending)


def amount(words: Words, index: int) -> Amount | None:
    """A whole number with any decimals, or a mixed fraction."""
    number, digits = whole(words, index), digit_run(words, index)
    if len(str(_NO_LIMIT)) <= len(digits) < _LONGEST_AMOUNT:  # it is beyond the largest scale
        number = Whole(int(digits), index + len(digits), ending_before(words, index + len(digits)))
    if not number or number.is_ordinal:
        return None
    integer, after = str(number.value), number.after
    if number.is_open and words[after] in (WHOLE, POINT):
        if found := (_decimals if words[after] == WHOLE else _after_point)(words, after + 1):
            return Amount(Number(integer, found[0]), found[1], ending_before(words, found[1]))
        if words[after] == WHOLE and (bottom := whole(words, after + 1)):
            return fraction(words, bottom, integer)
    return Amount(Number(integer), after, number.ending)
