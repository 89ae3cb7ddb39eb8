"""Tibetan amounts. A unit, a currency or "percent" comes before its number, and only once."""

from dataclasses import dataclass, replace
from functools import partial

from tnorm.langs.tibetan.cues import COUNTED, CUES, PAD, listed, unless_written
from tnorm.langs.tibetan.numbers import EVERY_WORD, joined
from tnorm.langs.tibetan.syllables import LETTER
from tnorm.langs.tibetan.wording import WORDING, spaced
from tnorm.rules import optional_forms, science
from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.currencies import Currencies
from tnorm.rules.patterns import Match, any_of, behind, compile_pattern
from tnorm.rules.recognisers import DASH, RANGE_DASH, Recogniser, digit_runs
from tnorm.rules.scales import is_scale
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Reach, Rule
from tnorm.rules.units import Units
from tnorm.rules.values import Angle, Fraction, Measure, Money, Number, Scaled

UNITS = Units(__file__, ["one"])
CURRENCIES = Currencies(__file__, ["one"], "CN")
SCALES = table(__file__, "scales")
_NOT_AFTER_DATE = rf"(?<!(?:ཚེས|ཟླ|ཟླ་བ){PAD}\d\d? )"
# Diaspora writers use a shad or a tsheg as the decimal point. Two or more of them group the digits instead.
NOTATION = Notation(
    point="[.．།་]",
    comma=rf"(?:,|(?<=(?<!\d)[༠-༩]{{1,2}}), |{optional_forms.SPACE_BETWEEN_THOUSANDS}{_NOT_AFTER_DATE})",
    no_sign_after=r"[\p{Latin}\p{N}\p{Pe}%°℃'′\-–—]",
    dash=f"{PAD}{RANGE_DASH}{{1,2}} ?",
)

_SCALE_WORDS = [word for word in SCALES if len(word) > 3]
_CELSIUS = ("℃", "°C", "ºC", "°c")
_DEGREE, _BELOW_ZERO, _HALF = (WORDING.phrases[name] for name in ("degree", "below_zero", "half"))
_AFTER_SCALE = behind(f"(?P<scale>(?:{listed('scales')}{PAD}){{1,2}})")
_RANGE_CLOSED = compile_pattern(f"[ ་)）]{{0,3}}(?:(?:(?:གི|ཀྱི|གྱི|ཡི|འི)་)?བར|ལོ(?:འི|ར)?|རིང)(?!{LETTER})|[)）]| ?[A-Za-z]")
_AFTER_COUNTED = behind(f"(?<!སྐར་མ{PAD})(?<={COUNTED}|དུས་ཚོད{PAD})")  # སྐར་མ is also a point in a game
_BEFORE_UNTIL = compile_pattern(f"{PAD}བར")
_BEFORE_WINNING = compile_pattern(f"{PAD}ཐོབ")
_LIKE_CLOCK_TIME = compile_pattern(r"\d\d?[:：]\d[05༠༥]")
_HIGHEST_IMPROPER_NUMERATOR = 19


@dataclass(slots=True)
class HalfDigit(Fraction):
    """One of the digits ༪ to ༲, which stand for ½ to 8½."""


def say_number(number: Number, context: Context) -> str:
    if number.fraction or number.sign:
        return WORDING.say_number(number, context)
    return context.language.numbers.cardinal(number.integer)


def from_to(low: str, high: str, context: Context) -> str:
    """A range ends in བར, "until". It is not added where the text goes on with བར, a bracket or the counted word."""
    return spaced(low, "ནས", high, "" if context.followed_by(_RANGE_CLOSED) else "བར")


def say_scaled(value: Scaled | Measure | Money, context: Context) -> str:
    """The scale word, then the amount or the range."""
    amount = say_number(value.amount, context)
    if value.upto:
        amount = from_to(amount, say_number(value.upto, context), context)
    return spaced(SCALES.get(value.scale, value.scale), amount)


