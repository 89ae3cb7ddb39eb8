"""Numbers with no unit: cardinals, decimals, ordinals, fractions, ranges and scores."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tnorm.langs.english.cues import (
    CUES,
    FRACTION_SHAPE,
    NAMES,
    NOTATION,
    TAKEN_STOP,
    WORD_END,
    WORDS,
    is_name,
    is_plural,
    may_be_noun,
    stop,
    word_after,
    word_before,
    words_before,
)
from tnorm.langs.english.dates import MONTH, MONTH_NUMBERS
from tnorm.langs.english.numbers import WORDING, last_pair, pause, say_fraction, say_number, say_numbers
from tnorm.langs.english.regions import Customs
from tnorm.langs.english.triggers import BEFORE_DASH, BEFORE_POINT, FRACTION_START, SUFFIXED, amount_before, compound
from tnorm.rules import numerals, science
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.cues import REACH
from tnorm.rules.patterns import Match, any_of, class_of, compile_pattern
from tnorm.rules.recognisers import digit_runs, unpadded
from tnorm.rules.scales import SCALE_LETTERS, is_scale
from tnorm.rules.tables import table
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Fraction, Number, Ordinal, Range, Rating, Scaled, Score, Sign

SCALES = table(__file__, "scales")
_LETTER_MONTHS = table(__file__, "letter_months")
_RANGE = NOTATION.range()
_RIM_NEXT = compile_pattern(r" ?Z?R\d\d")
_INNINGS = compile_pattern(r"\p{Lu}\p{Ll}++ [1-4]\d\d[-/](?:10|\d) \p{Ll}")
_REPORT_REACH = 160
_HYPHEN_AND_WORD = compile_pattern(r"-\p{Ll}{3}")
_TEST_DISTANCE = 20
_LABEL_REACH = 16
_MOST_WICKETS, _FEWEST_RUNS, _SURE_RUNS = 10, 20, 80


@dataclass(slots=True)
class Linked:
    """Numbers whose hyphen or slash has a sense of its own: 24/7, 9 - 4, a record of 12-4-1."""

    parts: tuple[Number, ...]
    link: str
    """A row of `phrases.tsv`."""
    kind: str


@dataclass(slots=True)
class Multiple:
    """4x"""

    amount: Number
    upto: Number | None = None
    kind: ClassVar = "multiple"


@dataclass(slots=True)
class Choice:
    """The 50/ of 50/60 Hz, which shares the unit of the amount after it."""

    amount: Number
    kind: ClassVar = "choice"


@dataclass(slots=True)
class LetterDate(Ordinal):
    """The 14th inst. of an old letter."""

    month: str = ""


def is_sum(text: str, start: int) -> bool:
    """Whether the words before a number ask for arithmetic."""
    return CUES["sums"].precedes(text, start)


def _is_rating(match: Match, top: int, bottom: int) -> bool:
    """Whether a fraction is a mark or a tally: 8/10, 3/3 tests, page 2/5."""
    text, following = match.string, word_after(match.string, match.end())
    if match[0][-1].isalpha() or following == "of":
        return False
    cues = {word.lower().strip(":") for word in words_before(text, match.start(), 3)}
    if following in WORDS["marks"] or (top <= bottom and not cues.isdisjoint(WORDS["rating"])):
        return True
    return top in (0, bottom) or (bottom in (10, 100) and 1 < top <= bottom + 1) or (bottom == 5 and top == bottom + 1)


def _is_in_match_report(match: Match) -> bool:
    """Where a sentence has a team's innings or a word of the game, any pair after a name is a score."""
    text, (start, end) = match.string, match.span()
    previous, following = word_before(text, start), word_after(text, end)
    is_label = any(previous.lower().removesuffix("s") in WORDS[row] for row in ("divisions", "periods", "results"))
    if not (previous == "&" or (is_name(previous) and not is_label)) or is_plural(following):
        return False
    around = text[max(0, start - _REPORT_REACH) : end + _REPORT_REACH]
    return bool(_INNINGS.search(around)) or CUES["cricket"].occurs_in(around)


