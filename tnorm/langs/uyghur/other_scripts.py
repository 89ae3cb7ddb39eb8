"""Uyghur that is written in Latin or Cyrillic letters, whose numbers are said in the same letters."""

from functools import lru_cache

from tnorm.langs.uyghur.alphabet import LETTER, has_native_shape
from tnorm.langs.uyghur.spelling import to_arabic, to_cyrillic, to_latin
from tnorm.rules.context import Context
from tnorm.rules.patterns import compile_pattern

LATIN_OR_CYRILLIC = r"[[\p{Latin}\p{Cyrillic}]&&\p{L}]"

_CONVERTERS = {"latin": to_latin, "cyrillic": to_cyrillic}
_ARABIC = compile_pattern(LETTER)
_CYRILLIC = compile_pattern(r"\p{Cyrillic}")
# A word with a capital may be a name, and counts only with a spelling that English lacks.
_NOT_A_NAME = r"\p{Ll}|\p{L}*?(?:[ëöüәғқңөүҗһ]|q[^u]|[aeim]'[aei])"
_PLAIN_WORD = compile_pattern(
    rf"(?<![\p{{L}}\p{{M}}./@_'’\\])(?={_NOT_A_NAME})(?:{LATIN_OR_CYRILLIC}|['’]){{2,}}+(?=\p{{P}}{{0,3}}(?: |$))"
)
_UNITS_AND_ENGLISH = ("min", "mol", "ha", "am", "in", "oz")


def is_uyghur_word(word: str) -> bool:
    return word not in _UNITS_AND_ENGLISH and has_native_shape(to_arabic(word))


@lru_cache(maxsize=8)
def other_script(sentence: str) -> str:
    """The name of the sentence's script, if that is not Arabic and most of its words could be Uyghur.

    >>> other_script("U 5-ayda keldi."), other_script("Windows 10"), other_script("5-ئاي")
    ('latin', '', '')
    """
    if _ARABIC.search(sentence):
        return ""
    words = _PLAIN_WORD.findall(sentence)
    if not words or 2 * sum(map(is_uyghur_word, words)) < len(words):
        return ""
    return _script_of(sentence)


def _script_of(text: str) -> str:
    return "cyrillic" if _CYRILLIC.search(text) else "latin"


def in_script_of_sentence(words: str, context: Context) -> str:
    """Where the words round a number show no script, its suffix may: 6 din."""
    script, suffix = other_script(context.text), context.suffix
    if not script and suffix and not _ARABIC.search(suffix + context.before + context.after):
        script = _script_of(suffix)
    return " ".join(map(_CONVERTERS[script], words.split(" "))) if script else words
