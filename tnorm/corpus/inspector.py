"""Finds what is wrong with a row, and counts what it holds, for the report."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tnorm.analysis import Analysis
from tnorm.corpus.audio import AUDIO_FLAGS, AudioFinder
from tnorm.corpus.formats import Record
from tnorm.corpus.languages import RowLanguages
from tnorm.corpus.manifest import Manifest
from tnorm.corpus.recordings import roles, seconds_of, speaker_of
from tnorm.corpus.report import Report, TextCounts, has_two_code_point_letter
from tnorm.normalizer import Normalizer
from tnorm.words import count_words

RECORD_FLAGS = {
    "short": "fewer words than --min-words asks for",
    "editor_note": "text after a tab, which is often an editor's note; --strip-notes moves it out",
    "empty": "no word is left",
    "other_language": "the row names a language that is not listed, so its text is left as it is",
}
_MESSAGES = RECORD_FLAGS | AUDIO_FLAGS

Findings = dict[tuple[str, str], None]
"""An ordered set of fixes and flags, each as its group and its name."""


class Column(NamedTuple):
    languages: RowLanguages
    name: str
    to: str


class Text(NamedTuple):
    """One text of a record, once cleaned."""

    column: Column
    prefix: str
    part: Record
    written: str
    result: str
    normalizer: Normalizer | None
    analysis: Analysis | None
    has_note: bool


@dataclass(frozen=True)
class Inspector:
    manifest: Manifest
    columns: Sequence[Column]
    audit: bool
    """Whether a report is wanted, with its examples and inventories."""
    audio: AudioFinder | None
    min_words: int

    def new_report(self) -> Report:
        return Report(fields={column.to: TextCounts() for column in self.columns if len(self.columns) > 1})

    def inspect(self, number: int, record: Record, texts: Sequence[Text], report: Report) -> Findings:
        found: Findings = {}
        for column in self.columns:
            counts = report.fields.get(column.to, report)
            own = self._findings(number, record, [text for text in texts if text.column is column], column, counts)
            found |= own
            for group, name in own if counts is not report else ():
                getattr(counts, group)[name] += 1
        for group, name in found:
            getattr(report, group)[name] += 1
        return found

    def _findings(
        self, number: int, record: Record, texts: Sequence[Text], column: Column, counts: TextCounts
    ) -> Findings:
        analyses = [(text.analysis, text.normalizer) for text in texts if text.analysis and text.normalizer]
        words = sum(count_words(text.result.strip().partition("\t")[0]) for text in texts)
        raised = {
            "short": words < self.min_words,
            "editor_note": any(text.has_note for text in texts),
            "empty": not words,
            "other_language": len(analyses) < len(texts),
        }
        own = [name for name in RECORD_FLAGS if raised[name]]
        if self.audio and column is self.columns[0]:
            own += self._audio_faults(self.audio, record, texts)
        found: Findings = {("flags", name): None for name in own}
        for analysis, normalizer in analyses:
            found.update({("fixes", fix.name): None for fix in analysis.fixes})
            found.update({("flags", flag.name): None for flag in analysis.flags})
            if self.audit:
                counts.count_input(number, analysis, normalizer.languages[0])
                for name in own:
                    start = analysis.source.rfind("\t") + 1 if name == "editor_note" else 0
                    span = start, len(analysis.source)
                    counts.examples.offer(("flags", name), number, analysis, span, _MESSAGES[name])
        return found

    def _audio_faults(self, audio: AudioFinder, record: Record, texts: Sequence[Text]) -> list[str]:
        utterances = self.manifest.layout.utterances(record)
        if len(utterances) == 1:
            return audio.faults(utterances[0], " ".join(text.result for text in texts))
        said = {str(text.part.get("id")): text.result for text in texts}
        return [fault for each in utterances for fault in audio.faults(each, said.get(str(each.get("id")), ""))]

    def outputs(self, texts: Sequence[Text]) -> list[tuple[int, str, Record]]:
        return [(self.columns.index(text.column), text.result, text.part) for text in texts]

    def count_output(self, record: Record, texts: Sequence[tuple[int, str, Record]], report: Report) -> None:
        """Each text comes with the number of its column, and the part of the record that holds it."""
        with_two = set()
        for place, text, part in texts:
            languages, _, to = self.columns[place]
            report.fields.get(to, report).count_output(text, (languages.of(part) or languages.main).languages[0])
            if has_two_code_point_letter(text):
                with_two.add(to)
        report.two_code_point_lines += bool(with_two)
        for to in with_two & report.fields.keys():
            report.fields[to].two_code_point_lines += 1
        if (seconds := seconds_of(record, roles(tuple(record)))) is not None:
            report.microseconds += round(seconds * 1e6)
            report.timed_rows += 1
        speakers = (speaker_of(each, roles(tuple(each))) for each in self.manifest.layout.utterances(record))
        report.speakers.update(filter(None, speakers))
