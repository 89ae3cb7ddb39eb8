"""Converts between the Arabic, Latin (ULY) and Cyrillic alphabets of Uyghur."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from tnorm.langs.uyghur.alphabet import (
    ALPHABETS,
    HAMZA,
    LETTER,
    SCRIPT_LETTER,
    VOWELS,
    WORD_END,
)
from tnorm.langs.uyghur.amounts import UNITS
from tnorm.langs.uyghur.quotations import is_quoted
from tnorm.langs.uyghur.suffixes import SUFFIXES
from tnorm.rules.patterns import Edit, Match, Span, any_of, compile_pattern
from tnorm.rules.types import Fix, Rewrite

_PUNCTUATION = {"،": ",", "؛": ";", "؟": "?"}
_TO_LATIN = str.maketrans({HAMZA: "'", **_PUNCTUATION, **{arabic: latin for arabic, latin, _ in ALPHABETS}})
_TO_CYRILLIC = str.maketrans({HAMZA: "'", **_PUNCTUATION, **{arabic: cyrillic for arabic, _, cyrillic in ALPHABETS}})
_TO_ARABIC = {
    **{letter: arabic for arabic, *others in ALPHABETS for letter in others},
    "é": "ې", "ngh": "نغ", "я": "يا", "ю": "يۇ", "'": "'", "’": "'", "ʼ": "'",
    # Only in Russian loans.
    "ё": "يو", "э": "ې", "ц": "تس", "щ": "شچ", "ъ": "'", "ь": "",
}  # fmt: skip

# Pairs that would be read as one letter: n'g is two, ng is ڭ.
_WOULD_FUSE = compile_pattern("(?<=ن)(?=[گغ])|(?<=[سزگڭ])(?=ھ)")
_ARABIC_WORD_OR_MARK = compile_pattern(rf"(?<![{SCRIPT_LETTER}\p{{M}}]){LETTER}++(?![{SCRIPT_LETTER}\p{{M}}])|[،؛؟]")
_OTHER_LETTER = compile_pattern(rf"[[{SCRIPT_LETTER}\p{{M}}]--{LETTER}]")

_SPELLING = compile_pattern(f"{any_of(key for key in _TO_ARABIC if key[1:])}|.")
_NEEDS_HAMZA = compile_pattern(f"(?:^|')(?=[{VOWELS}])")
# Cyrillic marks no hamza between vowels. Only the diphthongs of Chinese loans have none.
_CYRILLIC_HIATUS = compile_pattern("(?<=[аәеиоуөү])(?!(?<=у)[аое]|(?<=ү)ә|(?<=а)о|(?<=у)ән)(?=[аәеиоуөү])")
_ALPHABETIC = r"[[\p{Latin}\p{Cyrillic}]&&\p{L}]"
_WORD = rf"{_ALPHABETIC}(?:[{_ALPHABETIC}\p{{M}}]|['’ʼ](?={_ALPHABETIC}))*+"
# A run with the signs of an address, a file name or an identifier inside it holds no words.
_TECHNICAL = r"(?<![!-~])(?=[!-~]*?(?:[A-Za-z0-9][@_\\][A-Za-z0-9]|://|[A-Za-z0-9]\.[a-z]|[A-Za-z][0-9]))[!-~]++"
_OTHER_WORD = compile_pattern(rf"{_TECHNICAL}|(?<=\d ?){any_of(UNITS)}{WORD_END}|(?P<word>{_WORD})")
_SUFFIXES = compile_pattern(SUFFIXES)


@lru_cache(maxsize=8192)
def to_latin(word: str) -> str:
    """
    >>> to_latin("سائەت"), to_latin("ئالغان"), to_latin("كەلگەنگە")
    ("sa'et", 'alghan', "kelgen'ge")
    """
    return _WOULD_FUSE.sub("'", word.removeprefix(HAMZA) or word).translate(_TO_LATIN)


@lru_cache(maxsize=8192)
def to_cyrillic(word: str) -> str:
    """
    >>> to_cyrillic("ئاياغ")
    'аяғ'
    """
    return (word.removeprefix(HAMZA) or word).translate(_TO_CYRILLIC).replace("йа", "я").replace("йу", "ю")


@lru_cache(maxsize=8192)
def to_arabic(word: str) -> str:
    """Gives an acronym, or a word that cannot be Uyghur, back as it is.

    >>> to_arabic("Méhman"), to_arabic("саәт"), to_arabic("NATO"), to_arabic("video")
    ('مېھمان', 'سائەت', 'NATO', 'video')
    """
    lower = word.lower()
    letters = [_TO_ARABIC.get(spelling) for spelling in _SPELLING.findall(_CYRILLIC_HIATUS.sub("'", lower))]
    if word[1:] != lower[1:] or None in letters:
        return word
    arabic = _NEEDS_HAMZA.sub(HAMZA, "".join(filter(None, letters))).replace("'", "")
    if len(word) == 1 or len(arabic) == 1:
        return arabic if word == lower or arabic == "ئۇ" else word  # U is "he"; other capitals are labels
    return arabic if any(letter in VOWELS for letter in arabic) else word


def _from_arabic(convert: Callable[[str], str], sentence: str, readings: Sequence[Span]) -> Iterator[Edit]:
    may_quote = _OTHER_LETTER.search(sentence) is not None
    for match in _ARABIC_WORD_OR_MARK.finditer(sentence):
        start, end = match.span()
        is_mark = match[0] in _PUNCTUATION
        if not (may_quote and is_quoted(sentence, start - is_mark)):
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
