"""Ordinals, Roman numerals, list markers and the signs that stand for words."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.langs.chinese.amounts import RANGE_LINK, UNITS
from tnorm.langs.chinese.cues import CUES, is_measured
from tnorm.langs.chinese.numbers import numeral, say_number
from tnorm.langs.chinese.wording import PHRASES, WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules import signs
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import RANGE_DASH, Recogniser
from tnorm.rules.signs import sign
from tnorm.rules.types import Hit
from tnorm.rules.unicode import is_unspaced, nfkc
from tnorm.rules.units import UNIT
from tnorm.rules.values import Digits, Exponent, Index, Number, Ordinal, Sign, Symbol


@dataclass(slots=True)
class Numeral(Number):
    """A number that counts nothing, and so has no 两: the Ⅱ of Ⅱ型."""


@dataclass(slots=True)
class Per:
    """The slash of a rate, with the unit symbol after it if there is one: 5元/斤, 5元/kg."""

    unit: str = ""
    kind: ClassVar = "per"


_LETTER = r"[\p{Latin}--\p{Nl}]"  # not the signs for Roman numerals
# Letters soon after a digit may be a unit, which is about to become a Chinese word.
_LATIN_WORD = rf"(?<!\d.{{0,12}}){_LETTER}"
_ABOUT = behind("(?:[约約]|大概) ?")
# What closes the first end of a range that is read apart from the second: 5月1日-3日, 3万-5万元.
_RANGE_END = (
    r"(?:[年月日号號时時点點分秒岁歲元米度万萬亿億人天周倍%％℃°′″]{1,2}|年代|世[纪紀]|公[里斤尺分]|[厘毫]米|美元|小[时時]|[个個]月"
    r"|[AaPp]\.?[Mm]\.?|[°′″][NSEWCF])"
)
_DASH_BEFORE_AMOUNT = rf"{RANGE_DASH}(?=.?.?[\d公西次上下中凌早晚约約前今])"
_ORDINAL_WORD = behind("第 ?")
_ROUND_NUMBER = behind("0")
_LONG_NUMBER = compile_pattern(r" ?\d{4}")
_IN_CALCULATION = compile_pattern("[=＝≈]|等[于於]|[计計]算|多少")
_LATIN_NAME = compile_pattern(r"(?<=(?P<head>[A-Za-z\d]{1,5}+))[A-Za-z\d]{1,5}+")

ORDINAL = replace(
    shared.ordinal(r"(?<=第 ?|(?<!\p{Latin})(?P<lead>N[Oo]\. ?))\d++(?![-–~～.,]\d)|\d++(?:st|nd|rd|th)(?!\p{Latin})"),
    triggers=r"[\d](?:(?<=[第.].)|(?<=[第.] .)|(?=\d*+[snrt][tdh]))",
)


def say_ordinal(ordinal: Ordinal, context: Context) -> str:
    return ("" if context.preceded_by(_ORDINAL_WORD) else "第") + numeral(ordinal.digits)


def as_numeral(recogniser: Recogniser) -> Recogniser:
    return replace(recogniser, parse=lambda match: Numeral(recogniser.parse(match).integer))


LIST_MARKER = signs.list_marker(
    also_after=r"(?=\d\d?[.．] ?\p{Han})(?<=[：；，。] ?|\p{Han} (?!\d++\. ))|(?=\d\d?[)）])(?<=[：；] ?)"
    r"|(?=\p{No})(?<![第图圖式表注由把将將与與和\p{No}])"
)


def _parse_roman(match: Match) -> Numeral | None:
    """X and V are also letters and shapes (X型), and XX stands for a name left out."""
    letters, text = match[0], match.string
    if len(letters) == 1 or letters in ("XX", "XXX"):
        is_counted = letters == "I" and CUES["after_roman"].follows(text, match.end())
        is_placed = text.endswith("第", 0, match.start()) or text.startswith("世", match.end())
        if not (is_counted or (is_placed and letters in ("I", "V"))):
            return None
    return Numeral(shared.roman_digits(letters))


ROMAN = Recogniser(
    "roman",
    rf"(?<!{_LETTER}|\p{{M}}|{_LATIN_WORD}[-./&_' ]{{1,3}})(?=[IVX])X{{0,3}}+(?:I[XV]|V?I{{0,3}})"
    rf"(?!\p{{M}}|[-./_' ]?{_LETTER})",
    r"[IVX](?<![A-Za-z].)(?![A-HJ-UWYZa-z])",
    _parse_roman,
    lambda hit: not (hit[0] == "VI" and hit.cue_after(CUES["visual_identity"])),
)


def say_power(exponent: Exponent, _: Context) -> str:
    words = say_number(exponent.power)
    return PHRASES[{"二": "squared", "三": "cubed"}.get(words, "power")].format(words)


def _meaning_here(meaning: str, context: Context) -> str:
    """A plus inside an amount is 多 (500+家), and a # before a long number names a code, not a rank."""
    if meaning == "or_more" and context.preceded_by(_ROUND_NUMBER) and is_unspaced(context.after[:1]):
        return "and_some"
    if meaning == "number" and context.followed_by(_LONG_NUMBER):
        return "code_number"
    return meaning


