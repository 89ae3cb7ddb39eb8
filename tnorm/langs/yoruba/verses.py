"""Chapter and verse, which look like a clock time."""

from dataclasses import dataclass
from typing import ClassVar

from tnorm.langs.yoruba.neighbours import bare
from tnorm.langs.yoruba.numbers import joined, ordinal
from tnorm.langs.yoruba.orthography import IN_WORD
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import COMPOUND, DASH, PERIOD, Recogniser, digit_runs
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit
from tnorm.rules.values import Ordinal

_BOOKS = {name: frozenset(map(bare, books)) for name, books in word_lists(__file__, "books").items()}
_EVERY_BOOK = frozenset().union(*_BOOKS.values())
_PART = "[Kk](?:ìíní|íní|ínní|ejì|ẹta)"
_BOOK = rf"(?P<book>(?!{_PART} )\p{{Lu}}{IN_WORD}{{2,20}})"
_NUMBER = r"(?!0)\d{1,3}+"


@dataclass(slots=True)
class Verse:
    chapter: str
    verses: tuple[str, ...]
    kind: ClassVar = "verse"


def _parse(match: Match) -> Verse | None:
    chapter, *verses = digit_runs(match[0])
    return Verse(chapter, tuple(verses)) if bare(match["book"]) in _EVERY_BOOK else None


def _say(hit: Hit) -> str:
    verse: Verse = hit.value
    links = ("àti" if "," in link else "sí" for link in hit.match.captures("link"))
    words = (joined(link, ordinal(number)) for link, number in zip(("ẹsẹ", *links), verse.verses, strict=True))
    return joined("orí", ordinal(verse.chapter), *words)


def _parse_part(match: Match) -> Ordinal | None:
    return Ordinal(match[0][0]) if bare(match["book"]) in _BOOKS["numbered"] else None


RULES = (
    Recogniser("verse", rf"[123] {_BOOK}(?= \d{{1,3}}:\d)", r"[123](?= \w)", _parse_part).rule(
        lambda hit: joined(hit["book"], ordinal(hit.value.digits)),
        {"2 Tímótì 4:2": "Tímótì kejì orí kẹrin ẹsẹ kejì"},
    ),
    Recogniser(
        "verse",
        rf"{_NUMBER}:{_NUMBER}(?!{PERIOD})"
        rf"(?:(?P<link>{DASH}|, ?){_NUMBER}(?![:.,]?\d| \p{{Lu}}{IN_WORD}{{1,20}} \d)){{0,8}}",
        COMPOUND,
        _parse,
    ).rule(
        _say,
        {"Sáàmù 23:1-3": "Sáàmù orí kẹtàlélógún ẹsẹ kìíní sí kẹta"},
        # A semicolon starts another chapter of the same book.
        before=rf"(?<!{IN_WORD}){_BOOK} (?:{_PART} )?(?:\d[-–\d:, ]{{2,20}}; ?){{0,6}}",
    ),
)
