"""When number words must stay: idioms, rough numbers, and what is only a part of a number."""

from collections import defaultdict

from tnorm.langs.uyghur.inverse.vocabulary import LISTS, Blurred, Numeral, numeral_at, words_of
from tnorm.langs.uyghur.numbers import POINT, WHOLE
from tnorm.langs.uyghur.wording import WORDING
from tnorm.rules.inverse.digits import room
from tnorm.rules.inverse.words import Words

DASHES = ("-", "–", "‐", "‑", "~")
HALF = WORDING.phrases["half"]
JOINERS = (*DASHES, WHOLE, POINT)

_ROUGH = tuple(LISTS["rough"])
_AFTER_FACE = tuple(LISTS["after_face"])


def _idioms() -> dict[int, list[tuple[Words, int, int]]]:
    """By the value of its first number word: each idiom, the place of that word in it, and its length."""
    by_value = defaultdict(list)
    for phrase in LISTS["idioms"]:
        idiom = words_of(phrase)
        lead, first = next((place, word) for place, word in enumerate(idiom) if isinstance(word, Numeral))
        by_value[first.value].append((idiom, lead, len(phrase.split())))
    return by_value


_IDIOMS = _idioms()


def _is_same(word: str, wanted: str) -> bool:
    if isinstance(wanted, Numeral):
        return isinstance(word, Numeral) and (word.value, word.ending) == (wanted.value, wanted.ending)
    return word.startswith(wanted)


def idiom_ends(words: Words, index: int) -> int:
    """The index after an idiom whose first number word is here, or 0."""
    for idiom, lead, length in _IDIOMS.get(getattr(words[index], "value", 0), ()):
        if all(_is_same(words[index - lead + place], idiom[place]) for place in range(length)):
            return index - lead + length
    return 0


def is_face(words: Words, after: int, value: int) -> bool:
    """Whether a last يۈز is "face": with a possessive, in "two-faced", or in يۈز بەردى, "happened"."""
    last = numeral_at(words, after - 1)
    if not last or last.value != 100 or value >= 1000:
        return False
    if last.ending:
        return last.ending.startswith(("ى", "ل")) and value <= 200
    return value == 100 and words[after].startswith(_AFTER_FACE)


def is_open(word: str) -> bool:
    return isinstance(word, Numeral | Blurred) and word.is_open


def starts_midway(words: Words, index: int) -> bool:
    """The number's start is in digits, rough or unreadable: 5 مىڭ, نەچچە يۈز."""
    before, word = words[index - 1], numeral_at(words, index)
    if is_open(before) or before.endswith(_ROUGH):
        return True
    if before in (WHOLE, POINT) and words[index - 2].isdecimal():
        return True
    return bool(word and word.value >= 100) and (before[-1:].isdecimal() or before == HALF)


def runs_on(words: Words, after: int) -> bool:
    """Whether more of the number follows what was read."""
    last, word = numeral_at(words, after - 1), words[after]
    if not (last and last.is_open):
        return False
    if isinstance(word, Blurred):
        return word.value < room(last.value) or word.value > max(last.value, 99)
    if word in JOINERS:
        return isinstance(words[after + 1], Numeral) or words[after + 1].isdecimal()
    is_round = last.value >= 10
    return isinstance(word, Numeral) or (is_round and word.startswith(_ROUGH)) or (is_round and word[:1].isdecimal())


def end_of_run(words: Words, index: int) -> int:
    """The index after all the number words that hang together."""
    after = index + 1
    while is_open(words[after - 1]):
        place = after + (words[after] in JOINERS)
        if not isinstance(words[place], Numeral):
            break
        after = place + 1
        if words[place - 1] == WHOLE and isinstance(words[after], Numeral):
            after += 1  # past the ending of a denominator
    return after
