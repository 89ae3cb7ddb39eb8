"""Reads whole numbers and decimals, in the decimal style, the traditional one and our own."""

from typing import NamedTuple

from tnorm.langs.yoruba.inverse.vocabulary import CUES, HALF, NUMERAL, Numeral, word_for
from tnorm.langs.yoruba.numbers import MOST_DIGITS, SCALES, Form
from tnorm.rules.inverse.digits import room
from tnorm.rules.inverse.words import Words
from tnorm.rules.scales import times_ten_to
from tnorm.rules.values import Number

AND = word_for("and")
MULTIPLIED = frozenset((20_000, *(1000**power for power in range(1, len(SCALES) + 1))))
"""Ọ̀kẹ́, a bag of 20,000 cowries, takes a multiplier as the scales do."""
_MILLION = 10**6
_LONGEST_AMOUNT = 100


class Whole(NamedTuple):
    value: int
    after: int
    scale: int = 1
    """The value of the scale word, if the number is one scale word and its multiplier."""


def cardinal_at(words: Words, index: int) -> Numeral | None:
    word = words[index]
    return word if isinstance(word, Numeral) and word.form is not Form.ORDINAL else None


def ordinal_at(words: Words, index: int) -> int:
    """Round numbers have no ordinal form, so they are taken for one too. 0 stands for none."""
    word = words[index]
    is_ordinal = isinstance(word, Numeral) and (word.form is Form.ORDINAL or word.value in (20, 30))
    return word.value if is_ordinal and isinstance(word, Numeral) else 0


def _link(words: Words, index: int) -> tuple[int, int]:
    """1 for "ó lé", -1 for "ó dín" and 0 for neither, with the index after it."""
    verb = index + (words[index] in CUES["it"])
    sign = 1 if words[verb] in CUES["more"] else -1 if words[verb] in CUES["less"] else 0
    return (sign, verb + 1 + (words[verb + 1] in CUES["by"])) if sign else (0, index)


def _head(words: Words, index: int) -> Whole | None:
    """One word, or ọgọ́rùn-ún and its multiplier, or a word that the writer has cut up: mẹ́tà dín lógún."""
    word = cardinal_at(words, index)
    if not word or word.value in MULTIPLIED:
        return None
    if word.value == 100 and (times := cardinal_at(words, index + 1)):
        if times.form is Form.AFTER_NOUN and times.value < 10:
            return Whole(100 * times.value, index + 2)
    elif 0 < word.value <= 5 and words[index + 1] not in CUES["it"]:
        sign, place = _link(words, index + 1)
        if sign and (ten := cardinal_at(words, place)) and ten.value % 10 == 0 and 10 < ten.value < 1000:
            return Whole(ten.value + sign * word.value, place + 1)
    return Whole(word.value, index + 1)


def _group(words: Words, index: int) -> Whole | None:
    """A number with no scale word. Àti after a single word ends the group, so 200,002 is not read as 202,000."""
    head = _head(words, index)
    if not head:
        return None
    value, after = head.value, head.after
    while value % 10 == 0:
        sign, place = (1, after + 1) if words[after] == AND and head.after > index + 1 else _link(words, after)
        part = _head(words, place) if sign else None
        if not part or not 0 < part.value < room(value) or (words[place - 1] == AND and value % 100):
            break
        value, after = value + sign * part.value, part.after
    return Whole(value, after)


def multiplied(scale: int, words: Words, index: int) -> Whole | None:
    """A scale times the multiplier that starts at a word, with any "and a half"."""
    times = _group(words, index + (words[index] in CUES["times"]))
    if not times or not 0 < times.value < 1000:
        return None
    after_half = half_ends(words, times.after)
    return Whole(scale * times.value + (scale // 2 if after_half else 0), after_half or times.after, scale)


def half_ends(words: Words, index: int) -> int:
    """The index after "and a half", or 0."""
    index += words[index] == AND
    return index + 1 if words[index] == HALF else 0


def _term(words: Words, index: int) -> Whole | None:
    """A scale word comes before its multiplier, or after a round one: ẹgbẹ̀rún méjì, ogún ẹgbẹ̀rún."""
    word = cardinal_at(words, index)
    if word and word.value in MULTIPLIED:
        return multiplied(word.value, words, index + 1) or Whole(word.value, index + 1)
    group = _group(words, index)
    scale = group and cardinal_at(words, group.after)
    if not (group and scale and scale.value in MULTIPLIED and 10 < group.value < 1000):
        return group
    is_free = not (scale.is_fused or multiplied(scale.value, words, group.after + 1))
    return Whole(group.value * scale.value, group.after + 1, scale.value) if is_free else group


def whole(words: Words, index: int) -> Whole | None:
    """
    >>> from tnorm.langs.yoruba.inverse.vocabulary import words_of
    >>> whole(words_of("ẹgbẹ̀rún méje, ọgọ́rùn-ún mẹ́jọ àti mẹ́tàlá"), 0).value
    7813
    """
    digits = digit_run(words, index)
    if MOST_DIGITS < len(digits) < _LONGEST_AMOUNT and digits[0] != "0":  # it is beyond the largest scale
        return Whole(int(digits), index + len(digits))
    total = last = _term(words, index)
    while total and last and total.value % (10 if total.value > 200 else 100) == 0:
        after = total.after
        sign, place = (1, after + 1) if words[after] in (AND, ",") else _link(words, after)
        limit = min(room(total.value), last.scale if last.scale > 1 else total.value)
        last = _term(words, place)
        if not last or not 0 < last.value < limit:
            break
        # After a pause or no link, only a part with a multiplier of its own belongs to the number.
        if (not sign or words[after] == ",") and (
            last.value < 100 or words[place + 1] not in (NUMERAL, *CUES["times"])
        ):
            break
        total = Whole(total.value + (sign or 1) * last.value, last.after)
    return total


def digit_run(words: Words, index: int, form: Form = Form.COUNTING) -> str:
    """The digits that are said one by one from a word on. Each is one word."""
    digits: list[str] = []
    while (word := cardinal_at(words, index + len(digits))) and word.value < 10:
        if word.form is not form and word.value:
            break
        digits.append(str(word.value))
    return "".join(digits)


def _decimals(words: Words, index: int) -> tuple[str, int]:
    """The digits after a word for the point, and the index after them."""
    if words[index] == AND and (zero := cardinal_at(words, index + 1)) and zero.value == 0:
        index += 2
    index += words[index] == AND
    if words[index] not in CUES["point"]:
        return "", 0
    if digits := max(digit_run(words, index + 1), digit_run(words, index + 1, Form.AFTER_NOUN), key=len):
        return digits, index + 1 + len(digits)
    part = _group(words, index + 1)
    return (str(part.value), part.after) if part else ("", 0)


def with_decimals(words: Words, number: Whole) -> tuple[Number, int]:
    """Decimals straight after the multiplier of a large scale are its own: 2.5 million."""
    decimals, after = _decimals(words, number.after)
    if not decimals:
        return Number(str(number.value)), number.after
    if number.scale >= _MILLION and words[number.after + 1] != NUMERAL:
        return times_ten_to(Number(str(number.value // number.scale), decimals), len(str(number.scale)) - 1), after
    return Number(str(number.value), decimals), after
