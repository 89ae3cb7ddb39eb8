"""Names the parts of a split, and writes them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from tnorm.corpus.audio import AudioFinder
from tnorm.corpus.formats import BadRecord, Raw, Record
from tnorm.corpus.manifest import Manifest
from tnorm.corpus.placing import Placer
from tnorm.corpus.recordings import audio_field, canonical_name, first_value, roles, seconds_of
from tnorm.corpus.rewrite import destination
from tnorm.corpus.workers import progress_bar
from tnorm.errors import InputError
from tnorm.outputs import whole_or_nothing

_METADATA = ("metadata.csv", "metadata.jsonl", "metadata.parquet")
_NAMES_A_FILE = re.compile(r"(?:.*_)?file_names?")
"""The columns that `datasets` turns into audio."""


@dataclass
class Part:
    name: str
    path: Path
    rows: int = 0
    minutes: float | None = None
    """None if no row has a duration."""
    speakers: set[str] = field(default_factory=set)
    unread_durations: int = 0
    """The rows that `minutes` leaves out, because their duration is missing or is no number."""


def path_for(name: str, manifest: Manifest, output: str) -> Path:
    given = manifest.file.path
    if "{split}" in output:
        path = Path(output.replace("{split}", name))
        return path / "text" if Path(manifest.path).is_dir() and path.name != "text" and not path.suffix else path
    if given.name.removesuffix(".gz") == "text" or manifest.format == "kaldi" or _is_audiofolder(manifest):
        return Path(output, name, given.name)
    return Path(output, name + "".join(given.suffixes[-2 if given.suffix == ".gz" else -1 :]))


def _is_audiofolder(manifest: Manifest) -> bool:
    finder = AudioFinder(manifest.file.path)
    has_names = manifest.file.path.name in _METADATA and any(map(_NAMES_A_FILE.fullmatch, manifest.first_record))
    return has_names and any(map(finder.locate, manifest.first_records))


class PartWriter:
    """Its constructor refuses settings that would make the parts unusable, before the whole manifest is read."""

    def __init__(self, manifest: Manifest, parts: Sequence[Part], audio: str | None) -> None:
        self._manifest, self._parts = manifest, parts
        self._audiofolder = self._makes_audiofolder(audio)
        self._audio = audio or ("link" if self._audiofolder else None)
        self._outs = [destination(manifest, part.path, ["file_name"] * self._audiofolder) for part in parts]
        if self._audio and (manifest.layout.name == "cuts" or self._outs[0].layout.name in ("srt", "vtt", "text")):
            raise InputError(f"--audio does not work for the format {manifest.layout.name}")
        if self._audio and self._outs[0].layout.name == "kaldi" and "audio" in manifest.first_record:
            raise InputError("--audio does not rewrite Kaldi's paths; name the parts like '{split}/metadata.jsonl'")
        self._share_a_folder = len({part.path.parent for part in parts}) < len(parts)

    def _makes_audiofolder(self, audio: str | None) -> bool:
        manifest, path = self._manifest, self._parts[0].path
        first = manifest.first_record
        is_list = manifest.layout.name != "csv" and path.suffix == ".csv"  # such as LJSpeech's metadata.csv
        if path.name not in _METADATA or is_list:
            return False
        columns = list(filter(_NAMES_A_FILE.fullmatch, first))
        if not columns and not audio:
            if path.name == manifest.file.path.name or not isinstance(first.get(audio_field(first) or ""), str):
                return False
            raise InputError(f"datasets could not load {path} with no audio beside it; give --audio copy, link or wav")
        if others := [column for column in columns if column not in ("file_name", audio_field(first))]:
            raise InputError(f"--audio places one file a row, so datasets would not find those in {others[0]!r}")
        if path.suffix == ".csv" and (getattr(manifest.layout, "delimiter", "") != "," or not manifest.layout.header):
            raise InputError(f"datasets needs a header and commas in {path}; name it metadata.jsonl, with --audio")
        return True

    def write(self, places: Sequence[int], jobs: int, progress: bool) -> None:
        manifest, parts, outs = self._manifest, self._parts, self._outs
        with whole_or_nothing([manifest.file.path]) as outputs:
            # Neither Kaldi nor `datasets` accepts an empty folder.
            skips_empty = self._audiofolder or parts[0].path.name == "text"
            writers = {
                place: outs[place].layout.writer(outputs, part.path)
                for place, part in enumerate(parts)
                if not skips_empty or place in places or part.path.exists()
            }
            bar = outputs.keep(progress_bar(len(places), "audio", " rows", shown=progress and bool(self._audio)))
            placer = Placer(manifest, self._audio, outputs, jobs, bar) if self._audio else None
            upcoming, has_durations = iter(places), False
            for block in manifest.blocks():
                rows: list[list[tuple[int, Raw, Record]]] = [[] for _ in parts]
                for row, place in zip(manifest.records([block], blank=False), upcoming, strict=False):
                    rows[place].append(row)
                for place, writer in writers.items():
                    has_durations |= self._count([record for _, _, record in rows[place]], parts[place])
                    writer.write(block, outs[place].layout.pack(self._rewritten(rows[place], place, placer)))
            if sum(part.rows for part in parts) != len(places):
                raise InputError(f"{manifest.path} changed while it was read")
            for writer in writers.values():
                writer.finish()
            if placer:
                placer.finish()
        for part in () if has_durations else parts:
            part.unread_durations = 0

    def _rewritten(self, rows: Sequence[tuple[int, Raw, Record]], place: int, placer: Placer | None) -> list[Raw]:
        changed, move, raws = self._outs[place].layout.changed, self._outs[place].move, []
        for number, raw, record in rows:
            try:
                if placer:
                    changes = self._placed(placer, number, record, self._parts[place])
                else:
                    changes = move.changes(record) if move else {}
                raws.append(changed(raw, record, changes))
            except BadRecord as cause:
                raise self._manifest.error(number, cause) from None
        return raws

    def _placed(self, placer: Placer, line: int, record: Record, part: Part) -> Record:
        subfolder = part.name if self._share_a_folder else ""
        changes = placer.place(line, record, part.path.parent, subfolder, audiofolder=self._audiofolder)
        return changes if self._audiofolder or audio_field(record) else {}

    def _count(self, records: Sequence[Record], part: Part) -> bool:
        """Add the rows to their part, and tell whether any has a field for its duration."""
        utterances = list(chain.from_iterable(map(self._manifest.layout.utterances, records)))
        fields = roles(tuple(sorted(set().union(*records, *utterances[:100]))))
        seconds = [each for record in records if (each := seconds_of(record, fields)) is not None]
        part.rows += len(records)
        part.unread_durations += len(records) - len(seconds)
        if seconds:
            part.minutes = (part.minutes or 0) + sum(seconds) / 60
        names = {str(name) for each in utterances if (name := first_value(each, fields.speaker)) is not None}
        part.speakers.update(filter(None, map(canonical_name, names)))
        return bool(fields.duration)
