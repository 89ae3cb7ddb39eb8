"""Forms that are written alike in several languages, but are not among the standard rules.

Most need a language's own words, or are too doubtful to be read by default.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.rules.amounts import Notation
from tnorm.rules.patterns import Match, any_of
from tnorm.rules.recognisers import ROMAN_SIGN, Recogniser, ordinal, symbol
from tnorm.rules.unit_symbols import UNIT, UNIT_START
from tnorm.rules.values import Ordinal, Scaled, Symbol

_ZERO = "[0༠]"
_BEFORE_PADDED_GROUP = rf"(?=(?:\d{{3}} ){{0,3}}{_ZERO}\d\d(?!\d))"
_START_OF_AMOUNT = rf"(?:(?<![\d+)] ?|[\p{{Latin}}.,:/-])(?!{_ZERO})\d\d?|\p{{Sc}} ?\d{{3}})"
_AFTER_START_OF_AMOUNT = rf"(?<={_START_OF_AMOUNT}(?: \d{{3}}){{0,4}} )(?=\d{{3}}(?: \d{{3}}){{0,4}}+(?![ :/-]?\d))"
SPACE_BETWEEN_THOUSANDS = f" (?:{_BEFORE_PADDED_GROUP}|{_AFTER_START_OF_AMOUNT})"
"""For the `comma` of a `Notation`: the spaces of 120 000, 12 500 and €125 500.

Other groups of three digits, such as 739 204, are more often a code or a list.
"""

_ONLY_BETWEEN_OPERANDS = "<>^−"

ENGLISH_ORDINAL = replace(
    ordinal(r"(?<!\p{Latin})\d++(?:st|nd|rd|th)(?![\p{Latin}\p{M}\d])"), triggers=r"[\d](?=\d*+[snrt][tdh])"
)
"""2nd, in the text of another language."""

ROMAN_SIGN_AS_ORDINAL = replace(ROMAN_SIGN, parse=lambda match: Ordinal(ROMAN_SIGN.parse(match).integer))
"""Ⅲ, for a language that says it as "third" in names and headings."""


@dataclass(slots=True)
class Per:
    """What an amount is for: the /kg of €5/kg. The unit is a symbol or a noun, or empty if the noun stays as text."""

    unit: str
    kind: ClassVar = "rate"


def per(units: Collection[str], *, amount: str, noun: str) -> Recogniser:
    """A slash and a unit or a `noun`, after what `amount` matches. The group `noun` holds a noun that is taken in."""

    def parse(match: Match) -> Per | None:
        if unit := match["unit"]:
            return Per(unit) if unit in units else None
        return Per(match.groupdict().get("noun") or "")

    pattern = rf"(?<={amount} ?)[/／] ?(?:{noun}|(?P<unit>{UNIT}))"
    return Recogniser("rate", pattern, rf"[/／](?= ?[\p{{L}}{UNIT_START}])", parse)


def minus_in_question(question: str) -> Recogniser:
    """The hyphen of 9-3 is a minus before words that ask for the result, such as "is how much"."""
    pattern = rf"(?<=\d ?)[-–](?= ?[\d.]++{question})"
    return Recogniser("operator", pattern, r"[-–](?<=[\d ].)(?= ?\d)", lambda _: Symbol("−"))


def amperes_after_volts(notation: Notation) -> Recogniser:
    """The 2A of 5V 2A. Elsewhere a number with an A is a name, such as a seat or a class."""
    amperes = notation.measure(["A"])
    pattern = rf"(?<=\d ?V[ /,،]{{1,2}}){amperes.pattern}"
    return replace(amperes, pattern=pattern, triggers=r"[\d](?:(?<=V..)|(?<=V...))")


def with_scale_word(notation: Notation, words: Collection[str]) -> Recogniser:
    """3 million and 2-3 crore, for a language that says its own scale word before the number."""

    def parse(match: Match) -> Scaled:
        upto = notation.parse(match["upto"]) if match["upto"] else None
        return Scaled(notation.parse(match["amount"]), match["scale"], upto)

    pattern = (
        rf"(?P<amount>{notation.signed})(?:{notation.dash}(?P<upto>{notation.unsigned}))?"
        rf" ?(?P<scale>{any_of(words)})(?!'?[\p{{Latin}}\p{{M}}])"
    )
    return Recogniser("scaled", pattern, notation.measure(words).triggers, parse)


def lone_symbol(symbols: Collection[str]) -> Recogniser:
    """Those of the symbols that are read wherever they stand."""
    return symbol([sign for sign in symbols if sign not in _ONLY_BETWEEN_OPERANDS])
