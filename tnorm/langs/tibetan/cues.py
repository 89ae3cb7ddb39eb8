"""Patterns for the words beside a number that decide how it is read."""

from tnorm.langs.tibetan.syllables import LETTER
from tnorm.rules.patterns import any_of
from tnorm.rules.tables import word_lists

CUES = word_lists(__file__, "cues")


def whole_word(kind: str) -> str:
    """Any cue of that kind, where it is not the start of a longer syllable."""
    return f"(?:{any_of(CUES[kind])}(?!{LETTER}))"


PAD = "[ ་]{0,3}"
"""What may stand between a syllable and digits."""
MONTH_WORD = f"ཟླ(?:་བ)?{PAD}"
HOUR_WORD = f"(?:ཆུ|དུས)་ཚོད{PAD}"
PHONE_WORD = "(?:ཁ་པར(?:་ཨང)?|ཨང་གྲངས|ཨང་རྟགས)"
COUNTED = f"(?<!{LETTER}|པོ་){any_of(CUES['counted'])}{PAD}"
"""A noun whose count follows. པོ་ལོ is a ball, and no year."""
DURATION = PAD + whole_word("durations")
ORDINAL_END = (
    f"{PAD}(?=[པབ])(?!{whole_word('not_ordinals')})(?P<suffix>པོ|པ|བ)(?P<ending>འ[ིོམང]|[རས]|)(?![{LETTER}\\p{{M}}])"
)
