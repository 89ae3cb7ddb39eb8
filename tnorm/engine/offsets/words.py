"""Cuts the output into spoken units, each with its place in the source and the pause after it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from tnorm.engine.offsets.clusters import may_cut, widened
from tnorm.engine.offsets.trace import Trace
from tnorm.rules.patterns import Span, apply_edits, compile_pattern
from tnorm.rules.remembered import Remembered
from tnorm.tokens import Pause, Word
from tnorm.words import WORD

_PAUSES = (
    (Pause.SENTENCE, compile_pattern(r"[!?…。｡！？؟།-༒༔]|\.")),
    (Pause.CLAUSE, compile_pattern(r"[,;:，、；：،؛—–]| - ")),
    (Pause.SHORT, compile_pattern(r'[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"・/]')),
)


_WORD = compile_pattern(f"({WORD.pattern})")
_KANA = compile_pattern(r"[\p{Hiragana}\p{Katakana}ー]")


def sentence_words(trace: Trace, is_last: bool) -> Iterable[Word]:
    """There may be a word for each character, so no Python runs for each word unless a step moved it."""
    parts = _words_and_gaps(trace)
    if len(parts) == 1:
        return ()
    edges = list(accumulate(map(len, parts)))[:-1]
    starts, ends, gaps = edges[::2], edges[1::2], parts[2::2]
    if trace.steps or may_cut(trace.source, edges):
        spans, gaps = _in_source(trace, list(zip(starts, ends, strict=True)))
        starts, ends = [start for start, _ in spans], [end for _, end in spans]
    if offset := trace.offset:
        starts, ends = [offset + start for start in starts], [offset + end for end in ends]
    pauses = list(map(_PAUSE_IN_SENTENCE.__getitem__, gaps))
    pauses[-1] = _pause(gaps[-1]) if is_last else Pause.SENTENCE
    return map(Word, parts[1::2], starts, ends, pauses)


def _in_source(trace: Trace, spans: list[Span]) -> tuple[list[Span], list[str]]:
    """The words' spans in the source, and what follows each word."""
    # Pauses are read from the text as it was before `asr` dropped its punctuation, with any tags still masked.
    punctuated, steps = trace.stages.get("punctuated", (trace.text, len(trace.steps)))
    earlier = trace.all_back(spans, to=steps)
    gaps = [punctuated[end:start] for (_, end), (start, _) in pairwise([*earlier, (len(punctuated), 0)])]
    return widened(trace.source, trace.all_back(earlier, after=steps)), gaps


@lru_cache(maxsize=1024)
def _pause(gap: str) -> Pause:
    return next((pause for pause, marks in _PAUSES if marks.search(gap)), Pause.NONE)


# A lone full stop inside a sentence is that of an initial or an abbreviation.
_PAUSE_IN_SENTENCE = Remembered[str, Pause](lambda gap: _pause(gap.replace("...", "…").replace(".", "")))


def _words_and_gaps(trace: Trace) -> list[str]:
    """The output in parts: gaps at the even places, and words at the odd ones."""
    if not trace.steps:
        return _WORD.split(trace.text)
    tags = [(start, end, " " * (end - start)) for start, end in sorted(set(_units(trace, "tag")))]
    parts = _WORD.split(apply_edits(trace.text, tags))
    return list(_kana_cut(parts, trace)) if _KANA.search(trace.text) else parts


def _kana_cut(parts: list[str], trace: Trace) -> Iterator[str]:
    """Kana has no spaces, so a run of it is cut where a reading or a dictionary word starts."""
    cuts, end = sorted({edge for span in _units(trace) for edge in span}), 0
    for place, part in enumerate(parts):
        start, end = end, end + len(part)
        inside = cuts[bisect_right(cuts, start) : bisect_right(cuts, end - 1)] if place % 2 else []
        for cut in inside if inside and _KANA.match(part) else ():
            yield from (part[: cut - start], "")
            part, start = part[cut - start :], cut
        yield part


def _units(trace: Trace, kind: str = "") -> Iterator[Span]:
    """Where in the output the pipeline put something as a whole, or only a token of one kind."""
    for place, step in enumerate(trace.steps):
        if step.whole and (step.labels or not kind):
            for i, span in enumerate(zip(*step.sides[1], strict=True)):
                if not kind or ((label := step.labels[i]) and label.kind == kind):
                    yield trace.forward(span, place + 1)
