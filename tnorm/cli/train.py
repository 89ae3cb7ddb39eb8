"""`tnorm train`."""

from pathlib import Path

import click

from tnorm.cli.options import FILE, NEW_FILE
from tnorm.files import read_text
from tnorm.normalizer import Normalizer


@click.command()
@click.argument("corpus", nargs=-1, required=True, type=FILE)
@click.option(
    "-o",
    "--output",
    required=True,
    type=NEW_FILE,
    metavar="MODEL",
    help="The model file to write. A name that ends in .gz is compressed.",
)
@click.option("--base", type=FILE, metavar="MODEL", help="Add to this model in place of the shipped one.")
@click.option("--from-scratch", is_flag=True, help="Add to no model.")
def train(corpus: tuple[Path, ...], output: Path, base: Path | None, from_scratch: bool) -> None:
    """Train Yorùbá tone and dot restoration on UTF-8 files of fully marked text.

    The model adds your text to what the shipped one has learnt. Use it with -O restore_model=MODEL.
    """
    from tnorm.langs.yoruba import restore
    from tnorm.outputs import as_private_as, refuse_overwriting

    if base and from_scratch:
        raise click.UsageError("give --base or --from-scratch, not both")
    refuse_overwriting(corpus, [output])
    start = None if from_scratch else restore.load(base) if base else restore.load()
    clean = Normalizer("yo", profile="clean")
    model = restore.train((clean(line) for path in corpus for line in read_text(path).splitlines()), start)
    with as_private_as(corpus):
        model.save(output)
    click.echo(f"{output}: {len(model.words):,} forms, from {sum(model.words.values()):,} words in all", err=True)
