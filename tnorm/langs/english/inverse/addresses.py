"""Parses e-mail and web addresses, from their "dot com" outwards."""

from collections.abc import Iterator

from tnorm.langs.english.inverse.vocabulary import CUES, LETTERS, ONES
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Electronic

SIGNS = dict(pair.split("=") for pair in CUES["address_signs"])
_IN_HOST, _IN_NAME = ("dot", "dash", "hyphen"), ("dot", "dash", "hyphen", "underscore")
_IN_PATH = (*_IN_NAME, "slash")
_DIGITS = {word: str(number) for word, number in ONES.items()} | {"zero": "0"}
_SCHEMES = (["h", "t", "t", "p", "s"], ["h", "t", "t", "p"], ["https"], ["http"])
_LONGEST = 60


def spans(words: list[str]) -> Iterator[tuple[int, int]]:
    """The index of the first word of each address, and the index after its last."""
    after = 0
    for dot in [index for index, word in enumerate(words) if word == "dot"]:
        if dot >= after and (first := _start(words, dot, max(after, dot - _LONGEST))) is not None:
            after = _end(words, dot)
            yield first, after


def address(line: Words, first: int, after: int) -> Electronic:
    parts = (SIGNS.get(line[index]) or _DIGITS.get(line[index]) or line.written(index) for index in range(first, after))
    return Electronic(tuple(parts))


def _is_spelled(word: str) -> bool:
    return word in LETTERS or word in _DIGITS or word.isdecimal()


def _is_label(word: str) -> bool:
    return word.isalnum() and word not in SIGNS


def _ends_with(words: list[str], end: int, last: list[str]) -> bool:
    return words[max(0, end - len(last)) : end] == last


def _start(words: list[str], dot: int, floor: int) -> int | None:
    """Where the address round a "dot" starts. There is none in "the dot com bubble"."""
    is_listed = words[dot + 1] in CUES["domains"]
    is_spelled_out = words[dot - 1] == "www" or all(words[dot + step] in LETTERS for step in (-3, -2, -1, 1))
    is_spelled_out |= _ends_with(words, dot, ["w", "w", "w"])
    if not (is_listed or is_spelled_out) or (words[dot - 1] in CUES["determiners"] and not _is_spelled(words[dot - 2])):
        return None
    host = _name_start(words, dot, floor, _IN_HOST)
    if host == dot:
        return None
    if _ends_with(words, host, ["colon", "slash", "slash"]):
        schemes = (host - 3 - len(scheme) for scheme in _SCHEMES if _ends_with(words, host - 3, scheme))
        return next(schemes, host)
    is_email = (
        words[host - 1] == "at" and words[host - 2] not in CUES["before_sites"] and words[host] not in ("w", "www")
    )
    name = _name_start(words, host - 1, floor, _IN_NAME) if is_email else host - 1
    return name if name < host - 1 else host


def _name_start(words: list[str], end: int, floor: int, links: tuple[str, ...]) -> int:
    """Goes back over labels with links between. A label is a word or spelled letters: "g mail", "jo two"."""
    start = end
    while end > floor and _is_label(words[end - 1]):
        start, has_word = end, False
        while start > floor and _is_spelled(words[start - 1]):
            start -= 1
        if start == end or (words[start] in _DIGITS and _is_label(words[start - 1]) and words[start - 2] in links):
            start, has_word = start - 1, True
        previous = words[start - 1]
        if has_word and start > floor and _is_spelled(previous) and previous not in ("a", "i", *_DIGITS):
            start -= 1
        if words[start - 1] not in links:
            break
        end = start - 1
    return start


def _end(words: list[str], dot: int) -> int:
    links: tuple[str, ...] = (*_IN_HOST, "slash")
    after = dot
    while words[after] in links and _is_label(words[after + 1]):
        links = _IN_PATH if words[after] == "slash" else links
        after += 2
        while _is_spelled(words[after - 1]) and _is_spelled(words[after]):
            after += 1
    return after
