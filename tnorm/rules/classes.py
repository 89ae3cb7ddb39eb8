"""Spells out a character class that names Unicode properties, for `re`, whose classes are several times quicker."""

import re
import sys
from array import array
from functools import cache

from tnorm.rules.patterns import compile_pattern

_PLANE_SIZE = 0x10000
_NAMED = re.compile(r"(?s)\\(?:[pPN]\{[^}]*\}|[pP].|x..|u.{4}|U.{8}|[0-7]{1,3}|[A-Za-z])|\[:[^\]]+:\]|(\\.|.)")
"""Each part of a class. The group holds a character that stands for itself."""


@cache
def ranges_of(characters: str) -> str:
    r"""The members of a bracketed class that are in the Basic Multilingual Plane, as the inside of a class of `re`.

    >>> ranges_of(r"[\p{Nd}&&\p{Tibetan}]")
    '༠-༩'
    """
    return "".join(
        re.escape(chr(start)) + (f"-{re.escape(chr(end - 1))}" if end - start > 1 else "")
        for start, end in _runs(characters)
    )


def overlap(characters: str, others: str) -> bool:
    """Whether two classes have a member in common in that plane. If so, a run of one starts inside the other."""
    return any(compile_pattern(a).search(_first_members(b)) for a, b in ((characters, others), (others, characters)))


@cache
def _first_members(characters: str) -> str:
    return "".join(chr(start) for start, _ in _runs(characters))


@cache
def _runs(characters: str) -> list[tuple[int, int]]:
    """A run can start or end only where a part of the class does, so only those places are tried."""
    places = {0}
    for part in _NAMED.finditer(characters):
        places.update((ord(part[0][-1]), ord(part[0][-1]) + 1) if part[1] else _edges(part[0]))
    tried = sorted(place for place in places if place < _PLANE_SIZE)
    members = set(compile_pattern(characters).findall("".join(map(chr, tried))))
    edges: list[int] = []
    for place in tried:
        if (chr(place) in members) != len(edges) % 2:
            edges.append(place)
    return list(zip(edges[::2], [*edges[1::2], _PLANE_SIZE], strict=False))


@cache
def _edges(named: str) -> list[int]:
    return [edge for run in compile_pattern(f"[{named}]+").finditer(_basic_plane()) for edge in run.span()]


@cache
def _basic_plane() -> str:
    return array("I", range(_PLANE_SIZE)).tobytes().decode(f"utf-32-{sys.byteorder[0]}e", "surrogatepass")
