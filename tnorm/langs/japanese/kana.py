"""The two syllabaries: their letters, their voicing, their iteration marks, and writing one as the other."""

from collections.abc import Callable, Iterator, Sequence

from tnorm.rules.patterns import Edit, Match, Span, compile_pattern
from tnorm.rules.types import Fix, Rewrite
from tnorm.rules.unicode import nfc, nfd

HIRAGANA = "[ぁ-ゖ]"
KATAKANA = "[ァ-ヺ]"
KANA = "[ぁ-ゖァ-ヺ]"
LETTER = r"[\p{Han}\p{Hiragana}\p{Katakana}ー〆]"
VOICED = "\N{COMBINING KATAKANA-HIRAGANA VOICED SOUND MARK}"
SEMI_VOICED = "\N{COMBINING KATAKANA-HIRAGANA SEMI-VOICED SOUND MARK}"

_MORA = f"{KANA}[ぁぃぅぇぉゃゅょァィゥェォャュョ]?"
_PAIRS = {code: code + 0x60 for code in (*range(ord("ぁ"), ord("ゖ") + 1), *map(ord, "ゝゞ"))}
_TO_HIRAGANA = {katakana: hiragana for hiragana, katakana in _PAIRS.items()}
# Katakana map to themselves because a miss is what makes `translate` slow.
TO_KATAKANA = _PAIRS | {code: code for code in (*_TO_HIRAGANA, ord("ー"))}


def to_katakana(text: str) -> str:
    return nfc(text.translate(TO_KATAKANA))


def to_hiragana(text: str) -> str:
    """ヷ and its like have no hiragana of their own, so their mark is written apart."""
    return nfc(nfd(text).translate(_TO_HIRAGANA))


def _voiced(kana: str) -> str:
    """The kana with a voicing mark, or as it is if it takes none."""
    marked = nfc(nfd(kana)[0] + VOICED)
    return marked if len(marked) == 1 else kana


def _repeat_kana(match: Match) -> str:
    return "".join(_voiced(match["kana"]) if mark in "ゞヾ" else nfd(match["kana"])[0] for mark in match[0])


def _repeat_word(match: Match) -> str:
    word = match["word"]
    return _voiced(word[0]) + word[1:] if match["voiced"] else word


ITERATION_FIXES = (
    Fix("iteration_mark", rf"[ゝゞヽヾ](?<=(?P<kana>{KANA}).)[ゝゞヽヾ]*+", _repeat_kana, triggers="[ゝゞヽヾ]"),
    # The tall mark repeats a word, which is nearly always of two morae. Plain text draws it with slashes.
    Fix(
        "iteration_mark",
        rf"(?=[〱-〴／])(?<=(?P<word>(?:{_MORA}){{2}}))(?:〱|〳〵|／＼|(?P<voiced>〲|〴〵|／″＼))",
        _repeat_word,
        triggers="[〱-〵＼]",
    ),
)


def _rewrite(letters: str, convert: Callable[[str], str]) -> Rewrite:
    runs = compile_pattern(letters)

    def edits(text: str, readings: Sequence[Span]) -> Iterator[Edit]:
        return ((*run.span(), convert(run[0])) for run in runs.finditer(text))

    return Rewrite("kana", edits)


REWRITES: dict[str, tuple[Rewrite, ...]] = {
    "keep": (),
    "katakana": (_rewrite(f"[ぁ-ゖゝゞ][ぁ-ゖゝゞー{VOICED}{SEMI_VOICED}]*+", to_katakana),),
    # Before a kanji, as in 一ヶ月, ヶ stands for 箇, so it stays.
    "hiragana": (_rewrite(rf"(?:(?![ヵヶ]\p{{Han}})[ァ-ヺヽヾ][ー{VOICED}{SEMI_VOICED}]*+)++", to_hiragana),),
}
