"""Tests on numbers and runs of digits that the parsers of several languages share."""

from collections.abc import Container

_COUNTING = "123456789 987654321"
_SHORTEST_CODE = 3


def room(value: int) -> int:
    """What can still be added to a number is below this.

    >>> room(2300), room(325)
    (100, 1)
    """
    digits = str(value)
    return int(10 ** (len(digits) - len(digits.rstrip("0")))) if value else 0


def is_code(digits: str, service_numbers: Container[str], *, is_cued: bool) -> bool:
    """With no cue, "one two three four" only counts, and "three two six" may be a sum."""
    is_plain = "0" in digits or digits in service_numbers or len(digits) > _SHORTEST_CODE
    return len(digits) >= _SHORTEST_CODE and (is_cued or (is_plain and digits not in _COUNTING))
