"""Says an English word that no dictionary lists, with the model of the library `kanalizer`."""

import re
from functools import lru_cache

from tnorm.errors import needs_extra

_ONSET = "[bcfgps]l|[bcdfgptw]r|[cgprstw]h|s[ckmnpqtw]|s[cpt]r|spl|sch|[cpst]hr|[dt]w|[gk]n|ps|ts|[a-z]"
_SYLLABLES = re.compile(f"(?:{_ONSET})?[aeiouy][a-z']{{0,24}}")
_ONE_SOUND = re.compile("tch|[cgpst]h|ck|ng|'?s$")
_CLUSTER = re.compile("[^aeiouy']{5}|[^aeiouy']{4}$")


def _can_be_said(word: str) -> bool:
    """Abbreviations such as npm and html cannot."""
    return bool(_SYLLABLES.fullmatch(word)) and not _CLUSTER.search(
        _ONE_SOUND.sub(lambda m: m[0][1:2].strip("s"), word)
    )


@lru_cache(maxsize=4096)
def as_english(word: str) -> str:
    """The katakana of a word in lower case, or nothing if it has to be spelled.

    >>> as_english("wait"), as_english("npm")
    ('ウェイト', '')
    """
    if not _can_be_said(word):
        return ""
    with needs_extra("ja", "the option reading"):
        import kanalizer

    try:
        return kanalizer.convert(word.replace("'", ""), max_length=2 * len(word) + 2, on_incomplete="error")
    except kanalizer.IncompleteConversionError:
        return ""
