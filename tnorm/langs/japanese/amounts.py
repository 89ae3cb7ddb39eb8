"""Reads numbers, measures, money and fractions."""

from dataclasses import replace
from functools import cache

from tnorm.langs.japanese.cues import COUNTED, TOPIC, cue
from tnorm.langs.japanese.kana import HIRAGANA, KATAKANA
from tnorm.langs.japanese.long_vowels import WAVE
from tnorm.langs.japanese.numbers import GROUPS, SIGNS, cardinal, say_number
from tnorm.langs.japanese.ranges import OPENING, up_to
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.amounts import Notation
from tnorm.rules.patterns import Match, Pattern, any_of, behind, class_of, compile_pattern
from tnorm.rules.recognisers import COMPOUND, DIGIT
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Fraction, Measure, Money, Number, Range

UNITS = word_lists(__file__, "units")
_CURRENCIES = word_lists(__file__, "currencies")
_SCALE_ZEROS = {"K": 3, "k": 3, "M": 6, "million": 6, "B": 9, "bn": 9, "billion": 9}

# A hyphen after a katakana name or a counter joins, as in ウラン-235 and 第3章-2, unless an amount follows.
NOTATION = Notation(
    point="[.．]",
    comma=r"(?:[,，]|、(?=0\d\d(?![-\d])))",  # vertical text groups digits with 、
    no_sign_after=rf"(?:[\p{{Latin}}\p{{Greek}}\p{{N}}\p{{Pe}}%％°℃'’\-–—]"
    rf"|(?:[{KATAKANA}ー]|\d\p{{Han}})(?=-\d++(?!\.\d|{COUNTED})))",
)
_NUMBER = NOTATION.unsigned
_ANY_RANGE = NOTATION.range()
_SCALED = rf"(?:[千百]?[{GROUPS}]|千)"
_UNIT = rf"(?:{any_of(UNITS)}(?![\p{{Latin}}\p{{M}}²³]))"
_BARE_POINT = r"[.](?=\d)(?<![\dA-Za-z].)"
_UNIT_START = class_of(unit[0] for unit in UNITS)


@cache
def _already_said(word: str) -> Pattern:
    return behind(rf"{'[時秒風]速' if word.endswith('速') else word}[はが約 ]{{0,3}}")


def _with_numerals(text: str) -> str:
    """Read the numbers in a stretch such as 3万5,000円."""
    return compile_pattern(_NUMBER).sub(lambda match: say_number(NOTATION.parse(match[0])), text)


def _number(hit: Hit) -> str:
    spoken = say_number(hit.value)
    if spoken == "千" and hit.match.string.startswith(tuple(GROUPS), hit.end):
        return "一千"
    return spoken + "、" if hit["gap"] else spoken


def _measure(hit: Hit) -> str:
    measure: Measure = hit.value
    name, *prefixes = UNITS[measure.unit]
    spoken = "".join(word for word in prefixes if not hit.preceded_by(_already_said(word))) + say_number(measure.amount)
    if measure.upto:
        is_unit_repeated = hit.match.start("unit") < hit.match.start("upto")
        spoken += (name if is_unit_repeated else "") + "から" + say_number(measure.upto)
    return spoken + name


def _unit_after(symbol: str) -> str:
    """Once its number has been said, a speed is 毎時 or 毎秒."""
    name, *prefixes = UNITS[symbol]
    return name + "".join(f"毎{word[0]}" for word in prefixes if word.endswith("速"))


def _times_ten(number: Number, zeros: int) -> Number:
    decimals = number.fraction.ljust(zeros, "0")
    return Number(number.integer + decimals[:zeros], decimals[zeros:], number.sign)


def _money(hit: Hit) -> str:
    money: Money = hit.value
    name, *hundredth = _CURRENCIES[money.currency]
    amounts = [_times_ten(amount, _SCALE_ZEROS.get(money.scale, 0)) for amount in (money.amount, money.upto) if amount]
    amount = amounts[0]
    if hundredth and len(amount.fraction) == 2 and not (money.upto or hit["rest"]):
        whole, cents = cardinal(amount.integer) + name, cardinal(amount.fraction) + hundredth[0]
        spoken = whole if amount.fraction == "00" else whole + cents if amount.integer.strip("0") else cents
        return SIGNS[amount.sign] + spoken
    return "から".join(map(say_number, amounts)) + _with_numerals(hit["rest"]) + name


