"""What `asr` does last: lower case, and no punctuation outside words."""

from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix
from tnorm.rules.unicode import MASKS, UNSPACED, is_unspaced

_GAP = r"[[\s\p{P}]--[%‰‱&#@§¶]]"
"""Spaces and punctuation, less the signs that Unicode files under punctuation."""


def word_gap(before: str, after: str) -> str:
    """What stands between two characters once the punctuation between them is gone."""
    return " " if before and after and not (is_unspaced(before) and is_unspaced(after)) else ""


def _gap(match: Match) -> str:
    start, end = match.span()
    return word_gap(match.string[start - 1 : start], match.string[end : end + 1])


def transcript_fixes(word_marks: str) -> tuple[Fix, ...]:
    kept = r"(?<=[\p{L}\p{M}][-'])\p{L}"
    if word_marks:
        kept = rf"(?<=[\p{{L}}\p{{M}}{MASKS}][{word_marks}])(?!{_GAP})|{kept}"
    lone_space = rf"(?<=. )[^{_GAP}{UNSPACED}]"
    return (
        # Only İ changes its length, so it goes alone and offsets stay exact.
        Fix("lower_case", "[^İ]+|İ", lambda match: match[0].lower()),
        Fix("apostrophe", r"(?<=[\p{L}\p{M}])’(?=\p{L})", "'", triggers="[’]"),
        Fix("hyphen", r"(?<=[\p{L}\p{M}])[‐‑](?=\p{L})", "-", triggers="[‐‑]"),
        Fix("punctuation", rf"{_GAP}(?!{lone_space}|{kept}){_GAP}*+", _gap),
    )
