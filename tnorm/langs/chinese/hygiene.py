"""Repairs for Chinese text. Full-width punctuation is correct, and stays."""

from tnorm.rules.fixes.hygiene import RADICAL
from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix
from tnorm.rules.unicode import nfkc

_FULL_WIDTH = "[０-９Ａ-Ｚａ-ｚ]"
_CIRCLE = r"[\N{WHITE CIRCLE}\N{LARGE CIRCLE}]"
_NUMERAL = "[一二三四五六七八九〇]"
_BOX_LINE = r"[\N{BOX DRAWINGS LIGHT HORIZONTAL}\N{HORIZONTAL BAR}]"


def _standard_form(match: Match) -> str:
    return nfkc(match[0])


FIXES = (
    Fix("full_width", f"{_FULL_WIDTH}+", _standard_form, triggers=_FULL_WIDTH),
    RADICAL,
    Fix(
        "circle_for_zero",
        rf"(?<={_NUMERAL}){_CIRCLE}++",
        lambda match: "〇" * len(match[0]),
        triggers=_CIRCLE,
    ),
    Fix(
        "dash_form",
        rf"(?<=[\p{{Han}}\d]){_BOX_LINE}{{1,2}}+(?=[\p{{Han}}\d])",
        lambda match: "\N{EM DASH}" * len(match[0]),
        triggers=_BOX_LINE,
    ),
)

DECORATION = (
    Fix("title_brackets", r"[<＜]{1,2}+(\p{Han}[^<>＜＞，,。]{0,40}+)[>＞]{1,2}+(?! ?\d)", r"〈\1〉", triggers="[<＜]"),
)
