"""Gathers chunks that were cut anywhere into sentences, each as soon as its end is certain."""

from collections.abc import Iterator
from itertools import pairwise

from tnorm.analysis import Analysis
from tnorm.engine.document.passages import Passage
from tnorm.engine.offsets.trace import Trace
from tnorm.engine.pipeline import CHUNK, Pipeline
from tnorm.engine.sentence import Sentence
from tnorm.errors import NotTextError, SettingsError
from tnorm.parts import Part, Parts
from tnorm.rules.patterns import compile_pattern

LOOK_AHEAD = 48
"""The start of a long sentence is given out once so many characters have come after it."""
_LOOK_FURTHER = 240
"""The same after a sign that may open brackets or an equation, whose end decides how its start is read."""
_LOOK_BACK = 200
_MOST_HELD = 1500
"""Of text that says nothing, or that waits for the rest of its sentence in another language."""

_SPEAKABLE = compile_pattern(r"[\p{L}\p{N}]")
_REACHES_FAR = compile_pattern(r"[=+^×÷{<]")


def checked_chunk(chunk: str) -> str:
    if not isinstance(chunk, str):
        raise NotTextError.about(chunk)
    return chunk


class SentenceBuffer:
    """Bare punctuation and line breaks go with the sentence before them if that is still here, or else the next."""

    def __init__(self, pipeline: Pipeline, max_chars: int | None = None) -> None:
        if max_chars is not None and (type(max_chars) is not int or max_chars < 1):
            raise SettingsError(f"max_chars must be a whole number above zero, not {max_chars!r}")
        self._pipeline, self._reader, self._max_chars = pipeline, pipeline.reader(), max_chars
        self._held: list[Sentence] = []
        self._size = 0
        """Of the source of what is held."""
        self._offset = 0
        """Where that starts in the stream."""
        self._given = 0
        """How much of it, and of the unfinished sentence after it, has been given out early."""
        self._tried = 0
        self._speaks = self._has_ended = False
        self._last = ""

    def add(self, chunk: str) -> list[Analysis]:
        """Take a chunk, and give the sentences that it completes."""
        return list(self.add_lazily(chunk))

    def add_lazily(self, chunk: str) -> Iterator[Analysis]:
        """As `add`, in flat memory for a chunk of any size. The chunk is read only as the result is."""
        for start in range(0, len(checked_chunk(chunk)), CHUNK):
            yield from self._take(self._reader.feed(chunk[start : start + CHUNK]))
            if self._max_chars:
                yield from self._start_early(self._max_chars)

    def close(self) -> list[Analysis]:
        """Give what is left."""
        analyses = list(self._take(self._reader.feed("", is_last=True)))
        return [*analyses, *self._release()] if self._held else analyses

    def _take(self, passages: list[Passage]) -> Iterator[Analysis]:
        for passage in passages:
            sentence, trace = self._read(passage)
            speaks = _SPEAKABLE.search(sentence.text) is not None
            if (speaks and self._is_ready) or self._size > _MOST_HELD + self._given:
                yield from self._release()
            trace.offset = self._size
            self._held.append(sentence)
            self._size += len(trace.source)
            self._last = sentence.text[-1:] or self._last
            self._has_ended = passage.ends_sentence or (self._has_ended and not speaks)
            self._speaks |= speaks
        if self._is_ready or (passages and self._size > _MOST_HELD + self._given):
            yield from self._release()

    @property
    def _is_ready(self) -> bool:
        return self._speaks and self._has_ended

    def _read(self, passage: Passage) -> tuple[Sentence, Trace]:
        pipeline, trace = self._pipeline, Trace(passage.source, self._size)
        sentence = pipeline.read(pipeline.sentence(passage, trace))
        pipeline.joined([sentence], self._last)
        return sentence, trace

    def _release(self) -> Iterator[Analysis]:
        whole, given, size = Analysis(self._pipeline, self._held, self._offset), self._given, self._size
        self._held, self._size, self._offset = [], 0, self._offset + size
        self._given, self._tried = max(0, given - size), 0
        self._speaks = self._has_ended = False
        if not self._max_chars or not size or (not given and len(whole.text) <= self._max_chars):
            yield whole
        elif given < size:
            parts = Parts(whole, self._max_chars)
            yield from (Part(parts, *span) for span in pairwise([given, *parts.cuts(given, size), size]))

    def _start_early(self, max_chars: int) -> Iterator[Analysis]:
        """Read the unfinished sentence as far as it has come, and give out the parts that lie well before its end."""
        cutter = self._reader.cutter
        waiting = self._size + cutter.size - self._given
        # Numbers grow when they are read, so the first try comes before the source itself is too long.
        if not cutter.size or waiting < max(max_chars // 2 + LOOK_AHEAD, self._tried + max(8, self._tried // 8)):
            return
        sentence, _ = self._read(cutter.unfinished())
        parts = Parts(Analysis(self._pipeline, [*self._held, sentence], self._offset), max_chars)
        size = len(parts.whole.source)
        end = size - LOOK_AHEAD
        if sign := _REACHES_FAR.search(parts.whole.source, max(self._given, size - _LOOK_FURTHER)):
            end = min(end, max(0, sign.start() - LOOK_AHEAD, size - _LOOK_FURTHER))
        for cut in parts.cuts(self._given, end):
            part, self._given = Part(parts, self._given, cut), cut
            yield part
        self._tried = size - self._given
        if (behind := self._given - _LOOK_BACK - self._size) > 0:
            forgotten = self._size + cutter.forget(behind)
            self._held, self._size, self._speaks = [], 0, False
            self._offset, self._given = self._offset + forgotten, self._given - forgotten


class Pieces:
    """The texts of a stream. A piece that is only white space, such as a dropped block leaves, joins the next."""

    def __init__(self, max_chars: int | None) -> None:
        self._max_chars = max_chars or _MOST_HELD
        self._blank = ""

    def add(self, text: str) -> Iterator[str]:
        if self._blank and len(self._blank) + len(text) > self._max_chars:
            yield from self.close()
        self._blank += text
        if text.strip():
            yield from self.close()

    def close(self) -> Iterator[str]:
        text, self._blank = self._blank, ""
        if text:
            yield text
