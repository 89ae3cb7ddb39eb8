"""Amounts with units. A pattern takes anything shaped like a unit, and the tables decide."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from tnorm.langs.english.abbreviations import Abbreviation
from tnorm.langs.english.amounts import SCALES
from tnorm.langs.english.cues import (
    CUES,
    FRACTION_SHAPE,
    NAMES,
    NOTATION,
    WORD_END,
    WORD_START,
    WORDS,
    is_plural,
    modifies_noun,
    word_after,
    word_before,
)
from tnorm.langs.english.numbers import say_fraction, say_numbers
from tnorm.langs.english.triggers import FRACTION_START, amount_before
from tnorm.rules import science
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.cues import REACH
from tnorm.rules.numerals import POINT_TRIGGER, SIGN_TRIGGER
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.tables import word_lists
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Rule
from tnorm.rules.units import UNIT, Units
from tnorm.rules.values import Fraction, Measure, Phrase, Sign

UNITS = Units(__file__, plural="s")

_DOUBTFUL = word_lists(__file__, "doubtful_units")
_KINDS_OF_UNIT = ("lengths", "speeds", "temperatures", "volumes", "weights")
_POWERS = {"sq": "²", "cu": "³"}
_OWN_STOP = r"(?:\.(?= \p{Ll}|[,;]))?"
_UNIT = (
    rf"(?P<unit>[%‰℃℉¢′″]|[°º](?: ?[CF]{WORD_END}{_OWN_STOP})?"
    rf"|(?:mm Hg|ft-lbs?|lb-ft){WORD_END}|deg(?:\.? [FC]{WORD_END}{_OWN_STOP}|\.(?= Fahr| Cent))"
    r"|(?:(?:sq|cu|fl)\.? ?)?[\p{Latin}\p{Greek}µℓ㍱-㍺㎀-㏟]{1,5}+(?:[²³]|(?<=[mitdn])\^?[23](?![.,]?\d))?+"
    r"(?![\p{L}\p{M}&·⋅]|['’]\p{L})(?:\.(?= [\p{Ll}\d]|[,;/)]))?)"
)
_AMOUNT = (
    rf"(?P<amount>{NOTATION.signed})(?:{NOTATION.dash}(?P<upto>{NOTATION.signed}))?"
    r"(?: (?P<scale>thousand|[mb]illion|trillion|lakh|crore)(?!\p{L}))?(?P<gap>[ -]?)"
)
_NO_UNIT = f"(?:{'|'.join(sorted(WORDS['not_units']))})(?![A-Za-z])"
_SHORT_WORD = rf"[ -]?(?:[a-z]{{1,2}}illion|thousand|sq|cu|fl|(?![A-Za-z]{{6}}|{_NO_UNIT})[^\s\d.,:;*()])"
_RATE_SOON = r"(?=[^/·⋅⁻]{1,32}+[/·⋅⁻])"
_AFTER_HOURS = behind(r"\dhr? ?")
_SECONDS_NEXT = compile_pattern(r" ?\d\d?s\b")
_OIL_GRADE = compile_pattern(r"(?<=\dW)-[1-6]0(?! ?W|\d)")
_LAST_AMOUNT = behind(r"(?P<currency>\p{Sc})[\d.,]{1,12}|\d ?(?P<unit>\p{L}{1,5})")
_AFTER_SIZE = behind(r"\d ?(?:[x×]|by) ?|\d ?(?:ft|feet|foot)\.? ")


@dataclass(slots=True)
class Size(Measure):
    """A 9-mm bolt, whose hyphen makes the unit singular."""


@dataclass(slots=True)
class Portion:
    """1/2 lb"""

    amount: Fraction
    unit: str
    kind: ClassVar = "measure"


@lru_cache(maxsize=1024)
def _plain_symbol(written: str) -> str:
    """
    >>> _plain_symbol("sq. ft."), _plain_symbol("° C")
    ('ft²', '°C')
    """
    symbol = written.replace(".", "").replace(" ", "")
    return symbol[2:] + _POWERS[symbol[:2]] if symbol[:2] in _POWERS and symbol[2:] in WORDS["lengths"] else symbol


def _is_inches(match: Match, gap: str) -> bool:
    text, end = match.string, match.end()
    following = text[end : end + 2]
    if gap.isdecimal() or _AFTER_SIZE.match(text, match.start()) or word_after(text, end) in WORDS["dimensions"]:
        return word_after(text, end) not in WORDS["determiners"]
    return (gap == " " and following in (" (", " x", " ×")) or following[:1] in (")", ".")


def _is_lone_letter_a_unit(match: Match, gap: str) -> bool:
    """It may be an initial, or part of a name: 3 W. Brown, 5 V-necks, the iPhone 6s."""
    unit, text, end = match["unit"], match.string, match.end()
    following, previous = text[end : end + 2], word_before(text, match.start()).lower()
    is_initial = unit.isupper() and gap == " " and (following == ". " or word_after(text, end).istitle())
    is_in_name = following[:1] == "-" and following[1:].isalpha() and gap == " "
    is_label = previous in WORDS["lettered_places"] or (unit == "s" and previous in WORDS["products"])
    is_label = is_label or (unit in "WML" and previous == "size") or _OIL_GRADE.match(text, end) is not None
    return not (is_initial or is_in_name or is_label or gap == "-" or (unit not in "hm" and following[:1].isdecimal()))


def _unit_of(match: Match) -> str:
    """The symbol of the unit that is meant, or nothing. Short symbols are also words and initials."""
    written, text, end = match["unit"], match.string, match.end()
    symbol = _plain_symbol(written)
    if symbol not in _DOUBTFUL and symbol not in UNITS:
        return ""
    gap = text[match.start("unit") - 1]
    if symbol in WORDS["unit_words"]:
        return symbol if symbol == "cup" and "/" in match[0] else ""  # only a fraction needs words added
    if written == "in":
        return symbol if _is_inches(match, gap) else ""
    if symbol == "m" and (
        word_after(text, end) == "ago" or _AFTER_HOURS.match(text, match.start()) or _SECONDS_NEXT.match(text, end)
    ):
        return "min"
    if len(written) == 1 and written.isalpha() and not _is_lone_letter_a_unit(match, gap):
        return ""
    if symbol == "K" and gap == " " and not is_plural(word_after(text, end)) and match[0][:3].isdecimal():
        return symbol
    if symbol in _DOUBTFUL:
        around = text[max(0, match.start() - REACH) : match.start()], text[end : end + REACH]
        for meant, cue in map(str.split, _DOUBTFUL[symbol]):
            if cue == "any" or any(map(CUES[cue].occurs_in, around)):
                return meant
    return symbol if symbol in UNITS else ""


def _measure_of(match: Match, unit: str) -> Measure:
    upto = NOTATION.parse(match["upto"]) if match["upto"] else None
    return (Size if match["gap"] == "-" else Measure)(NOTATION.parse(match["amount"]), unit, upto, match["scale"] or "")


def _parse_measure(match: Match) -> Measure | None:
    return _measure_of(match, unit) if (unit := _unit_of(match)) else None


def _parse_compound(match: Match) -> Measure | None:
    return _measure_of(match, match["unit"]) if not match["unit"].isalnum() and match["unit"] in UNITS else None


def _parse_portion(match: Match) -> Portion | None:
    return Portion(FRACTION_SHAPE.parse(match), unit) if (unit := _unit_of(match)) else None


def _parse_rate(match: Match) -> Phrase | None:
    unit = _plain_symbol(match["unit"])
    if unit.lower() in WORDS["periods"] or unit == "each":
        return Phrase(unit if unit == "each" else f"per {unit}", "rate")
    if " " in match[0][:2] and not match.string.endswith(" ", 0, match.start()):
        return None
    if unit in UNITS:
        return Phrase(f"per {UNITS[unit].one}", "rate")
    above = _LAST_AMOUNT.match(match.string, match.start())
    is_rate = above and (above["currency"] or above["unit"] in UNITS) and unit.islower() and len(unit) > 2
    return Phrase(f"per {unit}", "rate") if is_rate else None


def _parse_between_amounts(match: Match) -> Sign | None:
    """The slash of 250 mg/5 mL is "per". That of 300°F/149°C gives one amount in two ways."""
    first, second = match["first"].lower(), match["second"].lower()
    if first == second == "°":
        return Sign("slash")  # a day's high and low
    if any(first in WORDS[kind] and second in WORDS[kind] for kind in _KINDS_OF_UNIT):
        return Sign("or")
    is_counted = match["second"] in UNITS or second.removesuffix("s") in WORDS["periods"]
    return Sign("per") if match["first"] in UNITS and is_counted else None


def _parse_after_per(match: Match) -> Abbreviation | None:
    unit = match["lead"] + (match["power"] or "")
    return Abbreviation(UNITS[unit].one, "rate") if unit in UNITS else None


def _parse_bare_unit(match: Match) -> Phrase | None:
    unit = match["unit"]
    return Phrase(UNITS[unit].many, "unit") if unit in UNITS or unit in NAMES["units_of_physics"] else None


def unit_name(unit: str, is_one: bool, context: Context) -> str:
    name = UNITS[unit]
    if is_one or name.one == name.many or modifies_noun(context):
        return name.one
    is_ingredient = unit.lower() in WORDS["weights"] or unit.lower() in WORDS["volumes"]  # 2 lb apples
    following = word_after(context.text, context.end)
    return name.one if is_plural(following) and not (is_ingredient or following in WORDS["links"]) else name.many


def _say_measure(measure: Measure, context: Context) -> str:
    amount = say_numbers(measure.amount, measure.upto, context)
    if measure.scale:
        amount += f" {SCALES[measure.scale]}"
    is_one = amount in ("one", "minus one") or isinstance(measure, Size)
    return f"{amount} {unit_name(measure.unit, is_one, context)}"


def _say_portion(portion: Portion, context: Context) -> str:
    fraction = portion.amount
    is_part = not fraction.whole and int(fraction.numerator) < int(fraction.denominator) <= 100
    unit = unit_name(portion.unit, is_part, context)
    if not is_part or fraction.denominator == "2" or modifies_noun(context):
        return f"{say_fraction(fraction)} {unit}"
    return f"{say_fraction(fraction)} of {'an' if unit.startswith(('a', 'i', 'o', 'hou')) else 'a'} {unit}"


MEASURE = Rule(
    "measure",
    _AMOUNT + _UNIT,
    examples={"1 kg": "one kilogram", "3-5 km²": "three to five square kilometers", "5%": "five percent"},
    triggers=amount_before(_SHORT_WORD),
    parse=_parse_measure,
)
WITH_RATE = Rule(
    "rate",
    rf"(?=.{_RATE_SOON}){_AMOUNT}(?P<unit>{UNIT})(?<=[/·⋅⁻].{{1,12}})(?:\.(?=,))?",
    examples={"60 km/h": "sixty kilometers per hour"},
    triggers=(rf"[\d]{_RATE_SOON}", SIGN_TRIGGER, POINT_TRIGGER),
    parse=_parse_compound,
)
FRACTION_OF_UNIT = replace(FRACTION_SHAPE, parse=_parse_portion).rule(
    examples={"6 1/2 oz": "six and a half ounces"}, name="measure", then=f" ?{_UNIT}", triggers=FRACTION_START
)
RATE = Rule(
    "rate",
    r"(?<=[\d%°€$£×](?: ?[\p{L}²³.]{1,12}+){0,2}(?:/\p{L}{1,7})?|\p{Sc} ?[-\d., ]{1,24} )/ ?"
    r"(?P<unit>(?:sq\.? ?)?\p{L}{1,8}+[²³23]?+)(?![\p{L}\p{M}\d]|/[^\p{L}\d])(?:\.(?=,))?",
    examples={"€9/mo": "nine euros per month"},
    triggers=BesideDigit(r"[/](?= ?[\p{L}])"),
    parse=_parse_rate,
)
BETWEEN_AMOUNTS = Rule(
    "rate",
    r"(?<=\d ?(?:\p{L}{1,4}/)?(?P<first>[°\p{L}℃℉]{1,6}) ?)/(?= ?-?[\d.,]{1,12}+ ?(?P<second>[°\p{L}℃℉]{1,7}+[²³]?))",
    examples={"8 mg/5 mL": "eight milligrams per five milliliters", "9 kg/20 lb": "nine kilograms or twenty pounds"},
    triggers=BesideDigit(r"[/](?= ?-?[\d.,])"),
    parse=_parse_between_amounts,
)
UNIT_AFTER_POWER = Rule(
    "measure",
    rf"(?<={science.POWER_OF_TEN} )(?=[A-Zcdgkmsµμ])(?P<unit>{UNIT})",
    examples={"3e8 m/s": "three times ten to the power of eight meters per second"},
    triggers=science.after_power("[A-Zcdgkmsµμ]"),
    parse=_parse_bare_unit,
)
UNIT_AFTER_PER = Rule(
    "rate",
    rf"(?<={WORD_START}per (?P<lead>[a-z]{{2,3}}))(?:(?P<suffix>\.)|(?P<power>[²³])){WORD_END}",
    examples={"6d. per lb. at most": "six pence per pound at most", "9 per km²": "nine per square kilometer"},
    triggers=("[.](?<=per ...|er ....)", "[²³]"),
    parse=_parse_after_per,
)
VERBALIZERS: dict[type, Verbalizer] = {
    Measure: _say_measure,
    Portion: _say_portion,
    Size: _say_measure,
}
