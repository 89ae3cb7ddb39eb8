"""One scan that tells which steps a sentence needs, so that text with nothing to do costs only that."""

import re
import string
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache, reduce
from operator import or_

from tnorm.errors import RuleError
from tnorm.rules.classes import overlap, ranges_of
from tnorm.rules.patterns import Triggers, compile_pattern
from tnorm.rules.remembered import Remembered

Search = Callable[[str], object]

_CLASS = r"(?P<class>\[(?:\\.|(?&class)|[^\\\[\]])+\])"
_TRIGGER = compile_pattern(rf"(?s){_CLASS}(?P<context>(?:\(\?[=!<:].*)?)")
_CLASS_OR_ESCAPE = compile_pattern(rf"(?s)\\.|{_CLASS}")
_WORD_START = "(?<![A-Za-z].)"
_ACCENTS = "\u0300-\u036f"
_ASTRAL = "\U00010000-\U0010ffff"


class Gate:
    """Gives each step a bit, in order. A step with no triggers is always pending.

    Triggers share one scan for a bitmap class in `re`, which is several times quicker than a union of `\\p`
    classes. A trigger on one of the `common_letters` would slow that scan at every word, so a step's triggers
    of that kind have a search of their own.

    The scan tells which characters it stopped at, but not for whose context. So it may call for a step for
    nothing, unless the step is among the `exact` bits. It never misses one.
    """

    def __init__(self, steps: Sequence[Triggers], common_letters: str = "", exact: int = 0) -> None:
        self.always = sum(1 << place for place, triggers in enumerate(steps) if not triggers)
        self._count = len(steps)
        self._bits: dict[str, int] = {}
        """By class. A bit above the first `_count` stands for a step that a search of its own must confirm."""
        shared: dict[str, list[str]] = {}
        apart: dict[tuple[str, str], int] = {}
        every = {_parsed(trigger) for triggers in steps for trigger in listed(triggers)}
        for place, triggers in enumerate(steps):
            for characters, context in map(_parsed, listed(triggers)):
                bit = 1 << (place + self._count if context and exact >> place & 1 else place)
                # A class that is a trigger anyway, as digits are, needs no look at its context.
                context = "" if (characters, "") in every else _for_re(context)
                if context and common_letters and overlap(characters, common_letters):
                    apart[characters, context] = apart.get((characters, context), 0) | 1 << place
                    characters = f"[{characters}&&[{_ASTRAL}]]"  # the shared scan stops at all of these anyway
                else:
                    shared.setdefault(context, []).append(characters)
                self._bits[characters] = self._bits.get(characters, 0) | bit
        self._apart = _searches(apart)
        self._matchers = [(characters, compile_pattern(characters).match) for characters in self._bits]
        self._bits_of = Remembered[str, int](
            lambda char: reduce(or_, map(self._bits.__getitem__, self.classes_of(char)), 0)
        )
        self._confirm = Remembered[int, Search](lambda bit: gate_for((steps[bit.bit_length() - 1],)).search)
        scan = re.compile(_scan_pattern(shared, _ASTRAL))
        self.search, self._findall = scan.search, scan.findall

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
            if search(text):
                pending |= bits
        return pending

    def classes_of(self, char: str) -> tuple[str, ...]:
        """The classes of the shared triggers that hold the character."""
        return tuple([characters for characters, match in self._matchers if match(char)])


gate_for = lru_cache(maxsize=256)(Gate)


def listed(triggers: Triggers) -> tuple[str, ...]:
    return (triggers,) if isinstance(triggers, str) and triggers else tuple(triggers)


@cache
def _parsed(trigger: str) -> tuple[str, str]:
    match = _TRIGGER.fullmatch(trigger)
    if match is None:
        raise RuleError(f"the trigger {trigger!r} must be a bracketed class such as [#], then only lookarounds")
    return match["class"], match["context"]


def contexts_in(triggers: Triggers, classes: Collection[str]) -> tuple[str, ...]:
    """The contexts of those triggers whose class is one of these."""
    return tuple(_for_re(context) for characters, context in map(_parsed, listed(triggers)) if characters in classes)


@cache
def _for_re(context: str) -> str:
    return _CLASS_OR_ESCAPE.sub(lambda part: f"[{ranges_of(part[0])}]" if _is_open(part[0]) else part[0], context)


def _is_open(characters: str) -> bool:
    """Whether a class names Unicode properties, which `re` cannot read."""
    return characters.startswith("[") and ("\\p" in characters or "\\P" in characters)


def _searches(bits_by_trigger: dict[tuple[str, str], int]) -> list[tuple[Search, int]]:
    """One search for all the triggers that call for the same steps."""
    grouped: dict[int, dict[str, list[str]]] = {}
    for (characters, context), bits in bits_by_trigger.items():
        grouped.setdefault(bits, {}).setdefault(context, []).append(characters)
    return [(re.compile(_scan_pattern(by_context, "")).search, bits) for bits, by_context in grouped.items()]


def _not_inside_word(plain: str, narrowed: dict[str, str]) -> str:
    """Passes over a letter at once, if it is a trigger only at the start of a word."""
    first, anywhere = (
        "".join(r for c, r in narrowed.items() if c.startswith(_WORD_START) == each) for each in (True, False)
    )
    only_first = re.findall(f"(?![{plain}{anywhere}\0])[{first}]", string.ascii_letters) if first else []
    return f"(?<![A-Za-z][{''.join(only_first)}])" if only_first else ""


def _scan_pattern(by_context: dict[str, list[str]], always: str) -> str:
    plain = "".join(map(ranges_of, dict.fromkeys(by_context.pop("", [])))) + always
    narrowed = {context: "".join(map(ranges_of, dict.fromkeys(classes))) for context, classes in by_context.items()}
    # Inside a lookbehind, `re` skips at little cost each branch whose class does not fit.
    branches = {context: f"[{ranges}]{context}" for context, ranges in {"": plain, **narrowed}.items() if ranges}
    # Most words of some languages have an accent, which is spared the branches that cannot fit it.
    for_accents = [c for c in branches if not c or any(overlap(each, f"[{_ACCENTS}]") for each in by_context[c])]
    first = [branches.pop(context) for context in for_accents]
    rest = [f"[^{_ACCENTS}](?<={'|'.join(branches.values())})"] if branches else []
    start = f"[{plain}{''.join(narrowed.values())}]{_not_inside_word(plain, narrowed)}"
    return start + (f"(?<={'|'.join([*first, *rest])})" if narrowed and (first or rest) else "")
