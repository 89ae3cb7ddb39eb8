"""Recognisers for amounts with a unit or a currency."""

from collections.abc import Collection
from dataclasses import dataclass

from tnorm.rules.numerals import POINT_TRIGGER, SIGN_TRIGGER, SIGNS, Numerals
from tnorm.rules.patterns import Match, Triggers, any_of, class_of
from tnorm.rules.recognisers import COMPOUND, Recogniser
from tnorm.rules.values import Measure, Money, Number

_UNIT_END = r"(?![\p{Latin}\p{M}²³]|['’]\p{Latin})"


@dataclass(frozen=True)
class Notation(Numerals):
    """How a language writes its numbers. Each method, here and in `Numerals`, gives a recogniser for that notation."""

    def _before_any(self, words: Collection[str]) -> Triggers:
        """The triggers of an amount, or a range of them, with one of the words after it."""
        bare = rf"[\d](?=\d*+ ?{class_of(word[0] for word in words)})"
        return COMPOUND, self._before_dash, bare, SIGN_TRIGGER, POINT_TRIGGER

    def _parse_upto(self, match: Match) -> Number | None:
        return self.parse(upto) if (upto := match["upto"]) else None

    def measure(self, units: Collection[str], name: str = "measure") -> Recogniser:
        """5 km, 3-5 km, 3%-5%"""
        unit = rf"(?={class_of(unit[0] for unit in units)}){any_of(units)}"
        pattern = (
            rf"(?P<amount>{self.signed})(?:{self.dash}(?P<upto>{self.signed}))? ?(?P<unit>{unit})"
            rf"(?:(?<!\p{{Latin}})|{_UNIT_END})"
            rf"(?(upto)|(?:{self.dash}(?P<upto>{self.signed}) ?(?P=unit){_UNIT_END})?)"
        )
        return Recogniser(
            name,
            pattern,
            self._before_any(units),
            lambda match: Measure(self.parse(match["amount"]), match["unit"], self._parse_upto(match)),
        )

    def unit_first(self, units: Collection[str], name: str = "measure") -> Recogniser:
        """%5, as right-to-left text stores it."""
        pattern = (
            rf"(?P<unit>{any_of(units)}) ?(?P<amount>{self.signed})"
            rf"(?:{self.dash}(?P=unit)?(?P<upto>{self.signed}))?"
        )
        return Recogniser(
            name,
            pattern,
            class_of(unit[0] for unit in units),
            lambda match: Measure(self.parse(match["amount"]), match["unit"], self._parse_upto(match)),
        )

    def money(self, currencies: Collection[str], scales: Collection[str] = ()) -> Recogniser:
        """$5, -$5, US$5m, $3-5 billion. A currency's letters count only at the start of a word."""
        scale = rf"(?: ?(?P<scale>{any_of(scales)}){_UNIT_END})?" if scales else "(?P<scale>)"
        pattern = (
            rf"(?P<sign>{self.sign})?(?:(?<![\p{{Latin}}\p{{M}}])|(?!\p{{Latin}}))(?P<currency>{any_of(currencies)}) ?"
            rf"(?P<amount>{self.unsigned})(?:{self.dash}(?P=currency)?(?P<upto>{self.unsigned})(?! ?%))?{scale}"
        )
        first = class_of(currency[0] for currency in currencies)
        triggers = (rf"{first}(?=[A-Za-z]{{0,3}}\W{{0,2}}\d)", rf"{class_of(SIGNS)}(?={first})")
        return Recogniser("money", pattern, triggers, self._parse_money)

    def money_after(self, currencies: Collection[str], scales: Collection[str] = ()) -> Recogniser:
        """5€, 3 million USD"""
        scale = rf"(?: ?(?P<scale>{any_of(scales)}))?" if scales else "(?P<scale>)"
        pattern = (
            rf"(?P<sign>{self.sign})?(?P<amount>{self.unsigned})(?:{self.dash}(?P<upto>{self.unsigned}))?{scale}"
            rf" ?(?P<currency>{any_of(currencies)})(?![\p{{Latin}}\d]| \d)"
        )
        return Recogniser("money", pattern, self._before_any([*currencies, *scales]), self._parse_money)

    def _parse_money(self, match: Match) -> Money:
        amount = self.parse((match["sign"] or "") + match["amount"])
        return Money(amount, match["currency"], match["scale"] or "", self._parse_upto(match))
