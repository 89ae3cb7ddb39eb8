"""A language: its rules and words, and the three stages that apply them."""

from collections.abc import Iterable
from functools import cached_property

from tnorm.engine.pipeline import Pipeline
from tnorm.engine.settings import Settings
from tnorm.engine.stages import Stages
from tnorm.rules.grammar import Grammar
from tnorm.tokens import Token


class Language(Grammar):
    """One language under one set of options. Its keywords are the fields of `Grammar`.

    The stages are those of a `Normalizer` that has only this language and the default settings.

    >>> import tnorm
    >>> english = tnorm.Normalizer("en").languages[0]
    >>> [token.spoken for token in english.verbalize(english.classify(english.tokenize("Take 3")))]
    ['Take ', 'three']
    """

    def tokenize(self, sentence: str) -> list[Token]:
        """Cut a sentence into plain runs and candidates for reading."""
        return self._stages.tokenize(sentence)

    def classify(self, tokens: Iterable[Token]) -> list[Token]:
        """Give each candidate its kind and typed value."""
        return self._stages.classify(tokens)

    def verbalize(self, tokens: Iterable[Token]) -> list[Token]:
        """Say each token's value."""
        return self._stages.verbalize(tokens)

    @cached_property
    def _stages(self) -> Stages:
        return Stages(Pipeline(Settings(languages=(self.code,)), [self]))
