"""The one path that text takes: cut the document into sentences, then clean, classify, verbalize and finish each."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import cast

import regex

from tnorm.engine.document.marked import ESCAPE_XML, ForcedReading, stop_for, unfolded
from tnorm.engine.document.passages import Forced, Passage, Segment, spared, with_masks_protected
from tnorm.engine.document.reader import Markup, Reader
from tnorm.engine.lexicon import Lexicon
from tnorm.engine.masks import protected_spans, reveal, with_spans_hidden
from tnorm.engine.mixing import Mixer
from tnorm.engine.offsets.trace import Masked, Step, Trace
from tnorm.engine.plan import make_plan
from tnorm.engine.repairs import Repairs, composed
from tnorm.engine.scanner import Scanner, all_triggers
from tnorm.engine.sentence import Sentence
from tnorm.engine.sentences import SentenceEnds
from tnorm.engine.settings import Settings
from tnorm.engine.speech import reading_spans, speak
from tnorm.errors import SettingsError
from tnorm.rules.fixes.transcript import word_gap
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import Span, apply_edits, compile_waiting_patterns
from tnorm.rules.types import Reading, Rewrite
from tnorm.rules.unicode import LEXICON_MASK, LINE_BREAKS, PROTECTED_MASK, has_line_break, nfc

LanguageLoader = Callable[[str, bool], Sequence[Grammar] | None]
"""Gives the languages for a tag in the text: that one alone, or first among the listed ones. None if it is unknown."""

CHUNK = 4000
"""A longer text is taken in parts of this size, as a stream is, so that memory stays flat."""
_AFTER_MARKERS = "@"
"""A line that sorts before this starts with a digit or a sign such as # or *, and is likely to have markup."""
_LINE = re.compile(rf"([^\n]{{1,{CHUNK}}}+|(?=\n))(\n?)")
_WARM_AFTER = 20
"""Patterns compile on first use, for a quick start. After so many sentences the rest do, so none stalls later."""


