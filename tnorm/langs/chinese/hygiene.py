"""Repairs for Chinese text. Full-width punctuation is correct, and stays."""

from tnorm.rules.fixes.hygiene import RADICAL
from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix
from tnorm.rules.unicode import nfkc

_FULL_WIDTH = "[０-９Ａ-Ｚａ-ｚ]"
_CIRCLE = r"[\N{WHITE CIRCLE}\N{LARGE CIRCLE}]"
_NUMERAL = "[一二三四五六七八九〇]"
_BOX_LINE = r"[\N{BOX DRAWINGS LIGHT HORIZONTAL}\N{HORIZONTAL BAR}]"
_TILDE = "[~～〜]"
_IN_SERIES = "[〇零一二两兩三四五六七八九十]"
SPELLED_RANGE = (
    rf"(?<=(?:{_IN_SERIES}[百千万萬亿億]{{0,2}}|(?<![第这這哪那每]){_IN_SERIES}\p{{Han}})){_TILDE}"
    rf"(?=(?:[周週第]|星期)?{_IN_SERIES}(?![起定会會下些直般样樣切]))|(?<=(?:[周週]|星期){_IN_SERIES}){_TILDE}(?=[周週星])"
)
"""The tilde of 三~五天 and 周一~周日."""


def _pause_for_tilde(match: Match) -> str:
    text, (start, end) = match.string, match.span()
    return "，" if text[start - 1].isalnum() and text[end : end + 1].isalnum() else ""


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
    Fix(
        "tone_tilde",
        rf"(?<=[\p{{Han}}，。！？!?,…）)”])(?!{SPELLED_RANGE}){_TILDE}(?:{_TILDE}++ *+|"
        rf" *+(?![-−$¥￥€£.]?\d|(?<=\d\p{{Han}}{{1,3}}[)）]?. *)(?:公元|西元|次日|[上下]午|[约約前今])|前\d))",
        _pause_for_tilde,
        triggers=_TILDE,
    ),
    Fix("title_brackets", r"[<＜]{1,2}+(\p{Han}[^<>＜＞，,。]{0,40}+)[>＞]{1,2}+(?! ?\d)", r"〈\1〉", triggers="[<＜]"),
)
