"""What a normalizer did to a text, and where."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import accumulate
from typing import Any

from tnorm.engine.document.passages import FLAGS, Mark
from tnorm.engine.offsets.trace import Trace
from tnorm.engine.offsets.words import sentence_words
from tnorm.engine.pipeline import Pipeline
from tnorm.engine.sentence import Sentence
from tnorm.engine.stages import tokens_in
from tnorm.rules.patterns import Span
from tnorm.rules.types import Flagged, Reading
from tnorm.rules.unicode import nfc
from tnorm.tokens import Flag, Repair, Token, Word


class Analysis:
    """`source` came in and `text` went out. The four lists are built when first read.

    Their offsets index `source`. In a stream, `offset` is where `source` starts in the whole.
    """

    def __init__(self, pipeline: Pipeline, sentences: Sequence[Sentence], offset: int = 0) -> None:
        """The sentences are finished, and have traces."""
        self.offset, self._pipeline, self._sentences = offset, pipeline, sentences
        self._traces = [sentence.trace for sentence in sentences if sentence.trace]
        self.source = "".join([trace.source for trace in self._traces])
        self.text = "".join([trace.text for trace in self._traces])

    def __repr__(self) -> str:
        return f"Analysis(source={self.source!r}, text={self.text!r})"

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens_in(self._sentences, self._pipeline)

    @cached_property
    def words(self) -> list[Word]:
        found: list[Word] = []
        for sentence, trace in zip(self._sentences, self._traces, strict=True):
            may_go_on = trace is self._traces[-1] or not (sentence.passage and sentence.passage.ends_sentence)
            found += sentence_words(trace, may_go_on)
        return found

    @cached_property
    def fixes(self) -> list[Repair]:
        found = []
        for start, end, mark in self._marks():
            if mark.fix or (mark.kind == "tag" and nfc(self.source[start:end]) != self.source[start:end]):
                found.append(Repair(mark.fix or "nfc", start, end))
        for trace in self._traces:
            for place, step in enumerate(trace.steps):
                for start, end, new in step.edits if step.name else ():
                    if new != step.text[start:end]:
                        start, end = trace.back((start, end), place)
                        found.append(Repair(step.name, trace.offset + start, trace.offset + end))
        return sorted(found, key=lambda repair: repair.start)

    @cached_property
    def flags(self) -> list[Flag]:
        marks = (each for each in self._marks() if each[2].flag in self._pipeline.plan.flag_names)
        found = [Flag(mark.flag, start, end, FLAGS[mark.flag]) for start, end, mark in marks]
        for sentence, trace in zip(self._sentences, self._traces, strict=True):
            pipeline = self._pipeline.of(sentence)
            found += _raised_by_checks(trace, pipeline)
            found += _raised_by_verbalizers(trace, pipeline)
            found += _raised_by_rewrites(trace, pipeline)
        return sorted(found, key=lambda flag: flag.start)

    def _marks(self) -> Iterator[tuple[int, int, Mark]]:
        end = 0
        for sentence in self._sentences:
            for written, mark in sentence.passage.segments if sentence.passage else ():
                start, end = end, end + len(written)
                if mark:
                    yield start, end, mark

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


def analyze(pipeline: Pipeline, text: str) -> Analysis:
    sentences = list(map(pipeline.read, pipeline.cut(text)))
    pipeline.joined(sentences)
    return Analysis(pipeline, sentences)


def _raised_by_checks(trace: Trace, pipeline: Pipeline) -> Iterator[Flag]:
    # A sentence that called for no step reached no stage, and is its own text at each.
    untouched = trace.text, len(trace.steps)
    for check, language in pipeline.plan.checks:
        text, steps = trace.stages.get(check.stage, untouched)
        spans = check.spans(text)
        if spans and pipeline.mixer and language:
            owner = pipeline.mixer.runs(text).owner
            spans = [span for span in spans if owner(span[0]) in (language, None)]
        for span in spans:
            start, end = trace.back(span, steps)
            yield Flag(check.name, trace.offset + start, trace.offset + end, check.message)


def _raised_by_verbalizers(trace: Trace, pipeline: Pipeline) -> Iterator[Flag]:
    for (start, end), _, label in trace.labelled():
        for name, message in dict.fromkeys(label.flags if isinstance(label, Reading) else ()):
            if name in pipeline.plan.flag_names:
                yield Flag(name, trace.offset + start, trace.offset + end, message)


def _raised_by_rewrites(trace: Trace, pipeline: Pipeline) -> Iterator[Flag]:
    for place, step in enumerate(trace.steps):
        for start, end, new in step.edits if step.whole else ():
            if isinstance(new, Flagged) and new.flag in pipeline.plan.flag_names:
                start, end = trace.back((start, end), place)
                yield Flag(new.flag, trace.offset + start, trace.offset + end, new.message)
