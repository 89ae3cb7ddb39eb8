"""`tnorm annotate`."""

import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from tnorm.cli.given_text import checked_text
from tnorm.cli.options import FILE, FILE_OR_FOLDER, NEW_FILE, TextCommand, with_normalizer
from tnorm.normalizer import Normalizer


@click.command(cls=TextCommand)
@click.argument("text", required=False)
@click.option("--manifest", type=FILE, help="In place of TEXT: JSONL with key, audio and txt.")
@click.option("--textgrid", type=FILE_OR_FOLDER, help="The alignment; with --manifest, a folder of them.")
@click.option("--audio", type=FILE_OR_FOLDER, help="The clip; with --manifest, the folder that its paths start from.")
@click.option("--utt", help="The record's id.  [default: the TextGrid's name]")
@click.option("-o", "--output", type=NEW_FILE, help="[default: standard output]")
@with_normalizer("tts")
def annotate(
    normalizer: Normalizer,
    text: str | None,
    manifest: Path | None,
    textgrid: Path | None,
    audio: Path | None,
    utt: str | None,
    output: Path | None,
) -> None:
    """Give TEXT's WordVoice units and controls; with an alignment, its whole record."""
    from tnorm import wordvoice
    from tnorm.outputs import encoded, refuse_overwriting, whole_or_nothing

    if audio and not textgrid:
        raise click.UsageError("--audio needs --textgrid, which says when each word is spoken")
    refuse_overwriting(filter(None, [manifest, textgrid, audio]), [output])
    rows: Iterable[dict[str, Any]]
    text = text and checked_text(text)
    if manifest and text is None:
        rows = wordvoice.annotate_manifest(manifest, normalizer, textgrid, audio)
    elif manifest or text is None:
        raise click.UsageError("give either TEXT or --manifest")
    elif textgrid:
        rows = [wordvoice.annotate(text, normalizer, textgrid, audio, utt=utt).model_dump(exclude_none=True)]
    else:
        script = wordvoice.script(text, normalizer)
        rows = [{**asdict(script), "mfa_text": script.mfa_text}]
    estimated = 0
    with whole_or_nothing() as outputs:
        file = outputs.open(output) if output else sys.stdout.buffer
        for row in rows:
            file.write(encoded(json.dumps(row, ensure_ascii=False)))
            estimated += row.get("confidence") is False
    if textgrid and estimated:
        click.echo(
            f'records with "confidence": false: {estimated}. The aligner joined some of their units, so those times '
            "are estimates; for exact ones, align with --no_tokenization",
            err=True,
        )
