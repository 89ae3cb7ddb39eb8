"""Obeys an author's ruby: the reading is said in place of the word that it stands over."""

from collections.abc import Callable

from tnorm.langs.japanese.cues import CUES
from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix

Writer = Callable[[str, str, str], str]
"""Gives the text for a word, its ruby, and the character before the word."""

_KANA = r"[ぁ-ゖァ-ヺーゝゞヽヾ]"
_READING = rf"{_KANA}[{_KANA}・ ]{{0,60}}+"
_LONGEST_KANJI_READING = 5


def _is_ruby(word: str, reading: str) -> bool:
    """With no bar, the brackets may hold a title: 小説《こころ》."""
    is_title = CUES["works"].precedes(word, len(word))
    return not is_title and len(word) <= len(reading) + 1 and len(reading) <= _LONGEST_KANJI_READING * len(word)


def fixes(write: Writer) -> tuple[Fix, ...]:
    def obeyed(match: Match) -> str:
        before = match.string[match.start() - 1 : match.start()]
        return write(match["word"], match["reading"], before) if match["reading"] else match["word"]

    def after_kanji(match: Match) -> str:
        return obeyed(match) if _is_ruby(match["word"], match["reading"]) else match[0]

    return (
        Fix(
            "ruby",
            rf"[｜|](?P<word>[^｜|《》 ][^｜|《》]{{0,40}}+)《(?:(?P<reading>{_READING})|[・﹅]++)》",
            obeyed,
            triggers="[《]",
        ),
        Fix(
            "ruby",
            r"(?<![\p{Han}〆ヶ])(?P<word>[\p{Han}〆ヶ]{1,12}+)《(?P<reading>[ぁ-ゖーゝゞ]{1,40}+)》",
            after_kanji,
            triggers="[《]",
        ),
    )
