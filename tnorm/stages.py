"""The public stages. Each runs the one pipeline on its tokens' source, as far as that stage goes."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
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
    source = "".join(token.written for token in tokens)
    theirs_at, ours_at = _finder(tokens), _finder(Analysis(pipeline, source, review=_leave_unspoken).tokens)

    def review(hits: list[Hit], text: str, trace: Trace) -> list[Hit] | None:
        kept = []
        for hit in hits:
            position = trace.offset + trace.back((hit.start, hit.end))[0]
            theirs, ours = theirs_at(position), ours_at(position)
            if theirs.kind != PLAIN or ours.kind == PLAIN:
                is_changed = ours.value == hit.value and type(theirs.value) is type(hit.value)
                kept.append(replace(hit, value=theirs.value) if is_changed else hit)
        if speak:
            return kept
        _leave_unspoken(kept, text, trace)
        return None

    return Analysis(pipeline, source, review=review).tokens


def _finder(tokens: Sequence[Token]) -> Callable[[int], Token]:
    ends = list(accumulate(len(token.written) for token in tokens))
    return lambda position: tokens[min(bisect_right(ends, position), len(tokens) - 1)]


def _leave_unspoken(hits: list[Hit], text: str, trace: Trace) -> None:
    edits = [(hit.start, hit.end, text[hit.start : hit.end]) for hit in hits]
    trace.steps.append(Step(text, edits, whole=True, labels=[label(hit) for hit in hits]))
