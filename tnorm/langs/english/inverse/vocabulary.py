"""The words that the parsers know. The number words are those that the other direction says."""

import re
from string import ascii_lowercase
from typing import Any

from tnorm.langs.english.numbers import NUMBER_WORDS
from tnorm.rules.cues import Matching, read_cues
from tnorm.rules.inverse.words import Words

Parsed = tuple[Any, int]
"""A value, and the index of the first word after it. The value is None for words that must stay."""

CUES = {name: cue.words for name, cue in read_cues(__file__, Matching()).items()}

ONES = {NUMBER_WORDS.cardinal(str(n)): n for n in range(1, 10)}
TENS = {NUMBER_WORDS.cardinal(str(n)): n for n in range(20, 100, 10)}
ONE_WORD = ONES | TENS | {NUMBER_WORDS.cardinal(str(n)): n for n in range(10, 20)}
SCALES = {NUMBER_WORDS.cardinal(str(1000**n)).split()[1]: 1000**n for n in range(1, 12)}
PLACES = {"hundred": 100} | SCALES
ORDINALS = {NUMBER_WORDS.ordinal(str(n)).split()[-1]: n for n in (ONE_WORD | PLACES).values()}
DECADES = {word[:-1] + "ies": n for word, n in TENS.items()} | {"tens": 10, "hundreds": 0}
DENOMINATORS = {word: n for word, n in ORDINALS.items() if n > 2} | {"half": 2, "quarter": 4}
PLURAL_DENOMINATORS = {word + "s": n for word, n in DENOMINATORS.items() if n > 2} | {"halves": 2}
PLURAL_ONES = {word + ("es" if word == "six" else "s") for word in ONES}
ZEROS = ("zero", "oh", "o", "nought")
DIGITS = {word: str(n) for word, n in ONES.items()} | dict.fromkeys(ZEROS, "0")
REPEATS = {"double": 2, "triple": 3}
SIGNS = {"minus": "-", "negative": "-"}
NUMERALS = frozenset({*ONE_WORD, *PLACES, "zero"})
LETTERS = frozenset(ascii_lowercase)

_LETTER = r"[^\W\d_]"
_WORD = re.compile(
    rf"""([^ ](?:                # then the rest of the word, by its first character
        (?<=[A-Za-z])[a-z]*+(?=[ ,])   # most words end here, with no need for the slower Unicode classes
        |(?<={_LETTER}){_LETTER}*+(?:['’]{_LETTER}++|\.(?<=\b[AaPp].)[Mm]\b\.?)?
        |(?<=\d)\d*+
        |(?<![\s-])
        |(?<=-)(?!(?<={_LETTER}-){_LETTER})   # a hyphen between letters parts words as a space does: sixty-two
    ))""",
    re.VERBOSE,
)


def words_of(line: str) -> Words:
    return Words(line, _WORD, str.lower)


def is_plural(word: str) -> bool:
    return len(word) > 3 and word[-1] == "s" and not word.endswith(("ss", "us", "is", "'s", "’s"))


def ends_clause(word: str) -> bool:
    return not word[:1].isalnum()


def is_whole_line(words: list[str], first: int, after: int) -> bool:
    return first == 0 and not words[after + (words[after] in (".", "!", "?"))]
