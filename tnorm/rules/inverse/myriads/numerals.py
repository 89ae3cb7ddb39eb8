"""Reads one run of Han numerals, as a whole number or digit by digit."""

import re
from functools import lru_cache

DIGITS = "零〇○一二三四五六七八九幺"
PLACES = {"十": 10, "百": 100, "千": 1000}
GROUPS = {"万": 10**4, "亿": 10**8, "億": 10**8, "兆": 10**12, "京": 10**16}
SIZES = "".join((*PLACES, *GROUPS))

_TO_ASCII = str.maketrans(DIGITS, "0001234567891")
_VALUES = {numeral: value for value, numeral in enumerate("一二三四五六七八九", 1)} | {"两": 2}
_BELOW_MYRIAD = re.compile("零?(?:([{0}]?)千)?零?(?:([{0}]?)百)?零?(?:([{0}]?)十)?([{0}])?".format("".join(_VALUES)))
_LONGEST = 48


def digit_string(run: str) -> str:
    """The digits of a run that is said digit by digit, or nothing.

    >>> digit_string("二〇二四"), digit_string("幺幺零"), digit_string("二十")
    ('2024', '110', '')
    """
    digits = run.replace("ゼロ", "0").translate(_TO_ASCII)
    return digits if digits.isascii() else ""


def whole_number(run: str, drops_unit: bool) -> int | None:
    """The value of a run, if it is one well-formed number. With `drops_unit`, its last place may go unsaid.

    >>> whole_number("七百九", drops_unit=True), whole_number("七百九", drops_unit=False), whole_number("三四十", True)
    (790, 709, None)
    """
    return _whole_number(run, drops_unit) if len(run) <= _LONGEST else None


@lru_cache(maxsize=8192)
def _whole_number(run: str, drops_unit: bool) -> int | None:
    run = run.replace("ゼロ", "零").replace("〇", "零")
    if run == "零":
        return 0
    if not run or "零" in (run[0], run[-1]) or "零零" in run:
        return None
    if drops_unit and has_dropped_unit(run):
        head, last = _with_groups(run[:-1]), PLACES.get(run[-2]) or GROUPS[run[-2]]
        last *= 10**4 if run[-3:-1] == "万亿" else 1
        return head and head + _VALUES[run[-1]] * last // 10
    return _with_groups(run) or None


def has_dropped_unit(run: str) -> bool:
    return len(run) > 2 and run[-1] in _VALUES and run[-2] != "十" and run[-2] in SIZES


def _with_groups(run: str) -> int | None:
    """Cut the run at its largest group word first, since the multiplier of 亿 may have a 万 of its own."""
    for word, size in reversed(GROUPS.items()):
        head, found, tail = run.partition(word)
        if found:
            times, rest = _with_groups(head), _with_groups(tail)
            is_valid = times and rest is not None and rest < size and times < (10**8 if word == "亿" else 10**4)
            return (times or 0) * size + (rest or 0) if is_valid else None
    parts = _BELOW_MYRIAD.fullmatch(run)
    if not parts:
        return None
    said = zip(parts.groups(), (1000, 100, 10, 1), strict=True)
    return sum(_VALUES.get(digit, 1) * size for digit, size in said if digit is not None)


def are_neighbours(one: str, other: str) -> bool:
    """Two numerals in counting order make a rough number: 三四 is "three or four"."""
    return one in _VALUES and _VALUES.get(other) == _VALUES[one] + 1
