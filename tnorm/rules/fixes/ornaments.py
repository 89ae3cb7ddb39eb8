"""Drops emoji, ornaments and combining marks on no letter, under `tts` and `asr`."""

from tnorm.rules.fixes.gaps import dropping
from tnorm.rules.marks import MARK, MARK_RUN, carries_message
from tnorm.rules.types import Fix
from tnorm.rules.unicode import MARK_AFTER_NO_LETTER, is_spaced_alnum

_SIGNS_AS_EMOJI = {"➕": "+", "➖": "−", "➗": "÷", "✖": "×", "🔟": "10", "➡": "→", "➔": "→", "➜": "→"}
_SIGN_AS_EMOJI = f"[{''.join(_SIGNS_AS_EMOJI)}]"
_EMOJI = rf"[[\p{{ExtPict}}\p{{RI}}\p{{EMod}}]--[©®™‼⁉〰↔{_SIGN_AS_EMOJI}]]"
_EMOJI_TAIL = r"[\p{M}\N{ZERO WIDTH JOINER}\U000e0020-\U000e007f]*+"
# Boxes, blocks, shapes and dingbats, less the circled numbers and the circle that Chinese types for zero.
_ORNAMENT = rf"[[•‣⁃※⁂★☆♡♪-♬─-◿✀-❧➔-➿]--[○{_SIGN_AS_EMOJI}]]"
# Before a number, a triangle is a minus or a rise; after one, a star is a rating.
_BESIDE_NUMBER = r"[▲△▼▽]\d|(?<=\d)★"


def ornament_fixes(*, spare_marks: bool) -> list[Fix]:
    """With `spare_marks`, a tick, a star or the like stays for the rules where it carries the message."""
    emoji, ornament = (f"[{each}--{MARK}]" if spare_marks else each for each in (_EMOJI, _ORNAMENT))
    fixes = [
        Fix(
            "stray_mark",
            r"(?<![\p{L}\p{M}]\p{Join_Control}?)(?:\p{M}\p{Join_Control}*+)++",
            "",
            triggers=MARK_AFTER_NO_LETTER,
        ),
        Fix("ornament", r"(?<=\d ?)[✕☓](?= ?\d)", "×", triggers="[✕☓]"),
        Fix("emoji", _SIGN_AS_EMOJI, lambda match: _SIGNS_AS_EMOJI[match[0]], triggers=_SIGN_AS_EMOJI),
        dropping("emoji", emoji + _EMOJI_TAIL, emoji, apart=is_spaced_alnum),
        dropping("ornament", f"(?!{_BESIDE_NUMBER}){ornament}", ornament, apart=is_spaced_alnum),
    ]
    if spare_marks:
        fixes.append(dropping("ornament", MARK_RUN, MARK, apart=is_spaced_alnum, unless=carries_message))
    return fixes
