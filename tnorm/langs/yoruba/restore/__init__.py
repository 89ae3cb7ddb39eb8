"""Puts back the tones and dots that Yorùbá text leaves out."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from tnorm.langs.yoruba.restore.model import SHIPPED, Model, load, unreadable
from tnorm.langs.yoruba.restore.restorer import Restorer
from tnorm.langs.yoruba.restore.training import train
from tnorm.rules.types import Rewrite

__all__ = ["Model", "load", "rewrite", "train"]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading a model makes many small objects and no garbage, so the garbage collector would only slow it down."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@lru_cache(maxsize=4)
def _loaded(path: Path, modified: int, size: int) -> Rewrite:
    """The time and the size are here so that a file that has changed is read again."""
    with _collector_paused():
        return Rewrite("restore", Restorer(load(path)).edits)


def rewrite(model: Path | None) -> Rewrite:
    """Restoration with a model file, or with the shipped one."""
    path = Path(model or SHIPPED).absolute()
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error
    return _loaded(path, status.st_mtime_ns, status.st_size)
