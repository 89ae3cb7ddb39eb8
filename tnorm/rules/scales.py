"""The letters and words that multiply a number: 5k, $2.5M, 3 billion."""

from collections.abc import Callable

from tnorm.rules.context import Context
from tnorm.rules.tables import table
from tnorm.rules.types import Hit
from tnorm.rules.values import Number, Scaled

SCALE_ZEROS = {scale: int(zeros) for scale, zeros in table(__file__, "scales").items()}
MYRIAD_ZEROS = {
    "千": 3,
    "万": 4,
    "百万": 6,
    "千万": 7,
    "亿": 8,
    "億": 8,
    "百亿": 10,
    "千亿": 11,
    "万亿": 12,
    "兆": 12,
    "京": 16,
}
SCALE_LETTERS = ("k", "K", "m", "M", "B", "bn")
"""Those that can follow a number with no currency."""

_SCREEN_SIZES = ("2", "4", "8")


def times_ten_to(number: Number, zeros: int) -> Number:
    """
    >>> times_ten_to(Number("2", "5"), 6)
    Number(integer='2500000', fraction='', sign='')
    """
    decimals = number.fraction.ljust(zeros, "0")
    return Number((number.integer + decimals[:zeros]).lstrip("0") or "0", decimals[zeros:], number.sign)


def is_scale(counts: Callable[[Context], object]) -> Callable[[Hit], bool]:
    """Makes the test for a scale letter. `counts` tells whether the words round a number count people or things."""

    def decide(hit: Hit) -> bool:
        scaled: Scaled = hit.value
        number = scaled.upto or scaled.amount
        if scaled.scale in "kK":
            # 4K is a screen, and 6500K is kelvins.
            is_screen = number.integer in _SCREEN_SIZES and not number.fraction
            return len(number.integer) < 4 and (not is_screen or (scaled.scale == "k" or bool(counts(hit))))
        # M is also metres and megabytes, and 12B is a seat.
        is_sure = scaled.scale == "bn" or (scaled.scale != "m" and (number.fraction or hit.after.startswith("+")))
        return bool(is_sure or counts(hit))

    return decide
