"""Words in Latin letters."""

import re

from tnorm.langs.japanese.reading.characters import by_character
from tnorm.langs.japanese.reading.dictionary import Dictionary
from tnorm.langs.japanese.reading.english import as_english
from tnorm.langs.japanese.reading.flags import Guess
from tnorm.langs.japanese.reading.latin import ACCENTS, LATIN, without_accents
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.rules.tables import table

_LISTED = table(__file__, "latin_words")
_ENDING = "['’](?:s|t|d|m|re|ve|ll)(?![a-z])"
_LETTERS = re.compile(f"[{LATIN}][{LATIN}{ACCENTS}]*+(?:{_ENDING})?")
_PART = re.compile(f"[A-Z]?[a-z]+(?:{_ENDING})?|[A-Z]+(?![a-z])|(?s:.)")
_SHORTEST_WORD_IN_CAPITALS = 5


def read_latin(sentence: Sentence, place: int) -> Reading:
    """What neither the table nor the dictionary knows whole is cut at its capitals, and read part by part."""
    text, word, start = sentence.text, sentence.words[place], sentence.starts[place]
    letters = _LETTERS.match(text, start)
    end = max(letters.end() if letters else 0, start + word.length)
    written = text[start:end]
    if listed := _listed(written):
        return end, listed
    if len(written) == word.length and not _is_initials(written) and word.reading not in ("", by_character(written)):
        return end, word.reading
    parts = [_read_part(part, sentence.dictionary) for part in _PART.findall(without_accents(written))]
    return end, Guess("".join(parts)) if Guess in map(type, parts) else "".join(parts)


def _is_initials(written: str) -> bool:
    return written.isascii() and (len(written) == 1 or (len(written) <= 3 and written.isupper()))


def _listed(written: str) -> str:
    return _LISTED.get(written) or ("" if _is_initials(written) else _LISTED.get(written.lower(), ""))


def _read_part(written: str, dictionary: Dictionary) -> str:
    """One of the words in a name such as CoffeeShop. The dictionary's entries of two letters are units."""
    if listed := _listed(written):
        return listed
    if len(written) <= 2 or _is_initials(written):
        return by_character(written)
    if known := next(iter(dictionary.entries(written.lower())), ""):
        return known
    is_word = not written.isupper() or len(written) >= _SHORTEST_WORD_IN_CAPITALS
    return Guess(said) if is_word and (said := as_english(written.lower())) else by_character(written)
