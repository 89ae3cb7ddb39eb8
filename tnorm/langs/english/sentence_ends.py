"""Which full stops end a sentence, and which only close an abbreviation."""

from collections.abc import Iterable

from tnorm.langs.english.abbreviations import LABELS, NAME_PARTS, OTHERS, SCRIPTURES, STREETS, TITLES
from tnorm.langs.english.cues import NAMES, WORD_START
from tnorm.langs.english.short_forms import WITH_STOP
from tnorm.rules.tables import word_lists

_STOPS = word_lists(__file__, "full_stops")


def _either_case(words: Iterable[str]) -> str:
    return "|".join(sorted({f"[{word[0].upper()}{word[0]}]{word[1:]}" if word.islower() else word for word in words}))


_NEVER_LAST = _either_case([*TITLES, *NAME_PARTS, *_STOPS["never_last"]])
_BEFORE_NUMBER = _either_case([*LABELS, *SCRIPTURES, *_STOPS["before_number"]])
_BEFORE_LOWER_CASE = _either_case([*OTHERS, *STREETS, *WITH_STOP, *_STOPS["before_lower_case"]])

NO_SENTENCE_END = (
    rf"(?:{_NEVER_LAST})(?<!\dst|\dST)"
    rf"|(?=\w{{2,6}}+\. [\d#IVXLivxlc])(?![Nn]o\. [^\d#])(?:{_BEFORE_NUMBER})"
    rf"|(?=\w{{2,7}}+\. [\p{{Ll}}\d])(?:{_BEFORE_LOWER_CASE}|[A-Z]{{2,4}}|[IVXL]{{5,7}}|[ivxlc]{{2,7}})"
    rf"|\d ?(?:sq\. )?(?:[a-z]{{2,4}}(?=\. \p{{Ll}})|(?:{'|'.join(_STOPS['larger_units'])})(?=\. \d))"
    r"|et al(?=\. \()|deg(?=\. [FC])|£[\d,]{1,9}(?=\. \d)"
)
"""The words whose full stop ends no sentence: always, before a number, or before lower case or a digit."""

_MAY_BE_LAST = (
    r"[\w,] [A-Z]|\w\.[A-Z]"  # plan B, the U.S.
    r"|\d ?(?:[ap]\. ?m|[lsd])"
    rf"|[\w,] St|the Dr|{WORD_START}(?:{'|'.join(part for part in NAME_PARTS if part != 'Vs')})"
)
_OPENING_TIME = r"(?:^|[.!?] )\W{0,4}(?:At|By|From|Around|About|After|Before|Until|On)\b[^.!?]{1,30}(?:\.\d\d ?.)?"
_AFTER_PERIOD = (
    rf"(?<=\d ?[AaPp]\. ?[Mm]\. )(?<!{_OPENING_TIME}\. ?[Mm]\. )"
    rf"(?!(?:{'|'.join(sorted(NAMES['after_times']))})\b(?! (?:is|was|will) ))"
    r"(?=[\"“]?[A-Z][a-z]{1,20}+(?:[.,!?:'’]| (?:[^Tt]|[Tt](?:[^i]|i[^m]))))"
)
"""A capital starts a sentence here, but not in "5 p.m. Monday", "5 p.m. Paris time" or "At 5 p.m. Jo left"."""
_OPENER_NEXT = rf"(?=(?:{'|'.join(_STOPS['sentence_openers'])})(?:,? |['’]\p{{Ll}}))"

END_AFTER_ABBREVIATION = rf"\. (?=[A-Z\"“])(?:(?<=(?:{_MAY_BE_LAST})\. ){_OPENER_NEXT}|{_AFTER_PERIOD})"
"""An initial or a part of a name does end a sentence where a word such as "The" follows."""
