"""Japanese."""

from tnorm.langs.japanese import (
    amounts,
    codes,
    dates,
    fractions,
    hygiene,
    kana,
    measures,
    names,
    ranges,
    rates,
    ruby,
    rules,
    signs,
    times,
)
from tnorm.langs.japanese.cues import CUES
from tnorm.langs.japanese.joins import join
from tnorm.langs.japanese.numbers import NUMBER_WORDS
from tnorm.langs.japanese.options import Options
from tnorm.langs.japanese.wording import WORDING
from tnorm.language import Language
from tnorm.rules.formulas import FORMULA_FLAGS

__all__ = ["Options", "build"]

_VERBALIZERS = WORDING.verbalizers()
for _subject in (amounts, codes, dates, fractions, measures, names, ranges, rates, signs, times):
    _VERBALIZERS |= _subject.VERBALIZERS


def build(options: Options, region: str) -> Language:
    language = Language(
        code="ja",
        letters=kana.LETTER,
        numbers=NUMBER_WORDS,
        fixes=hygiene.FIXES,
        decoration=(*ruby.fixes(lambda word, reading, before: reading), *hygiene.DECORATION),
        rules=rules.RULES,
        verbalizers=_VERBALIZERS,
        flag_names=FORMULA_FLAGS,
        join=join,
        rewrites=kana.REWRITES[options.kana],
        checks=hygiene.CHECKS,
        comma="、",
        abbreviation="|".join(CUES["abbreviations"].listed),
        units=measures.UNITS,
    )
    if not options.reading:
        return language
    from tnorm.langs.japanese.reading import with_reading  # it loads the dictionary

    return with_reading(language, options.reading, options.dictionary)
