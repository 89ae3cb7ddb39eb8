"""List markers, the dash of dialogue, and the signs that are read as words."""

from tnorm.langs.uyghur.alphabet import LETTER, WORD_END
from tnorm.langs.uyghur.amounts import NOTATION, UNITS
from tnorm.langs.uyghur.cues import CUES, listed, unless_before
from tnorm.langs.uyghur.numbers import spaced
from tnorm.langs.uyghur.suffixes import SUFFIX, SUFFIXES
from tnorm.langs.uyghur.wording import WORDING, inflected
from tnorm.rules import marks, optional_forms, science, signs
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context
from tnorm.rules.formulas import Formula, equation, formula_verbalizer
from tnorm.rules.optional_forms import Per
from tnorm.rules.patterns import behind
from tnorm.rules.recognisers import RANGE_DASH
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Phrase, Sign

_AFTER_PERSON = behind("(?:ئادەم|كىشى) ?")


def _say_sign(sign: Sign, context: Context) -> str:
    words = WORDING.say_sign(sign, context)
    return unless_before(words, context) if sign.meaning == "number" else words


def _say_per(per: Per, context: Context) -> str:
    """Visits are counted in ئادەم/قېتىم, "person-times". That is one unit, so its slash is silent."""
    if context.preceded_by(_AFTER_PERSON) and context.after.startswith("قېتىم"):
        return ""
    return spaced(WORDING.phrases["every"], UNITS[per.unit].one if per.unit else "")


VERBALIZERS = inflected(
    {Formula: formula_verbalizer(__file__), Per: _say_per, Phrase: lambda phrase, _: phrase.words, Sign: _say_sign}
)


def _opens_dialogue(hit: Hit) -> bool:
    """Before a word for degrees and the like, the dash is a minus."""
    return not any(CUES[row].follows(hit.text, hit.match.end("amount")) for row in ("degrees", "signed"))


def _is_grade(hit: Hit) -> bool:
    """Before a word, the dash may only link the letter to its noun: B- رايون is "zone B". It then needs a cue."""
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


_RATE = optional_forms.per(
    UNITS, amount=r"\d(?: ?[\p{L}\p{Sc}%]{1,12}){0,3}", noun=f"(?={listed('periods')}(?:{SUFFIXES}|{WORD_END}))"
)
_MINUS_IN_QUESTION = optional_forms.minus_in_question(f" ?{listed('sum_questions')}")
_TILDE_BETWEEN_WORDS = signs.sign("range", "to", rf"(?<={LETTER})[~～](?={LETTER})", "[~～]")

SIGNS = (
    _TILDE_BETWEEN_WORDS.rule(examples={"دۈشەنبە~جۈمە": "دۈشەنبىدىن جۈمە"}),
    _RATE.rule(examples={"9 يۈەن/ئاي": "توققۇز يۈەن ھەر ئاي"}),
    _MINUS_IN_QUESTION.rule(examples={"9-3 قانچە؟": "توققۇز مىنۇس ئۈچ قانچە؟"}),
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
    optional_forms.lone_symbol(WORDING.symbols).rule(examples={"چاي & نان": "چاي ۋە نان"}),
)
