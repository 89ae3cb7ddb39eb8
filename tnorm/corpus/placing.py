"""Puts the audio of a split beside each part's manifest."""

import filecmp
import hashlib
import os
import re
import secrets
import shutil
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from tnorm.corpus.audio import AudioFinder, load_soundfile
from tnorm.corpus.formats import BadRecord, Record
from tnorm.corpus.manifest import Manifest
from tnorm.corpus.recordings import audio_field, audio_of, id_of, start_of
from tnorm.errors import InputError, needs_extra
from tnorm.outputs import Outputs, create

RATE = 16_000
_FRAMES_AT_ONCE = 2**18
_SPLIT_NAME = re.compile(r"(?<![a-z])(?:train|training|valid|validation|val|dev|test|testing|eval|evaluation)(?![a-z])")


class Placer:
    """The files are made in a hidden folder, and are moved into place only when all are complete."""

    def __init__(self, manifest: Manifest, how: str, outputs: Outputs, jobs: int, progress: Callable[[], object]):
        self._manifest, self._how, self._outputs, self._progress = manifest, how, outputs, progress
        self._finder = AudioFinder(manifest.file.path)
        self._threads = jobs if jobs > 1 else min(8, os.cpu_count() or 1)
        self._hidden: dict[Path, Path] = {}
        self._sources: dict[int, int] = {}
        """The source of each file that was made. Both are hashes, since there may be millions."""
        self._running: deque[tuple[int, Future[None]]] = deque()
        outputs.keep(self._clearing_up())
        # The audio libraries let other threads run while they work.
        self._pool = outputs.keep(ThreadPoolExecutor(self._threads))

    def place(self, line: int, record: Record, folder: Path, subfolder: str, *, audiofolder: bool) -> Record:
        """Start to copy, link or convert the row's audio. Gives the changes that point the row at the new file."""
        field, found = audio_field(record), self._finder.locate(record)
        if field and not isinstance(record[field], str):
            raise BadRecord(f"--audio needs one file name in {field!r}, not a list or the audio itself")
        if audiofolder and "file_name" not in record and start_of(record):
            raise BadRecord("this row is a stretch of a recording, but an audiofolder has a whole file for each row")
        if not found:
            raise BadRecord(
                f"--audio cannot find the audio of {audio_of(record) or id_of(record) or 'this row'!r}; "
                "tnorm corpus --drop audio_missing sets such rows aside"
            )
        source, implied = found.path.resolve(), None if audiofolder else found.implied
        name = _safe_name(implied or audio_of(record) or found.path.name, audiofolder)
        name = PurePosixPath("" if implied else subfolder, name.with_suffix(".wav") if self._how == "wav" else name)
        if self._sources.get(hash((folder, str(name).casefold())), hash(source)) != hash(source):
            name = name.with_stem(f"{name.stem}-{hashlib.blake2b(os.fsencode(found.path), digest_size=4).hexdigest()}")
        if (key := hash((folder, str(name).casefold()))) not in self._sources:
            self._sources[key] = hash(source)
            self._running.append((line, self._pool.submit(self._make, source, self._waiting(folder), folder, name)))
            self._wait(4 * self._threads)
        else:
            self._progress()
        written = str(PurePosixPath(record[field]).with_name(name.name) if implied and field else name)
        return dict.fromkeys(filter(None, [field, "file_name" * audiofolder]), written)

    def finish(self) -> None:
        self._wait(0)
        for folder, hidden in self._hidden.items():
            for parent, _, names in os.walk(hidden):
                target = folder / Path(parent).relative_to(hidden)
                target.mkdir(exist_ok=True)
                for name in names:
                    Path(parent, name).replace(target / name)

    def _waiting(self, folder: Path) -> Path:
        if folder not in self._hidden:
            self._outputs.make_folder(folder)
            self._hidden[folder] = folder / f".audio.{secrets.token_hex(4)}.part"
        return self._hidden[folder]

    def _make(self, source: Path, hidden: Path, folder: Path, name: PurePosixPath) -> None:
        made, target = hidden / name, folder / name
        made.parent.mkdir(parents=True, exist_ok=True)
        PLACERS[self._how](source, made)
        if target.exists():
            if not filecmp.cmp(made, target, shallow=False):
                raise BadRecord(f"--audio would overwrite {target} with other sound; choose an empty folder")
            made.unlink()

    def _wait(self, leaving: int) -> None:
        while len(self._running) > leaving:
            line, future = self._running.popleft()
            try:
                future.result()
            except BadRecord as cause:
                raise self._manifest.error(line, cause) from None
            self._progress()

    @contextmanager
    def _clearing_up(self) -> Iterator[None]:
        try:
            yield
        finally:
            for hidden in self._hidden.values():
                shutil.rmtree(hidden, ignore_errors=True)


def _safe_name(written: str, audiofolder: bool) -> PurePosixPath:
    """A path keeps its folders, unless they lead out of the part, or `datasets` would take one for a split."""
    path = PureWindowsPath(written)  # it knows both kinds of slash
    names_a_split = audiofolder and any(map(_SPLIT_NAME.search, path.parent.parts))
    return PurePosixPath(path.name if path.anchor or ".." in path.parts or names_a_split else path.as_posix())


def _copy(source: Path, target: Path) -> None:
    with source.open("rb") as original, create(target, [source.stat()]) as copy:
        shutil.copyfileobj(original, copy)


def _link(source: Path, target: Path) -> None:
    try:
        target.hardlink_to(source)
    except OSError:  # another drive
        try:
            target.symlink_to(source)
        except OSError as error:
            raise InputError(f"cannot link to {source} ({error.strerror}); give --audio copy") from None


def _convert(source: Path, target: Path) -> None:
    soundfile = load_soundfile("--audio wav")
    with needs_extra("audio", "--audio wav"):
        import soxr
    try:
        with (
            source.open("rb") as original,
            soundfile.SoundFile(original.fileno(), closefd=False) as sound,
            create(target, [source.stat()]) as file,
            soundfile.SoundFile(file.fileno(), "w", RATE, 1, "PCM_16", format="WAV", closefd=False) as wav,
        ):
            resampler, is_last = soxr.ResampleStream(sound.samplerate, RATE, 1), False
            while not is_last:
                samples = sound.read(_FRAMES_AT_ONCE, "float32", always_2d=True).mean(axis=1)
                is_last = len(samples) < _FRAMES_AT_ONCE
                samples = samples if sound.samplerate == RATE else resampler.resample_chunk(samples, is_last)
                wav.write((samples * 2**15).round().clip(-(2**15), 2**15 - 1).astype("int16"))
    except soundfile.LibsndfileError as error:
        raise BadRecord(f"--audio wav cannot convert {source}: {error.error_string}") from None


PLACERS = {"copy": _copy, "link": _link, "wav": _convert}
