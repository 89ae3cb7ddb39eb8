"""Gives each Tibetan character and mark its standard form."""

from tnorm.langs.tibetan.syllables import (
    CONSONANT,
    LETTER,
    SHADS,
    SUBJOINED,
    SYLLABLE,
    TSHEG,
    VISARGA,
    VOWEL,
    is_native,
    is_well_formed,
)
from tnorm.rules.patterns import Match
from tnorm.rules.types import Check, Fix
from tnorm.rules.unicode import MARK_AFTER_NO_LETTER

_ANUSVARA = "\N{TIBETAN SIGN RJES SU NGA RO}"
_SPELLED_OUT = {
    "\N{TIBETAN VOWEL SIGN VOCALIC RR}": "\u0fb2\u0f71\u0f80",
    "\N{TIBETAN VOWEL SIGN VOCALIC LL}": "\u0fb3\u0f71\u0f80",
}
_ODD_TSHEG = "[\N{TIBETAN MARK DELIMITER TSHEG BSTAR}\N{TIBETAN MARK NYIS TSHEG}]"
_FIXED_RA = "\N{TIBETAN LETTER FIXED-FORM RA}"


def _in_stack_order(match: Match) -> str:
    """Subjoined letters, vowels, the nasal sign, the visarga. NFC orders the vowels among themselves."""
    return "".join(sorted(match[0], key=lambda mark: (mark < "\u0f90", mark == VISARGA, mark == _ANUSVARA)))


def _split_after_ga(match: Match) -> str:
    """A lost space after ག, where no shad is written, runs two sentences together."""
    run = match[0]
    if not is_well_formed(run):
        first = 1 if run.startswith("ཀག") else 3 if run[0] in "དབམའ" else 2  # after a prefix, ག may be the root
        for cut in range(first, len(run) - 1):
            if (cut == 1 or run[cut - 1] == "ག") and is_native(run[:cut]) and is_native(run[cut:]):
                return f"{run[:cut]} {run[cut:]}"
    return run


FIXES = (
    Fix("deprecated_vowel", "[\u0f77\u0f79]", lambda match: _SPELLED_OUT[match[0]], triggers="[\u0f77\u0f79]"),
    Fix("om", "\N{TIBETAN SYLLABLE OM}", "ཨོཾ", triggers="[\N{TIBETAN SYLLABLE OM}]"),
    Fix("detached_vowel", f"(?<={CONSONANT}|{SUBJOINED}) (?={VOWEL})", "", triggers=MARK_AFTER_NO_LETTER),
    Fix("stack_order", f"{VOWEL}[{VOWEL}{SUBJOINED}]+", _in_stack_order, triggers=MARK_AFTER_NO_LETTER),
    Fix("doubled_mark", rf"({VOWEL})\1+", r"\1", triggers=MARK_AFTER_NO_LETTER),
    # Over ཉ the plain letter keeps its full shape too, so typists mistake the two.
    Fix(
        "fixed_form_ra",
        f"{_FIXED_RA}(?![{SUBJOINED}--\N{TIBETAN SUBJOINED LETTER NYA}])",
        "ར",
        triggers=f"[{_FIXED_RA}]",
    ),
    Fix("tsheg_form", _ODD_TSHEG, TSHEG, triggers=_ODD_TSHEG),
    Fix(
        "shad_form",
        f"(?<![༁-༇{SHADS}] ?)[{SHADS}](?: ?[{SHADS}])*+",  # a head mark's shads are part of it
        "།",
        triggers=(f"[{SHADS[1:]}]", f"[།](?= ?[{SHADS}])"),
    ),
    Fix(
        "space_at_tsheg",
        f"(?<={LETTER}|{TSHEG})(?<![ཀག][ིེོུ]?) ++(?={TSHEG})|(?<={TSHEG}) ++(?={CONSONANT}|།)",
        "",
        triggers=(f"[ ](?={TSHEG})", f"[ ](?<={TSHEG}.)(?=[ །ཀ-ཬ])"),
    ),
    Fix("repeated_tsheg", f"{TSHEG}{{2,}}", TSHEG, triggers=f"[{TSHEG}](?:{TSHEG})"),
    # After ང the tsheg stays, because ང with a shad right after it would look like བ.
    Fix("tsheg_before_shad", f"{TSHEG}(?=།)(?<!ང[ིེོུ]?.)", "", triggers=f"[།](?<={TSHEG}.)(?<!ང..)"),
    Fix(
        "run_together",
        f"(?<!{LETTER}){LETTER}{{4,14}}+(?!{LETTER})",
        _split_after_ga,
        triggers=f"[ག](?={CONSONANT}{LETTER})(?<={LETTER}.)(?<!་[དབམའ].)",
    ),
)

CHECKS = (
    Check(
        "ill_formed_syllable",
        SYLLABLE,
        "this is no Tibetan syllable: a typing slip, a lost tsheg or a contraction",
        when=lambda match: not is_well_formed(match[0]),
    ),
)
