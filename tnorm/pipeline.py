"""The one path that text takes: clean → tokenize and classify → verbalize → finish, a sentence at a time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from tnorm.lexicon import Lexicon
from tnorm.masks import Protector, hide, reveal
from tnorm.mixing import Mixer
from tnorm.plan import make_plan
from tnorm.rules.gate import gate_for
from tnorm.rules.language import Language
from tnorm.rules.scanner import Scanner
from tnorm.rules.speech import reading_spans, speak
from tnorm.rules.trace import Label, Step, Trace
from tnorm.rules.transcript import word_gap
from tnorm.rules.types import Fix, Hit, Rewrite, Span, Triggers, apply_edits, compile_waiting_patterns
from tnorm.rules.unicode import (
    LEXICON_MASK,
    LINE_BREAKS,
    PROTECTED_MASK,
    lines_and_breaks,
    nfc,
    nfc_edits,
)
from tnorm.sentences import SentenceEnds
from tnorm.settings import Settings

Review = Callable[[list[Hit], str, Trace], list[Hit] | None]
"""Lets the public stages see a sentence's hits, and change them before they are spoken, or stop there with None."""

_LONGEST_SCAN = 2000
_WARM_AFTER = 20
"""Patterns compile on first use, for a quick start. After so many sentences the rest do, so none stalls later."""


