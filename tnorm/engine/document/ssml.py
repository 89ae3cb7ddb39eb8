"""SSML: `say-as`, `sub` and `lang` are obeyed, and the other elements are kept or dropped as tags."""

from tnorm.engine.document.page import BLOCK_LIMIT, NEAR, Element, Page
from tnorm.engine.document.passages import PROTECTED, TAG, Forced, Mark, Voice
from tnorm.rules.fixes.gaps import CLOSING
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.say_as import LEFT_TO_VOICE, READ_AS_TEXT, forced_value
from tnorm.rules.unicode import LINE_BREAKS, MASKS, is_spaced_alnum, nfc

_OBEYED = ("say-as", "lang")
_ROOTS = (*_OBEYED, "speak", "voice", "prosody", "emphasis", "phoneme")
"""After these the text is XML. A lone <s> or <p> may be anything."""
_SENTENCES = ("s", "p", "li", "tr", "div", "h1", "h2", "h3", "h4", "h5", "h6")
_MOST_UNCLOSED = 8
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}

_ATTRIBUTE = compile_pattern(r"""([\w:.-]++)\s*+=\s*+(?|"([^"]*+)"|'([^']*+)'|(\S++))""")
_CONTENT = compile_pattern(rf"(?P<text>[^<{MASKS}]*+)</(?P<name>[\w-]++)\s*+>")
_ENTITY = compile_pattern(r"&(?:(?P<name>[A-Za-z][\w.-]*+)|#(?P<decimal>[0-9]{1,7})|#x(?P<hex>[\da-fA-F]{1,6}));")
_UNSAYABLE = compile_pattern(rf"[\p{{Cc}}\p{{Cs}}{LINE_BREAKS}{MASKS}]")


def element(page: Page, tag: Match) -> int:
    if tag["closing"]:
        return _close(page, tag)
    name, attributes = tag["name"], dict(_ATTRIBUTE.findall(tag["attributes"]))
    if name in ("say-as", "sub", "phoneme", "spell") and (end := _with_its_text(page, tag, attributes)):
        return end
    obeys = "ssml" in page.enabled
    voice, flag = page.cutter.voice, ""
    is_obeyed = obeys and name in _OBEYED and attributes.get("interpret-as") not in LEFT_TO_VOICE
    if obeys and name == "say-as" and attributes.get("interpret-as") not in (*READ_AS_TEXT, *LEFT_TO_VOICE):
        flag = "say_as"
    if obeys and name == "sub" and "alias" in attributes:  # it is not closed, or holds more than text
        is_obeyed, flag = True, "broken_xml"
    if obeys and (language := attributes.get("xml:lang")) and not tag["empty"]:
        # Many documents name one language at their root whatever they hold, so there the listed ones still count.
        asked = voice.in_language(language, alone=name != "speak")
        voice, flag, is_obeyed = (asked, flag, is_obeyed) if asked else (voice, "unknown_language", False)
    end = page.drop(*tag.span(), "ssml", flag) if is_obeyed else keep_or_drop(page, *tag.span(), flag, name)
    if not tag["empty"] and (page.elements or is_obeyed or name in _ROOTS or ":" in name or "xml:lang" in attributes):
        is_xml = not is_obeyed or any(outer.is_xml for outer in page.elements[-1:])
        page.elements.append(Element(name, page.cutter.voice, is_obeyed, is_xml))
        page.cutter.cut()
        page.cutter.is_xml |= is_xml
        _switch(page, voice)
    return end


def _close(page: Page, tag: Match) -> int:
    name = tag["name"]
    innermost = page.elements[: -_MOST_UNCLOSED - 1 : -1]
    depth = next((depth for depth, each in enumerate(innermost, 1) if each.name == name), 0)
    flag = "broken_xml" if depth != 1 and (page.elements or name in _ROOTS) else ""
    is_obeyed = innermost[depth - 1].is_obeyed if depth else name in _OBEYED and "ssml" in page.enabled
    end = page.drop(*tag.span(), "ssml", flag) if is_obeyed else keep_or_drop(page, *tag.span(), flag, name)
    if name in _SENTENCES and "tag" in page.enabled and page.speaks and page.text[end : end + 1] in ("<", " "):
        page.cutter.end(ends_block=True)
    if depth:
        del page.elements[-depth:]
        _switch(page, innermost[depth - 1].outer_voice)
    return end


