"""Findings as one offline web page."""

from collections.abc import Sequence
from typing import Any

from tnorm.display import counted
from tnorm.pages import fill
from tnorm.score.terminal import RATES, SHARES


def render(reference: str, hypotheses: Sequence[tuple[str, dict[str, Any]]], verdict: str) -> str:
    """Each hypothesis is its name and its findings."""
    values = {"reference": reference, "hypotheses": hypotheses, "verdict": verdict, "rates": RATES, "shares": SHARES}
    return fill("score.html", {"counted": counted}, values)