def _say_temperature(measure: Measure, context: Context) -> str:
    def degrees(number: Number, below: str, name: str) -> str:
        return joined(below if number.sign == "-" else "", name, say_number(replace(number, sign=""), context))

    low = degrees(measure.amount, unless_written(_BELOW_ZERO, context), unless_written(_DEGREE, context))
    return from_to(low, degrees(measure.upto, _BELOW_ZERO, ""), context) if measure.upto else low


def _say_measure(measure: Measure, context: Context) -> str:
    if measure.unit in _CELSIUS and not measure.scale:
        return _say_temperature(measure, context)
    return joined(unless_written(UNITS[measure.unit].one, context), say_scaled(measure, context))


def _say_money(currencies: Currencies, money: Money, context: Context) -> str:
    """A bare སྒོར does not tell which currency is meant, so only the currency's own name makes the sign silent."""
    currency = currencies[money.currency]
    is_named = currency.code in CUES and context.cue_before(CUES[currency.code])
    return spaced("" if is_named else unless_written(currency.one, context), say_scaled(money, context))


def in_parts(names: tuple[str, ...], sizes: tuple[Number | None, ...], context: Context) -> str:
    """Hours or degrees, minutes and seconds, each after its name and with "and" between."""
    (name, size), *rest = ((name, size) for name, size in zip(names, sizes, strict=False) if size)
    smaller = (joined("དང", name, say_number(size, context)) for name, size in rest)
    return joined(unless_written(name, context), say_number(size, context), *smaller)


def _say_angle(angle: Angle, context: Context) -> str:
    names = _DEGREE, WORDING.phrases["minute"], WORDING.phrases["second"]
    return spaced(in_parts(names, angle.parts, context), angle.side)


def _say_fraction(fraction: Fraction, context: Context) -> str:
    is_half = (fraction.numerator, fraction.denominator) == ("1", "2")
    if not (is_half and (fraction.whole or isinstance(fraction, HalfDigit))):
        return WORDING.say_fraction(fraction, context)
    words = WORDING.fill("mixed_fraction", context, Number(fraction.whole), _HALF) if fraction.whole else _HALF
    return WORDING.signed(fraction.sign, words, context)


def verbalizers(currencies: Currencies) -> dict[type, Verbalizer]:
    return {
        Angle: _say_angle,
        Fraction: _say_fraction,
        Measure: _say_measure,
        Money: partial(_say_money, currencies),
        Number: say_number,
        Scaled: say_scaled,
    }


def _with_scale_before(recogniser: Recogniser) -> Recogniser:
    """A scale word belongs to the number after it, so it is taken in, and a unit's name goes before both."""

    def parse(match: Match) -> Measure | Money | Reach | None:
        value: Measure | Money | None = recogniser.parse(match)
        start = match.start() - len(match.groupdict().get("lead") or "")
        if not (value and (found := _AFTER_SCALE.match(match.string, start))):
            return value
        value.scale = joined(found["scale"].rstrip(" ་"), SCALES.get(value.scale, ""))
        return Reach(value, found.start("scale"), match.end())

    return replace(recogniser, parse=parse)


def money_rules(currencies: Currencies) -> tuple[Rule, Rule]:
    before, after = (_with_scale_before(form(currencies, SCALES)) for form in (NOTATION.money, NOTATION.money_after))
    return (
        before.rule(examples={"€5": "ཡུ་སྒོར་ལྔ", "དབྱིན་སྒོར་ས་ཡ་£9": "དབྱིན་སྒོར་ས་ཡ་དགུ"}),
        after.rule(examples={"5€": "ཡུ་སྒོར་ལྔ"}),
    )


def _is_score(hit: Hit) -> bool:
    """A word for a contest is not enough, because a match can start at 10:30 or last 3-5 days."""
    if hit.preceded_by(_AFTER_COUNTED) or hit.followed_by(_BEFORE_UNTIL):
        return False
    if hit.has_cue(CUES["results"]):
        return True
    if _LIKE_CLOCK_TIME.match(hit[0]):
        return False
    return hit.has_cue(CUES["contests"]) or hit.followed_by(_BEFORE_WINNING)


def _is_fraction(hit: Hit) -> bool:
    """120/80 and 2023/24 are pairs of numbers."""
    return int(hit.value.numerator) <= max(int(hit.value.denominator), _HIGHEST_IMPROPER_NUMERATOR)


