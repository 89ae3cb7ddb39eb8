"""Markdown's blocks: what a line starts with, a table's bars, and what a line break ends."""

from tnorm.engine.document.page import BLANKS, BLOCK_LIMIT, LINE_END, NEAR, ONE_LINE_BREAK, Page
from tnorm.engine.document.passages import MARKDOWN, Mark
from tnorm.engine.document.wrapping import seam
from tnorm.engine.sentences import TIGHT_STOPS
from tnorm.rules.marks import MARK
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import LINE_BREAKS, has_line_break

FIRST_SIGNS = "-+*#>•・=:_`~|["
_STARTS_IN_ASCII = r"[!-)+-~À-ɏḀ-ỿ\u037e\u1fef\u212a\u212b≠≮≯]"
"""In one Unicode form or the other. The star is left out, since it may open emphasis."""
LIST_NUMBER = rf"\d{{1,3}}(?:[.)](?!{_STARTS_IN_ASCII})|[、．）])(?!\d)|[(（]\d{{1,2}}[)）]"

_IN_LINE = f"[^{LINE_BREAKS}]"
_INDENTS = " \t\N{ZERO WIDTH NO-BREAK SPACE}"
_INDENT = compile_pattern(f"[{_INDENTS}]*+")
_AFTER_FENCE = rf"[ \t]*+(?:(?=[!-~\u037e\u212a]++(?!\S)){_IN_LINE}*+)?"
"""The name of the code's language, and its settings. Words that are not in ASCII are text, and are read."""
_START = compile_pattern(
    rf"(?P<number>{LIST_NUMBER})"
    rf"|(?P<fence>```++(?=[^`{LINE_BREAKS}]*+{LINE_END})|~~~++(?= ?[A-Za-z]*+ *+{LINE_END})){_AFTER_FENCE}"
    rf"|(?P<rule>[|:+ ]*+[-=*_] *+[-=*_|:+][-=*_|:+ \t]*+){LINE_END}"
    rf"|(?P<heading>#{{1,6}}+(?:[ \t]++|{LINE_END})|#{{2,6}}+(?=\p{{L}}))"
    rf"|(?P<quote>>++(?:[ \t]|{LINE_END}|(?=[\p{{L}}*\[])))"
    rf"|(?P<bullet>[-+*](?:[ \t]++|{LINE_END})|[•・](?![•・])[ \t]*+)"
)
_MAY_BE_RULE = compile_pattern(r"[-=*_|:+ \t]*+")
_REST_OF_LINE = compile_pattern(f"{_IN_LINE}*+")
_FOOTNOTE = compile_pattern(r"\[\^[\w-]{1,40}\]:[ \t]*+")
_DEFINITION = compile_pattern(
    rf"\[[^\[\]{LINE_BREAKS}]{{1,200}}\]:[ \t]*+<?(?:[a-z]{{2,10}}:|[/#]|\.\.?/|[a-z\d_-]++[./][a-z])[!-~]*+"
    rf"(?:[ \t]++[\"'(]{_IN_LINE}*+)?[ \t]*+{LINE_END}"
)
_CLOSING_FENCE = compile_pattern(rf"[ \t>]*+(?P<fence>```++|~~~++)[ \t]*+{LINE_END}")
_UNDERLINE = compile_pattern(rf" {{0,3}}(?:==++|--++)[ \t]*+{LINE_END}")
_CLOSING_HASHES = compile_pattern(rf"#++[ \t]*+{LINE_END}")
_FLOURISH = compile_pattern(rf"{MARK}[\p{{So}}\p{{M}} ]*+{LINE_END}")
_BARS = compile_pattern(r"\|(?:[ \t]*+\|)*+[ \t]*+")
_ROW = compile_pattern(rf"\|[^=<>≤≥+{LINE_BREAKS}]+\|[ \t]*+{LINE_END}")
_OPEN_BRACKET = compile_pattern(r"[({][^)}]*+$")
_LINE_BREAK = compile_pattern(ONE_LINE_BREAK)
_WRAP = compile_pattern(rf"(?>{ONE_LINE_BREAK})[ \t]*+(?:>[ \t]*+)*+")


