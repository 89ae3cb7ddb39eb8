"""The one path that text takes: clean → tokenize and classify → verbalize → finish, a sentence at a time."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from tnorm.errors import SettingsError
from tnorm.lexicon import Lexicon
from tnorm.masks import Protector, reveal
from tnorm.plan import make_plan
from tnorm.rules.language import Language
from tnorm.rules.mixing import Mixer
from tnorm.rules.repairs import Repairs, applied, composed
from tnorm.rules.scanner import Scanner, all_triggers
from tnorm.rules.speech import reading_spans, speak
from tnorm.rules.trace import Label, Step, Trace
from tnorm.rules.transcript import word_gap
from tnorm.rules.types import Hit, Rewrite, Span, apply_edits, compile_waiting_patterns
from tnorm.rules.unicode import LEXICON_MASK, LINE_BREAKS, PROTECTED_MASK, has_line_break, lines_and_breaks, nfc
from tnorm.sentences import SentenceEnds
from tnorm.settings import Settings

Review = Callable[[list[Hit], str, Trace], list[Hit] | None]
"""Lets the public stages see a sentence's hits, and change them before they are spoken, or stop there with None."""

_LONGEST_SCAN = 2000
_BLOCK_OF_LINES = re.compile(r"(?s).{1,50000}[^\n]*\n?")
_WARM_AFTER = 20
"""Patterns compile on first use, for a quick start. After so many sentences the rest do, so none stalls later."""


