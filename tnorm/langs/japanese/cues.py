"""Patterns for the words round a number that tell what it is."""

from tnorm.langs.japanese.kana import KATAKANA
from tnorm.rules.patterns import any_of
from tnorm.rules.tables import word_lists

WORDS = word_lists(__file__, "cues")

COUNTED = rf"(?:[\p{{Han}}{KATAKANA}つ]|か[月国所]| ?[%％℃°]| ?[a-z])"
"""What follows a number that counts something. Nearly any noun can be a counter."""
TOPIC = "[はがも]?[ :：]{0,2}"
"""What may stand between a cue and its number."""


def cue(name: str) -> str:
    return any_of(WORDS[name])


def nearby(name: str, reach: int) -> str:
    """True where one of the cues stands within reach, on either side."""
    return f"(?:(?=.{{0,{reach}}}?{cue(name)})|(?<={cue(name)}.{{0,{reach}}}?))"
