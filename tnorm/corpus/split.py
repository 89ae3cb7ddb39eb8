"""Splits a manifest into train, val and test, with no sentence (or no speaker) on two sides."""

import hashlib
import math
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tnorm.corpus import workers
from tnorm.corpus.clean import check_output_name
from tnorm.corpus.formats import BadRecord, Record, lookup, text_of
from tnorm.corpus.manifest import Block, Manifest, as_manifest
from tnorm.corpus.recordings import SPEAKER_FIELDS, moved_paths, seconds_of, speaker_of, way_back
from tnorm.errors import InputError, SettingsError
from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.outputs import PathLike, encoded, refuse_overwriting, whole_or_nothing
from tnorm.words import comparable_units

NAMES = ("train", "val", "test")


@dataclass
class Part:
    name: str
    path: Path
    rows: int = 0
    minutes: float | None = None
    """None if no row has a duration."""
    speakers: set[str] = field(default_factory=set)


@dataclass
class Split:
    parts: list[Part]
    shared_texts: int
    """How many different texts are in more than one part."""


@dataclass(frozen=True)
class _Hasher:
    manifest: Manifest
    normalizer: Normalizer
    field: str
    by: str | None
    seed: int

    def __call__(self, block: Block) -> tuple["array[int]", "array[int]"]:
        """Each row's text and its group, as hashes that the seed shuffles."""
        texts, groups = array("Q"), array("Q")
        for number, _, record in self.manifest.records([block], blank=False):
            try:
                texts.append(self._hash(" ".join(comparable_units(self.normalizer(text_of(record, self.field))))))
                groups.append(self._hash(self._group(record, self.by)) if self.by else texts[-1])
            except BadRecord as cause:
                raise self.manifest.error(number, cause) from None
        return texts, groups

    def _hash(self, key: str) -> int:
        return int.from_bytes(hashlib.blake2b(encoded(f"{self.seed} {key}"), digest_size=8).digest())

    @staticmethod
    def _group(record: Record, by: str) -> str:
        try:
            group = speaker_of(record) if by == "speaker" else lookup(record, by)
        except BadRecord:
            group = None
        if group in (None, ""):
            tried = " or ".join(SPEAKER_FIELDS) if by == "speaker" else by
            raise BadRecord(f"no {tried} among {', '.join(record)}; name the field with --by")
        return str(group).strip()


def split_corpus(
    source: Manifest | PathLike,
    output: PathLike,
    lang: Languages,
    *,
    field: str | None = None,
    ratios: Sequence[float] = (80, 10, 10),
    seed: int = 42,
    by: str = "text",
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = False,
) -> Split:
    """Write the parts into the folder `output`, or to a pattern such as `{split}/{split}.jsonl`.

    Rows stay together if they have the same text once normalized (under `asr`, if only a language is given),
    or with `by`, the same speaker or other field.
    """
    if len(ratios) != 3 or not all(math.isfinite(ratio) and ratio >= 0 for ratio in ratios) or not sum(ratios):
        raise SettingsError(f"ratios are three shares for train, val and test, such as 80,10,10, not {ratios}")
    manifest = as_manifest(source)
    normalizer = as_normalizer(lang, "asr")
    parts = [Part(name, _path_for(name, manifest, str(output))) for name in NAMES]
    refuse_overwriting([manifest.path], [part.path for part in parts])
    hasher = _Hasher(
        manifest, normalizer.replace(tags="drop"), manifest.field(field), None if by == "text" else by, seed
    )
    texts, groups = array("Q"), array("Q")
    for block_texts, block_groups in workers.run(hasher, manifest, jobs, scheduler, progress):
        texts += block_texts
        groups += block_groups
    part_of = _assign(Counter(groups), ratios, by)
    places = array("B", map(part_of.__getitem__, groups))
    del part_of
    _write(manifest, parts, places)
    return Split(parts, _shared(texts, places) if hasher.by else 0)


def _path_for(name: str, manifest: Manifest, output: str) -> Path:
    given = Path(manifest.path)
    if "{split}" in output:
        path = Path(output.replace("{split}", name))
    elif manifest.layout.name == "kaldi":
        path = Path(output, name, given.name)
    else:
        path = Path(output, name + "".join(given.suffixes[-2 if given.suffix == ".gz" else -1 :]))
    check_output_name(manifest, path)
    return path


def _assign(sizes: dict[int, int], ratios: Sequence[float], by: str) -> dict[int, int]:
    """In shuffled order, each group goes to the part that is furthest behind its share. None stays empty."""
    wanted = [part for part, ratio in enumerate(ratios) if ratio]
    if len(sizes) < len(wanted):
        raise InputError(f"there are only {len(sizes)} different values of {by}, too few for {len(wanted)} parts")
    filled = [0] * len(ratios)
    for left, group in zip(range(len(sizes), 0, -1), sorted(sizes), strict=True):
        size = sizes[group]
        empty = [part for part in wanted if not filled[part]] if left < len(ratios) else []
        choices = empty if len(empty) == left else wanted
        part = min([((filled[part] + size / 2) / ratios[part], part) for part in choices])[1]
        filled[part] += size
        sizes[group] = part  # in place, as there may be millions
    return sizes


def _shared(texts: Sequence[int], places: Sequence[int]) -> int:
    seen_in: dict[int, int] = {}
    for text, place in zip(texts, places, strict=True):
        seen_in[text] = seen_in.get(text, 0) | 1 << place
    return sum(parts.bit_count() > 1 for parts in seen_in.values())


def _write(manifest: Manifest, parts: Sequence[Part], places: Sequence[int]) -> None:
    layout = manifest.layout
    ways = [way_back(manifest, part.path) for part in parts]
    with whole_or_nothing() as outputs:
        files = [outputs.open(part.path) for part in parts]
        for file in files if layout.header() else ():
            file.write(encoded(layout.header()))
        for place, (_, raw, record) in zip(places, manifest.records(blank=False), strict=True):
            part = parts[place]
            part.rows += 1
            if (seconds := seconds_of(record)) is not None:
                part.minutes = (part.minutes or 0) + seconds / 60
            if speaker := speaker_of(record):
                part.speakers.add(speaker)
            changes = moved_paths(record, ways[place]) if ways[place] else None
            files[place].write(encoded(layout.changed(raw, record, changes) if changes else raw))
