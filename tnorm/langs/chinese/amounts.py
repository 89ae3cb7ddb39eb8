"""Counts, ranges, measures, money and fractions, and the choice between 两 and 二."""

from dataclasses import replace

from tnorm.langs.chinese.characters import spellings
from tnorm.langs.chinese.cues import Cue, is_measured
from tnorm.langs.chinese.dates import ERAS, REIGNS
from tnorm.langs.chinese.numbers import SIGNS, cardinal, numeral, say_number, say_quantity
from tnorm.langs.chinese.triggers import LETTERED
from tnorm.rules.amounts import Notation
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.recognisers import COMPOUND, DIGIT, RANGE_DASH, Recogniser
from tnorm.rules.tables import table
from tnorm.rules.types import Hit
from tnorm.rules.values import Fraction, Measure, Money, Number, Range

UNITS = table(__file__, "units")
CURRENCIES = table(__file__, "currencies")
_SCALE_ZEROS = {"k": 3, "K": 3, "m": 6, "M": 6, "B": 9, "bn": 9}
_SCALE_WORDS = (*"百千万亿", "万亿", "百万", "千万", "多万", "多亿")
SCALES = (*_SCALE_ZEROS, *(spelling for word in _SCALE_WORDS for spelling in spellings(word)))

NOTATION = Notation(
    point="[.．]",
    no_sign_after=r"(?:[\p{M}\p{N}\p{Pe}%％°℃'’′″+\-–—－]|[\p{L}--\p{Han}](?!-[\d.]{1,8}[%％]))",
    dash=f" ?{RANGE_DASH}{{1,2}} ?",
)
WITH_RANGE_WORDS = replace(NOTATION, dash=f" ?(?:{RANGE_DASH}{{1,2}}|[至到]) ?")
"""For units that are said first: 3至5% is 百分之三至百分之五."""

_RANKS, _CURRENCY_WORDS = Cue("ranks"), Cue("currencies")
_NAMING = behind(r"\p{Latin}|\d[时時点點] ?|第 ?\d{1,3}[、至到和或]")
_NOT_COUNTING = compile_pattern(r" ?年 ?[\d正]\d? ?月|分 ?之|[对對] ?\d")
_SHORT_RANGE = compile_pattern(r" ?[至到或] ?[3-9]|、3")
_BELOW_ZERO = behind("零下 ?")
_HEMISPHERES = {"N": "北纬", "S": "南纬", "E": "东经", "W": "西经"}
_HEMISPHERE_WORD = behind("[纬緯经經] ?")

# Measure words that begin few other words, so that a number of any size before them is an amount.
SURE_MEASURE = (
    "(?:[个個人名米万萬亿億元多余餘枚种種件吨噸岁歲厘倍张張条條篇座辆輛票磅呎亩畝户戶克场場]"
    "|公[里尺分斤顷頃]|平方|英[里哩尺呎])"
)
# After a short number these may make it a name (90后, 95式, 9.11事件) or the start of a measure (3至5%).
_AFTER_SHORT = (
    r"(?:[\p{Han}--[后後式折事地晚至到]](?![A-Za-z㎡])|[。、；」》]|(?<=\p{Han}\d\d?)）|，(?!0)"
    r"|[至到][0-9]++[\p{Han}、，。])"
)
_DECIMALS = r"(?:\.(?P<decimals>[0-9]++))?+"

COUNT = Recogniser(
    "number",
    r"(?<![第A-Za-z米秒]|[第.] ?)"
    rf"(?:(?P<whole>[1-9][0-9]{{0,2}}+(?:,[0-9]{{3}}){{1,4}}+|[1-9][0-9]?+|0){_DECIMALS}(?={_AFTER_SHORT})"
    rf"|(?!(?:19|20)[0-9][0-9])(?P<whole>[1-9][0-9]{{2,4}}+){_DECIMALS}"
    rf"(?=(?:[至到][0-9]++)?{SURE_MEASURE}[^A-Za-z㎡]))",
    DIGIT,
    lambda match: Number(match[1].replace(",", ""), match[2] or ""),
)
"""The commonest shapes, which need no look at the cues."""


def _counts(hit: Hit) -> bool:
    """Whether a 2 counts something (两个), and is no rank or name (第二个, 康熙二年, 三点二分)."""
    text = hit.match.string
    if _RANKS.precedes(text, hit.start) or REIGNS.precedes(text, hit.start) or ERAS.precedes(text, hit.start):
        return False
    if hit.preceded_by(_NAMING) or hit.followed_by(_NOT_COUNTING):
        return False
    if text.startswith(("线", "線"), hit.end):
        return text.endswith("面", 0, hit.start)  # a station's platforms and tracks; elsewhere 2线 is a route
    rest = _SHORT_RANGE.match(text, hit.end)
    return is_measured(text, rest.end() if rest else hit.end)


def say_count(hit: Hit) -> str:
    number: Number = hit.value
    if number.fraction or number.sign:
        below_zero = number.sign == "-" and hit.match.string.startswith(("度", "摄氏", "攝氏"), hit.end)
        return _temperature(number, hit) if below_zero else say_number(number)
    return "两" if number.integer == "2" and _counts(hit) else cardinal(number.integer)


