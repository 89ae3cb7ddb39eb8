"""Words in Latin letters."""

import re

from tnorm.langs.japanese.reading.characters import by_character
from tnorm.langs.japanese.reading.engine import entries
from tnorm.langs.japanese.reading.latin import LATIN
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.rules.tables import table

_LISTED = table(__file__, "latin_words")
_LETTERS = re.compile(f"[{LATIN}]+")
_PART = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def read_latin(sentence: Sentence, place: int) -> Reading:
    """What neither the table nor the dictionary knows, whole or cut at its capitals, is spelled."""
    text, word, start = sentence.text, sentence.words[place], sentence.starts[place]
    letters = _LETTERS.match(text, start)
    end = max(letters.end() if letters else 0, start + word.length)
    written = text[start:end]
    if listed := _listed(written):
        return end, listed
    if len(written) == word.length and not _is_initials(written) and word.reading not in ("", by_character(written)):
        return end, word.reading
    return end, by_character(_PART.sub(lambda part: _read_part(part[0]), written) if written.isascii() else written)


def _is_initials(written: str) -> bool:
    return written.isascii() and (len(written) == 1 or (len(written) <= 3 and written.isupper()))


def _listed(written: str) -> str:
    return _LISTED.get(written) or ("" if _is_initials(written) else _LISTED.get(written.lower(), ""))


def _read_part(written: str) -> str:
    """One of the words in a name such as CoffeeShop. The dictionary's entries of two letters are units."""
    if listed := _listed(written):
        return listed
    if len(written) <= 2 or _is_initials(written):
        return written
    return next((reading for reading, _ in entries(written.lower())), written)
