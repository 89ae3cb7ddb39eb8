"""The record of what happened to one sentence, which converts offsets between its stages."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from os.path import commonprefix
from typing import Any, NamedTuple

from tnorm.rules.types import Edit, Span


class Label(NamedTuple):
    """What makes an edit a token of its own."""

    kind: str
    value: Any
    lang: str
    rule: str = ""


class Step:
    """One pass over the text. Its edits are worked out only if someone asks for an offset.

    The edits of a `whole` step are units, such as readings: a place inside one stands for all of it.
    """

    def __init__(
        self,
        text: str,
        edits: Iterable[Edit] | Callable[[str], Iterable[Edit]],
        name: str = "",
        whole: bool = False,
        labels: Sequence[Label] = (),
    ) -> None:
        self.text, self._edits, self.name, self.whole, self.labels = text, edits, name, whole, labels

    @cached_property
    def edits(self) -> list[Edit]:
        return list(self._edits(self.text) if callable(self._edits) else self._edits)

    @cached_property
    def sides(self) -> tuple[tuple[list[int], list[int]], tuple[list[int], list[int]]]:
        """The starts and the ends of the edits, before the step and after it."""
        starts, ends, new_starts, new_ends = [], [], [], []
        shift = 0
        for edit in self.edits:
            start, end, new = edit if self.whole else _narrowed(self.text, *edit)
            if self.whole or len(new) != end - start:
                starts.append(start)
                ends.append(end)
                new_starts.append(start + shift)
                shift += len(new) - (end - start)
                new_ends.append(end + shift)
        return (starts, ends), (new_starts, new_ends)

    def forward(self, span: Span) -> Span:
        return _moved(span, *self.sides)


def _narrowed(text: str, start: int, end: int, new: str) -> Edit:
    """Leave out what an edit did not change. One character stands for all that it replaces: & for &amp;."""
    if len(new) == 1 and end > start + 1:
        return start, end, new
    head = len(commonprefix([text[start:end], new]))
    tail = len(commonprefix([text[start + head : end][::-1], new[head:][::-1]]))
    return start + head, end - tail, new[head : len(new) - tail]


def _moved(span: Span, here: tuple[list[int], list[int]], there: tuple[list[int], list[int]]) -> Span:
    """Carry a span across a step. It takes in any edit that it overlaps, and none that it only touches."""
    (start, end), (starts, ends), (new_starts, new_ends) = span, here, there
    i = bisect_right(ends, start)
    if i < len(starts) and starts[i] < start:
        start = new_starts[i]
    elif i:
        start += new_ends[i - 1] - ends[i - 1]
    if i := bisect_left(starts, end):
        end = new_ends[i - 1] + max(0, end - ends[i - 1])
    return min(start, end), end


class Trace:
    """The steps from `source`, which starts at `offset`, to `text`, and the text as it stood at each named stage."""

    __slots__ = ("offset", "source", "stages", "steps", "text")

    def __init__(self, source: str, offset: int) -> None:
        self.offset = offset
        self.source = self.text = source
        self.steps: list[Step] = []
        self.stages: dict[str, tuple[str, int]] = {}

    def reach(self, stage: str, text: str) -> None:
        self.stages.setdefault(stage, (text, len(self.steps)))

    def back(self, span: Span, after: int | None = None) -> Span:
        """Carry a span of the text after so many steps (by default, all) back to the source."""
        return self.all_back([span], after)[0]

    def all_back(self, spans: list[Span], after: int | None = None, to: int = 0) -> list[Span]:
        for step in reversed(self.steps[to:after]):
            old, new = step.sides
            if old[0]:
                first = new[0][0]
                spans = [span if span[1] < first else _moved(span, new, old) for span in spans]
        return spans

    def forward(self, span: Span, after: int = 0) -> Span:
        """Carry a span of the text after so many steps on to the output."""
        for step in self.steps[after:]:
            span = step.forward(span)
        return span
