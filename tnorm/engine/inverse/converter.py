"""Finds the values in a line and writes them. Nothing else in the line changes, not even its Unicode form."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import regex

from tnorm.engine.lexicon import Lexicon
from tnorm.engine.masks import protected_spans
from tnorm.engine.offsets.trace import Trace
from tnorm.engine.speech import speak
from tnorm.rules.inverse import Inverse
from tnorm.rules.patterns import apply_edits
from tnorm.rules.types import Reading
from tnorm.rules.unicode import PROTECTED_MASK, has_line_break, lines_and_breaks, nfc, nfd
from tnorm.rules.values import Phrase


class Converter:
    def __init__(self, languages: Sequence[Inverse], protect: Sequence[str], lexicon: Mapping[str, str]) -> None:
        self.languages = languages
        self.protected = [regex.compile(pattern) for pattern in protect]
        entries = {form(spoken): written for spoken, written in lexicon.items() for form in (nfc, nfd)}
        self._lexicon = Lexicon(entries, str.strip, speaks=False) if entries else None
        self.longest_entry = max(map(len, entries), default=0)
        self._is_plain = len(languages) == 1 and not (protect or lexicon)

    def convert(self, text: str) -> str:
        if text.isprintable() or not has_line_break(text):  # the first test is the quicker
            return self.write(text, None)
        return "".join([self.write(line, None) for line in lines_and_breaks(text)])

    def traces(self, text: str) -> Iterator[Trace]:
        """One for each line, and for each run of line breaks."""
        offset = 0
        for line in lines_and_breaks(text):
            trace = Trace(line, offset)
            trace.text = self.write(line, trace)
            offset += len(line)
            yield trace

    def write(self, line: str, trace: Trace | None) -> str:
        readings = _readings(line, line, self.languages[0]) if self._is_plain else self._claims(line)
        return "".join(speak(line, readings, trace)) if readings else line

    def _claims(self, line: str) -> list[Reading]:
        """Protected spans come first, then the lexicon, then each language. None sees what an earlier one took."""
        main, claims, taken = self.languages[0], [], bytearray(len(line))
        spans = protected_spans(self.protected, line)
        kept = [(start, end, Phrase(line[start:end], "protected")) for start, end in spans]
        listed = self._lexicon.find(line) if self._lexicon else []
        for start, end, phrase in chain(kept, ((a, b, Phrase(written, "lexicon")) for a, b, written in listed)):
            if taken.find(1, start, end) < 0:
                taken[start:end] = b"\1" * (end - start)
                claims.append(Reading(line, start, end, main, "", [], phrase))
        for language in self.languages:
            claims.sort(key=lambda claim: claim.start)
            hidden = apply_edits(line, [(c.start, c.end, PROTECTED_MASK * (c.end - c.start)) for c in claims])
            claims += _readings(line, hidden, language)
        return sorted(claims, key=lambda claim: claim.start)


def _readings(line: str, searched: str, language: Inverse) -> list[Reading]:
    """`searched` is the line, with a mask over each character that is taken."""
    return [Reading(line, start, end, language, "", [], value) for start, end, value in language.find(searched)]
