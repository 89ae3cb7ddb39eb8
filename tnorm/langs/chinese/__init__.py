"""Mandarin Chinese, in simplified or traditional characters."""

from typing import Literal

from tnorm.langs.chinese import amounts, codes, dates, hygiene, models, ordinals, scores, signs, telephones, years
from tnorm.langs.chinese.characters import verbalizer_in_traditional, words_in_traditional
from tnorm.langs.chinese.joins import join
from tnorm.langs.chinese.numbers import NUMBER_WORDS
from tnorm.langs.chinese.rules import ordered_rules
from tnorm.langs.chinese.wording import WORDING
from tnorm.language import Language
from tnorm.rules.context import NumberWords
from tnorm.rules.formulas import FORMULA_FLAGS, Formula, formula_verbalizer
from tnorm.rules.grammar import LanguageOptions, Region

_TRADITIONAL_REGIONS = ("TW", "HK", "MO")


class Options(LanguageOptions):
    characters: Literal["simplified", "traditional"] | None = None
    """How the readings are written; by default, as the tag's script or region has it. The text is never converted."""


def _is_traditional(options: Options, region: Region) -> bool:
    if options.characters:
        return options.characters == "traditional"
    return region.script == "HANT" if region.script else region in _TRADITIONAL_REGIONS


def build(options: Options, region: Region) -> Language:
    numbers = NUMBER_WORDS
    verbalizers = {
        **WORDING.verbalizers(),
        **amounts.VERBALIZERS,
        **amounts.money_verbalizers(region),
        **codes.VERBALIZERS,
        **dates.VERBALIZERS,
        **models.VERBALIZERS,
        **ordinals.VERBALIZERS,
        **telephones.VERBALIZERS,
        **scores.VERBALIZERS,
        **signs.VERBALIZERS,
        **years.VERBALIZERS,
        Formula: formula_verbalizer(__file__),
    }
    if is_traditional := _is_traditional(options, region):
        numbers = NumberWords(*map(words_in_traditional, (numbers.cardinal, numbers.ordinal, numbers.digits)))
        verbalizers = {kind: verbalizer_in_traditional(say) for kind, say in verbalizers.items()}
    return Language(
        code="zh",
        letters=r"[\p{Han}]",
        numbers=numbers,
        fixes=hygiene.FIXES,
        decoration=hygiene.DECORATION,
        rules=ordered_rules(is_traditional),
        verbalizers=verbalizers,
        flag_names=FORMULA_FLAGS,
        join=join,
        abbreviation=r"N[Oo]|(?<=[：；] ?)\d\d?",
        comma="，",
        units=amounts.UNITS,
    )