def say_sign(mark: Sign, context: Context) -> str:
    """约 is not said twice in 大约~5天, nor 号 in #号键. An answer is set off from its label."""
    meaning = _meaning_here(mark.meaning, context)
    if meaning == "about" and context.preceded_by(_ABOUT):
        return ""
    words = WORDING.say_sign(Sign(meaning), context)
    if meaning == "latin_to":
        return f" {words} "
    if meaning in ("yes", "no", "right", "wrong") and context.before[-1:].isalnum():
        return WORDING.pause + words
    return words.removesuffix("号") if context.after.startswith(("号", "號")) else words


def _parse_per(match: Match) -> Per | None:
    text, end = match.string, match.end()
    if match["unit"]:
        return Per(match["unit"]) if match["unit"] in UNITS or match["unit"] == "d" else None
    return Per() if is_measured(text, end) or CUES["rates"].follows(text, end) else None


PER = Recogniser(
    "per",
    rf"(?<=\d ?[\p{{L}}℃²³㎡%]{{0,5}}(?:[/／]\p{{L}}{{1,3}})?)[/／](?:(?![%％])(?P<unit>{UNIT})|(?=\p{{Han}}))",
    "[/／]",
    _parse_per,
)

_AFTER_AMOUNT = r"(?<=\d ?[\p{L}%％]{0,4}(?:/\p{L}{1,3})?[)）]?(?P<lead> ?))"
_BEFORE_AMOUNT = r" ?(?=[(（]?[-−]?\p{Sc}?\d)"
_LETTER_FOR_TIMES = r"(?:(?<![\p{Latin}和与與或及]|\p{Latin}\d{1,4}\p{Han}{1,4})|(?<=\d ?[cm]?m))[xX]"

TIMES_BETWEEN_AMOUNTS = Recogniser(
    "operator",
    rf"{_AFTER_AMOUNT}(?:[*＊×]|{_LETTER_FOR_TIMES}){_BEFORE_AMOUNT}",
    r"[*＊×xX](?=.{0,4}\d)",
    lambda _: Symbol("×"),
)
"""5件 x 20元"""

DIVIDED_BETWEEN_AMOUNTS = Recogniser(
    "operator",
    rf"{_AFTER_AMOUNT}/{_BEFORE_AMOUNT}",
    r"[/](?=.{0,4}\d)",
    lambda _: Symbol("÷"),
    lambda hit: _IN_CALCULATION.search(hit.before + hit.after),
)
"""26美元 / 48美元 = ?"""

RANGE_SIGN = sign(
    "range",
    "to",
    rf"(?<=(?:\d\)? ?{_RANGE_END}[)）]?|\d:\d\d|\d\d[./]\d\d?[./]\d\d?|\d[/.]\d\d?(?!.{{1,12}}=))(?P<lead> ?))"
    rf"{RANGE_LINK} ?(?=(?:公元|西元|次日|[上下中]午|凌晨|[早晚]上|[约約])?前?[-−]?\d|今)"
    r"(?!(?<=[年月日].)[\d.]{1,8}[%％℃°度])"
    # After a question mark, the sentence has ended.
    rf"|(?<=[\p{{Han}}?？)）]|[(（][^()（）]{{0,16}}[\p{{Han}}?？](?P<lead> )){RANGE_DASH}(?(lead) ?)(?=前?\d{{1,4}}年)"
    rf"|^{RANGE_DASH}(?=前?\d{{1,4}}年[\d月日]{{0,6}}[)）])"
    rf"|(?<=\d(?P<counter>\p{{Han}}{{1,3}}|[A-Za-z]{{1,3}})){RANGE_DASH}(?=\d[\d,.]{{0,20}}+(?P=counter)(?!\p{{Latin}}))",
    _DASH_BEFORE_AMOUNT,
)
"""Between two ends that are read apart: 5月1日-3日, （？－220年）, 3个-5个."""

