"""Gives each spoken unit its times, from an aligner's TextGrid."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from praatio.textgrid import openTextgrid

from tnorm.errors import InputError
from tnorm.outputs import PathLike
from tnorm.rules.unicode import nfc
from tnorm.wordvoice.record import TimedWord

_SILENCE = ("sil", "sp", "<sil>", "<eps>")
_ANY_WORD = ("<unk>", "[bracketed]", "spn")


def timed_words(units: Sequence[str], path: PathLike) -> tuple[list[TimedWord], float]:
    """The units with their times, and the length of the clip."""
    tier, duration = _word_tier(path)
    wanted = {_comparable(unit) for unit in units}
    intervals = [TimedWord(word=e.label.strip(), start=round(e.start, 2), end=round(e.end, 2)) for e in tier.entries]
    waiting = [each for each in reversed(intervals) if each.word and (each.word not in _SILENCE or each.word in wanted)]
    words = []
    for place, unit in enumerate(units):
        if not waiting:
            raise InputError(f"{path}: the alignment ends before unit {place}, {unit!r}")
        first = last = waiting.pop()
        heard, written = _comparable(first.word), _comparable(unit)
        # The aligner cuts a word at its apostrophe.
        while heard != written and "'" in unit and waiting and written.startswith(heard):
            last = waiting.pop()
            heard += _comparable(last.word)
        if heard != written and first.word not in _ANY_WORD:
            raise InputError(
                f"{path}: unit {place} is {unit!r}, but the alignment has {first.word!r} at {first.start} s; "
                "align the clip to its mfa_text"
            )
        words.append(TimedWord(word=unit, start=first.start, end=last.end))
    if waiting:
        extra = waiting[-1]
        raise InputError(
            f"{path}: the text ends after {len(units)} units, but {extra.word!r} follows at {extra.start} s"
        )
    return words, duration


def _comparable(word: str) -> str:
    return nfc(word).lower().strip("[]").replace("'", "")


def _word_tier(path: PathLike) -> tuple[Any, float]:
    if not Path(path).is_file():
        raise InputError(f"there is no TextGrid at {path}")
    try:
        grid = openTextgrid(str(path), includeEmptyIntervals=False, reportingMode="silence")
    except Exception as error:  # praatio raises whatever its parser happens to meet
        raise InputError(f"{path} is not a readable TextGrid ({type(error).__name__}: {error})") from error
    tiers = [tier for tier in grid.tiers if tier.tierType == "IntervalTier"]
    named = [tier for tier in tiers if tier.name.lower().endswith(("words", "word"))] or tiers
    if len(named) != 1:
        raise InputError(f"{path} needs one interval tier named 'words', but has {list(grid.tierNames)}")
    if any(entry.start < 0 for entry in named[0].entries):
        raise InputError(f"{path}: a word starts before 0 s")
    return named[0], float(grid.maxTimestamp or 0)
