"""Addresses, Roman numerals, list markers and the signs that stand for words."""

from dataclasses import replace

from tnorm.langs.chinese.amounts import NOTATION, UNITS
from tnorm.langs.chinese.cues import Cue, is_measured
from tnorm.langs.chinese.numbers import digit_by_digit, numeral, say_number
from tnorm.rules import recognisers as shared
from tnorm.rules.recognisers import DIGIT, RANGE_DASH, Recogniser
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Match, Rule
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Digits, Number, Symbol

_ADDRESS_SIGNS = table(__file__, "address_signs")
_OPERATORS = table(__file__, "operators")
_SYMBOLS = table(__file__, "symbols")
_AFTER_ROMAN = Cue("after_roman")

_SUPERSCRIPT, _SUBSCRIPT = "[⁰¹²³⁴-⁹]", "[₀-₉]"
_BOUNDS = {"<": "小于", "＜": "小于", ">": "大于", "＞": "大于", "~": "约", "～": "约"}
# What closes the first end of a range that is read apart from the second: 5月1日-3日, 3万-5万元.
_RANGE_END = (
    r"(?:[年月日号號时時点點分秒岁歲元米度万萬亿億人天周倍%％℃°′″]{1,2}|年代|世[纪紀]|公[里斤尺分]|[厘毫]米|美元|小[时時]|[个個]月"
    r"|[AaPp]\.?[Mm]\.?|[°′″][NSEWCF])"
)


def _say_address(hit: Hit) -> str:
    return "".join(_ADDRESS_SIGNS.get(part) or digit_by_digit(part) for part in hit.value.parts)


def _say_numeral(hit: Hit) -> str:
    return numeral(hit.value.integer)


def _say_list_marker(hit: Hit) -> str:
    return _say_numeral(hit) + ("、" if hit.match.string[hit.end : hit.end + 1].isalnum() else "")


def _parse_roman(match: Match) -> Number | None:
    """X and V are also letters and shapes (X型), and XX stands for a name left out."""
    letters, text = match[0], match.string
    if len(letters) == 1 or letters in ("XX", "XXX"):
        is_numeral = letters != "X" and len(letters) == 1 and text.endswith("第", 0, match.start())
        if not (is_numeral or (letters == "I" and _AFTER_ROMAN.follows(text, match.end()))):
            return None
    return Number(shared.roman_digits(letters))


def _say_power(hit: Hit) -> str:
    exponent = say_number(hit.value)
    return {"二": "的平方", "三": "的立方"}.get(exponent, f"的{exponent}次方")


def _parse_per(match: Match) -> Symbol | None:
    is_unit = match["unit"] in UNITS if match["unit"] else is_measured(match.string, match.end())
    return Symbol("/") if is_unit or match.string.startswith(("月", "日", "时", "時"), match.end()) else None


ADDRESSES = (
    shared.EMAIL.rule(_say_address, {"li_3@example.cn": "li下划线三艾特example点cn"}),
    shared.URL.rule(_say_address, {"www.example.com/a1": "www点example点com斜杠a一"}),
)

LIST_MARKERS = (
    Recogniser(
        "list_marker", r"(?<=^ *)(?P<place>\d\d?)[.．)](?!\d) *+(?=\S)", DIGIT, lambda m: NOTATION.parse(m["place"])
    ).rule(lambda hit: _say_numeral(hit) + "、", {"2. 个人简介": "二、个人简介"}),
    shared.CIRCLED_NUMBER.rule(_say_list_marker, {"②准备": "二、准备"}),
)

RANGE_LINK = Rule(
    "range",
    rf"(?<=\d\)?(?: ?{_RANGE_END})[)）]?(?P<lead> ?)|\d:\d\d(?P<lead> ?)|\d\d[./]\d\d?[./]\d\d?(?P<lead> ?))"
    rf"{RANGE_DASH}{{1,2}}+ ?(?=(?:公元|西元|次日|[上下]午|[约約])?前?[-−]?\d|今)",
    "到",
    {"5月1日-3日": "五月一日到三日", "9:00～17:00": "九点到十七点"},
    triggers=rf"{RANGE_DASH}(?=.?.?[\d公西次上下约約前今])",
)

