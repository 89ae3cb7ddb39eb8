"""The Uyghur rules, in the order in which they are tried."""

from functools import cache

from tnorm.langs.uyghur import amounts, codes, dates, ordinals, signs
from tnorm.langs.uyghur.suffixes import SUFFIX
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.currencies import Currencies
from tnorm.rules.types import Rule


@cache
def in_order(currencies: Currencies) -> tuple[Rule, ...]:
    return (
        codes.KEY,
        signs.EQUATION,
        *ordinals.RULES,
        signs.DIALOGUE_DASH,
        *signs.LIST_MARKERS,
        *amounts.money_rules(currencies),
        *dates.FULL_DATES,
        *codes.PHONES,
        science.SCIENTIFIC.rule(examples={"2e3": "ئىككى كۆپەيتىش ئون دەرىجە ئۈچ"}, then=SUFFIX),
        amounts.CUED_SCORE,
        *codes.SHAPED,
        *dates.SHORT_DATES,
        *dates.TIMES,
        amounts.SCORE,
        amounts.DOTTED,
        shared.VERSION.rule(examples={"1.2.3": "بىر چېكىت ئىككى چېكىت ئۈچ"}, then=SUFFIX),
        *amounts.MEASURES,
        *amounts.FRACTIONS,
        dates.RANGE,
        codes.LEADING_ZERO,
        codes.PLAIN,
        *amounts.NUMBERS,
        *signs.SIGNS,
    )
