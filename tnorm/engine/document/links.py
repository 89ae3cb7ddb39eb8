"""What stands in brackets: links, images, footnote marks, citations, tags and a voice's own markup."""

from tnorm.engine.document.page import BLOCK_LIMIT, INLINE_LIMIT, NEAR, SOFT_BREAK, Page
from tnorm.engine.document.passages import TAG, Mark
from tnorm.rules.fixes.tags import BRACKETED_TAG, is_sound, is_tag
from tnorm.rules.patterns import Match, Pattern, compile_pattern
from tnorm.rules.unicode import LINE_BREAKS, nfc

_BRACKETS = compile_pattern(
    rf"\[(?P<text>(?:[^\[\]\\{LINE_BREAKS}]++|\\[^{LINE_BREAKS}]|\[[^\[\]{LINE_BREAKS}]*+\]|{SOFT_BREAK})*+)\]"
)
_TITLE = rf"""(?:"[^"{LINE_BREAKS}]*+"|'[^'{LINE_BREAKS}]*+'|\([^(){LINE_BREAKS}]*+\))"""
_TARGET = compile_pattern(rf"\( ?(?P<address><[^<>{LINE_BREAKS}]*+>|(?:[^\s()]++|\([^\s()]*+\))*+)(?: ++{_TITLE})? ?\)")
_REFERENCE = compile_pattern(r"\[[A-Za-z\d][\w -]{0,40}\]|\[\]")
_ADDRESS = compile_pattern(r"[/#]|[A-Za-z]\.[A-Za-z]|^[a-z]{3,8}:")
_PRONUNCIATION = compile_pattern(r"\((?:/[^/\d_%#?()<>&\-\n\r]++/|[-+][12])\)")
_ALERT = compile_pattern("(?i)!(?:note|tip|important|warning|caution)")
_FOOTNOTE_MARK = compile_pattern(r"\^(?!\w-\w$)[\w-]{1,40}")
_CITED = r"[1-9]\d{0,2}(?: ?[-–,，、] ?\d{1,3})*"
_CITATION = compile_pattern(rf"{_CITED}|\[{_CITED}\]|(?i:citation needed)")
_NEXT_FOOTNOTE = compile_pattern(r"\[\^[\w-]++\]")
_NEXT_CITATION = compile_pattern(rf"\[{_CITED}\]")
_SOURCE_MARK = compile_pattern(rf"【(?:\d[\d:]*+†[^【】{LINE_BREAKS}]*+|(?P<number>{_CITED}))】")
_TAG = compile_pattern(BRACKETED_TAG)
_WORD_IN_BRACES = compile_pattern(r"\{[A-Za-z-]++\}")
_SOUNDS_IN_BRACES = compile_pattern(
    r"\{(?:(?:[a-zü:]|u\u0308){1,6}[1-5] ?)++\}|\{(?:[A-Z]{1,2}[0-2]? )++[A-Z]{1,2}[0-2]?\}"
)


def bracket(page: Page, at: int) -> int:
    found = page.match(_BRACKETS, at, is_open=True)
    if not found:
        return at + 1
    text, end = nfc(found["text"]), found.end()
    after = page.peek(end)
    if after == "(" and (target := page.match(_TARGET, end, BLOCK_LIMIT)) and _is_link(page, found, target):
        return _link(page, found, target.end())
    if "markdown" in page.enabled and _ALERT.fullmatch(text) and not page.last_shown(at):
        page.block = "heading"
        return page.put(at, end, Mark(text[1:].capitalize(), "markdown"))
    if "footnote" in page.enabled and _FOOTNOTE_MARK.fullmatch(text):
        return page.drop(at, _past(page, _NEXT_FOOTNOTE, end), "footnote")
    if "citation" in page.enabled and _CITATION.fullmatch(text) and _is_cited(page, at, after):
        return page.drop(at, _past(page, _NEXT_CITATION, end), "citation")
    if after == "[" and _may_have_reference(page, at, text) and (label := page.match(_REFERENCE, end, NEAR)):
        return _link(page, found, label.end())
    if _TAG.fullmatch(found[0]):
        return _tag(page, found)
    return at + 1


