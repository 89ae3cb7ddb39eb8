"""`tnorm score`."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tnorm.cli.options import FILE_OR_FOLDER, NEW_FILE, manifest_options, with_keywords
from tnorm.display import printable
from tnorm.normalizer import Normalizer

if TYPE_CHECKING:
    from tnorm.corpus import Manifest
    from tnorm.score import Findings, Pairs

_ROWS_ON_THE_PAGE = 20


@click.command()
@click.argument("reference", metavar="REF", type=FILE_OR_FOLDER)
@click.argument("hypotheses", metavar="[HYP [HYP2]]", nargs=-1, type=FILE_OR_FOLDER)
@click.option("--metric", type=click.Choice(["wer", "cer", "kana-cer"]), help="[default: WER and CER]")
@click.option("--verbatim", is_flag=True, help="Count fillers, spelling variants and other ways to say a number.")
@click.option("--key", help="The field that pairs rows.  [default: an id or audio file that both sides have]")
@click.option("--by-order", is_flag=True, help="Pair rows by their order, whatever their ids.")
@click.option("--field", help="The reference's field.  [default: text, or the format's own]")
@click.option("--hyp-field", multiple=True, help="Give it twice to compare two.  [default: found by its name]")
@click.option("--by", multiple=True, metavar="FIELD", help="Give the rate for each speaker, or value of any field.")
@click.option("--worst", type=click.IntRange(0), default=0, metavar="N", help="Show the N worst rows and confusions.")
@click.option("--report", type=NEW_FILE, help="Write everything to one offline .html page, or to a .json file.")
@click.option("--per-sample", type=NEW_FILE, help="Write each row's result to this JSONL file.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with rates as fractions.")
@manifest_options
@click.option("--hyp-columns", metavar="NAMES", help="[default: as --columns, if both files have the same ending]")
@with_keywords("asr")
def score(keywords: dict[str, Any], reference: Path, hypotheses: tuple[Path, ...], **given: Any) -> None:
    """Score HYP against REF, with both normalized. With no HYP, both are fields of REF.

    With two hypotheses, it also says whether one is really better.
    """
    from tnorm.corpus import Manifest
    from tnorm.outputs import encoded, refuse_overwriting, whole_or_nothing
    from tnorm.score import terminal

    report, per_sample, worst = given["report"], given["per_sample"], given["worst"]
    if report and report.suffix.lower() not in (".html", ".htm", ".json"):
        raise click.BadParameter("the name must end in .html or .json", param_hint="--report")
    if report and per_sample and report.resolve() == per_sample.resolve():
        raise click.UsageError("--report and --per-sample name the same file")
    if not keywords["lang"] and given["metric"] != "kana-cer":
        raise click.UsageError("give the language with -l")
    wanted = Manifest(reference, given["format"], given["encoding"], given["columns"])
    sources = list(_sources(wanted, hypotheses, given))
    refuse_overwriting([wanted.file.path, *(got.file.path for _, got, _ in sources)], [per_sample, report])

    keywords["lang"] = keywords["lang"] or "ja"
    normalizer = Normalizer(**keywords)
    names = [name for name, _, _ in sources]
    findings = [_findings(wanted, *source, normalizer, given) for source in sources]
    found = [each.to_dict(worst or (_ROWS_ON_THE_PAGE if report else 0), given["by"]) for each in findings]
    result, verdict = found[0], ""
    if findings[1:]:
        comparison = findings[0].compared_with(findings[1])
        result = {**found[0], "second": found[1], "comparison": comparison}
        verdict = terminal.verdict(comparison, names, findings[0].metric)

    with whole_or_nothing() as outputs:
        if per_sample:
            outputs.open(per_sample).writelines(encoded(_json(sample)) for sample in _samples(findings))
        if report and report.suffix.lower() == ".json":
            outputs.open(report).write(encoded(_json(result)))
        elif report:
            from tnorm.score.page import render

            outputs.open(report).write(encoded(render(str(reference), list(zip(names, found, strict=True)), verdict)))
    if given["as_json"]:
        print(_json(result))
        return
    for name, each in zip(names, found, strict=True):
        lines = terminal.lines(each, worst=worst, with_groups=bool(given["by"]))
        print(*([printable(name), *lines, ""] if verdict else lines), sep="\n")
    if verdict:
        print(printable(verdict))


def _sources(
    wanted: "Manifest", paths: tuple[Path, ...], given: dict[str, Any]
) -> Iterator[tuple[str, "Manifest", str | None]]:
    """Each hypothesis's name, file and field."""
    from tnorm.corpus import Manifest

    reference, fields = Path(wanted.path), given["hyp_field"] or (None,)
    if len(paths) > 2 or len(fields) > 2:
        raise click.UsageError("give one hypothesis, or two to compare")
    both_differ = len(paths) == len(fields) == 2
    for path, field in zip(paths, fields, strict=True) if both_differ else product(paths or [reference], fields):
        columns = given["hyp_columns"] or (wanted.columns if path.suffix == reference.suffix else None)
        name = f"{path} ({field})" if len(fields) == 2 else str(path)
        yield name, Manifest(path, wanted.format, wanted.encoding, columns), field


def _findings(
    wanted: "Manifest", name: str, got: "Manifest", field: str | None, normalizer: Normalizer, given: dict[str, Any]
) -> "Findings":
    from tnorm.score import Findings, read_kana_pairs, read_pairs

    pairing = {"key": given["key"], "by_order": given["by_order"]}
    if given["metric"] == "kana-cer":
        kana = read_kana_pairs(wanted, got, hyp_field=field or "yomi", **pairing)
        findings = Findings.of_kana(kana, normalizer, verbatim=given["verbatim"])
        if findings.pairs.fields != kana.fields:
            _tell("cer is of {1!r} of {name} against {0!r}".format(*findings.pairs.fields, name=name))
        _tell_of_unpaired(kana, name)
        return findings
    pairs = read_pairs(wanted, got, field=given["field"], hyp_field=field, **pairing)
    if any(side.layout.name != "text" for side in (wanted, got)):
        ours, theirs = pairs.fields
        _tell(f"scoring {theirs!r} of {got.path} against {ours!r} of {wanted.path}, paired by {pairs.paired_by}")
    _tell_of_unpaired(pairs, name)
    return Findings.of(pairs, normalizer, given["metric"], verbatim=given["verbatim"])


def _tell_of_unpaired(pairs: "Pairs[Any]", name: str) -> None:
    fates = {f"missing from {name}, and counted as errors": pairs.missing, f"only in {name}, and ignored": pairs.extra}
    for fate, keys in fates.items():
        if keys:
            rows = "1 row is" if len(keys) == 1 else f"{len(keys):,} rows are"
            _tell(f"{rows} {fate}: {', '.join(keys[:5])}{', ...' * (len(keys) > 5)}")


def _tell(message: str) -> None:
    click.echo(printable(message), err=True)


def _samples(findings: "list[Findings]") -> Iterator[dict[str, Any]]:
    for first, *others in zip(*(each.samples() for each in findings), strict=True):
        yield {**first, "second": others[0]} if others else first


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
