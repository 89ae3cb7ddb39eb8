"""Shows text to people, with what is invisible made visible."""

import re

from tnorm.rules.patterns import compile_pattern

HIDDEN = compile_pattern(r"[[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]--[ ]]|(?<![\p{L}\p{M}])\p{M}")
_ESCAPE = compile_pattern(r"<U\+([0-9A-F]{4,6})>")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Text for one line of a message, which cannot move the cursor, change colours or reverse what follows.

    >>> printable("a\\x1b[2J")
    'a<U+001B>[2J'
    """
    return _CONTROLS.sub(lambda match: _escaped(match[0]), text)


def visible(text: str) -> str:
    """
    >>> visible("a\\u200bb")
    'a<U+200B>b'
    """
    return HIDDEN.sub(lambda match: _escaped(match[0]), text)


def _escaped(char: str) -> str:
    return f"<U+{ord(char):04X}>"


def unescaped(text: str) -> str:
    """The reverse of `visible`, for tables that people edit."""
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "row"), counted(1200, "row")
    ('1 row', '1,200 rows')
    """
    return f"{count:,} {noun}{'s' * (count != 1)}"
