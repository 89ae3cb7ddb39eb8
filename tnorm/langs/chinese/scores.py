"""Tells a score or a ratio (比) from a range, a difference and a time of day."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.langs.chinese.amounts import NOTATION
from tnorm.langs.chinese.cues import CUES, is_amount, is_measured, precedes_over
from tnorm.langs.chinese.numbers import numeral, say_number
from tnorm.langs.chinese.triggers import (
    BEFORE_COLON,
    DASHED,
    SLASHED,
    dashed,
)
from tnorm.langs.chinese.wording import WORDING
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import DASH, IN_SUM, Recogniser, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.values import Measure, Number, Score, Verse


@dataclass(slots=True)
class Difference:
    """One number less another, in a question or a discount: 满300-50."""

    whole: Number
    less: Number
    kind: ClassVar = "difference"


@dataclass(slots=True)
class BloodPressure(Score):
    unit: str = ""


@dataclass(slots=True)
class Series:
    """Numbers that are only listed, though a sign joins them: 7-9-12岁, 尺码175/92A."""

    parts: tuple[Number, ...]
    pause: str
    kind: ClassVar = "series"


_NOUNS, _BEFORE, _AFTER = CUES["score_nouns"], CUES["before_score"], CUES["after_score"]
_SPORT = CUES["play"] | _NOUNS | _AFTER
_CLAUSE_BEFORE = compile_pattern(r"(?<=([^，,；;]{0,24}))")
_AFTER_ROUND = behind(r"第 ?[\d一二三四五六七] ?[局盘盤节節] ?")
_SETS = compile_pattern(r"(?<![-\d])(\d\d?)[-–](\d\d?)(?=[、，,]|$)")  # 6-4、3-6、7-5
_SIZE_LETTER = compile_pattern(r"(?<=\d{3}/\d{2,3})(?: ?Z?R\d|[ABCY](?!\p{Latin}))")
_HIGHEST_UNCUED_SCORE = 160

RATIO = NOTATION.score("[:：∶︰]")
_PAIR = NOTATION.score(f" ?(?:{DASH}|[:：∶︰]) ?")


def _is_announced(hit: Hit) -> bool:
    if hit.cue_before(_BEFORE) or hit.preceded_by(_AFTER_ROUND):
        return True
    clause = _CLAUSE_BEFORE.match(hit.text, hit.start)
    return clause is not None and _NOUNS.occurs_in(clause[1])


def _is_score(hit: Hit) -> bool:
    text, start, end = hit.text, hit.start, hit.end
    sides = [part.integer for part in hit.value.parts]
    if any(len(side) > 1 and side[0] == "0" for side in sides):
        return False
    if ":" in hit[0] or "：" in hit[0]:
        return (hit.cue_after(_AFTER) or _is_announced(hit)) and not hit.cue_before(CUES["times_of_day"])
    if hit.cue_after(_AFTER):
        return True
    ours, theirs = map(int, sides)
    if hit.cue_after(CUES["counted_round"]) or is_measured(text, end) or (is_amount(text, end) and ours < theirs):
        return False
    # A range runs upwards.
    if theirs <= ours <= _HIGHEST_UNCUED_SCORE or _is_announced(hit):
        return True
    near = text[max(0, start - 16) : end + 16]
    return CUES["play"].occurs_in(near) or any(int(a) > int(b) for a, b in _SETS.findall(near))


SCORE = replace(
    _PAIR,
    pattern=rf"\d{{1,3}}+(?:(?:{DASH} ?| {DASH} )(?!{IN_SUM})| ?[:：] ?)\d{{1,3}}+"
    r"(?![-–.,:：]?\d| ?[%％°℃\p{Latin}])",
    triggers=(DASHED, BEFORE_COLON),
    when=_is_score,
)


def say_score(score: Score, _: Context) -> str:
    return "比".join(map(say_number, score.parts))


def _is_difference(hit: Hit) -> bool:
    if hit.cue_after(CUES["after_difference"]):
        return not _is_announced(hit)
    whole, less = (float(f"{side.integer}.{side.fraction}") for side in (hit.value.whole, hit.value.less))
    if whole <= less:
        return hit.cue_before(CUES["before_sum"]) and not is_amount(hit.text, hit.end) and not hit.word_after()
    if hit.cue_before(CUES["before_sum"]) or hit.has_cue(CUES["discounts"], before=6, after=6):
        return not hit.has_cue(CUES["play"], before=8, after=8)
    is_like_discount = whole >= 200 and whole % 100 == less % 5 == 0
    is_likely = " - " in hit[0] or is_like_discount
    return is_likely and not (is_amount(hit.text, hit.end) or hit.has_cue(_SPORT))


DIFFERENCE = Recogniser(
    "operator",
    rf"(?!0\d|\.)(?P<whole>{NOTATION.unsigned}) ?[-−－–] ?(?!0\d)(?P<less>{NOTATION.unsigned})"
    r"(?![-/:]\d|[%％\p{Latin}])",
    DASHED,
    lambda match: Difference(*map(NOTATION.parse, match.group("whole", "less"))),
    _is_difference,
)


def say_difference(difference: Difference, _: Context) -> str:
    return say_number(difference.whole) + WORDING.symbols["−"] + say_number(difference.less)


def _parse_blood_pressure(match: Match) -> BloodPressure:
    return BloodPressure((NOTATION.parse(match["high"]), NOTATION.parse(match["low"])), match["unit"] or "")


BLOOD_PRESSURE = Recogniser(
    "score",
    r"(?P<high>\d{2,3}+) ?[/／] ?(?P<low>\d{2,3}+)(?![./]?\d)(?: ?(?P<unit>mmHg)(?!\p{M}))?",
    SLASHED,
    _parse_blood_pressure,
    lambda hit: hit.value.unit or hit.has_cue(CUES["blood_pressure"], before=16, after=5),
)


def say_blood_pressure(pressure: BloodPressure, context: Context) -> str:
    high, low = pressure.parts
    return f"{say_number(high)}比{context.alone().say(Measure(low, pressure.unit) if pressure.unit else low)}"


FIGURES = Recogniser(
    "series",
    r"(?:\d{3}|\d\.\d)/(?:\d{2,3}+|\d\.\d)(?![./]?\d)",
    SLASHED,
    lambda match: Series(tuple(map(NOTATION.parse, match[0].split("/"))), "，"),
    lambda hit: hit.followed_by(_SIZE_LETTER) or hit.has_cue(CUES["paired"], before=12, after=6),
)
"""The size of a shirt or a tyre, or the sight of two eyes."""

SERIES = Recogniser(
    "series",
    r"[1-9]\d{0,2}+(?:-[1-9]\d{0,2}+){2,12}+(?![-.]\d)",
    dashed("-"),
    lambda match: Series(tuple(map(NOTATION.parse, match[0].split("-"))), "、"),
    lambda hit: is_amount(hit.text, hit.end),
)


def say_verse(verse: Verse, context: Context) -> str:
    if verse.last_chapter:
        return WORDING.say_verse(verse, context)
    verses = "到".join(numeral(each) for each in (verse.verse, verse.last_verse) if each)
    return WORDING.phrases["verse"].format(numeral(verse.chapter), verses)


VERSE = Recogniser(
    "verse",
    r"(?P<chapter>\d{1,3}+)[:：](?P<verse>\d{1,3}+)(?:[-–](?P<last>\d{1,3}+))?+(?![:：.]?\d)",
    BEFORE_COLON,
    lambda match: Verse(*map(unpadded, match.group("chapter", "verse", "last"))),
    lambda hit: precedes_over(CUES["scripture"], hit.text, hit.start, " 》"),
)

VERBALIZERS: dict[type, Verbalizer] = {
    BloodPressure: say_blood_pressure,
    Difference: say_difference,
    Score: say_score,
    Series: lambda series, _: series.pause.join(map(say_number, series.parts)),
    Verse: say_verse,
}
