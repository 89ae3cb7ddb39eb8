"""`tnorm corpus` and `tnorm split`."""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tnorm.cli.options import (
    FILE_OR_FOLDER,
    NEW_FILE,
    manifest_options,
    with_keywords,
    with_normalizer,
    worker_options,
)
from tnorm.langs import locate
from tnorm.normalizer import Normalizer

if TYPE_CHECKING:
    from tnorm.corpus import Manifest


@click.command()
@click.argument("source", metavar="IN", type=FILE_OR_FOLDER)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="[default: standard output, or none with --report]"
)
@click.option("--field", "fields", multiple=True, metavar="NAME[:LANG]", help="[default: text, or the format's own]")
@click.option(
    "--to", "targets", multiple=True, metavar="FIELD", help="Add the result as this field; one for each --field."
)
@click.option("--mark", metavar="FIELD", help="Write each row's fixes and flags into this field.")
@click.option("--overwrite", is_flag=True, help="Let --to and --mark replace what a field holds.")
@click.option("--check-audio", is_flag=True, help="Flag audio that is missing, damaged, too long or unlike its row.")
@click.option("--report", multiple=True, type=NEW_FILE, help="Write an audit to this .html or .json file.")
@click.option("--dedupe", is_flag=True, help="Drop rows that equal an earlier one once they are normalized.")
@click.option("--drop", multiple=True, metavar="FLAG", help="Drop rows that have this flag.")
@click.option("--min-words", type=click.IntRange(0), default=0, help="Flag rows with fewer words as `short`.")
@click.option("--strip-notes", is_flag=True, help="Move an editor's note after a tab to the side file.")
@click.option("--skip-bad", is_flag=True, help="Set unreadable lines aside, and go on.")
@click.option("--dropped", type=NEW_FILE, help="The side file for dropped rows.  [default: OUTPUT.dropped.jsonl]")
@manifest_options
@worker_options
@with_keywords("clean")
def corpus(
    keywords: dict[str, Any],
    source: Path,
    output: Path | None,
    fields: tuple[str, ...],
    targets: tuple[str, ...],
    **choices: Any,
) -> None:
    """Normalize the text of a manifest, and keep everything else."""
    from tnorm.corpus import Field, normalize_corpus

    named = [[*re.split("[:=]", field, maxsplit=1), keywords["lang"]][:2] for field in fields or [""]]
    if not all(lang for _, lang in named):
        raise click.UsageError("give the language with -l, or with each field: --field text:ug")
    if targets and len(targets) != len(named):
        raise click.UsageError("give one --to for each --field")
    normalizers = _normalizers([lang for _, lang in named], keywords)
    report = normalize_corpus(
        _manifest(source, choices),
        output or (None if choices["report"] else sys.stdout.buffer),
        [Field(normalizers[i], name or None, targets[i] if targets else None) for i, (name, _) in enumerate(named)],
        progress=sys.stderr.isatty(),
        **choices,
    )
    summary = [f"{report.records:,} records read, {report.changed:,} changed, {report.written:,} kept"]
    for label, counts in ("fixed", report.fixes), ("flagged", report.flags), ("dropped", report.dropped):
        summary += [f"{label}: {_listed(counts)}"] * bool(counts)
    if report.side_file and (report.dropped or choices["strip_notes"]):
        summary.append(f"what was taken out is in {report.side_file}")
    print("\n".join(summary), file=sys.stderr)


def _manifest(source: Path, choices: dict[str, Any]) -> "Manifest":
    from tnorm.corpus import Manifest

    return Manifest(source, *map(choices.pop, ("format", "encoding", "columns")))


def _normalizers(langs: list[str], keywords: dict[str, Any]) -> list[Normalizer]:
    """A language's option goes only to the fields in that language."""
    owned = [
        {name for tag in lang.split(",") for name in locate(tag.strip()).module.Options.model_fields} for lang in langs
    ]
    every = set().union(*owned)
    return [
        Normalizer(lang, **{name: keywords[name] for name in keywords.keys() - {"lang"} - (every - own)})
        for lang, own in zip(langs, owned, strict=True)
    ]


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())


def _ratios(_context: click.Context, _option: click.Parameter, given: str) -> list[float]:
    try:
        return [float(share) for share in re.split("[,/:]", given)]
    except ValueError:
        raise click.BadParameter("give three shares, such as 80,10,10") from None


@click.command()
@click.argument("source", metavar="IN", type=FILE_OR_FOLDER)
@click.option("-o", "--output", required=True, help="A folder, or a pattern such as '{split}/{split}.jsonl'.")
@click.option("--field", help="[default: text, or the format's own]")
@click.option(
    "--ratios", default="80,10,10", show_default=True, callback=_ratios, help="The shares of train, val and test."
)
@click.option("--seed", type=int, default=42, show_default=True)
@click.option("--by", default="text", show_default=True, help="What stays together: text, speaker or another field.")
@click.option(
    "--audio",
    type=click.Choice(["copy", "link", "wav"]),
    help="Put each part's audio beside its manifest; wav converts it to 16 kHz mono.",
)
@manifest_options
@worker_options
@with_normalizer("asr")
def split(normalizer: Normalizer, source: Path, output: str, **choices: Any) -> None:
    """Split a manifest into train, val and test, without leaks."""
    from tnorm.corpus import split_corpus

    result = split_corpus(_manifest(source, choices), output, normalizer, progress=sys.stderr.isatty(), **choices)
    print(f"{'part':<6}{'rows':>10}{'minutes':>10}{'speakers':>10}  file")
    for part in result.parts:
        minutes = "-" if part.minutes is None else f"{part.minutes:.1f}"
        file = part.path if part.path.exists() else "-"
        print(f"{part.name:<6}{part.rows:>10}{minutes:>10}{len(part.speakers) or '-':>10}  {file}")
    if unread := sum(part.unread_durations for part in result.parts):
        print(f"{unread} durations could not be read, and are left out of the minutes")
    if choices["by"] != "text":
        print(f"{result.shared_texts} texts are shared between parts")
