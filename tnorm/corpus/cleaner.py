"""Cleans one block of a manifest. This is all that a worker does."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tnorm.corpus.formats import BadRecord, Raw, Record, text_of
from tnorm.corpus.formats.fields import updated
from tnorm.corpus.inspector import Column, Findings, Inspector, Text
from tnorm.corpus.manifest import Manifest
from tnorm.corpus.report import Report
from tnorm.corpus.rewrite import Destination, check_vacant
from tnorm.corpus.textfile import Block
from tnorm.errors import TnormError
from tnorm.outputs import encoded


class Seen(NamedTuple):
    """What the main process needs to know of a row, to find and drop duplicates."""

    place: int | None
    """Its index in the block's output, or None if the row was dropped already."""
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
    inspector: Inspector
    digests: Sequence[str]
    """The digest of each column's rules in the main process. A worker checks that its own are the same."""
    dedupe: bool
    drop: Sequence[str]
    mark: str | None
    overwrite: bool
    strip_notes: bool
    skip_bad: bool

    def __call__(self, block: Block) -> Cleaned:
        layout, cleaned = self.manifest.layout, Cleaned(self.inspector.new_report())
        inspects = bool(self.inspector.audit or self.drop or self.mark or self.inspector.audio)
        for number, raw in layout.entries(block):
            if layout.is_blank(raw):
                cleaned.output += [raw] * self.out.layout.keeps_blanks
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
        if not self.dedupe:  # packed rows are quicker to send back from a worker
            cleaned.packed, cleaned.output = self.out.layout.pack(cleaned.output), []
        return cleaned

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        if [column.languages.main.digest for column in self.columns] != list(self.digests):
            raise TnormError("a worker has other rules than this machine; install the same tnorm on both")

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
            found = self.inspector.inspect(number, record, texts, report)
            reason = next((flag for flag in self.drop if ("flags", flag) in found), None)
            changes |= self._marks(record, found)
        elif is_foreign:
            report.flags["other_language"] += 1
        output = None if reason else self.out.layout.changed(raw, record, changes)
        if self.inspector.audit or self.dedupe:
            cleaned.seen.append(self._seen(None if reason else len(cleaned.output), number, raw, record, texts))
        if reason:
            cleaned.aside.append(self.set_aside(number, reason, raw))
            report.dropped[reason] += 1
            return
        cleaned.output.append(output)
        report.changed += differs
        report.written += 1
        if self.inspector.audit:
            self.inspector.count_output(record, self.inspector.outputs(texts), report)
            for to in {text.column.to for text in texts if text.result != text.written} if report.fields else ():
                report.fields[to].changed += 1

    def _marks(self, record: Record, found: Findings) -> Record:
        if not self.mark:
            return {}
        earlier = record.get(self.mark)
        if not self.overwrite and not (isinstance(earlier, str) and earlier.startswith(("fix:", "flag:"))):
            check_vacant(record, self.mark)
        return {self.mark: " ".join(f"{'fix' if group == 'fixes' else 'flag'}:{name}" for group, name in sorted(found))}

    def _seen(self, place: int | None, number: int, raw: Raw, record: Record, texts: Sequence[Text]) -> Seen:
        """Two rows are the same if they differ in nothing once their text is cleaned."""
        spelled = {text.prefix + text.column.name: text.result.strip() for text in texts}
        identity = encoded(repr(sorted(updated(record, spelled).items())))
        digest = hashlib.blake2b(identity, digest_size=12).digest()
        outputs = self.inspector.outputs(texts) if self.dedupe and self.inspector.audit else ()
        return Seen(place, number, digest, raw if self.dedupe else None, outputs)
