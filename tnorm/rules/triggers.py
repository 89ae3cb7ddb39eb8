"""Triggers: the places at which a rule or a fix can match. They only save time."""

from collections.abc import Iterable
from typing import Any, Self

from tnorm.rules.patterns import Triggers, class_of


def listed(triggers: Triggers) -> tuple[str, ...]:
    return (triggers,) if isinstance(triggers, str) and triggers else tuple(triggers)


class Words(str):
    """A trigger on the first letter of each of some words in ASCII, where the lookarounds in `context` hold.

    A pattern for them would stop the scan at every common letter. The words of a sentence are looked up instead.
    """

    words: frozenset[str]

    def __new__(cls, words: Iterable[str], context: str = "") -> Self:
        words = frozenset(words)
        # The comment in the pattern keeps two lists with the same first letters apart in caches.
        trigger = super().__new__(cls, f"{class_of(word[0] for word in words)}{context}(?#{' '.join(sorted(words))})")
        trigger.words = words
        return trigger

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (Words, str(self)), vars(self)


class BesideDigit(str):
    """A trigger that holds only near a digit. The digit calls for the rules, so plain text is not searched for it."""

    __slots__ = ()
