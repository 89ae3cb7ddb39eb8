"""Holds a stream's text back while a number can still grow."""

from tnorm.engine.inverse.converter import Converter
from tnorm.engine.offsets.trace import Trace, narrowed
from tnorm.errors import NotTextError
from tnorm.rules.inverse import LOOK_BACK
from tnorm.rules.patterns import apply_edits, compile_pattern
from tnorm.rules.unicode import LINE_BREAKS

_MOST_HELD = 2000
"""A run of number words that is longer than this is given out, although it may still grow."""
_LONGEST_NUMBER = 120

_LINE_BREAK = compile_pattern(f"[{LINE_BREAKS}]")
_LAST_LINE = compile_pattern(f"(?r)[^{LINE_BREAKS}]*")
_LAST_SENTENCE_END = compile_pattern(r"(?r)[.!?؟] |[。！？།]")


class NumberBuffer:
    def __init__(self, converter: Converter) -> None:
        self._converter = converter
        self._line = ""
        """The end of the current line: what is held back, and a little of what was given out before it."""
        self._given = 0
        """How much of `_line` has been given out."""
        self._next_look = 0
        """How much must be held before it is worth asking again what is settled."""

    def add(self, chunk: str) -> str:
        """Take a chunk, and give the output that later chunks cannot change."""
        if not isinstance(chunk, str):
            raise NotTextError.about(chunk)
        unfinished = _LAST_LINE.match(chunk)
        assert unfinished
        output = ""
        if finished := chunk[: unfinished.start()]:
            rest_of_line = _LINE_BREAK.split(finished, 1)[0]
            self._line += rest_of_line
            output = self.close() + self._converter.convert(finished[len(rest_of_line) :])
        self._line += unfinished[0]
        if len(self._line) - self._given < self._next_look:
            return output
        cut = self._settled()
        held = len(self._line) - cut
        # A long run of number words is looked at ever more rarely, or each chunk would cost the whole run.
        self._next_look = held + held // 8 if _LONGEST_NUMBER < held <= _MOST_HELD else 0
        return output + self._release(len(self._line) if held > _MOST_HELD else cut)

    def close(self) -> str:
        output = self._release(len(self._line))
        self._line, self._given, self._next_look = "", 0, 0
        return output

    def _settled(self) -> int:
        converter, line = self._converter, self._line
        if converter.protected:  # a pattern may match up to a whole sentence
            line = line[: end.end() if (end := _LAST_SENTENCE_END.search(line)) else 0]
        if converter.longest_entry:
            line = line[: -converter.longest_entry - 1]
        return min(language.settled(line) for language in converter.languages)

    def _release(self, cut: int) -> str:
        """Convert and give out the line up to a place, or up to the start of a value that lies across it."""
        line, given = self._line, self._given
        if cut <= given:
            return ""
        self._converter.write(line, trace := Trace(line, 0))
        edits = []
        for edit in (edit for step in trace.steps for edit in step.edits if edit[1] > given or edit[0] == given):
            # The first word of an address stays as it is, so it may have been given out already.
            start, end, written = narrowed(line, *edit) if edit[0] < given else edit
            if given <= start < cut:
                if end > cut:
                    cut = start
                else:
                    edits.append((start - given, end - given, written))
        kept = max(0, cut - 2 * LOOK_BACK)
        self._line, self._given = line[kept:], cut - kept
        return apply_edits(line[given:cut], edits)
