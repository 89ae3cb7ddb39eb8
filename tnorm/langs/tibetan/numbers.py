"""Tibetan number words."""

from collections.abc import Callable
from functools import lru_cache

from tnorm.langs.tibetan.syllables import TSHEG
from tnorm.rules.context import NumberWords
from tnorm.rules.tables import word_lists

_WORDS = word_lists(__file__, "numbers")
_UNITS, _MULTIPLIERS = _WORDS["units"], _WORDS["multipliers"]
_PLACES = dict(enumerate(_WORDS["places"], 1))
_AND, _WITHOUT = "དང", "མེད"
_MOST_DIGITS = 16
EVERY_WORD = [word for words in _WORDS.values() for word in words]


def joined(*words: str) -> str:
    return TSHEG.join(filter(None, words))


def digit_by_digit(digits: str) -> str:
    return joined(*(_UNITS[int(digit)] for digit in digits))


def _below_hundred(number: int) -> str:
    tens, unit = divmod(number, 10)
    if tens == 0:
        return _UNITS[unit]
    if tens == 1:
        return joined("བཅོ" if unit in (5, 8) else _PLACES[1], _UNITS[unit] if unit else "")
    decade = _WORDS["decades"][tens - 2]
    return joined(decade, _WORDS["links"][tens - 2], _UNITS[unit]) if unit else decade


def _by_places(number: int, top: int | None = None) -> str:
    """Below 100,000, each digit before its place. An empty place below `top` is named, with མེད."""
    place = len(str(number)) - 1 if top is None else top
    if place == 0 or (place == 1 and number >= 10):
        return _below_hundred(number)
    digit, rest = divmod(number, 10**place)
    if digit == 0:
        return joined(_PLACES[place], _WITHOUT, _by_places(rest, place - 1))
    if digit == 1 and place == 2:
        return joined(_PLACES[2], _AND, _below_hundred(rest)) if rest else _PLACES[2]
    return joined(_MULTIPLIERS[digit], _PLACES[place], _by_places(rest, place - 1) if rest else "")


def _by_myriads(number: int) -> str:
    """From 10,000 the place comes first, then its multiplier. དང keeps that from running into the rest."""
    if number < 10**4:
        return _by_places(number)
    place = 8 if number >= 10**8 else 4
    multiplier, rest = divmod(number, 10**place)
    head = joined(_PLACES[place], _by_myriads(multiplier))
    if not rest:
        return head
    if place == 4:
        return joined(head, _AND, _by_places(rest, 3))
    # A multiplier that ends in ཁྲི or བརྒྱ could itself go on with དང.
    could_run_on = rest < 10**4 and (multiplier % 10**4 == 0 or multiplier % 1000 == 100)
    return joined(head, _AND, joined(_PLACES[4], _WITHOUT) if could_run_on else "", _by_myriads(rest))


def _by_lakhs(number: int) -> str:
    """A word for each power of ten up to a billion."""
    if number >= 10**13:
        return _by_myriads(number)
    parts, rest = [], number
    for place in range(9, 4, -1):
        multiplier, rest = divmod(rest, 10**place)
        if multiplier:
            parts.append(joined(_PLACES[place], _by_places(multiplier)))
    if rest or not parts:
        parts.append(_by_places(rest, 4 if parts else None))
    return f"{TSHEG}{_AND}{TSHEG}".join(parts)


def _number_words(spell: Callable[[int], str]) -> NumberWords:
    remembered = lru_cache(maxsize=4096)(spell)

    def cardinal(digits: str) -> str:
        return digit_by_digit(digits) if len(digits) > _MOST_DIGITS else remembered(int(digits))

    def ordinal(digits: str) -> str:
        return "དང་པོ" if digits.lstrip("0") == "1" else joined(cardinal(digits), "པ")

    return NumberWords(cardinal, ordinal, digit_by_digit)


NUMBER_WORDS = {"khri": _number_words(_by_myriads), "bum": _number_words(_by_lakhs)}
