"""Counts, ranges, measures, money and fractions."""

from dataclasses import replace
from functools import partial

from tnorm.langs.chinese.counters import counts_something
from tnorm.langs.chinese.cues import CUES, is_measured
from tnorm.langs.chinese.numbers import SIGNS, cardinal, numeral, say_number, say_quantity
from tnorm.langs.chinese.triggers import (
    BEFORE_WORD_OF_RANGE,
    SPACED,
    dashed,
    lettered,
)
from tnorm.langs.chinese.wording import PHRASES
from tnorm.rules import science
from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.currencies import Currencies
from tnorm.rules.numerals import POINT_TRIGGER, SIGN_TRIGGER
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.recognisers import DASH, Recogniser
from tnorm.rules.scales import SCALE_LETTERS, SCALE_ZEROS, is_scale, misheard_zeros, taking_misheard_scale, times_ten_to
from tnorm.rules.types import Hit
from tnorm.rules.unicode import is_unspaced, nfkc
from tnorm.rules.units import UNIT, Units
from tnorm.rules.values import Angle, Fraction, Measure, Money, Number, Range, Rating, Scaled, Stars

UNITS = Units(__file__, ["one"])
CURRENCIES = Currencies(__file__, ["one"], "CN")
_WAN_LETTERS = ("w", "W")
SCALES = (*SCALE_LETTERS, *_WAN_LETTERS, "million", "billion", *CUES["scales"].words)

RANGE_LINK = rf"(?:{DASH}{{1,2}}|[~～〜]{{1,2}})"
"""The hyphen of -5~-1 is a minus."""

NOTATION = Notation(
    point="[.．]",
    no_sign_after=r"(?:[\p{M}\p{N}\p{Pe}%％°℃’′″+\-–—－]|[\dA-Za-z]'|[\p{L}--\p{Han}](?!-[\d.]{1,8}[%％]))",
    dash=f" ?{RANGE_LINK} ?",
)

NUMBER = replace(NOTATION.number(), parse=taking_misheard_scale(NOTATION.parse))

_UNIT_NEXT = compile_pattern(rf" ?({UNIT})")
_UNIT_AFTER_RANGE = compile_pattern(rf" ?[至到] ?[3-9] ?(?![%％‰])({UNIT})")
_DEGREES_NEXT = compile_pattern(r"(?: ?[至到] ?(?:零下|[-−])?[\d.]{1,6})?(?:度|[摄攝]氏| ?℃| ?°C)")
_BELOW_ZERO = behind("零下 ?")
_HEMISPHERE_WORD = behind("[纬緯经經] ?")
_BEFORE_LETTER = CUES["brands"] | CUES["before_letter"]
_CURRENCY_AND_SLASH = behind("[A-Z]{3}/")
_VOLTS = behind(r"\dV[ /，,]?")
_GOLD_NEXT = compile_pattern(" ?金(?![币幣额額])")
_YUAN_NEXT = compile_pattern(" ?[美港欧歐日]?元")
_MULTIPLE_SIGN = "×"


def has_unit(text: str, end: int) -> bool:
    found = _UNIT_NEXT.match(text, end)
    return found is not None and found[1] in UNITS


def say_count(number: Number, context: Context) -> str:
    if number.fraction == "00" and context.followed_by(_YUAN_NEXT):
        number = replace(number, fraction="")
    if number.fraction or number.sign:
        is_below_zero = number.sign == "-" and context.followed_by(_DEGREES_NEXT)
        if is_below_zero:
            return _temperature(number, context)
        is_two = number.integer == "2" and not number.fraction
        # -2层 is a floor.
        is_counted = is_two and counts_something(context) and not context.cue_after(CUES["place_counters"])
        return SIGNS[number.sign] + "两" if is_counted else say_number(number)
    if number.integer == "2" and (counts_something(context) or _opens_range_of_units(context)):
        return "两"
    if context.text.startswith("一", context.end) and is_measured(context.text, context.end + 1):
        return cardinal(number.integer) + PHRASES["pause"] * number.integer.endswith("0")  # 380一晚 is not 381 nights
    return cardinal(number.integer)


def _opens_range_of_units(context: Context) -> bool:
    found = _UNIT_AFTER_RANGE.match(context.text, context.end)
    return found is not None and found[1] in UNITS


def _span(low: Number, high: Number | None) -> str:
    """One amount or two, before a measure word: 两到三, 一到两, but 二到三十."""
    if high is None:
        return say_quantity(low)
    return (say_quantity if len(high.integer) == 1 else say_number)(low) + "到" + say_quantity(high)


def say_range(span: Range, context: Context) -> str:
    if type(span.low) is Number and type(span.high) is Number:
        if span.low.sign == "-" and context.followed_by(_DEGREES_NEXT):
            return f"{_temperature(span.low, context)}到{_temperature(span.high, context.alone())}"
        if "2" in (span.low.integer, span.high.integer) and counts_something(context):
            return _span(span.low, span.high)
    say = context.alone().say
    return f"{say(span.low)}到{say(span.high)}"


