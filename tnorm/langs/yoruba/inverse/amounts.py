"""Reads a number with what belongs to it: a sign, a range, a score, a share, a currency or a unit."""

from dataclasses import dataclass
from functools import cache

from tnorm.langs.yoruba.amounts import CURRENCIES, UNITS
from tnorm.langs.yoruba.inverse import doubts
from tnorm.langs.yoruba.inverse.numbers import (
    AND,
    MULTIPLIED,
    Whole,
    cardinal_at,
    digit_run,
    half_ends,
    multiplied,
    whole,
    with_decimals,
)
from tnorm.langs.yoruba.inverse.vocabulary import CUES, MINUS, Names, folded, word_for
from tnorm.langs.yoruba.numbers import Form
from tnorm.rules.inverse import InverseOptions
from tnorm.rules.inverse.spans import Amount, Said
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Fraction, Measure, Money, Number, Range, Score

TO, SHARE = word_for("to"), word_for("share")
_AGAINST = {"soodo": "0", "sodo": "0", "sookan": "1"}


@dataclass(slots=True)
class WordedRange(Range):
    """Sí is also a plain "to", so between bare numbers it stays as it was written."""

    link: str = ""


@cache
def currencies() -> Names:
    names = (CURRENCIES[symbol].one for symbol in CURRENCIES)
    return Names(zip(names, CURRENCIES, strict=True))


@cache
def hundredths() -> frozenset[str]:
    return frozenset(word for row in CURRENCIES.listed.values() for word in folded(row["cent"]))


@cache
def units() -> Names:
    """Units that also have words after the number come first, so that dígírì Sẹ́lísíọ̀sì wins over dígírì."""
    symbols = [symbol for symbol in UNITS if folded(UNITS[symbol].one)[0] not in CUES["worded_units"]]
    return Names((UNITS[symbol].one, symbol) for symbol in sorted(symbols, key=lambda each: -len(UNITS[each].after)))


def amount(words: Words, index: int, floor: int, options: InverseOptions) -> Said | None:
    number = whole(words, index)
    if not number:
        return None
    if money := _money_around_name(words, index, number):
        return money
    if doubts.is_incomplete(words, index, number.after):
        return index, doubts.end_of_incomplete(words, index, number.after), None
    said = Amount(index, number.after, Number(""))
    said.low, said.after = with_decimals(words, number)
    if score := _score(words, said):
        return score
    said.first, said.low.sign = _signed(words, index, floor)
    if words[said.after] == TO:
        _add_upper_end(words, said, number)
    return (
        _share(words, said, floor)
        or _money(words, said, floor)
        or (_measure(words, said, floor) if options.units == "symbols" else None)
        or _mixed_fraction(words, said)
        or _bare(words, said, index, options)
    )


def _add_upper_end(words: Words, said: Amount, low: Whole) -> None:
    """The second number may leave its scale unsaid: ẹgbẹ̀rún méjì sí mẹ́ta."""
    place = said.after + 1 + (words[said.after + 1] == MINUS)
    high = whole(words, place)
    if not high or doubts.is_incomplete(words, place, high.after):
        return
    if low.scale > 1 and low.value < high.value * low.scale and high.value < 1000:
        high = Whole(high.value * low.scale, high.after, low.scale)
    is_doubtful = high.after == place + 1 and high.value > 1 and doubts.is_another_word(words, place)
    if not is_doubtful and len(digit_run(words, place)) <= high.after - place:
        said.link = words.written(said.after)
        said.high, said.after = with_decimals(words, high)
        said.high.sign = "-" * (words[place - 1] == MINUS)


def _score(words: Words, said: Amount) -> Said | None:
    if against := _AGAINST.get(words[said.after]):
        return said.first, said.after + 1, Score((said.low, Number(against)))
    other = whole(words, said.after + 1) if words[said.after] == TO else None
    if other and (words[said.first - 1] in CUES["goals"] or (other.value == 0 and not said.low.fraction)):
        last, after = with_decimals(words, other)
        return said.first, after, Score((said.low, last))
    return None


def _denominator(words: Words, index: int) -> Whole | None:
    if words[index] not in CUES["out_of"]:
        return None
    return whole(words, index + 1 + (words[index + 1] == SHARE))


def _share(words: Words, said: Amount, floor: int) -> Said | None:
    """Ìdá méjì nínú mẹ́ta is 2/3, and out of a hundred it is a percentage. A fused nídàá stays."""
    if words[said.first - 1] not in CUES["share"]:
        return None
    after_half = half_ends(words, said.after)
    bottom = _denominator(words, after_half or said.after)
    if not bottom:
        return None
    first = said.first - (words[said.first - 1] == SHARE and said.first > floor)
    is_per_mille = bottom.value == 1000 and bottom.scale == 1
    if bottom.value == 100 or is_per_mille:
        if after_half:
            (said.high or said.low).fraction = "5"
        return first, bottom.after, Measure(said.low, "‰" if is_per_mille else "%", said.high)
    if after_half or said.high or said.low.fraction or int(said.low.integer) >= bottom.value:
        return None
    first, sign = _signed(words, first, floor)
    return first, bottom.after, Fraction(said.low.integer, str(bottom.value), sign=sign or said.low.sign)


