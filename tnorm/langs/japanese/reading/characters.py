"""Readings made kanji by kanji, for what the dictionary does not hold as a word."""

from functools import lru_cache

from tnorm.langs.japanese.reading.dictionary import open_dictionary
from tnorm.langs.japanese.reading.flags import Guess
from tnorm.langs.japanese.reading.kana import KATAKANA, doubled, has_kanji, is_kanji, katakana, plosive, voiceless_onset
from tnorm.langs.japanese.reading.latin import spelled
from tnorm.rules.tables import word_lists

ON_READINGS = word_lists(__file__, "on_readings")


def by_character(written: str) -> str:
    """
    >>> by_character("殴々くX")
    'オウオウクエックス'
    """
    sounds: list[str] = []
    for char in written:
        if char == "々":
            sounds.append(sounds[-1] if sounds and not sounds[-1].strip(KATAKANA) else char)
        else:
            sounds.append(_character_reading(char) if is_kanji(char) else spelled(katakana(char)))
    reading = "".join(sounds)
    return Guess(reading) if has_kanji(written) and not has_kanji(reading) else reading


@lru_cache(maxsize=4096)
def _character_reading(kanji: str) -> str:
    """The commonest on-reading, or else any reading, or else the kanji itself."""
    if kanji in ON_READINGS:
        return ON_READINGS[kanji][0]
    return next(iter(open_dictionary("core").entries(kanji)), kanji)


def sino_japanese(first: str, first_reading: str, second: str, second_reading: str) -> str:
    """Read a pair of kanji with on-readings, as new coinages are. A reading that already is one is kept.

    >>> sino_japanese("釣", "ツリ", "艇", "テイ"), sino_japanese("鉄", "テツ", "扉", "トビラ")
    ('チョウテイ', 'テッピ')
    """
    heads, tails = ON_READINGS.get(first), ON_READINGS.get(second)
    if not heads or not tails:
        return ""
    head = first_reading if first_reading in heads else heads[0]
    tail = second_reading if second_reading in tails else tails[0]
    onset = voiceless_onset(tail)
    if len(head) > 1 and ((head[-1] == "ツ" and onset) or (head[-1] == "ク" and onset == "k")):
        return doubled(head, tail)
    return head + (plosive(tail) if head[-1] == "ン" else tail)
