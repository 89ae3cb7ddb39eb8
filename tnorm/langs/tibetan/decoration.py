"""Drops the Tibetan signs that a reader does not say, such as head marks and brackets."""

from tnorm.langs.tibetan.syllables import LETTER, SHADS, TSHEG, is_letter
from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix
from tnorm.rules.unicode import MASKS, is_spaced_alnum

_HEAD_MARK = "[\u0f01-\u0f07\u0f09\u0f0a\u0fd0\u0fd1\u0fd3\u0fd4]"
_EMPHASIS = "[\u0f35\u0f37\u0f18\u0f19\u0f3e\u0f3f\u0fc6]"
# Astrological, chanting and editing signs. U+0F38 and U+0F8B are set before honoured names.
_SIGN = "[\u0f13\u0f15-\u0f17\u0f1a-\u0f1f\u0f34\u0f36\u0f38\u0f8b\u0fbe-\u0fc5\u0fc7-\u0fcf\u0fd5-\u0fda]"
_BRACKET = '[༺༻༼༽《》〈〉“”‘’〝〞«»（）()<>"]'
_NO_WORD = rf"[^\p{{L}}\p{{N}}{MASKS}]{{0,16}}"
_START = f"(?:^|།[{MASKS}]{{0,8}})"
_TIBETAN = f"[{LETTER}{TSHEG}{SHADS}]"
_NO_OPENING_ANGLE = r"(?<![ །]<(?!<\p{L}[^<>]{0,200}>>)| >(?=\S)|(?<!<[^>]{0,200}) >(?= \S))"
"""An angle bracket with a space before it may be a comparison. It is dropped only if it belongs to a title."""


def _syllable_break(match: Match) -> str:
    start, end = match.span()
    before, after = match.string[start - 1 : start], match.string[end : end + 1]
    if not before or after == "།":
        return ""
    if " " in match[0]:
        return " " if after or match[0].endswith(" ") else ""
    if is_letter(before) and is_letter(after):
        return TSHEG
    return " " if is_spaced_alnum(before) and is_spaced_alnum(after) else ""


FIXES = (
    Fix("head_mark", f"(?:{_HEAD_MARK}[{SHADS} ]*+)++", _syllable_break, triggers=_HEAD_MARK),
    Fix("marker_sign", f"{_EMPHASIS}+", "", triggers=_EMPHASIS),
    Fix("marker_sign", f"(?: ?{_SIGN})++ ?", _syllable_break, triggers=_SIGN),
    # An angle bracket at the edge of a sentence belongs to a title, unless a number follows it.
    Fix("bracket", rf"[<>](?:(?<={_START}{_NO_WORD}.)(?!{_NO_WORD}\d)|(?={_NO_WORD}(?:$|།))) ?", "", triggers="[<>]"),
    # A list's number is also typed ༣ ༽ and (3).
    Fix(
        "bracket",
        rf"^(?P<number> *+[(（༼]?\d{{1,3}})(?: (?P<closer>[༽)）])|(?P<closer>[༽)）])[.、](?= ?{LETTER}))",
        r"\g<number>\g<closer>",
        triggers=r"[༽)）](?:(?<= .)|(?=[.、]))",
    ),
    # A bracket beside a digit can mark a list or a phone number, so it is dropped only after the digit is read.
    Fix(
        "bracket",
        rf"[ {_BRACKET}](?<![\d{_BRACKET}].|^\d{{1,3}} .)(?:(?<! )|{_BRACKET})"
        rf"(?:(?<={_TIBETAN} ?.){_NO_OPENING_ANGLE}(?: ?{_BRACKET})*+ ?"
        rf"|(?: ?{_BRACKET}){{0,7}}+ ?(?<![^<>][<>] )(?={_TIBETAN}))(?!\d)",
        _syllable_break,
        triggers=_BRACKET,
    ),
)
