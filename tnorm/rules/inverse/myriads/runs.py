"""Finds the runs of numerals in a line, and tells a number from a part of a word or of a rough number."""

import re
from collections.abc import Callable, Iterator
from string import ascii_letters
from typing import ClassVar

from tnorm.rules.inverse import Found, InverseOptions
from tnorm.rules.inverse.myriads.numerals import SIZES, are_neighbours, digit_string, whole_number
from tnorm.rules.inverse.myriads.vocabulary import Vocabulary

Parser = Callable[[str, int, int], Found | None]
"""Takes the text and the span of a run. It may give None for the value, to pass over words that must stay."""

_SMALL = frozenset("零〇一二两三四五六七八九十")
_LARGEST_SMALL = 10


def is_han(char: str) -> bool:
    return "\u3400" <= char <= "\u9fff" or char == "々"


class RunReader:
    """Goes through the runs of a line. Its subclasses add the parsers: amounts, then dates, then a language's own."""

    numerals: ClassVar[str]
    """The characters that a run is made of."""
    run: ClassVar[re.Pattern[str]]
    drops_unit: ClassVar[bool]
    """Whether the last place word may go unsaid, so that 七百九 is 790."""

    def __init__(self, vocabulary: Vocabulary, options: InverseOptions) -> None:
        self.vocabulary, self.cues, self.options = vocabulary, vocabulary.cues, options
        self.counters = self.cues["counters"]
        self.parsers: dict[str, tuple[Parser, ...]] = {}
        """By the character after the run."""
        after = ("inside_values", "currencies", "percents", *(["symbols"] if options.units == "symbols" else []))
        before = ("signs", "ranges", "sums", "before_sure", "before_code")
        self._after_small = {*ascii_letters, *(char for name in after for char in self.cues[name].by_first)}
        self._before_small = {*ascii_letters, *(char for name in before for char in self.cues[name].by_last)}
        self._small = _SMALL if options.smallest > _LARGEST_SMALL else frozenset()
        self._rest_of_number = re.compile(f"(?:(?:点|分[之の]|[、・](?=[{self.numerals}]))(?:{self.run.pattern}))*")

    def fold(self, line: str) -> str:
        """The line in the characters of the tables, at the same length."""
        return line

    def trim(self, text: str, start: int, end: int) -> tuple[int, int]:
        """The run without the numerals at its ends that belong to other words."""
        return start, end

    def plain(self, text: str, start: int, end: int) -> Found | None:
        """The value at a run that none of `parsers` took."""
        raise NotImplementedError

    def find(self, line: str) -> Iterator[Found]:
        text, search, position = self.fold(line), self.run.search, 0
        while run := search(text, position):
            start, position = run.span()
            if (
                run[0] in self._small
                and text[position : position + 1] not in self._after_small
                and text[start - 1 : start] not in self._before_small
            ):
                continue  # a small number with nothing beside it that could make it a value
            found = self._read(text, *self.trim(text, start, position))
            position = found[1]
            if found[2] is not None:
                yield found

    def _read(self, text: str, start: int, end: int) -> Found:
        if self.is_part_of_number(text, start, end):
            return self.passed_over(text, start, end)
        for parser in self.parsers.get(text[end : end + 1], ()):
            if found := parser(text, start, end):
                break
        else:
            found = self.plain(text, start, end)
        if not found:
            return start, end, None
        word_end = self.vocabulary.end_of_word(text, start, end) if found[2] is not None else 0
        # 高三 is a word, but 高三点五米 is a height: a word must reach the second run of a longer value.
        if word_end and (word_end > end + 1 or not self.run.search(text, end, found[1])):
            return start, word_end, None
        return found

    def passed_over(self, text: str, start: int, end: int) -> Found:
        """A run that stays, with any decimals or numerator, so that no half of a number is converted."""
        rest = self._rest_of_number.match(text, end)
        return start, rest.end() if rest else end, None

    def whole(self, run: str) -> int | None:
        return whole_number(run, self.drops_unit)

    def end_of_run(self, text: str, start: int) -> int:
        """Where the run that starts at a place ends; the place itself if none does."""
        run = self.run.match(text, start)
        return self.trim(text, start, run.end())[1] if run else start

    def is_word(self, text: str, start: int, end: int) -> bool:
        """Whether the run is a part of a listed word, such as an idiom or a name."""
        return bool(self.vocabulary.end_of_word(text, start, end))

    def is_part_of_number(self, text: str, start: int, end: int) -> bool:
        """Whether the run is a piece of a rough number, or of one that is partly in digits."""
        before, after = text[start - 1 : start], text[end : end + 1]
        if before.isdecimal() or after.isdecimal() or self.cues["rough"].at(text, end):
            return True
        if before in self.cues["before_rough"].by_last and text[start] in SIZES:
            # 数十万 and 二十数万五千 are rough, but 人数十二 is exact.
            is_inside = start > 1 and text[start - 2] in self.numerals
            if is_inside or not text[start:end].strip(SIZES):
                return True
        if before == "点" and text[start - 2 : start - 1].isdecimal() and "十" not in text[start:end]:
            return True
        if after == "点":
            return text[end + 1 : end + 2].isdecimal()
        return after in ("、", "・") and self._starts_rough_pair(text, start, end)

    def _starts_rough_pair(self, text: str, start: int, end: int) -> bool:
        """二、三十 and 十五、六 are rough numbers, but 十五、十六 is a list."""
        other = text[end + 1 : self.end_of_run(text, end + 1)]
        if text[end] == "・" and digit_string(other):
            return True  # a decimal, a date or a pair
        if end - start == 1:
            return len(other) > 1 and not other[1:].strip(SIZES) and are_neighbours(text[start], other[0])
        return len(other) == 1 and are_neighbours(text[end - 1], other)
