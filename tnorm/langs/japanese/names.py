"""Reads the numbers in Latin names as speakers say them: Windows 11 in English, and Boeing 747 digit by digit."""

from dataclasses import dataclass
from string import ascii_letters
from typing import ClassVar

from tnorm.langs.japanese.cues import CUES, has_counter, may_count
from tnorm.langs.japanese.numbers import cardinal
from tnorm.langs.japanese.triggers import AFTER_LETTER, AFTER_WORD, LETTERED
from tnorm.rules.context import Verbalizer
from tnorm.rules.patterns import Match, any_of, behind, class_of, compile_pattern
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.tables import table
from tnorm.rules.types import Hit
from tnorm.rules.values import Digits, Phrase

_NAMES = table(__file__, "names")
_LISTED_NEXT = rf"(?<=(?={any_of(name.lstrip(ascii_letters + '-') for name in _NAMES)}(?![A-Za-z\d])).)"
"""A condition for a trigger: this digit starts the rest of a listed name, such as the 2O of H2O."""
_IN_ENGLISH = table(__file__, "english_numbers")
_NAME_END = class_of(name[-1] for name in (CUES["products"] | CUES["models"]).listed if not name.isascii())
_NO_MORE_NUMBER = r"(?![\p{M}\d]|[-.,:/〜～~]\d| ?[%％℃°=+×])"
_CAPITALISED = behind(r"(?<!\p{Latin})[A-Za-z]*[A-Z][a-z]{2,}")
_ATOMS = rf"(?:(?P<element>{CUES['elements'].pattern})[2-9]?)"
_MOLECULE = compile_pattern(rf"(?<=(?<![\p{{Latin}}\d]){_ATOMS}{{1,6}})[2-9]{_ATOMS}{{0,6}}(?![\p{{Latin}}\d])")
_LATIN = compile_pattern(r" ?[a-z]")


@dataclass(slots=True)
class Generation:
    """The number of a product in its series, or of atoms in a molecule, which is said in English."""

    digits: str
    kind: ClassVar = "name"


def _parse_name(match: Match) -> Phrase | None:
    words = _NAMES.get(match["lead"] + match[0])
    return Phrase(words, "name") if words else None


def _is_in_molecule(hit: Hit) -> bool:
    """CaCO3"""
    molecule = _MOLECULE.match(hit.text, hit.start)
    return bool(molecule and len(molecule.captures("element")) > 1)


def _is_generation(hit: Hit) -> bool:
    """After a word that is not listed, any noun may be a counter: Python 3冊, but Windows 11搭載."""
    if _is_in_molecule(hit):
        return True
    if hit.cue_before(CUES["products"]):
        return not has_counter(hit)
    is_measured = hit.cue_before(CUES["not_products"]) or hit.followed_by(_LATIN)
    return hit.preceded_by(_CAPITALISED) and not (is_measured or may_count(hit) or has_counter(hit))


NAMES = (
    Recogniser(
        "name",
        r"(?<=(?<![\p{Latin}\d])(?P<lead>[A-Za-z]{0,5}-?))[0-9][0-9A-Za-z]{0,4}+(?![\p{Latin}\p{M}\d]|[-.,]\d)",
        (AFTER_LETTER + _LISTED_NEXT, LETTERED + _LISTED_NEXT),
        _parse_name,
    ).rule(examples={"3D": "スリーディー", "1on1": "ワンオンワン", "CO2": "シーオーツー"}),
    Recogniser(
        "name",
        rf"(?<=[A-Za-z]\.?(?P<lead>[- ]?)|{_NAME_END})[0-9]{{1,2}}+{_NO_MORE_NUMBER}",
        (AFTER_LETTER + r"(?!\d\d)", AFTER_WORD),
        lambda match: Generation(match[0]) if match[0] in _IN_ENGLISH else None,
        _is_generation,
    ).rule(examples={"Windows 11搭載": "Windowsイレブン搭載", "CaCl2": "CaClツー", "GPT-4o": "GPTフォーo"}),
    Recogniser(
        "name",
        rf"(?<=[A-Za-z](?P<lead>[- ]?)|{_NAME_END})[0-9]{{3,4}}+(?<!00)(?![\p{{M}}\d]|[.,]\d)",
        (AFTER_LETTER + r"(?=\d\d)", AFTER_WORD),
        lambda match: Digits(match[0]),
        lambda hit: hit.cue_before(CUES["models"]) and not has_counter(hit),
    ).rule(examples={"ボーイング787": "ボーイング七八七"}),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Generation: lambda generation, _: _IN_ENGLISH.get(generation.digits) or cardinal(generation.digits)
}
