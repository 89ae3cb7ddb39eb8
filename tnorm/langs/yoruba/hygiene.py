"""Gives each Yorùbá letter and mark its standard form. What would need a guess is left to `checks`."""

from collections.abc import Callable
from functools import lru_cache

from tnorm.langs.yoruba.orthography import (
    ACUTE,
    DOT,
    GRAVE,
    IN_WORD,
    LETTER,
    LINE_BELOW,
    TONES,
    WORD,
    is_yoruba_shaped,
)
from tnorm.rules.patterns import Match, class_of, compile_pattern
from tnorm.rules.types import Fix
from tnorm.rules.unicode import nfc, nfd

_OGONEK = "\N{COMBINING OGONEK}"
_CEDILLAS = "\N{COMBINING CEDILLA}\N{COMBINING COMMA BELOW}"
_OTHERS_BELOW = (
    "\N{COMBINING PLUS SIGN BELOW}\N{COMBINING MINUS SIGN BELOW}\N{COMBINING MACRON BELOW}"
    "\N{COMBINING CIRCUMFLEX ACCENT BELOW}\N{COMBINING RING BELOW}"
)
_STROKE = "\N{COMBINING SHORT STROKE OVERLAY}"
_LOOK_ALIKES = {
    "\N{GREEK SMALL LETTER OMICRON}": "o",
    "\N{GREEK CAPITAL LETTER OMICRON}": "O",
    "\N{GREEK SMALL LETTER IOTA}": "i",
    "\N{GREEK CAPITAL LETTER IOTA}": "I",
    "\N{GREEK SMALL LETTER UPSILON}": "u",
    "\N{GREEK SMALL LETTER ARCHAIC KOPPA}": "ọ",
    "\N{GREEK LETTER ARCHAIC KOPPA}": "Ọ",
    "\N{CYRILLIC SMALL LETTER A}": "a",
    "\N{CYRILLIC SMALL LETTER IE}": "e",
    "\N{CYRILLIC SMALL LETTER O}": "o",
    "\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}": "i",
}
_LOOK_ALIKE = class_of(nfc(letter + tone)[0] for letter in _LOOK_ALIKES for tone in ("", *TONES))
_BENIN = {
    "\N{LATIN SMALL LETTER OPEN E}": "ẹ",
    "\N{LATIN CAPITAL LETTER OPEN E}": "Ẹ",
    "\N{LATIN SMALL LETTER OPEN O}": "ọ",
    "\N{LATIN CAPITAL LETTER OPEN O}": "Ọ",
}
BENIN_LETTER = class_of(_BENIN)
_HYPHEN = "[\N{HYPHEN}\N{NON-BREAKING HYPHEN}]"

# In NFC, correct text keeps a tone apart from its letter only on ẹ, ọ and m.
_LOOSE_TONE = f"[{TONES}](?<![ẹọmẸỌM].)"
_UNKNOWN_IN_TURKISH = compile_pattern(f"(?i)[w{TONES}{DOT}{_OGONEK}]|gb")
# Polish has ó but no other tone, and none of its names starts or ends with ę.
_UNKNOWN_IN_POLISH_NAMES = compile_pattern(
    f"(?i)[{GRAVE}{DOT}{_CEDILLAS}]|(?<![on]){ACUTE}|gb|(?:^e|o){_OGONEK}|{_OGONEK}$"
)
_OTHER_SCRIPT = compile_pattern(r"[\p{L}--\p{Latin}]")
_DOTTED_LETTER = compile_pattern("[ẹọṣẸỌṢ]")
_APOSTROPHE = compile_pattern("[‘’']")
_WORD = compile_pattern(WORD)


def _word_with(characters: str) -> str:
    return rf"(?<!{IN_WORD})(?={IN_WORD}*?{characters}){IN_WORD}++"


def _letter_with(marks: str) -> str:
    return rf"{LETTER}(?=\p{{M}}*?[{marks}])\p{{M}}++"


def _in_latin_letters(match: Match) -> str:
    return nfc("".join(_LOOK_ALIKES.get(char, char) for char in nfd(match[0])))


def _line_as_dot(match: Match) -> str:
    letter = nfd(match[0])
    return nfc(letter.replace(LINE_BELOW, DOT)) if letter[0] in "eosEOS" else match[0]


def _without_stroke(match: Match) -> str:
    word = match[0]
    return word.replace(_STROKE, "") if DOT in nfd(word) or is_yoruba_shaped(word) else word


def _without_repeats(name: str, marks: str, trigger: str) -> Fix:
    def once_each(match: Match) -> str:
        letter = nfd(match[0])
        for mark in marks:
            before, first, after = letter.partition(mark)
            letter = before + first + after.replace(mark, "")
        return nfc(letter)

    return Fix(name, _letter_with(marks), once_each, triggers=trigger)


