"""The Tibetan rules, in the order in which they are tried."""

from dataclasses import replace

from tnorm.langs.tibetan import amounts, codes, signs, times
from tnorm.langs.tibetan.amounts import CURRENCIES, DEGREES, NOTATION, SCALE_BEFORE, SCALES, UNITS, say_cardinal
from tnorm.langs.tibetan.cues import COUNTED, CUES, ORDINAL_END, PAD
from tnorm.langs.tibetan.numbers import EVERY_WORD
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.patterns import Match, any_of
from tnorm.rules.recognisers import COMPOUND, DASH, Recogniser
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Fraction, Number

_FRACTION = NOTATION.fraction()


def _near(*kinds: str) -> str:
    cue = any_of(word for kind in kinds for word in CUES[kind])
    return f"(?:(?=.{{0,50}}{cue})|(?<={cue}.{{0,50}}))"


def _parse_digits(match: Match) -> Number:
    return Number("".join(shared.digit_runs(match["whole"])), "".join(shared.digit_runs(match["decimals"] or "")))


def _parse_fraction(match: Match) -> Fraction | None:
    """120/80 and 2023/24 are pairs of numbers."""
    fraction: Fraction = _FRACTION.parse(match)
    return fraction if int(fraction.numerator) <= max(int(fraction.denominator), 19) else None


def _list_marker(hit: Hit) -> str:
    spoken = say_cardinal(hit)
    return spoken + ("་། " if spoken.endswith("ང") else "། " if hit.end < len(hit.match.string) else "།")


_LIST_MARKER = Recogniser(
    "list_marker",
    r"(?<=^ *(?P<lead>[(（༼]?))(?P<whole>\d{1,3}+)(?P<decimals>)(?: (?=[༽)）]))?[།༽)）.、]{1,2}+(?!\d|(?<=\.)[a-z]) *",
    r"[\d](?=\d*+(?:[།༽)）.、]| [༽)）]))",
    _parse_digits,
)
_GROUPED_BY_POINTS = Recogniser(
    "number",
    r"(?P<whole>\d{1,3}+(?P<cut>[.།])(?:\d\d(?P=cut)){0,3}\d{3}(?:(?P=cut)\d{3}){0,4})(?<=\d\D\d{2,3}\D\d{3})"
    r"(?:[.།](?P<decimals>\d\d))?(?!\d)",
    COMPOUND,
    _parse_digits,
)
# A match also starts at 10:30 and lasts 3-5 days. སྐར་མ is a point as well as a minute.
_IS_SCORE = (
    rf"(?:(?<!{COUNTED}|དུས་ཚོད{PAD})|(?<=སྐར་མ{PAD}))(?=\d\d? ?[-–:：] ?\d\d?(?![\d:]|{PAD}བར))"
    rf"(?:{_near('results')}|(?!\d\d?[:：]\d[05༠༥]){_near('contests')}|(?=\d\d? ?[-–] ?\d\d?{PAD}ཐོབ))"
)

RULES = (
    signs.HONORIFIC,
    *codes.ADDRESSES,
    _LIST_MARKER.rule(_list_marker, {"༢༽ ཡི་གེ": "གཉིས། ཡི་གེ", "(3)ཡི་གེ": "གསུམ། ཡི་གེ"}),
    shared.CIRCLED_NUMBER.rule(_list_marker, {"②ཡི་གེ": "གཉིས། ཡི་གེ"}, then=" ?"),
    *times.DATES,
    *codes.PHONES,
    NOTATION.score(f"[:：]| ?{DASH} ?").rule(
        amounts.say_score, {"2-0 རྒྱལ་ཁ": "གཉིས་དང་ཀླད་ཀོར་རྒྱལ་ཁ"}, before=_IS_SCORE, triggers=r"[\d](?=\d? ?[-–:：] ?\d)"
    ),
    *times.TIMES,
    NOTATION.score().rule(amounts.say_score, {"2:1": "གཉིས་དང་གཅིག"}),
    _GROUPED_BY_POINTS.rule(say_cardinal, {"2.000.000": "ཁྲི་ཉིས་བརྒྱ"}),
    shared.VERSION.rule(
        lambda hit: "་ཚེག་".join(map(hit.numbers.cardinal, hit.value.parts)), {"1.2.3": "གཅིག་ཚེག་གཉིས་ཚེག་གསུམ"}
    ),
    NOTATION.money(CURRENCIES, SCALES).rule(
        amounts.say_money, {"$5": "ཨ་སྒོར་ལྔ", "དབྱིན་སྒོར་ས་ཡ་£9": "དབྱིན་སྒོར་ས་ཡ་དགུ"}, before=SCALE_BEFORE
    ),
    NOTATION.money_after(CURRENCIES, SCALES).rule(amounts.say_money, {"5€": "ཡུ་སྒོར་ལྔ"}, before=SCALE_BEFORE),
    NOTATION.measure(DEGREES, "temperature").rule(
        amounts.say_temperature, {"-5℃": "ཀླད་ཀོར་འོག་གི་ཏུའུ་ལྔ"}, before=f"(?P<lead>(?:ཏུའུ{PAD}(?=[-−–－]))?)"
    ),
    science.angle(NOTATION).rule(amounts.say_angle, {"30°4′": "ཏུའུ་སུམ་ཅུ་དང་སྐར་མ་བཞི"}),
    NOTATION.measure(UNITS).rule(
        amounts.say_measure,
        {"5kg": "སྤྱི་རྒྱ་ལྔ", "བརྒྱ་ཆ་5%": "བརྒྱ་ཆ་ལྔ", "5%-6%": "བརྒྱ་ཆ་ལྔ་ནས་དྲུག་བར"},
        before=SCALE_BEFORE,
        then=r"(?!(?<=[°º\d])\d)",
    ),
    replace(_FRACTION, parse=_parse_fraction).rule(amounts.say_fraction, {"1/4": "བཞི་ཆ་གཅིག", "2½": "གཉིས་དང་ཕྱེད་ཀ"}),
    NOTATION.range().rule(times.say_range, {"3~5": "གསུམ་ནས་ལྔ་བར"}, then=f"(?:{ORDINAL_END})?"),
    times.ORDINAL,
    times.MONTH,
    codes.LEADING_ZERO,
    NOTATION.number().rule(say_cardinal, {"༢༨": "ཉི་ཤུ་རྩ་བརྒྱད", "༣།༢": "གསུམ་ཚེག་གཉིས", "-3": "མོ་གྲངས་གསུམ"}),
    Rule(
        "fraction",
        rf"(?<!(?:\p{{N}}|{any_of(EVERY_WORD)}) ?)[༪-༲](?! ?(?:\p{{N}}|{any_of(EVERY_WORD)}|བཅོ))",
        amounts.say_half_digit,
        {"༫": "གཅིག་དང་ཕྱེད་ཀ"},
        triggers="[༪-༲]",
    ),
    shared.ROMAN_SIGN.rule(say_cardinal, {"Ⅲ": "གསུམ"}),
    *signs.SIGNS,
)
