"""What Japanese adds to the shared parsers: 百 and 千 alone, times with 時, and telephone numbers with の."""

import re

from tnorm.langs.japanese.inverse.vocabulary import VOCABULARY
from tnorm.rules.inverse import Found, InverseOptions
from tnorm.rules.inverse.myriads.numerals import SIZES, digit_string
from tnorm.rules.inverse.myriads.reader import BELOW_SIXTY, SHORTEST_PHONE, Reader
from tnorm.rules.inverse.myriads.runs import is_han
from tnorm.rules.values import Telephone, Time

_KANJI = "零〇一二三四五六七八九十百千万億兆"
_FORMAL = "壱弐参伍拾萬"
_TO_ORDINARY = str.maketrans(_FORMAL, "一二三五十万")
_FORMAL_SUM = re.compile(f"[{_KANJI}{_FORMAL}]{{2,32}}(?=[円圓])")
_HAS_FORMAL = re.compile(f"[{_FORMAL}]")
_AFTER_HOUR = re.compile(f"半(?![分ば])|({BELOW_SIXTY})分(?!の[{_KANJI}])(?:({BELOW_SIXTY})秒)?|")
_DIGITS = "(?:[零〇一二三四五六七八九]|ゼロ)"
_MORE_GROUPS = re.compile(f"(?:の(?>{_DIGITS}+)){{0,3}}の(?>{_DIGITS}{{2,}})(?![{_KANJI}])")
_LATEST_HOUR = 29
"""Timetables write 1 a.m. as 25時."""


class JapaneseReader(Reader):
    numerals = _KANJI + "京ゼロ"
    # 京 is far more often a capital, so it counts only inside a number.
    run = re.compile(f"[{_KANJI}ゼ](?:(?<=ゼ)ロ|(?<!ゼ))(?:[{_KANJI}]|ゼロ|京(?=[{_KANJI}]))*")
    drops_unit = False

    def __init__(self, options: InverseOptions) -> None:
        super().__init__(VOCABULARY, options, rare_numerals=_FORMAL)
        self.parsers |= {"時": (self.time,), "の": (self.telephone,)}

    def fold(self, line: str) -> str:
        """Formal numerals are ordinary characters too (参加), so they count only in a sum of yen."""
        if _HAS_FORMAL.search(line):
            return _FORMAL_SUM.sub(lambda run: run[0].translate(_TO_ORDINARY), line)
        return line

    def trim(self, text: str, start: int, end: int) -> tuple[int, int]:
        """The 一 of 唯一二十歳 ends a word."""
        if end - start > 1 and self.cues["before_own_numeral"].before(text, start + 1):
            start += self.whole(text[start:end]) is None and not digit_string(text[start:end])
        return start, end

    def is_number(self, text: str, start: int, end: int) -> bool:
        """百 and 千 begin many words (千葉, 百貨店), so they need a counter, or no kanji on either side."""
        if text[start] == "十" or text[start:end].strip(SIZES):
            return True
        if counter := self.counters.at(text, end):
            return end - start > 1 or not self._is_compound(text, start, end + len(counter))
        if end - start > 1:
            return text[start:end] != "千万"
        before, after = text[start - 1 : start], text[end : end + 1]
        is_led = before == "第" or self.cues["before_amount"].before(text, start)
        return not is_han(after) and bool(is_led or not is_han(before))

    def _is_compound(self, text: str, start: int, end: int) -> bool:
        """百年戦争 and 千年紀, but not 百年前, 約百年継続 or 百円玉."""
        after = text[end : end + 1]
        if not (is_han(after) or after.isdecimal()) or not is_han(text[end - 1]) or text[end - 1] == "円":
            return False
        return not (self.cues["after_counter"].at(text, end) or self.cues["before_amount"].before(text, start))

    def ends_name(self, text: str, end: int) -> bool:
        return not is_han(text[end : end + 1]) and super().ends_name(text, end)

    def time(self, text: str, start: int, end: int) -> Found | None:
        """一時 alone is also "for a while"."""
        hour = self.whole(text[start:end])
        if hour is None or hour > _LATEST_HOUR or self.cues["false_hours"].at(text, end):
            return None
        rest = _AFTER_HOUR.match(text, end + 1)
        assert rest
        is_for_a_while = hour == 1 and not rest[0] and not self.cues["before_time"].before(text, start)
        if is_for_a_while or text[start - 1 : start] == "第":
            return None
        minute, second = self.minutes_and_seconds(*rest.groups())
        return start, rest.end(), Time(str(hour), "30" if rest[0] == "半" else minute, second)

    def telephone(self, text: str, start: int, end: int) -> Found | None:
        """Groups of digits with の between: a telephone number or a postal code."""
        rest = _MORE_GROUPS.match(text, end)
        groups = tuple(map(digit_string, text[start : rest.end()].split("の"))) if rest else ()
        if not (rest and groups[0] and sum(map(len, groups)) >= SHORTEST_PHONE):
            return None
        sign, first = self.sign(text, start)
        return first if sign == "+" else start, rest.end(), Telephone(groups, international=sign == "+")
