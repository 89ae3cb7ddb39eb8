"""Signs that lay text out or set its tone, and say nothing: menu paths, kaomoji, footnote stars, snake_case."""

from functools import partial

from tnorm.rules.fixes.gaps import PAUSES, dropping
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.technical import ARROW, SILENT_RUN, YEAR_IN_NAME, is_menu_path, is_silent
from tnorm.rules.types import Fix
from tnorm.rules.unicode import MASKS, PROTECTED_MASK, UNSPACED, is_spaced_alnum, is_unspaced

_BULLET = (
    r"^[ \t]*+(?:(?:#{1,6}|>++|[-*•]|\+(?! ++\d))(?:[ \t]++|$)|>++(?=\p{L})|[-=*_]{2,}+ *+$)++"
    r"|(?<=[。｡！？]) ?[-+>]$"
)
_BULLET_TRIGGERS = r"[-+#>*_=•](?<![^ \t。｡！？].)(?<![\p{L}\p{N}] .)"
_ARROW_IN_ASCII = r"(?<![-=<>])(?:<-{1,2}>|-{1,3}>|={1,2}>|(?<= )<-{1,2}(?= ))(?![->=])"
_STEP = (
    r"(?= ?[>＞→›»])(?<=[\p{L}\p{M}་\d\p{Pe}\p{Pf}\"'.…])(?: ?(?:[>＞→]|>>) ?| [›»](?<![«‹].{0,200}) )"
    rf"(?=[\p{{Ps}}\p{{Pi}}\"']?\p{{L}}|\d{{1,4}}\p{{Han}}|{YEAR_IN_NAME})"
)
_ANGLE_BRACKETS = (
    r"(?<![A-Za-z\d<])[<＜](?P<inner>\p{L}[^<>＜＞=]{0,60}+)(?<! )[>＞](?!\d)|<< ?(?P<inner>[^<>]{1,200}?) ?>>"
)
# Text that would be taken for a link if it were read again. A mask may stand for a tag such as [laugh].
_FALSE_LINK = (
    r"\[(?P<text>[^\[\]]{0,500}+)\](?=: *+[!-~]{0,200}?[/#.:]|\([ -'*-~]*+[()]|\[[A-Za-z\]]" f"|{PROTECTED_MASK})"
)
_END_OF_FALSE_LINK = r"\](?=\([ -'*-~]*+[()])"
"""The same, where the bracket has opened in an earlier sentence, or holds other brackets."""
_RARE_IN_TEXT = r"[¯\^＾_＿´｀`゜ﾟω∀▽∇ε≧≦￣‿◕╯╰□˘ᴗ๑✧⊙◡◠ᵕᴥ╥﹏ಥಠㅂ]"
_FACE_SIGN = rf"[{_RARE_IN_TEXT};；°・･дД＞＜><＊*ツ•]"
_FACE_PART = (
    rf"[{_FACE_SIGN}\-‐－ー─~～'’\".,。｡oO0TﾉノДдvVuUxX3#＃=＝@＠+/／\\＼|!！ 　"
    r"\p{M}\p{So}\p{Sk}艸人笑∩¬︿︶ㅅงʖ]"
)
_ARM = r"(?:[\\＼/／ヽヾ٩۶ﾉゞ╮╭]|(?<![A-Za-z])[mvdboO](?![A-Za-z]))"
_KAOMOJI = (
    rf"{_ARM}?[(（](?=[^()（）]{{0,12}}?{_FACE_SIGN})(?![^()（）]{{0,12}}?[\dxXuUvV][*^_<>]|.[)）])"
    rf"{_FACE_PART}{{2,14}}+[)）](?:ノシ?(?!\p{{Katakana}})|[وง](?!\p{{L}})|╯ ?︵|{_ARM})?"
    r"|¯\\?_?\(ツ\)_?/¯|ʕ.{1,3}ᴥ.{1,3}ʔ"
    r"|(?<![A-Za-z\d])(?:[\^＾] ?[-_.o▽ω]? ?[\^＾]++;?|[>＞][._][<＜]|-_++-|T[_^]T|;_;|[oO]_[oO])(?![A-Za-z\d])"
)
_MAY_START_FACE = r"(?= ?(?:[-(（\\＼/／ヽヾ٩۶ﾉゞ╮╭ʕ¯\^＾>＞;]|[mvdboOT][(（_^]))"
_SMILEY = r"(?<![^ !.,])(?:>?[:;]-?[)(]++|[:;]-?[DP]|:'\(|=\))(?![^ !.,])"
_BLANK = rf"(?<=[\p{{L}}\p{{M}}][,:：]? |{UNSPACED}[，：]?)[_＿]{{3,}}+(?![A-Za-z\d])(?:\.(?!\S))?"
_HYPHEN_IN_MASK = r"(?<=\*\*)-(?=\*\*)|(?<=\*\*-\*{2,4})-(?=\d)"
"""Those of ***-**-6789, whose last is no minus."""
_SPOKEN = compile_pattern(rf"[\p{{L}}\p{{N}}{MASKS}]")
_ROUND = str.maketrans("{}｛｝", "()（）")
_ARROWS = {"-": "→", "=": "⇒"}


