"""Cleans one block of a manifest. This is all that a worker does."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tnorm.corpus.formats import BadRecord, Record, text_of
from tnorm.corpus.manifest import Block, Manifest
from tnorm.corpus.recordings import moved_paths, recording_of
from tnorm.corpus.report import Report
from tnorm.errors import TnormError
from tnorm.normalizer import Normalizer
from tnorm.outputs import encoded
from tnorm.words import count_words

RECORD_FLAGS = {
    "short": "fewer words than --min-words asks for",
    "editor_note": "text after a tab, which is often an editor's note; --strip-notes moves it out",
    "empty": "no word is left",
}


class Field(NamedTuple):
    """A field to normalize (by default the format's own), and where the result goes (by default, in its place)."""

    normalizer: Normalizer
    name: str | None = None
    to: str | None = None


class Row(NamedTuple):
    """What finding and dropping a duplicate takes."""

    place: int | None
    """In the block's output; None if the row was dropped already."""
    line: int
    digest: bytes
    raw: str
    texts: Sequence[str]


@dataclass
class Cleaned:
    report: Report = field(default_factory=Report)
    output: list[bytes] = field(default_factory=list)
    aside: list[tuple[int, bytes]] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)


def set_aside(line: int, reason: str, raw: str, **details: str) -> tuple[int, bytes]:
    return line, encoded(json.dumps({"line": line, "reason": reason, **details, "record": raw}, ensure_ascii=False))


@dataclass(frozen=True)
class Cleaner:
    manifest: Manifest
    fields: Sequence[tuple[Normalizer, str, str]]
    digests: Sequence[str]
    way_back: str
    audit: bool
    dedupe: bool
    drop: Sequence[str]
    min_words: int
    strip_notes: bool
    skip_bad: bool

    def __call__(self, block: Block) -> Cleaned:
        layout, cleaned = self.manifest.layout, Cleaned()
        for number, raw in layout.records(block.lines()):
            if layout.is_blank(raw):
                cleaned.output += [encoded(raw)] * layout.keeps_blank_lines
                continue
            cleaned.report.records += 1
            try:
                self._clean(number, raw, cleaned)
            except BadRecord as cause:
                if not self.skip_bad:
                    raise self.manifest.error(number, f"{cause}. --skip-bad sets such lines aside") from None
                cleaned.aside.append(set_aside(number, "bad_line", raw, cause=str(cause)))
                cleaned.report.dropped["bad_line"] += 1
        if not self.dedupe:
            cleaned.output = [b"".join(cleaned.output)]  # one object is quicker to send back
        return cleaned

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        if [normalizer.digest for normalizer, _, _ in self.fields] != list(self.digests):
            raise TnormError("a worker has other rules than this machine; install the same tnorm on both")

    def _clean(self, number: int, raw: str, cleaned: Cleaned) -> None:
        record, report = self.manifest.parse(raw), cleaned.report
        changes: Record = {}
        texts: list[str] = []
        found: dict[tuple[str, str], None] = {}
        for normalizer, name, to in self.fields:
            text = written = text_of(record, name)
            note = ""
            if "\t" in text:
                prompt, _, note = text.strip().partition("\t")
                if note and self.strip_notes:
                    text = prompt.rstrip()
                    cleaned.aside.append(set_aside(number, "editor_note", raw, note=note.strip()))
            if self.audit or self.drop:
                text = self._inspect(number, text, bool(note), normalizer, report, found)
            else:
                text = normalizer(text)
            texts.append(text)
            if text != written or to != name:
                changes[to] = text
        for group, finding in found:
            getattr(report, group)[finding] += 1
        reason = next((flag for flag in self.drop if ("flags", flag) in found), None) if found else None
        if self.audit or self.dedupe:
            cleaned.rows.append(self._row(None if reason else len(cleaned.output), number, raw, record, texts))
        if reason:
            cleaned.aside.append(set_aside(number, reason, raw))
            report.dropped[reason] += 1
            return
        if changes:
            report.changed += any(text != text_of(record, f[1]) for f, text in zip(self.fields, texts, strict=True))
        if self.way_back:
            changes.update(moved_paths(record, self.way_back))
        cleaned.output.append(encoded(self.manifest.layout.changed(raw, record, changes) if changes else raw))
        report.written += 1
        if self.audit:
            self.count_output(texts, report)

    def count_output(self, texts: Sequence[str], report: Report) -> None:
        for (normalizer, _, _), text in zip(self.fields, texts, strict=True):
            report.count_output(text, normalizer.languages[0])

    def _inspect(
        self,
        number: int,
        text: str,
        has_note: bool,
        normalizer: Normalizer,
        report: Report,
        found: dict[tuple[str, str], None],
    ) -> str:
        analysis = normalizer.analyze(text)
        words = count_words(analysis.text.strip().partition("\t")[0])
        raised = {"short": words < self.min_words, "editor_note": has_note, "empty": not words}
        own_flags = [name for name in RECORD_FLAGS if raised[name]]
        found.update({("fixes", fix.name): None for fix in analysis.fixes})
        found.update({("flags", name): None for name in [*own_flags, *(flag.name for flag in analysis.flags)]})
        if self.audit:
            report.note(number, analysis, normalizer.languages[0])
            for name in own_flags:
                start = text.rfind("\t") + 1 if name == "editor_note" else 0
                report.show("flags", name, number, analysis, start, len(text), RECORD_FLAGS[name])
        return analysis.text

    def _row(self, place: int | None, number: int, raw: str, record: Record, texts: list[str]) -> Row:
        recording = recording_of(record, self.manifest.layout.name in ("kaldi", "ljspeech"))
        identity = encoded(repr([[text.strip() for text in texts], recording]))
        digest = hashlib.blake2b(identity, digest_size=12).digest()
        return Row(place, number, digest, raw if self.dedupe else "", texts if self.dedupe and self.audit else ())
