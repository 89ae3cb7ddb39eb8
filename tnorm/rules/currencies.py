"""A language's names for currencies: every ISO 4217 code, and the symbols that CLDR knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from tnorm.rules.patterns import compile_pattern
from tnorm.rules.remembered import Remembered
from tnorm.rules.symbol_names import SymbolNames
from tnorm.rules.tables import optional_table, table, word_lists
from tnorm.rules.unicode import nfkc

_WORD_START, _WORD_END = r"(?<![\p{Latin}\p{M}])", r"(?![\p{Latin}\p{M}])"
CURRENCY = (
    rf"(?:{_WORD_START}[A-Z][A-Za-z]{{0,2}}+\p{{Sc}}|\p{{Sc}}(?:[A-Z]{{2}}{_WORD_END})?+"
    rf"|{_WORD_START}(?:(?:Rs|Rp|kr)\.(?= ?\d)|(?:[A-Z]\p{{Latin}}{{0,3}}+|kr|zł){_WORD_END}))"
)
"""Anything that is shaped like a currency: $, CN¥, $CA, RUB, Rs. `symbol in currencies` then decides."""

_WITH_CENTS = compile_pattern(r"\d\D?\d+\D\d\d$")
_IN_THOUSANDS = compile_pattern(r"\d,\d{3}")


@dataclass(frozen=True)
class CurrencyName:
    """A currency in words, with its hundredth part if the language lists one. The code is empty if it has none."""

    code: str
    one: str
    many: str
    cent: str = ""
    cents: str = ""


@cache
def _choices() -> dict[str, list[str]]:
    return word_lists(__file__, "currency_choices")


@cache
def _codes() -> dict[str, str]:
    """The currency that each symbol means where no region says otherwise."""
    chosen = {symbol: code for code, symbols in _choices().items() if code.isupper() for symbol in symbols}
    return table(__file__, "cldr_symbols") | chosen


class Currencies(SymbolNames[CurrencyName]):
    """The currencies of the language whose `data` folder is beside `module_file`, as a region writes them.

    Its `currencies.tsv` wins over `cldr_currencies.tsv`; `columns` says which field of `CurrencyName` each column is.

    >>> from tnorm.langs import english
    >>> currencies = Currencies(english.__file__)
    >>> currencies["PLN"].many, currencies["$"].code, currencies.in_region("TW")["$"].code
    ('Polish zlotys', 'USD', 'TWD')
    """

    def __init__(self, module_file: str, columns: Sequence[str] = ("one", "many"), region: str = "") -> None:
        super().__init__(module_file, columns)
        self._region = region
        self._regions = Remembered[str, Currencies](lambda other: Currencies(module_file, columns, other))

    def in_region(self, region: str) -> "Currencies":
        """The same names where the region decides a bare $, ¥ or kr. An empty region changes nothing."""
        return self._regions[region] if region else self

    def is_money(self, symbol: str, amount: str) -> bool:
        """Whether the symbol is a currency beside this amount, as written.

        A code that is also an acronym (PHP 8, COP 28) needs an amount that is written as a price is: with cents or
        in thousands. One that is an everyday word (TOP 1,000) needs the cents.
        """
        if self._is_sure[symbol]:
            return True
        if symbol in _choices()["acronyms"]:
            return bool(_WITH_CENTS.search(amount) or _IN_THOUSANDS.search(amount))
        return symbol in _choices()["words"] and bool(_WITH_CENTS.search(amount))

    @cached_property
    def listed(self) -> dict[str, dict[str, str]]:
        """The language's own rows."""
        return self._own_rows("currencies")

    @cached_property
    def symbols(self) -> list[str]:
        """All that may be money, the doubtful ones too."""
        return list(dict.fromkeys([*self.listed, *self._local, *_codes()]))

    @cached_property
    def _cldr(self) -> dict[str, list[str]]:
        return optional_table(self._module_file, "cldr_currencies")

    @cached_property
    def _local(self) -> dict[str, str]:
        code, *symbols = (self._region and word_lists(__file__, "cldr_regions").get(self._region)) or [""]
        return dict.fromkeys([*symbols, code] if code else [], code)

    def _sure_symbols(self) -> list[str]:
        return [symbol for symbol in self.symbols if symbol in self]

    def _code(self, symbol: str) -> str:
        plain = symbol if symbol in _codes() else nfkc(symbol)
        return self._local.get(plain) or _codes().get(plain) or (plain if plain in self._cldr else "")

    def _decide(self, symbol: str) -> bool:
        if symbol in self.listed or symbol in self._local:
            return True
        if symbol in _choices()["words"] or symbol in _choices()["acronyms"]:
            return False
        return self._code(symbol) in _codes()  # a withdrawn code (ARM, BAN, SIT) is far more often something else

    def _find_name(self, symbol: str) -> CurrencyName | None:
        code = self._code(symbol)
        own = self.listed.get(symbol) or self.listed.get(nfkc(symbol))
        row = own if own and self._still_fits(own, symbol, code) else code and self._row(code)
        if not row:
            return None
        return CurrencyName(code, **{"many": row["one"], "cents": row.get("cent", "")} | row)

    def _row(self, code: str) -> dict[str, str]:
        """A currency with no name in the language keeps its code."""
        names = self._cldr.get(code, [code])
        return self.listed.get(code) or {"one": names[0], "many": names[-1]}

    def _still_fits(self, own: dict[str, str], symbol: str, code: str) -> bool:
        """Whether the language's word for a symbol suits the region. Dollar does in Canada; 美元 does not in Taiwan."""
        is_moved = code != _codes().get(nfkc(symbol), code)
        return not is_moved or own["one"] in self._row(code)["one"]
