"""The promise `faithful`: text that means something else is said in other words."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tnorm.analysis import Analysis
from tnorm.rules.patterns import Match, Pattern, any_of, compile_pattern
from tnorm.rules.scales import SCALE_ZEROS, times_ten_to
from tnorm.rules.tables import word_lists
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Number

_SWAPS = word_lists(__file__, "swaps")
_UNSPOKEN = compile_pattern(r"[^\p{L}\p{M}\p{N}\p{S}%‰](?!(?<=[-.])\p{Sc}?\.?\d)")
"""Punctuation and spaces, but for the minus and the point of a number that is left in digits."""
_IN_ENTITY = compile_pattern(r"(?<=&#x?[\da-fA-F]{0,6})[\da-fA-F]++;")
_MOST_PLACES = 2
_MOST_REMEMBERED = 100_000

_STARTS = r"(?<=^|[\p{L}\p{M}:=] )"
_ENDS = r"(?=[.。!?]?$|[.。!?,] )"
_NUMBER = r"(?:[1-9]\d{0,2}+(?:,\d{3})++|[1-9]\d{0,8}+|0)(?:\.\d{1,6}+)?"
_LONE_NUMBER = compile_pattern(
    rf"(?P<sign>-?)(?P<currency>[$€]?)(?P<amount>{_NUMBER})(?: ?(?P<scale>[mb]illion|bn))?(?P<unit>%| k[gm])?"
)


class Change(NamedTuple):
    """Something in a text that carries meaning, and how to give it another."""

    place: Pattern
    """Its group `digit` is a digit that shows whether the place is spoken at all."""
    others: Callable[[Match], list[str]]


def _next_digit(match: Match) -> list[str]:
    """The next digit of the same script."""
    value = int(ascii_digits(match[0]))
    return [chr(ord(match[0]) - value + (value + 1) % 10)]


def _swapped(row: str, before: str, after: str) -> Change:
    """Replace a word of a row of `swaps.tsv` with the next word of that row."""
    words = _SWAPS[row]
    following = dict(zip(words, [*words[1:], words[0]], strict=True))
    return Change(compile_pattern(f"(?<={before}){any_of(words)}(?={after})"), lambda match: [following[match[0]]])


CHANGES = (
    Change(compile_pattern(r"(?P<digit>\d)"), _next_digit),
    Change(
        compile_pattern(rf"{_STARTS}[-−](?=[$€]?\.?(?P<digit>[1-9])[\d.]*+(?:%|(?<=^.{{2,6}})°C| km)?{_ENDS})"),
        lambda _: [""],
    ),
    Change(compile_pattern(rf"(?<={_STARTS}[-$]?)\.(?=(?P<digit>[1-9])\d?{_ENDS})"), lambda _: [""]),
    Change(
        compile_pattern(rf"{_STARTS}(?P<digit>[1-9])\d{{0,2}}(?:,\d{{3}}){{1,3}}{_ENDS}"), lambda m: [m[0] + ",000"]
    ),
    _swapped("scales", rf"{_STARTS}[$€]?[1-9]\d?(?<=(?P<digit>\d)) ", _ENDS),
    _swapped("scale_letters", rf"{_STARTS}[$€][1-9]\d?(?<=(?P<digit>\d))", _ENDS),
    _swapped("units", rf"{_STARTS}-?[1-9]\d{{0,2}}(?<=(?P<digit>\d)) ?", _ENDS),
    _swapped("currencies", f"{_STARTS}-?", rf"(?P<digit>[1-9])\d*+{_ENDS}"),
    _swapped("operators", rf"{_STARTS}[1-9]\d? ", r" -?(?P<digit>\d)\d? = \d"),
    _swapped("relations", rf"{_STARTS}[1-9]\d? ", rf" (?P<digit>\d)\d?{_ENDS}"),
    _swapped("trends", r"^|[\p{L}\p{M}] ", r"(?P<digit>\d)[\d.]*+%"),
    _swapped("answers", r"^[\p{L}\p{M}]{1,9}:? ", "$"),
)


def heard(output: str) -> str:
    return _UNSPOKEN.sub("", output)


def other_meanings(text: str, analysis: Analysis | None) -> Iterator[str]:
    """The text with one thing changed that a listener must hear."""
    for change in CHANGES:
        places = [match for match in change.place.finditer(text) if _is_spoken(match, analysis)]
        for match in places[:_MOST_PLACES] + places[_MOST_PLACES:][-_MOST_PLACES:]:
            yield from (text[: match.start()] + other + text[match.end() :] for other in change.others(match))
    if text.isascii() and text.isdecimal() and len(text) < 30:
        for at in range(len(text)):
            pair = text[at : at + 2]
            others = (text[:at] + new + text[at + 2 :] for new in (pair[::-1], "0" + pair))
            yield from (other for other in others if int(other) != int(text))


def _is_spoken(match: Match, analysis: Analysis | None) -> bool:
    """A digit need not be heard if it is dropped with what holds it, such as a link's target or &#38;."""
    if analysis is None:
        return True
    start = match.start("digit") if match.groupdict().get("digit") else match.start()
    has_alias = any(mark.kind == "sub" and first <= start < last for first, last, mark in analysis._marks())
    return not (has_alias or _IN_ENTITY.match(match.string, start) or is_dropped(start, analysis))


def is_dropped(place: int, analysis: Analysis) -> bool:
    """Whether a fix took the character away, with others round it."""
    covering = [fix for fix in analysis.fixes if fix.start <= place < fix.end]
    names = {fix.name for fix in covering}
    size = sum(fix.end - fix.start for fix in analysis.fixes if fix.name in names)
    return "code_block" in names or (size > 2 and ("html_entity" in names or _is_erased(place, analysis)))


def _is_erased(place: int, analysis: Analysis) -> bool:
    """Whether the digit is gone before the rules run. A fix may also keep it in another form, such as 3 for ３."""
    trace = next(trace for trace in reversed(analysis._traces) if trace.offset <= place)
    start, end = place - trace.offset, place - trace.offset + 1
    for step, after in zip(trace.steps, [*(step.text for step in trace.steps[1:]), trace.text], strict=True):
        if any(label and label.rule_name for label in step.labels):
            break
        start, end = step.forward((start, end))
        if not any(map(str.isdecimal, after[start:end])):
            return True
    return False


def said_before(normalize: Callable[[str], str], text: str) -> str | None:
    """An earlier text with another value that was given the same words. Only a lone amount is remembered."""
    match = _LONE_NUMBER.fullmatch(ascii_digits(text))
    if not match:
        return None
    whole, _, decimals = match["amount"].replace(",", "").partition(".")
    number = times_ten_to(Number(whole, decimals.rstrip("0")), SCALE_ZEROS.get(match["scale"] or "", 0))
    sign = match["sign"] * (number != Number("0"))
    value = sign, number.integer, number.fraction, match["currency"], match["unit"]
    seen = _readings_of(normalize)
    if len(seen) > _MOST_REMEMBERED:
        seen.clear()
    earlier_value, earlier = seen.setdefault(heard(normalize(text)), (value, text))
    return None if earlier_value == value else earlier


@lru_cache(maxsize=4)
def _readings_of(_normalize: Callable[[str], str]) -> dict[str, tuple[object, str]]:
    return {}
