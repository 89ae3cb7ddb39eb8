"""Obeys an author's ruby: the reading is said in place of the word that it stands over."""

from collections.abc import Callable

from tnorm.langs.japanese.cues import CUES
from tnorm.langs.japanese.kana import to_katakana
from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix

_KANA = r"[ぁ-ゖァ-ヺーゝゞヽヾ]"
_READING = rf"{_KANA}[{_KANA}・ ]{{0,60}}+"
_LONGEST_KANJI_READING = 5


def _is_ruby(word: str, reading: str) -> bool:
    """With no bar, the brackets may hold a title: 小説《こころ》."""
    is_title = CUES["works"].precedes(word, len(word))
    return not is_title and len(word) <= len(reading) + 1 and len(reading) <= _LONGEST_KANJI_READING * len(word)


def fixes(*, in_katakana: bool) -> tuple[Fix, ...]:
    """Katakana keeps a dictionary from taking the は of a reading for the particle."""
    spell: Callable[[str], str] = to_katakana if in_katakana else str

    def after_kanji(match: Match) -> str:
        return spell(match["reading"]) if _is_ruby(match["word"], match["reading"]) else match[0]

    return (
        Fix(
            "ruby",
            rf"[｜|](?P<word>[^｜|《》 ][^｜|《》]{{0,40}}+)《(?:(?P<reading>{_READING})|[・﹅]++)》",
            lambda match: spell(match["reading"]) if match["reading"] else match["word"],
            triggers="[《]",
        ),
        Fix(
            "ruby",
            r"(?<![\p{Han}〆ヶ])(?P<word>[\p{Han}〆ヶ]{1,12}+)《(?P<reading>[ぁ-ゖーゝゞ]{1,40}+)》",
            after_kanji,
            triggers="[《]",
        ),
    )
