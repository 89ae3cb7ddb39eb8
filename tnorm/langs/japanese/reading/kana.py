"""The scripts of Japanese, and the sound changes at the joint of a compound."""

import re

from tnorm.langs.japanese.kana import TO_KATAKANA

KANJI = "々〆〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
"""The inside of a bracketed class."""
FIRST_KANJI = "一"
"""Kana and Latin letters sort before it, and all common kanji after it."""
SELECTORS = "\U000e0100-\U000e01ef"
"""They pick a kanji's shape."""
HIRAGANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1))) + "ゝゞ"
KATAKANA = "".join(chr(ord(letter) + 0x60) for letter in HIRAGANA) + "ー"
KANA = HIRAGANA + KATAKANA
"""These three list every letter, so they serve `str.strip` as well as a bracketed class."""

_VOICED = dict(zip("カキクケコサシスセソタチツテトハヒフヘホ", "ガギグゲゴザジズゼゾダヂヅデドバビブベボ", strict=True))
_PLOSIVE = dict(zip("ハヒフヘホ", "パピプペポ", strict=True))
_ROWS = {"k": "カキクケコ", "s": "サシスセソ", "t": "タチツテト", "h": "ハヒフヘホ", "p": "パピプペポ"}
_CONSONANTS = {letter: consonant for consonant, row in _ROWS.items() for letter in row}

is_kanji = re.compile(f"[{KANJI}]").match
has_kanji = re.compile(f"[{KANJI}]").search


def katakana(text: str) -> str:
    return text.translate(TO_KATAKANA)


def voiceless_onset(reading: str) -> str:
    """The first consonant if it is one that can double: k, s, t, h or p."""
    return _CONSONANTS.get(reading[:1], "")


def voiced(reading: str) -> str:
    return _VOICED.get(reading[:1], reading[:1]) + reading[1:]


def plosive(reading: str) -> str:
    return _PLOSIVE.get(reading[:1], reading[:1]) + reading[1:]


def doubled(first: str, second: str) -> str:
    """Join two readings with a doubled consonant.

    >>> doubled("ロク", "ホン")
    'ロッポン'
    """
    return f"{first[:-1]}ッ{plosive(second)}"
