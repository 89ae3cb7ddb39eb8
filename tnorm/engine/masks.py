"""Hides protected spans and lexicon readings from the rules, one character each, and brings them back."""

from collections.abc import Sequence

import regex

from tnorm.engine.offsets.trace import Step, Trace
from tnorm.engine.speech import speak
from tnorm.errors import RuleError
from tnorm.rules.fixes.tags import TAG, TAG_TRIGGERS
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import Span, Triggers, apply_edits, compile_pattern
from tnorm.rules.types import Reading
from tnorm.rules.unicode import MASKS
from tnorm.rules.values import Phrase

_MASK = compile_pattern(f"[{MASKS}]")
_TAG = compile_pattern(TAG)


class Protector:
    """Finds what must pass through untouched."""

    def __init__(self, patterns: Sequence[str], keep_tags: bool) -> None:
        # The mask characters are protected too, so a caller's own are never taken for ours.
        self._patterns = [("protected", regex.compile(pattern)) for pattern in patterns]
        self._patterns += [("tag", _TAG)] * keep_tags + [("protected", _MASK)]
        self.triggers: Triggers = () if patterns else (f"[{MASKS}]", TAG_TRIGGERS)

    def find(self, text: str) -> list[tuple[Span, str]]:
        """Each span with its kind. Overlapping ones are merged."""
        found = [(m.span(), kind) for kind, pattern in self._patterns for m in pattern.finditer(text) if m[0]]
        merged: list[tuple[Span, str]] = []
        for (start, end), kind in sorted(found):
            if merged and start < merged[-1][0][1]:
                (start, earlier_end), kind = merged.pop()
                end = max(end, earlier_end)
            merged.append(((start, end), kind))
        return merged


def reveal(text: str, mask: str, hidden: Sequence[str], trace: Trace | None, language: Grammar | None = None) -> str:
    """Put each hidden text back. With a language, it is joined to its neighbours as a reading would be."""
    masks = [match for match in _MASK.finditer(text) if match[0] == mask]
    if len(masks) != len(hidden):
        raise RuleError(f"a fix or rule changed a protected span or a lexicon entry, such as {hidden[0]!r}")
    if language:
        readings = [
            Reading(text, *m.span(), language, "", [], Phrase(words)) for m, words in zip(masks, hidden, strict=True)
        ]
        return "".join(speak(text, readings, trace, labelled=False))
    edits = [(*match.span(), content) for match, content in zip(masks, hidden, strict=True)]
    if trace:
        trace.steps.append(Step(text, edits, whole=True))
    return apply_edits(text, edits)
