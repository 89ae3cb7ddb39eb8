"""The report as a web page."""

from os.path import commonprefix
from typing import Any

from tnorm.corpus.examples import Example
from tnorm.display import HIDDEN
from tnorm.pages import fill
from tnorm.rules.unicode import character_name, nfc

_MOST_GRAPHEMES = 400
_MOST_NAMES = 8


def render(title: str, totals: dict[str, Any], sections: list[dict[str, Any]]) -> str:
    filters: dict[str, Any] = {"pieces": _pieces, "names": _names, "code_points": _code_points, "nfc": nfc}
    values = {**totals, "title": title, "sections": sections, "most_graphemes": _MOST_GRAPHEMES}
    return fill("corpus.html", filters, values)


def _code_points(example: Example) -> str:
    """The characters that a fix changed, unless both sides are ASCII and so are easy to tell apart."""
    before, after = example.before[1], example.becomes
    if before == after or (before + after).isascii():
        return ""
    same = len(commonprefix([before, after])) if len(before) > _MOST_NAMES else 0
    return f"{_names(before[same:])} → {_names(after[same:]) or 'nothing'}"


def _pieces(text: str) -> list[tuple[str, str]]:
    """Runs of text, each with the invisible character after it, if any."""
    return list(zip(HIDDEN.split(text), [*HIDDEN.findall(text), ""], strict=True))


def _names(text: str) -> str:
    return ", ".join(map(character_name, text[:_MOST_NAMES])) + ", …" * (len(text) > _MOST_NAMES)
