"""Lets the hypothesis say each value in the reference's words, so that two ways to say one value cost nothing."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from decimal import Decimal
from typing import Any

from tnorm.normalizer import Normalizer
from tnorm.rules import values
from tnorm.rules.context import Context
from tnorm.rules.inverse import Inverse
from tnorm.rules.patterns import apply_edits, compile_pattern
from tnorm.rules.scales import MYRIAD_ZEROS, SCALE_ZEROS, times_ten_to
from tnorm.rules.unicode import nfd

_MARKS = compile_pattern(r"\p{Mn}")
_NEIGHBOURING_NUMBERS = compile_pattern(r"\d\W{1,2}\d")
_ZEROS = SCALE_ZEROS | MYRIAD_ZEROS
_HALF_DAY = 12


def in_the_same_words(reference: str, hypothesis: str, inverse: Inverse, before_dates: str) -> str:
    """The hypothesis, with each value that the reference also has said as the reference says it."""
    heard = list(_said(hypothesis, inverse, before_dates))
    if not heard:
        return hypothesis
    wordings = defaultdict(list)
    for start, end, key in _said(reference, inverse, before_dates):
        wordings[key].append(reference[start:end])
    edits = []
    for start, end, key in heard:
        if wanted := wordings.get(key):
            got = hypothesis[start:end]
            words = wanted.pop(wanted.index(got) if got in wanted else 0)
            if not _is_misheard(words, got):
                edits.append((start, end, words))
    return apply_edits(hypothesis, edits)


def _is_misheard(one: str, other: str) -> bool:
    """A wrong tone or a lost plural is an error in a number too, and not another way to say it."""
    return _bare(one).removesuffix("s") == _bare(other).removesuffix("s")


def _bare(text: str) -> str:
    return text if text.isascii() else _MARKS.sub("", nfd(text))


def _said(text: str, inverse: Inverse, before_dates: str) -> Iterator[tuple[int, int, Hashable]]:
    context = Context("", 0, 0, inverse, "", [])
    for start, end, value in inverse.find(text):
        if isinstance(value, values.Date) and value.day and text.endswith(before_dates, 0, start):
            start -= len(before_dates)
        yield start, end, _key(value, context)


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
