"""Writes files that appear whole or not at all."""

import gzip
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

from tnorm.errors import InputError

PathLike = str | os.PathLike[str]


class Outputs:
    """Files under temporary names, which take their own only when all are complete."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self.renames: dict[Path, Path] = {}

    def open(self, path: PathLike) -> IO[bytes]:
        target = Path(path).resolve()
        if target in self.renames.values():
            raise InputError(f"{path} is named for two outputs")
        if is_stream(path):
            return self._stack.enter_context(Path(path).open("ab"))
        target.parent.mkdir(parents=True, exist_ok=True)
        temporary = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.part")
        self.renames[temporary] = target
        file: IO[bytes] = self._stack.enter_context(temporary.open("xb"))
        self._stack.callback(_to_disk, file)
        if target.exists():
            shutil.copymode(target, temporary)
        if Path(path).suffix.lower() == ".gz":
            # With no name or time in it, the same records give the same bytes.
            file = cast(IO[bytes], self._stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0)))
        return file


@contextmanager
def whole_or_nothing() -> Iterator[Outputs]:
    stack = ExitStack()
    outputs = Outputs(stack)
    try:
        with stack:
            yield outputs
        # The main output is opened first and lands last, so it never replaces its input before what it dropped is safe.
        for temporary, target in reversed(outputs.renames.items()):
            temporary.replace(target)
    finally:
        for temporary in outputs.renames:
            temporary.unlink(missing_ok=True)


def is_stream(path: PathLike) -> bool:
    """Whether it is a device or a pipe, which is written to and never replaced."""
    given = Path(path)
    return str(given).startswith(("/dev/std", "/dev/fd/")) or (given.exists() and not given.is_file())


def refuse_overwriting(inputs: Iterable[PathLike], outputs: Iterable[PathLike | None]) -> None:
    read = {Path(path).resolve() for path in inputs}
    for path in outputs:
        if path and Path(path).resolve() in read:
            raise InputError(f"{path} is an input, and would be overwritten; choose another name")


def encoded(line: str) -> bytes:
    """Only JSON can carry a lone surrogate, and this writes one as JSON's own escape."""
    return (line + "\n").encode(errors="backslashreplace")


def _to_disk(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())
