"""`tnorm fuzz`."""

import click

from tnorm.cli.options import with_normalizer
from tnorm.normalizer import Normalizer


@click.command()
@click.option("--examples", type=click.IntRange(1), help="How many texts to try.  [default: 2000]")
@click.option("--seconds", type=click.FloatRange(0, min_open=True), help="How long to go on for.")
@click.option("--seed", type=int, default=0, show_default=True)
@with_normalizer("tts")
def fuzz(normalizer: Normalizer, examples: int | None, seconds: float | None, seed: int) -> None:
    """Look for text that breaks a promise. Exits with 1 if it finds any, or if a rule of yours never fires."""
    from tnorm import testing

    report = testing.fuzz(normalizer, examples=examples, seconds=seconds, seed=seed)
    print(report)
    if not report.ok:
        raise click.exceptions.Exit(1)
