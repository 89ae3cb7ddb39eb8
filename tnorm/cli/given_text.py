"""The text that a command is given, as an argument or on standard input."""

import sys
from collections.abc import Iterator

from tnorm.errors import InputError


def checked_text(text: str) -> str:
    try:
        return text.encode(errors="surrogateescape").decode()  # under an ASCII locale it arrives as bytes
    except UnicodeError:
        raise InputError("TEXT is not UTF-8") from None


def input_lines() -> Iterator[str]:
    if sys.stdin is None:
        raise InputError("standard input is closed; give TEXT")
    for number, raw in enumerate(sys.stdin.buffer, 1):
        try:
            yield raw.decode()
        except UnicodeDecodeError as error:
            raise InputError(
                f"standard input, line {number}: not UTF-8 (byte 0x{raw[error.start]:02x}); convert it first, "
                "for example with iconv"
            ) from None
