"""Chapter and verse, which look like a clock time."""

from dataclasses import dataclass

from tnorm.langs.yoruba.cues import bare
from tnorm.langs.yoruba.numbers import joined, ordinal
from tnorm.langs.yoruba.orthography import IN_WORD
from tnorm.langs.yoruba.wording import PHRASES
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import COMPOUND, DASH, PERIOD, Recogniser, digit_runs
from tnorm.rules.tables import word_lists
from tnorm.rules.values import Ordinal, Range, Verse

_BOOKS = {name: frozenset(map(bare, books)) for name, books in word_lists(__file__, "books").items()}
_EVERY_BOOK = frozenset().union(*_BOOKS.values())
_PART = "[Kk](?:ìíní|íní|ínní|ejì|ẹta)"
_BOOK = rf"(?P<book>(?!{_PART} )\p{{Lu}}{IN_WORD}{{2,20}})"
_NUMBER = r"(?!0)\d{1,3}+"
_NEXT = rf"{_NUMBER}(?![:.,]?\d| \p{{Lu}}{IN_WORD}{{1,20}} \d)"


@dataclass(slots=True)
class Verses(Verse):
    """A verse that is followed by more verses of the same chapter: 5:3, 7-9."""

    others: tuple[tuple[str, ...], ...] = ()
    """Each is one verse, or a first and a last."""


@dataclass(slots=True)
class NumberedBook(Ordinal):
    """2 Tímótì, whose number is said last."""

    book: str = ""


def _parse(match: Match) -> Verse | None:
    if bare(match["book"]) not in _EVERY_BOOK:
        return None
    (chapter, verse, *last), *others = map(digit_runs, match[0].split(","))
    return Verses(chapter, verse, "".join(last), others=tuple(others)) if others else Verse(chapter, verse, *last)


def _run(*verses: str) -> str:
    return f" {PHRASES['to']} ".join(ordinal(verse) for verse in verses if verse)


def _say(verse: Verse, context: Context) -> str:
    if verse.last_chapter:
        ends = Verse(verse.chapter, verse.verse), Verse(verse.last_chapter, verse.last_verse)
        return context.say(Range(*ends))
    runs = (verse.verse, verse.last_verse), *(verse.others if isinstance(verse, Verses) else ())
    return PHRASES["verse"].format(ordinal(verse.chapter), f" {PHRASES['and']} ".join(_run(*run) for run in runs))


def _parse_part(match: Match) -> NumberedBook | None:
    return NumberedBook(match[0][0], match["book"]) if bare(match["book"]) in _BOOKS["numbered"] else None


RULES = (
    Recogniser("verse", rf"[123] {_BOOK}(?= \d{{1,3}}[-–:]\d)", r"[123](?= \w)", _parse_part).rule(
        examples={"2 Tímótì 4:2": "Tímótì kejì orí kẹrin ẹsẹ kejì"},
    ),
    Recogniser(
        "verse",
        rf"{_NUMBER}:{_NUMBER}(?!{PERIOD})(?:{DASH}{_NEXT})?(?:, ?{_NEXT}(?:{DASH}{_NEXT})?){{0,8}}",
        COMPOUND,
        _parse,
    ).rule(
        examples={"Sáàmù 23:1-3": "Sáàmù orí kẹtàlélógún ẹsẹ kìíní sí kẹta"},
        # A semicolon starts another chapter of the same book.
        before=rf"(?<!{IN_WORD}){_BOOK} (?:{_PART} )?(?:\d[-–\d:, ]{{2,20}}; ?){{0,6}}",
    ),
)

VERBALIZERS: dict[type, Verbalizer] = {
    NumberedBook: lambda part, _: joined(part.book, ordinal(part.digits)),
    Verse: _say,
}
