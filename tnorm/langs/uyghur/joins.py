"""Sets a reading among Uyghur words."""

from tnorm.langs.uyghur.alphabet import LETTERS
from tnorm.langs.uyghur.suffixes import ABLATIVE, attach
from tnorm.rules.grammar import join_with_spaces

_FROM = f"-{ABLATIVE}"


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """The reading of a sign may start with the ending for "from", which joins the word before it.

    >>> join("ئەللىك", "-دىن ئارتۇق", "")
    ('ئەللىكتىن ', 'ئارتۇق', '')
    """
    if spoken.startswith(_FROM):
        word = before.rstrip(" ")
        if word and word[-1] in LETTERS:
            before, spoken = attach(word, ABLATIVE), spoken.removeprefix(_FROM).lstrip(" ")
    return join_with_spaces(before, spoken, after)
