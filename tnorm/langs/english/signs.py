"""Signs that stand for words, and formulas."""

import re
from dataclasses import replace

from tnorm.langs.english.amounts import is_sum
from tnorm.langs.english.cues import CUES, NOTATION, WORD_START, WORDS, word_after, word_before
from tnorm.langs.english.measures import UNITS
from tnorm.langs.english.numbers import WORDING, say_number
from tnorm.rules import marks, science, signs
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.formulas import Formula, equation, formula_verbalizer
from tnorm.rules.patterns import Match, Triggers, behind, class_of
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Exponent, Number, Sign, Symbol

_FREE = [sign for sign in WORDING.symbols if sign != "^"]
_RESULT_NEXT = re.compile(r"[-+x\d .,()]{1,30}=| ?10[\^⁰¹²³⁴-⁹⁻]")
_PIXELS = behind(r"\d{3} ?(?=× ?\d{3})")
_LENGTH_NEXT = re.compile(r" ?[\d.]{1,8}(?: ?× ?[\d.]{1,8})? ?(?:[cm]?m|in|ft|px|grid)\b")


def _parse_operator(match: Match) -> Symbol | Sign:
    """An x between two sizes is "by"."""
    text, start = match.string, match.start()
    is_size = match[0] == "x" or (
        match[0] == "×" and (_PIXELS.match(text, start) or _LENGTH_NEXT.match(text, match.end()))
    )
    if is_size and not _RESULT_NEXT.match(text, match.end()):
        operand = len(word_before(text, start)) + text.endswith(" ", 0, start)
        return Symbol("×") if is_sum(text, start - operand) else Sign("by")
    symbol: Symbol = shared.OPERATOR.parse(match)
    return symbol


def _is_said(hit: Hit) -> bool:
    """A row of equals signs is a ruled line."""
    sign, text = hit[0], hit.text
    if sign == "−":  # some text has it for every hyphen
        return not (text[hit.start - 1 : hit.start].isalnum() and len(word_after(text, hit.end)) > 1)
    if sign == "=":
        return not (text.endswith("=", 0, hit.start) or text.startswith(("=", ">"), hit.end))
    return True


def _say_power(exponent: Exponent, context: Context) -> str:
    if exponent.power in (Number("2"), Number("3")):
        return WORDING.phrases["squared" if exponent.power.integer == "2" else "cubed"]
    return WORDING.fill("power", context, say_number(exponent.power, context))


def _say_symbol(symbol: Symbol, context: Context) -> str:
    """A relation has no "is" of its own after a verb, or with nothing on its left."""
    words = WORDING.symbols[symbol.sign]
    if words.startswith("is "):
        previous = word_before(context.text, context.start).lower()
        if previous[-1:] in ("", ":", ",") or previous in WORDS["copulas"]:
            return words.removeprefix("is ")
    return words


def _sign(pattern: str, value: Sign | Symbol, examples: dict[str, str], triggers: Triggers) -> Rule:
    return Rule("symbol", pattern, examples=examples, triggers=triggers, parse=lambda _: replace(value))


