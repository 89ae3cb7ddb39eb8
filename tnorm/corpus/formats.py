"""How each kind of manifest stores a record. A record is rewritten only where it changed."""

import csv
import io
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

from tnorm.errors import InputError

Record = dict[str, Any]
Line = tuple[int, str]
"""A record as it was written, with the number of its first line."""

LONGEST_LINE = 16 * 2**20
_LONGEST_CSV_RECORD = 100
_FORMULA = re.compile(r"\s*(?:[=@]|[-+](?![\d.,]*$))")
_PLAIN_DASH = re.compile(r"\s*-[^(|!=]*$")
_DECODER = json.JSONDecoder()


class BadRecord(Exception):
    """Why one line cannot be used."""


class Format:
    """Plain text, one record a line. Blank lines stay, so that parallel files stay parallel."""

    name = "text"
    columns: Sequence[str] = ("text",)
    text_fields: Sequence[str] = ("text",)
    keeps_blank_lines = True
    spans_lines = False

    def header(self) -> str:
        return ""

    def adding(self, fields: Iterable[str]) -> "Format":
        """The format of an output that also has these fields."""
        if new := [field for field in fields if field not in self.columns]:
            raise InputError(f"the {self.name} format has no room for {new[0]!r}; its fields are {list(self.columns)}")
        return self

    def records(self, lines: Iterable[Line]) -> Iterable[Line]:
        # Files that were joined with cat have a byte-order mark in the middle.
        return lines if self.keeps_blank_lines else ((number, raw.lstrip("\ufeff")) for number, raw in lines)

    def is_blank(self, raw: str) -> bool:
        return not raw.strip()

    def parse(self, raw: str) -> Record:
        return {"text": raw}

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        return _in_one_cell(changes["text"], "\n")


class Kaldi(Format):
    name = "kaldi"
    columns = ("id", "text")
    keeps_blank_lines = False

    def parse(self, raw: str) -> Record:
        utterance, *text = raw.split(maxsplit=1)
        return {"id": utterance, "text": "".join(text)}

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        head = raw.removesuffix(record["text"]) if record["text"] else f"{record['id']} "
        return (head + _in_one_cell(changes["text"], "\r\n")).rstrip(" \t")


class LJSpeech(Format):
    name = "ljspeech"
    keeps_blank_lines = False

    def __init__(self, has_speaker: bool = False) -> None:
        """The file lists of VITS and Tacotron have a speaker's number in the middle."""
        self.columns = ("id", "speaker", "text") if has_speaker else ("id", "text", "normalized_text")

    def parse(self, raw: str) -> Record:
        cells = raw.split("|")
        if len(cells) not in (2, 3):
            raise BadRecord(f"expected id|text or id|text|normalized text, found {len(cells)} fields")
        return dict(zip(self.columns, cells, strict=False))

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        return "|".join(_in_one_cell(cell, "|\n") for cell in {**record, **changes}.values())


class Tsv(Format):
    """As Common Voice writes it: a header, and quotes that are ordinary text."""

    name = "tsv"
    text_fields = ("text", "sentence", "transcription")
    keeps_blank_lines = False

    def __init__(self, columns: Sequence[str], delimiter: str = "\t") -> None:
        self.columns, self.delimiter = columns, delimiter
        self._keys = [column.strip() for column in columns]
        # A repeated or empty name must not make two columns one.
        self._keys = [key if key not in self._keys[:i] else f"{key}.{i}" for i, key in enumerate(self._keys)]

    def header(self) -> str:
        return self._joined(self.columns)

    def adding(self, fields: Iterable[str]) -> "Format":
        return type(self)([*self.columns, *(field for field in fields if field not in self._keys)], self.delimiter)

    def is_blank(self, raw: str) -> bool:
        return not raw.strip(self.delimiter + " ")

    def parse(self, raw: str) -> Record:
        cells = self._cells(raw)
        if len(cells) != len(self._keys):
            raise BadRecord(f"found {len(cells)} cells, but the header has {len(self._keys)}")
        return dict(zip(self._keys, cells, strict=True))

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        guarded = {field: _never_a_formula(text, record.get(field, "")) for field, text in changes.items()}
        return self._joined(list({**record, **guarded}.values()))

    def _cells(self, raw: str) -> list[str]:
        return raw.split(self.delimiter)

    def _joined(self, cells: Sequence[str]) -> str:
        return self.delimiter.join(_in_one_cell(cell, "\t\n") for cell in cells)


