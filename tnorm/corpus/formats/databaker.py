"""Databaker's label files. A row is `id<TAB>text` with pause marks such as #1, and then a line of pinyin."""

import re
from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from tnorm.corpus.formats.base import Format, in_blocks, in_one_cell
from tnorm.corpus.formats.fields import Record
from tnorm.corpus.textfile import BadRecord, Block, Line
from tnorm.rules.patterns import apply_edits

_PAUSE = re.compile("#[1-4]")
_HAN_AND_PAUSE = re.compile("[一-鿿]#[1-4]")
_ROW = re.compile(r"(?P<id>\w*?\d)[\t ]++(?P<text>.++)(?:\n\s++(?P<pinyin>.++))?")
_PINYIN = re.compile(r"\s++[a-zü]++[1-6](?!\S)")
_LONGEST_ROW = 10_000
"""Putting the pause marks back takes quadratic time. A real row is one sentence."""


class Databaker(Format):
    """The field `text` has no pause marks, so that they are not read as numbers. `prosody` has them."""

    name = "list"
    columns = ("id", "text", "prosody", "pinyin")

    @staticmethod
    def fits(lines: Sequence[str]) -> bool:
        """Whether many lines have an id, and either pause marks or a line of pinyin after them."""
        rows = [(line, following) for line, following in pairwise([*lines, ""]) if _ROW.fullmatch(line)]
        labelled = sum(bool(_HAN_AND_PAUSE.search(line) or _PINYIN.match(following)) for line, following in rows)
        return 2 * labelled > len(rows) and 4 * labelled >= len(lines)

    def blocks(self) -> Generator[Block, None, None]:
        return in_blocks((number, raw, len(raw) + 1) for number, raw in self._rows())

    def _rows(self) -> Iterator[Line]:
        number, held = 0, ""
        for next_number, line in self.file.lines():
            if not line.strip():
                continue
            if held and "\n" not in held and line[0].isspace():
                held += "\n" + line
            else:
                yield from [(number, held)] if held else []
                number, held = next_number, line
        yield from [(number, held)] if held else []

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        if len(raw) > _LONGEST_ROW:
            raise BadRecord(f"a row with pause marks may have at most {_LONGEST_ROW:,} characters")
        row = _match(raw)
        return {
            "id": row["id"],
            "text": _PAUSE.sub("", row["text"]),
            "prosody": row["text"],
            "pinyin": row["pinyin"] or "",
        }

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        if changes.keys() - {"text"}:
            raise BadRecord("only the text of a Databaker file can be changed; name the output .jsonl")
        if not changes:
            return raw
        start, end = _match(raw).span("text")
        return raw[:start] + _with_pauses(in_one_cell(changes["text"], "\n"), record["prosody"]) + raw[end:]


def _match(raw: str) -> re.Match[str]:
    if row := _ROW.fullmatch(raw):
        return row
    raise BadRecord("expected an id and a text, and then an indented line of pinyin")


def _with_pauses(text: str, marked: str) -> str:
    """The new text, with each pause mark of the old one beside a character that did not change.

    >>> _with_pauses("买了二十五个", "买了#125#1个#4。")
    '买了#1二十五#1个#4'
    """
    old = _PAUSE.sub("", marked)
    # For each place in the old text, the same place in the new one.
    places = [0]
    for start, new_start, size in Levenshtein.editops(old, text).as_matching_blocks():
        places += [new_start] * (start + 1 - len(places))
        places += range(new_start + 1, new_start + size + 1)
    pauses = [(places[pause.start() - 2 * count], pause[0]) for count, pause in enumerate(_PAUSE.finditer(marked))]
    return apply_edits(text, [(place, place, pause) for place, pause in pauses])
