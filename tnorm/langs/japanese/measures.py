"""Reads amounts with a unit or a currency."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.langs.japanese.amounts import IN_GROUPS, NOTATION
from tnorm.langs.japanese.cues import CUES
from tnorm.langs.japanese.numbers import GROUPS, cardinal
from tnorm.langs.japanese.ranges import with_limit
from tnorm.langs.japanese.triggers import BEFORE_CURRENCY, BEFORE_UNIT, IN_GROUPS_NEXT, lettered, or_signed
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules import science
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.currencies import Currencies
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import Recogniser, unpadded
from tnorm.rules.scales import SCALE_ZEROS, misheard_zeros, times_ten_to
from tnorm.rules.triggers import listed
from tnorm.rules.types import Hit, Rule
from tnorm.rules.units import UNIT, UNIT_START, Units
from tnorm.rules.values import Angle, Measure, Money, Number, Range, Scaled

UNITS = Units(__file__, ["one", "before"])
CURRENCIES = Currencies(__file__, ["one", "cent"], "JP")

_KANJI_SCALES = ["千", *(place + group for group in GROUPS for place in ("", "百", "千"))]
_SCALES = [*SCALE_ZEROS, *_KANJI_SCALES]
_PRICE = compile_pattern(r"\d{3}")
_SPEED = behind("[時秒風]速[はが約 ]{0,3}")
_CURRENCY_PAIR = behind(r"[A-Z]{3}/")
_DOUBTFUL_UNITS = {name.removeprefix("unit_"): cue for name, cue in CUES.items() if name.startswith("unit_")}
_EQUALS = compile_pattern(" ?[=＝]")
_SECOND_GROUP = compile_pattern(rf"[{GROUPS}]\d")
_HIGHEST_FLOOR = 70


@dataclass(slots=True)
class UnitAlone:
    """A unit whose amount is another token, such as a fraction."""

    unit: str
    kind: ClassVar = "unit"


@dataclass(slots=True)
class Floor:
    """B1F has the level -1."""

    level: Number
    kind: ClassVar = "floor"


def _say_size(amount: Measure | Money | Scaled, context: Context) -> str:
    """The amount or the range, with its scale. A scale in kanji is said as it is written."""
    if amount.scale in SCALE_ZEROS:
        return WORDING.say_scaled(amount, context)
    if amount.scale and (zeros := misheard_zeros(amount.upto or amount.amount, amount.scale)):
        low, high = (end and times_ten_to(end, zeros) for end in (amount.amount, amount.upto))
        return context.alone().say(Range(low, high) if high else low)
    words = context.alone().say(Range(amount.amount, amount.upto) if amount.upto else amount.amount)
    return ("一千" if words == "千" and amount.scale[:1] in tuple(GROUPS) else words) + amount.scale


def _say_measure(measure: Measure, context: Context) -> str:
    name = UNITS[measure.unit]
    is_said = name.before and (context.before.endswith(name.before) or context.preceded_by(_SPEED))
    return ("" if is_said else name.before) + _say_size(measure, context) + name.one


def say_unit(symbol: str) -> str:
    """The name of a unit that comes after its number. 時速 cannot stand there, so km/h is キロメートル毎時."""
    name = UNITS[symbol]
    return name.one + f"毎{name.before[0]}" if name.before.endswith("速") else name.before + name.one


def _say_money(money: Money, context: Context) -> str:
    currency, amount = CURRENCIES[money.currency], money.amount
    for word in CUES["currency_words"].listed:
        if currency.one.endswith(word) and context.text.startswith(word, context.end):  # ¥500円
            return _say_size(money, context) + currency.one.removesuffix(word)
    if not (currency.cent and len(amount.fraction) == 2) or money.upto or money.scale:
        return _say_size(money, context) + currency.one
    whole, cents = cardinal(amount.integer) + currency.one, cardinal(amount.fraction) + currency.cent
    words = whole if amount.fraction == "00" else whole + cents if amount.integer.strip("0") else cents
    return WORDING.signed(amount.sign, words, context)


def _say_floor(floor: Floor, context: Context) -> str:
    return PHRASES["basement" if floor.level.sign == "-" else "floor"].format(cardinal(floor.level.integer))


def _is_price(hit: Hit) -> bool:
    """Japanese fonts draw the backslash as the yen sign, but \\1 is not a price. Nor is the rate in USD/JPY 150."""
    if hit.preceded_by(_CURRENCY_PAIR):
        return False
    return hit.value.currency != "\\" or bool(_PRICE.match(hit.value.amount.integer))


def _parse_floor(match: Match) -> Floor | None:
    level = Number(unpadded(match["level"]), sign="-" if match["lead"] else "")
    return Floor(level) if int(level.integer) <= _HIGHEST_FLOOR else None


def _parse_coordinate(match: Match) -> Angle:
    return Angle(_ANGLE.parse(match).parts, match["side"])


def _say_angle(angle: Angle, context: Context) -> str:
    return (PHRASES[f"side_{angle.side}"] if angle.side else "") + WORDING.say_angle(Angle(angle.parts), context)


def _is_one_measure(hit: Hit) -> bool:
    """With its unit twice, it may be a difference (90% - 81% = 9%), or have a scale at one end (4万km〜500km)."""
    is_unit_twice = hit.value.upto and hit.match.start("unit") < hit.match.start("upto")
    return not (is_unit_twice and (hit.value.scale or hit.followed_by(_EQUALS)))


def _is_in_groups(hit: Hit) -> bool:
    """A number with one group, such as 4万, has a scale instead."""
    return not hit.value.upto and bool(_SECOND_GROUP.search(hit[0]))


def _in_groups(amount: Recogniser, examples: dict[str, str]) -> Rule:
    triggers = tuple(trigger + IN_GROUPS_NEXT for trigger in listed(amount.triggers))
    return amount.rule(examples=examples, triggers=triggers, when=_is_in_groups)


_ANGLE = science.angle(NOTATION, needs_minutes=False)
_UNIT_TRIGGERS = or_signed(BEFORE_UNIT)
_ANGLE_TRIGGERS = or_signed(lettered("[°º]"))
PRICE = NOTATION.money(CURRENCIES, _SCALES)
MEASURE = replace(NOTATION.measure(UNITS, scales=_KANJI_SCALES), triggers=_UNIT_TRIGGERS)

MONEY = (
    _in_groups(IN_GROUPS.money(CURRENCIES), {"€2万500": "二万五百ユーロ"}),
    PRICE.rule(
        examples={"¥1,200": "千二百円", "$5.50": "五ドル五十セント", "$1.5M": "百五十万ドル"},
        then="(?P<suffix>[-－](?=[)）。、]|$))?",
        when=_is_price,
    ),
    NOTATION.money_after(CURRENCIES, _SCALES).rule(
        examples={"5€": "五ユーロ"},
        triggers=or_signed(BEFORE_CURRENCY),
        when=lambda hit: hit.value.currency != "\\",
    ),
)

MEASURES = (
    _in_groups(replace(IN_GROUPS.measure(UNITS), triggers=_UNIT_TRIGGERS), {"1万2000km": "一万二千キロメートル"}),
    replace(_ANGLE, parse=_parse_coordinate).rule(
        examples={"35°N": "北緯三十五度"},
        triggers=_ANGLE_TRIGGERS,
        then=r" ?(?P<side>[NSEW])(?![\p{Latin}\p{M}])",
    ),
    science.angle(NOTATION).rule(examples={"35°41′": "三十五度四十一分"}, triggers=_ANGLE_TRIGGERS),
    MEASURE.rule(
        examples={"-3℃": "マイナス三度", "5〜8%": "五から八パーセント", "60km/h": "時速六十キロメートル"},
        when=_is_one_measure,
    ),
    NOTATION.measure(_DOUBTFUL_UNITS).rule(
        examples={"電流2A": "電流二アンペア"},
        before=r"(?<!\p{Latin})",
        then=r"(?!\d)",
        triggers=_UNIT_TRIGGERS,
        when=lambda hit: hit.has_cue(_DOUBTFUL_UNITS[hit.value.unit], before=12, after=8),
    ),
    Recogniser(
        "unit",
        rf"(?<=\d[千百]?[千{GROUPS}]?(?P<lead> ?))(?P<unit>{UNIT})",
        rf"{UNIT_START}(?:(?<=[\d千{GROUPS}].)|(?<=[\d千{GROUPS}] .))",
        lambda match: UnitAlone(match["unit"]) if match["unit"] in UNITS else None,
    ).rule(examples={"1/2 L": "二分の一リットル"}),
    Recogniser(
        "floor",
        r"(?<=(?<![\p{Latin}\d])(?P<lead>B?))(?P<level>\d\d?)F(?![\p{Latin}\p{M}\d])",
        lettered("F"),
        _parse_floor,
    ).rule(examples={"3F": "三階", "B1F": "地下一階"}),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Angle: _say_angle,
    Floor: _say_floor,
    Measure: with_limit(_say_measure),
    Money: with_limit(_say_money),
    Scaled: _say_size,
    UnitAlone: lambda alone, _: say_unit(alone.unit),
}
