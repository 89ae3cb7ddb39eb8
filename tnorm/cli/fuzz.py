"""`tnorm fuzz`."""

import click

from tnorm.cli.options import with_normalizer
from tnorm.normalizer import Normalizer


@click.command()
@click.option("--examples", type=click.IntRange(1), help="How many texts to try.  [default: 2000]")
@click.option("--seconds", type=click.FloatRange(0, min_open=True), help="How long to go on for.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--skip", multiple=True, metavar="PROMISE", help="Leave this promise unchecked.")
@with_normalizer("tts")
def fuzz(normalizer: Normalizer, examples: int | None, seconds: float | None, seed: int, skip: tuple[str, ...]) -> None:
    """Look for text that breaks a promise. Exits with 1 if it finds any, or if a rule of yours never fires."""
    from tnorm import testing

    # With ^, an unknown name in --skip is added to the set, so that `fuzz` refuses it.
    promises = testing.PROMISES.keys() ^ set(skip)
    report = testing.fuzz(normalizer, examples=examples, seconds=seconds, seed=seed, promises=promises)
    print(report)
    if not report.ok:
        raise click.exceptions.Exit(1)
