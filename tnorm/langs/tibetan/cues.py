"""The words beside a number that decide how it is read."""

from tnorm.langs.tibetan.syllables import LETTER
from tnorm.rules.context import Context
from tnorm.rules.cues import Matching, read_cues
from tnorm.rules.patterns import any_of, behind


def _with_fused_particles(word: str) -> tuple[str, ...]:
    return word, word + "འི", word + "ར", word + "ས"


CUES = read_cues(__file__, Matching(fold=str.lower, spellings=_with_fused_particles, gap=" ་།"))


def listed(name: str) -> str:
    """A pattern for the cues of one row, with no particle."""
    return any_of(CUES[name].listed)


def whole_word(name: str) -> str:
    """A pattern for the cues of one row, where they are not the start of a longer syllable."""
    return f"(?:{listed(name)}(?!{LETTER}))"


PAD = "[ ་]{0,3}"
"""What may stand between a syllable and digits."""
MONTH_WORD = f"ཟླ(?:་བ)?{PAD}"
HOUR_WORD = listed("hours") + PAD
COUNTED = f"(?<!{LETTER}|པོ་){listed('counted')}{PAD}"
"""A noun that is followed by its count. The ལོ of པོ་ལོ, "ball", does not mean a year."""
AFTER_COUNTED = behind(COUNTED)
DURATION = PAD + whole_word("durations")
ORDINAL_END = f"{PAD}(?=[པབ])(?!{whole_word('not_ordinals')})(?P<suffix>(?:པོ|པ|བ)(?:འ[ིོམང]|[རས]|))(?![{LETTER}\\p{{M}}])"


def is_written(name: str, context: Context) -> bool:
    """Whether the writer has put this name of a unit before the number."""
    before = context.text[max(0, context.start - len(name) - 6) : context.start].rstrip(" ་")
    return before.endswith((name, name + "འི", name + "ས", name + "་མོ"))


def unless_written(name: str, context: Context) -> str:
    return "" if is_written(name, context) else name


def is_counting(context: Context) -> bool:
    """A counted noun stands before the number, or a word such as "about" after it."""
    return context.preceded_by(AFTER_COUNTED) or context.cue_after(CUES["after_amounts"])
