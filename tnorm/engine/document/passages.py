"""What the document layer hands to the pipeline: a sentence's source, with its markup marked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tnorm.engine.sentences import SentenceEnds
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import Span, compile_pattern
from tnorm.rules.unicode import LEXICON_MASK, MASKS, PROTECTED_MASK

FLAGS = {
    "unclosed_block": "this block never closes, so everything after its start was dropped",
    "broken_xml": "this is not well-formed XML, and was read as text",
    "say_as": "the kind is unknown, or the text is not of that kind; it was read as plain text",
    "unknown_language": "tnorm does not have this language; the language around it was used",
    "broken_formula": "this formula could not be parsed, and was read sign by sign",
}
_MASK = compile_pattern(f"([{MASKS}])")


class Mark(NamedTuple):
    """What becomes of a stretch of markup."""

    shown: str = ""
    """What the rules see in its place."""
    fix: str = ""
    """The name under which `analyze` reports the change."""
    kind: str = ""
    """For a stretch that is a token of its own."""
    forced: "Forced | None" = None
    flag: str = ""


class Forced(str):
    """Text whose value the markup has decided. Its mask is read, where the mask of a tag is only put back."""

    rule_name: str
    value: Any

    @classmethod
    def mark(cls, text: str, rule_name: str, value: Any) -> Mark:
        forced = cls(" ".join(text.split()))
        forced.rule_name, forced.value = rule_name, value
        return Mark(PROTECTED_MASK, forced=forced)


TAG = Mark(PROTECTED_MASK, kind="tag")
PROTECTED = Mark(PROTECTED_MASK, kind="protected")
MARKDOWN = Mark(fix="markdown")

Segment = tuple[str, Mark | None]
"""A stretch of the source. Plain text has no mark."""


class Voice(Protocol):
    """The languages in force at a place in the document."""

    @property
    def languages(self) -> Sequence[Grammar]: ...
    @property
    def ends(self) -> SentenceEnds: ...
    def in_language(self, tag: str, *, alone: bool) -> "Voice | None": ...


@dataclass(slots=True)
class Passage:
    """A sentence, a part of one that has a language of its own, or a run of line breaks."""

    segments: list[Segment]
    voice: Voice
    is_xml: bool = False
    is_break: bool = False
    ends_sentence: bool = True
    ends_block: bool = False
    """Whether it is the last of a heading, a list item or a table row."""

    @property
    def source(self) -> str:
        return "".join([written for written, _ in self.segments])


def spared(segments: Sequence[Segment], spans: Iterable[Span], size: int) -> list[Segment]:
    """Markup that lies within one of the spans is plain text after all. Tags stay tags."""
    inside = bytearray(size)
    for start, end in spans:
        inside[start:end] = b"\1" * (end - start)
    result, end = [], 0
    for written, mark in segments:
        start, end = end, end + len(written)
        is_spared = mark and written and mark is not TAG and inside.find(0, start, end) < 0
        result.append((written, None if is_spared else mark))
    return result


def with_masks_protected(segments: list[Segment]) -> list[Segment]:
    """The caller's own mask characters are hidden too, so that they are never taken for ours."""
    for written, _ in segments:
        if PROTECTED_MASK in written or LEXICON_MASK in written:
            return [part for segment in segments for part in _cut_at_masks(*segment)]
    return segments


def _cut_at_masks(written: str, mark: Mark | None) -> list[Segment]:
    if mark:
        return [(written, mark)]
    return [(part, PROTECTED if part in MASKS else None) for part in _MASK.split(written) if part]
