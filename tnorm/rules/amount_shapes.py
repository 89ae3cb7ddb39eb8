"""The patterns for the unit or currency of an amount: by shape for `Units` and `Currencies`, or else from a list."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tnorm.rules.currencies import CURRENCY, Currencies
from tnorm.rules.numerals import SIGNS
from tnorm.rules.patterns import Triggers, any_of, class_of
from tnorm.rules.units import UNIT, UNIT_START, Units

UNIT_END = r"(?![\p{Latin}\p{M}²³]|['’]\p{Latin})"
_WORD_START = r"(?<![\p{Latin}\p{M}])"
_is_shaped_like_unit = re.compile(rf"(?:{UNIT_START}|[²³/·⋅])+\d?").fullmatch
_is_code = re.compile("[A-Z]{3}").fullmatch
_FULL_WIDTH = {"$": "＄", "¥": "￥", "£": "￡", "₩": "￦"}


class Shape(NamedTuple):
    pattern: str
    first: str
    """A bracketed class of the characters that it can start with."""


def _listed(symbols: Collection[str], end: str = "") -> Shape:
    return Shape(any_of(symbols) + end, class_of(symbol[0] for symbol in symbols))


def unit_shape(units: Collection[str]) -> Shape:
    end = rf"(?:(?<!\p{{Latin}})|{UNIT_END})"
    if not isinstance(units, Units):
        return _listed(units, end)
    others = [symbol for symbol in units.listed if not _is_shaped_like_unit(symbol)]  # ¢, N.m
    if not others:
        return Shape(UNIT, UNIT_START)
    listed = _listed(others, end)
    return Shape(f"(?>{listed.pattern}|{UNIT})", UNIT_START[:-1] + listed.first[1:])


def currency_after(currencies: Collection[str]) -> Shape:
    if not isinstance(currencies, Currencies):
        return _listed(currencies)
    # One capital is a currency only before its number: R5, but not 5R.
    return Shape(rf"(?![A-Z](?![\p{{Latin}}\p{{Sc}}])){CURRENCY}", r"[\p{Sc}A-Zkz]")


def currency_before(currencies: Collection[str], sign: str) -> tuple[str, Triggers]:
    """The pattern up to the digits, with `sign` before the group `currency`, and its triggers."""
    if isinstance(currencies, Currencies):
        return _looking_back(currencies.symbols, sign)
    symbols, first = _listed(currencies)
    triggers = (rf"{first}(?=[A-Za-z]{{0,3}}\W{{0,2}}\d)", rf"{class_of(SIGNS)}(?={first})")
    return rf"{sign}(?:{_WORD_START}|(?!\p{{Latin}}))(?P<currency>{symbols}) ?", triggers


def _looking_back(symbols: Collection[str], sign: str) -> tuple[str, Triggers]:
    """A trigger on letters would cost a search of every line, so CN¥5 starts at its sign and RUB 5 at its digit."""
    lettered = [symbol for symbol in symbols if symbol[0].isalpha()]
    words = [symbol for symbol in lettered if symbol.rstrip(".").isalpha() and not _is_code(symbol)]
    signs = _listed([symbol for symbol in symbols if not symbol[0].isalpha()] + list(_FULL_WIDTH.values()))
    prefixed = _prefixed_signs([symbol for symbol in lettered if not symbol.rstrip(".").isalpha()])
    forms = (
        rf"(?=\p{{Sc}})(?<=(?P<lead>{sign}{_WORD_START}(?=(?P<currency>{prefixed}))\p{{Latin}}{{1,4}})). ?",
        rf"{sign}(?P<currency>{signs.pattern}) ?",
        rf"(?=\d)(?<=(?P<lead>{sign}{_WORD_START}(?P<currency>[A-Z]{{3}}|{any_of(words)}) ?))",
    )
    last = "[A-Z" + class_of(word[-1] for word in words)[1:]
    endings = sorted({"[A-Z][A-Z]", *(re.escape(word[-2:]) for word in words)})
    after_symbol = (f"(?<={last}{gap}.)(?:{'|'.join(f'(?<={each}{gap}.)' for each in endings)})" for gap in ("", " "))
    triggers = (
        rf"{signs.first}(?=[A-Z]{{0,2}}[ −-]?\.?\d)",
        rf"{class_of(SIGNS)}(?={signs.first})",
        rf"[\d](?:{'|'.join(after_symbol)})",
    )
    return f"(?>{'|'.join(forms)})", triggers


def _prefixed_signs(symbols: Collection[str]) -> str:
    """CN¥ and the like. They are listed, so that the sign is still read after other letters, as in Pay$5."""
    letters: dict[str, list[str]] = {}
    for symbol in symbols:
        letters.setdefault(symbol[-1] + _FULL_WIDTH.get(symbol[-1], ""), []).append(symbol[:-1])
    return "|".join(any_of(prefixes) + class_of(signs) for signs, prefixes in letters.items())
