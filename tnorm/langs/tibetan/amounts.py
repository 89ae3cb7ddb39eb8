"""Says Tibetan amounts. A unit, a currency or "percent" comes before its number, and only once."""

from tnorm.langs.tibetan.cues import PAD
from tnorm.langs.tibetan.numbers import joined
from tnorm.langs.tibetan.syllables import LETTER
from tnorm.rules.amounts import Notation
from tnorm.rules.context import NumberWords
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.recognisers import RANGE_DASH
from tnorm.rules.tables import table
from tnorm.rules.types import Hit
from tnorm.rules.values import Fraction, Measure, Money, Number

UNITS = table(__file__, "units")
CURRENCIES = table(__file__, "currencies")
SCALES = table(__file__, "scales")
DEGREES = ("℃", "°C", "ºC", "°c")
SCALE_BEFORE = f"(?P<lead>(?:(?:ཐེར་འབུམ|སྟོང|ཁྲི|འབུམ|ས་ཡ|བྱེ་བ|དུང་ཕྱུར){PAD}){{0,2}})"
"""A scale word belongs to the number after it, so a unit's name goes before both."""
_BELOW_ZERO = "ཀླད་ཀོར་འོག་གི"
# Diaspora writers set a shad or a tsheg for the point. Two or more of them group the digits instead.
NOTATION = Notation(
    point="[.．།་]",
    no_sign_after=r"[\p{Latin}\p{N}\p{Pe}%°℃'′\-–—]",
    dash=f"{PAD}{RANGE_DASH}{{1,2}} ?",
)

_SIGNS = {"": "", "-": "མོ་གྲངས", "+": "ཕོ་གྲངས", "±": "བསྡོམས་འཐེན"}
_HALF = "ཕྱེད་ཀ"
_RANGE_CLOSED = compile_pattern(f"[ ་)）]{{0,3}}(?:(?:(?:གི|ཀྱི|གྱི|ཡི|འི)་)?བར|ལོ(?:འི|ར)?|རིང)(?!{LETTER})|[)）]| ?[A-Za-z]")


def _is_written(name: str, hit: Hit) -> bool:
    before = hit.match.string[max(0, hit.start - len(name) - 6) : hit.start].rstrip(" ་")
    return before.endswith((name, name + "འི", name + "ས", name + "་མོ"))


def once(name: str, hit: Hit) -> str:
    """The name, unless the writer has put it there already."""
    return "" if _is_written(name, hit) else name


def say_number(number: Number, words: NumberWords) -> str:
    spoken = words.cardinal(number.integer)
    if number.fraction:
        spoken = joined(spoken, "ཚེག", words.digits(number.fraction))
    return joined(_SIGNS[number.sign], spoken) if number.sign else spoken


def say_cardinal(hit: Hit) -> str:
    return say_number(hit.value, hit.numbers)


def say_score(hit: Hit) -> str:
    return "་དང་".join(say_number(part, hit.numbers) for part in hit.value.parts)


def from_to(low: str, high: str, hit: Hit) -> str:
    """བར closes a range, unless it is written, or a bracket or a word for what is counted does."""
    return joined(low, "ནས", high, "" if hit.followed_by(_RANGE_CLOSED) else "བར")


def say_amount(amount: Number, upto: Number | None, hit: Hit) -> str:
    low = say_number(amount, hit.numbers)
    return from_to(low, say_number(upto, hit.numbers), hit) if upto else low


def say_measure(hit: Hit) -> str:
    measure: Measure = hit.value
    return joined(
        once(UNITS[measure.unit], hit), hit["lead"].rstrip(" ་"), say_amount(measure.amount, measure.upto, hit)
    )


def say_temperature(hit: Hit) -> str:
    def degrees(number: Number, below: str, name: str) -> str:
        size = say_number(Number(number.integer, number.fraction), hit.numbers)
        return joined(below if number.sign == "-" else "", name, size)

    measure: Measure = hit.value
    low = degrees(measure.amount, once(_BELOW_ZERO, hit), once("ཏུའུ", hit))
    return from_to(low, degrees(measure.upto, _BELOW_ZERO, ""), hit) if measure.upto else low


def say_angle(hit: Hit) -> str:
    names = once("ཏུའུ", hit), "དང་སྐར་མ", "དང་སྐར་ཆ"
    parts = zip(names, hit.value.parts, strict=False)
    return joined(*(joined(name, say_number(size, hit.numbers)) for name, size in parts))


def say_money(hit: Hit) -> str:
    money: Money = hit.value
    name = "" if _is_written("སྒོར", hit) else CURRENCIES[money.currency]
    scale = hit["lead"].rstrip(" ་")
    return joined(name, scale, SCALES.get(money.scale, ""), say_amount(money.amount, money.upto, hit))


def say_fraction(hit: Hit) -> str:
    fraction: Fraction = hit.value
    cardinal = hit.numbers.cardinal
    part = joined(cardinal(fraction.denominator), "ཆ", cardinal(fraction.numerator))
    if fraction.whole:
        part = joined(cardinal(fraction.whole), "དང", _HALF if hit["parts"] == "½" else part)
    return joined(_SIGNS[fraction.sign], part)


def say_half_digit(hit: Hit) -> str:
    whole = ord(hit[0]) - ord("\N{TIBETAN DIGIT HALF ONE}")
    return joined(hit.numbers.cardinal(str(whole)), "དང", _HALF) if whole else _HALF
