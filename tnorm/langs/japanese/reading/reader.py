"""Reads a sentence word by word: the dictionary's reading, unless the context calls for another."""

import re
from collections.abc import Iterator, Sequence

from tnorm.langs.japanese.reading.characters import by_character
from tnorm.langs.japanese.reading.compounds import read_part
from tnorm.langs.japanese.reading.counting import disguised, read_number
from tnorm.langs.japanese.reading.homographs import read_given_name, read_listed
from tnorm.langs.japanese.reading.kana import KANA, is_kanji, voiced
from tnorm.langs.japanese.reading.latin import LATIN, has_latin
from tnorm.langs.japanese.reading.numbers import COUNTERS, NUMERALS
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.langs.japanese.reading.words import SUFFIXES, segment
from tnorm.rules.types import Edit, Span

_LONGEST_PIECE = 4000
_LAST_BREAK = re.compile(r"(?s).+[\Wをはが]")
_LATIN_WORD = re.compile(f"[{LATIN}]+")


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
    if word.spellings and (found := read_listed(sentence, place)):
        return found
    end, first = start + word.length, text[start]
    if first in NUMERALS and (found := read_number(sentence, place)):
        return found
    if first < "ぁ":
        return _latin(sentence, place) if has_latin(text, start, end) else None
    if word.written == "々":
        return (end, voiced(edits[-1][2])) if _is_read_kanji(text, start, edits) else None
    if word.written in COUNTERS and text[start - 1 : start].isdecimal():  # the profile `clean` leaves digits
        return end, COUNTERS[word.written].reading
    if word.length == 1 or word.written in SUFFIXES:
        return read_part(sentence, place)
    return read_given_name(sentence, place) if "M" in word.roles else None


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
