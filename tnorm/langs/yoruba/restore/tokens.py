"""Cuts a sentence into words, and the pauses and numbers between them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tnorm.langs.yoruba import orthography
from tnorm.langs.yoruba.orthography import is_yoruba_shaped
from tnorm.langs.yoruba.restore.spelling import LONGEST_WORD, is_well_marked
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.recognisers import EMAIL, URL
from tnorm.rules.tables import table, word_lists

STOP, PAUSE, NUMBER, FOREIGN = ".", ",", "0", "X"
"""What the model sees in place of anything but a Yorùbá word."""
SIGNS = frozenset((STOP, PAUSE, NUMBER, FOREIGN))

_ENGLISH = word_lists(__file__, "english")
ALSO_ENGLISH = frozenset(_ENGLISH.pop("also_yoruba"))
ENGLISH = frozenset(_ENGLISH["grammar"])
"""Words that show that those beside them are English."""
_NEVER_YORUBA = frozenset(word for words in _ENGLISH.values() for word in words)
ADDRESS_WORDS = frozenset(
    said for sign, said in table(orthography.__file__, "address_signs").items() if sign in ".@/:-#~"
)
"""The words for signs that are said only in an address."""

_PUNCTUATION = ',;:()"“”/.!?…'
# Hashtags, handles, "N500" and "won't" stay whole, and so count as foreign.
_TOKEN = rf"([@#]?{{alnum}}++(?:(?<=\d)[,.:]\d++|['’][Tt](?!{{alnum}}))*|[{_PUNCTUATION}]++)"
_ANY_TOKEN = compile_pattern(_TOKEN.format(alnum=r"[\p{L}\p{M}\p{N}]"))
_ASCII_TOKEN = re.compile(_TOKEN.format(alnum="[A-Za-z0-9]"))  # `re` is twice as fast
_MAY_HOLD_ADDRESS = re.compile(r"[.:@][A-Za-z0-9/]")
_ADDRESSES = compile_pattern(EMAIL.pattern), compile_pattern(URL.pattern)


class Pieces(NamedTuple):
    parts: list[str]
    """The gaps and the tokens in turn, each as long as it is in the sentence."""
    tokens: list[str]
    """As written, except that an address or an overlong word is replaced by `FOREIGN`."""


def _address_spans(text: str) -> Iterator[tuple[int, int]]:
    for pattern in _ADDRESSES:
        for match in pattern.finditer(text):
            yield match.start("lead"), match.end()


def cut(text: str) -> Pieces:
    if _MAY_HOLD_ADDRESS.search(text):
        characters = list(text)
        for start, end in _address_spans(text):
            characters[start:end] = FOREIGN * (end - start)
        text = "".join(characters)
    parts = (_ASCII_TOKEN if text.isascii() else _ANY_TOKEN).split(text)
    tokens = parts[1::2]
    if tokens and len(max(tokens, key=len)) > LONGEST_WORD:
        # Tokens are cached, so none may be long.
        tokens = [token if len(token) <= LONGEST_WORD else FOREIGN for token in tokens]
    return Pieces(parts, tokens)


def form_of(token: str) -> str:
    """A Yorùbá word in lower case, or the sign for another kind of token.

    >>> [form_of(token) for token in cut("Ó ra iPhone 12, l'Ékòó.").tokens]
    ['ó', 'ra', 'X', '0', ',', 'l', 'ékòó', '.']
    """
    form = token.lower()
    if is_well_marked(form):
        # A word may have lost its last vowel, as in l'Ékòó and gb'owó.
        is_yoruba = is_yoruba_shaped(form) or (len(form) <= 2 and is_yoruba_shaped(form + "i"))
        return form if is_yoruba and form not in _NEVER_YORUBA else FOREIGN
    if form[0].isdigit():
        return NUMBER
    if form[0] not in _PUNCTUATION:
        return FOREIGN
    return PAUSE if set(form).isdisjoint(".!?…") else STOP
