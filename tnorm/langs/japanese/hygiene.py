"""Repairs to Japanese text. Full-width punctuation is correct, so there is no blanket NFKC."""

from tnorm.langs.japanese import long_vowels
from tnorm.langs.japanese.kana import ITERATION_FIXES, KANA, KATAKANA, SEMI_VOICED, VOICED
from tnorm.rules.fixes.hygiene import RADICAL
from tnorm.rules.patterns import Match
from tnorm.rules.tables import table
from tnorm.rules.types import Check, Fix
from tnorm.rules.unicode import nfc, nfd, nfkc

_MEANINGS = table(__file__, "squared")

_HALF_WIDTH = "[｡-ﾝ]"
_FULL_WIDTH = "[０-９Ａ-Ｚａ-ｚ]"
# These signs belong to the number or the name that they stand in: ３．５, １，０００, Ｗｉ－Ｆｉ.
_INNER_SIGN = "[．／－＠＿＆]|：／／|(?<=[０-９])(?:：(?=[０-９])|，(?=[０-９]{3}(?![０-９])))"
# ㊗ and ㊙ are emoji, and the circled numbers are read as numbers.
_SQUARED = "[㈠-㉃㊀-㊖㊘㊚-㊰㋀-㏿ゟヿ]"
_NUMERAL = "[一二三四五六七八九〇]"
_CIRCLE = "[\N{WHITE CIRCLE}\N{LARGE CIRCLE}]"
_COMBINING = f"[{VOICED}{SEMI_VOICED}]"
_SPACING = "[゛゜ﾞﾟ]"
_AS_COMBINING = {"゛": VOICED, "ﾞ": VOICED, "゜": SEMI_VOICED, "ﾟ": SEMI_VOICED}
_AS_FULL_WIDTH = str.maketrans("ﾞﾟ", "゛゜")


def _compatible(match: Match) -> str:
    return nfkc(match[0])


def _unsquared(match: Match) -> str:
    """The power in ㎡ stays raised."""
    plain = _MEANINGS.get(match[0]) or nfkc(match[0]).replace("\N{DIVISION SLASH}", "/")
    return plain[:-1] + {"2": "²", "3": "³"}.get(plain[-1], plain[-1])


def _with_marks(match: Match) -> str:
    """Join each mark that the kana can take, and drop one that it has already."""
    kana: str = match["kana"]
    for place, written in enumerate(match["marks"]):
        mark = _AS_COMBINING.get(written, written)
        if len(joined := nfc(kana + mark)) == 1:
            kana = joined
        elif not nfd(kana).endswith(mark):
            return kana + str(match["marks"][place:])
    return kana


FIXES = (
    Fix(
        "width",
        f"[{_HALF_WIDTH}{_FULL_WIDTH}]"  # one class first makes the search twice as quick
        f"(?:(?<={_HALF_WIDTH}){_HALF_WIDTH}*+|{_FULL_WIDTH}*+(?:(?:{_INNER_SIGN}){_FULL_WIDTH}++)*+)",
        _compatible,
        triggers=(_HALF_WIDTH, _FULL_WIDTH),
    ),
    Fix("squared_form", _SQUARED, _unsquared, triggers=_SQUARED),
    RADICAL,
    Fix(
        "voicing_mark",
        f"(?P<kana>[{KANA}ゝゞヽヾ])(?P<marks>[{_SPACING}{_COMBINING}]++)",
        _with_marks,
        triggers=(_SPACING, _COMBINING),
    ),
    Fix("width", "[ﾞﾟ]+", lambda match: match[0].translate(_AS_FULL_WIDTH), triggers="[ﾞﾟ]"),
    Fix(
        "circle_zero",
        f"(?<={_NUMERAL}){_CIRCLE}++(?={_NUMERAL}|[年月日円人号])",
        lambda match: "〇" * len(match[0]),
        triggers=f"{_CIRCLE}(?<={_NUMERAL}.)",
    ),
    Fix("number_dash", r"ー(?<=\d.)(?=\d)", "-", triggers=r"[\d](?=ー\d)"),
    long_vowels.FIX,
)

DECORATION = (
    Fix("stray_mark", "[゛゜]+", "", triggers="[゛゜]"),
    *ITERATION_FIXES,
    long_vowels.FIX,  # an iteration mark that has become a kana may have a wave after it
)

CHECKS: tuple[Check, ...] = (
    Check(
        "stray_voicing_mark",
        f"[゛゜]+|{VOICED}|{SEMI_VOICED}(?<![か-こカ-コセツトㇷ].)",  # か゚ is the nasal g, and Ainu writes セ゚
        "no kana here takes this voicing mark",
    ),
    long_vowels.CHECK,
    Check(
        "look_alike",
        rf"(?<={KATAKANA})[一力工口卜夕二](?={KATAKANA}(?!{KATAKANA}{{2}}))",
        "this kanji stands inside a katakana word, and may be the kana or the ー that it looks like",
    ),
    Check("iteration_mark", "[ゝゞヽヾ〱-〵]+", "there is no kana for this mark to repeat", stage="spoken"),
)
