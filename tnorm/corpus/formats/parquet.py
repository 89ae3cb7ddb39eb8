"""Parquet, in batches. Only the columns that changed are built again."""

import base64
import json
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

from tnorm.corpus.formats.base import Entry, Format, Writer
from tnorm.corpus.formats.fields import Record, lookup, updated
from tnorm.corpus.textfile import BLOCK_SIZE, Block, TextFile
from tnorm.display import printable
from tnorm.errors import InputError, needs_extra
from tnorm.outputs import Outputs, Target

with needs_extra("parquet", "Parquet"):
    import pyarrow as pa
    import pyarrow.parquet as pq

_BATCH_BYTES = 16 * 2**20
_BATCH_ROWS = 8192


class _Row(NamedTuple):
    place: int
    record: Record
    changes: Record


class Parquet(Format):
    name = "parquet"
    unit = "row"

    def __init__(self, file: TextFile) -> None:
        super().__init__(file)
        with self._opened() as table:
            self._schema = table.schema_arrow
            groups = [table.metadata.row_group(place) for place in range(table.num_row_groups)]
            codec = groups[0].column(0).compression if groups else "snappy"
            row_size = max((group.total_byte_size // (group.num_rows or 1) for group in groups), default=0)
        self.columns = self._schema.names
        self._codec = {"UNCOMPRESSED": "none", "LZ4_RAW": "lz4"}.get(codec, codec)
        self._batch_rows = max(1, min(_BATCH_ROWS, _BATCH_BYTES // (row_size or 1)))

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        # Given a name, pyarrow would also follow a URL.
        with self.file.path.open("rb") as file:
            try:
                yield pq.ParquetFile(file, buffer_size=BLOCK_SIZE, pre_buffer=False)
            except (pa.ArrowException, OSError) as error:
                raise InputError(printable(f"cannot read {self.file.path} as Parquet: {error}")) from None

    def blocks(self) -> Generator[Block, None, None]:
        done, size = 0, self.file.path.stat().st_size
        with self._opened() as table:
            for group in range(table.num_row_groups):
                for batch in table.iter_batches(self._batch_rows, row_groups=[group], use_threads=False):
                    yield Block(done + 1, batch, size * (done + len(batch)) // (table.metadata.num_rows or 1))
                    done += len(batch)

    def entries(self, block: Block) -> Iterable[Entry]:
        # Python's times have no nanoseconds.
        columns = [column.cast(pa.string()) if pa.types.is_temporal(column.type) else column for column in block.data]
        for place, values in enumerate(zip(*(column.to_pylist() for column in columns), strict=True)):
            yield block.first_line + place, _Row(place, dict(zip(block.data.schema.names, values, strict=True)), {})

    def is_blank(self, raw: _Row) -> bool:
        return False

    def parse(self, raw: _Row) -> Record:
        return raw.record

    def parts(self, record: Record, field: str) -> Sequence[tuple[str, Record]]:
        is_null = record.get(field.partition(".")[0], "") is None or lookup(record, field) is None
        return () if is_null else (("", record),)

    def adding(self, fields: Iterable[str]) -> Format:
        wider = copy(self)
        for field in fields:
            if field not in wider._schema.names:
                wider._schema = wider._schema.append(pa.field(field, pa.string()))
        wider.columns = wider._schema.names
        return wider

    def changed(self, raw: _Row, record: Record, changes: Record) -> _Row:
        if not changes:
            return raw
        new = updated({**dict.fromkeys(self.columns), **record}, changes)
        columns = {field if field in new else field.partition(".")[0] for field in changes}
        return _Row(raw.place, record, {column: new[column] for column in columns})

    def as_written(self, raw: _Row) -> Record:
        return {"record": json.dumps(raw.record, ensure_ascii=False, default=_as_text)}

    def pack(self, raws: Sequence[_Row]) -> tuple[list[int], dict[str, dict[int, Any]]]:
        """The rows to keep, and each changed column's new values by their place in the output."""
        changes: dict[str, dict[int, Any]] = defaultdict(dict)
        for place, raw in enumerate(raws):
            for column, value in raw.changes.items():
                changes[column][place] = value
        return [raw.place for raw in raws], changes

    def writer(self, outputs: Outputs, target: Target) -> Writer:
        file = outputs.open(target)
        return _BatchWriter(file, outputs.keep(pq.ParquetWriter(file, self._schema, compression=self._codec)))


class _BatchWriter(Writer):
    def __init__(self, file: IO[bytes], table: Any) -> None:
        super().__init__(file)
        self._table = table

    def write(self, block: Block, packed: tuple[list[int], dict[str, dict[int, Any]]]) -> None:
        (kept, changes), schema = packed, self._table.schema
        if not kept:
            return
        with _storing():
            columns = block.data.columns
            if len(kept) < len(block.data):
                columns = [_taken(column, pa.array(kept)) for column in columns]
            columns += [pa.nulls(len(kept), field.type) for field in list(schema)[len(columns) :]]
            for name, new in changes.items():
                place = schema.names.index(name)
                values = [new.get(row, old) for row, old in enumerate(columns[place].to_pylist())]
                columns[place] = pa.array(values, schema.types[place])
            self._table.write_batch(pa.RecordBatch.from_arrays(columns, schema=schema))


def _taken(column: Any, places: Any) -> Any:
    """Arrow cannot take rows from its view types."""
    plain = {"string_view": pa.large_string(), "binary_view": pa.large_binary()}.get(str(column.type))
    return column.cast(plain).take(places).cast(column.type) if plain else column.take(places)


class FromJsonWriter(Writer):
    """A column's type is known only after the last row, so the rows wait in a temporary file."""

    def __init__(self, outputs: Outputs, target: Target, columns: Sequence[str]) -> None:
        super().__init__(outputs.open(target))
        self._waiting = outputs.keep(TemporaryFile())  # noqa: SIM115
        self._schema, self._columns = pa.schema([]), columns

    def write(self, block: Block, packed: bytes) -> None:
        if packed:
            self._waiting.write(packed)
            with _storing():
                found = pa.schema(pa.array(list(map(json.loads, packed.splitlines()))).type)
                self._schema = pa.unify_schemas([self._schema, found], promote_options="permissive")

    def finish(self) -> None:
        self._waiting.seek(0)
        schema = self._schema or pa.schema([(column, pa.string()) for column in self._columns])
        with _storing(), pq.ParquetWriter(self.file, schema) as table:
            while lines := self._waiting.readlines(4 * BLOCK_SIZE):
                table.write_table(pa.Table.from_pylist(list(map(json.loads, lines)), schema))


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OverflowError, UnicodeError) as error:
        raise InputError(
            printable(f"a Parquet column holds values of one type, and these do not fit: {error}")
        ) from None


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else str(value)
