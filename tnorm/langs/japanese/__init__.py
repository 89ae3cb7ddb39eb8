"""Japanese."""

from importlib import import_module
from typing import Literal, Self

from pydantic import model_validator

from tnorm.langs.japanese import hygiene, kana, rules
from tnorm.langs.japanese.amounts import UNITS
from tnorm.langs.japanese.joins import join
from tnorm.langs.japanese.numbers import NUMBER_WORDS
from tnorm.language import Language
from tnorm.rules.grammar import LanguageOptions


class Options(LanguageOptions):
    kana: Literal["keep", "hiragana", "katakana"] = "keep"
    reading: bool = False
    """Write the whole sentence in katakana, as it is spoken. Needs the extra `ja`."""

    @model_validator(mode="after")
    def _reading_is_katakana(self) -> Self:
        if self.reading and self.kana == "hiragana":
            raise ValueError('reading=True gives katakana, so it cannot be combined with kana="hiragana"')
        return self


def build(options: Options, region: str) -> Language:
    rewrites, checks = kana.REWRITES[options.kana], hygiene.CHECKS
    if options.reading:
        reading = import_module("tnorm.langs.japanese.reading")
        rewrites, checks = (reading.REWRITE, *rewrites), (*checks, *reading.CHECKS)
    return Language(
        code="ja",
        letters=kana.LETTER,
        numbers=NUMBER_WORDS,
        fixes=hygiene.FIXES,
        decoration=(*hygiene.DECORATION, *kana.ITERATION_FIXES),
        rules=rules.RULES,
        join=join,
        rewrites=rewrites,
        checks=checks,
        comma="、",
        abbreviation="No|NO|Vol|vol|Ver|ver|Tel|TEL",
        units=UNITS,
    )
