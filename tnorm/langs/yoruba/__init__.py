"""Yorùbá."""

from pathlib import Path

from pydantic import field_validator

from tnorm.langs.yoruba import checks, hygiene, rules
from tnorm.langs.yoruba.amounts import UNITS
from tnorm.langs.yoruba.numbers import NUMBER_WORDS
from tnorm.langs.yoruba.orthography import LETTER
from tnorm.langs.yoruba.signs import ABBREVIATION
from tnorm.langs.yoruba.wording import DecimalPoint
from tnorm.language import Language
from tnorm.rules.formulas import FORMULA_FLAGS
from tnorm.rules.grammar import LanguageOptions
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import rows
from tnorm.rules.types import Rewrite


class Options(LanguageOptions):
    restore: bool = False
    """Guess the tones and dots that the text leaves out."""
    restore_model: Path | None = None
    """A restoration model of your own. It implies `restore`."""
    benin_letters: bool = False
    """Write ẹ and ọ for the open e and o of the Benin alphabet."""
    decimal_word: str = "àti ẹ̀sún"
    """What is said for the decimal point. Some writers use "àti dásímà"."""

    @field_validator("decimal_word")
    @classmethod
    def _only_words(cls, words: str) -> str:
        if not compile_pattern(r"(?:\p{L}\p{M}*+)++(?:[- ](?:\p{L}\p{M}*+)++)*+").fullmatch(words):
            raise ValueError('it must be one or more words, such as "àti dásímà"')
        return words


def _restoration(model: Path | None) -> Rewrite:
    from tnorm.langs.yoruba import restore  # it would slow every start

    return restore.rewrite(model)


def build(options: Options, region: str) -> Language:
    model = options.restore_model
    restores = options.restore or model is not None
    return Language(
        code="yo",
        letters=LETTER,
        numbers=NUMBER_WORDS,
        fixes=(hygiene.BENIN_FIX, *hygiene.FIXES) if options.benin_letters else hygiene.FIXES,
        rules=rules.RULES,
        verbalizers={**rules.VERBALIZERS, DecimalPoint: lambda *_: options.decimal_word},
        flag_names=FORMULA_FLAGS,
        rewrites=(_restoration(model),) if restores else (),
        checks=checks.CHECKS if restores else (*checks.CHECKS, checks.MISSING_TONES),
        abbreviation=ABBREVIATION,
        units=UNITS,
        common_words=frozenset(word for (word,) in rows(__file__, "common_words")),
        files=(model,) if model else (),
    )
