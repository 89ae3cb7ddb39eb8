"""Puts each hit's words in its place, and mends the joins."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from tnorm.rules.trace import Label, Step, Trace
from tnorm.rules.types import Edit, Hit, Span


def speak(text: str, hits: Sequence[Hit], trace: Trace | None, labelled: bool = True) -> list[str]:
    """Give the sentence in parts: plain runs at the even places, readings at the odd ones."""
    parts = [text[: hits[0].start]]
    first_drafts = parts.copy() if trace else parts
    left, count = 0, len(hits)
    for place, hit in enumerate(hits, 1):
        say = hit.rule.say
        try:
            spoken = say(hit) if callable(say) else hit.match.expand(say)
        except Exception as error:
            raise hit.rule.raised(error, text[hit.start : hit.end]) from error
        if not isinstance(spoken, str):
            raise hit.rule.fault(f"must say a str, but gave {spoken!r} for {text[hit.start : hit.end]!r}")
        after = text[hit.end : hits[place].start] if place < count else text[hit.end :]
        parts[left], spoken, after = hit.language.join(parts[left], spoken, after)
        parts += spoken, after
        # The next reading joins to whatever was said last, which may be this one.
        left = 2 * place if after else 2 * place - 1 if spoken else left
        if trace:
            first_drafts += spoken, after
    if trace:
        _record(text, hits, first_drafts, parts, trace, labelled)
    return parts


def reading_spans(parts: Sequence[str]) -> list[Span]:
    ends = list(accumulate(map(len, parts)))
    return list(zip(ends[:-1:2], ends[1::2], strict=True))


def label(hit: Hit) -> Label:
    return Label(hit.kind, hit.value, hit.language.code, hit.rule.name)


def _record(text: str, hits: Sequence[Hit], drafts: list[str], parts: list[str], trace: Trace, labelled: bool) -> None:
    """Three steps: the readings, what the joins did after each, and what they did before each."""
    readings = [(hit.start, hit.end, spoken) for hit, spoken in zip(hits, drafts[1::2], strict=True)]
    unjoined = drafts.copy()
    unjoined[2::2] = [text[a.end : b.start] for a, b in pairwise(hits)] + [text[hits[-1].end :]]
    trace.steps.append(Step(text, readings, whole=True, labels=[label(hit) for hit in hits if labelled]))
    for old, new in (unjoined, drafts), (drafts, parts):
        if old != new:
            trace.steps.append(Step("".join(old), _changes(old, new)))


def _changes(old_parts: list[str], new_parts: list[str]) -> Iterator[Edit]:
    position = 0
    for old, new in zip(old_parts, new_parts, strict=True):
        if old != new:
            yield position, position + len(old), new
        position += len(old)
