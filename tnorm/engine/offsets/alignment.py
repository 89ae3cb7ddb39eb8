"""Turns sentences' traces into tokens whose written and spoken parts each join to the whole."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from tnorm.engine.mixing import Mixer
from tnorm.engine.offsets.clusters import may_bind, widened
from tnorm.engine.offsets.trace import Label, Trace
from tnorm.rules.patterns import Span
from tnorm.tokens import PLAIN, Token

Placed = tuple[Span, Span, Label]
"""A span in a sentence's source, the span that it became, and what it is."""


def tokens_of(traces: Sequence[Trace], lang: str) -> list[Token]:
    tokens: list[Token] = []
    for trace in traces:
        add_tokens(tokens, trace, trace.labelled(), lang, None)
    return tokens if len(traces) == 1 else with_plain_runs_merged(tokens)


def with_plain_runs_merged(pieces: list[Token]) -> list[Token]:
    """A plain run goes on over sentence ends, as long as its language stays the same."""
    tokens: list[Token] = []
    for lang, group in groupby(pieces, lambda token: token.kind == PLAIN and token.lang):
        run = list(group)
        if lang and len(run) > 1:
            written, spoken = "".join([t.written for t in run]), "".join([t.spoken for t in run])
            run = [Token(written, spoken, run[0].start, run[-1].end, PLAIN, None, lang)]
        tokens += run
    return tokens


def add_tokens(tokens: list[Token], trace: Trace, labelled: Iterable[Placed], main: str, mixer: Mixer | None) -> None:
    """Append a sentence's tokens."""
    source, output, offset = trace.source, trace.text, trace.offset
    lang, changes = main, []
    if mixer:
        changes = list(_language_changes(trace, mixer))[::-1]
        lang = changes[-1][2] if changes else tokens[-1].lang if tokens else main
    written = said = 0
    for written_end, said_end, label in _token_ends(trace, labelled):
        while not label and changes and changes[-1][0] < written_end:
            cut, said_cut, next_lang = changes.pop()
            if cut > written and next_lang != lang:
                said_cut = max(said, min(said_cut, said_end))
                span = offset + written, offset + cut
                tokens.append(Token(source[written:cut], output[said:said_cut], *span, PLAIN, None, lang))
                written, said = cut, said_cut
            lang = next_lang
        spoken = output[said:said_end]
        if written_end > written:
            part, start, end = source[written:written_end], offset + written, offset + written_end
            if label:
                tokens.append(Token(part, spoken, start, end, label.kind, label.value, label.lang, label.rule_name))
            else:
                tokens.append(Token(part, spoken, start, end, PLAIN, None, lang))
            written, said = written_end, said + len(spoken)
        elif spoken and (written or (tokens and not source)):
            # Nothing was written for it, as with a tsheg between two readings.
            tokens[-1].spoken += spoken
            said = said_end


def _token_ends(trace: Trace, labelled: Iterable[Placed]) -> list[tuple[int, int, Label | None]]:
    """Where each plain run and each labelled token ends, in the source and in the output."""
    placed = list(labelled)
    if len(trace.steps) > 1:
        # A reading within an earlier one, such as the digits that a user's rule says, becomes part of it.
        placed.sort(key=lambda each: (each[0][0], -each[0][1]))
    if placed and may_bind(trace.source):
        spans = widened(trace.source, [span for span, _, _ in placed])
        placed = [(span, said, label) for span, (_, said, label) in zip(spans, placed, strict=True)]
    ends: list[tuple[int, int, Label | None]] = []
    for (start, end), (said_start, said_end), label in placed:
        ends += (start, said_start, None), (end, said_end, label)
    ends.append((len(trace.source), len(trace.text), None))
    return ends


def _language_changes(trace: Trace, mixer: Mixer) -> Iterator[tuple[int, int, str]]:
    """Where each language takes over, in the source and in the output."""
    firsts = [next(runs) for _, runs in groupby(mixer.runs(trace.source).spans, lambda run: run[2])]
    for span, (_, _, language) in zip(widened(trace.source, [run[:2] for run in firsts]), firsts, strict=True):
        yield span[0], trace.forward(span)[0], language.code
