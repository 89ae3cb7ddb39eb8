"""Tibetan."""

from typing import Literal

from tnorm.langs.tibetan import amounts, codes, dates, decoration, hygiene, latin, rules, signs
from tnorm.langs.tibetan.cues import HOUR_WORD, listed
from tnorm.langs.tibetan.joins import join
from tnorm.langs.tibetan.numbers import NUMBER_WORDS
from tnorm.langs.tibetan.syllables import LETTER, SHADS, TSHEG, audit
from tnorm.langs.tibetan.wording import WORDING
from tnorm.language import Language
from tnorm.rules.formulas import FORMULA_FLAGS
from tnorm.rules.grammar import LanguageOptions


class Options(LanguageOptions):
    scales: Literal["khri", "bum"] = "khri"
    """Large numbers by ཁྲི and དུང་ཕྱུར, as in China, or by འབུམ, ས་ཡ and བྱེ་བ, as in the diaspora."""
    latin: Literal["keep", "spell", "drop"] = "keep"


def build(options: Options, region: str) -> Language:
    currencies = amounts.CURRENCIES.in_region(region)
    return Language(
        code="bo",
        letters=LETTER,
        numbers=NUMBER_WORDS[options.scales],
        fixes=hygiene.FIXES,
        decoration=decoration.FIXES,
        rules=(*rules.in_order(currencies), *latin.RULES[options.latin]),
        verbalizers={
            **WORDING.verbalizers(),
            **amounts.verbalizers(currencies),
            **codes.VERBALIZERS,
            **dates.VERBALIZERS,
            **latin.VERBALIZERS,
            **signs.VERBALIZERS,
        },
        flag_names=FORMULA_FLAGS,
        join=join,
        checks=(*hygiene.CHECKS, latin.CHECK),
        stops=SHADS,
        # The stroke of a final ཀ or ག stands for the shad, which is then left out.
        open_end=r"\p{Zs}(?<=[ཀག][ིེོུ]?.)\p{Zs}{0,15}+(?![༪-༳]|[^\p{L}\p{N}]{0,24}?་)",
        open_end_triggers=r"[\p{Zs}](?:(?<=[ཀག].)|(?<=[ཀག][ིེོུ].))",
        abbreviation=rf"Rs|{listed('phones')}|{listed('code_names')}་?(?=། \d)|{HOUR_WORD}\d\d?(?=། \d)",
        comma="། ",
        word_marks=TSHEG,
        units=amounts.UNITS,
        audit=audit,
    )
