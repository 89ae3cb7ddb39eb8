"""The words beside a number that decide how it is read. Each also counts with suffixes, and in any alphabet."""

from functools import cache

from tnorm.langs.uyghur.spelling import to_cyrillic, to_latin
from tnorm.rules.context import Context
from tnorm.rules.cues import Cue, Matching, read_cues
from tnorm.rules.patterns import any_of


def _in_every_script(cue: str) -> set[str]:
    latin, cyrillic = (" ".join(map(convert, cue.split(" "))) for convert in (to_latin, to_cyrillic))
    return {cue, latin, latin.replace("ë", "é"), latin.replace("ë", "e"), latin.replace("'", "’"), cyrillic}


_MATCHING = Matching(fold=str.lower, spellings=_in_every_script, takes_suffixes=True)
CUES = read_cues(__file__, _MATCHING)


def listed(name: str) -> str:
    """A pattern for the cues of one row, in Arabic letters."""
    return any_of(CUES[name].listed)


@cache
def _cue(words: str) -> Cue:
    return Cue([words], _MATCHING)


def unless_after(name: str, context: Context) -> str:
    """The name of a unit, unless the writer has put it after the number already."""
    cue = next((CUES[row] for row in ("degrees", "dollars") if CUES[row].occurs_in(name)), None)
    return "" if context.cue_after(cue or _cue(name)) else name


def unless_before(words: str, context: Context) -> str:
    return "" if not words or context.cue_before(_cue(words)) else words
