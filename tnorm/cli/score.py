"""`tnorm score`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from tnorm.cli.options import FILE, NEW_FILE, manifest_options, with_keywords
from tnorm.normalizer import Normalizer

if TYPE_CHECKING:
    from tnorm.score import KanaReference, Pairs


class _Result(NamedTuple):
    rates: dict[str, float]
    details: dict[str, Any]
    samples: list[dict[str, Any]]
    worst: list[str]


@click.command()
@click.argument("reference", metavar="REF", type=FILE)
@click.argument("hypothesis", metavar="HYP", type=FILE)
@click.option("--metric", type=click.Choice(["wer", "cer", "kana-cer"]), help="[default: WER and CER]")
@click.option("--key", help="The field that pairs rows.  [default: their order; `key` for kana-cer]")
@click.option("--field", help="The reference's field.  [default: text, or the format's own]")
@click.option("--hyp-field", help="[default: pred_text, or as the reference's; `yomi` for kana-cer]")
@click.option("--per-sample", type=NEW_FILE, help="Write each row's result to this JSONL file.")
@click.option("--worst", type=click.IntRange(0), default=0, metavar="N", help="List the N worst rows or readings.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with rates as fractions.")
@manifest_options
@with_keywords("asr")
def score(keywords: dict[str, Any], reference: Path, hypothesis: Path, **given: Any) -> None:
    """Score HYP against REF, with both normalized."""
    from tnorm.corpus import Manifest
    from tnorm.outputs import encoded, refuse_overwriting, whole_or_nothing
    from tnorm.score import read_kana_pairs, read_pairs

    refuse_overwriting([reference, hypothesis], [given["per_sample"]])
    sides = [Manifest(path, given["format"], given["encoding"]) for path in (reference, hypothesis)]
    pairs: Pairs[Any]
    if given["metric"] == "kana-cer":
        pairs = read_kana_pairs(*sides, key=given["key"] or "key", hyp_field=given["hyp_field"] or "yomi")
        result = _kana(pairs, given["worst"])
    elif keywords["lang"]:
        pairs = read_pairs(*sides, key=given["key"], field=given["field"], hyp_field=given["hyp_field"])
        if any(side.layout.name in ("jsonl", "csv", "tsv") for side in sides):
            print("scoring {1!r} of HYP against {0!r} of REF".format(*pairs.fields), file=sys.stderr)
        result = _rates(pairs, Normalizer(**keywords), given["metric"], given["worst"])
    else:
        raise click.UsageError("give the language with -l")
    for keys, fate in (
        (pairs.missing, "missing from HYP, and counted as errors"),
        (pairs.extra, "only in HYP, and ignored"),
    ):
        if keys:
            print(f"{len(keys)} keys are {fate}: {', '.join(keys[:5])}{', ...' * (len(keys) > 5)}", file=sys.stderr)
    if given["per_sample"]:
        with whole_or_nothing() as outputs:
            lines = (encoded(json.dumps(sample, ensure_ascii=False)) for sample in result.samples)
            outputs.open(given["per_sample"]).writelines(lines)
    counts = {"rows": len(pairs.references), "missing": len(pairs.missing), "extra": len(pairs.extra)}
    if given["as_json"]:
        worst = {"worst": result.worst} if given["worst"] else {}
        print(json.dumps({**result.rates, **counts, **result.details, **worst}, ensure_ascii=False))
    else:
        rates = [f"{name:<17}{rate:>8.2%}" for name, rate in result.rates.items()]
        print(*rates, f"{'rows':<17}{counts['rows']:>8}", *result.worst, sep="\n")


def _rates(pairs: "Pairs[str]", normalizer: Normalizer, metric: str | None, worst: int) -> _Result:
    from tnorm.score import error_rates

    keys = list(pairs.references)
    scores = error_rates(pairs.references.values(), [pairs.hypotheses.get(key, "") for key in keys], normalizer)
    levels = {name: level for name, level in (("wer", "words"), ("cer", "characters")) if metric in (name, None)}
    rows = list(zip(keys, scores.samples, strict=True))
    counted = [(getattr(sample, next(iter(levels.values()))).count, key, sample) for key, sample in rows]
    ranked = sorted(counted, key=lambda entry: -entry[0])[:worst]
    return _Result(
        {name: getattr(scores, level).rate for name, level in levels.items()},
        {level: asdict(getattr(scores, level)) for level in levels.values()},
        [{"key": key, **asdict(sample)} for key, sample in rows],
        [f"{key}: {count} errors: {s.reference} → {s.hypothesis}" for count, key, s in ranked if count],
    )


def _kana(pairs: "Pairs[KanaReference]", worst: int) -> _Result:
    from tnorm.score import kana_scores

    scores = kana_scores(pairs.references, pairs.hypotheses)
    missed = [f"{reading}: {wrong} of {total} wrong" for reading, wrong, total in scores.worst(worst)]
    return _Result(scores.to_dict(), {}, list(map(asdict, scores.samples)), missed)
