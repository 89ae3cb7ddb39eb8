"""Spells out initials, such as ب د ت for the United Nations. A consonant's name ends in ې."""

from tnorm.langs.uyghur.alphabet import CONSONANT, CONSONANTS, HAMZA, LETTER, VOWEL, WORD_END
from tnorm.langs.uyghur.quotations import is_quoted
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.types import Fix
from tnorm.rules.unicode import nfd

INITIAL = f"(?:{CONSONANT}|{HAMZA}{VOWEL})"
ABBREVIATION = f"{INITIAL}|{nfd(HAMZA)}{VOWEL}"
"""Sentences are cut before NFC, so ئ may still be two characters."""

_CONSONANT = compile_pattern(CONSONANT)
_DOT = compile_pattern(r"\. ?")
# A lone vowel is often a word, such as ئۇ, so it counts only after a lone consonant or a dot.
_BEFORE_INITIAL = (
    f"(?!.{LETTER}{LETTER})(?={CONSONANT}(?!{LETTER})|{HAMZA}{VOWEL}(?<=[.{CONSONANTS}]...)(?<!{LETTER}{{2}}...))"
)


def _spelled(match: Match) -> str:
    spelled, consonants = _CONSONANT.subn(r"\g<0>ې", match[0])
    return _DOT.sub(" ", spelled) if consonants and not is_quoted(match.string, match.start()) else match[0]


# One letter alone is more often a slip than an initial. This is a fix and not a rule, because it must run again
# when script conversion or the loss of punctuation has brought letters together.
SPELL_OUT = Fix(
    "initials",
    rf"(?<![\p{{L}}\p{{M}}]){INITIAL}(?:(?: |\. ?){INITIAL}{WORD_END})++",
    _spelled,
    triggers=(f"[ ]{_BEFORE_INITIAL}", f"[.]{_BEFORE_INITIAL}"),
)
