"""The letters and words that multiply a number: 5k, $2.5M, 3 billion."""

from collections.abc import Callable

from tnorm.rules.context import Context
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Reach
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

_ZEROS_OF_LETTER = {"百": 2} | {scale: zeros for scale, zeros in MYRIAD_ZEROS.items() if len(scale) == 1}
_MYRIAD_SCALE = compile_pattern(" ?(万亿|[百千]?[万亿億]|千(?=[円元]))")
_GROUP = 4
"""The digits in a myriad."""
_SCREEN_SIZES = ("2", "4", "8")


def times_ten_to(number: Number, zeros: int) -> Number:
    """
    >>> times_ten_to(Number("2", "5"), 6)
    Number(integer='2500000', fraction='', sign='')
    """
    decimals = number.fraction.ljust(zeros, "0")
    return Number((number.integer + decimals[:zeros]).lstrip("0") or "0", decimals[zeros:], number.sign)


def misheard_zeros(number: Number, scale: str) -> int:
    """The zeros of a Chinese or Japanese scale that would be heard as part of the number before it, or else 0.

    100001000万 would be said 一亿零一千万, which is 110,000,000. Such a scale must be multiplied in.

    >>> misheard_zeros(Number("100001000"), "万"), misheard_zeros(Number("12000"), "万")
    (4, 0)
    """
    if len(number.integer) <= _GROUP or scale.strip("".join(_ZEROS_OF_LETTER)):
        return 0
    zeros = sum(_ZEROS_OF_LETTER[letter] for letter in scale)
    if scale == "千":  # 20003千円 would be 二万三千円
        return zeros if 0 < int(number.integer[-_GROUP:]) < 10 else 0
    return zeros if zeros >= _GROUP and len(number.integer) > _GROUP * (zeros // _GROUP + 1) else 0


def taking_misheard_scale(parse: Callable[[str], Number]) -> Callable[[Match], Number | Reach]:
    """Makes the `parse` for a plain number, whose scale otherwise stays in the text."""

    def parse_match(match: Match) -> Number | Reach:
        number = parse(match[0])
        if len(number.integer) <= _GROUP or not (scale := _MYRIAD_SCALE.match(match.string, match.end())):
            return number
        zeros = misheard_zeros(number, scale[1])
        return Reach(times_ten_to(number, zeros), match.start(), scale.end()) if zeros else number

    return parse_match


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
