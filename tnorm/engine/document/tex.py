"""Finds the delimiters of TeX, and Markdown's escapes, which start with a backslash too."""

from tnorm.engine.document.page import BLOCK_LIMIT, NEAR, SOFT_BREAK, Page
from tnorm.engine.document.passages import MARKDOWN, Forced, Mark
from tnorm.rules.formulas import is_tex, parse_tex
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.unicode import LINE_BREAKS, MASKS, nfc

_ESCAPED = "*_`#|~[]$.!-+>&<%=@^"
_STARTS_FACE = tuple("^＾*´・≧°ﾟ")
"""The backslash of \\(^o^)/ is an arm."""

_NEVER = rf"\\{LINE_BREAKS}{MASKS}"
_ENCLOSED = {
    opener: compile_pattern(
        rf"\\\{opener}(?P<tex>(?:[^{_NEVER}]++|\\[^\{opener}\{closer}{MASKS}]|{SOFT_BREAK})*+)\\\{closer}"
    )
    for opener, closer in ("()", "[]")
}
_ENVIRONMENT = compile_pattern(
    r"(?P<tex>\\begin\{(?P<name>[a-zA-Z]++\*?)\}"
    rf"(?:[^{_NEVER}]++|\\(?!end\{{(?P=name)\}})|{SOFT_BREAK})*+\\end\{{(?P=name)\}})"
)
# A price holds nothing back beyond its own sentence.
_IN_SENTENCE = rf"[^${_NEVER}.!?。！？]++|\\[^{LINE_BREAKS}{MASKS}]|[.!?](?! [^-+=\\$/\d])"
_INLINE = compile_pattern(rf"\$(?P<tex>(?:{_IN_SENTENCE})++)\$")
_WRAPPED_INLINE = compile_pattern(rf"\$(?P<tex>(?:{_IN_SENTENCE}|{SOFT_BREAK})++)\$")
_DOUBLE = compile_pattern(rf"\$\$(?P<tex>(?:{_IN_SENTENCE})++)\$\$")
_OPEN_DISPLAY = compile_pattern(rf"\$\$(?P<tex>(?:[^${_NEVER}]++|\\[^{MASKS}]|{SOFT_BREAK})++)")
_DISPLAY = compile_pattern(rf"{_OPEN_DISPLAY.pattern}\$\$")
_OPEN_DOUBLE = compile_pattern(rf"\$\$(?P<tex>(?:{_IN_SENTENCE})++)")
_BEGIN = compile_pattern(r"\\begin\{[a-zA-Z]++\*?\}")
_LINE_BREAK = compile_pattern(SOFT_BREAK)
_DOLLARS = compile_pattern(r"\$++")
_PLAIN_NUMBER = compile_pattern(r"\d++(?:\.\d++)?")
_SIGN_OF_MATHS = compile_pattern(r"[\\=^_<>+]")
_PROSE = compile_pattern(r"\p{L}{3}|^\d{1,3}$")


def dollar(page: Page, at: int) -> int:
    run = page.match(_DOLLARS, at, is_open=True)
    assert run
    size, before = len(run[0]), page.before(at)
    if size == 1:
        found = page.match(_WRAPPED_INLINE if "wrapped" in page.enabled else _INLINE, at)
        is_formula = found and is_tex(
            nfc(_LINE_BREAK.sub(" ", found["tex"])), before[-1:], nfc(page.peek(found.end(), 3))
        )
    elif size == 2 and page.in_long_formula:
        end = page.drop(at, run.end(), "markdown")
        page.in_long_formula = False
        return end
    elif size == 2:
        stands_out = not before.strip() or page.peek(run.end(), 2).strip()[:1] in ("", "\\")
        found = page.match(_DISPLAY if stands_out else _DOUBLE, at, BLOCK_LIMIT)
        if not found and _is_too_long(page.match(_OPEN_DISPLAY if stands_out else _OPEN_DOUBLE, at, BLOCK_LIMIT)):
            end = page.drop(at, run.end(), "markdown", "broken_formula")
            page.in_long_formula = True
            return end
        is_formula = found and (_SIGN_OF_MATHS.search(found["tex"]) or is_tex(nfc(found["tex"].strip())))
    else:
        return run.end()
    return _formula(page, found) if found and is_formula else run.end()


def _is_too_long(unclosed: "Match | None") -> bool:
    """Whether maths goes on up to the limit. A $$ with no partner is otherwise a price class, or a shell's variable."""
    return bool(unclosed and len(unclosed[0]) >= BLOCK_LIMIT - 1 and _SIGN_OF_MATHS.search(unclosed["tex"]))


def backslash(page: Page, at: int) -> int:
    after = page.peek(at + 1)
    if after == "(" and page.peek(at + 2) in _STARTS_FACE:
        return at + 2
    if "formula" in page.enabled and (pattern := _ENVIRONMENT if after == "b" else _ENCLOSED.get(after)):
        found = page.match(pattern, at, BLOCK_LIMIT)
        if found and not (after == "[" and _is_escaped_text(found["tex"])):
            return _formula(page, found)
        if not found and after != "b":
            return page.drop(at, at + 2, "markdown", "broken_formula")
        if not found and (begin := page.match(_BEGIN, at, NEAR)):
            return page.put(at, begin.end(), Mark(begin[0], flag="broken_formula"))
    if after and after in _ESCAPED and "markdown" in page.enabled and not _is_in_path(page, at):
        page.put(at, at + 1, MARKDOWN)
        return at + 1 if page.elements and after in "<&" else at + 2
    return at + 2 if after == "\\" else at + 1


def _is_in_path(page: Page, at: int) -> bool:
    """C:\\Users\\.config"""
    word = page.before(at).rpartition(" ")[2]
    return ":\\" in word + "\\" and word[1:2] == ":"


def _is_escaped_text(inner: str) -> bool:
    r"""Markdown writes \[sic\] and \[1\] for brackets that are no link."""
    return inner == inner.strip() and not _SIGN_OF_MATHS.search(inner) and _PROSE.search(inner) is not None


def _formula(page: Page, found: Match) -> int:
    tex = nfc(found["tex"])
    if page.elements:
        tex = tex.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    # A bare number is left to the rules, which see its unit or its counter.
    if _PLAIN_NUMBER.fullmatch(number := tex.strip()) or not number:
        return page.put_over_lines(*found.span(), Mark(number, "markdown"))
    return page.put_over_lines(*found.span(), Forced.mark(tex, "formula", parse_tex(tex)))
