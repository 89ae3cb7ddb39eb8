"""The honorific ༧, list markers, and the signs that are read as words."""

from dataclasses import replace

from tnorm.langs.tibetan.amounts import NOTATION, UNITS
from tnorm.langs.tibetan.cues import AFTER_COUNTED, PAD, is_written, listed, whole_word
from tnorm.langs.tibetan.syllables import LETTER
from tnorm.langs.tibetan.wording import WORDING
from tnorm.rules import marks, optional_forms, science, signs
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.formulas import Formula, equation, formula_verbalizer
from tnorm.rules.optional_forms import Per
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import ListMarker, Phrase, Sign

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


def _say_per(per: Per, context: Context) -> str:
    unit = UNITS.name(per.unit)
    return WORDING.fill("every", context, unit.one if unit else per.unit)


VERBALIZERS: dict[type, Verbalizer] = {
    Formula: formula_verbalizer(__file__),
    ListMarker: _say_list_marker,
    Per: _say_per,
    Sign: _say_sign,
}


def _is_honorific(hit: Hit) -> bool:
    """༧ may be a real seven before a space, or after a counted noun. There, only a sure title makes it the sign."""
    is_joined, is_sure = hit[0] in ("༧", "༧་"), hit.followed_by(_SURE_TITLE)
    if is_joined and is_sure:
        return True
    if hit.preceded_by(AFTER_COUNTED):
        return False
    if is_joined:
        return not hit.followed_by(_NO_TITLE)
    return hit.followed_by(_HIGHEST_TITLE) or (is_sure and not hit.before.endswith(" "))


def _is_comparison(hit: Hit) -> bool:
    """Angle brackets usually enclose a title. Between a space and a small number, one is a comparison."""
    return hit[0] not in "<>＜＞" or (hit.preceded_by(_AFTER_GAP) and hit.followed_by(_BEFORE_SMALL_AMOUNT))


# Typists use the digit seven in place of the honorific sign ༸.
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


_RATE = optional_forms.per(
    UNITS,
    amount=r"\d[\p{Latin}\p{Sc}%]{0,4}",
    noun=rf"(?P<noun>{whole_word('periods')})(?!\p{{M}})(?:་རེར?(?![\p{{L}}\p{{M}}]))?+",
)
_MINUS_IN_QUESTION = optional_forms.minus_in_question(PAD + listed("sum_questions"))
_LINK_BETWEEN_WORDS = signs.sign(
    "range", "to", rf"(?<={LETTER}་? ?)→(?= ?{LETTER})|(?<={LETTER}་?)[~～](?={LETTER})", "[→~～]"
)

SIGNS = (
    _LINK_BETWEEN_WORDS.unspaced().rule(examples={"ལྷ་ས་→ཟི་ལིང": "ལྷ་ས་ནས་ཟི་ལིང"}),
    _RATE.rule(examples={"སྒོར་9/ཟླ": "སྒོར་དགུ་ཟླ་རེར"}),
    _MINUS_IN_QUESTION.unspaced().rule(examples={"9-3ག་ཚོད་ཡིན": "དགུ་འཐེན་གསུམ་ག་ཚོད་ཡིན"}),
    science.POWER.rule(examples={"10⁻³": "བཅུ་རང་སྒྱུར་མོ་གྲངས་གསུམ"}),
    science.SUBSCRIPT.rule(examples={"CO₂": "CO གཉིས"}),
    shared.OPERATOR.unspaced().rule(examples={"5 > 3": "ལྔ་ཆེ་གསུམ"}),
    signs.ZONE_SIGN.rule(examples={"UTC-5": "UTC འཐེན་ལྔ"}),
    signs.GRADE_SIGN.rule(examples={"O-": "O འཐེན"}),
    signs.BOUND.rule(examples={"ལོ་ >18": "ལོ་ཆེ་བཅོ་བརྒྱད"}, name="operator", when=_is_comparison),
    _DASH_OF_RANGE.unspaced().rule(examples={"9:00-10:00": "ཆུ་ཚོད་དགུ་པ་ནས་ཆུ་ཚོད་བཅུ་པ"}),
    signs.LINK.unspaced().rule(examples={"5 → 4": "ལྔ་ནས་བཞི"}),
    signs.PAIR.rule(examples={"90/60": "དགུ་བཅུ་དང་དྲུག་ཅུ"}),
    signs.ABOUT.rule(examples={"~5": "ཕལ་ཆེར་ལྔ"}),
    signs.OR_MORE.rule(examples={"50+": "ལྔ་བཅུ་ལྷག"}),
    signs.NUMBER_SIGN.rule(examples={"#1": "ཨང་གཅིག"}),
    marks.MARKS.rule(examples={"▲5%": "ཡར་འཕར་བརྒྱ་ཆ་ལྔ"}),
    optional_forms.lone_symbol(WORDING.symbols).rule(examples={"℃": "ཏུའུ"}),
)
