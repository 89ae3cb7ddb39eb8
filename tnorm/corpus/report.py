"""The audit of a corpus: what was wrong with it, and what it holds now."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from tnorm.analysis import Analysis
from tnorm.corpus.examples import Examples
from tnorm.language import Language
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import graphemes, nfc
from tnorm.tokens import PLAIN
from tnorm.words import TOKEN, WORD

_LETTER_AND_MARK = compile_pattern(r"\p{L}\p{M}")
_BY_RECORD = ("changed", "fixes", "flags", "two_code_point_lines")


@dataclass
class TextCounts:
    """For one field, or for all. `fixes` and `flags` count the records read, and the inventories the output."""

    changed: int = 0
    code_points: int = 0
    tokens: int = 0
    two_code_point_lines: int = 0
    """Records with a letter that takes several code points even in NFC, such as ẹ́."""
    fixes: Counter[str] = field(default_factory=Counter)
    flags: Counter[str] = field(default_factory=Counter)
    readings: Counter[str] = field(default_factory=Counter)
    not_nfc: Counter[str] = field(default_factory=Counter)
    """Each character that NFC changes, as it was written."""
    vocabulary: Counter[str] = field(default_factory=Counter)
    grapheme_inventory: Counter[str] = field(default_factory=Counter)
    items_before: Counter[tuple[str, bool]] = field(default_factory=Counter)
    items_after: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """Each syllable, number or sign, with whether a voice would omit it; for languages that define that."""
    examples: Examples = field(default_factory=Examples)

    def count_input(self, line: int, analysis: Analysis, language: Language) -> None:
        """Count what an input text holds, and keep examples from it."""
        source = analysis.source
        self.readings.update(token.kind for token in analysis.tokens if token.kind != PLAIN)
        if nfc(source) != source:
            self.not_nfc.update(letter for letter in graphemes(source) if nfc(letter) != letter)
        if language.audit:
            self.items_before.update(language.audit(source))
        for group, places in ("fixes", analysis.fixes), ("flags", analysis.flags):
            for found in places:
                message = getattr(found, "message", "")
                self.examples.offer((group, found.name), line, analysis, (found.start, found.end), message)

    def count_output(self, text: str, language: Language) -> None:
        self.code_points += len(text)
        self.tokens += len(TOKEN.findall(text))
        self.vocabulary.update(word[0] for word in WORD.finditer(text.lower()))
        self.grapheme_inventory.update(graphemes(text))
        if language.audit:
            self.items_after.update(language.audit(text))

    def add(self, other: "TextCounts", sign: int = 1, excluding: Collection[str] = ()) -> None:
        for name in (each.name for each in fields(other) if each.name not in excluding):
            mine, theirs = getattr(self, name), getattr(other, name)
            if isinstance(mine, int):
                setattr(self, name, mine + sign * theirs)
            elif isinstance(mine, Counter):
                (mine.update if sign > 0 else mine.subtract)(theirs)
        self.examples.add(other.examples)

    def to_dict(self) -> dict[str, Any]:
        composed = Counter[str]()
        for written, count in self.not_nfc.items():
            composed[nfc(written)] += count
        summary = {
            "changed": self.changed,
            **{name: _ranked(getattr(self, name)) for name in ("fixes", "flags", "readings")},
            "tokens": self.tokens,
            "types": len(+self.vocabulary),
            "code_points": self.code_points,
            "graphemes": self.grapheme_inventory.total(),
            "two_code_point_lines": self.two_code_point_lines,
            "nfc_changes": _ranked(composed),
            "grapheme_inventory": _ranked(self.grapheme_inventory),
        }
        if self.items_before:
            summary["omission"] = {"before": _omission(self.items_before), "after": _omission(+self.items_after)}
        return summary


@dataclass
class Report(TextCounts):
    """With several fields, its own counts are the totals, and `fields` has each apart."""

    records: int = 0
    written: int = 0
    duplicates: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    microseconds: int = 0
    """The duration of the rows written. It is an integer so that the sum does not depend on the order."""
    timed_rows: int = 0
    speakers: Counter[str] = field(default_factory=Counter)
    fields: dict[str, TextCounts] = field(default_factory=dict)
    side_file: Path | None = None

    @property
    def hours(self) -> float | None:
        """None if no row has a duration."""
        return self.microseconds / 3.6e9 if self.timed_rows else None

    def total_the_fields(self) -> None:
        """Add up the counts of the fields, except for those in which a record counts only once."""
        for counts in self.fields.values():
            TextCounts.add(self, counts, excluding=_BY_RECORD)

    def add(self, other: TextCounts, sign: int = 1, excluding: Collection[str] = ()) -> None:
        super().add(other, sign, excluding)
        for name, counts in other.fields.items() if isinstance(other, Report) else ():
            self.fields.setdefault(name, TextCounts()).add(counts, sign)

    def to_dict(self) -> dict[str, Any]:
        return {
            **{name: getattr(self, name) for name in ("records", "written", "changed", "duplicates")},
            "dropped": _ranked(self.dropped),
            "hours": self.hours,
            "unread_durations": self.written - self.timed_rows if self.timed_rows else 0,
            "speakers": len(+self.speakers),
            **super().to_dict(),
            **({"fields": {name: each.to_dict() for name, each in self.fields.items()}} if self.fields else {}),
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False, indent=2)

    def to_html(self, title: str) -> str:
        """One page that needs no other file and no network."""
        from tnorm.corpus.page import render

        sections = [
            {**counts.to_dict(), "name": name, "examples": counts.examples, "not_nfc": _ranked(counts.not_nfc)}
            for name, counts in (self.fields or {"": self}).items()
        ]
        return render(title, self.to_dict(), sections)


def has_two_code_point_letter(text: str) -> bool:
    return not text.isascii() and _LETTER_AND_MARK.search(text) is not None


def _ranked(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted((+counts).items(), key=lambda entry: (-entry[1], entry[0])))


def _omission(items: Counter[tuple[str, bool]]) -> dict[str, float]:
    def share(weighted: Iterable[tuple[tuple[str, bool], int]]) -> float:
        totals = Counter[bool]()
        for (_, omitted), weight in weighted:
            totals[omitted] += weight
        return totals[True] / (totals.total() or 1)

    return {"by_token": share(items.items()), "by_type": share((item, 1) for item in items)}
