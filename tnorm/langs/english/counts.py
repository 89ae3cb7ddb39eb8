"""Numbers with no unit: cardinals, decimals, ordinals, fractions, ranges and scores."""

from dataclasses import replace

from tnorm.langs.english.abbreviations import NAMES
from tnorm.langs.english.context import (
    CUES,
    FRACTION_SHAPE,
    NOTATION,
    WORD_END,
    may_be_noun,
    stop,
    word_after,
    word_before,
)
from tnorm.langs.english.dates import MONTH, MONTH_NUMBERS
from tnorm.langs.english.numbers import cardinal, digits, last_pair, ordinal, say_fraction, say_number
from tnorm.langs.english.symbols import is_sum
from tnorm.langs.english.triggers import BEFORE_POINT, PREFIXED, SUFFIXED
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import digit_runs, unpadded
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Fraction, Ordinal, Range

_RANGE = NOTATION.range()
_EQUALS = compile_pattern(" ?=")
_MONTH_OF_LETTER = {"inst": "instant", "ult": "ultimo", "prox": "proximo"}
# These are names, and their slash is silent.
_PAIRS = (("24", "7"), ("9", "11"), ("50", "50"), ("20", "20"), ("60", "40"), ("70", "30"), ("80", "20"))


def _is_rating(hit: Hit) -> bool:
    """Whether a fraction is a mark or a tally: 8/10, 3/3 tests, page 2/5."""
    text, top, bottom = hit.match.string, int(hit.value.numerator), int(hit.value.denominator)
    if word_before(text, hit.start).lower().strip(":") in CUES["rating"]:
        return True
    if hit[0][-1].isalpha() or word_after(text, hit.end) == "of" or hit.followed_by(_EQUALS):
        return False
    return top in (0, bottom) or (bottom == 10 and top > 1) or (bottom in (5, 100) and top > bottom)


def _fraction(hit: Hit) -> str:
    fraction: Fraction = hit.value
    if not (fraction.whole or fraction.sign):
        top, bottom = cardinal(fraction.numerator), cardinal(fraction.denominator)
        is_meter = word_after(hit.match.string, hit.end) == "time" and fraction.numerator != "1"  # 6/8 time
        if is_meter or (fraction.numerator, fraction.denominator) in _PAIRS:
            return f"{top} {bottom}"
        if _is_rating(hit):
            return f"{top} out of {bottom}"
        if int(fraction.numerator) >= int(fraction.denominator) and hit.followed_by(_EQUALS):
            return f"{top} divided by {bottom}"
    return say_fraction(fraction)


def _parse_range(match: Match) -> Range | None:
    """A dash with spaces may also part two clauses: "in 2010 - 5 people left"."""
    span: Range = _RANGE.parse(match)
    return None if " " in match[0] and len(span.low.integer) > len(span.high.integer) + 1 else span


def _range(hit: Hit) -> str:
    span: Range = hit.value
    if hit[0] == "50-50":
        return "fifty fifty"
    link = "minus" if is_sum(hit.match.string, hit.start) else "to"
    return f"{say_number(span.low)} {link} {say_number(span.high)}"


def _score(hit: Hit) -> str:
    """A padded part shows minutes and seconds, as in 45:07."""
    first, *rest = hit.value.parts
    words = [say_number(first)]
    for part in rest:
        is_padded = len(part.integer) == 2 and part.integer[0] == "0" and not part.fraction
        words.append(last_pair(part.integer) if is_padded else f"to {say_number(part)}")
    return " ".join(words)


def _ordinal(hit: Hit) -> str:
    words = ordinal(hit.value.digits) + hit["ending"]
    return f"{words} {_MONTH_OF_LETTER[hit['month']]}{stop(hit.match)}" if hit["month"] else words


def _parse_ordinal(match: Match) -> Ordinal | None:
    """Older books write 2d and 23d, which today are more often dimensions or days."""
    number = unpadded("".join(digit_runs(match["number"])))
    if match["suffix"] == "d" and not match["month"] and match["ending"] != "ly":
        text = match.string
        previous, following = word_before(text, match.start()).lower(), word_after(text, match.end())
        is_alone = (previous == "the" or previous.title() in NAMES["rulers"]) and not may_be_noun(following)
        is_cued = is_alone or following.lower().removesuffix("s") in CUES["ordered"] or following.istitle()
        if number[-1] not in "23" or number[-2:-1] == "1" or not (is_cued or previous in MONTH_NUMBERS or number[1:]):
            return None
    return Ordinal(number)


