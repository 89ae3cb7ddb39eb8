"""The options of Japanese, and the rewrites and checks that they call for."""

from importlib import import_module
from typing import Literal, Self

from pydantic import model_validator

from tnorm.langs.japanese import kana
from tnorm.rules.grammar import LanguageOptions
from tnorm.rules.types import Check, Rewrite


class Options(LanguageOptions):
    kana: Literal["keep", "hiragana", "katakana"] = "keep"
    reading: bool = False
    """Write the whole sentence in katakana, as it is spoken. Needs the extra `ja`."""

    @model_validator(mode="after")
    def _reading_is_katakana(self) -> Self:
        if self.reading and self.kana == "hiragana":
            raise ValueError('reading=True gives katakana, so it cannot be combined with kana="hiragana"')
        return self


def rewrites_and_checks(options: Options) -> tuple[tuple[Rewrite, ...], tuple[Check, ...]]:
    """The dictionary is imported only if a reading is asked for."""
    rewrites = kana.REWRITES[options.kana]
    if not options.reading:
        return rewrites, ()
    reading = import_module("tnorm.langs.japanese.reading")
    return (reading.REWRITE, *rewrites), reading.CHECKS