def _is_cricket_score(match: Match, runs: int, wickets: int, plays_cricket: bool) -> bool:
    """287/6 and 287-6, or a bowler's 5/32 near a word of the game."""
    text, start = match.string, match.start()
    if min(runs, wickets) > _MOST_WICKETS or " " in match[0]:
        return False
    if _is_in_match_report(match):
        return True
    if wickets > _MOST_WICKETS:
        following = word_after(text, match.end())
        has_bowler = CUES["bowling"].precedes(text, start) and words_before(text, start, 2)[1].lower() != "it"
        return has_bowler and not may_be_noun(following) and following not in ("of", "to")
    if runs < _FEWEST_RUNS or ("-" in match[0] and CUES["results"].precedes(text, start)):
        return False
    if runs >= _SURE_RUNS and (plays_cricket or (runs > 100 and word_before(text, start)[:1].isupper())):
        return True
    return CUES["cricket"].occurs_in(text[max(0, start - REACH) : match.end() + REACH])


def _is_named_pair(match: Match, top: int) -> bool:
    """6/8 time, 20/40 in the left eye, a 225/45R17 tire."""
    text, (start, end) = match.string, match.span()
    if match[0] in WORDS["named_pairs"] or _RIM_NEXT.match(text, end):
        return True
    if top == _TEST_DISTANCE and CUES["sight"].occurs_in(text[max(0, start - REACH) : end + REACH]):
        return True
    return top != 1 and word_after(text, end).lower() in WORDS["after_pairs"]


def _parse_fraction(match: Match, plays_cricket: bool) -> Fraction | Rating | Range | Linked:
    fraction: Fraction = FRACTION_SHAPE.parse(match)
    if fraction.whole or fraction.sign or "/" not in match[0]:
        return fraction
    text, parts = match.string, (Number(fraction.numerator), Number(fraction.denominator))
    top, bottom = int(fraction.numerator), int(fraction.denominator)
    if text.endswith("FY", 0, match.start()):
        return Range(*parts)
    if _is_named_pair(match, top):
        return Linked(parts, "named_pair", "fraction")
    if "odds" in map(str.lower, words_before(text, match.start(), 2)) and top > bottom:
        return Range(*parts)
    if is_sum(text, match.start()) or text.startswith(("=", " ="), match.end()):
        return Linked(parts, "divided", "fraction") if top >= bottom else fraction
    if _is_cricket_score(match, top, bottom, plays_cricket):
        return Linked(parts, "wickets", "score")
    return Rating(*parts) if _is_rating(match, top, bottom) else fraction


def _parse_range(match: Match, plays_cricket: bool) -> Range | Linked | None:
    """A dash with spaces may also part two clauses: "in 2010 - 5 people left"."""
    span: Range = _RANGE.parse(match)
    if match[0] in WORDS["named_pairs"]:
        return Linked((span.low, span.high), "named_pair", "range")
    if is_sum(match.string, match.start()):
        return Linked((span.low, span.high), "difference", "range")
    is_score = len(match[0]) < 7 and match[0].replace("-", "").isdecimal() and not match[0].startswith("-")
    if is_score and _is_cricket_score(match, int(span.low.integer), int(span.high.integer), plays_cricket):
        return Linked((span.low, span.high), "wickets", "score")
    return None if " " in match[0] and len(span.low.integer) > len(span.high.integer) + 1 else span


def _parse_ordinal(match: Match) -> Ordinal | None:
    """Older books write 2d and 23d, which today are more often dimensions or days."""
    number = unpadded("".join(digit_runs(match["number"])))
    if match["month"]:
        return LetterDate(number, match["month"])
    if match["ending"] == "d" and match["suffix"] != "ly":
        text = match.string
        previous, following = word_before(text, match.start()).lower(), word_after(text, match.end())
        is_alone = (previous == "the" or previous.title() in NAMES["rulers"]) and not may_be_noun(following)
        is_cued = is_alone or following.lower().removesuffix("s") in WORDS["ordered"] or following.istitle()
        if number[-1] not in "23" or number[-2:-1] == "1" or not (is_cued or previous in MONTH_NUMBERS or number[1:]):
            return None
    return Ordinal(number)


def _parse_multiple(match: Match) -> Multiple:
    return Multiple(NOTATION.parse(match["low"]), NOTATION.parse(match["high"]) if match["high"] else None)


def _counts_millions(context: Context) -> bool:
    following = word_after(context.text, context.end)
    is_size = following in WORDS["sized"] or following in WORDS["not_scaled"]
    if following in WORDS["scaled"] or (is_plural(following) and not is_size):
        return True
    return not may_be_noun(following) and context.has_cue(CUES["tallies"], before=_LABEL_REACH, after=_LABEL_REACH)


_is_scale = is_scale(_counts_millions)


