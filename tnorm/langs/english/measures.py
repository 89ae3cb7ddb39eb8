"""Amounts with units. A pattern takes anything shaped like a unit, and the table decides."""

from dataclasses import replace
from functools import lru_cache

from tnorm.langs.english.abbreviations import COMPASS
from tnorm.langs.english.context import (
    CUES,
    FRACTION_SHAPE,
    NOTATION,
    WORD_END,
    WORD_START,
    is_plural,
    modifies_noun,
    stop,
    word_after,
    word_before,
)
from tnorm.langs.english.numbers import say_fraction, say_number
from tnorm.langs.english.triggers import SUFFIXED
from tnorm.rules import science
from tnorm.rules.patterns import Match, behind
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Fraction, Measure, Number

UNITS = {symbol: (one, "".join(many) or one + "s") for symbol, (one, *many) in word_lists(__file__, "units").items()}

_POWERS = {"²": "square", "2": "square", "sq": "square", "³": "cubic", "3": "cubic", "cu": "cubic", "fl": "fluid"}
_LENGTHS = ("km", "m", "cm", "mm", "mi", "yd", "ft", "in")
_MULTIPLES = {"k": "thousand", "K": "thousand", "m": "million", "M": "million", "B": "billion", "bn": "billion"}
_LOOK_ALIKES = str.maketrans("\N{MICRO SIGN}\N{MASCULINE ORDINAL INDICATOR}", "\N{GREEK SMALL LETTER MU}°", " .")
_MU_AND_OMEGA = r"\N{MICRO SIGN}\N{GREEK SMALL LETTER MU}\N{GREEK CAPITAL LETTER OMEGA}"
_UNIT = (
    rf"(?P<unit>[%‰℃℉¢′″]|[°º](?: ?[CF]{WORD_END}(?:\.(?= \p{{Ll}}|[,;]))?)?"
    rf"|deg(?:\.? [FC]{WORD_END}(?:\.(?= \p{{Ll}}|[,;]))?|\.(?= Fahr| Cent))"
    rf"|(?:(?:sq|cu|fl)\.? ?)?[A-Za-z{_MU_AND_OMEGA}]{{1,4}}+(?:[²³]|(?<=[mitdn])[23](?![.,]?\d))?+"
    r"(?![\p{L}\p{M}&]|['’]\p{L})(?:\.(?= [\p{Ll}\d]|[,;/]))?)"
)
_AFTER_HOURS = behind(r"\dh ?")


@lru_cache(maxsize=1024)
def _names(written: str) -> tuple[str, str] | None:
    """A unit's singular and plural."""
    symbol = written.translate(_LOOK_ALIKES)
    if symbol in UNITS:
        return UNITS[symbol]
    for power, base in (symbol[:2], symbol[2:]), (symbol[-1], symbol[:-1]):
        if power in _POWERS and base in (*_LENGTHS, "oz"):
            one, many = UNITS[base]
            return f"{_POWERS[power]} {one}", f"{_POWERS[power]} {many}"
    return None


def _is_unit(match: Match) -> bool:
    """Short symbols are also words, initials and parts of names."""
    unit, text, end = match["unit"], match.string, match.end()
    if _names(unit) is None:
        return False
    gap, following = text[match.start("unit") - 1], text[end : end + 2]
    if unit == "in":
        is_after_feet = word_before(text, match.start()) in ("ft", "ft.")
        return (
            gap.isdecimal()
            or is_after_feet
            or ((gap == " " and following in (" (", " x", " ×")) or following[:1] in (")", "."))
        )
    if len(unit) == 1 and unit.isalpha():
        is_initial = unit.isupper() and gap == " " and (following == ". " or word_after(text, end).istitle())
        is_in_name = following[:1] in "-/" and following[1:].isalpha() and gap == " " and unit in "LVW"
        return not (is_initial or is_in_name or gap == "-" or (unit != "h" and following[:1].isdecimal()))
    return True


def _multiple(match: Match) -> str:
    """5m people, 7B parameters"""
    unit = match["unit"]
    if unit not in _MULTIPLES or match.string[match.start("unit") - 1] == " ":
        return ""
    if unit == "K" and (match["amount"] in ("2", "4", "8") or len(match["amount"].partition(".")[0]) > 3):
        return ""  # a screen's resolution, or kelvins
    following = word_after(match.string, match.end())
    is_sure = unit == "bn" or (unit == "k" and len(match["amount"]) > 2) or match.string.startswith("+", match.end())
    return _MULTIPLES[unit] if (is_sure and unit != "m") or is_plural(following) or following == "parameter" else ""


def _parse_measure(match: Match) -> Measure | None:
    if not (_is_unit(match) or _multiple(match)):
        return None
    amount = NOTATION.parse((match["lead"] or "") + match["amount"])
    return Measure(amount, match["unit"], NOTATION.parse(match["upto"]) if match["upto"] else None)


def _unit(hit: Hit, is_one: bool) -> str:
    text = hit.match.string
    one, many = _names(hit["unit"]) or ("", "")
    if hit["unit"] == "m" and (word_after(text, hit.end) == "ago" or hit.preceded_by(_AFTER_HOURS)):
        one, many = UNITS["min"]
    is_modifier = text[hit.match.start("unit") - 1] == "-" or modifies_noun(text, hit.start, hit.end)
    return one if is_one or is_modifier else many


