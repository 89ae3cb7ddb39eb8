"""Writes a manifest again with other text. Everything else stays as it was."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tnorm.corpus.formats import BadRecord, Format, Record, text_of
from tnorm.corpus.formats.convert import output_format
from tnorm.corpus.formats.fields import get
from tnorm.corpus.manifest import Manifest, as_manifest
from tnorm.corpus.paths import Move, move_for
from tnorm.errors import InputError
from tnorm.outputs import PathLike, Target, is_stream, whole_or_nothing


@dataclass(frozen=True)
class Destination:
    """How the rows of a manifest are written to one output."""

    layout: Format
    move: Move | None


def destination(manifest: Manifest, target: Target | None, new_fields: Iterable[str] = ()) -> Destination:
    path = target if isinstance(target, Path) and not is_stream(target) else None
    if path is None and isinstance(target, Path) and target.is_dir():
        raise InputError(f"{target} is a folder; name a file for the output")
    layout = output_format(manifest.layout, path)
    if layout.name == "parquet" and target and not isinstance(target, Path) and target.isatty():
        raise InputError("Parquet cannot be shown in a terminal; name a file with -o")
    return Destination(layout.adding(new_fields), move_for(manifest, path))


def as_target(manifest: Manifest, output: PathLike | IO[bytes]) -> Target:
    """A Kaldi folder is written to a folder, unless the output is named like a file."""
    if not isinstance(output, str | os.PathLike):
        return output
    path = Path(output)
    is_folder = path.is_dir() or (Path(manifest.path).is_dir() and not path.exists() and not _is_file_name(path))
    return path / "text" if manifest.layout.name == "kaldi" and is_folder else path


def _is_file_name(path: Path) -> bool:
    return path.name == "text" or path.suffix[1:].isalpha()


def check_vacant(record: Record, field: str) -> None:
    """Refuse to replace a field's value, unless the field has a name such as `normalized_text`."""
    held = get(record, field)
    if held is None and isinstance(record.get("custom"), dict) and "recording_id" in record:
        held = record["custom"].get(field)
    if held not in (None, "") and "normali" not in field.lower():
        raise BadRecord(f"the field {field!r} holds {held!r:.40} already; choose another name, or give --overwrite")


def rewrite_corpus(
    source: Manifest | PathLike,
    output: PathLike | IO[bytes],
    change: Callable[[str], str],
    *,
    field: str | None = None,
    to: str | None = None,
    overwrite: bool = False,
) -> int:
    """Write `source` to `output` with `change` applied to each text, and give the number of rows that it changed.

    The text is in `field`, by default the format's own. The result takes its place, or goes to the field `to`.
    """
    manifest = as_manifest(source)
    layout, name, target = manifest.layout, manifest.field(field), as_target(manifest, output)
    to = to or name
    out, changed = destination(manifest, target, [to] * (to != name)), 0
    with whole_or_nothing([manifest.file.path]) as outputs:
        writer = out.layout.writer(outputs, target)
        for block in manifest.blocks():
            raws = []
            for number, raw in layout.entries(block):
                if layout.is_blank(raw):
                    raws += [raw] * out.layout.keeps_blanks
                    continue
                try:
                    record = layout.parse(raw)
                    changes, differs = out.move.changes(record) if out.move else {}, False
                    for prefix, part in layout.parts(record, name):
                        if to != name and not overwrite:
                            check_vacant(part, to)
                        text = change(written := text_of(part, name))
                        differs |= text != written
                        if text != written or to != name:
                            changes[prefix + to] = text
                    raws.append(out.layout.changed(raw, record, changes))
                except BadRecord as cause:
                    raise manifest.error(number, cause) from None
                changed += differs
            writer.write(block, out.layout.pack(raws))
        writer.finish()
    return changed
