"""The errors that tnorm raises. Each message says what to do."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class TnormError(Exception):
    """The base of every error that tnorm raises."""


class SettingsError(TnormError, ValueError):
    """An unknown language, or a wrong option."""


class InputError(TnormError, ValueError):
    """A file or a record that cannot be read."""


class NotTextError(InputError, TypeError):
    """Something other than a `str` was given as text."""

    @classmethod
    def about(cls, given: object) -> "NotTextError":
        advice = "; decode it first" if isinstance(given, bytes | bytearray) else ""
        return cls(f"text must be a str, not {type(given).__name__}{advice}")


def checked_batch(texts: Iterable[str]) -> Iterable[str]:
    """One text is iterable too, but is no batch."""
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError(f"batch takes a list of texts, not a {type(texts).__name__}; call it on one text")
    return texts


class RuleError(TnormError, ValueError):
    """A fix, check or rule that is itself wrong."""


class MissingExtraError(TnormError, ImportError):
    """A feature whose optional dependencies are not installed."""


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import inside the block into the command that mends it."""
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(
            f"{feature} needs the extra '{extra}' ({error}). Install tnorm-tts[{extra}]: "
            f'in a clone of tnorm, run pip install ".[{extra}]"'
        ) from error
