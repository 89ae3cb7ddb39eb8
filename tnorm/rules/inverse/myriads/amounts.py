"""Parses amounts: a number, a fraction, a range or a score, then any currency or unit."""

import re

from tnorm.rules.inverse import Found, InverseOptions
from tnorm.rules.inverse.myriads.numerals import DIGITS, SIZES, digit_string
from tnorm.rules.inverse.myriads.runs import RunReader, is_han
from tnorm.rules.inverse.myriads.vocabulary import Vocabulary
from tnorm.rules.patterns import any_of
from tnorm.rules.values import Fraction, Measure, Money, Number, Ordinal, Range, Scaled, Score

Amount = tuple[Number, str, int]
"""A number, the scale word after its decimals, and where they end."""

_DECIMALS = re.compile(f"点((?:[{DIGITS}]|ゼロ)+)")
_LETTERS_BEFORE = re.compile(r"(?<![A-Za-z\d/·μ°万亿億兆])[A-Za-z]{1,3}\Z")
_LETTERS_AFTER = re.compile("[A-Za-z]{1,2}(?![A-Za-z])")
_ROUND_GUESS = re.compile("([1-9]) ([2-9])0{2,3}")
_ABOVE_TEN = "(?:[二三四五]十|[二三四五]?十[一二三四五六七八九])"
_REACH = 24


