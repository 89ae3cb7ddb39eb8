"""Reads a sentence word by word: the dictionary's reading, unless the context calls for another."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from tnorm.langs.japanese.reading.choices import DICTIONARY
from tnorm.langs.japanese.reading.compounds import SUFFIXES, plain_word, sino_japanese
from tnorm.langs.japanese.reading.counting import disguised, read_number
from tnorm.langs.japanese.reading.kana import KANA, KANJI, is_kanji, katakana, voiced
from tnorm.langs.japanese.reading.latin import LATIN, has_latin
from tnorm.langs.japanese.reading.numbers import COUNTERS, NUMERALS
from tnorm.langs.japanese.reading.sentence import Sentence
from tnorm.langs.japanese.reading.words import by_character, segment
from tnorm.rules.types import Edit, Span

Reading = tuple[int, str]
"""Where a word ends, and how it sounds."""

_LONGEST_PIECE = 4000
_LAST_BREAK = re.compile(r"(?s).+[\W\sをはが]")
_LATIN_WORD = re.compile(f"[{LATIN}]+")
_NOUN_GOES_ON = re.compile(f"[{KANJI}ァ-ヶ]|さん|くん|ちゃん")
_TITLE = re.compile("さん|さま|くん|ちゃん|[君様氏殿]|先[生輩]")
_PLURAL = re.compile("達|自[体身]|同士|全[体部]|一[つ本枚面]")


def read(text: str, readings: Sequence[Span]) -> list[Edit]:
    """One edit for each word. `readings` are the spans of the numerals that were written in digits."""
    shown = disguised(text, readings) if readings else text
    if len(text) <= _LONGEST_PIECE:
        return _edits(Sentence(text, segment(shown)))
    return [
        (offset + start, offset + end, reading)
        for offset, stop in _pieces(text)
        for start, end, reading in _edits(Sentence(text[offset:stop], segment(shown[offset:stop])))
    ]


def _pieces(text: str) -> Iterator[Span]:
    """Stretches short enough for the dictionary, cut after punctuation or a particle where there is one."""
    start = 0
    while len(text) - start > _LONGEST_PIECE:
        limit = start + _LONGEST_PIECE
        cut = _LAST_BREAK.match(text, limit - 200, limit)
        end = cut.end() if cut else limit
        yield start, end
        start = end
    yield start, len(text)


def _edits(sentence: Sentence) -> list[Edit]:
    edits: list[Edit] = []
    done = start = 0
    for place, word in enumerate(sentence.words):
        end = start + word.length
        if start < done:
            if done < end:  # a number or a Latin word ended inside this one
                edits.append((done, end, by_character(sentence.text[done:end])))
        elif word.depends and (found := _in_context(sentence, place, edits)):
            done, reading = found
            edits.append((start, done, reading))
        elif word.reading:
            edits.append((start, end, word.reading))
        start = end
    return edits


def _in_context(sentence: Sentence, place: int, edits: list[Edit]) -> Reading | None:
    text, word, start = sentence.text, sentence.words[place], sentence.starts[place]
    end, first = start + word.length, text[start]
    if word.spellings and (found := _listed(sentence, place)):
        return found
    if first in NUMERALS and (found := read_number(sentence, place)):
        return found
    if first < "ぁ" and has_latin(text, start, end):
        return _latin(sentence, place)
    if first == "々":
        return (end, voiced(edits[-1][2])) if word.length == 1 and start and _is_read_kanji(text, start, edits) else None
    if word.written in COUNTERS and text[start - 1 : start].isdecimal():
        return end, COUNTERS[word.written].reading
    if word.written in SUFFIXES and "N" in sentence.roles(place - 1) and word.roles not in "CV":
        return end, SUFFIXES[word.written]
    if "H" in word.roles and word.length > 1:
        return _common_noun(sentence, place)
    return _pair(sentence, place) if word.length == 1 else None


def _listed(sentence: Sentence, place: int) -> Reading | None:
    """The reading that the tables give for the longest spelling that starts at this word."""
    text, starts, word = sentence.text, sentence.starts, sentence.words[place]
    start = starts[place]
    for written, stem_length, choice in word.spellings:
        if not text.startswith(written, start):
            continue
        stem_end = start + stem_length
        following = bisect_left(starts, stem_end)
        end = starts[following]
        if end > stem_end and (stem_length == len(written) or text[stem_end:end].strip(KANA)):
            continue
        before, after = sentence.roles(place - 1), sentence.roles(following)
        is_suffix = len(written) == 1 and _is_suffix(word.roles, before)
        reading = choice.by_neighbours(text, start, stem_end, before, after, is_suffix)
        if not reading:
            if is_suffix or (len(written) == 1 and _goes_on(word.roles, text, end, after)):
                continue
            reading = choice.by_topic(text, start, stem_end)
        return None if reading == DICTIONARY else (end, reading + katakana(text[stem_end:end]))
    return None


def _is_suffix(roles: str, roles_before: str) -> bool:
    return "N" in roles_before or roles_before in "XJ" or ("F" in roles and roles_before in "TCY")


def _goes_on(roles: str, text: str, end: int, roles_after: str) -> bool:
    """Whether a kanji is only the start of a word: the stem of a verb or an adjective, or a part of a compound."""
    if roles in "CVI":
        return True
    is_noun = "N" in roles_after or roles_after in "TX"
    return is_noun and _NOUN_GOES_ON.match(text, end) is not None and not _PLURAL.match(text, end)


def _pair(sentence: Sentence, place: int) -> Reading | None:
    """Two single kanji side by side are more often one rare word than two words."""
    if place + 1 == len(sentence.words):
        return None
    first, second = sentence.words[place : place + 2]
    if second.length > 1 or not (first.reading and second.reading and is_kanji(second.written)):
        return None
    if "D" in first.roles + second.roles or "P" in second.roles:
        return None
    if "N" in sentence.roles(place - 1) and ("F" in first.roles or "D" in sentence.roles(place - 1)):
        return None
    reading = sino_japanese(first.written, first.reading, second.written, second.reading)
    return (sentence.starts[place + 2], reading) if reading else None


def _common_noun(sentence: Sentence, place: int) -> Reading | None:
    """A given name with no surname or title beside it is more likely the plain word that it is spelled as."""
    word, end = sentence.words[place], sentence.starts[place + 1]
    if "M" not in word.roles or "H" in sentence.roles(place - 1) or _TITLE.match(sentence.text, end):
        return None
    reading = plain_word(word.written)
    return (end, reading) if reading else None


def _latin(sentence: Sentence, place: int) -> Reading | None:
    """A Latin word is read only if the dictionary knows all of it; a lone letter is never a unit."""
    text, word, start = sentence.text, sentence.words[place], sentence.starts[place]
    letters = _LATIN_WORD.match(text, start)
    end = max(letters.end() if letters else 0, start + word.length)
    written = text[start:end]
    is_initials = len(written) == 1 or (len(written) <= 3 and written.isupper())
    if word.reading and len(written) == word.length and not (is_initials and written.isascii()):
        return None
    return end, by_character(written)


def _is_read_kanji(text: str, end: int, edits: list[Edit]) -> bool:
    return bool(edits and edits[-1][1] == end and is_kanji(text[end - 1]) and not edits[-1][2].strip(KANA))
