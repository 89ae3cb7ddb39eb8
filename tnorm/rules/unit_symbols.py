"""What a unit expression such as µg/m³ is made of, in any language."""

from collections.abc import Container
from functools import cache, lru_cache
from typing import NamedTuple

from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import rows, word_lists
from tnorm.rules.unicode import nfkc

_LETTER = r"[\p{Latin}\p{Greek}\p{M}µℓ㍱-㍺㎀-㏟]"
_DEGREES = rf"[℃℉]|[°º](?:[CF](?!{_LETTER}))?+"
# A plain digit is a power only after a length, or seconds in a rate, and only if no other amount starts with it.
_PLAIN_POWER = r"(?<=m|ft|yd|mi|(?<!m)in|/s)[23](?![.,]?\d|\p{Latin})"
_TERM = rf"(?:{_DEGREES}|{_LETTER}++)(?:⁻?[¹²³⁴]|\^-?\d(?!\d)|{_PLAIN_POWER})?+"
_LINK = r"(?:[·⋅・]|[/／](?:\((?=[^\s()]{1,20}\)))?+)"
_CLOSING = r"(?:\)(?<=[/／]\([^\s()]{1,20}.))?+"
_WORD_GOES_ON = r"['’]\p{Latin}|\d(?<= [A-Z]{2,4}.)"  # 5 m'lord, 2 GB2312

UNIT = rf"(?>[%％‰‱′″]|{_TERM}(?:{_LINK}{_TERM}){{0,6}}+{_CLOSING}(?!{_WORD_GOES_ON}))"
"""The whole of anything that is shaped like a unit. `symbol in units` then decides."""
UNIT_START = "[A-Za-zµμΩÅℓ°º℃℉%％‰‱′″㍱-㍺㎀-㏟]"
"""The first character of a unit, for triggers."""

_LOOK_ALIKES = str.maketrans("º⋅・\N{MINUS SIGN}\N{DIVISION SLASH}", "°··-/", "^()")
_POWERED = compile_pattern(r"(?P<symbol>\D+?)(?P<power>-[123]|[23])?")
_TAKE_POWERS = ("meter", "inch", "foot", "yard", "mile", "second")
_RATIO_OF_CAPITALS = compile_pattern(r"[A-Z](?:/[A-Z])++(?<![JW]/K)")


class Factor(NamedTuple):
    """One symbol and its power. km² is Factor("km", "kilo", "meter", 2)."""

    symbol: str
    prefix: str
    base: str
    power: int = 1


class Unit(NamedTuple):
    """The factors that are multiplied, and those of each rate: mg/kg/day has one factor and two rates."""

    factors: tuple[Factor, ...]
    rates: tuple[tuple[Factor, ...], ...] = ()


class _Form(NamedTuple):
    factor: Factor
    is_sure: bool
    is_rate_only: bool


@cache
def _bases() -> dict[str, list[str]]:
    return word_lists(__file__, "unit_symbols")


@cache
def _prefixes() -> list[list[str]]:
    return rows(__file__, "unit_prefixes")


@lru_cache(maxsize=256)
def _prefixes_starting_with(letter: str) -> list[list[str]]:
    return [["", "", "", "metric data fixed rate"], *(row for row in _prefixes() if row[0][0] == letter)]


def _form(symbol: str) -> _Form | None:
    """A whole symbol goes before a prefixed one: min is no milli-inch, and ft no femtotonne."""
    for prefix, prefix_name, _, kinds in _prefixes_starting_with(symbol[:1]):
        if symbol.startswith(prefix) and (row := _bases().get(symbol.removeprefix(prefix))) and row[1] in kinds:
            base, kind, *sure = row
            is_sure = not {"*", prefix or "-"}.isdisjoint("".join(sure).split())
            return _Form(Factor(symbol, prefix_name, base), is_sure, kind == "rate")
    return None


def sure_symbols() -> list[str]:
    """The symbols, with or without a prefix, that are units wherever they follow a number."""
    prefixes = ["", *(row[0] for row in _prefixes())]
    return [prefix + base for base in _bases() for prefix in prefixes if is_sure(prefix + base)]


def folded(written: str) -> str:
    """
    >>> folded("㎍/㎥"), folded("m⋅s⁻¹")
    ('μg/m3', 'm·s-1')
    """
    return nfkc(written.translate(_LOOK_ALIKES)).translate(_LOOK_ALIKES)


def _takes(factor: Factor, power: int) -> bool:
    """The 2 of W2 is part of a name, and that of kg² is more likely a footnote."""
    return power < 0 or factor.base in _TAKE_POWERS


def _factor(term: str, others: Container[str], is_rate: bool) -> Factor | None:
    match = _POWERED.fullmatch(term)
    if match is None:
        return None
    symbol, power = match["symbol"], int(match["power"] or 1)
    form = _form(symbol)
    if form is None or (form.is_rate_only and not is_rate):
        return Factor(symbol, "", symbol, power) if symbol in others and abs(power) == 1 else None
    return form.factor._replace(power=power) if power == 1 or is_rate or _takes(form.factor, power) else None


def parse_unit(written: str, others: Container[str] = ()) -> Unit | None:
    """What an expression is made of, if it is taken as a unit. `others` are further symbols that take no prefix.

    >>> parse_unit("km/h").factors
    (Factor(symbol='km', prefix='kilo', base='meter', power=1),)
    """
    products: list[tuple[Factor, ...]] = []
    for place, product in enumerate(folded(written).split("/")):
        factors = [_factor(term, others, place > 0) for term in product.split("·")]
        if None in factors:
            return None
        products.append(tuple(filter(None, factors)))
    above = tuple(factor for factor in products[0] if factor.power > 0)
    below = [(factor._replace(power=-factor.power),) for factor in products[0] if factor.power < 0]
    rates = (*below, *products[1:])
    return Unit(above, rates) if above and all(factor.power > 0 for rate in rates for factor in rate) else None


def is_sure(written: str) -> bool:
    """Whether an expression that parses is much more likely a unit than a word, an acronym or a name.

    A power, a product or a rate settles it (pg/mL), except between lone capitals (N/A) or everyday words (am/pm).
    """
    symbol = folded(written)
    if form := _form(symbol):
        return form.is_sure or (len(written) == 1 and len(symbol) > 1)  # ㎀ can be nothing else
    terms = symbol.split("/")
    if len(terms) > 1 and all(map(_is_doubtful_word, terms)):
        return False
    return not symbol.isalpha() and not _RATIO_OF_CAPITALS.fullmatch(symbol)


def _is_doubtful_word(term: str) -> bool:
    """Whether the term is a unit only by a prefix that it seldom has."""
    form = _form(term)
    return form is not None and bool(form.factor.prefix) and not form.is_sure
