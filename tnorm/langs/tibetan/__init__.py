"""Tibetan."""

from typing import Literal

from tnorm.langs.tibetan import amounts, decoration, hygiene, latin, rules
from tnorm.langs.tibetan.cues import HOUR_WORD, PHONE_WORD
from tnorm.langs.tibetan.joins import join
from tnorm.langs.tibetan.numbers import NUMBER_WORDS
from tnorm.langs.tibetan.syllables import LETTER, SHADS, TSHEG, audit
from tnorm.language import Language
from tnorm.rules.grammar import LanguageOptions


class Options(LanguageOptions):
    scales: Literal["khri", "bum"] = "khri"
    """Large numbers by ཁྲི and དུང་ཕྱུར, as in China, or by འབུམ, ས་ཡ and བྱེ་བ, as in the diaspora."""
    latin: Literal["keep", "spell", "drop"] = "keep"


def build(options: Options, region: str) -> Language:
    return Language(
        code="bo",
        letters=LETTER,
        numbers=NUMBER_WORDS[options.scales],
        fixes=hygiene.FIXES,
        decoration=decoration.FIXES,
        rules=(*rules.RULES, *latin.RULES[options.latin]),
        join=join,
        checks=(*hygiene.CHECKS, latin.CHECK),
        stops=SHADS,
        # The stroke of a final ཀ or ག stands for the shad, which is then left out.
        open_end=r"\p{Zs}(?<=[ཀག][ིེོུ]?.)\p{Zs}{0,15}+(?![༪-༳]|[^\p{L}\p{N}]{0,24}?་)",
        open_end_triggers=r"[\p{Zs}](?:(?<=[ཀག].)|(?<=[ཀག][ིེོུ].))",
        abbreviation=rf"Rs|{PHONE_WORD}|{HOUR_WORD}\d\d?(?=། \d)",
        comma="། ",
        word_marks=TSHEG,
        units=amounts.UNITS,
        audit=audit,
    )
