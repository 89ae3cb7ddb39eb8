"""References to books: chapter and verse, and the sizes of a volume."""

from tnorm.langs.english.abbreviations import SCRIPTURES
from tnorm.langs.english.context import CUES, NOTATION, WORD_END, is_name, word_before
from tnorm.langs.english.numbers import cardinal, ordinal
from tnorm.langs.english.triggers import BEFORE_CAPITAL, BEFORE_COLON, SUFFIXED, WORD
from tnorm.rules.patterns import Match, any_of
from tnorm.rules.recognisers import digit_runs, roman_digits
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Number, Ordinal, Score

_BOOKS = CUES["books"] | {name.lower() for pair in SCRIPTURES.items() for name in pair}
_FORMATS = table(__file__, "book_formats")


def is_scripture(word: str) -> bool:
    return word[:1].isupper() and word.lower().removesuffix(".") in _BOOKS


def _parse_verse(match: Match) -> Score | None:
    previous = word_before(match.string, match.start())
    is_clock_time = len(match["verse"]) == 2 and int(match["chapter"]) <= 24 and int(match["verse"]) < 60
    if is_scripture(previous) or (not is_clock_time and (match["last"] or is_name(previous))):
        return Score(tuple(map(Number, digit_runs(match[0]))))
    return None


def _parse_book_number(match: Match) -> Ordinal | None:
    number = match[0] if match[0].isdecimal() else roman_digits(match[0])
    return Ordinal(number) if is_scripture(match["book"]) else None


def _verse(hit: Hit) -> str:
    chapter, *verses = (cardinal(part.integer) for part in hit.value.parts)
    return f"{chapter}, {' to '.join(verses)}"


VERSES = (
    Rule(
        "verse",
        rf"(?P<chapter>\d{{1,3}}):(?P<verse>(?!0)\d{{1,3}}+)(?:{NOTATION.dash}(?P<last>\d{{1,3}}+)(?!:\d))?"
        r"(?![:.]?\d| ?[AaPp]\.?[Mm]\b)",
        _verse,
        {"Luke 2:8-14": "Luke two, eight to fourteen"},
        triggers=BEFORE_COLON,
        parse=_parse_verse,
    ),
    Rule(
        "verse",
        r"(?:[123]|(?<!\w)I{1,3})(?= (?P<book>[A-Z][a-z]{2,12}+)\.? (?:\d{1,3}:\d|[ivx][.,] ?\d|[ivxl]{2,6}\b))",
        lambda hit: ordinal(hit.value.digits).title(),
        {"1 Cor. 13:4": "First Corinthians thirteen, four", "II Kings 3:5": "Second Kings three, five"},
        triggers=(BEFORE_CAPITAL, WORD),
        parse=_parse_book_number,
    ),
)
BOOK_FORMAT = Rule(
    "book_format",
    rf"(?P<format>{any_of(_FORMATS)}){WORD_END}(?:(?<!mo)|(?=[.,]))(?:\.(?= \p{{Ll}}|,))?",  # 12mo is also months
    lambda hit: _FORMATS[hit["format"]],
    {"2 vols. 8vo": "two volumes octavo"},
    triggers=SUFFIXED,
)
