"""Work that is put off for a quick start, and done before long so that no later sentence waits for it."""

from typing import Protocol
from weakref import WeakSet


class Lazy(Protocol):
    def warm_up(self) -> None:
        """Do now what would be done on first use."""


_cold: WeakSet[Lazy] = WeakSet()


def warm_up_later(part: Lazy) -> None:
    _cold.add(part)


def warm_up_share(turns_left: int) -> None:
    """Warm up so many parts that none is left after the last turn."""
    for _ in range(-(-len(_cold) // turns_left)):
        try:
            part = _cold.pop()
        except KeyError:  # another thread has taken it
            return
        part.warm_up()
