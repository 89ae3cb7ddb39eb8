"""Turns traditional characters and banker's numerals into the characters that the tables use."""

import re

from tnorm.langs.chinese.inverse.vocabulary import VOCABULARY
from tnorm.rules.simplified import simplified

BANKERS = "壹贰叁肆伍陆柒捌玖拾佰仟"

_TO_ORDINARY = str.maketrans(BANKERS, "一二三四五六七八九十百千")
_RUN = re.compile(f"[{BANKERS}][{BANKERS}零万亿点]*")
_SURE = re.compile(f"[{BANKERS}][拾佰仟万亿]|[拾点][{BANKERS}]|.[元圆角]|(?<=[角零]).分")
_WORDS = VOCABULARY.cues["before_false_bankers"]


def folded(line: str) -> str:
    """
    >>> folded("大陸收拾了壹佰貳拾萬")
    '大陆收拾了一百二十万'
    """
    return _RUN.sub(_as_ordinary, simplified(line))


def _as_ordinary(run: re.Match[str]) -> str:
    """Most banker's numerals are ordinary characters too, so a number needs a place word or a currency."""
    text, (start, end) = run.string, run.span()
    kept = 1 if _WORDS.before(text, start + 1) else 0
    is_number = start + kept < end and _SURE.search(text, start + kept, end + 1)
    return run[0][:kept] + run[0][kept:].translate(_TO_ORDINARY) if is_number else run[0]