class Pipeline:
    """Each step has a bit. One scan of a text gives the bits of the steps that it needs, and only those are run."""

    def __init__(self, settings: Settings, languages: Sequence[Grammar], load: LanguageLoader | None = None) -> None:
        self.languages, self._settings, self._load = languages, settings, load
        self._guest = lru_cache(maxsize=16)(self._make_guest)
        self._markup = Markup(settings)
        self.plan = plan = make_plan(settings, languages)
        self.ends = SentenceEnds(languages)
        self.mixer = Mixer(languages) if len(languages) > 1 else None
        self._may_split = self.ends.next_trigger
        self._protected = [regex.compile(pattern) for pattern in settings.protect]
        self._scanner = Scanner(plan.rules)
        self._own_rules = [(rule, None) for rule in plan.own_rules]
        self._rewrites_after_asr = [pair for pair in plan.rewrites if pair[0].again_after_asr]
        self._until_warm = _WARM_AFTER

        self._repairs = repairs = Repairs()
        self._marked = repairs.add_step(self._markup.triggers)
        self._protects = repairs.add_step(()) if settings.protect else 0
        self._speaks = repairs.add_step(self._scanner.triggers) if plan.rules else 0
        self._speaks_own = repairs.add_step(all_triggers(plan.own_rules)) if plan.own_rules else 0
        first_fixes = repairs.add_fixes(plan.first_fixes)
        self._hygiene = repairs.add_fixes(plan.hygiene)
        self._decoration = repairs.add_fixes(plan.decoration)
        self._leftovers = repairs.add_fixes(plan.leftovers)
        self._transcript = repairs.add_fixes(plan.transcript, reported=False)
        self._cleaning, self._tidying = first_fixes | self._hygiene, self._hygiene | self._decoration
        if plan.rewrites or plan.alphabet:
            repairs.add_step(())  # every sentence needs them
        repairs.close(common_letters=f"[{''.join(each.letters + each.word_marks for each in languages)}]")
        self._scan = repairs.scan
        self._lexicon = Lexicon(settings.lexicon, self._key, speaks=bool(plan.rules)) if settings.lexicon else None
        self._has_own_readings = bool(settings.protect or settings.lexicon or plan.own_rules)

    def normalize(self, text: str) -> str:
        """The same as `joined(map(read, cut(text)))`, but with one scan for a short line with no markup."""
        if len(text) > CHUNK or (text < _AFTER_MARKERS and self._markup.occurs_in(text)):
            return self._as_document(text)
        in_nfc = nfc(text)
        if not (pending := self._scan(in_nfc)) and not (self._lexicon and self._lexicon.occurrences(in_nfc)):
            return in_nfc
        if not (pending & self._marked and self._markup.occurs_in(text)):
            if not self._may_split(text):
                return self.read(Sentence(in_nfc, pending, self._repairs, None)).text
            if in_nfc == text and not self._transcript:
                parts = self.ends.split(text)
                return "".join([self.read(Sentence(part, pending, self._repairs, None)).text for part in parts])
        return self._as_document(text)

    def _as_document(self, text: str) -> str:
        if len(text) > CHUNK or "\n" in text:
            return "".join(self.pipe([text]))
        return self._said(self.reader().feed(text, is_last=True), "")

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
                    output = self._said(reader.feed(line[0]), last)
                last = output[-1:] or last
                outputs.append(output)
                if len(outputs) == CHUNK:
                    yield "".join(outputs)
                    outputs.clear()
            yield "".join(outputs)
        yield self._said(reader.feed("", is_last=True), last)

    def _said(self, passages: list[Passage], last: str) -> str:
        sentences = [self.read(self.sentence(passage, None)) for passage in passages]
        return "".join(self.joined(sentences, last) if self._transcript else [each.text for each in sentences])

    def reader(self) -> Reader:
        return Reader(self._markup, self)

    def cut(self, text: str) -> Iterator[Sentence]:
        """The sentences of a text and the line breaks between them, each with a trace."""
        reader, offset = self.reader(), 0
        for start in range(0, len(text), CHUNK):
            for passage in reader.feed(text[start : start + CHUNK], is_last=start + CHUNK >= len(text)):
                yield self.sentence(passage, trace := Trace(passage.source, offset))
                offset += len(trace.source)

    def sentence(self, passage: Passage, trace: Trace | None) -> Sentence:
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

    def joined(self, sentences: Iterable[Sentence], last: str = "") -> Iterator[str]:
        """The output of each finished sentence. `last` is the character said before the first."""
        for sentence in sentences:
            output = sentence.text
            # `asr` has taken the space at the end of the sentence before.
            if self._transcript and not sentence.is_break and last not in LINE_BREAKS and word_gap(last, output[:1]):
                sentence.record(Step(output, [(0, 0, " ")]))
                sentence.text = output = " " + output
            if sentence.trace:
                sentence.trace.text = output
            last = output[-1:] or last
            yield output

    def read(self, sentence: Sentence) -> Sentence:
        """Take a sentence all the way through."""
        if sentence.pending or self._lexicon:
            pipeline = self.of(sentence) if sentence.passage else self
            pipeline.clean(sentence)
            pipeline.verbalize(sentence, pipeline.classify(sentence))
            pipeline.finish(sentence)
        return sentence

    def clean(self, sentence: Sentence) -> None:
        """Hide what must not change, repair the rest, let the user's own readings speak, and drop decoration."""
        if self._until_warm:
            self._warm_up()
        if sentence.pending & self._protects:
            self._hide_protected(sentence)
        given = sentence.text
        if sentence.trace:
            sentence.reach("source")
        if sentence.pending & self._cleaning:
            sentence.repair(self._cleaning)
        if sentence.trace:
            sentence.reach("clean")
        if self._lexicon:
            self._hide_entries(sentence, self._lexicon)
        if sentence.pending & self._speaks_own:
            self._speak_own_rules(sentence)
        if sentence.pending & self._decoration:
            sentence.repair(self._decoration)
        if sentence.text is not given:
            self._tidy(sentence)

    def classify(self, sentence: Sentence) -> Sequence[Reading]:
        """Find the tokens and their values. One match of a rule does both."""
        hits = self._scanner.find(sentence.text, self.mixer) if sentence.pending & self._speaks else []
        return self._with_forced_readings(sentence, hits) if sentence.protected else hits

    def verbalize(self, sentence: Sentence, readings: Sequence[Reading], *, read_again: bool = True) -> None:
        """Say the values. A reading can uncover another, such as the °C of "$3°C", so the rules get one more pass."""
        cleaned = sentence.text
        self._say(sentence, readings)
        if sentence.pending & self._speaks and read_again and sentence.text is not cleaned:
            uncovered = self.classify(sentence)
            if uncovered:
                self._say(sentence, uncovered)

    def finish(self, sentence: Sentence) -> None:
        """Bring back what was hidden, and fit the text to the voice's alphabet."""
        trace, alphabet = sentence.trace, self.plan.alphabet
        if sentence.entries:
            joiner = self.languages[0] if self._speaks else None
            sentence.text = composed(reveal(sentence.text, LEXICON_MASK, sentence.entries, trace, joiner), trace)
        if alphabet and not sentence.is_break:
            sentence.apply_last(alphabet)
        if trace:
            sentence.reach("spoken")
        if sentence.passage and sentence.passage.is_xml and self._markup.writes_xml:
            sentence.apply_last([ESCAPE_XML])
        if sentence.protected:
            revealed = reveal(sentence.text, PROTECTED_MASK, sentence.protected, trace)
            sentence.text = revealed if alphabet else composed(revealed, trace)

    def _with_forced_readings(self, sentence: Sentence, hits: Sequence[Reading]) -> Sequence[Reading]:
        """Add the values that the markup has decided. No rule may take in a mask."""
        text, place = sentence.text, -1
        readings = [hit for hit in hits if text.find(PROTECTED_MASK, hit.start, hit.end) < 0]
        around = None
        for hidden in sentence.protected:
            place = text.find(PROTECTED_MASK, place + 1)
            if isinstance(hidden, Forced) and place >= 0:
                around = around or self._languages_around(text)
                readings.append(ForcedReading(text, place, place + 1, around(place)[0], "", [], hidden.value, hidden))
        return sorted(readings, key=lambda reading: reading.start)

    def _languages_around(self, text: str) -> Callable[[int], Sequence[Grammar]]:
        return self.mixer.runs(text).around if self.mixer else lambda _: self.languages

    def _hide_protected(self, sentence: Sentence) -> None:
        if spans := protected_spans(self._protected, sentence.text):
            sentence.protected = with_spans_hidden(sentence.protected, sentence.text, spans)
            self._hide(sentence, [(span, "protected") for span in spans], PROTECTED_MASK, "")

    def _hide_entries(self, sentence: Sentence, lexicon: Lexicon) -> None:
        if listed := lexicon.find(sentence.text):
            sentence.entries = [spoken for _, _, spoken in listed]
            spans = [((start, end), "lexicon") for start, end, _ in listed]
            self._hide(sentence, spans, LEXICON_MASK, "" if self._speaks else "lexicon")

    def _hide(self, sentence: Sentence, spans: Sequence[tuple[Span, str]], mask: str, fix_name: str) -> None:
        """Put a mask in the place of each span, which becomes a token of the given kind."""
        text, edits = sentence.text, [(start, end, mask) for (start, end), _ in spans]
        if sentence.trace:
            around = self._languages_around(text)
            labels = [Masked(kind, around(start)[0].code) for (start, _), kind in spans]
            sentence.record(Step(text, edits, fix_name, whole=True, labels=labels))
        sentence.become(apply_edits(text, edits))

    def _speak_own_rules(self, sentence: Sentence) -> None:
        if hits := self._scanner.search(self._own_rules, sentence.text, self.mixer):
            sentence.become("".join(speak(sentence.text, hits, sentence.trace)))

    def _say(self, sentence: Sentence, readings: Sequence[Reading]) -> None:
        if readings or (self.plan.rewrites and not sentence.is_break):
            if readings and (sentence.protected or sentence.entries):
                sentence.forget_masks(readings)
            parts = speak(sentence.text, readings, sentence.trace) if readings else [sentence.text]
            text = "".join(parts)
            if self.plan.rewrites:
                text = self._rewritten(self.plan.rewrites, text, reading_spans(parts), sentence.trace)
            sentence.become(text)
            # One more pass of the fixes is what keeps idempotence out of the rules.
            if sentence.pending & self._tidying:
                self._tidy(sentence)
        if sentence.pending & self._leftovers and sentence.repair(self._leftovers):
            self._tidy(sentence)
        if sentence.passage and sentence.passage.ends_block and self.plan.adds_stops:
            self._add_stop(sentence, sentence.passage)
        if sentence.trace:
            sentence.reach("punctuated")
        if self._transcript and not sentence.is_break:
            self._transcribe(sentence)

    def _add_stop(self, sentence: Sentence, passage: Passage) -> None:
        text = sentence.text
        if passage.is_xml and text.rstrip().endswith(PROTECTED_MASK):
            return  # it might stand outside the root
        if stop := stop_for(text, self._languages_around(text)(len(text))[0]):
            sentence.record(Step(text, [stop], "stop"))
            sentence.become(apply_edits(text, [stop]))
            sentence.repair(self._hygiene)

    def _transcribe(self, sentence: Sentence) -> None:
        """What `asr` adds. Without case and punctuation, the rewrites and the fixes may find more to do."""
        sentence.repair(self._transcript)
        if self._rewrites_after_asr:
            sentence.become(self._rewritten(self._rewrites_after_asr, sentence.text, [], sentence.trace))
        if sentence.repair(self._tidying):
            sentence.repair(self._transcript)

    def _tidy(self, sentence: Sentence) -> None:
        """Dropping decoration can leave work for hygiene, such as a tsheg before a shad."""
        if sentence.repair(self._tidying):
            sentence.repair(self._hygiene)

    def _rewritten(
        self, rewrites: Sequence[tuple[Rewrite, Grammar]], text: str, readings: list[Span], trace: Trace | None
    ) -> str:
        for rewrite, language in rewrites:
            edits = list(rewrite.edits(text, readings))
            if self.mixer:
                owner = self.mixer.runs(text).owner
                edits = [edit for edit in edits if owner(edit[0]) in (language, None)]
            if trace:
                trace.steps.append(Step(text, edits, rewrite.name, whole=True))
            if rewrite is not rewrites[-1][0]:
                readings = list(map(Step(text, edits, whole=True).forward, readings))
            text = apply_edits(text, edits)
        return text

    def _key(self, written: str) -> str:
        """A lexicon's entry, as it would stand in cleaned text."""
        text = nfc(written)
        entry = Sentence(text, self._scan(text), self._repairs, None)
        entry.repair(self._cleaning)
        key = entry.text.strip()
        if not key or has_line_break(key) or (self._may_split(text) and self.ends.compiled.search(text.strip())):
            raise SettingsError(f"the lexicon entry {written!r} must lie within one sentence; list its parts apart")
        return key

    def _warm_up(self) -> None:
        self._until_warm = max(0, self._until_warm - 1)
        if not self._until_warm:
            for part in (*self._repairs.fixes.values(), *(rule for each in self.plan.rules.values() for rule in each)):
                _ = part.compiled
            self._scanner.warm_up()
            compile_waiting_patterns()
