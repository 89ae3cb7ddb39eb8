"""Parses amounts: a number or a range, then any scale, currency or unit."""

from functools import cache

from tnorm.langs import english
from tnorm.langs.english.inverse.numbers import Whole, as_millions, below_hundred, decimals, is_cut_short, whole
from tnorm.langs.english.inverse.vocabulary import (
    CUES,
    DENOMINATORS,
    NUMERALS,
    ORDINALS,
    PLACES,
    PLURAL_DENOMINATORS,
    SCALES,
    SIGNS,
    ZEROS,
    Parsed,
    ends_clause,
    is_whole_line,
)
from tnorm.rules.inverse import InverseOptions
from tnorm.rules.tables import word_lists
from tnorm.rules.values import Fraction, Measure, Money, Number, Ordinal, Range, Scaled, Score, Version

_ROWS = {sign: names for sign, names in word_lists(english.__file__, "currencies").items() if len(sign) == 1}
CURRENCIES = {name: sign for sign, names in _ROWS.items() for name in names[:2]}
HUNDREDTHS = {sign: names[2:] for sign, names in _ROWS.items()}
_SPELLINGS = [pair.split("=") for pair in CUES["unit_spellings"]]
_UNUSUAL_SYMBOLS = ("′", "″", "¢", "kph", "kmh")
_LONGEST_UNIT = 4


@cache
def unit_symbols() -> dict[str, str]:
    """Each unit's first symbol in the table, by its name in words."""
    symbols: dict[str, str] = {}
    for symbol, (one, *many) in word_lists(english.__file__, "units").items():
        for name in (one, many[0] if many else one + "s") if symbol not in _UNUSUAL_SYMBOLS else ():
            symbols.setdefault(name.lower(), symbol)
    for name, symbol in list(symbols.items()):
        if symbol in ("km", "m", "cm", "mm", "mi", "yd", "ft", "in"):
            symbols |= {f"square {name}": f"{symbol}²", f"cubic {name}": f"{symbol}³"}
    for british, american in _SPELLINGS:
        symbols |= {name.replace(american, british): symbol for name, symbol in symbols.items()}
    return symbols


@cache
def _first_words_of_units() -> frozenset[str]:
    return frozenset(name.partition(" ")[0] for name in unit_symbols())


def amount(words: list[str], index: int, options: InverseOptions) -> Parsed | None:
    sign = SIGNS.get(words[index], "")
    if sign and (words[index - 1] in NUMERALS or words[index - 1].isdecimal()):
        return None  # "ten minus three" is a sum
    first = _number(words, index + bool(sign))
    if not first:
        return None
    value, after = first
    if isinstance(value, Scaled):
        value.amount.sign = sign
        is_small = _is_small(value, options) or (words[index] == "a" and after == index + 2 and options.smallest > 1)
        if words[after] == "to" and not value.scale and (upto := _upper_end(words, after + 1, value.amount)):
            last, after = upto
            value, is_small = Scaled(value.amount, last.scale, last.amount), is_small and _is_small(last, options)
        return _with_unit(words, after, value, options) or _bare(words, index, after, value, is_small)
    if isinstance(value, Fraction):
        value.sign = sign
    elif sign:
        return None
    is_small = isinstance(value, Ordinal) and int(value.digits) < options.smallest
    return None if is_small else value, after


def _is_small(value: Scaled, options: InverseOptions) -> bool:
    number = value.amount
    return int(number.integer) < options.smallest and not (number.fraction or number.sign or value.scale)


def _upper_end(words: list[str], index: int, low: Number) -> tuple[Scaled, int] | None:
    """The number after "to", unless it starts a year or a time."""
    last = _number(words, index) if words[index] != "a" else None
    if last and isinstance(last[0], Scaled) and words[last[1]] not in NUMERALS and words[last[1]] not in ZEROS:
        return last
    return None


def _number(words: list[str], index: int) -> Parsed | None:
    """A `Scaled` for any plain number, or else an ordinal, a fraction or a version."""
    if words[index] == "point":
        return _bare_decimal(words, index)
    is_oh = words[index] in ZEROS and words[index + 1] == "point"
    number = Whole(0, index + 1) if is_oh else whole(words, index)
    if not number:
        return None
    if number.is_ordinal:
        return Ordinal(str(number.value)), number.after
    following = words[number.after]
    if following == "point" and (found := _decimal(words, index, number)):
        return found
    if following == "and" and (found := _mixed_number(words, number)):
        return found
    if (following in DENOMINATORS or following in PLURAL_DENOMINATORS) and (found := _fraction(words, index, number)):
        return found
    count, scale = as_millions(number, words)
    return Scaled(Number(str(count)), scale), number.after


def _scaled(words: list[str], number: Number, after: int) -> Parsed:
    return (Scaled(number, words[after]), after + 1) if words[after] in SCALES else (Scaled(number, ""), after)


def _decimal(words: list[str], index: int, number: Whole) -> Parsed | None:
    parts, after = [str(number.value)], number.after
    while words[after] == "point" and (digits := decimals(words, after + 1))[0]:
        parts.append(digits[0])
        after = digits[1]
    if len(parts) > 2:
        return Version(tuple(parts)), after
    is_moment = words[index - 1] == "at" and number.value == 1 and after == number.after + 2  # at one point two men
    if len(parts) == 1 or (is_moment and not (ends_clause(words[after]) or names_quantity(words, after))):
        return None
    return _scaled(words, Number(parts[0], parts[1]), after)


