"""Spells out a character class that names Unicode properties, for `re`, whose classes are several times quicker."""

import re
import sys
from array import array
from functools import cache

from tnorm.rules.patterns import compile_pattern

_PLANE_SIZE = 0x10000
_NAMED = re.compile(r"(?s)\\(?:[pPN]\{[^}]*\}|[pP].|x..|u.{4}|U.{8}|[0-7]{1,3}|[A-Za-z])|\[:[^\]]+:\]|(\\.|.)")
"""Each part of a class. The group holds a character that stands for itself."""


Members = int
"""A set of characters of the Basic Multilingual Plane, with one bit for each."""


@cache
def ranges_of(characters: str) -> str:
    r"""The members of a bracketed class that are in the Basic Multilingual Plane, as the inside of a class of `re`.

    >>> ranges_of(r"[\p{Nd}&&\p{Tibetan}]")
    '༠-༩'
    """
    return as_ranges(members_of(characters))


def as_ranges(members: Members) -> str:
    ranges, edges = [], members ^ members << 1
    while edges:
        last = edges.bit_length() - 2
        edges ^= 2 << last
        first = edges.bit_length() - 1
        edges ^= 1 << first
        ranges.append(re.escape(chr(first)) + (f"-{re.escape(chr(last))}" if last > first else ""))
    return "".join(reversed(ranges))


@cache
def members_of(characters: str) -> Members:
    """A run of members can start or end only where a part of the class does, so only those places are tried."""
    places = {0}
    for part in _NAMED.finditer(characters):
        places.update((ord(part[0][-1]), ord(part[0][-1]) + 1) if part[1] else _edges(part[0]))
    tried = sorted(place for place in places if place < _PLANE_SIZE)
    found = set(compile_pattern(characters).findall("".join(map(chr, tried))))
    edges: list[int] = []
    for place in tried:
        if (chr(place) in found) != len(edges) % 2:
            edges.append(place)
    return sum((1 << end) - (1 << start) for start, end in zip(edges[::2], [*edges[1::2], _PLANE_SIZE], strict=False))


@cache
def _edges(named: str) -> list[int]:
    return [edge for run in compile_pattern(f"[{named}]+").finditer(_basic_plane()) for edge in run.span()]


@cache
def _basic_plane() -> str:
    return array("I", range(_PLANE_SIZE)).tobytes().decode(f"utf-32-{sys.byteorder[0]}e", "surrogatepass")