def _fraction(hit: Hit) -> str:
    fraction: Fraction = hit.value
    whole = cardinal(fraction.whole) + "と" if fraction.whole else ""
    return f"{SIGNS[fraction.sign]}{whole}{cardinal(fraction.denominator)}分の{cardinal(fraction.numerator)}"


def _over(hit: Hit) -> str:
    return _with_numerals(f"{hit['bottom']}分の{hit['top']}")


def _angle(hit: Hit) -> str:
    return "".join(say_number(size) + name for size, name in zip(hit.value.parts, "度分秒", strict=False))


def _parse_range(match: Match) -> Range | None:
    """With no counter after it, a pair that falls is a difference (10 - 3) or a name (747-400). 1980-90 rises."""
    span: Range = _ANY_RANGE.parse(match)
    low, high = span.low.integer, span.high.integer
    is_falling = (len(low), low) > (len(high), high) and high[0] != "0"
    is_apart = " - " in match[0] or "−" in match[0] or ("-" in match[0] and len(low) == len(high) > 2)
    return None if is_falling and is_apart and not match["counter"] else span


def _parse_season(match: Match) -> Range | None:
    """The second year is the next, which before the common era is the one below."""
    low, high = map(shared.unpadded, match.group("low", "high"))
    is_next = any(str(int(low) + step).endswith(ascii_digits(match["high"])) for step in (1, -1))
    return Range(Number(low), Number(high)) if is_next else None


def _range(hit: Hit) -> str:
    return f"{say_number(hit.value.low)}から{say_number(hit.value.high)}"


def _parse_floor(match: Match) -> Number | None:
    return Number(shared.unpadded(match["floor"])) if int(match["floor"]) <= 70 else None


# Most numbers are a few digits between Japanese words. Trying that first spares them every other pattern.
COUNT = shared.Recogniser(
    "number",
    rf"(?<![ -~．＃№])[1-9][0-9]{{0,3}}+(?!(?<=1000)[{GROUPS}]|(?<=[治正和成]1)年)"
    rf"(?=[\p{{Han}}{KATAKANA}]|(?<!\d{{3}}){HIRAGANA})",
    DIGIT,
    lambda match: Number(match[0]),
).rule(lambda hit: cardinal(hit.value.integer), {"鳥が12羽": "鳥が十二羽"})

NUMBER = NOTATION.number().rule(
    _number,
    {"1,200": "千二百", "-0.05": "マイナス零点〇五", "1000万": "一千万", "3 100": "三、百"},
    then=r"(?P<gap> (?=\d))?",
)

RANGE = replace(_ANY_RANGE, parse=_parse_range).rule(
    _range,
    {"3〜5人": "三から五人", "前8-6世紀": "前八から六世紀"},
    then=rf"(?![:/]\d)(?=(?P<counter>{COUNTED})?)",
)

SEASON = shared.Recogniser(
    "range",
    r"(?P<low>\d{3,4}+)/(?P<high>\d{1,4}+)(?![/.,]?\d)",
    COMPOUND,
    _parse_season,
).rule(
    _range,
    {"2019/20シーズン": "二千十九から二十シーズン", "前497/6年": "前四百九十七から六年"},
    then=r"(?=年|シーズン|(?<=\d{4}/\d{4}))",
)

# A batting average is said in tenths, hundredths and thousandths.
BARE_DECIMALS = (
    Rule(
        "average",
        rf"(?<={cue('averages')}{TOPIC})\.(?P<places>[0-9]{{3}})(?<!000)(?!\.?\d)",
        lambda hit: "".join(cardinal(d) + name for d, name in zip(hit["places"], "割分厘", strict=True) if d != "0"),
        {"打率.305": "打率三割五厘"},
        triggers=_BARE_POINT,
    ),
    shared.Recogniser(
        "number",
        r"(?<=^|[\p{Han}\p{Hiragana} ])\.(?P<places>[0-9]{1,3})(?![.\d]|[年月日])",
        _BARE_POINT,
        lambda match: Number("0", match["places"]),
    ).rule(lambda hit: say_number(hit.value), {"差は.5": "差は零点五"}),
)

SCIENTIFIC = science.SCIENTIFIC.rule(
    lambda hit: f"{say_number(hit.value.amount)}カケル十の{say_number(hit.value.power)}乗",
    {"1e-5": "一カケル十のマイナス五乗"},
)

# Accounts mark a loss with a triangle. In shogi, one stands before a square such as 7六.
LOSS = Rule(
    "loss",
    rf"[▲△](?={_NUMBER}(?![一二三四五六七八九.]))",
    SIGNS["-"],
    {"▲2.5%": "マイナス二点五パーセント"},
    triggers="[▲△]",
)

