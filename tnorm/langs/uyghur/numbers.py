"""Uyghur number words."""

from functools import lru_cache

from tnorm.langs.uyghur.alphabet import VOWELS
from tnorm.langs.uyghur.suffixes import ABLATIVE, attach, raised
from tnorm.rules.context import NumberWords
from tnorm.rules.tables import word_lists
from tnorm.rules.values import Number

_WORDS = word_lists(__file__, "numbers")
_UNITS, _TENS, _SCALES = _WORDS["units"], ["", *_WORDS["tens"]], ["", *_WORDS["scales"]]
(_HUNDRED,) = _WORDS["hundred"]
_MOST_DIGITS = 3 * len(_SCALES)
_DENOMINATORS = {1: _TENS[1], 2: _HUNDRED, 3: _SCALES[1]}

SCALE_ZEROS = {word: 3 * place for place, word in enumerate(_SCALES)}
SIGNS = {"": "", "-": "مىنۇس", "+": "پىلۇس", "±": "پىلۇس مىنۇس"}
POINT = "چېكىت"
WHOLE = "پۈتۈن"


def spaced(*words: str) -> str:
    return " ".join(filter(None, words))


def one_by_one(digits: str) -> str:
    return " ".join([_UNITS[int(digit)] for digit in digits])


@lru_cache(maxsize=1000)
def _below_thousand(number: int) -> str:
    hundreds, tens, units = number // 100, number // 10 % 10, number % 10
    return spaced(f"{_UNITS[hundreds]} {_HUNDRED}" if hundreds else "", _TENS[tens], _UNITS[units] if units else "")


@lru_cache(maxsize=4096)
def cardinal(digits: str) -> str:
    """A number beyond the trillions is read one digit at a time.

    >>> cardinal("1005")
    'بىر مىڭ بەش'
    """
    significant = digits.lstrip("0")
    if len(significant) > _MOST_DIGITS:
        return one_by_one(digits)
    rest, groups = int(significant or 0), []
    for scale in _SCALES:
        rest, group = divmod(rest, 1000)
        if group:
            groups.append(f"{_below_thousand(group)} {scale}" if scale else _below_thousand(group))
        if not rest:
            break
    return " ".join(reversed(groups)) or _UNITS[0]


@lru_cache(maxsize=4096)
def ordinal(digits: str) -> str:
    """
    >>> ordinal("26"), ordinal("80")
    ('يىگىرمە ئالتىنچى', 'سەكسىنىنچى')
    """
    stem = raised(cardinal(digits), opened=True)
    return stem + ("نچى" if stem[-1] in VOWELS else "ىنچى")


def say_number(number: Number) -> str:
    """Up to three decimals are a fraction of ten, a hundred or a thousand. More are read one by one."""
    spoken = cardinal(number.integer)
    if denominator := _DENOMINATORS.get(len(number.fraction)):
        spoken = spaced(spoken, WHOLE, attach(denominator, ABLATIVE), cardinal(number.fraction))
    elif number.fraction:
        spoken = spaced(spoken, POINT, one_by_one(number.fraction))
    return f"{SIGNS[number.sign]} {spoken}" if number.sign else spoken


NUMBER_WORDS = NumberWords(cardinal, ordinal, one_by_one)
