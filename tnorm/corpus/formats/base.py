"""What every format does. The defaults are those of a file with one record a line."""

from collections.abc import Generator, Iterable, Sequence
from typing import IO, Any

from tnorm.corpus import textfile
from tnorm.corpus.formats.fields import TEXT_FIELDS, Record
from tnorm.corpus.textfile import BOM, Block, TextFile, lines_of
from tnorm.errors import InputError
from tnorm.outputs import Outputs, Target, encoded

Raw = Any
"""A record as it is stored. In most formats, that is its line."""
Entry = tuple[int, Raw]


class Writer:
    """Writes what `Format.pack` made of each block."""

    def __init__(self, file: IO[bytes], header: str = "") -> None:
        self.file = file
        if header:
            file.write(encoded(header))

    def write(self, block: Block, packed: Any) -> None:
        self.file.write(packed)

    def finish(self) -> None:
        """Called after the last block, unless the run failed."""


class Format:
    """`blocks` and `writer` run in the main process, and the rest wherever the block was sent."""

    name: str
    unit = "line"
    """What an error message calls the place of a record."""
    columns: Sequence[str] = ()
    """Empty if each record names its own fields."""
    text_fields: Sequence[str] = TEXT_FIELDS
    header = ""
    header_lines = 0
    keeps_blanks = False

    def __init__(self, file: TextFile) -> None:
        self.file = file

    def blocks(self) -> Generator[Block, None, None]:
        return self.file.blocks(self.header_lines)

    def entries(self, block: Block) -> Iterable[Entry]:
        if isinstance(block.data, list):
            return block.data
        # Files that were joined with cat have a byte-order mark in the middle.
        text = block.text()
        return enumerate(
            [raw.lstrip(BOM) for raw in lines_of(text)] if BOM in text else lines_of(text), block.first_line
        )

    def is_blank(self, raw: Raw) -> bool:
        """Whether the entry is not a record. It is left out of the output, unless the format `keeps_blanks`."""
        return not raw or raw.isspace()

    def parse(self, raw: Raw) -> Record:
        raise NotImplementedError

    def parse_all(self, raws: Sequence[Raw]) -> Sequence[Record] | None:
        """All at once, if the format has a quick way and none is blank or bad."""
        return None

    def utterances(self, record: Record) -> Sequence[Record]:
        """The record's transcripts, each with its own id, speaker and audio."""
        return (record,)

    def parts(self, record: Record, field: str) -> Sequence[tuple[str, Record]]:
        """Each object that holds the field, with its path in the record, such as `supervisions.0.`."""
        return (("", record),)

    def adding(self, fields: Iterable[str]) -> "Format":
        """The format of an output that also has these fields."""
        if new := [field for field in fields if field not in self.columns]:
            raise InputError(
                f"{self.file.path} has no room for {new[0]!r}; its fields are {', '.join(self.columns)}. "
                "An output named .jsonl has room"
            )
        return self

    def changed(self, raw: Raw, record: Record, changes: Record) -> Raw:
        """The record with these values, and with everything else as it was stored."""
        raise NotImplementedError

    def as_written(self, raw: Raw) -> Record:
        """What the file of dropped rows keeps of it."""
        return {"record": raw}

    def pack(self, raws: Sequence[Raw]) -> Any:
        return encoded("\n".join(raws)) if raws else b""

    def writer(self, outputs: Outputs, target: Target) -> Writer:
        return Writer(outputs.open(target), self.header)


class PlainText(Format):
    """Blank lines stay, so that parallel files stay parallel."""

    name = "text"
    columns = ("text",)
    keeps_blanks = True

    def entries(self, block: Block) -> Iterable[Entry]:
        return block.lines()

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        return {"text": raw}

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        return in_one_cell(changes["text"], "\n") if changes else raw


def in_blocks(entries: Iterable[tuple[int, Raw, int]]) -> Generator[Block, None, None]:
    """For formats whose records are not lines. Each entry comes with its size."""
    held: list[Entry] = []
    size = done = 0
    for number, raw, length in entries:
        held.append((number, raw))
        if (size := size + length) > textfile.BLOCK_SIZE:
            yield Block(held[0][0], held, done := done + size)
            held, size = [], 0
    if held:
        yield Block(held[0][0], held, done + size)


def in_one_cell(text: str, delimiters: str) -> str:
    for delimiter in delimiters:
        text = text.replace(delimiter, " ")
    return text
