"""Writes files completely or not at all, with no wider permissions than their inputs have."""

import gzip
import os
import secrets
import stat
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO, TypeVar, cast

from tnorm.errors import InputError

PathLike = str | os.PathLike[str]
Target = Path | IO[bytes]
Kept = TypeVar("Kept")

_SPARED: ContextVar[tuple[PathLike, ...]] = ContextVar("spared", default=())
_SOURCES: ContextVar[tuple[PathLike, ...]] = ContextVar("sources", default=())


class Outputs:
    """Files that are written under temporary names, and renamed only when all are complete."""

    def __init__(self, stack: ExitStack, sources: Iterable[PathLike]) -> None:
        self._stack = stack
        self._sources = [Path(path).stat() for path in sources if Path(path).is_file()]
        self.temporaries: dict[Path, Path] = {}
        self.discarded: set[Path] = set()
        self.new_folders: list[Path] = []

    def open(self, path: PathLike | IO[bytes]) -> IO[bytes]:
        if not isinstance(path, str | os.PathLike):
            return path
        if is_stream(path):
            return self.keep(Path(path).open("ab"))
        target = Path(path).resolve()
        file = self.keep(create(self._reserve(target), self._sources, target))
        self._stack.callback(_to_disk, file)
        if Path(path).suffix.lower() == ".gz":
            # With no name or time in it, the same records give the same bytes.
            return cast(IO[bytes], self.keep(gzip.GzipFile("", "wb", 6, file, mtime=0)))
        return file

    def discard(self, paths: Iterable[Path]) -> None:
        """Throw away what was written for these files, so that they stay as they are."""
        self.discarded.update(path.resolve() for path in paths)

    def keep(self, resource: AbstractContextManager[Kept]) -> Kept:
        """Keep a resource open until the end. It is closed before the files that were opened earlier."""
        return self._stack.enter_context(resource)

    def make_folder(self, folder: Path) -> None:
        """It is removed again if the run fails."""
        self.new_folders += reversed([each for each in (folder, *folder.parents) if not each.exists()])
        folder.mkdir(parents=True, exist_ok=True)

    def _reserve(self, target: Path) -> Path:
        if target in self.temporaries:
            raise InputError(f"{target} is named for two outputs")
        refuse_overwriting((), [target])
        self.make_folder(target.parent)
        self.temporaries[target] = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")
        return self.temporaries[target]


@contextmanager
def whole_or_nothing(sources: Iterable[PathLike] = ()) -> Iterator[Outputs]:
    """The outputs get no wider permissions than any of the `sources`."""
    stack = ExitStack()
    outputs = Outputs(stack, [*sources, *_SOURCES.get()])
    try:
        with stack:
            yield outputs
        # The main output is renamed last, so that it replaces its input only after the dropped rows are saved.
        for target, temporary in reversed(outputs.temporaries.items()):
            if target in outputs.discarded:
                temporary.unlink()
            else:
                temporary.replace(target)
    except BaseException:
        for temporary in outputs.temporaries.values():
            temporary.unlink(missing_ok=True)
        for folder in reversed(outputs.new_folders):
            with suppress(OSError):
                folder.rmdir()
        raise


def create(path: Path, sources: Iterable[os.stat_result], replaces: Path | None = None) -> IO[bytes]:
    """A new file, with no permission that one of the sources, or the file that it replaces, lacks."""
    earlier = replaces.stat() if replaces and replaces.exists() else None
    limits = [*sources, *filter(None, [earlier])] if os.name != "nt" else []  # Windows has only "read-only"
    allowed = 0o777 if earlier else 0o666
    for limit in limits:
        allowed &= limit.st_mode
    file = os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), allowed), "wb")
    made = path.stat()
    mode = allowed if earlier else stat.S_IMODE(made.st_mode)
    if any(limit.st_gid != made.st_gid for limit in limits):
        mode &= ~stat.S_IRWXG | (allowed & stat.S_IRWXO) << 3  # another group gets only what all users had
    if limits and mode != stat.S_IMODE(made.st_mode):
        with suppress(PermissionError):  # some file systems have no permissions
            path.chmod(mode)
    return file


def is_stream(path: PathLike) -> bool:
    """Whether it is a device or a pipe, which is written to and never replaced."""
    given = Path(path)
    return str(given).startswith(("/dev/std", "/dev/fd/")) or (given.exists() and not given.is_file())


def sparing(paths: Iterable[PathLike]) -> AbstractContextManager[None]:
    """Inside the block, no output replaces one of these files."""
    return _adding(_SPARED, paths)


def as_private_as(paths: Iterable[PathLike]) -> AbstractContextManager[None]:
    """Inside the block, these files count among the sources of every output."""
    return _adding(_SOURCES, paths)


@contextmanager
def _adding(variable: ContextVar[tuple[PathLike, ...]], paths: Iterable[PathLike]) -> Iterator[None]:
    token = variable.set((*variable.get(), *paths))
    try:
        yield
    finally:
        variable.reset(token)


def refuse_overwriting(inputs: Iterable[PathLike], outputs: Iterable[PathLike | None]) -> None:
    read = [path for path in (*inputs, *_SPARED.get()) if os.path.isfile(path)]  # noqa: PTH113 (it never raises)
    for path in outputs:
        if path and Path(path).is_file() and any(map(Path(path).samefile, read)):
            raise InputError(f"{path} is an input, and would be overwritten; choose another name")


def encoded(line: str, end: str = "\n") -> bytes:
    """Only JSON can carry a lone surrogate, and this writes one as JSON's own escape."""
    return (line + end).encode(errors="backslashreplace")


def _to_disk(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())
