"""Finds Uyghur ordinals, which are written as a number, a dash and the word that they count."""

from tnorm.langs.uyghur.alphabet import LETTER, WORD_END
from tnorm.langs.uyghur.amounts import CUES
from tnorm.langs.uyghur.suffixes import SUFFIXES
from tnorm.rules.recognisers import DASH, Recogniser, unpadded
from tnorm.rules.types import Triggers
from tnorm.rules.values import Ordinal

YEAR = r"(?:1\d|20)\d\d"

_DASH = "[-‐‑‒–−－]"
_INFLECTED = f"(?:{SUFFIXES}|{WORD_END})"
_MONTH = f"{CUES['months']}{_INFLECTED}"
_RANKED = f"(?:{CUES['ranked']}|{CUES['months']}){_INFLECTED}"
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
)


def _ordinal(pattern: str, triggers: Triggers) -> Recogniser:
    return Recogniser("ordinal", pattern, triggers, lambda match: Ordinal(unpadded(match["number"])))


MARKED = _ordinal(
    rf"(?P<number>\d++) {{0,2}}+(?:{_DASH}(?:{'|'.join(_AFTER_DASH)})|{_LONG_DASH}|{_ENDING})",
    rf"[\d](?=\d*+ {{0,2}}(?:{DASH}|ئ?ى?نچ))",
)
DASH_FIRST = _ordinal(
    rf"[-–](?<![\d\p{{Latin}}] ?.)(?P<number>{YEAR}(?= ?يىل)|\d\d?(?= ?(?!يىل){_RANKED}))", r"[-–](?=\d)"
)
"""Right-to-left typing often leaves the dash before the number."""
IN_DATE = _ordinal(
    rf"(?P<number>(?:19|20)\d\d(?= ?يىلى)|[1-3]?\d(?= ?{_MONTH}))", rf"[\d](?=\d{{0,3}} ?(?:يىلى|{CUES['months']}))"
)
"""A year or a day whose dash was left out."""
