"""A user's own readings, matched as whole words."""

import os
from collections.abc import Callable, Mapping

from ahocorasick import Automaton

from tnorm.errors import InputError, SettingsError
from tnorm.files import read_text
from tnorm.rules.types import Edit, compile_pattern
from tnorm.rules.unicode import EXTENDER, UNSPACED, has_line_break, nfc

_SPACED = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}\p{{Tibetan}}]]"
# No entry starts or ends here, so "5" is not found in 5.5, nor "don" in don't.
_INSIDE_A_WORD = compile_pattern(
    rf"(?={EXTENDER})|(?<={_SPACED})(?={_SPACED}|['’]t\b)|(?<=\d)(?=[.,:]\d)|(?<=\d[.,:])(?=\d)|(?<=n['’])(?=t\b)"
    r"|(?<=[\p{Katakana}ー])(?=[\p{Katakana}ー])|(?<=[ཀ-ྼ])(?=[ཀ-ྼ])|(?<=[༠-༩])(?=[༠-༩])"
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
        self._entries = Automaton()
        for written, spoken in entries.items():
            key = clean(written).strip()
            if not key or has_line_break(key):
                raise SettingsError(f"the lexicon entry {written!r} must be a word or a phrase on one line")
            entry = len(key), nfc(spoken)
            if self._entries.get(key, entry) != entry:
                raise SettingsError(f"the lexicon has {key!r} twice, in different forms and with different readings")
            self._entries.add_word(key, entry)
        self._entries.make_automaton()

    def occurs_in(self, text: str) -> bool:
        """Whether any entry does, even inside a word."""
        return any(self._entries.iter(text))

    def find(self, text: str) -> list[Edit]:
        found: list[Edit] = []
        inside = _INSIDE_A_WORD.match
        places = [(last + 1 - length, -length, spoken) for last, (length, spoken) in self._entries.iter(text)]
        for start, shortness, spoken in sorted(places):
            if not ((found and start < found[-1][1]) or inside(text, start) or inside(text, start - shortness)):
                found.append((start, start - shortness, spoken))
        return found
