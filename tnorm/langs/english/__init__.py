"""English."""

from tnorm.langs.english.numbers import NUMBER_WORDS, cardinal, say_number
from tnorm.rules.amounts import Notation
from tnorm.rules.language import Language, LanguageOptions
from tnorm.rules.types import Hit, Rule

_TITLES = {"Dr": "Doctor", "Mr": "Mister", "Mrs": "Missus", "Prof": "Professor"}
_TITLE = "|".join(_TITLES)


class Options(LanguageOptions):
    pass


def _dollars(hit: Hit) -> str:
    amount = hit.value.amount
    if len(amount.fraction) == 2:
        return f"{cardinal(amount.integer)} dollars {cardinal(amount.fraction)} cents"
    return f"{say_number(amount)} dollars"


def build(options: Options, region: str) -> Language:
    rules = (
        Rule(
            "title",
            rf"(?<=\b(?P<lead>{_TITLE}))\.",
            lambda hit: _TITLES[hit["lead"]],
            {"Dr. Li": "Doctor Li"},
            triggers="[.]",
        ),
        Notation().money(["$"]).rule(_dollars, {"$5": "five dollars"}),
        Notation().number().rule(lambda hit: say_number(hit.value), {"12": "twelve"}),
    )
    return Language(code="en", letters=r"[\p{Latin}]", numbers=NUMBER_WORDS, rules=rules, abbreviation=_TITLE)
