"""When number words must stay: idioms, rough numbers, and what is only a part of a number."""

from tnorm.langs.tibetan.cues import CUES
from tnorm.langs.tibetan.inverse.numbers import Whole, place_at
from tnorm.langs.tibetan.inverse.vocabulary import (
    AND,
    GROUP,
    LINKS,
    LISTS,
    NUMERAL,
    POINT,
    WITHOUT,
    Role,
    is_form_of,
    numeral_at,
    particle_before,
)
from tnorm.langs.tibetan.syllables import SHADS, TSHEG
from tnorm.rules.inverse.words import Words

_SURE_LINKS = ("ཉེར", "གྱ")
_IDIOMS = tuple(LISTS["idioms"])
_LONGEST_IDIOM = 1 + max(idiom.count(TSHEG) for idiom in _IDIOMS)
_COUNTED = frozenset({*CUES["counted"].listed, *LISTS["numbered"]})
_LARGEST_HOMONYM = 10**5
"""ཁྲི is also "throne", སྟོང "empty", and འབུམ a collection of texts."""


def _phrase(words: Words, first: int, after: int) -> str:
    return TSHEG.join(map(words.written, range(first, after)))


def _stands_alone(words: Words, index: int, after: int) -> bool:
    is_followed = TSHEG in words.gap_before(after) and words[after][0] not in SHADS
    has_digits = _word_before(words, index).isdecimal() or _word_after(words, after).isdecimal()
    return not (TSHEG in words.gap_before(index) or is_followed or has_digits)


def _word_before(words: Words, index: int) -> str:
    """The word before, or the digits before a space."""
    return words[index - 2] if words[index - 1].isspace() and words[index - 2].isdecimal() else words[index - 1]


def _word_after(words: Words, after: int) -> str:
    """The word after, or the digits after a space."""
    return words[after + 1] if words[after].isspace() and words[after + 1].isdecimal() else words[after]


def is_idiom(words: Words, index: int) -> bool:
    return _phrase(words, index, index + _LONGEST_IDIOM).startswith(_IDIOMS)


def is_another_word(words: Words, index: int, number: Whole) -> bool:
    """A short form such as ང་དྲུག (56), or a place word alone, is a number only if the words beside it show that."""
    if words[index] in LINKS:
        if words[index] in _SURE_LINKS:
            return False
        if _phrase(words, index, index + 2) in LISTS["doubtful"]:
            return words[index - 1] not in ("ལོ", "ལེའུ", "ཚེས")
        return not (words[index - 1] in LISTS["numbered"] or _stands_alone(words, index, number.after))
    if not (place := place_at(words, index)):
        return False
    is_universe = (place, number.value, number.after) == (1000, 3000, index + 2)  # སྟོང་གསུམ, "the three thousandfold"
    if number.after > index + 1 and not is_universe:
        # བརྒྱ་ལྔ is 105 to some and 500 to others, and ཁྲི་སྟོང is "countless".
        is_pair = number.after == index + 2
        return is_pair and (100 < number.value < 110 or place_at(words, index + 1) == 1000)
    if place == 100 or is_universe:
        is_counting = words[index - 1] in _COUNTED or words[number.after] in CUES["after_amounts"].listed
        return not (is_counting or _stands_alone(words, index, number.after))
    return place <= _LARGEST_HOMONYM or not _stands_alone(words, index, number.after)


def starts_midway(words: Words, index: int) -> bool:
    """The start of the number is in digits, or could not be read."""
    if words[index - 1] in (POINT, WITHOUT, GROUP) and (words[index - 2] == NUMERAL or words[index - 2].isdecimal()):
        return True
    return _word_before(words, index).isdecimal() and bool(place_at(words, index) or not words[index - 1].isspace())


def runs_on(words: Words, after: int) -> bool:
    """Whether more of the number follows what was read, or a word that makes it rough."""
    last, word = numeral_at(words, after - 1), words[after]
    if not last or particle_before(words, after):
        return False
    if word == NUMERAL or word.isdecimal() or (word in (POINT, WITHOUT) and words[after + 1] == NUMERAL):
        return True
    if last.role is Role.PLACE:
        return _word_after(words, after).isdecimal() or is_form_of(word, *LISTS["rough"])
    return last.role is Role.TEN and (word == GROUP or (word in LINKS and words[after + 1] == "གྲངས"))


def end_of_run(words: Words, after: int) -> int:
    """The index after all the number words that hang together with the one before `after`."""
    while not particle_before(words, after):
        last = numeral_at(words, after - 1)
        is_added = words[after] == AND and last and last.role is Role.PLACE
        place = after + bool(words[after] in (POINT, WITHOUT, GROUP, *LINKS) or is_added)
        if words[place] != NUMERAL:
            break
        after = place + 1
    return after
