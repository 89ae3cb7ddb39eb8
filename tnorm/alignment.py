"""Turns a sentence's trace into tokens whose written and spoken parts each join to the whole."""

from collections.abc import Iterator

from tnorm.clusters import Clusters
from tnorm.rules.mixing import Mixer
from tnorm.rules.trace import Label, Trace
from tnorm.rules.types import Span
from tnorm.tokens import PLAIN, Token


def add_tokens(tokens: list[Token], trace: Trace, main: str, mixer: Mixer | None) -> None:
    """Append a sentence's tokens."""
    source, output = trace.source, trace.text
    clusters = Clusters(source)
    changes = list(_language_changes(trace, clusters, mixer)) if mixer else []
    lang = changes[0][2] if changes else tokens[-1].lang if tokens and mixer else main
    changes.reverse()
    written = said = 0

    def add(written_end: int, said_end: int, label: Label) -> None:
        nonlocal written, said
        written_end, said_end = max(written, written_end), max(said, said_end)
        if written_end > written:
            span = trace.offset + written, trace.offset + written_end
            tokens.append(Token(source[written:written_end], output[said:said_end], *span, *label))
        elif written:
            # Nothing was written for it, as with a tsheg between two readings.
            tokens[-1].spoken += output[said:said_end]
        else:
            return
        written, said = written_end, said_end

    def add_plain(written_end: int, said_end: int) -> None:
        nonlocal lang
        while changes and changes[-1][0] < written_end:
            cut, said_cut, next_lang = changes.pop()
            if cut > written and next_lang != lang:
                add(cut, min(said_cut, said_end), Label(PLAIN, None, lang))
            lang = next_lang
        add(written_end, said_end, Label(PLAIN, None, lang))

    # A reading within an earlier one, such as the digits that a user's rule says, becomes part of it.
    for span, (said_start, said_end), label in sorted(_labelled(trace), key=lambda found: (found[0][0], -found[0][1])):
        start, end = clusters.widen(span)
        add_plain(start, said_start)
        add(end, said_end, label)
    add_plain(len(source), len(output))


def _labelled(trace: Trace) -> Iterator[tuple[Span, Span, Label]]:
    for place, step in enumerate(trace.steps):
        if step.labels:
            (starts, ends), (new_starts, new_ends) = step.sides
            for i, label in enumerate(step.labels):
                said = trace.forward((new_starts[i], new_ends[i]), place + 1)
                yield trace.back((starts[i], ends[i]), place), said, label


def _language_changes(trace: Trace, clusters: Clusters, mixer: Mixer) -> Iterator[tuple[int, int, str]]:
    """Where each language takes over, in the source and in the output."""
    current = None
    for start, end, language in mixer.runs(trace.source).spans:
        if language is not current:
            current, span = language, clusters.widen((start, end))
            yield span[0], trace.forward(span)[0], language.code
