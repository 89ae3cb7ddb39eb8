"""Says Tibetan amounts. A unit, a currency or "percent" comes before its number, and only once."""

from functools import cache

from tnorm.langs.tibetan.numbers import joined
from tnorm.langs.tibetan.syllables import LETTER
from tnorm.rules.language import NumberWords
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Pattern, behind, compile_pattern
from tnorm.rules.values import Fraction, Measure, Money, Number

UNITS = table(__file__, "units")
CURRENCIES = table(__file__, "currencies")
SCALES = table(__file__, "scales")
DEGREES = ("℃", "°C", "ºC", "°c")
PAD = "[ ་]{0,3}"
SCALE_WORD = "(?:སྟོང|ཁྲི|འབུམ|ས་ཡ|བྱེ་བ|དུང་ཕྱུར|ཐེར་འབུམ)"

_SIGNS = {"": "", "-": "མོ་གྲངས", "+": "ཕོ་གྲངས", "±": "བསྡོམས་འཐེན"}
_HALF = "ཕྱེད་ཀ"
_UNTIL = compile_pattern(f"[ ་)）]{{0,3}}(?:(?:ལོའི|གི|ཀྱི|གྱི|ཡི|འི)་)?བར(?!{LETTER})|[)）]")


@cache
def _already_said(name: str) -> Pattern:
    return behind(f"{name}(?:འི|་མོ|ས)?{PAD}")


def once(name: str, hit: Hit) -> str:
    """The name, unless the writer has put it there already."""
    return "" if hit.preceded_by(_already_said(name)) else name


def say_number(number: Number, words: NumberWords) -> str:
    spoken = words.cardinal(number.integer)
    if number.fraction:
        spoken = joined(spoken, "ཚེག", words.digits(number.fraction))
    return joined(_SIGNS[number.sign], spoken) if number.sign else spoken


def from_to(low: str, high: str, hit: Hit) -> str:
    """བར closes a range, unless it is written or a bracket does."""
    return joined(low, "ནས", high, "" if hit.followed_by(_UNTIL) else "བར")


def say_amount(amount: Number, upto: Number | None, hit: Hit) -> str:
    low = say_number(amount, hit.numbers)
    return from_to(low, say_number(upto, hit.numbers), hit) if upto else low


def say_measure(hit: Hit) -> str:
    measure: Measure = hit.value
    return joined(once(UNITS[measure.unit], hit), say_amount(measure.amount, measure.upto, hit))


def say_temperature(hit: Hit) -> str:
    def degrees(number: Number, name: str) -> str:
        size = say_number(Number(number.integer, number.fraction), hit.numbers)
        return joined("ཀླད་ཀོར་འོག་གི" if number.sign == "-" else "", name, size)

    measure: Measure = hit.value
    low = degrees(measure.amount, once("ཏུའུ", hit))
    return from_to(low, degrees(measure.upto, ""), hit) if measure.upto else low


def say_money(hit: Hit) -> str:
    money: Money = hit.value
    name = "" if hit.preceded_by(_already_said("སྒོར")) else CURRENCIES[money.currency]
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
