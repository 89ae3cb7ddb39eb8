"""Compounds that the dictionary gives in pieces."""

from tnorm.langs.japanese.reading.characters import ON_READINGS, sino_japanese
from tnorm.langs.japanese.reading.engine import plain_word
from tnorm.langs.japanese.reading.kana import is_kanji, voiced
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.langs.japanese.reading.words import SUFFIXES, VOICING, Word
from tnorm.rules.tables import table, word_lists

_AFFIXES = table(__file__, "affixes")
_FREE = {name: frozenset("".join(cells)) for name, cells in word_lists(__file__, "free_kanji").items()}


def read_part(sentence: Sentence, place: int) -> Reading | None:
    """The reading of a word as a part of a compound, if it is one."""
    word, before, after = sentence.words[place], sentence.word(place - 1), sentence.word(place + 1)
    if word.roles in "CVI":
        return None
    end, is_single = sentence.starts[place + 1], word.length == 1
    is_last_part = _starts_compound(sentence, place - 1)
    reading = _rest_of_word(before, word) if is_single and _is_kanji_noun(before) else ""
    if not reading and is_last_part:
        reading = SUFFIXES.get(word.written, "")
    if not reading and is_single:
        is_suffix = "N" in before.roles and ("F" in word.roles or "D" in before.roles)
        if after.length == 1 and not is_suffix and (pair := _pair(word, after)):
            return end + 1, pair
        reading = _affix(word, before, after)
    if not reading and is_last_part and "D" not in before.roles and word.reading in VOICING.get(word.written, ()):
        reading = voiced(word.reading)
    return (end, reading) if reading else None


def _affix(word: Word, before: Word, after: Word) -> str:
    if _is_sino_japanese(before):
        return _AFFIXES.get(f"_{word.written}") or _on_reading(word)
    if _is_sino_japanese(after) and "N" not in before.roles:
        return _AFFIXES.get(f"{word.written}_", "")
    return ""


def _starts_compound(sentence: Sentence, place: int) -> bool:
    """A noun does, and so does a verb stem (離れ部屋) unless it has an object and so ends a clause."""
    roles = sentence.word(place).roles
    return "N" in roles or (roles == "C" and sentence.word(place - 1).written not in ("を", "に"))


def _on_reading(word: Word) -> str:
    """A kanji that seldom follows a Sino-Japanese word makes a technical term when it does: 海蝕崖."""
    readings = ON_READINGS.get(word.written, ())
    is_free = word.written in _FREE["native"] or word.written in _FREE["second"]
    return readings[0] if readings and not is_free and word.reading not in readings else ""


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
