"""Finds which row of the hypothesis belongs to each row of the reference."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from tnorm.corpus.formats import BadRecord, lookup
from tnorm.corpus.formats.columns import AUDIO_FILE
from tnorm.corpus.recordings import audio_field, first_value, roles, start_of
from tnorm.errors import InputError
from tnorm.rules.unicode import nfc
from tnorm.score.sides import Side

_ID_NAME = re.compile(r"(?:^|[\W_])(?:u{0,2}id|key|idx|index)$|^(?:utt|seg|segment|clip|sample|name|recording)$")
_SHARED_BY_ROWS = re.compile(r"speaker|spk|client|user|shard|lang|model|run|session|batch|chapter|book|prompt|sentence")
_NO_ID = re.compile(r"\s|^[-+\d.,:]*$")
_DEEPEST_FOLDER = 4

Kind = Literal["audio", "id", "other"]


class Pairing(NamedTuple):
    names: list[str]
    """What each row of the reference is called."""
    partners: list[int | None]
    """For each of them, its row in the hypothesis."""
    extra: dict[str, int]
    """The rows that only the hypothesis has, by name."""
    by: str


@dataclass(frozen=True)
class _Column:
    """A field that may tell the rows of one side apart."""

    side: Side
    field: str
    kind: Kind
    values: list[str]

    @property
    def is_main_id(self) -> bool:
        return [self.field] == roles(tuple(self.side.rows[0].fields)).id[:1]


class _Match(NamedTuple):
    wanted: _Column
    got: _Column
    partners: list[int | None]

    @property
    def size(self) -> int:
        return len(self.partners) - self.partners.count(None)

    @property
    def by(self) -> str:
        return " and ".join(map(repr, dict.fromkeys([self.wanted.field, self.got.field])))

    def pairing(self) -> Pairing:
        taken = set(self.partners)
        extra = {name: row for row, name in enumerate(_names(self.got)) if row not in taken}
        return Pairing(_names(self.wanted), self.partners, extra, self.by)


def by_order(wanted: Side, got: Side) -> Pairing:
    counts = [len(wanted.rows), len(got.rows)]
    for place, side in enumerate((wanted, got)):
        # Blank lines at the end of the longer file are no rows.
        while counts[place] > min(counts) and not side.rows[counts[place] - 1].text.strip():
            counts[place] -= 1
    if counts[0] != counts[1]:
        raise InputError(
            f"{wanted.manifest.path} has {counts[0]} rows, but {got.manifest.path} has {counts[1]}; "
            "give both an id, and name it with --key"
        )
    return Pairing([str(row + 1) for row in range(counts[0])], list(range(counts[0])), {}, "order")


def within_one_file(side: Side) -> Pairing:
    """Each row is its own partner, and is called by its id or audio file if those are all different."""
    pairing = by_order(side, side)
    for names in [row.id or "" for row in side.rows], [row.audio or "" for row in side.rows]:
        if all(names) and _first_repeat(names) is None:
            return pairing._replace(names=names)
    return pairing


def by_key(wanted: Side, got: Side, key: str) -> Pairing:
    ours, theirs = _key_column(wanted, key), _key_column(got, key)
    if match := _matched(ours, theirs):
        return match.pairing()
    raise _nothing_shared(ours, theirs)


def by_any_id(wanted: Side, got: Side) -> Pairing:
    """By an id or audio file that the sides share, whatever its name. By order only if one side has none."""
    candidates = sorted(product(_columns(wanted), _columns(got)), key=_rank)
    for rank in range(3):
        matches = [match for pair in candidates if _rank(pair) == rank and (match := _matched(*pair))]
        if matches := [match for match in matches if rank < 2 or 2 * match.size > len(got.rows)]:
            return _checked(_agreed(matches)).pairing()
        # Rows that share their id, as when several speakers read one sentence, may still be in the same order.
        if any(ours.values == theirs.values for ours, theirs in candidates if _rank((ours, theirs)) == rank == 0):
            return by_order(wanted, got)
    if candidates and _rank(candidates[0]) < 2:
        raise _nothing_shared(*candidates[0])
    return by_order(wanted, got)


def _rank(pair: tuple[_Column, _Column]) -> int:
    """0 for two fields that surely name the same thing, 1 for other ids, and 2 for fields that are not named as one."""
    ours, theirs = pair
    if "other" in (ours.kind, theirs.kind):
        return 2
    are_alike = ours.kind == theirs.kind == "audio" or ours.field.lower() == theirs.field.lower()
    return 0 if are_alike or (ours.is_main_id and theirs.is_main_id) else 1


def _agreed(matches: list[_Match]) -> _Match:
    best = max(matches, key=lambda match: (match.size, match.wanted.kind == "id"))
    for other in matches:
        if any(None not in pair and pair[0] != pair[1] for pair in zip(best.partners, other.partners, strict=True)):
            raise InputError(f"the rows pair in one way by {best.by}, and in another by {other.by}; choose with --key")
    return best


def _checked(match: _Match) -> _Match:
    """Refuse a match that may be chance: few ids are shared, or one side counts from 0 and the other from 1."""
    ours, theirs = match.wanted.values, match.got.values
    fewer = min(len(ours), len(theirs))
    are_counted = all(value.isdecimal() for value in (*ours, *theirs)) and len(ours) == len(theirs) == match.size + 1
    if 2 * match.size < fewer or (are_counted and ("0" in ours) != ("0" in theirs)):
        raise InputError(
            f"by {match.by}, only {match.size:,} of {fewer:,} rows have a partner: the reference starts with "
            f"{ours[0]!r:.80}, and the hypothesis with {theirs[0]!r:.80}. If that is right, name the field with --key; "
            "if the rows are in the same order, give --by-order"
        )
    return match


def _nothing_shared(ours: _Column, theirs: _Column) -> InputError:
    advice = "name the field that pairs them with --key, or give --by-order"
    if not set(ours.values).isdisjoint(theirs.values):
        for column in ours, theirs:
            if (row := _first_repeat(column.values)) is not None:
                cause = f"the {column.field} {column.values[row]!r} is repeated, so the rows cannot be paired; {advice}"
                return column.side.manifest.error(column.side.rows[row].line, cause)
    examples = (f"{each.side.manifest.path} has the {each.field} {each.values[0]!r:.80}" for each in (ours, theirs))
    return InputError(f"the rows have no id in common: {', and '.join(examples)}; {advice}")


def _first_repeat(values: Sequence[str]) -> int | None:
    first_rows: dict[str, int] = {}
    return next((row for row, value in enumerate(values) if first_rows.setdefault(value, row) != row), None)


def _key_column(side: Side, key: str) -> _Column:
    values = []
    for row in side.rows:
        try:
            values.append(nfc(str(lookup(row.fields, key)).strip()))
        except BadRecord:
            cause = f"no key {key!r} among {', '.join(row.fields)}; name it with --key"
            raise side.manifest.error(row.line, cause) from None
    if (repeat := _first_repeat(values)) is not None:
        cause = f"the key {values[repeat]!r} is repeated; choose a --key that is unique, or give --by-order"
        raise side.manifest.error(side.rows[repeat].line, cause)
    return _Column(side, key, _kind(key, values) or "id", values)


def _columns(side: Side) -> Iterator[_Column]:
    first = side.rows[0]
    known = roles(tuple(first.fields))
    audio = audio_field(first.fields) or "audio"
    if any(row.audio for row in side.rows):
        yield _Column(side, audio, "audio", [nfc((row.audio or "").strip()) for row in side.rows])
    for field, value in first.fields.items():
        if isinstance(value, str | int) and field not in (side.field, audio, *known.speaker, *known.language):
            kind = "id" if field in known.id else _kind(field, [str(row.fields.get(field)) for row in side.rows[:20]])
            values = [nfc(str(row.fields.get(field, "")).strip()) for row in side.rows] if kind else []
            if kind and any(values):
                yield _Column(side, field, kind, values)


def _kind(field: str, values: Sequence[str]) -> Kind | None:
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", field).lower()
    if all(map(AUDIO_FILE.fullmatch, values)):
        return "audio"
    if _ID_NAME.search(name) and not _SHARED_BY_ROWS.search(name):
        return "id"
    return None if any(map(_NO_ID.search, values)) or len(values) < 2 else "other"


def _matched(ours: _Column, theirs: _Column) -> _Match | None:
    """Pair by the first of `_spellings` in which no value repeats and some row has a partner."""
    for wanted, got in _spellings(ours, theirs):
        for keys in _told_apart(ours.side, wanted, theirs.side, got):
            rows = {key: row for row, key in enumerate(keys[1])}
            if len(rows) == len(keys[1]) and len(set(keys[0])) == len(keys[0]):
                match = _Match(ours, theirs, list(map(rows.get, keys[0])))
                if match.size:
                    return match
    return None


def _spellings(ours: _Column, theirs: _Column) -> Iterator[tuple[list[str], list[str]]]:
    """As written, and then for a file, without its ending and with fewer and fewer of its folders."""
    yield ours.values, theirs.values
    if "audio" in (ours.kind, theirs.kind):
        paths = [[_path_parts(value) for value in column.values] for column in (ours, theirs)]
        for depth in range(_DEEPEST_FOLDER, 0, -1):
            wanted, got = (["/".join(parts[-depth:]) for parts in side] for side in paths)
            yield wanted, got


def _path_parts(path: str) -> list[str]:
    return (path.rpartition(".")[0] if AUDIO_FILE.fullmatch(path) else path).replace("\\", "/").split("/")


def _told_apart(
    wanted: Side, ours: list[str], got: Side, theirs: list[str]
) -> Iterator[tuple[Sequence[Hashable], Sequence[Hashable]]]:
    """Rows that share a recording differ in their place in it, and rows that share an id in their speaker."""
    yield ours, theirs
    if len(set(ours)) < len(ours) or len(set(theirs)) < len(theirs):
        yield list(zip(ours, _details(wanted), strict=True)), list(zip(theirs, _details(got), strict=True))


def _details(side: Side) -> Iterator[str]:
    for row in side.rows:
        start = start_of(row.fields)
        yield str(first_value(row.fields, roles(tuple(row.fields)).speaker)) if start is None else f"{start:.3f}"


def _names(column: _Column) -> list[str]:
    if _first_repeat(column.values) is None:
        return column.values
    return [f"{value} {detail}" for value, detail in zip(column.values, _details(column.side), strict=True)]
