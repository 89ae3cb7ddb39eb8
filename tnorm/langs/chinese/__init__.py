"""Mandarin Chinese, in simplified or traditional characters."""

from typing import Literal

from tnorm.langs.chinese import hygiene
from tnorm.langs.chinese.amounts import UNITS
from tnorm.langs.chinese.characters import rule_in_traditional, words_in_traditional
from tnorm.langs.chinese.joins import join
from tnorm.langs.chinese.numbers import NUMBER_WORDS
from tnorm.langs.chinese.rules import RULES
from tnorm.language import Language
from tnorm.rules.context import NumberWords
from tnorm.rules.grammar import LanguageOptions

_TRADITIONAL_REGIONS = ("TW", "HK", "MO", "HANT")


class Options(LanguageOptions):
    characters: Literal["simplified", "traditional"] | None = None
    """How the readings are written; by default, as the region writes. The text itself is never converted."""


def build(options: Options, region: str) -> Language:
    numbers, rules = NUMBER_WORDS, RULES
    if options.characters == "traditional" or (options.characters is None and region in _TRADITIONAL_REGIONS):
        numbers = NumberWords(*map(words_in_traditional, (numbers.cardinal, numbers.ordinal, numbers.digits)))
        rules = tuple(map(rule_in_traditional, rules))
    return Language(
        code="zh",
        letters=r"[\p{Han}]",
        numbers=numbers,
        fixes=hygiene.FIXES,
        rules=rules,
        join=join,
        abbreviation=r"N[Oo]",
        comma="，",
        units=UNITS,
    )
