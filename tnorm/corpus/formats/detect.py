"""Chooses the format of a file, from its name and its first lines."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

from tnorm.corpus.formats import columns as guess
from tnorm.corpus.formats.base import Format, PlainText
from tnorm.corpus.formats.kaldi import KaldiFolder, is_kaldi_folder
from tnorm.corpus.formats.objects import CUT_TYPES, Cuts, JsonArray, Jsonl
from tnorm.corpus.formats.tables import LJSPEECH_COLUMNS, Csv, LJSpeech, Prefixed, Table, csv_cells
from tnorm.corpus.textfile import BadRecord, Line, TextFile, UnbrokenTextFile
from tnorm.errors import InputError, SettingsError

FORMATS = ("text", "jsonl", "json", "cuts", "csv", "tsv", "list", "ljspeech", "kaldi", "parquet", "srt", "vtt")
_BY_SUFFIX = {
    **{f".{name}": name for name in ("jsonl", "json", "csv", "tsv", "list", "parquet", "srt", "vtt")},
    **{".txt": "text", ".ndjson": "jsonl", ".lst": "list", ".psv": "list"},
}
_WITH_COLUMNS = ("text", "csv", "tsv", "list", "ljspeech", "kaldi")


def format_by_name(path: Path) -> str | None:
    name = Path(path.name.lower().removesuffix(".gz"))
    return "kaldi" if name.name == "text" else _BY_SUFFIX.get(name.suffix)


def detect(file: TextFile, given: str | None, columns: Sequence[str]) -> Format:
    name = given or format_by_name(file.path) or ("list" if columns else None)
    if name not in FORMATS:
        cause = f"unknown format {name!r}" if name else f"cannot tell the format of {file.path} from its name"
        raise InputError(f"{cause}; give --format: {', '.join(FORMATS)}")
    if name == "parquet":
        from tnorm.corpus.formats.parquet import Parquet

        return Parquet(file)
    if name in ("json", "jsonl") and _opens_an_array(file):
        return JsonArray(file)
    sample = file.sample()
    if name != "text" and sample and "\r" in sample[0][1]:
        raise file.error(sample[0][0], "lines end in a bare carriage return; save it with Unix or Windows line ends")
    if name in ("srt", "vtt"):
        from tnorm.corpus.formats.subtitles import Subtitles

        return Subtitles(file, name)
    if name not in _WITH_COLUMNS or (name == "text" and not given and _is_json(file, sample)):
        return Cuts(file) if name == "cuts" or _first_object(file, sample).get("type") in CUT_TYPES else Jsonl(file)
    if columns:
        return _with_columns(file, name, sample, columns)
    if name == "kaldi":
        return KaldiFolder(file) if is_kaldi_folder(file.path) else Prefixed(file)
    if name == "ljspeech":
        return LJSpeech(file)
    if given == "text" or not sample:
        return PlainText(file)
    return _table(file, name, sample) if name in ("csv", "tsv") else _list(file, name, sample)


def _opens_an_array(file: TextFile) -> bool:
    with closing(UnbrokenTextFile(file.path, file.encoding).blocks()) as blocks:
        return any(re.match(rb"\s*\[\s*(?:[{\]]|$)", block.data) for block in islice(blocks, 1))


def _first_object(file: TextFile, sample: Sequence[Line]) -> dict[str, object]:
    for _, raw in sample:
        with suppress(BadRecord):
            return Jsonl(file).parse(raw)
    return {}


def _is_json(file: TextFile, sample: Sequence[Line]) -> bool:
    return bool(_first_object(file, sample[:1]))


def _table(file: TextFile, name: str, sample: Sequence[Line]) -> Format:
    first = sample[0][1]
    if re.match(r"[^,;|\t]+\|", first):
        return _delimited(file, "list", "|", sample)
    if re.fullmatch("sep=.", first) and sample[1:]:  # a hint that Excel reads
        return _delimited(file, "csv", first[-1], sample[1:])
    # A quoted header shows that a spreadsheet wrote the TSV, with standard quoting.
    if name == "tsv" and not first.startswith('"'):
        return _delimited(file, name, "\t", sample)
    return _delimited(file, "csv", _csv_delimiter(first), sample)


def _csv_delimiter(first: str) -> str:
    after_id = re.match(r"[\w./\\-]+([,;\t])", first)
    return after_id[1] if after_id else max(",;\t", key=first.count)


def _list(file: TextFile, name: str, sample: Sequence[Line]) -> Format:
    """A list, or plain text if the lines start with nothing but text."""
    lines = [raw for _, raw in sample]
    for delimiter in "|\t":
        rows = [line.split(delimiter) for line in lines if delimiter in line.strip()]
        if 2 * len(rows) > len(lines) and (name == "list" or _has_labels(rows, delimiter)):
            return _delimited(file, "list", delimiter, sample)
    for delimiter in ",;":
        cells = lines[0].split(delimiter)
        if cells[1:] and lines[1:] and all(map(guess.is_token, cells)) and guess.is_header(cells):
            return _delimited(file, "csv", delimiter, sample)
    for delimiter in ":,; ":
        if delimiter != " " and not all(delimiter in line for line in lines):
            continue
        ids = guess.are_ids([(line.split(delimiter.strip() or None, 1) or [""])[0] for line in lines])
        if ids:
            return (
                _delimited(file, "csv", delimiter, sample) if delimiter in ",;" else _prefixed(file, delimiter, sample)
            )
        if ids is None and delimiter == " ":
            raise _unclear(file, sample, "whether the first word of each line is an id", "id,text")
    return PlainText(file)


def _prefixed(file: TextFile, delimiter: str, sample: Sequence[Line]) -> Format:
    seconds = [word for _, raw in sample for word in raw.split()[1:2]]
    if delimiter == " " and len(seconds) == len(sample) and all(map(guess.may_be_id, seconds)) and len(sample) > 1:
        raise _unclear(file, sample, "where the text starts", "id,speaker,text")
    is_audio = guess.AUDIO_FILE.fullmatch(sample[0][1].split(delimiter.strip() or None)[0])
    return Prefixed(file, delimiter, ("audio" if is_audio else "id", "text"))


def _has_labels(rows: Sequence[Sequence[str]], delimiter: str) -> bool:
    """Otherwise the delimiter is part of the text, such as the tab before an editor's note."""
    ends = [[row[0] for row in rows], [row[-1] for row in rows]]
    if guess.is_header(rows[0]) or any(all(map(guess.is_certain_id, map(str.strip, end))) for end in ends):
        return True
    labels = sum(guess.is_token(first) or guess.may_be_id(first.strip()) for first in ends[0])
    return labels >= 0.8 * len(rows) and (len(rows) > 1 or delimiter == "|" or guess.may_be_id(rows[0][0]))


