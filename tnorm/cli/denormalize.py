"""`tnorm denormalize`."""

import sys
from collections.abc import Collection
from pathlib import Path

import click

from tnorm.cli.given_text import checked_text, input_lines
from tnorm.cli.options import FILE, FILE_OR_FOLDER, TextCommand, manifest_options, named_values
from tnorm.denormalizer import Denormalizer
from tnorm.display import counted
from tnorm.outputs import sparing

_HEARD = "pred_text"


def _is_only_heard(record: Collection[str]) -> bool:
    """A recogniser's output in NeMo's form. Beside a field `text`, either could be meant."""
    return _HEARD in record and "text" not in record


@click.command(cls=TextCommand)
@click.argument("text", required=False)
@click.option("-l", "--lang", required=True, help="A language, or several with the main one first: zh,en.")
@click.option("-O", "--option", multiple=True, metavar="NAME=VALUE", help="An option: smallest=2, units=symbols.")
@click.option("--lexicon", type=FILE, help="A file of spoken<TAB>written lines.")
@click.option("--protect", multiple=True, metavar="PATTERN", help="Leave what matches untouched.")
@click.option(
    "--manifest", type=FILE_OR_FOLDER, help="Convert the text of each row, in any format that `corpus` reads."
)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="For the manifest.  [default: standard output]")
@click.option("--field", help="The manifest's field that holds the text.  [default: the format's own]")
@click.option("--to", help="Keep that field, and write the result to this new one.")
@click.option("--overwrite", is_flag=True, help="Let --to name a field that has a value already.")
@manifest_options
def denormalize(
    text: str | None,
    lang: str,
    option: tuple[str, ...],
    lexicon: Path | None,
    protect: tuple[str, ...],
    manifest: Path | None,
    output: Path | None,
    field: str | None,
    to: str | None,
    overwrite: bool,
    columns: str | None,
    format: str | None,
    encoding: str,
) -> None:
    """Write the numbers of spoken text in digits: in TEXT, on standard input, or in a manifest."""
    write = Denormalizer(lang, lexicon=lexicon, protect=protect, **named_values(option))
    if manifest:
        from tnorm.corpus import Manifest, rewrite_corpus

        if text is not None:
            raise click.UsageError("give TEXT or --manifest, not both")
        source = Manifest(manifest, format, encoding, columns)
        if not field and _is_only_heard(source.first_record):
            field = _HEARD
        with sparing([lexicon] if lexicon else []):
            changed = rewrite_corpus(
                source, output or sys.stdout.buffer, write, field=field, to=to, overwrite=overwrite
            )
        print(f"{counted(changed, 'row')} changed", file=sys.stderr)
    elif output or field or to or columns or format:
        raise click.UsageError("-o, --field, --to, --columns and --format go with --manifest")
    elif text is not None:
        print(write(checked_text(text)))
    else:
        for line in input_lines():
            print(write(line), end="" if line.endswith("\n") else "\n", flush=not sys.stdin.seekable())
