"""Tells when number words must stay: a word that only looks like a numeral, a rough number, or half of one."""

from tnorm.langs.yoruba.cues import is_noun
from tnorm.langs.yoruba.inverse.numbers import MULTIPLIED, cardinal_at, whole
from tnorm.langs.yoruba.inverse.vocabulary import CUES, NUMERAL, Numeral, has_tone
from tnorm.rules.inverse.words import Words

_NOUNS_TOO = (20, 200)
"""Ogún is also "inheritance". Igba has no marks, so it looks the same as ìgbà, "time", in text without marks."""
_NEAR = 3


def takes_multiplier(word: str) -> bool:
    return isinstance(word, Numeral) and (word.value == 100 or word.value in MULTIPLIED)


def is_incomplete(words: Words, first: int, after: int) -> bool:
    """Whether the words round a number show that it is rough, or a part of one that could not be read."""
    word, following = words[first], words[after]
    if (isinstance(word, Numeral) and word.is_fused) or words[first - 1] in CUES["before_multipliers"]:
        return True
    if following in CUES["times"] and words[after + 1] == NUMERAL:
        return True
    if (scale := cardinal_at(words, after)) and scale.value in MULTIPLIED and words[after + 1] != NUMERAL:
        return words[after + 1] not in CUES["times"]
    if after > first + 1 or not takes_multiplier(word):
        return False
    if words[first - 1] in CUES["rough"] or following in CUES["rough"] or following in CUES["times"]:
        return True
    is_beside_number = following.isdecimal() or words[first - 1][:1].isdecimal() or words[first - 1] == NUMERAL
    return is_beside_number or _is_parted_from_multiplier(words, first)


def end_of_incomplete(words: Words, first: int, after: int) -> int:
    """The index after an incomplete number. It includes the multiplier, so that this is not converted alone."""
    if after == first + 1 and takes_multiplier(words[first]) and _is_parted_from_multiplier(words, first):
        after += 1
    elif words[after] not in CUES["times"]:
        return after
    rest = whole(words, after + (words[after] in CUES["times"]))
    return rest.after if rest else after


def _is_parted_from_multiplier(words: Words, index: int) -> bool:
    """A noun may stand inside a number: ẹgbẹ̀rún ènìyàn márùn-ún is 5,000 people."""
    noun, following = words[index + 1], words[index + 2]
    return noun.isalpha() and is_noun(noun) and (following == NUMERAL or following in CUES["times"])


def is_another_word(words: Words, index: int) -> bool:
    """Whether a numeral that stands alone is more likely something else."""
    word, before, following = words[index], words[index - 1], words[index + 1]
    assert isinstance(word, Numeral)
    if word.value in MULTIPLIED:
        return word.value > 1000
    if word.value == 1:
        return not words.written(index)[0].lower().startswith(("o", "ọ")) or following in CUES["one_of"]
    if not word.is_sure:
        return word.value < 20 or following not in CUES["counted"] or words.written(index).istitle()
    if word.value not in _NOUNS_TOO or not (before or following):
        return False
    if before in CUES["before_nouns"] or following in CUES["after_nouns"] or following == NUMERAL:
        return True
    is_name = before.isalpha() and words.written(index).istitle() and following not in CUES["counted"]
    near = (words.written(place) for place in range(max(0, index - _NEAR), index + 2))
    return is_name or not any(map(has_tone, near))
