"""The steps that one sentence goes through: clean, classify, verbalize, finish."""

from collections.abc import Callable, Sequence

import regex

from tnorm.engine.document.marked import ESCAPE_XML, ForcedReading, full_stop, lacks_stop
from tnorm.engine.document.passages import Forced, Passage
from tnorm.engine.document.reader import Markup
from tnorm.engine.lexicon import Lexicon
from tnorm.engine.masks import protected_spans, reveal, with_spans_hidden
from tnorm.engine.mixing import Mixer
from tnorm.engine.offsets.trace import Masked, Step, Trace
from tnorm.engine.plan import make_plan
from tnorm.engine.repairs import Repairs, applied, composed
from tnorm.engine.scanner import Scanner, all_triggers
from tnorm.engine.sentence import Sentence
from tnorm.engine.sentences import SentenceEnds
from tnorm.engine.settings import Settings
from tnorm.engine.speech import reading_spans, speak
from tnorm.engine.word_triggers import WordTriggers
from tnorm.errors import SettingsError
from tnorm.rules.fixes.transcript import MORE_TO_DO_IN_LOWER_CASE, WholeLine, in_capitals
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import Span, apply_edits, merged_spans
from tnorm.rules.types import Reading, Rewrite
from tnorm.rules.unicode import LEXICON_MASK, PROTECTED_MASK, has_line_break, nfc
from tnorm.rules.warming import warm_up_share

_MOST_SECOND_LOOKS = 2
"""The text in a formula may hold an equation, and that an amount."""
_RARE_LETTERS = "[A-Zxµμ]"
_WARM_AFTER, _WARMING_TURNS = 20, 10
"""Patterns and tables load on first use. The rest do in the last of so many sentences, a share in each."""


