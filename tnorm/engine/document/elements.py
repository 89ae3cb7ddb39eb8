"""What stands in angle brackets: tags, comments, hidden reasoning, and the XML around SSML."""

import re
from functools import partial

from tnorm.engine.document import ssml
from tnorm.engine.document.page import BLANKS, BLOCK_LIMIT, INLINE_LIMIT, NEAR, Page
from tnorm.engine.document.passages import TAG, Mark
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.unicode import LINE_BREAKS, MASKS, is_spaced_alnum

_THOUGHTS = ("think", "thinking", "thought", "reasoning")
_UNSPOKEN = dict.fromkeys(("del", "strike"), "struck_out") | dict.fromkeys(
    ("desc", "metadata", "style", "script"), "tag"
)
"""The elements that go with all that they hold, each with the name of the fix."""

_VALUE = r"""(?:"[^"<]*+"|'[^'<]*+'|[\w%#.-]++)"""
_REST_OF_TAG = rf"(?P<attributes>(?:\s++[\w:.-]++\s*+=\s*+{_VALUE})*+)\s*+(?P<empty>/?)>"
_TAG = compile_pattern(rf"<(?P<closing>/?)(?P<name>[A-Za-z][A-Za-z\d_:-]{{0,40}}+){_REST_OF_TAG}")
_XML_TAG = compile_pattern(rf"<(?P<closing>/?)(?P<name>[\p{{L}}_][\w:.-]*+){_REST_OF_TAG}")
_SPECIAL_TOKEN = compile_pattern(r"<\|[A-Za-z0-9_.:+-]{1,60}+\|>")
_INSTRUCTION = compile_pattern(r"<\?[A-Za-z][^<>]*\?>")
_COMMENT = compile_pattern(r"(?s)<!--.*?-->")
_DOCTYPE = compile_pattern(r"<!(?i:DOCTYPE)[^\[>]*+(?:\[[^\]]*+\]\s*+)?>")
_CDATA = compile_pattern(rf"<!\[CDATA\[(?P<text>[^{MASKS}]*?)\]\]>")
_AUTOLINK = compile_pattern(r"<(?:(?:https?|ftp|mailto):[^\s<>]++|[\w.+-]++@[\w.-]++)>")
_RUBY = compile_pattern(rf"(?P<inner>(?:[^<{LINE_BREAKS}{MASKS}]++|</?r[btp]>)*+)</ruby>")
_RUBY_PAIR = compile_pattern(r"(?P<base>[^<>]*+)<rt>(?P<reading>[^<]*+)(?:</rt>)?")
_RUBY_EXTRAS = compile_pattern(r"<rp>[^<]*+(?:</rp>)?|</?rb>")
_KANA = compile_pattern(r"[\p{Hiragana}\p{Katakana}ー\p{M} ]++")
_UP_TO_CLOSING_TAG = compile_pattern(
    r"(?i)<(?P<name>[a-z]++)"
    r"(?P<rest>(?:[^<]++|<(?!/?(?P=name)\b[^<>]*+>)|<(?P=name)\b(?&rest))*+</(?P=name)\s*+>)"
)
_THOUGHT_TAG = compile_pattern(r"<(?P<closing>/?)(?P<name>[A-Za-z]++) *+>")
_THOUGHT_EVENT = re.compile(f"[<{LINE_BREAKS}]")
_THOUGHT = Mark(fix="think")


def angle(page: Page, at: int) -> int:
    second = page.peek(at + 1)
    if second == "!":
        end = _declaration(page, at)
    elif second in ("|", "?"):
        found = page.match_tags(_SPECIAL_TOKEN if second == "|" else _INSTRUCTION, at, INLINE_LIMIT)
        end = ssml.keep_or_drop(page, *found.span()) if found else None
    elif found := page.match_tags(_XML_TAG if page.elements and page.elements[-1].is_xml else _TAG, at, BLOCK_LIMIT):
        end = _element(page, found)
    elif "markdown" in page.enabled and (found := page.match_tags(_AUTOLINK, at, BLOCK_LIMIT)):
        page.unwrap(at, at + 1, found.end() - 1, found.end())
        end = found.end() - 1
    else:
        end = None
    return end or (page.put(at, at + 1, Mark("<", flag="broken_xml")) if page.elements else at + 1)