def _could_be_turkish_name(word: str, sentence: str) -> bool:
    """Şahin and Timişoara are made of Yorùbá syllables too."""
    return word[0].isupper() and len(word) > 2 and not _UNKNOWN_IN_TURKISH.search(nfd(word))


@lru_cache(maxsize=4)
def _writes_ogonek_for_dot(sentence: str) -> bool:
    words = _WORD.findall(sentence)
    return any(_OGONEK in nfd(word) and is_yoruba_shaped(word) and not _looks_polish(word) for word in words)


def _looks_polish(word: str) -> bool:
    return word[0].isupper() and not _UNKNOWN_IN_POLISH_NAMES.search(nfd(word))


def _could_be_polish_name(word: str, sentence: str) -> bool:
    """Ręka and Dęba stay, unless other words of the sentence have an ogonek for their dot."""
    return _looks_polish(word) and not _writes_ogonek_for_dot(sentence)


def _stand_in_for_dot(name: str, letters: str, marks: str, is_name: Callable[[str, str], bool] | None = None) -> Fix:
    """These marks are correct in other languages, so they become a dot only in a word of Yorùbá shape."""
    bases = letters + letters.upper()
    signs = class_of([*marks, *(nfc(base + mark)[-1] for base in bases for mark in marks)])
    marked = rf"(?<=[{bases}]\p{{M}}{{0,4}})[{marks}]"

    def dotted(match: Match) -> str:
        word = match[0]
        if not is_yoruba_shaped(word) or (is_name and is_name(word, match.string)):
            return word
        return nfc(compile_pattern(marked).sub(DOT, nfd(word)))

    return Fix(name, _word_with(signs), dotted, triggers=signs)


@lru_cache(maxsize=4)
def _is_yoruba(sentence: str) -> bool:
    if _DOTTED_LETTER.search(sentence):
        return True
    words = _WORD.findall(_APOSTROPHE.sub("", sentence))
    return not words or 2 * sum(map(is_yoruba_shaped, words)) > len(words)


@lru_cache(maxsize=4)
def _is_only_yoruba(sentence: str) -> bool:
    return not _OTHER_SCRIPT.search(sentence) and _is_yoruba(sentence)


def _straightened(mark: str, is_ours: Callable[[str], bool] = _is_only_yoruba) -> Callable[[Match], str]:
    """Quotation marks belong to no script, so the sentence decides: one in English or Chinese keeps its own."""
    return lambda match: mark if is_ours(match.string) else match[0]


BENIN_FIX = Fix("benin_letter", BENIN_LETTER, lambda match: _BENIN[match[0]], triggers=BENIN_LETTER)

FIXES = (
    Fix(
        "homoglyph",
        rf"(?<!{IN_WORD})(?={IN_WORD}*?{_LOOK_ALIKE})(?={IN_WORD}*?{LETTER})[{LETTER}{_LOOK_ALIKE}\p{{M}}]++(?!\p{{L}})",
        _in_latin_letters,
        triggers=_LOOK_ALIKE,
    ),
    Fix("line_below", _letter_with(LINE_BELOW), _line_as_dot, triggers=f"[{LINE_BELOW}]"),
    _stand_in_for_dot("ogonek", "eo", _OGONEK, _could_be_polish_name),
    _stand_in_for_dot("below_mark", "eos", _OTHERS_BELOW),
    _stand_in_for_dot("cedilla", "s", _CEDILLAS, _could_be_turkish_name),
    Fix("stroke_overlay", _word_with(_STROKE), _without_stroke, triggers=f"[{_STROKE}]"),
    _without_repeats("repeated_dot", DOT, f"[{DOT}]"),
    _without_repeats("repeated_tone", TONES, _LOOSE_TONE),
    Fix("hyphen_form", rf"{_HYPHEN}(?:(?<={LETTER}\p{{M}}{{0,4}}.)|(?={LETTER}))", "-", triggers=_HYPHEN),
    Fix(
        "elision",
        # After a lone consonant even a doubled mark is an elision: l''ówó.
        rf"[‘’'](?<={LETTER}\p{{M}}{{0,4}}.)(?:(?<=(?<!{IN_WORD})[^\p{{M}}aeiouAEIOU].)[‘’']|(?<!'))(?={LETTER})",
        _straightened("'", _is_yoruba),
        triggers=("[‘’]", "['](?=')"),
    ),
    Fix("doubled_quote", "(?<![‘’'])[‘’']{2}(?![‘’'])", _straightened('"'), triggers="[‘’'](?=[‘’'])"),
    Fix("curly_quote", "[‘’]", _straightened("'"), triggers="[‘’]"),
    Fix("curly_quote", "[“”]", _straightened('"'), triggers="[“”]"),
)
