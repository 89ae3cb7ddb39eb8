"""The text that a command is given, as an argument or on standard input."""

import codecs
import sys
from collections.abc import Iterator
from io import BufferedReader
from typing import cast

from tnorm.errors import InputError


def checked_text(text: str) -> str:
    try:
        return text.encode(errors="surrogateescape").decode()  # under an ASCII locale it arrives as bytes
    except UnicodeError:
        raise InputError("TEXT is not UTF-8") from None


def input_lines() -> Iterator[str]:
    for number, raw in enumerate(_input(), 1):
        try:
            yield raw.decode()
        except UnicodeDecodeError as error:
            raise _not_utf8(error, number) from None


def input_chunks() -> Iterator[str]:
    """Standard input as it arrives, without waiting for a line to end. Its last line gets a line break."""
    decode, read = codecs.getincrementaldecoder("utf-8")().decode, _input().read1
    number, last = 1, b"\n"
    try:
        while raw := read(1 << 16):
            yield decode(raw)
            number, last = number + raw.count(b"\n"), raw
        yield decode(b"", True) + ("" if last.endswith((b"\n", b"\r")) else "\n")
    except UnicodeDecodeError as error:
        valid = error.object[: error.start]
        yield valid[: valid.rfind(b"\n") + 1].decode()
        raise _not_utf8(error, number + valid.count(b"\n")) from None


def _input() -> BufferedReader:
    if sys.stdin is None:
        raise InputError("standard input is closed; give TEXT")
    return cast(BufferedReader, sys.stdin.buffer)


def _not_utf8(error: UnicodeDecodeError, line: int) -> InputError:
    return InputError(
        f"standard input, line {line}: not UTF-8 (byte 0x{error.object[error.start]:02x}); convert it first, "
        "for example with iconv"
    )
