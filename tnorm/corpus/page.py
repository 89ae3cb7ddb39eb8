"""The report as a web page."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tnorm.corpus.report import Report
from tnorm.display import HIDDEN
from tnorm.rules.types import compile_pattern
from tnorm.rules.unicode import character_name

_MOST_GRAPHEMES = 400
_RIGHT_TO_LEFT = compile_pattern(r"[[\p{Bidi_Class=AL}\p{Bidi_Class=R}]&&\p{L}]")
_LETTER = compile_pattern(r"\p{L}")


def render(report: Report, title: str) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "data"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    environment.filters.update(pieces=_pieces, names=_names, direction=_direction, grouped="{:,}".format)
    template = environment.get_template("report.html")
    return template.render(title=title, examples=report.examples, most_graphemes=_MOST_GRAPHEMES, **report.to_dict())


def _pieces(text: str) -> list[tuple[str, str]]:
    """Runs of text, each with the invisible character after it, if any."""
    return list(zip(HIDDEN.split(text), [*HIDDEN.findall(text), ""], strict=True))


def _names(text: str) -> str:
    return ", ".join(map(character_name, text[:8]))


def _direction(text: str) -> str:
    """By the most letters: a browser would go by the first, which may be a Latin name or a label of ours."""
    return "rtl" if 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text)) else "ltr"
