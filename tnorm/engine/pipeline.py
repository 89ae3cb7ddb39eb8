"""The one path that text takes, a sentence at a time: clean, classify, verbalize, finish."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from tnorm.engine.lexicon import Lexicon
from tnorm.engine.masks import Protector, reveal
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
from tnorm.rules.types import Hit, Reading, Rewrite
from tnorm.rules.unicode import LEXICON_MASK, LINE_BREAKS, PROTECTED_MASK, has_line_break, lines_and_breaks, nfc

_LONGEST_SCAN = 2000
_BLOCK_OF_LINES = re.compile(r"(?s).{1,50000}[^\n]*\n?")
_WARM_AFTER = 20
"""Patterns compile on first use, for a quick start. After so many sentences the rest do, so none stalls later."""


class Pipeline:
    """Each step has a bit. One scan of a text gives the bits of the steps that it needs, and only those are run."""

    def __init__(self, settings: Settings, languages: Sequence[Grammar]) -> None:
        self.languages = languages
        self.plan = plan = make_plan(settings, languages)
        self.ends = SentenceEnds(languages)
        self.mixer = Mixer(languages) if len(languages) > 1 else None
        self._may_split = self.ends.next_trigger
        self._protector = Protector(settings.protect, settings.tags == "keep")
        self._scanner = Scanner(plan.rules)
        self._own_rules = [(rule, None) for rule in plan.own_rules]
        self._rewrites_after_asr = [pair for pair in plan.rewrites if pair[0].again_after_asr]
        self._until_warm = _WARM_AFTER

        self._repairs = repairs = Repairs()
        self._breaks = repairs.add_step(f"[{LINE_BREAKS}]")
        self._protects = repairs.add_step(self._protector.triggers)
        self._speaks = repairs.add_step(self._scanner.triggers) if plan.rules else 0
        self._speaks_own = repairs.add_step(all_triggers(plan.own_rules)) if plan.own_rules else 0
        first_fixes = repairs.add_fixes(plan.first_fixes)
        self._hygiene = repairs.add_fixes(plan.hygiene)
        self._decoration = repairs.add_fixes(plan.decoration)
        self._transcript = repairs.add_fixes(plan.transcript, reported=False)
        self._cleaning, self._tidying = first_fixes | self._hygiene, self._hygiene | self._decoration
        if plan.rewrites or plan.alphabet:
            repairs.add_step(())  # every sentence needs them
        repairs.close(common_letters=f"[{''.join(each.letters + each.word_marks for each in languages)}]")
        self._scan = repairs.scan
        self._lexicon = Lexicon(settings.lexicon, self._key, speaks=bool(plan.rules)) if settings.lexicon else None

    def normalize(self, text: str) -> str:
        """The same as `joined(map(read, cut(text)))`, but with one scan for a short text."""
        if len(text) <= _LONGEST_SCAN:
            in_nfc = nfc(text)
            if not (pending := self._scan(in_nfc)) and not (self._lexicon and self._lexicon.occurrences(in_nfc)):
                return in_nfc
            if not (pending & self._breaks or self._may_split(text)):
                return self.read(Sentence(in_nfc, pending, self._repairs, None)).text
            if in_nfc == text and not (pending & self._breaks or self._transcript):
                parts = self.ends.split(text)
                return "".join([self.read(Sentence(part, pending, self._repairs, None)).text for part in parts])
        # A long document is joined block by block, so that it is never held as a list of small strings.
        if "\n" in text:
            blocks = (block[0].split("\n") for block in _BLOCK_OF_LINES.finditer(text))
            return "".join(["\n".join(map(self.normalize, lines)) for lines in blocks])
        pieces = self.joined(map(self.read, self.cut(text, traced=False)))
        return "".join(map("".join, iter(lambda: list(islice(pieces, 512)), [])))

    def cut(self, text: str, *, traced: bool) -> Iterator[Sentence]:
        """The sentences of a text, and the runs of line breaks between them."""
        offset = 0
        for line in lines_and_breaks(text):
            is_break = line[0] in LINE_BREAKS
            for source in self.ends.split(line) if not is_break and self._may_split(line) else (line,):
                trace = Trace(source, offset) if traced else None
                offset += len(source)
                in_nfc = composed(source, trace, "nfc")
                yield Sentence(in_nfc, 0 if is_break else self._scan(in_nfc), self._repairs, trace, is_break)

    def joined(self, sentences: Iterable[Sentence], last: str = "") -> Iterator[str]:
        """The output of each finished sentence. `last` is the character said before the first."""
        for sentence in sentences:
            output = sentence.text
            # `asr` has taken the space at the end of the sentence before.
            if self._transcript and not sentence.is_break and last not in LINE_BREAKS and word_gap(last, output[:1]):
                sentence.record(Step(output, [(0, 0, " ")]))
                output = " " + output
            if sentence.trace:
                sentence.trace.text = output
            last = output[-1:] or last
            yield output

    def read(self, sentence: Sentence) -> Sentence:
        """Take a sentence all the way through."""
        if sentence.pending or self._lexicon:
            self.clean(sentence)
            self.verbalize(sentence, self.classify(sentence))
            self.finish(sentence)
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

    def classify(self, sentence: Sentence) -> list[Hit]:
        """Find the tokens and their values. One match of a rule does both."""
        return self._scanner.find(sentence.text, self.mixer) if sentence.pending & self._speaks else []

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
        if sentence.protected:
            revealed = reveal(sentence.text, PROTECTED_MASK, sentence.protected, trace)
            sentence.text = revealed if alphabet else composed(revealed, trace)

    def _hide_protected(self, sentence: Sentence) -> None:
        if spans := self._protector.find(sentence.text):
            sentence.protected = [sentence.text[start:end] for (start, end), _ in spans]
            self._hide(sentence, spans, PROTECTED_MASK, "")

    def _hide_entries(self, sentence: Sentence, lexicon: Lexicon) -> None:
        if listed := lexicon.find(sentence.text):
            sentence.entries = [spoken for _, _, spoken in listed]
            spans = [((start, end), "lexicon") for start, end, _ in listed]
            self._hide(sentence, spans, LEXICON_MASK, "" if self._speaks else "lexicon")

    def _hide(self, sentence: Sentence, spans: Sequence[tuple[Span, str]], mask: str, fix_name: str) -> None:
        """Put a mask in the place of each span, which becomes a token of the given kind."""
        text, edits = sentence.text, [(start, end, mask) for (start, end), _ in spans]
        if sentence.trace:
            around = self.mixer.runs(text).around if self.mixer else lambda _: self.languages
            labels = [Masked(kind, around(start)[0].code) for (start, _), kind in spans]
            sentence.record(Step(text, edits, fix_name, whole=True, labels=labels))
        sentence.become(apply_edits(text, edits))

    def _speak_own_rules(self, sentence: Sentence) -> None:
        if hits := self._scanner.search(self._own_rules, sentence.text, self.mixer):
            sentence.become("".join(speak(sentence.text, hits, sentence.trace)))

    def _say(self, sentence: Sentence, readings: Sequence[Reading]) -> None:
        if readings or (self.plan.rewrites and not sentence.is_break):
            parts = speak(sentence.text, readings, sentence.trace) if readings else [sentence.text]
            text = "".join(parts)
            if self.plan.rewrites:
                text = self._rewritten(self.plan.rewrites, text, reading_spans(parts), sentence.trace)
            sentence.become(text)
            # One more pass of the fixes is what keeps idempotence out of the rules.
            if sentence.pending & self._tidying:
                self._tidy(sentence)
        if sentence.trace:
            sentence.reach("punctuated")
        if self._transcript and not sentence.is_break:
            self._transcribe(sentence)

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
