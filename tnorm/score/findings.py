"""What went wrong, as plain values. The terminal, the JSON and the page all show these."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from heapq import nlargest
from typing import Any

from tnorm.corpus.formats.fields import SPEAKER_FIELDS, get
from tnorm.corpus.languages import RowLanguages
from tnorm.corpus.recordings import canonical_name
from tnorm.errors import InputError
from tnorm.normalizer import Languages
from tnorm.score import statistics
from tnorm.score.alignment import aligned
from tnorm.score.causes import causes_of, has_tone_marks
from tnorm.score.files import Pairs
from tnorm.score.kana import KanaReference, KanaScores, kana_scores
from tnorm.score.kana_files import plain_pairs
from tnorm.score.rates import Errors, Level, Sample, Scores
from tnorm.score.statistics import Tally
from tnorm.score.units import scoring_normalizer

LEVELS: dict[str, Level] = {"wer": "words", "cer": "characters"}
_CONFUSIONS = 20
_NO_VALUE = "(none)"


@dataclass(frozen=True)
class Findings:
    """The scores of one hypothesis. Intervals, groups and comparisons are of its main `metric`."""

    pairs: Pairs[str]
    scores: Scores
    rates: dict[str, float]
    metric: str
    tallies: list[Tally]
    kana: KanaScores | None = None

    @classmethod
    def of(cls, pairs: Pairs[str], lang: Languages, metric: str | None = None, *, verbatim: bool = False) -> "Findings":
        """`metric` is "wer" or "cer". By default both are given, and WER is the main one."""
        scores = _scores(pairs, lang, verbatim)
        rates = {name: getattr(scores, level).rate for name, level in LEVELS.items() if metric in (name, None)}
        tallies: list[Tally] = [(row.count, row.length) for row in scores.by_row(LEVELS[metric or "wer"])]
        return cls(pairs, scores, rates, metric or "wer", tallies)

    @classmethod
    def of_kana(cls, pairs: Pairs[KanaReference], lang: Languages = "ja", *, verbatim: bool = False) -> "Findings":
        kana, plain = kana_scores(pairs.references, pairs.hypotheses), plain_pairs(pairs)
        scores = _scores(plain, lang, verbatim)
        rates = {**kana.to_dict(), "cer": scores.characters.rate}
        return cls(plain, scores, rates, "kana_cer", [(sample.kana_cer, 1) for sample in kana.samples], kana)

    @property
    def level(self) -> Level:
        return LEVELS.get(self.metric, "characters")

    def to_dict(self, worst: int = 0, by: Sequence[str] = ()) -> dict[str, Any]:
        """With the `worst` rows, and with rates by speaker and by the fields in `by`."""
        causes, errors = causes_of(self.scores.samples), self.scores.words.count
        shares = {"numbers": causes.numbers}
        if has_tone_marks(self.scores.samples[0].normalizer):
            shares = {"tone_marks": causes.tone_marks, "dots": causes.dots, **shares}
        levels: list[str] = [level for name, level in LEVELS.items() if name in self.rates]
        groups = {field: self._groups(field, is_asked=field in by) for field in by or ["speaker"]}
        return {
            **self.rates,
            "rows": len(self.tallies),
            "missing": len(self.pairs.missing),
            "extra": len(self.pairs.extra),
            **{level: asdict(getattr(self.scores, level)) for level in levels},
            "metric": self.metric,
            "interval": statistics.interval(self.tallies),
            "shares": {name: count / errors for name, count in shares.items() if errors},
            "confusions": [
                {"reference": wanted, "hypothesis": got, "count": count}
                for (wanted, got), count in causes.confusions.most_common(max(worst, _CONFUSIONS))
            ],
            "groups": {field: found for field, found in groups.items() if found},
            **(self._worst(worst) if worst else {}),
        }

    def compared_with(self, other: "Findings") -> dict[str, Any]:
        """Whether this hypothesis (1) or the other (2) is really better."""
        if list(self.pairs.references.values()) != list(other.pairs.references.values()) and not self.kana:
            raise InputError("the two hypotheses are not cut into the same rows, so they cannot be compared")
        return statistics.compare(self.tallies, other.tallies)._asdict()

    def samples(self) -> Iterator[dict[str, Any]]:
        if self.kana:
            yield from map(asdict, self.kana.samples)
            return
        for key, sample in zip(self.pairs.references, self.scores.samples, strict=True):
            counts: dict[str, Any] = {level: asdict(getattr(sample, level)) for level in LEVELS.values()}
            yield {"key": key, "reference": sample.reference, "hypothesis": sample.hypothesis, **counts}

    def _worst(self, count: int) -> dict[str, Any]:
        rows = zip(self.pairs.references, self.scores.by_row(self.level), self.scores.samples, strict=True)
        ranked = nlargest(count, (row for row in rows if row[1].count), key=lambda row: row[1].count)
        lines = [f"{key}: {errors.count} errors: {each.reference} → {each.hypothesis}" for key, errors, each in ranked]
        if self.kana:
            lines = [f"{reading}: {wrong} of {total} wrong" for reading, wrong, total in self.kana.worst(count)]
        return {"worst": lines, "alignments": [_alignment(*row) for row in ranked]}

    def _groups(self, field: str, is_asked: bool) -> list[dict[str, Any]]:
        """The worst first. Values that differ only in case, spaces or Unicode form are one group."""
        records = [self.pairs.records.get(key, ({}, {})) for key in self.pairs.references]
        present = list(dict.fromkeys(name for sides in records[:100] for side in sides for name in side))
        wanted = SPEAKER_FIELDS if field == "speaker" else (field.lower(),)
        name = field if field in present else next((x for want in wanted for x in present if x.lower() == want), field)
        if name not in present and not is_asked:
            return []
        members: dict[str, list[Tally]] = defaultdict(list)
        labels: dict[str, str] = {}
        for (ours, theirs), tally in zip(records, self.tallies, strict=True):
            value = get(ours, name)
            value = get(theirs, name) if value is None else value
            label = _NO_VALUE if value is None else str(value).strip() or _NO_VALUE
            members[labels.setdefault(canonical_name(label), label)].append(tally)
        if list(members) == [_NO_VALUE]:
            if is_asked:
                raise InputError(f"--by: no row has a value for {field!r}; the fields are {', '.join(present):.300}")
            return []
        rated = sorted(members.items(), key=lambda group: -(statistics.rate(group[1]) or 0))
        return [{"name": label, "rate": statistics.rate(rows), "rows": len(rows)} for label, rows in rated]


def _scores(pairs: Pairs[str], lang: Languages, verbatim: bool) -> Scores:
    main = scoring_normalizer(lang)
    languages = RowLanguages(main, chooses=len(main.languages) > 1)
    return Scores(
        [
            Sample(
                text, pairs.hypotheses.get(key, ""), languages.of(pairs.records.get(key, ({},))[0]) or main, verbatim
            )
            for key, text in pairs.references.items()
        ]
    )


def _alignment(key: str, errors: Errors, sample: Sample) -> dict[str, Any]:
    return {"key": key, "errors": errors.count, "length": errors.length, "columns": aligned(*sample.units)}