class Csv(Tsv):
    """Standard quoting. A line whose quotes do not close is taken as it stands, and swallows no other."""

    name = "csv"
    spans_lines = True

    def records(self, lines: Iterable[Line]) -> Iterator[Line]:
        source = iter(super().records(lines))
        ahead: deque[Line] = deque()
        while line := ahead.popleft() if ahead else next(source, None):
            number, raw = line
            if '"' in raw and self._quoted_cells([raw]) is None:
                ahead.extend(islice(source, _LONGEST_CSV_RECORD - len(ahead)))
                following = [text for _, text in ahead]
                cells, used = self._quoted_cells([raw, *following]) or ([], 1)
                if len(cells) == len(self.columns) and not self._are_rows([raw, *following[: used - 1]]):
                    raw = "\n".join([raw, *(ahead.popleft()[1] for _ in range(used - 1))])
            yield number, raw

    def _are_rows(self, lines: Sequence[str]) -> bool:
        """Two stray quotes can make valid CSV of several rows, each with all its cells and an id like the others."""
        rows = [line.split(self.delimiter) for line in lines]
        ids = {re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", row[0])) for row in rows}
        return len(ids) == 1 and ids != {"a"} and {len(row) for row in rows} == {len(self.columns)} != {1}

    def _quoted_cells(self, lines: Sequence[str]) -> tuple[list[str], int] | None:
        """The first record's cells, and how many lines it takes."""
        csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
        reader = csv.reader((line + "\n" for line in lines), delimiter=self.delimiter, strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            return None

    def _cells(self, raw: str) -> list[str]:
        quoted = self._quoted_cells(raw.split("\n")) if '"' in raw else None
        return quoted[0] if quoted else raw.split(self.delimiter)

    def _joined(self, cells: Sequence[str]) -> str:
        line = io.StringIO()
        csv.writer(line, delimiter=self.delimiter).writerow(cells)
        return line.getvalue().removesuffix("\r\n")


class Jsonl(Format):
    """NeMo, Whisper-style and Lhotse supervisions. A dotted field, such as `custom.text`, is a nested one."""

    name = "jsonl"
    columns = ()
    text_fields = ("text", "sentence", "transcription")
    keeps_blank_lines = False

    def adding(self, fields: Iterable[str]) -> "Format":
        return self

    def parse(self, raw: str) -> Record:
        try:
            record = _DECODER.decode(raw)
        except (ValueError, RecursionError) as error:
            raise BadRecord(
                f"not valid JSON ({str(error).replace('line 1 ', '')}); expected one object a line"
            ) from None
        if not isinstance(record, dict):
            raise BadRecord(f"expected a JSON object, found {type(record).__name__}")
        return record

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        """New values are set into the line, so that every other byte stays as it was."""
        spliced: str | None = raw
        for field, text in changes.items():
            # Lhotse refuses a key that it does not know, except inside `custom`.
            if field not in record and "." not in field and "recording_id" in record and "start" in record:
                field = f"custom.{field}"
            holder, key = _holder(record, field)
            is_new, holder[key] = key not in holder, text
            value = json.encoder.encode_basestring(text)
            if spliced and is_new and holder is record:
                spliced = f"{spliced.rstrip()[:-1]}, {json.encoder.encode_basestring(key)}: {value}}}"
            else:
                spliced = spliced and _with_value(spliced, key, value, record) if not is_new else None
        return spliced or json.dumps(record, ensure_ascii=False)


def lookup(record: Record, field: str) -> Any:
    if field in record:
        return record[field]
    value: Any = record
    for key in field.split("."):
        if not isinstance(value, dict) or key not in value:
            raise BadRecord(f"no field {field!r} among {', '.join(record) or 'none'}; choose one with --field")
        value = value[key]
    return value


def text_of(record: Record, field: str) -> str:
    text = lookup(record, field)
    if not isinstance(text, str):
        raise BadRecord(f"the field {field!r} holds {json.dumps(text):.40}, not text")
    return text


def _holder(record: Record, field: str) -> tuple[Record, str]:
    *parents, key = [field] if field in record else field.split(".")
    for parent in parents:
        record[parent] = inner = record.get(parent) or {}
        if not isinstance(inner, dict):
            raise BadRecord(f"cannot put {key!r} inside {parent!r}, which is no object")
        record = inner
    return record, key


def _with_value(line: str, key: str, value: str, wanted: Record) -> str | None:
    """If a nested object has the same key, the right place is the one that gives the wanted record."""
    starts = [place.end() for place in _key_pattern(key).finditer(line)]
    for start in starts:
        spliced = line[:start] + value + line[_DECODER.raw_decode(line, start)[1] :]
        if len(starts) == 1 or _DECODER.decode(spliced) == wanted:
            return spliced
    return None


@cache
def _key_pattern(key: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\\){re.escape(json.encoder.encode_basestring(key))}\s*:\s*")


def _in_one_cell(text: str, delimiters: str) -> str:
    for delimiter in delimiters:
        text = text.replace(delimiter, " ")
    return text


def _never_a_formula(text: str, original: str) -> str:
    """Cleaning can uncover a leading "=", which a spreadsheet would run. A dash of dialogue needs only a space."""
    if text == original or not _FORMULA.match(text) or original[:1] == text[:1]:
        return text
    return (" " if _PLAIN_DASH.match(text) else "'") + text
