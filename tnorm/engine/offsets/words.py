"""Cuts the output into spoken units, each with its place in the source and the pause after it."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from tnorm.engine.offsets.clusters import widened
from tnorm.engine.offsets.trace import Trace
from tnorm.rules.patterns import Span, apply_edits, compile_pattern
from tnorm.tokens import Pause, Word
from tnorm.words import WORD

_PAUSES = (
    (Pause.SENTENCE, compile_pattern(r"[!?…。｡！？؟།-༒༔]|\.")),
    (Pause.CLAUSE, compile_pattern(r"[,;:，、；：،؛—–]| - ")),
    (Pause.SHORT, compile_pattern(r'[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"・/]')),
)


def sentence_words(trace: Trace, is_last: bool) -> list[Word]:
    spans = list(_word_spans(trace))
    # Pauses are read from the text as it was before `asr` dropped its punctuation, with any tags still masked.
    punctuated, steps = trace.stages.get("punctuated", (trace.text, len(trace.steps)))
    earlier = trace.all_back(spans, to=steps)
    pauses = [_pause(punctuated[end:start], False) for (_, end), (start, _) in pairwise(earlier)]
    pauses += [_pause(punctuated[end:], True) if is_last else Pause.SENTENCE for _, end in earlier[-1:]]
    written = widened(trace.source, trace.all_back(earlier, after=steps))
    text, offset = trace.text, trace.offset
    return [
        Word(text[said_start:said_end], offset + start, offset + end, pause)
        for (said_start, said_end), (start, end), pause in zip(spans, written, pauses, strict=True)
    ]


@lru_cache(maxsize=1024)
def _pause(gap: str, ends_sentence: bool) -> Pause:
    if not ends_sentence:
        # A lone full stop inside a sentence is that of an initial or an abbreviation.
        gap = gap.replace("...", "…").replace(".", "")
    return next((pause for pause, marks in _PAUSES if marks.search(gap)), Pause.NONE)


def _word_spans(trace: Trace) -> Iterator[Span]:
    tags = [(start, end, " " * (end - start)) for start, end in sorted(set(_units(trace, "tag")))]
    cuts = None
    for match in WORD.finditer(apply_edits(trace.text, tags)):
        start, end = match.span()
        if match.lastindex:
            # Kana has no spaces, so a run of it is cut where a reading or a dictionary word starts.
            cuts = sorted({edge for span in _units(trace) for edge in span}) if cuts is None else cuts
            for cut in cuts[bisect_right(cuts, start) : bisect_right(cuts, end - 1)]:
                yield start, cut
                start = cut
        yield start, end


def _units(trace: Trace, kind: str = "") -> Iterator[Span]:
    """Where in the output the pipeline put something as a whole, or only a token of one kind."""
    for place, step in enumerate(trace.steps):
        if step.whole and (step.labels or not kind):
            for i, span in enumerate(zip(*step.sides[1], strict=True)):
                if not kind or ((label := step.labels[i]) and label.kind == kind):
                    yield trace.forward(span, place + 1)
