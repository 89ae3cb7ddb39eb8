"""Yorùbá number words. They count in twenties, and reach 5 to 9 by taking away from the ten above."""

from enum import IntEnum
from functools import lru_cache

from tnorm.langs.yoruba.orthography import ACUTE, DOT, GRAVE
from tnorm.rules.context import NumberWords
from tnorm.rules.tables import word_lists
from tnorm.rules.unicode import nfc, nfd

_NUMERALS = {int(number): forms for number, forms in word_lists(__file__, "numerals").items()}
_STEM = 3
SCALES = ("ẹgbẹ̀rún", "mílíọ̀nù", "bílíọ̀nù", "tírílíọ̀nù")
MOST_DIGITS = 3 * (len(SCALES) + 1)


class Form(IntEnum):
    COUNTING = 0
    """ẹ̀ta: a number that stands alone."""
    AFTER_NOUN = 1
    """mẹ́ta"""
    ORDINAL = 2
    """kẹta"""


def joined(*words: str) -> str:
    return " ".join(filter(None, words))


def digit_by_digit(digits: str) -> str:
    return " ".join([_NUMERALS[int(digit)][Form.COUNTING] for digit in digits])


def fused_with_ni(word: str) -> str:
    """The preposition ní fuses with a word and leaves its high tone: ogún, lógún; igba, nígba."""
    word = nfd(word)
    if word.startswith("a"):
        return nfc("lá" + word)
    vowel = 2 if word[1] == DOT else 1
    return nfc(("n" if word[0] == "i" else "l") + word[:vowel] + ACUTE + word[vowel:])


def _stem(unit: int, form: Form) -> str:
    """The unit inside a compound, such as mẹ́tà. The ordinal kẹtà loses the high tone, and ẹ̀tà has a low one."""
    stem = nfd(_NUMERALS[unit][_STEM])
    if form is Form.AFTER_NOUN:
        return stem
    return "k" + stem[1:].replace(ACUTE, "", 1) if form is Form.ORDINAL else stem[1:].replace(ACUTE, GRAVE, 1)


def compound(unit: int, link: str, ten: int, form: Form) -> str:
    """A unit that is more (lé) or less (dín) than a ten."""
    return nfc(_stem(unit, form) + link + fused_with_ni(_NUMERALS[ten][0]))


def _one_word(number: int, form: Form) -> str:
    if forms := _NUMERALS.get(number):
        return forms[form if len(forms) > 1 else 0]
    unit = number % 10
    if number < 15:
        return nfc(_stem(unit, form) + "lá")
    if unit < 5:
        return compound(unit, "lé", number - unit, form)
    return compound(10 - unit, "dín", number - unit + 10, form)


def _below_thousand(number: int, form: Form) -> str:
    rest = number % 100
    if number < 200 or not rest:
        return _one_word(number, form)
    return f"{_one_word(number - rest, form)} ó lé {_one_word(rest, Form.AFTER_NOUN)}"


def as_multiplier(spoken: str) -> str:
    """An m- form follows its scale directly; a round number takes lọ́nà, "times"."""
    return spoken if spoken.startswith(("m", "kan")) else f"lọ́nà {spoken}"


@lru_cache(maxsize=4096)
def _spelled(number: int, form: Form) -> str:
    """Ó lé joins inside a group of three digits and àti between groups, which keeps 202,000 from 200,002."""
    if number < 1000:
        return _below_thousand(number, form)
    number, group = divmod(number, 1000)
    # Kan needs a noun before it, so after àti the counting form is used.
    parts = [_below_thousand(group, Form.COUNTING if group == 1 else Form.AFTER_NOUN)] if group else []
    for scale in SCALES:
        number, group = divmod(number, 1000)
        if group:
            parts.append(f"{scale} {as_multiplier(_below_thousand(group, Form.AFTER_NOUN))}")
    return " àti ".join(reversed(parts))


def numeral(digits: str, form: Form = Form.AFTER_NOUN) -> str:
    """
    >>> [numeral("17", form) for form in Form]
    ['ẹ̀tàdínlógún', 'mẹ́tàdínlógún', 'kẹtàdínlógún']
    """
    return digit_by_digit(digits) if len(digits) > MOST_DIGITS else _spelled(int(digits), form)


def counting(digits: str) -> str:
    return numeral(digits, Form.COUNTING)


def ordinal(digits: str) -> str:
    return numeral(digits, Form.ORDINAL)


NUMBER_WORDS = NumberWords(counting, ordinal, digit_by_digit)
