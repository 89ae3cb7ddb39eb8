"""What takes the place of a line break inside a paragraph, under `wrapped`."""

from functools import cache

from tnorm.engine.document.page import NEAR, Page
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import word_lists
from tnorm.rules.unicode import UNSPACED, nfc

_JOINS_TIGHTLY = compile_pattern(rf"{UNSPACED}|[\u3000-\u303f\uff00-\uff65་]")
_BEFORE_HYPHEN = compile_pattern(r"(?<![-\p{L}\p{M}])(?P<head>\p{L}[\p{Ll}\p{Lo}\p{M}]++)-$")
_WORD = compile_pattern(r"[\p{L}\p{M}]++")
_SECOND_OF_PAIR = compile_pattern(r"(?:and|or|to) [a-z]++-")


def seam(page: Page, start: int, end: int) -> tuple[int, str]:
    """For the white space from `start` to `end`: where to start dropping, and what to put there."""
    before, last, first = nfc(page.before(start)), page.last_shown(start), page.peek(end)
    with_hyphen = max(page.settled, start - 1)
    if last == "\N{SOFT HYPHEN}":
        return with_hyphen, ""
    if (head := _BEFORE_HYPHEN.search(before)) and first.isalpha() and not first.isupper():
        if page.match(_SECOND_OF_PAIR, end, NEAR):  # pre- and post-war
            return start, " "
        tail = page.match(_WORD, end, NEAR, is_open=True)
        if not tail:
            return with_hyphen, ""
        is_compound = page.peek(tail.end()) == "-" or _is_compound(nfc(head["head"]).lower(), nfc(tail[0]))
        return start if is_compound else with_hyphen, ""
    is_after_dash = last in "-‐—–" and before[-2:-1].strip()
    return start, "" if is_after_dash or _joins_tightly(before, last, first) else " "


def _is_compound(head: str, tail: str) -> bool:
    """Whether the hyphen belongs to the word, as in well-known, and was not put there by the printer."""
    words = _compound_words()
    return tail in words["last"] or (head in words["first"] and tail not in words["ending"])


@cache
def _compound_words() -> dict[str, frozenset[str]]:
    return {name: frozenset(words) for name, words in word_lists(__file__, "compounds").items()}


def _joins_tightly(before: str, last: str, first: str) -> bool:
    """Scripts with no spaces are wrapped anywhere, even inside a number."""
    if _JOINS_TIGHTLY.match(last) or _JOINS_TIGHTLY.match(first):
        return True
    return last.isdecimal() and first.isdecimal() and _JOINS_TIGHTLY.search(before[-8:]) is not None
