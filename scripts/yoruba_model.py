"""Rebuilds the shipped Yorùbá restoration model: python scripts/yoruba_model.py FOLDER

FOLDER holds the four openly licensed corpora that docs/yoruba-restoration.md lists, one text a line.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import click

from tnorm import Normalizer, TnormError
from tnorm.files import read_text
from tnorm.langs.yoruba.restore import train
from tnorm.langs.yoruba.restore.model import SHIPPED

CORPORA = ("afrisenti", "globalvoices", "injongo", "iroko")
TWEET_MARKUP = re.compile(r"\bRT\b|[@#]\w\S*|https?:\S*")
LOST_TONE = "\N{ZERO WIDTH NON-JOINER}"


def lines(folder: Path) -> Iterator[str]:
    clean = Normalizer("yo", profile="clean")
    for name in CORPORA:
        for line in read_text(folder / f"train_open_{name}.txt").splitlines():
            if LOST_TONE not in line:
                # A slash parts a proverb from its English translation.
                yield from clean(TWEET_MARKUP.sub("", line)).split(" / ")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), default=SHIPPED)
def main(folder: Path, output: Path) -> None:
    try:
        train(lines(folder)).save(output)
    except TnormError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"{output}: {output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
