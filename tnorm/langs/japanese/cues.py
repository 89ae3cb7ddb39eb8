"""The words round a number that tell what it is."""

from tnorm.langs.japanese.kana import KATAKANA
from tnorm.rules.context import Context
from tnorm.rules.cues import Cue, Matching, read_cues
from tnorm.rules.patterns import compile_pattern

CUES = read_cues(__file__, Matching(fold=str.lower))
COUNTERS = CUES["counters"] | CUES["measures"]

NOUN_OR_UNIT = rf"(?:[\p{{Han}}{KATAKANA}つ]|か[月国所]| ?[%％℃°]| ?[a-z])"
"""What may follow a number that counts something. Nearly any noun can be a counter."""

_NOUN_OR_UNIT = compile_pattern(NOUN_OR_UNIT)
_TOPIC = compile_pattern(r"(?<=(?P<topic>\.?[はがも]?[ :：]{0,2}))")


def may_count(context: Context) -> bool:
    """Whether a noun or a unit follows the number."""
    return context.followed_by(_NOUN_OR_UNIT)


def has_counter(context: Context) -> bool:
    """Whether a listed counter follows the number. The 本 of 本体 is not a counter."""
    return context.cue_after(COUNTERS) and not context.cue_after(CUES["not_counters"])


def is_topic(cue: Cue, context: Context) -> bool:
    """Whether the cue comes just before the number, with at most a particle or a colon between: 締切は3/5."""
    topic = _TOPIC.match(context.text, context.start)
    return context.cue_before(cue) or bool(topic and cue.precedes(context.text, topic.start("topic")))
