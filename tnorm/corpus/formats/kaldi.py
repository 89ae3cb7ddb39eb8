"""A Kaldi data folder: `text`, and the files that must list the same utterances, speakers and recordings."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

from tnorm.corpus.formats.base import Format, Writer, in_blocks
from tnorm.corpus.formats.fields import Record
from tnorm.corpus.formats.tables import Prefixed
from tnorm.corpus.textfile import Block, TextFile, as_bytes
from tnorm.errors import InputError
from tnorm.outputs import Outputs, Target

_BY_UTTERANCE = ("utt2*", "segments", "feats.scp", "vad.scp")
_BY_RECORDING = ("wav.scp", "reco2*")
_BY_SPEAKER = ("spk2*", "cmvn.scp")
_SETTINGS = ("frame_shift", "feats_type", "audio_format")
_FIELDS = {"utt2spk": "speaker", "utt2dur": "duration", "utt2lang": "language", "wav.scp": "audio"}
_REPAIR = "repair the folder first, for example with Kaldi's utils/fix_data_dir.sh"


class _Utterance(NamedTuple):
    text: str
    lines: dict[str, str]
    """Its line in each of the other files, or that of its recording."""


class _Lines:
    """Finds a file's lines by their first word. No line stays in memory if they are asked for in the file's order."""

    def __init__(self, file: TextFile) -> None:
        self._ahead, self._passed = _keyed(file), dict[str, str]()

    def take(self, wanted: str, *, again: bool = False) -> str | None:
        if wanted not in self._passed:
            for key, line in self._ahead:
                self._passed[key] = line
                if key == wanted:
                    break
        return self._passed.get(wanted) if again else self._passed.pop(wanted, None)


class KaldiFolder(Format):
    name = "kaldi"
    columns = ("id", "text")

    def __init__(self, file: TextFile) -> None:
        super().__init__(file)
        self._text = Prefixed(file)
        self.has_segments = file.path.with_name("segments").is_file()

    def files(self, *patterns: str) -> dict[str, TextFile]:
        paths = sorted(path for path in self.file.path.parent.iterdir() if path.is_file())
        chosen = [path for path in paths if any(fnmatch(path.name, pattern) for pattern in patterns)]
        return {path.name: TextFile(path, self.file.encoding).with_detected_newline() for path in chosen}

    def blocks(self) -> Generator[Block, None, None]:
        return in_blocks(self._utterances())

    def _utterances(self) -> Iterator[tuple[int, _Utterance, int]]:
        own = {name: _Lines(file) for name, file in self.files(*_BY_UTTERANCE).items()}
        shared = {name: _Lines(file) for name, file in self.files(*_BY_RECORDING).items()}
        for block in self.file.blocks():
            for number, raw in self._text.entries(block):
                if words := raw.split(maxsplit=1):
                    lines = {name: line for name, each in own.items() if (line := each.take(words[0]))}
                    recording = _second_word(lines.get("segments", "")) or words[0]
                    for name, each in shared.items():
                        if line := each.take(recording, again=self.has_segments):
                            lines[name] = line
                    yield number, _Utterance(raw, lines), len(raw) + 100 * len(lines)

    def is_blank(self, raw: _Utterance) -> bool:
        return False

    def parse(self, raw: _Utterance) -> Record:
        record = self._text.parse(raw.text)
        for name, field in _FIELDS.items():
            if name in raw.lines:
                record[field] = "".join(raw.lines[name].split(maxsplit=1)[1:]).strip()
        with suppress(KeyError, ValueError):
            start, end = map(float, raw.lines["segments"].split()[2:4])
            record |= {"offset": start, "duration": round(end - start, 6)} if end >= 0 else {"offset": start}
        return record

    def changed(self, raw: _Utterance, record: Record, changes: Record) -> _Utterance:
        return _Utterance(self._text.changed(raw.text, record, changes), raw.lines) if changes else raw

    def as_written(self, raw: _Utterance) -> Record:
        return {"files": raw.lines, "record": raw.text}

    def pack(self, raws: Sequence[_Utterance]) -> Sequence[_Utterance]:
        return raws

    def writer(self, outputs: Outputs, target: Target) -> Writer:
        """A file named `text` gets the rest of its folder. Any other gets the text alone."""
        is_folder = isinstance(target, Path) and target.name == "text"
        return _FolderWriter(self, outputs, target) if is_folder else _TextWriter(outputs.open(target))


class _TextWriter(Writer):
    def write(self, block: Block, packed: Sequence[_Utterance]) -> None:
        self.file.write(_as_lines([utterance.text for utterance in packed]))


class _FolderWriter(_TextWriter):
    def __init__(self, source: KaldiFolder, outputs: Outputs, text: Any) -> None:
        super().__init__(outputs.open(text))
        self._source, self._outputs, self._folder = source, outputs, text.parent
        patterns = _BY_UTTERANCE if source.has_segments else _BY_UTTERANCE + _BY_RECORDING
        self._files = {name: outputs.open(self._folder / name) for name in source.files(*patterns)}
        self._utterances_of: dict[str, bytearray] = defaultdict(bytearray)
        self._recordings: set[str] = set()
        self._read = self._written = 0

    def write(self, block: Block, packed: Sequence[_Utterance]) -> None:
        super().write(block, packed)
        self._read, self._written = self._read + len(block.data), self._written + len(packed)
        for name, file in self._files.items():
            file.write(_as_lines([lines[name] for _, lines in packed if name in lines]))
        for text, lines in packed:
            if "utt2spk" not in lines and "utt2spk" in self._files:
                raise InputError(f"{self._source.file.path.with_name('utt2spk')} lacks {text.split()[0]!r}; {_REPAIR}")
            self._utterances_of[_second_word(lines.get("utt2spk", ""))] += f" {text.split(maxsplit=1)[0]}".encode()
            self._recordings.add(_second_word(lines.get("segments", "")))

    def finish(self) -> None:
        source = self._source
        if self._folder.resolve() == source.file.path.parent.resolve():
            if self._written == self._read:
                self._outputs.discard(self._folder / name for name in self._files)
                return
            self._check_nothing_is_lost()
        if "utt2spk" in self._files:
            lines = (as_bytes(speaker) + ids + b"\n" for speaker, ids in sorted(self._utterances_of.items()))
            self._outputs.open(self._folder / "spk2utt").writelines(lines)
        for name, file in source.files(*_BY_SPEAKER, *_SETTINGS, *_BY_RECORDING).items():
            if name != "spk2utt" and name not in self._files:
                kept = self._recordings if name.startswith(("wav", "reco")) else self._utterances_of
                wanted = (line for key, line in _keyed(file) if key in kept or name in _SETTINGS)
                self._outputs.open(self._folder / name).writelines(_as_lines([line]) for line in wanted)

    def _check_nothing_is_lost(self) -> None:
        for file in self._source.files(*self._files).values():
            if sum(1 for _ in _keyed(file)) > self._read:
                raise InputError(f"{file.path} lists utterances that text lacks, which would be lost; {_REPAIR}")


def is_kaldi_folder(text: Path) -> bool:
    return text.name == "text" and any(text.with_name(name).is_file() for name in ("utt2spk", "wav.scp"))


def _keyed(file: TextFile) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, with its first word."""
    return ((words[0], line) for _, line in file.lines() if (words := line.split(maxsplit=1)))


def _second_word(line: str) -> str:
    return "".join(line.split(maxsplit=2)[1:2])


def _as_lines(lines: Sequence[str]) -> bytes:
    return as_bytes("".join(line + "\n" for line in lines))
