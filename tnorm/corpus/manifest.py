"""Opens a manifest, and reads it in blocks of whole records."""

import codecs
import csv
import gzip
import io
import os
import re
import zlib
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from tnorm.corpus.formats import LONGEST_LINE, BadRecord, Csv, Format, Jsonl, Kaldi, Line, LJSpeech, Record, Tsv
from tnorm.errors import InputError

FORMATS = ("text", "jsonl", "csv", "tsv", "ljspeech", "kaldi")
_BY_SUFFIX = {".txt": "text", ".jsonl": "jsonl", ".json": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv"}
_HEADERLESS = {kind.name: kind for kind in (Format, Jsonl, Kaldi)}
_WITH_BARS = {"csv": r"[^,;|]+\|", "text": r"[^|]+\.(?:wav|flac|mp3|ogg|opus)\|"}
_BLOCK_SIZE = 2**20


def format_by_name(path: Path) -> str | None:
    name = Path(path.name.lower().removesuffix(".gz"))
    return "kaldi" if name.name == "text" else _BY_SUFFIX.get(name.suffix)


class Block(NamedTuple):
    first_line: int
    data: bytes
    """In UTF-8, or bytes that are not. Whoever works on the block decodes it."""
    bytes_read: int
    """How far into the file the reader had come, for the progress bar."""

    def lines(self) -> Iterator[Line]:
        # Not splitlines: U+2028 and U+0085 occur inside records.
        lines = self.data.decode(errors="surrogateescape").removesuffix("\n").split("\n")
        if b"\r" in self.data:
            lines = [line.rstrip("\r") for line in lines]
        return enumerate(lines, self.first_line)


@dataclass(frozen=True)
class Manifest:
    """A file of records, gzipped if its name ends in `.gz`. The format comes from the name unless it is given."""

    path: str | os.PathLike[str]
    format: str | None = None
    encoding: str = "utf-8"

    @cached_property
    def layout(self) -> Format:
        name = self.format or format_by_name(Path(self.path))
        if name not in FORMATS:
            cause = f"unknown format {name!r}" if name else f"cannot tell the format of {self.path} from its name"
            raise InputError(f"{cause}; give --format: {', '.join(FORMATS)}")
        number, first = self._first_line
        if "\r" in first and name != "text":
            raise self.error(
                number, "lines end in a bare carriage return; save the file with Unix or Windows line ends"
            )
        if name in ("csv", "tsv"):
            try:
                self._check_decoded(first)
            except BadRecord as cause:
                raise self.error(number, cause) from None
        if name == "ljspeech" or (not self.format and re.match(_WITH_BARS.get(name, "(?!)"), first)):
            return LJSpeech(has_speaker=re.match(_WITH_BARS["text"] + r"\d+\|", first) is not None)
        if name == "tsv" and not first.startswith('"'):
            return Tsv(first.split("\t"))
        # A quoted header shows that a spreadsheet wrote the file, with standard quoting.
        if name in ("csv", "tsv"):
            delimiter = max(",;\t", key=first.count)
            return Csv(next(csv.reader([first], delimiter=delimiter)), delimiter)
        return _HEADERLESS[name]()

    @cached_property
    def first_record(self) -> Record:
        with closing(self.blocks()) as blocks:
            for block in blocks:
                for _, raw in self.layout.records(block.lines()):
                    try:
                        if not self.layout.is_blank(raw):
                            return self.layout.parse(raw)
                    except BadRecord:
                        continue
        return {}

    def field(self, name: str | None = None) -> str:
        """The field of that name, or the format's own text field. A header may differ in case and padding."""
        present = [column.strip() for column in self.layout.columns] or list(self.first_record)
        wanted = [name] if name else self.layout.text_fields
        for candidate in wanted:
            alike = [field for field in present if field.lower() == candidate.lower()]
            if present.count(candidate) > 1:
                raise self.error(self._first_line[0], f"the header has {candidate!r} twice")
            if alike:
                return candidate if candidate in alike else alike[0]
        if self.layout.columns and self._first_line[1]:
            raise self.error(
                self._first_line[0], f"no field {wanted[0]!r} among {', '.join(present)}; choose one with --field"
            )
        return wanted[0]

    def error(self, line: int, cause: object) -> InputError:
        return InputError(f"{self.path}, line {line}: {cause}")

    def parse(self, raw: str) -> Record:
        if not raw.isascii():
            self._check_decoded(raw)
        return self.layout.parse(raw)

    def records(
        self, blocks: Iterable[Block] | None = None, *, blank: bool = True
    ) -> Iterator[tuple[int, str, Record]]:
        """Each record with its line number and its text as written. In plain text, a `blank` line is one too."""
        layout = self.layout
        for block in blocks or self.blocks():
            for number, raw in layout.records(block.lines()):
                try:
                    if (blank and layout.keeps_blank_lines) or not layout.is_blank(raw):
                        yield number, raw, self.parse(raw)
                except BadRecord as cause:
                    raise self.error(number, cause) from None

    def blocks(self) -> Generator[Block, None, None]:
        """The records, without the header."""
        layout = self.layout
        blocks = self._raw_blocks(skip=self._first_line[0] if isinstance(layout, Tsv) else 0)
        if not layout.spans_lines:
            yield from blocks
            return
        position = 0

        def lines() -> Iterator[Line]:
            nonlocal position
            for block in blocks:
                position = block.bytes_read
                yield from block.lines()

        held: list[str] = []
        first_line = size = 0
        for number, raw in layout.records(lines()):
            first_line = first_line if held else number
            held.append(raw)
            if (size := size + len(raw) + 1) > _BLOCK_SIZE:
                yield Block(first_line, _as_bytes("\n".join(held) + "\n"), position)
                held, size = [], 0
        if held:
            yield Block(first_line, _as_bytes("\n".join(held) + "\n"), position)

    @cached_property
    def _first_line(self) -> Line:
        with closing(self._raw_blocks()) as blocks:
            filled = (line for block in blocks for line in block.lines() if line[1].strip(" \t,;"))
            number, raw = next(filled, (1, ""))
            raw = raw.lstrip("\ufeff")
        if "\0" in raw or raw.startswith(("\udcff\udcfe", "\udcfe\udcff")):
            raise self.error(number, f"this is not {self.encoding} text; if it is UTF-16, give --encoding utf-16")
        return number, raw

    def _check_decoded(self, raw: str) -> None:
        try:
            raw.encode()
        except UnicodeEncodeError as error:
            byte = ord(raw[error.start]) & 0xFF
            raise BadRecord(f"not {self.encoding} (byte 0x{byte:02x}); name its encoding with --encoding") from None

    def _raw_blocks(self, skip: int = 0) -> Generator[Block, None, None]:
        number, path = 1, Path(self.path)
        try:
            is_utf8 = codecs.lookup(self.encoding).name in ("utf-8", "utf-8-sig")
            if path.exists() and not path.is_file():
                raise InputError(f"{path} must be a regular file, since it is read more than once")
            with path.open("rb") as file:
                stream = cast(IO[Any], gzip.GzipFile(fileobj=file) if path.suffix.lower() == ".gz" else file)
                if not is_utf8:
                    stream = io.TextIOWrapper(stream, self.encoding, errors="surrogateescape", newline="\n")
                for _ in range(skip):
                    stream.readline(LONGEST_LINE)
                number += skip
                while content := stream.read(_BLOCK_SIZE):
                    data = _as_bytes(content + stream.readline(LONGEST_LINE + 1))
                    last_start = data.rfind(b"\n", 0, -1) + 1
                    if len(data) - last_start - data.endswith(b"\n") > LONGEST_LINE:
                        raise self.error(number + data.count(b"\n", 0, last_start), "the line is over 16 MiB")
                    yield Block(number, data.removeprefix(codecs.BOM_UTF8) if number == 1 else data, file.tell())
                    number += data.count(b"\n")
        except LookupError:
            raise InputError(f"unknown encoding {self.encoding!r}") from None
        except UnicodeError as error:
            raise self.error(number, f"not {self.encoding} from here on ({error}); check --encoding") from None
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise self.error(number, f"the gzip data is damaged or cut short ({error})") from None
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from error


def _as_bytes(content: str | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.encode(errors="surrogateescape")


def as_manifest(source: "Manifest | str | os.PathLike[str]") -> Manifest:
    return source if isinstance(source, Manifest) else Manifest(source)