def _is_scaled(hit: Hit) -> bool:
    """A 5k run, a 0.5M solution and seat 12K have no thousands or millions."""
    previous, following = word_before(hit.text, hit.start).lower(), word_after(hit.text, hit.end).lower()
    is_race = hit[0].upper() in ("5K", "10K") and previous in WORDS["before_race"] and not may_be_noun(following)
    return _is_scale(hit) and not (is_race or previous in WORDS["lettered_places"] or following in WORDS["not_scaled"])


def _say_score(score: Score, context: Context) -> str:
    """A padded part shows minutes and seconds, as in 45:07."""
    first, *rest = score.parts
    words = [say_number(first, context)]
    for part in rest:
        is_padded = len(part.integer) == 2 and part.integer[0] == "0" and not part.fraction
        words.append(last_pair(part.integer) if is_padded else f"to {say_number(part, context)}")
    return " ".join(words)


def _say_fraction(value: Fraction, context: Context) -> str:
    """Its noun is singular in a 3/4-inch pipe."""
    words = say_fraction(value)
    return words.removesuffix("s") if context.followed_by(_HYPHEN_AND_WORD) and "halves" not in words else words


def _say_ordinal(place: Ordinal, context: Context) -> str:
    return context.numbers.ordinal(place.digits) + (context.suffix if context.suffix in ("s", "ly") else "")


def fraction(customs: Customs) -> Rule:
    return replace(FRACTION_SHAPE, parse=lambda match: _parse_fraction(match, customs.is_british)).rule(
        examples={"7 1/2": "seven and a half", "3/5": "three fifths"},
        triggers=FRACTION_START,
        then=rf"(?<!\b0\d/\d\d|/0\d)(?:(?:th|[nr]d)s?{WORD_END})?",
    )


def ranges(customs: Customs) -> Rule:
    return replace(_RANGE, parse=lambda match: _parse_range(match, customs.is_british)).rule(
        examples={"3-5": "three to five"}, then=r"(?![:/]\d|(?:st|[nr]d|th)\b| ?[AaPp]\.?[Mm]\b)", triggers=BEFORE_DASH
    )


def scaled(customs: Customs) -> list[Rule]:
    examples = {"5m people": "five million people", "50k": "fifty thousand"}
    triggers = amount_before(class_of(letters[0] for letters in SCALE_LETTERS))
    rules = compound(NOTATION.scaled().rule(examples=examples, name="measure", triggers=triggers, when=_is_scaled))
    return [*rules, _INDIAN_SCALED] if customs.has_lakh else rules


_INDIAN_SCALED = Rule(
    "measure",
    rf"(?P<amount>{NOTATION.unsigned}) ?(?P<scale>[Cc]r|L){WORD_END}",
    examples={"2 Cr": "two crore", "50L users": "fifty lakh users"},
    triggers=(r"[\d](?=[\d.,]{0,40}+ ?[CcL])", numerals.POINT_TRIGGER),
    parse=lambda match: Scaled(NOTATION.parse(match["amount"]), match["scale"]),
    when=lambda hit: (
        hit["scale"] != "L" or _counts_millions(hit) or hit.has_cue(CUES["paying"], before=_LABEL_REACH, after=0)
    ),
)
ORDINAL = Rule(
    "ordinal",
    rf"(?P<number>\d++(?:,\d\d\d){{0,8}}+)(?P<ending>st|[nr]?d|th|ST|[NR]D|TH|ᵗʰ)(?P<suffix>s|ly)?{WORD_END}"
    rf"(?: (?P<month>{any_of(_LETTER_MONTHS)})\.)?{TAKEN_STOP}",
    examples={"21st": "twenty first", "the 2d inst., at noon": "the second instant, at noon"},
    triggers=SUFFIXED,
    parse=_parse_ordinal,
)
EITHER = Rule(
    "fraction",
    r"(?P<first>\d\.\d|[1-9]\d{1,2}+|[4-9])/(?=\d{1,3}(?:\.\d)? ?(?:[GM]?Hz|V|[GT]B)\b)",
    examples={"110/220 V": "one hundred ten or two hundred twenty volts"},
    triggers=r"[\d](?=[\d.]{0,2}+/[\d.]{1,5}+ ?[GHMTV])",
    parse=lambda match: Choice(NOTATION.parse(match["first"])),
)
RATING = NOTATION.rating().rule(examples={"4.5/5": "four point five out of five"}, triggers=BEFORE_POINT)
SCORE = NOTATION.score().rule(
    examples={"16:9": "sixteen to nine"},
    then=r"(?<!\d{3}:(?:19|20)\d\d)(?!\d)",  # ISO 9001:2015
    triggers=(r"[\d](?=[\d.,]{0,40}+[:：∶][\d.])", numerals.POINT_TRIGGER),
)

