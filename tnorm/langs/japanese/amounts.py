"""Reads plain numbers: counts, decimals, scale letters and batting averages."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from tnorm.langs.japanese.cues import CUES, NOUN_OR_UNIT, is_topic
from tnorm.langs.japanese.kana import KATAKANA
from tnorm.langs.japanese.numbers import GROUPS, cardinal, decimals
from tnorm.langs.japanese.triggers import DOTTED, lettered, or_signed
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules import science
from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.numerals import DOTTED_THOUSANDS, POINT_TRIGGER, SIGNS
from tnorm.rules.patterns import any_of, behind, compile_pattern
from tnorm.rules.recognisers import DIGIT, Recogniser
from tnorm.rules.scales import SCALE_LETTERS, is_scale, taking_misheard_scale
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Number, Ordinal

_POINT = "[.．]"
_COMMA = r"(?:[,，]|、(?=0\d\d(?![-\d])))"  # vertical text groups digits with 、
# A hyphen after a katakana name or a counter joins, as in ウラン-235 and 第3章-2, unless an amount follows.
_NO_SIGN_AFTER = (
    rf"(?:[\p{{Latin}}\p{{Greek}}\p{{N}}\p{{Pe}}%％°℃'’\-–—]"
    rf"|(?:[{KATAKANA}ー]|\d\p{{Han}})(?=-\d++(?!\.\d|{NOUN_OR_UNIT})))"
)
_GROUP_NAMES = tuple(GROUPS)
_GROUP = r"(?:\d[,，]\d{3}|\d{1,4}+|\d千)(?![\d千]|[.,．，]\d)"
_GROUP_PARTS = compile_pattern(rf"(?P<digits>[\d,，]+)(?P<thousand>千?)(?P<name>[{GROUPS}]?)")
_NUMBER_SIGN = behind(r"(?:N[Oo][.．]|[#＃№]) ?")


class _InGroups(Notation):
    """The notation of 1億2000万 and 2万500."""

    @cached_property
    def unsigned(self) -> str:
        groups = "".join(f"(?:{_GROUP}{name})?+" for name in reversed(GROUPS))
        return rf"(?={_GROUP}[{GROUPS}]){groups}(?:{_GROUP})?+(?!(?<=\p{{L}})\p{{M}})"

    def parse(self, written: str) -> Number:
        total = sum(
            int(NOTATION.parse(digits).integer) * (1000 if thousand else 1) * 10_000 ** (GROUPS.find(name or "-") + 1)
            for digits, thousand, name in _GROUP_PARTS.findall(written)
        )
        return Number(str(total), sign=SIGNS.get(written[0], ""))


NOTATION = Notation(_POINT, _COMMA, _NO_SIGN_AFTER)
IN_GROUPS = _InGroups(_POINT, _COMMA, _NO_SIGN_AFTER)


@dataclass(slots=True)
class Average:
    """The three decimals of a batting average, which are said as tenths, hundredths and thousandths."""

    places: str
    kind: ClassVar = "average"


def say_number(number: Number, context: Context) -> str:
    words = cardinal(number.integer)
    if number.fraction:
        words = PHRASES["decimal"].format(words, decimals(number.fraction))
    elif words == "千" and context.text.startswith(_GROUP_NAMES, context.end):
        words = "一千"
    elif words == "一" and context.preceded_by(_NUMBER_SIGN):
        words = PHRASES["number_one"]
    if number.sign:
        words = WORDING.signed(number.sign, words, context)
    return words + WORDING.pause if context.suffix == " " else words


def _say_ordinal(ordinal: Ordinal, context: Context) -> str:
    is_said = context.before.rstrip().endswith("第") or context.cue_after(CUES["ordinals"])
    return cardinal(ordinal.digits) if is_said else context.numbers.ordinal(ordinal.digits)


def _say_average(average: Average, context: Context) -> str:
    places = zip(average.places, "割分厘", strict=True)
    return "".join(cardinal(digit) + name for digit, name in places if digit != "0") or cardinal("0")


def _counts_audience(context: Context) -> bool:
    return context.has_cue(CUES["audiences"], before=8, after=8)


def _is_scale(hit: Hit) -> bool:
    """A capital K is also a flat (1K), gold (18K) and a screen (4K)."""
    return is_scale(_counts_audience)(hit) and (hit.value.scale != "K" or _counts_audience(hit))


def _is_raised_decimal(hit: Hit) -> bool:
    """Newspapers write the decimal point as ・, but 2・3倍 is "two or three times" and 5・10キロ is a list."""
    whole, places = hit.value.integer, hit.value.fraction
    if is_topic(CUES["before_decimals"], hit):
        return True
    is_list = whole != "0" and places[0] != "0" and (int(places) == int(whole) + 1 or places.endswith("0"))
    return hit.cue_after(CUES["measures"]) and not is_list


NUMBER = replace(NOTATION.number(), parse=taking_misheard_scale(NOTATION.parse)).rule(
    examples={"1,200": "千二百", "-0.05": "マイナス零点〇五", "1000万": "一千万", "3 100": "三、百"},
    then=r"(?P<suffix> (?=\d))?",
    triggers=or_signed(DIGIT),
)

SPECIAL_NUMBERS = (
    DOTTED_THOUSANDS.rule(examples={"2.500.000": "二百五十万"}, triggers=DOTTED),
    science.SCIENTIFIC.rule(examples={"1e-5": "一カケル十のマイナス五乗"}, triggers=lettered("[eE]")),
    Recogniser(
        "average",
        r"0?\.(?P<places>\d{3})(?<!000)(?!\.?\d)",
        (POINT_TRIGGER, r"[0](?=\.)"),
        lambda match: Average(ascii_digits(match["places"])),
        lambda hit: is_topic(CUES["averages"], hit),
    ).rule(examples={"打率.305": "打率三割五厘"}),
    Recogniser(
        "number",
        r"(?<!\d・)(?P<whole>\d{1,4}+)・(?P<places>\d{1,3}+)(?![・.,]?\d)",
        DOTTED,
        lambda match: Number(ascii_digits(match["whole"]), ascii_digits(match["places"])),
        _is_raised_decimal,
    ).rule(examples={"約3・5キロ": "約三点五キロ"}),
)

SCALED = NOTATION.scaled().rule(
    examples={"2.5M": "二百五十万", "10Kフォロワー": "一万フォロワー"},
    triggers=or_signed(lettered(f"{any_of(SCALE_LETTERS)}(?![A-Za-z])")),
    when=_is_scale,
)

VERBALIZERS: dict[type, Verbalizer] = {Average: _say_average, Number: say_number, Ordinal: _say_ordinal}
