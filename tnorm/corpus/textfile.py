"""Reads a text file of any size in blocks of whole lines."""

import codecs
import gzip
import io
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from tnorm.display import printable
from tnorm.errors import InputError

Line = tuple[int, str]
"""A line, or a record of several, with the number of its first line."""

LONGEST_LINE = 16 * 2**20
BLOCK_SIZE = 2**18
BOM = "\N{ZERO WIDTH NO-BREAK SPACE}"
_SAMPLE_LINES = 1000
_SAMPLE_BLOCKS = 64


class BadRecord(Exception):
    """Why one record cannot be used."""


class Block(NamedTuple):
    """A worker's share of a file."""

    first_line: int
    data: Any
    """Bytes of text, which the worker decodes, or whatever else the format reads its records from."""
    bytes_read: int
    """How far into the file the reader had come, for the progress bar."""

    def text(self) -> str:
        return cast(bytes, self.data).decode(errors="surrogateescape")

    def lines(self, *, keep_cr: bool = False) -> Iterator[Line]:
        return enumerate(lines_of(self.text(), keep_cr=keep_cr), self.first_line)


def lines_of(text: str, *, keep_cr: bool = False) -> list[str]:
    lines = text.split("\n")  # not splitlines: U+2028 and U+0085 occur inside records
    if not lines[-1]:
        lines.pop()
    return [line.rstrip("\r") for line in lines] if "\r" in text and not keep_cr else lines


@dataclass(frozen=True)
class TextFile:
    """It is gzipped if its name ends in `.gz`. Bytes that do not decode become surrogates, which `check` refuses."""

    path: Path
    encoding: str = "utf-8"
    newline: str | None = "\n"
    """None if its lines end in a bare carriage return, as Excel for Mac once saved them."""

    def error(self, line: int, cause: object, unit: str = "line") -> InputError:
        return InputError(printable(f"{self.path}, {unit} {line}: {cause}"))

    def check(self, raw: str) -> None:
        try:
            raw.encode()
        except UnicodeEncodeError as error:
            byte = ord(raw[error.start]) & 0xFF
            raise BadRecord(f"not {self.encoding} (byte 0x{byte:02x}); name its encoding with --encoding") from None

    def with_detected_newline(self) -> "TextFile":
        first = self.sample(2)
        return replace(self, newline=None) if len(first) == 1 and "\r" in first[0][1] else self

    def sample(self, count: int = _SAMPLE_LINES) -> list[Line]:
        """The first lines that are not blank, for detecting the format."""
        with closing(self.blocks()) as blocks:
            first = islice(blocks, _SAMPLE_BLOCKS)
            lines = ((number, raw.lstrip(BOM)) for block in first for number, raw in block.lines())
            sample = list(islice((line for line in lines if line[1].strip(" \t,;")), count))
        for number, raw in sample[:1]:
            if "\0" in raw[:4] or raw.startswith(("\udcff\udcfe", "\udcfe\udcff")):
                raise self.error(number, f"this is not {self.encoding} text; if it is UTF-16, give --encoding utf-16")
        return sample

    def lines(self, skip: int = 0) -> Generator[Line, None, None]:
        """Without byte-order marks, which files that were joined with cat also have in the middle."""
        with closing(self.blocks(skip)) as blocks:
            for block in blocks:
                yield from ((number, line.lstrip(BOM)) for number, line in block.lines())

    def blocks(self, skip: int = 0) -> Generator[Block, None, None]:
        """In UTF-8, without the first `skip` lines."""
        number = 1
        try:
            is_utf8 = codecs.lookup(self.encoding).name in ("utf-8", "utf-8-sig")
            if self.path.exists() and not self.path.is_file():
                raise InputError(f"{self.path} must be a regular file, since it is read more than once")
            with self.path.open("rb") as file:
                stream = cast(IO[Any], gzip.GzipFile(fileobj=file) if self.path.suffix.lower() == ".gz" else file)
                if not is_utf8 or not self.newline:
                    stream = io.TextIOWrapper(stream, self.encoding, errors="surrogateescape", newline=self.newline)
                for _ in range(skip):
                    stream.readline(LONGEST_LINE)
                number += skip
                while content := stream.read(BLOCK_SIZE):
                    data = as_bytes(content + self._rest_of_line(stream, number, content))
                    yield Block(number, data.removeprefix(codecs.BOM_UTF8) if number == 1 else data, file.tell())
                    number += data.count(b"\n")
        except LookupError:
            raise InputError(f"unknown encoding {self.encoding!r}") from None
        except UnicodeError as error:
            raise self.error(number, f"not {self.encoding} from here on ({error}); check --encoding") from None
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise self.error(number, f"the gzip data is damaged or cut short ({error})") from None
        except OSError as error:
            raise InputError(f"cannot read {self.path}: {error.strerror}") from error

    def _rest_of_line(self, stream: IO[Any], number: int, content: str | bytes) -> Any:
        rest = stream.readline(LONGEST_LINE + 1)
        if len(rest) > LONGEST_LINE:
            raise self.error(number + as_bytes(content).count(b"\n"), "the line is over 16 MiB")
        return rest


class UnbrokenTextFile(TextFile):
    """A file that is not read by lines, so a block may end anywhere, even inside a character."""

    def _rest_of_line(self, stream: IO[Any], number: int, content: str | bytes) -> Any:
        return content[:0]


def as_bytes(content: str | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.encode(errors="surrogateescape")
