"""Japanese numbers, in kanji numerals."""

from functools import lru_cache

from tnorm.rules.context import NumberWords
from tnorm.rules.myriads import Myriads

GROUPS = "万億兆京"
NUMERALS = frozenset("〇零一二三四五六七八九十百千" + GROUPS)


def _multiplier(digit: int, power: int, is_first: bool) -> str | None:
    """One is silent before 十 and 百, and before a 千 that opens the number."""
    place = power % 4
    return "" if digit == 1 and (place in (1, 2) or (place == 3 and is_first)) else None


_MYRIADS = Myriads("〇一二三四五六七八九", "十百千", GROUPS, multiplier=_multiplier)
decimals = _MYRIADS.digit_by_digit


def cardinal(digits: str) -> str:
    """
    >>> cardinal("1100"), cardinal("10000000"), cardinal("0")
    ('千百', '一千万', '零')
    """
    return _short_cardinal(digits) if len(digits) < 10 else _cardinal(digits)


def _cardinal(digits: str) -> str:
    words = _MYRIADS.cardinal(digits)
    if words == "〇":
        return "零"
    # A bare 千万 is also the word せんばん.
    return "一" + words if words[0] == "千" and words[1:2] in tuple(GROUPS) else words


_short_cardinal = lru_cache(maxsize=4096)(_cardinal)


def digit_by_digit(digits: str) -> str:
    """Zero is ゼロ, since a voice may take a 〇 that opens a word for a circle."""
    return _MYRIADS.digit_by_digit(digits).replace("〇", "ゼロ")


def number_in_series(digits: str) -> str:
    """One number of several, as in an address or a version, is a cardinal unless it is padded or long."""
    return digit_by_digit(digits) if len(digits) > 4 or (digits[0] == "0" and digits[1:]) else cardinal(digits)


NUMBER_WORDS = NumberWords(cardinal, lambda digits: "第" + cardinal(digits), digit_by_digit)