def _bare_decimal(words: list[str], index: int) -> Parsed | None:
    """With no number before it, "point" is usually a noun: "make the point two times", "point three of the plan"."""
    digits, after = decimals(words, index + 1)
    previous = words[index - 1]
    if not digits or previous in CUES["determiners"] or previous in NUMERALS or previous.isdecimal():
        return None
    is_sure = (
        after > index + 2 or previous in SIGNS or names_quantity(words, after) or is_whole_line(words, index, after)
    )
    return _scaled(words, Number("0", digits), after) if is_sure else None


def _mixed_number(words: list[str], number: Whole) -> Parsed | None:
    """two and a half, one and three quarters"""
    start = number.after + 1
    top = Whole(1, start + 1) if words[start] in ("a", "an") else below_hundred(words, start)
    if not top or top.is_ordinal:
        return None
    bottom = (DENOMINATORS if top.value == 1 else PLURAL_DENOMINATORS).get(words[top.after], 0)
    # "twelve and a third man came" has no fraction.
    if bottom <= top.value or (words[start] == "a" and words[top.after] in ORDINALS and words[top.after + 1].isalpha()):
        return None
    if bottom == 2 and (words[top.after + 1] in SCALES or words[top.after + 1] in ("percent", *CURRENCIES)):
        return _scaled(words, Number(str(number.value), "5"), top.after + 1)
    return Fraction(str(top.value), str(bottom), str(number.value)), top.after + 1


def _fraction(words: list[str], index: int, number: Whole) -> Parsed | None:
    """In "two hundred and three sevenths", the numerator has been taken for the end of the whole number."""
    is_mixed = number.after - 2 > index and words[number.after - 2] == "and"
    top = number.value % 100 if is_mixed else number.value
    if not _is_fraction(words, index, Whole(top, number.after)):
        return None
    bottom = DENOMINATORS.get(name := words[number.after]) or PLURAL_DENOMINATORS[name]
    return Fraction(str(top), str(bottom), str(number.value - top) if is_mixed else ""), number.after + 1


def _is_fraction(words: list[str], index: int, number: Whole) -> bool:
    """A game also has three quarters, and there may be one third party."""
    name, following = words[number.after], words[number.after + 1]
    bottom = (DENOMINATORS if number.value == 1 else PLURAL_DENOMINATORS).get(name, 0)
    if bottom <= number.value or words[index] == "a":
        return False
    is_also_noun = number.value == 1 or name in ("halves", "quarters")
    return not is_also_noun or following == "of" or is_whole_line(words, index, number.after + 1)


def names_quantity(words: list[str], index: int) -> bool:
    """Whether a scale, a currency or a unit stands there."""
    return words[index] in PLACES or words[index] in CURRENCIES or _unit(words, index) is not None


def _unit(words: list[str], index: int) -> tuple[str, int] | None:
    if words[index] == "per" and words[index + 1] == "cent":
        return "%", index + 2
    if words[index] not in _first_words_of_units():
        return None
    symbols = unit_symbols()
    for after in range(index + _LONGEST_UNIT, index, -1):
        if symbol := symbols.get(" ".join(words[index:after])):
            return symbol, after
    return None


def _with_unit(words: list[str], after: int, value: Scaled, options: InverseOptions) -> Parsed | None:
    word = words[after]
    if word in CURRENCIES and (money := _money(words, after, value)):
        return money
    if word in HUNDREDTHS["$"] and not value.upto:
        return value.amount, after  # a price, however small
    if (word in ("percent", "per") or options.units == "symbols") and (unit := _unit(words, after)):
        symbol, after = unit
        if options.units == "symbols" and words[after] == "per" and (rate := _unit(words, after + 1)):
            symbol, after = f"{symbol}/{rate[0]}", rate[1]
        return Measure(value.amount, symbol, value.upto, value.scale), after
    return None


def _money(words: list[str], index: int, value: Scaled) -> Parsed | None:
    sign, number, after = CURRENCIES[words[index]], value.amount, index + 1
    has_and = words[after] == "and"
    cents = None if number.fraction or value.scale or value.upto else below_hundred(words, after + has_and)
    if cents and not cents.is_ordinal and HUNDREDTHS[sign]:
        is_named = words[cents.after] in HUNDREDTHS[sign]
        if is_named or (not has_and and cents.value > 9 and ends_clause(words[cents.after])):
            return Money(Number(number.integer, f"{cents.value:02}", number.sign), sign), cents.after + is_named
    return (Money(number, sign, value.scale, value.upto), after) if sign in CUES["sure_currencies"] else None


def _bare(words: list[str], index: int, after: int, value: Scaled, is_small: bool) -> Parsed:
    if value.upto and not value.scale and not CUES["scores"].isdisjoint(words[max(0, index - 3) : index]):
        is_score = ends_clause(words[after]) or not names_quantity(words, after)
        if is_score and int(value.amount.integer) >= int(value.upto.integer):
            return Score((value.amount, value.upto)), after
    if is_cut_short(words, after):
        return None, after + 1
    if is_small:
        return None, after if not value.upto else index + 1
    if value.scale:
        return value, after
    return Range(value.amount, value.upto) if value.upto else value.amount, after