def _signed(words: Words, first: int, floor: int) -> tuple[int, str]:
    """The index of a value's first word and its sign, with any word for minus before it."""
    return (first - 1, "-") if words[first - 1] == MINUS and first > floor else (first, "")


def _mixed_fraction(words: Words, said: Amount) -> Said | None:
    if said.high or said.low.fraction or len(said.low.integer) > 3:
        return None
    if after := half_ends(words, said.after):
        return said.first, after, Fraction("1", "2", said.low.integer, said.low.sign)
    top = whole(words, said.after + 2) if words[said.after : said.after + 2] == [AND, SHARE] else None
    bottom = top and _denominator(words, top.after)
    if top and bottom and top.value < min(bottom.value, 10) and bottom.value < 100:
        return said.first, bottom.after, Fraction(str(top.value), str(bottom.value), said.low.integer, said.low.sign)
    return None


def _money_around_name(words: Words, index: int, number: Whole) -> Said | None:
    """The currency may stand between a scale and its multiplier: mílíọ̀nù náírà márùn-ún."""
    if number.after == index + 1 and number.value in MULTIPLIED:
        for symbol, after in currencies().starting(words, number.after):
            if (total := multiplied(number.value, words, after)) and (word := cardinal_at(words, index)):
                return index, total.after, None if word.is_fused else Money(Number(str(total.value)), symbol)
    return None


def _money(words: Words, said: Amount, floor: int) -> Said | None:
    """An m- form follows the currency's name, and any other number usually comes before it."""
    before = next(currencies().ending(words, said.first, floor), None)
    behind = next(currencies().starting(words, said.after), None)
    word = cardinal_at(words, said.first + bool(said.low.sign))
    is_m_form = bool(word and word.form is Form.AFTER_NOUN and word.value < 200)
    if before and (is_m_form or not behind):
        (symbol, first), after = before, said.after
        if words[first - 1] in CUES["weight"] and symbol == "£":
            return None
        first, sign = _signed(words, first, floor)
        said.low.sign = said.low.sign or sign
        if after_half := half_ends(words, after):
            (said.high or said.low).fraction, after = "5", after_half
    elif behind and not (word and word.value in MULTIPLIED and word.value > 1000 and said.after == said.first + 1):
        first, (symbol, after) = said.first, behind
    else:
        return None
    if not (said.high or said.low.fraction) and words[after] == AND and (cents := _cents(words, after + 1)):
        said.low.fraction, after = f"{cents.value:02}", cents.after
    return first, after, Money(said.low, symbol, upto=said.high)


def _cents(words: Words, index: int) -> Whole | None:
    """The hundredths of a price, with their name before or after them: kọ́bọ̀ mẹ́wàá, ogún kọ́bọ̀."""
    is_named_first = words[index] in hundredths()
    cents = whole(words, index + is_named_first)
    if not cents or cents.value >= 100:
        return None
    if is_named_first:
        return cents
    return Whole(cents.value, cents.after + 1) if words[cents.after] in hundredths() else None


def _measure(words: Words, said: Amount, floor: int) -> Said | None:
    spans = [(symbol, first, said.after) for symbol, first in units().ending(words, said.first, floor)]
    spans += [(symbol, said.first, after) for symbol, after in units().starting(words, said.after)]
    for symbol, first, after in spans:
        after_half = half_ends(words, after)
        closing, after = folded(UNITS[symbol].after), after_half or after
        if words[after : after + len(closing)] == closing:
            if after_half:
                (said.high or said.low).fraction = "5"
            return first, after + len(closing), Measure(said.low, symbol, said.high)
    return None


def _bare(words: Words, said: Amount, index: int, options: InverseOptions) -> Said:
    ends = [end for end in (said.low, said.high) if end]
    before = words[said.first - 1]
    is_one_word = said.after == index + 1
    is_cents = before in hundredths() or words[said.after] in hundredths()
    is_labelled = is_cents or before in CUES["label"]
    is_small = all(int(end.integer) < options.smallest and not (end.fraction or end.sign) for end in ends)
    is_glossed = words[said.after] in ("(", "[") and words[said.after + 1][:1].isdecimal()
    is_counted = is_cents or before in CUES["share"]
    if (
        is_glossed
        or (is_small and not is_labelled)
        or (is_one_word and not is_counted and doubts.is_another_word(words, index))
    ):
        return said.first, said.after, None
    return said.first, said.after, WordedRange(said.low, said.high, said.link) if said.high else said.low