class Pipeline:
    """A scan of the text gives `awake`, the bits of the steps that it needs. Only those are run."""

    def __init__(self, settings: Settings, languages: Sequence[Language]) -> None:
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
        self._cleaning, self._tidy = first_fixes | self._hygiene, self._hygiene | self._decoration
        if plan.rewrites or plan.alphabet:
            repairs.add_step(())  # every sentence needs them
        repairs.close(frequent=f"[{''.join(language.letters + language.word_marks for language in languages)}]")
        self._scan, self._repair = repairs.scan, repairs.run
        self._lexicon = Lexicon(settings.lexicon, self._key, speaks=bool(plan.rules)) if settings.lexicon else None

    def normalize(self, text: str) -> str:
        """The same as joining `pieces`, but with one scan for a short text."""
        if len(text) <= _LONGEST_SCAN:
            in_nfc = nfc(text)
            if not (awake := self._scan(in_nfc)) and not (self._lexicon and self._lexicon.occurrences(in_nfc)):
                return in_nfc
            if not (awake & self._breaks or self._may_split(text)):
                return self._sentence(in_nfc, awake, None)
            if in_nfc == text and not (awake & self._breaks or self._transcript):
                return "".join([self._sentence(part, awake, None) for part in self.ends.split(text)])
        # A long document is joined block by block, so that it is never held as a list of small strings.
        if "\n" in text:
            blocks = (block[0].split("\n") for block in _BLOCK_OF_LINES.finditer(text))
            return "".join(["\n".join(map(self.normalize, lines)) for lines in blocks])
        pieces = self.pieces(text)
        return "".join(map("".join, iter(lambda: list(islice(pieces, 512)), [])))

    def pieces(
        self, text: str, last: str = "", traces: list[Trace] | None = None, review: Review | None = None
    ) -> Iterator[str]:
        """Normalize each sentence, and pass line breaks through. `last` is the character said last."""
        offset, trace = 0, None
        for line in lines_and_breaks(text):
            is_break = line[0] in LINE_BREAKS
            for sentence in self.ends.split(line) if not is_break and self._may_split(line) else (line,):
                if traces is not None:
                    traces.append(trace := Trace(sentence, offset))
                    offset += len(sentence)
                if is_break:
                    output = sentence
                elif (awake := self._scan(output := composed(sentence, trace, "nfc"))) or self._lexicon:
                    output = self._sentence(output, awake, trace, review)
                # `asr` has taken the space at the end of the sentence before.
                if self._transcript and not is_break and last not in LINE_BREAKS and word_gap(last, output[:1]):
                    if trace:
                        trace.steps.append(Step(output, [(0, 0, " ")]))
                    output = " " + output
                if trace:
                    trace.text = output
                last = output[-1:] or last
                yield output

    def _sentence(self, text: str, awake: int, trace: Trace | None, review: Review | None = None) -> str:
        if self._until_warm:
            self._warm_up()
        protected = entries = None
        if awake & self._protects and (spans := self._protector.find(text)):
            protected = [text[start:end] for (start, end), _ in spans]
            text = self._hide(text, spans, PROTECTED_MASK, "", trace)
            awake = self._scan(text)
        given = text

        # Clean.
        if trace:
            trace.reach("source", text)
        if awake & self._cleaning:
            text, awake = self._repair(self._cleaning, text, awake, trace)
        if trace:
            trace.reach("clean", text)
        if self._lexicon and (listed := self._lexicon.find(text)):
            entries = [spoken for _, _, spoken in listed]
            spans = [((start, end), "lexicon") for start, end, _ in listed]
            text = self._hide(text, spans, LEXICON_MASK, "" if self._speaks else "lexicon", trace)
            awake = self._scan(text)
        if awake & self._speaks_own:
            own = self._scanner.search(self._own_rules, text, self.mixer)
            if hits := review(own, text, trace) if review and trace else own:
                text = composed("".join(speak(text, hits, trace)), trace)
                awake = self._scan(text)
        if awake & self._decoration:
            text, awake = self._repair(self._decoration, text, awake, trace)
        if text is not given and awake & self._tidy:
            text, awake = self._tidied(text, awake, trace)

        # Tokenize and classify, then verbalize.
        found = self._scanner.find(text, self.mixer) if awake & self._speaks else []
        hits = review(found, text, trace) if review and trace else found
        if hits is not None:
            cleaned = text
            text, awake = self._say(text, awake, hits, trace)
            # A reading can uncover another, such as the °C of "$3°C".
            if awake & self._speaks and text is not cleaned:
                found = self._scanner.find(text, self.mixer)
                if hits := review(found, text, trace) if review and trace else found:
                    text, awake = self._say(text, awake, hits, trace)

        # Finish.
        if entries:
            text = composed(
                reveal(text, LEXICON_MASK, entries, trace, self.languages[0] if self._speaks else None), trace
            )
        for fix in self.plan.alphabet:
            text = applied(fix, text, trace)
        if trace:
            trace.reach("spoken", text)
        if protected:
            text = reveal(text, PROTECTED_MASK, protected, trace)
            text = text if self.plan.alphabet else composed(text, trace)
        return text

    def _say(self, text: str, awake: int, hits: list[Hit], trace: Trace | None) -> tuple[str, int]:
        """Verbalize, and apply the profile."""
        if hits or self.plan.rewrites:
            parts = speak(text, hits, trace) if hits else [text]
            text = "".join(parts)
            if self.plan.rewrites:
                text = self._rewritten(self.plan.rewrites, text, reading_spans(parts) if hits else [], trace)
            text = composed(text, trace)
            # One more pass of the fixes is what keeps idempotence out of the rules.
            if (awake := self._scan(text)) & self._tidy:
                text, awake = self._tidied(text, awake, trace)
        if trace:
            trace.reach("punctuated", text)
        if self._transcript:
            text, awake = self._repair(self._transcript, text, awake, trace)
            if self._rewrites_after_asr:
                text = composed(self._rewritten(self._rewrites_after_asr, text, [], trace), trace)
                awake = self._scan(text)
            if awake & self._tidy and (tidied := self._repair(self._tidy, text, awake, trace))[0] is not text:
                text, awake = self._repair(self._transcript, *tidied, trace)
        return text, awake

    def _tidied(self, text: str, awake: int, trace: Trace | None) -> tuple[str, int]:
        """Dropping decoration can leave work for hygiene, such as a tsheg before a shad."""
        tidied, awake = self._repair(self._tidy, text, awake, trace)
        return (text, awake) if tidied is text else self._repair(self._hygiene, tidied, awake, trace)

    def _key(self, written: str) -> str:
        """A lexicon's entry, as it would stand in cleaned text."""
        text = nfc(written)
        key = self._repair(self._cleaning, text, self._scan(text), None)[0].strip()
        if not key or has_line_break(key) or (self._may_split(text) and self.ends.compiled.search(text.strip())):
            raise SettingsError(f"the lexicon entry {written!r} must lie within one sentence; list its parts apart")
        return key

    def _hide(self, text: str, spans: Sequence[tuple[Span, str]], mask: str, name: str, trace: Trace | None) -> str:
        """Put a mask in the place of each span, which becomes a token of the given kind."""
        edits = [(start, end, mask) for (start, end), _ in spans]
        if trace:
            around = self.mixer.runs(text).around if self.mixer else lambda _: self.languages
            labels = [Label(kind, None, around(start)[0].code) for (start, _), kind in spans]
            trace.steps.append(Step(text, edits, name, whole=True, labels=labels))
        return apply_edits(text, edits)

    def _rewritten(
        self, rewrites: Sequence[tuple[Rewrite, Language]], text: str, readings: list[Span], trace: Trace | None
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

    def _warm_up(self) -> None:
        self._until_warm = max(0, self._until_warm - 1)
        if not self._until_warm:
            for part in (*self._repairs.fixes.values(), *(rule for each in self.plan.rules.values() for rule in each)):
                _ = part.compiled
            self._scanner.warm_up()
            compile_waiting_patterns()