LIST_MARKER = signs.list_marker().rule(examples={"2. Stir.": "two. Stir."})
EQUATION = equation(NOTATION, UNITS).rule(examples={"x = -y": "x equals negative y"})
SIGNS = (
    science.POWER.rule(examples={"x²": "x squared", "10⁻³": "ten to the power of minus three"}),
    science.SUBSCRIPT.rule(examples={"CO₂": "CO two"}),
    _sign(r"(?<=\b(?:I|[Ww]e) )<3(?= \p{L})", Sign("love"), {"I <3 tea": "I love tea"}, "[<](?=3 )"),
    signs.LINK.rule(examples={"$5 → $4": "five dollars to four dollars"}, name="symbol"),
    replace(shared.OPERATOR, parse=_parse_operator).rule(
        examples={"5 > 3": "five is greater than three", "2x4": "two by four"}
    ),
    _sign(
        r"""(?<=\d(?:["”′″'][WHDL]?| ?(?:[cm]?m|in\.?|ft\.?)) ?)[x×](?= ?\d)""",
        Sign("by"),
        {"2 m x 3 m": "two meters by three meters"},
        BesideDigit(r"[x×](?= ?\d)"),
    ),
    _sign(
        r"(?<=[\d)%] )(?<!\b0\d |[-.]\d{4} )/(?= (?:\(|\p{Sc}?\d++(?![-\p{L}])))",
        Sign("slash"),
        {"90 / 60": "ninety over sixty"},
        r"[/](?<=[\d)%] .)",
    ),
    _sign(
        r"(?<=\p{L}\.? )x(?= ?\d\d? ?(?:days?|weeks?|wks?|months?|doses)\b)",
        Sign("for"),
        {"daily x 7 days": "daily for seven days"},
        BesideDigit(r"[x×](?= ?\d)"),
    ),
    _sign(
        r"(?<=\d{3}[-. ]\d{4},? )x(?= ?\d{1,5}\b)",
        Sign("extension"),
        {"555-0142 x7": "five five five, zero one four two extension seven"},
        BesideDigit(r"[x×](?= ?\d)"),
    ),
    _sign(
        r"(?<=(?<![\d\p{Sc}.,])\d\d?)/(?=\p{Sc}\d)",
        Sign("for"),
        {"3/$1": "three for one dollar"},
        BesideDigit(r"[/](?=[$£€])"),
    ),
    _sign(
        r"(?<=\b[A-Z]\d{1,4}):(?=[A-Z]\d{1,4}\b(?!:))",
        Sign("to"),
        {"B2:B8": "B two to B eight"},
        BesideDigit(r"[:](?=[A-Z]\d)"),
    ),
    _sign(r"(?<=\d)\.(?=x\b)", Sign("point"), {"Python 3.x": "Python three point x"}, BesideDigit("[.](?=x)")),
    signs.ZONE_SIGN.rule(examples={"GMT-5": "GMT minus five"}, name="symbol"),
    Rule(
        "grade",
        r"(?<=\b(?:AB|Rh|[ABO]))[-−+](?![-+\w]| \d)",
        examples={"type O- blood": "type O negative blood"},
        triggers=r"[-−+](?<=[ABOh].)(?![A-Za-z\d])",
        parse=lambda match: Sign("positive" if match[0] == "+" else "negative"),
        when=lambda hit: hit.has_cue(CUES["blood"]),
    ),
    signs.GRADE_SIGN.rule(examples={"a B- grade": "a B minus grade"}),
    _sign(rf"(?<={WORD_START}(?P<lead>[Nn]))[°º](?= ?\d)", Sign("number"), {"Nº 5": "number five"}, "[°º]"),
    _sign(r"(?<!=)==(?![=>])", Symbol("="), {"(==)": "(equals)"}, "[=]"),
    _sign(rf"(?<={WORD_START}[A-G])#", Sign("sharp"), {"C#": "C sharp"}, "[#]"),
    _sign(r"(?<=\d)#(?![\w#])", Sign("hash_key"), {"press 1#": "press one pound"}, "[#]"),
    signs.NUMBER_SIGN.rule(examples={"#1": "number one"}, name="symbol"),
    _sign(
        r"(?<!#)#++(?= ?\d| of |(?<=\p{L} #)(?:[:?]| (?:is|was|for)\b))",
        Sign("number"),
        {"Apt#4B": "Apartment number four B"},
        "[#]",
    ),
    _sign(r"""(?<!#)#++(?!$|\s|[,.;:!?)\]"”](?: |$))""", Sign("hashtag"), {"#tbt": "hashtag tbt"}, "[#]"),
    signs.BOUND.rule(examples={"<5": "less than five"}, name="symbol"),
    signs.ABOUT.rule(examples={"~5": "about five"}, name="symbol"),
    signs.OR_MORE.rule(examples={"18+": "eighteen plus"}, name="symbol"),
    marks.TASK_BOX.rule(examples={"[x] rent": "done, rent"}),
    marks.MARKS.rule(examples={"Nuts ❌": "Nuts no", "Rated ★★☆": "Rated two out of three stars"}),
    shared.symbol(_FREE).rule(
        examples={"R&D": "R and D"},
        triggers=(class_of(sign[0] for sign in _FREE if sign != "->"), "[-](?=>)"),
        then=r"(?!(?<=[CF])[\p{L}\p{M}])",
        when=_is_said,
    ),
)

VERBALIZERS: dict[type, Verbalizer] = {Exponent: _say_power, Formula: formula_verbalizer(__file__), Symbol: _say_symbol}
