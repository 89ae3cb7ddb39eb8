"""Signs and abbreviations."""

from dataclasses import replace

from tnorm.langs.yoruba.cues import CUES
from tnorm.langs.yoruba.dates import SHORT_MONTHS
from tnorm.langs.yoruba.orthography import IN_WORD
from tnorm.langs.yoruba.wording import PHRASES, WORDING
from tnorm.rules import marks, science, signs
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import any_of
from tnorm.rules.recognisers import PERIOD, RANGE_DASH
from tnorm.rules.signs import sign
from tnorm.rules.tables import table
from tnorm.rules.types import Rule
from tnorm.rules.values import Phrase, Sign, Symbol

_TITLES = table(__file__, "titles")
ABBREVIATION = any_of([*_TITLES, *SHORT_MONTHS, *CUES["shortened"].listed])

_NO_WORD_BEFORE = rf"(?<!{IN_WORD})"
_NO_WORD_AFTER = rf"(?!{IN_WORD})"
_NEED_AN_OPERAND = "^<>"
_MISREAD_LETTERS = "€£¥¢"
_ANYWHERE = [symbol for symbol in WORDING.symbols if symbol not in _NEED_AN_OPERAND + _MISREAD_LETTERS + "="]

_AFTER_TIME = r"(?<=(?::\d\d|\d ?[AaPp]\.?[Mm]\.?|½) ?.)(?= ?\d)"
_BEFORE_TIME = rf"(?<=\d ?.)(?= ?\d\d?(?:[:.]\d\d)?{PERIOD})"
_AFTER_SCALE = r"(?<=\d(?:[kKmM]|bn) ?.)(?= ?[\p{Sc}N]?\d)"
_BETWEEN_YEARS = r"(?<=(?<![-\d])\d{4} ?.)(?= ?\d\d(?:\d\d)?(?![-\d]))"
_BETWEEN_DATES = r"(?<=\d/\d{2,4} ?.)(?= ?\d\d?/\d)"
_IN_SEASON = r"/(?<=(?<![/\d])[12]\d{3}/)(?=\d\d(?:\d\d)?(?![/\d]))"


def in_full(word: str) -> str:
    return PHRASES["and_so_on"] if word.lower() == "abbl" else _TITLES.get(word, word)


ALL_HOURS = Rule(
    "abbreviation",
    r"(?<![\d/])24/7(?![/.]?\d)",
    examples={"24/7": PHRASES["all_hours"]},
    triggers="[2](?=4/7)",
    parse=lambda _: Phrase(PHRASES["all_hours"]),
)

_OPERATOR_RULES = (
    science.POWER.rule(name="operator", examples={"10²": "ẹ̀wá ní agbára èjì"}),
    science.SUBSCRIPT.rule(examples={"CO₂": "CO èjì"}),
    shared.OPERATOR.rule(examples={"5 > 3": "àrún ju ẹ̀ta"}),
    Rule(
        "operator",
        r"(?<![=<>])=(?![=<>])",
        examples={"iye=ogún": "iye jẹ́ ogún"},
        triggers="[=]",
        parse=lambda _: Symbol("="),
    ),
    signs.ZONE_SIGN.rule(examples={"GMT+1": "GMT pẹ̀lú ọ̀kan"}),
    replace(signs.GRADE_SIGN, parse=lambda _: Sign("negative")).rule(examples={"ẹ̀jẹ̀ O-": "ẹ̀jẹ̀ O òdì"}),
    signs.BOUND.rule(name="operator", examples={"≥18": "kò kéré sí èjìdínlógún"}),
)

_LINK_RULES = (
    signs.LINK.rule(examples={"₦5 → ₦4": "náírà márùn-ún sí náírà mẹ́rin"}),
    # What is left of a range whose ends other rules have read, and of a season such as 2018/19.
    sign(
        "range",
        "to",
        rf"{RANGE_DASH}(?:{_AFTER_TIME}|{_BEFORE_TIME}|{_AFTER_SCALE}|{_BETWEEN_YEARS}|{_BETWEEN_DATES})|{_IN_SEASON}",
        (rf"{RANGE_DASH}(?= ?[\p{{Sc}}N]?\d)", r"[/](?=\d)"),
    ).rule(examples={"1:00-2:00": "aago kan sí aago méjì"}),
    sign("rate", "per", r"/(?:(?<=\d ?[a-zµμ]{1,3}/)(?=\d)|(?<=\d/)(?=\p{Sc}))", r"[/](?=[\d\p{Sc}])").rule(
        examples={"2g/5ml": "gíráàmù méjì fún mìlílítà márùn-ún"}
    ),
    sign("fraction", "over", r"/(?<=(?<![\d/])\d{1,3}/)(?=\d{1,3}(?![\d/]))", r"[/](?=\d)").rule(
        examples={"120/80": "ọgọ́fà lórí ọgọ́rin"}
    ),
)

_ABBREVIATION_RULES = (
    sign("number_sign", "number", rf"(?<={_NO_WORD_BEFORE}(?P<lead>No))\.(?= ?\d)", "[.](?<=No.)").rule(
        examples={"No. 4": "nọ́ńbà ẹ̀rin"}
    ),
    Rule(
        "abbreviation",
        rf"{_NO_WORD_BEFORE}(?P<title>{any_of(_TITLES)}){_NO_WORD_AFTER}(?:\.(?! *$))?",
        examples={"Dr. Adé": "Dókítà Adé"},
        triggers=tuple(f"[{title[0]}](?={title[1:]})" for title in _TITLES),
        parse=lambda match: Phrase(_TITLES[match["title"]]),
    ),
    Rule(
        "abbreviation",
        rf"(?<={_NO_WORD_BEFORE}(?P<lead>[Aa]))(?:[Bb][Bb][Ll]|(?<=a)\.b\.b\.l){_NO_WORD_AFTER}",
        examples={"iṣu, ẹ̀wà abbl.": "iṣu, ẹ̀wà àti bẹ́ẹ̀ bẹ́ẹ̀ lọ."},
        triggers=("[b](?=[Bb][Ll])", "[B](?=[Bb][Ll])", r"[.](?=b\.b)"),  # a is too common a letter to stop at
        parse=lambda _: Phrase(PHRASES["and_so_on"]),
    ),
)

RULES = (
    *_OPERATOR_RULES,
    *_LINK_RULES,
    signs.ABOUT.rule(examples={"~20": "nǹkan bí ogún"}),
    signs.NUMBER_SIGN.rule(examples={"#4": "nọ́ńbà ẹ̀rin"}),
    signs.OR_MORE.rule(examples={"ọdún 18+": "ọdún méjìdínlógún tàbí jù bẹ́ẹ̀ lọ"}),
    marks.TASK_BOX.rule(examples={"[x] Ẹyin": "ti parí, Ẹyin"}),
    marks.MARKS.rule(examples={"Ẹyin ❌": "Ẹyin rárá"}),
    *_ABBREVIATION_RULES,
    # Inside a word, a currency sign is a letter that scanning misread.
    shared.symbol(_MISREAD_LETTERS).rule(examples={"owó £": "owó pọ́ùn"}, before=_NO_WORD_BEFORE, then=_NO_WORD_AFTER),
    shared.symbol(_ANYWHERE).rule(examples={"Adé & Ṣọlá": "Adé àti Ṣọlá", "Èkó → Ìbàdàn": "Èkó sí Ìbàdàn"}),
)
