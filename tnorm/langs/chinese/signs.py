"""Addresses, Roman numerals, list markers and the signs that stand for words."""

from dataclasses import replace

from tnorm.langs.chinese.amounts import NOTATION, UNITS
from tnorm.langs.chinese.cues import Cue, is_measured
from tnorm.langs.chinese.numbers import digit_by_digit, numeral, say_number
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.patterns import Match, behind
from tnorm.rules.recognisers import RANGE_DASH, Recogniser
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Number, Symbol

_ADDRESS_SIGNS = table(__file__, "address_signs")
_OPERATORS = table(__file__, "operators")
_SYMBOLS = table(__file__, "symbols")
_AFTER_ROMAN = Cue("after_roman")

_LETTER = r"[\p{Latin}--\p{Nl}]"  # not the signs for Roman numerals
# Letters soon after a digit may be a unit, which is about to become a Chinese word.
_LATIN_WORD = rf"(?<!\d.{{0,12}}){_LETTER}"
_ABOUT = behind("(?:[约約]|大概) ?")
_BOUNDS = {"<": "小于", ">": "大于", "<=": "小于等于", ">=": "大于等于", "~": "约"}
# What closes the first end of a range that is read apart from the second: 5月1日-3日, 3万-5万元.
_RANGE_END = (
    r"(?:[年月日号號时時点點分秒岁歲元米度万萬亿億人天周倍%％℃°′″]{1,2}|年代|世[纪紀]|公[里斤尺分]|[厘毫]米|美元|小[时時]|[个個]月"
    r"|[AaPp]\.?[Mm]\.?|[°′″][NSEWCF])"
)
_DASH_BEFORE_AMOUNT = rf"{RANGE_DASH}(?=.?.?[\d公西次上下约約前今])"


def _say_address(hit: Hit) -> str:
    return "".join(hit.value.words(_ADDRESS_SIGNS, digit_by_digit))


def _say_numeral(hit: Hit) -> str:
    return numeral(hit.value.integer)


def _say_list_marker(hit: Hit) -> str:
    return _say_numeral(hit) + ("、" if hit.match.string[hit.end : hit.end + 1].isalnum() else "")


def _parse_roman(match: Match) -> Number | None:
    """X and V are also letters and shapes (X型), and XX stands for a name left out."""
    letters, text = match[0], match.string
    if len(letters) == 1 or letters in ("XX", "XXX"):
        is_counted = letters == "I" and _AFTER_ROMAN.follows(text, match.end())
        is_placed = text.endswith("第", 0, match.start()) or text.startswith("世", match.end())
        if not (is_counted or (is_placed and letters in ("I", "V"))):
            return None
    return Number(shared.roman_digits(letters))


def _say_power(hit: Hit) -> str:
    exponent = say_number(hit.value.power)
    return {"二": "的平方", "三": "的立方"}.get(exponent, f"的{exponent}次方")


def _say_bound(hit: Hit) -> str:
    """约 is not said twice in 大约~5天."""
    word = _BOUNDS[nfkc(hit[0].strip())]
    return "" if word == "约" and hit.preceded_by(_ABOUT) else word


def _say_key(hit: Hit) -> str:
    return "井号" if hit[0][0] in "#＃" else "星号"


def _parse_per(match: Match) -> Symbol | None:
    is_unit = match["unit"] in UNITS if match["unit"] else is_measured(match.string, match.end())
    return Symbol("/") if is_unit or match.string.startswith(("月", "日", "时", "時"), match.end()) else None


ADDRESSES = (
    shared.EMAIL.rule(_say_address, {"li_3@example.cn": "li下划线三艾特example点cn"}),
    shared.URL.rule(_say_address, {"www.example.com/a1": "www点example点com斜杠a一"}),
)

LIST_MARKERS = (
    Recogniser(
        "list_marker",
        r"(?:(?<=^ *)|(?=\d\d?[.．](?:\p{Han}|(?<=[：；]\d\d?.) \p{Han}))(?<=[：；] ?|\p{Han} ))"
        r"(?P<place>\d\d?)[.．)）](?![\d.]|[A-Za-z0-9-]{1,63}\.) *+(?=\S)",
        r"[\d](?=\d?[.．)）](?!\d))",
        lambda m: NOTATION.parse(m["place"]),
    ).rule(lambda hit: _say_numeral(hit) + "、", {"2. 个人简介": "二、个人简介"}),
    shared.CIRCLED_NUMBER.rule(_say_list_marker, {"②准备": "二、准备"}),
)

