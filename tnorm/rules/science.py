"""Recognisers for the notation of science: powers, subscripts, exponents and angles."""

from tnorm.rules.amounts import Notation
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Angle, Exponent, Index, Scientific

_PLAIN = Notation()
_RAISED, _LOWERED = "[⁰¹²³⁴-⁹]", "[₀-₉]"

POWER = Recogniser(
    "power",
    r"(?<=[\d)）]|(?<!\p{Latin})[A-Za-z]|mc)"
    rf"(?:\^(?P<power>[-−]?\d{{1,9}}+(?:\.\d{{1,9}}+)?)(?!\d)|(?P<power>⁻?{_RAISED}{{1,9}}+))",
    (r"[\^⁻]", _RAISED),
    lambda match: Exponent(_PLAIN.parse(nfkc(match["power"]))),
)
"""The exponent of 10², x^3 or 10⁻³."""

SUBSCRIPT = Recogniser("subscript", f"{_LOWERED}++", _LOWERED, lambda match: Index(nfkc(match[0])))

SCIENTIFIC = Recogniser(
    "scientific",
    r"(?<![\p{Latin}.])(?P<amount>\d(?:\.\d{1,20}+)?)[eE]\+?(?P<power>[-−]?\d{1,3}+)(?![\d\p{Latin}])",
    r"[\d](?=[\d.]{0,21}+[eE])",
    lambda match: Scientific(_PLAIN.parse(match["amount"]), _PLAIN.parse(match["power"])),
)
"""1.5e-3"""

POWER_OF_TEN = rf"(?:10\^[-−]?\d{{1,3}}|10⁻?{_RAISED}{{1,3}}|\d[eE][-+]?\d{{1,3}})"
"""For the lookbehind of a rule that reads the unit after one."""


def after_power(letters: str) -> BesideDigit:
    """A trigger on a letter of the class, after a power of ten and any space. `re` looks behind by fixed widths."""
    exponents = "|".join(rf"(?<=[\^eE].{{{length}}}.)" for length in range(1, 6))
    return BesideDigit(
        rf"{letters}(?<=[\d⁰¹²³⁴-⁹ ].)(?:(?<={_RAISED}.)|(?<=[\d⁰¹²³⁴-⁹] .|.\d.)(?:(?<={_RAISED} .)|{exponents}))"
    )


def angle(notation: Notation, *, needs_minutes: bool = True) -> Recogniser:
    """34°44′5″. Degrees alone are a measure in most languages."""
    size = notation.unsigned
    minutes = rf" ?(?P<minutes>{size}) ?[′'’](?: ?(?P<seconds>{size}) ?(?:[″\"”]|[′']{{2}}))?"

    def parse(match: Match) -> Angle:
        return Angle(tuple(map(notation.parse, filter(None, match.group("degrees", "minutes", "seconds")))))

    return Recogniser(
        "angle",
        r"(?=[-−+]?[\d.．]{1,16}+ ?[°º])"
        rf"(?P<degrees>{notation.signed}) ?[°º](?:{minutes}){'' if needs_minutes else '?'}",
        (r"[\d](?=[\d.．]{0,16}+ ?[°º])", BesideDigit(r"[-−+.](?=[\d.．]{1,16}+ ?[°º])")),
        parse,
    )
