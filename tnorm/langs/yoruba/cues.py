"""The words on either side of a number. Much text lacks its marks, so they are compared by their base letters."""

import re
from collections.abc import Callable
from functools import lru_cache

from tnorm.langs.yoruba.orthography import IN_WORD, base_letters
from tnorm.rules.context import Context
from tnorm.rules.cues import Matching, read_cues
from tnorm.rules.patterns import KEEP_GIL, Match, compile_pattern


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """The base letters. The verb pín, "divide", is respelt first, so that it does not match the cue PIN."""
    return base_letters(text.replace("pín ", "píin ").replace("Pín ", "píin "))


bare = lru_cache(maxsize=4096)(base_letters)
CUES = read_cues(__file__, Matching(fold=_folded))

_WORD = rf"{IN_WORD}{{1,40}}+(?:-{IN_WORD}{{1,40}}+){{0,4}}"
_ITEM = rf"(?P<word>{_WORD}|\d{{1,9}}+(?:st|nd|rd|th)?)"
_SEVERAL_BEFORE = compile_pattern(rf"(?<=(?:{_ITEM}[ ,:./–-]{{0,3}}+){{1,4}}+)")
_SEVERAL_AFTER = compile_pattern(rf"(?:[ ,-]{{0,3}}+{_ITEM}){{1,4}}+")
_ONE_SYLLABLE = re.compile("(?:gb|[bdfghjklmnprstwy])?[aeiou]n?")


def word_before(context: Context) -> str:
    """The bare word before a token, less what is elided before it: l'ọ́dún gives odun."""
    return bare(context.word_before().rpartition("'")[2])


def word_after(context: Context) -> str:
    return bare(context.word_after()).partition("'")[0]


def words_before(context: Context) -> list[str]:
    """Four words or numbers, the nearest first, across commas. Missing ones are empty."""
    return _padded(_SEVERAL_BEFORE.match(context.text, context.start, None, KEEP_GIL))


def words_after(context: Context) -> list[str]:
    return _padded(_SEVERAL_AFTER.match(context.text, context.end, None, KEEP_GIL))


def _padded(found: "Match | None") -> list[str]:
    return [*map(bare, found.captures("word") if found else ()), "", "", "", ""][:4]


def follows(cue: str) -> Callable[[Context], bool]:
    """Makes a test of whether a token comes right after a word of that row of `cues.tsv`."""
    return lambda context: word_before(context) in CUES[cue]


@lru_cache(maxsize=4096)
def is_noun(word: str) -> bool:
    """A noun has two syllables or more. A bare word of one is a verb, a pronoun or a particle."""
    return bool(word) and word not in CUES["not_nouns"] and not _ONE_SYLLABLE.fullmatch(word)
