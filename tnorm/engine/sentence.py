"""One sentence on its way through the pipeline."""

from collections.abc import Sequence

from tnorm.engine.document.passages import Passage
from tnorm.engine.offsets.trace import Step, Trace
from tnorm.engine.repairs import Repairs, applied, composed
from tnorm.rules.types import Fix, Reading
from tnorm.rules.unicode import LEXICON_MASK, PROTECTED_MASK


class Sentence:
    """The text as it stands, the steps that it calls for, and the record of its changes.

    `pending` has one bit for each step whose triggers are in the text. Only `analyze` and the stages keep a `trace`.
    """

    __slots__ = ("_repairs", "entries", "is_break", "passage", "pending", "protected", "text", "trace")

    def __init__(self, text: str, pending: int, repairs: Repairs, trace: Trace | None, is_break: bool = False) -> None:
        self.text, self.pending, self._repairs, self.trace = text, pending, repairs, trace
        self.is_break = is_break
        """True for a run of line breaks, which passes through as it is."""
        self.passage: Passage | None = None
        """What the document layer found in it, if it went through that."""
        self.protected: Sequence[str] = ()
        """What each mask of a protected span stands for."""
        self.entries: Sequence[str] = ()
        """The reading of each mask of a lexicon entry."""

    def copy(self) -> "Sentence":
        other = Sentence(self.text, self.pending, self._repairs, self.trace and self.trace.copy(), self.is_break)
        other.passage, other.protected, other.entries = self.passage, self.protected, self.entries
        return other

    def become(self, text: str) -> None:
        """Take on a changed text, in NFC, and find the steps that it calls for."""
        self.text = text = composed(text, self.trace)
        self.pending = self._repairs.scan(text)

    def record(self, step: Step) -> None:
        if self.trace:
            self.trace.steps.append(step)

    def reach(self, stage: str) -> None:
        """Keep the text as it stands, for the checks of that stage."""
        if self.trace:
            self.trace.reach(stage, self.text)

    def repair(self, fixes: int) -> bool:
        """Run those of the fixes that are pending, in order. Tells whether any changed the text."""
        repairs, changed = self._repairs, False
        waiting = self.pending & fixes
        while waiting:
            bit = waiting & -waiting
            fixed = applied(repairs.fixes[bit], self.text, self.trace, reported=not bit & repairs.unreported)
            if fixed is not self.text:
                self.become(fixed)
                changed = True
            waiting = self.pending & fixes & -(bit << 1)
        return changed

    def forget_masks(self, readings: Sequence[Reading]) -> None:
        """What a mask stands for does not come back if a reading covers the mask."""
        covered = bytearray(len(self.text))
        for reading in readings:
            covered[reading.start : reading.end] = b"\1" * (reading.end - reading.start)

        def kept(mask: str, hidden: Sequence[str]) -> list[str]:
            places = (place for place, char in enumerate(self.text) if char == mask)
            return [each for place, each in zip(places, hidden, strict=False) if not covered[place]]

        self.protected = self.protected and kept(PROTECTED_MASK, self.protected)
        self.entries = self.entries and kept(LEXICON_MASK, self.entries)

    def apply_last(self, fixes: Sequence[Fix]) -> None:
        """Run fixes whose output need not be in NFC."""
        for fix in fixes:
            self.text = applied(fix, self.text, self.trace)
