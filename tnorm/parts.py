"""Cuts a sentence that is too long for a voice. It is read whole first, so each part is read in its context."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

from tnorm.analysis import Analysis
from tnorm.rules.patterns import Span, compile_pattern
from tnorm.rules.unicode import EXTENDER, LINE_BREAKS
from tnorm.tokens import PLAIN, Flag, Repair, Token, Word

Placed = TypeVar("Placed", Word, Repair, Flag)

_CLOSERS = r"""[\p{Pe}\p{Pf}"'*_]*+"""
_NO_START = rf"(?![\s\p{{Pe}}\p{{Pf}},.;:!?，、。；：！？།་]|{EXTENDER})"
# The places to cut at, best first. Each pattern is searched from the right, and matches nothing.
_CUTS = [
    compile_pattern(f"(?r){place}")
    for place in (
        rf"(?<=(?:[,;:.!?…،؛؟|]{_CLOSERS}|\s[-–])\s+|[，、；：。！？།—]{_CLOSERS}\s*|[{LINE_BREAKS}]){_NO_START}",
        rf"(?<=[\s་]){_NO_START}",
        rf"(?<![\p{{Ps}}\p{{Pi}}\p{{N}}])(?![\p{{Hiragana}}ー]|(?<=\p{{Latin}})\p{{Latin}}|\w{{1,2}}\p{{Po}}){_NO_START}",
        rf"(?!{EXTENDER})",
    )
]


class Parts:
    """The places at which an analysis can be cut. A place is an offset into its source."""

    def __init__(self, whole: Analysis, max_chars: int) -> None:
        self.whole, self._max_chars = whole, max_chars
        self.tokens = whole.tokens
        self._starts = [token.start for token in self.tokens]
        self._said_starts = list(accumulate((len(token.spoken) for token in self.tokens), initial=0))

    def said_before(self, place: int) -> int:
        """How much of the output belongs to the source before a place."""
        if place >= len(self.whole.source):
            return len(self.whole.text)
        index = bisect_right(self._starts, place) - 1
        first, last = self._said_starts[index : index + 2]
        if place == self._starts[index]:
            return first
        if self.tokens[index].kind != PLAIN:
            return last
        return max(first, min(self.whole.spoken_span(place, place + 1)[0], last))

    def said_from(self, start: int) -> int:
        """Where the output of a part starts.

        A stream gives a part out early, and later text may then make one reading of what stands on both sides of
        the cut. That reading is said whole, because to repeat its start is better than to lose its end.
        """
        is_cut = self._is_in_reading(start)
        return self.said_before(self._starts[bisect_right(self._starts, start) - 1] if is_cut else start)

    def cuts(self, start: int, end: int) -> Iterator[int]:
        """Each place up to `end` at which a part must end, if none is to be longer than `max_chars`."""
        while (most := self.said_before(start) + self._max_chars) < self.said_before(end):
            fits = start + bisect_right(range(start, end), most, key=self.said_before) - 1
            start = self._best_cut(start, fits)
            if start >= end:
                return
            yield start

    def _best_cut(self, start: int, fits: int) -> int:
        source, said = self.whole.source, self.said_before(start)
        for pattern in _CUTS:
            for found in pattern.finditer(source, start + 1, fits + 4):
                cut = found.start()
                if (
                    cut <= fits
                    and not self._is_in_reading(cut)
                    and self.whole.text[said : self.said_before(cut)].strip()
                ):
                    return cut
        # One reading is longer than a part may be, and stays whole.
        token = self.tokens[bisect_right(self._starts, fits) - 1]
        end = fits + 1 if token.kind == PLAIN else token.end
        while source[end : end + 1] and source[end] in ".,;:!?。，、；：！？ " and not self._is_in_reading(end + 1):
            end += 1
        return fits if fits > start and token.start == fits else end

    def _is_in_reading(self, place: int) -> bool:
        token = self.tokens[bisect_right(self._starts, place) - 1]
        return token.kind != PLAIN and token.start < place < token.end

    def tokens_between(self, start: int, end: int) -> Iterator[Token]:
        """With their offsets counted from `start`. Only a plain run is ever cut."""
        source, text = self.whole.source, self.whole.text
        for token in self.tokens[bisect_right(self._starts, start) - 1 : bisect_left(self._starts, end)]:
            first, last = max(start, token.start), min(end, token.end)
            spoken = text[self.said_from(first) : self.said_before(last)]
            yield replace(token, written=source[first:last], spoken=spoken, start=first - start, end=last - start)


class Part(Analysis):
    """The analysis of a stretch of a sentence."""

    def __init__(self, parts: Parts, start: int, end: int) -> None:
        self._parts, self._start, self._end = parts, start, end
        self._whole, self._said = parts.whole, parts.said_from(start)
        self.offset = self._whole.offset + start
        self.source = self._whole.source[start:end]
        self.text = self._whole.text[self._said : parts.said_before(end)]

    @cached_property
    def tokens(self) -> list[Token]:
        return list(self._parts.tokens_between(self._start, self._end))

    @cached_property
    def words(self) -> list[Word]:
        return self._own(self._whole.words)

    @cached_property
    def fixes(self) -> list[Repair]:
        return self._own(self._whole.fixes)

    @cached_property
    def flags(self) -> list[Flag]:
        return self._own(self._whole.flags)

    def spoken_span(self, start: int, end: int) -> Span:
        first, last = self._whole.spoken_span(self._start + start, self._start + end)
        return max(0, first - self._said), max(0, min(last - self._said, len(self.text)))

    def _own(self, found: Sequence[Placed]) -> list[Placed]:
        """Those that start in this part."""
        start, end = self._start, self._end
        last = end + (end == len(self._whole.source))
        own = found[bisect_left(found, start, key=_start_of) : bisect_left(found, last, key=_start_of)]
        return [replace(each, start=each.start - start, end=min(each.end, end) - start) for each in own]


def _start_of(found: Word | Repair | Flag) -> int:
    return found.start
