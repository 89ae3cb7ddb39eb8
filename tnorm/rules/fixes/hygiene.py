"""The repairs and checks that every language gets."""

from tnorm.rules.fixes.encoding import ENCODING_FIXES, is_harmless
from tnorm.rules.fixes.gaps import dropping
from tnorm.rules.patterns import Match
from tnorm.rules.types import Check, Fix
from tnorm.rules.unicode import LINE_BREAKS, nfkc

BIDI = r"[\p{Bidi_Control}]"
_ZERO_WIDTH = r"[\N{ZERO WIDTH SPACE}\N{WORD JOINER}-\N{INVISIBLE PLUS}\N{ZERO WIDTH NO-BREAK SPACE}\N{SOFT HYPHEN}]"
_JOINER = r"[\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}]"
_CONTROL = rf"[\p{{Cc}}--[\t{LINE_BREAKS}]]"
_TERMINAL_CODE = r"\x1b\[[0-9;]{0,20}[mK]"
_ODD_SPACE = r"[\p{Zs}--[ ]]"

# Joiners shape letters in Arabic and the Indic scripts, and bind emoji. They do nothing in these scripts.
_UNSHAPED = r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Tibetan}\p{Common}]"
_SHAPED = rf"[\p{{L}}--{_UNSHAPED}]"
_IDLE_JOINER = (
    rf"(?<!{_SHAPED}\p{{M}}{{0,8}}){_JOINER}"
    r"(?!(?<=\p{ExtPict}[\p{EMod}\N{VARIATION SELECTOR-16}]?\N{ZERO WIDTH JOINER})\p{ExtPict})"
)
# Thai, Lao, Khmer and Burmese mark their word breaks with a zero-width space.
_IDLE_ZERO_WIDTH = rf"{_ZERO_WIDTH}(?!(?<=\p{{Line_Break=SA}}\N{{ZERO WIDTH SPACE}})\p{{Line_Break=SA}})"


def _unescaped(match: Match) -> str:
    from ftfy.fixes import unescape_html  # slow to load, and rarely needed

    decoded = unescape_html(f"&{match['entity']}")
    return decoded if is_harmless(decoded) else match[0]


FIXES = (
    Fix("html_entity", r"&(?:amp;)*(?P<entity>#?[0-9A-Za-z]{1,24};)", _unescaped, triggers=r"[&](?=#?\w+;)"),
    *ENCODING_FIXES,
    Fix("odd_space", f" ?{_ODD_SPACE}\\p{{Zs}}*", " ", triggers=_ODD_SPACE),
    dropping("bidi_control", BIDI, BIDI),
    dropping("control", f"{_TERMINAL_CODE}|{_CONTROL}", _CONTROL),
    Fix("zero_width", r"(?<=\d)[\u2061-\u2064](?=\d)", " ", triggers=_ZERO_WIDTH),  # an invisible plus parts 2 from 1/2
    dropping("zero_width", f"{_IDLE_ZERO_WIDTH}|{_IDLE_JOINER}", (_ZERO_WIDTH, _JOINER)),
)

_RADICAL = r"[\N{KANGXI RADICAL ONE}-\N{KANGXI RADICAL FLUTE}]"
RADICAL = Fix("radical", f"{_RADICAL}+", lambda match: nfkc(match[0]), triggers=_RADICAL)
"""For languages written in Han: text copied from a PDF often has a radical for the character that looks the same."""

CHECKS = (
    Check(
        "bidi_override",
        r"[\N{LEFT-TO-RIGHT OVERRIDE}\N{RIGHT-TO-LEFT OVERRIDE}]",
        "a direction override was removed; the text may be stored in visual order",
        stage="source",
    ),
    Check("replacement_character", r"[\N{REPLACEMENT CHARACTER}\p{Cs}]+", "characters were lost in decoding"),
    Check("private_use", r"\p{Co}+", "private-use characters mean something only in one font"),
    Check(
        "unspoken_symbol",
        r"[\p{S}\p{No}\p{Nl}%‰‱&#@§¶*\\--[\p{Han}\N{REPLACEMENT CHARACTER}]]",
        "this symbol has no reading, and a voice may skip it",
        stage="spoken",
    ),
)
