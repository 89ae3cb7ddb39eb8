"""Gathers marked text into passages. Sentence ends are found in the text as the rules will see it."""

from collections import deque

from tnorm.engine.document.passages import Mark, Passage, Segment, Voice
from tnorm.engine.sentences import REACH


class Cutter:
    """Only the last few characters are ever searched again, so the time is linear for any chunking."""

    __slots__ = ("_ended_block", "_ready", "_searched", "_segments", "_start", "is_xml", "shown", "size", "voice")

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.is_xml = False
        self.shown = ""
        """The end of the line so far, without its markup."""
        self.size = 0
        """How much of the source waits for its sentence to end."""
        self._segments: deque[Segment] = deque()
        self._ready: list[Passage] = []
        self._start = 0
        """Where in `shown` the waiting segments start."""
        self._searched = 0
        self._ended_block = False

    @property
    def follows_block(self) -> bool:
        """Whether nothing has been shown since an element such as <s> ended, which may have got a stop."""
        return self._ended_block and 0 < self._start == len(self.shown)

    def add(self, written: str, mark: Mark | None = None) -> None:
        self._segments.append((written, mark))
        self.shown += mark.shown if mark else written
        self.size += len(written)

    def cut(self) -> None:
        """Close each sentence whose end is certain."""
        shown = self.shown
        if len(shown) > self._searched:
            for cut in self.voice.ends.cuts(shown, max(0, self._searched - REACH)):
                if cut > self._start:
                    self._ready.append(Passage(self._taken_to(cut), self.voice, self.is_xml))
                    self._ended_block = False
            self.shown = shown[-2 * REACH :]
            self._searched = len(self.shown)
            self._start -= len(shown) - self._searched

    def end(self, *, ends_sentence: bool = True, ends_block: bool = False) -> None:
        """Close the passage, whether or not it has a stop."""
        self.cut()
        if self._segments:
            self._ready.append(Passage([*self._segments], self.voice, self.is_xml, False, ends_sentence, ends_block))
            self._segments.clear()
            self._ended_block = ends_block
        self._start, self.size = len(self.shown), 0

    def break_line(self, written: str, mark: Mark | None = None) -> None:
        """Call `end` first."""
        self._ready.append(Passage([(written, mark)], self.voice, is_break=True))
        self.shown, self._start, self._searched, self._ended_block = "", 0, 0, False

    def take(self) -> list[Passage]:
        ready, self._ready = self._ready, []
        return ready

    def unfinished(self) -> Passage:
        """The sentence that has not ended yet, as far as it has come."""
        return Passage([*self._segments], self.voice, self.is_xml, ends_sentence=False)

    def forget(self, most: int) -> int:
        """Give up at most so much of the start of the unfinished sentence. Tells how much that was."""
        segments, before = self._segments, self.size
        while segments and (room := most - (before - self.size)) > 0:
            written, mark = segments[0]
            if len(written) > room and mark:
                break
            self._take_first(room)
        return before - self.size

    def _taken_to(self, cut: int) -> list[Segment]:
        taken = []
        while self._start < cut:
            taken.append(self._take_first(cut - self._start))
        return taken

    def _take_first(self, most: int) -> Segment:
        """The first segment, or so much of it if it is plain text."""
        written, mark = self._segments.popleft()
        if not mark and len(written) > most:
            self._segments.appendleft((written[most:], None))
            written = written[:most]
        self._start += len(mark.shown if mark else written)
        self.size -= len(written)
        return written, mark
