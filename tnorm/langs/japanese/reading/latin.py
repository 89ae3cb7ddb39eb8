"""Latin letters, which the dictionary holds in lower case."""

import re
import string

import unicodedata2

from tnorm.rules.tables import table

_NAMES = table(__file__, "letters")
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)

LATIN = "A-Za-zÀ-ÖØ-öø-ž"
"""The inside of a bracketed class."""
has_latin = re.compile(f"[{LATIN}]").search


def lowered(text: str) -> str:
    """Unlike `str.lower`, this never changes the length."""
    return text.translate(_LOWER)


def spelled(text: str) -> str:
    """Name each Latin letter, whatever its accent, and keep everything else.

    >>> spelled("Xé")
    'エックスイー'
    """
    return "".join(_NAMES.get(lowered(unicodedata2.normalize("NFD", char)[0]), char) for char in text)
