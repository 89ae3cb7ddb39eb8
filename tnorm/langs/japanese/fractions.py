"""Reads fractions and ratings. The denominator is said first."""

from dataclasses import dataclass
from typing import ClassVar

from tnorm.langs.japanese.amounts import NOTATION
from tnorm.langs.japanese.cues import CUES
from tnorm.langs.japanese.triggers import LONG, SIGNED, SLASHED
from tnorm.langs.japanese.wording import WORDING
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import Recogniser, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.values import Fraction, Number


@dataclass(slots=True)
class Root:
    """A square root."""

    number: Number
    kind: ClassVar = "root"


@dataclass(slots=True)
class RootFraction:
    """√3/2"""

    numerator: Number | Root
    denominator: Number | Root
    sign: str = ""
    kind: ClassVar = "fraction"


def _parse_root_fraction(match: Match) -> RootFraction:
    def term(written: str) -> Number | Root:
        return Root(NOTATION.parse(written[1:])) if written[0] == "√" else NOTATION.parse(written)

    return RootFraction(term(match["top"]), term(match["bottom"]), "-" if match["minus"] else "")


def _is_fraction(hit: Hit) -> bool:
    """25/18℃ is a high and a low, and 50/60Hz a choice."""
    return hit[0] not in CUES["not_fractions"] and not hit.after.startswith(("℃", "°C", "Hz", "V"))


def _say_root_fraction(fraction: RootFraction, context: Context) -> str:
    words = WORDING.fill("fraction", context, fraction.numerator, fraction.denominator)
    return WORDING.signed(fraction.sign, words, context)


ROOT_FRACTION = Recogniser(
    "fraction",
    r"(?:(?P<minus>[-−])(?=√))?(?=√|\d{1,9}/√)(?P<top>√?\d{1,9})/(?P<bottom>√?\d{1,9}+)",
    (SLASHED, "[√]", "[-−](?=√)"),
    _parse_root_fraction,
).rule(examples={"√3/2": "二分のルート三", "1/√2": "ルート二分の一"})


FRACTIONS = (
    Recogniser(
        "fraction",
        rf"(?P<top>\d{{1,9}}+)/(?=\d{{1,3}},\d{{3}})(?P<bottom>{NOTATION.unsigned})(?<!\.\d++)",
        SLASHED,
        lambda match: Fraction(unpadded(match["top"]), NOTATION.parse(match["bottom"]).integer),
    ).rule(examples={"1/25,000": "二万五千分の一"}),
    NOTATION.fraction(mixed=True).rule(
        examples={"1/3": "三分の一", "1½": "一と二分の一"},
        triggers=(SLASHED, LONG, SIGNED, "[¼-¾⅐-⅞]", "[-−–－+＋±](?=[¼-¾⅐-⅞])"),
        when=_is_fraction,
    ),
    NOTATION.rating().rule(name="fraction", examples={"4.5/5": "五分の四点五"}, triggers=SLASHED),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Root: lambda root, context: WORDING.symbols["√"] + context.alone().say(root.number),
    RootFraction: _say_root_fraction,
}
