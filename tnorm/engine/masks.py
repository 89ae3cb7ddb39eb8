"""Hides protected spans and lexicon readings from the rules, one character each, and brings them back."""

from collections.abc import Sequence
from itertools import islice

from tnorm.engine.offsets.trace import Step, Trace
from tnorm.engine.speech import speak
from tnorm.errors import RuleError
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import Pattern, Span, apply_edits, compile_pattern, merged_spans
from tnorm.rules.types import Reading
from tnorm.rules.unicode import MASKS, PROTECTED_MASK
from tnorm.rules.values import Phrase

_MASK = compile_pattern(f"[{MASKS}]")


def protected_spans(patterns: Sequence[Pattern], text: str) -> list[Span]:
    """Where the user's patterns match. Overlapping matches are merged."""
    return merged_spans(match.span() for pattern in patterns for match in pattern.finditer(text) if match[0])


def with_spans_hidden(hidden: Sequence[str], text: str, spans: Sequence[Span]) -> list[str]:
    """What each mask stands for once the spans are masked too. A span takes in the masks that lie in it."""
    earlier, position = iter(hidden), 0
    result: list[str] = []
    for start, end in spans:
        result += islice(earlier, text.count(PROTECTED_MASK, position, start))
        result.append(_MASK.sub(lambda _: next(earlier), text[start:end]))
        position = end
    return [*result, *earlier]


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
