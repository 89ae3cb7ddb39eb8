"""Compounds that the dictionary gives in pieces."""

from tnorm.langs.japanese.reading.characters import ON_READINGS, sino_japanese
from tnorm.langs.japanese.reading.engine import plain_word
from tnorm.langs.japanese.reading.kana import is_kanji
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.langs.japanese.reading.words import SUFFIXES, Word
from tnorm.rules.tables import table, word_lists

_AFFIXES = table(__file__, "affixes")
_FREE = {name: frozenset("".join(cells)) for name, cells in word_lists(__file__, "free_kanji").items()}


def read_part(sentence: Sentence, place: int) -> Reading | None:
    """The reading of a word as a part of a compound, if it is one."""
    word, before, after = sentence.words[place], sentence.word(place - 1), sentence.word(place + 1)
    end = sentence.starts[place + 1]
    is_kanji_noun = word.length == 1 and word.roles not in "CVI"
    if is_kanji_noun and _is_kanji_noun(before) and (reading := _rest_of_word(before, word)):
        return end, reading
    if word.written in SUFFIXES and "N" in before.roles and word.roles not in "CV":
        return end, SUFFIXES[word.written]
    if not is_kanji_noun:
        return None
    follows_noun = "N" in before.roles and ("F" in word.roles or "D" in before.roles)
    if after.length == 1 and not follows_noun and (reading := _pair(word, after)):
        return end + 1, reading
    if _is_sino_japanese(before) and before.roles != "T":
        reading = _AFFIXES.get(f"_{word.written}", "")
    elif _is_sino_japanese(after) and "N" not in before.roles:
        reading = _AFFIXES.get(f"{word.written}_", "")
    else:
        return None
    return (end, reading) if reading else None


def _is_kanji_noun(word: Word) -> bool:
    return word.roles in ("N", "NS", "J") and is_kanji(word.written) is not None


def _is_sino_japanese(word: Word) -> bool:
    if word.length != 2 or not _is_kanji_noun(word) or not word.reading or not is_kanji(word.written, 1):
        return False
    return word.reading.startswith(tuple(reading[:-1] or reading for reading in ON_READINGS.get(word.written[0], ())))


def _rest_of_word(before: Word, word: Word) -> str:
    """The dictionary may cut 掲示板 in two although it knows the whole."""
    whole = plain_word(before.written + word.written)
    return whole.removeprefix(before.reading) if before.reading and whole.startswith(before.reading) else ""


def _pair(first: Word, second: Word) -> str:
    """Two single kanji side by side are more often one rare word than two words."""
    if not (first.reading and second.reading and is_kanji(second.written)) or "D" in first.roles + second.roles:
        return ""
    if first.written in _FREE["first"] or second.written in _FREE["second"]:
        return ""
    if whole := plain_word(first.written + second.written):
        return whole
    if first.written in _FREE["native"] and (second.written in _FREE["native"] or second.written in SUFFIXES):
        return ""
    return sino_japanese(first.written, first.reading, second.written, second.reading)
