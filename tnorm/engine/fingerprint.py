"""A digest of everything but the settings that the output depends on, for caches such as `datasets`'."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from types import CodeType

from tnorm.engine.settings import Settings
from tnorm.rules.grammar import Grammar

_PACKAGE = Path(__file__).parent.parent
_SHARED_FILES = ("*.py", "engine/**/*", "rules/**/*", "langs/*.py", "langs/data/*")


def rules_digest(settings: Settings, languages: Iterable[Grammar], modules: Iterable[object]) -> str:
    digest = hashlib.sha256(b"".join(_files_digest(_PACKAGE, pattern) for pattern in _SHARED_FILES))
    for module in modules:
        source = Path(getattr(module, "__file__", None) or _PACKAGE / "py.typed")
        digest.update(_files_digest(source.parent, "**/*" if source.stem == "__init__" else source.name))
    for language in languages:
        for name in language.packages:
            digest.update(f"{name} {version(name)}".encode())
        for path in language.files:
            digest.update(path.read_bytes())
    for rule in settings.rules:
        for part in vars(rule).values():
            if code := getattr(part, "__code__", None):
                digest.update(repr(list(_behaviour(code))).encode(errors="backslashreplace"))
                # Its helpers and tables are likely to be in the same file.
                if (source := Path(code.co_filename)).is_file():
                    digest.update(source.read_bytes())
    return digest.hexdigest()


@cache
def _files_digest(folder: Path, pattern: str) -> bytes:
    files = sorted(path for path in folder.glob(pattern) if path.is_file() and path.suffix != ".pyc")
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()


def _behaviour(code: CodeType) -> Iterator[object]:
    """A function is pickled by name, so its body is counted here."""
    yield code.co_code, code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _behaviour(constant)
        else:
            yield sorted(map(repr, constant)) if isinstance(constant, frozenset) else constant
