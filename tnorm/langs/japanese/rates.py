"""Reads the slash of a price or a dose. Japanese says the divisor first: 500円/人 is 一人あたり五百円."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from tnorm.langs.japanese.amounts import NOTATION
from tnorm.langs.japanese.cues import COUNTERS, CUES
from tnorm.langs.japanese.measures import MEASURE, PRICE, UNITS, say_unit
from tnorm.langs.japanese.ranges import ANY_WAVE, COUNTED, parse_counted
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, class_of
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.units import UNIT, UNIT_START
from tnorm.rules.values import Number, Range, Sign

_PERIODS = table(__file__, "periods")
_PERIOD_SAID = {per: behind(f"(?:{per}[額利収給間]|毎{per})[はが:： ]{{0,2}}") for per in _PERIODS}
"""After 月額, 500円/月 needs no 毎月."""
_DIVISORS = COUNTERS | CUES["divisors"]
_DIVISOR = rf"(?:{_DIVISORS.pattern}(?![\p{{Han}}\p{{Katakana}}ー])|{UNIT})"
_AFTER_DIVISOR = rf"(?:{_DIVISORS.pattern}(?={CUES['after_divisors'].pattern}))"
_SLASH = rf"(?P<onward>{ANY_WAVE})? ?[/／] ?"
_PER = rf"{_SLASH}(?P<count>{NOTATION.unsigned})?(?P<per>{_DIVISOR}|{_AFTER_DIVISOR})(?![\d\p{{M}}]| ?[=＝])"
_NO_COUNT = r"(?<=\d{3})(?=/[\p{Han}μµ]|/[md]L)"
_DIVISOR_START = f"(?:{class_of(word[0] for word in _DIVISORS.listed)}|{UNIT_START})"
_SLASH_NEXT = rf"(?=\d*+\.?\d*+[^/／、。]{{0,40}}+[/／] ?[\d.．,，、]{{0,40}}+{_DIVISOR_START})"
_BEFORE_SLASH = (r"[\d]" + _SLASH_NEXT, r"[-−–－+＋±.\\\p{Sc}]" + _SLASH_NEXT)


@dataclass(slots=True)
class Rate:
    """An amount for each `per`, which is a counter or a unit symbol, or for `count` of them."""

    amount: Any
    per: str
    count: Number | None = None
    is_rough: bool = False
    is_lowest: bool = False
    """True for 500円〜/泊."""
    kind: ClassVar = "rate"


def _say_rate(rate: Rate, context: Context) -> str:
    amount = PHRASES["about"] * rate.is_rough + context.alone().say(rate.amount) + PHRASES["to"] * rate.is_lowest
    if not rate.count and rate.per in _PERIODS:
        return amount if context.preceded_by(_PERIOD_SAID[rate.per]) else _PERIODS[rate.per] + amount
    per = say_unit(rate.per) if rate.per in UNITS else rate.per
    return WORDING.fill("rate", context, amount, rate.count or Number("1"), per)


def _is_rate(hit: Hit) -> bool:
    """With one word on both sides, as in 3人/5人 or 500円/800円, the slash is a share or a choice."""
    per, written = hit.value.per, hit.text[hit.match.start() : hit.match.start("per")]
    is_choice = hit.value.count and (per in written or hit.value.count.fraction or _ends_date(hit))
    return (per in _DIVISORS or per in UNITS) and not is_choice


def _ends_date(hit: Hit) -> bool:
    return hit.value.per in "年月日" and any(name in hit[0].partition("/")[0] for name in "年月日")


def _per(amount: Recogniser, examples: dict[str, str], then: str = "") -> Rule:
    def parse(match: Match) -> Rate | None:
        value, count = amount.parse(match), match["count"] and NOTATION.parse(match["count"])
        return value and Rate(value, match["per"], count or None, match["lead"] == "約", bool(match["onward"]))

    rate = replace(amount, name="rate", parse=parse, triggers=_BEFORE_SLASH)
    return rate.rule(examples=examples, before="(?P<lead>約?)", then=then + _PER, when=_is_rate)


def _parse_counted_range(match: Match) -> Any:
    high = parse_counted(match["high"])
    return Range(parse_counted(match["low"]), high) if match["low"] else high


_COUNTED_RANGE = Recogniser(
    "rate", rf"(?:(?P<low>{COUNTED}|{NOTATION.unsigned}){ANY_WAVE})?(?P<high>{COUNTED})", (), _parse_counted_range
)

RATES = (
    _per(_COUNTED_RANGE, {"500円/月": "毎月五百円", "約300円/100g": "百グラムあたり約三百円"}),
    _per(PRICE, {"$9/人": "一人あたり九ドル"}),
    _per(MEASURE, {"20GB／月": "毎月二十ギガバイト"}),
    _per(NOTATION.number(), {"5,000/μL": "一マイクロリットルあたり五千"}, then=_NO_COUNT),
)

OTHER_SLASH = Recogniser(
    "rate",
    rf"[/／](?<=\d ?[\p{{L}}²³]{{1,6}}.)(?={_DIVISORS.pattern}(?!\p{{Han}}))",
    r"[/／](?<=[^\W\d].)",
    lambda _: Sign("per"),
).rule(examples={"5単位/日": "五単位パー日"})

VERBALIZERS: dict[type, Verbalizer] = {Rate: _say_rate}
