"""The words on either side of a number. Much text lacks its marks, so they are compared by their base letters."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from tnorm.langs.yoruba.orthography import IN_WORD, base_letters
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.tables import word_lists

SPELLED_CUES = word_lists(__file__, "cues")
bare = lru_cache(maxsize=4096)(base_letters)
CUES = {name: frozenset(map(bare, words)) for name, words in SPELLED_CUES.items()}

_WORD = rf"{IN_WORD}{{1,40}}+(?:-{IN_WORD}{{1,40}}+){{0,4}}"
_BEFORE = compile_pattern(rf"(?<=(?P<word>{_WORD}) {{0,3}})")
_AFTER = compile_pattern(rf" {{0,3}}(?P<word>{_WORD})")
_ITEM = rf"(?P<word>{_WORD}|\d{{1,9}}+(?:st|nd|rd|th)?)"
_SEVERAL_BEFORE = compile_pattern(rf"(?<=(?:{_ITEM}[ ,:./–-]{{0,3}}+){{1,4}}+)")
_SEVERAL_AFTER = compile_pattern(rf"(?:[ ,-]{{0,3}}+{_ITEM}){{1,4}}+")


def word_before(text: str, position: int) -> str:
    """The word that ends there, with only spaces between."""
    return bare(found["word"]) if (found := _BEFORE.match(text, position)) else ""


def word_after(text: str, position: int) -> str:
    return bare(found["word"]) if (found := _AFTER.match(text, position)) else ""


def words_before(text: str, position: int) -> list[str]:
    """Four words or numbers, the nearest first, across commas. Missing ones are empty."""
    return _padded(_SEVERAL_BEFORE.match(text, position))


def words_after(text: str, position: int) -> list[str]:
    return _padded(_SEVERAL_AFTER.match(text, position))


def _padded(found: "Match | None") -> list[str]:
    return [*map(bare, found.captures("word") if found else ()), "", "", "", ""][:4]


def follows(match: Match, cue: str) -> bool:
    return word_before(match.string, match.start()) in CUES[cue]


def only_if(recogniser: Recogniser, condition: Callable[[Match, Any], object]) -> Recogniser:
    """The recogniser, declining each match and value for which the condition is false."""

    def parse(match: Match) -> Any:
        value = recogniser.parse(match)
        return value if value is not None and condition(match, value) else None

    return replace(recogniser, parse=parse)
