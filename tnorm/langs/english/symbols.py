"""Signs that stand for words."""

import re
from dataclasses import replace

from tnorm.langs.english.context import CUES, WORD_START, word_before, words_before
from tnorm.langs.english.numbers import cardinal, say_number
from tnorm.langs.english.triggers import WORD
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.patterns import Match, Triggers, behind, class_of
from tnorm.rules.tables import table
from tnorm.rules.types import Fix, Hit, Rule
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Symbol

_OPERATORS = table(__file__, "operators")
_SYMBOLS = table(__file__, "symbols")
_BOUNDS = {"~": "about", "<": "less than", ">": "more than", "<=": "at most", ">=": "at least"}
_POWERS = {"2": "squared", "3": "cubed"}
_RESULT_NEXT = re.compile(r"[-+x\d .,()]{1,30}=| ?10[\^⁰¹²³⁴-⁹⁻]")
_PIXELS = behind(r"\d{3}(?=×\d{3})")
_AMOUNT_NEXT = r"(?= ?[-−]?\p{Sc}?\d)"


def is_sum(text: str, start: int) -> bool:
    """Whether the words before a number ask for arithmetic."""
    last, earlier = (word.lower() for word in words_before(text, start, 2))
    return last in CUES["sums"] or last in ("what's", "what’s") or (last == "is" and earlier in ("what", "much"))


def _operator(hit: Hit) -> str:
    """An x between two sizes is "by"."""
    text = hit.match.string
    if hit[0] == "x" and not _RESULT_NEXT.match(text, hit.end):
        operand = word_before(text, hit.start)
        if operand == "0":  # hexadecimal
            return "x"
        return "times" if is_sum(text, hit.start - len(operand) - 1) else "by"
    if hit[0] == "×" and hit.preceded_by(_PIXELS) and not _RESULT_NEXT.match(text, hit.end):
        return "by"
    return _OPERATORS[hit.value.sign]


def _power(hit: Hit) -> str:
    return _POWERS.get(nfkc(hit["power"])) or f"to the power of {say_number(hit.value.power)}"


def _parse_sign(match: Match) -> Symbol:
    return Symbol(match[0])


def _sign(pattern: str, say: str, examples: dict[str, str], triggers: Triggers) -> Rule:
    return Rule("symbol", pattern, say, examples, triggers=triggers, parse=_parse_sign)


# The x shares the trigger of the other letters, which saves a search.
_OPERATOR = replace(shared.OPERATOR, triggers=(*shared.OPERATOR.triggers[:2], r"[-－–](?<=[\d) ].)(?= ?[\d(])", WORD))
_FREE = shared.symbol(_SYMBOLS)

FOOTNOTE_MARK = Fix(
    "footnote_mark",
    r"(?<=\p{Latin}[.,;:!?”’\")]{0,3})[†‡]++(?![\p{L}\p{M}\p{N}])",
    "",
    triggers="[†‡]",
    examples={"so.† Then": "so. Then"},
)
SYMBOLS = (
    science.POWER.rule(_power, {"x²": "x squared", "10⁻³": "ten to the power of minus three"}),
    science.SUBSCRIPT.rule(lambda hit: cardinal(hit.value.digits), {"CO₂": "CO two"}),
    _OPERATOR.rule(_operator, {"2*3=6": "two times three equals six", "2x4": "two by four"}),
    _sign(
        r"(?<=[\d)] )/(?= [\d(][-+*×/\d .,()]{0,30}=)",
        "divided by",
        {"6 / 2 = 3": "six divided by two equals three"},
        r"[/](?<=[\d)] .)",
    ),
    _sign(
        rf"(?<=(?:[²³]|\d[a-z]|{WORD_START}[b-z]) )[-–](?= (?:\d|[b-z]\b))(?:(?=[^,;:]{{1,30}}=)|(?<==[^,;:]{{1,30}}))",
        "minus",
        {"x² - 2x = 0": "x squared minus two x equals zero"},
        r"[-–](?<=[a-z²³] .)(?= (?:\d|[b-z]\b))",
    ),
    _sign(r"(?<=GMT|UTC)[-−–](?=\d)", "minus", {"GMT-5": "GMT minus five"}, r"[-−–](?<=[TC].)(?=\d)"),
    _sign(rf"(?<={WORD_START}(?P<lead>[Nn]))[°º](?= ?\d)", "number", {"Nº 5": "number five"}, "[°º]"),
    _sign(r"(?<!=)==(?![=>])", "equals", {"foo==2": "foo equals two"}, "[=]"),
    _sign(rf"(?<={WORD_START}[A-G])#", "sharp", {"C#": "C sharp"}, "[#]"),
    _sign(r"(?<!#)#++(?= ?\d)", "number", {"#1": "number one"}, "[#]"),
    _sign(r"""(?<!#)#++(?!$|\s|[,.;:!?)\]"”](?: |$))""", "hashtag", {"#tbt": "hashtag tbt"}, "[#]"),
    Rule(
        "symbol",
        rf"(?:~|(?<![-=<>\p{{L}}])[<>]=?){_AMOUNT_NEXT}",
        lambda hit: _BOUNDS[hit[0]],
        {"~5": "about five", "<5": "less than five"},
        triggers="[~<>]",
        parse=_parse_sign,
    ),
    # A row of equals signs is a ruled line.
    replace(_FREE, triggers=(class_of(sign[0] for sign in _SYMBOLS if sign != "->"), "[-](?=>)")).rule(
        lambda hit: _SYMBOLS[hit.value.sign], {"R&D": "R and D"}, then=r"(?<!==)(?!(?<==)[=>]|(?<=[CF])[\p{L}\p{M}])"
    ),
)
