"""Parses telephone numbers and codes, which are said digit by digit or in pairs."""

from tnorm.langs.english.inverse.amounts import names_quantity
from tnorm.langs.english.inverse.dates import time_or_year
from tnorm.langs.english.inverse.numbers import below_hundred, digit_run, whole
from tnorm.langs.english.inverse.vocabulary import CUES, DIGITS, LETTERS, ONE_WORD, PLACES, REPEATS, Parsed, is_plural
from tnorm.rules.values import Code, Digits, Electronic, Telephone

_SHORTEST_UNCUED = 4
_NATIONAL = 10
_COUNTING = "0123456789"
_LINKS = CUES["code_links"] - CUES["codes"]
_MOST_LINKS = 3
_PAIRS = ONE_WORD.keys() - DIGITS.keys()
_IN_CHUNKS = frozenset({*DIGITS, *REPEATS, *ONE_WORD})


def _is_cued(words: list[str], index: int) -> bool:
    """Whether a word such as "PIN" comes before a place, with only links such as "number is" between."""
    place = index - 1
    while words[place] in _LINKS and index - place <= _MOST_LINKS:
        place -= 1
    return words[place] in CUES["codes"]


def _chunks(words: list[str], index: int) -> tuple[str, int]:
    """Digits and pairs, run together: "two forty five", "eight hundred five five five"."""
    digits = ""
    while True:
        run, after = digit_run(words, index)
        if not run:
            pair = below_hundred(words, index)
            if not pair or pair.is_ordinal:
                return digits, index
            run, after = str(pair.value), pair.after
            if words[after] == "hundred" and words[after + 1] != "and":
                run, after = run + "00", after + 1
        digits, index = digits + run, after


def code(words: list[str], index: int) -> Parsed | None:
    """A telephone number, a network address, or any other number that is said digit by digit."""
    is_international, is_cued = words[index] == "plus", _is_cued(words, index)
    if words[index] in _PAIRS and not is_cued:  # without a cue, "nineteen ninety" is no code
        return _network_address(words, index)
    start = index + is_international
    groups, after = _groups(words, start)
    digits = "".join(groups)
    if len(digits) >= _NATIONAL and (is_international or len(digits) == _NATIONAL or _has_trunk_one(digits)):
        return _telephone(groups, is_international), after
    if is_international:
        return None
    if address := _network_address(words, index):
        return address
    if is_cued and len(groups) < 2 and (chunks := _chunks(words, start))[1] > max(after, _end_of_whole(words, start)):
        digits, after = chunks
        groups = [digits]
    if not digits or after == index + 1 or _goes_on_as_amount(words[after]):
        return None
    if len(groups) > 1:
        return Code(tuple(part for group in groups for part in (" ", group))[1:]), after
    if is_cued and not is_plural(words[after]):
        return Digits(digits), after
    # "Two three days" is a rough number, "one two three" is counting, and "oh oh" is a cry.
    is_short_code = len(digits) == 3 and digits not in _COUNTING and not names_quantity(words, after)
    if is_short_code and words[index + 1] in ("oh", "o") and (time := time_or_year(words, index)) and time[0]:
        return time  # at seven oh five
    return (Digits(digits), after) if (len(digits) >= _SHORTEST_UNCUED or is_short_code) and digits.strip("0") else None


def _goes_on_as_amount(word: str) -> bool:
    return word in PLACES or word == "point"


def _end_of_whole(words: list[str], index: int) -> int:
    number = whole(words, index)
    return number.after if number else index


def _groups(words: list[str], index: int) -> tuple[list[str], int]:
    """Runs of digits with commas between. A list such as "one, two, three" has no groups."""
    groups: list[str] = []
    start = after = index
    while True:
        digits, end = digit_run(words, start)
        is_toll_free = words[end] == "eight" and words[end + 1] == "hundred" and digits in ("", "1")
        if is_toll_free and len(digit_run(words, end + 2 + (words[end + 2] == ","))[0]) > 2:
            rest, end = digit_run(words, end + 2)
            digits += "800" + rest
        if not digits or (groups and len(digits) < 3):
            return groups, after
        groups.append(digits)
        start, after = end + 1, end
        if words[end] != "," or (len(digits) < 2 and words[index - 1] != "plus"):
            return groups, after


def _has_trunk_one(digits: str) -> bool:
    return len(digits) == _NATIONAL + 1 and digits[0] == "1"


def _telephone(groups: list[str], is_international: bool) -> Telephone:
    if len(groups) == 1:
        head, number = groups[0][:-_NATIONAL], groups[0][-_NATIONAL:]
        groups = groups if is_international and not head else [head, number[:3], number[3:6], number[6:]]
    return Telephone(tuple(filter(None, groups)), is_international)


def _network_address(words: list[str], index: int) -> Parsed | None:
    if "dot" not in words[index : index + 4]:
        return None
    first, index = _chunks(words, index)
    parts = [first]
    while words[index] == "dot" and words[index + 1] in _IN_CHUNKS:
        digits, index = _chunks(words, index + 1)
        parts += ".", digits
    return (Electronic(tuple(parts)), index) if len(parts) == 7 else None


def lettered_code(words: list[str], index: int) -> Parsed | None:
    """Spelled letters among digits: "a b nine", "x q four zero b eight"."""
    parts: list[str] = []
    after, letters = index, 0
    while True:
        word = words[after]
        is_zero = word == "o" and bool(parts) and (parts[-1].isdecimal() or words[after + 1] in DIGITS)
        if word in LETTERS and not is_zero:
            parts.append(word.upper())
            after, letters = after + 1, letters + 1
        elif letters and (chunks := _chunks(words, after))[0] and not _goes_on_as_amount(words[chunks[1]]):
            parts.append(chunks[0])
            after = chunks[1]
        else:
            break
    while parts and parts[-1] in ("A", "I"):
        parts.pop()
        after, letters = after - 1, letters - 1
    # In "a b two" the a may be the article, but two letters with no word between are rarely anything else.
    is_code = letters > 1 and len(parts) > letters and parts[:2] not in (["A", "M"], ["P", "M"])
    return (Code(tuple(parts)), after) if is_code and words[index - 1] not in (".", "'", "’") else None
