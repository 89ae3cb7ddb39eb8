"""Reads scores and ratios."""

from tnorm.langs.japanese.amounts import NOTATION
from tnorm.langs.japanese.cues import CUES, may_count
from tnorm.langs.japanese.triggers import BEFORE_COLON, DASHED
from tnorm.rules.numerals import POINT_TRIGGER
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.recognisers import DASH, IN_SUM
from tnorm.rules.types import Hit

_CONTESTS = CUES["contests"]
_AS_RESULT = compile_pattern(f"[でと]|の{_CONTESTS.pattern}")
_YEAR = compile_pattern(r"(?:19|20)\d\d")
_PAIR = rf"(?<!\d{DASH})(?!{IN_SUM})"
_PAIR_END = rf"(?![.,:]?\d|{DASH}\d)"


def _is_pair(hit: Hit, longest: int) -> bool:
    """Two short whole numbers that count nothing."""
    parts = hit.value.parts
    is_short = len(parts) == 2 and all(len(part.integer) <= longest and not part.fraction for part in parts)
    return is_short and (not may_count(hit) or hit.cue_after(_CONTESTS))


def _is_result(hit: Hit) -> bool:
    """With a colon it may be the time of the match. So 18:25 can be a score, but 18:30 and 18:00 cannot."""
    last = hit.value.parts[-1].integer
    if ":" in hit[0] or "：" in hit[0]:
        is_odd_time = len(last) == 2 and last[0] != "0" and last != "30"
        if not (is_odd_time and hit.followed_by(_AS_RESULT)):
            return False
    return _is_pair(hit, 3) and hit.has_cue(_CONTESTS, before=16, after=16)


def _is_ratio(hit: Hit) -> bool:
    first, second, *_ = (part.integer for part in hit.value.parts)
    if len(first) > 2 or second[0] == "0" or hit.has_cue(CUES["clocks"], before=6, after=0):
        return False
    return hit.has_cue(CUES["ratios"], before=10, after=8)


def _falls(hit: Hit) -> bool:
    """A range rises, so 3-1 and 2-2 are scores."""
    first, last = hit.value.parts[0].integer, hit.value.parts[-1].integer
    return _is_pair(hit, 2) and int(first) >= int(last) and (last == "0" or last[0] != "0")


def _is_no_standard(hit: Hit) -> bool:
    """A standard's number may end in its year: ISO 9001:2015."""
    return len(hit.value.parts[0].integer) < 2 or not _YEAR.fullmatch(hit.value.parts[-1].integer)


# These come before the clock, which 21:15 also fits.
CUED_SCORES = (
    NOTATION.score(f"[:：]| ?{DASH} ?").rule(
        examples={"21-25で敗れた": "二十一対二十五で敗れた", "18:25で負けた": "十八対二十五で負けた"},
        before=_PAIR,
        then=_PAIR_END,
        triggers=(BEFORE_COLON, DASHED),
        when=_is_result,
    ),
    NOTATION.score().rule(examples={"縮尺1:50": "縮尺一対五十"}, triggers=BEFORE_COLON, when=_is_ratio),
)

SCORES = (
    NOTATION.score().rule(examples={"16:9": "十六対九"}, triggers=(BEFORE_COLON, POINT_TRIGGER), when=_is_no_standard),
    NOTATION.score("[-‐‑‒–—－]").rule(
        examples={"3-1": "三対一"}, before=_PAIR, then=_PAIR_END, triggers=DASHED, when=_falls
    ),
)
