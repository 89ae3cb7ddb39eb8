"""Reads a number with what belongs to it: a sign, a range, a share, a currency or a unit."""

from dataclasses import dataclass

from tnorm.langs.tibetan import amounts as forward
from tnorm.langs.tibetan.inverse import doubts
from tnorm.langs.tibetan.inverse.numbers import MYRIAD, Whole, place_at, whole, with_decimals
from tnorm.langs.tibetan.inverse.vocabulary import (
    AND,
    BELOW_ZERO,
    FROM,
    GROUP,
    LISTS,
    MINUS,
    MONEY,
    PART,
    PHRASES,
    SYMBOLS,
    UNTIL,
    Role,
    is_form_of,
    numeral_at,
    particle_before,
)
from tnorm.langs.tibetan.numbers import joined
from tnorm.langs.tibetan.syllables import TSHEG
from tnorm.rules.inverse import InverseOptions
from tnorm.rules.inverse.spans import Amount, Said
from tnorm.rules.inverse.words import Words
from tnorm.rules.tables import rows
from tnorm.rules.values import Fraction, Measure, Money, Number, Range, Scaled

PARTS = (PART, PART + "འི")
_BEFORE_MINUS = LISTS["before_minus"]
_SCALES = {word: name for name, word in forward.SCALES.items()}
_UNIT_WORDS = [row[1] for row in rows(forward.__file__, "unit_words")]
_ENDS_OF_NAMES = frozenset(name.rpartition(TSHEG)[2] for name in (*SYMBOLS, *_UNIT_WORDS, *MONEY, "སྒོར་མོ", PART))
_SHARES = {100: "%", 1000: "‰"}
_LABELS = ("ཚེས", "སྒོར", "སྒོར་མོ", BELOW_ZERO)
"""After these even a small number is a date, a price or a temperature."""


@dataclass(slots=True)
class WordedRange(Range):
    """A range with no unit, which keeps its words ནས and བར in place of a dash."""


def _is_minus(words: Words, index: int) -> bool:
    return words[index] == MINUS and (TSHEG not in words.gap_before(index) or words[index - 1] in _BEFORE_MINUS)


def _upper_end(words: Words, after: int) -> tuple[Number, int] | None:
    if words[after] != FROM or particle_before(words, after) or not (high := whole(words, after + 1)):
        return None
    number, end = with_decimals(words, high)
    is_part = words[end] in PARTS or is_form_of(words[end], "པ") or doubts.runs_on(words, end)
    is_doubtful = doubts.is_another_word(words, after + 1, high) and words[end] != UNTIL
    return None if is_part or is_doubtful else (number, end)


def _amount(words: Words, index: int, number: Whole) -> Amount:
    low, after = with_decimals(words, number)
    said = Amount(index, after, low)
    if _is_minus(words, index - 1):
        said.first, low.sign = index - 1, "-"
    high = _upper_end(words, after)
    if high and (low.sign or _size(low) < _size(high[0])):
        said.high, said.after = high
    return said


def _size(number: Number) -> float:
    return float(f"{number.integer}.{number.fraction}")


def _end_with_until(words: Words, said: Amount) -> int:
    """The index after the amount. A dash replaces both ནས and བར, so a range includes its བར."""
    return said.after + bool(said.high and words[said.after] == UNTIL and not particle_before(words, said.after))


def share(words: Words, index: int, bottom: Whole) -> Said | None:
    """བཞི་ཆ་གཅིག is 1/4, and a share of a hundred is a percentage."""
    if words[bottom.after] not in PARTS or particle_before(words, bottom.after):
        return None
    place = bottom.after + 1 + (words[bottom.after + 1] == MINUS)
    if not (top := whole(words, place)):
        return index, place, None
    if bottom.after == index + 1 and bottom.value in _SHARES:
        if _after_place_word(words, place, top, keeps_names=True):
            return index, place, None  # the place word must stay a word, so % cannot be used
        said = _amount(words, place, top)
        return index, _end_with_until(words, said), Measure(said.low, _SHARES[bottom.value], said.high)
    if not 0 < top.value < bottom.value <= 1000 or place > bottom.after + 1:
        return index, doubts.end_of_run(words, top.after), None
    sign = "-" * _is_minus(words, index - 1)
    return index - len(sign), top.after, Fraction(str(top.value), str(bottom.value), sign=sign)


def _follows_name(words: Words, index: int) -> bool:
    """Whether the name of a currency or a unit, or a currency's code, comes before the word."""
    is_after_code = words[index - 1].isspace() and words[index - 2].isupper()
    return is_after_code or words[index - 1].rpartition(TSHEG)[2] in _ENDS_OF_NAMES


def _after_place_word(words: Words, index: int, number: Whole, keeps_names: bool) -> Said | None:
    """A place stays a word before decimals or a range, as in ཁྲི་2.5, and so do the millions of a price: སྒོར་ས་ཡ་6."""
    if place_at(words, index) < 1000:
        return None
    start = index + 1 + (words[index + 1] == GROUP)
    start += 2 * (place_at(words, start) == 1000 and words[start + 1] == GROUP)
    times = whole(words, start)
    if not times or times.after != number.after or number.place != place_at(words, index):
        return None
    said = _amount(words, start, times)
    after = with_decimals(words, times)[1]
    if said.high and not numeral_at(words, after + 1, Role.PLACE):
        return start, said.after, WordedRange(said.low, said.high)
    if said.low.fraction:
        return start, after, said.low
    scale = _SCALES.get(joined(*map(words.written, range(index, start))))
    is_named = keeps_names and _follows_name(words, index)
    return (index, after, Scaled(said.low, scale)) if scale and is_named and not said.high else None


def _named(words: Words, said: Amount) -> Said | None:
    """The amount as money or a measure, if the name of a currency or a unit comes before it."""
    name = words[said.first - 1]
    if name in MONEY:
        return said.first - 1, _end_with_until(words, said), Money(said.low, MONEY[name], upto=said.high)
    if name in SYMBOLS:
        said.low.sign = "-" if name == BELOW_ZERO else said.low.sign
        return said.first - 1, _end_with_until(words, said), Measure(said.low, SYMBOLS[name], said.high)
    return None


def quantity(words: Words, index: int, number: Whole, options: InverseOptions) -> Said:
    if scaled := _after_place_word(words, index, number, options.units == "words"):
        return scaled
    said = _amount(words, index, number)
    if not said.high and number.place >= MYRIAD and (high := _upper_end(words, said.after)) and words[high[1]] == UNTIL:
        return index, high[1], None  # the upper end leaves its place unsaid
    has_half = words[said.after] == AND and is_form_of(words[said.after + 1], PHRASES["half"])
    if options.units == "symbols" and not has_half and (named := _named(words, said)):
        return named
    ends = [end for end in (said.low, said.high) if end]
    is_small = all(int(end.integer) < options.smallest and not (end.fraction or end.sign) for end in ends)
    is_doubtful = not (said.high or said.low.fraction or said.low.sign) and doubts.is_another_word(words, index, number)
    if is_doubtful or (is_small and words[index - 1] not in _LABELS):
        return index, said.after, None
    if has_half and not (said.high or said.low.fraction):
        return said.first, said.after + 2, Fraction("1", "2", said.low.integer, said.low.sign)
    return said.first, said.after, WordedRange(said.low, said.high) if said.high else said.low
