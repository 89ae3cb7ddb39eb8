"""Ticks, crosses, task boxes, stars and arrows up and down, where they carry the message.

Elsewhere they are decoration, which `fixes.ornaments` drops.
"""

from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.unicode import is_unspaced
from tnorm.rules.values import Number, Sign, Stars

MARK_RULES = "mark"
"""The name of these rules. A language that has none of that name drops every mark."""

_TICK, _CROSS = "[✅✓✔🗸⭕◎◯]", "[❌❎✗✘✕☓🚫⛔]"
_ONLY_IN_CELLS = "◎◯"
"""Japanese tables answer with these. Elsewhere they are bullets, or stand for a name left out."""
_DONE, _TO_DO = "[☑☒🗹]", "[☐🔲]"
_FULL_STAR, _EMPTY_STAR = "[★⭐🌟]", "[☆✩]"
_STAR = f"[{_FULL_STAR}{_EMPTY_STAR}]"
_UP, _DOWN = "[▲△↑⬆🔺🔼📈]", "[▼▽↓⬇🔻🔽📉]"
_BULLETS = "▲△▼▽"
_STYLE = r"[\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}]?+"
ANSWER = _TICK[:-1] + _CROSS[1:]
MARK = f"[{_TICK}{_CROSS}{_DONE}{_TO_DO}{_STAR}{_UP}{_DOWN}]"
MARK_RUN = rf"(?:{_STAR}{_STYLE})++|{MARK}{_STYLE}"

_MEANINGS = {"yes": _TICK, "no": _CROSS, "done": _DONE, "to_do": _TO_DO, "up": _UP, "down": _DOWN, "stars": _STAR}
_MEANING = compile_pattern("|".join(f"(?P<{meaning}>{marks})" for meaning, marks in _MEANINGS.items()))
_ANY_CROSS, _ANY_STAR = compile_pattern(_CROSS), compile_pattern(_STAR)
_OPPOSITES = {"up": compile_pattern(_DOWN), "down": compile_pattern(_UP)}
_FULL_STARS, _EMPTY_STARS = compile_pattern(_FULL_STAR), compile_pattern(_EMPTY_STAR)
_RATING = compile_pattern(f"(?:{_FULL_STAR}{_STYLE})*+(?:{_EMPTY_STAR}{_STYLE})*+")
_AMOUNT_NEXT = compile_pattern(r" ?[-+]?\p{Sc}?\.?\d")
_AFTER_AMOUNT = compile_pattern(r"(?<=\d[%％]? ?)")
_OPENS = compile_pattern(r"(?<=^[^\p{L}\p{N}]{0,40})")
_AFTER_STOP = compile_pattern(r"(?<=[.!?。！？] {0,3})")
_ENDS_CELL = compile_pattern(r"[ *]{0,4}(?:[|,，、،;；.。།(（]|$)")
_STARTS_CELL = compile_pattern(r"(?<=(?:^|[|:：,，、،།=]|is|[はが是为為])[ *]{0,4})")
_NEAR = 80
_LONGEST_LABEL = 20
_MOST_STARS = 10


def carries_message(text: str, start: int, end: int) -> bool:
    """Whether a run that `MARK_RUN` matched says something that the words round it do not."""
    meaning = _meaning(text, start)
    if meaning == "stars":
        return _is_rating(text, start, end)
    if meaning in ("up", "down"):
        opposite = _OPPOSITES[meaning].search(text, max(0, start - _NEAR), end + _NEAR)
        is_compared = opposite is not None and text[start] not in _BULLETS
        return is_compared or _is_beside_amount(text, start, end) or _is_cell(text, start, end) or text[start] in "↑↓"
    if text[start] in _ONLY_IN_CELLS:
        return _is_cell(text, start, end)
    if _AFTER_STOP.match(text, start) and _ENDS_CELL.match(text, end):
        return False  # Done! ✅
    return meaning != "yes" or _is_answer(text, start, end)


def _is_answer(text: str, start: int, end: int) -> bool:
    """A tick answers a label or a cell. Before an item it is a bullet, unless there are crosses too."""
    if _is_cell(text, start, end) or _ANY_CROSS.search(text, max(0, start - _NEAR), end + _NEAR):
        return True
    if _OPENS.match(text, start):
        return False
    label = text[max(0, start - _NEAR) : start].rpartition("|")[2]
    return sum(1 + is_unspaced(char) for char in label) <= _LONGEST_LABEL or not _ENDS_CELL.match(text, end)


def _is_rating(text: str, start: int, end: int) -> bool:
    """Stars on both sides of a title, and a single one among words, are ornaments."""
    count = len(_ANY_STAR.findall(text, start, end))
    if count > _MOST_STARS or not _RATING.fullmatch(text, start, end):
        return False
    is_mixed = _FULL_STARS.search(text, start, end) and _EMPTY_STARS.search(text, start, end)
    if (is_mixed and count > 2) or (_is_cell(text, start, end) and len(text.strip()) > 1):
        return True
    if count == 1:
        return _is_beside_amount(text, start, end)
    run, first = text[start:end], _OPENS.match(text, start)
    is_framing = text.rstrip().endswith(run, end) if first else text.lstrip().startswith(run) and not text[end:].strip()
    return not (is_mixed or is_framing or _AFTER_STOP.match(text, start))


def _is_cell(text: str, start: int, end: int) -> bool:
    return bool(_STARTS_CELL.match(text, start) and _ENDS_CELL.match(text, end))


def _is_beside_amount(text: str, start: int, end: int) -> bool:
    return bool(_AMOUNT_NEXT.match(text, end) or _AFTER_AMOUNT.match(text, start))


def _meaning(text: str, place: int) -> str:
    found = _MEANING.match(text, place)
    return found.lastgroup or "" if found else ""


def _parse_mark(match: Match) -> Sign | Stars:
    text, (start, end) = match.string, match.span()
    meaning = _meaning(text, start)
    if meaning != "stars":
        return Sign(meaning)
    full, empty = len(_FULL_STARS.findall(match[0])), len(_EMPTY_STARS.findall(match[0]))
    if full + empty == 1 and _is_beside_amount(text, start, end):
        return Sign("stars")
    return Stars(Number(str(full or empty)), Number(str(full + empty)) if full and empty else None)


MARKS = Recogniser(MARK_RULES, MARK_RUN, MARK, _parse_mark)
"""Every mark that is left once decoration has gone."""

TASK_BOX = Recogniser(
    MARK_RULES,
    r"(?<=^ *+)\[(?P<state>[ xX])\](?= +\S)",
    r"[\[](?=[ xX]\] )",
    lambda match: Sign("to_do" if match["state"] == " " else "done"),
)
"""The [x] of a Markdown task list."""
