"""Gives an output the format that its name stands for, or refuses the name."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from tnorm.corpus.formats.base import Format, Raw, Writer
from tnorm.corpus.formats.detect import format_by_name
from tnorm.corpus.formats.fields import Record, updated
from tnorm.corpus.formats.objects import JsonArray, Jsonl
from tnorm.errors import InputError
from tnorm.outputs import Outputs, Target

_NEVER_WRITTEN = re.compile(
    r"(?i)\.(?:xls[xm]?|ods|docx?|pdf|arrow|feather|orc|avro|pq|h5|npz|pkl|pickle|db|sqlite3?|ya?ml|toml|xml|html?"
    r"|ass|ssa|textgrid|wav|flac|mp3|zip|tar|tgz|bz2|xz|zst|lz4|7z|parquet\.gz)(?:\.gz)?$"
)
_NOT_CONVERTED = ("parquet", "srt", "vtt")
_NAMED_ALIKE = {"json": ("jsonl", "cuts"), "jsonl": ("cuts",), "csv": ("ljspeech",), "list": ("ljspeech", "kaldi")}
_LINE_BREAK = re.compile(r"[\r\n]\s*")


class AsJsonl(Format):
    name = "jsonl"

    def __init__(self, source: Format) -> None:
        super().__init__(source.file)
        self.source = source

    def adding(self, fields: Iterable[str]) -> Format:
        return self

    def changed(self, raw: Raw, record: Record, changes: Record) -> str:
        if isinstance(self.source, Jsonl):
            return _LINE_BREAK.sub("", self.source.changed(raw, record, changes))
        return json.dumps(updated(record, changes), ensure_ascii=False)


class AsParquet(AsJsonl):
    name = "parquet"

    def writer(self, outputs: Outputs, target: Target) -> Writer:
        from tnorm.corpus.formats.parquet import FromJsonWriter

        return FromJsonWriter(outputs, target, self.source.columns)


def output_format(source: Format, output: Path | None) -> Format:
    if output is None:
        return source
    named, own = format_by_name(output), format_by_name(source.file.path)
    if suffix := _NEVER_WRITTEN.search(output.name):
        if not source.file.path.name.lower().endswith(suffix[0].lower()):
            raise InputError(f"{output} is named like {suffix[0]}, which tnorm does not write; choose another name")
        return source
    if named == "jsonl" and own != "jsonl" and isinstance(source, JsonArray):
        return AsJsonl(source)
    is_any_text = named == "text" and source.name != "parquet"
    if named in (None, own, source.name) or is_any_text or source.name in _NAMED_ALIKE.get(named or "", ()):
        return source
    if named == "tsv" and getattr(source, "delimiter", "") == "\t":
        return source
    if named in ("jsonl", "parquet") and source.name not in _NOT_CONVERTED:
        return AsJsonl(source) if named == "jsonl" else AsParquet(source)
    others = "" if source.name in _NOT_CONVERTED else ", unless it is named .jsonl or .parquet"
    raise InputError(f"{output} is named like {named}, but the output keeps the format {source.name}{others}")
