"""Spells out a character class that names Unicode properties, for `re`, whose classes are several times quicker."""

import re
import sys
from array import array
from functools import cache

from tnorm.rules.patterns import compile_pattern


@cache
def members_of(characters: str) -> str:
    """The members of a bracketed class that are in the Basic Multilingual Plane."""
    return "".join(_runs(characters))


def ranges_of(characters: str) -> str:
    r"""Those members as the inside of a class of `re`.

    >>> ranges_of(r"[\p{Nd}&&\p{Tibetan}]")
    '༠-༩'
    """
    return "".join(re.escape(run[0]) + (f"-{re.escape(run[-1])}" if run[1:] else "") for run in _runs(characters))


@cache
def _runs(characters: str) -> list[str]:
    return compile_pattern(characters + "+").findall(_basic_plane())


@cache
def _basic_plane() -> str:
    return array("I", range(0x10000)).tobytes().decode(f"utf-32-{sys.byteorder[0]}e", "surrogatepass")
