"""Uyghur."""

from typing import Literal

from tnorm.langs.uyghur import checks, fonts, hygiene, rules
from tnorm.langs.uyghur.alphabet import SCRIPT_LETTER
from tnorm.langs.uyghur.amounts import CURRENCIES, UNITS
from tnorm.langs.uyghur.initials import ABBREVIATION, SPELL_OUT
from tnorm.langs.uyghur.numbers import NUMBER_WORDS
from tnorm.language import Language
from tnorm.rules.grammar import LanguageOptions
from tnorm.rules.types import Fix, Rewrite


class Options(LanguageOptions):
    script: Literal["latin", "cyrillic", "arabic"] | None = None
    """The alphabet of the output. Unset, nothing is converted."""


def _conversion(script: str | None) -> tuple[list[Fix], list[Rewrite]]:
    if script is None:
        return [], []
    from tnorm.langs.uyghur import scripts  # its patterns would slow every start

    return [scripts.NUMBER_ENDINGS] if script == "arabic" else [], [scripts.REWRITES[script]]


def build(options: Options, region: str) -> Language:
    before_rules, rewrites = _conversion(options.script)
    legacy_font = fonts.LEGACY_FONT if options.script in (None, "arabic") else fonts.LEGACY_FONT_BESIDE_CONVERSION
    return Language(
        code="ug",
        letters=SCRIPT_LETTER,
        numbers=NUMBER_WORDS,
        early_fixes=hygiene.EARLY_FIXES,
        fixes=[legacy_font if fix is fonts.LEGACY_FONT else fix for fix in hygiene.FIXES],
        decoration=(hygiene.SPOKEN_LOOKALIKES, *before_rules, SPELL_OUT),
        # Once an address is read, nothing tells its parts from Latin Uyghur words.
        rules=rules.RULES if options.script == "arabic" else (*rules.ADDRESSES, *rules.RULES),
        rewrites=rewrites,
        checks=(*checks.CHECKS, checks.ACRONYM if options.script == "latin" else checks.LATIN),
        abbreviation=ABBREVIATION,
        comma="، ",
        units=(*UNITS, *CURRENCIES),
    )
