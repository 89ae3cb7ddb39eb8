"""Reads the files of a Kana-CER run."""

from contextlib import suppress
from itertools import product

from tnorm.corpus.formats import BadRecord, Record, text_of
from tnorm.corpus.formats.fields import TEXT_FIELDS
from tnorm.corpus.manifest import Manifest, Row, as_manifest
from tnorm.corpus.recordings import audio_of, id_of
from tnorm.errors import InputError
from tnorm.outputs import PathLike
from tnorm.score import sides
from tnorm.score.files import Pairs, against_itself, are_one_file, chosen_pairing, paired
from tnorm.score.kana import KanaReference, canonical_kana
from tnorm.score.sides import Side


def read_kana_pairs(
    reference: Manifest | PathLike,
    hypothesis: Manifest | PathLike | None = None,
    *,
    key: str | None = None,
    hyp_field: str = "yomi",
    by_order: bool = False,
) -> Pairs[KanaReference]:
    """Read the benchmark's JSONL, in either edition, and the readings to score."""
    ours = as_manifest(reference)
    theirs = ours if hypothesis is None else as_manifest(hypothesis)
    rows = [Row(line, "", id_of(record), audio_of(record), record) for line, _, record in ours.records()]
    if not rows:
        raise InputError(f"{ours.path} has no rows")
    wanted = Side(ours, "tagged_yomi" if "tagged_yomi" in ours.first_record else "normalized_pron", rows)
    with sides.about_the_hypothesis():
        if are_one_file(ours, theirs) and hyp_field == wanted.field:
            raise against_itself(ours, hyp_field)
        got = Side.read(theirs, hyp_field)
    if not key and not by_order and "key" in ours.first_record and "key" in theirs.first_record:
        key = "key"
    pairs = paired(wanted, got, chosen_pairing(wanted, got, key, by_order))
    references = {name: _kana_reference(row, ours) for name, row in zip(pairs.references, rows, strict=False)}
    return Pairs(references, pairs.hypotheses, pairs.fields, pairs.paired_by, pairs.records)


def _kana_reference(row: Row, manifest: Manifest) -> KanaReference:
    record = row.fields
    try:
        if "tagged_yomi" not in record:
            return KanaReference(text_of(record, "normalized_pron"))
        readings = record.get("readings") or []
        by_kind = readings if isinstance(readings, dict) else {"natural": readings}
        natural, marginal = (by_kind.get(kind) or [] for kind in ("natural", "marginal"))
        if not all(isinstance(each, list) and all(isinstance(x, str) for x in each) for each in (natural, marginal)):
            raise BadRecord('readings must be a list of kana strings, or {"natural": [...], "marginal": [...]}')
        return KanaReference(text_of(record, "tagged_yomi"), natural, marginal)
    except (BadRecord, InputError) as cause:
        raise manifest.error(row.line, cause) from None


def plain_pairs(pairs: Pairs[KanaReference]) -> Pairs[str]:
    """What the plain CER of a Kana-CER run compares: the ordinary text if both sides have it, or else the kana."""
    matched = {key: records for key, records in pairs.records.items() if key in pairs.hypotheses}
    first: Record = next((theirs for _, theirs in matched.values()), {})
    for ours, theirs in product(TEXT_FIELDS, [*sides.named_like_a_hypothesis(first), *TEXT_FIELDS]):
        with suppress(BadRecord):
            references = {key: text_of(records[0], ours) for key, records in pairs.records.items()}
            hypotheses = {key: text_of(records[1], theirs) for key, records in matched.items()}
            # A front end's output often repeats its input.
            is_a_copy = theirs in TEXT_FIELDS and hypotheses.items() <= references.items()
            if theirs != pairs.fields[1] and not is_a_copy:
                return Pairs(references, hypotheses, (ours, theirs), pairs.paired_by, pairs.records)
    kana = {key: canonical_kana("".join(reference.parts)) for key, reference in pairs.references.items()}
    heard = {key: canonical_kana(text) for key, text in pairs.hypotheses.items()}
    return Pairs(kana, heard, pairs.fields, pairs.paired_by, pairs.records)
