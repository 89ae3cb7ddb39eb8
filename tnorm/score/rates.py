"""Word and character error rates, pooled over all rows, with both sides normalized."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from rapidfuzz.distance import Levenshtein

from tnorm.errors import InputError
from tnorm.normalizer import Languages, Normalizer
from tnorm.rules.unicode import graphemes, is_unspaced
from tnorm.score.units import compared_units, scoring_normalizer

Texts = str | Iterable[str]
Level = Literal["words", "characters"]


@dataclass(frozen=True, slots=True)
class Errors:
    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0
    length: int = 0
    """Of the reference."""

    @classmethod
    def between(cls, reference: Sequence[str], hypothesis: Sequence[str]) -> "Errors":
        if reference == hypothesis:
            return cls(length=len(reference))
        edits = [edit[0] for edit in Levenshtein.editops(reference, hypothesis).as_list()]
        return cls(edits.count("replace"), edits.count("delete"), edits.count("insert"), len(reference))

    @classmethod
    def total(cls, rows: Iterable["Errors"]) -> "Errors":
        counts = [(row.substitutions, row.deletions, row.insertions, row.length) for row in rows]
        return cls(*map(sum, zip(*counts, strict=True)))

    @property
    def count(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def rate(self) -> float:
        if not self.length:
            raise InputError("the references hold no words, so there is no error rate")
        return self.count / self.length

    def __add__(self, other: "Errors") -> "Errors":
        return Errors.total([self, other])


class Sample:
    """One row, as it was compared."""

    def __init__(self, reference: str, hypothesis: str, normalizer: Normalizer, verbatim: bool = False) -> None:
        self.written = reference, hypothesis
        self.normalizer = normalizer
        wanted, got = compared_units(reference, hypothesis, normalizer, verbatim)
        self.words = Errors.between(wanted, got)
        # One string takes a tenth of the memory of a list of them.
        self._wanted, self._got = " ".join(wanted), " ".join(got)

    @property
    def units(self) -> tuple[list[str], list[str]]:
        return self._wanted.split(), self._got.split()

    @property
    def reference(self) -> str:
        return _spelled(self._wanted)

    @property
    def hypothesis(self) -> str:
        return _spelled(self._got)

    @cached_property
    def characters(self) -> Errors:
        sides = self.reference, self.hypothesis
        return Errors.between(*(side if side.isascii() else graphemes(side) for side in sides))


@dataclass(frozen=True)
class Scores:
    samples: list[Sample]

    @cached_property
    def words(self) -> Errors:
        return Errors.total(self.by_row("words"))

    @cached_property
    def characters(self) -> Errors:
        return Errors.total(self.by_row("characters"))

    def by_row(self, level: Level) -> list[Errors]:
        return [getattr(sample, level) for sample in self.samples]


def error_rates(references: Texts, hypotheses: Texts, lang: Languages, *, verbatim: bool = False) -> Scores:
    """Compare under `asr`, or as a given `Normalizer` does. Tags are ignored and a hyphen is a space.

    Unless `verbatim`, two ways to say one value or to spell one word cost nothing, and neither do fillers.
    """
    normalizer = scoring_normalizer(lang)
    wanted, got = map(_rows, (references, hypotheses))
    if len(wanted) != len(got):
        raise InputError(f"there are {len(wanted)} references but {len(got)} hypotheses")
    return Scores([Sample(*pair, normalizer, verbatim) for pair in zip(wanted, got, strict=True)])


def wer(references: Texts, hypotheses: Texts, lang: Languages, *, verbatim: bool = False) -> float:
    """The word error rate, as a fraction: by syllable in Tibetan, by character in Chinese and Japanese.

    >>> wer(["མི་ ༣ ཡོད།"], ["མི་གསུམ་མེད"], "bo") == 1 / 3
    True
    """
    return error_rates(references, hypotheses, lang, verbatim=verbatim).words.rate


def cer(references: Texts, hypotheses: Texts, lang: Languages, *, verbatim: bool = False) -> float:
    """The character error rate, as a fraction, in grapheme clusters. The gap between two words is one."""
    return error_rates(references, hypotheses, lang, verbatim=verbatim).characters.rate


def _rows(texts: Texts) -> list[str]:
    if isinstance(texts, Mapping):
        raise InputError("give a list of texts, not a mapping, whose keys would be scored")
    return [texts] if isinstance(texts, str | bytes) or not isinstance(texts, Iterable) else list(texts)


def _spelled(spaced: str) -> str:
    """Without the gaps that Chinese and Japanese do not write."""
    if spaced.isascii():
        return spaced
    units = spaced.split()
    gaps = ["" if is_unspaced(a[0]) or is_unspaced(b[0]) else " " for a, b in pairwise(units)]
    return "".join(unit + gap for unit, gap in zip(units, [*gaps, ""], strict=False))
