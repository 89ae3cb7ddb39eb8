"""JSON objects: one a line, in an array, or as Lhotse's cuts."""

import json
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import IO, Any

from tnorm.corpus.formats.base import Format, Writer, in_blocks
from tnorm.corpus.formats.fields import Record, get, keys_of
from tnorm.corpus.formats.splicing import DECODER, after_space, members, with_string, with_values
from tnorm.corpus.textfile import BadRecord, Block, TextFile, UnbrokenTextFile
from tnorm.errors import InputError
from tnorm.outputs import Outputs, Target, encoded

LARGEST_ARRAY = 256 * 2**20
DEEPEST = 100
"""How many levels a record may have. Python cannot copy or write a record of several hundred."""
_TOO_DEEP = f"the JSON is nested more than {DEEPEST} levels deep"
CUT_TYPES = ("MonoCut", "MultiCut", "MixedCut", "PaddingCut", "Cut")


class Jsonl(Format):
    """NeMo, Whisper-style and Lhotse supervisions."""

    name = "jsonl"

    def adding(self, fields: Iterable[str]) -> Format:
        return self

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        try:
            record, end = DECODER.raw_decode(raw) if raw[0] == "{" else (None, 0)
            if end < len(raw):  # there are spaces around it, or something is wrong
                record = DECODER.decode(raw)
        except RecursionError:
            raise BadRecord(_TOO_DEEP) from None
        except ValueError as error:
            cause = str(error).replace("line 1 ", "")
            raise BadRecord(f"not valid JSON ({cause}); expected one object a line") from None
        if not isinstance(record, dict):
            raise BadRecord(f"expected a JSON object, found {type(record).__name__}")
        if _is_too_deep(raw, [record]):
            raise BadRecord(_TOO_DEEP)
        return record

    def parse_all(self, raws: Sequence[str]) -> Sequence[Record] | None:
        # A string cannot run on over a line break, so a broken line stays broken.
        joined = ",\n".join(raws)
        try:
            self.file.check(joined)
            records: list[Record] = DECODER.decode(f"[{joined}]")
        except (BadRecord, ValueError, RecursionError):
            return None
        are_objects = len(records) == len(raws) and set(map(type, records)) == {dict}
        return records if are_objects and not _is_too_deep(joined, records) else None

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        others = []
        for field, value in changes.items():
            if isinstance(old := record.get(field), str) and isinstance(value, str):
                raw = with_string(raw, field, old, value)
            else:
                others.append((_place_for(record, field), value))
        return with_values(raw, others) if others else raw


class Cuts(Jsonl):
    """The text is in a cut's supervisions."""

    name = "cuts"

    def utterances(self, record: Record) -> Sequence[Record]:
        return [
            {**supervision, "audio": get(cut, "recording.sources.0.source"), "cut_id": record.get("id")}
            for _, cut, supervision in _supervisions(record)
        ]

    def parts(self, record: Record, field: str) -> Sequence[tuple[str, Record]]:
        return [(prefix, each) for prefix, _, each in _supervisions(record) if get(each, field) is not None]


class JsonArray(Jsonl):
    """It is held whole, so its size has a limit."""

    name = "json"

    def __init__(self, file: TextFile) -> None:
        super().__init__(UnbrokenTextFile(file.path, file.encoding))

    def blocks(self) -> Generator[Block, None, None]:
        return in_blocks(self._items(self._whole_text()))

    def _whole_text(self) -> str:
        data = bytearray()
        for block in self.file.blocks():
            data += block.data
            if len(data) > LARGEST_ARRAY:
                raise InputError(
                    f"{self.file.path} is a JSON array of over {LARGEST_ARRAY >> 20} MiB; "
                    "convert it to one object a line, for example with: jq -c '.[]'"
                )
        return data.decode(errors="surrogateescape").replace("\r\n", "\n").replace("\r", "\n")

    def _items(self, text: str) -> Iterator[tuple[int, str, int]]:
        line, counted, end = 1, 0, after_space(text, 0) + 1
        try:
            if not text.startswith("[", end - 1):
                raise json.JSONDecodeError("Expecting '['", text, end - 1)
            for _, start, end in members(text, after_space(text, 0)):
                line, counted = line + text.count("\n", counted, start), start
                yield line, text[start:end], end - start
            if (rest := after_space(text, after_space(text, end) + 1)) < len(text):
                raise json.JSONDecodeError("Extra data after the array", text, rest)
        except json.JSONDecodeError as error:
            raise self.file.error(error.lineno, f"not valid JSON ({error.msg}: column {error.colno})") from None
        except RecursionError:
            start = after_space(text, after_space(text, end) + 1)
            raise self.file.error(text.count("\n", 0, start) + 1, _TOO_DEEP) from None
        except ValueError as error:
            raise self.file.error(line, f"not valid JSON ({error})") from None

    def pack(self, raws: Sequence[str]) -> Sequence[str]:
        return raws

    def writer(self, outputs: Outputs, target: Target) -> Writer:
        start = "".join(block.text() for block in islice(self.file.blocks(), 1)).lstrip()
        return _ArrayWriter(outputs.open(target), re.sub("\r\n?", "\n", start[1 : after_space(start, 1)]))


class CutsArray(Cuts, JsonArray):
    pass


class _ArrayWriter(Writer):
    def __init__(self, file: IO[bytes], indent: str) -> None:
        super().__init__(file)
        self._next, self._between = "[" + indent, "," + (indent or " ")

    def write(self, block: Block, packed: Sequence[str]) -> None:
        if packed:
            self.file.write(encoded(self._next + self._between.join(packed), end=""))
            self._next = self._between

    def finish(self) -> None:
        self.file.write(encoded("[]" if self._next[0] == "[" else "\n]" if "\n" in self._between else "]"))


def _is_too_deep(text: str, level: list[Any]) -> bool:
    """`level` is the records in the text. Most texts have too few brackets to need a walk through them."""
    if text.count("{") + text.count("[") - len(level) < DEEPEST:
        return False
    for _ in range(DEEPEST):
        values = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in level)
        level = [value for value in values if isinstance(value, dict | list)]
    return bool(level)


def _supervisions(cut: Any, prefix: str = "") -> Iterator[tuple[str, Record, Record]]:
    """Each with its place in the record, and the cut that holds it."""
    if not isinstance(cut, dict) or cut.get("type") not in CUT_TYPES:
        raise BadRecord(f"expected a Lhotse cut, whose type is one of {', '.join(CUT_TYPES)}")
    for place, supervision in enumerate(_objects(cut, "supervisions")):
        yield f"{prefix}supervisions.{place}.", cut, supervision
    for place, track in enumerate(_objects(cut, "tracks")):
        inner = track.get("cut")
        typed = {"type": track.get("type"), **inner} if isinstance(inner, dict) else inner
        yield from _supervisions(typed, f"{prefix}tracks.{place}.cut.")


def _objects(cut: Record, field: str) -> list[Record]:
    items = cut.get(field) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise BadRecord(f"the {field} of a cut must be a list of objects")
    return items


def _place_for(record: Record, field: str) -> list[str]:
    """Lhotse refuses a key that it does not know, except inside `custom`."""
    *parents, key = keys_of(record, field)
    holder = get(record, ".".join(parents)) if parents else record
    if isinstance(holder, dict) and key not in holder and key != "text" and _is_from_lhotse(holder):
        parents.append("custom")
    return [*parents, key]


def _is_from_lhotse(record: Record) -> bool:
    return ("recording_id" in record and "start" in record) or record.get("type") in CUT_TYPES
