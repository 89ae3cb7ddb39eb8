"""Recognisers for numbers with no unit: counts, ranges, scores, fractions and ratings."""

from dataclasses import dataclass
from functools import cached_property

from tnorm.rules.patterns import KEEP_GIL, Match, Pattern, Triggers, any_of, class_of, compile_pattern
from tnorm.rules.recognisers import COMPOUND, DIGIT, IN_SUM, RANGE_DASH, Recogniser, digit_runs, unpadded
from tnorm.rules.scales import SCALE_LETTERS
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.unicode import ascii_digits, nfkc
from tnorm.rules.values import Fraction, Number, Range, Rating, Scaled, Score

SIGNS = {"-": "-", "−": "-", "–": "-", "－": "-", "+": "+", "＋": "+", "±": "±"}
SIGN_TRIGGER = BesideDigit(rf"{class_of(SIGNS)}(?=\W{{0,2}}\d)")
_VULGAR = "[¼-¾⅐-⅞]"
_NOT_DIGITS = compile_pattern(r"\D+")
POINT_TRIGGER = BesideDigit(r"[.](?=\d)(?<![\dA-Za-z].)")
_NO_POINT_AFTER = r"""[[\w.,)\]"”’'…%/]--[\p{Han}\p{Hiragana}]]"""
"""After these a full stop before a digit ends a word, as in No.5. Chinese and Japanese have a stop of their own."""
_YEAR_AFTER_STOP = r"(?<=[\p{Han}\p{Hiragana}]\.\d{1,12})(?:(?<=\d{4})| ?[年月日])"
_HIGHEST_IN_ADDRESS = 255


def _digits_in(written: str) -> str:
    digits = ascii_digits(written)
    return digits if digits.isdecimal() else "".join(filter(str.isdecimal, digits))


@dataclass(frozen=True)
class Numerals:
    """The part of `Notation` that needs no table of units or currencies."""

    point: str = r"\."
    comma: str = ","
    no_sign_after: str = r"[\p{L}\p{M}\p{N}\p{Pe}%°℃'’\-–—]"
    """After these a hyphen joins, as in COVID-19, and is no minus."""
    dash: str = f" ?{RANGE_DASH} ?"

    @cached_property
    def unsigned(self) -> str:
        """Digits, grouped in threes or in the Indian way, then any decimals. Or only decimals: .5"""
        grouped = rf"(?<!\d{{4}})(?:(?:{self.comma}\d\d){{1,4}}(?<!\d{{3}}.\d\d))?(?:{self.comma}\d{{3}}(?!\d)){{1,12}}"
        bare = rf"|\.(?<!{_NO_POINT_AFTER}.)\d++(?!\.\d|{_YEAR_AFTER_STOP})" if "." in self.point else ""
        return rf"(?>\d++(?:(?={self.comma}){grouped})?(?:{self.point}\d++)?{bare})"

    @cached_property
    def sign(self) -> str:
        return f"(?:{class_of(SIGNS)}(?<!{self.no_sign_after}.))"

    @cached_property
    def signed(self) -> str:
        return f"{self.sign}?{self.unsigned}"

    @cached_property
    def _point(self) -> Pattern:
        return compile_pattern(self.point)

    def parse(self, written: str) -> Number:
        """
        >>> Numerals().parse("-1,200.50")
        Number(integer='1200', fraction='50', sign='-')
        """
        if written.isdecimal():
            return Number(ascii_digits(written))
        point = self._point.search(written, 0, None, KEEP_GIL)
        whole = _digits_in(written[: point.start()] if point else written)
        decimals = _digits_in(written[point.end() :]) if point else ""
        return Number(whole or "0", decimals, SIGNS.get(written[0], ""), not whole)

    @cached_property
    def _before_dash(self) -> str:
        return rf"[\d](?=\d*+(?:{self.dash}))"

    def _before_any(self, first: str) -> Triggers:
        """The triggers of an amount, or a range of them, with a character of the class `first` after it."""
        return COMPOUND, self._before_dash, rf"[\d](?=\d*+ ?{first})", SIGN_TRIGGER, POINT_TRIGGER

    def _parse_upto(self, match: Match) -> Number | None:
        return self.parse(upto) if (upto := match["upto"]) else None

    def number(self) -> Recogniser:
        return Recogniser(
            "number", self.signed, (DIGIT, SIGN_TRIGGER, POINT_TRIGGER), lambda match: self.parse(match[0])
        )

    def range(self) -> Recogniser:
        """3-5, but not a link of 1-2-3, nor of 5-3=2."""
        return Recogniser(
            "range",
            rf"(?P<low>{self.signed})(?={self.dash})(?<!\d-\d{{1,9}})(?!{IN_SUM}){self.dash}"
            rf"(?P<high>{self.signed})(?!-\d)",
            (COMPOUND, self._before_dash, SIGN_TRIGGER, POINT_TRIGGER),
            lambda match: Range(self.parse(match["low"]), self.parse(match["high"])),
        )

    def score(self, separator: str = "[:：∶]") -> Recogniser:
        cut = compile_pattern(separator)
        return Recogniser(
            "score",
            rf"{self.unsigned}(?:(?:{separator}){self.unsigned}){{1,5}}",
            (COMPOUND, rf"[\d](?=\d*+(?:{separator}))", POINT_TRIGGER),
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
            return Fraction(numerator, denominator, unpadded(match["whole"]), SIGNS.get(match["sign"], ""))

        return Recogniser(
            "fraction",
            pattern,
            (COMPOUND, rf"[\d](?=\d*+ ?{_VULGAR})", SIGN_TRIGGER, rf"{class_of(SIGNS)}(?={_VULGAR})", _VULGAR),
            parse,
        )

    def rating(self) -> Recogniser:
        """4.5/5"""
        return Recogniser(
            "rating",
            rf"(?P<score>\d{{1,3}}+{self.point}\d{{1,2}}+) ?/ ?(?P<best>5|10|100)(?:{self.point}0)?+(?![.,/]?\d| ?=)",
            COMPOUND,
            lambda match: Rating(self.parse(match["score"]), self.parse(match["best"])),
        )

    def scaled(self) -> Recogniser:
        """5k, 2.5M, 2-3bn. The letter may also be a unit, so give the rule `when=is_scale(...)`."""
        return Recogniser(
            "scaled",
            rf"(?<!\p{{Latin}})(?P<amount>{self.signed})(?:{self.dash}(?P<upto>{self.unsigned}))?"
            rf"(?P<scale>{any_of(SCALE_LETTERS)})(?![\p{{Latin}}\p{{Greek}}\p{{M}}\d²³/]|['’]\p{{Latin}})",
            self._before_any(class_of(each[0] for each in SCALE_LETTERS)),
            lambda match: Scaled(self.parse(match["amount"]), match["scale"], self._parse_upto(match)),
        )


def _parse_dotted(match: Match) -> Number | None:
    groups = digit_runs(match["whole"])
    is_address = len(groups) == 4 and groups[-1] != "000" and all(int(g) <= _HIGHEST_IN_ADDRESS for g in groups)
    return None if is_address else Number("".join(groups), ascii_digits(match["decimals"] or ""))


DOTTED_THOUSANDS = Recogniser(
    "number",
    r"(?<!\d\.)(?![0༠])(?P<whole>\d{1,3}+(?:\.\d{3}){2,5}+)(?:,(?P<decimals>\d\d?))?(?!\.?\d)",
    r"[\d](?=\d*+\.\d{3}\.)",
    _parse_dotted,
)
"""2.500.000, as much of Europe writes it."""
