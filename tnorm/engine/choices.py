"""Which of a language's rules to try at a place, from the character there and the triggers' contexts."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from tnorm.engine.trigger_patterns import every_context, for_re, parsed, spelled_characters
from tnorm.errors import RuleError
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.triggers import listed
from tnorm.rules.types import Rule
from tnorm.rules.warming import warm_up_later

Ranks = dict[str, list[int]]
"""For each context, the places in the list of the rules that have it."""


class Choices(dict[tuple[str | None, ...], list[Rule]]):
    """The rules that one character triggers, by the groups of a match of `shape`.

    Those groups tell which contexts hold, so a plain number is never tried as a date.
    """

    def __init__(self, rules: Sequence[Rule], ranks: Ranks) -> None:
        self._rules, self._always = rules, ranks.pop("", [])
        shape, contexts = every_context(tuple(ranks))
        self._ranks_by_group = [ranks[context] for context in contexts]
        pattern = re.compile("(?s)." + shape)
        if pattern.groups != len(contexts):
            grouped = next(context for context in contexts if re.compile(context).groups)
            raise RuleError(f"the trigger with {grouped!r} has a capturing group; write (?:...) in its place")
        self.shape = pattern.match

    def __missing__(self, groups: tuple[str | None, ...]) -> list[Rule]:
        holding = compress(self._ranks_by_group, [group is not None for group in groups])
        rules = self[groups] = [self._rules[rank] for rank in sorted({*self._always}.union(*holding))]
        return rules


class ChoicesByCharacter(dict[str, Choices]):
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._by_class: dict[str, list[tuple[str, int]]] = {}
        for rank, rule in enumerate(rules):
            for characters, context in map(parsed, listed(rule.triggers)):
                self._by_class.setdefault(characters, []).append((context, rank))
        self._patterns = [(characters, compile_pattern(characters)) for characters in self._by_class]
        self._by_classes: dict[tuple[str, ...], Choices] = {}
        self.unrehearsed = list(rules)
        warm_up_later(self)

    def __missing__(self, char: str) -> Choices:
        classes = tuple([characters for characters, pattern in self._patterns if pattern.match(char)])
        if classes not in self._by_classes:
            ranks: Ranks = {}
            for characters in classes:
                for context, rank in self._by_class[characters]:
                    ranks.setdefault(for_re(context), []).append(rank)
            self._by_classes[classes] = Choices(self._rules, ranks)
        choices = self._by_classes[classes]
        if classes:
            self[char] = choices
        return choices

    def warm_up(self) -> None:
        for char in spelled_characters(self._by_class):
            _ = self[char]


class _SameRules(tuple[Rule, ...]):
    """A cache's key. A rule's functions need not be hashable, and a hit names the very rule that made it."""

    def __hash__(self) -> int:
        return hash(tuple(map(id, self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and list(map(id, self)) == list(map(id, other))


_remembered = lru_cache(maxsize=32)(ChoicesByCharacter)


def choices_for(rules: Sequence[Rule]) -> ChoicesByCharacter:
    """Normalizers with the same rules share what has been worked out."""
    return _remembered(_SameRules(rules))
