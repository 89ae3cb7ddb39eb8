"""Finds a field in a record. A dotted name, such as `custom.text` or `supervisions.0.text`, is a nested field."""

import json
import re
from typing import Any

from tnorm.corpus.textfile import BadRecord

Record = dict[str, Any]

TEXT_FIELDS = ("text", "sentence", "transcription", "transcript", "txt")
ID_FIELDS = ("id", "key", "utt", "utt_id", "utterance_id", "uttid", "utterance")
SPEAKER_FIELDS = ("speaker", "speaker_id", "client_id", "spk", "spk_id", "speaker_name")
LANGUAGE_FIELDS = ("lang", "language", "locale")
MANIFEST_PATH_FIELDS = ("audio_filepath", "audio_path", "audio_filename", "file_name", "audio_file_name")
"""By custom, a relative path in these starts from the manifest's folder."""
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
    for field, value in changes.items():
        record = _with_value(record, keys_of(record, field), value)
    return record


def keys_of(record: Record, field: str) -> list[str]:
    return [field] if field in record else field.split(".")


def _with_value(holder: Any, keys: list[str], value: Any) -> Any:
    if not keys:
        return value
    key, *rest = keys
    if isinstance(holder, list) and key.isdecimal():
        return [_with_value(item, rest, value) if i == int(key) else item for i, item in enumerate(holder)]
    if not isinstance(holder, dict | None):
        raise BadRecord(f"cannot put {key!r} inside a value that is no object")
    holder = holder or {}
    return {**holder, key: _with_value(holder.get(key), rest, value)}
