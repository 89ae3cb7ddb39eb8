"""Which full stops end a sentence, and which only close an abbreviation."""

from collections.abc import Iterable

from tnorm.langs.english.abbreviations import LABELS, NAME_PARTS, OTHERS, SCRIPTURES, STREETS, TITLES
from tnorm.langs.english.context import WORD_START
from tnorm.rules.tables import word_lists

_STOPS = word_lists(__file__, "full_stops")


def _either_case(words: Iterable[str]) -> str:
    return "|".join(sorted({f"[{word[0].upper()}{word[0]}]{word[1:]}" if word.islower() else word for word in words}))


_NEVER_LAST = _either_case([*TITLES, *NAME_PARTS, *_STOPS["never_last"]])
_BEFORE_NUMBER = _either_case([*LABELS, *SCRIPTURES, "pp", "NO", "VOL", "CHAP", "PROP"])
_BEFORE_LOWER_CASE = _either_case([*OTHERS, *STREETS, *_STOPS["before_lower_case"]])

NO_SENTENCE_END = (
    rf"(?:{_NEVER_LAST})(?<!\dst|\dST)"
    rf"|(?=\w{{2,6}}+\. [\d#IVXLivxlc])(?![Nn]o\. [^\d#])(?:{_BEFORE_NUMBER})"
    rf"|(?=\w{{2,7}}+\. [\p{{Ll}}\d])(?:{_BEFORE_LOWER_CASE}|[A-Z]{{2,4}}|[IVXL]{{5,7}}|[ivxlc]{{2,7}})"
    r"|\d ?(?:sq\. )?[a-z]{2,4}(?=\. [\p{Ll}\d])"
    r"|et al(?=\. \()|deg(?=\. [FC])|£[\d,]{1,9}(?=\. \d)"
)
"""The words whose full stop ends no sentence: always, before a number, or before lower case or a digit."""

_MAY_BE_LAST = (
    r"[\w,] [A-Z]|\w\.[A-Z]"  # plan B, the U.S.
    r"|\d ?(?:[ap]\. ?m|[lsd])"
    rf"|[\w,] St|the Dr|{WORD_START}(?:{'|'.join(part for part in NAME_PARTS if part != 'Vs')})"
)
END_AFTER_ABBREVIATION = (
    rf"\. (?=[A-Z])(?<=(?:{_MAY_BE_LAST})\. )(?=(?:{'|'.join(_STOPS['sentence_openers'])})(?:,? |['’]\p{{Ll}}))"
)
"""An initial or a part of a name does end a sentence where a word such as "The" follows."""
