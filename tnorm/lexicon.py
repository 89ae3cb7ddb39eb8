"""A user's own readings, matched as whole words."""

import os
from collections.abc import Callable, Mapping

from tnorm.errors import InputError, SettingsError
from tnorm.files import read_text
from tnorm.rules.types import Edit, compile_pattern
from tnorm.rules.unicode import LINE_BREAKS, UNSPACED, nfc

_SPACED = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}\p{{Tibetan}}]]"
# An entry starts and ends at the edge of one of these, so "5" is not found in 5.5, nor "don" in don't.
_UNIT = compile_pattern(
    rf"(?s){_SPACED}++(?:(?<=\d)[.,:]\d++|['’]t\b)*+|\p{{Katakana}}[\p{{Katakana}}ー]*+|[ཀ-ྼ]++|[༠-༩]++|.\p{{M}}*+"
)


def read_lexicon(path: str | os.PathLike[str]) -> dict[str, str]:
    """Read lines of `written<TAB>spoken`. Blank lines, and comments that start with "# ", are skipped."""
    entries: dict[str, str] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip() or line.startswith("# "):
            continue
        cells = [_unquoted(cell.strip()) for cell in line.rstrip().split("\t")]
        if len(cells) != 2 or not all(cells):
            raise InputError(f"{path}, line {number}: expected written<TAB>spoken, found {line!r:.80}")
        written, spoken = nfc(cells[0]), cells[1]
        if entries.setdefault(written, spoken) != spoken:
            raise InputError(f"{path}, line {number}: {written!r} is already read as {entries[written]!r}")
    return entries


def _unquoted(cell: str) -> str:
    """Spreadsheets put quotes round a cell that holds a comma or a quote."""
    inner = cell[1:-1]
    quoted = len(cell) > 2 and cell[0] == cell[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if quoted else cell


class Lexicon:
    """Finds the longest entry at each place, in time that does not depend on the number of entries."""

    def __init__(self, entries: Mapping[str, str], clean: Callable[[str], str]) -> None:
        self._spoken: dict[str, str | None] = {}
        """Every entry, and with None every run of units that an entry starts with."""
        for written, spoken in entries.items():
            key, value = clean(written).strip(), nfc(spoken)
            if not key or any(char in LINE_BREAKS for char in key):
                raise SettingsError(f"the lexicon entry {written!r} must be a word or a phrase on one line")
            if self._spoken.get(key) not in (None, value):
                raise SettingsError(f"the lexicon has {key!r} twice, in different forms and with different readings")
            prefix = ""
            for unit in _UNIT.findall(key):
                prefix += unit
                self._spoken.setdefault(prefix, None)
            self._spoken[key] = value

    def find(self, text: str) -> list[Edit]:
        units, known = _UNIT.findall(text), self._spoken
        found: list[Edit] = []
        counted = position = free_from = 0
        for first in [place for place, unit in enumerate(units) if unit in known]:
            if first < free_from:
                continue
            prefix, longest = "", None
            for last in range(first, len(units)):
                prefix += units[last]
                if prefix not in known:
                    break
                if (spoken := known[prefix]) is not None:
                    longest, free_from = (len(prefix), spoken), last + 1
            if longest:
                position += sum(map(len, units[counted:first]))
                counted = first
                found.append((position, position + longest[0], longest[1]))
        return found
