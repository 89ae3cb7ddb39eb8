"""Reads a sentence word by word: the dictionary's reading, unless the context calls for another."""

import re
from collections.abc import Iterator, Sequence

from tnorm.langs.japanese.reading.characters import by_character
from tnorm.langs.japanese.reading.compounds import read_part, read_whole
from tnorm.langs.japanese.reading.counting import read_number
from tnorm.langs.japanese.reading.dictionary import Dictionary
from tnorm.langs.japanese.reading.disguise import disguised
from tnorm.langs.japanese.reading.homographs import read_given_name, read_listed
from tnorm.langs.japanese.reading.kana import KANA, SELECTORS, has_kanji, is_kanji, voiced
from tnorm.langs.japanese.reading.latin import LAST_LATIN, has_latin
from tnorm.langs.japanese.reading.latin_words import read_latin
from tnorm.langs.japanese.reading.numbers import COUNTERS, NUMERALS
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.langs.japanese.reading.words import LAST_PARTS, Word, segmenter
from tnorm.rules.patterns import Edit, Span

_LONGEST_PIECE = 4000
_LAST_BREAK = re.compile(r"(?s).+[\Wをはが]")
_SELECTOR = re.compile(f"[{SELECTORS}]")


class Reader:
    def __init__(self, edition: str) -> None:
        self._segment = segmenter(edition)
        self.dictionary = self._segment.dictionary

    def edits(self, text: str, readings: Sequence[Span]) -> list[Edit]:
        """One edit for each word. `readings` are the spans of the numerals that were written in digits."""
        return self._read(text, disguised(text, readings))

    def word_edges(self, text: str) -> set[int]:
        """Every place but those inside a word with a kanji. The dictionary is unsure where others end."""
        edges = set(range(len(text) + 1))
        for start, stop in _pieces(text):
            for word in self._segment(text[start:stop]):
                if has_kanji(word.written):
                    edges.difference_update(range(start + 1, start + word.length))
                start += word.length
        return edges

    def _read(self, text: str, shown: str) -> list[Edit]:
        """`shown` is the text as the dictionary is to see it."""
        if _SELECTOR.search(text):
            return self._read_around_selectors(text, shown)
        if len(text) <= _LONGEST_PIECE:
            return _edits(text, self._segment(shown), self.dictionary)
        return [
            (offset + start, offset + end, reading)
            for offset, stop in _pieces(text)
            for start, end, reading in self._read(text[offset:stop], shown[offset:stop])
        ]

    def _read_around_selectors(self, text: str, shown: str) -> list[Edit]:
        """A variation selector picks a kanji's shape. It must not cut the word, and it goes when the kanji does."""
        kept = [place for place, char in enumerate(text) if not _SELECTOR.match(char)]
        bare, bare_shown = ("".join(version[place] for place in kept) for version in (text, shown))
        kept.append(len(text))
        edits = self._read(bare, bare_shown)
        return [(kept[start], kept[end], reading) for start, end, reading in edits if reading != bare[start:end]]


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


def _edits(text: str, all_words: list[Word], dictionary: Dictionary) -> list[Edit]:
    edits: list[Edit] = []
    words, end = iter(all_words), 0
    sentence = None  # half of all sentences have no word that needs it
    for word in words:
        start = end
        end += word.length
        if (
            word.doubts
            and text.startswith(word.doubts, start)
            and (found := _in_context(sentence := sentence or Sentence(text, all_words, dictionary), start, edits))
        ):
            done, reading = found
            edits.append((start, done, reading))
            while end < done:
                end += next(words).length
            if done < end:  # a number or a Latin word ended inside a word of the dictionary
                edits.append((done, end, by_character(text[done:end])))
        elif word.reading:
            edits.append((start, end, word.reading))
    return edits


def _in_context(sentence: Sentence, start: int, edits: list[Edit]) -> Reading | None:
    place = sentence.next_place(start)
    text, word = sentence.text, sentence.words[place]
    if word.spellings and (found := read_listed(sentence, place)):
        return found
    end, first = start + word.length, text[start]
    if word.length == 1 and is_kanji(word.written) and (found := read_whole(sentence, place)):
        return found
    if first in NUMERALS and (found := read_number(sentence, place)):
        return found
    if first == "々":
        return _repeated(text, start, edits) if not word.written.strip("々") else None
    if first <= LAST_LATIN:
        return read_latin(sentence, place) if has_latin(text, start, end) else None
    if word.written in COUNTERS and text[start - 1 : start].isdecimal():  # the profile `clean` leaves digits
        return end, COUNTERS[word.written].reading
    if word.length == 1 or word.written in LAST_PARTS:
        return read_part(sentence, place)
    return read_given_name(sentence, place) if "M" in word.roles else None


def _repeated(text: str, start: int, edits: list[Edit]) -> Reading | None:
    """A left-over iteration mark repeats the word before it: voiced, unless doubled as in 部分々々."""
    if not edits or edits[-1][1] != start or not is_kanji(text[start - 1]) or edits[-1][2].strip(KANA):
        return None
    sound = edits[-1][2]
    return (start + 2, sound) if text.startswith("々々", start) else (start + 1, voiced(sound))
