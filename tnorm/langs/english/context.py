"""Looks at the words around a match. Cue words are looked up in sets, which keeps the patterns small."""

import re
from dataclasses import replace

from tnorm.rules.amounts import Notation
from tnorm.rules.patterns import Match
from tnorm.rules.tables import word_lists

CUES = {name: frozenset(words) for name, words in word_lists(__file__, "cues").items()}

NOTATION = Notation(
    comma=r"(?:,| (?=(?:\d{3} ){0,3}000))",  # spaces group only a round number, which can be nothing else
    no_sign_after=r"[\p{L}\p{M}\p{N}\p{Pe}%°℃'’”.!?\-–—]",
    dash=" ?[-‐‑‒–−~] ?",
)
_FRACTION = NOTATION.fraction(mixed=True)
# Recipes and older books write 1-1/2 for 1½.
_HYPHENATED_WHOLE = r"(?<!/)(?P<whole>\d{1,3})-(?=(?:1/[2-8]|2/3|3/[48]|[57]/8|\d\d?/(?:16|32))(?!\d))"
FRACTION_SHAPE = replace(_FRACTION, pattern=f"(?:{_HYPHENATED_WHOLE})?{_FRACTION.pattern}")
WORD_START = r"(?<![\p{L}\p{M}])"
WORD_END = r"(?![\p{L}\p{M}])"

_OPENING = "([{\"'“‘"
_REACH = 64
_WORD = re.compile(r"(?:\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:['’][^\W\d_]+)?|[^\w\s(\[{\"'“‘])[^\w\s]*")
_NEXT_WORD = re.compile(r" ?([^\W\d_]{0,30})")
_SENTENCE_END = re.compile(r"""[ )\]"'”’]{0,30}$|\.""")
_NEXT_SENTENCE = re.compile(r"""[)"”’]{0,2} +["“‘(]?([A-Z][a-z]{0,9})(?![^\W\d_]|\.)""")


def words_before(text: str, start: int, count: int) -> list[str]:
    """The last words, nearest first, with any punctuation that follows them. Missing ones are empty.

    >>> words_before("(in May, 5", 9, 3)
    ['May,', 'in', '']
    """
    reach = text[max(0, start - _REACH) : start]
    words = [] if reach[-1:] in _OPENING else _WORD.findall(reach)[: -count - 1 : -1]
    return words + [""] * (count - len(words))


def word_before(text: str, start: int) -> str:
    """What stands between the last two spaces, which is quicker to find than `words_before`."""
    return text[max(0, start - _REACH) : start].removesuffix(" ").rpartition(" ")[2].lstrip(_OPENING)


def word_after(text: str, end: int) -> str:
    """The letters that come next. Empty if punctuation or a digit does."""
    found = _NEXT_WORD.match(text, end)
    return found[1] if found else ""


def is_name(word: str) -> bool:
    """Whether a word has a capital for some other reason than that it may start a sentence."""
    word = word.removesuffix(".")  # inside a sentence, a stop is an abbreviation's
    return word[:1].isupper() and word[-1].isalpha() and word.lower() not in CUES["openers"]


def may_be_noun(word: str) -> bool:
    return word != "" and word.lower() not in CUES["openers"] and word not in CUES["not_plurals"]


def is_plural(word: str) -> bool:
    if word in CUES["counted"]:
        return True
    return (
        word.islower() and word[-1] == "s" and word[-2:] not in ("ss", "us", "is") and word not in CUES["not_plurals"]
    )


def modifies_noun(text: str, start: int, end: int) -> bool:
    """There a unit is singular: a 5 kg bag, a $20 bill."""
    if word_before(text, start).lower() not in ("a", "an"):
        return False
    following = word_after(text, end)
    return following.islower() and may_be_noun(following)


def _ends_sentence(text: str, end: int) -> bool:
    """Whether the full stop of an abbreviation, just before `end`, is also the sentence's own."""
    if _SENTENCE_END.match(text, end):
        return True
    following = _NEXT_SENTENCE.match(text, end)
    return following is not None and following[1].lower() in CUES["openers"]


def stop(match: Match) -> str:
    """The full stop that a match ends with, if the sentence needs it."""
    return "." if match[0][-1] == "." and _ends_sentence(match.string, match.end()) else ""
