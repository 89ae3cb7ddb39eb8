"""Finds the values in a line: tries a parser at each word that can start one, and leaves idioms and names alone."""

from collections.abc import Callable
from itertools import compress, count, pairwise
from string import ascii_letters, ascii_lowercase

from tnorm.langs.english.inverse import addresses, amounts, codes, dates
from tnorm.langs.english.inverse.vocabulary import (
    CUES,
    DIGITS,
    LETTERS,
    NUMERALS,
    ONE_WORD,
    ORDINALS,
    PLACES,
    REPEATS,
    SIGNS,
    Parsed,
    ends_clause,
    words_of,
)
from tnorm.rules.inverse import Found, InverseOptions
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Date

Parser = Callable[[list[str], int, InverseOptions], Parsed | None]

_NUMBER_WORDS = frozenset(word.encode() for word in {*ONE_WORD, *PLACES, *DIGITS, *ORDINALS, "dot"} - {"o"})
"""A line with none of these has nothing to convert. Bytes are the quickest way to test that."""
_ONLY_LETTERS = bytes(ord(chr(code).lower() if chr(code) in ascii_letters else " ") for code in range(256))
_GOES_ON_AS_CODE = frozenset({*DIGITS, *ONE_WORD, *REPEATS, "hundred", "dot"})
_IDIOMS = [idiom.split() for idiom in CUES["idioms"]]
IDIOMS_BY_WORD = {word: [each for each in _IDIOMS if word in each] for idiom in _IDIOMS for word in idiom}
_IDIOM_PAIRS = frozenset(pair for idiom in _IDIOMS for pair in pairwise(idiom))
_LONGEST_NAME = 2
_VERB_MONTHS = CUES["verb_months"]


def _at_cardinal(words: list[str], index: int, options: InverseOptions) -> Parsed | None:
    following = words[index + 1]
    if following in ORDINALS and words[index + 2] == "of" and (date := dates.day_first_date(words, index)):
        return date
    if following in _GOES_ON_AS_CODE and (code := codes.code(words, index)):
        return code
    return dates.time_or_year(words, index) or amounts.amount(words, index, options)


def _at_ordinal(words: list[str], index: int, options: InverseOptions) -> Parsed | None:
    return dates.day_first_date(words, index) or amounts.amount(words, index, options)


def _at_place_word(words: list[str], index: int, options: InverseOptions) -> Parsed:
    """With no multiplier it starts a rough number, which stays whole: "several hundred and fifty"."""
    while words[index] in NUMERALS or (words[index] == "and" and words[index - 1] in PLACES):
        index += 1
    return None, index


def _at_digit(words: list[str], index: int, options: InverseOptions) -> Parsed | None:
    return codes.code(words, index) or amounts.amount(words, index, options)


def _at_letter(words: list[str], index: int, options: InverseOptions) -> Parsed | None:
    word, following = words[index], words[index + 1]
    if following in LETTERS and (code := codes.lettered_code(words, index)):
        return code
    if word == "a" and following == "quarter":
        return dates.part_of_hour(words, index)
    if word == "a" and following in PLACES and words[index - 1] not in CUES["rough"]:
        return amounts.amount(words, index, options)
    return _at_digit(words, index, options) if word == "o" else None


PARSERS: dict[str, Parser] = {
    **dict.fromkeys((*DIGITS, *REPEATS, "plus"), _at_digit),
    **dict.fromkeys(ascii_lowercase, _at_letter),
    **dict.fromkeys(ONE_WORD, _at_cardinal),
    **dict.fromkeys(PLACES, _at_place_word),
    **dict.fromkeys((word for word, number in ORDINALS.items() if number < 100), _at_ordinal),
    **dict.fromkeys((*SIGNS, "point"), amounts.amount),
    **dict.fromkeys(dates.MONTHS, lambda words, index, _: dates.month_first_date(words, index)),
    **dict.fromkeys(dates.PARTS_OF_HOUR, lambda words, index, _: dates.part_of_hour(words, index)),
}
"""By the first word of a value. A later entry replaces an earlier one."""
_is_start = frozenset(PARSERS).__contains__


def find(text: str, options: InverseOptions) -> list[Found]:
    if _NUMBER_WORDS.isdisjoint(text.encode("ascii", "replace").translate(_ONLY_LETTERS).split()):
        return []
    line = words_of(text)
    words = line.copy()  # a plain list is indexed four times as fast as its subclass
    in_addresses = _take_addresses(line, words) if "dot" in words else []
    found, after = [], 0
    for index in compress(count(), map(_is_start, words)):
        if index >= after and (parsed := PARSERS[word := words[index]](words, index, options)):
            value, end = parsed
            if word in _VERB_MONTHS and _is_verb(line, index, end, value):
                continue
            after = end
            if value is None or (word in IDIOMS_BY_WORD and _is_idiom(words, index, after)):
                continue
            if not (after - index <= _LONGEST_NAME and _is_name(line, index, after)):
                found.append(line.found(index, after, value))
    return sorted(found + in_addresses, key=lambda each: each[0]) if in_addresses else found


def _take_addresses(line: Words, words: list[str]) -> list[Found]:
    """Find the addresses, and hide their words from the other parsers."""
    found = []
    for first, after in addresses.spans(words):
        found.append(line.found(first, after, addresses.address(line, first, after)))
        words[first:after] = ["@"] * (after - first)
    return found


def _is_idiom(words: list[str], first: int, after: int) -> bool:
    word = words[first]
    if (words[first - 1], word) not in _IDIOM_PAIRS and (word, words[first + 1]) not in _IDIOM_PAIRS:
        return False
    for idiom in IDIOMS_BY_WORD[word]:
        start = first - idiom.index(word)
        end = start + len(idiom)
        if start >= 0 and after <= end + 1 and words[start:end] == idiom:
            return after <= end or idiom[0] == idiom[-1]
    return False


def _is_name(line: Words, first: int, after: int) -> bool:
    """A short number with a capital is a name, unless it only starts the sentence: Twelve Angry Men, Ocean's Eleven."""
    if not line.written(after - 1).istitle() or line[first] in dates.MONTHS:
        return False
    if line[after - 1] not in ONE_WORD and line[after - 1] not in ORDINALS:
        return False
    return line.written(after)[:1].isupper() or (first > 0 and line[first - 1][:1].isalpha())


def _is_verb(line: Words, first: int, after: int, date: Date) -> bool:
    """Whether the month of a date is really a verb: "you may first ask", "they march twenty miles"."""
    if date.year or line[first - 1] in CUES["before_dates"] or (first > 0 and line.written(first).istitle()):
        return False
    return not (ends_clause(line[after]) or (line[after - 1] in ORDINALS and int(date.day) > 2))
