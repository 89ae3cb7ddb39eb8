"""Repairs to Japanese text. Full-width punctuation is correct, so there is no blanket NFKC."""

from tnorm.langs.japanese.kana import KANA, SEMI_VOICED, VOICED
from tnorm.rules.tables import table
from tnorm.rules.types import Check, Fix, Match
from tnorm.rules.unicode import nfkc

_MEANINGS = table(__file__, "squared")

_HALF_WIDTH = "[｡-ﾝ]"
_FULL_WIDTH = "[０-９Ａ-Ｚａ-ｚ]"
_SQUARED = "[㈠-㉃㊀-㊖㊘㊚-㊰㋀-㏿ゟヿ]"
_SPACING_MARKS = {"゛": VOICED, "ﾞ": VOICED, "゜": SEMI_VOICED, "ﾟ": SEMI_VOICED}


def _compatible(match: Match) -> str:
    return nfkc(match[0])


FIXES = (
    Fix("width", f"{_HALF_WIDTH}+|{_FULL_WIDTH}+", _compatible, triggers=(_HALF_WIDTH, _FULL_WIDTH)),
    Fix("squared_form", _SQUARED, lambda match: _MEANINGS.get(match[0]) or nfkc(match[0]), triggers=_SQUARED),
    Fix("voicing_mark", f"[゛゜ﾞﾟ](?<={KANA}.)", lambda match: _SPACING_MARKS[match[0]], triggers="[゛゜ﾞﾟ]"),
)
CHECKS: tuple[Check, ...] = ()
