"""The metrics of the Joyo Kanji Yomi Benchmark: how well one marked reading in each sentence comes out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf
from statistics import fmean

from rapidfuzz.distance import Levenshtein

from tnorm.errors import InputError
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import nfkc

_MARKED = compile_pattern(r"(?s)([^<>]*)<([^<>]+)>([^<>]*)")
_SILENT = compile_pattern(r"[\p{P}\p{S}\p{Z}\p{C}]")
_SAME_SOUND = str.maketrans("ヂヅヲヰヱ", "ジズオイエ")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_VOWEL_OF = {
    kana: vowel
    for vowel, row in {
        "ア": "アカサタナハマヤラワガザダバパァャヮ",
        "イ": "イキシチニヒミリギジビピィ",
        "ウ": "ウクスツヌフムユルグズブプヴゥュ",
        "エ": "エケセテネヘメレゲゼデベペェ",
        "オ": "オコソトノホモヨロゴゾドボポォョ",
    }.items()
    for kana in row
}
_LENGTHENERS = {"オ": "ウ", "エ": "イ"}


@dataclass(frozen=True)
class KanaReference:
    """A sentence in kana with its target in `<>`, and any other readings of the target that count."""

    tagged: str
    natural: Sequence[str] = ()
    marginal: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not canonical_kana(self.parts[1]):
            raise InputError(f"the marked reading in {self.tagged!r} is empty")

    @property
    def parts(self) -> tuple[str, str, str]:
        match = _MARKED.fullmatch(self.tagged)
        if match is None:
            raise InputError(f"expected one reading marked <like this> in {self.tagged!r:.80}")
        return match[1], match[2], match[3]


@dataclass(frozen=True)
class KanaSample:
    key: str
    target: str
    span: str | None
    """What the output has in the target's place; None if there was no output."""
    kana_cer: float
    sent_kana_cer: float
    relaxed: bool


@dataclass(frozen=True)
class KanaScores:
    """Means over sentences, as fractions."""

    samples: list[KanaSample]

    def to_dict(self) -> dict[str, float]:
        samples = self.samples
        return {
            "accuracy": fmean(sample.kana_cer == 0 for sample in samples),
            "relaxed_accuracy": fmean(sample.relaxed for sample in samples),
            "kana_cer": fmean(sample.kana_cer for sample in samples),
            "kana_cer_at_1": fmean(min(1, sample.kana_cer) for sample in samples),
            "sent_kana_cer": fmean(sample.sent_kana_cer for sample in samples),
        }

    def worst(self, count: int) -> list[tuple[str, int, int]]:
        """The readings most often missed, with misses and sentences. A key is `kanji_reading_number`."""
        by_reading = defaultdict(list)
        for sample in self.samples:
            by_reading[sample.key.rpartition("_")[0] or sample.key].append(sample.kana_cer > 0)
        missed = [(reading, sum(wrong), len(wrong)) for reading, wrong in by_reading.items() if any(wrong)]
        return sorted(missed, key=lambda entry: (-entry[1], entry[2]))[:count]


def kana_scores(references: Mapping[str, KanaReference], outputs: Mapping[str, str]) -> KanaScores:
    """Score each reference against the output with its key. A missing output scores 1."""
    if not references:
        raise InputError("there are no references")
    return KanaScores([_scored(key, reference, outputs.get(key)) for key, reference in references.items()])


def canonical_kana(text: str) -> str:
    """One spelling for each sound.

    >>> canonical_kana("とうきょうへ、トーキョー")
    'トオキョオヘトオキョオ'
    """
    sounds = ""
    for kana in _SILENT.sub("", nfkc(text)).translate(_TO_KATAKANA).translate(_SAME_SOUND):
        vowel = _VOWEL_OF.get(sounds[-1:], sounds[-1:])
        sounds += vowel if vowel and kana in ("ー", _LENGTHENERS.get(vowel)) else kana
    return sounds


def _scored(key: str, reference: KanaReference, output: str | None) -> KanaSample:
    before, target, after = reference.parts
    if output is None:
        return KanaSample(key, target, None, 1, 1, relaxed=False)
    got, whole = canonical_kana(output), canonical_kana(before + target + after)
    kana_cer, span = min(_aligned(before, reading, after, got) for reading in reference.natural or [target])
    relaxed = kana_cer == 0 or any(_aligned(before, reading, after, got)[0] == 0 for reading in reference.marginal)
    return KanaSample(key, target, span, kana_cer, Levenshtein.distance(whole, got) / len(whole), relaxed)


def _aligned(before: str, reading: str, after: str, got: str) -> tuple[float, str]:
    """The error rate of the reading, and the part of the output that best fits between `before` and `after`."""
    whole = canonical_kana(before + reading + after)
    start, end = len(canonical_kana(before)), len(canonical_kana(before + reading))
    left, target, right = whole[:start], whole[start:end], whole[end:]
    places = range(len(got) + 1)
    heads = [Levenshtein.distance(left, got[:i]) if left or not i else inf for i in places]
    tails = [Levenshtein.distance(right, got[j:]) if right or j == len(got) else inf for j in places]
    # The least cost of the context, if the reading ends at each place.
    costs = [head + tail for head, tail in zip(accumulate(heads, min), tails, strict=True)]
    least, starts = min(costs), defaultdict(list)
    for i, head in enumerate(heads):
        starts[head].append(i)
    spans = ((i, j) for j in places if costs[j] == least for i in starts[least - tails[j]] if i <= j)
    distance, _, i, j = min(
        (Levenshtein.distance(target, got[i:j]), abs(i - start) + abs(j - end), i, j) for i, j in spans
    )
    return distance / max(1, len(target)), got[i:j]
