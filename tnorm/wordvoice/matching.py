"""Gives each spoken unit its times, although the aligner cuts and spells words in its own way.

Units and labels are compared as two runs of letters, so it does not matter where either side is cut.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from tnorm.errors import InputError
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.simplified import character_map, simplified
from tnorm.rules.unicode import UNSPACED, nfkc
from tnorm.wordvoice.record import TimedWord

_SILENCE = ("sil", "sp", "<sil>", "<eps>")
_ANY_WORD = ("<unk>", "[bracketed]", "spn")
_NOT_COMPARED = compile_pattern(r"[\[\]'’_]")
_MAY_BE_CUT = compile_pattern(rf"{UNSPACED}|'")
_MAY_BE_JOINED = compile_pattern(rf"{UNSPACED}|_")
# The Japanese tokenizer takes these for punctuation when they stand alone.
_MAY_BE_DROPPED = "々〆ゝゞヽヾーっッぁぃぅぇぉァィゥェォゃゅょャュョゎヮヵヶ"


def timed_words(units: Sequence[str], intervals: Sequence[TimedWord]) -> tuple[list[TimedWord], bool]:
    """The units with their times, and whether every time is the aligner's own.

    Where the aligner made one word of several units, they share its time by their letters.
    """
    text = _Letters(units)
    said = {unit.lower() for unit in units}
    spoken = [each for each in intervals if each.word not in _SILENCE or each.word in said]
    cuts = text.cuts(spoken)
    starts, ends = [], []
    for interval, (first, last) in zip(spoken, pairwise(cuts), strict=True):
        times = [interval.start + (interval.end - interval.start) * n / (last - first) for n in range(last - first)]
        starts += times
        ends += [*times[1:], interval.end]
    words = [
        TimedWord(word=unit, start=round(starts[first], 2), end=round(ends[last - 1], 2))
        for unit, (first, last) in zip(units, pairwise(text.edges), strict=True)
    ]
    return words, set(text.edges) <= set(cuts)


@lru_cache(maxsize=4096)
def _comparable(word: str) -> str:
    letters = _NOT_COMPARED.sub("", nfkc(word).lower().replace("i\N{COMBINING DOT ABOVE}", "i")) or word
    # The aligner takes traditional Chinese to simplified and back, so 了 comes out as 瞭.
    return letters if letters.isascii() else simplified(letters).translate(character_map(__file__, "respellings"))


class _Letters:
    """The letters of all units in one run."""

    def __init__(self, units: Sequence[str]) -> None:
        self._units = units
        self._run = "".join(map(_comparable, units))
        self.edges = [0, *accumulate(len(_comparable(unit)) for unit in units)]

    def cuts(self, intervals: Sequence[TimedWord]) -> list[int]:
        """Where in the run each interval starts, and last its end."""
        # An unknown word may end in several places, so each step keeps every end, with the start that led to it.
        steps: list[dict[int, int]] = [{0: 0}]
        edges = set(self.edges)
        for interval in intervals:
            likeliest_last = sorted(steps[-1], key=lambda start: (start in edges, start))
            reached = {end: start for start in likeliest_last for end in self._ends(interval.word, start)}
            if not reached:
                raise self._disagreement(max(steps[-1]), interval)
            steps.append(reached)
        if len(self._run) not in steps[-1]:
            place = self._unit_at(max(steps[-1]))
            raise InputError(f"the alignment ends before unit {place}, {self._units[place]!r}")
        cuts = [len(self._run)]
        for reached in reversed(steps[1:]):
            cuts.append(reached[cuts[-1]])
        return cuts[::-1]

    def _unit_at(self, position: int) -> int:
        return bisect_right(self.edges, position) - 1

    def _ends(self, label: str, start: int) -> Sequence[int]:
        if start == len(self._run):
            return ()
        place = self._unit_at(start)
        unit, unit_end = self._units[place], self.edges[place + 1]
        if label in _ANY_WORD:
            return range(start + 1, unit_end + 1) if _MAY_BE_CUT.search(unit) else [unit_end]
        if _is_another_name(label, unit):
            return [unit_end]
        return [end for end in self._literal_ends(_comparable(label), start) if self._may_span(label, start, end)]

    def _literal_ends(self, letters: str, position: int) -> list[int]:
        run = self._run
        for letter in letters:
            while position < len(run) and run[position] != letter and run[position] in _MAY_BE_DROPPED:
                position += 1
            if run[position : position + 1] != letter:
                return []
            position += 1
        ends = [position]
        while ends[-1] < len(run) and run[ends[-1]] in _MAY_BE_DROPPED:
            ends.append(ends[-1] + 1)
        return ends

    def _may_span(self, label: str, start: int, end: int) -> bool:
        """Spaced words are cut only at an apostrophe, and are never joined."""
        last = bisect_left(self.edges, end) - 1
        may_end = self.edges[last + 1] == end or _MAY_BE_CUT.search(self._units[last])
        return bool(may_end and (last == self._unit_at(start) or _MAY_BE_JOINED.search(label)))

    def _disagreement(self, position: int, interval: TimedWord) -> InputError:
        heard = repr(interval.word)
        if position == len(self._run):
            return InputError(
                f"the text ends after {len(self._units)} units, but {heard} follows at {interval.start} s"
            )
        place = self._unit_at(position)
        return InputError(
            f"unit {place} is {self._units[place]!r}, but the alignment has {heard} at {interval.start} s; "
            "align the clip to its mfa_text"
        )


def _is_another_name(label: str, unit: str) -> bool:
    """The aligner has its own names for sounds: [laugh] becomes [laughter], and [hes] becomes <cutoff>."""
    if label == "[laughter]":
        return _comparable(unit) in ("laugh", "laughing", "lachen", "lg")
    return label == "<cutoff>" and unit.startswith(("[cutoff", "[hes"))