# These go before the signed numbers, since their dash is no minus.
DASHES = (
    Rule(
        "operator",
        r"(?<=\d\p{Han}{1,3}(?P<lead> ?))[-−－] ?(?=\d[\d.]{0,12}+\p{Han}{1,3}+ ?[=＝])",
        "减",
        {"10元-3元=7元": "十元减三元等于七元"},
        triggers=_DASH_BEFORE_AMOUNT,
    ),
    Rule(
        "range",
        rf"(?<=(?:\d\)? ?{_RANGE_END}[)）]?|\d:\d\d|\d\d[./]\d\d?[./]\d\d?)(?P<lead> ?)){RANGE_DASH}{{1,2}}+ ?"
        r"(?=(?:公元|西元|次日|[上下]午|[约約])?前?[-−]?\d|今)(?!(?<=[年月日].)[\d.]{1,8}[%％℃°度])",
        "到",
        {"5月1日-3日": "五月一日到三日", "9:00～17:00": "九点到十七点"},
        triggers=_DASH_BEFORE_AMOUNT,
    ),
    Rule(
        "range",
        rf"(?<=[\p{{Han}}?？)）](?P<lead> ?)){RANGE_DASH} ?(?=前?\d{{1,4}}年)"
        rf"|^{RANGE_DASH}(?=前?\d{{1,4}}年[\d月日]{{0,6}}[)）])",  # a question mark has ended the sentence
        "到",
        {"（？－220年）": "（？到二二零年）"},
        triggers=_DASH_BEFORE_AMOUNT,
    ),
    Rule(
        "range",
        rf"(?<=\d(?P<counter>\p{{Han}}{{1,3}}|[A-Za-z]{{1,3}})){RANGE_DASH}"
        r"(?=\d[\d,.]{0,20}+(?P=counter)(?!\p{Latin}))",
        "到",
        {"3个-5个": "三个到五个", "8GB-16GB": "八GB到十六GB"},
        triggers=_DASH_BEFORE_AMOUNT,
    ),
    Rule("operator", r"(?<=UTC|GMT)[-−](?=\d)", "减", {"UTC-5": "UTC减五"}, triggers=_DASH_BEFORE_AMOUNT),
)

RULES = (
    shared.ROMAN_SIGN.rule(_say_numeral, {"Ⅱ型": "二型"}),
    Recogniser(
        "roman",
        rf"(?<!{_LETTER}|\p{{M}}|{_LATIN_WORD}[-./&_' ]{{1,3}})(?=[IVX])X{{0,3}}+(?:I[XV]|V?I{{0,3}})"
        rf"(?!\p{{M}}|[-./_' ]?{_LETTER}|(?<=VI)(?:设计|設計|系[统統]|手[册冊]))",
        r"[IVX](?<![A-Za-z].)(?![A-HJ-UWYZa-z])",
        _parse_roman,
    ).rule(_say_numeral, {"III期临床": "三期临床"}),
    science.POWER.rule(_say_power, {"2^10": "二的十次方", "x²": "x的平方"}),
    science.SUBSCRIPT.rule(lambda hit: numeral(hit.value.digits), {"CO₂": "CO二"}),
    Recogniser(
        "per",
        r"(?<=\d ?[\p{L}℃²³㎡]{0,5})[/／](?:(?P<unit>[A-Za-zμµ]{1,4}+[²³]?(?![\p{Latin}\p{M}])|[㎡㎏])|(?=\p{Han}))",
        "[/／]",
        _parse_per,
    ).rule(lambda hit: "每" + UNITS.get(hit["unit"], ""), {"5元/斤": "五元每斤", "3mg/L": "三毫克每升"}),
    shared.unspaced_operator(
        _OPERATORS,
        {"5 - 3 = 2": "五减三等于二", "2*3": "二乘三"},
        replace(shared.OPERATOR, pattern=rf"(?!\^)(?:{shared.OPERATOR.pattern})"),
    ),
    Rule(
        "operator",
        r"(?<=\d ?\p{L}{0,3}(?P<lead> ?))[=＝×](?![=>])(?: (?=\d))?|[=＝×](?<![=<>].)(?= ?\d)|[+＋]",
        lambda hit: _OPERATORS[nfkc(hit[0][0])],
        {"1米=100厘米": "一米等于一百厘米", "C++": "C加加"},
        triggers="[=＝×+＋]",
    ),
    Rule("root", r"√(?=[\d(（])", "根号", {"√2": "根号二"}, triggers="[√]"),
    Rule("key", r"[#＃*＊][号號]?(?=[键鍵])", _say_key, {"按#键": "按井号键"}, triggers="[#＃*＊]"),
    Rule(
        "bound",
        r"[<＜>＞]=?+ ?(?=[-$¥￥]?\d)(?!\d{1,9}[>＞]|\d{4}年)|(?<![\d\p{Latin}%])[~～](?=[$¥￥]?\d)",
        _say_bound,
        {"误差<5%": "误差小于百分之五", "~5天": "约五天"},
        triggers=r"[<＜>＞~～](?=.{0,3}\d)",
    ),
    Rule("range", r"(?<=\d ?[\p{L}%]{0,3}(?P<lead> ?))[→~～] ?(?=\d)", "到", {"3→5": "三到五"}, triggers="[→~～]"),
    Rule(
        "number_sign",
        r"(?<=\d)[#＃](?=\p{Han})|(?<![\p{Latin}\d])[#＃№](?=\d{1,4}(?![\d\p{Latin}]))",
        lambda hit: "第" if hit.match.string[hit.end].isdecimal() else "号",
        {"3#楼": "三号楼", "排名#1": "排名第一"},
        triggers="[#＃№]",
    ),
    Rule("ampersand", rf"(?<!{_LATIN_WORD} ?)[&＆]", "和", {"研究&开发": "研究和开发"}, triggers="[&＆]"),
    shared.symbol(_SYMBOLS).rule(lambda hit: _SYMBOLS[hit.value.sign], {"温度≥0": "温度大于等于零"}),
)
