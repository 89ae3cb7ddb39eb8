"""Feet, inches, stones and angles, which have marks or parts of their own."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.langs.english.abbreviations import COMPASS
from tnorm.langs.english.cues import (
    CUES,
    FRACTION_SHAPE,
    NOTATION,
    TAKEN_STOP,
    WORD_END,
    WORDS,
    may_be_noun,
    stop,
    word_after,
    word_before,
)
from tnorm.langs.english.measures import Portion, Size, unit_name
from tnorm.langs.english.numbers import ordinal, say_number
from tnorm.rules import science
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import DIGIT
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Angle, Measure, Number, Sign


@dataclass(slots=True)
class Height:
    feet: Number
    inches: Number
    kind: ClassVar = "height"


def _parse_inches(match: Match) -> Measure | Portion | None:
    """The mark may also close a quotation that began in an earlier sentence."""
    noun = (match["noun"] or "").lower()
    is_doubtful = match["alone"] is not None or noun in WORDS["openers"] or noun in WORDS["saying"]
    if is_doubtful and CUES["sizing"].distance_before(match.string, match.start()) is None:
        return None
    if not match["amount"]:
        return Portion(FRACTION_SHAPE.parse(match), "in")
    is_size = noun and noun not in WORDS["not_nouns"] and noun not in WORDS["links"]
    return (Size if is_size else Measure)(NOTATION.parse(match["amount"]), "in")


def _is_size(hit: Hit) -> bool:
    following = word_after(hit.text, hit.end)
    is_side = following == "x" or hit.after.startswith((" ×", "×")) or hit.before.endswith(("x", "x ", "×", "× "))
    return is_side or following in WORDS["dimensions"] or following in WORDS["sized"]


def _is_stones(hit: Hit) -> bool:
    """11st is no ordinal. 21st needs pounds after it, or a word such as "weighs" and no noun."""
    if hit["pounds"] or hit.value.amount.fraction:
        return True
    if not hit["gap"] and not ordinal(hit.value.amount.integer).endswith("st"):
        return word_before(hit.text, hit.start).lower() != "the"
    is_weight = CUES["weighing"].leads_to(hit.text, hit.start, CUES["weight_links"])
    return is_weight and not may_be_noun(word_after(hit.text, hit.end))


def _in_parts(sizes: tuple[Number, ...], units: tuple[str, ...], context: Context) -> str:
    named = zip(sizes, units, strict=False)
    return " ".join(
        f"{say_number(size, context)} {unit_name(unit, size == Number('1'), context)}" for size, unit in named
    )


def _say_angle(angle: Angle, context: Context) -> str:
    parts = _in_parts(angle.parts, ("°", "min", "sec"), context)
    return f"{parts} {COMPASS[angle.side].lower()}{stop(context)}" if angle.side else parts


_ANGLE = science.angle(NOTATION, needs_minutes=False)

ANGLE = replace(_ANGLE, parse=lambda match: replace(_ANGLE.parse(match), side=match["point"] or "")).rule(
    examples={"40°26′N": "forty degrees twenty six minutes north"},
    then=rf"(?: ?(?P<point>[NSEW]){WORD_END}\.?|(?<![°º])){TAKEN_STOP}",
)
HEIGHT = Rule(
    "height",
    r"""(?<!\p{L})(?P<feet>\d\d?)['′’](?: (?=\d\d?["″”]))?(?P<inches>\d\d?(?:\.\d)?)(?:["″”]|''|(?![\w'’]))""",
    examples={"5'10\"": "five feet ten inches"},
    triggers=r"[\d](?=\d?['′’])",
    parse=lambda match: Height(NOTATION.parse(match["feet"]), NOTATION.parse(match["inches"])),
)
_INCH_MARK_SOON = r"""(?=[\d./⁄ ¼-¾⅐-⅞-]{0,24}+["”])"""
INCHES = Rule(
    "measure",
    rf"""(?:(?P<amount>\d\d?(?:\.\d\d?)?)|{FRACTION_SHAPE.pattern})["”](?<!["“](?<!\d.).{{1,200}}["”])"""
    r"""(?:(?= ?[x×] ?\d)|(?<=\d[./]\d\d?.)(?! \p{L})|(?<=["”] ?[x×] ?[\d./ -]{1,8}.)"""
    r"""|(?=[WHDL]\b)|(?= (?P<noun>\d?\p{L}++))|(?P<alone>))""",
    examples={'a 15.6" screen': "a fifteen point six inch screen", '8" x 10"': "eight inches by ten inches"},
    triggers=(DIGIT + _INCH_MARK_SOON, "[-+−–±¼-¾⅐-⅞]" + _INCH_MARK_SOON),
    parse=_parse_inches,
)
SIDE = Rule(
    "measure",
    rf"""(?<=\d["”″])[WHDL]{WORD_END}""",
    examples={'9"W x 4"H': "nine inches wide by four inches high"},
    triggers=BesideDigit(r"""[WHDL](?<=\d["”″].)"""),
    parse=lambda match: Sign(match[0]),
)
FEET = Rule(
    "measure",
    r"""(?P<amount>\d{1,3}(?:\.\d)?)['’](?![\w'’])(?<!(?<!\w)['‘].{1,200}['’])""",
    examples={"10' x 12'": "ten feet by twelve feet"},
    triggers=r"[\d](?=[\d.]{0,4}+['’])",
    parse=lambda match: Measure(NOTATION.parse(match["amount"]), "ft"),
    when=_is_size,
)
STONES = Rule(
    "measure",
    rf"(?P<amount>\d\d?(?:\.\d)?)(?P<gap> ?)st{WORD_END}(?=(?P<pounds> ?\d\d? ?lb)?)",
    examples={"12st 4lb": "twelve stone four pounds"},
    triggers=r"[\d](?=[\d.]{0,3} ?st)",
    parse=lambda match: Measure(NOTATION.parse(match["amount"]), "st"),
    when=_is_stones,
)

VERBALIZERS: dict[type, Verbalizer] = {
    Angle: _say_angle,
    Height: lambda height, context: _in_parts((height.feet, height.inches), ("ft", "in"), context),
}
