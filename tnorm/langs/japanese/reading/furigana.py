"""`reading="furigana"`: the text, with the reading of each run of kanji in brackets after it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tnorm.langs.japanese.kana import to_hiragana
from tnorm.langs.japanese.reading.characters import by_character
from tnorm.langs.japanese.reading.flags import Guess, Unread
from tnorm.langs.japanese.reading.kana import KANA, KANJI, SELECTORS, has_kanji, katakana, plosive, voiced
from tnorm.langs.japanese.reading.reader import Reader
from tnorm.rules.patterns import Edit, Span

_RUBY_START = "｜"
"""Marks where an author's ruby starts among kanji. It goes once the kanji before it have their own furigana."""

_BASE = f"{KANJI}{SELECTORS}"
# The small ヶ of 一ヶ月 and 霞ヶ関 is sounded as the kanji are.
_RUN = re.compile(f"([{KANJI}](?:[{_BASE}]|[ヵヶケ](?=[{KANJI}]))*)")
_BRACKETS = re.compile(rf"\((?<=[{_BASE}].)[ぁ-ゖー\u3099\u309a]++\)")
_GIVEN = re.compile(rf"((?<=[{_BASE}]){_RUBY_START})?(?<![{_BASE}])[{_BASE}]++{_BRACKETS.pattern}")
_PIECE = re.compile(f"([{KANA}])|[^{KANA}]+")
# Particles, and old spellings such as 思ふ.
_ALSO_SAID = dict(zip("ハヒフヘホヰヱヂヅツ", "ワイウエオイエジズッ", strict=True))
_MOST_RUNS = 8


def edits(reader: Reader, text: str, readings: Sequence[Span]) -> list[Edit]:
    """Kanji that have their furigana already keep them."""
    given = list(_GIVEN.finditer(text)) if _BRACKETS.search(text) else []
    is_given = bytearray(len(text))
    for match in given:
        is_given[match.start() : match.end()] = b"\1" * len(match[0])
    found = [(*match.span(1), "") for match in given if match[1] and _is_readable(text[match.start() - 1])]
    for start, end, reading in reader.edits(text, readings):
        if (taken := is_given.find(1, start, end)) >= 0:  # the rest of a word whose ruby is given in part
            found += _around_given(reader, text, start, end, is_given) if taken > start or not is_given[end - 1] else ()
        elif has_kanji(text, start, end):
            found.append((start, end, _annotated(text[start:end], reading)))
    return sorted(found) if given else found


def write_ruby(word: str, reading: str, before: str) -> str:
    """An author's ruby as furigana. A word that cannot carry them gives way to its reading."""
    parts, sound = _RUN.split(word), katakana(re.sub("[・ 　]", "", reading))
    if len(parts) == 1 or not _shared_out(parts, sound):
        return reading
    return (_RUBY_START if not parts[0] and _is_readable(before) else "") + with_furigana(word, sound)


def _is_readable(char: str) -> bool:
    """Whether it is a kanji that will get furigana."""
    return bool(has_kanji(char)) and not has_kanji(by_character(char))


def _around_given(reader: Reader, text: str, start: int, end: int, is_given: bytearray) -> list[Edit]:
    runs = [run for run in _RUN.finditer(text, start, end) if not is_given[run.end() - 1]]
    return [(*run.span(), _annotated(run[0], "".join(edit[2] for edit in reader.edits(run[0], ())))) for run in runs]


def _annotated(written: str, reading: str) -> str:
    if has_kanji(reading):
        return Unread("".join(with_furigana(char, by_character(char)) for char in written))
    annotated = with_furigana(written, reading)
    return Guess(annotated) if isinstance(reading, Guess) else annotated


@lru_cache(maxsize=8192)
def with_furigana(written: str, reading: str) -> str:
    """The reading is in katakana. The word's own kana show which part of it belongs to each run of kanji.

    >>> with_furigana("取り扱う", "トリアツカウ")
    '取(と)り扱(あつか)う'
    """
    parts = _RUN.split(written)
    sounds = _shared_out(parts, reading) or [by_character(run) for run in parts[1::2]]
    pairs = zip(parts[1::2], sounds, strict=True)
    parts[1::2] = [run if has_kanji(sound) else f"{run}({to_hiragana(sound)})" for run, sound in pairs]
    return "".join(parts)


def _shared_out(parts: list[str], reading: str) -> Sequence[str]:
    """The sound of each run of kanji, which are the odd parts, if the reading fits the other parts."""
    if len(parts) == 3 and not parts[0] and reading.endswith(tail := katakana(parts[2])) and reading != tail:
        return [reading.removesuffix(tail)]  # most words, which need no pattern
    if len(parts) > 2 * _MOST_RUNS:
        return ()
    match = re.fullmatch("([ァ-ヺー]+?)".join(_PIECE.sub(_sound_of, part) for part in parts[::2]), reading)
    return match.groups() if match else ()


def _sound_of(piece: re.Match[str]) -> str:
    """A pattern for how a kana sounds, or a run of anything else."""
    if piece[1]:
        kana = katakana(piece[1])
        return f"[{kana}{voiced(kana)}{plosive(kana)}{_ALSO_SAID.get(kana, '')}]"
    return "(?:テン|・)" if piece[0] == "・" else f"(?:{re.escape(by_character(piece[0]))}|.*?)"
