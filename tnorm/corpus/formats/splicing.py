"""Sets a value inside JSON text, so that every other byte stays as it was."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from json.encoder import encode_basestring
from typing import Any

from tnorm.corpus.textfile import BadRecord

DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[ \t\r\n]*")


def with_value(text: str, keys: list[str], value: Any, start: int = 0) -> str:
    """
    >>> with_value('{"n": 1.10, "a": [{"b": "x"}]}', ["a", "0", "c", "d"], "y")
    '{"n": 1.10, "a": [{"b": "x", "c": {"d": "y"}}]}'
    """
    start = after_space(text, start)
    if not keys or text.startswith("null", start):
        return text[:start] + _dumped(keys, value) + text[DECODER.raw_decode(text, start)[1] :]
    key, *rest = keys
    if text[start] != "{" and not (text[start] == "[" and key.isdecimal()):
        raise BadRecord(f"cannot put {key!r} inside a value that is no object")
    spans = {name: (begin, end) for name, begin, end in members(text, start)}
    if key in spans:
        return with_value(text, rest, value, spans[key][0])
    end = max((end for _, end in spans.values()), default=start + 1)
    return f"{text[:end]}{', ' * bool(spans)}{encode_basestring(key)}: {_dumped(rest, value)}{text[end:]}"


def with_string(text: str, key: str, old: str, new: str) -> str:
    """Replace a string of the outermost object. Most often its key stands once in the text, and nothing is parsed."""
    name, written = _key_pattern(key)
    if (found := written.search(text)) and text.find(name, start := found.end()) < 0:
        value, end = DECODER.raw_decode(text, start)
        if value == old:
            return f"{text[:start]}{encode_basestring(new)}{text[end:]}"
    return with_value(text, [key], new)


@lru_cache(maxsize=64)
def _key_pattern(key: str) -> tuple[str, re.Pattern[str]]:
    name = encode_basestring(key)
    return name, re.compile(rf"{re.escape(name)}(?<!\\{re.escape(name)})\s*:\s*")


def members(text: str, start: int) -> Iterator[tuple[str, int, int]]:
    """The key or index of each value in the object or array that opens at `start`, and where the value is."""
    closing, index = "}" if text[start] == "{" else "]", 0
    place = after_space(text, start + 1)
    while index or not text.startswith(closing, place):
        key = str(index)
        if closing == "}":
            key, place = DECODER.raw_decode(text, place)
            place = after_space(text, after_space(text, place) + 1)
        end = DECODER.raw_decode(text, place)[1]
        yield key, place, end
        place = after_space(text, end)
        if text.startswith(closing, place):
            return
        if not text.startswith(",", place):
            raise json.JSONDecodeError("Expecting ',' delimiter", text, place)
        place, index = after_space(text, place + 1), index + 1


def after_space(text: str, place: int) -> int:
    space = _SPACE.match(text, place)
    return space.end() if space else place


def _dumped(keys: list[str], value: Any) -> str:
    for key in reversed(keys):
        value = {key: value}
    return json.dumps(value, ensure_ascii=False)
