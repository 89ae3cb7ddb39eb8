"""Walks over a document that arrives in chunks, and gives its passages as soon as they are certain."""

import re
from collections.abc import Callable, Collection

from tnorm.engine.document import blocks, elements, emphasis, links, ssml, tex
from tnorm.engine.document.page import Page, Syntax, Undecided
from tnorm.engine.document.passages import Mark, Passage, Voice
from tnorm.engine.sentences import TIGHT_STOPS
from tnorm.engine.settings import Settings
from tnorm.rules.marks import MARK
from tnorm.rules.unicode import LINE_BREAKS, MASKS

Handler = Callable[[Page, int], int]
"""Takes the place of an opener, marks what it opens, and gives the place at which to go on."""

_WHEN_SPEAKING = (
    "markdown", "struck_out", "formula", "think", "comment", "footnote", "link_definition", "source_mark",
    "line_break", "ruby_element", "ssml", "ornament",
)  # fmt: skip
_SKIPPED = {"code": "code_block", "citations": "citation"}
NAMES = (*_WHEN_SPEAKING, *_SKIPPED.values(), "tag", "wrapped")
"""What `disable` can switch off in this layer."""

# Each opener, with the name that must be enabled for it.
_HANDLERS: tuple[tuple[str, str, Handler], ...] = (
    (LINE_BREAKS, "", blocks.break_line),
    ("<", "", elements.angle),
    ("[", "", links.bracket),
    ("{", "", links.braces),
    ("【", "source_mark", links.source_mark),
    ("【", "citation", links.source_mark),
    ("*_", "markdown", emphasis.emphasis),
    ("`\N{GREEK VARIA}", "markdown", emphasis.code_span),
    ("|", "markdown", blocks.bar),
    ("~", "struck_out", emphasis.struck_out),
    ("$", "formula", tex.dollar),
    ("\\", "formula", tex.backslash),
    ("\\", "markdown", tex.backslash),
)
AFTER_MARKERS = "@"
_PICTURES = "\u2190-\u2bff\U0001f300-\U0001faff"
_AFTER_STOP = f"(?:(?<=[{TIGHT_STOPS}].)|(?<=[{TIGHT_STOPS}] .))"
_NEEDS_MORE = {_PICTURES: _AFTER_STOP, "~": "(?=~)", "$": r"(?=[^$]*+\$)"}
"""In a whole line, these are openers only where the pattern beside them holds."""


class Markup:
    """The markup that a set of settings looks for."""

    def __init__(self, settings: Settings) -> None:
        speaks = settings.profile != "clean"
        wanted = {*_WHEN_SPEAKING, *(_SKIPPED[each] for each in settings.skip)} if speaks else set()
        wanted.update(["tag"] * (settings.tags == "drop"), ["wrapped"] * settings.wrapped)
        enabled = _without(wanted, settings.disable)
        self.syntax = Syntax(enabled, speaks)
        self.writes_xml = speaks and "tag" not in enabled
        self.handlers = {sign: read for signs, name, read in _HANDLERS if name in ("", *enabled) for sign in signs}
        openers = re.escape("".join(self.handlers))
        self.next_sign = re.compile(rf"[{openers}\]>#&{_PICTURES}]").search
        """Finds the openers, and what may close or go on with something that is open."""

        self.inline_triggers = (f"[{openers}{MASKS}]", MARK + _AFTER_STOP)
        conditions = "".join(rf"(?!(?<=[{signs}])(?!{more}))" for signs, more in _NEEDS_MORE.items())
        self.has_opener = re.compile(f"[{openers}{MASKS}{_PICTURES}]{conditions}").search
        self.block_triggers = (r"[•・（](?<![^ \t].)", r"[\ufeff]", r"[\d--[0-9]]")
        """A line that starts a block has one of these or an opener, or else sorts before `AFTER_MARKERS`."""
        block = rf"[ \t\ufeff]*+(?:[{re.escape(blocks.FIRST_SIGNS)}]|{blocks.LIST_NUMBER})"
        self.starts_block = re.compile(block if "markdown" in enabled else "(?!)").match

    def occurs_in(self, text: str) -> bool:
        """False only for one line that the reader would pass on as it is."""
        return bool(self.starts_block(text) or self.has_opener(text))


def _without(names: set[str], disabled: Collection[str]) -> frozenset[str]:
    if "markdown" in disabled:
        names -= {"struck_out", "footnote", "link_definition", "formula"}
    return frozenset(names.difference(disabled))


class Reader:
    """The state of one document."""

    __slots__ = ("_markup", "_page", "cutter")

    def __init__(self, markup: Markup, voice: Voice) -> None:
        self._markup = markup
        self._page = Page(markup.syntax, voice)
        self.cutter = self._page.cutter

    @property
    def is_idle(self) -> bool:
        """Whether a line starts here with nothing open, so that one with no markup need not be shown to it."""
        page = self._page
        in_block = page.block or page.fence or page.in_table or page.follows_item or page.in_long_formula
        is_open = in_block or page.inside or page.elements or self.cutter.size
        return page.is_line_start and page.settled == len(page.text) and not is_open and "wrapped" not in page.enabled

    def feed(self, chunk: str, *, is_last: bool = False) -> list[Passage]:
        page = self._page
        page.extend(chunk)
        page.is_complete, size = is_last, len(page.text)
        try:
            while page.searched < size:
                page.searched = self._step(page, page.searched)
        except Undecided:
            pass
        if is_last:
            self._close(page)
        else:
            page.settle()
            self.cutter.cut()
        return self.cutter.take()

    def _step(self, page: Page, at: int) -> int:
        if page.inside:
            return page.inside(page, at)
        if page.is_line_start:
            return blocks.start_line(page, at)
        found = self._markup.next_sign(page.text, at)
        if not found:
            return len(page.text)
        page.searched, sign = (at := found.start()), found[0]
        if closer := page.closers.pop(at, None):
            return page.put(at, *closer)
        if read := self._markup.handlers.get(sign):
            return read(page, at)
        if sign == "&" and page.elements:
            return ssml.entity(page, at)
        if sign == "#":
            return blocks.closing_hashes(page, at)
        return at + 1 if sign.isascii() else blocks.flourish(page, at)

    def _close(self, page: Page) -> None:
        end = len(page.text)
        if (page.inside and not page.fence) or (page.fence and "code_block" in page.enabled):
            page.put(end, end, Mark(flag="unclosed_block"))
        if page.elements:
            page.put(end, end, Mark(flag="broken_xml"))
        blocks.end_line(page, end)