class Steps:
    """Each step has a bit. One scan of a text gives the bits of the steps that it needs, and only those are run."""

    def __init__(self, settings: Settings, languages: Sequence[Grammar]) -> None:
        self.languages = languages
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
        self._opens_markup = repairs.add_step(self._markup.inline_triggers)
        self._marked = self._opens_markup | repairs.add_step(self._markup.block_triggers)
        self._protects = repairs.add_step(()) if settings.protect else 0
        spoken = self._scanner.triggers
        if plan.transcript and (words := WordTriggers(spoken).words):
            spoken = (*spoken, in_capitals(words))
        self._speaks = repairs.add_step(spoken) if plan.rules else 0
        self._speaks_own = repairs.add_step(all_triggers(plan.own_rules)) if plan.own_rules else 0
        first_fixes = repairs.add_fixes(plan.first_fixes)
        self._hygiene = repairs.add_fixes(plan.hygiene)
        self._decoration = repairs.add_fixes(plan.decoration)
        self._leftovers = repairs.add_fixes(plan.leftovers)
        self._transcribes = bool(plan.transcript)
        self._every_line = [fix for fix in plan.transcript if isinstance(fix, WholeLine)]
        self._transcript = repairs.add_fixes([fix for fix in plan.transcript if fix.triggers], reported=False)
        if self._transcribes:
            repairs.add_step(MORE_TO_DO_IN_LOWER_CASE)
        self._cleaning, self._tidying = first_fixes | self._hygiene, self._hygiene | self._decoration
        self._before_rules = self._protects | self._cleaning | self._speaks_own | self._decoration
        always = repairs.add_step(()) if plan.rewrites or plan.alphabet else 0  # every sentence needs them
        self._only_rewrites = -1 if plan.alphabet or settings.lexicon or self._transcribes else always
        in_every_word = "".join(language.letters + (language.word_marks or " ") for language in languages)
        repairs.close(common_letters=f"[[{in_every_word}]--{_RARE_LETTERS}]")
        self._scan = repairs.scan
        self._lexicon: Lexicon | None = None
        if settings.lexicon:
            edges = next((each.word_edges for each in languages if each.word_edges), None)
            self._lexicon = Lexicon(settings.lexicon, self._key, speaks=bool(plan.rules), word_edges=edges)

    def clean(self, sentence: Sentence) -> None:
        """Hide what must not change, repair the rest, let the user's own readings speak, and drop decoration."""
        if self._until_warm:
            self._warm_up()
        if not (sentence.pending & self._before_rules or sentence.trace or self._lexicon):
            return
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
        """Say the values. A reading can uncover another, such as the °C of "$3°C", so the rules look again."""
        cleaned = sentence.text
        self._say(sentence, readings, read_again)
        if sentence.pending & self._speaks and read_again and sentence.text is not cleaned:
            for _ in range(_MOST_SECOND_LOOKS):
                if not (uncovered := self.classify(sentence)):
                    break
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

    def _say(self, sentence: Sentence, readings: Sequence[Reading], read_again: bool = False) -> None:
        if readings or (self.plan.rewrites and not sentence.is_break):
            if readings and (sentence.protected or sentence.entries):
                sentence.forget_masks(readings)
            parts = speak(sentence.text, readings, sentence.trace) if readings else [sentence.text]
            text = "".join(parts)
            if self.plan.rewrites:
                spans = reading_spans(parts) if readings else []
                if readings and read_again and self._scan(text) & self._speaks:
                    text, spans = self._with_uncovered_said(text, spans, sentence.trace)
                text = self._rewritten(self.plan.rewrites, text, spans, sentence.trace)
            sentence.become(text)
            # One more pass of the fixes is what keeps idempotence out of the rules.
            if sentence.pending & self._tidying:
                self._tidy(sentence)
        if sentence.pending & self._leftovers and sentence.repair(self._leftovers):
            if self.plan.rewrites:  # a sign may have hidden a word from them, as in a hashtag
                sentence.become(self._rewritten(self.plan.rewrites, sentence.text, [], sentence.trace))
            self._tidy(sentence)
        if sentence.passage and sentence.passage.ends_block and self.plan.adds_stops:
            self._add_stop(sentence, sentence.passage)
        if sentence.trace:
            sentence.reach("punctuated")
        if self._transcribes and not sentence.is_break:
            self._transcribe(sentence)

    def _with_uncovered_said(self, text: str, spans: list[Span], trace: Trace | None) -> tuple[str, list[Span]]:
        """A formula leaves its amounts to a second look, which must come before a rewrite respells their units."""
        hits = [
            hit
            for hit in self._scanner.find(text, self.mixer)
            if PROTECTED_MASK not in text[hit.start : hit.end] and LEXICON_MASK not in text[hit.start : hit.end]
        ]
        if not hits:
            return text, spans
        parts = speak(text, hits, own := Trace(text, 0))
        if trace:
            trace.steps += own.steps
        return "".join(parts), merged_spans([*map(own.forward, spans), *reading_spans(parts)])

    def _add_stop(self, sentence: Sentence, passage: Passage) -> None:
        text = sentence.text
        if passage.is_xml and text.rstrip().endswith(PROTECTED_MASK):
            return  # it might stand outside the root
        if not lacks_stop(text):
            return
        language, end = self._languages_around(text)(len(text))[0], len(text.rstrip())
        if sentence.trace:
            sentence.record(Step(text, [(end, len(text), full_stop(language))], "stop"))
        sentence.text = text[:end] + full_stop(language)
        if language.stops:  # a script's own stop has its own spelling rules
            sentence.become(sentence.text)
            self._tidy(sentence)

    def _transcribe(self, sentence: Sentence) -> None:
        """What `asr` adds. Without case and punctuation, the rewrites and the fixes may find more to do."""
        self._drop_case_and_punctuation(sentence)
        if self._rewrites_after_asr:
            rewritten = self._rewritten(self._rewrites_after_asr, sentence.text, [], sentence.trace)
            if rewritten != sentence.text:
                sentence.become(rewritten)
                self._drop_case_and_punctuation(sentence)
        if sentence.repair(self._tidying):
            self._drop_case_and_punctuation(sentence)

    def _drop_case_and_punctuation(self, sentence: Sentence) -> None:
        if sentence.pending & self._transcript:
            sentence.repair(self._transcript)
        text = sentence.text
        for fix in self._every_line:
            text = applied(fix, text, sentence.trace, reported=False)
        if text is not sentence.text:
            if sentence.pending:
                sentence.become(text)
            else:  # see MORE_TO_DO_IN_LOWER_CASE
                sentence.text = text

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
        self._until_warm = turn = max(0, self._until_warm - 1)
        if turn < _WARMING_TURNS:
            self._scanner.rehearse(turn + 1, self.mixer)
            warm_up_share(turn + 1)
