"""Spoken Tibetan numbers read back to their value, under both sets of scale words."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

import tnorm

UNITS = ["ཀླད་ཀོར", "གཅིག", "གཉིས", "གསུམ", "བཞི", "ལྔ", "དྲུག", "བདུན", "བརྒྱད", "དགུ"]
DIGITS = {word: digit for digit, word in enumerate(UNITS)} | {"ཆིག": 1, "ཉིས": 2, "ཉི": 2, "སུམ": 3}
PLACES = {"བཅུ": 10, "ཅུ": 10, "བཅོ": 10, "ཤུ": 10, "བརྒྱ": 100, "སྟོང": 1000, "ཁྲི": 10**4}
LINKS = {"རྩ": 20, "སོ": 30, "ཞེ": 40, "ང": 50, "རེ": 60, "དོན": 70, "གྱ": 80, "གོ": 90}
SCALES = {"ཁྲི": 10**4, "འབུམ": 10**5, "ས་ཡ": 10**6, "བྱེ་བ": 10**7, "དུང་ཕྱུར": 10**8, "ཐེར་འབུམ": 10**9}
LONG_WORDS = {word for word in [*DIGITS, *SCALES] if "་" in word}
IN_TIBETAN_DIGITS = str.maketrans("0123456789", "༠༡༢༣༤༥༦༧༨༩")

both_scale_sets = pytest.mark.parametrize("scales", ["khri", "bum"])


@cache
def speaker(scales="khri"):
    return tnorm.Normalizer("bo", scales=scales)


def words_of(spoken):
    words = []
    for syllable in spoken.split("་"):
        if words and f"{words[-1]}་{syllable}" in LONG_WORDS:
            words[-1] += f"་{syllable}"
        else:
            words.append(syllable)
    return words


def by_places(words):
    """Each digit comes before its place."""
    total = digit = 0
    for word, following in pairwise([*words, ""]):
        if word in PLACES and following != "མེད":
            total, digit = total + (digit or 1) * PLACES[word], 0
        elif word in LINKS:
            assert total % 100 == LINKS[word]
        elif word in DIGITS:
            assert not digit
            digit = DIGITS[word]
        else:
            assert word in ("དང", "མེད", *PLACES)
    return total + digit


def is_inside_multiplier(words, at):
    """Whether the དང there leads from a lone "hundred" to its tens and units."""
    lone_hundred = words[at - 1] == "བརྒྱ" and (at < 2 or words[at - 2] not in DIGITS)
    return lone_hundred and words[at + 1] not in ("བརྒྱ", *SCALES) and {"སྟོང", "ཁྲི"}.isdisjoint(words[at + 1 : at + 3])


def multiplier_and_rest(words):
    """Cut what follows a scale word at the དང that ends its multiplier."""
    for at, word in enumerate(words):
        if word == "དང" and not is_inside_multiplier(words, at):
            return words[:at], words[at + 1 :]
    return words, []


def by_scales(words):
    """A scale word comes before its multiplier."""
    if not words or words[0] not in SCALES or words[1] == "མེད":
        return by_places(words)
    if words[:2] == ["དུང་ཕྱུར", "ཁྲི"]:
        return by_trillions(words[2:])
    multiplier, rest = multiplier_and_rest(words[1:])
    return SCALES[words[0]] * by_places(multiplier) + by_scales(rest)


def by_trillions(words):
    """The multiplier of དུང་ཕྱུར can go on below its ཁྲི, unless a second ཁྲི starts the rest."""
    high, rest = multiplier_and_rest(words)
    low, rest = multiplier_and_rest(rest) if rest[:1] != ["ཁྲི"] else ([], rest)
    return (by_places(high) * 10**4 + by_places(low)) * 10**8 + by_scales(rest)


def value_of(spoken):
    return by_scales(words_of(spoken))


def numbers():
    rng = Random(0)
    sparse = [int("".join(rng.choices("00012", k=rng.randint(5, 16)))) for _ in range(3000)]
    return [*range(2200), *sparse, *(rng.randrange(10 ** rng.randint(4, 16)) for _ in range(1000))]


@both_scale_sets
def test_cardinals_read_back(scales):
    for number in numbers():
        assert value_of(speaker(scales)(f"{number:,}")) == number


@both_scale_sets
def test_both_sets_of_digits_sound_alike(scales):
    for written in map("{:,}".format, numbers()[::10]):
        assert speaker(scales)(written.translate(IN_TIBETAN_DIGITS)) == speaker(scales)(written)


@both_scale_sets
def test_ordinals_read_back(scales):
    for number in {*numbers()[::5]} - {1}:
        cardinal, _, ending = speaker(scales)(f"{number}པའི").rpartition("་")
        assert (value_of(cardinal), ending) == (number, "པའི")


@pytest.mark.parametrize("point", [".", "།", "་"])
def test_decimals_read_back(point):
    rng = Random(0)
    for _ in range(300):
        whole, decimals = rng.randrange(10**5), "".join(rng.choices("0123456789", k=rng.randint(1, 4)))
        before, after = speaker()(f"{whole}{point}{decimals}".translate(IN_TIBETAN_DIGITS)).split("་ཚེག་")
        heard = "".join(str(DIGITS[word]) for word in words_of(after))
        assert (value_of(before), heard) == (whole, decimals)


def test_a_number_beyond_the_scale_words_is_read_digit_by_digit():
    written = "12345678901234567"
    assert "".join(str(DIGITS[word]) for word in words_of(speaker()(written))) == written
