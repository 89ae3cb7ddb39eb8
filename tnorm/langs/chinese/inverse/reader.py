"""What Chinese adds to the shared parsers: dropped units, 百分之, times with 点, and prices with 角 and 分."""

import re

from tnorm.langs.chinese.inverse.characters import BANKERS, folded
from tnorm.langs.chinese.inverse.vocabulary import VOCABULARY
from tnorm.langs.chinese.inverse.writing import SMALL_DIGITS
from tnorm.rules.inverse import Found, InverseOptions
from tnorm.rules.inverse.myriads.numerals import DIGITS, SIZES, are_neighbours, digit_string, has_dropped_unit
from tnorm.rules.inverse.myriads.reader import BELOW_SIXTY, Reader
from tnorm.rules.inverse.myriads.runs import is_han
from tnorm.rules.values import Fraction, Measure, Money, Number, Telephone, Time

_NUMERALS = DIGITS + "两十百千万亿"
_MINUTES = re.compile(f"({BELOW_SIXTY})(?![{_NUMERALS}])(?:(分)(?![钟之贝米])(?:({BELOW_SIXTY})秒)?)?")
_PARTS_OF_HOUR = {"半": "30", "一刻": "15", "三刻": "45"}
_PART_OF_HOUR = re.compile("半(?![点个])|[一三]刻")
_ONE_TO_NINE = "[一二两三四五六七八九]"
_CHANGE = re.compile(f"(?:{_ONE_TO_NINE}[角毛]|零){_ONE_TO_NINE}分(?!钟)|(?P<only>{_ONE_TO_NINE})[角毛]")
_SPLIT_UNITS = {"米": range(1, 10), "度": range(11, 50), "秒": range(1, 60)}
_PER = {"百": "%", "千": "‰"}
_SHORTEST_ABROAD = 11


