"""What looks wrong in Uyghur text, and cannot be repaired without a guess."""

from tnorm.langs.uyghur.alphabet import CONSONANT, HAMZA, LETTER, SCRIPT_LETTER, VOWEL, WORD
from tnorm.langs.uyghur.cues import listed
from tnorm.langs.uyghur.fonts import is_legacy_word
from tnorm.langs.uyghur.hygiene import INVISIBLE_GAP, VOWEL_MARK
from tnorm.langs.uyghur.lookalikes import FARSI_YEH, H
from tnorm.langs.uyghur.other_scripts import other_script
from tnorm.langs.uyghur.quotations import is_in_doubt, is_quoted
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.types import Check

_START = rf"(?<![{SCRIPT_LETTER}\p{{M}}])"
_FORWARDS = compile_pattern(f"{_START}{HAMZA}{VOWEL}")
_BACKWARDS = compile_pattern(f"{VOWEL}{HAMZA}(?!{SCRIPT_LETTER})")
_ALONE = r"(?<![\p{Latin}\d]|\d[-–/.,:])"


def _is_uyghur(match: Match) -> bool:
    return not is_quoted(match.string, match.start())


def _is_reversed(match: Match) -> bool:
    return len(_BACKWARDS.findall(match[0])) > len(_FORWARDS.findall(match[0])) and _is_uyghur(match)


def _descends(match: Match) -> bool:
    return int(match[1]) > int(match[2])


CHECKS = (
    Check("invisible_gap", INVISIBLE_GAP, "an invisible character between letters became a space", stage="source"),
    Check("reversed_text", f"{SCRIPT_LETTER}.*", "the letters seem to be stored in visual order", when=_is_reversed),
    Check(
        "legacy_font",
        WORD,
        "this word seems to be in the legacy font encoding, but its sentence does not",
        when=lambda match: is_legacy_word(match[0]),
    ),
    Check("foreign_letter", f"[{SCRIPT_LETTER}--{LETTER}]+", "no Uyghur letter: a quotation, or a slip"),
    Check("vowel_mark", f"{VOWEL_MARK}+", "Uyghur is written without Arabic vowel marks", stage="source"),
    Check(
        "farsi_yeh",
        FARSI_YEH,
        "a Persian yeh stands for ي or ى; its neighbours decided which",
        when=lambda match: not is_in_doubt(match.string, match.start()),
        stage="source",
    ),
    Check("h_between_consonants", f"(?<={CONSONANT}){H}(?={CONSONANT})", "this ھ may stand for the vowel ە"),
    Check(
        "bare_vowel",
        f"{_START}{VOWEL}{LETTER}*",
        "no word starts with a vowel: a lost ئ or consonant, or a detached suffix",
        when=_is_uyghur,
    ),
    Check("stray_hamza", f"{HAMZA}(?!{VOWEL})", "ئ must be followed by a vowel", when=_is_uyghur),
    Check(
        "descending_range",
        rf"{_ALONE}(\d{{1,9}}) ?[-–~] ?(\d{{1,9}}+)(?= ?{LETTER})(?! ?{listed('results')})",
        "this range runs from high to low, and may have been typed backwards",
        when=_descends,
    ),
    Check(
        "improper_fraction",
        rf"{_ALONE}(\d{{1,3}})/(\d{{1,9}}+)(?![/.]\d)(?= ?{LETTER}|\W*$)",
        "the numerator is the larger, so this fraction may have been typed backwards",
        when=_descends,
    ),
)

_UNREAD = "Latin letters stay unread; give their reading in the lexicon"
LATIN = Check(
    "latin", r"\p{Latin}[\p{Latin}\p{M}]*", _UNREAD, when=lambda match: not other_script(match.string), stage="spoken"
)
ACRONYM = Check("latin", "[A-Z]{2,}", _UNREAD, stage="spoken")
