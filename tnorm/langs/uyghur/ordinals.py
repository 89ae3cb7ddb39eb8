"""Uyghur ordinals, which are written as a number, a dash and the word that they count."""

from collections.abc import Callable
from dataclasses import dataclass

from tnorm.langs.uyghur.alphabet import LETTER, WORD_END
from tnorm.langs.uyghur.amounts import YEAR
from tnorm.langs.uyghur.cues import CUES, listed
from tnorm.langs.uyghur.numbers import POINT, cardinal, ordinal
from tnorm.langs.uyghur.other_scripts import LATIN_OR_CYRILLIC, is_uyghur_word, other_script
from tnorm.langs.uyghur.suffixes import ANY_SUFFIXES, SUFFIXES, attach
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.optional_forms import ENGLISH_ORDINAL, ROMAN_SIGN_AS_ORDINAL
from tnorm.rules.patterns import Match, Triggers, behind, compile_pattern
from tnorm.rules.recognisers import DASH, DIGIT, ROMAN, digit_runs, roman_digits, unpadded
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Ordinal, Version


@dataclass(slots=True)
class Section(Version):
    """The 4.2 of 4.2-ماددا, whose last part is an ordinal."""


def _say_section(section: Section, _: Context) -> str:
    *firsts, last = section.parts
    return f" {POINT} ".join([*map(cardinal, firsts), ordinal(last)])


VERBALIZERS: dict[type, Verbalizer] = {
    Ordinal: lambda value, context: attach(ordinal(value.digits), context.suffix),
    Section: _say_section,
}

_NUMBER = r"(?P<number>\d++) {0,2}+"
_DASH = "[-‐‑‒–−－]"
_ENDING = "(?:ئى|ى)?نچى"
_BEFORE_DASH = rf"[\d](?=\d*+ {{0,2}}{_DASH}"
_INFLECTED = f"(?:{SUFFIXES}|{WORD_END})"
_INFLECTED_ANY = f"(?:{ANY_SUFFIXES}|{WORD_END})"
_RANKED = f"(?:{listed('ranked')}|{listed('months')}){_INFLECTED}"
_PLURAL = "(?:لار|لەر|لىر)"
# A round number before يىل may count years: 2000 يىللىق تارىخ.
_BARE_YEAR = rf"(?:19|20)\d\d(?= ?يىل(?:ى|{_PLURAL}|(?<!0 ?يىل)))"

_IN_NAME = compile_pattern(rf"(?<=\p{{Latin}}-?)\d|(?<=\p{{Latin}} )\d++ {_DASH} |^{YEAR} {_DASH} (?!ي)")
_BEFORE_RANKED = compile_pattern(_RANKED)
_AFTER_LETTER_OR_NAME = behind(r"\p{L}-?")
_NUMERIC_DATE = compile_pattern(r"\d{4}.\d\d?-\d\d?(?!\d)")


def _is_ordinal_dash(hit: Hit) -> bool:
    """In COVID-19-نىڭ, in Windows 10 - … and in a timeline's 2020 - …, the dash makes no ordinal."""
    return not _IN_NAME.match(hit.text, hit.start) or hit.followed_by(_BEFORE_RANKED)


def _is_before_uyghur_word(hit: Hit) -> bool:
    """5-ay and 3-синип, but not the 5-star or B2-level of English. A spaced dash needs a listed noun."""
    word = hit["suffix"] or hit["word"]
    if hit.preceded_by(_AFTER_LETTER_OR_NAME) or word.isupper():
        return False
    is_ranked = hit.cue_after(CUES["ranked"]) or hit.cue_after(CUES["months"])
    if not hit[0].strip("0123456789").startswith(" "):
        return bool(hit.suffix or other_script(hit.text) or (is_ranked and is_uyghur_word(word)))
    return is_ranked and bool(other_script(hit.text))


def _parse(match: Match) -> Ordinal:
    return Ordinal(unpadded(match["number"]))


def _rule(
    pattern: str, triggers: Triggers, examples: dict[str, str], when: Callable[[Hit], bool] | None = None
) -> Rule:
    return Rule("ordinal", pattern, examples=examples, triggers=triggers, parse=_parse, when=when)


_WITH_ENDING = _rule(
    rf"{_NUMBER}(?:{_DASH}?{_ENDING}(?:(?P<suffix>{SUFFIXES})|{WORD_END})"
    rf"|{_DASH}(?:چى|(?:i?n)?chi|(?:и?н)?чи){WORD_END})",
    rf"[\d](?=\d*+ {{0,2}}{_DASH}?(?:ئ?ى?ن?چى|i?n?chi|и?н?чи))",
    {"5 نچى": "بەشىنچى"},
)
_BEFORE_WORD = _rule(
    rf"{_NUMBER}(?:{_DASH}(?!{_ENDING}|چى{WORD_END})(?: ?(?P<suffix>{SUFFIXES})| {{0,2}}(?=_?{LETTER}))"
    rf"|—(?:(?<=\d.)(?={LETTER})| ?(?={_RANKED})))",
    DIGIT,  # two numbers in five are such ordinals, so this rule is first, and is tried at once
    {"5-ئاي": "بەشىنچى ئاي", "3-لىككە": "ئۈچىنچىلىككە"},
    _is_ordinal_dash,
)
_BEFORE_WORD_IN_OTHER_SCRIPT = _rule(
    rf"{_NUMBER}{_DASH}(?:(?P<suffix>{ANY_SUFFIXES})| ?(?=(?P<word>{LATIN_OR_CYRILLIC}{{2,}}+)))",
    rf"{_BEFORE_DASH} ?[A-Za-zÀ-ÿЀ-ӿ])",
    {"5-ayda": "beshinchi ayda", "3-синип": "үчинчи синип"},
    _is_before_uyghur_word,
)
_BEFORE_MARK = _rule(
    rf"{_NUMBER}{_DASH}(?:(?<=\d.)(?=[ .]*+$| ?[«‹“\"(]{LETTER})|(?= ?[،,]))",
    rf"{_BEFORE_DASH} *+(?:$|[«‹“\"(،,.]))",
    {"1-، 2 – ئورۇن": "بىرىنچى، ئىككىنچى ئورۇن"},
)