def _pause(match: Match, comma: str) -> str:
    """A comma between two words, and nothing at an edge of the sentence or beside another pause."""
    text, (start, end) = match.string, match.span()
    before, after = text[start - 1 : start], text[end : end + 1]
    after = "0" if after == "." and text[end + 1 : end + 2].isalnum() else after  # the point of .5
    if not before or before in "([（「『“" or after in PAUSES + ")]）」』”":
        return " " if before and not after and match[0].endswith(" ") and before in PAUSES else ""
    if before in PAUSES or before == " ":
        return " " if before.isascii() and before != " " else ""
    return comma if _SPOKEN.search(text, max(0, start - 40), start) else ""


def early_layout_fixes(comma: str) -> list[Fix]:
    """Those that run before the rules, which would take these signs for operators."""

    def face(match: Match) -> str:
        """In a script with no spaces, a face is often all that parts two sentences."""
        start, end = match.span()
        if start and is_unspaced(match.string[start - 1]):
            return _pause(match, comma)
        return " " if start and match.string[end : end + 1] not in PAUSES else ""

    def arrow(match: Match) -> str:
        return _ARROWS.get(match[0][0]) or ("↔" if match[0][-1] == ">" else "←")

    faces = (r"[;；・･дД](?=[^()（）]{0,4}[)）])", r"[<＜](?<=[>＞]..)", r"[<＜](?<=[>＞].)")
    return [
        # A bullet that was hidden behind an emoji or an invisible character, or that starts a line of code.
        Fix("markdown", _BULLET, "", triggers=_BULLET_TRIGGERS),
        Fix("kaomoji", f"{_MAY_START_FACE}(?: ?(?:{_KAOMOJI}))++ ?", face, triggers=(_RARE_IN_TEXT, *faces)),
        dropping("kaomoji", _SMILEY, r"[:;=](?=[-']?[)(DP])"),
        Fix("stray_sign", _HYPHEN_IN_MASK, "", triggers=r"[-](?<=\*\*.)"),
        # One escape before a small letter may start a folder's name or a TeX command. Two in a row do not.
        Fix("escape", r"(?<=\S)(?:\\[nrt]){2,}+ *+", partial(_pause, comma=comma), triggers=r"[\\](?=[nrt]\\[nrt])"),
        Fix("blank", _BLANK, "…", triggers="[_＿](?=[_＿]{2})"),
        # The text of a comment in code is read, as the rest of the code is.
        dropping("stray_sign", r"<!--++|(?<=<!--.{0,200})-->", "[<](?=!--)", apart=is_spaced_alnum),
        dropping("stray_sign", r"<!\[CDATA\[|(?<=<!\[CDATA\[.{0,200})\]\]>", r"[<](?=!\[)", apart=is_spaced_alnum),
        Fix("arrow", _ARROW_IN_ASCII, arrow, triggers=(r"[>](?<=[-=].)", "[<](?=-)")),
    ]


def angle_fixes(comma: str) -> list[Fix]:
    """For the angle brackets that a language has not made brackets of its own, and for the steps of a menu path."""

    def step(match: Match) -> str:
        return _pause(match, comma) if is_menu_path(match.string, *match.span()) else match[0]

    return [
        Fix("brackets", _ANGLE_BRACKETS, r"(\g<inner>)", triggers=r"[<＜](?=[^<>＜＞]{1,200}[>＞])"),
        Fix("menu_path", _STEP, step, triggers=("[>＞→]", "[›»](?<= .)(?= )")),
    ]


def late_layout_fixes(comma: str) -> list[Fix]:
    """Those that take what the rules have left."""

    def pause(match: Match) -> str:
        return _pause(match, comma)

    def tilde(match: Match) -> str:
        return " " if (gap := _pause(match, comma)) == comma and match.string[match.start() - 1].isascii() else gap

    def is_said(text: str, start: int, end: int) -> bool:
        return not is_silent(text, start, end)

    return [
        Fix("apostrophe", r"(?<=\p{Latin})`(?=(?:s|t|m|d|re|ve|ll)\b)", "'", triggers="[`]"),
        Fix("escape", r"(?<=\S)\\[nrt](?![a-z]) *+", pause, triggers=r"[\\](?=[nrt])"),
        dropping("stray_sign", SILENT_RUN, r"[*_`#＃\\=＝<>]", apart=is_spaced_alnum, unless=is_said),
        Fix("tilde", r" ?[~～〜][~～〜 ]*+", tilde, triggers="[~～〜]"),
        Fix("arrow", rf" ?(?:{ARROW} ?)++", pause, triggers=ARROW),
        Fix("bar", r" ?\|[ |]*+", pause, triggers="[|]"),
        Fix("brackets", _FALSE_LINK, r"(\g<text>)", triggers=rf"[\]](?=[:(\[{PROTECTED_MASK}])"),
        Fix("brackets", "[{}｛｝]", lambda match: match[0].translate(_ROUND), triggers="[{}｛｝]"),
        Fix("brackets", _END_OF_FALSE_LINK, "] ", triggers=r"[\]](?=\()"),
    ]
