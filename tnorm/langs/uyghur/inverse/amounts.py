"""Reads a number with what belongs to it: a sign, a range, a score, a percent sign, a currency or a unit."""

from typing import Any, NamedTuple

from tnorm.langs.uyghur.amounts import CURRENCIES, UNITS
from tnorm.langs.uyghur.cues import CUES
from tnorm.langs.uyghur.inverse import doubts
from tnorm.langs.uyghur.inverse.numbers import ABLATIVES, DATIVES, LOCATIVES, UP_TO, Amount, amount, fraction, whole
from tnorm.langs.uyghur.inverse.vocabulary import LISTS, Names, numeral_at
from tnorm.langs.uyghur.numbers import SIGNS
from tnorm.langs.uyghur.wording import WORDING
from tnorm.rules.inverse import InverseOptions
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Measure, Money, Number, Range, Score

AGAINST, BELOW = WORDING.phrases["against"], WORDING.phrases["below_zero"].split()[1]
MINUS, PLUS = SIGNS["-"], SIGNS["+"]

# Of two symbols with one name, the first counts. A rate and a length of time keep their words.
_TIMES = ("h", "min", "s", "′", "″")
_UNITS = {
    name.one: symbol for symbol, name in reversed(UNITS.listed.items()) if not (name.before or symbol in _TIMES)
} | dict.fromkeys(LISTS["percent"], "%")
_CURRENCIES = {row["one"]: symbol for symbol, row in reversed(CURRENCIES.listed.items()) if not symbol.isalpha()}
NAMES = Names([*_UNITS, *_CURRENCIES, *LISTS["money"], *LISTS["counters"]])
_COMPARING = Names(LISTS["comparing"])
_DEGREES = Names(CUES["degrees"].listed)
_HOURS_IN_DAY = 24
_WIDEST_RANGE = 50


class Said(NamedTuple):
    """A value, or None for words that stay; the index after its words; and the ending of the last."""

    value: Any
    after: int
    ending: str = ""


def sign_before(words: Words, index: int) -> tuple[str, int]:
    """The sign, and how many words say it. Between two numbers, مىنۇس subtracts."""
    if words[index - 1] != MINUS or doubts.is_open(words[index - 2]) or words[index - 2].isdecimal():
        return "", 0
    return ("±", 2) if words[index - 2] == PLUS else ("-", 1)


def below_zero(words: Words, index: int) -> Said | None:
    """نۆلدىن تۆۋەن is a minus only before degrees."""
    zero = numeral_at(words, index)
    if not (zero and zero.value == 0 and words[index + 1] == BELOW):
        return None
    size = amount(words, index + 2)
    return Said("-", index + 2) if size and _DEGREES.at(words, size.after) else Said(None, index + 1)


def _score(words: Words, low: Amount) -> Said | None:
    parts, last = [low.value], low
    while last.ending in DATIVES and words[last.after] == AGAINST and (other := amount(words, last.after + 1)):
        parts.append((last := other).value)
    numbers = tuple(part for part in parts if isinstance(part, Number))
    return Said(Score(numbers), last.after, last.ending) if len(numbers) == len(parts) > 1 else None


def _share(words: Words, index: int, sign: str) -> Said | None:
    """تۆتتىن ئۈچ is 3/4, and "of a hundred" is a percentage."""
    bottom = whole(words, index)
    if not bottom or bottom.is_ordinal:
        return None
    if (bottom.value, bottom.after) == (100, index + 1) and bottom.ending in ABLATIVES + LOCATIVES:
        top = amount(words, bottom.after)
        if top and isinstance(top.value, Number) and int(top.value.integer) < 100 and top.ending not in UP_TO:
            top.value.sign = sign
            return None if NAMES.at(words, top.after) else Said(Measure(top.value, "%"), top.after, top.ending)
    part = fraction(words, bottom)
    if not part or ((name := NAMES.at(words, part.after)) and name[1] in UP_TO):
        return None
    part.value.sign = sign
    return Said(*part)


def _upper_end(words: Words, low: Amount) -> Amount | None:
    """In ئىككى-ئۈچ يۈز the scale belongs to both ends, so that is no range from 2 to 300."""
    high = amount(words, low.after + 1) if not low.ending and words[low.after] in doubts.DASHES else None
    if not (high and isinstance(high.value, Number) and isinstance(low.value, Number)):
        return None
    bottom, top = (float(f"{end.integer}.{end.fraction}") for end in (low.value, high.value))
    return high if bottom < top <= max(100, bottom * _WIDEST_RANGE) else None


def _named(words: Words, low: Number, high: Number | None, after: int, options: InverseOptions) -> Said | None:
    """The amount as money or a measure, if the name of a currency or a unit follows it."""
    if not (found := NAMES.at(words, after)):
        return None
    name, ending, after = found
    unit = _UNITS.get(name)
    if unit and (unit in ("%", "‰") or options.units == "symbols"):
        return Said(Measure(low, unit, high), after, ending)
    if name in _CURRENCIES and options.units == "symbols":
        return Said(Money(low, _CURRENCIES[name], upto=high), after, ending)
    return None


def _is_lone_scale(words: Words, index: int, said: Amount, options: InverseOptions) -> bool:
    """يۈز and مىڭ alone are more often "face" and "countless". With `smallest` at 1 or 0 they are numbers."""
    word = numeral_at(words, index)
    if not word or word.value < 100 or said.after > index + 1 or options.smallest <= 1:
        return False
    counted = (_COMPARING if said.ending else NAMES).at(words, said.after)
    return not counted or counted[1].startswith(("لار", "لەر", "لىر"))  # a plural makes it "hundreds of"


def _and_a_half(words: Words, number: Number, after: int, options: InverseOptions) -> Said:
    """With nothing counted, ئون بىر يېرىم may be half past eleven."""
    size = int(number.integer)
    is_sure = (size > _HOURS_IN_DAY or NAMES.at(words, after + 1)) and size % 100 and words[after] == doubts.HALF
    if not is_sure or size < options.smallest:
        return Said(None, after)
    number.fraction = "5"
    return _named(words, number, None, after + 1, options) or Said(number, after + 1)


def _bare(words: Words, index: int, low: Number, last: Amount, options: InverseOptions) -> Said:
    assert isinstance(last.value, Number)
    high, size = None if last.value is low else last.value, int(last.value.integer)
    name = None if last.ending else NAMES.at(words, last.after)
    is_price = name and (name[0] in _CURRENCIES or name[0] in LISTS["money"])
    is_small = size < options.smallest and not (low.fraction or last.value.fraction or low.sign or is_price)
    is_derived = size <= 10 and last.after == index + 1 and last.ending.startswith(("ل", "ى", "س", "م"))  # بىرلىك
    if is_small or is_derived or doubts.is_face(words, last.after, size) or _is_lone_scale(words, index, last, options):
        return Said(None, last.after)
    return Said(Range(low, high) if high else low, last.after, last.ending)


def quantity(words: Words, index: int, sign: str, options: InverseOptions) -> Said | None:
    if share := _share(words, index, sign):
        return share
    if not (low := amount(words, index)):
        return None
    low.value.sign = sign
    if not isinstance(low.value, Number):
        return Said(*low)
    if score := _score(words, low):
        return score
    if not (low.ending or low.value.fraction) and words[low.after].startswith(doubts.HALF):
        return _and_a_half(words, low.value, low.after, options)
    high = _upper_end(words, low)
    last = high or low
    upto = high.value if high and isinstance(high.value, Number) else None
    named = None if last.ending else _named(words, low.value, upto, last.after, options)
    return named or _bare(words, index, low.value, last, options)
