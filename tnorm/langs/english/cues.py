"""Looks at the words around a match. Cue words are looked up in sets, which keeps the patterns small."""

import re
from dataclasses import replace

from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context
from tnorm.rules.cues import Matching, read_cues
from tnorm.rules.tables import word_lists

CUES = read_cues(__file__, Matching(fold=str.lower))
WORDS = {name: cue.words for name, cue in CUES.items()}
"""The same rows as sets, for a word that is already in lower case or that counts only so."""
NAMES = {name: frozenset(words) for name, words in word_lists(__file__, "names").items()}

NOTATION = Notation(
    # Spaces group only a round number, which can be nothing else.
    comma=r"(?:,|['’](?=\d{3}(?!\d))| (?=(?:\d{3} ){0,3}000))",
    no_sign_after=r"[\p{L}\p{M}\p{N}\p{Pe}%°℃'’”.!?\-–—]",
    dash=" ?[-‐‑‒–−~] ?",
)
_FRACTION = NOTATION.fraction(mixed=True)
# Recipes and older books write 1-1/2 for 1½.
_HYPHENATED_WHOLE = r"(?<!/)(?P<whole>\d{1,3})-(?=(?:1/[2-8]|2/3|3/[48]|[57]/8|\d\d?/(?:16|32))(?!\d))"
FRACTION_SHAPE = replace(_FRACTION, pattern=f"(?:{_HYPHENATED_WHOLE})?{_FRACTION.pattern}")
WORD_START = r"(?<![\p{L}\p{M}])"
WORD_END = r"(?![\p{L}\p{M}])"
WHOLE_WORD = rf"(?<![\p{{L}}\p{{M}}]|\p{{L}}['’])(?P<word>[A-Za-z]{{1,8}}+){WORD_END}"
TAKEN_STOP = r"(?:(?<=(?P<suffix>\.)))?"
"""Ends a pattern that may have taken a full stop, and hands that to `stop`."""

_OPENING = "([{\"'“‘"
_REACH = 64
_WORD = re.compile(r"(?:\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:['’][^\W\d_]+)?|[^\w\s(\[{\"'“‘])[^\w\s]*")
_NEXT_WORD = re.compile(r" ?([^\W\d_]{0,30})")
_TWO_WORDS_NEXT = re.compile(r"\)? ([^\W\d_]{1,30})(?: ([^\W\d_]{1,30}))?")
_LETTER_BEFORE, _LETTER_NEXT = re.compile(r"(?<=\b[A-Z][- ])"), re.compile(r"[- ][A-Z]\b")
_SENTENCE_END = re.compile(r"""[ )\]"'”’]{0,30}$|\.""")
_NEXT_SENTENCE = re.compile(r"""[)"”’]{0,2} +["“‘(]?([A-Z][a-z]{0,9})(?![^\W\d_]|\.)""")


def words_before(text: str, start: int, count: int) -> list[str]:
    """The last words, nearest first, with any punctuation that follows them. Missing ones are empty.

    >>> words_before("(in May, 5", 9, 3)
    ['May,', 'in', '']
    """
    reach = text[max(0, start - _REACH) : start]
    last_chunks = " ".join(reach.rsplit(None, count)[-count:])
    words = [] if reach[-1:] in _OPENING else _WORD.findall(last_chunks)[: -count - 1 : -1]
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
    return word[:1].isupper() and word[-1].isalpha() and word.lower() not in WORDS["openers"]


def may_be_noun(word: str) -> bool:
    return word != "" and word.lower() not in WORDS["openers"] and word not in WORDS["not_plurals"]


def is_plural(word: str) -> bool:
    if word in WORDS["counted"]:
        return True
    return (
        word.islower() and word[-1] == "s" and word[-2:] not in ("ss", "us", "is") and word not in WORDS["not_plurals"]
    )


def noun_after(text: str, end: int) -> str:
    """The next word, or the one after it if that is an adjective such as "new"."""
    word = word_after(text, end)
    return word_after(text, end + 1 + len(word)) if word in WORDS["adjectives"] else word


def counts_things(context: Context) -> bool:
    """Whether a plural noun, or a word such as "million", comes next."""
    return is_plural(noun_after(context.text, context.end))


def modifies_noun(context: Context) -> bool:
    """There a unit is singular: a 5 kg bag, the $20 bill, two 500 mg tablets. But not in "200 g flour"."""
    found = _TWO_WORDS_NEXT.match(context.text, context.end)
    if found and found[0].startswith(") can"):  # 1 (14 oz) can
        return True
    if found is None or not may_be_noun(found[1]):
        return False
    first, second, previous = found[1], found[2] or "", word_before(context.text, context.start).lower()
    if previous in ("a", "an"):
        return first not in WORDS["links"]
    if first in WORDS["not_nouns"] or first in WORDS["links"]:
        return False
    if first.lower() in WORDS["sized"] or (first == "can" and previous.isdecimal()):
        return True
    if previous in WORDS["counts_before"] or (previous in WORDS["possessives"] and is_plural(first)):
        return True
    if first.istitle():
        return second.lower() in WORDS["sized"]  # a 12V Power Supply
    if first.endswith(("s", "ed", "ly", "ing")):  # the $20 covers lunch
        return False
    return second in WORDS["sized"] or previous in WORDS["pointers"]


def is_among_letters(text: str, start: int, end: int) -> bool:
    """Whether a single letter is one of several that spell something."""
    return end - start == 1 and bool(_LETTER_BEFORE.match(text, start) or _LETTER_NEXT.match(text, end))


def _ends_sentence(text: str, end: int) -> bool:
    """Whether the full stop of an abbreviation, just before `end`, is also the sentence's own."""
    if _SENTENCE_END.match(text, end):
        return True
    following = _NEXT_SENTENCE.match(text, end)
    return following is not None and following[1].lower() in WORDS["openers"]


def stop(context: Context) -> str:
    """The full stop that a rule took in, if the sentence needs it."""
    return "." if context.suffix == "." and _ends_sentence(context.text, context.end) else ""
