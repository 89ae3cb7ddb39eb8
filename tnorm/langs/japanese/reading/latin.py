"""Latin letters."""

import re

import unicodedata2

from tnorm.rules.tables import table

_NAMES = table(__file__, "letters")

LATIN = "A-Za-zÀ-ÖØ-öø-ž"
"""The inside of a bracketed class."""
LAST_LATIN = LATIN[-1]
ACCENTS = "\u0300-\u036f"
_ACCENT = re.compile(f"(?<=[{LATIN}])[{ACCENTS}]+")
has_latin = re.compile(f"[{LATIN}]").search


def without_accents(text: str) -> str:
    """
    >>> without_accents("café’s Straße")
    "cafe's Strasse"
    """
    if text.isascii():
        return text
    bare = (unicodedata2.normalize("NFD", char)[0] if has_latin(char) else char for char in _ACCENT.sub("", text))
    return "".join(bare).replace("’", "'").replace("ß", "ss")


def spelled(text: str) -> str:
    """Name each Latin letter, whatever its accent, and keep everything else.

    >>> spelled("Xé")
    'エックスイー'
    """
    return "".join(_NAMES.get(unicodedata2.normalize("NFD", char)[0].lower(), char) for char in text)
