"""A user's own readings, matched as whole words."""

import os
import re
from collections.abc import Callable, Container, Mapping

from tnorm.errors import InputError, SettingsError
from tnorm.files import read_text
from tnorm.rules.patterns import Edit, Span, compile_pattern
from tnorm.rules.unicode import EXTENDER, UNSPACED, nfc

_SPACED = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}\p{{Tibetan}}]]"
_INSIDE_A_WORD = (
    rf"(?={EXTENDER})|(?<=\d)(?=[.,:]\d)|(?<=\d[.,:])(?=\d)|(?<=[ཀ-ྼ])(?=[ཀ-ྼ])|(?<=[༠-༩])(?=[༠-༩])"
    r"|(?<=[\p{Katakana}ー])(?=[\p{Katakana}ー])"
)
# An apostrophe binds (don't, O'Neil), except after an elided word (l'Ékòó) and before a possessive s.
_NO_START = rf"{_INSIDE_A_WORD}|(?<={_SPACED}['’])(?!(?<=(?<!{_SPACED})\p{{Ll}}.){_SPACED}{{3}})"
_NO_END = rf"{_INSIDE_A_WORD}|(?<={_SPACED})(?=['’](?!s\b){_SPACED})"
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_JOINED = rf"(?<={_SPACED})(?={_SPACED})"
_UNIT = re.compile(r"(?s)[^\W\d_\u0f00-\u0fff\u2e80-\u9fff\uf900-\ufaff\uff66-\uff9f\U0001b000-\U0003ffff]+|[ཀ-ྼ]+|[^ ]")
"""What an entry is looked up by: its first word or Tibetan syllable, or its first character in Chinese and Japanese."""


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

    def __init__(
        self,
        entries: Mapping[str, str],
        key_of: Callable[[str], str],
        *,
        speaks: bool,
        word_edges: Callable[[str], Container[int]] | None = None,
    ) -> None:
        # Reading a number parts it from a word beside it, so the NBA of NBA7 is then a word.
        after_digit, before_digit = (r"(?!(?<=\d)\p{L})", r"(?!(?<=\p{L})\d)") if speaks else ("", "")
        self._no_start = compile_pattern(f"{_NO_START}|{_JOINED}{after_digit}")
        self._no_end = compile_pattern(f"{_NO_END}|{_JOINED}{before_digit}")
        self._spoken: dict[str, str] = {}
        for written, spoken in entries.items():
            key = key_of(written).replace("’", "'").removesuffix(_AS_EMOJI) or written
            for form in {key, key.replace("'", "’"), key if key[-1].isalpha() else key + _AS_EMOJI}:
                if self._spoken.setdefault(form, nfc(spoken)) != nfc(spoken):
                    raise SettingsError(f"the lexicon has {key!r} twice, in different forms and with other readings")
        self._word_edges = word_edges
        lengths: dict[str, set[int]] = {}
        for key in self._spoken:
            lengths.setdefault(_UNIT.findall(key)[0], set()).add(len(key))
        self._lengths = {unit: sorted(each, reverse=True) for unit, each in lengths.items()}
        """The lengths of the entries that start with each unit."""

    def occurrences(self, text: str) -> list[Span]:
        """Where entries stand, perhaps inside a word. The longest at each place comes first."""
        if self._lengths.keys().isdisjoint(_UNIT.findall(text)):
            return []
        return [
            (start, start + length)
            for unit in _UNIT.finditer(text)
            for length in self._lengths.get(unit[0], ())
            if (start := unit.start()) + length <= len(text) and text[start : start + length] in self._spoken
        ]

    def find(self, text: str) -> list[Edit]:
        found: list[Edit] = []
        occurrences = self.occurrences(text)
        edges = self._word_edges(text) if self._word_edges and occurrences else None
        for start, end in occurrences:
            is_taken = found and start < found[-1][1]
            is_whole = not (is_taken or self._no_start.match(text, start) or self._no_end.match(text, end))
            if is_whole and (edges is None or (start in edges and end in edges)):
                found.append((start, end, self._spoken[text[start:end]]))
        return found
