"""Cuts the output into spoken units, each with its place in the source and the pause after it."""

from bisect import bisect_right
from collections.abc import Iterator

from tnorm.clusters import Clusters
from tnorm.rules.trace import Trace
from tnorm.rules.types import Edit, Span, apply_edits, compile_pattern
from tnorm.rules.unicode import EXTENDER, UNSPACED
from tnorm.tokens import Pause, Word

_SPACED = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}\p{{Tibetan}}]]"
_RUN = rf"{_SPACED}[{_SPACED}{EXTENDER}]*+"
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


def sentence_words(trace: Trace, is_last: bool) -> Iterator[Word]:
    spans = list(_word_spans(trace))
    clusters = Clusters(trace.source)
    # Pauses are read from the text as it was before `asr` dropped its punctuation, with any tags still masked.
    punctuated, steps = trace.stages.get("punctuated", (trace.text, len(trace.steps)))
    earlier = [trace.back(span, to=steps) for span in spans]
    for place, span in enumerate(spans):
        ends_sentence = place + 1 == len(spans)
        gap = punctuated[earlier[place][1] : None if ends_sentence else earlier[place + 1][0]]
        pause = Pause.SENTENCE if ends_sentence and not is_last else _pause(gap, ends_sentence)
        start, end = clusters.widen(trace.back(span))
        yield Word(trace.text[span[0] : span[1]], trace.offset + start, trace.offset + end, pause)


def _pause(gap: str, ends_sentence: bool) -> Pause:
    if not ends_sentence:
        # A lone full stop inside a sentence is that of an initial or an abbreviation.
        gap = gap.replace("...", "…").replace(".", "")
    if gap in ("", " ", "་"):
        return Pause.NONE
    return next((pause for pause, marks in _PAUSES if marks.search(gap)), Pause.NONE)


def _word_spans(trace: Trace) -> Iterator[Span]:
    """Kana has no spaces, so a run of it is cut where a reading or a dictionary word starts."""
    cuts: set[int] = set()
    tags: list[Edit] = []
    for place, step in enumerate(trace.steps):
        if step.whole:
            for i, span in enumerate(zip(*step.sides[1], strict=True)):
                start, end = trace.forward(span, place + 1)
                cuts |= {start, end}
                if step.labels and step.labels[i].kind == "tag":
                    tags.append((start, end, " " * (end - start)))
    ordered = sorted(cuts)
    for match in WORD.finditer(apply_edits(trace.text, tags)):
        start, end = match.span()
        if match["kana"]:
            for cut in ordered[bisect_right(ordered, start) : bisect_right(ordered, end - 1)]:
                yield start, cut
                start = cut
        yield start, end
