"""Gathers chunks that were cut anywhere into whole sentences."""

from collections.abc import Iterator

from tnorm.analysis import Analysis
from tnorm.engine.pipeline import Pipeline
from tnorm.engine.sentences import REACH
from tnorm.errors import NotTextError
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import has_line_break

_SPEAKABLE = compile_pattern(r"[\p{L}\p{N}]")


class SentenceBuffer:
    """Holds text until the next sentence has begun. Only its last few characters are ever searched."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._ends = pipeline.ends.compiled
        self._held: list[str] = []
        self._tail = ""
        """The end of the stream so far."""
        self._length = 0
        self._released = 0
        self._searched = 0
        """No cut at or before this place in the stream is still to be found."""
        self._line_start: int | None = None
        """The start of a line that has shown nothing to say yet."""
        self._last = ""

    def add(self, chunk: str) -> Iterator[Analysis]:
        if not isinstance(chunk, str):
            raise NotTextError.about(chunk)
        window = self._tail + chunk
        fresh, base = len(self._tail), self._length - len(self._tail)
        self._tail, self._length = window[-2 * REACH :], self._length + len(chunk)
        cuts = [base + end.end() for end in self._ends.finditer(window, max(0, fresh - REACH))]
        if self._line_start is not None or has_line_break(chunk):
            cuts = sorted([*cuts, *self._line_cuts(window, fresh, base)])
        taken = fresh
        for cut in cuts:
            if cut > self._searched:
                self._searched = cut
                self._held.append(window[taken : max(taken, cut - base)])
                taken = max(taken, cut - base)
                yield from self._release(cut)
        self._held.append(window[taken:])

    def close(self) -> Iterator[Analysis]:
        if source := "".join(self._held):
            yield Analysis(self._pipeline, source, self._released, self._last)

    def _line_cuts(self, window: str, position: int, base: int) -> Iterator[int]:
        """The start of each line that has a letter or a digit, once that has come."""
        while True:
            line_break = has_line_break(window, position)
            end = line_break.start() if line_break else len(window)
            if self._line_start is not None and _SPEAKABLE.search(window, position, end):
                yield self._line_start
                self._line_start = None
            if not line_break:
                return
            position = line_break.end()
            self._line_start = base + position

    def _release(self, cut: int) -> Iterator[Analysis]:
        held, size = "".join(self._held), cut - self._released
        analysis = Analysis(self._pipeline, held[:size], self._released, self._last)
        # Bare punctuation waits for the next sentence, unless there is so much that waiting would be slow.
        if _SPEAKABLE.search(analysis.text) or size > 16 * REACH:
            self._held, self._released = [held[size:]], cut
            self._last = analysis.text[-1:] or self._last
            yield analysis
