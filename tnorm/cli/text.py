"""`tnorm normalize` and `tnorm explain`."""

import json
import sys
from collections.abc import Iterator

import click

from tnorm.analysis import Analysis
from tnorm.cli.given_text import checked_text, input_chunks
from tnorm.cli.options import TextCommand, with_normalizer
from tnorm.display import visible
from tnorm.normalizer import Normalizer
from tnorm.tokens import PLAIN


@click.command(cls=TextCommand)
@click.argument("text", required=False)
@with_normalizer("tts")
def normalize(normalizer: Normalizer, text: str | None) -> None:
    """Normalize TEXT, or standard input as it arrives."""
    if text is not None:
        print(normalizer(checked_text(text)))
        return
    for output in normalizer.pipe(input_chunks()):
        sys.stdout.write(output)
        sys.stdout.flush()


@click.command(cls=TextCommand)
@click.argument("text")
@click.option("--json", "as_json", is_flag=True, help="Print the whole analysis as JSON.")
@with_normalizer("tts")
def explain(normalizer: Normalizer, text: str, as_json: bool) -> None:
    """Show what changes in TEXT, and why."""
    analysis = normalizer.analyze(checked_text(text))
    if as_json:
        print(json.dumps(analysis.to_dict(), ensure_ascii=False, indent=2, default=repr))
        return
    print(f"in   {visible(analysis.source)}\nout  {visible(analysis.text)}\n")
    rows = sorted(_changes(analysis))
    width = max((len(name) for _, _, _, name, _ in rows), default=0)
    for start, end, what, name, detail in rows:
        print(f"{f'{start}-{end}':>9}  {what:<4}  {name:<{width}}  {visible(text[start:end])}{detail}")
    if not rows:
        print("Nothing to fix, read or flag.")


def _changes(analysis: Analysis) -> Iterator[tuple[int, int, str, str, str]]:
    for fix in analysis.fixes:
        yield fix.start, fix.end, "fix", fix.name, ""
    for token in analysis.tokens:
        if token.kind in ("tag", "protected"):
            yield token.start, token.end, "keep", token.kind, ""
        elif token.kind != PLAIN:
            yield (
                token.start,
                token.end,
                "read",
                token.rule or token.kind,
                f" → {visible(token.spoken) or '(silent)'}",
            )
    for flag in analysis.flags:
        yield flag.start, flag.end, "flag", flag.name, f"  ({flag.message})"
