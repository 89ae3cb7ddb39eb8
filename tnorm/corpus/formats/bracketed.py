"""Lists with brackets: sclite's and Sphinx's `text (id)`, and Festival's `( id "text" )`."""

import re
from collections.abc import Sequence

from tnorm.corpus.formats.base import Format, in_one_cell
from tnorm.corpus.formats.columns import may_be_id
from tnorm.corpus.formats.fields import Record
from tnorm.corpus.textfile import BadRecord, TextFile


class Bracketed(Format):
    """A line is an id and a text, with signs around them that stay."""

    name = "list"
    columns = ("id", "text")
    layout: str
    pattern: re.Pattern[str]

    @staticmethod
    def of(file: TextFile, lines: Sequence[str]) -> "Bracketed | None":
        """If most lines have one of these layouts, with different ids."""
        for kind in _Festival, _Sclite:
            ids = {found["id"] for found in map(kind.pattern.fullmatch, lines) if found and kind.is_id(found["id"])}
            if 2 * len(ids) > len(lines):
                return kind(file)
        return None

    @staticmethod
    def is_id(word: str) -> bool:
        return True

    def parse(self, raw: str) -> Record:
        self.file.check(raw)
        found = self._match(raw)
        return {"id": found["id"], "text": self._read(found["text"])}

    def changed(self, raw: str, record: Record, changes: Record) -> str:
        found = self._match(raw)
        for field in sorted(changes, key=found.start, reverse=True):
            raw = raw[: found.start(field)] + self._stored(in_one_cell(changes[field], "\n")) + raw[found.end(field) :]
        return raw

    def _match(self, raw: str) -> re.Match[str]:
        if found := self.pattern.fullmatch(raw):
            return found
        raise BadRecord(f"expected {self.layout}, as on the other lines")

    def _read(self, stored: str) -> str:
        return stored

    def _stored(self, text: str) -> str:
        return text


class _Sclite(Bracketed):
    layout = "text (id)"
    pattern = re.compile(r"(?P<text>(?:[^\t|]*[^\s|])?)\s*+\((?P<id>[^\s()]++)\)\s*+")

    @staticmethod
    def is_id(word: str) -> bool:
        """A year in brackets is part of the text."""
        return may_be_id(word) or re.fullmatch(r"\d+-\d+-\d+", word) is not None


class _Festival(Bracketed):
    layout = '( id "text" )'
    pattern = re.compile(r'\s*+\(\s*+(?P<id>[^\s"]++)\s++"(?P<text>.*)"\s*+\)\s*+')

    def _read(self, stored: str) -> str:
        return re.sub(r'\\(["\\])', r"\1", stored)

    def _stored(self, text: str) -> str:
        return re.sub(r'["\\]', r"\\\g<0>", text)
