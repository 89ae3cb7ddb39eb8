"""Signs that stand for words."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.langs.chinese.amounts import UNITS
from tnorm.langs.chinese.cues import CUES, is_measured, precedes_over
from tnorm.langs.chinese.numbers import numeral, say_number
from tnorm.langs.chinese.ordinals import LATIN_WORD
from tnorm.langs.chinese.wording import PHRASES, WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.signs import sign
from tnorm.rules.unicode import is_unspaced, nfkc
from tnorm.rules.units import UNIT
from tnorm.rules.values import Exponent, Index, Sign, Symbol


@dataclass(slots=True)
class Per:
    """The slash of a rate, with the unit symbol after it if there is one: 5元/斤, 5元/kg."""

    unit: str = ""
    kind: ClassVar = "per"


@dataclass(slots=True)
class LoneUnit:
    """A unit whose amount another rule has read: the m/s of 3×10^8 m/s."""

    unit: str
    kind: ClassVar = "unit"


_ABOUT = behind("(?:[约約]|大概) ?")
_ROUND_NUMBER = behind("0")
_LONG_NUMBER = compile_pattern(r" ?\d{4}")
_SCALE = behind("[万萬亿億]")
_LONE_QUOTIENT = compile_pattern(r"(?<=(?<![\d/] ?)\d{1,9} )/ \d++(?! ?/)")
_IN_CALCULATION = compile_pattern("[=＝≈]|等[于於]|[计計]算|多少")


def say_power(exponent: Exponent, _: Context) -> str:
    words = say_number(exponent.power)
    return PHRASES[{"二": "squared", "三": "cubed"}.get(words, "power")].format(words)


def _meaning_here(meaning: str, context: Context) -> str:
    """A plus inside an amount is 多 (500+家), and a # before a long number names a code, not a rank."""
    if meaning == "or_more" and context.preceded_by(_ROUND_NUMBER) and is_unspaced(context.after[:1]):
        return "and_some"
    if meaning == "or_more" and context.preceded_by(_SCALE) and is_measured(context.text, context.end):
        return "and_some"
    if meaning == "numbered" and precedes_over(CUES["key_words"], context.text, context.start, "0123456789"):
        return "hash_key"
    if meaning == "number" and context.followed_by(_LONG_NUMBER):
        return "code_number"
    return meaning


def say_sign(mark: Sign, context: Context) -> str:
    """约 is not said twice in 大约~5天, nor 号 in #号键. An answer is set off from its label."""
    meaning = _meaning_here(mark.meaning, context)
    if meaning == "about" and context.preceded_by(_ABOUT):
        return ""
    words = WORDING.say_sign(Sign(meaning), context)
    if meaning == "out_of":
        return context.after.lstrip("0123456789 ")[:1] + words  # each number takes the measure word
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

PER_AMOUNT = Recogniser(
    "per",
    r"(?<=\d ?[\p{L}]{1,4})/(?=100 ?(?:km|m[lL]|g|公里|毫升|克))(?<!\d\d\d ?(?:g|m[lL]|克|毫升)/)"
    r"|(?<=\d ?(?:[mµμ]?g|毫?克))/(?=\d{1,4} ?(?:m[lL]|毫升))",
    r"[/](?=\d)",
    lambda _: Per(),
)
"""6L/100km, 250mg/5ml. Other amounts beside a slash are more often a choice: 500g/250g."""

UNIT_AFTER_POWER = Recogniser(
    "measure",
    rf"(?<={science.POWER_OF_TEN}(?P<lead> ?))"
    rf"(?=[A-Za-zµμΩ])(?P<unit>{UNIT})",
    science.after_power("[A-Za-zµμΩ]"),
    lambda match: LoneUnit(match["unit"]) if match["unit"] in UNITS else None,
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
    lambda hit: (
        _IN_CALCULATION.search(hit.before + hit.after) or _LONE_QUOTIENT.match(hit.text, hit.text.index("/", hit.start))
    ),
)
"""26美元 / 48美元 = ?"""

OPERATOR = replace(shared.OPERATOR, pattern=rf"(?!\^)(?:{shared.OPERATOR.pattern})").unspaced()

EQUALS = Recogniser(
    "operator", r"[=＝]=?+(?!>)|[+＋]", "[=＝+＋]", lambda match: Symbol(nfkc(match[0].strip())[0])
).unspaced()
"""Wherever they are left: 1米=100厘米, C++."""

TONE_BEFORE_NUMBER = replace(
    sign("bound", "pause", r"[~～]++(?=\p{Sc}?\d)", "[~～]"), when=lambda hit: hit.cue_before(CUES["tones"])
)
"""好的~3分钟后到"""

MINUS_AFTER_VARIABLE = Recogniser(
    "operator", r"(?<=(?<![\p{Latin}\d_-])[a-cijkmnx-z])-(?=\d)", r"[-](?<=[a-z].)(?=\d)", lambda _: Symbol("−")
)
"""x-1. After other letters the hyphen is part of a name."""
CELLS = sign("range", "to", r"(?<=(?<!\p{Latin})[A-Z]\d{1,4}):(?=[A-Z]\d{1,4}(?![\d:\p{Latin}]))", r"[:](?=[A-Z]\d)")
"""B2:B8, in a spreadsheet."""
_CONNECTIVES = {"∧": "both", "∨": "either", "¬": "not"}
CONNECTIVE = Recogniser(
    "operator",
    r"(?:(?<=[A-Za-z)）] ?)[∧∨]|¬)(?= ?[A-Za-z(（¬])",
    "[∧∨¬]",
    lambda match: Sign(_CONNECTIVES[match[0].strip()]),
).unspaced()

ROOT = sign("root", "root", r"(?<![\w--\p{Han}]|[)）])√(?=\d++(?![.\d]*+ ?[-+*×/÷=^]))", "[√]")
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
AMPERSAND = sign("ampersand", "and", rf"(?<!{LATIN_WORD} ?)[&＆]|(?<= )[&＆](?= )", "[&＆]")

HUNDREDTHS = replace(
    shared.code(r"(?<=(?<!\d)\d[米]|\d秒)\d\d(?![.\d]|[厘公毫])", "hundredths"), triggers=r"[\d](?<=[米秒].)"
)
"""1米85"""

VERBALIZERS: dict[type, Verbalizer] = {
    Exponent: say_power,
    Index: lambda index, _: numeral(index.digits),
    LoneUnit: lambda lone, _: UNITS[lone.unit].one,
    Per: lambda per, _: PHRASES["per"].format(per.unit and UNITS[per.unit].one),
    Sign: say_sign,
}
