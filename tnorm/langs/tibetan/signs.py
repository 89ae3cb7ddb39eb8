"""The honorific ༧, list markers, and the signs that are read as words."""

from dataclasses import replace

from tnorm.langs.tibetan.amounts import NOTATION, UNITS
from tnorm.langs.tibetan.cues import AFTER_COUNTED, PAD, is_written, listed, whole_word
from tnorm.langs.tibetan.syllables import LETTER
from tnorm.langs.tibetan.wording import WORDING
from tnorm.rules import marks, science, signs
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.formulas import Formula, equation, formula_verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.types import Hit, Rule
from tnorm.rules.units import UNIT
from tnorm.rules.values import ListMarker, Phrase, Sign, Symbol

_ONLY_BETWEEN_OPERANDS = "<>^−"
_SURE_TITLE = compile_pattern(listed("sure_titles"))
_HIGHEST_TITLE = compile_pattern("གོང་ས")
_NO_TITLE = compile_pattern(whole_word("not_titles"))
_AFTER_GAP = behind("^|[ (（:：]")
_BEFORE_SMALL_AMOUNT = compile_pattern(r" ?[-−]?\p{Sc}?\.?[0-9]{1,3}(?!\d)")


def _say_list_marker(marker: ListMarker, context: Context) -> str:
    """After ང, a shad needs a tsheg before it."""
    words = context.numbers.cardinal(marker.digits)
    return words + ("་།" if words.endswith("ང") else "།") + (" " if context.after else "")


def _say_sign(sign: Sign, context: Context) -> str:
    words = WORDING.say_sign(sign, context)
    return "" if sign.meaning == "number" and is_written(words, context) else words


VERBALIZERS: dict[type, Verbalizer] = {
    Formula: formula_verbalizer(__file__),
    ListMarker: _say_list_marker,
    Phrase: lambda phrase, _: phrase.words,
    Sign: _say_sign,
}


def _is_honorific(hit: Hit) -> bool:
    """Before a space, or after a noun that wants a count, it takes a sure title."""
    is_joined, is_sure = hit[0] in ("༧", "༧་"), hit.followed_by(_SURE_TITLE)
    if is_joined and is_sure:
        return True
    if hit.preceded_by(AFTER_COUNTED):
        return False
    if is_joined:
        return not hit.followed_by(_NO_TITLE)
    return hit.followed_by(_HIGHEST_TITLE) or (is_sure and not hit.before.endswith(" "))


def _is_no_title_mark(hit: Hit) -> bool:
    """An angle bracket is mostly a title mark, but not between a space and a small number."""
    return hit[0] not in "<>＜＞" or (hit.preceded_by(_AFTER_GAP) and hit.followed_by(_BEFORE_SMALL_AMOUNT))


# Typists set the digit seven for the sign ༸.
HONORIFIC = Rule(
    "honorific",
    rf"༧(?<![\d.,]༧|\d[།་]༧|(?:ཚེས|ཟླ){PAD}༧){PAD}(?={listed('titles')})",
    examples={"༧གོང་ས": "གོང་ས", "སྤྱི་ནོར་༧རྒྱལ་བ": "སྤྱི་ནོར་རྒྱལ་བ"},
    triggers="[༧]",
    parse=lambda _: Phrase("", "honorific"),
    when=_is_honorific,
)
EQUATION = equation(NOTATION, UNITS).rule(examples={"1 + 5 = 6": "གཅིག་བསྡོམས་ལྔ་མཚུངས་དྲུག"})
LIST_MARKERS = (
    signs.list_marker(closers=".．)）།༽、", also_after="^ *+(?P<lead>༼)").rule(
        examples={"༢༽ ཡི་གེ": "གཉིས། ཡི་གེ", "(3)ཡི་གེ།": "གསུམ། ཡི་གེ།"}
    ),
    replace(shared.CIRCLED_NUMBER, parse=lambda match: ListMarker(shared.CIRCLED_NUMBER.parse(match).integer)).rule(
        examples={"ཀ་②ཡི་གེ": "ཀ་གཉིས། ཡི་གེ"}, then=" ?"
    ),
    marks.TASK_BOX.rule(examples={"[x] ཡི་གེ": "གྲུབ་ཟིན། ཡི་གེ"}),
)

