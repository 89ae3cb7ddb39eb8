"""Lets the hypothesis say an amount and its unit as the reference does: "half an hour" for "0.5 hours"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

_MOST_PHRASES = 1000
"""Each takes a search of the whole row, so a limit keeps the time linear."""


class Phrases:
    """From a table whose rows have a cue, a pattern that holds the cue, and templates for what says the same."""

    def __init__(self, table: Mapping[str, Sequence[str]]) -> None:
        self._rows = [(cue, re.compile(pattern), templates) for cue, (pattern, *templates) in table.items()]
        self._cue = re.compile("|".join(table))

    def in_the_same_words(self, reference: str, hypothesis: str) -> str:
        for wanted, got in self._ways(reference):
            hypothesis = _replaced(hypothesis, got, wanted, reference)
        for got, wanted in self._ways(hypothesis):
            hypothesis = _replaced(hypothesis, got, wanted, reference)
        return hypothesis

    def _ways(self, text: str) -> Iterator[tuple[str, str]]:
        for cue, pattern, templates in self._rows if self._cue.search(text) else ():
            for found in islice(pattern.finditer(text), _MOST_PHRASES) if cue in text else ():
                yield from ((found[0], found.expand(template)) for template in templates)


def _replaced(hypothesis: str, got: str, wanted: str, reference: str) -> str:
    """Once, and only if the hypothesis has too many of the one and too few of the other."""
    if hypothesis.count(got) <= reference.count(got) or reference.count(wanted) <= hypothesis.count(wanted):
        return hypothesis
    return re.sub(f"(?<![a-z]){re.escape(got)}(?![a-z])", lambda _: wanted, hypothesis, count=1)
