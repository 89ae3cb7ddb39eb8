"""Markdown's paired marks: emphasis, struck-out text and code spans. One with no partner is left to the rules."""

import re

from tnorm.engine.document.page import INLINE_LIMIT, NEAR, ONE_LINE_BREAK, Page, Undecided
from tnorm.engine.document.passages import MARKDOWN
from tnorm.engine.sentences import TIGHT_STOPS
from tnorm.rules.patterns import Span, compile_pattern
from tnorm.rules.unicode import LINE_BREAKS, MASKS, UNSPACED, is_spaced_alnum, is_unspaced, nfc

_DEEPEST = 8
_LONGEST_RUN = 3
_STOPS = ".!?" + TIGHT_STOPS
_BACKTICKS = "`\N{GREEK VARIA}"

_EVENTS = {sign: re.compile(rf"[{sign}{_BACKTICKS}{_STOPS}{LINE_BREAKS}](?<![.!?](?! ))") for sign in "*_"}
"""One class of characters, which `re` scans several times faster than alternatives."""
_SAME_PARAGRAPH = compile_pattern(rf"(?>{ONE_LINE_BREAK})[ \t>]*+[\p{{L}}\p{{Ps}}\p{{Pi}}\"]")
_BEFORE_OPENER = compile_pattern(rf"[\s\p{{Ps}}\p{{Pi}}\p{{Pd}}\p{{So}}\"'*_~>|:;,!?。，、：；！？{UNSPACED}]")
_STARTS_TEXT = compile_pattern(r"[^\s\p{Pe}\p{Pf},;:!?。，、：；！？]")
_STARTS_KEY = "#＃号號键鍵"
_KEY = compile_pattern("[#＃](?![A-Za-z])|[号號](?![码碼召称稱])|[键鍵](?![盘盤])")
"""What follows the star of a telephone: *#06#, 按*号键."""
_ONE_WORD = compile_pattern(r"[\p{L}\p{M}\p{N}]++")
_NO_MASKED_NAME = compile_pattern(r"\p{L}(?![和与與及跟と])\p{L}++")
_STRUCK = compile_pattern(rf"~~(?P<text>[^\s~](?:[^~{LINE_BREAKS}{MASKS}]++|~[^~{LINE_BREAKS}])*+)~~++")
_TONE_OF_VOICE = compile_pattern(r"[的哦噢喔啦呀呢吧哈嘛啊哟呦喽咯嗯哒了亲好谢来來ー\p{Hiragana}]")
_AMOUNT = compile_pattern(r"\p{Sc}?[\d.,]++ ?\p{L}{0,2}")
_CODE_SPAN = compile_pattern(
    rf"(?P<fence>[{_BACKTICKS}]++)(?P<code>[^{LINE_BREAKS}]*?[^{_BACKTICKS}{LINE_BREAKS}])(?P=fence)(?![{_BACKTICKS}])"
)


def emphasis(page: Page, at: int) -> int:
    end = _end_of_run(page, at)
    if end - at > _LONGEST_RUN or not _opens(page, at, end):
        return end
    closers = _closers(page, at, end)
    if not closers or not _is_emphasis(page, at, end, *closers[-1]):
        return end
    end = page.unwrap(at, end, *closers.pop())
    page.closers.update({start: (stop, MARKDOWN) for start, stop in closers})
    return end


def _end_of_run(page: Page, at: int) -> int:
    ahead = page.text[at : at + NEAR]
    end = at + len(ahead) - len(ahead.lstrip(ahead[0]))
    if not page.is_complete and end == len(page.text):
        raise Undecided
    return end


def _opens(page: Page, start: int, end: int) -> bool:
    """A single star after an operand is a times sign, and an underscore inside a word is part of a name."""
    before, after = page.previous(start), page.peek(end)
    if not after.strip() or (end - start == 1 and after in _STARTS_KEY and _KEY.match(page.peek(end, 2))):
        return False
    if before.isspace():
        return True
    if page.text[start] == "_":
        return _BEFORE_OPENER.match(before) is not None and not (is_unspaced(before) and is_spaced_alnum(after))
    return _STARTS_TEXT.match(after) is not None and (end - start > 1 or _BEFORE_OPENER.match(before) is not None)