def start_line(page: Page, at: int) -> int:
    """Read one marker. `is_line_start` stays true as long as another may follow."""
    if page.fence:
        return _start_code_line(page, at)
    first = _past_indent(page, at) if page.text[at] in _INDENTS else at
    char = page.peek(first)
    if char and "markdown" in page.enabled and (char in FIRST_SIGNS or char in "(（" or char.isdecimal()):
        end = _definition(page, at, first) if char == "[" else _marker(page, at, first)
        if end is not None:
            return end
    if char and first > at and page.follows_item:
        page.block = "item"
    page.is_line_start = False
    return at


def _past_indent(page: Page, at: int) -> int:
    indent = page.match(_INDENT, at, NEAR, is_open=True)
    return indent.end() if indent else at


def _block_start(page: Page, first: int) -> tuple[str, int, str]:
    """The kind of block that starts here, where its marker ends, and the marker."""
    if not page.is_complete and not has_line_break(page.text, first):
        # The patterns look ahead, so wait until they can see enough.
        page.match(_REST_OF_LINE if page.peek(first, 3) in ("```", "~~~") else _MAY_BE_RULE, first, is_open=True)
    found = page.match(_START, first, is_open=True)
    if not found or not (kind := found.lastgroup):
        return "", first, ""
    return kind, found.end(), found[kind]


def _marker(page: Page, at: int, first: int) -> int | None:
    kind, end, marker = _block_start(page, first)
    if not kind or (kind == "fence" and page.elements):
        return _start_row(page, at, first) if page.text[first] == "|" else None
    if kind == "number":
        page.block, page.is_line_start = "item", False
        if first > at:
            page.put(at, first, MARKDOWN)
        return end
    if kind == "fence":
        page.fence, page.block, page.is_line_start = marker, "code", False
    elif kind == "rule":
        page.in_table = page.in_table or "|" in marker
        page.block, page.is_line_start = "rule", False
    elif kind == "heading":
        page.block, page.is_line_start = kind, False
    elif kind == "bullet":
        page.block = "item"
    return page.put(at, end, MARKDOWN)


def _start_row(page: Page, at: int, first: int) -> int | None:
    """A line may also start with an absolute value: |x| = 5."""
    if not (page.in_table or page.peek(first + 1) in BLANKS or page.match(_ROW, first, is_open=True)):
        return None
    bars = page.match(_BARS, first, is_open=True)
    assert bars
    page.block, page.is_line_start = "row", False
    return page.put(at, bars.end(), MARKDOWN)


def _definition(page: Page, at: int, first: int) -> int | None:
    """A footnote's text is read. A link's address is not."""
    for fix, pattern in ("footnote", _FOOTNOTE), ("link_definition", _DEFINITION):
        if fix in page.enabled and (found := page.match(pattern, first, BLOCK_LIMIT, is_open=True)):
            page.is_line_start = False
            return page.put(at, found.end(), Mark(fix=fix))
    return None


def _start_code_line(page: Page, at: int) -> int:
    closing = page.match(_CLOSING_FENCE, at, is_open=True)
    page.block, page.is_line_start = "code", False
    if closing and closing["fence"].startswith(page.fence):
        page.fence = ""
        return page.put(at, closing.end(), MARKDOWN)
    page.inside = _code_line
    return at


def _code_line(page: Page, at: int) -> int:
    """Code has no markup."""
    line_break = has_line_break(page.text, at)
    end = line_break.start() if line_break else len(page.text)
    if line_break:
        page.inside = None
    return page.put(at, end, Mark(fix="code_block")) if "code_block" in page.enabled and end > at else end


