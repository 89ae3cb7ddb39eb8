"""What an analysis is made of. Every `start` and `end` is a code-point offset into the caller's string."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

PLAIN = "plain"
CANDIDATE = "candidate"


@dataclass(slots=True)
class Token:
    """A stretch of the source and what is said for it."""

    written: str
    spoken: str
    start: int
    end: int
    kind: str
    value: Any
    lang: str
    rule: str = ""
    """The name of the rule that read it."""


class Pause(IntEnum):
    """The pause that the punctuation after a word suggests."""

    NONE = 0
    SHORT = 1
    CLAUSE = 2
    SENTENCE = 3


@dataclass(slots=True)
class Word:
    """A spoken unit. All the words of one reading share its span in the source."""

    text: str
    start: int
    end: int
    pause: Pause


@dataclass(slots=True)
class Repair:
    """A place where the named fix changed the text."""

    name: str
    start: int
    end: int


@dataclass(slots=True)
class Flag:
    """A place that looks wrong or stayed unspoken, and was left alone."""

    name: str
    start: int
    end: int
    message: str
