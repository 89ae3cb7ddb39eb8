"""English."""

from typing import Literal

from tnorm.langs.english import hygiene, measures, rules, sentence_ends
from tnorm.langs.english.joins import join
from tnorm.langs.english.regions import customs_of
from tnorm.language import Language
from tnorm.rules.formulas import FORMULA_FLAGS
from tnorm.rules.grammar import LanguageOptions
from tnorm.rules.tables import rows


class Options(LanguageOptions):
    acronyms: Literal["keep", "spell"] = "keep"
    """With "spell", tnorm writes FBI as F B I, and leaves those that are said as words, such as NASA."""


def build(options: Options, region: str) -> Language:
    customs = customs_of(region)
    return Language(
        code="en",
        letters=r"[\p{Latin}]",
        numbers=customs.numbers,
        rules=rules.in_order(customs, spells_acronyms=options.acronyms == "spell"),
        verbalizers=rules.verbalizers(customs),
        flag_names=FORMULA_FLAGS,
        join=join,
        decoration=hygiene.DECORATION,
        abbreviation=sentence_ends.NO_SENTENCE_END,
        open_end=sentence_ends.END_AFTER_ABBREVIATION,
        units=measures.UNITS,
        common_words=frozenset(word for (word,) in rows(__file__, "common_words")),
    )
