"""Hypothesis strategies for each language, and each promise as a Hypothesis property."""

from collections.abc import Callable

from tnorm.errors import needs_extra
from tnorm.normalizer import Normalizer
from tnorm.testing.examples import texts_for
from tnorm.testing.promises import Normalize, keep

with needs_extra("testing", "tnorm.testing.strategies"):
    from hypothesis import given
    from hypothesis.strategies import SearchStrategy, one_of, randoms, text


def words(lang: str) -> SearchStrategy[str]:
    """Well-formed words."""
    return randoms().map(texts_for(Normalizer(lang)).word)


def sentences(lang: str) -> SearchStrategy[str]:
    """Sentences with every class of number."""
    return randoms().map(texts_for(Normalizer(lang)).sentence)


def damaged(lang: str) -> SearchStrategy[tuple[str, str]]:
    """Pairs of a correct sentence and the same with a fault that real corpora have."""
    return randoms().map(texts_for(Normalizer(lang)).damaged)


def hostile(lang: str) -> SearchStrategy[str]:
    """Controls, stray marks, surrogates and markup, among the language's words and on their own."""
    return one_of(randoms().map(texts_for(Normalizer(lang)).hostile), text())


def texts(normalizer: Normalizer) -> SearchStrategy[str]:
    """All of these, with the examples of the normalizer's own rules, mutated."""
    return one_of(randoms().map(texts_for(normalizer).any), text())


def promise_property(promise: str, normalize: Normalize, strategy: SearchStrategy[str]) -> Callable[[], None]:
    """A test that Hypothesis runs when it is called."""

    @given(strategy)
    def holds(text: str) -> None:
        keep(promise, normalize, text)

    return holds
