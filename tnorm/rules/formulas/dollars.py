"""Tells the dollar signs round a formula from those of money and of shell variables."""

from tnorm.rules.formulas.signs import FUNCTIONS, is_word
from tnorm.rules.patterns import compile_pattern

_COMMAND = compile_pattern(r"\\[A-Za-z{%]")
_PROSE = compile_pattern(r"[A-Za-z]{2,}+|[\p{L}--[\p{Latin}\p{Greek}]]++|[，。、；]")
_LOOSE_END = compile_pattern(r"^[=*/×,.;:)\]]|[-+=*/×,;:(\[~～–—<>_]$|^\{.*\}$")
_SURE_SIGN = compile_pattern(r"[=^<>]|_[{\d]|(?<![A-Za-z]{2})_")


def encloses_formula(content: str, before: str, after: str) -> bool:
    inner = content.strip()
    if not inner or after[:1].isdecimal():
        return False
    is_lopsided = content[0].isspace() != content[-1].isspace()
    if _COMMAND.search(inner):
        return not (is_lopsided and content[0].isdecimal() and after[:1].isalnum())
    if is_lopsided or before[-1:].isdecimal() or _LOOSE_END.search(inner):
        return False
    if after[:1].isascii() and after[:1].isalpha() and not after.startswith("th"):
        return False
    if _SURE_SIGN.search(inner):
        return True
    return not _holds_prose(content)


def _holds_prose(content: str) -> bool:
    """Words do, but the letters of 2ab, ABC and sin x do not."""
    for run in _PROSE.finditer(content):
        stands_alone = content[run.start() - 1 : run.start()] == content[run.end() : run.end() + 1] == " "
        between_operands = stands_alone and not any(sign in content for sign in "+-")
        if run[0] not in FUNCTIONS and (not run[0].isascii() or is_word(run[0]) or between_operands):
            return True
    return False
