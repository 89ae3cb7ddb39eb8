"""Finds the value of a number that a writer has spelled out, in any of the usual styles and with any marks."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from tnorm.langs.yoruba.cues import bare
from tnorm.langs.yoruba.numbers import SCALES, Form, compound, counting, numeral
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import table
from tnorm.rules.unicode import graphemes, nfd

Term = int | str
_PLUS, _MINUS, _TIMES, _HALF = "+", "-", "×", "½"
_LINKS = {",": _PLUS, "àti": _PLUS, "lọ́nà": _TIMES, "ààbọ̀": _HALF, "àtààbọ̀": _HALF, "àti ààbọ̀": _HALF}
_VERBS = {"lé": _PLUS, "dín": _MINUS}
OTHER_NAMES = {name: int(number) for name, number in table(__file__, "other_numerals").items()}
# The old style puts twenties before a hundred: okòólénígba, 220.
_TWENTIES = {"okòó": 20, "òjì": 40, "ọ̀tà": 60, "ọ̀rìn": 80}
_MULTIPLIED = (100, 2000, 20_000, *(1000**power for power in range(1, len(SCALES) + 1)))
_MOST_TERMS = 24
_LONGEST_WORD = 24
_OPENING = 4
_LONGEST_HOMOGRAPH = len("ogbon")
# Writers differ on doubled vowels, on hyphens, and on the repeated last syllable (the echo) of márùn-ún.
_ECHO = compile_pattern(r"(?<=[nńǹ]) [uùúaàá]n(?= |$)")
_DROPPED_N = compile_pattern("n(?=lél|dínl)")
_OPTIONAL = compile_pattern(r"(?<=([aeiou]))\1|(?<=([aiu]n))-?\2(?![a-z])|-")


@lru_cache(maxsize=4096)
def _word_skeleton(word: str) -> str:
    return _OPTIONAL.sub("", bare(word))


def skeleton(words: str) -> str:
    """The letters that all spellings share: no marks, spaces, hyphens or doubled vowels.

    >>> skeleton("Márùn ún"), skeleton("mẹ́tà-dín-láàádọ́ta")
    ('marun', 'metadinladota')
    """
    return "".join(map(_word_skeleton, _ECHO.sub("", words).split()))


@cache
def _vocabulary() -> dict[str, tuple[Term, ...]]:
    numbers = {scale: 1000**power for power, scale in enumerate(SCALES, 1)} | OTHER_NAMES
    for form in Form:
        numbers |= {numeral(str(number), form): number for number in (*range(200), *range(200, 1000, 100))}
        for ten in range(20, 200, 10):
            numbers[compound(5, "lé", ten, form)] = ten + 5
            numbers[compound(5, "dín", ten, form)] = ten - 5
            numbers[compound(2, "ndín", ten, form)] = ten - 2
    # The n before the link is often left out: mẹ́rìlélógún, mọ́kàndílógún.
    numbers |= {_DROPPED_N.sub("", word, 1): number for word, number in numbers.items() if 15 < number < 200}
    numbers |= {word.replace("dínl", "díl"): number for word, number in numbers.items()}
    numbers |= {"ì" + word: number for word, number in numbers.items() if word.startswith("k") and word != "kan"}
    words: dict[str, tuple[Term, ...]] = {word: (term,) for word, term in (_LINKS | numbers).items()}
    for verb, sign in _VERBS.items():
        for link in verb, f"{verb} ní", f"{verb} n", f"{verb} l":  # ní may fuse with the next word
            words[link] = words[f"ó {link}"] = (sign,)
            words |= {twenty + link: (number, sign) for twenty, number in _TWENTIES.items()}
    return {skeleton(word): terms for word, terms in words.items()}


@lru_cache(maxsize=4096)
def _as_terms(letters: str) -> tuple[Term, ...]:
    """Cut letters into number words. Empty if they are something else."""
    vocabulary = _vocabulary()
    up_to: dict[int, tuple[Term, ...]] = {0: ()}
    for start in range(len(letters)):
        if start in up_to:
            for end in range(start + 1, min(start + _LONGEST_WORD, len(letters)) + 1):
                if letters[start:end] in vocabulary:
                    up_to.setdefault(end, up_to[start] + vocabulary[letters[start:end]])
    return up_to.get(len(letters), ())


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
            for left in _values(terms[:place]):
                for right in _values(terms[place + 1 :]):
                    yield from _linked(left, link, right)


def _linked(left: int, link: Term, right: int) -> Iterator[int]:
    small, large = sorted((left, right))
    if large == left or (large >= 200 and large % 100 == 0):
        if link == _MINUS:
            yield large - small
        elif large % 10 ** len(str(small)) == 0:
            yield large + small


def value_of_word(word: str) -> int | None:
    """The one value of a word. A sum in one word counts only above 200, since Ògúnlékan is a name.

    >>> value_of_word("mẹ́tàdínlógún"), value_of_word("okòólénígba"), value_of_word("ilé")
    (17, 220, None)
    """
    letters = _word_skeleton(word)
    terms = _vocabulary().get(letters) or (_as_terms(letters) if _may_start(letters) else ())
    values = _values(terms)
    return next((value for value in values if len(terms) == 1 or value > 200), None) if len(values) == 1 else None


@cache
def _openings() -> frozenset[str]:
    return frozenset(word[:length] for word in _vocabulary() for length in range(1, _OPENING + 1))


@lru_cache(maxsize=4096)
def _may_start(letters: str) -> bool:
    """A quick test, which most words fail."""
    return letters[:_OPENING] in _openings() or any(letters[:end] in _vocabulary() for end in range(1, _OPENING))


def _is_another_word(word: str, number: int) -> bool:
    """Only marks tell ogún, 20, from Ògùn, the state, and igba, 200, from ìgbà, a time."""
    names = (counting(str(number)), *(name for name, value in OTHER_NAMES.items() if value == number))
    right = next((name for name in names if skeleton(name) == skeleton(word)), "")
    is_long_form = bare(word)[:1] == bare(word)[1:2]  # ẹẹ́ta, oókan
    if is_long_form or not 0 < len(skeleton(right)) <= _LONGEST_HOMOGRAPH:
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
        if not _may_start(_word_skeleton(words[start])):
            continue
        phrase = words[start:]
        letters = skeleton(" ".join(phrase))
        terms = _as_terms(letters)
        # In lé lógún, "more than twenty", the number is fused with what comes before it.
        is_fused = letters.startswith(("lel", "dinl"))
        if values := _values(terms[is_fused:]):
            is_that = number in values and not (len(phrase) == 1 and _is_another_word(phrase[0], number))
            return words[:start] if is_that else None
    return None
