"""The record of what happened to one sentence, which converts offsets between its stages."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from tnorm.rules.patterns import Edit, Span

Side = tuple[list[int], list[int]]
"""The starts and the ends of a step's edits."""


class Label(Protocol):
    """What makes an edit a token of its own: a `Reading`, or `Masked`."""

    @property
    def kind(self) -> str: ...
    @property
    def value(self) -> Any: ...
    @property
    def lang(self) -> str: ...
    @property
    def rule_name(self) -> str: ...


class Masked(NamedTuple):
    """The label of a tag, a protected span or a lexicon entry."""

    kind: str
    lang: str
    value: Any = None
    rule_name: str = ""


class Step:
    """One pass over the text. Its edits are worked out only if someone asks for an offset.

    The edits of a `whole` step are units, such as readings: a place inside one stands for all of it.
    `labels` has an entry for each of them, or none at all.
    """

    __slots__ = ("_edits", "_sides", "labels", "name", "text", "whole")

    def __init__(
        self,
        text: str,
        edits: list[Edit] | Callable[[str], Iterable[Edit]],
        name: str = "",
        whole: bool = False,
        labels: Sequence[Label | None] = (),
    ) -> None:
        self.text, self._edits, self.name, self.whole, self.labels = text, edits, name, whole, labels
        self._sides: tuple[Side, Side] | None = None

    @property
    def edits(self) -> list[Edit]:
        if callable(self._edits):
            self._edits = list(self._edits(self.text))
        return self._edits

    @property
    def sides(self) -> tuple[Side, Side]:
        """Where the edits are before the step, and after it."""
        if self._sides is None:
            starts, ends, new_starts, new_ends = [], [], [], []
            shift, whole = 0, self.whole
            for edit in self.edits:
                start, end, new = edit if whole else narrowed(self.text, *edit)
                if whole or len(new) != end - start:
                    starts.append(start)
                    ends.append(end)
                    new_starts.append(start + shift)
                    shift += len(new) - (end - start)
                    new_ends.append(end + shift)
            self._sides = (starts, ends), (new_starts, new_ends)
        return self._sides

    def forward(self, span: Span) -> Span:
        return _moved(span, *self.sides)


def narrowed(text: str, start: int, end: int, new: str) -> Edit:
    """Leave out what an edit did not change. One character stands for all that it replaces: & for &amp;."""
    old = text[start:end]
    if len(new) == 1 and len(old) > 1:
        return start, end, new
    head = _common_length(old, new)
    tail = _common_length(old[head:][::-1], new[head:][::-1])
    return start + head, end - tail, new[head : len(new) - tail]


def _common_length(one: str, other: str) -> int:
    """Of the two texts' common start."""
    if not (one.startswith(other) or other.startswith(one)):
        for place, char in enumerate(one):
            if char != other[place]:
                return place
    return min(len(one), len(other))


def _moved(span: Span, here: Side, there: Side) -> Span:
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

    def copy(self) -> "Trace":
        other = Trace(self.source, self.offset)
        other.steps, other.stages = self.steps.copy(), self.stages.copy()
        return other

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
            span = _moved(span, *step.sides)
        return span

    def labelled(self) -> Iterator[tuple[Span, Span, Label]]:
        """Each label, with its span in the source and its span in the output."""
        last = len(self.steps) - 1
        for place, step in enumerate(self.steps):
            if step.labels:
                (starts, ends), (new_starts, new_ends) = step.sides
                for i, label in enumerate(step.labels):
                    if label:
                        written, said = (starts[i], ends[i]), (new_starts[i], new_ends[i])
                        yield (
                            self.back(written, place) if place else written,
                            self.forward(said, place + 1) if place < last else said,
                            label,
                        )
