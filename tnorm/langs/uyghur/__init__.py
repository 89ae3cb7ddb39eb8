"""Uyghur."""

from typing import Literal

from tnorm.langs.uyghur import amounts, checks, codes, dates, fonts, hygiene, joins, ordinals, rules, signs
from tnorm.langs.uyghur.alphabet import SCRIPT_LETTER
from tnorm.langs.uyghur.amounts import CURRENCIES, UNITS
from tnorm.langs.uyghur.initials import ABBREVIATION, SPELL_OUT
from tnorm.langs.uyghur.numbers import NUMBER_WORDS, one_by_one
from tnorm.langs.uyghur.wording import WORDING, inflected, matching_script
from tnorm.language import Language
from tnorm.rules.context import Verbalizer
from tnorm.rules.currencies import Currencies
from tnorm.rules.formulas import FORMULA_FLAGS
from tnorm.rules.grammar import LanguageOptions
from tnorm.rules.types import Fix, Rewrite
from tnorm.rules.values import Digits


class Options(LanguageOptions):
    script: Literal["latin", "cyrillic", "arabic"] | None = None
    """The alphabet of the output. Unset, nothing is converted, and a number is said in that of its sentence."""


def _conversion(script: str | None) -> tuple[list[Fix], list[Rewrite]]:
    if script is None:
        return [], []
    from tnorm.langs.uyghur import scripts  # its patterns would slow every start

    return [scripts.NUMBER_ENDINGS] if script == "arabic" else [], [scripts.REWRITES[script]]


def _verbalizers(currencies: Currencies) -> dict[type, Verbalizer]:
    return {
        **inflected({**WORDING.verbalizers(), Digits: lambda code, _: one_by_one(code.digits)}),
        **amounts.verbalizers(currencies),
        **dates.VERBALIZERS,
        **ordinals.VERBALIZERS,
        **signs.VERBALIZERS,
    }


def build(options: Options, region: str) -> Language:
    currencies = CURRENCIES.in_region(region)
    readers, verbalizers = rules.in_order(currencies), _verbalizers(currencies)
    before_rules, rewrites = _conversion(options.script)
    legacy_font = fonts.LEGACY_FONT if options.script in (None, "arabic") else fonts.LEGACY_FONT_BESIDE_CONVERSION
    return Language(
        code="ug",
        letters=SCRIPT_LETTER,
        numbers=NUMBER_WORDS,
        early_fixes=hygiene.EARLY_FIXES,
        fixes=[legacy_font if fix is fonts.LEGACY_FONT else fix for fix in hygiene.FIXES],
        decoration=(hygiene.SPOKEN_LOOKALIKES, hygiene.STOP_BEFORE_NUMBER, *before_rules, SPELL_OUT),
        # Once an address is read, nothing tells its parts from Latin Uyghur words.
        rules=readers if options.script == "arabic" else (*codes.ADDRESSES, *readers),
        verbalizers=verbalizers if options.script else matching_script(verbalizers),
        flag_names=FORMULA_FLAGS,
        join=joins.join,
        rewrites=rewrites,
        checks=(*checks.CHECKS, checks.ACRONYM if options.script == "latin" else checks.LATIN),
        abbreviation=ABBREVIATION,
        comma=", " if options.script in ("latin", "cyrillic") else "، ",
        units=UNITS,
    )