ORDINAL = Rule(
    "ordinal",
    rf"(?P<number>\d++(?:,\d\d\d){{0,8}}+)(?P<suffix>st|[nr]?d|th|ST|[NR]D|TH|ᵗʰ)(?P<ending>s|ly)?{WORD_END}"
    r"(?: (?P<month>inst|ult|prox)\.)?",
    _ordinal,
    {"21st": "twenty first", "the 2d inst., at noon": "the second instant, at noon"},
    triggers=SUFFIXED,
    parse=_parse_ordinal,
)
FRACTION = FRACTION_SHAPE.rule(
    _fraction,
    {"7 1/2": "seven and a half", "3/5": "three fifths"},
    then=rf"(?<!\b0\d/\d\d|/0\d)(?:(?:th|[nr]d)s?{WORD_END})?",
)
RATING = Rule(
    "rating",
    r"(?P<score>\d\d?\.\d\d?)/(?P<best>5|10)(?![.,/]?\d)",
    lambda hit: f"{say_number(NOTATION.parse(hit['score']))} out of {cardinal(hit['best'])}",
    {"4.5/5": "four point five out of five"},
    triggers=BEFORE_POINT,
)
SCORE = NOTATION.score().rule(_score, {"16:9": "sixteen to nine"})
RANGE = replace(_RANGE, parse=_parse_range).rule(
    _range, {"3-5": "three to five"}, then=r"(?![:/]\d|(?:st|[nr]d|th|s)\b)"
)
SPAN = Rule(
    "span",
    rf"(?<=\d(?P<tail> ?[AaPp]\.?[Mm]\.?|st|[nr]d|th|[s%]|°|[:/]\d{{1,4}}| ?B\.?C\.?)? ?)[-–]"
    rf"(?= ?(?:(?(tail)\p{{Sc}}?\d|\d{{1,4}}(?:[:/]\d|st|[nr]d|th|s\b))|present\b|{MONTH}\.? \d"
    rf"|(?<=\d{{4}} ?. ?)\d\d? {MONTH} \d{{4}}))"
    r"|(?<=\d(?P<unit> ?[°\p{L}]{1,8}) ?)[-–](?= ?\p{Sc}?\d[\d.,]{0,12}(?P=unit)(?!\p{L}))",
    "to",
    {"9am-6pm": "nine AM to six PM"},
    triggers=r"[-–](?:(?= ?[\d$£€])|(?= ?[A-Sp])(?:(?<=\d.)|(?<=\d..)|(?<=\d...)|(?<=\d....)))",
)
MULTIPLE = Rule(
    "multiple",
    rf"(?:(?P<low>\d{{1,4}})[-–])?(?P<high>{NOTATION.unsigned})[xX×](?= \p{{Ll}}{{2}})",
    lambda hit: " to ".join(say_number(NOTATION.parse(hit[end])) for end in ("low", "high") if hit[end]) + " times",
    {"4x faster": "four times faster"},
    triggers=SUFFIXED,
)
SCIENTIFIC = science.SCIENTIFIC.rule(
    lambda hit: f"{say_number(hit.value.amount)} times ten to the power of {say_number(hit.value.power)}",
    {"1e-5": "one times ten to the power of minus five"},
)
BARE_DECIMAL = Rule(
    "number",
    r"(?<=(?:(?<![\w.,)\]\"”’'])|\d:\d\d)(?P<lead>\.))\d++",
    lambda hit: say_number(hit.value),
    {".25": "point two five"},
    triggers=PREFIXED,
    parse=lambda match: NOTATION.parse("." + match[0]),
)
LEADING_ZERO = shared.LEADING_ZERO.rule(lambda hit: digits(hit.value.digits), {"007": "zero zero seven"})
NUMBER = NOTATION.number().rule(
    lambda hit: say_number(hit.value), {"-1,200.5": "minus one thousand two hundred point five"}
)
SIGNS_FOR_NUMBERS = (
    shared.CIRCLED_NUMBER.rule(lambda hit: say_number(hit.value), {"②": "two"}),
    shared.ROMAN_SIGN.rule(lambda hit: say_number(hit.value), {"Ⅻ": "twelve"}),
)
