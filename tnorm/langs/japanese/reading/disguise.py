"""Hides from the dictionary what it would misread: numbers, their counters, and lone letters."""

import re
from collections.abc import Sequence

from tnorm.langs.japanese.reading.dictionary import HIDDEN
from tnorm.langs.japanese.reading.kana import is_kanji, katakana
from tnorm.langs.japanese.reading.numbers import DIGITS
from tnorm.rules.patterns import Span, any_of
from tnorm.rules.tables import table

IN_KANA = {kana: name for name, forms in table(__file__, "kana_counters").items() for kana in forms.split()}
HIDDEN_COUNTERS = {**IN_KANA, "分": "分(fraction)"}
"""The name in `COUNTERS` of each counter that may be hidden."""
hidden_counter = re.compile(any_of(HIDDEN_COUNTERS)).match
follows_month = re.compile("(?:(?<![ヶかカヵケ箇])月の?|がつ ?|翌|同月)$").search

# No word of the dictionary has a full-width digit, so a number in such digits is never a part of a word.
_ZERO = "\N{FULLWIDTH DIGIT ZERO}"
_AS_DIGITS = str.maketrans(dict.fromkeys(f"零{DIGITS}十百千万億兆", _ZERO))
_NUMERAL = f"[{_ZERO}{DIGITS}十百千万]"
# The dictionary cuts hiragana badly, so a counter is known by what follows it: 四じに, but not 四じゃない.
_AFTER_COUNTER = (
    "(?![ぁ-ゖー])|[にでのをはがもへやだめ]|[とごな](?![ぁ-ゖ])|から|かん|まで|[こご]ろ|まえ|すぎ|ずつ|[くぐ]らい|ほど|しか"
    "|せい|ぶん|あ[りるっ]|い[まるたじな]|くださ|か[いっかきく]|たべ|おき"
)
_KANA_COUNT = re.compile(f"({_NUMERAL}{_NUMERAL}{{0,15}}+)((?>{any_of(IN_KANA)}))(?={_AFTER_COUNTER})")
# With no word before it, は is not the particle, but a letter or a cry: 「は」の字, は？, の、は、ひ.
_LONE_LETTER = re.compile(r"[はへ](?=[」』）)”、・。？?！!…行]|$)(?:(?<![^「『（(“].)|(?<=(?<!\w)[ぁ-ゖ][、・].))")
_BEFORE_NUMBERS = "年月日時前後朝昼夜晩今約第"


def disguised(text: str, readings: Sequence[Span]) -> str:
    """The text as the dictionary is to see it, so that 10分 is not taken for the word 十分."""
    shown = _with_digits(text, readings) if readings else text
    if _LONE_LETTER.search(shown):
        shown = _LONE_LETTER.sub(lambda letter: katakana(letter[0]), shown)
    if not _KANA_COUNT.search(shown):
        return shown
    return _KANA_COUNT.sub(lambda m: _ZERO * len(m[1]) + HIDDEN * len(m[2]) if _is_count(m, text) else m[0], shown)


def _with_digits(text: str, readings: Sequence[Span]) -> str:
    """Inside a reading, 分の is the bar of a fraction, whatever follows it."""
    parts: list[str] = []
    position = 0
    for start, end in readings:
        hidden = text[start:end].translate(_AS_DIGITS).replace(f"{_ZERO}分の", f"{_ZERO}{HIDDEN}の")
        parts += text[position:start], hidden
        position = end
    return "".join(parts) + text[position:]


def _is_count(match: re.Match[str], text: str) -> bool:
    start, end = match.span(1)
    before = text[start - 1 : start]
    if match[1][0] != _ZERO and is_kanji(before) and before not in _BEFORE_NUMBERS:
        return False  # the 一 of 唯一
    if match[2] == "か":  # far more often the particle
        return text.startswith(("かん", "め"), match.end()) or follows_month(text, max(0, start - 3), start) is not None
    return match[2] != "り" or text[start:end] in ("一", "二")
