"""Letters that are said by name: text that a caller wants spelled, and acronyms under `acronyms="spell"`."""

import re
from functools import cache

from tnorm.langs.english.cues import WORD_END, WORD_START, WORDS, word_after, word_before
from tnorm.langs.english.joins import spaced_letters
from tnorm.langs.english.numbers import WORDING
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Letters

_VOWELS = "[AEIOUY]"
_ONSET = "(?:[BCFGP][LR]|[DTW]R|[CPSTW]H|S[CKLMNPTW]|S[CPT]R|SPL|SCH|[CST]HR|[DT]W|KN|S?QU|[^AEIOU])"
_CODA = "(?:[LNR]?(?:[CST]H|[^AEIOUJQV])|CK|[FCPSX]T|S[KPS]|M[BNP]|FF|ZZ|GHT?|[LN]ST|[NP]TH|TCH|GN|W[DKLN])S?"
_PRONOUNCEABLE = re.compile(f"{_ONSET}?{_VOWELS}{{1,3}}(?:[^AEIOUY]{{1,4}}{_VOWELS}{{1,3}})*(?:{_CODA})?")
_ALWAYS_SPELLED = 3


@cache
def _acronyms() -> dict[str, frozenset[str]]:
    return {name: frozenset(words) for name, words in word_lists(__file__, "acronyms").items()}


def _is_spelled(hit: Hit) -> bool:
    """Lists decide first, then length and whether English could say the letters as a word."""
    letters, lists = hit["letters"], _acronyms()
    if hit.after.startswith("&") or (letters == "AM" and hit.before.endswith("I ")):
        return letters != "AM"
    if letters in lists["words"] or letters in lists["spelled"]:
        return letters in lists["spelled"]
    if not _PRONOUNCEABLE.fullmatch(letters):
        return True
    neighbours = word_before(hit.text, hit.start), word_after(hit.text, hit.end)
    is_shouted = any(word.isupper() and _is_word(word.strip(".,:;!?"), lists["words"]) for word in neighbours)
    return len(letters) <= _ALWAYS_SPELLED and not is_shouted


def _is_word(capitals: str, listed: frozenset[str]) -> bool:
    return capitals in listed or (len(capitals) > _ALWAYS_SPELLED and bool(_PRONOUNCEABLE.fullmatch(capitals)))


def _say(spelled: Letters, context: Context) -> str:
    """A plural takes an apostrophe, or its s would be heard as one more letter."""
    return spaced_letters(WORDING.say_letters(spelled, context).split()) + "'s" * bool(context.suffix)


AREA_A = Rule(
    "code",
    r"(?<=\p{L} )A(?= \w)",
    examples={"Gate A is open": "Gate A, is open"},
    triggers=r"[A](?<=[A-Za-z] .)(?= \w)",
    parse=lambda match: Letters(match[0]),
    when=lambda hit: word_before(hit.text, hit.start).lower() in WORDS["lettered_areas"],
)
"""It is read only so that `join` marks it as a letter."""

ACRONYM = Rule(
    "acronym",
    rf"{WORD_START}(?<!\p{{L}}['’])(?P<letters>[A-Z]{{2,6}}+)(?P<suffix>s)?{WORD_END}(?!['’][A-RT-Z])",
    examples={"the FBI and NASA": "the F B I and NASA", "two GPUs": "two G P U's"},
    triggers="[A-Z](?<![A-Za-z].)(?=[A-Z])",
    parse=lambda match: Letters(match["letters"]),
    when=_is_spelled,
)

VERBALIZERS: dict[type, Verbalizer] = {Letters: _say}
