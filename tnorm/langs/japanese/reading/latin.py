"""Latin letters."""

import re

import unicodedata2

from tnorm.rules.tables import table

_NAMES = table(__file__, "letters")

LATIN = "A-Za-zÀ-ÖØ-öø-ž"
"""The inside of a bracketed class."""
LAST_LATIN = LATIN[-1]
has_latin = re.compile(f"[{LATIN}]").search


def spelled(text: str) -> str:
    """Name each Latin letter, whatever its accent, and keep everything else.

    >>> spelled("Xé")
    'エックスイー'
    """
    return "".join(_NAMES.get(unicodedata2.normalize("NFD", char)[0].lower(), char) for char in text)