_MARKED_END = r" ?[AaPp]\.?[Mm]\.?|st|[nr]d|th|[s%°]|[:/]\d{1,4}|\.[0-5][05]| ?B\.?C\.?"
_MARKED_START = r"\d{1,4}(?:[:/]\d|st|[nr]d|th|s\b|(?:\.\d\d)? ?[AaPp]\.?[Mm]\b)"
_DATE_NEXT = rf"present\b|{MONTH}\.? \d|(?<=\d{{4}} ?. ?)\d\d? {MONTH} \d{{4}}"
SPAN = Rule(
    "span",
    rf"(?<=\d(?P<tail>{_MARKED_END})? ?)[-–](?= ?(?:(?(tail)\p{{Sc}}?\d|{_MARKED_START})|{_DATE_NEXT}))"
    r"|(?<=\d(?P<unit> ?[°\p{L}]{1,8}) ?)[-–](?= ?\p{Sc}?\d[\d.,]{0,12}(?P=unit)(?!\p{L}))"
    r"|(?<=\b(?P<series>[A-Z]{1,2})\d\d?)[-–](?=(?P=series)\d\d?\b)"
    r"|(?<=\b\d\d?[A-K])[-–](?=\d\d?[A-K]\b)|(?<=\b[A-Z]{3})–(?=[A-Z]{3}\b)"  # seats, airports
    r"|(?<=\p{Sc}[\d.,]{1,12} ?(?:[kKmMB]|[mb]illion) ?)[-–](?= ?\p{Sc}\d|\d[\d.]{0,5}[kKmMBL]\b)"
    r"|(?<=\d(?: ?[AaPp]\.?[Mm]\.?|:\d\d) ?)[-–](?= ?(?i:noon|midnight)\b)|(?<=\b(?i:noon|midnight) ?)[-–](?= ?\d)",
    examples={"9am-6pm": "nine AM to six PM"},
    triggers=(
        "[–](?=[A-Z]{3})",
        BesideDigit(r"[-–](?= ?(?:\d|[\p{Sc}]|[A-Z]{1,2}\d|[A-Za-z]{3,9}\.? \d|(?i:present|noon|midnight)))"),
    ),
    parse=lambda _: Sign("to"),
)
"""The dash of a range whose ends other rules read."""

MULTIPLE = Rule(
    "multiple",
    rf"(?<!\p{{Latin}})(?P<low>{NOTATION.unsigned})(?:[xX×]? ?[-–] ?(?P<high>{NOTATION.unsigned}))?"
    r"[xX×](?= \p{Ll}{2}|(?<!X) [A-Z]{3}|/\p{Ll}{2}|(?<!X|^[\d.]+.)(?:[,;)]|\.? *$))",
    examples={"4x faster": "four times faster"},
    triggers=(r"[\d](?=[-–\d., ]{0,40}+[xX×])", numerals.POINT_TRIGGER),
    parse=_parse_multiple,
)
SCIENTIFIC = science.SCIENTIFIC.rule(examples={"1e-5": "one times ten to the power of minus five"})
DOTTED_THOUSANDS = numerals.DOTTED_THOUSANDS.rule(examples={"10.000.000": "ten million"})
NUMBER = NOTATION.number().rule(
    examples={"-1,200.5": "minus one thousand two hundred point five", ".25": "point two five"}
)
SIGNS_FOR_NUMBERS = (
    shared.CIRCLED_NUMBER.rule(examples={"②": "two"}),
    shared.ROMAN_SIGN.rule(examples={"Ⅻ": "twelve"}),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Choice: lambda choice, context: WORDING.fill("either", context, choice.amount),
    Fraction: _say_fraction,
    LetterDate: lambda day, context: (
        f"{context.numbers.ordinal(day.digits)} {_LETTER_MONTHS[day.month]}{stop(context)}"
    ),
    Linked: lambda value, context: WORDING.chain(value.link, context, value.parts),
    Multiple: lambda value, context: f"{say_numbers(value.amount, value.upto, context)} times",
    Number: lambda number, context: say_number(number, context) + pause(context),
    Ordinal: _say_ordinal,
    Scaled: lambda value, context: f"{say_numbers(value.amount, value.upto, context)} {SCALES[value.scale]}",
    Score: _say_score,
}
