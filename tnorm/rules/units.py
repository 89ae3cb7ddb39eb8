"""A language's names for units, built from their prefixes, bases, powers and rates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from tnorm.rules.symbol_names import SymbolNames
from tnorm.rules.tables import optional_table
from tnorm.rules.unit_symbols import UNIT, UNIT_START, Factor, Unit, folded, is_sure, parse_unit, sure_symbols

__all__ = ["UNIT", "UNIT_START", "Factor", "Unit", "UnitName", "Units"]

_POWERS = {2: "square", 3: "cubic"}


@dataclass(frozen=True)
class UnitName:
    """A unit in words. `before` and `after` stand on the far side of the number, as 時速 does in 時速五キロ."""

    one: str
    many: str
    before: str = ""
    after: str = ""


class _UnnamedError(Exception):
    """The language has no word for some part of a unit."""


class Units(SymbolNames[UnitName]):
    """The units of the language whose `data` folder is beside `module_file`.

    Its `units.tsv` lists whole symbols, and wins; `columns` says which field of `UnitName` each column is. Any
    other symbol is named from its parts, with the words of `unit_words.tsv` and then of `cldr_units.tsv`.

    >>> from tnorm.langs import english
    >>> units = Units(english.__file__, plural="s")
    >>> units.name("µg/m³").many, "mΩ" in units, "pm" in units
    ('micrograms per cubic meter', True, False)
    """

    def __init__(self, module_file: str, columns: Sequence[str] = ("one", "many"), plural: str = "") -> None:
        """`plural` is the ending for a row of `units.tsv` that gives no plural."""
        super().__init__(module_file, columns)
        self._plural = plural

    def parse(self, symbol: str) -> Unit | None:
        return parse_unit(symbol, self.listed)

    @cached_property
    def listed(self) -> dict[str, UnitName]:
        """The language's own rows."""
        rows = self._own_rows("units")
        return {symbol: UnitName(**{"many": row["one"] + self._plural} | row) for symbol, row in rows.items()}

    @cached_property
    def _listed_folded(self) -> dict[str, UnitName]:
        return {folded(symbol): name for symbol, name in self.listed.items()}

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        return optional_table(self._module_file, "cldr_units") | optional_table(self._module_file, "unit_words")

    def _sure_symbols(self) -> list[str]:
        return [*self.listed, *filter(self.name, sure_symbols())]

    def _decide(self, symbol: str) -> bool:
        return self._names[symbol] is not None and (folded(symbol) in self._listed_folded or is_sure(symbol))

    def _find_name(self, symbol: str) -> UnitName | None:
        if name := self.listed.get(symbol) or self._listed_folded.get(folded(symbol)):
            return name
        try:
            return self._unit_name(unit) if (unit := self.parse(symbol)) else None
        except _UnnamedError:
            return None

    def _unit_name(self, unit: Unit) -> UnitName:
        return reduce(self._per, unit.rates, self._product(unit.factors))

    def _per(self, name: UnitName, rate: tuple[Factor, ...]) -> UnitName:
        (first, *others), divisor = rate, self._product(rate)
        own_pattern = f"per-{first.prefix}{first.base}"
        if own_pattern in self._words and first.power == 1 and not others:
            return self._fill(own_pattern, name)
        return self._fill("per", name, self._joined(divisor.before, divisor.one, divisor.after))

    def _product(self, factors: tuple[Factor, ...]) -> UnitName:
        *others, last = map(self._factor, factors)
        one, many = (self._joined(*(other.one for other in others), name) for name in (last.one, last.many))
        return replace(last, one=one, many=many)

    def _factor(self, factor: Factor) -> UnitName:
        if factor.power == 1:
            return self._listed_folded.get(factor.symbol) or self._prefixed(factor.prefix, factor.base)
        power = _POWERS[factor.power]
        whole = self._listed_folded.get(f"{factor.symbol}{factor.power}")
        whole = whole or self._word(f"{power}-{factor.prefix}{factor.base}")
        return whole or self._fill(power, self._factor(factor._replace(power=1)))

    def _prefixed(self, prefix: str, base: str) -> UnitName:
        if name := self._word(prefix + base):
            return name
        if prefix:
            return self._fill(prefix, self._prefixed("", base))
        raise _UnnamedError

    def _word(self, key: str) -> UnitName | None:
        """A name such as mile-per-hour that the language lacks is built as the rate that it is."""
        if forms := self._words.get(key):
            return UnitName(forms[0], forms[-1])
        above, _, below = key.partition("-per-")
        if below and (name := self._word(above)):
            return self._per(name, (Factor("", "", below),))
        return None

    def _pattern(self, key: str) -> str:
        if key not in self._words:
            raise _UnnamedError
        return self._words[key][0]

    def _joined(self, *words: str) -> str:
        present = [word for word in words if word] or [""]
        return reduce(lambda left, right: self._pattern("times").format(left, right), present)

    def _fill(self, key: str, name: UnitName, other: str = "") -> UnitName:
        """Put a name into a pattern. What the pattern has across the number from it joins `before` or `after`."""
        left, _, right = (part.strip() for part in self._pattern(key).partition("{n}"))
        before, own, after = ("", left, right) if "{0}" in left else (left, right, "")
        return UnitName(
            own.format(name.one, other),
            own.format(name.many, other),
            self._joined(before.format("", other), name.before),
            self._joined(name.after, after.format("", other)),
        )
