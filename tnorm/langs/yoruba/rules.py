"""The Yorùbá rules, in the order in which they are tried, and the verbalizers of their values."""

from tnorm.langs.yoruba import amounts, clock, codes, counts, dates, repeats, signs, verses
from tnorm.langs.yoruba.wording import WORDING
from tnorm.rules import science
from tnorm.rules.formulas import Formula, equation, formula_verbalizer
from tnorm.rules.numerals import DOTTED_THOUSANDS
from tnorm.rules.recognisers import VERSION
from tnorm.rules.signs import list_marker

RULES = (
    *codes.ADDRESS_RULES,
    codes.KEY,
    equation(counts.NOTATION, amounts.UNITS).rule(
        examples={"2+3=5": "èjì pẹ̀lú ẹ̀ta jẹ́ àrún"}, when=codes.is_no_service_code
    ),
    repeats.RULE,
    list_marker().rule(examples={"② Ilé": "èjì. Ilé"}),
    dates.HASHTAG_YEAR,
    *amounts.MONEY_RULES,
    *verses.RULES,
    signs.ALL_HOURS,
    counts.MATCH_SCORE,
    *codes.GROUPED_RULES,
    *dates.RULES,
    *clock.RULES,
    counts.RATIO,
    DOTTED_THOUSANDS.rule(examples={"2.000.000": "mílíọ̀nù méjì"}),
    VERSION.rule(examples={"1.2.3": "ọ̀kan dọ́ọ̀tì èjì dọ́ọ̀tì ẹ̀ta"}),
    science.SCIENTIFIC.rule(examples={"2e3": "èjì lọ́nà ẹ̀wá ní agbára ẹ̀ta"}),
    science.angle(counts.NOTATION).rule(examples={"6°5′": "dígírì mẹ́fà ìṣẹ́jú márùn-ún"}),
    counts.SCALE_LETTER,
    amounts.MEASURE,
    amounts.TEMPERATURE,
    *counts.RULES,
    *codes.PLAIN_RULES,
    *counts.NUMBER_RULES,
    amounts.PER,
    *signs.RULES,
)

VERBALIZERS = {
    **WORDING.verbalizers(),
    **amounts.VERBALIZERS,
    **clock.VERBALIZERS,
    **codes.VERBALIZERS,
    **counts.VERBALIZERS,
    **dates.VERBALIZERS,
    **repeats.VERBALIZERS,
    **verses.VERBALIZERS,
    Formula: formula_verbalizer(__file__),
}