def _past(page: Page, pattern: Pattern, end: int) -> int:
    """Marks in a row go together, with the space before the first."""
    last = end + INLINE_LIMIT
    while end < last and (found := page.match(pattern, end, NEAR)) and page.peek(found.end()) != "(":
        end = found.end()
    return end


def _follows_name(page: Page, at: int) -> bool:
    """As the index of items[0] does."""
    before = page.text[at - 1]
    return before.isascii() and (before.isalnum() or before in "_)]")


def _is_link(page: Page, found: Match, target: Match) -> bool:
    """Unless the target looks like an address, items[0](arg) is a call, and [laughs](softly) a tag."""
    address = target["address"]
    if _ADDRESS.search(address) or _PRONUNCIATION.fullmatch(target[0]):
        return True
    is_other = _follows_name(page, found.start()) or (
        is_tag(found[0]) and _TAG.fullmatch(found[0]) and not found["text"].isupper()
    )
    return address.isascii() and not (is_other or address.isdecimal())


def _link(page: Page, found: Match, end: int) -> int:
    at, closer = found.start(), found.end("text")
    if "tag" not in page.enabled and _PRONUNCIATION.fullmatch(page.text, found.end(), end):
        return page.put(at, end, TAG)
    if "markdown" not in page.enabled:
        return at + 1
    start = at - 1 if page.text[at - 1] == "!" and at > page.settled else at
    if not found["text"]:
        return page.drop(start, end, "markdown")
    if "citation" in page.enabled and _CITATION.fullmatch(found["text"]):
        return page.drop(at, end, "citation")
    return page.unwrap(start, at + 1, closer, end)


def _may_have_reference(page: Page, at: int, text: str) -> bool:
    """[the guide][1] has. [1][2], a[i][j] and [laughs][sighs] have not."""
    is_words = sum(map(str.isalpha, text)) > 1
    return is_words and not _follows_name(page, at) and not is_tag(f"[{text}]")


def _is_cited(page: Page, at: int, after: str) -> bool:
    """A list of numbers is not: x = [1, 2]."""
    return after != "(" and not page.before(at).rstrip(" ").endswith(("=", ":", "："))


def _tag(page: Page, found: Match) -> int:
    """One word may be a tag that we do not know. It is kept as a tag, but never dropped as one."""
    at, end = found.span()
    if "tag" in page.enabled:
        return page.drop(at, end, "tag") if is_tag(found[0]) else at + 1
    is_one_word = " " not in found[0] and not _follows_name(page, at)
    if not (is_one_word or is_tag(found[0])):
        return at + 1
    # Brackets after a tag in capitals may come out round, with words in them: [UNK](one) would be a link.
    needs_gap = page.speaks and found["text"].isupper() and page.peek(end) in ("(", "[", "{")
    page.put(at, end, TAG)
    return page.put(end, end, Mark(" ", "brackets")) if needs_gap else end


def source_mark(page: Page, at: int) -> int:
    """【4:0†source】, which an assistant writes after what it has looked up, and 【1】."""
    if found := page.match(_SOURCE_MARK, at):
        fix = "citation" if found["number"] else "source_mark"
        if fix in page.enabled:
            return page.drop(at, _past(page, _SOURCE_MARK, found.end()) if fix == "source_mark" else found.end(), fix)
    return at + 1


def braces(page: Page, at: int) -> int:
    """{hang2} and {R EH1 D} stand for a word, so they stay even where tags are dropped. Kaldi's {laugh} is a tag."""
    if (found := page.match(_SOUNDS_IN_BRACES, at)) and _has_tone_or_stress(found[0]):
        return page.put(at, found.end(), TAG)
    if (found := page.match(_WORD_IN_BRACES, at, NEAR)) and is_sound(found[0][1:-1]) and page.text[at - 1] != "{":
        return page.drop(at, found.end(), "tag") if "tag" in page.enabled else page.put(at, found.end(), TAG)
    return at + 1


def _has_tone_or_stress(sounds: str) -> bool:
    return any(map(str.isdecimal, sounds))
