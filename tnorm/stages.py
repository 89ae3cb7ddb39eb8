"""The public stages. Each runs the one pipeline on its tokens' source, as far as that stage goes."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate

from tnorm.analysis import Analysis
from tnorm.errors import InputError
from tnorm.pipeline import Pipeline
from tnorm.rules.speech import label
from tnorm.rules.trace import Step, Trace
from tnorm.rules.types import Hit
from tnorm.tokens import CANDIDATE, PLAIN, Token

_UNREAD_KINDS = (PLAIN, "tag", "protected", "lexicon")


def tokenize(pipeline: Pipeline, text: str) -> list[Token]:
    tokens = Analysis(pipeline, text, review=_leave_unspoken).tokens
    return [t if t.kind in _UNREAD_KINDS else replace(t, kind=CANDIDATE, value=None, rule="") for t in tokens]


def resume(pipeline: Pipeline, given: Iterable[Token], *, speak: bool) -> list[Token]:
    """Carry on from tokens, with the caller's changes: one made plain stays unread, and a new value is used."""
    tokens = list(given)
    if not all(isinstance(token, Token) for token in tokens):
        raise InputError("this stage takes the list of tokens that the stage before it gave")
    ends = list(accumulate(len(token.written) for token in tokens))

    def review(hits: list[Hit], text: str, trace: Trace) -> list[Hit] | None:
        kept, previous = [], -1
        for hit in hits:
            place = bisect_right(ends, trace.offset + trace.back((hit.start, hit.end))[0])
            token = tokens[min(place, len(tokens) - 1)]
            if token.kind != PLAIN:
                is_first = place != previous and type(token.value) is type(hit.value)
                kept.append(replace(hit, value=token.value) if is_first else hit)
            previous = place
        if speak:
            return kept
        _leave_unspoken(kept, text, trace)
        return None

    return Analysis(pipeline, "".join(token.written for token in tokens), review=review).tokens


def _leave_unspoken(hits: list[Hit], text: str, trace: Trace) -> None:
    edits = [(hit.start, hit.end, text[hit.start : hit.end]) for hit in hits]
    trace.steps.append(Step(text, edits, whole=True, labels=[label(hit) for hit in hits]))
