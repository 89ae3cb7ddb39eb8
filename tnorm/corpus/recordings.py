"""What a record says of its recording: its id and file, who speaks, in which language and for how long."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from tnorm.corpus.formats.fields import AUDIO_FIELDS, ID_FIELDS, LANGUAGE_FIELDS, SPEAKER_FIELDS, Record, plain_name
from tnorm.rules.unicode import nfkc

_SECONDS_IN = {"duration": 1.0, "duration_s": 1.0, "duration_sec": 1.0, "duration_ms": 0.001, "duration[ms]": 0.001}
_AUDIO_TYPES = (str, list, dict, bytes)
_LONGEST_RECORDING = 1e12
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):(\d\d(?:\.\d+)?)")
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF])


class Roles(NamedTuple):
    """The fields of a record that play each role, the likeliest first."""

    id: list[str]
    audio: list[str]
    speaker: list[str]
    language: list[str]
    duration: list[str]


@lru_cache(maxsize=256)
def roles(fields: tuple[str, ...]) -> Roles:
    known = ID_FIELDS, AUDIO_FIELDS, SPEAKER_FIELDS, LANGUAGE_FIELDS, _SECONDS_IN
    return Roles(*([field for name in names for field in fields if plain_name(field) == name] for names in known))


def first_value(record: Record, fields: list[str]) -> Any:
    for field in fields:
        if (value := record.get(field)) is not None and value != "":
            return value
    return None


def id_of(record: Record) -> str | None:
    value = first_value(record, roles(tuple(record)).id)
    return None if value is None else str(value).strip()


def audio_field(record: Record) -> str | None:
    fields = roles(tuple(record)).audio
    return next((field for field in fields if record[field] and isinstance(record[field], _AUDIO_TYPES)), None)


def audio_of(record: Record) -> str | None:
    """The name of its file. `datasets` keeps that beside the bytes, and NeMo allows a list of channels."""
    value = record.get(audio_field(record) or "")
    value = value.get("path") if isinstance(value, dict) else value[0] if isinstance(value, list) else value
    return value if value and isinstance(value, str) else None


def speaker_of(record: Record, fields: Roles) -> str | None:
    name = first_value(record, fields.speaker)
    return None if name is None else canonical_name(str(name)) or None


@lru_cache(maxsize=4096)
def canonical_name(name: str) -> str:
    """One spelling for a name, whatever its Unicode form, case and spaces.

    >>> canonical_name(" Ade\\u0301  Bo") == canonical_name("ADÉ BO")
    True
    """
    return " ".join(nfkc(nfkc(name).casefold()).translate(_INVISIBLE).split())


def seconds_of(record: Record, fields: Roles) -> float | None:
    """None if the duration is missing, or is no length of time."""
    for field in fields.duration:
        seconds = record.get(field)
        try:
            seconds = (
                seconds if isinstance(seconds, float) else _as_number(nfkc(str(seconds)).strip().replace(",", "."))
            )
        except ValueError:
            continue
        if 0 <= seconds < _LONGEST_RECORDING:
            return seconds if field == "duration" else seconds * _SECONDS_IN[plain_name(field)]
    return None


def start_of(record: Record) -> float | None:
    """Where the row starts in a longer recording, in seconds. None if it does not say."""
    try:
        return float(str(record.get("offset", record.get("start"))))
    except ValueError:
        return None


def _as_number(written: str) -> float:
    if ":" in written and (clock := _CLOCK.fullmatch(written)):
        return 3600 * float(clock[1] or 0) + 60 * float(clock[2]) + float(clock[3])
    return float(written)
