"""Tells from the first lines of a table or a list how its rows are laid out. If it cannot, it asks for --columns."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from tnorm.corpus.formats import columns as guess
from tnorm.corpus.formats.base import Format, PlainText
from tnorm.corpus.formats.bracketed import Bracketed
from tnorm.corpus.formats.databaker import Databaker
from tnorm.corpus.formats.tables import LJSPEECH_COLUMNS, Csv, LJSpeech, Prefixed, Table, csv_cells
from tnorm.corpus.textfile import BadRecord, Line, TextFile
from tnorm.errors import InputError, SettingsError

# As in NIST's STM files, in TIMIT, and in lists of subtitles.
_TIMED_LINES = {
    r"(?:\S+ +){3}\d+\.\d+ +\d+\.\d+ +<": "id,channel,speaker,start,end,label,text",
    r"(?:\S+ +){3}\d+\.\d+ +\d+\.\d+ ": "id,channel,speaker,start,end,text",
    r"0 \d{5,6} |\d+\.\d+ \d+\.\d+ ": "start,end,text",
}


def table_format(file: TextFile, name: str, sample: Sequence[Line]) -> Format:
    first = sample[0][1]
    if re.fullmatch("sep=.", first) and sample[1:] and guess.is_header(sample[1][1].split(first[-1])):  # for Excel
        return _delimited(file, "csv", first[-1], sample[1:])
    if re.match(r"[^,;|\t]+\|", first):
        return _delimited(file, "list", "|", sample)
    # A header with quotes, or with commas for tabs, shows that a spreadsheet wrote the TSV, with standard quoting.
    is_csv = first.startswith('"') or ("\t" not in first and guess.names_columns(first.split(_csv_delimiter(first))))
    if name == "tsv" and not is_csv:
        return _delimited(file, name, "\t", sample)
    return _delimited(file, "csv", _csv_delimiter(first), sample)


def _csv_delimiter(first: str) -> str:
    after_id = re.match(r"[\w./\\-]+([,;\t])", first)
    return after_id[1] if after_id else max(",;\t", key=first.count)


def list_format(file: TextFile, name: str, sample: Sequence[Line]) -> Format:
    """A list, or plain text if the lines start with nothing but text."""
    lines = [raw for _, raw in sample]
    if Databaker.fits(lines):
        return Databaker(file)
    if bracketed := Bracketed.of(file, lines):
        return bracketed
    for delimiter in "|\t":
        rows = [line.split(delimiter) for line in lines if delimiter in line.strip()]
        is_regular = delimiter == "\t" and len(rows) == len(lines) > 2 and len(set(map(len, rows))) == 1
        if 2 * len(rows) >= len(lines) and (name == "list" or is_regular or _has_labels(rows, len(lines), delimiter)):
            return _delimited(file, "list", delimiter, sample)
    for delimiter in ",;":
        cells = lines[0].split(delimiter)
        if cells[1:] and lines[1:] and all(map(guess.is_token, cells)) and guess.names_columns(cells):
            return _delimited(file, "csv", delimiter, sample)
    for delimiter in ":,; ":
        if delimiter != " " and not all(delimiter in line for line in lines):
            continue
        ids = guess.are_ids([_first_word(line, delimiter) for line in lines])
        if ids:
            return (
                _delimited(file, "csv", delimiter, sample) if delimiter in ",;" else _prefixed(file, delimiter, sample)
            )
        if ids is None and delimiter == " ":
            raise _unclear(file, sample, "whether the first word of each line is an id", "id,text")
    for pattern, example in _TIMED_LINES.items():
        if all(re.match(pattern, line) for line in lines if not line.startswith(";;")):
            raise _unclear(file, sample, "whether the numbers before the text are times", example)
    return PlainText(file)


def _prefixed(file: TextFile, delimiter: str, sample: Sequence[Line]) -> Format:
    seconds = [word for _, raw in sample for word in raw.split()[1:2]]
    if delimiter == " " and len(seconds) == len(sample) and all(map(guess.may_be_id, seconds)) and len(sample) > 1:
        raise _unclear(file, sample, "where the text starts", "id,speaker,text")
    is_audio = guess.AUDIO_FILE.fullmatch(sample[0][1].split(delimiter.strip() or None)[0])
    return Prefixed(file, delimiter, ("audio" if is_audio else "id", "text"))


def _first_word(line: str, delimiter: str) -> str:
    """What stands before the delimiter, if that is one word."""
    words = (line if delimiter == " " else line.partition(delimiter)[0]).split()
    return words[0] if words and (delimiter == " " or len(words) == 1) else ""


def _has_labels(rows: Sequence[Sequence[str]], lines: int, delimiter: str) -> bool:
    """Whether the rows start or end with ids. If not, the delimiter is in the text, as the tab before a note is."""
    firsts, lasts = ([row[place].strip('"') for row in rows] for place in (0, -1))
    ends = [firsts, lasts] if len(rows) == lines else [firsts]
    if any(all(guess.is_certain_id(cell.strip()) for cell in cells) for cells in ends):
        return True
    labels = sum(guess.is_token(first) or guess.may_be_id(first.strip()) for first in firsts)
    if len(rows) == lines > 1 and guess.are_numbered_names(firsts):
        return True
    if lines == 1:
        return guess.names_columns(rows[0]) or guess.may_be_id(firsts[0]) or (delimiter == "|" and labels == 1)
    return 2 * len(rows) > lines and (guess.names_columns(rows[0]) or labels >= 0.8 * len(rows))


def _is_quoted(sample: Sequence[Line], delimiter: str) -> bool:
    """Quotes around the first cell of a list show that a program wrote it with standard quoting."""
    return all(re.match(rf'"[^"]*"{re.escape(delimiter)}"', raw) for _, raw in sample[:3])


def _delimited(file: TextFile, name: str, delimiter: str, sample: Sequence[Line]) -> Format:
    name = "csv" if _is_quoted(sample, delimiter) else name
    kind = Csv if name == "csv" else Table
    try:
        file.check(sample[0][1])
        lines = (raw + "\n" for _, raw in sample)
        first = csv_cells(lines, delimiter) if kind is Csv else sample[0][1].split(delimiter)
    except BadRecord as cause:
        raise file.error(sample[0][0], cause) from None
    if guess.is_header(first):
        return _with_header(kind, file, name, delimiter, first, sample)
    for number, raw in sample[1:10]:
        if delimiter in raw and guess.names_columns(raw.split(delimiter)):
            raise file.error(number, "this looks like the header, but other lines come before it; remove them")
    if name != "list" and delimiter != "|" and not guess.is_data(first, "".join(raw for _, raw in sample[1:2])):
        return _with_header(kind, file, name, delimiter, first, sample)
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


def _with_header(
    kind: type[Table], file: TextFile, name: str, delimiter: str, cells: Sequence[str], sample: Sequence[Line]
) -> Format:
    """A name in quotes may hold a line break."""
    lines = sample[: 1 + "".join(cells).count("\n")]
    return kind(file, name, delimiter, cells, (lines[-1][0], "\n".join(raw for _, raw in lines)))


def _headerless(file: TextFile, name: str, delimiter: str, names: Sequence[str]) -> Format:
    if name == "csv" or delimiter in ",;":
        return Csv(file, "csv", delimiter, names)
    if delimiter == "|" and tuple(names[1:]) in (LJSPEECH_COLUMNS[1:], LJSPEECH_COLUMNS[1:2]):
        return LJSpeech(file, names[0])
    # After `id<TAB>text`, another tab starts an editor's note.
    if delimiter in " :" or (delimiter == "\t" and name != "tsv" and list(names) == ["id", "text"]):
        return Prefixed(file, delimiter, names)
    return Table(file, name, delimiter, names)


def format_with_columns(file: TextFile, name: str, sample: Sequence[Line], columns: Sequence[str]) -> Format:
    if len(set(columns)) < len(columns) or not all(columns):
        raise SettingsError(f"--columns takes a different name for each column, unlike {','.join(columns)}")
    if len(columns) == 1:
        return Csv(file, name, ",", columns) if name == "csv" else PlainText(file)
    number, first = sample[0] if sample else (1, "|")
    delimiter = next((mark for mark in first if mark in "|\t"), None)
    if name == "tsv" or delimiter is None:
        after_id = re.match(r"[^\s,;:]+([,;:])", first)
        delimiter = {"tsv": "\t", "csv": _csv_delimiter(first)}.get(name, after_id[1] if after_id else " ")
    if guess.is_header(cells := [cell.strip('"') for cell in first.split(delimiter)]):
        if [cell.strip() for cell in cells] != list(columns):
            raise file.error(number, f"this is a header, so leave out --columns: {first:.200}")
        return _delimited(file, "csv" if delimiter in ",;" else "list", delimiter, sample)
    name = "csv" if sample and _is_quoted(sample, delimiter) else "tsv" if name == "tsv" else "list"
    return _headerless(file, name, delimiter, columns)


def _unclear(file: TextFile, sample: Sequence[Line], question: str, example: str) -> InputError:
    number, first = sample[0]
    return file.error(
        number,
        f"there is no header, and the rows do not show {question}. The first row is {first!r:.200}. "
        f"Name the columns, for example with --columns {example}, or give --format text if each line is all text",
    )
