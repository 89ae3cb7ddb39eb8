"""Cleans one block of a manifest. This is all that a worker does."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tnorm.analysis import Analysis
from tnorm.corpus.audio import AUDIO_FLAGS, AudioFinder
from tnorm.corpus.formats import BadRecord, Raw, Record, text_of
from tnorm.corpus.formats.fields import updated
from tnorm.corpus.languages import RowLanguages
from tnorm.corpus.manifest import Manifest
from tnorm.corpus.recordings import roles, seconds_of, speaker_of
from tnorm.corpus.report import Report, TextCounts, has_two_code_point_letter
from tnorm.corpus.rewrite import Destination, check_vacant
from tnorm.corpus.textfile import Block
from tnorm.errors import TnormError
from tnorm.normalizer import Normalizer
from tnorm.outputs import encoded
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


class Seen(NamedTuple):
    """What finding and dropping a duplicate takes."""

    place: int | None
    """In the block's output; None if the row was dropped already."""
    line: int
    digest: bytes
    raw: Raw
    texts: Sequence[tuple[int, str, Record]]


@dataclass
class Cleaned:
    report: Report
    output: list[Raw] = field(default_factory=list)
    packed: Any = None
    aside: list[tuple[int, bytes]] = field(default_factory=list)
    seen: list[Seen] = field(default_factory=list)


@dataclass(frozen=True)
class Cleaner:
    manifest: Manifest
    out: Destination
    columns: Sequence[Column]
    digests: Sequence[str]
    audit: bool
    dedupe: bool
    drop: Sequence[str]
    mark: str | None
    overwrite: bool
    audio: AudioFinder | None
    min_words: int
    strip_notes: bool
    skip_bad: bool

    def __call__(self, block: Block) -> Cleaned:
        layout, cleaned = self.manifest.layout, Cleaned(self.new_report())
        inspects = bool(self.audit or self.drop or self.mark or self.audio)
        for number, raw in layout.entries(block):
            if layout.is_blank(raw):
                cleaned.output += [raw] * self.out.keeps_blanks
                continue
            cleaned.report.records += 1
            try:
                self._clean(number, raw, cleaned, inspects)
            except BadRecord as cause:
                if not self.skip_bad:
                    raise self.manifest.error(number, f"{cause}. --skip-bad sets such lines aside") from None
                cleaned.aside.append(self.set_aside(number, "bad_line", raw, cause=str(cause)))
                cleaned.report.dropped["bad_line"] += 1
        cleaned.report.total_the_fields()
        if not self.dedupe:  # one object is quicker to send back
            cleaned.packed, cleaned.output = self.out.layout.pack(cleaned.output), []
        return cleaned

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        if [column.languages.main.digest for column in self.columns] != list(self.digests):
            raise TnormError("a worker has other rules than this machine; install the same tnorm on both")

    def new_report(self) -> Report:
        return Report(fields={column.to: TextCounts() for column in self.columns if len(self.columns) > 1})

    def set_aside(self, line: int, reason: str, raw: Raw, **details: str) -> tuple[int, bytes]:
        entry = {"line": line, "reason": reason, **details, **self.manifest.layout.as_written(raw)}
        return line, encoded(json.dumps(entry, ensure_ascii=False))

    def _clean(self, number: int, raw: Raw, cleaned: Cleaned, inspects: bool) -> None:
        layout, report, move = self.manifest.layout, cleaned.report, self.out.move
        record = layout.parse(raw)
        changes = move.changes(record) if move else {}
        texts: list[Text] = []
        differs = is_foreign = False
        for column in self.columns:
            languages, name, to = column
            for prefix, part in layout.parts(record, name):
                text = written = text_of(part, name)
                if to != name and not self.overwrite:
                    check_vacant(part, to)
                note = text.strip().partition("\t")[2] if "\t" in text else ""
                if note and self.strip_notes:
                    text = text.strip().partition("\t")[0].rstrip()
                    cleaned.aside.append(self.set_aside(number, "editor_note", raw, note=note.strip()))
                normalizer, analysis = languages.of(part), None
                if normalizer is None:
                    is_foreign = True
                elif inspects:
                    text = (analysis := normalizer.analyze(text)).text
                else:
                    text = normalizer(text)
                if text != written or to != name:
                    changes[prefix + to] = text
                    differs |= text != written
                if inspects or self.dedupe:
                    texts.append(Text(column, prefix, part, written, text, normalizer, analysis, bool(note)))
        reason = None
        if inspects:
            found = self._inspect(number, record, texts, report)
            reason = next((flag for flag in self.drop if ("flags", flag) in found), None)
            changes |= self._marks(record, found)
        elif is_foreign:
            report.flags["other_language"] += 1
        output = None if reason else self.out.layout.changed(raw, record, changes)
        if self.audit or self.dedupe:
            cleaned.seen.append(self._seen(None if reason else len(cleaned.output), number, raw, record, texts))
        if reason:
            cleaned.aside.append(self.set_aside(number, reason, raw))
            report.dropped[reason] += 1
            return
        cleaned.output.append(output)
        report.changed += differs
        report.written += 1
        if self.audit:
            self.count_output(record, self._outputs(texts), report)
            for to in {text.column.to for text in texts if text.result != text.written} if report.fields else ():
                report.fields[to].changed += 1

    def _inspect(self, number: int, record: Record, texts: Sequence[Text], report: Report) -> Findings:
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
            utterances = self.manifest.layout.utterances(record)
            for each in utterances:
                said = (text.result for text in texts if len(utterances) == 1 or text.part.get("id") == each.get("id"))
                own += self.audio.faults(each, " ".join(said))
        found: Findings = {("flags", name): None for name in own}
        for analysis, normalizer in analyses:
            found.update({("fixes", fix.name): None for fix in analysis.fixes})
            found.update({("flags", flag.name): None for flag in analysis.flags})
            if self.audit:
                counts.note(number, analysis, normalizer.languages[0])
                for name in own:
                    start = analysis.source.rfind("\t") + 1 if name == "editor_note" else 0
                    span = start, len(analysis.source)
                    counts.examples.offer(("flags", name), number, analysis, span, _MESSAGES[name])
        return found

    def _marks(self, record: Record, found: Findings) -> Record:
        if not self.mark:
            return {}
        earlier = record.get(self.mark)
        if not self.overwrite and not (isinstance(earlier, str) and earlier.startswith(("fix:", "flag:"))):
            check_vacant(record, self.mark)
        return {self.mark: " ".join(f"{'fix' if group == 'fixes' else 'flag'}:{name}" for group, name in sorted(found))}

    def _outputs(self, texts: Sequence[Text]) -> list[tuple[int, str, Record]]:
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

    def _seen(self, place: int | None, number: int, raw: Raw, record: Record, texts: Sequence[Text]) -> Seen:
        """Two rows are the same if they differ in nothing once their text is cleaned."""
        spelled = {text.prefix + text.column.name: text.result.strip() for text in texts}
        identity = encoded(repr(sorted(updated(record, spelled).items())))
        digest = hashlib.blake2b(identity, digest_size=12).digest()
        outputs = self._outputs(texts) if self.dedupe and self.audit else ()
        return Seen(place, number, digest, raw if self.dedupe else None, outputs)
