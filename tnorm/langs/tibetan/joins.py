"""Sets a reading among Tibetan syllables: one tsheg on either side, and the particle that its last letter takes."""

from tnorm.langs.tibetan.syllables import CONSONANT, LETTER, TSHEG, is_letter
from tnorm.rules.language import join_with_spaces
from tnorm.rules.tables import word_lists
from tnorm.rules.types import any_of, compile_pattern

CUES = word_lists(__file__, "cues")

_PARTICLES = word_lists(__file__, "particles")
_NEXT_SYLLABLE = compile_pattern(
    rf"(?P<pad>[ {TSHEG}]*+)(?={CONSONANT})(?:(?=[གཀཡཏདསརའ])(?!{any_of(CUES['not_particles'])}(?!{LETTER}))"
    rf"(?:(?P<genitive>གི|ཀྱི|གྱི|ཡི|འི)(?P<agent>ས?)|(?P<terminative>[ཏདསར]ུ|ར)|(?P<agent>ས))(?!{LETTER}))?"
)


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """
    >>> join("མི་ ", "ལྔ", " གིས།")
    ('མི་', 'ལྔ', '་ཡིས།')
    """
    if is_letter(spoken[:1] or after.lstrip(" ")[:1]):
        unpadded = before.rstrip(" ")
        if unpadded.endswith(TSHEG):
            before = unpadded
        elif is_letter(unpadded[-1:]):
            before = unpadded + TSHEG
    if not spoken:
        after = after.lstrip(" " + TSHEG) if before[-1:] in ("", " ", TSHEG) else after
    elif is_letter(spoken[-1]):
        after = _mended(spoken, after)
    left, _, right = join_with_spaces(before, spoken, after)
    return left, spoken, after if is_letter(after[:1]) and is_letter(spoken[-1:]) else right


def _mended(spoken: str, after: str) -> str:
    match = _NEXT_SYLLABLE.match(after)
    if match is None:
        shad = after.lstrip(" " + TSHEG)
        return (TSHEG if spoken[-1] == "ང" else "") + shad if shad.startswith("།") else after
    pad, written, rest = match["pad"], after[match.end("pad") : match.end()], after[match.end() :]
    # With a space before them, ར and ས are words of their own.
    if not written or (pad and written in ("ར", "ས")):
        return TSHEG + written + rest
    is_open = spoken[-1] not in _PARTICLES or not is_letter(spoken[-2:-1])
    if is_open and written in ("འི", "ར", "ས"):
        return written + rest
    genitive, terminative = _PARTICLES["vowel" if is_open else spoken[-1]]
    return TSHEG + (terminative if match["terminative"] else genitive + match["agent"]) + rest
