"""Finds a field in a record. A dotted name, such as `custom.text` or `supervisions.0.text`, is a nested field."""

import json
import re
from collections.abc import Sequence
from typing import Any

from tnorm.corpus.textfile import BadRecord

Record = dict[str, Any]
Change = tuple[list[str], Any]
"""The keys that lead to a nested field, and its new value."""

TEXT_FIELDS = ("text", "sentence", "transcription", "transcript", "txt")
ID_FIELDS = ("id", "key", "utt", "utt_id", "utterance_id", "uttid", "utterance")
SPEAKER_FIELDS = ("speaker", "speaker_id", "client_id", "spk", "spk_id", "speaker_name")
LANGUAGE_FIELDS = ("lang", "language", "locale")
MANIFEST_PATH_FIELDS = ("audio_filepath", "audio_path", "audio_filename", "file_name", "audio_file_name")
"""By convention, a relative path in these starts from the manifest's folder."""
AUDIO_FIELDS = (
    *MANIFEST_PATH_FIELDS,
    *("audio", "audio_file", "wav", "wav_path", "wav_filename", "path", "file", "filename", "filepath", "file_path"),
)


def plain_name(field: str) -> str:
    """
    >>> plain_name(" File Name") == plain_name("file_name")
    True
    """
    return re.sub(r"[\s-]+", "_", field.strip().lower())


def lookup(record: Record, field: str) -> Any:
    if field in record:
        return record[field]
    value: Any = record
    try:
        for key in field.split("."):
            value = value[int(key) if isinstance(value, list) else key]
    except (LookupError, TypeError, ValueError):
        raise BadRecord(f"no field {field!r} among {', '.join(record) or 'none'}; choose one with --field") from None
    return value


def get(record: Record, field: str) -> Any:
    """As `lookup`, but a missing field is None."""
    try:
        return lookup(record, field) if "." in field else record.get(field)
    except BadRecord:
        return None


def text_of(record: Record, field: str) -> str:
    text = lookup(record, field)
    if not isinstance(text, str):
        raise BadRecord(f"the field {field!r} holds {json.dumps(text, default=repr):.40}, not text")
    return text


def updated(record: Record, changes: Record) -> Record:
    """A copy of the record with these fields set."""
    copy: Record = changed_copy(record, [(keys_of(record, field), value) for field, value in changes.items()])
    return copy


def keys_of(record: Record, field: str) -> list[str]:
    return [field] if field in record else field.split(".")


def changed_copy(holder: Any, changes: Sequence[Change]) -> Any:
    """Objects that are missing on the way to a value are made."""
    if changes and not changes[-1][0]:
        return changes[-1][1]
    inside = by_first_key(changes)
    if isinstance(holder, dict | None):
        holder = holder or {}
        return holder | {key: changed_copy(holder.get(key), inner) for key, inner in inside.items()}
    items = {str(place): item for place, item in enumerate(holder)} if isinstance(holder, list) else {}
    if missing := inside.keys() - items.keys():
        raise no_place_for(min(missing))
    return [changed_copy(item, inside[key]) if key in inside else item for key, item in items.items()]


def by_first_key(changes: Sequence[Change]) -> dict[str, list[Change]]:
    """Grouped so that a record with thousands of changes, such as a long Lhotse cut, is walked only once."""
    groups: dict[str, list[Change]] = {}
    for keys, value in changes:
        if keys:
            groups.setdefault(keys[0], []).append((keys[1:], value))
    return groups


def no_place_for(key: str) -> BadRecord:
    return BadRecord(f"cannot put {key!r} inside a value that is not an object")
