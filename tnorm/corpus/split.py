"""Splits a manifest into train, val and test, with no sentence (or no speaker) on two sides."""

import math
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Literal

from tnorm.corpus import workers
from tnorm.corpus.formats import BadRecord, Record
from tnorm.corpus.formats.fields import SPEAKER_FIELDS, get
from tnorm.corpus.languages import RowLanguages
from tnorm.corpus.manifest import Manifest, as_manifest
from tnorm.corpus.parts import Part, PartWriter, path_for
from tnorm.corpus.placing import PLACERS
from tnorm.corpus.recordings import canonical_name, roles, speaker_of
from tnorm.corpus.textfile import Block
from tnorm.errors import InputError, SettingsError
from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.outputs import PathLike, refuse_overwriting
from tnorm.words import comparable_units

NAMES = ("train", "val", "test")
Link = tuple[int, int]
"""Two groups that share a row, as the speakers of one Lhotse cut do."""


@dataclass
class Split:
    parts: list[Part]
    shared_texts: int
    """How many different texts are in more than one part."""


@dataclass(frozen=True)
class _Hasher:
    manifest: Manifest
    languages: RowLanguages
    field: str
    by: str | None
    seed: int

    def __call__(self, block: Block) -> tuple["array[int]", "array[int]", set[Link]]:
        """Each row's text and its group, as hashes that the seed shuffles."""
        texts, groups, links = array("Q"), array("Q"), set[Link]()
        manifest, field, languages, seed = self.manifest, self.field, self.languages, self.seed
        utterances_of, text_hash = manifest.layout.utterances, self._text_hash
        for number, _, record in manifest.records([block], blank=False):
            try:
                utterances = utterances_of(record)
                said, normalizer = "", languages.main
                for each in utterances:
                    said = f"{said} {manifest.text(each, field)}" if said else manifest.text(each, field)
                    normalizer = languages.of(each) or normalizer
                texts.append(text_hash(said, normalizer))
                if self.by:
                    first, *others = [_hash(seed, _group(each, record, self.by)) for each in utterances] or texts[-1:]
                    groups.append(first)
                    links.update((first, other) for other in others)
            except BadRecord as cause:
                raise manifest.error(number, cause) from None
        return texts, groups, links

    @cached_property
    def _text_hash(self) -> Callable[[str, Normalizer], int]:
        @lru_cache(maxsize=2**13)  # several speakers often read one prompt
        def text_hash(text: str, normalizer: Normalizer) -> int:
            return _hash(seed, " ".join(comparable_units(normalizer(text))))

        seed = self.seed
        return text_hash


def _hash(seed: int, key: str) -> int:
    return int.from_bytes(blake2b(f"{seed} {key}\n".encode(errors="replace"), digest_size=8).digest())


def _group(utterance: Record, record: Record, by: str) -> str:
    value = speaker_of(utterance, roles(tuple(utterance))) if by == "speaker" else get(utterance, by)
    value = get(record, by) if value is None else value
    if value is None or not (name := canonical_name(str(value))):
        tried = " or ".join(SPEAKER_FIELDS) if by == "speaker" else by
        raise BadRecord(f"no {tried} has a value among {', '.join(utterance)}; name the field with --by")
    return name


def split_corpus(
    source: Manifest | PathLike,
    output: PathLike,
    lang: Languages,
    *,
    field: str | None = None,
    ratios: Sequence[float] = (80, 10, 10),
    seed: int = 42,
    by: str = "text",
    audio: Literal["copy", "link", "wav"] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = False,
) -> Split:
    """Write the parts into the folder `output`, or to a pattern such as `{split}/{split}.jsonl`.

    Rows stay together if they have the same text once normalized (under `asr`, if only a language is given),
    or with `by`, the same speaker or other field. `audio` puts each part's audio beside its manifest.
    """
    if len(ratios) != 3 or not all(math.isfinite(ratio) and ratio >= 0 for ratio in ratios) or not sum(ratios):
        raise SettingsError(f"ratios are three shares for train, val and test, such as 80,10,10, not {ratios}")
    if audio and audio not in PLACERS:
        raise SettingsError(f"audio is one of {', '.join(PLACERS)}, not {audio!r}")
    manifest, normalizer = as_manifest(source), as_normalizer(lang, "asr")
    parts = [Part(name, path_for(name, manifest, str(output))) for name in NAMES]
    models = [path for language in normalizer.languages for path in language.files]
    refuse_overwriting([manifest.file.path, *models], [part.path for part in parts])
    languages = RowLanguages(normalizer.replace(tags="drop"), chooses=len(normalizer.languages) > 1)
    hasher = _Hasher(manifest, languages, manifest.field(field), None if by == "text" else by, seed)
    writer = PartWriter(manifest, parts, audio)
    texts, groups, links = array("Q"), array("Q"), set[Link]()
    for _, (block_texts, block_groups, block_links) in workers.run(hasher, manifest, jobs, scheduler, progress):
        texts += block_texts
        groups += block_groups
        links |= block_links
    places = _places(_joined(groups, links) if hasher.by else texts, ratios, by)
    writer.write(places, jobs, progress)
    return Split(parts, _shared(texts, places) if hasher.by else 0)


def _joined(groups: Sequence[int], links: Iterable[Link]) -> Sequence[int]:
    """Groups that are linked, even through others, become the one with the lowest hash."""
    leader: dict[int, int] = {}

    def top(group: int) -> int:
        while (above := leader.get(group, group)) != group:
            leader[group] = leader.get(above, above)
            group = above
        return group

    for link in links:
        low, high = sorted(map(top, link))
        leader[high] = low
    return array("Q", map(top, groups)) if leader else groups


def _places(groups: Sequence[int], ratios: Sequence[float], by: str) -> Sequence[int]:
    """Each row's part. In shuffled order, a group goes to the part that is furthest behind its share."""
    sizes: dict[int, int] = Counter(groups)
    wanted = [part for part, ratio in enumerate(ratios) if ratio]
    if len(sizes) < len(wanted):
        raise InputError(f"there are only {len(sizes)} different values of {by}, too few for {len(wanted)} parts")
    filled = [0] * len(ratios)
    for left, group in zip(range(len(sizes), 0, -1), sorted(sizes), strict=True):
        size, choices = sizes[group], wanted
        if left < len(ratios) and len(empty := [part for part in wanted if not filled[part]]) == left:
            choices = empty  # no part with a share stays empty
        chosen, least = 0, math.inf
        for part in choices:
            if (fullness := (filled[part] + size / 2) / ratios[part]) < least:
                chosen, least = part, fullness
        filled[chosen] += size
        sizes[group] = chosen  # in place, as there may be millions
    return array("B", map(sizes.__getitem__, groups))


def _shared(texts: Sequence[int], places: Sequence[int]) -> int:
    seen_in: dict[int, int] = {}
    for text, place in zip(texts, places, strict=True):
        seen_in[text] = seen_in.get(text, 0) | 1 << place
    return sum(parts.bit_count() > 1 for parts in seen_in.values())