class Pipeline:
    """Each step has a bit in one gate. A sentence is scanned once, and only the steps that wake are run."""

    def __init__(self, settings: Settings, languages: Sequence[Language]) -> None:
        self.languages = languages
        self.plan = plan = make_plan(settings, languages)
        self.ends = SentenceEnds(languages)
        self._may_split = gate_for((self.ends.triggers,)).search
        self.mixer = Mixer(languages) if len(languages) > 1 else None
        self._protector = Protector(settings.protect, settings.tags == "keep")
        self._scanner = Scanner(plan.own_rules, plan.rules)
        self._lexicon_fix = "lexicon" if settings.profile == "clean" else ""

        self._rewrites_after_asr = [pair for pair in plan.rewrites if pair[0].again_after_asr]

        steps: list[Triggers] = []
        self._fixes: dict[int, Fix] = {}

        def bit(triggers: Triggers, wanted: object = True) -> int:
            steps.extend([triggers] * bool(wanted))
            return 1 << len(steps) - 1 if wanted else 0

        def bits(fixes: Sequence[Fix]) -> int:
            numbered = {bit(fix.triggers): fix for fix in fixes}
            self._fixes.update(numbered)
            return sum(numbered)

        self._breaks = bit(f"[{LINE_BREAKS}]")
        self._protects = bit(self._protector.triggers)
        self._speaks = bit(self._scanner.triggers, plan.rules)
        own_fixes, hygiene = bits(plan.own_fixes), bits(plan.hygiene)
        self._decoration = bits(plan.decoration)
        self._false_tags = bits(plan.false_tags)
        self._transcript = bits(plan.transcript)
        bit((), plan.rewrites or plan.alphabet)
        self._hygiene = hygiene
        self._until_warm = _WARM_AFTER
        self._cleaning, self._tidy = own_fixes | hygiene, hygiene | self._decoration
        frequent = "".join(language.letters + language.word_marks for language in languages)
        self._scan = gate_for(tuple(steps), f"[{frequent}]").scan
        self._lexicon = Lexicon(settings.lexicon, self._cleaned) if settings.lexicon else None

    def normalize(self, text: str) -> str:
        if len(text) <= _LONGEST_SCAN:
            composed = nfc(text)
            if not (awake := self._scan(composed)) and not (self._lexicon and self._lexicon.occurs_in(composed)):
                return composed
            if not (awake & self._breaks or self._may_split(text)):
                return self._sentence(composed, awake, None)
            if composed == text and not (awake & self._breaks or self._transcript):
                return "".join([self._sentence(part, awake, None) for part in self.ends.split(text)])
        return _joined(self.pieces(text))

    def pieces(
        self, text: str, last: str = "", traces: list[Trace] | None = None, review: Review | None = None
    ) -> Iterator[str]:
        """Normalize each sentence, and pass line breaks through. `last` is the character said last."""
        offset = 0
        for line in lines_and_breaks(text):
            is_break = line[0] in LINE_BREAKS
            for sentence in self.ends.split(line) if not is_break and self._may_split(line) else (line,):
                composed = nfc(sentence)
                awake = 0 if is_break else self._scan(composed)
                trace = None if traces is None else Trace(sentence, offset)
                offset += len(sentence)
                if trace and composed != sentence:
                    trace.steps.append(Step(sentence, nfc_edits, "nfc"))
                output = self._sentence(composed, awake, trace, review) if awake or self._lexicon else composed
                if self._transcript and not is_break and last not in LINE_BREAKS and word_gap(last, output[:1]):
                    if trace:
                        trace.steps.append(Step(output, [(0, 0, " ")]))
                    output = " " + output
                if trace and traces is not None:
                    trace.text = output
                    traces.append(trace)
                last = output[-1:] or last
                yield output

    def _sentence(self, text: str, awake: int, trace: Trace | None, review: Review | None = None) -> str:
        if self._until_warm:
            self._warm_up()
        protected = entries = None
        if awake & self._protects:
            text, protected = self._protect(text, trace)
            awake = self._scan(text)
        given = text

        if trace:
            trace.reach("source", text)
        if awake & self._cleaning:
            text, awake = self._repair(text, awake, self._cleaning, trace)
        if trace:
            trace.reach("clean", text)
        if self._lexicon:
            text, entries = self._look_up(text, self._lexicon, trace)
            awake = self._scan(text) if entries else awake
        if awake & self._decoration:
            text, awake = self._repair(text, awake, self._decoration, trace)
        if text is not given and awake & self._tidy:
            text, awake = self._tidied(text, awake, trace)

        found = self._find(text) if awake & self._speaks else []
        hits = review(found, text, trace) if review and trace else found
        if hits is not None:
            spoken, awake = self._say(text, awake, hits, trace)
            # A reading can uncover another, such as the °C of "$3°C". What a user decided is left as it is.
            if awake & self._speaks and spoken is not text and len(hits) == len(found) and not self._has_own(hits):
                spoken, awake = self._say(spoken, awake, self._find(spoken, own=False), trace, again=True)
            text = spoken
        if awake & self._false_tags and text is not given:
            text, awake = self._repair(text, awake, self._false_tags, trace)
        if entries or protected or trace or self.plan.alphabet:
            text = self._finish(text, entries, protected, trace)
        return text

    def _warm_up(self) -> None:
        self._until_warm = max(0, self._until_warm - 1)
        if not self._until_warm:
            for part in (*self._fixes.values(), *(rule for rules in self.plan.rules.values() for rule in rules)):
                _ = part.compiled
            _ = self.ends.compiled
            compile_waiting_patterns()

    def _find(self, text: str, own: bool = True) -> list[Hit]:
        return self._scanner.find(text, self.mixer.runs(text).around if self.mixer else None, own)

    def _has_own(self, hits: list[Hit]) -> bool:
        return any(hit.rule is rule for rule in self.plan.own_rules for hit in hits)

    def _say(self, text: str, awake: int, hits: list[Hit], trace: Trace | None, again: bool = False) -> tuple[str, int]:
        """Verbalize, and apply the profile."""
        if again and not hits:
            return text, awake
        if hits or self.plan.rewrites:
            parts = speak(text, hits, trace) if hits else [text]
            text = "".join(parts)
            if self.plan.rewrites:
                text = self._rewrite(self.plan.rewrites, text, reading_spans(parts), trace)
            text = _composed(text, trace)
            # One more pass of the fixes is what keeps idempotence out of the rules.
            if (awake := self._scan(text)) & self._tidy:
                text, awake = self._tidied(text, awake, trace)
        if trace and not again:
            trace.reach("punctuated", text)
        if self._transcript:
            text, awake = self._repair(text, awake, self._transcript, trace)
            if self._rewrites_after_asr:
                text = _composed(self._rewrite(self._rewrites_after_asr, text, [], trace), trace)
                awake = self._scan(text)
            if awake & self._tidy:
                text, awake = self._repair(text, awake, self._tidy | self._transcript, trace)
        return text, awake

    def _finish(self, text: str, entries: list[str] | None, protected: list[str] | None, trace: Trace | None) -> str:
        if entries:
            joiner = self.languages[0] if self._speaks else None
            text = _composed(reveal(text, LEXICON_MASK, entries, trace, joiner), trace)
        for fix in self.plan.alphabet:
            text = _fixed(text, fix, fix.name, trace)
        if trace:
            trace.reach("spoken", text)
        if protected:
            text = reveal(text, PROTECTED_MASK, protected, trace)
            text = text if self.plan.alphabet else _composed(text, trace)
        return text

    def _repair(self, text: str, awake: int, stage: int, trace: Trace | None) -> tuple[str, int]:
        """Run the stage's fixes that are awake, in order. Gives the same object back if none changed it."""
        waiting = awake & stage
        while waiting:
            bit = waiting & -waiting
            fix = self._fixes[bit]
            fixed = _fixed(text, fix, "" if bit & self._transcript else fix.name, trace)
            if fixed is not text:
                text = _composed(fixed, trace)
                awake = self._scan(text)
            waiting = awake & stage & -(bit << 1)
        return text, awake

    def _tidied(self, text: str, awake: int, trace: Trace | None) -> tuple[str, int]:
        """Dropping decoration can leave work for hygiene, such as a tsheg before a shad."""
        tidied, awake = self._repair(text, awake, self._tidy, trace)
        return (text, awake) if tidied is text else self._repair(tidied, awake, self._hygiene, trace)

    def _cleaned(self, text: str) -> str:
        text = nfc(text)
        return self._repair(text, self._scan(text), self._cleaning, None)[0]

    def _protect(self, text: str, trace: Trace | None) -> tuple[str, list[str]]:
        found = self._protector.find(text)
        spans = [span for span, _ in found]
        labels = [Label(kind, None, self.languages[0].code) for _, kind in found]
        return hide(text, spans, PROTECTED_MASK, labels, "", trace), [text[start:end] for start, end in spans]

    def _look_up(self, text: str, lexicon: Lexicon, trace: Trace | None) -> tuple[str, list[str]]:
        found = lexicon.find(text)
        if not found:
            return text, []
        spans = [(start, end) for start, end, _ in found]
        around = self.mixer.runs(text).around if self.mixer and trace else lambda _: self.languages
        labels = [Label("lexicon", None, around(start)[0].code) for start, _ in spans] if trace else []
        return hide(text, spans, LEXICON_MASK, labels, self._lexicon_fix, trace), [spoken for _, _, spoken in found]

    def _rewrite(
        self, rewrites: Sequence[tuple[Rewrite, Language]], text: str, readings: list[Span], trace: Trace | None
    ) -> str:
        for rewrite, language in rewrites:
            edits = list(rewrite.edits(text, readings))
            if self.mixer:
                owner = self.mixer.runs(text).owner
                edits = [edit for edit in edits if owner(edit[0]) in (language, None)]
            step = Step(text, edits, rewrite.name, whole=True)
            if trace:
                trace.steps.append(step)
            if rewrite is not rewrites[-1][0]:
                readings = [step.forward(span) for span in readings]
            text = apply_edits(text, edits)
        return text


def _fixed(text: str, fix: Fix, name: str, trace: Trace | None) -> str:
    fixed = fix.apply(text)
    if fixed == text:
        return text
    if trace:
        trace.steps.append(Step(text, fix.edits, name))
    return fixed


def _composed(text: str, trace: Trace | None) -> str:
    composed = nfc(text)
    if trace and composed != text:
        trace.steps.append(Step(text, nfc_edits))
    return composed


def _joined(pieces: Iterator[str]) -> str:
    """Join as the pieces come, so that a long document is never held as a list of small strings."""
    blocks = []
    while block := list(islice(pieces, 512)):
        blocks.append("".join(block))
    return "".join(blocks)
