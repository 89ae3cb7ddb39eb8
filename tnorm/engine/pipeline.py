"""The one path that text takes: cut the document into sentences, then clean, classify, verbalize and finish each."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import cast

from tnorm.engine.document.marked import unfolded
from tnorm.engine.document.passages import Passage, Segment, spared, with_masks_protected
from tnorm.engine.document.reader import AFTER_MARKERS, Reader
from tnorm.engine.masks import protected_spans
from tnorm.engine.offsets.trace import Step, Trace
from tnorm.engine.repairs import composed
from tnorm.engine.sentence import Sentence
from tnorm.engine.settings import Settings
from tnorm.engine.steps import Steps
from tnorm.rules.fixes.transcript import word_gap
from tnorm.rules.grammar import Grammar
from tnorm.rules.unicode import LINE_BREAKS, nfc

LanguageLoader = Callable[[str, bool], Sequence[Grammar] | None]
"""Gives the languages for a tag in the text: that one alone, or first among the listed ones. None if it is unknown."""

CHUNK = 4000
"""A longer text is taken in parts of this size, as a stream is, so that memory stays flat."""
_LINE = re.compile(rf"([^\n]{{1,{CHUNK}}}+|(?=\n))(\n?)")


class Pipeline(Steps):
    """Takes text in, as one string or in chunks, and runs the steps on each of its sentences."""

    def __init__(self, settings: Settings, languages: Sequence[Grammar], load: LanguageLoader | None = None) -> None:
        super().__init__(settings, languages)
        self._settings, self._load = settings, load
        self._guest = lru_cache(maxsize=16)(self._make_guest)
        self._has_own_readings = bool(settings.protect or settings.lexicon or self.plan.own_rules)

    def normalize(self, text: str) -> str:
        """The same as `joined(map(read, cut(text)))`, but with one scan for a short line with no markup."""
        if len(text) > CHUNK or (text < AFTER_MARKERS and self._markup.starts_block(text)):
            return self._as_document(text)
        in_nfc = nfc(text)
        if not (pending := self._scan(in_nfc)) and not (self._lexicon and self._lexicon.occurrences(in_nfc)):
            for fix in self._every_line:
                in_nfc = fix.change(in_nfc)
            return in_nfc
        if pending & self._marked and (
            self._markup.starts_block(text) or (pending & self._opens_markup and self._markup.has_opener(text))
        ):
            return self._as_document(text)
        if not self._may_split(text):
            if pending == self._only_rewrites and not self._until_warm:
                rewritten = nfc(self._rewritten(self.plan.rewrites, in_nfc, [], None))
                if self._scan(rewritten) == pending:
                    return rewritten
            return self.read(Sentence(in_nfc, pending, self._repairs, None)).text
        parts = self.ends.split(text) if in_nfc == text else map(nfc, self.ends.split(text))
        return self._said([Sentence(part, pending, self._repairs, None) for part in parts], "")

    def _as_document(self, text: str) -> str:
        if len(text) > CHUNK or "\n" in text:
            return "".join(self.pipe([text]))
        return self._said(map(self.sentence, self.reader().feed(text, is_last=True)), "")

    def pipe(self, chunks: Iterable[str]) -> Iterator[str]:
        """After each chunk, and at the end, the output that has become certain."""
        reader, last = self.reader(), ""
        for chunk in chunks:
            outputs: list[str] = []
            for line in _LINE.finditer(chunk):
                body = line[1].removesuffix("\r")
                if line[2] and reader.is_idle and not self._markup.occurs_in(body):
                    output = self.normalize(body) + line[0][len(body) :]
                else:
                    output = self._said(map(self.sentence, reader.feed(line[0])), last)
                last = output[-1:] or last
                outputs.append(output)
                if len(outputs) == CHUNK:
                    yield "".join(outputs)
                    outputs.clear()
            yield "".join(outputs)
        yield self._said(map(self.sentence, reader.feed("", is_last=True)), last)

    def _said(self, sentences: Iterable[Sentence], last: str) -> str:
        return self.joined(map(self.read, sentences), last)

    def reader(self) -> Reader:
        return Reader(self._markup, self)

    def cut(self, text: str) -> Iterator[Sentence]:
        """The sentences of a text and the line breaks between them, each with a trace."""
        offset = 0
        for passage in self._passages(text):
            yield self.sentence(passage, Trace(source := passage.source, offset))
            offset += len(source)

    def _passages(self, text: str) -> Iterator[Passage]:
        if len(text) <= CHUNK and not self._markup.occurs_in(text):
            yield from [Passage([(part, None)], self) for part in self.ends.split(text)]
            return
        reader = self.reader()
        for start in range(0, len(text), CHUNK):
            yield from reader.feed(text[start : start + CHUNK], is_last=start + CHUNK >= len(text))

    def sentence(self, passage: Passage, trace: Trace | None = None) -> Sentence:
        """A passage without its markup."""
        pipeline = cast(Pipeline, passage.voice)
        if pipeline._has_own_readings:
            passage.segments = pipeline._without_false_markup(passage)
        passage.segments = with_masks_protected(passage.segments)
        text, hidden = unfolded(passage.segments, trace, pipeline.languages[0].code)
        text = composed(text, trace, "nfc")
        pending = 0 if passage.is_break else pipeline._scan(text) | self._marked * passage.ends_block
        sentence = Sentence(text, pending, pipeline._repairs, trace, passage.is_break)
        sentence.passage, sentence.protected = passage, hidden
        return sentence

    def _without_false_markup(self, passage: Passage) -> list[Segment]:
        """The stars of a lexicon entry such as C* are none, nor is what the user's patterns and rules match."""
        if not any(mark for _, mark in passage.segments):
            return passage.segments
        source = passage.source
        spans = protected_spans([*self._protected, *(rule.compiled for rule in self.plan.own_rules)], source)
        spans += [(start, end) for start, end, _ in self._lexicon.find(source)] if self._lexicon else ()
        return spared(passage.segments, spans, len(source))

    def of(self, sentence: Sentence) -> "Pipeline":
        """The pipeline that reads a sentence: another one, if SSML gives it a language of its own."""
        return cast(Pipeline, sentence.passage.voice) if sentence.passage else self

    def in_language(self, tag: str, *, alone: bool) -> "Pipeline | None":
        return self._guest(tag, alone)

    def _make_guest(self, tag: str, alone: bool) -> "Pipeline | None":
        languages = self._load(tag, alone) if self._load else None
        if languages is None:
            return self if tag.lower().partition("-")[0] == self.languages[0].code else None
        if list(languages) == list(self.languages):
            return self
        guest = Pipeline(self._settings.model_copy(update={"lexicon": {}}), languages, self._load)
        guest._lexicon, guest._has_own_readings, guest._guest = self._lexicon, self._has_own_readings, self._guest
        return guest

    def joined(self, sentences: Iterable[Sentence], last: str = "") -> str:
        """The output of finished sentences, which completes their traces. `last` is the character said before them."""
        outputs = []
        for sentence in sentences:
            output = sentence.text
            # `asr` has taken the space at the end of the sentence before.
            if self._transcribes and not sentence.is_break and last not in LINE_BREAKS and word_gap(last, output[:1]):
                sentence.record(Step(output, [(0, 0, " ")]))
                sentence.text = output = " " + output
            if sentence.trace:
                sentence.trace.text = output
            last = output[-1:] or last
            outputs.append(output)
        return "".join(outputs)

    def read(self, sentence: Sentence) -> Sentence:
        """Take a sentence all the way through."""
        if sentence.pending or self._lexicon or self._transcribes:
            pipeline = self.of(sentence) if sentence.passage else self
            pipeline.clean(sentence)
            pipeline.verbalize(sentence, pipeline.classify(sentence))
            pipeline.finish(sentence)
        return sentence
