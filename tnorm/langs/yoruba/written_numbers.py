"""Finds the value of a number that a writer has spelled out, in any of the usual styles and with any marks."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from tnorm.langs.yoruba.neighbours import bare
from tnorm.langs.yoruba.numbers import SCALES, Form, compound, counting, numeral
from tnorm.rules.types import compile_pattern
from tnorm.rules.unicode import graphemes, nfd

Term = int | str
_PLUS, _MINUS, _TIMES, _HALF = "+", "-", "×", "½"
_LINKS = {
    _PLUS: (",", "àti", "ó lé", "lé", "ó lé ní", "lé ní", "ó lé l", "lé l"),
    _MINUS: ("ó dín", "dín", "ó dín ní", "dín ní", "ó dín l", "dín l"),
    _TIMES: ("lọ́nà",),
    _HALF: ("ààbọ̀", "àtààbọ̀", "àti ààbọ̀"),
}
_OTHER_NAMES = {"àkọ́kọ́": 1, "kínní": 1, "kìn-ín-ní": 1, "ẹyọ kan": 1, "ẹgbàá": 2000, "ọ̀kẹ́": 20_000}
_MULTIPLIED = (100, 2000, 20_000, *(1000**power for power in range(1, len(SCALES) + 1)))
_MOST_TERMS = 24
_LONGEST_WORD = 24
# Writers differ on doubled vowels, and on the echo in márùn-ún.
_OPTIONAL = compile_pattern(r"(?<=([aeiou]))\1|(?<=([aiu]n))[- ]?\2(?![a-z])|[- ]")


def skeleton(words: str) -> str:
    """
    >>> skeleton("Márùn ún"), skeleton("mẹ́tà-dín-láàádọ́ta")
    ('marun', 'metadinladota')
    """
    return _OPTIONAL.sub("", bare(words))


@cache
def _terms() -> dict[str, Term]:
    words: dict[str, Term] = {word: sign for sign, links in _LINKS.items() for word in links}
    words |= {scale: 1000**power for power, scale in enumerate(SCALES, 1)} | _OTHER_NAMES
    for form in Form:
        words |= {numeral(str(number), form): number for number in (*range(200), *range(200, 1000, 100))}
        for ten in range(20, 200, 10):
            words |= {compound(5, "lé", ten, form): ten + 5, compound(5, "dín", ten, form): ten - 5}
    return {skeleton(word): term for word, term in words.items()}


def _as_terms(letters: str) -> tuple[Term, ...] | None:
    if not letters:
        return ()
    terms = _terms()
    for end in range(min(len(letters), _LONGEST_WORD), 0, -1):
        if letters[:end] in terms and (rest := _as_terms(letters[end:])) is not None:
            return terms[letters[:end]], *rest
    return None


@lru_cache(maxsize=4096)
def _values(terms: tuple[Term, ...]) -> frozenset[int]:
    """Every value that the terms can have: where a multiplier ends is often unclear."""
    return frozenset(_readings(terms)) if 0 < len(terms) <= _MOST_TERMS else frozenset()


def _readings(terms: tuple[Term, ...]) -> Iterator[int]:
    head, *rest = terms
    if isinstance(head, str):
        return
    if not rest:
        yield head
    elif head in _MULTIPLIED:
        half = head // 2 if rest[-1] == _HALF else 0
        multipliers = _values(tuple(rest[rest[0] == _TIMES : -1 if half else None]))
        yield from (head * times + half for times in multipliers if times < min(head // 10, 1000) or head == 1000)
    if len(rest) == 1 and isinstance(rest[0], int) and rest[0] in _MULTIPLIED[3:] and head % 10 == 0:
        yield head * rest[0]
    for place, link in enumerate(rest, 1):
        if link in (_PLUS, _MINUS):
            for large in _values(terms[:place]):
                for small in _values(terms[place + 1 :]):
                    if link == _MINUS and small < large:
                        yield large - small
                    elif link == _PLUS and large % 10 ** len(str(small)) == 0:
                        yield large + small


def _is_another_word(word: str, number: int) -> bool:
    """Only marks tell ogún, 20, from Ògùn, the state, and igba, 200, from ìgbà, a time."""
    right = counting(str(number))
    if bare(word) != bare(right) or len(bare(word)) > len("ogbon"):
        return False
    pairs = zip(graphemes(nfd(word.lower())), graphemes(nfd(right)), strict=False)
    is_bare_name = word.istitle() and word.isascii() and not right.isascii()
    return is_bare_name or any(set(written) - set(wanted) for written, wanted in pairs)


def before_number(words: Sequence[str], number: int) -> Sequence[str] | None:
    """The words that come before the number, if the last words spell exactly that number.

    >>> before_number(["ènìyàn", "igba", "ó", "lé", "mẹ́ta"], 203), before_number(["igba", "ó", "lé", "mẹ́ta"], 3)
    (['ènìyàn'], None)
    """
    for start in range(len(words)):
        phrase = words[start:]
        if values := _values(_as_terms(skeleton(" ".join(phrase))) or ()):
            is_that = number in values and not (len(phrase) == 1 and _is_another_word(phrase[0], number))
            return words[:start] if is_that else None
    return None
