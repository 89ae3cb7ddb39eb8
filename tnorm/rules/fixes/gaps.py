"""Fixes that take something out and leave the spacing as if it had never been there."""

from collections.abc import Callable

from tnorm.rules.patterns import Match, Triggers
from tnorm.rules.types import Fix

PAUSES = ".,;:!?…،؛؟。，、；：！？།"
CLOSING = PAUSES + ")]}）」』"
"""No space stands before these, and none after `OPENING`."""
OPENING = "([{（「『"
_SILENT_IN_RUNS = "<>=＝"
"""If two of these came to touch, they would be dropped when the text is read again."""


def dropping(
    name: str,
    pattern: str,
    triggers: Triggers,
    *,
    apart: Callable[[str], bool] | None = None,
    unless: Callable[[str, int, int], bool] | None = None,
) -> Fix:
    """A fix that drops each match. A space keeps two neighbours apart if `apart` is true of both.

    `unless` gets the sentence and the span of a match, and may spare it.

    >>> dropping("star", "☆", "[☆]", apart=str.isalpha).apply("☆ a ☆ b☆c ☆!")
    'a b c!'
    """

    def gap(match: Match) -> str:
        if unless and unless(match.string, *match.span("dropped")):
            return match[0]
        start, end = match.span()
        before, after = match.string[start - 1 : start], match.string[end : end + 1]
        if not before or (before in OPENING and after):
            return ""
        if match[0].endswith(" "):
            return "" if before == " " else " "
        if after in CLOSING:  # also at the end of the sentence
            return ""
        if before == after and before in _SILENT_IN_RUNS:
            return " "
        return " " if " " in match[0] or (apart and apart(before) and apart(after)) else ""

    return Fix(
        name, rf" ?(?P<dropped>{pattern}) *+" if unless else rf"(?: ?(?:{pattern}))++ *+", gap, triggers=triggers
    )
