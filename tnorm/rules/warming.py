"""Work that is put off for a quick start, and done before long so that no later sentence waits for it."""

from collections.abc import Iterator, MutableSequence, MutableSet
from contextlib import suppress
from typing import Protocol, TypeVar
from weakref import WeakSet

Item = TypeVar("Item")


class Lazy(Protocol):
    def warm_up(self) -> None:
        """Do now what would be done on first use."""


_cold: WeakSet[Lazy] = WeakSet()


def warm_up_later(part: Lazy) -> None:
    _cold.add(part)


def warm_up_share(turns_left: int) -> None:
    for part in take_share(_cold, turns_left):
        with suppress(Exception):  # it may be another normalizer's, which gets the error when it uses the part
            part.warm_up()


def take_share(items: MutableSet[Item] | MutableSequence[Item], turns_left: int) -> Iterator[Item]:
    """Take out so many that none is left after the last turn."""
    for _ in range(-(-len(items) // turns_left)):
        try:
            item = items.pop()
        except LookupError:  # another thread has taken it
            return
        yield item