def _switch(page: Page, voice: Voice) -> None:
    if voice is not page.cutter.voice:
        page.cutter.end(ends_sentence=False)
        page.cutter.voice = voice


def keep_or_drop(page: Page, start: int, end: int, flag: str = "", name: str = "") -> int:
    if "tag" not in page.enabled:
        return page.put(start, end, TAG._replace(flag=flag) if flag else TAG)
    before, after = page.last_shown(start), page.peek(end)
    if page.speaks and name == "break" and _parts_numbers(page, start, end):
        return page.pause(start, end, "tag")
    if name in (*_SENTENCES, "break") and _needs_space(before, after):
        return page.put_over_lines(start, end, Mark(" ", "tag", flag=flag))
    return page.drop(start, end, "tag", flag)


def _needs_space(before: str, after: str) -> bool:
    """Between two sentences, in a script that spaces its words."""
    is_spaced = before.isascii() or is_spaced_alnum(before)
    return bool(is_spaced and before.strip() and after.strip()) and nfc(after) not in CLOSING + "<"


def _parts_numbers(page: Page, start: int, end: int) -> bool:
    last = page.last_shown(page.back_over(" ", start))
    return last.isdecimal() and page.peek(end, 2).lstrip(" ")[:1].isdecimal()


def _with_its_text(page: Page, tag: Match, attributes: dict[str, str]) -> int | None:
    """An element that is read as a whole. None if its tags and its text are to be taken one by one."""
    name, at = tag["name"], tag.start()
    if tag["empty"]:
        text, end = "", tag.end()
    elif (content := page.match_tags(_CONTENT, tag.end(), BLOCK_LIMIT)) and content["name"] == name:
        text, end = _plain(content["text"]), content.end()
    else:
        return None
    if name in ("phoneme", "spell") and "tag" not in page.enabled:
        return page.put(at, end, TAG)
    if "ssml" not in page.enabled or name == "phoneme":
        return None
    if name == "sub":
        alias = attributes.get("alias")
        return None if alias is None else page.put_over_lines(at, end, Mark(_plain(alias), kind="sub"))
    kind = attributes.get("interpret-as", "") if name == "say-as" else "characters"
    if kind in LEFT_TO_VOICE:
        return page.drop(at, end, "ssml") if "tag" in page.enabled else page.put(at, end, TAG)
    return _say_as(page, tag, end, text, kind, attributes)


def _say_as(page: Page, tag: Match, end: int, text: str, kind: str, attributes: dict[str, str]) -> int | None:
    """Words before and after the value stay text."""
    found = forced_value(kind, text, attributes, page.cutter.voice.languages[0])
    if not found:
        return None
    mark = Forced.mark(text[found.start : found.end], "say_as", found.value)
    shown = text[: found.start] + mark.shown + text[found.end :]
    return page.put_over_lines(tag.start(), end, mark._replace(shown=shown))


def entity(page: Page, at: int) -> int:
    """Only the five of XML itself, and numbered characters, are ever expanded."""
    found = page.match(_ENTITY, at, NEAR)
    if not page.speaks and "tag" not in page.enabled:
        return page.put(at, found.end() if found else at + 1, PROTECTED)
    if found and (char := _character(found)) != found[0]:
        return page.put(at, found.end(), Mark(char, "html_entity"))
    return page.put(at, at + 1, Mark("&", flag="broken_xml"))


def _plain(xml: str) -> str:
    return nfc(_UNSAYABLE.sub(" ", _ENTITY.sub(_character, xml)))


def _character(found: Match) -> str:
    if found["name"]:
        return _ENTITIES.get(found["name"], found[0])
    code = int(found["decimal"]) if found["decimal"] else int(found["hex"], 16)
    return _UNSAYABLE.sub(" ", chr(code)) if code <= 0x10FFFF else found[0]
