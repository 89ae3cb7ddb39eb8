"""Numbers the fixes, so that only those whose triggers are in a sentence are tried."""

from collections.abc import Sequence

from tnorm.engine.gate import gate_for
from tnorm.engine.offsets.trace import Step, Trace
from tnorm.rules.patterns import Triggers
from tnorm.rules.types import Fix
from tnorm.rules.unicode import nfc, nfc_edits
from tnorm.rules.warming import warm_up_later


class Repairs:
    """Gives each fix, and each other step with triggers, a bit in one gate. A stage is a set of such bits."""

    def __init__(self) -> None:
        self.fixes: dict[int, Fix] = {}
        self._triggers: list[Triggers] = []
        self.unreported = 0

    def add_step(self, triggers: Triggers) -> int:
        self._triggers.append(triggers)
        return 1 << len(self._triggers) - 1

    def add_fixes(self, fixes: Sequence[Fix], *, reported: bool = True) -> int:
        numbered = {self.add_step(fix.triggers): fix for fix in fixes}
        self.fixes.update(numbered)
        self.unreported |= 0 if reported else sum(numbered)
        return sum(numbered)

    def close(self, common_letters: str) -> None:
        """Build `scan`, which gives the bits of the steps that a text calls for."""
        self._gate = gate_for(tuple(self._triggers), common_letters, exact=sum(self.fixes))
        self.scan = self._gate.scan
        warm_up_later(self)

    def warm_up(self) -> None:
        self._gate.warm_up()
        for fix in self.fixes.values():
            _ = fix.compiled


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
