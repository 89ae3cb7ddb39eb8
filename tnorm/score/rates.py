"""Word and character error rates, pooled over all rows, with both sides normalized."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from tnorm.errors import InputError
from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.rules.unicode import graphemes, is_unspaced
from tnorm.words import comparable_units

Texts = str | Iterable[str]


@dataclass(frozen=True)
class Errors:
    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0
    length: int = 0
    """Of the reference."""

    @classmethod
    def between(cls, reference: Sequence[str], hypothesis: Sequence[str]) -> "Errors":
        edits = Counter(edit.tag for edit in Levenshtein.editops(reference, hypothesis))
        return cls(edits["replace"], edits["delete"], edits["insert"], len(reference))

    @property
    def count(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def rate(self) -> float:
        if not self.length:
            raise InputError("the references hold no words, so there is no error rate")
        return self.count / self.length

    def __add__(self, other: "Errors") -> "Errors":
        return Errors(*(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


@dataclass(frozen=True)
class Sample:
    """One row, as it was compared."""

    reference: str
    hypothesis: str
    words: Errors
    characters: Errors


@dataclass(frozen=True)
class Scores:
    samples: list[Sample]

    @property
    def words(self) -> Errors:
        return sum((sample.words for sample in self.samples), Errors())

    @property
    def characters(self) -> Errors:
        return sum((sample.characters for sample in self.samples), Errors())


def error_rates(references: Texts, hypotheses: Texts, lang: Languages) -> Scores:
    """Compare under `asr`, or as a given `Normalizer` does. Tags are ignored and a hyphen is a space."""
    normalize = _scoring(lang if isinstance(lang, str | Normalizer) else tuple(lang))
    wanted, got = (normalize.batch([side] if isinstance(side, str) else side) for side in (references, hypotheses))
    if len(wanted) != len(got):
        raise InputError(f"there are {len(wanted)} references but {len(got)} hypotheses")
    return Scores([_compared(comparable_units(a), comparable_units(b)) for a, b in zip(wanted, got, strict=True)])


def wer(references: Texts, hypotheses: Texts, lang: Languages) -> float:
    """The word error rate, as a fraction: by syllable in Tibetan, by character in Chinese and Japanese.

    >>> wer(["མི་ ༣ ཡོད།"], ["མི་གསུམ་མེད"], "bo") == 1 / 3
    True
    """
    return error_rates(references, hypotheses, lang).words.rate


def cer(references: Texts, hypotheses: Texts, lang: Languages) -> float:
    """The character error rate, as a fraction, in grapheme clusters. The gap between two words is one."""
    return error_rates(references, hypotheses, lang).characters.rate


@lru_cache(maxsize=8)
def _scoring(lang: str | tuple[str, ...] | Normalizer) -> Normalizer:
    return as_normalizer(lang, "asr").replace(tags="drop")


def _compared(wanted: list[str], got: list[str]) -> Sample:
    reference, hypothesis = _spelled(wanted), _spelled(got)
    characters = Errors.between(graphemes(reference), graphemes(hypothesis))
    return Sample(reference, hypothesis, Errors.between(wanted, got), characters)


def _spelled(units: list[str]) -> str:
    gaps = ["" if is_unspaced(a[0]) or is_unspaced(b[0]) else " " for a, b in pairwise(units)]
    return "".join(unit + gap for unit, gap in zip(units, [*gaps, ""], strict=False))