def _scaled_span(value: Scaled | Money | Measure) -> str:
    """Chinese has no word for a million, so such a scale is multiplied in: 2.5M is 两百五十万."""
    if not value.scale:
        return _span(value.amount, value.upto)
    if zeros := SCALE_ZEROS.get(value.scale) or misheard_zeros(value.upto or value.amount, value.scale):
        return _span(times_ten_to(value.amount, zeros), value.upto and times_ten_to(value.upto, zeros))
    return _span(value.amount, value.upto) + ("万" if value.scale in _WAN_LETTERS else value.scale)


_is_scale_letter = is_scale(lambda context: context.cue_after(CUES["counted_in_scales"]) or _is_pay(context))


def _is_pay(context: Context) -> bool:
    return context.has_cue(CUES["counted_in_scales"], before=8, after=0)


def is_scaled(hit: Hit) -> bool:
    """Sizes of files and models, and the carats of gold, keep their letter: 2.5M的文件, 7B模型, 18K金.

    Among Chinese words, M is more often megabytes or metres, so it needs a word for what is counted.
    """
    if not _is_scale_letter(hit) or hit.has_cue(CUES["sized_in_letters"], before=10, after=6):
        return False
    if hit.value.scale in "Kk" and hit.followed_by(_GOLD_NEXT):
        return False
    is_doubtful = hit.value.scale in ("M", "B") and any(map(is_unspaced, hit.before + hit.after))
    return not is_doubtful or hit.has_cue(CUES["counted_in_scales"], before=8, after=4)


def _is_wan(hit: Hit) -> bool:
    """Online, w stands for 万. It is also watts."""
    if hit.has_cue(CUES["power"], before=12, after=8):
        return False
    is_counted = hit.has_cue(CUES["counted_in_scales"], before=8, after=4) or hit.after.startswith("+")
    return is_counted or hit.value.scale == "w"


WAN = Recogniser(
    "scaled",
    rf"(?<!\p{{Latin}})(?P<amount>{NOTATION.unsigned})(?:[wW]?{NOTATION.dash}(?P<upto>{NOTATION.unsigned}))?"
    r"(?P<scale>[wW])(?!\d?[\p{Latin}\p{M}]|\d\d)",
    (lettered("[wW]"), dashed("[wW]"), POINT_TRIGGER),
    lambda match: Scaled(NOTATION.parse(match["amount"]), match["scale"], _number_or_none(match["upto"])),
    _is_wan,
)
"""10w+"""


def _number_or_none(written: str | None) -> Number | None:
    return NOTATION.parse(written) if written else None


def _temperature(number: Number, context: Context) -> str:
    if number.sign != "-":
        return say_quantity(number)
    return ("" if context.preceded_by(_BELOW_ZERO) else "零下") + say_quantity(replace(number, sign=""))


def _share(number: Number, unit: str) -> str:
    """The sign goes before 百分之."""
    return SIGNS[number.sign] + unit + say_number(Number(number.integer, number.fraction)).replace("两百", "二百")


def say_measure(measure: Measure, context: Context) -> str:
    if measure.unit == _MULTIPLE_SIGN:
        return _scaled_span(measure) + PHRASES["times"]
    unit, low, high = UNITS[measure.unit].one, measure.amount, measure.upto
    if "分之" in unit and not measure.scale:
        share, _, rate = unit.partition("分之")
        return "到".join([_share(end, share + "分之") for end in (low, high) if end]) + rate
    if unit.endswith("氏度") and not measure.scale:
        words = _temperature(low, context) + (f"到{_temperature(high, context.alone())}" if high else "")
        return words + ("度" if context.before.endswith("氏") else unit)
    return _scaled_span(measure) + unit


MEASURE = NOTATION.measure(UNITS, scales=[*CUES["scales"].words, *"多余餘"])


def is_unit_meant(hit: Hit) -> bool:
    """People type the capital of 5G, 4S店 and 苹果5S in lower case too."""
    if hit.value.unit not in ("g", "m", "s", "t"):
        return True
    return not (hit.cue_after(CUES["after_letter"]) or hit.cue_before(_BEFORE_LETTER))


OPEN_SHARE = Recogniser(
    "measure",
    rf"(?P<amount>{NOTATION.signed})(?= ?[至到] ?{NOTATION.signed} ?(?P<unit>[%％‰]))",
    (BEFORE_WORD_OF_RANGE, r"[-−–－+＋±.](?=[\d.．,]{1,80}+ ?[至到])"),
    lambda match: Measure(NOTATION.parse(match["amount"]), match["unit"]),
)
"""The 3 of 3至5%, since 百分之 is said first."""


