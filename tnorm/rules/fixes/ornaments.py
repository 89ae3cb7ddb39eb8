"""Drops emoji, ornaments and combining marks on no letter, under `tts` and `asr`."""

from tnorm.rules.fixes.gaps import dropping
from tnorm.rules.marks import ANSWER, MARK, MARK_RUN, carries_message
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.types import Fix
from tnorm.rules.unicode import MARK_AFTER_NO_LETTER, UNSPACED, is_spaced_alnum

_SIGNS_AS_EMOJI = {"➕": "+", "➖": "−", "➗": "÷", "✖": "×", "🔟": "10", "➡": "→", "➔": "→", "➜": "→"}
_SIGN_AS_EMOJI = f"[{''.join(_SIGNS_AS_EMOJI)}]"
_EMOJI = rf"[[\p{{ExtPict}}\p{{RI}}\p{{EMod}}]--[©®™‼⁉〰↔{_SIGN_AS_EMOJI}]]"
_EMOJI_TAIL = r"[\p{M}\N{ZERO WIDTH JOINER}\U000e0020-\U000e007f]*+"
# Boxes, blocks, shapes and dingbats, less the circled numbers and the circle that Chinese types for zero.
_ORNAMENT = rf"[[•‣⁃※⁂★☆♡♪-♬─-◿✀-❧➔-➿]--[○{_SIGN_AS_EMOJI}]]"
# Before a number, a triangle is a minus or a rise; after one, a star is a rating.
_BESIDE_NUMBER = r"[▲△▼▽]\d|(?<=\d)★"
_BREAK, _FACE = "[※■◆◇●♪♫♡]", "[😀-🙏]"
_KANA = compile_pattern(r"[\p{Hiragana}\p{Katakana}]")
_VALUE_BEFORE, _VALUE_NEXT = r"(?:[\d)]|(?<!\p{Latin})[A-Za-z])", r"(?:[-\d(]|[A-Za-z](?!\p{Latin}))"
_IN_EQUATION = r"(?:(?<=[=＝][^,.;，。；]{0,40})|(?=[^,;，。；]{0,40}[=＝]))"
# Where a tick or a cross opens the sentence, each belongs to the words after it.
_NEXT_ITEM = rf"(?<=^ *+{ANSWER}.{{1,200}}\p{{Latin}}) {ANSWER}(?= ?\p{{Latin}})"
_NEAR = 40


def _pause(match: Match) -> str:
    """Chinese and Japanese have no spaces to keep two clauses apart, and each has its own comma."""
    return "、" if _KANA.search(match.string, max(0, match.start() - _NEAR), match.end() + _NEAR) else "，"


def _between_clauses(name: str, signs: str) -> Fix:
    pattern = rf"(?<={UNSPACED}{{2}}) ?(?:{signs}{_EMOJI_TAIL})++ ?(?={UNSPACED}{{2}})"
    return Fix(name, pattern, _pause, triggers=signs)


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
        Fix("ornament", rf"(?<={_VALUE_BEFORE} ?)•(?= ?{_VALUE_NEXT}){_IN_EQUATION}", "×", triggers="[•]"),
        _between_clauses("ornament", _BREAK),
        _between_clauses("emoji", _FACE),
        dropping("emoji", emoji + _EMOJI_TAIL, emoji, apart=is_spaced_alnum),
        dropping("ornament", f"(?!{_BESIDE_NUMBER}){ornament}", ornament, apart=is_spaced_alnum),
    ]
    if spare_marks:
        fixes.append(dropping("ornament", MARK_RUN, MARK, apart=is_spaced_alnum, unless=carries_message))
        fixes.append(Fix("ornament", _NEXT_ITEM, r",\g<0>", triggers=ANSWER))
    return fixes
