"""Findings as one offline web page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import unicodedata2
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tnorm.display import printable
from tnorm.score.alignment import Column
from tnorm.score.terminal import RATES, SHARES, counted


def render(reference: str, hypotheses: Sequence[tuple[str, dict[str, Any]]], verdict: str) -> str:
    """Each hypothesis is its name and its findings."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "data"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    environment.filters.update(percent="{:.2%}".format, counted=counted, direction=_direction, printable=printable)
    template = environment.get_template("report.html")
    return template.render(reference=reference, hypotheses=hypotheses, verdict=verdict, rates=RATES, shares=SHARES)


def _direction(columns: Sequence[Column]) -> str:
    """That of most words. A browser would go by the first, which may be a Latin name."""
    words = [wanted or got for wanted, got in columns]
    return (
        "rtl" if 2 * sum(unicodedata2.bidirectional(word[0]) in ("AL", "R") for word in words) >= len(words) else "ltr"
    )
