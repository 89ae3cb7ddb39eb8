"""Drops Markdown's marks. They go singly, because the other half of a pair may be in another sentence."""

from tnorm.rules.fixes.gaps import dropping
from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix
from tnorm.rules.unicode import MASKS

_LINK_TARGET = r"\]\((?:[^\s()]|\([^\s()]{0,80}\)){1,2000}+(?: \"[^\"]{0,200}\")?\)"
_BLOCK = (
    r"^[ \t]*+(?:"
    r"[|:]?[ :]*+[-=*_][-=*_|: ]{2,}+$"  # a rule, or the line under a table's head
    r"|(?:```|~~~)[\w+#-]*+ *+$"
    r"|(?:(?:#{1,6}|>++|[-+*](?: \[[ xX]\])?)(?:[ \t]++|$))++"
    r")"
)
# A star between operands is multiplication.
_OPERAND_BEFORE, _OPERAND_AFTER = r"(?:[\d)%]|(?<![\p{L}*])[A-Za-z])", r"(?:[\d(]|[A-Za-z](?![\p{L}*]))"
_TIMES = rf"(?<={_OPERAND_BEFORE})\*(?={_OPERAND_AFTER})|(?<={_OPERAND_BEFORE} )\*(?= {_OPERAND_AFTER})"
_STARS_IN_CODE = (
    rf"\*\*(?<={_OPERAND_BEFORE}..)(?=\d)(?![^*]{{0,80}}\*\*)|\*(?<=[a-z\d] .)(?= [a-z\d])(?<!(?={_TIMES}).)"
)
_STAR_KEY = r"(?<![*\p{Latin}])\*(?:[号號]?[键鍵]| key\b|キー)"
# The dollar signs round TeX are no money.
_FORMULA = r"\$(?=[\\{A-Za-z]|[^$]{0,200}?\d[a-z][\\^=+])[^\s$][^$]{0,200}(?<!\s)\$(?! ?\d)"
_IDENTIFIER = r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Mn}\d]"
_INLINE = (
    r"\\(?=[*_`#|~\[\]])|`++|~~++"
    rf"|(?!{_TIMES}|{_STAR_KEY})\*++"
    rf"|(?<!{_IDENTIFIER}|_)_++|(?<!_)_++(?!{_IDENTIFIER})"
    rf"|!?\[(?=[^\[\]]{{0,300}}+{_LINK_TARGET})|{_LINK_TARGET}"
    r"|<(?=https?://[^\s<>]{1,2000}+>)|>(?<=<https?://[^\s<>]{1,2000}>)"
)


def markdown_fixes(comma: str) -> tuple[Fix, ...]:
    """The fixes for a language whose short pause is written `comma`."""

    def cell_break(match: Match) -> str:
        start, end = match.span()
        if start == 0 or end == len(match.string):
            return ""
        is_empty = not any(char.isalnum() or char in MASKS for char in match.string[max(0, start - 8) : start])
        return " " if is_empty or match.string[start - 1] in ".,;:!?،؛؟。，、；：！？" + comma else comma

    return (
        Fix("markdown", _BLOCK, "", triggers=(r"[*_`~|]", r"[-+#>=:](?<![^ \t].)(?<![\p{L}\p{N}]..)")),
        Fix("markdown", rf"\$?{_FORMULA}\$?", lambda match: match[0].strip("$"), triggers=r"[$](?=[^$]{1,200}\$)"),
        Fix("markdown", _STARS_IN_CODE, lambda match: "^" if match[0] == "**" else "×", triggers="[*]"),
        dropping("markdown", _INLINE, (r"[*_`\\]", "[~](?=~)", r"[\]](?=\()", "[<](?=http)"), apart=str.isdecimal),
        Fix("markdown", r" ?\|[ |]*+", cell_break, triggers="[|]"),
    )