class AmountReader(RunReader):
    def __init__(self, vocabulary: Vocabulary, options: InverseOptions) -> None:
        super().__init__(vocabulary, options)
        number, link = rf"[{self.numerals}\d]+", any_of(self.cues["ranges"].listed)
        operator = any_of(self.cues["sums"].listed)
        self._sum_after = re.compile(f"(?:({operator}){number})?({operator})?")
        self._sum_before = re.compile(rf"(?:{number}({operator}))?{number}({operator})\Z")
        self._rest_of_duration = re.compile(f"(?:小时|時間){_ABOVE_TEN}分|分{_ABOVE_TEN}秒")
        self._period_after = re.compile(f"[月日号点時](?:{link}){number}[月日号点時]")
        self._period_before = re.compile(rf"[{self.numerals}\d][月日号点時](?:{link})\Z")

    def is_number(self, text: str, start: int, end: int) -> bool:
        """Whether a run that begins with a place word, and so may begin an ordinary word, is a number."""
        raise NotImplementedError

    def price(self, text: str, money: Money, end: int) -> tuple[Money, int]:
        """The money, with any smaller units that follow it."""
        return money, end

    def number(self, text: str, start: int, end: int) -> Amount | None:
        whole = self.whole(text[start:end])
        if whole is None:
            return None
        if (decimals := _DECIMALS.match(text, end)) and not self._begins_word(text, end + 1, after := decimals.end()):
            scale = "" if self.cues["sized_units"].at(text, after) else self.cues["scales"].at(text, after)
            after += len(scale)
            if self.cues["sized_units"].at(text, after) or not self.run.match(text, after):
                return Number(str(whole), digit_string(decimals[1])), scale, after
        return Number(str(whole)), "", end

    def number_at(self, text: str, start: int) -> Amount | None:
        """The number after a link, unless it is rough or begins a word."""
        end = self.end_of_run(text, start)
        if end == start or self.is_part_of_number(text, start, end):
            return None
        amount = self.number(text, start, end)
        return None if amount and amount[2] == end and self._begins_word(text, start, end) else amount

    def _begins_word(self, text: str, start: int, end: int) -> bool:
        """The 一 of 这一点一定要 starts the word 一定, and is not a decimal."""
        if text[start:end] != "一" or self.cues["scales"].at(text, end) or self.cues["sized_units"].at(text, end):
            return False
        return self.vocabulary.end_of_word(text, start, end) > end

    def sign(self, text: str, start: int) -> tuple[str, int]:
        """The sign before a place, and where its word starts. After a number, the word is an operator."""
        if word := self.cues["signs"].before(text, start):
            first = start - len(word)
            before = text[first - 1 : first]
            is_operator = before and (
                before in self.numerals or before in "%‰" or (before.isalnum() and before.isascii())
            )
            if not is_operator and not self.cues["before_false_sign"].before(text, first):
                return self.vocabulary.signs[word], first
        return "", start

    def amount(self, text: str, start: int, end: int) -> Found | None:
        amount = self.number(text, start, end)
        if not amount or (text[start] in SIZES and amount[2] == end and not self.is_number(text, start, end)):
            return self.passed_over(text, start, end) if not text.startswith("、", end) else None
        number, scale, after = amount
        if text[start - 1 : start] == "第" and not number.fraction:
            return (start - 1, end, Ordinal(number.integer)) if int(number.integer) >= self.options.smallest else None
        number.sign, first = self.sign(text, start)
        upto = None
        if not scale and text[after : after + 1] in self.cues["inside_values"].by_first:
            if linked := self._fraction(text, number, after) or self._score(text, start, number, after):
                return first, linked[1], linked[0]
            if last := self._upper_end(text, start, number, after):
                upto, scale, after = last
                if _is_round_guess(number, upto):
                    return start, after, None
        if measured := self._with_unit(text, Scaled(number, scale, upto), after):
            return first, measured[1], measured[0]
        is_small = self._is_small(number) and (not upto or self._is_small(upto))
        if is_small and (upto or not self._is_sure(text, first, start, end)):
            return start, after, None
        return first, after, Scaled(number, scale, upto) if scale else Range(number, upto) if upto else number

    def _is_small(self, number: Number) -> bool:
        return not number.fraction and int(number.integer) < self.options.smallest

    def _fraction(self, text: str, number: Number, end: int) -> tuple[Fraction | None, int] | None:
        whole, bottom = "", number
        if (word := self.cues["mixed"].at(text, end)) and (found := self.number_at(text, end + len(word))):
            whole, bottom, end = number.integer, found[0], found[2]
        link = self.cues["fractions"].at(text, end)
        if not link:
            return None
        start = end + len(link)
        end = self.end_of_run(text, start)
        top = self.number(text, start, end)
        if whole and (not top or number.fraction or int(top[0].integer) >= int(bottom.integer)):
            return None
        if not top or top[1] or self.is_part_of_number(text, start, end):
            is_cut = end > start or self.cues["rough"].at(text, start) or text[start : start + 1].isdecimal()
            return (None, self.passed_over(text, start, end)[1]) if is_cut else None
        return Fraction(_digits(top[0]), _digits(bottom), whole, number.sign), top[2]

    def _score(self, text: str, start: int, number: Number, end: int) -> tuple[Score, int] | None:
        parts, after = [number], end
        while (link := self.cues["scores"].at(text, after)) and (part := self._other_end(text, after + len(link))):
            if part[1]:
                break
            parts.append(part[0])
            after = part[2]
        return (Score(tuple(parts)), after) if parts[1:] and not self.is_word(text, start, end) else None

    def _upper_end(self, text: str, start: int, low: Number, end: int) -> Amount | None:
        link = self.cues["ranges"].at(text, end)
        return self._other_end(text, end + len(link)) if link and not self.is_word(text, start, end) else None

    def _other_end(self, text: str, start: int) -> Amount | None:
        """The second number of a range or a score, unless it starts a value of another class."""
        amount, end = self.number_at(text, start), self.end_of_run(text, start)
        if not amount or self.cues["fractions"].at(text, amount[2]):
            return None
        if any(parser(text, start, end) for parser in self.parsers.get(text[end : end + 1], ())):
            return None
        is_doubtful = text[start] in SIZES and not self.is_number(text, start, end)
        return None if amount[2] == end and (is_doubtful or self.is_word(text, start, end)) else amount

    def _with_unit(self, text: str, amount: Scaled, end: int) -> tuple[Money | Measure, int] | None:
        unit = self.counters.at(text, end)
        if not unit:
            return None
        number, scale, upto, after = amount.amount, amount.scale, amount.upto, end + len(unit)
        if unit in self.vocabulary.percents:
            return Measure(number, self.vocabulary.percents[unit], upto, scale), after
        if unit == self.cues["currencies"].at(text, end):
            money, last = self.price(text, Money(number, unit, scale, upto), after)
            # 三块 is also three pieces, and 関東一円 is all of Kantō.
            is_doubtful = last == after and self._is_small(upto or number)
            return None if is_doubtful and self.cues["false_prices"].before(text, after) else (money, last)
        if self.options.units == "symbols" and unit in self.vocabulary.symbols:
            return Measure(number, self.vocabulary.symbols[unit], upto, scale), after
        return None

    def _is_sure(self, text: str, first: int, start: int, end: int) -> bool:
        """Whether a small number is converted all the same. Its sign, if it has one, starts at `first`."""
        counter, after = self.counters.at(text, end), text[end : end + 1]
        if first < start:
            return not is_han(after) or counter in self.vocabulary.symbols or bool(self.cues["signed"].at(text, end))
        if self.cues["sized_units"].at(text, end) or (counter and self.cues["before_sure"].before(text, start)):
            return True
        if self._is_in_name(text, start, end) or self._is_in_sum(text, start, end):
            return True
        if self._rest_of_duration.match(text, end):
            return True
        if after in ("月", "日", "号", "点", "時"):
            earliest = max(0, start - _REACH)
            return bool(self._period_after.match(text, end) or self._period_before.search(text, earliest, start))
        return False

    def _is_in_name(self, text: str, start: int, end: int) -> bool:
        """Whether the number is a part of a name with Latin letters: 五G and G六, but not CD一张."""
        if text[start] in "一两":
            return False
        return bool(_LETTERS_AFTER.match(text, end)) or (follows_letters(text, start) and self.ends_name(text, end))

    def ends_name(self, text: str, end: int) -> bool:
        """Whether a name such as G六 can end here."""
        return not self.counters.at(text, end)

    def _is_in_sum(self, text: str, start: int, end: int) -> bool:
        """A sum needs two operators, such as 加 and 等于: 一加 is a brand, and 加一点 is "add a little"."""
        sums = self.cues["sums"]
        if not (sums.at(text, end) or sums.before(text, start)):
            return False
        sides = (self._sum_after.match(text, end), self._sum_before.search(text, max(0, start - _REACH), start))
        return sum(bool(operator) for side in sides if side for operator in side.groups()) > 1


def follows_letters(text: str, start: int) -> bool:
    """Whether a few letters stand before a place, other than a unit after its number."""
    return text[start - 1 : start].isascii() and bool(_LETTERS_BEFORE.search(text, max(0, start - 3), start))


def _digits(number: Number) -> str:
    return f"{number.integer}.{number.fraction}" if number.fraction else number.integer


def _is_round_guess(low: Number, high: Number) -> bool:
    """三到五千 usually means 3000 to 5000, not 3 to 5000, so it stays in words."""
    guess = _ROUND_GUESS.fullmatch(f"{_digits(low)} {_digits(high)}")
    return bool(guess and 0 < int(guess[2]) - int(guess[1]) <= 2)
