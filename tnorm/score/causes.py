"""Sorts word errors by what they have in common."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from tnorm.normalizer import Normalizer
from tnorm.rules.unicode import nfd
from tnorm.score.alignment import Column, wrong_columns
from tnorm.score.rates import Sample
from tnorm.tokens import PLAIN
from tnorm.words import comparable_units

_DIGIT = re.compile(r"\d")
_NO_TONES = dict.fromkeys(map(ord, "\N{COMBINING ACUTE ACCENT}\N{COMBINING GRAVE ACCENT}\N{COMBINING MACRON}"))
_NO_MARKS = {**_NO_TONES, ord("\N{COMBINING DOT BELOW}"): None}
# Between them these hold a language's number words, and none of the words that join them, such as "and".
_ROUND_NUMBERS = (*range(20), *range(20, 100, 10), *(10**power for power in (2, 3, 4, 6, 8, 9)), 200, 300, 400, 2000)
_YORUBA_NOUN = "ọmọ"


@dataclass
class Causes:
    """Counts of word errors. One error may be in several."""

    confusions: Counter[Column] = field(default_factory=Counter)
    numbers: int = 0
    tone_marks: int = 0
    """In Yorùbá, a word that is right but for its tone marks."""
    dots: int = 0
    """In Yorùbá, a word with the right letters and a wrong dot, whatever its tone marks."""


def causes_of(samples: Iterable[Sample]) -> Causes:
    causes = Causes()
    for sample in samples:
        if not sample.words.count:
            continue
        wrong = wrong_columns(*sample.units)
        causes.confusions.update(wrong)
        causes.numbers += _in_numbers(wrong, sample)
        if has_tone_marks(sample.normalizer):
            for wanted, got in ((nfd(wanted), nfd(got)) for wanted, got in wrong):
                if wanted.translate(_NO_TONES) == got.translate(_NO_TONES):
                    causes.tone_marks += 1
                elif wanted.translate(_NO_MARKS) == got.translate(_NO_MARKS):
                    causes.dots += 1
    return causes


@lru_cache(maxsize=16)
def has_tone_marks(normalizer: Normalizer) -> bool:
    return any(language.code == "yo" for language in normalizer.languages)


def _in_numbers(wrong: list[Column], sample: Sample) -> int:
    """The errors that touch a number word, or any word of the reading of digits, such as "dollars" for $5."""
    words = _number_words(sample.normalizer)
    others = [column for column in wrong if words.isdisjoint(column)]
    if others and _DIGIT.search(" ".join(sample.written)):
        others = [column for column in others if not _DIGIT.search("".join(column))]
        for side, text in enumerate(sample.written):
            # Analysing takes time, and a word that stands in the text needs none.
            lowered = text.lower()
            if _DIGIT.search(text) and any(word not in lowered for word in {column[side] for column in others}):
                read = _read_from_digits(text, sample.normalizer)
                others = [column for column in others if column[side] not in read]
    return len(wrong) - len(others)


def _read_from_digits(text: str, normalizer: Normalizer) -> set[str]:
    tokens = normalizer.analyze(text).tokens
    readings = [token.spoken for token in tokens if token.kind != PLAIN and _DIGIT.search(token.written)]
    return set(comparable_units(" ".join(readings)))


@lru_cache(maxsize=16)
def _number_words(normalizer: Normalizer) -> frozenset[str]:
    # A Yorùbá numeral has another form after a noun.
    nouns = ["", _YORUBA_NOUN] if has_tone_marks(normalizer) else [""]
    said = [normalizer(f"{noun} {number:,}") for noun in nouns for number in _ROUND_NUMBERS]
    return frozenset(comparable_units(" ".join(said))).difference(nouns)
