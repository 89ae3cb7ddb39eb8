"""Converts a sentence between the alphabets of Uyghur, for the option `script`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tnorm.langs.uyghur.alphabet import LETTER, SCRIPT_LETTER, WORD_END
from tnorm.langs.uyghur.amounts import UNITS
from tnorm.langs.uyghur.other_scripts import LATIN_OR_CYRILLIC
from tnorm.langs.uyghur.quotations import is_quoted
from tnorm.langs.uyghur.spelling import PUNCTUATION, to_arabic, to_cyrillic, to_latin
from tnorm.langs.uyghur.suffixes import SUFFIXES
from tnorm.rules.patterns import Edit, Match, Span, any_of, compile_pattern
from tnorm.rules.types import Fix, Rewrite

_ARABIC_WORD_OR_MARK = compile_pattern(rf"(?<![{SCRIPT_LETTER}\p{{M}}]){LETTER}++(?![{SCRIPT_LETTER}\p{{M}}])|[،؛؟]")

_WORD = rf"{LATIN_OR_CYRILLIC}(?:[{LATIN_OR_CYRILLIC}\p{{M}}]|['’ʼ](?={LATIN_OR_CYRILLIC}))*+"
# A run with the signs of an address, a file name or an identifier inside it holds no words.
_TECHNICAL = r"(?<![!-~])(?=[!-~]*?(?:[A-Za-z0-9][@_\\][A-Za-z0-9]|://|[A-Za-z0-9]\.[a-z]|[A-Za-z][0-9]))[!-~]++"
_OTHER_WORD = compile_pattern(rf"{_TECHNICAL}|(?<=\d ?){any_of(UNITS.listed)}{WORD_END}|(?P<word>{_WORD})")
_SUFFIXES = compile_pattern(SUFFIXES)


def _from_arabic(convert: Callable[[str], str], sentence: str, readings: Sequence[Span]) -> Iterator[Edit]:
    for match in _ARABIC_WORD_OR_MARK.finditer(sentence):
        start, end = match.span()
        is_mark = match[0] in PUNCTUATION
        if not is_quoted(sentence, start - is_mark):
            yield start, end, convert(match[0])


def _into_arabic(sentence: str, readings: Sequence[Span]) -> Iterator[Edit]:
    for match in _OTHER_WORD.finditer(sentence):
        if (word := match["word"]) and (arabic := to_arabic(word)) != word:
            yield *match.span(), arabic


def _word_of_number(match: Match) -> str:
    arabic = to_arabic(match[0])
    return arabic if match["dash"] or _SUFFIXES.fullmatch(arabic) else match[0]


REWRITES = {
    "latin": Rewrite("script", partial(_from_arabic, to_latin)),
    "cyrillic": Rewrite("script", partial(_from_arabic, to_cyrillic)),
    "arabic": Rewrite("script", _into_arabic, again_after_asr=True),
}
NUMBER_ENDINGS = Fix(
    "script", rf"(?<=(?<![!-$&'*/:-~])\d{{1,20}}(?:(?P<dash> ?-)|%)? ?){_WORD}", _word_of_number, triggers=r"[\d]"
)
"""The rules run before the conversion, and need the rest of 5-ay and 6 din in Arabic letters."""
