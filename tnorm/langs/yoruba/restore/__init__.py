"""Puts back the tones and dots that Yorùbá text leaves out."""

from functools import lru_cache
from pathlib import Path

from tnorm.langs.yoruba.restore.model import SHIPPED, Model, collector_paused, load, unreadable
from tnorm.langs.yoruba.restore.restorer import Restorer
from tnorm.langs.yoruba.restore.training import train
from tnorm.rules.types import Rewrite

__all__ = ["Model", "load", "rewrite", "train"]


@lru_cache(maxsize=4)
def _loaded(path: Path, modified: int, size: int) -> Rewrite:
    """The time and the size are here so that a file that has changed is read again."""
    with collector_paused():
        return Rewrite("restore", Restorer(load(path)).edits)


def rewrite(model: Path | None) -> Rewrite:
    """Restoration with a model file, or with the shipped one."""
    path = Path(model or SHIPPED).absolute()
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error
    return _loaded(path, status.st_mtime_ns, status.st_size)
