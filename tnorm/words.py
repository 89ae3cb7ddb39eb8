"""Cuts the output into spoken units, each with its place in the source and the pause after it."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from tnorm.clusters import Clusters
from tnorm.rules.trace import Trace
from tnorm.rules.types import Span, apply_edits, compile_pattern
from tnorm.rules.unicode import EXTENDER, UNSPACED
from tnorm.tokens import Pause, Word

_SPACED = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}\p{{Tibetan}}]]"
_RUN = rf"{_SPACED}[a-z]*+[{_SPACED}{EXTENDER}]*+"
_VISARGA = "\N{TIBETAN SIGN RNAM BCAD}"
_SYLLABLE = rf"[ༀཀ-ཬྈ-ྌ](?:[ཀ-ཬ]|(?!{_VISARGA}){EXTENDER})*+{_VISARGA}?"
WORD = compile_pattern(
    rf"{_RUN}(?:(?:[-'’‐]|(?<=\d)[.,:](?=\d)){_RUN})*+"
    rf"|(?P<kana>[\p{{Hiragana}}][\p{{Hiragana}}ー{EXTENDER}]*+|[\p{{Katakana}}ー][\p{{Katakana}}ー{EXTENDER}]*+)"
    rf"|{UNSPACED}{EXTENDER}*+"
    rf"|{_SYLLABLE}|[༠-༳]++"
)
_SYLLABIC = rf"[{UNSPACED}\p{{Tibetan}}]"
_ONE_UNIT = rf"{UNSPACED}{EXTENDER}*+|{_SYLLABLE}"
TOKEN = compile_pattern(rf"(?<!\S)[^\s{_SYLLABIC}]++(?!\S)|{_ONE_UNIT}|{_RUN}")
"""What a corpus is counted in: whatever stands between spaces, or each character or syllable where none do."""
_COMPARED = compile_pattern(rf"{_ONE_UNIT}|[༠-༳]++|[^-‐\s{_SYLLABIC}]++")
_PAUSES = (
    (Pause.SENTENCE, compile_pattern(r"[!?…。｡！？؟།-༒༔]|\.")),
    (Pause.CLAUSE, compile_pattern(r"[,;:，、；：،؛—–]| - ")),
    (Pause.SHORT, compile_pattern(r'[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"・/]')),
)


def count_words(text: str) -> int:
    return sum(1 for _ in WORD.finditer(text))


def comparable_units(text: str) -> list[str]:
    """The units that two transcripts are compared in. A hyphen is a space.

    >>> comparable_units("well-known 你好 བོད་ཡིག")
    ['well', 'known', '你', '好', 'བོད', 'ཡིག']
    """
    return _COMPARED.findall(text)


def sentence_words(trace: Trace, is_last: bool) -> list[Word]:
    spans = list(_word_spans(trace))
    # Pauses are read from the text as it was before `asr` dropped its punctuation, with any tags still masked.
    punctuated, steps = trace.stages.get("punctuated", (trace.text, len(trace.steps)))
    earlier = trace.all_back(spans, to=steps)
    pauses = [_pause(punctuated[end:start], False) for (_, end), (start, _) in pairwise(earlier)]
    pauses += [_pause(punctuated[end:], True) if is_last else Pause.SENTENCE for _, end in earlier[-1:]]
    written = Clusters(trace.source).widen_all(trace.all_back(earlier, after=steps))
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
    tags = [(start, end, " " * (end - start)) for start, end in _units(trace, "tag")]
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
                if not kind or step.labels[i].kind == kind:
                    yield trace.forward(span, place + 1)
