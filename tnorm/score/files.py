"""Reads a reference file and a hypothesis file as pairs of texts."""

import dataclasses
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from tnorm.corpus.formats import Record
from tnorm.corpus.manifest import Manifest, as_manifest
from tnorm.errors import InputError, SettingsError
from tnorm.outputs import PathLike
from tnorm.score import pairing, sides
from tnorm.score.sides import Side

Value = TypeVar("Value")


@dataclass(frozen=True)
class Pairs(Generic[Value]):
    """Both sides by key, or by row number."""

    references: dict[str, Value]
    hypotheses: dict[str, str]
    fields: tuple[str, str] = ("", "")
    """The field that was read on each side."""
    paired_by: str = "order"
    records: dict[str, tuple[Record, Record]] = dataclasses.field(default_factory=dict, repr=False)
    """For each reference, its other fields and those of its hypothesis."""

    @property
    def missing(self) -> list[str]:
        return [key for key in self.references if key not in self.hypotheses]

    @property
    def extra(self) -> list[str]:
        return [key for key in self.hypotheses if key not in self.references]


def read_pairs(
    reference: Manifest | PathLike,
    hypothesis: Manifest | PathLike | None = None,
    *,
    key: str | None = None,
    field: str | None = None,
    hyp_field: str | None = None,
    by_order: bool = False,
) -> Pairs[str]:
    """Pair by `key`, or by any id or audio file that both sides have, or else by order.

    With no `hypothesis`, both sides are fields of the one file.
    """
    ours = as_manifest(reference)
    theirs = ours if hypothesis is None else as_manifest(hypothesis)
    holds_both = are_one_file(ours, theirs)
    wanted = Side.read(ours, ours.field(field) if field else sides.reference_field(ours, holds_both=holds_both))
    with sides.about_the_hypothesis():
        name = theirs.field(hyp_field) if hyp_field else sides.hypothesis_field(theirs, field)
        if holds_both and name == wanted.field:
            raise against_itself(theirs, name)
        got = wanted.with_field(name) if ours == theirs else Side.read(theirs, name)
    if holds_both and not key:
        return paired(wanted, got, pairing.within_one_file(wanted))
    wanted, got = _with_their_ids(wanted, got), _with_their_ids(got, wanted)
    if None not in (wanted.cue_times, got.cue_times) and not key:
        # The number of a cue is not an id, and two subtitle files are seldom cut at the same times.
        if not by_order and wanted.cue_times != got.cue_times:
            wanted, got = wanted.as_one_row(), got.as_one_row()
        by_order = True
    pairs = paired(wanted, got, chosen_pairing(wanted, got, key, by_order))
    is_a_copy = not hyp_field and all(pairs.hypotheses.get(row, text) == text for row, text in pairs.references.items())
    is_named = sides.named_like_a_hypothesis(theirs.first_record)
    if is_a_copy and not is_named and (other := sides.likelier_hypothesis(got, wanted)):
        raise InputError(
            f"{name!r} of {theirs.path} is a copy of the reference, and {other!r} looks like a transcript; "
            "name the hypothesis with --hyp-field"
        )
    return pairs


def are_one_file(ours: Manifest, theirs: Manifest) -> bool:
    return ours.file.path.resolve() == theirs.file.path.resolve()


def chosen_pairing(wanted: Side, got: Side, key: str | None, by_order: bool) -> pairing.Pairing:
    if key and by_order:
        raise SettingsError("give --key or --by-order, not both")
    if key:
        return pairing.by_key(wanted, got, key)
    return pairing.by_order(wanted, got) if by_order else pairing.by_any_id(wanted, got)


def against_itself(manifest: Manifest, field: str) -> InputError:
    others = [name for name in manifest.first_record if name != field]
    advice = f"name the hypothesis among {', '.join(others):.300} with --field, or " * bool(others)
    return InputError(f"{field!r} of {manifest.path} would be scored against itself; {advice}give a second file")


def _with_their_ids(side: Side, other: Side) -> Side:
    """Read plain lines as `id text` if most of their first words are ids on the other side."""
    if not side.is_plain_text or side.manifest.format:
        return side
    openings = _first_words(side)
    if openings and 2 * len({row.id for row in other.rows}.intersection(openings)) > len(openings):
        return Side.read(replace(side.manifest, format="kaldi"), "text")
    if other.is_plain_text and _may_be_ids(openings) and set(openings) == set(_first_words(other)):
        raise InputError(
            f"the lines of both files start with {', '.join(openings[:3])}, which may be ids. "
            "Give --format kaldi if they are, or --format text if they are spoken"
        )
    return side


def _first_words(side: Side) -> list[str]:
    return [word for row in side.rows for word in row.text.split(maxsplit=1)[:1]]


def _may_be_ids(words: list[str]) -> bool:
    are_numbered = all(word[-1].isdecimal() and word.isascii() and word[0].isalnum() for word in words)
    return are_numbered and len(set(words)) == len(words) > 1


def paired(wanted: Side, got: Side, found: pairing.Pairing) -> Pairs[str]:
    pairs = Pairs[str]({}, {}, (wanted.field, got.field), found.by)
    for name, row, place in zip(found.names, wanted.rows, found.partners, strict=False):
        pairs.references[name] = row.text
        pairs.records[name] = row.fields, {} if place is None else got.rows[place].fields
        if place is not None:
            pairs.hypotheses[name] = got.rows[place].text
    for name, place in found.extra.items():
        pairs.hypotheses.setdefault(name, got.rows[place].text)
    return pairs
