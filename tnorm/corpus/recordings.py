"""What a record says of its recording: where it is, who speaks and for how long."""

import math
import os
import re
from functools import lru_cache
from pathlib import Path

from tnorm.corpus.formats import Record
from tnorm.corpus.manifest import Manifest

SPEAKER_FIELDS = ("speaker", "speaker_id", "client_id", "spk")
_PATH_FIELDS = ("audio_path", "audio_filepath", "audio_filename", "file_name")
_SPEAKER = re.compile(f"(?i)^(?:{'|'.join(SPEAKER_FIELDS)})$")
# Taking a field for part of the recording can only keep a row, so the names are matched loosely.
_RECORDING = re.compile(
    "(?i)path|file|audio|wav|record|clip|url|video|offset|start|begin|(?<![a-z])end|channel|speaker|spk"
)
_AUDIO_FILE = re.compile(r"(?i)\.(?:wav|flac|mp3|ogg|opus|m4a|sph)$")
_ABSOLUTE = re.compile(r"[/\\~]|[A-Za-z][A-Za-z0-9+.-]*:[/\\]")


def recording_of(record: Record, ids_are_recordings: bool) -> list[object]:
    """What tells one reading of a sentence from another: its file, its place in that, and its speaker."""
    fields = ("id",) if ids_are_recordings else _fields_like(_RECORDING, tuple(record))
    files = [value for value in record.values() if isinstance(value, str) and _AUDIO_FILE.search(value[-5:])]
    return [*map(record.get, fields), *sorted(files), speaker_of(record)]


def speaker_of(record: Record) -> str | None:
    names = map(record.get, _fields_like(_SPEAKER, tuple(record)))
    return next((str(name) for name in names if name not in (None, "")), None)


@lru_cache(maxsize=64)
def _fields_like(pattern: re.Pattern[str], fields: tuple[str, ...]) -> list[str]:
    return sorted(filter(pattern.search, fields))


def seconds_of(record: Record) -> float | None:
    try:
        seconds = float(str(record["duration"]).replace(",", "."))
    except (KeyError, ValueError):
        return None
    return seconds if math.isfinite(seconds) else None


def way_back(manifest: Manifest, output: Path) -> str:
    """What to put before a relative audio path so that it still resolves from the output's folder."""
    folder = Path(manifest.path).parent
    first = next((path for path in map(manifest.first_record.get, _PATH_FIELDS) if _is_relative(path)), None)
    if first and not os.path.exists(folder / first) and os.path.exists(first):  # noqa: PTH110 (it never raises)
        return ""  # these paths start from the working folder, wherever the manifest is
    way = Path(os.path.relpath(folder.resolve(), output.parent.resolve())).as_posix()
    return "" if way == "." else f"{way}/"


def moved_paths(record: Record, way: str) -> Record:
    return {f: way + record[f].removeprefix("./") for f in _PATH_FIELDS if f in record and _is_relative(record[f])}


def _is_relative(path: object) -> bool:
    return isinstance(path, str) and path != "" and not _ABSOLUTE.match(path)
