"""What a denormalizer did to a text, and where."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import cached_property
from typing import Any, NamedTuple

from tnorm.engine.inverse.converter import Converter
from tnorm.engine.offsets.alignment import tokens_of
from tnorm.engine.offsets.trace import Step, Trace
from tnorm.errors import InputError
from tnorm.rules.patterns import Span
from tnorm.tokens import Token


class TimedWord(NamedTuple):
    """A word from a speech recogniser, with its times in any unit."""

    text: str
    start: float
    end: float


class Conversion:
    """The result of `Denormalizer.analyze`. `source` is the spoken form, and `text` is the written form."""

    def __init__(self, converter: Converter, source: str) -> None:
        self.source, self._main = source, converter.languages[0].code
        self._traces = list(converter.traces(source))
        self.text = "".join([trace.text for trace in self._traces])

    def __repr__(self) -> str:
        return f"Conversion(source={self.source!r}, text={self.text!r})"

    @cached_property
    def tokens(self) -> list[Token]:
        """Their `spoken` parts join to `source`, which their offsets index, and their `written` parts to `text`."""
        tokens = tokens_of(self._traces, self._main)
        for token in tokens:
            token.spoken, token.written = token.written, token.spoken
        return tokens

    def output_span(self, start: int, end: int) -> Span:
        """Where a span of `source` is in `text`. It takes in the whole of any number that it overlaps."""
        return self._trace.forward((start, end))

    def source_span(self, start: int, end: int) -> Span:
        """Where a span of `text` is in `source`."""
        return self._trace.back((start, end))

    def timed_words(self, words: Iterable[tuple[str, float, float]]) -> list[TimedWord]:
        """Merge the recogniser's words over each converted span, from the first one's start to the last one's end.

        `words` are those of `source`, in order, each as its text, its start and its end.
        """
        merged: list[tuple[Span, float, float]] = []
        position = 0
        for word, start, end in words:
            place = self.source.find(word.strip(), position)
            if place < 0:
                raise InputError(f"the word {word!r} is not in the text after {self.source[:position][-40:]!r}")
            position = place + len(word.strip())
            span = self.output_span(place, position)
            if merged and span[0] < merged[-1][0][1]:
                (first, last), start, _ = merged.pop()
                span = first, max(last, span[1])
            merged.append((span, start, end))
        return [TimedWord(self.text[slice(*span)], start, end) for span, start, end in merged]

    def to_dict(self) -> dict[str, Any]:
        """Everything, as values that `json` can write."""
        return {"source": self.source, "text": self.text, "tokens": list(map(asdict, self.tokens))}

    @cached_property
    def _trace(self) -> Trace:
        """Every line's edits as one step over the whole text."""
        edits = [
            (trace.offset + start, trace.offset + end, written)
            for trace in self._traces
            for step in trace.steps
            for start, end, written in step.edits
            if written != trace.source[start:end]
        ]
        whole = Trace(self.source, 0)
        whole.steps.append(Step(self.source, edits, whole=True))
        return whole