def _delimited(file: TextFile, name: str, delimiter: str, sample: Sequence[Line]) -> Format:
    kind = Csv if name == "csv" else Table
    try:
        file.check(sample[0][1])
        first = csv_cells([sample[0][1]], delimiter) if kind is Csv else sample[0][1].split(delimiter)
    except BadRecord as cause:
        raise file.error(sample[0][0], cause) from None
    if guess.is_header(first) or (name != "list" and not guess.is_data(first)):
        return kind(file, name, delimiter, first, sample[0])
    rows = []
    for _, raw in sample:
        with suppress(BadRecord):
            rows.append(kind(file, name, delimiter, ()).cells(raw))
    width = Counter(map(len, rows)).most_common(1)[0][0]
    names = guess.column_names([row for row in rows if len(row) == width]) if width > 1 else None
    if names is None:
        example = ["id", "speaker", *(f"column{place}" for place in range(3, width))][: max(1, width - 1)]
        raise _unclear(file, sample, "which column is the text", ",".join([*example, "text"]))
    return _headerless(file, name, delimiter, names)


def _headerless(file: TextFile, name: str, delimiter: str, names: Sequence[str]) -> Format:
    if delimiter == "|" and tuple(names[1:]) in (LJSPEECH_COLUMNS[1:], LJSPEECH_COLUMNS[1:2]):
        return LJSpeech(file, names[0])
    # After `id<TAB>text`, another tab starts an editor's note.
    if delimiter in " :" or (delimiter == "\t" and name != "tsv" and list(names) == ["id", "text"]):
        return Prefixed(file, delimiter, names)
    return Csv(file, "csv", delimiter, names) if delimiter in ",;" else Table(file, name, delimiter, names)


def _with_columns(file: TextFile, name: str, sample: Sequence[Line], columns: Sequence[str]) -> Format:
    if len(set(columns)) < len(columns) or not all(columns):
        raise SettingsError(f"--columns takes a different name for each column, unlike {','.join(columns)}")
    if len(columns) == 1:
        return PlainText(file)
    number, first = sample[0] if sample else (1, "|")
    delimiter = next((mark for mark in "|\t" if mark in first), None)
    if name == "tsv" or delimiter is None:
        after_id = re.match(r"[^\s,;:]+([,;:])", first)
        delimiter = {"tsv": "\t", "csv": _csv_delimiter(first)}.get(name, after_id[1] if after_id else " ")
    if guess.is_header(cells := [cell.strip('"') for cell in first.split(delimiter)]):
        if [cell.strip() for cell in cells] != list(columns):
            raise file.error(number, f"this is a header, so leave out --columns: {first:.200}")
        return _delimited(file, "csv" if delimiter in ",;" else "list", delimiter, sample)
    return _headerless(file, "tsv" if name == "tsv" else "list", delimiter, columns)


def _unclear(file: TextFile, sample: Sequence[Line], question: str, example: str) -> InputError:
    number, first = sample[0]
    return file.error(
        number,
        f"there is no header, and the rows do not show {question}. The first row is {first!r:.200}. "
        f"Name the columns, for example with --columns {example}, or give --format text if each line is all text",
    )
