"""Parses whole numbers, ordinals, decimals and runs of digits."""

from dataclasses import dataclass

from tnorm.langs.english.inverse.vocabulary import (
    CUES,
    DIGITS,
    ONE_WORD,
    ONES,
    ORDINALS,
    PLACES,
    PLURAL_ONES,
    REPEATS,
    SCALES,
    TENS,
)

_MILLION = 10**6
_PLURAL_ENDS = PLURAL_ONES | {word + "s" for word, number in ORDINALS.items() if 2 < number < 10}


@dataclass(slots=True)
class Whole:
    """A whole number, and the index of the word after it."""

    value: int
    after: int
    is_ordinal: bool = False


def below_hundred(words: list[str], index: int) -> Whole | None:
    word = words[index]
    if word not in ONE_WORD:
        return Whole(ORDINALS[word], index + 1, True) if word in ORDINALS and ORDINALS[word] < 100 else None
    if word in TENS:
        following = words[index + 1]
        if following in ONES:
            return Whole(TENS[word] + ONES[following], index + 2)
        if following in ORDINALS and ORDINALS[following] < 10 and not _counts_seconds(words, index):
            return Whole(TENS[word] + ORDINALS[following], index + 2, True)
    return Whole(ONE_WORD[word], index + 1)


def _counts_seconds(words: list[str], index: int) -> bool:
    return words[index + 1] == "second" and (words[index - 1] in CUES["per_unit"] or words[index + 2] in CUES["timed"])


def _group(words: list[str], index: int) -> Whole | None:
    """What a scale word multiplies: "five", "two hundred and five", "nineteen hundred"."""
    is_article = words[index] == "a" and words[index + 1] in PLACES
    head = Whole(1, index + 1) if is_article else below_hundred(words, index)
    if not head or head.is_ordinal or words[head.after] not in ("hundred", "hundredth"):
        return head
    hundreds = Whole(head.value * 100, head.after + 1, words[head.after] == "hundredth")
    rest = None if hundreds.is_ordinal else below_hundred(words, hundreds.after + (words[hundreds.after] == "and"))
    # The "three" of "two hundred and three hundred" starts another number.
    if rest and words[rest.after] != "hundred" and not _is_second_of_time(words, rest):
        return Whole(hundreds.value + rest.value, rest.after, rest.is_ordinal)
    return hundreds


def _is_second_of_time(words: list[str], rest: Whole) -> bool:
    return rest.value == 2 and rest.is_ordinal and words[rest.after] in CUES["timed"]


def whole(words: list[str], index: int) -> Whole | None:
    """
    >>> from tnorm.langs.english.inverse.vocabulary import words_of
    >>> whole(words_of("two thousand and fifty first time"), 0)
    Whole(value=2051, after=5, is_ordinal=True)
    """
    if words[index] == "zero":
        return Whole(0, index + 1)
    group, found, last_scale = _group(words, index), None, 0
    while group:
        total, word = found.value if found else 0, words[group.after]
        scale = 0 if group.is_ordinal else SCALES.get(word) or ORDINALS.get(word, 0)
        if scale < 1000:
            if found and group.value >= last_scale:
                return found
            group.value += total
            return group
        if found and group.value * scale >= last_scale:
            return found
        found, last_scale = Whole(total + group.value * scale, group.after + 1, word not in SCALES), scale
        group = None if found.is_ordinal else _next_group(words, found.after)
    return found


def _next_group(words: list[str], index: int) -> Whole | None:
    if words[index] == "and":
        group = _group(words, index + 1) if words[index + 1] != "a" else None
        # "and" leads only to the last part: in "a thousand and five hundred" it may join two numbers.
        return group if group and group.value < 100 and words[group.after] not in SCALES else None
    if words[index] == ",":
        group = _group(words, index + 1)
        is_sure = group and (group.value > 100 or words[group.after] in SCALES) and words[index + 1] != "a"
        return group if is_sure else None
    return _group(words, index) if words[index] != "a" else None


def digit_run(words: list[str], index: int) -> tuple[str, int]:
    """Digits that are said one by one, and the index of the word after them."""
    digits = ""
    while True:
        word, following = words[index], words[index + 1]
        if word in REPEATS and following in DIGITS:
            digits, index = digits + DIGITS[following] * REPEATS[word], index + 2
        elif word in DIGITS and following not in ("hundred", "o'clock", "o’clock"):
            digits, index = digits + DIGITS[word], index + 1
        else:
            return digits, index


def decimals(words: list[str], index: int) -> tuple[str, int]:
    """The digits after "point": "oh five", or "twenty five"."""
    digits, after = digit_run(words, index)
    if not digits and (pair := below_hundred(words, index)) and not pair.is_ordinal:
        return str(pair.value), pair.after
    return digits, after


def last_pair(words: list[str], index: int) -> Whole | None:
    """The minutes of a time, or the end of a year: "oh five", "forty two"."""
    if words[index] in ("oh", "o") and words[index + 1] in ONES:
        return Whole(ONES[words[index + 1]], index + 2)
    pair = below_hundred(words, index)
    return pair if pair and pair.value > 9 and not pair.is_ordinal and words[pair.after] not in PLACES else None


def is_cut_short(words: list[str], after: int) -> bool:
    """Whether the next word belongs to the number: "seventy fives", "three twenty eighths"."""
    return words[after] in _PLURAL_ENDS and words[after - 1] in TENS


def as_millions(number: Whole, words: list[str]) -> tuple[int, str]:
    """A round number of millions or more keeps its scale word: "13 million"."""
    word = words[number.after - 1]
    scale = SCALES.get(word, 0)
    return (number.value // scale, word) if scale >= _MILLION and number.value < 1000 * scale else (number.value, "")