def _span(low: Number, high: Number | None, to: str = "到") -> str:
    """One amount or two, before a measure word: 两到三, 一到两, but 二到三十."""
    if high is None:
        return say_quantity(low)
    return (say_quantity if len(high.integer) == 1 else say_number)(low) + to + say_quantity(high)


def say_range(hit: Hit) -> str:
    span: Range = hit.value
    return _span(span.low, span.high) if _counts(hit) else f"{say_number(span.low)}到{say_number(span.high)}"


def _temperature(number: Number, hit: Hit) -> str:
    if number.sign != "-":
        return say_quantity(number)
    return ("" if hit.preceded_by(_BELOW_ZERO) else "零下") + say_quantity(replace(number, sign=""))


def _share(number: Number, unit: str) -> str:
    """The sign goes before 百分之."""
    return SIGNS[number.sign] + unit + say_number(Number(number.integer, number.fraction)).replace("两百", "二百")


def say_measure(hit: Hit) -> str:
    measure: Measure = hit.value
    unit, to = UNITS[measure.unit], "至" if "至" in hit[0] else "到"
    amounts = [measure.amount, measure.upto] if measure.upto else [measure.amount]
    if unit.endswith("分之"):
        return to.join(_share(amount, unit) for amount in amounts)
    if unit.endswith("氏度"):
        is_named = hit.match.string.endswith("氏", 0, hit.start)
        return to.join(_temperature(amount, hit) for amount in amounts) + ("度" if is_named else unit)
    return _span(measure.amount, measure.upto, to) + unit


SCALED_MEASURE = Recogniser(
    "measure",
    rf"(?P<amount>{NOTATION.unsigned}) ?(?P<scale>[多余餘百千万萬亿億]{{1,3}}) ?"
    rf"(?P<unit>[A-Za-z]{{1,4}}+[²³23]?+)(?![\d\p{{M}}])",
    LETTERED,
    lambda match: Measure(NOTATION.parse(match["amount"]), match["unit"]) if match["unit"] in UNITS else None,
)


MULTIPLE = Recogniser(
    "measure",
    rf"(?P<amount>{NOTATION.unsigned})[x×](?=[\p{{Han}}--[倍的]]|[，。；]|$)(?<![-+=] ?[\d.]{{1,9}}.)",
    LETTERED,
    lambda match: Measure(NOTATION.parse(match["amount"]), "×"),
)


def say_scaled_measure(hit: Hit) -> str:
    return say_quantity(hit.value.amount) + hit["scale"] + UNITS[hit.value.unit]


def _shifted(number: Number, zeros: int) -> Number:
    """Chinese has no word for a million: $2.5M is 两百五十万美元."""
    return Number(number.integer + number.fraction[:zeros].ljust(zeros, "0"), number.fraction[zeros:], number.sign)


def say_money(hit: Hit) -> str:
    money: Money = hit.value
    currency = "" if _CURRENCY_WORDS.follows(hit.match.string, hit.end) else CURRENCIES[money.currency]
    if zeros := _SCALE_ZEROS.get(money.scale):
        return _span(_shifted(money.amount, zeros), money.upto and _shifted(money.upto, zeros)) + currency
    # Zeros that only fill the places for cents are not said.
    amount = money.amount if money.amount.fraction.strip("0") else replace(money.amount, fraction="")
    return _span(amount, money.upto) + money.scale + currency


def say_fraction(hit: Hit) -> str:
    fraction: Fraction = hit.value
    whole = f"{numeral(fraction.whole)}又" if fraction.whole else ""
    sign = "负" if fraction.sign == "-" else ""
    return f"{sign}{whole}{numeral(fraction.denominator)}分之{numeral(fraction.numerator)}"


RATING = Recogniser(
    "fraction",
    r"(?P<score>\d{1,3}+\.\d{1,2}+)/(?P<best>5|10|100)(?:\.0)?+(?![./]?\d)",
    COMPOUND,
    lambda match: NOTATION.parse(match["score"]),
)
"""4.5/5"""


def say_angle(hit: Hit) -> str:
    side = "" if hit.preceded_by(_HEMISPHERE_WORD) else _HEMISPHERES.get(hit["side"], "")
    return side + "".join(say_number(size) + name for size, name in zip(hit.value.parts, "度分秒", strict=False))


BARE_DECIMAL = Recogniser(
    "number",
    r"(?<=^|[\p{Han} ])\.(?P<decimals>[0-9]{1,3})(?![.\d]| ?年)",
    r"[.](?=\d)(?<![\dA-Za-z].)",
    lambda match: Number("0", match["decimals"]),
)


SPACED_GROUPS = Recogniser(
    "number",
    r"[1-9][0-9]{0,2}+(?=(?P<gap>[ ，])(?:0|[0-9]{3}(?P=gap)0))(?:(?P=gap)[0-9]{3}){1,4}(?!\d)",
    r"[\d](?=\d{0,2}[ ，]\d{3})",
    lambda match: Number(match[0].replace(match["gap"], "")),
)
"""1 000 000. Without a group that starts with a zero, it could be a list of numbers."""


def say_scientific(hit: Hit) -> str:
    return f"{say_number(hit.value.amount)}乘十的{say_number(hit.value.power)}次方"
