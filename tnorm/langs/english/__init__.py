"""English."""

from tnorm.langs.english import (
    abbreviations,
    addresses,
    codes,
    counts,
    dates,
    measures,
    money,
    references,
    romans,
    sentence_ends,
    symbols,
    times,
    years,
)
from tnorm.langs.english.numbers import NUMBER_WORDS
from tnorm.language import Language
from tnorm.rules.grammar import LanguageOptions
from tnorm.rules.types import Rule


class Options(LanguageOptions):
    """English has none. The region of the language tag decides the order of a numeric date."""


def _rules(day_first: bool) -> tuple[Rule, ...]:
    """Rules that take a wide shape and then often decline it come late, so that few are tried after them."""
    return (
        *codes.ELECTRONIC,
        money.OLD_MONEY,
        *money.MONEY,
        *dates.numeric_dates(day_first),
        *dates.NAMED_MONTHS,
        codes.TELEPHONE,
        *references.VERSES,
        *times.TIMES,
        counts.SPAN,
        dates.NAME_SPAN,
        *codes.VERSIONS,
        years.DECADE,
        years.SHORT_YEAR,
        years.FISCAL_PERIOD,
        references.BOOK_FORMAT,
        counts.ORDINAL,
        counts.SCIENTIFIC,
        counts.MULTIPLE,
        counts.RATING,
        measures.INCHES,
        measures.ANGLE,
        measures.HEIGHT,
        years.YEAR_SPAN,
        dates.YEAR_AND_MONTH,
        measures.FRACTION_OF_UNIT,
        counts.FRACTION,
        counts.SCORE,
        *codes.MODEL_NAMES,
        addresses.ZIP_CODE,
        addresses.HOUSE_NUMBER,
        measures.MEASURE,
        counts.BARE_DECIMAL,
        codes.CODE,
        counts.LEADING_ZERO,
        counts.RANGE,
        years.YEAR,
        abbreviations.ET_CETERA,
        abbreviations.WITH,
        *symbols.SYMBOLS,
        counts.NUMBER,
        *counts.SIGNS_FOR_NUMBERS,
        measures.RATE,
        measures.UNIT_AFTER_PER,
        abbreviations.ABBREVIATION,
        addresses.STATE,
        romans.ROMAN_NUMERAL,
    )


def build(options: Options, region: str) -> Language:
    return Language(
        code="en",
        letters=r"[\p{Latin}]",
        numbers=NUMBER_WORDS,
        rules=_rules(region in dates.DAY_FIRST_REGIONS),
        decoration=(symbols.FOOTNOTE_MARK,),
        abbreviation=sentence_ends.NO_SENTENCE_END,
        open_end=sentence_ends.END_AFTER_ABBREVIATION,
        units=measures.UNITS,
    )
