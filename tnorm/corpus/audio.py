"""Finds a row's audio, and checks it against the row."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import IO, Any, NamedTuple

from tnorm.corpus.formats import Record
from tnorm.corpus.paths import is_file
from tnorm.corpus.recordings import audio_field, audio_of, id_of, roles, seconds_of, start_of
from tnorm.errors import needs_extra
from tnorm.rules.unicode import is_unspaced

LONGEST_CLIP = 30
AUDIO_FLAGS = {
    "audio_missing": "the audio file was not found",
    "audio_unreadable": "the audio file is empty or damaged",
    "audio_unchecked": "the audio is in an archive, at a URL, made by a command, or in a format that tnorm cannot open",
    "audio_too_long": f"the clip lasts over {LONGEST_CLIP} s, which Whisper cuts off",
    "wrong_duration": "the duration in the manifest is not that of the audio",
    "text_too_long": "the text is too long to be spoken in this clip",
}
_TOLERANCE = 0.1
_MOST_LETTERS_A_SECOND = 30
"""Fast English has about 20."""
_LETTERS_IN_A_SYLLABLE = 2.5
_NO_LOCAL_FILE = re.compile(r"^[A-Za-z][A-Za-z0-9+.-]+://|\|\s*$|\.ark:\d+$")
_NOT_IN_LIBSNDFILE = (".m4a", ".aac", ".mp4", ".webm", ".wma", ".amr", ".mkv")


class Located(NamedTuple):
    path: Path
    implied: str | None
    """The path from the manifest's folder, if the row gives only a part of it. Common Voice leaves out `clips/`."""


@dataclass(frozen=True)
class AudioFinder:
    manifest: Path

    @cached_property
    def _folder(self) -> Path:
        return self.manifest.parent

    def locate(self, record: Record) -> Located | None:
        named = audio_of(record)
        for path in (self._folder / named, Path(named)) if named else ():
            if is_file(path):
                return Located(path, None)
        for implied in self._usual_places(named, id_of(record)):
            if is_file(self._folder / implied):
                return Located(self._folder / implied, implied)
        return None

    def _usual_places(self, named: str | None, id: str | None) -> Iterator[str]:
        """Where Common Voice, FLEURS, LJSpeech, JSUT and LibriSpeech keep their audio."""
        if named:
            yield from (f"{folder}/{named}" for folder in ("clips", f"audio/{self.manifest.stem}", "wavs"))
        elif id:
            yield from (f"wavs/{id}.wav", f"wav/{id}.wav", f"{id}.flac", f"{id}.wav")

    def faults(self, record: Record, text: str) -> list[str]:
        """The names of the row's audio flags."""
        length, stated = self._length(record), seconds_of(record, roles(tuple(record)))
        if isinstance(length, str):
            return [length, *(_faults_of_length(stated, text) if stated is not None else ())]
        start = start_of(record)
        clip = length if start is None else length - start if stated is None else stated
        if start is None:
            is_wrong = abs(stated - length) > _TOLERANCE if stated is not None else _has_duration(record)
        else:
            is_wrong = clip < 0 or start + clip > length + _TOLERANCE
        return [*["wrong_duration"] * is_wrong, *_faults_of_length(clip, text)]

    def _length(self, record: Record) -> float | str:
        """In seconds, or the flag that says why it is unknown."""
        value, named = record.get(audio_field(record) or ""), audio_of(record) or ""
        if isinstance(data := value.get("bytes") if isinstance(value, dict) else value, bytes):
            seconds = _seconds_in(io.BytesIO(data))
        elif "shard_id" in record or _NO_LOCAL_FILE.search(named):
            return "audio_unchecked"
        elif found := self.locate(record):
            seconds = _seconds_in_file(found.path, found.path.stat().st_mtime_ns)
        else:
            return "audio_missing"
        return seconds or ("audio_unchecked" if named.lower().endswith(_NOT_IN_LIBSNDFILE) else "audio_unreadable")


def load_soundfile(feature: str) -> Any:
    with needs_extra("audio", feature):
        import soundfile
    return soundfile


def _faults_of_length(seconds: float, text: str) -> Iterator[str]:
    if seconds > LONGEST_CLIP:
        yield "audio_too_long"
    letters = sum(_LETTERS_IN_A_SYLLABLE if is_unspaced(char) else 1 for char in text if char.isalnum())
    if letters > _MOST_LETTERS_A_SECOND * (seconds + _TOLERANCE):
        yield "text_too_long"


def _has_duration(record: Record) -> bool:
    return any(record[field] not in (None, "") for field in roles(tuple(record)).duration)


@lru_cache(maxsize=16)  # the rows of one long recording follow one another
def _seconds_in_file(path: Path, _modified: int) -> float:
    try:
        with path.open("rb") as file:
            return _seconds_in(file)
    except OSError:
        return 0


def _seconds_in(file: IO[bytes]) -> float:
    """Zero if it cannot be read. A file that was cut short still has its header, so its end is read too."""
    soundfile = load_soundfile("checking audio")
    try:
        with soundfile.SoundFile(file) as sound:
            sound.seek(max(0, sound.frames - sound.samplerate // 2))
            return float(sound.frames / sound.samplerate) if len(sound.read()) else 0
    except soundfile.SoundFileError:
        return 0
