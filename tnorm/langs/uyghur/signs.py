"""List markers, the dash of dialogue, and the signs that are read as words."""

from tnorm.langs.uyghur.alphabet import LETTER, WORD_END
from tnorm.langs.uyghur.amounts import NOTATION, UNITS
from tnorm.langs.uyghur.cues import CUES, listed, unless_before
from tnorm.langs.uyghur.numbers import spaced
from tnorm.langs.uyghur.suffixes import SUFFIX, SUFFIXES
from tnorm.langs.uyghur.wording import WORDING, inflected
from tnorm.rules import marks, science, signs
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context
from tnorm.rules.formulas import Formula, equation, formula_verbalizer
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import RANGE_DASH
from tnorm.rules.types import Hit, Rule
from tnorm.rules.units import UNIT
from tnorm.rules.values import Phrase, Sign, Symbol

_ONLY_BETWEEN_OPERANDS = "<>^−"
# Visits are counted in "person-times", which is one unit and no rate.
_IN_PERSON_TIMES = compile_pattern("(?<=(?:ئادەم|كىشى) ?). ?قېتىم")


def _say_sign(sign: Sign, context: Context) -> str:
    words = WORDING.say_sign(sign, context)
    return unless_before(words, context) if sign.meaning == "number" else words


VERBALIZERS = inflected(
    {Formula: formula_verbalizer(__file__), Phrase: lambda phrase, _: phrase.words, Sign: _say_sign}
)


def _opens_dialogue(hit: Hit) -> bool:
    """Before a word for degrees and the like, the dash is a minus."""
    return not any(CUES[row].follows(hit.text, hit.match.end("amount")) for row in ("degrees", "signed"))


def _is_grade(hit: Hit) -> bool:
    """A dash also links a letter to its noun, as it does a number: B- رايون."""
    return not hit.after.lstrip(" ")[:1].isalnum() or hit.has_cue(CUES["grades"], before=24, after=12)


DIALOGUE_DASH = Rule(
    "dialogue_dash",
    rf"^[-–](?=(?P<amount>\d++) ?(?!{SUFFIXES}){LETTER})",
    examples={"-5 يىل بولدى": "بەش يىل بولدى"},
    triggers=r"[-–](?<!..)(?=\d)",
    parse=lambda _: Phrase("", "dialogue_dash"),
    when=_opens_dialogue,
)
EQUATION = equation(NOTATION, UNITS).rule(examples={"2*3=6": "ئىككى كۆپەيتىش ئۈچ تەڭ ئالتە"})
LIST_MARKERS = (
    signs.list_marker().rule(examples={"(2) كىتاب.": "ئىككى. كىتاب."}),
    marks.TASK_BOX.rule(examples={"[x] كىتاب": "تاماملاندى، كىتاب"}),
)

_DASH_BETWEEN_DATES = signs.sign(
    "range",
    "to",
    rf"(?<=\d[-/.]\d\d?[-/.]\d{{1,4}} ?){RANGE_DASH}(?= ?\d{{1,4}}[-/.]\d\d?[-/.]\d)",
    rf"{RANGE_DASH}(?= ?\d++[-/.]\d)",
)


def _parse_rate(match: Match) -> Phrase | None:
    unit = match["unit"]
    if _IN_PERSON_TIMES.match(match.string, match.start()):
        return Phrase("", "rate")
    if unit and unit not in UNITS:
        return None
    return Phrase(spaced(WORDING.phrases["every"], UNITS[unit].one if unit else ""), "rate")


_RATE = Rule(
    "rate",
    rf"(?<=\d(?: ?[\p{{L}}\p{{Sc}}%]{{1,12}}){{0,3}} ?)[/／] ?"
    rf"(?:(?={listed('periods')}(?:{SUFFIXES}|{WORD_END}))|(?P<unit>{UNIT}))",
    examples={"9 يۈەن/ئاي": "توققۇز يۈەن ھەر ئاي"},
    triggers=r"[/／](?= ?[\p{L}㎡])",
    parse=_parse_rate,
)
_MINUS_IN_QUESTION = Rule(
    "operator",
    rf"(?<=\d ?)[-–](?= ?[\d.]++ ?{listed('sum_questions')})",
    examples={"9-3 قانچە؟": "توققۇز مىنۇس ئۈچ قانچە؟"},
    triggers=r"[-–](?<=[\d ].)(?= ?\d)",
    parse=lambda _: Symbol("−"),
)
_TILDE_BETWEEN_WORDS = signs.sign("range", "to", rf"(?<={LETTER})[~～](?={LETTER})", "[~～]")

SIGNS = (
    _TILDE_BETWEEN_WORDS.rule(examples={"دۈشەنبە~جۈمە": "دۈشەنبىدىن جۈمە"}),
    _RATE,
    _MINUS_IN_QUESTION,
    _DASH_BETWEEN_DATES.unspaced().rule(
        examples={
            "1/1/2000 - 2/1/2000": "ئىككى مىڭىنچى يىلى بىرىنچى ئاينىڭ بىرىنچى كۈنىدىن "
            "ئىككى مىڭىنچى يىلى بىرىنچى ئاينىڭ ئىككىنچى كۈنى"
        }
    ),
    shared.CIRCLED_NUMBER.rule(examples={"كىتاب ②": "كىتاب ئىككى"}),
    science.POWER.rule(examples={"10³ گە": "ئون دەرىجە ئۈچكە"}, then=SUFFIX),
    science.SUBSCRIPT.rule(examples={"CO₂": "CO ئىككى"}),
    shared.OPERATOR.rule(examples={"5 > 3": "بەش چوڭ ئۈچ"}),
    signs.ZONE_SIGN.rule(examples={"UTC-5": "UTC مىنۇس بەش"}),
    signs.GRADE_SIGN.rule(examples={"قان تىپى O-": "قان تىپى O مىنۇس"}, when=_is_grade),
    signs.BOUND.rule(examples={"ياش <5": "ياش كىچىك بەش"}, name="operator"),
    signs.LINK.unspaced().rule(examples={"€5 → €4": "بەش ياۋرودىن تۆت ياۋرو"}),
    signs.PAIR.rule(examples={"120/80": "بىر يۈز يىگىرمە، سەكسەن"}),
    signs.ABOUT.rule(examples={"~5": "تەخمىنەن بەش"}),
    signs.OR_MORE.rule(examples={"50+": "ئەللىكتىن ئارتۇق"}),
    signs.NUMBER_SIGN.rule(examples={"نومۇرى #1": "نومۇرى بىر"}),
    marks.MARKS.rule(examples={"▲5%": "ئۆرلەش بەش پىرسەنت"}),
    shared.symbol([sign for sign in WORDING.symbols if sign not in _ONLY_BETWEEN_OPERANDS]).rule(
        examples={"چاي & نان": "چاي ۋە نان"}
    ),
)
