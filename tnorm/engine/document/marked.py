"""Takes a passage's marks into a sentence, and does what they ask for once the sentence has been read."""

from collections.abc import Sequence
from dataclasses import dataclass

from tnorm.engine.document.passages import FLAGS, Forced, Segment
from tnorm.engine.offsets.trace import Label, Masked, Step, Trace
from tnorm.errors import InputError
from tnorm.rules.fixes.gaps import PAUSES
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import Edit, compile_pattern
from tnorm.rules.types import Fix, Reading
from tnorm.rules.unicode import MASKS, PROTECTED_MASK, nfc

_FULL_STOPS = {"，": "。", "、": "。"}
"""By the comma of the script."""
_CLOSERS = f"\"'”’»)]）」』】》 {PROTECTED_MASK}"
_FINAL_MARKS = PAUSES + "۔｡．༎༏༐༑༔"
_SPEAKABLE = compile_pattern(rf"[\p{{L}}\p{{N}}{MASKS}]")

ESCAPE_XML = Fix("", "[&<>]", lambda match: {"&": "&amp;", "<": "&lt;", ">": "&gt;"}[match[0]])


def unfolded(segments: Sequence[Segment], trace: Trace | None, lang: str) -> tuple[str, list[str]]:
    """The text that the rules see, and what each mask in it stands for."""
    parts, hidden = [], []
    for written, mark in segments:
        parts.append(mark.shown if mark else written)
        if mark and (mark.forced or mark.shown == PROTECTED_MASK):
            hidden.append(mark.forced or nfc(written))
    if trace and (step := _step(segments, trace.source, lang)).edits:
        trace.steps.append(step)
    return "".join(parts), hidden


def _step(segments: Sequence[Segment], source: str, lang: str) -> Step:
    edits: list[Edit] = []
    labels: list[Label | None] = []
    end = 0
    for written, mark in segments:
        start, end = end, end + len(written)
        if mark and (mark.kind or mark.shown != written):
            edits.append((start, end, mark.shown))
            labels.append(Masked(mark.kind, lang) if mark.kind else None)
    return Step(source, edits, whole=True, labels=labels)


@dataclass(slots=True)
class ForcedReading(Reading):
    """A formula, or the text of a `say-as`."""

    forced: Forced

    @property
    def rule_name(self) -> str:
        return self.forced.rule_name

    def spoken(self) -> str:
        """If the language has no words for the value, the rules get its text in their second pass."""
        try:
            return Reading.spoken(self)
        except InputError:
            if self.value != self.forced.value:
                raise
        flag = "say_as" if self.rule_name == "say_as" else "broken_formula"
        self.flag(flag, FLAGS[flag])
        return str(self.forced)


def lacks_stop(text: str) -> bool:
    """Whether a heading, a list item or a table row says something, and has no punctuation at its end."""
    last = text.rstrip().rstrip(_CLOSERS)[-1:]
    return last.isalnum() or (not (last and last in _FINAL_MARKS) and _SPEAKABLE.search(text) is not None)


def full_stop(language: Grammar) -> str:
    return language.stops[:1] or _FULL_STOPS.get(language.comma, ".")
