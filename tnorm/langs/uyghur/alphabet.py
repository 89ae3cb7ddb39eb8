"""The Uyghur letters, and the shape of a native word."""

from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import rows

ALPHABETS = rows(__file__, "alphabet")
HAMZA = "\N{ARABIC LETTER YEH WITH HAMZA ABOVE}"
VOWELS = "".join(row[0] for row in ALPHABETS[:8])
CONSONANTS = "".join(row[0] for row in ALPHABETS[8:])
LETTERS = VOWELS + CONSONANTS + HAMZA
OWN_LETTERS = "ەۇۆۈېڭۋھ"
"""Those that neither Arabic nor Persian has."""

VOWEL, CONSONANT, LETTER = f"[{VOWELS}]", f"[{CONSONANTS}]", f"[{LETTERS}]"
SCRIPT_LETTER = r"[\p{Arabic}&&\p{L}]"
"""A letter of any language that is written in the Arabic script."""
WORD_END = r"(?![\p{L}\p{M}])"

ZWNJ, ZWJ = "\N{ZERO WIDTH NON-JOINER}", "\N{ZERO WIDTH JOINER}"
WORD = rf"{SCRIPT_LETTER}[{SCRIPT_LETTER}\p{{M}}{ZWNJ}{ZWJ}]*+"

_CODA = f"(?:[رلنمڭيۋسشخفپ][تدقكپچجس]|{CONSONANT})?"
_SYLLABLES = compile_pattern(f"(?:[{CONSONANTS}{HAMZA}]{VOWEL}(?>{_CODA}(?!{VOWEL})))++")


def has_native_shape(word: str) -> bool:
    """Whether each syllable has one consonant and then its vowel. Arabic and Persian leave short vowels out.

    >>> has_native_shape("دوستلار"), has_native_shape("كتاب")
    (True, False)
    """
    return _SYLLABLES.fullmatch(word) is not None
