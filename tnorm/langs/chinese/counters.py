"""Chooses between 两 and 二: a 2 that counts is 两, and one that names or ranks is 二."""

from tnorm.langs.chinese.cues import CUES, is_measured
from tnorm.rules.context import Context
from tnorm.rules.patterns import behind, compile_pattern

_RANKS = CUES["ranks"] | CUES["reigns"] | CUES["eras"]
_PLACE_COUNTERS, _BEFORE_PLACE = CUES["place_counters"], CUES["before_place"]
_COUNTED_LABELS, _BEFORE_COUNT = CUES["counted_labels"], CUES["before_count"]
_NAMING = behind(r"\p{Latin}|\d[时時点點] ?|第 ?\d{1,3}[、至到和或]")
_NOT_COUNTING = compile_pattern(r" ?年 ?[\d正]\d? ?月|分 ?之|[对對] ?\d")
_SHORT_RANGE = compile_pattern(r" ?[至到或] ?[3-9]|、3")
_AFTER_PART_OF_ADDRESS = behind(r"[\dA-Z] ?(?:[号號栋棟幢楼樓排车車区區]|[单單]元|[号號][楼樓院]) ?")
_NEXT_PART_OF_ADDRESS = compile_pattern(r" ?. ?(?:\d{3}|\d\d? ?(?:[-A-Z座号號楼樓室]|[单單]元))")
_DAYS = compile_pattern(r"日(?:[游遊]|[1一]次)|(?<=(?:每|连续|連續|近|前|后|後|超[过過])2)日")


def counts_something(context: Context) -> bool:
    """Whether a 2 here is an amount (两个), and no rank or name (第二个, 康熙二年, 三点二分, 二栋)."""
    text, end = context.text, context.end
    if text.startswith(("线", "線"), end):
        return text.endswith("面", 0, context.start)  # a station's platforms and tracks; elsewhere 2线 is a route
    rest = _SHORT_RANGE.match(text, end)
    if not is_measured(text, rest.end() if rest else end):
        is_counted_label = context.cue_after(_COUNTED_LABELS) and context.cue_before(_BEFORE_COUNT)
        return is_counted_label or context.followed_by(_DAYS)
    is_named = context.cue_before(_RANKS) or context.preceded_by(_NAMING) or context.followed_by(_NOT_COUNTING)
    return not (is_named or _names_place(context))


def _names_place(context: Context) -> bool:
    """Buildings, floors and rows are both counted (共两层) and numbered (住在二层, 二排三座)."""
    if context.cue_after(_PLACE_COUNTERS):
        return context.cue_before(_BEFORE_PLACE) or context.followed_by(_NEXT_PART_OF_ADDRESS)
    return context.cue_after(CUES["last_of_address"]) and context.preceded_by(_AFTER_PART_OF_ADDRESS)
