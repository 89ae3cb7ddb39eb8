"""Recognisers for amounts with a unit or a currency."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from tnorm.rules.amount_shapes import UNIT_END, currency_after, currency_before, unit_shape
from tnorm.rules.currencies import Currencies
from tnorm.rules.numerals import Numerals
from tnorm.rules.patterns import Match, any_of, class_of
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.units import Units
from tnorm.rules.values import Measure, Money


@dataclass(frozen=True)
class Notation(Numerals):
    """How a language writes its numbers. Each method, here and in `Numerals`, gives a recogniser for that notation."""

    def _measure_parser(self, units: Collection[str], has_scale: bool = False) -> Callable[[Match], Measure | None]:
        def parse(match: Match) -> Measure | None:
            if match["unit"] not in units:
                return None
            scale = (has_scale and match["scale"]) or ""
            return Measure(self.parse(match["amount"]), match["unit"], self._parse_upto(match), scale)

        return parse

    def measure(self, units: Collection[str], name: str = "measure", *, scales: Collection[str] = ()) -> Recogniser:
        """5 km, 3-5 km, 3%-5%, 3 million km. With `Units`, an expression is taken whole or not at all."""
        shape = unit_shape(units)
        scales = [scale for scale in scales if scale not in units]  # the m of 5m is the unit
        scale = rf"(?: ?(?P<scale>{any_of(scales)})(?:(?<!\p{{Latin}})|(?= )))?" if scales else ""
        pattern = (
            rf"(?P<amount>{self.signed})(?:{self.dash}(?P<upto>{self.signed}))?{scale} ?"
            rf"(?={shape.first})(?P<unit>{shape.pattern})"
            rf"(?(upto)|(?:{self.dash}(?P<upto>{self.signed}) ?(?P=unit){UNIT_END}(?!/\p{{Latin}}))?)"
        )
        triggers = self._before_any(_with_first_of(scales, shape.first))
        return Recogniser(name, pattern, triggers, self._measure_parser(units, bool(scales)))

    def unit_first(self, units: Collection[str], name: str = "measure") -> Recogniser:
        """%5, as right-to-left text stores it. Letters before a number are a code, so `Units` gives only its signs."""
        symbols = [unit for unit in units.listed if not unit[0].isalpha()] if isinstance(units, Units) else units
        pattern = (
            rf"(?P<unit>{any_of(symbols)}) ?(?P<amount>{self.signed})"
            rf"(?:{self.dash}(?P=unit)?(?P<upto>{self.signed}))?"
        )
        return Recogniser(name, pattern, class_of(unit[0] for unit in symbols), self._measure_parser(units))

    def money(self, currencies: Collection[str], scales: Collection[str] = ()) -> Recogniser:
        """$5, -$5, $-5, US$5m, $3-5 billion. A currency's letters count only at the start of a word.

        With `Currencies`, letters are found by looking back from the sign or the digit, in the group `lead`.
        """
        opening, triggers = currency_before(currencies, f"(?P<sign>{self.sign})?")
        scale = rf"(?: ?(?P<scale>{any_of(scales)}){UNIT_END})?" if scales else "(?P<scale>)"
        pattern = (
            rf"{opening}(?P<amount>(?:(?(sign)(?!))[-−](?<=\p{{Sc}}.))?{self.unsigned})"
            rf"(?:{self.dash}(?P=currency)?(?P<upto>{self.unsigned})(?! ?%))?{scale}"
        )
        return Recogniser("money", pattern, triggers, self._money_parser(currencies))

    def money_after(self, currencies: Collection[str], scales: Collection[str] = ()) -> Recogniser:
        """5€, 3 million USD"""
        shape = currency_after(currencies)
        scale = rf"(?: ?(?P<scale>{any_of(scales)}))?" if scales else "(?P<scale>)"
        pattern = (
            rf"(?P<sign>{self.sign})?(?P<amount>{self.unsigned})(?:{self.dash}(?P<upto>{self.unsigned}))?{scale}"
            rf" ?(?P<currency>{shape.pattern})(?![\p{{Latin}}\p{{M}}\d]| \d)"
        )
        triggers = self._before_any(_with_first_of(scales, shape.first))
        return Recogniser("money", pattern, triggers, self._money_parser(currencies))

    def _money_parser(self, currencies: Collection[str]) -> Callable[[Match], Money | None]:
        if not isinstance(currencies, Currencies):
            return self._parse_money
        is_money = currencies.is_money
        return lambda match: self._parse_money(match) if is_money(match["currency"], match["amount"]) else None

    def _parse_money(self, match: Match) -> Money:
        amount = self.parse((match["sign"] or "") + match["amount"])
        return Money(amount, match["currency"], match["scale"] or "", self._parse_upto(match))


def _with_first_of(words: Collection[str], characters: str) -> str:
    """A bracketed class, widened by the first character of each word."""
    return characters[:-1] + class_of(word[0] for word in words)[1:]
