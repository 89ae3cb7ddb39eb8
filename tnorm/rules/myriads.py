"""The numeral grammar that Chinese and Japanese share: digits in groups of four."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Myriads:
    """
    >>> Myriads("零一二三四五六七八九", "十百千", "万亿", gap="零").cardinal("100205")
    '一十万零二百零五'
    """

    numerals: str
    """Zero to nine."""
    places: str
    """Ten, a hundred and a thousand."""
    groups: Sequence[str]
    """Each power of ten thousand that has a name. A longer number is read digit by digit."""
    gap: str = ""
    """Said once for each run of zeros inside a number."""
    multiplier: Callable[[int, int, bool], str | None] = lambda digit, power, is_first: None
    """Another word, or none, for a digit at a power of ten; it is told whether the digit opens the number."""

    @cached_property
    def _numeral_table(self) -> dict[int, int]:
        return str.maketrans("0123456789", self.numerals)

    def digit_by_digit(self, digits: str) -> str:
        return digits.translate(self._numeral_table)

    def cardinal(self, digits: str) -> str:
        digits = digits.lstrip("0") or "0"
        if digits == "0" or len(digits) > 4 * (len(self.groups) + 1):
            return self.digit_by_digit(digits)
        words, skipped, group_is_empty, power = "", False, True, len(digits)
        for digit in digits:
            power -= 1
            if digit != "0":
                numeral = self.multiplier(int(digit), power, not words)
                words += (self.gap if skipped else "") + (self.numerals[int(digit)] if numeral is None else numeral)
                words += self.places[power % 4 - 1] if power % 4 else ""
                group_is_empty = False
            skipped = digit == "0"
            if power % 4 == 0 and power and not group_is_empty:
                # Zeros at the end of a group are passed over with its name.
                words, skipped, group_is_empty = words + self.groups[power // 4 - 1], False, True
        return words
