"""A table that fills itself, for hot paths where a cached function's call would cost too much."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

_MOST_KEYS = 20_000


class Remembered(dict[Key, Value]):
    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self._compute(key)
        return self.setdefault(key, value) if len(self) < _MOST_KEYS else value
