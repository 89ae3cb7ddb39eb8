"""Finds Uyghur ordinals, which are written as a number, a dash and the word that they count."""

from tnorm.langs.uyghur.alphabet import LETTER, WORD_END
from tnorm.langs.uyghur.amounts import CUES
from tnorm.langs.uyghur.suffixes import SUFFIXES
from tnorm.rules.patterns import Triggers
from tnorm.rules.recognisers import DASH, ROMAN, Recogniser, roman_digits, unpadded
from tnorm.rules.values import Ordinal

YEAR = r"(?:1\d|20)\d\d"

_DASH = "[-‐‑‒–−－]"
_INFLECTED = f"(?:{SUFFIXES}|{WORD_END})"
_MONTH = f"{CUES['months']}{_INFLECTED}"
_RANKED = f"(?:{CUES['ranked']}|{CUES['months']}){_INFLECTED}"
_PLURAL = "(?:لار|لەر|لىر)"
# A round number before يىل may count years: 2000 يىللىق تارىخ.
_BARE_YEAR = rf"(?:19|20)\d\d(?= ?يىل(?:ى|{_PLURAL}|(?<!0 ?يىل)))"
# In COVID-19-نىڭ, in Windows 10 - … and in a timeline's 2020 - …, the dash only links.
_LINKING_DASH = (
    rf"(?:(?<=\p{{Latin}}-?)\d++ ?{_DASH} ?|(?<=\p{{Latin}} )\d++ {_DASH} |^{YEAR} {_DASH} (?!ي))"
    f"(?={LETTER})(?!{_RANKED})"
)
_ENDING = f"(?:ئى|ى)?نچى(?:(?P<suffix>{SUFFIXES})|{WORD_END})"
_LONG_DASH = rf"—(?:(?<=\d.)(?={LETTER})| ?(?={_RANKED}))"
_AFTER_DASH = (
    _ENDING,
    f"چى{WORD_END}",
    f" ?(?P<suffix>{SUFFIXES})",
    f" {{0,2}}(?=_?{LETTER})",
    rf"(?<=\d.)(?= *$| ?[«‹“\"(]{LETTER})",
    # In 1-، 2-ئورۇن and 2-3-ئاي the last word serves every number. 2024-5-3-كۈنى is a date.
    "(?= ?[،,])",
    rf"(?!(?<=\d{{4}}.)\d\d?-\d\d?(?!\d))(?=(?: ?\d{{1,4}} ?{_DASH}){{1,8}}+ ?{LETTER})",
    f"(?={_BARE_YEAR})",
)
# The same in 5~6-ئاي and, where the noun is plural, in 3، 4-ئايلار.
_IN_SERIES = (
    rf"[~～—] ?(?=\d{{1,4}} ?{_DASH} ?(?!{SUFFIXES}){LETTER}|{_BARE_YEAR})"
    rf"|(?=(?:(?:، ?|ۋە )\d{{1,4}} ?){{1,8}}+{_DASH} ?{CUES['ranked']}{_PLURAL})"
)


def _ordinal(pattern: str, triggers: Triggers) -> Recogniser:
    return Recogniser("ordinal", pattern, triggers, lambda match: Ordinal(unpadded(match["number"])))


MARKED = _ordinal(
    rf"(?!{_LINKING_DASH})(?P<number>\d++) {{0,2}}+"
    rf"(?:{_DASH}(?:{'|'.join(_AFTER_DASH)})|{_LONG_DASH}|{_ENDING}|{_IN_SERIES})",
    rf"[\d](?=\d*+ {{0,2}}(?:{DASH}|ئ?ى?نچ|(?:[~～،]|ۋە) ?\d))",
)
DASH_FIRST = _ordinal(
    rf"[-–](?<![\d\p{{Latin}}] ?.)(?P<number>{YEAR}(?= ?يىل)|\d\d?(?= ?(?!يىل){_RANKED}))", r"[-–](?=\d)"
)
"""Right-to-left typing often leaves the dash before the number."""
IN_DATE = _ordinal(rf"(?P<number>{_BARE_YEAR}|[1-3]?\d(?= ?{_MONTH}))", rf"[\d](?=\d{{0,3}} ?(?:يىل|{CUES['months']}))")
"""A year or a day whose dash was left out."""
IN_ROMAN_LETTERS = Recogniser(
    "roman",
    rf"(?<![\p{{L}}\p{{M}}\d])(?P<numeral>(?=[IVX]){ROMAN}) ?{_DASH}? ?(?={_RANKED})",
    f"[IVX](?=[IVX]{{0,5}}[- –]{{0,3}}{LETTER})",
    lambda match: Ordinal(roman_digits(match["numeral"])),
)
