"""Chinese number words."""

from functools import lru_cache

from tnorm.rules.context import NumberWords
from tnorm.rules.myriads import Myriads
from tnorm.rules.values import Number

SIGNS = {"": "", "-": "负", "+": "正", "±": "正负"}
_MOST_DIGITS = 16


def _multiplier(digit: int, power: int, is_first: bool) -> str | None:
    """十二 but 一百一十二; 两千 anywhere, and 两百, 两万 and 两亿 at the start."""
    if power % 4 == 1:
        return "" if digit == 1 and is_first else None
    return "两" if digit == 2 and power and (is_first or power % 4 == 3) else None


_MYRIADS = Myriads("零一二三四五六七八九", "十百千", "万亿", "零", _multiplier)
_remembered = lru_cache(maxsize=4096)(_MYRIADS.cardinal)
digit_by_digit = _MYRIADS.digit_by_digit


def cardinal(digits: str) -> str:
    """
    >>> cardinal("28000"), cardinal("1200000000005")
    ('两万八千', '一万两千亿零五')
    """
    if len(digits) <= 12:
        return _remembered(digits)
    if len(digits) > _MOST_DIGITS or digits[0] == "0":
        return digit_by_digit(digits)
    # 亿 is the largest word, so its multiplier has a 万 of its own.
    return _remembered(digits[:-8]) + _remembered("1" + digits[-8:]).removeprefix("一")


def numeral(digits: str) -> str:
    """A number that counts nothing, such as a rank or a score, has no 两."""
    return cardinal(digits).replace("两", "二")


def dialled(digits: str) -> str:
    """On the telephone 一 is too like 七, so it is said 幺."""
    return digit_by_digit(digits).replace("一", "幺")


def say_number(number: Number) -> str:
    words = cardinal(number.integer)
    if number.fraction:
        words = f"{words}点{digit_by_digit(number.fraction)}"
    return SIGNS[number.sign] + words


def say_quantity(number: Number) -> str:
    """A number before its measure word."""
    words = say_number(number)
    return "两" if words == "二" else words


NUMBER_WORDS = NumberWords(cardinal, lambda digits: "第" + numeral(digits), digit_by_digit)