_NUMERAL, _WEEK = "[〇零一二两兩三四五六七八九十]", "(?:[周週]|星期)"
SPELLED_RANGE_SIGN = sign(
    "range",
    "to",
    rf"(?<={_NUMERAL}[百千万萬亿億]{{0,2}})[~～〜](?={_NUMERAL}(?![起定会會下些直般样樣切]))"
    rf"|(?<={_WEEK}[一二三四五六日])[-–—－~～〜](?={_WEEK}[一二三四五六日天])"
    r"|(?<=(?P<last>[代期月年日省市站岁歲点點]))[~～〜](?=\p{Han}{1,5}(?P=last))",
    ("[~～〜]", "[-–—－](?=[周週星])"),
)
"""三~五天, 周一-周五, 唐代～宋代. Other tildes among words are a tone of voice."""

TITLE_DASH = replace(
    sign("year", "pause", r"(?<=\p{Han})[-–－](?=(?:19|20)\d\d\p{Han}{2})", r"[-–－](?=\d{4})"),
    when=lambda hit: not is_measured(hit.text, hit.end + 4),
)
"""A dash between a title and a year is no minus: 引爆一座城-2018马拉松."""

MODEL_HYPHEN = sign("model", "hyphen", r"(?<=\p{Latin}-?\d{1,9})[-‐‑–－](?=\d)", r"[-‐‑–－](?<=\d.)(?=\d)")
"""The hyphen of A1-2."""


def _is_said_as_to(hit: Hit) -> bool:
    word = _LATIN_NAME.match(hit.text, hit.start)
    return word is not None and word["head"] + word[0] in CUES["two_for_to"]


TWO_FOR_TO = replace(
    sign("model", "latin_to", "(?<=[A-Z])2(?=[A-Z])", "[2](?<=[A-Z].)(?=[A-Z])"),
    when=_is_said_as_to,
)
"""B2B and O2O are said as in English."""

OPERATOR = replace(shared.OPERATOR, pattern=rf"(?!\^)(?:{shared.OPERATOR.pattern})").unspaced()

EQUALS = Recogniser(
    "operator", r"[=＝]=?+(?!>)|[+＋]", "[=＝+＋]", lambda match: Symbol(nfkc(match[0].strip())[0])
).unspaced()
"""Wherever they are left: 1米=100厘米, C++."""

ROOT = sign("root", "root", r"√(?=\d)", "[√]")
"""A longer expression is a formula."""
VERDICT = Recogniser(
    "mark",
    r"(?<![\d)] ?)√(?! ?[\d(（\[{a-zA-Zπ])|(?<=^|[(（【：:] ?)×(?![ ×]?[\d×(（a-zA-Z])",
    "[√×]",
    lambda match: Sign("right" if match[0] == "√" else "wrong"),
)
"""Chinese writers use √ and × for a tick and a cross."""
TEST_RESULT = Recogniser(
    "grade",
    r"(?<=\p{L} ?[(（])[-−－+＋](?=[)）])|(?<=(?<!\p{Latin})(?:Rh|RH|AB|[ABO]))[-−－+＋](?![-+\p{Latin}\d]| ?[\d(A-Z])",
    r"[-−－+＋](?<=[(（hHABO].)",
    lambda match: Sign("positive" if match[0] in "+＋" else "negative"),
    lambda hit: hit.has_cue(CUES["tests"], before=12, after=6),
)
"""乙肝(-), 血型O+"""
OUT_OF = replace(
    sign("ordinal", "out_of", r"(?<=第 ?\d{1,4})/(?=\d)", r"[/](?=\d)"),
    when=lambda hit: CUES["paged"].follows(hit.after.lstrip("0123456789"), 0),
)
"""第1/5页"""
UNNAMED = sign("symbol", "unnamed", "×(?:(?=×)|(?<=××))", "[×]")
"""××公司"""
KEY = Recogniser(
    "key", r"[#＃*＊](?=[号號]?[键鍵])", "[#＃*＊]", lambda match: Sign("hash_key" if match[0] in "#＃" else "star_key")
)
NUMBER_SIGN_AFTER = sign("number_sign", "numbered", r"(?<=\d)[#＃](?=\p{Han}|\d)", "[#＃]")
"""3#楼"""
AMPERSAND = sign("ampersand", "and", rf"(?<!{_LATIN_WORD} ?)[&＆]", "[&＆]")

HUNDREDTHS = replace(
    shared.code(r"(?<=(?<!\d)\d[米]|\d秒)\d\d(?![.\d]|[厘公毫])", "hundredths"), triggers=r"[\d](?<=[米秒].)"
)
"""1米85"""

VERBALIZERS: dict[type, Verbalizer] = {
    Digits: lambda code, context: context.numbers.digits(code.digits),
    Exponent: say_power,
    Index: lambda index, _: numeral(index.digits),
    Numeral: lambda number, _: numeral(number.integer),
    Ordinal: say_ordinal,
    Per: lambda per, _: PHRASES["per"].format(per.unit and UNITS[per.unit].one),
    Sign: say_sign,
}
