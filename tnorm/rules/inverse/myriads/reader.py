"""Parses dates, codes and versions, and puts the shared parsers together."""

import re
from string import ascii_letters

from tnorm.rules.inverse import Found, InverseOptions
from tnorm.rules.inverse.myriads.amounts import AmountReader, follows_letters
from tnorm.rules.inverse.myriads.holding import Holding
from tnorm.rules.inverse.myriads.numerals import DIGITS, are_neighbours, digit_string
from tnorm.rules.inverse.myriads.vocabulary import Vocabulary
from tnorm.rules.values import Date, Digits, Telephone, Version

SHORTEST_PHONE = 7
BELOW_SIXTY = "(?:[二三四五]?十[一二三四五六七八九]?|[零〇]?[一二三四五六七八九]|[零〇])"

_MONTH_AND_DAY = re.compile(
    "(十[一二]?|[一二三四五六七八九])月(?:(三十一?|二?十[一二三四五六七八九]?|[一二三四五六七八九])([日号]?))?"
)
_LETTERS = frozenset(ascii_letters)
_TO_ANOTHER_YEAR = re.compile(f"[到至][{DIGITS}]{{2}}年")
_YEARS = range(1000, 2200)
_LONGEST_PART = 4


class Reader(AmountReader):
    def __init__(self, vocabulary: Vocabulary, options: InverseOptions, rare_numerals: str) -> None:
        """`rare_numerals` are those that `fold` may turn into ordinary ones. A stream must wait at them too."""
        super().__init__(vocabulary, options)
        self._holding = Holding(vocabulary, self.numerals + rare_numerals)
        self._dotted = re.compile(f"(?:(?:点|ドット)(?:{self.run.pattern})){{2,}}")
        self.parsers |= {"年": (self.year,), "月": (self.month,), "点": (self.version,), "ド": (self.version,)}

    def settled(self, line: str) -> int:
        return self._holding.settled(self.fold(line))

    def plain(self, text: str, start: int, end: int) -> Found | None:
        digits = digit_string(text[start:end])
        if len(digits) < 2:
            return self.amount(text, start, end)
        if self.is_code(text, start, end, digits) and not text.startswith("点", end):
            return start, end, Telephone((digits,)) if len(digits) >= SHORTEST_PHONE else Digits(digits)
        return self.passed_over(text, start, end) if not text.startswith("、", end) else None

    def is_code(self, text: str, start: int, end: int, digits: str) -> bool:
        """Two digits are most often a rough number or a festival (三四, 五一), and three in order are a list."""
        run, before = text[start:end], text[start - 1 : start]
        if "幺" in run or self.cues["before_code"].before(text, start):
            return True
        is_in_order = all(map(are_neighbours, run, run[1:]))
        is_counted = self.counters.at(text, end)
        if not run.strip("〇○") or (is_in_order and (is_counted or before == "第")) or self._is_list(text, start, end):
            return False
        if follows_letters(text, start) or (text[end : end + 1] in _LETTERS and not is_in_order):
            return run != "一一"
        if len(digits) == 2:
            is_decade = digits[1] in "05" and self.cues["after_decade"].at(text, end)
            is_cued = not is_in_order and (self.cues["after_code"].at(text, end) or _TO_ANOTHER_YEAR.match(text, end))
            return bool(run[1] in "〇○" or is_decade or is_cued)
        return len(digits) > 3 or not is_in_order

    def _is_list(self, text: str, start: int, end: int) -> bool:
        """周一三五 is three days, and 二四五年级 is three grades."""
        digits = digit_string(text[start:end])
        is_rising = [*digits] == sorted(set(digits))
        return bool(self.cues["before_list"].before(text, start) or self.cues["after_list"].at(text, end)) and is_rising

    def year(self, text: str, start: int, end: int) -> Found | None:
        run = text[start:end]
        digits, whole = digit_string(run), self.whole(run)
        is_spelled = 2 <= len(digits) <= 4
        if not (is_spelled or (whole and whole < _YEARS.stop)) or text[start - 1 : start] == "第":
            return None
        year = digits if is_spelled else str(whole)
        if rest := self._month_and_day(text, end + 1):
            return start, rest[2], Date(year, rest[0], rest[1])
        if is_spelled:
            is_guess = len(digits) < 4 and (run == "三五" or all(map(are_neighbours, run, run[1:])))
            return None if is_guess or self._is_list(text, start, end) else (start, end, Date(year))
        is_year = (whole in _YEARS and not year.endswith("00")) or self.cues["before_year"].before(text, start)
        return (start, end, Date(year)) if is_year else None

    def month(self, text: str, start: int, end: int) -> Found | None:
        found = self._month_and_day(text, start)
        if not found or not (found[1] or int(found[0]) >= self.options.smallest):
            return None
        is_lunar = self.cues["before_lunar_month"].before(text, start)
        return start, found[2], None if is_lunar else Date("", found[0], found[1])

    def _month_and_day(self, text: str, start: int) -> tuple[str, str, int] | None:
        """A day with no word after it must be above ten, and count nothing."""
        found = _MONTH_AND_DAY.match(text, start)
        if not found:
            return None
        month, end = str(self.whole(found[1])), found.end()
        if found[3] or (found[2] and len(found[2]) > 1 and self._stands_alone(text, found.start(2), end)):
            return month, str(self.whole(found[2])), end
        return month, "", found.end(1) + 1

    def _stands_alone(self, text: str, start: int, end: int) -> bool:
        goes_on = self.run.match(text, end) or self.counters.at(text, end) or self.cues["inside_values"].at(text, end)
        return not (goes_on or self.is_part_of_number(text, start, end) or self.is_word(text, start, end))

    def minutes_and_seconds(self, *parts: str | None) -> list[str]:
        """The digits of each match of `BELOW_SIXTY`, and nothing for a part that was not said."""
        return [str(self.whole(part.lstrip("零〇") or "零")) if part else "" for part in parts]

    def version(self, text: str, start: int, end: int) -> Found | None:
        """Three or more numbers with points between. 一点一点 is "bit by bit", and 三点五点七点 lists hours."""
        rest = self._dotted.match(text, end)
        if not rest:
            return None
        runs = re.split("点|ドット", text[start : rest.end()])
        parts = tuple(digit_string(run) or str(self.whole(run) or "") for run in runs)
        is_valid = all(0 < len(part) <= _LONGEST_PART for part in parts) and not text.startswith("点", rest.end())
        return start, rest.end(), Version(parts) if is_valid and (set(runs) != {"一"} or runs[3:]) else None
