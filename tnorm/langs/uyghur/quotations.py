"""Finds the Arabic and Persian in a sentence, which repairs and script conversion must leave alone.

Most Uyghur words show their language by a letter. The stretch between two such words is taken for Uyghur
too, unless one of its words could not be.
"""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from tnorm.langs.uyghur.alphabet import (
    HAMZA,
    LETTER,
    OWN_LETTERS,
    SCRIPT_LETTER,
    VOWELS,
    WORD,
    ZWJ,
    ZWNJ,
    has_native_shape,
)
from tnorm.langs.uyghur.lookalikes import AE, FARSI_YEH, HEH, TEH_MARBUTA, respelled
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import nfkc

FINAL_HEH_FORM = "[\N{ARABIC LETTER HEH ISOLATED FORM}\N{ARABIC LETTER HEH FINAL FORM}]"

_WORD_OR_STOP = compile_pattern(f"({WORD})|[.!?؟…]")
_INNER_FINAL_HEH = compile_pattern(f"{FINAL_HEH_FORM}(?={SCRIPT_LETTER})")
# In Arabic, alef maksura and teh marbuta only end a word, and this hamza never starts one.
_UYGHUR = compile_pattern(
    rf"[{OWN_LETTERS}]|[ى{TEH_MARBUTA}](?!ال)\p{{M}}*+{SCRIPT_LETTER}|^{HAMZA}[{VOWELS}{HEH}{TEH_MARBUTA}{FARSI_YEH}]"
)
# Persian particles and affixes that would pass for Uyghur syllables.
_PERSIAN = compile_pattern(f"^(?:که|به|چه|را|هو|ن?می)(?:$|{ZWNJ})|{ZWNJ}(?:ها|ا|تر|ی$)")
# Persian keeps to one yeh, and seldom has a non-joiner after heh as the second letter.
_MISTYPED = compile_pattern(f"^.{HEH}{ZWNJ}|^(?=.*{FARSI_YEH}).*[ىي]")
_FOREIGN_LETTER = compile_pattern(rf"[[{SCRIPT_LETTER}\p{{M}}]--{LETTER}]")


class _Stretches(NamedTuple):
    """Each list holds the starts and ends of the stretches of one kind, in ascending order."""

    misshapen: list[int]
    """With a word that is not made of Uyghur syllables."""
    foreign: list[int]
    """With such a word, and a letter that Uyghur lacks."""
    unmarked: list[int]
    """Whole sentences in which no word shows its language."""


def is_marked_uyghur(word: str) -> bool:
    return _UYGHUR.search(word.replace(ZWJ, "")) is not None


def may_be_quoted(sentence: str, position: int) -> bool:
    """Whether the stretch has a word that is not shaped like an Uyghur one. It may be only a loan or a slip."""
    return _is_within(_stretches(sentence).misshapen, position)


def is_quoted(sentence: str, position: int) -> bool:
    """Whether the stretch may be quoted, and also has a letter that Uyghur lacks."""
    return _has_foreign_letter(sentence) and _is_within(_stretches(sentence).foreign, position)


def is_in_doubt(sentence: str, position: int) -> bool:
    """Whether the stretch may be quoted, or nothing from one stop to the next shows its language."""
    return may_be_quoted(sentence, position) or _is_within(_stretches(sentence).unmarked, position)


def _is_within(edges: list[int], position: int) -> bool:
    return bisect_right(edges, position) % 2 == 1


@lru_cache(maxsize=4)
def _has_foreign_letter(sentence: str) -> bool:
    """Few sentences have one, and this is much quicker than finding the stretches."""
    return _FOREIGN_LETTER.search(sentence) is not None


@lru_cache(maxsize=4)
def _stretches(sentence: str) -> _Stretches:
    found = _Stretches([], [], [])
    start, follows_uyghur = 0, False
    words: list[str] = []
    for match in _WORD_OR_STOP.finditer(sentence + "."):
        word = nfkc(_INNER_FINAL_HEH.sub(AE, match[1] or ""))
        if word and not is_marked_uyghur(word):
            words.append(word)
            continue
        span = start, match.start()
        if any(_PERSIAN.search(each) or not has_native_shape(respelled(each)) for each in words):
            found.misshapen.extend(span)
            if any(map(_FOREIGN_LETTER.search, words)):
                found.foreign.extend(span)
        elif not (word or follows_uyghur or any(map(_MISTYPED.search, words))):
            found.unmarked.extend(span)
        start, follows_uyghur, words = match.end(), bool(word), []
    return found