def _is_in_series(hit: Hit) -> bool:
    """2024-5-3-كۈنى is a date."""
    return not _NUMERIC_DATE.match(hit.text, hit.start) and (not hit["other"] or bool(other_script(hit.text)))


# In 2-3-ئاي and 5~6-ئاي the noun at the end makes every number an ordinal.
_IN_SERIES = _rule(
    rf"{_NUMBER}(?:{_DASH}(?=(?: ?\d{{1,4}} ?{_DASH}){{1,8}}+ ?(?:{LETTER}|(?P<other>{LATIN_OR_CYRILLIC}{{2}}))"
    rf"|{_BARE_YEAR})"
    rf"|[~～—] ?(?=\d{{1,4}} ?{_DASH} ?(?!{SUFFIXES}){LETTER}|{_BARE_YEAR}))",
    rf"[\d](?=\d*+ {{0,2}}(?:{DASH}|[~～]) ?\d)",
    {"6-7-ئەسىرلەر": "ئالتىنچى يەتتىنچى ئەسىرلەر"},
    _is_in_series,
)
_LISTED_BEFORE_PLURAL = _rule(
    rf"{_NUMBER}(?=(?:(?:، ?|ۋە )\d{{1,4}} ?){{1,8}}+{_DASH} ?{listed('ranked')}{_PLURAL})",
    r"[\d](?=\d*+ {0,2}(?:،|ۋە) ?\d)",
    {"3، 4-ئايلار": "ئۈچىنچى، تۆتىنچى ئايلار"},
)
# Right-to-left typing often leaves the dash before the number.
_DASH_FIRST = _rule(
    rf"[-–](?<![\d\p{{Latin}}] ?.)(?P<number>{YEAR}(?= ?يىل)|\d\d?(?= ?(?!يىل){_RANKED}))",
    r"[-–](?=\d)",
    {"-2000 يىلى": "ئىككى مىڭىنچى يىلى"},
)
# A year or a day whose dash was left out.
_IN_DATE = _rule(
    rf"(?P<number>{_BARE_YEAR}|[1-3]?\d(?= ?{listed('months')}{_INFLECTED}))",
    rf"[\d](?=\d{{3}} ?يىل|\d? ?{listed('months')})",
    {"8 مارت": "سەككىزىنچى مارت"},
)
_IN_DATE_IN_OTHER_SCRIPT = _rule(
    rf"(?<![\p{{L}}\d][-.]?)(?P<number>(?:19|20)\d\d(?= (?:yili|[йж]или))"
    rf"|[1-3]?\d(?= (?i:{CUES['months'].pattern}){_INFLECTED_ANY}))",
    r"[\d](?=\d{0,3} [A-Za-zöÖЀ-ӿ]{3})",
    {"1990 yili": "bir ming toqquz yüz toqsininchi yili"},
    lambda hit: bool(other_script(hit.text)),
)
_SECTION = Rule(
    "ordinal",
    rf"\d\d?(?:\.\d\d?){{1,4}} ?{_DASH} ?",
    examples={"4.2-ماددا": "تۆت چېكىت ئىككىنچى ماددا"},
    triggers=rf"[\d](?=\d?\.[\d.]{{1,12}}+ ?{_DASH})",
    parse=lambda match: Section(digit_runs(match[0])),
    when=lambda hit: hit.cue_after(CUES["sections"]),
)
_IN_ENGLISH = ENGLISH_ORDINAL.rule(examples={"2nd": "ئىككىنچى"})
_IN_ROMAN_LETTERS = Rule(
    "roman",
    rf"(?<![\p{{L}}\p{{M}}\d])(?P<numeral>(?=[IVX]){ROMAN}) ?{_DASH}? ?(?={_RANKED}|esir|әсир)",
    examples={"XX ئەسىر": "يىگىرمىنچى ئەسىر"},
    triggers=f"[IVX](?=[IVX]{{0,5}}{_DASH[:-1]} ]{{0,3}}(?:{LETTER}|esir|әсир))",
    parse=lambda match: Ordinal(roman_digits(match["numeral"])),
)
_ROMAN_SIGN = ROMAN_SIGN_AS_ORDINAL.rule(examples={"Ⅲ باب": "ئۈچىنچى باب"}, then="-?")

RULES = (
    _BEFORE_WORD,
    _WITH_ENDING,
    _BEFORE_WORD_IN_OTHER_SCRIPT,
    _BEFORE_MARK,
    _IN_SERIES,
    _LISTED_BEFORE_PLURAL,
    _DASH_FIRST,
    _IN_DATE,
    _IN_DATE_IN_OTHER_SCRIPT,
    _SECTION,
    _IN_ENGLISH,
    _IN_ROMAN_LETTERS,
    _ROMAN_SIGN,
)
