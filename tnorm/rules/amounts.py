"""Recognisers for amounts: numbers, ranges, scores, fractions, measures and money."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from tnorm.rules.recognisers import COMPOUND, DIGIT, IN_SUM, RANGE_DASH, Recogniser, unpadded
from tnorm.rules.types import Match, Pattern, Triggers, any_of, class_of, compile_pattern
from tnorm.rules.unicode import ascii_digits, nfkc
from tnorm.rules.values import Fraction, Measure, Money, Number, Range, Score

_SIGNS = {"-": "-", "−": "-", "–": "-", "－": "-", "+": "+", "＋": "+", "±": "±"}
_SIGN = rf"{class_of(_SIGNS)}(?=\W?\d)"
_VULGAR = "[¼-¾⅐-⅞]"
_NOT_DIGITS = compile_pattern(r"\D+")
_UNIT_END = r"(?![\p{Latin}\p{M}²³]|['’]\p{Latin})"


@dataclass(frozen=True)
class Notation:
    """How a language writes its numbers. Each method gives a recogniser for that notation."""

    point: str = r"\."
    comma: str = ","
    no_sign_after: str = r"[\p{L}\p{M}\p{N}\p{Pe}%°℃'’\-–—]"
    """After these a hyphen joins, as in COVID-19, and is no minus."""
    dash: str = f" ?{RANGE_DASH} ?"

    @cached_property
    def unsigned(self) -> str:
        """Digits, grouped in threes or in the Indian way, then any decimals."""
        grouped = rf"(?<!\d{{4}})(?:(?:{self.comma}\d\d){{1,4}}(?<!\d{{3}}.\d\d))?(?:{self.comma}\d{{3}}(?!\d)){{1,12}}"
        return rf"(?>\d++(?:(?={self.comma}){grouped})?(?:{self.point}\d++)?)"

    @cached_property
    def sign(self) -> str:
        return f"(?:{class_of(_SIGNS)}(?<!{self.no_sign_after}.))"

    @cached_property
    def signed(self) -> str:
        return f"{self.sign}?{self.unsigned}"

    @cached_property
    def _point(self) -> Pattern:
        return compile_pattern(self.point)

    def parse(self, written: str) -> Number:
        """
        >>> Notation().parse("-1,200.50")
        Number(integer='1200', fraction='50', sign='-')
        """
        if written.isdecimal():
            return Number(ascii_digits(written))
        whole, *decimals = (ascii_digits(_NOT_DIGITS.sub("", part)) for part in self._point.split(written))
        return Number(whole, "".join(decimals), _SIGNS.get(written[0], ""))

    @cached_property
    def _before_dash(self) -> str:
        return rf"[\d](?=\d*+(?:{self.dash}))"

    def _before_any(self, words: Collection[str]) -> Triggers:
        """The triggers of an amount, or a range of them, with one of the words after it."""
        bare = rf"[\d](?=\d*+ ?{class_of(word[0] for word in words)})"
        return COMPOUND, self._before_dash, bare, _SIGN

    def _parse_upto(self, match: Match) -> Number | None:
        return self.parse(upto) if (upto := match["upto"]) else None

    def number(self) -> Recogniser:
        return Recogniser("number", self.signed, (DIGIT, _SIGN), lambda match: self.parse(match[0]))

    def range(self) -> Recogniser:
        """3-5, but not a link of 1-2-3, nor of 5-3=2."""
        return Recogniser(
            "range",
            rf"(?P<low>{self.signed})(?={self.dash})(?<!\d-\d{{1,9}})(?!{IN_SUM}){self.dash}"
            rf"(?P<high>{self.signed})(?!-\d)",
            (COMPOUND, self._before_dash, _SIGN),
            lambda match: Range(self.parse(match["low"]), self.parse(match["high"])),
        )

    def score(self, separator: str = "[:：∶]") -> Recogniser:
        cut = compile_pattern(separator)
        return Recogniser(
            "score",
            rf"{self.unsigned}(?:(?:{separator}){self.unsigned}){{1,5}}",
            (COMPOUND, rf"[\d](?=\d*+(?:{separator}))"),
            lambda match: Score(tuple(map(self.parse, cut.split(match[0])))),
        )

    def fraction(self, *, mixed: bool = False) -> Recogniser:
        """3/4, ½ and 1½; with `mixed`, also 1 1/2."""
        whole = r"(?:(?P<whole>\d{1,3}) (?=\d/\d\d?(?!\d)))?" if mixed else ""
        pattern = (
            rf"(?P<sign>{self.sign})?(?:(?:(?P<whole>\d{{1,9}}+) ?)?(?P<parts>{_VULGAR})"
            rf"|{whole}(?P<parts>\d{{1,9}}+[/⁄](?<!/\d{{1,9}}.)\d{{1,9}}+)(?![/⁄.]?\d))"
        )

        def parse(match: Match) -> Fraction:
            numerator, denominator = map(unpadded, _NOT_DIGITS.split(nfkc(match["parts"])))
            return Fraction(numerator, denominator, unpadded(match["whole"]), _SIGNS.get(match["sign"], ""))

        return Recogniser("fraction", pattern, (COMPOUND, rf"[\d](?=\d*+ ?{_VULGAR})", _SIGN, _VULGAR), parse)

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
        triggers = (rf"{first}(?=[A-Za-z]{{0,3}}\W{{0,2}}\d)", rf"{class_of(_SIGNS)}(?={first})")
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
