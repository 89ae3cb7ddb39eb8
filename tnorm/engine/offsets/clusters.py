"""Widens spans to whole grapheme clusters."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from operator import itemgetter

from tnorm.engine.gate import gate_for
from tnorm.rules.patterns import Span, compile_pattern
from tnorm.rules.unicode import EXTENDER, GRAPHEME

_BINDS_NEXT = compile_pattern(r"[\p{GCB=Prepend}\p{GCB=ZWJ}\p{RI}\p{GCB=L}\p{InCB=Linker}]")
_VOWEL_OR_MARK = rf"[{EXTENDER}\p{{GCB=V}}\p{{GCB=T}}]"
_BINDS_BACK = compile_pattern(rf"[{_VOWEL_OR_MARK}\p{{InCB=Consonant}}]")
_SURE_EDGE = compile_pattern(rf"(?<!{_BINDS_NEXT.pattern})(?!{_VOWEL_OR_MARK}|(?<={EXTENDER})\p{{InCB=Consonant}})")
_BINDING = rf"[\p{{GCB=Prepend}}\p{{RI}}\p{{GCB=L}}\p{{GCB=V}}\p{{GCB=T}}\p{{InCB=Linker}}{EXTENDER}]"


def may_bind(text: str) -> bool:
    """Whether the text may have a cluster of several characters. Most text has none."""
    return not text.isascii() and gate_for((_BINDING,)).pattern.search(text) is not None


def widened(text: str, spans: list[Span]) -> list[Span]:
    return list(map(Clusters(text).widen, spans)) if may_cut(text, list(chain.from_iterable(spans))) else spans


def may_cut(text: str, places: Sequence[int]) -> bool:
    """Whether any of the places may lie inside a cluster. It looks only at the characters beside them."""
    if not (places and may_bind(text)):
        return False
    pick = itemgetter(*places)
    return bool(_BINDS_NEXT.search("".join(pick(" " + text))) or _BINDS_BACK.search("".join(pick(text + " "))))


class Clusters:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _edges(self) -> list[int]:
        return [0, *(match.end() for match in GRAPHEME.finditer(self._text))]

    def widen(self, span: Span) -> Span:
        start, end = span
        if not _SURE_EDGE.match(self._text, start):
            start = self._edges[bisect_right(self._edges, start) - 1]
        if not _SURE_EDGE.match(self._text, end):
            end = self._edges[bisect_left(self._edges, end)]
        return start, end
