"""Rows of cells: CSV, TSV, and the lists that training recipes read."""

import csv
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy

from tnorm.corpus.formats.base import Format, in_blocks, in_one_cell
from tnorm.corpus.formats.fields import Record
from tnorm.corpus.textfile import BOM, LONGEST_LINE, BadRecord, Block, Line, TextFile

LJSPEECH_COLUMNS = ("id", "text", "normalized_text")
_FORMULA = re.compile(r"\s*(?:[=@]|[-+](?![\d.,]*$))")
_PLAIN_DASH = re.compile(r"\s*-[^(|!=]*$")
_ODD_SPACE = re.compile(r"[^\S \t]")


class Table(Format):
    """Cells between delimiters. Quotes are ordinary text, as in Common Voice and LJSpeech."""

    def __init__(
        self, file: TextFile, name: str, delimiter: str, columns: Sequence[str], header: Line = (0, "")
    ) -> None:
        super().__init__(file)
        self.name, self.delimiter = name, delimiter
        self.header_lines, self.header = header
        self.columns = [column.strip() for column in columns]
        # A repeated or empty name must not make two columns one.
        first: dict[str, int] = {}
        self._keys = [key if first.setdefault(key, i) == i else f"{key}.{i}" for i, key in enumerate(self.columns)]

    def adding(self, fields: Iterable[str]) -> Format:
        if not self.header:
            return super().adding(fields)
        wider, new = copy(self), [field for field in dict.fromkeys(fields) if field not in self._keys]
        wider.columns, wider._keys = [*self.columns, *new], [*self._keys, *new]
        wider.header = self.delimiter.join([self.header, *(self._stored(field, "") for field in new)])
        return wider

    def is_blank(self, raw: str) -> bool:
        return not raw.strip(self.delimiter + " \t")

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        cells = self.cells(raw)
        if len(cells) != len(self._keys):
            wanted = "the header has" if self.header else f"a row of {','.join(self._keys)} has"
            raise BadRecord(f"found {len(cells)} cells, but {wanted} {len(self._keys)}")
        return dict(zip(self._keys, cells, strict=False))

    def cells(self, raw: str) -> list[str]:
        return raw.split(self.delimiter)

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        if not changes and len(record) == len(self._keys):
            return raw
        cells = self._stored_cells(raw, record)
        cells += [""] * (len(self._keys) - len(cells))
        for field, text in changes.items():
            place = self._keys.index(field)
            if self.name in ("csv", "tsv"):
                text = _never_a_formula(text, record.get(field, ""))
            cells[place] = self._stored(text, cells[place])
        return self.delimiter.join(cells)

    def _stored_cells(self, raw: str, record: Record) -> list[str]:
        return list(record.values())

    def _stored(self, text: str, replaced: str) -> str:
        return in_one_cell(text, self.delimiter + "\n")


class Csv(Table):
    """Standard quoting, so a record may take several lines."""

    def blocks(self) -> Generator[Block, None, None]:
        blocks = in_blocks(self._records())
        while True:
            with _long_cells():
                block = next(blocks, None)
            if block is None:
                return
            yield block

    def _records(self) -> Iterator[tuple[int, str, int]]:
        """The csv module says where each record ends."""
        number, taken = self.header_lines + 1, list[str]()

        def lines() -> Iterator[str]:
            for block in self.file.blocks(self.header_lines):
                for _, line in block.lines(keep_cr=True):
                    taken.append(line if taken else line.lstrip(BOM))
                    yield taken[-1]

        try:
            for _ in csv.reader(lines(), delimiter=self.delimiter, strict=True):
                raw = "\n".join(taken)
                yield number, raw.rstrip("\r"), len(raw) + 1
                number += len(taken)
                taken.clear()
        except csv.Error as error:
            raise self.file.error(number, _broken_quoting(error)) from None

    def is_blank(self, raw: str) -> bool:
        if len(self._keys) > 1 and raw.startswith('""'):
            return not any(self.cells(raw))
        return super().is_blank(raw)

    def cells(self, raw: str) -> list[str]:
        if len(raw) > csv.field_size_limit():
            with _long_cells():
                return csv_cells([raw], self.delimiter)
        return csv_cells([raw], self.delimiter) if '"' in raw else raw.split(self.delimiter)

    def _stored_cells(self, raw: str, record: Record) -> list[str]:
        """Each cell with the quotes that it came in."""
        cells, start = [], 0
        for value in record.values():
            cells.append(_quoted(value) if raw.startswith('"', start) else value)
            start += len(cells[-1]) + 1
        return cells

    def _stored(self, text: str, replaced: str) -> str:
        needs_quotes = self.delimiter in text or '"' in text or "\n" in text or "\r" in text
        is_alone = not text and len(self._keys) == 1
        return _quoted(text) if needs_quotes or is_alone or replaced.startswith('"') else text