# What is left of a range whose ends were read by other rules, such as two angles, times or dates.
_DASH_OF_RANGE = signs.sign(
    "range",
    "to",
    r"(?<=[\d′'″°]|ལོ)[~～—–](?=\d)|(?<=\d[:།.]\d\d ?)[-~～—–](?= ?\d\d?[:།.]\d\d)"
    r"|(?<=\d[-/.།]\d\d?[-/.།]\d{1,4} ?)[-~～—–](?= ?\d{1,4}[-/.།]\d\d?[-/.།]\d)",
    r"[-~～—–](?= ?\d)",
)


def _parse_rate(match: Match) -> Phrase | None:
    unit = match["unit"]
    if unit and unit not in UNITS:
        return None
    return Phrase(WORDING.phrases["every"].format(match["period"] or UNITS[unit].one), "rate")


_RATE = Rule(
    "rate",
    rf"(?<=\d[\p{{Latin}}\p{{Sc}}%]{{0,4}} ?)[/／] ?"
    rf"(?:(?P<period>{whole_word('periods')})(?:་རེར?(?!\p{{L}}))?+|(?P<unit>{UNIT}))",
    examples={"སྒོར་9/ཟླ": "སྒོར་དགུ་ཟླ་རེར"},
    triggers=r"[/／](?= ?[\p{L}㎡])",
    parse=_parse_rate,
)
_MINUS_IN_QUESTION = Rule(
    "operator",
    rf"(?<=\d(?P<lead> ?))[-–] ?(?=[\d.]++{PAD}{listed('sum_questions')})",
    examples={"9-3ག་ཚོད་ཡིན": "དགུ་འཐེན་གསུམ་ག་ཚོད་ཡིན"},
    triggers=r"[-–](?<=[\d ].)(?= ?\d)",
    parse=lambda _: Symbol("−"),
)
_LINK_BETWEEN_WORDS = signs.sign(
    "range", "to", rf"(?<={LETTER}་? ?)→(?= ?{LETTER})|(?<={LETTER}་?)[~～](?={LETTER})", "[→~～]"
)

SIGNS = (
    _LINK_BETWEEN_WORDS.unspaced().rule(examples={"ལྷ་ས་→ཟི་ལིང": "ལྷ་ས་ནས་ཟི་ལིང"}),
    _RATE,
    _MINUS_IN_QUESTION,
    science.POWER.rule(examples={"10⁻³": "བཅུ་རང་སྒྱུར་མོ་གྲངས་གསུམ"}),
    science.SUBSCRIPT.rule(examples={"CO₂": "CO གཉིས"}),
    shared.OPERATOR.unspaced().rule(examples={"5 > 3": "ལྔ་ཆེ་གསུམ"}),
    signs.ZONE_SIGN.rule(examples={"UTC-5": "UTC འཐེན་ལྔ"}),
    signs.GRADE_SIGN.rule(examples={"O-": "O འཐེན"}),
    signs.BOUND.rule(examples={"ལོ་ >18": "ལོ་ཆེ་བཅོ་བརྒྱད"}, name="operator", when=_is_no_title_mark),
    _DASH_OF_RANGE.unspaced().rule(examples={"9:00-10:00": "ཆུ་ཚོད་དགུ་པ་ནས་ཆུ་ཚོད་བཅུ་པ"}),
    signs.LINK.unspaced().rule(examples={"5 → 4": "ལྔ་ནས་བཞི"}),
    signs.PAIR.rule(examples={"90/60": "དགུ་བཅུ་དང་དྲུག་ཅུ"}),
    signs.ABOUT.rule(examples={"~5": "ཕལ་ཆེར་ལྔ"}),
    signs.OR_MORE.rule(examples={"50+": "ལྔ་བཅུ་ལྷག"}),
    signs.NUMBER_SIGN.rule(examples={"#1": "ཨང་གཅིག"}),
    marks.MARKS.rule(examples={"▲5%": "ཡར་འཕར་བརྒྱ་ཆ་ལྔ"}),
    shared.symbol([sign for sign in WORDING.symbols if sign not in _ONLY_BETWEEN_OPERANDS]).rule(examples={"℃": "ཏུའུ"}),
)