def _has_subject_of_unit(hit: Hit) -> bool:
    unit = hit.value.unit
    if unit == "K" and hit.cue_after(CUES["sized_in_letters"]):
        return False  # 2K屏
    subject = CUES[{"K": "kelvins", "BP": "interest"}.get(unit, "electricity")]
    return unit == "W" or (unit == "A" and hit.preceded_by(_VOLTS)) or hit.has_cue(subject, before=12, after=6)


DOUBTFUL_MEASURE = Recogniser(
    "measure",
    rf"(?P<amount>{NOTATION.unsigned}) ?(?P<unit>[AKw]|bps?|BPs)(?![\p{{Latin}}\p{{M}}\d])",
    (lettered("(?:[AKw]|bp|BP)"), POINT_TRIGGER),
    lambda match: Measure(NOTATION.parse(match["amount"]), match["unit"][:2].upper()),
    _has_subject_of_unit,
)
"""Letters that are a unit only where their subject is meant: 5V/2A, 色温6500K, 降息25bp."""

MULTIPLE = Recogniser(
    "measure",
    rf"(?P<amount>{NOTATION.unsigned})[x×](?=[\p{{Han}}--[倍的]]|[，。；]|$)(?<![-+=] ?[\d.]{{1,9}}.)",
    (lettered("[x×]"), POINT_TRIGGER),
    lambda match: Measure(NOTATION.parse(match["amount"]), _MULTIPLE_SIGN),
)


def money_verbalizers(region: str) -> dict[type, Verbalizer]:
    return {Money: partial(_say_money, CURRENCIES.in_region(region))}


def _say_money(currencies: Currencies, money: Money, context: Context) -> str:
    currency = currencies[money.currency]
    # A bare $ that is the region's own money is plain 元, as ¥ is on the mainland.
    is_local_dollar = nfkc(money.currency) == "$" and currency.code != "USD"
    name = "" if context.cue_after(CUES["currencies"]) else "元" if is_local_dollar else currency.one
    if money.amount.fraction and not money.amount.fraction.strip("0"):
        money = replace(money, amount=replace(money.amount, fraction=""))  # zeros that only fill the places for cents
    if context.cue_after(CUES["yuan"]):
        return ("" if name == "元" else name) + _scaled_span(money)  # NT$5元 is 新台币五元
    return _scaled_span(money) + name


def is_no_currency_pair(hit: Hit) -> bool:
    """The number after USD/CNY is a rate."""
    return not hit.preceded_by(_CURRENCY_AND_SLASH)


def say_fraction(fraction: Fraction, _: Context) -> str:
    whole = f"{numeral(fraction.whole)}又" if fraction.whole else ""
    return f"{SIGNS[fraction.sign]}{whole}{numeral(fraction.denominator)}分之{numeral(fraction.numerator)}"


def is_fraction(hit: Hit) -> bool:
    """24/7 is an idiom, and G96/7 names two trains."""
    if " " in hit[0] and int(hit.value.numerator) >= int(hit.value.denominator):
        return False
    return hit[0] not in CUES["no_fractions"] and not ("A" <= hit.before[-1:] <= "Z")


def say_rating(rating: Rating, _: Context) -> str:
    return f"{say_number(rating.best)}分之{say_number(rating.score)}"


def say_stars(stars: Stars, _: Context) -> str:
    words = PHRASES["star_count"].format(say_quantity(stars.count))
    return PHRASES["stars_out_of"].format(words, say_quantity(stars.best)) if stars.best else words


_DEGREES = science.angle(NOTATION, needs_minutes=False)
ANGLE = replace(
    _DEGREES,
    pattern=rf"{_DEGREES.pattern}(?![CF](?!\p{{Latin}}))(?: ?(?P<side>[NSEW])(?![\p{{Latin}}\p{{M}}]))?",
    triggers=(lettered("[°º]"), POINT_TRIGGER, SIGN_TRIGGER),
    parse=lambda match: replace(_DEGREES.parse(match), side=match["side"] or ""),
)


def say_angle(angle: Angle, context: Context) -> str:
    side = PHRASES[angle.side] if angle.side and not context.preceded_by(_HEMISPHERE_WORD) else ""
    return side + "".join(say_number(size) + name for size, name in zip(angle.parts, "度分秒", strict=False))


SPACED_GROUPS = Recogniser(
    "number",
    r"[1-9][0-9]{0,2}+(?=(?P<gap>[ ，])(?:0|[0-9]{3}(?P=gap)0))(?:(?P=gap)[0-9]{3}){1,4}(?!\d)",
    SPACED,
    lambda match: Number(match[0].replace(match["gap"], "")),
)
"""1 000 000. Without a group that starts with a zero, it could be a list of numbers."""

VERBALIZERS: dict[type, Verbalizer] = {
    Angle: say_angle,
    Fraction: say_fraction,
    Measure: say_measure,
    Number: say_count,
    Range: say_range,
    Rating: say_rating,
    Scaled: lambda scaled, _: _scaled_span(scaled),
    Stars: say_stars,
}
