"""Writers often give a number in words and then in brackets: ọdún mẹ́ta (3). It is said once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from tnorm.langs.yoruba.amounts import CURRENCIES, CURRENCY_NAMES, UNITS
from tnorm.langs.yoruba.counts import NOTATION, ORDINAL_SUFFIX, ZEROS, times_scale
from tnorm.langs.yoruba.cues import CUES, bare
from tnorm.langs.yoruba.numbers import joined
from tnorm.langs.yoruba.orthography import IN_WORD
from tnorm.langs.yoruba.written_numbers import before_number, skeleton
from tnorm.rules.context import Verbalizer
from tnorm.rules.patterns import Match, any_of, compile_pattern
from tnorm.rules.recognisers import DASH, PERIOD, Recogniser, parse_time
from tnorm.rules.values import Number, Score, Time

_PHRASE = compile_pattern(rf"(?<=(?:(?P<word>{IN_WORD}{{1,60}}+|,)[ -]{{0,3}}+){{1,30}}+)")
_NEXT_WORD = compile_pattern(rf" {{0,3}}(?P<word>{IN_WORD}{{1,40}})")
_AGAINST = {"sodo": 0, "sokan": 1}
"""Sí fused with the second half of a score: sóódo, sóókan."""
_HALVES = ("àti ààbọ̀", "ààbọ̀", "àtààbọ̀")
_LONGEST = 15

Words = Sequence[str]


@dataclass(slots=True)
class Repeat:
    """A bracket that repeats the words before it. `unsaid` is a currency or a unit that only the bracket names."""

    value: Number | Score | Time
    unsaid: str = ""
    kind: ClassVar = "repeat"


def _without(words: Words | None, *endings: str) -> Words | None:
    """If the words end in one of the endings, those before it. Otherwise None."""
    if words is not None:
        for ending in map(skeleton, endings):
            for length in range(1, 5):
                if skeleton(" ".join(words[-length:])) == ending:
                    return words[:-length]
    return None


def _before(words: Words | None, number: Number) -> Words | None:
    """If the words end by spelling the number, those before it. Otherwise None."""
    if words is None or len(number.integer + number.fraction) > _LONGEST or number.fraction[1:].strip("0"):
        return None
    if tenths := int(number.fraction[:1] or 0):
        with_point = _without(before_number(words, tenths), "àti ẹ̀sún", "àti dásímà")
        words = with_point or (_without(words, *_HALVES) if tenths == 5 else None)
    return before_number(words, int(number.integer)) if words else None


def _before_against(words: Words, score: int, is_draw: bool) -> Words | None:
    """The words before sí and the second half of a score. A draw needs no sí: méjì-méjì."""
    if words and _AGAINST.get(skeleton(words[-1])) == score:
        return words[:-1]
    rest = before_number(words, score)
    return rest if is_draw and rest and _without(rest, "sí") is None else _without(rest, "sí")


def _says_time(words: Words, time: Time) -> bool:
    """The part of the day must be in the words if it is in the digits."""
    hour, minute = int(time.hour), int(time.minute or 0)
    earlier = _without(words, *CUES["part_of_day"].listed)
    if earlier is None and (time.period or hour > 12):
        return False
    rest: Words | None = earlier or words
    if minute == 30 and (before_half := _without(rest, *_HALVES)):
        rest = before_half
    elif minute:
        rest = _without(before_number(earlier or words, minute), "kọjá ìṣẹ́jú", "kọjá")
    return _before(rest, Number(str(hour % 12 or 12))) is not None


def _parse(match: Match) -> Repeat | None:
    found = _PHRASE.match(match.string, match.start())
    words: Words = found.captures("word")[::-1] if found else []
    if match["hour"]:
        time = parse_time(match)
        return Repeat(time) if time and _says_time(words, time) else None
    number = times_scale(NOTATION.parse(match["amount"]), match["scale"] or "")
    if against := match["against"]:
        rest = _before(_before_against(words, int(against), against == match["amount"]), number)
        return None if rest is None else Repeat(Score((number, NOTATION.parse(against))))
    if match["unit"] == "%":
        whole = _without(words, "nínú ọgọ́rùn-ún")
        rest = _before(whole or words, number)
        is_share = whole or (rest and bare(rest[-1]) in CUES["share"])
        return None if rest is None else Repeat(number, "" if is_share else UNITS["%"].after)
    if match["currency"] or match["unit"]:
        return _with_name(match, words, number)
    rest = _before(words, number)
    if rest is None and number.integer.endswith("0") and len(number.integer) > 1 and number.integer != "10":
        # A round number goes before its noun: ogún ọdún (20).
        rest = _before(words[:-1], number) if words and words[-1].islower() else None
    return None if rest is None else Repeat(number)


def _with_name(match: Match, words: Words, number: Number) -> Repeat | None:
    currency = match["currency"]
    name = CURRENCIES[currency].one if currency else joined(UNITS[match["unit"]].one, UNITS[match["unit"]].after)
    names = CURRENCY_NAMES[currency] if currency else {bare(name)}
    unnamed = _without(words, *names)
    rest = _before(unnamed or words, number)
    if rest is None:
        return None
    after = _NEXT_WORD.match(match.string, match.end())
    is_said = unnamed or _without(rest, *names) is not None or (after and bare(after["word"]) in names)
    return Repeat(number, "" if is_said else name)


RULE = Recogniser(
    "repeat",
    rf"[(\[] ?(?:(?P<hour>\d\d?)(?::(?P<minute>\d\d)|(?= ?[AaPp]))(?:{PERIOD})?"
    rf"|(?P<currency>{any_of(CURRENCY_NAMES)})?(?P<amount>{NOTATION.unsigned})"
    rf"(?:(?(currency)(?!)|(?:{ORDINAL_SUFFIX}| ?{DASH} ?(?P<against>\d{{1,3}})| ?(?P<unit>{any_of(UNITS.listed)})))"
    rf"| ?(?P<scale>{any_of(ZEROS)}))?) ?[)\]]",
    r"[(\[](?=\D{0,4}\d)",
    _parse,
).rule(
    examples={"ọdún mọ́kàndínlógún (19) ni": "ọdún mọ́kàndínlógún ni", "ẹgbẹ̀rún méjì (₦2,000)": "ẹgbẹ̀rún méjì náírà"},
    before=rf"{IN_WORD}(?P<lead> {{0,3}})",
)

VERBALIZERS: dict[type, Verbalizer] = {Repeat: lambda repeat, _: repeat.unsaid and f" {repeat.unsaid}"}
