"""Lets the hypothesis say each value in the reference's words, so that two ways to say one value cost nothing."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from tnorm.normalizer import Normalizer
from tnorm.rules import values
from tnorm.rules.context import Context
from tnorm.rules.inverse import Inverse
from tnorm.rules.patterns import Span, apply_edits, compile_pattern
from tnorm.rules.scales import MYRIAD_ZEROS, SCALE_ZEROS, times_ten_to
from tnorm.rules.unicode import nfd

_MARKS = compile_pattern(r"\p{Mn}")
_NEIGHBOURING_NUMBERS = compile_pattern(r"\d\W{1,2}\d")
_ZEROS = SCALE_ZEROS | MYRIAD_ZEROS | {"lakh": 5, "crore": 7}
_HALF_DAY = 12
_WORD = re.compile(r"[\w']+")
_MOST_SHORT_FORMS = 1000
"""Each value takes a search of the whole row, so a limit keeps the time linear."""

Wordings = Callable[[Any, str], Iterable[str]]
"""Gives other ways to say a value, from the value and its words: "nine ninety nine" for $9.99."""


class _Said(NamedTuple):
    start: int
    end: int
    value: Any


@dataclass(frozen=True)
class ValueMatcher:
    """Finds the values that two texts share, in one language."""

    inverse: Inverse
    before_dates: str = ""
    wordings: Wordings | None = None

    def in_the_same_words(self, reference: str, hypothesis: str, written: tuple[str, str]) -> str:
        """The hypothesis, with each value that the reference also has said as the reference says it.

        Both are under `asr`, and `written` has them as they were given.
        """
        ours, theirs = self._values(reference), self._values(hypothesis)
        if [reference[start:end] for start, end, _ in ours] == [hypothesis[start:end] for start, end, _ in theirs]:
            return hypothesis
        pairs = self._with_equal_values(reference, ours, hypothesis, theirs)
        if self.wordings and len(pairs) < max(len(ours), len(theirs)):
            pairs += self._with_short_forms(reference, ours, hypothesis, written[1], pairs)
            swapped = [(got, wanted) for wanted, got in pairs]
            pairs += [
                (wanted, got)
                for got, wanted in self._with_short_forms(hypothesis, theirs, reference, written[0], swapped)
            ]
        edits = [(*got, reference[slice(*wanted)]) for wanted, got in pairs]
        return apply_edits(hypothesis, sorted(e for e in edits if not _is_misheard(e[2], hypothesis[e[0] : e[1]])))

    def _values(self, text: str) -> list[_Said]:
        found = []
        for start, end, value in self.inverse.find(text):
            if isinstance(value, values.Date) and value.day and text.endswith(self.before_dates, 0, start):
                start -= len(self.before_dates)
            found.append(_Said(start, end, value))
        return found

    def _with_equal_values(
        self, reference: str, ours: list[_Said], hypothesis: str, theirs: list[_Said]
    ) -> list[tuple[Span, Span]]:
        """In order, but a value that is said alike on both sides is paired first."""
        context = Context("", 0, 0, self.inverse, "", [])
        waiting: dict[Hashable, dict[str, deque[Span]]] = defaultdict(lambda: defaultdict(deque))
        for start, end, value in ours:
            waiting[_key(value, context)][reference[start:end]].append((start, end))
        pairs = []
        for start, end, value in theirs:
            if by_words := waiting.get(_key(value, context)):
                words = hypothesis[start:end] if hypothesis[start:end] in by_words else next(iter(by_words))
                pairs.append((by_words[words].popleft(), (start, end)))
                if not by_words[words]:
                    del by_words[words]
        return pairs

    def _with_short_forms(
        self, text: str, found: list[_Said], other: str, other_written: str, paired: list[tuple[Span, Span]]
    ) -> list[tuple[Span, Span]]:
        """Pair each value that has no partner yet with a short way to say it in the other text: "nine ninety nine"."""
        if not found or not self.wordings:
            return []
        free, other_free = (_blanked(each, [pair[side] for pair in paired]) for side, each in enumerate((text, other)))
        in_words, pairs = f" {' '.join(_WORD.findall(other_written.lower()))} ", []
        left = (
            each for each in found if free.startswith(text[each.start : each.end].replace("-", " "), each.start + 1)
        )
        for start, end, value in islice(left, _MOST_SHORT_FORMS):
            for words in sorted(self.wordings(value, text[start:end]), key=len, reverse=True):
                # Digits must not pass as the short form of another value: 1999 is not $19.99.
                place = other_free.find(f" {words} ")
                if place >= 0 and (f" {words} " in in_words or _is_clock_time(value, other_written)):
                    pairs.append(((start, end), (place, place + len(words))))
                    other_free = _blanked(other_free[1:-1], [pairs[-1][1]])
                    break
        return pairs


def _is_clock_time(value: Any, written: str) -> bool:
    """Whether the value is a time, and the text has it in digits."""
    return isinstance(value, values.Time) and f"{value.hour}:{value.minute:0>2}" in written


def _blanked(text: str, spans: list[Span]) -> str:
    """The text with underscores in the spans, so that nothing matches there. Hyphens and both ends become spaces."""
    edits = [(start, end, "_" * (end - start)) for start, end in sorted(spans)]
    return f" {apply_edits(text, edits).replace('-', ' ')} "


def _is_misheard(one: str, other: str) -> bool:
    """A wrong tone or a lost plural is an error in a number too, and not another way to say it."""
    return _bare(one).removesuffix("s") == _bare(other).removesuffix("s")


def _bare(text: str) -> str:
    return text if text.isascii() else _MARKS.sub("", nfd(text))


def _key(value: Any, context: Context) -> Hashable:
    """Equal for equal values, whichever class each was taken for: 2019 is a year, a number and four digits."""
    if isinstance(value, values.Date) and (value.month or type(value) is values.Date):
        return (value.year, value.month, value.day, value.era) if value.month or value.era else value.year
    # A language's own subclass may hold more, such as a case ending, so it is compared as it is written.
    match value if type(value).__module__ == values.__name__ else None:
        case values.Number():
            return _size(value)
        case values.Scaled(amount, scale, None) if scale in _ZEROS:
            return _size(times_ten_to(amount, _ZEROS[scale]))
        case values.Money(amount, name, scale, upto) | values.Measure(amount, name, upto, scale):
            return name, _key(values.Scaled(amount, scale, upto) if scale or upto else amount, context)
        case values.Fraction(top, bottom, whole, sign) if bottom in ("2", "4") and (whole or top != bottom):
            return sign + str(int(whole or 0) + Decimal(top) / int(bottom))
        case values.Time(hour, minute, second, period):
            is_afternoon = period == "pm" and int(hour) < _HALF_DAY
            return int(hour) + _HALF_DAY * is_afternoon, int(minute or 0), int(second or 0), period * (not is_afternoon)
        case values.Telephone(parts) | values.Code(parts):
            return "".join(filter(str.isalnum, parts))
    return context.say(value)


def _size(number: values.Number) -> str:
    decimals = number.fraction.rstrip("0")
    return number.sign + number.integer + (f".{decimals}" if decimals else "")


def run_together(reference: str, hypothesis: str, normalize: Normalizer) -> bool:
    """Whether texts that are said alike have other numbers in digits: "20, 5" against "25"."""
    if not (_NEIGHBOURING_NUMBERS.search(reference) or _NEIGHBOURING_NUMBERS.search(hypothesis)):
        return False
    if not (any(map(str.isdecimal, reference)) and any(map(str.isdecimal, hypothesis))):
        return False
    ours, theirs = ([t.value for t in normalize.analyze(side).tokens if t.rule] for side in (reference, hypothesis))
    if not all(isinstance(value, values.Number) for value in (*ours, *theirs)):
        return False
    # One side may have some of its numbers in words.
    return not (all(value in theirs for value in ours) or all(value in ours for value in theirs))