RULES = (
    shared.ROMAN_SIGN.rule(_say_numeral, {"Ⅱ型": "二型"}),
    Recogniser(
        "roman",
        r"(?<![\p{Latin}\p{M}\d][-./&_' ]?)(?=[IVX])X{0,3}+(?:I[XV]|V?I{0,3})(?![\p{M}\d]|[-./&_' ]?\p{Latin})"
        r"(?:(?<=\p{Han}[IVX]+)|(?=\p{Han}))",
        r"[IVX](?<![A-Za-z].)(?![A-HJ-UWYZa-z])",
        _parse_roman,
    ).rule(_say_numeral, {"III期临床": "三期临床"}),
    Recogniser(
        "power",
        rf"(?<=[\d)]|(?<!\p{{Latin}})[a-z])(?:\^(?P<exponent>-?\d{{1,9}}+(?:\.\d{{1,9}}+)?)|(?P<exponent>⁻?{_SUPERSCRIPT}{{1,9}}+))",
        (r"[\^⁻]", _SUPERSCRIPT),
        lambda match: NOTATION.parse(nfkc(match["exponent"])),
    ).rule(_say_power, {"2^10": "二的十次方", "x²": "x的平方"}),
    Recogniser("subscript", f"{_SUBSCRIPT}{{1,3}}", _SUBSCRIPT, lambda match: Digits(nfkc(match[0]))).rule(
        lambda hit: numeral(hit.value.digits), {"CO₂": "CO二"}
    ),
    Recogniser(
        "per",
        r"(?<=\d ?[\p{L}℃²³㎡]{1,5})[/／](?:(?P<unit>[A-Za-zμµ]{1,4}+[²³]?|[㎡㎏])|(?=\p{Han}))",
        "[/／]",
        _parse_per,
    ).rule(lambda hit: "每" + UNITS.get(hit["unit"], ""), {"5元/斤": "五元每斤", "3mg/L": "三毫克每升"}),
    replace(shared.OPERATOR, pattern=rf"(?!\^)(?:{shared.OPERATOR.pattern})").rule(
        lambda hit: _OPERATORS[hit.value.sign],
        {"5 - 3 = 2": "五减三等于二", "2*3": "二乘三"},
        before="(?P<lead> ?)",
        then=" ?",
    ),
    Rule(
        "operator",
        r"(?<=\d ?\p{Han}{0,3}(?P<lead> ?))(?:[=＝×]|[+＋](?![+＋]))(?: (?=\d))?|[=＝×](?= ?\d)",
        lambda hit: _OPERATORS[nfkc(hit[0][0])],
        {"1米=100厘米": "一米等于一百厘米", "18+": "十八加"},
        triggers="[=＝×+＋]",
    ),
    Rule(
        "bound",
        r"[<＜>＞](?= ?[-$¥￥]?\d)(?!\d{1,9}[>＞])|(?<![\d\p{Latin}%])[~～](?=[$¥￥]?\d)",
        lambda hit: _BOUNDS[hit[0]],
        {"误差<5%": "误差小于百分之五", "~5天": "约五天"},
        triggers=r"[<＜>＞~～](?=.?.?\d)",
    ),
    Rule("range", r"(?<=\d ?[\p{L}%]{0,3}(?P<lead> ?))[→~～] ?(?=\d)", "到", {"3→5": "三到五"}, triggers="[→~～]"),
    Rule(
        "number_sign",
        r"(?<=\d)[#＃](?=\p{Han})|(?<![\p{Latin}\d])[#＃](?=\d{1,4}(?![\d\p{Latin}]))",
        lambda hit: "第" if hit.match.string[hit.end].isdecimal() else "号",
        {"3#楼": "三号楼", "排名#1": "排名第一"},
        triggers="[#＃]",
    ),
    Rule(
        "ampersand", r"(?<=\p{Han}(?P<lead> ?))[&＆] ?(?=\p{Han})", "和", {"研究&开发": "研究和开发"}, triggers="[&＆]"
    ),
    shared.symbol(_SYMBOLS).rule(lambda hit: _SYMBOLS[hit.value.sign], {"温度≥0": "温度大于等于零"}),
)
