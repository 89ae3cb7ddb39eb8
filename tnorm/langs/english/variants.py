"""What a fair score lets pass in English: contractions, British spelling, titles, Roman numerals and fillers."""

import re
from functools import lru_cache

from tnorm.langs.english.numbers import NUMBER_WORDS
from tnorm.rules.patterns import any_of, compile_pattern
from tnorm.rules.recognisers import ROMAN, roman_digits
from tnorm.rules.tables import table, word_lists
from tnorm.rules.unicode import nfd
from tnorm.rules.variants import Variants

_FORMS = word_lists(__file__, "same_words")
_FILLERS = frozenset(_FORMS.pop("(fillers)"))
_ENDINGS = {key[1:]: _FORMS.pop(key) for key in list(_FORMS) if key[0] == "-"}
_AMERICAN = table(__file__, "british_spellings")
_BRITISH_STEM = compile_pattern(any_of(_AMERICAN))
_BRITISH_ENDING = re.compile(r"(?:(?<=\w{3}i)|(?<=\wly))s(?=(?:e[dsr]?|ers|ing|able|ations?|ational)$)")
_ROMAN = compile_pattern(f"(?i)(?=[ivx]+$){ROMAN}")
_MARKS = compile_pattern(r"\p{Mn}")


def _without_fillers(text: str) -> str:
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
            forms.update(f"{word.removesuffix(ending)} {each}" for each in full if word.endswith(ending))
    if len(word) > 1 and _ROMAN.fullmatch(word):
        ordinal = NUMBER_WORDS.ordinal(digits := roman_digits(word))
        forms |= {NUMBER_WORDS.cardinal(digits), ordinal, f"the {ordinal}"}
    return frozenset(forms - {word})


def _american(word: str) -> str:
    plain = word if word.isascii() else _MARKS.sub("", nfd(word))
    return _BRITISH_ENDING.sub("z", _BRITISH_STEM.sub(lambda stem: _AMERICAN[stem[0]], plain))


VARIANTS = Variants(_without_fillers, _other_forms, before_dates="the ")
