"""Compounds that the dictionary holds only in pieces."""

from functools import lru_cache

from tnorm.langs.japanese.reading.engine import entries
from tnorm.langs.japanese.reading.kana import doubled, plosive, voiceless_onset
from tnorm.rules.tables import table, word_lists

SUFFIXES = table(__file__, "suffixes")
_ON_READINGS = word_lists(__file__, "on_readings")
_FREE = {name: frozenset("".join(cells)) for name, cells in word_lists(__file__, "free_kanji").items()}


@lru_cache(maxsize=4096)
def character_reading(kanji: str) -> str:
    """The commonest on-reading, or else any reading, or else the kanji itself."""
    if kanji in _ON_READINGS:
        return _ON_READINGS[kanji][0]
    return next((reading for reading, _ in entries(kanji)), kanji) if kanji != "々" else kanji


@lru_cache(maxsize=4096)
def plain_word(written: str) -> str:
    """The reading of the common noun with this spelling, if there is one."""
    return next((reading for reading, roles in entries(written) if roles in ("N", "NS", "J")), "")


def sino_japanese(first: str, first_reading: str, second: str, second_reading: str) -> str:
    """Read an unlisted pair of kanji with on-readings, as new coinages are. Empty if it looks like two words.

    >>> sino_japanese("釣", "ツリ", "艇", "テイ"), sino_japanese("鹿", "シカ", "肉", "ニク")
    ('チョウテイ', '')
    """
    heads, tails = _ON_READINGS.get(first), _ON_READINGS.get(second)
    if not heads or not tails or first in _FREE["first"] or second in _FREE["second"]:
        return ""
    if first in _FREE["native"] and (second in _FREE["native"] or second in SUFFIXES):
        return ""
    head = first_reading if first_reading in heads else heads[0]
    tail = second_reading if second_reading in tails else tails[0]
    onset = voiceless_onset(tail)
    if len(head) > 1 and ((head[-1] == "ツ" and onset) or (head[-1] == "ク" and onset == "k")):
        return doubled(head, tail)
    return head + (plosive(tail) if head[-1] == "ン" else tail)
