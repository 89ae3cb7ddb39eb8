"""Finds the Arabic and Persian in a sentence, which repairs and script conversion must leave alone.

Most Uyghur words show their language by a letter. The stretch between two such words is taken for Uyghur
too, unless one of its words could not be.
"""

from bisect import bisect_right
from functools import lru_cache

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
from tnorm.rules.types import compile_pattern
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
_OTHER_LETTER = compile_pattern(rf"[[\p{{L}}\p{{M}}]--{LETTER}]")


def is_marked_uyghur(word: str) -> bool:
    return _UYGHUR.search(word.replace(ZWJ, "")) is not None


def may_be_quoted(sentence: str, position: int) -> bool:
    """Whether the stretch has a word that is not shaped like an Uyghur one. It may be only a loan or a slip."""
    return bisect_right(_edges(sentence)[0], position) % 2 == 1


def is_quoted(sentence: str, position: int) -> bool:
    """Whether the stretch has such a word, and a letter of another alphabet too."""
    return bisect_right(_edges(sentence)[1], position) % 2 == 1


@lru_cache(maxsize=4)
def _edges(sentence: str) -> tuple[list[int], list[int]]:
    """Where the doubtful stretches start and end, and where the certain ones do."""
    doubtful: list[int] = []
    certain: list[int] = []
    start, is_misshapen, has_other_letter = 0, False, False
    for match in _WORD_OR_STOP.finditer(sentence + "."):
        word = nfkc(_INNER_FINAL_HEH.sub(AE, match[1] or ""))
        if word and not is_marked_uyghur(word):
            is_misshapen |= bool(_PERSIAN.search(word)) or not has_native_shape(respelled(word))
            has_other_letter |= bool(_OTHER_LETTER.search(word))
            continue
        if is_misshapen:
            doubtful += start, match.start()
            if has_other_letter:
                certain += start, match.start()
        start, is_misshapen, has_other_letter = match.end(), False, False
    return doubtful, certain
