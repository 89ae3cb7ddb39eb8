"""Reads kanji numerals, and the sound changes between a number and its counter."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tnorm.langs.japanese.reading.kana import doubled, plosive, voiced, voiceless_onset
from tnorm.rules.tables import rows, table

_SOUNDS = table(__file__, "numerals")
NUMERALS = "".join(_SOUNDS)
DIGITS = "〇一二三四五六七八九"

# The numerals after which each consonant doubles. Loanwords resist it, except after 10, and キロ after 6 and 100.
_DOUBLING = {"k": "一六八十百", "s": "一八十", "t": "一八十", "h": "一六八十百", "p": "一六八十百", "": ""}
_NASAL = "三千万何"
_LONG_DIGITS = {"二": "ニー", "五": "ゴー"}
_PLACES = ("", "十", "百", "千")

NUMBER = re.compile(
    f"(?P<whole>[{NUMERALS}]{{1,80}})(?:[点・](?P<decimals>[零{DIGITS}]{{1,80}}+)(?![十百千])(?P<scale>[万億兆]?))?"
)


class Counter(NamedTuple):
    reading: str
    joint: str = "plain"
    """How it joins: "plain", "voiced" (3本 サンボン), "loan" (only 10 doubles) or "fixed" (nothing changes)."""
    endings: tuple[tuple[str, str], ...] = ()
    """Last numerals with the irregular sound of numeral and counter together; `=` marks a whole number."""


def _counter(reading: str, joint: str = "plain", irregular: str = "") -> Counter:
    return Counter(reading, joint, tuple((form.split(":")[0], form.split(":")[1]) for form in irregular.split()))


COUNTERS = {
    written: _counter(*cells) for spellings, *cells in rows(__file__, "counters") for written in spellings.split()
}
NO_COUNTER = Counter("")


@lru_cache(maxsize=4096)
def say(whole: str, decimals: str = "", scale: str = "", counter: Counter = NO_COUNTER) -> str:
    """
    >>> say("八百", counter=COUNTERS["本"]), say("一", "二五")
    ('ハッピャッポン', 'イッテンニーゴ')
    """
    if decimals:
        head = "レイテン" if whole in "〇零" else say(whole, counter=COUNTERS["."])
        last = decimals[-1] + scale
        return head + _digit_by_digit(decimals[:-1]) + _counted(last, counter, is_whole=False)
    if len(whole) > 1 and not whole.strip(DIGITS) and not _is_estimate(whole):
        if counter is NO_COUNTER or whole[0] == "〇" or len(whole) > len(_PLACES):
            return say_code(whole, counter)
        whole = _with_places(whole)
    return _counted(whole, counter, is_whole=True)


def say_code(digits: str, counter: Counter = NO_COUNTER) -> str:
    """
    >>> say_code("二五八", COUNTERS["番"])
    'ニーゴーハチバン'
    """
    return _digit_by_digit(digits[:-1]) + _counted(digits[-1], counter, is_whole=False)


def _is_estimate(digits: str) -> bool:
    """二三日 is "two or three days"."""
    return len(digits) == 2 and digits in DIGITS[1:]


def _digit_by_digit(digits: str) -> str:
    return "".join(_LONG_DIGITS.get(digit) or _SOUNDS[digit] for digit in digits)


def _with_places(digits: str) -> str:
    """Vertical print writes 1995 as 一九九五."""
    pairs = zip(digits, reversed(_PLACES[: len(digits)]), strict=True)
    return "".join(place if digit == "一" and place else digit + place for digit, place in pairs if digit != "〇")


def _counted(numerals: str, counter: Counter, is_whole: bool) -> str:
    sounds = _numeral_sounds(numerals)
    last = numerals[-1]
    for ending, sound in counter.endings:
        if is_whole and ending == f"={numerals}":
            return sound
        if ending == last:
            return "".join(sounds[:-1]) + sound
    return "".join(sounds[:-1]) + _joined(last, sounds[-1], counter)


def _numeral_sounds(numerals: str) -> list[str]:
    sounds = [_SOUNDS[numeral] for numeral in numerals]
    for place, (numeral, following) in enumerate(pairwise(numerals)):
        if following in "百千兆京":
            sounds[place : place + 2] = "", _joined(numeral, sounds[place], COUNTERS[following])
        elif numeral + following == "四五":
            sounds[place] = "シ"
    return sounds


def _joined(numeral: str, sound: str, counter: Counter) -> str:
    reading, joint, _ = counter
    onset = voiceless_onset(reading)
    if joint == "loan":
        doubles = numeral in ("六十百" if reading.startswith("キロ") else "十") and onset not in ("", "h")
        return doubled(sound, reading) if doubles else sound + reading
    if joint == "fixed":
        return sound + reading
    if numeral in _DOUBLING[onset]:
        return doubled(sound, reading)
    if joint == "voiced":
        return sound + (voiced(reading) if numeral in _NASAL else reading)
    return sound + (plosive(reading) if sound[-1] == "ン" else reading)
