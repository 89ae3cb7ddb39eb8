"""The shape of a Tibetan syllable."""

from collections.abc import Iterator
from functools import cache, lru_cache

from tnorm.rules.patterns import Pattern, any_of, compile_pattern
from tnorm.rules.tables import rows, table

TSHEG = "་"
SHADS = "།༈༎༏༐༑༒༔"
CONSONANT = "[\u0f40-\u0f6c]"
SUBJOINED = "[\u0f90-\u0fbc]"
VOWEL = "[\u0f71-\u0f84]"
"""The vowel signs, and the other marks above and below a stack."""
LETTER = "[\u0f40-\u0f84\u0f90-\u0fbc]"
VISARGA = "\N{TIBETAN SIGN RNAM BCAD}"
SYLLABLE = f"[{LETTER}--{VISARGA}]+{VISARGA}?"

FUSED_PARTICLES = ("འི", "འོ", "འང", "འམ", "ར", "ས")
"""They join a syllable that ends in a vowel, with no tsheg between."""

_FUSED = any_of(FUSED_PARTICLES)
# Long vowels, nasals, retroflex letters, a subjoined ha, wa or འ, and ཧྥ occur only in loans.
_LOAN_SIGN = "(?:[\u0f71\u0f7b\u0f7d-\u0f83ཊཋཌཎཥ\u0f9a-\u0f9e\u0fb5\u0fb7\u0fad\u0fb0]|ཧྥ)"
_AUDITED = compile_pattern(
    rf"({SYLLABLE})|\p{{N}}+|\p{{Latin}}[\p{{Latin}}\p{{M}}]*+|[\p{{Sc}}\p{{Sm}}%％‰°℃#@&＃＠＆]"
)


def is_letter(char: str) -> bool:
    return "\u0f40" <= char <= "\u0fbc"


@cache
def _shapes() -> tuple[Pattern, Pattern]:
    """The patterns for a native syllable and for a loan."""
    onsets = "|".join(
        ("" if prefix == "none" else prefix) + any_of(stacks.split())
        for prefix, stacks in table(__file__, "onsets").items()
    )
    coda = f"[གངབམ]ས?|[དནརལསའ]|(?:འ[ིེོུ]){{1,2}}(?:{_FUSED}|[ནང])?|འ[མང]"
    native = f"(?:{onsets})[ིེོུ]?(?:{coda})?"
    stacks = f"(?:{CONSONANT}{SUBJOINED}{{0,4}}\N{TIBETAN MARK TSA -PHRU}?{VOWEL}{{0,4}}){{1,5}}"
    loans = any_of(loan for (loan,) in rows(__file__, "loans"))
    return compile_pattern(native), compile_pattern(f"(?=.*{_LOAN_SIGN}){stacks}|{loans}{_FUSED}{{0,2}}")


def is_native(syllable: str) -> bool:
    return _shapes()[0].fullmatch(syllable) is not None


@lru_cache(maxsize=8192)
def is_well_formed(syllable: str) -> bool:
    """Whether it is a native syllable, or a loan of up to five stacks.

    >>> is_well_formed("བསྒྲུབས"), is_well_formed("ཏུའུ"), is_well_formed("པཎྜི"), is_well_formed("ཀགཏ")
    (True, True, True, False)
    """
    return is_native(syllable) or _shapes()[1].fullmatch(syllable) is not None


def audit(text: str) -> Iterator[tuple[str, bool]]:
    """The items of the omission rate of Lhakpa, Zhaxi and Zhu (2024), each with whether it is omitted.

    >>> [item for item, is_omitted in audit("ལྷ་ས་ NBA & 5 #") if is_omitted]
    ['NBA', '&', '5', '#']
    """
    for item in _AUDITED.finditer(text):
        yield item[0], not (item[1] and is_well_formed(item[1]))
