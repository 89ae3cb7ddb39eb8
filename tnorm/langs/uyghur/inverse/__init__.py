"""Uyghur, from spoken to written."""

from collections.abc import Iterator
from functools import partial

from tnorm.langs.uyghur.inverse import amounts, codes, dates, doubts
from tnorm.langs.uyghur.inverse.amounts import Said
from tnorm.langs.uyghur.inverse.numbers import whole
from tnorm.langs.uyghur.inverse.vocabulary import NUMERAL, in_script_of, numeral_at, words_of
from tnorm.langs.uyghur.inverse.writing import FORMATTERS, inflected
from tnorm.rules.inverse import Found, Inverse, InverseOptions
from tnorm.rules.inverse.words import Words
from tnorm.rules.values import Number, Ordinal

_OPENERS = (NUMERAL, amounts.MINUS, amounts.PLUS)
_LINKS = frozenset(
    {*doubts.JOINERS, *codes.COMMAS, *dates.LINKS, *amounts.NAMES.inner_words}
    | {doubts.HALF, amounts.AGAINST, amounts.BELOW}
)
_LONGEST_LINK = 4


def _is_whole(words: Words, said: Said) -> bool:
    """A scale word stays after decimals: 2.5 مىليون."""
    scale = numeral_at(words, said.after)
    is_scaled = isinstance(said.value, Number) and said.value.fraction and scale and scale.value >= 1000
    return bool(is_scaled) or not doubts.runs_on(words, said.after)


def _read(words: Words, index: int, sign: str, options: InverseOptions) -> Said | None:
    number = whole(words, index)
    assert number
    if number.is_ordinal:
        return None if sign else dates.ordinal(words, index, number, options.smallest)
    if not sign and (said := dates.time(words, index, number) or codes.code(words, index)):
        return said
    return amounts.quantity(words, index, sign, options)


def _parse(words: Words, index: int, options: InverseOptions) -> tuple[int, Said]:
    """The value at a number word, and the index of its first word, which may be a sign."""
    if after := doubts.idiom_ends(words, index):
        return index, Said(None, after)
    sign, length = amounts.sign_before(words, index)
    first = index - length
    if below := amounts.below_zero(words, index):
        if not below.value:
            return index, below
        sign, first, index = below.value, index, below.after
    said = None if doubts.starts_midway(words, index) else _read(words, index, sign, options)
    if said and _is_whole(words, said):
        return first, said
    return index, Said(None, doubts.end_of_run(words, said.after - 1 if said else index))


def _find(line: str, options: InverseOptions) -> Iterator[Found]:
    words, after = words_of(line), 0
    if NUMERAL not in words:
        return
    for index in [place for place, word in enumerate(words) if word == NUMERAL]:
        if index < after:
            continue
        first, (value, after, ending) = _parse(words, index, options)
        if value is not None:
            start, end, value = words.found(first, after, inflected(value, in_script_of(words.written(index), ending)))
            yield start, end + (len(words.gap_before(after)) if type(value) is Ordinal else 0), value


def _may_go_on(words: Words, index: int) -> bool:
    """Whether a value may start at the word or run over it, so that the words after it can still change it."""
    for place in range(index, max(-1, index - _LONGEST_LINK), -1):
        if words[place] in _OPENERS:
            return True
        if words[place] not in _LINKS:
            break
    return False


def _settled(line: str) -> int:
    """Up to the next space a word may still grow."""
    return words_of(line[: line.rfind(" ") + 1]).settled(_may_go_on)


def build(options: InverseOptions, region: str) -> Inverse:
    return Inverse(code="ug", find=partial(_find, options=options), settled=_settled, verbalizers=FORMATTERS)
