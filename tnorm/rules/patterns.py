"""Helpers for writing patterns, and the spans and edits that matches give."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias, cast

import regex

from tnorm.rules.warming import warm_up_later

Match: TypeAlias = "regex.Match[str]"
Pattern: TypeAlias = "regex.Pattern[str]"
Span = tuple[int, int]
Edit = tuple[int, int, str]
"""A start, an end and the text that replaces what lies between."""
Triggers = str | tuple[str, ...]
"""Each is one bracketed character class, then any lookarounds: `[.](?=\\d)`. Those are in the syntax of
`re`, though their bracketed classes may use `\\p`."""

KEEP_GIL = False
"""For the `concurrent` argument of a match. Releasing the interpreter lock would cost a quarter of a short one."""


class _LazyPattern:
    """Compiling every pattern would double the time to the first result, so each waits for its first use."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        warm_up_later(self)

    def __getattr__(self, name: str) -> Any:
        compiled = regex.compile(self.pattern, regex.V1)
        vars(self).update({each: getattr(compiled, each) for each in _PATTERN_METHODS})
        return getattr(compiled, name)

    def warm_up(self) -> None:
        _ = self.match

    def __reduce__(self) -> tuple[Any, ...]:
        return compile_pattern, (self.pattern,)


_PATTERN_METHODS = ("match", "fullmatch", "search", "findall", "finditer", "split", "sub")


@lru_cache(maxsize=2048)
def compile_pattern(pattern: str) -> Pattern:
    return cast(Pattern, _LazyPattern(pattern))


def behind(pattern: str) -> Pattern:
    """A pattern that matches at the place where the given one ends."""
    return compile_pattern(f"(?<={pattern})")


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    position = 0
    for start, end, new in edits:
        if start > position:
            parts.append(text[position:start])
        parts.append(new)
        position = end
    parts.append(text[position:])
    return "".join(parts)


def merged_spans(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that overlap made one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            start, earlier_end = merged.pop()
            end = max(end, earlier_end)
        merged.append((start, end))
    return merged


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first."""
    ordered = sorted(set(words), key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(regex.escape(word, literal_spaces=True) for word in ordered)})"


def class_of(characters: Iterable[str]) -> str:
    """A bracketed class of the characters."""
    return f"[{''.join(map(regex.escape, sorted(set(characters))))}]"
