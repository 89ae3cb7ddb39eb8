"""The report as a web page."""

from os.path import commonprefix
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tnorm.corpus.examples import Example
from tnorm.display import HIDDEN
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import character_name, nfc

_MOST_GRAPHEMES = 400
_MOST_NAMES = 8
_RIGHT_TO_LEFT = compile_pattern(r"[[\p{Bidi_Class=AL}\p{Bidi_Class=R}]&&\p{L}]")
_LETTER = compile_pattern(r"\p{L}")


def render(title: str, totals: dict[str, Any], sections: list[dict[str, Any]]) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "data"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    environment.filters.update(pieces=_pieces, names=_names, direction=_direction, grouped="{:,}".format)
    environment.filters.update(code_points=_code_points, nfc=nfc)
    template = environment.get_template("report.html")
    return template.render(title=title, sections=sections, most_graphemes=_MOST_GRAPHEMES, **totals)


def _code_points(example: Example) -> str:
    """The characters that a fix changed, unless both sides are ASCII, where the eye can tell."""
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


def _direction(text: str) -> str:
    """By the most letters: a browser would go by the first, which may be a Latin name or a label of ours."""
    return "rtl" if 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text)) else "ltr"
