"""Uyghur amounts. A unit or a currency follows its number, takes the suffix, and is said only once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tnorm.langs.uyghur.alphabet import LETTER, WORD_END
from tnorm.langs.uyghur.cues import CUES, listed, unless_after, unless_before
from tnorm.langs.uyghur.numbers import SCALE_ZEROS, SIGNS, WHOLE, cardinal, say_number, spaced
from tnorm.langs.uyghur.other_scripts import other_script
from tnorm.langs.uyghur.suffixes import ABLATIVE, DATIVE, SUFFIX, UP_TO, attach, is_up_to
from tnorm.langs.uyghur.wording import WORDING, inflected
from tnorm.rules import optional_forms, science
from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.currencies import Currencies
from tnorm.rules.numerals import DOTTED_THOUSANDS
from tnorm.rules.patterns import Match, any_of, behind, compile_pattern
from tnorm.rules.recognisers import DASH, RANGE_DASH, Recogniser
from tnorm.rules.scales import is_scale, times_ten_to
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.units import UNIT_START, Units
from tnorm.rules.values import Fraction, Measure, Money, Number, Scaled, Score

UNITS = Units(__file__, ["one", "before"])
CURRENCIES = Currencies(__file__, ["one"], "CN")
SCALES = table(__file__, "scales")
# An Arabic comma between numbers makes a list, unless a zero follows it. Some writers type an underscore for a dash.
NOTATION = Notation(
    comma=rf"(?:,|،(?=(?:\d{{3}}،)?0\d\d)|{optional_forms.SPACE_BETWEEN_THOUSANDS})", dash=f" ?(?:{RANGE_DASH}|_) ?"
)
YEAR = r"(?:1\d|20)\d\d"

_DEGREES = ("℃", "°C", "ºC", "℉", "°F")
_UNIT_FIRST = replace(NOTATION, no_sign_after=r"\d")
_BEFORE_RESULT = compile_pattern(f" ?(?:{listed('before_results')} )?{listed('results')}")
_AFTER_RESULT = behind(f"نەتىج{LETTER}{{1,4}}:? ")
# 24/7, 120/80 and 2024/5 are pairs of numbers. They are not fractions that were typed backwards, as 4/1 may be.
_PAIR = compile_pattern(rf"(?<=\p{{Latin}})\d|{YEAR}/|24/7(?!\d)|(?!100)1\d\d/(?:1[0-2]|\d)\d(?!\d)")
_BEFORE_WORD = compile_pattern(f" ?{LETTER}")
_DECADE = compile_pattern(r"(?:19|20)\d0s")


def _runs_together(low: Number, high: Number) -> bool:
    """Whether two numbers said side by side could be heard as one: 20-5 as 25, or 100-2000 as 102,000."""
    if low.sign or high.sign:
        return True
    low_size, high_size = len(low.integer), len(high.integer)
    return high_size > max(3, low_size) or (high_size < low_size and low.integer.endswith("0"))


def interval_word(suffix: str) -> str:
    """The ending for "up to" takes no further suffix, so the word for "interval" is added to take it."""
    return attach(WORDING.phrases["interval"], suffix) if suffix and not is_up_to(suffix) else ""


def say_amount(
    low: Number, high: Number | None, name: str, suffix: str, say: Callable[[Number], str] = say_number
) -> str:
    """A range is a pair, بەش-ئالتە, or else "from five up to six"."""
    if high is None:
        return attach(spaced(say(low), name), suffix)
    if is_up_to(suffix) or _runs_together(low, high):
        return spaced(attach(say(low), ABLATIVE), attach(spaced(say(high), name), UP_TO), interval_word(suffix))
    return attach(spaced(f"{say(low)}-{say(high)}", name), suffix)


def _say_scaled(
    value: Scaled | Measure | Money, context: Context, name: str = "", say: Callable[[Number], str] = say_number
) -> str:
    scale = SCALES[value.scale] if value.scale else ""
    return say_amount(value.amount, value.upto, spaced(scale, name), context.suffix, say)


def _say_measure(measure: Measure, context: Context) -> str:
    def say_degrees(number: Number) -> str:
        if number.sign != "-":
            return say_number(number)
        return spaced(unless_before(WORDING.phrases["below_zero"], context), say_number(replace(number, sign="")))

    unit = UNITS[measure.unit]
    name = unless_after(unit.one, context)
    is_temperature = measure.unit in _DEGREES or (measure.unit == "°" and not name)
    amount = _say_scaled(measure, context, name, say_degrees if is_temperature else say_number)
    return spaced(unless_before(unit.before, context), amount)


def _say_money(currencies: Currencies, money: Money, context: Context) -> str:
    return _say_scaled(money, context, unless_after(currencies[money.currency].one, context))


def _say_fraction(fraction: Fraction, _: Context) -> str:
    whole = spaced(cardinal(fraction.whole), WHOLE) if fraction.whole else ""
    part = spaced(attach(cardinal(fraction.denominator), ABLATIVE), cardinal(fraction.numerator))
    return spaced(SIGNS[fraction.sign], whole, part)


def _say_score(score: Score, _: Context) -> str:
    *firsts, last = map(say_number, score.parts)
    return f" {WORDING.phrases['against']} ".join([*(attach(part, DATIVE) for part in firsts), last])


def verbalizers(currencies: Currencies) -> dict[type, Verbalizer]:
    return {
        Measure: _say_measure,
        Money: partial(_say_money, currencies),
        Number: lambda number, context: attach(say_number(number), context.suffix),
        Scaled: _say_scaled,
        **inflected({Fraction: _say_fraction, Score: _say_score}),
    }


def _in_several_scales(recogniser: Recogniser) -> Recogniser:
    """¥2 مىليون 500 مىڭ is one sum, if each part is smaller than the scale before it."""

    def parse(match: Match) -> Money | None:
        money: Money | None = recogniser.parse(match)
        if not money or money.upto or money.amount.fraction:
            return None
        zeros = SCALE_ZEROS[SCALES[money.scale]]
        total = times_ten_to(money.amount, zeros).integer
        for size, scale in zip(match.captures("size"), match.captures("smaller"), strict=True):
            if SCALE_ZEROS[SCALES[scale]] >= zeros:
                return None
            zeros = SCALE_ZEROS[SCALES[scale]]
            part = times_ten_to(NOTATION.parse(size), zeros).integer
            total = total[: -len(part)] + part
        return Money(Number(total, sign=money.amount.sign), money.currency)

    smaller = rf"(?:(?<={LETTER}) (?P<size>\d{{1,3}}) (?={LETTER})(?P<smaller>{any_of(SCALES)})){{1,3}}"
    return replace(recogniser, pattern=f"(?:{recogniser.pattern}){smaller}", parse=parse)


def money_rules(currencies: Currencies) -> tuple[Rule, ...]:
    before = NOTATION.money(currencies, SCALES)
    ending = f"{SUFFIX}(?:(?<!{LETTER})|{WORD_END})"
    return (
        _in_several_scales(before).rule(examples={"€2 مىليون 500 مىڭ": "ئىككى مىليون بەش يۈز مىڭ ياۋرو"}, then=ending),
        before.rule(examples={"€5 گە": "بەش ياۋروغا"}, then=ending),
        NOTATION.money_after(currencies, SCALES).rule(
            examples={"3 مىڭ €": "ئۈچ مىڭ ياۋرو"},
            then=SUFFIX,
            triggers=(*NOTATION.money_after(currencies).triggers, _before_scale_and(r"[\p{Sc}A-Zkz]")),
        ),
    )


def _before_scale_and(first: str) -> str:
    """A trigger for an amount with a scale and then a sign. Any word that starts like a scale would be too many."""
    return rf"[\d](?=\d*+ ?{any_of(SCALES)} ?{first})"


def _unit_first(units: tuple[str, ...], name: str, examples: dict[str, str]) -> Rule:
    """Where the unit comes first, the minus may stand before it: -%5."""
    recogniser = _UNIT_FIRST.unit_first(units, name)

    def parse(match: Match) -> Measure:
        measure: Measure = recogniser.parse(match)
        measure.amount.sign = "-" if match["lead"] else measure.amount.sign
        return measure

    return replace(recogniser, parse=parse).rule(examples=examples, before=r"(?P<lead>(?<![^ (])[-−]|)", then=SUFFIX)


def _is_unit(hit: Hit) -> bool:
    """The s of 1990s does not mean seconds, and "bar" in Latin Uyghur is a common word ("there is")."""
    return not (_DECADE.match(hit[0]) or (hit.value.unit == "bar" and other_script(hit.text)))


def _is_score(hit: Hit) -> bool:
    is_cued = (not hit.suffix and hit.followed_by(_BEFORE_RESULT)) or hit.preceded_by(_AFTER_RESULT)
    return is_cued and not hit.cue_before(CUES["hours"])


def _is_fraction(hit: Hit) -> bool:
    return not _PAIR.match(hit.text, hit.start)


_FRACTION = NOTATION.fraction(mixed=True)


def _parse_fraction(match: Match) -> Fraction:
    """The denominator is said first, so some type it first. Only a fraction over 1, such as 4/1, is turned round."""
    fraction: Fraction = _FRACTION.parse(match)
    if (
        fraction.denominator == "1"
        and fraction.numerator != "0"
        and _BEFORE_WORD.match(match.string, match.end("parts"))
    ):
        return replace(fraction, numerator="1", denominator=fraction.numerator)
    return fraction


CUED_SCORE = NOTATION.score(f" ?[:：] ?|{DASH}").rule(
    examples={"21:19 نەتىجە بىلەن": "يىگىرمە بىرگە قارشى ئون توققۇز نەتىجە بىلەن"},
    before=r"(?=\d{1,3}+ ?[-–:：] ?\d)",
    then=f"(?:(?!{_BEFORE_RESULT.pattern}){SUFFIX})?",
    triggers=r"[\d](?=\d{0,2} ?[-–:：] ?\d)",
    when=_is_score,
)
SCORE = NOTATION.score().rule(examples={"4:0": "تۆتكە قارشى نۆل"}, then=SUFFIX)
DOTTED = DOTTED_THOUSANDS.rule(examples={"2.500.000": "ئىككى مىليون بەش يۈز مىڭ"}, then=SUFFIX)

# In 20 %30 the sign belongs to the second number.
_AFTER_UNIT = rf"(?!(?<= [%℃])\d){SUFFIX}"
MEASURES = (
    NOTATION.measure(_DEGREES, "temperature").rule(
        examples={"-5℃": "نۆلدىن تۆۋەن بەش سېلسىيە گرادۇس"}, then=rf"(?!/\p{{Latin}}){_AFTER_UNIT}"
    ),
    _unit_first(_DEGREES, "temperature", {"℃15 گە": "ئون بەش سېلسىيە گرادۇسقا"}),
    science.angle(NOTATION).rule(examples={"2°5′": "ئىككى گرادۇس بەش مىنۇت"}, then=SUFFIX),
    NOTATION.scaled().rule(
        examples={"50k غا": "ئەللىك مىڭغا"}, then=SUFFIX, when=is_scale(lambda hit: hit.cue_after(CUES["in_millions"]))
    ),
    NOTATION.measure(UNITS, scales=[scale for scale in SCALES if not scale.isascii() or len(scale) > 3]).rule(
        examples={"5kg دىن": "بەش كىلوگرامدىن", "60 km/h": "سائىتىگە ئاتمىش كىلومېتىر"},
        then=_AFTER_UNIT,
        triggers=(*NOTATION.measure(UNITS).triggers, _before_scale_and(UNIT_START)),
        when=_is_unit,
    ),
    optional_forms.amperes_after_volts(NOTATION).rule(examples={"5V 2A": "بەش ۋولت ئىككى ئامپېر"}, then=SUFFIX),
    _unit_first(("%", "％", "‰"), "measure", {"%80 گە": "سەكسەن پىرسەنتكە", "%20-%30": "يىگىرمە-ئوتتۇز پىرسەنت"}),
)
FRACTIONS = (
    NOTATION.rating().rule(examples={"4.5/5": "بەش نومۇردىن تۆت پۈتۈن ئوندىن بەش"}, then=SUFFIX),
    replace(_FRACTION, parse=_parse_fraction).rule(examples={"3/4": "تۆتتىن ئۈچ"}, then=SUFFIX, when=_is_fraction),
)
NUMBERS = (
    # Central Asia writes a decimal comma. It counts only before a scale or a percent sign, as 3,5 may be a list.
    Notation(point=",", comma="(?!)")
    .number()
    .rule(
        examples={"3,5 مىليون": "ئۈچ پۈتۈن ئوندىن بەش مىليون"},
        before=r"(?<!\d,)(?=\d{1,3},\d\d? ?(?:%|مىلي|پىرسەنت|mil[yl]|милл))",
        triggers=r"[\d](?=\d*+,\d)",
    ),
    replace(NOTATION.number(), parse=lambda match: Measure(NOTATION.parse(match[0]), "°")).rule(
        examples={"-3 گرادۇس": "نۆلدىن تۆۋەن ئۈچ گرادۇس"},
        name="temperature",
        before="(?=[-−]\\d)",
        triggers=r"[-−](?=\d)",
        when=lambda hit: hit.cue_after(CUES["degrees"]),
    ),
    NOTATION.number().rule(
        examples={"6 دىن": "ئالتىدىن", "5.3": "بەش پۈتۈن ئوندىن ئۈچ", "-3": "مىنۇس ئۈچ"}, then=SUFFIX
    ),
)
