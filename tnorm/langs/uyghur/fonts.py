"""Undoes what was done to show Uyghur without Unicode support: presentation forms, and the legacy font encoding."""

import unicodedata2

from tnorm.langs.uyghur.alphabet import CONSONANT, OWN_LETTERS, SCRIPT_LETTER, WORD, has_native_shape
from tnorm.langs.uyghur.lookalikes import AE, HEH, H
from tnorm.langs.uyghur.quotations import may_be_quoted
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.types import Fix
from tnorm.rules.unicode import nfkc

# The presentation forms, except those of vowel marks and the ligatures of whole religious phrases.
_SHAPED = r"[\ufb50-\ufbb1\ufbd3-\ufc5d\ufc64-\ufd3d\ufd50-\ufdc7\ufe80-\ufefc]"
# The vowel ە has no forms of its own and borrows two of heh's, so NFKC gives the wrong letter.
_HEH_FORMS = str.maketrans(
    {
        "\N{ARABIC LETTER HEH ISOLATED FORM}": AE,
        "\N{ARABIC LETTER HEH FINAL FORM}": AE,
        "\N{ARABIC LETTER HEH INITIAL FORM}": H,
        "\N{ARABIC LETTER HEH MEDIAL FORM}": H,
    }
)
_JOINS_LEFT = compile_pattern(rf"[\p{{Joining_Type=Dual_Joining}}--{HEH}]")

_LEGACY = str.maketrans("عةذظصثىئحؤهضأآ", "ىەۇئپڭۈېچۋھگۆژ")
_LEGACY_LETTER = "[عذظصثحؤضأآ]"
_LEGACY_VOWEL = f"(?:[عذأ]|[ةى](?=.)|ئ(?={CONSONANT}|[صثحؤض]))"
# No Arabic word has so many of these letters, and few start with ظ.
_LEGACY_SPELLING = compile_pattern(
    rf"^(?=.*{_LEGACY_LETTER})(?:ظ(?!ا(?:لم|هر|فر))|(?:.*?{_LEGACY_VOWEL}){{2}}|(?:.*?{_LEGACY_LETTER}){{3}})"
)
_NOT_LEGACY = compile_pattern(rf"[{OWN_LETTERS}گچپکی\u064b-\u0652]|(?<!{SCRIPT_LETTER})ال")
_LOWER_CASE = compile_pattern(r"\p{Ll}")
_WORD = compile_pattern(WORD)
_LONGEST_WORD = 40


def _unshaped(match: Match) -> str:
    is_quoted = may_be_quoted(match.string, match.start())
    return nfkc(match[0] if is_quoted else match[0].translate(_HEH_FORMS))


def _space_if_final(match: Match) -> str:
    """A letter that would have joined the next one, and took its final form, ended a word."""
    is_final = unicodedata2.decomposition(match[0]).startswith("<final>")
    return f"{match[0]} " if is_final and _JOINS_LEFT.match(nfkc(match[0])[-1]) else match[0]


def is_legacy_word(word: str) -> bool:
    """Whether the word is Uyghur once decoded, and no Arabic as it stands."""
    return (
        len(word) < _LONGEST_WORD and bool(_LEGACY_SPELLING.match(word)) and has_native_shape(word.translate(_LEGACY))
    )


def _decoded(match: Match) -> str:
    """The encoding reuses ى and ئ, so only a whole clause can be told from ordinary text."""
    clause = match[0]
    is_legacy = not _NOT_LEGACY.search(clause) and any(map(is_legacy_word, _WORD.findall(clause)))
    return clause.translate(_LEGACY) if is_legacy else clause


_CLAUSE_PART = r"(?:[^.!?؟]|\.(?=\d))"
LEGACY_FONT = Fix("legacy_font", f"{SCRIPT_LETTER}{_CLAUSE_PART}*+", _decoded, triggers=_LEGACY_LETTER)
LEGACY_FONT_BESIDE_CONVERSION = Fix(
    "legacy_font",
    f"{_CLAUSE_PART}++",
    lambda match: match[0] if _LOWER_CASE.search(match[0]) else _decoded(match),
    triggers=_LEGACY_LETTER,
)
"""For Latin or Cyrillic output. A clause with a lower-case word may have been converted already, so it stays."""

FIXES = (
    Fix("lost_space", f"{_SHAPED}(?={SCRIPT_LETTER})", _space_if_final, triggers=_SHAPED),
    Fix("presentation_form", f"{_SHAPED}+", _unshaped, triggers=_SHAPED),
    LEGACY_FONT,
)
