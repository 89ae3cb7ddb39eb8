"""Fills the templates of the HTML reports. Each is one page that needs no network."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tnorm.display import printable
from tnorm.rules.patterns import compile_pattern

_RIGHT_TO_LEFT = compile_pattern(r"[[\p{Bidi_Class=AL}\p{Bidi_Class=R}]&&\p{L}]")
_LETTER = compile_pattern(r"\p{L}")


def fill(template: str, filters: Mapping[str, Callable[..., Any]], values: Mapping[str, Any]) -> str:
    """Every value is escaped, so a user's text stays text."""
    loader = FileSystemLoader(Path(__file__).parent)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters.update(
        filters, direction=_direction, printable=printable, grouped="{:,}".format, percent="{:.2%}".format
    )
    return environment.get_template(template).render(values)


def _direction(text: str) -> str:
    """The direction of most of its letters. A browser would go by the first letter, which may start a Latin name."""
    return "rtl" if 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text)) else "ltr"
