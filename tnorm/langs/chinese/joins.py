"""Writers often set a number off with spaces. Its words take none, or a voice would pause there."""

from tnorm.rules.unicode import is_unspaced

_NUMERALS = "〇零一二两兩三四五六七八九十"


def _is_word(char: str) -> bool:
    return is_unspaced(char) and char not in _NUMERALS


def join(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """
    >>> join("共 ", "五", " 场")
    ('共', '五', '场')
    """
    if before[-1:] == " " and _is_word(before[-2:-1]) and is_unspaced(spoken[:1]):
        before = before[:-1]
    if after[:1] == " " and _is_word(after[1:2]) and is_unspaced(spoken[-1:]):
        after = after[1:]
    return before, spoken, after
