"""Joins a reading to the syllables around it: one tsheg on each side, and the right form of a particle after it."""

from tnorm.langs.tibetan.cues import whole_word
from tnorm.langs.tibetan.syllables import FUSED_PARTICLES, LETTER, TSHEG, is_letter
from tnorm.rules.grammar import join_with_spaces
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.tables import word_lists

_PADDING = " " + TSHEG
_PARTICLES = word_lists(__file__, "particles")
_PARTICLE_STARTS = frozenset(("གི", "ཀྱ", "གྱ", "ཡི", "འི", "ཏུ", "དུ", "སུ", "རུ"))
_PARTICLE = compile_pattern(
    "(?=(?:(?P<genitive>གི|ཀྱི|གྱི|ཡི|འི)(?P<agent>ས?)|(?P<terminative>[ཏདསར]ུ|ར)|(?P<agent>ས)|འ[མངོ])"
    f"(?!{LETTER}))(?!{whole_word('not_particles')}){LETTER}+"
)


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """
    >>> join("མི་ ", "ལྔ", " གིས།")
    ('མི་', 'ལྔ', '་ཡིས།')
    """
    if is_letter(spoken[:1] or after.lstrip(" ")[:1]):
        unpadded = before.rstrip(" ")
        if unpadded[-1:] == TSHEG:
            before = unpadded
        elif is_letter(unpadded[-1:]):
            before = unpadded + TSHEG
    if not spoken and before[-1:] in _PADDING:
        after = after.lstrip(_PADDING)
    if not is_letter(spoken[-1:]):
        return join_with_spaces(before, spoken, after)
    rest = after.lstrip(_PADDING)
    if "ཀ" <= rest[:1] <= "ཬ":
        # With a space before them, ར and ས are words of their own.
        may_be_particle = rest[:2] in _PARTICLE_STARTS or (len(rest) == len(after) and rest.startswith(FUSED_PARTICLES))
        particle = may_be_particle and _PARTICLE.match(rest)
        after = _agreeing(particle, spoken) + rest[particle.end() :] if particle else TSHEG + rest
        return before if before[-1:] == TSHEG else join_with_spaces(before, spoken, "")[0], spoken, after
    if rest[:1] == "།":
        after = TSHEG + rest if spoken[-1] == "ང" else rest
    elif after in ("(", "（", "༼"):  # another reading follows, and 200(50) must not be heard as 250
        after = " " + after
    return join_with_spaces(before, spoken, after)


def _agreeing(particle: Match, spoken: str) -> str:
    """The particle in the form that follows `spoken`, with its tsheg unless it fuses with a final vowel."""
    is_open = spoken[-1] not in _PARTICLES or not is_letter(spoken[-2:-1])
    if is_open and particle[0] in FUSED_PARTICLES:
        return particle[0]
    genitive, terminative = _PARTICLES["vowel" if is_open else spoken[-1]]
    if particle["terminative"]:
        return TSHEG + terminative
    return TSHEG + (particle[0] if particle["agent"] is None else genitive + particle["agent"])