def _closes(page: Page, start: int, end: int, owed: int) -> bool:
    before, after = page.previous(start), page.peek(end)
    if before.isspace() or before == "\\":
        return False
    return not (after and is_spaced_alnum(after)) or (page.text[start] == "*" and end - start == owed > 1)


def _closers(page: Page, start: int, end: int) -> list[Span]:
    """The runs that close an opener: one, or two for the likes of ***this** one*."""
    text, limit = page.text, start + INLINE_LIMIT
    next_event, owed, in_code = _EVENTS[text[start]].search, [end - start], False
    found: list[Span] = []
    # The *67 of a telephone does not hold the next sentence back.
    ends_with_sentence = end - start == 1 and text[end].isdecimal()
    while event := next_event(text, end, limit):
        at, end = event.span()
        if (char := text[at]) in _BACKTICKS:
            end, in_code = _end_of_run(page, at), not in_code
        elif char in _STOPS:
            if ends_with_sentence:
                return []
        elif char in LINE_BREAKS:
            goes_on = not ends_with_sentence and page.block in ("", "item") and page.match(_SAME_PARAGRAPH, at, NEAR)
            if not goes_on:
                return []
            end = goes_on.end() - 1
        elif (end := _end_of_run(page, at)) - at <= _LONGEST_RUN and not in_code:
            if _closes(page, at, end, owed[-1]):
                if _pay(owed, end - at):
                    found.append((at, end))
            elif _opens(page, at, end):
                owed.append(end - at)
            if not 0 < len(owed) <= _DEEPEST:
                return [] if owed else found
    if len(text) < limit and not page.is_complete:
        raise Undecided
    return []


def _pay(owed: list[int], size: int) -> bool:
    """Close the innermost openers. Tells whether that reached the outermost."""
    while size >= owed[-1] and len(owed) > 1:
        size -= owed.pop()
    if len(owed) > 1 or size < owed[0]:
        owed[-1] -= size
        return len(owed) == 1 and size > 0
    owed.clear()
    return True


def _is_emphasis(page: Page, start: int, end: int, closer_start: int, closer_end: int) -> bool:
    """Stars that touch a word on the outside may be powers (a**2 + b**2), or may hide part of a name (张*三和李*四)."""
    if (before := page.previous(start)).isspace():
        return True
    inner, after = nfc(page.text[end:closer_start]), page.peek(closer_end)
    if is_spaced_alnum(before) or before in ")]":
        is_word = _ONE_WORD.fullmatch(inner) is not None and not after.isdecimal()
        return is_word or inner[0].isupper() or is_unspaced(inner[0])
    if is_unspaced(before) and end - start == 1 and after.isalnum():
        return _NO_MASKED_NAME.fullmatch(inner) is not None and "=" not in page.before(start)
    return True


def struck_out(page: Page, at: int) -> int:
    end = _end_of_run(page, at)
    found = page.match(_STRUCK, at, is_open=True) if end - at == 2 else None
    if not found or found.end() - found.end("text") > 2:
        return end
    if not _is_struck(page.previous(at), nfc(found["text"]), page.peek(found.end())):
        return end
    return page.drop(at, found.end(), "struck_out")


def _is_struck(before: str, inner: str, after: str) -> bool:
    """Tildes after words may be only a tone of voice, as in 好的~~马上来~~. In doubt, the words stay."""
    if inner[-1].isspace():
        return False
    if before.isspace() or _AMOUNT.fullmatch(inner):
        return True
    if _TONE_OF_VOICE.match(inner[-1]) or _TONE_OF_VOICE.match(before):
        return False
    return not (before.isalpha() or before in ".!?。！？") or (is_unspaced(before) and after.isalnum())


def code_span(page: Page, at: int) -> int:
    """Its text is read, and has no markup. After a letter, a backtick is an apostrophe."""
    found = None if is_spaced_alnum(page.previous(at)) else page.match(_CODE_SPAN, at, is_open=True)
    if not found:
        return _end_of_run(page, at)
    page.unwrap(at, found.start("code"), found.end("code"), found.end())
    return found.end("code")