class LJSpeech(Table):
    """`id|text`, with or without the normalized text after it."""

    def __init__(self, file: TextFile, first: str = "id") -> None:
        super().__init__(file, "ljspeech", "|", [first, *LJSPEECH_COLUMNS[1:]])

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        cells = self.cells(raw)
        if len(cells) not in (2, 3):
            raise BadRecord(f"expected id|text or id|text|normalized text, found {len(cells)} fields")
        return dict(zip(self.columns, cells, strict=False))

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        return "|".join(in_one_cell(cell, "|\n") for cell in {**record, **changes}.values()) if changes else raw


class Prefixed(Format):
    """Labels, and then a text that may hold the delimiter: Kaldi's `id text`, or JSUT's `id:text`."""

    def __init__(self, file: TextFile, delimiter: str = " ", columns: Sequence[str] = ("id", "text")) -> None:
        super().__init__(file)
        self.name, self.delimiter, self.columns = "kaldi" if delimiter == " " else "list", delimiter, columns

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        cells = raw.split(None if self.name == "kaldi" else self.delimiter, len(self.columns) - 1)
        # An id alone has an empty transcript.
        if len(cells) == len(self.columns) - 1 and self.delimiter.isspace() and " " not in cells[-1].strip():
            cells.append("")
        if len(cells) < len(self.columns):
            raise BadRecord(f"expected {' and '.join(self.columns)}, with {self.delimiter!r} between them")
        return dict(zip(self.columns, cells, strict=False))

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        if not changes:
            return raw
        *labels, last = self.columns
        new = record | changes
        if changes.keys() == {last} and record[last]:
            head = raw.removesuffix(record[last])
        else:
            head = "".join(new[label] + self.delimiter for label in labels)
        # Kaldi accepts no white space but the space and the tab.
        line = head + _ODD_SPACE.sub(" ", new[last])
        return line.rstrip(" \t") if self.name == "kaldi" else line


def csv_cells(lines: Iterable[str], delimiter: str) -> list[str]:
    """The first record's cells."""
    try:
        return next(csv.reader(lines, delimiter=delimiter, strict=True))
    except csv.Error as error:
        raise _broken_quoting(error) from None


@contextmanager
def _long_cells() -> Iterator[None]:
    """The csv module's limit belongs to the whole process, so it is put back."""
    limit = csv.field_size_limit(LONGEST_LINE)
    try:
        yield
    finally:
        csv.field_size_limit(limit)


def _broken_quoting(error: csv.Error) -> BadRecord:
    return BadRecord(
        f"the quoting of the record that starts here is broken ({error}). "
        'A cell that starts with " must end with one, and a " inside it is written ""'
    )


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _never_a_formula(text: str, original: str) -> str:
    """Cleaning can uncover a leading "=", which a spreadsheet would run. A space is enough before a plain dash."""
    if text == original or not _FORMULA.match(text) or original[:1] == text[:1]:
        return text
    return (" " if _PLAIN_DASH.match(text) else "'") + text