def _counts_people_or_money(context: Context) -> bool:
    return context.cue_before(CUES["in_millions"])


def _parse_grouped(match: Match) -> Number:
    return Number("".join(digit_runs(match["whole"])), "".join(digit_runs(match["decimals"] or "")))


def _parse_half_digit(match: Match) -> HalfDigit:
    return HalfDigit("1", "2", str(ord(match[0]) - ord("\N{TIBETAN DIGIT HALF ONE}")).lstrip("0"))


CUED_SCORE = NOTATION.score(f"[:：]| ?{DASH} ?").rule(
    examples={"2-0 རྒྱལ་ཁ": "གཉིས་དང་ཀླད་ཀོར་རྒྱལ་ཁ"},
    before=r"(?=\d\d? ?[-–:：] ?\d\d?(?![\d:]))",
    triggers=r"[\d](?=\d? ?[-–:：] ?\d)",
    when=_is_score,
)
GROUPED_BY_SHADS_OR_IN_LAKHS = Rule(
    "number",
    r"(?=\d++(?:།\d++།|\.\d\d\.))(?P<whole>\d{1,3}+(?P<cut>[.།])(?:\d\d(?P=cut)){0,3}\d{3}(?:(?P=cut)\d{3}){0,4})"
    r"(?<=\d\D\d{2,3}\D\d{3})(?:[.།](?P<decimals>\d\d))?(?!\d)",
    examples={"༢།༠༠༠།༠༠༠": "ཁྲི་ཉིས་བརྒྱ", "2.00.000": "ཁྲི་ཉི་ཤུ"},
    triggers=r"[\d](?=\d*+[.།]\d++[.།]\d)",
    parse=_parse_grouped,
)
MEASURES = (
    NOTATION.measure(_CELSIUS, "temperature").rule(
        examples={"-5℃": "ཀླད་ཀོར་འོག་གི་ཏུའུ་ལྔ"}, before=f"(?P<lead>(?:{_DEGREE}{PAD}(?=[-−–－]))?)", then=r"(?!/\p{Latin})"
    ),
    science.angle(NOTATION).rule(examples={"30°4′": "ཏུའུ་སུམ་ཅུ་དང་སྐར་མ་བཞི"}),
    NOTATION.scaled().rule(examples={"2.5M": "ས་ཡ་གཉིས་ཚེག་ལྔ"}, when=is_scale(_counts_people_or_money)),
    _with_scale_before(NOTATION.measure(UNITS, scales=_SCALE_WORDS)).rule(
        examples={"5kg": "སྤྱི་རྒྱ་ལྔ", "བརྒྱ་ཆ་5%": "བརྒྱ་ཆ་ལྔ", "5%-6%": "བརྒྱ་ཆ་ལྔ་ནས་དྲུག་བར"}, then=r"(?!(?<=[°º\d])\d)"
    ),
    optional_forms.amperes_after_volts(NOTATION).rule(examples={"5V 2A": "ཧྥུ་ལྔ ཨན་ཕེ་གཉིས"}),
    optional_forms.with_scale_word(NOTATION, _SCALE_WORDS).rule(examples={"2 crore": "བྱེ་བ་གཉིས"}),
    _with_scale_before(NOTATION.unit_first(("%", "％", "‰"))).rule(
        examples={"%5": "བརྒྱ་ཆ་ལྔ"}, before=r"(?<![\d\p{Latin}] ?)"
    ),
)
FRACTION = NOTATION.fraction(mixed=True).rule(examples={"1/4": "བཞི་ཆ་གཅིག", "2½": "གཉིས་དང་ཕྱེད་ཀ"}, when=_is_fraction)

_NUMBER = rf"\p{{N}}|{any_of(EVERY_WORD)}"
LONE_HALF_DIGIT = Rule(
    "fraction",
    rf"(?<!(?:{_NUMBER}) ?)[༪-༲](?! ?(?:{_NUMBER}|བཅོ))",
    examples={"༫": "གཅིག་དང་ཕྱེད་ཀ"},
    triggers="[༪-༲]",
    parse=_parse_half_digit,
)
