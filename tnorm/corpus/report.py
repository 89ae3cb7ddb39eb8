"""The audit of a corpus: what was wrong with it, and what it holds now."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, NamedTuple

from tnorm.analysis import Analysis
from tnorm.clusters import Clusters
from tnorm.rules.language import Language
from tnorm.rules.unicode import graphemes
from tnorm.tokens import PLAIN
from tnorm.words import TOKEN, WORD

_EXAMPLES_EACH = 3
_CONTEXT = 40


class Example(NamedTuple):
    line: int
    before: tuple[str, str, str]
    """What leads up to the place, the place, and what follows."""
    after: str
    message: str = ""


@dataclass
class Report:
    """`fixes` and `flags` count the records read; the inventories count the output."""

    records: int = 0
    written: int = 0
    changed: int = 0
    duplicates: int = 0
    code_points: int = 0
    tokens: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    fixes: Counter[str] = field(default_factory=Counter)
    flags: Counter[str] = field(default_factory=Counter)
    readings: Counter[str] = field(default_factory=Counter)
    vocabulary: Counter[str] = field(default_factory=Counter)
    grapheme_inventory: Counter[str] = field(default_factory=Counter)
    items_before: Counter[tuple[str, bool]] = field(default_factory=Counter)
    items_after: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """Each syllable, number or sign, with whether a voice would omit it; for languages that define that."""
    examples: dict[tuple[str, str], list[Example]] = field(default_factory=dict)
    side_file: Path | None = None

    def note(self, line: int, analysis: Analysis, language: Language) -> None:
        """Take a text's readings and examples."""
        self.readings.update(token.kind for token in analysis.tokens if token.kind != PLAIN)
        if language.audit:
            self.items_before.update(language.audit(analysis.source))
        for group, places in ("fixes", analysis.fixes), ("flags", analysis.flags):
            for found in places:
                self.show(group, found.name, line, analysis, found.start, found.end, getattr(found, "message", ""))

    def show(self, group: str, name: str, line: int, analysis: Analysis, start: int, end: int, message: str) -> None:
        examples = self.examples.setdefault((group, name), [])
        if len(examples) < _EXAMPLES_EACH and not (examples and examples[-1].line == line):
            source, clusters = analysis.source, Clusters(analysis.source)
            start, end = clusters.widen((start, min(end, start + 2 * _CONTEXT)))
            left, right = clusters.widen((max(0, start - _CONTEXT), min(end + _CONTEXT, len(source))))
            opening, closing = "…" * (left > 0), "…" * (right < len(source))
            before = opening + source[left:start], source[start:end], source[end:right] + closing
            after = opening + analysis.text[slice(*analysis.spoken_span(left, right))] + closing
            examples.append(Example(line, before, after, message))

    def count_output(self, text: str, language: Language) -> None:
        self.code_points += len(text)
        self.tokens += len(TOKEN.findall(text))
        self.vocabulary.update(word[0] for word in WORD.finditer(text.lower()))
        self.grapheme_inventory.update(graphemes(text))
        if language.audit:
            self.items_after.update(language.audit(text))

    def add(self, other: "Report", sign: int = 1) -> None:
        for name in (each.name for each in fields(self)):
            mine, theirs = getattr(self, name), getattr(other, name)
            if isinstance(mine, int):
                setattr(self, name, mine + sign * theirs)
            elif isinstance(mine, Counter):
                (mine.update if sign > 0 else mine.subtract)(theirs)
        for key, examples in other.examples.items():
            self.examples[key] = (self.examples.get(key, []) + examples)[:_EXAMPLES_EACH]

    def to_dict(self) -> dict[str, Any]:
        summary = {
            **{name: getattr(self, name) for name in ("records", "written", "changed", "duplicates")},
            **{name: _ranked(getattr(self, name)) for name in ("dropped", "fixes", "flags", "readings")},
            "tokens": self.tokens,
            "types": len(+self.vocabulary),
            "code_points": self.code_points,
            "graphemes": self.grapheme_inventory.total(),
            "grapheme_inventory": _ranked(self.grapheme_inventory),
        }
        if self.items_before:
            summary["omission"] = {"before": _omission(self.items_before), "after": _omission(+self.items_after)}
        return summary

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False, indent=2)

    def to_html(self, title: str) -> str:
        """One page that needs nothing but itself."""
        from tnorm.corpus.page import render

        return render(self, title)


def _ranked(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted((+counts).items(), key=lambda entry: (-entry[1], entry[0])))


def _omission(items: Counter[tuple[str, bool]]) -> dict[str, float]:
    def share(weighted: Iterable[tuple[tuple[str, bool], int]]) -> float:
        totals = Counter[bool]()
        for (_, omitted), weight in weighted:
            totals[omitted] += weight
        return totals[True] / (totals.total() or 1)

    return {"by_token": share(items.items()), "by_type": share((item, 1) for item in items)}