class ChineseReader(Reader):
    numerals = _NUMERALS
    run = re.compile(f"[{_NUMERALS}]+")
    drops_unit = True

    def __init__(self, options: InverseOptions) -> None:
        super().__init__(VOCABULARY, options, rare_numerals=BANKERS)
        self.parsers |= {"点": (self.version, self.time), "时": (self.time,), "分": (self.percent,)}
        self.parsers |= dict.fromkeys(_SPLIT_UNITS, (self.split_measure,))

    def fold(self, line: str) -> str:
        return folded(line)

    def trim(self, text: str, start: int, end: int) -> tuple[int, int]:
        if end - start > 1:
            start += self._ends_word(text, start, end)
            end -= end - start > 1 and self._begins_other_word(text, start, end)
        return start, end

    def _ends_word(self, text: str, start: int, end: int) -> bool:
        """Whether the first numeral ends the word before it, as in 周五十点, 高三十二班 and 之一一九九八年."""
        if text.startswith("班", end) and self.cues["before_class"].before(text, start + 1):
            return True
        if text[start] == "零":  # "and", as in 两年零十五天
            return is_han(text[start - 1 : start]) and (self.whole(text[start + 1 : end]) or 0) > 10
        word = self.cues["before_own_numeral"].before(text, start + 1)
        if not word:
            return False
        run, after = text[start:end], text[end : end + 1]
        if len(word) > 2 or (word[0] == "周" and after == "点"):
            return True
        if digit_string(run):
            return after == "年" and len(run) == 5
        return self.whole(run) is None and not are_neighbours(run[0], run[1])

    def _begins_other_word(self, text: str, start: int, end: int) -> bool:
        """Whether the last numeral starts the next word, as in 八十千瓦, 五百两 (a weight) and 二十五一斤."""
        last = text[end - 1]
        if last == "两":
            return text[end - 2] in SIZES
        if last == "一":
            return text[end - 2] in "二三四五六七八九" and text[end - 3 : end - 2] == "十" and end - start > 2
        if last not in "百千":
            return False
        if text[end - 2] in SIZES:
            return True  # 五万千瓦, 三万百姓: a place word needs a multiplier
        if self.cues["false_places"].at(text, end - 1):
            return text[start - 1 : start] == "第" or self.whole(text[start:end]) is None
        unit = self.cues["sized_units"].at(text, end - 1)
        if unit and len(self.cues["currencies"].at(text, end)) >= len(unit):
            return False  # 两千欧元 is euros, and 千欧 kilohms
        # 五千米 and 一万两千瓦 are the same amounts either way, and are usually thousands of the smaller unit.
        is_one_digit = (end - start == 2 and unit not in ("千米", "百帕")) or text[end - 3 : end - 2] == "零"
        is_other = unit or text.startswith("分之", end)
        return bool(is_other and (self.whole(text[start:end]) is None or (unit and is_one_digit)))

    def is_number(self, text: str, start: int, end: int) -> bool:
        """Only 十 goes without a multiplier: 百万 and 千万 are rough numbers or words."""
        return text[start] == "十"

    def ends_name(self, text: str, end: int) -> bool:
        return super().ends_name(text, end) and not text.startswith("大", end)  # NBA三大

    def is_part_of_number(self, text: str, start: int, end: int) -> bool:
        """The day of a lunar month also stays. So does 三百一斤, which is 310 jin, or 300 for one jin."""
        if super().is_part_of_number(text, start, end) or self.cues["before_lunar_day"].before(text, start):
            return True
        if text[end - 1] != "一" or not has_dropped_unit(text[start:end]):
            return False
        return bool(self.counters.at(text, end) or self.is_word(text, end - 1, end)) and not self._is_money(text, end)

    def _is_money(self, text: str, end: int) -> bool:
        return bool(self.cues["currencies"].at(text, end) or text.startswith("多", end))

    def plain(self, text: str, start: int, end: int) -> Found | None:
        found = super().plain(text, start, end)
        if found and isinstance(found[2], Telephone) and self.cues["before_country"].before(text, start):
            digits = found[2].groups[0]
            if digits.startswith("86") and len(digits) > _SHORTEST_ABROAD:
                return start - 1, end, Telephone((digits[:2], digits[2:]), international=True)
        return found

    def percent(self, text: str, start: int, end: int) -> Found | None:
        """百分之五, 千分之五 and 万分之五. People also drop the 之."""
        run, has_link = text[start:end], text.startswith("分之", end)
        if run not in ("百", "千", "万") or not (has_link or run == "百"):
            return None
        first = end + 1 + has_link
        last = self.end_of_run(text, first)
        amount = None if self.is_part_of_number(text, first, last) else self.number(text, first, last)
        if not amount or not (has_link or last > first + 1 or text[first] == "百" or amount[0].fraction):
            return self.passed_over(text, start, last if last > first else end)
        number, scale, after = amount
        sign, start = self.sign(text, start)
        if run == "万":
            is_plain = not (number.fraction or number.integer == "1")
            return start, after, Fraction(number.integer, "10000", sign=sign) if is_plain else None
        upto, after = self._upper_percent(text, number, after)
        number.sign = sign
        return start, after, Measure(number, _PER[run], upto, scale)

    def _upper_percent(self, text: str, low: Number, end: int) -> tuple[Number | None, int]:
        """百分之三十到四十 is a range, but 增长百分之三至五十亿 is a rise to an amount."""
        if self.cues["ranges"].at(text, end) and text[end + 1 : end + 2] != "百":
            high = self.number_at(text, end + 1)
            fits = high and int(low.integer) <= int(high[0].integer) <= 100
            if high and fits and not (high[1] or self.counters.at(text, high[2])):
                return high[0], high[2]
        return None, end

    def time(self, text: str, start: int, end: int) -> Found | None:
        """点 is also the decimal point and "a point", so a short form needs a word such as 下午 before it."""
        hour = self.whole(text[start:end])
        if hour is None or hour > 24 or text[start - 1 : start] == "第":
            return None
        is_cued = bool(self.cues["before_time"].before(text, start))
        if hour == 1 and not is_cued and self.cues["before_a_little"].before(text, start):
            return None
        if part := _PART_OF_HOUR.match(text, end + 1):
            return start, part.end(), Time(str(hour), _PARTS_OF_HOUR[part[0]])
        if minutes := _MINUTES.match(text, end + 1):
            if not self._are_minutes(text, minutes, is_cued or text[end] == "时"):
                return None
            minute, second = self.minutes_and_seconds(*minutes.group(1, 3))
            return start, minutes.end(), Time(str(hour), minute, second)
        if self.run.match(text, end + 1) or self.cues["false_hours"].at(text, end):
            return None
        return (start, end + 1, Time(str(hour))) if is_cued or self.cues["hours"].at(text, end) else None

    def _are_minutes(self, text: str, minutes: re.Match[str], is_cued: bool) -> bool:
        said, end = minutes[1], minutes.end()
        if minutes[2]:
            is_very = said == "十" and not is_cued and bool(self.cues["after_very"].at(text, end))
            return not is_very and (is_cued or bool(minutes[3]) or len(said) > 1 or said == "十")
        if self.counters.at(text, end) or self.is_part_of_number(text, minutes.start(), end):
            return False
        return len(said) > 1 and text[minutes.start() - 1] == "点" and ("十" in said or is_cued)

    def price(self, text: str, money: Money, end: int) -> tuple[Money, int]:
        """Take in the smaller units, as in 三元五角八分, 三块五毛二 and 十二块六."""
        if money.currency not in ("元", "圆", "块") or money.amount.fraction or money.upto:
            return money, end
        change = _CHANGE.match(text, end)
        after = change.end() if change else end
        if change["only"] if change else money.currency == "块":
            after = self._end_of_last_digits(text, after, most=1)
        money.amount.fraction = "".join(filter(str.isdecimal, text[end:after].translate(SMALL_DIGITS)))
        return money, after

    def split_measure(self, text: str, start: int, end: int) -> Found | None:
        """The unit stands for the decimal point: 一米八五, 三十七度五, 九秒五八."""
        unit, whole = text[end], self.whole(text[start:end])
        if whole not in _SPLIT_UNITS[unit] or text[start - 1 : start] == "第":
            return None
        after = self._end_of_last_digits(text, end + 1, most=1 if unit == "度" else 2)
        if after == end + 1:
            return None
        unit = self.vocabulary.symbols.get(unit, unit) if self.options.units == "symbols" else unit
        return start, after, Measure(Number(str(whole), digit_string(text[end + 1 : after])), unit)

    def _end_of_last_digits(self, text: str, start: int, most: int) -> int:
        """Digits with no unit of their own. The 一 of 两块五一斤 and of 十块一个 belongs to what follows."""
        end = self.end_of_run(text, start)
        if end > start and text[end - 1] == "一" and is_han(text[end : end + 1]):
            end -= 1
        if not 0 < len(digit_string(text[start:end])) <= most or self.is_part_of_number(text, start, end):
            return start
        goes_on = self.counters.at(text, end) or self.cues["inside_values"].at(text, end)
        return start if goes_on or self.is_word(text, start, end) else end
