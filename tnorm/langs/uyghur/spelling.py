"""Respells one word between the Arabic, Latin (ULY) and Cyrillic alphabets of Uyghur."""

from functools import lru_cache

from tnorm.langs.uyghur.alphabet import ALPHABETS, HAMZA, VOWELS
from tnorm.rules.patterns import any_of, compile_pattern

PUNCTUATION = {"،": ",", "؛": ";", "؟": "?"}
_TO_LATIN = str.maketrans({HAMZA: "'", **PUNCTUATION, **{arabic: latin for arabic, latin, _ in ALPHABETS}})
_TO_CYRILLIC = str.maketrans({HAMZA: "'", **PUNCTUATION, **{arabic: cyrillic for arabic, _, cyrillic in ALPHABETS}})
_TO_ARABIC = {
    **{letter: arabic for arabic, *others in ALPHABETS for letter in others},
    "é": "ې", "ngh": "نغ", "я": "يا", "ю": "يۇ", "'": "'", "’": "'", "ʼ": "'",
    # Only in Russian loans.
    "ё": "يو", "э": "ې", "ц": "تس", "щ": "شچ", "ъ": "'", "ь": "",
}  # fmt: skip

# Pairs that would be read as one letter: n'g is two, ng is ڭ.
_WOULD_FUSE = compile_pattern("(?<=ن)(?=[گغ])|(?<=[سزگڭ])(?=ھ)")
_SPELLING = compile_pattern(f"{any_of(key for key in _TO_ARABIC if key[1:])}|.")
_NEEDS_HAMZA = compile_pattern(f"(?:^|')(?=[{VOWELS}])")
# Cyrillic marks no hamza between vowels. Only the diphthongs of Chinese loans have none.
_CYRILLIC_HIATUS = compile_pattern("(?<=[аәеиоуөү])(?!(?<=у)[аое]|(?<=ү)ә|(?<=а)о|(?<=у)ән)(?=[аәеиоуөү])")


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


def ending_to_arabic(ending: str) -> str:
    """The end of a word, whose first vowel takes no hamza."""
    return "".join(_TO_ARABIC.get(spelling, spelling) for spelling in _SPELLING.findall(ending))
