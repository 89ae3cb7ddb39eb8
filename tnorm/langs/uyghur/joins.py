"""Joins a reading to the Uyghur words around it."""

from collections.abc import Callable

from tnorm.langs.uyghur.alphabet import LETTERS
from tnorm.langs.uyghur.spelling import to_arabic, to_cyrillic, to_latin
from tnorm.langs.uyghur.suffixes import ABLATIVE, attach
from tnorm.rules.grammar import join_with_spaces

_SPELLERS: dict[str, Callable[[str], str]] = {f"-{ABLATIVE}": str, "-din": to_latin, "-дин": to_cyrillic}


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """The reading of a sign may start with the ending for "from", which joins the word before it.

    >>> join("ئەللىك", "-دىن ئارتۇق", "")
    ('ئەللىكتىن ', 'ئارتۇق', '')
    """
    if spoken[:1] == "-":
        ending, _, rest = spoken.partition(" ")
        head, space, word = before.rstrip(" ").rpartition(" ")
        if ending in _SPELLERS and word and to_arabic(word)[-1] in LETTERS:
            before, spoken = head + space + _SPELLERS[ending](attach(to_arabic(word), ABLATIVE)), rest
    return join_with_spaces(before, spoken, after)
