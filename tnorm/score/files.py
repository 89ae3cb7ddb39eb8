"""Pairs the rows of a reference file with those of a hypothesis file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from tnorm.corpus.formats import BadRecord, Record, lookup, text_of
from tnorm.corpus.manifest import Manifest, as_manifest
from tnorm.errors import InputError
from tnorm.outputs import PathLike
from tnorm.score.kana import KanaReference

Value = TypeVar("Value")
_ID_FIELDS = ("id", "key", "utt", "audio_filepath", "audio_path", "file_name", "path")


@dataclass(frozen=True)
class Pairs(Generic[Value]):
    """Both sides by key, or by row number."""

    references: dict[str, Value]
    hypotheses: dict[str, str]
    fields: tuple[str, str] = ("", "")
    """Those that were read on each side."""

    @property
    def missing(self) -> list[str]:
        return [key for key in self.references if key not in self.hypotheses]

    @property
    def extra(self) -> list[str]:
        return [key for key in self.hypotheses if key not in self.references]


def read_pairs(
    reference: Manifest | PathLike,
    hypothesis: Manifest | PathLike,
    *,
    key: str | None = None,
    field: str | None = None,
    hyp_field: str | None = None,
) -> Pairs[str]:
    """Pair by `key`, or else by order. Kaldi and LJSpeech files pair by their ids."""
    wanted, got = as_manifest(reference), as_manifest(hypothesis)
    if not key and {wanted.layout.name, got.layout.name} <= {"kaldi", "ljspeech"}:
        key = "id"
    # NeMo writes its transcript beside the reference, which must not be scored against itself.
    hyp_field = hyp_field or next((name for name in ("pred_text", field) if name in got.first_record), None)
    ours, theirs = wanted.field(field), got.field(hyp_field)
    pairs = Pairs(
        _by_key(wanted, key, lambda record: text_of(record, ours)),
        _by_key(got, key, lambda record: text_of(record, theirs)),
        (ours, theirs),
    )
    if not key:
        _check_same_order(wanted, got)
        # Blank lines at the end of the longer file are no rows.
        shorter, longer = sorted([pairs.references, pairs.hypotheses], key=len)
        while len(longer) > len(shorter) and not longer[str(len(longer))].strip():
            longer.popitem()
    if not key and len(pairs.references) != len(pairs.hypotheses):
        raise InputError(
            f"{wanted.path} has {len(pairs.references)} rows, but {got.path} has {len(pairs.hypotheses)}; "
            "pair them with --key"
        )
    return pairs


def _check_same_order(wanted: Manifest, got: Manifest) -> None:
    for kaldi, other in (wanted, got), (got, wanted):
        first_word = other.first_record.get("text", "").split()[:1] if other.layout.name == "text" else None
        if kaldi.layout.name == "kaldi" and first_word == [kaldi.first_record.get("id")]:
            raise InputError(f"the lines of {other.path} start with the ids of {kaldi.path}; give --format kaldi")
    for name in (name for name in _ID_FIELDS if name in wanted.first_record and name in got.first_record):
        ours, theirs = ([str(record.get(name)) for _, _, record in side.records()] for side in (wanted, got))
        if ours != theirs and sorted(ours) == sorted(theirs):
            raise InputError(f"the two files have their {name} values in different orders; give --key {name}")


def read_kana_pairs(
    reference: Manifest | PathLike, hypothesis: Manifest | PathLike, *, key: str = "key", hyp_field: str = "yomi"
) -> Pairs[KanaReference]:
    """Read the benchmark's JSONL, in either edition, and the readings to score."""
    return Pairs(
        _by_key(as_manifest(reference), key, _kana_reference),
        _by_key(as_manifest(hypothesis), key, lambda record: text_of(record, hyp_field)),
    )


def _kana_reference(record: Record) -> KanaReference:
    if "tagged_yomi" not in record:
        return KanaReference(text_of(record, "normalized_pron"))
    readings = record.get("readings") or []
    by_kind = readings if isinstance(readings, dict) else {"natural": readings}
    natural, marginal = (by_kind.get(kind) or [] for kind in ("natural", "marginal"))
    if not all(isinstance(each, list) and all(isinstance(x, str) for x in each) for each in (natural, marginal)):
        raise BadRecord('readings must be a list of kana strings, or {"natural": [...], "marginal": [...]}')
    return KanaReference(text_of(record, "tagged_yomi"), natural, marginal)


def _by_key(manifest: Manifest, key: str | None, value: Callable[[Record], Value]) -> dict[str, Value]:
    rows: dict[str, Value] = {}
    for number, _, record in manifest.records():
        try:
            name = _key_of(record, key) if key else str(len(rows) + 1)
            if name in rows:
                raise BadRecord(f"the key {name!r} is repeated; choose a --key that is unique, or pair by order")
            rows[name] = value(record)
        except (BadRecord, InputError) as cause:
            raise manifest.error(number, cause) from None
    return rows


def _key_of(record: Record, key: str) -> str:
    try:
        return str(lookup(record, key)).strip()
    except BadRecord:
        raise BadRecord(f"no key {key!r} among {', '.join(record)}; name it with --key") from None
