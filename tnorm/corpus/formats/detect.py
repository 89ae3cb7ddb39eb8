"""Chooses the format of a file, from its name and its first lines."""

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

from tnorm.corpus.formats.base import Format, PlainText
from tnorm.corpus.formats.columns import AUDIO_FILE
from tnorm.corpus.formats.kaldi import KaldiFolder, is_kaldi_folder
from tnorm.corpus.formats.objects import CUT_TYPES, Cuts, CutsArray, JsonArray, Jsonl
from tnorm.corpus.formats.rows import format_with_columns, list_format, table_format
from tnorm.corpus.formats.tables import LJSpeech, Prefixed
from tnorm.corpus.textfile import BadRecord, Line, TextFile, UnbrokenTextFile
from tnorm.errors import InputError

FORMATS = ("text", "jsonl", "json", "cuts", "csv", "tsv", "list", "ljspeech", "kaldi", "parquet", "srt", "vtt")
_BY_SUFFIX = {
    **{f".{name}": name for name in ("jsonl", "json", "csv", "tsv", "list", "parquet", "srt", "vtt")},
    **{".txt": "text", ".ndjson": "jsonl", ".lst": "list", ".psv": "list", ".trn": "text"},
}
_BY_NAME = {"text": "kaldi", "txt.done.data": "text"}
_CUT = re.compile(r'"supervisions"\s*:\s*\[')
_SPREAD_OBJECT = (
    "this JSON object takes several lines; expected one object a line, or an array of objects. "
    "Take the rows out of it, for example with: jq -c '.[]' or jq -c '.segments[]'"
)
_WITH_COLUMNS = ("text", "csv", "tsv", "list", "ljspeech", "kaldi")


def format_by_name(path: Path) -> str | None:
    name = Path(path.name.lower().removesuffix(".gz"))
    return _BY_NAME.get(name.name) or _BY_SUFFIX.get(name.suffix)


def detect(file: TextFile, given: str | None, columns: Sequence[str]) -> Format:
    name = given or format_by_name(file.path) or ("list" if columns else None)
    if name not in FORMATS:
        cause = f"unknown format {name!r}" if name else f"cannot tell the format of {file.path} from its name"
        raise InputError(f"{cause}; give --format: {', '.join(FORMATS)}")
    if name == "parquet":
        from tnorm.corpus.formats.parquet import Parquet

        return Parquet(file)
    if name in ("json", "jsonl", "cuts") and (opening := _opening_of_array(file)):
        return CutsArray(file) if name == "cuts" or _CUT.search(opening) else JsonArray(file)
    file = file.with_detected_newline()
    sample = file.sample()
    if name in ("srt", "vtt"):
        from tnorm.corpus.formats.subtitles import Subtitles

        return Subtitles(file, name)
    if name not in _WITH_COLUMNS or (name in ("text", "list") and not given and _is_json(file, sample)):
        if sample and sample[0][1].strip() == "{":
            raise file.error(sample[0][0], _SPREAD_OBJECT)
        return Cuts(file) if name == "cuts" or _first_object(file, sample).get("type") in CUT_TYPES else Jsonl(file)
    if columns:
        return format_with_columns(file, name, sample, columns)
    if name == "kaldi":
        return KaldiFolder(file) if is_kaldi_folder(file.path) else Prefixed(file)
    if name == "ljspeech":
        return LJSpeech(file, "audio" if sample and AUDIO_FILE.fullmatch(sample[0][1].partition("|")[0]) else "id")
    if given == "text" or not sample:
        return PlainText(file)
    return table_format(file, name, sample) if name in ("csv", "tsv") else list_format(file, name, sample)


def _opening_of_array(file: TextFile) -> str:
    """The start of the file, if that is a JSON array of objects."""
    with closing(UnbrokenTextFile(file.path, file.encoding).blocks()) as blocks:
        opening = "".join(block.text() for block in islice(blocks, 4))
    return opening if re.match(r"\s*\[\s*(?:[{\]]|$)", opening) else ""


def _first_object(file: TextFile, sample: Sequence[Line]) -> dict[str, object]:
    for _, raw in sample:
        with suppress(BadRecord):
            return Jsonl(file).parse(raw)
    return {}


def _is_json(file: TextFile, sample: Sequence[Line]) -> bool:
    return bool(_first_object(file, sample[:1]))
