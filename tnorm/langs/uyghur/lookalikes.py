"""Arabic and Persian letters that keyboards and converters put in the place of Uyghur ones."""

from tnorm.langs.uyghur.alphabet import CONSONANTS, HAMZA, VOWELS, ZWJ, ZWNJ
from tnorm.rules.patterns import compile_pattern

HEH = "\N{ARABIC LETTER HEH}"
TEH_MARBUTA = "\N{ARABIC LETTER TEH MARBUTA}"
KEHEH = "\N{ARABIC LETTER KEHEH}"
FARSI_YEH = "\N{ARABIC LETTER FARSI YEH}"
LOOKALIKES = HEH + TEH_MARBUTA + KEHEH + FARSI_YEH

AE, H = "\N{ARABIC LETTER AE}", "\N{ARABIC LETTER HEH DOACHASHMEE}"
_I, _Y = "\N{ARABIC LETTER ALEF MAKSURA}", "\N{ARABIC LETTER YEH}"

_PLAIN = str.maketrans({TEH_MARBUTA: AE, KEHEH: "\N{ARABIC LETTER KAF}"})
# A heh that joins nothing on its left looks like the vowel.
_HEH_AS_VOWEL = compile_pattern(f"{HEH}{ZWNJ}|(?<={HAMZA}){HEH}|(?<=[{CONSONANTS}{FARSI_YEH}]){HEH}$")


def respelled(word: str) -> str:
    """The word in Uyghur letters, with no joiners.

    >>> respelled("کېیین")
    'كېيىن'
    """
    letters = list(_HEH_AS_VOWEL.sub(AE, word.replace(ZWJ, "").translate(_PLAIN)).replace(HEH, H).replace(ZWNJ, ""))
    for place, letter in enumerate(letters):
        if letter == FARSI_YEH:
            neighbours = letters[place - 1 : place + 2]
            is_consonant = not place or (neighbours[0] != HAMZA and any(other in VOWELS for other in neighbours))
            letters[place] = _Y if is_consonant else _I
    return "".join(letters)
