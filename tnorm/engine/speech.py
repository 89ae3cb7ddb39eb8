"""Puts each reading's words in its place, and mends the joins."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from tnorm.engine.offsets.trace import Label, Step, Trace, narrowed
from tnorm.rules.patterns import Edit, Span
from tnorm.rules.types import Reading


def speak(text: str, readings: Sequence[Reading], trace: Trace | None, labelled: bool = True) -> list[str]:
    """Give the sentence in parts: plain runs at the even places, readings at the odd ones."""
    parts = [text[: readings[0].start]]
    half_joined = parts.copy() if trace else parts
    """Each plain run once the reading before it is joined, but not yet the one after it."""
    left, count = 0, len(readings)
    for place, reading in enumerate(readings, 1):
        after = text[reading.end : readings[place].start] if place < count else text[reading.end :]
        parts[left], spoken, after = reading.language.join(parts[left], reading.spoken(), after)
        parts += spoken, after
        # The next reading joins to whatever was said last, which may be this one.
        left = 2 * place if after else 2 * place - 1 if spoken else left
        if trace:
            half_joined.append(after)
    if trace:
        trace.steps.append(_step(text, readings, half_joined, parts, labelled))
    return parts


def reading_spans(parts: Sequence[str]) -> list[Span]:
    ends = list(accumulate(map(len, parts)))
    return list(zip(ends[:-1:2], ends[1::2], strict=True))


def _step(text: str, readings: Sequence[Reading], half_joined: list[str], parts: list[str], labelled: bool) -> Step:
    edits: list[Edit] = []
    labels: list[Label | None] = []
    start = 0
    for place, reading in enumerate((*readings, None)):
        end = reading.start if reading else len(text)
        if parts[2 * place] != text[start:end]:
            for edit in _join_edits(text, start, end, half_joined[place], parts[2 * place]):
                edits.append(edit)
                labels.append(None)
        if reading:
            start = reading.end
            edits.append((end, start, parts[2 * place + 1]))
            labels.append(reading)
    return Step(text, edits, whole=True, labels=labels if labelled else ())


def _join_edits(text: str, start: int, end: int, half_joined: str, joined: str) -> Iterator[Edit]:
    """What the joins did at the two ends of a plain run. Its middle keeps its offsets."""
    if text[start:end] != half_joined != joined:
        head = narrowed(text, start, end, half_joined)
        tail_start, tail_end, tail = narrowed(half_joined, 0, len(half_joined), joined)
        shift = end - len(half_joined)
        if head[1] <= tail_start + shift:
            yield from (head, (tail_start + shift, tail_end + shift, tail))
            return
    yield narrowed(text, start, end, joined)
