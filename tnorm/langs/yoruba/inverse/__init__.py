"""Yorùbá, from spoken to written."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from tnorm.langs.yoruba.amounts import UNITS
from tnorm.langs.yoruba.inverse import amounts, codes, dates, doubts
from tnorm.langs.yoruba.inverse.numbers import AND
from tnorm.langs.yoruba.inverse.vocabulary import CUES, HALF, MINUS, NUMERAL, Numeral, folded, words_of
from tnorm.langs.yoruba.numbers import MOST_DIGITS, Form
from tnorm.langs.yoruba.wording import PHRASES
from tnorm.rules.context import Context, NumberWords, Verbalizer
from tnorm.rules.inverse import Found, Inverse, InverseOptions
from tnorm.rules.inverse.spans import Said
from tnorm.rules.inverse.words import Words
from tnorm.rules.inverse.writing import Writing
from tnorm.rules.values import Date, Money, Number

_STARTS = frozenset({NUMERAL, *dates.FUSED_DAYS})
_LINKING_CUES = ("it", "more", "less", "by", "times", "point", "out_of", "half")
_LONGEST_LINK = 8
_WRITING = Writing(grouped_from=4, uses_half_sign=True)


def _parse(words: Words, index: int, floor: int, options: InverseOptions) -> Said | None:
    """The value round a number word. It may start earlier, as náírà márùn-ún does, but not before `floor`."""
    word = words[index]
    if not isinstance(word, Numeral):
        return dates.fused_day(words, index)
    if said := dates.part_of_date(words, index):
        return said
    if word.form is Form.ORDINAL:
        return dates.ordinal(words, index, options.smallest)
    if words[index - 1] in CUES["hour"] and (said := dates.time(words, index)):
        return said
    code = codes.code(words, index, floor)
    if code and code[1] - index <= MOST_DIGITS:
        return code
    said = amounts.amount(words, index, floor, options)
    if code and not (said and said[1] >= code[1] and said[:2] != code[:2]):
        return code  # so long a run is an amount only with a sign, a unit or decimals
    if said and isinstance(number := said[2], Number) and not (number.fraction or number.sign):
        return (index, said[1], Date(number.integer)) if dates.is_year(words, index, number.integer) else said
    return said


def _find(line: str, options: InverseOptions) -> Iterator[Found]:
    words, floor = words_of(line), 0
    if _STARTS.isdisjoint(words):
        return
    for index in [place for place, word in enumerate(words) if word in _STARTS]:
        if index >= floor and (said := _parse(words, index, floor, options)):
            first, floor, value = said
            if value is not None:
                yield words.found(first, floor, value)


@cache
def _openers_and_links(has_units: bool) -> tuple[frozenset[str], frozenset[str]]:
    """The words that can open a value, and those that can stand inside one."""
    names = [amounts.currencies(), *([amounts.units()] if has_units else [])]
    openers = {*_STARTS, *codes.LEADS, MINUS, amounts.SHARE}.union(*(each.first_words for each in names))
    links = {AND, HALF, ",", "(", "[", amounts.TO, *dates.LINKS, *codes.LINKS, *amounts.hundredths()}
    links.update(*(CUES[name] for name in _LINKING_CUES), *(each.words for each in names))
    links.update(word for symbol in (UNITS if has_units else ()) for word in folded(UNITS[symbol].after))
    return frozenset(openers), frozenset(links)


def _may_go_on(words: Words, index: int, options: InverseOptions) -> bool:
    """Whether a value may start at the word or run over it, so that the words after it can still change it."""
    openers, links = _openers_and_links(options.units == "symbols")
    for place in range(index, max(-1, index - _LONGEST_LINK), -1):
        if words[place] in openers or doubts.takes_multiplier(words[place - 1]):
            return True
        if words[place] not in links:
            break
    return False


def _settled(line: str, options: InverseOptions) -> int:
    """Up to the next space a word may still grow, even after a hyphen."""
    return words_of(line[: line.rfind(" ") + 1]).settled(partial(_may_go_on, options=options))


def _write_money(money: Money, context: Context) -> str:
    """A currency's code is a word of its own: CAD 5."""
    return _WRITING.write_money(replace(money, currency=money.currency + " " * money.currency.isalpha()), context)


_FORMATTERS: dict[type, Verbalizer] = {
    **_WRITING.formatters(),
    **dates.FORMATTERS,
    Money: _write_money,
    amounts.WordedRange: lambda span, context: f"{context.say(span.low)} {span.link} {context.say(span.high)}",
}


def build(options: InverseOptions, region: str) -> Inverse:
    return Inverse(
        code="yo",
        find=partial(_find, options=options),
        settled=partial(_settled, options=options),
        verbalizers=_FORMATTERS,
        numbers=NumberWords(str, PHRASES["ordinal_in_digits"].format, str),
    )
