"""Tells a score or a ratio (比) from a range and from a time of day."""

from dataclasses import replace

from tnorm.langs.chinese.amounts import NOTATION
from tnorm.langs.chinese.cues import Cue, is_amount, is_measured
from tnorm.langs.chinese.dates import TIMES_OF_DAY
from tnorm.langs.chinese.numbers import say_number
from tnorm.langs.chinese.triggers import LINKED
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import DASH, IN_SUM
from tnorm.rules.types import Hit
from tnorm.rules.values import Score

_NOUNS, _BEFORE, _AFTER = Cue("score_nouns"), Cue("before_score"), Cue("after_score")
_CLAUSE_BEFORE = compile_pattern(r"(?<=([^，,；;]{0,24}))")
_PLAY = compile_pattern("比[赛賽分]|[胜勝负負败敗赢贏]|[决決联聯][赛賽]|[队隊]")
_SETS = compile_pattern(r"(?<![-\d])(\d\d?)[-–](\d\d?)(?=[、，,]|$)")  # 6-4、3-6、7-5

RATIO = NOTATION.score("[:：∶︰]")
_PAIR = NOTATION.score(f" ?(?:{DASH}|[:：∶︰]) ?")


def _is_announced(text: str, start: int) -> bool:
    clause = _CLAUSE_BEFORE.match(text, start)
    return clause is not None and _NOUNS.occurs_in(clause[1])


def _parse_score(match: Match) -> Score | None:
    text, (start, end) = match.string, match.span()
    score: Score = _PAIR.parse(match)
    ours, theirs = (part.integer for part in score.parts)
    if any(len(side) > 1 and side[0] == "0" for side in (ours, theirs)):
        return None
    if ":" in match[0] or "：" in match[0]:
        is_score = _AFTER.follows(text, end) or _BEFORE.precedes(text, start) or _is_announced(text, start)
        return score if is_score and not TIMES_OF_DAY.precedes(text, start) else None
    if _AFTER.follows(text, end):
        return score
    if text.startswith(("月", "世纪", "世紀"), end):
        return None  # 12-2月 is the winter
    if is_measured(text, end) or (is_amount(text, end) and int(ours) < int(theirs)):
        return None
    # A range runs upwards.
    if int(ours) >= int(theirs) or _BEFORE.precedes(text, start) or _is_announced(text, start):
        return score
    near = text[max(0, start - 16) : end + 16]
    return score if _PLAY.search(near) or any(int(a) > int(b) for a, b in _SETS.findall(near)) else None


SCORE = replace(
    _PAIR,
    pattern=rf"\d{{1,3}}+(?: ?{DASH} ?(?!{IN_SUM})| ?[:：] ?)\d{{1,3}}+(?![-–.,:：]?\d| ?[%％°℃\p{{Latin}}])",
    triggers=LINKED,
    parse=_parse_score,
)


def say_score(hit: Hit) -> str:
    return "比".join(map(say_number, hit.value.parts))