def _declaration(page: Page, at: int) -> int | None:
    """A DTD is one tag. Nothing in it is fetched or expanded."""
    if found := page.match_tags(_COMMENT, at, BLOCK_LIMIT):
        if "comment" in page.enabled:
            return page.drop(*found.span(), "comment")
        return page.put(*found.span(), TAG)
    if found := page.match_tags(_CDATA, at, BLOCK_LIMIT):
        if not page.speaks and "tag" not in page.enabled:
            return page.put(*found.span(), TAG)
        return page.put_over_lines(*found.span(), Mark(" ".join(found["text"].splitlines()), "ssml"))
    if found := page.match_tags(_DOCTYPE, at, BLOCK_LIMIT):
        return ssml.keep_or_drop(page, *found.span())
    return page.put(at, at + 4, Mark("", "comment", flag="broken_xml")) if _is_open_comment(page, at) else None


def _is_open_comment(page: Page, at: int) -> bool:
    return "comment" in page.enabled and page.peek(at, 4) == "<!--"


def _element(page: Page, tag: Match) -> int:
    name, (at, end) = tag["name"].lower(), tag.span()
    opens = not (tag["closing"] or tag["empty"])
    if name in _THOUGHTS and "think" in page.enabled:
        return _start_thought(page, tag) if opens else page.drop(at, end, "think")
    if name == "br" and "line_break" in page.enabled:
        return page.pause(at, end, "line_break")
    if opens and (fix := _UNSPOKEN.get(name)) in page.enabled and page.speaks:
        rest = page.match_tags(_UP_TO_CLOSING_TAG, at, BLOCK_LIMIT)
        return page.drop(at, rest.end(), fix) if fix and rest else ssml.element(page, tag)
    is_ruby = name == "ruby" and opens and "ruby_element" in page.enabled
    if is_ruby and (ruby := page.match_tags(_RUBY, end, INLINE_LIMIT)):
        shown = _RUBY_PAIR.sub(_in_plain_text, _RUBY_EXTRAS.sub("", ruby["inner"]))
        return page.put_over_lines(at, ruby.end(), Mark(shown, "ruby_element"))
    return ssml.element(page, tag)


def _in_plain_text(pair: Match) -> str:
    """Kana stays, in the form in which plain text has ruby. Any other gloss would say the word twice."""
    return f"｜{pair['base']}《{pair['reading']}》" if _KANA.fullmatch(pair["reading"]) else pair["base"]


def _start_thought(page: Page, tag: Match) -> int:
    """What was said before it is a passage of its own, so that the thought is never held."""
    page.plain_to(tag.start())
    page.cutter.end(ends_sentence=False)
    page.inside = partial(_thought, name=tag["name"].lower(), depth=1)
    page.put_over_lines(*tag.span(), _THOUGHT)
    page.cutter.end(ends_sentence=False)
    return tag.end()


def _thought(page: Page, at: int, name: str, depth: int) -> int:
    """Drop it as it arrives, but for its line breaks."""
    event = _THOUGHT_EVENT.search(page.text, at)
    end = event.start() if event else len(page.text)
    if end == at and page.text[at] != "<":
        page.cutter.break_line(page.text[at])
        page.settled = at + 1
        return at + 1
    if end == at:
        tag = page.match_tags(_THOUGHT_TAG, at, NEAR)
        if tag and tag["name"].lower() == name:
            # Only in XML can we count on an inner one being closed. A model may just mention the tag.
            depth += -1 if tag["closing"] else bool(page.elements)
            if not depth:
                return _end_thought(page, *tag.span())
        page.inside, end = partial(_thought, name=name, depth=depth), at + 1
    page.put(at, end, _THOUGHT)
    page.cutter.end(ends_sentence=False)
    return end


def _end_thought(page: Page, at: int, end: int) -> int:
    before, last = page.cutter.shown[-1:], end + NEAR
    while before in BLANKS and end < last and page.peek(end) == " ":
        end += 1
    is_between_words = before.isascii() and before.strip() and is_spaced_alnum(page.peek(end) or " ")
    page.inside, page.is_line_start = None, not before
    page.put(at, end, Mark(" ", "think") if is_between_words else _THOUGHT)
    page.cutter.end(ends_sentence=False)
    return end
