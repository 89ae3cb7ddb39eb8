"""The text that has arrived, and what is open in it. The readers of each kind of markup work on this."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from tnorm.engine.document.cutter import Cutter
from tnorm.engine.document.passages import MARKDOWN, Mark, Voice
from tnorm.rules.fixes.gaps import CLOSING, OPENING, PAUSES
from tnorm.rules.patterns import KEEP_GIL, Match, Pattern
from tnorm.rules.unicode import LINE_BREAKS, has_line_break, is_spaced_alnum, nfc

INLINE_LIMIT = 500
"""How far emphasis, a code span, the text of a link or a formula between single dollars may reach."""
BLOCK_LIMIT = 2000
"""The same for any other formula, a comment, a tag, the target of a link, and the text of an SSML element."""
NEAR = 64
"""How far back anything looks, and how many spaces before it a mark may take in."""

LINE_END = f"(?![^{LINE_BREAKS}])"
ONE_LINE_BREAK = rf"(?:\r\n|[{LINE_BREAKS}])"
SOFT_BREAK = rf"(?>{ONE_LINE_BREAK})[ \t]*+(?![{LINE_BREAKS}])"
"""A line break that ends no paragraph."""
BLANKS = " \t"

_MAY_START_MARKUP = BLANKS + "-!\N{SOFT HYPHEN}"
_CLOSING, _OPENING = CLOSING + LINE_BREAKS, BLANKS + OPENING
_NO_BREAK = re.compile(f"[^{LINE_BREAKS}]+")
_LAST_LINE = re.compile(f"(?s).*[{LINE_BREAKS}]")
_TIBETAN_SYLLABLE = re.compile("(?!འ[ིོུམང])[ཀ-ཬ][ཀ-ྼ]")
"""Its start. A particle such as འི or ས belongs to the syllable before it."""
_SPACE, _TSHEG = Mark(" ", "markdown"), Mark("་", "markdown")


class Undecided(Exception):
    """Only text that has not arrived yet can tell. The reader tries again then, so raise it before any change."""


class Syntax(NamedTuple):
    """What the settings ask of the layer."""

    enabled: Collection[str]
    """The names of the fixes and readings that are on."""
    speaks: bool


class Element(NamedTuple):
    """An XML element that is open."""

    name: str
    outer_voice: Voice
    is_obeyed: bool
    """If so, its tags are left out of the output."""
    is_xml: bool
    """Whether its tags, or those of an element around it, are not."""


class Page:
    """All that is decided here depends on a bounded stretch of text, so any chunking gives the same marks."""

    __slots__ = (
        "block", "closers", "cutter", "elements", "enabled", "fence", "follows_item", "in_long_formula",
        "in_table", "inside", "is_complete", "is_line_start", "searched", "settled", "speaks", "text",
    )  # fmt: skip

    def __init__(self, syntax: Syntax, voice: Voice) -> None:
        self.enabled, self.speaks = syntax
        self.cutter = Cutter(voice)
        self.text = "\n"
        self.is_complete = False
        self.settled = self.searched = 1
        """The cutter has the text before `settled`, and no opener is left before `searched`."""
        self.is_line_start = True
        self.block = ""
        """What the line is: "heading", "item", "row", "code", or nothing."""
        self.follows_item = self.in_table = False
        self.in_long_formula = False
        """Whether a $$ of this paragraph has not closed within its limit."""
        self.fence = ""
        self.inside: Callable[[Page, int], int] | None = None
        """Reads on in a block that is dropped as it arrives."""
        self.closers: dict[int, tuple[int, Mark]] = {}
        """The end and the mark of each closer whose opener has been accepted."""
        self.elements: list[Element] = []

    def extend(self, chunk: str) -> None:
        if (shift := self.settled - NEAR) > 0:
            self.text, self.settled, self.searched = self.text[shift:], NEAR, self.searched - shift
            self.closers = {at - shift: (end - shift, mark) for at, (end, mark) in self.closers.items() if at >= shift}
        self.text += chunk

    def settle(self) -> None:
        """Hand the plain text so far to the cutter, less what the next mark may take in."""
        self.plain_to(self.searched if self.is_complete else self.back_over(_MAY_START_MARKUP, self.searched))

    # Looking

    def peek(self, at: int, size: int = 1) -> str:
        """So many characters, or fewer where the line or the document ends."""
        ahead = self.text[at : at + size]
        if len(ahead) == size and ahead.isprintable():
            return ahead
        if line_break := has_line_break(ahead):
            return ahead[: line_break.start()]
        if len(ahead) < size and not self.is_complete:
            raise Undecided
        return ahead

    def match(
        self, pattern: Pattern, at: int, limit: int = INLINE_LIMIT, *, is_open: bool = False, takes_tags: bool = False
    ) -> "Match | None":
        """A match of at most `limit` characters. `is_open` is for a pattern that the next character could change.

        Markdown and TeX must not swallow a tag of the XML around them, so only a pattern that `takes_tags` may.
        """
        may_grow = not self.is_complete and len(self.text) < at + limit
        found = pattern.match(self.text, at, at + limit, KEEP_GIL, may_grow)
        if may_grow and found and (found.partial or (is_open and found.end() == len(self.text))):
            raise Undecided
        return None if self.elements and found and not takes_tags and "<" in found[0] else found

    def match_tags(self, pattern: Pattern, at: int, limit: int) -> "Match | None":
        """In NFC, a > and a stroke over it are the one sign ≯. So they close no tag in the other form either."""
        found = self.match(pattern, at, limit, takes_tags=True)
        if found and "\u0300" <= self.peek(found.end()) <= "\u036f":
            return None if nfc(self.peek(found.end() - 1, 4))[0] == "≯" else found
        return found

    def previous(self, at: int) -> str:
        """The character before a place, with any marks composed, so that both Unicode forms are read alike."""
        char = self.text[at - 1]
        return char if char.isascii() else nfc(self.text[max(0, at - 4) : at])[-1]

    def before(self, at: int) -> str:
        """The source just before a place, in the same line."""
        start = max(0, at - NEAR)
        earlier = _LAST_LINE.match(self.text, start, at)
        return self.text[earlier.end() if earlier else start : at]

    def back_over(self, characters: str, at: int) -> int:
        start = max(self.settled, at - NEAR)
        return start + len(self.text[start:at].rstrip(characters))

    def last_shown(self, at: int) -> str:
        """The character that the rules will see before a place; nothing at the start of a line."""
        last = self.text[at - 1] if at > self.settled else self.cutter.shown[-1:]
        return last if last.isascii() else nfc(self.cutter.shown[-4:] + self.text[max(self.settled, at - 4) : at])[-1]

    # Marking. Each of these gives the place at which to go on.

    def plain_to(self, end: int) -> int:
        if end > self.settled:
            self.cutter.add(self.text[self.settled : end])
            self.settled = end
        return end

    def put(self, start: int, end: int, mark: Mark) -> int:
        if start > self.settled:
            self.cutter.add(self.text[self.settled : start])
        self.cutter.add(self.text[start:end], mark)
        self.settled = end
        return end

    def put_over_lines(self, start: int, end: int, mark: Mark) -> int:
        """For markup that is not kept. The line breaks in it come after what it becomes."""
        self.put(start, end, mark)
        if has_line_break(self.text, start, end) and "wrapped" not in self.enabled:
            self.cutter.end()
            self.cutter.break_line("", Mark(_NO_BREAK.sub("", self.text[start:end])))
        return end

    def unwrap(self, start: int, end: int, closer_start: int, closer_end: int) -> int:
        """Drop an opener now, and its closer when that is reached."""
        closer = self._between(self.text[closer_start - 1], closer_end)
        is_image_after_word = self.text[start] == "!" and self.previous(start).isalnum()
        opener = _SPACE if is_image_after_word else self._between(self.last_shown(start), end)
        self.closers[closer_start] = closer_end, closer
        return self.put(start, end, opener)

    def _between(self, before: str, at: int) -> Mark:
        """Two numbers stay apart when the marks between them go, and so do two Tibetan syllables."""
        if before.isdecimal():
            return _SPACE if self.peek(at).isdecimal() else MARKDOWN
        return _TSHEG if "ཀ" <= before <= "ྼ" and _TIBETAN_SYLLABLE.match(nfc(self.peek(at, 2))) else MARKDOWN

    def drop(self, start: int, end: int, fix: str, flag: str = "") -> int:
        """Drop something, and leave the spacing as if it had never been there."""
        after, first = self.peek(end), self.back_over(BLANKS, start)
        if after in BLANKS or self._closes_clause(end):
            start = first
        before = self.last_shown(start)
        if before in _OPENING:
            end = self._past_blanks(end)
        is_between_words = before and after and is_spaced_alnum(after) and _ends_word(before)
        if self._follows_block(start) and before != " " and after not in " <" and not self._closes_clause(end):
            is_between_words = is_between_words or self.cutter.voice.languages[0].comma.endswith(" ")
        return self.put_over_lines(start, end, Mark(" " if is_between_words else "", fix, flag=flag))

    def pause(self, start: int, end: int, fix: str) -> int:
        """Put a comma in the place of something, unless a pause is there already."""
        start, end = self.back_over(BLANKS, start), self._past_blanks(end)
        before = self.last_shown(start)
        comma = self.cutter.voice.languages[0].comma
        if before in _OPENING or before in comma or self._closes_clause(end):
            shown = ""
        elif self._follows_block(start):
            shown = " " * comma.endswith(" ")
        else:
            shown = " " * (before.isascii() or comma.endswith(" ")) if before in PAUSES else comma
        return self.put_over_lines(start, end, Mark(shown, fix))

    def _follows_block(self, at: int) -> bool:
        return at == self.settled and self.cutter.follows_block

    def _closes_clause(self, at: int) -> bool:
        """Whether punctuation or the end of the line stands here. The point of .5 or .env does not count."""
        char = nfc(self.peek(at))
        return char in _CLOSING and not (char == "." and self.peek(at + 1).isalnum())

    def _past_blanks(self, at: int) -> int:
        last = at + NEAR
        while at < last and (char := self.peek(at)) and char in BLANKS:
            at += 1
        return at


def _ends_word(char: str) -> bool:
    return is_spaced_alnum(char) or char in "!?;"
