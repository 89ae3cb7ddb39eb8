"""Compounds that the dictionary gives in pieces."""

from tnorm.langs.japanese.reading.characters import ON_READINGS, sino_japanese
from tnorm.langs.japanese.reading.dictionary import Dictionary
from tnorm.langs.japanese.reading.flags import Guess
from tnorm.langs.japanese.reading.kana import is_kanji, voiced
from tnorm.langs.japanese.reading.numbers import COUNTERS
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.langs.japanese.reading.words import KINDS, SUFFIXES, VOICING, Word
from tnorm.rules.tables import table

_AFFIXES = table(__file__, "affixes")


def stands_alone(before: Word, after: Word) -> bool:
    """Whether the word between these has a particle or punctuation on each side."""
    return before.roles in "PB" and after.roles in "PB"


def read_whole(sentence: Sentence, place: int) -> Reading | None:
    """The dictionary may cut one kanji off a word although it knows the whole: 土|下座, 石垣|島."""
    word, before, after = sentence.words[place], sentence.before(place), sentence.words[place + 1]
    if "N" in before.roles:
        is_word = before.length > 1 and before.reading
        whole = sentence.dictionary.whole_word(before.written + word.written) if is_word else ""
        if whole.startswith(before.reading) and (rest := whole.removeprefix(before.reading)):
            return sentence.starts[place + 1], rest
    elif after.length > 1 and _is_kanji_noun(after) and not (_ends_clause(word, before) or after.written in COUNTERS):
        whole = sentence.dictionary.whole_word(word.written + after.written)
        return (sentence.starts[place + 2], whole) if whole else None
    return None


def read_part(sentence: Sentence, place: int) -> Reading | None:
    """The reading of a word as a part of a compound, if it is one."""
    word, before, after = sentence.words[place], sentence.before(place), sentence.words[place + 1]
    if stands_alone(before, after) or word.roles in "CVIZ" or _ends_clause(word, before):
        return None
    end, is_single = sentence.starts[place + 1], word.length == 1
    is_last_part = _starts_compound(before, sentence.words[place - 2])
    reading = SUFFIXES.get(word.written, "") if is_last_part else ""
    if not reading and is_single:
        is_suffix = "N" in before.roles and ("F" in word.roles or "D" in before.roles)
        if after.length == 1 and not is_suffix and (pair := _pair(word, after, sentence.dictionary)):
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


def _ends_clause(word: Word, before: Word) -> bool:
    """A noun of time or place that has a modifier joins nothing after it: 雨が降る中|試合が."""
    return word.roles == "T" and (before.roles in "VZ" or before.written == "の")


def _starts_compound(word: Word, before: Word) -> bool:
    """A noun does, and so does a verb stem (離れ部屋) unless it has an object and so ends a clause."""
    return "N" in word.roles or (word.roles == "C" and before.written not in ("を", "に"))


def _on_reading(word: Word) -> str:
    """A kanji that seldom follows a Sino-Japanese word makes a technical term when it does: 海蝕崖."""
    readings = ON_READINGS.get(word.written, ())
    is_free = word.written in KINDS["native"] or word.written in KINDS["second"]
    return Guess(readings[0]) if readings and not is_free and word.reading not in readings else ""


def _is_kanji_noun(word: Word) -> bool:
    return word.roles in ("N", "NS", "J") and is_kanji(word.written) is not None


def _is_sino_japanese(word: Word) -> bool:
    if word.length != 2 or not _is_kanji_noun(word) or not word.reading or not is_kanji(word.written, 1):
        return False
    return word.reading.startswith(tuple(reading[:-1] or reading for reading in ON_READINGS.get(word.written[0], ())))


def _pair(first: Word, second: Word, dictionary: Dictionary) -> str:
    """Two single kanji side by side are more often one rare word than two words."""
    if not (first.reading and second.reading and is_kanji(second.written)) or "D" in first.roles + second.roles:
        return ""
    if first.written in KINDS["first"]:
        return ""
    if whole := dictionary.plain_word(first.written + second.written):
        return whole
    if second.written in KINDS["second"]:
        return ""
    if first.written in KINDS["native"] and (second.written in KINDS["native"] or second.written in SUFFIXES):
        return ""
    return Guess(sino_japanese(first.written, first.reading, second.written, second.reading))
