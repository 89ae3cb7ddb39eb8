"""Opens a manifest in any format, and reads its rows."""

import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from tnorm.corpus.formats import BadRecord, Format, Raw, Record, text_of
from tnorm.corpus.formats.detect import detect
from tnorm.corpus.formats.fields import get
from tnorm.corpus.recordings import audio_of, id_of
from tnorm.corpus.textfile import Block, TextFile
from tnorm.errors import InputError

_SAMPLE_RECORDS = 20


class Row(NamedTuple):
    """One transcript. `id` and `audio` are None if the manifest has none."""

    line: int
    text: str
    id: str | None
    audio: str | None
    """The audio file, as the manifest names it."""
    fields: Record


@dataclass(frozen=True)
class Manifest:
    """A file of records, or a Kaldi folder. The format comes from its name and first lines, unless it is given.

    `columns` names the columns of a list that has no header, as in "id,speaker,text".
    """

    path: str | os.PathLike[str]
    format: str | None = None
    encoding: str = "utf-8"
    columns: str | Sequence[str] | None = None

    @cached_property
    def file(self) -> TextFile:
        path = Path(self.path)
        if path.is_dir() and not (path / "text").is_file():
            raise InputError(f"{path} is a folder, but not one of Kaldi's: it has no file `text`. Name the manifest")
        return TextFile(path / "text" if path.is_dir() else path, self.encoding)

    @cached_property
    def layout(self) -> Format:
        columns = self.columns.split(",") if isinstance(self.columns, str) else self.columns or ()
        return detect(self.file, self.format, [column.strip() for column in columns])

    def rows(self, field: str | None = None) -> Iterator[Row]:
        """Each transcript, from the named field or the format's own. In plain text, a blank line is one too."""
        name, layout = self.field(field), self.layout
        for number, _, record in self.records():
            try:
                for each in layout.utterances(record):
                    yield Row(number, self.text(each, name), id_of(each), audio_of(each), each)
            except BadRecord as cause:
                raise self.error(number, cause) from None

    def text(self, utterance: Record, field: str) -> str:
        """Parquet and Lhotse's cuts allow a row with no text."""
        if isinstance(text := utterance.get(field), str):
            return text
        return (
            "" if self.layout.name in ("parquet", "cuts") and not get(utterance, field) else text_of(utterance, field)
        )

    @cached_property
    def first_records(self) -> list[Record]:
        """The first few transcripts that can be read, without any audio bytes."""
        layout, found = self.layout, list[Record]()
        with closing(self.blocks()) as blocks:
            for block in blocks:
                for _, raw in layout.entries(block):
                    with suppress(BadRecord):
                        utterances = () if layout.is_blank(raw) else layout.utterances(layout.parse(raw))
                        found += map(_without_audio_bytes, utterances)
                    if len(found) >= _SAMPLE_RECORDS:
                        return found
        return found

    @property
    def first_record(self) -> Record:
        return self.first_records[0] if self.first_records else {}

    def field(self, name: str | None = None) -> str:
        """The field of that name, or the format's own text field. A header may differ in case and padding."""
        layout = self.layout
        present = list(layout.columns or self.first_record)
        wanted = [name] if name else layout.text_fields
        for candidate in wanted:
            alike = [field for field in present if field.lower() == candidate.lower()]
            if present.count(candidate) > 1:
                raise self.error(layout.header_lines, f"the header has {candidate!r} twice")
            if alike:
                return candidate if candidate in alike else alike[0]
        is_nested = layout.name == "parquet" and wanted[0].partition(".")[0] in present
        if layout.name == "cuts" and present and all(get(each, wanted[0]) is None for each in self.first_records):
            raise self.error(1, f"no field {wanted[0]!r} in the supervisions; choose one with --field")
        if layout.columns and not is_nested and (layout.header or self.first_record):
            cause = f"no field {wanted[0]!r} among {', '.join(present):.300}; choose one with --field"
            advice = ", or if this line is no header, name the columns with --columns" * bool(layout.header)
            raise self.error(layout.header_lines or 1, cause + advice)
        return wanted[0]

    def error(self, line: int, cause: object) -> InputError:
        return self.file.error(line, cause, self.layout.unit)

    def records(
        self, blocks: Iterable[Block] | None = None, *, blank: bool = True
    ) -> Iterator[tuple[int, Raw, Record]]:
        """Each record with its line number and as it is stored. With `blank`, so is a blank line of plain text."""
        return chain.from_iterable(self._records_in(block, blank) for block in blocks or self.blocks())

    def _records_in(self, block: Block, blank: bool) -> Iterator[tuple[int, Raw, Record]]:
        entries = list(self.layout.entries(block))
        raws = [raw for _, raw in entries]
        if records := self.layout.parse_all(raws):
            return zip([number for number, _ in entries], raws, records, strict=True)
        return self._one_by_one(entries, takes_blanks=blank and self.layout.name == "text")

    def _one_by_one(self, entries: Iterable[tuple[int, Raw]], takes_blanks: bool) -> Iterator[tuple[int, Raw, Record]]:
        for number, raw in entries:
            try:
                if takes_blanks or not self.layout.is_blank(raw):
                    yield number, raw, self.layout.parse(raw)
            except BadRecord as cause:
                raise self.error(number, cause) from None

    def blocks(self) -> Generator[Block, None, None]:
        return self.layout.blocks()


def as_manifest(source: "Manifest | str | os.PathLike[str]") -> Manifest:
    return source if isinstance(source, Manifest) else Manifest(source)


def _without_audio_bytes(value: Any) -> Any:
    """Cached records are sent to each worker, so they must be small. One byte stays, to show that there is audio."""
    if isinstance(value, dict):
        return {field: _without_audio_bytes(inner) for field, inner in value.items()}
    return value[:1] if isinstance(value, bytes) else value
