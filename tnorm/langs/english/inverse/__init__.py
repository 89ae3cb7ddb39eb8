"""English, from spoken to written."""

import re
from collections.abc import Iterator
from functools import cache, partial

from tnorm.langs.english.inverse import addresses, amounts, codes, dates
from tnorm.langs.english.inverse import vocabulary as known
from tnorm.langs.english.inverse.vocabulary import CUES, DIGITS, ONE_WORD, ORDINALS, PLACES, REPEATS, SIGNS, words_of
from tnorm.rules.context import NumberWords
from tnorm.rules.inverse import Found, Inverse, InverseOptions, keep_numbers_apart
from tnorm.rules.inverse.words import Parsed, Words
from tnorm.rules.inverse.writing import Writing

_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyz")
_NOT_A_LETTER = re.compile("[^a-z ]")
_NUMBER_WORDS = frozenset({*ONE_WORD, *PLACES, *DIGITS, *ORDINALS, "dot"}) - {"o"}
"""A line with none of these has nothing to convert."""
_STARTS = frozenset({*_NUMBER_WORDS, *REPEATS, *SIGNS, *dates.MONTHS, *dates.PARTS_OF_HOUR, *_LETTERS, "plus", "point"})
_LINKS = frozenset({"and", "to", "of", "the", "past", "minutes", "per", ",", ".", "!", "?"})
_IDIOMS = [idiom.split() for idiom in CUES["idioms"]]
_IDIOM_WORDS = {word: [each for each in _IDIOMS if word in each] for idiom in _IDIOMS for word in idiom}


def _parse(words: Words, index: int, options: InverseOptions) -> Parsed | None:
    parsed = _first_that_fits(words, index, options)
    if parsed and parsed[0] is not None and (_is_idiom(words, index, parsed[1]) or _is_name(words, index, parsed[1])):
        return None, parsed[1]
    return parsed


def _first_that_fits(words: Words, index: int, options: InverseOptions) -> Parsed | None:
    word, following = words[index], words[index + 1]
    if word in ONE_WORD:
        is_code = following in DIGITS or following in ONE_WORD or following in (*REPEATS, "hundred", "dot")
        parsed = (is_code and codes.code(words, index)) or dates.time_or_year(words, index)
        is_day = following in ORDINALS and words[index + 2] == "of"
        return (is_day and dates.day_first_date(words, index)) or parsed or amounts.amount(words, index, options)
    if word in PLACES:
        return None, _end_of_rough_number(words, index)
    if word in ORDINALS:
        is_denominator = ORDINALS[word] >= 100
        return None if is_denominator else dates.day_first_date(words, index) or amounts.amount(words, index, options)
    if word in dates.MONTHS:
        return dates.month_first_date(words, index)
    if word in dates.PARTS_OF_HOUR or (word == "a" and following == "quarter"):
        return dates.part_of_hour(words, index)
    if word == "a" and following in PLACES:
        return None if words[index - 1] in CUES["rough"] else amounts.amount(words, index, options)
    if word in _LETTERS and following in _LETTERS and (parsed := codes.lettered_code(words, index)):
        return parsed
    if word in DIGITS or word in REPEATS or word == "plus":
        return codes.code(words, index) or amounts.amount(words, index, options)
    return amounts.amount(words, index, options) if word in SIGNS or word == "point" else None


def _end_of_rough_number(words: Words, index: int) -> int:
    """A scale word with no multiplier: "several hundred and fifty" stays whole."""
    while words[index] in known.NUMERALS or (words[index] == "and" and words[index - 1] in PLACES):
        index += 1
    return index


def _is_idiom(words: Words, first: int, after: int) -> bool:
    for idiom in _IDIOM_WORDS.get(words[first], ()):
        start = first - idiom.index(words[first])
        if start >= 0 and after <= start + len(idiom) + 1 and words[start : start + len(idiom)] == idiom:
            return after <= start + len(idiom) or idiom[0] == idiom[-1]
    return False


def _is_name(words: Words, first: int, after: int) -> bool:
    """A number with a capital among other capitals is a name: Twelve Angry Men, Ocean's Eleven."""
    if not words.written(after - 1).istitle() or words[after - 1] not in (*ONE_WORD, *ORDINALS) or after > first + 2:
        return False
    if words[first] in dates.MONTHS:
        return False
    return words.written(after)[:1].isupper() or (first > 0 and words[first - 1][:1].isalpha())


def _find(line: str, options: InverseOptions) -> Iterator[Found]:
    if _NUMBER_WORDS.isdisjoint(_NOT_A_LETTER.sub(" ", line.lower()).split()):
        return
    words, parse, start = words_of(line), partial(_parse, options=options), 0
    for first, after, address in addresses.addresses(words) if "dot" in words else ():
        # No other parser may run on into the address.
        words[first:after] = ["@"] * (after - first)
        yield from words.parse(parse, _STARTS, start, first)
        yield words.found(first, after, address)
        start = after
    yield from words.parse(parse, _STARTS, start)


@cache
def _inside_values() -> frozenset[str]:
    units = (word for name in amounts.unit_symbols() for word in name.split())
    hundredths = (name for names in amounts.HUNDREDTHS.values() for name in names)
    named = (
        *known.DECADES,
        *known.PLURAL_ONES,
        *known.DENOMINATORS,
        *known.PLURAL_DENOMINATORS,
        *dates.PERIODS,
        *dates.OCLOCK,
        "clock",
    )
    return frozenset({*units, *hundredths, *named, *amounts.CURRENCIES, *_LINKS, *_IDIOM_WORDS})


def _may_go_on(words: Words, index: int) -> bool:
    """Whether a value may start at the word or run over it, so that the words after it can still change it."""
    for place in range(index, max(-1, index - 6), -1):
        word = words[place]
        if word in addresses.SIGNS or words[place - 1] in addresses.SIGNS or word.isdecimal():
            return True
        if word in _STARTS:
            return word not in ("a", "i") or place >= index - 1
        if word not in _inside_values():
            return place == index and words[place - 1] in _LETTERS - {"a", "i"}  # g mail
    return False


def _ordinal(digits: str) -> str:
    """
    >>> _ordinal("21"), _ordinal("112")
    ('21st', '112th')
    """
    return digits + ("th" if digits[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(digits[-1], "th"))


def _join(before: str, written: str, after: str) -> tuple[str, str, str]:
    """The stop of "p.m." is also the sentence's."""
    return keep_numbers_apart(before, written.removesuffix(".") if after.startswith(".") else written, after)


def build(options: InverseOptions, region: str) -> Inverse:
    return Inverse(
        code="en",
        find=partial(_find, options=options),
        settled=lambda line: words_of(line).settled(_may_go_on),
        verbalizers=Writing(range="{} to {}").formatters() | dates.FORMATTERS,
        numbers=NumberWords(str, _ordinal, str),
        join=_join,
    )
