"""Runs lists of fixes, trying only those whose triggers are in the sentence."""

from collections.abc import Sequence

from tnorm.rules.gate import gate_for
from tnorm.rules.trace import Step, Trace
from tnorm.rules.types import Fix, Triggers
from tnorm.rules.unicode import nfc, nfc_edits


class Repairs:
    """Gives each fix, and each other step with triggers, a bit in one gate. A stage is a set of such bits."""

    def __init__(self) -> None:
        self.fixes: dict[int, Fix] = {}
        self._triggers: list[Triggers] = []
        self._unreported = 0

    def add_step(self, triggers: Triggers) -> int:
        self._triggers.append(triggers)
        return 1 << len(self._triggers) - 1

    def add_fixes(self, fixes: Sequence[Fix], *, reported: bool = True) -> int:
        numbered = {self.add_step(fix.triggers): fix for fix in fixes}
        self.fixes.update(numbered)
        self._unreported |= 0 if reported else sum(numbered)
        return sum(numbered)

    def close(self, frequent: str) -> None:
        """Build `scan`, which gives the bits that a text wakes."""
        self.scan = gate_for(tuple(self._triggers), frequent).scan

    def run(self, stage: int, text: str, awake: int, trace: Trace | None) -> tuple[str, int]:
        """Run the stage's fixes that are awake, in order. Gives the same object back if none changed it."""
        waiting = awake & stage
        while waiting:
            bit = waiting & -waiting
            fixed = applied(self.fixes[bit], text, trace, reported=not bit & self._unreported)
            if fixed is not text:
                text = composed(fixed, trace)
                awake = self.scan(text)
            waiting = awake & stage & -(bit << 1)
        return text, awake


def applied(fix: Fix, text: str, trace: Trace | None, *, reported: bool = True) -> str:
    fixed = fix.apply(text)
    if fixed == text:
        return text
    if trace:
        trace.steps.append(Step(text, fix.edits, fix.name if reported else ""))
    return fixed


def composed(text: str, trace: Trace | None, name: str = "") -> str:
    result = nfc(text)
    if trace and result != text:
        trace.steps.append(Step(text, nfc_edits, name))
    return result
