"""Parses e-mail and web addresses, from their "dot com" outwards."""

from collections.abc import Iterator

from tnorm.langs.english.inverse.vocabulary import CUES, ONES
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Electronic

SIGNS = dict(pair.split("=") for pair in CUES["address_signs"])
_IN_HOST, _IN_NAME = ("dot", "dash", "hyphen"), ("dot", "dash", "hyphen", "underscore")
_IN_PATH = (*_IN_NAME, "slash")
_DIGITS = {word: str(number) for word, number in ONES.items()} | {"zero": "0"}
_SCHEMES = (["h", "t", "t", "p", "s"], ["h", "t", "t", "p"], ["https"], ["http"])
_LONGEST = 60


def addresses(words: Words) -> Iterator[tuple[int, int, Electronic]]:
    """The first word of each, the word after its last, and its value."""
    after = 0
    for dot in [index for index, word in enumerate(words) if word == "dot"]:
        if dot > after - 1 and (first := _start(words, dot, max(after, dot - _LONGEST))) is not None:
            after = _end(words, dot)
            yield first, after, Electronic(tuple(_part(words, index) for index in range(first, after)))


def _part(words: Words, index: int) -> str:
    return SIGNS.get(words[index]) or _DIGITS.get(words[index]) or words.written(index)


def _is_letter(word: str) -> bool:
    return len(word) == 1 and "a" <= word <= "z"


def _is_spelled(word: str) -> bool:
    return _is_letter(word) or word in _DIGITS or word.isdecimal()


def _is_label(word: str) -> bool:
    return word.isalnum() and word not in SIGNS


def _start(words: Words, dot: int, floor: int) -> int | None:
    """ "The dot com bubble" has no address."""
    is_listed = words[dot + 1] in CUES["domains"]
    is_spelled_out = words[dot - 1] == "www" or all(map(_is_letter, (words[dot + step] for step in (-3, -2, -1, 1))))
    is_spelled_out |= words[max(0, dot - 3) : dot] == ["w", "w", "w"]
    if not (is_listed or is_spelled_out) or (words[dot - 1] in CUES["determiners"] and not _is_spelled(words[dot - 2])):
        return None
    host = _name_start(words, dot, floor, _IN_HOST)
    if host == dot:
        return None
    if words[max(0, host - 3) : host] == ["colon", "slash", "slash"]:
        schemes = (host - 3 - len(scheme) for scheme in _SCHEMES if words[: host - 3][-len(scheme) :] == scheme)
        return next(schemes, host)
    is_email = (
        words[host - 1] == "at" and words[host - 2] not in CUES["before_sites"] and words[host] not in ("w", "www")
    )
    name = _name_start(words, host - 1, floor, _IN_NAME) if is_email else host - 1
    return name if name < host - 1 else host


def _name_start(words: Words, end: int, floor: int, links: tuple[str, ...]) -> int:
    """Goes back over labels with links between. A label is a word or spelled letters: "g mail", "jo two"."""
    start = end
    while end > floor and _is_label(words[end - 1]):
        start, has_word = end, False
        while start > floor and _is_spelled(words[start - 1]):
            start -= 1
        if start == end or (words[start] in _DIGITS and _is_label(words[start - 1]) and words[start - 2] in links):
            start, has_word = start - 1, True
        if (
            has_word
            and start > floor
            and _is_spelled(words[start - 1])
            and words[start - 1] not in ("a", "i", *_DIGITS)
        ):
            start -= 1
        if words[start - 1] not in links:
            break
        end = start - 1
    return start


def _end(words: Words, dot: int) -> int:
    links: tuple[str, ...] = (*_IN_HOST, "slash")
    after = dot
    while words[after] in links and _is_label(words[after + 1]):
        links = _IN_PATH if words[after] == "slash" else links
        after += 2
        while _is_spelled(words[after - 1]) and _is_spelled(words[after]):
            after += 1
    return after