def _measure(hit: Hit) -> str:
    measure: Measure = hit.value
    amount = say_number(measure.amount)
    if measure.upto:
        amount += f" to {say_number(measure.upto)}"
    if hit["scale"]:
        amount += hit["scale"]
    is_one = amount in ("one", "minus one")
    return f"{amount} {_multiple(hit.match) or _unit(hit, is_one)}"


def _fraction_of_unit(hit: Hit) -> str:
    fraction: Fraction = hit.value
    is_part = not fraction.whole and int(fraction.numerator) < int(fraction.denominator) <= 100
    link = " of a" if is_part and fraction.denominator != "2" else ""
    unit = _unit(hit, is_part)
    return f"{say_fraction(fraction)}{link}{'n' if link and unit.startswith(('i', 'o', 'hou')) else ''} {unit}"


def _parse_rate(match: Match) -> str | None:
    unit = match["unit"].removesuffix(".")
    if unit in ("s²", "s2"):
        return "second squared"
    names = _names(unit)
    return names[0] if names else unit if unit in CUES["periods"] else None


def _parse_inches(match: Match) -> Number | Fraction | None:
    """The mark may also close a quotation that began in an earlier sentence."""
    noun = (match["noun"] or "").lower()
    if noun in CUES["openers"] or noun in CUES["saying"]:
        return None
    return NOTATION.parse(match["amount"]) if match["amount"] else FRACTION_SHAPE.parse(match)


def _inches(hit: Hit) -> str:
    size = say_number(hit.value) if hit["amount"] else say_fraction(hit.value)
    return f"{size} {'inch' if hit['noun'] or size == 'one' else 'inches'}{' by' if hit['by'] else ''}"


def _in_parts(hit: Hit, units: dict[str, str]) -> str:
    sizes = [(NOTATION.parse(hit[group]), unit) for group, unit in units.items() if hit[group]]
    return " ".join(f"{say_number(size)} {UNITS[unit][size != Number('1')]}" for size, unit in sizes)


def _angle(hit: Hit) -> str:
    parts = _in_parts(hit, {"degrees": "°", "minutes": "min", "seconds": "sec"})
    return f"{parts} {COMPASS[hit['point']].lower()}{stop(hit.match)}" if hit["point"] else parts


MEASURE = Rule(
    "measure",
    rf"(?:(?<=(?<![\w.)])(?P<lead>\.)))?(?P<amount>{NOTATION.signed})(?:{NOTATION.dash}(?P<upto>{NOTATION.signed}))?"
    rf"(?P<scale> [mb]illion)?[ -]?{_UNIT}",
    _measure,
    {"1 kg": "one kilogram", "3-5 km²": "three to five square kilometers", "5%": "five percent"},
    triggers=NOTATION.number().triggers,
    parse=_parse_measure,
)
FRACTION_OF_UNIT = replace(
    FRACTION_SHAPE, parse=lambda match: FRACTION_SHAPE.parse(match) if _is_unit(match) else None
).rule(_fraction_of_unit, {"6 1/2 oz": "six and a half ounces"}, name="measure", then=f" ?{_UNIT}")
RATE = Rule(
    "rate",
    r"(?<=[\d%°€$£×](?: ?[\p{L}²³.]{1,12}+){0,2}(?:/\p{L}{1,7})?)/(?P<unit>(?:sq\.? )?\p{L}{1,7}+[²³23]?+)"
    r"(?![\p{L}\p{M}\d]|/\P{L})(?:\.(?=,))?",
    lambda hit: f"per {hit.value}",
    {"60 km/h": "sixty kilometers per hour", "$9/mo": "nine dollars per month"},
    triggers="[/](?=[A-Za-z])",
    parse=_parse_rate,
)
UNIT_AFTER_PER = Rule(
    "rate",
    rf"(?<={WORD_START}per (?P<lead>[a-z]{{2,3}}))(?:\.|(?P<power>[²³]))(?![\p{{L}}\p{{M}}])",
    lambda hit: hit.value[0] + stop(hit.match),
    {"6d. per lb. at most": "six pence per pound at most", "9 per km²": "nine per square kilometer"},
    triggers=("[.](?:(?<=per ...)|(?<=per ....))", "[²³]"),
    parse=lambda match: _names(match["lead"] + (match["power"] or "")),
)
ANGLE = science.angle(NOTATION, needs_minutes=False).rule(
    _angle,
    {"40°26′N": "forty degrees twenty six minutes north"},
    then=rf"(?: ?(?P<point>[NSEW]){WORD_END}\.?|(?<![°º]))",
)
HEIGHT = Rule(
    "height",
    r"""(?<!\p{L})(?P<feet>\d\d?)['′’](?: (?=\d\d?["″”]))?(?P<inches>\d\d?(?:\.\d)?)(?:["″”]|''|(?![\w'’]))""",
    lambda hit: _in_parts(hit, {"feet": "ft", "inches": "in"}),
    {"5'10\"": "five feet ten inches"},
    triggers=SUFFIXED,
)
INCHES = Rule(
    "measure",
    rf"""(?:(?P<amount>\d\d?(?:\.\d\d?)?)|{FRACTION_SHAPE.pattern})["”](?<!["“](?<!\d.).{{1,200}}["”])"""
    r"""(?:(?P<by> ?[x×](?= ?\d))|(?<=["”] ?[x×] ?[\d./ -]{1,8}.)|(?= (?P<noun>\p{L}++)))""",
    _inches,
    {'a 15.6" screen': "a fifteen point six inch screen", '8" x 10"': "eight inches by ten inches"},
    triggers=r"""[\d](?=[\d./ -]{0,8}+["”])""",
    parse=_parse_inches,
)
