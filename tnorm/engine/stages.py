"""The public stages. They are the pipeline's own steps, with a pause in which the caller may change the tokens."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from tnorm.engine.changes import Change, changes_in, revised
from tnorm.engine.masks import reveal
from tnorm.engine.offsets.alignment import add_tokens, with_plain_runs_merged
from tnorm.engine.offsets.trace import Step
from tnorm.engine.pipeline import Pipeline
from tnorm.engine.sentence import Sentence
from tnorm.errors import InputError, NotTextError
from tnorm.rules.kinds import fault_in
from tnorm.rules.types import Reading
from tnorm.rules.unicode import LEXICON_MASK, PROTECTED_MASK
from tnorm.tokens import CANDIDATE, Token

_NOTHING_WRITTEN = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Holds the place of a token that was made from a value alone."""


def tokens_in(sentences: Sequence[Sentence], pipeline: Pipeline) -> list[Token]:
    """The tokens of finished sentences."""
    tokens: list[Token] = []
    for sentence in sentences:
        if trace := sentence.trace:
            own = pipeline.of(sentence)
            add_tokens(tokens, trace, trace.labelled(), own.languages[0].code, own.mixer)
    return tokens if len(sentences) == 1 else with_plain_runs_merged(tokens)


class _Draft:
    """A text that is cleaned and classified, but not yet spoken."""

    __slots__ = ("is_revealed", "pipeline", "sentences", "source", "tokens")

    def __init__(self, pipeline: Pipeline, source: str) -> None:
        self.pipeline, self.source = pipeline, source
        self.sentences: list[tuple[Sentence, Sequence[Reading]]] = []
        self.tokens: list[Token] = []
        self.is_revealed = False
        """Whether the caller has been given its values, and so may have changed them."""
        for sentence in pipeline.cut(source):
            own = pipeline.of(sentence)
            own.clean(sentence)
            hits = own.classify(sentence)
            self.sentences.append((sentence, hits))
            self._add_tokens(sentence, hits)
        if len(self.sentences) > 1:
            self.tokens = with_plain_runs_merged(self.tokens)

    def _add_tokens(self, sentence: Sentence, hits: Sequence[Reading]) -> None:
        text, trace = sentence.text, sentence.trace
        assert trace
        own = self.pipeline.of(sentence)
        if trace.steps:
            trace = trace.copy()
            edits = [(hit.start, hit.end, text[hit.start : hit.end]) for hit in hits]
            trace.steps.append(Step(text, edits, whole=True, labels=hits))
            text = reveal(
                reveal(text, LEXICON_MASK, sentence.entries, trace), PROTECTED_MASK, sentence.protected, trace
            )
            trace.text, placed = text, list(trace.labelled())
        else:
            placed = [(span := (hit.start, hit.end), span, hit) for hit in hits]
        add_tokens(self.tokens, trace, placed, own.languages[0].code, own.mixer)


class _Staged(list[Token]):
    """A stage's tokens. It carries the work done so far, which any other list makes the next stage do again."""

    __slots__ = ("draft",)
    draft: _Draft

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


class Stages:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._own_rules = {rule.name for rule in pipeline.plan.own_rules}

    def tokenize(self, text: str) -> list[Token]:
        if not isinstance(text, str):
            raise NotTextError.about(text)
        staged = _Staged()
        staged.draft = _Draft(self._pipeline, text)
        for t in staged.draft.tokens:
            staged.append(Token(t.written, t.spoken, t.start, t.end, CANDIDATE if t.rule else t.kind, None, t.lang))
        return staged

    def classify(self, given: Iterable[Token]) -> list[Token]:
        tokens, draft = self._resumed(given)
        if draft.is_revealed:
            draft = _Draft(self._pipeline, draft.source)
        draft.is_revealed = True
        found = {(token.start, token.end): token for token in draft.tokens}
        staged, end = _Staged(), 0
        staged.draft = draft
        for token in tokens:
            start, end = end, end + len(token.written)
            if token.kind == CANDIDATE:
                ours = found.get((start, end)) or self._classified_alone(token)
                # A user's rule has spoken already, so a change to its value must show against ours.
                value = deepcopy(ours.value) if ours.rule in self._own_rules else ours.value
                token = Token(token.written, ours.spoken, start, end, ours.kind, value, ours.lang, ours.rule)
            staged.append(token)
        return staged

    def verbalize(self, given: Iterable[Token]) -> list[Token]:
        tokens, draft = self._resumed(given)
        if any(token.value is not None and not token.written for token in tokens):
            return self._verbalized_without_writing(tokens)
        self._check_values(tokens, draft.source)
        pipeline, changes = self._pipeline, changes_in(tokens, draft.tokens)
        sentences = [self._spoken(sentence.copy(), hits, changes) for sentence, hits in draft.sentences]
        pipeline.joined(sentences)
        return tokens_in(sentences, pipeline)

    def _check_values(self, tokens: Sequence[Token], source: str) -> None:
        """A value of our own passes even if it is odd, as the date 4月87日 is. It may have been changed in place."""
        faults = [(token, fault) for token in tokens if token.value is not None and (fault := fault_in(token.value))]
        ours = {token.written: token.value for token in _Draft(self._pipeline, source).tokens} if faults else {}
        for token, fault in faults:
            if token.value != ours.get(token.written):
                raise InputError(f"the token {token.written!r} has the value {token.value!r:.200}, but {fault}")

    def _spoken(self, sentence: Sentence, hits: Sequence[Reading], changes: Sequence[Change]) -> Sentence:
        pipeline = self._pipeline.of(sentence)
        if changes:
            readings, leaves_unread = revised(sentence, hits, changes, pipeline.languages)
            pipeline.verbalize(sentence, readings, read_again=not leaves_unread)
        else:
            pipeline.verbalize(sentence, hits)
        pipeline.finish(sentence)
        return sentence

    def _resumed(self, given: Iterable[Token]) -> tuple[list[Token], _Draft]:
        tokens = list(given) if isinstance(given, Iterable) else [given]
        for token in tokens:
            if not isinstance(token, Token):
                raise InputError(f"this stage takes a list of tokens, as the stage before it gives, not {token!r:.40}")
        source = "".join([token.written for token in tokens])
        if isinstance(given, _Staged) and given.draft.source == source and given.draft.pipeline is self._pipeline:
            return tokens, given.draft
        return tokens, _Draft(self._pipeline, source)

    def _classified_alone(self, candidate: Token) -> Token:
        """A candidate that the caller cut out. It stays one, unless its text is one token."""
        tokens = _Draft(self._pipeline, candidate.written).tokens
        return tokens[0] if len(tokens) == 1 else candidate

    def _verbalized_without_writing(self, tokens: list[Token]) -> list[Token]:
        placed = [replace(t, written=t.written or _NOTHING_WRITTEN * (t.value is not None)) for t in tokens]
        spoken, end = self.verbalize(placed), 0
        for token in spoken:
            if token.value is not None and token.written == _NOTHING_WRITTEN:
                token.written = ""
            token.start, token.end = end, (end := end + len(token.written))
        return spoken
