"""One scan that tells which steps a sentence needs, so that text with nothing to do costs only that."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from operator import or_

from tnorm.engine.trigger_patterns import ASTRAL, any_trigger, for_re, parsed, spelled_characters
from tnorm.engine.word_triggers import WordTriggers
from tnorm.rules.classes import Members, members_of
from tnorm.rules.patterns import Triggers, compile_pattern
from tnorm.rules.remembered import Remembered
from tnorm.rules.triggers import Words, listed

Search = Callable[[str], object]


class Gate:
    """Gives each step a bit, in order. A step with no triggers is always pending.

    Triggers share one scan. A trigger on one of the `common_letters` would slow that scan at every word, so a step's
    triggers of that kind have a search of their own.

    The scan tells which characters it stopped at, but not for whose context. So it may call for a step for
    nothing, unless the step is among the `exact` bits. It never misses one.
    """

    def __init__(self, steps: Sequence[Triggers], common_letters: str = "", exact: int = 0) -> None:
        self.always = sum(1 << place for place, triggers in enumerate(steps) if not triggers)
        self._count = len(steps)
        bits_by_class: dict[str, int] = {}
        # A bit above the first `_count` stands for a step that a search of its own must confirm.
        shared: dict[str, Members] = defaultdict(int)
        apart: dict[tuple[str, str], int] = {}
        every = {parsed(trigger) for triggers in steps for trigger in _patterns(triggers)}
        for place, triggers in enumerate(steps):
            for characters, context in map(parsed, _patterns(triggers)):
                bit = 1 << (place + self._count if context and exact >> place & 1 else place)
                # A class that is a trigger anyway, as digits are, needs no look at its context.
                context = "" if (characters, "") in every else for_re(context)
                if context and common_letters and members_of(characters) & members_of(common_letters):
                    apart[characters, context] = apart.get((characters, context), 0) | 1 << place
                    characters = f"[{characters}&&[{ASTRAL}]]"  # the shared scan stops at all of these anyway
                else:
                    shared[context] |= members_of(characters)
                bits_by_class[characters] = bits_by_class.get(characters, 0) | bit
        self._apart = _searches(apart)
        self._apart += [(each.places, 1 << place) for place, each in enumerate(map(WordTriggers, steps)) if each.words]
        self._bits_by_pattern = [(compile_pattern(characters), bits) for characters, bits in bits_by_class.items()]
        self._classes = list(bits_by_class)
        self._bits_of = Remembered[str, int](self._bits_of_new)
        self._confirm = Remembered[int, Search](lambda bit: gate_for((steps[bit.bit_length() - 1],)).scan)
        self.pattern = re.compile(any_trigger(shared, ASTRAL))
        """Finds the triggers that share the scan."""
        self._findall = self.pattern.findall

    def scan(self, text: str) -> int:
        pending = self.always
        if found := self._findall(text):
            for char in found:
                pending |= self._bits_of[char]
            if doubtful := pending >> self._count:
                pending ^= doubtful << self._count
                doubtful &= ~pending
                while doubtful:
                    doubtful ^= (bit := doubtful & -doubtful)
                    if self._confirm[bit](text):
                        pending |= bit
        for search, bits in self._apart:
            if pending & bits != bits and search(text):
                pending |= bits
        return pending

    def warm_up(self) -> None:
        doubtful = reduce(or_, map(self._bits_of.__getitem__, spelled_characters(self._classes))) >> self._count
        for place in range(self._count):
            if doubtful >> place & 1:
                _ = self._confirm[1 << place]

    def _bits_of_new(self, char: str) -> int:
        return reduce(or_, [bits for pattern, bits in self._bits_by_pattern if pattern.match(char)], 0)


gate_for = lru_cache(maxsize=256)(Gate)


def _patterns(triggers: Triggers) -> list[str]:
    return [trigger for trigger in listed(triggers) if not isinstance(trigger, Words)]


def _searches(bits_by_trigger: dict[tuple[str, str], int]) -> list[tuple[Search, int]]:
    """One search for all the triggers that call for the same steps."""
    grouped: dict[int, dict[str, Members]] = {}
    for (characters, context), bits in bits_by_trigger.items():
        grouped.setdefault(bits, defaultdict(int))[context] |= members_of(characters)
    return [(re.compile(any_trigger(by_context)).search, bits) for bits, by_context in grouped.items()]
