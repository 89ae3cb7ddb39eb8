"""What a fair score lets pass in English: contractions, spellings, titles, fillers and short ways to say values."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tnorm.langs.english.numbers import NUMBER_WORDS, last_pair
from tnorm.rules.patterns import any_of, compile_pattern
from tnorm.rules.recognisers import ROMAN, roman_digits
from tnorm.rules.tables import table, word_lists
from tnorm.rules.unicode import nfd
from tnorm.rules.values import Date, Fraction, Money, Number, Ordinal, Range, Score, Time
from tnorm.rules.variants import Variants

_FORMS = word_lists(__file__, "same_words")
_FILLERS = frozenset(_FORMS.pop("(fillers)"))
_ENDINGS = {key[1:]: _FORMS.pop(key) for key in list(_FORMS) if key[0] == "-"}
_AMERICAN = table(__file__, "british_spellings")
_BRITISH_STEM = compile_pattern(any_of(_AMERICAN))
_BRITISH_ENDING = re.compile(r"(?:(?<=\w{3}i)|(?<=\wly))s(?=(?:e[dsr]?|ers|ing|able|ations?|ational)$)")
# The short words are left out, since "sin" and "thin" are no short forms of "sing" and "thing".
_DROPPED_G = re.compile(r"(?:[a-z]*[aeiouy][a-z]*[a-z]|[a-z]+[aeoy]|us)in")
_ROMAN = compile_pattern(f"(?i)(?=[ivx]+$){ROMAN}")
_MARKS = compile_pattern(r"\p{Mn}")
_FILLER_WITH_HYPHEN = re.compile(r"(?<!\S)(?:uh|um|mm)-")
_NIL = ("nil", "nothing", "love", "oh")
_cardinal = NUMBER_WORDS.cardinal


def _without_fillers(text: str) -> str:
    text = _FILLER_WITH_HYPHEN.sub("", text) if "-" in text else text
    words = text.split(" ")
    return text if _FILLERS.isdisjoint(words) else " ".join([word for word in words if word not in _FILLERS])


@lru_cache(maxsize=1 << 16)
def _other_forms(word: str) -> frozenset[str]:
    """
    >>> sorted(_other_forms("she'd")), sorted(_other_forms("recolourise"))
    (['she had', 'she would'], ['recolorize'])
    """
    forms = {*_FORMS.get(word, ()), _american(word)}
    if word not in _FORMS:
        for ending, full in _ENDINGS.items():
            if word.endswith(ending):
                stem = word.removesuffix(ending)
                forms.update(f"{first} {each}" for first in (stem, *_other_forms(stem)) for each in full)
    if _DROPPED_G.fullmatch(word):
        forms.add(word + "g")
    if len(word) > 1 and _ROMAN.fullmatch(word):
        ordinal = NUMBER_WORDS.ordinal(digits := roman_digits(word))
        forms |= {_cardinal(digits), ordinal, f"the {ordinal}"}
    return frozenset(forms - {word})


def _american(word: str) -> str:
    plain = word if word.isascii() else _MARKS.sub("", nfd(word))
    return _BRITISH_ENDING.sub("z", _BRITISH_STEM.sub(lambda stem: _AMERICAN[stem[0]], plain))


def wordings(value: Any, words: str) -> set[str]:
    """Ways to say a value that are too short or too rare for the inverse to be sure of.

    >>> sorted(wordings(Money(Number("1", "05"), "$"), "one dollar five cents"))
    ['a dollar five', 'a dollar five cents', 'one dollar five', 'one oh five']
    """
    ways = {words, *_wordings(value, words)}
    for way in [way.removeprefix("one ") for way in ways if way.startswith("one ")]:
        if way.startswith(("hundred", "thousand", "million", "billion")):
            ways |= {way, f"a {way}"}
        elif isinstance(value, Fraction) or (isinstance(value, Money) and way.split()[0] == words.split()[1]):
            ways.add(f"a {way}")
    return ways - {words}


def _wordings(value: Any, words: str) -> Iterator[str]:
    match value:
        case Number(digits, "", "") | Date(digits, "", "", "") if type(value) in (Number, Date):
            yield from _whole(digits)
        case Number(digits, cents, "") if len(cents) == 2:
            yield from _prices(digits, cents)
        case Money(Number(digits, cents, ""), _, "", None) if len(cents) == 2:
            yield from _prices(digits, cents)
            yield words.rpartition(" ")[0] if words.endswith(("cents", "pence")) else words
        case Money(Number(digits, "", ""), _, "", None):
            yield from (f"{way} {words.split()[-1]}" for way in _whole(digits))
        case Time(hour, minute, "", "") if minute:
            yield f"{_cardinal(hour)} {last_pair(minute)}"
            if int(minute) > 30:
                yield f"{_cardinal(str(60 - int(minute)))} to {_cardinal(str(int(hour) % 12 + 1))}"
        case Ordinal(digits):
            yield _with_and(NUMBER_WORDS.ordinal(digits))
        case Score((Number(first), Number(second))) | Range(Number(first, "", ""), Number(second, "", "")):
            yield from (f"{_cardinal(first)} {way}" for way in (_cardinal(second), *_NIL * (second == "0")))
            yield from (f"{low} to {high}" for low in _whole(first) for high in _whole(second))


def _whole(digits: str) -> Iterator[str]:
    yield from (_cardinal(digits), _with_and(_cardinal(digits)))
    if len(digits) in (3, 4) and digits[-3:] != "000":
        yield f"{_cardinal(digits[:-2])} {'hundred' if digits[-2:] == '00' else last_pair(digits[-2:])}"


def _prices(whole: str, cents: str) -> Iterator[str]:
    yield from (f"{way} {last_pair(cents)}" for way in _whole(whole) if cents != "00")


def _with_and(words: str) -> str:
    return re.sub(r"hundred (?!thousand|\w+illion)|thousand (?!.*hundred)", r"\g<0>and ", words)


VARIANTS = Variants(_without_fillers, _other_forms, before_dates="the ")
PHRASES = word_lists(__file__, "same_phrases")
