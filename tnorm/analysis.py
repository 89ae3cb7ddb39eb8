"""What a normalizer did to a text, and where."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import asdict
from functools import cached_property
from itertools import accumulate
from typing import Any

from tnorm.engine.offsets.alignment import tokens_of
from tnorm.engine.offsets.trace import Trace
from tnorm.engine.offsets.words import sentence_words
from tnorm.engine.pipeline import Pipeline
from tnorm.rules.patterns import Span
from tnorm.rules.types import Reading
from tnorm.tokens import Flag, Repair, Token, Word


class Analysis:
    """`source` came in and `text` went out. The four lists are built when first read.

    Their offsets index `source`. In a stream, `offset` is where `source` starts in the whole.
    """

    def __init__(self, pipeline: Pipeline, source: str, offset: int = 0, last: str = "") -> None:
        self.source, self.offset, self._pipeline = source, offset, pipeline
        sentences = list(map(pipeline.read, pipeline.cut(source, traced=True)))
        self._traces = [sentence.trace for sentence in sentences if sentence.trace]
        self.text = "".join(pipeline.joined(sentences, last))

    def __repr__(self) -> str:
        return f"Analysis(source={self.source!r}, text={self.text!r})"

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens_of(self._traces, self._pipeline.languages[0].code, self._pipeline.mixer)

    @cached_property
    def words(self) -> list[Word]:
        return [word for trace in self._traces for word in sentence_words(trace, trace is self._traces[-1])]

    @cached_property
    def fixes(self) -> list[Repair]:
        found = []
        for trace in self._traces:
            for place, step in enumerate(trace.steps):
                for start, end, new in step.edits if step.name else ():
                    if new != step.text[start:end]:
                        start, end = trace.back((start, end), place)
                        found.append(Repair(step.name, trace.offset + start, trace.offset + end))
        return sorted(found, key=lambda repair: repair.start)

    @cached_property
    def flags(self) -> list[Flag]:
        found = []
        mixer = self._pipeline.mixer
        for trace in self._traces:
            # A sentence that called for no step reached no stage, and is its own text at each.
            untouched = trace.text, len(trace.steps)
            for check, language in self._pipeline.plan.checks:
                text, steps = trace.stages.get(check.stage, untouched)
                spans = check.spans(text)
                if spans and mixer and language:
                    owner = mixer.runs(text).owner
                    spans = [span for span in spans if owner(span[0]) in (language, None)]
                for span in spans:
                    start, end = trace.back(span, steps)
                    found.append(Flag(check.name, trace.offset + start, trace.offset + end, check.message))
            found += self._raised_by_verbalizers(trace)
        return sorted(found, key=lambda flag: flag.start)

    def _raised_by_verbalizers(self, trace: Trace) -> Iterator[Flag]:
        for (start, end), _, label in trace.labelled():
            for name, message in dict.fromkeys(label.flags if isinstance(label, Reading) else ()):
                if name in self._pipeline.plan.flag_names:
                    yield Flag(name, trace.offset + start, trace.offset + end, message)

    def spoken_span(self, start: int, end: int) -> Span:
        """Where a span of `source` is in `text`. It takes in the whole of any reading that it overlaps."""
        if not self._traces:
            return 0, 0
        edges = []
        for side, inside in enumerate((start, max(start, end - 1))):
            place = bisect_right(self._traces, inside, key=lambda trace: trace.offset) - 1
            trace = self._traces[place]
            span = max(0, start - trace.offset), min(end - trace.offset, len(trace.source))
            edges.append(self._spoken_offsets[place] + trace.forward(span)[side])
        return edges[0], edges[1]

    @cached_property
    def _spoken_offsets(self) -> list[int]:
        return list(accumulate((len(trace.text) for trace in self._traces), initial=0))

    def to_dict(self) -> dict[str, Any]:
        """Everything, as values that `json` can write."""
        lists = {name: list(map(asdict, getattr(self, name))) for name in ("tokens", "words", "fixes", "flags")}
        return {"source": self.source, "text": self.text, **lists}
