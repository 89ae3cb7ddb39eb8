"""Sets a value inside JSON text, so that every other byte stays as it was."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from json.encoder import encode_basestring

from tnorm.corpus.formats.fields import Change, by_first_key, changed_copy, no_place_for
from tnorm.rules.patterns import apply_edits

DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[ \t\r\n]*")


def with_values(text: str, changes: Sequence[Change]) -> str:
    """
    >>> with_values('{"n": 1.10, "a": [{"b": "x"}]}', [(["a", "0", "c", "d"], "y")])
    '{"n": 1.10, "a": [{"b": "x", "c": {"d": "y"}}]}'
    """
    if text == "null" or not changes[-1][0]:
        return _dumped(changes)
    start = after_space(text, 0)
    spans = {key: (begin, end) for key, begin, end in members(text, start)} if text[start] in "{[" else {}
    edits, added = [], []
    for key, inner in by_first_key(changes).items():
        if key in spans:
            edits.append((*spans[key], with_values(text[slice(*spans[key])], inner)))
        elif text[start] == "{":
            added.append(f"{encode_basestring(key)}: {_dumped(inner)}")
        else:
            raise no_place_for(key)
    end = max((end for _, end in spans.values()), default=start + 1)
    return apply_edits(text, [*sorted(edits), (end, end, ", ".join([""] * bool(spans) + added))])


def with_string(text: str, key: str, old: str, new: str) -> str:
    """Replace a string of the outermost object. Most often its key stands once in the text, and nothing is parsed."""
    name, written = _key_pattern(key)
    if (found := written.search(text)) and text.find(name, start := found.end()) < 0:
        value, end = DECODER.raw_decode(text, start)
        if value == old:
            return f"{text[:start]}{encode_basestring(new)}{text[end:]}"
    return with_values(text, [([key], new)])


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


def _dumped(changes: Sequence[Change]) -> str:
    return json.dumps(changed_copy(None, changes), ensure_ascii=False)