MONEY = (
    # Japanese fonts draw the backslash as the yen sign, but \1 is no price.
    NOTATION.money(_CURRENCIES, _SCALE_ZEROS).rule(
        up_to(_money),
        {"¥1,200": "千二百円", "$5.50": "五ドル五十セント", "$1.5M": "百五十万ドル", "€2万500": "二万五百ユーロ"},
        before=r"(?!-?\\(?!\d{3}|\d\d?,\d{3}))",
        then=rf"(?P<rest>(?:{_SCALED}(?:{_NUMBER})?){{0,4}})(?:円|ドル)?(?!(?<=\p{{L}})\p{{M}})",
    ),
    NOTATION.money_after(_CURRENCIES.keys() - {"\\"}, _SCALE_ZEROS).rule(_money, {"5€": "五ユーロ"}, then="(?P<rest>)"),
)

MEASURES = (
    science.angle(NOTATION).rule(_angle, {"35°41′": "三十五度四十一分"}),
    NOTATION.measure(UNITS).rule(
        up_to(_measure), {"-3℃": "マイナス三度", "5〜8%": "五から八パーセント", "60km/h": "時速六十キロメートル"}
    ),
    Rule(
        "unit",
        rf"(?={_UNIT_START})(?<=\d{_SCALED}?(?P<lead> ?))(?P<unit>{_UNIT})",
        lambda hit: _unit_after(hit["unit"]),
        {"4万km": "四万キロメートル", "1/2 L": "二分の一リットル"},
        triggers=rf"{_UNIT_START}(?:(?<=[\d千{GROUPS}].)|(?<=[\d千{GROUPS}] .))",
    ),
    Rule(
        "rate",
        rf"[/／](?<=\d ?[\p{{L}}²³]{{1,6}}.|\p{{Sc}}[\d,.]{{1,12}}.)"
        rf"(?:(?P<unit>{_UNIT})|(?={cue('rates')}(?!\p{{Han}})))",
        lambda hit: "パー" + (_unit_after(hit["unit"]) if hit["unit"] else ""),
        {"90mg/dL": "九十ミリグラムパーデシリットル", "500円/月": "五百円パー月"},
        triggers="[/／]",
    ),
    shared.Recogniser(
        "floor",
        r"(?P<floor>\d\d?)F(?![\p{Latin}\p{M}\d])(?<=(?<![\p{Latin}\d])(?P<lead>B?)\d\d?F)",
        r"[\d](?=\d?F)",
        _parse_floor,
    ).rule(
        lambda hit: ("地下" if hit["lead"] else "") + say_number(hit.value) + "階", {"3F": "三階", "B1F": "地下一階"}
    ),
)

FRACTIONS = (
    Rule(
        "fraction",
        r"(?:(?P<minus>[-−])(?=√))?(?=√|\d{1,9}/√)(?P<top>√?\d{1,9})/(?P<bottom>√?\d{1,9}+)",
        lambda hit: SIGNS["-" if hit["minus"] else ""] + _over(hit).replace("√", "ルート"),
        {"√3/2": "二分のルート三", "1/√2": "ルート二分の一"},
        triggers=(COMPOUND, "[√]", "[-−](?=√)"),
    ),
    NOTATION.fraction(mixed=True).rule(
        _fraction, {"1/3": "三分の一", "1½": "一と二分の一"}, before=r"(?!24/7(?!\d))", then=r"(?!,\d{3})"
    ),
    Rule(
        "fraction",
        r"(?P<top>\d{1,3}+\.\d{1,2}+)/(?P<bottom>5|10|100)(?:\.0)?+(?![./]?\d)",
        _over,
        {"4.5/5": "五分の四点五"},
        triggers=COMPOUND,
    ),
    Rule(
        "fraction",
        rf"(?P<top>\d{{1,9}}+)/(?=\d{{1,3}},\d{{3}})(?P<bottom>{_NUMBER})",
        _over,
        {"1/25,000": "二万五千分の一"},
        triggers=COMPOUND,
    ),
)

UPPER_LIMIT = Rule(
    "range",
    rf"{OPENING}{WAVE} ?(?P<amount>(?:{_NUMBER}{cue('counters')}{{1,3}}+){{1,5}}+)"
    rf"(?![\p{{Han}}\p{{M}}]|{_UNIT})(?:まで)?",
    lambda hit: _with_numerals(hit["amount"]) + "まで",
    {"〜3月31日": "三月三十一日まで"},
    triggers=WAVE,
)
