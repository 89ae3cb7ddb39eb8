"""Keeps relative audio paths pointing at the same files when a manifest is written to another folder."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tnorm.corpus.formats.fields import MANIFEST_PATH_FIELDS, Record
from tnorm.corpus.manifest import Manifest
from tnorm.corpus.recordings import roles

_FROM_WORKING_FOLDER = ("cuts", "kaldi")


@dataclass(frozen=True)
class Move:
    prefix: str
    """The path from the output's folder to the manifest's."""
    fields: tuple[str, ...]

    def changes(self, record: Record) -> Record:
        changes = {}
        # In a tarred manifest, the path names a member of the archive.
        for field in () if "shard_id" in record else self.fields:
            if field in record and (moved := self._moved(path := record[field])) != path:
                changes[field] = moved
        return changes

    def _moved(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.prefix + value.removeprefix("./") if _is_relative(value) else value
        if isinstance(value, dict) and isinstance(value.get("path"), str) and not value.get("bytes"):
            return {**value, "path": self._moved(value["path"])}
        return list(map(self._moved, value)) if isinstance(value, list) else value


def _is_relative(path: str) -> bool:
    """False for an empty path, a URL and a path with a Windows drive."""
    return path[:1] not in "/\\~" and ":/" not in path and ":\\" not in path


def move_for(manifest: Manifest, output: Path | None) -> Move | None:
    """None if no path has to change."""
    if output is None or (manifest.layout.name in _FROM_WORKING_FOLDER and "audio" not in manifest.layout.columns):
        return None
    folder = manifest.file.path.parent
    try:
        way = Path(os.path.relpath(folder.resolve(), output.parent.resolve())).as_posix()
    except ValueError:  # Windows has no relative path to another drive
        way = folder.resolve().as_posix()
    if way == ".":
        return None
    present = roles(tuple({field: None for record in manifest.first_records for field in record})).audio
    fields = [field for field in dict.fromkeys([*present, *MANIFEST_PATH_FIELDS]) if _starts_here(manifest, field)]
    return Move(f"{way.rstrip('/')}/", tuple(fields)) if fields else None


def _starts_here(manifest: Manifest, field: str) -> bool:
    """Whether the field's paths start from the manifest's folder. If no file is found, the field's name decides."""
    folder = manifest.file.path.parent
    paths = [path for record in manifest.first_records for path in _relative_paths(record.get(field))]
    if any(is_file(folder / path) for path in paths):
        return True
    is_elsewhere = any(is_file(path) or is_file(folder / "wavs" / path) for path in paths)
    return field in MANIFEST_PATH_FIELDS and not is_elsewhere


def _relative_paths(value: Any) -> list[str]:
    values = value if isinstance(value, list) else [value.get("path") if isinstance(value, dict) else value]
    return [path for path in values if isinstance(path, str) and _is_relative(path)]


def is_file(path: str | Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (unlike Path's, it never raises)