def bar(page: Page, at: int) -> int:
    """Between cells. Outside a table, only a bar with a space on each side is one, and not that of P(A | B)."""
    if page.block != "row" and not page.in_table:
        is_spaced = page.text[at - 1] == " " and page.peek(at + 1) == " "
        if not is_spaced or _OPEN_BRACKET.search(page.before(at)):
            return at + 1
    bars = page.match(_BARS, at, is_open=True)
    assert bars
    end = page.pause(at, bars.end(), "markdown")
    page.block = "row"
    return end


def closing_hashes(page: Page, at: int) -> int:
    if page.block == "heading" and page.text[at - 1] == " " and (run := page.match(_CLOSING_HASHES, at, is_open=True)):
        return page.put(page.back_over(BLANKS, at), run.end(), MARKDOWN)
    return at + 1


def flourish(page: Page, at: int) -> int:
    """The tick of 完成！✅ is an ornament. The stop has closed its sentence, so alone it would be read as an answer."""
    follows_stop = page.text[max(0, at - 2) : at].removesuffix(" ").endswith(tuple(TIGHT_STOPS))
    if follows_stop and "ornament" in page.enabled and (run := page.match(_FLOURISH, at, NEAR, is_open=True)):
        return page.drop(at, run.end(), "ornament")
    return at + 1


def break_line(page: Page, at: int) -> int:
    if "wrapped" in page.enabled and page.block in ("", "item") and (end := _unwrapped(page, at)):
        return end
    if "wrapped" in page.enabled and page.speaks and (end := _part_blocks(page, at)):
        return end
    end_line(page, at)
    page.cutter.break_line(page.text[at])
    return _next_line(page, at + 1)


def _next_line(page: Page, start: int) -> int:
    page.cutter.is_xml = bool(page.elements) and page.elements[-1].is_xml
    if page.text[start - 2 : start] != "\r\n" or page.block:
        page.in_table, page.follows_item = page.in_table and page.block in ("row", "rule"), page.block == "item"
    if page.in_long_formula and page.text[start - 2 : start] != "\r\n" and not page.before(start - 1).strip():
        page.in_long_formula = False
    page.block, page.is_line_start, page.settled = "", True, start
    return start


def _part_blocks(page: Page, at: int) -> int | None:
    """Without their markers, only a blank line keeps two blocks from being joined if they are read again."""
    line_break = page.match(_LINE_BREAK, at, is_open=True)
    if not line_break or not page.last_shown(at) or not page.peek(line_break.end()):
        return None
    if not page.block and page.match(_UNDERLINE, line_break.end(), is_open=True):
        page.block = "heading"
    end_line(page, at)
    page.cutter.break_line(line_break[0], Mark(line_break[0] * 2, "wrapped"))
    return _next_line(page, line_break.end())


def end_line(page: Page, at: int) -> None:
    page.plain_to(at)
    page.cutter.end(ends_block=page.block in ("heading", "item", "row"))


def _unwrapped(page: Page, at: int) -> int | None:
    """Join the next line to this one, if they are of one paragraph."""
    start = page.back_over(BLANKS, at)
    last = page.last_shown(start)
    if not last.strip() or not (wrap := page.match(_WRAP, at, NEAR, is_open=True)):
        return None
    end = wrap.end()
    if not page.peek(end) or _interrupts_paragraph(page, end):
        return None
    start, gap = seam(page, start, end)
    return page.put(start, end, Mark(gap, "wrapped"))


def _interrupts_paragraph(page: Page, first: int) -> bool:
    """A number is more often the end of a sentence than the start of a list, unless it is 1 or a list is open."""
    kind, _, marker = _block_start(page, first)
    if kind == "number":
        return page.block == "item" or marker.strip("(（")[:-1] == "1" or marker[-1] != "."
    return bool(kind) or page.text[first] == "|" or page.match(_FOOTNOTE, first) is not None
