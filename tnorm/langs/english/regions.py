"""What the region of a language tag changes."""

from dataclasses import dataclass

from tnorm.langs.english.numbers import BRITISH_WORDS, INDIAN_WORDS, NUMBER_WORDS
from tnorm.rules.context import NumberWords
from tnorm.rules.tables import word_lists

_REGIONS = word_lists(__file__, "regions")


@dataclass(frozen=True)
class Customs:
    region: str
    numbers: NumberWords
    has_lakh: bool
    is_british: bool
    """Whether the day comes before the month, a time may have a dot, and 287/6 is a cricket score."""


def customs_of(region: str) -> Customs:
    has_lakh, is_british = region in _REGIONS["lakh"], region in _REGIONS["british"]
    numbers = INDIAN_WORDS if has_lakh else BRITISH_WORDS if is_british else NUMBER_WORDS
    return Customs(region, numbers, has_lakh, is_british)
