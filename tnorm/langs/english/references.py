"""References to books: chapter and verse, the numbers of figures, and the sizes of a volume."""

from dataclasses import dataclass

from tnorm.langs.english.abbreviations import SCRIPTURES
from tnorm.langs.english.amounts import Linked
from tnorm.langs.english.cues import CUES, NOTATION, WORD_END, WORDS, is_name, word_before
from tnorm.langs.english.numbers import ordinal
from tnorm.langs.english.triggers import BEFORE_COLON
from tnorm.rules.context import Verbalizer
from tnorm.rules.patterns import Match, any_of
from tnorm.rules.recognisers import DIGIT, digit_runs, roman_digits, unpadded
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Number, Ordinal, Phrase, Verse

_BOOKS = WORDS["books"] | {name.lower() for pair in SCRIPTURES.items() for name in pair}
_FORMATS = table(__file__, "book_formats")


@dataclass(slots=True)
class BookNumber(Ordinal):
    """The 1 of 1 Kings, which is part of a name."""


def is_scripture(word: str) -> bool:
    return word[:1].isupper() and word.lower().removesuffix(".") in _BOOKS


def _parse_verse(match: Match) -> Verse | None:
    previous = word_before(match.string, match.start())
    is_clock_time = len(match["verse"]) == 2 and int(match["chapter"]) <= 24 and int(match["verse"]) < 60
    is_title = is_name(previous) and match.start() > len(previous) + 1 and previous.isalpha()
    is_ratio = previous.lower() in WORDS["ratios"] or previous.lower() in WORDS["rating"]
    if is_scripture(previous) or (not (is_clock_time or is_ratio) and (match["last"] or is_title)):
        return Verse(*map(unpadded, match.group("chapter", "verse", "last", "last_chapter")))
    return None


def _parse_book_number(match: Match) -> Ordinal | None:
    number = match[0] if match[0].isdecimal() else roman_digits(match[0])
    return BookNumber(number) if is_scripture(match["book"]) else None


def _is_one_figure(hit: Hit) -> bool:
    """Table 3-1 is one table. Section 1-3 may be three sections."""
    previous = word_before(hit.text, hit.start).lower()
    first, second = (int(part.integer) for part in hit.value.parts)
    is_listed = previous in ("and", "or") and CUES["figures"].leads_to(hit.text, hit.start, CUES["code_links"])
    return is_listed or previous in WORDS["figures"] or (first >= second and previous in WORDS["sections"])


VERSES = (
    Rule(
        "verse",
        r"(?P<chapter>\d{1,3}):(?P<verse>(?!0)\d{1,3}+)"
        rf"(?:{NOTATION.dash}(?:(?<=[a-z.] \d+:\d+.)(?P<last_chapter>\d{{1,3}}+):)?(?P<last>\d{{1,3}}+)(?!:\d))?"
        r"(?![:.]?\d| ?[AaPp]\.?[Mm]\b)",
        examples={"Luke 2:8-14": "Luke two, eight to fourteen"},
        triggers=BEFORE_COLON,
        parse=_parse_verse,
        when=lambda hit: not hit["last_chapter"] or is_scripture(word_before(hit.text, hit.start)),
    ),
    Rule(
        "verse",
        r"(?<!\w)(?:[123]|I{1,3})(?= (?P<book>[A-Z][a-z]{2,12}+)\.? (?:\d{1,3}:\d|[ivx][.,] ?\d|[ivxl]{2,6}\b))",
        examples={"1 Cor. 13:4": "First Corinthians thirteen, four", "II Kings 3:5": "Second Kings three, five"},
        triggers=tuple(rf"{first}(?=I{{0,2}} [A-Z][a-z]{{2,12}}+\.? [\divxl])" for first in (DIGIT, "[I]")),
        parse=_parse_book_number,
    ),
)
FIGURE_NUMBER = Rule(
    "code",
    r"\d{1,2}+-\d{1,3}+(?![-.,:/]?\d|%)",
    examples={"Table 3-1": "Table three dash one"},
    triggers=r"[\d](?=\d*+[-–]\d)",
    parse=lambda match: Linked(tuple(map(Number, digit_runs(match[0]))), "dashed", "code"),
    when=_is_one_figure,
)
BOOK_FORMAT = Rule(
    "book_format",
    rf"(?P<format>{any_of(_FORMATS)}){WORD_END}(?:(?<!mo)|(?=[.,]))(?:\.(?= \p{{Ll}}|,))?",  # 12mo is also months
    examples={"2 vols. 8vo": "two volumes octavo"},
    triggers=r"[\d](?=\d?[tvm]o)",
    parse=lambda match: Phrase(_FORMATS[match["format"]], "book_format"),
)

VERBALIZERS: dict[type, Verbalizer] = {BookNumber: lambda book, _: ordinal(book.digits).title()}
