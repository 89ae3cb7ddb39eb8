"""The Tibetan rules, in the order in which they are tried."""

from functools import cache

from tnorm.langs.tibetan import amounts, codes, dates, signs
from tnorm.langs.tibetan.amounts import NOTATION
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.currencies import Currencies
from tnorm.rules.numerals import DOTTED_THOUSANDS
from tnorm.rules.types import Rule


@cache
def in_order(currencies: Currencies) -> tuple[Rule, ...]:
    return (
        signs.HONORIFIC,
        *codes.ADDRESSES,
        codes.KEY,
        signs.EQUATION,
        *signs.LIST_MARKERS,
        *amounts.money_rules(currencies),
        *dates.FULL_DATES,
        *codes.PHONES,
        science.SCIENTIFIC.rule(examples={"2e3": "གཉིས་བསྒྱུར་བཅུ་རང་སྒྱུར་གསུམ"}),
        *codes.SHAPED,
        *dates.SHORT_DATES,
        amounts.CUED_SCORE,
        *dates.TIMES,
        NOTATION.score().rule(examples={"2:1": "གཉིས་དང་གཅིག"}),
        amounts.GROUPED_BY_SHADS_OR_IN_LAKHS,
        DOTTED_THOUSANDS.rule(examples={"2.000.000": "ཁྲི་ཉིས་བརྒྱ"}),
        shared.VERSION.rule(examples={"1.2.3": "གཅིག་ཚེག་གཉིས་ཚེག་གསུམ"}),
        *amounts.MEASURES,
        NOTATION.rating().rule(examples={"4.5/5": "ལྔ་ནང་ནས་བཞི་ཚེག་ལྔ"}),
        amounts.FRACTION,
        codes.FIGURE,
        dates.RANGE,
        dates.ORDINAL,
        dates.ENGLISH_ORDINAL,
        dates.MONTH,
        codes.LEADING_ZERO,
        codes.PLAIN,
        NOTATION.number().rule(examples={"༢༨": "ཉི་ཤུ་རྩ་བརྒྱད", "༣།༢": "གསུམ་ཚེག་གཉིས", "-3": "མོ་གྲངས་གསུམ"}),
        amounts.LONE_HALF_DIGIT,
        shared.ROMAN_SIGN.rule(examples={"Ⅲ": "གསུམ"}),
        *signs.SIGNS,
    )
