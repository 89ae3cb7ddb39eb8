"""Keeps a few examples of each fix and flag for the report, as different from one another as the corpus allows."""

from typing import NamedTuple

from tnorm.analysis import Analysis
from tnorm.engine.offsets.clusters import Clusters

_EXAMPLES_EACH = 3
_CONTEXT = 40

Kind = tuple[str, str]
"""The group, which is `fixes` or `flags`, and the name."""


class Example(NamedTuple):
    line: int
    found: str
    """Exactly what was fixed or flagged."""
    before: tuple[str, str, str]
    """The text before the place, the place itself in whole graphemes, and the text after it."""
    after: str
    becomes: str
    """What the place itself is changed to."""
    message: str = ""


class Examples(dict[Kind, list[Example]]):
    def offer(self, kind: Kind, line: int, analysis: Analysis, span: tuple[int, int], message: str) -> None:
        source, (start, end) = analysis.source, span
        end = min(end, start + 2 * _CONTEXT)
        found = source[start:end]
        if self._free_index(kind, found) is None:
            return
        clusters = Clusters(source)
        start, end = clusters.widen((start, end))
        left, right = clusters.widen((max(0, start - _CONTEXT), min(end + _CONTEXT, len(source))))
        opening, closing = "…" * (left > 0), "…" * (right < len(source))
        before = opening + source[left:start], source[start:end], source[end:right] + closing
        after, becomes = (analysis.text[slice(*analysis.spoken_span(*each))] for each in ((left, right), (start, end)))
        self._keep(kind, Example(line, found, before, opening + after + closing, becomes, message))

    def add(self, other: "Examples") -> None:
        for kind, examples in other.items():
            for example in examples:
                self._keep(kind, example)

    def _keep(self, kind: Kind, example: Example) -> None:
        place, kept = self._free_index(kind, example.found), self.setdefault(kind, [])
        if place is not None and not any(example.line == each.line or example.before == each.before for each in kept):
            kept[place:] = [*kept[place + 1 :], example]

    def _free_index(self, kind: Kind, found: str) -> int | None:
        """The index for a new example: a free one, or else that of a repeated example. None if there is no room."""
        shown = [example.found for example in self.get(kind, ())]
        if len(shown) < _EXAMPLES_EACH:
            return len(shown)
        repeats = [place for place, each in enumerate(shown) if each in shown[:place]]
        return repeats[-1] if repeats and found not in shown else None
