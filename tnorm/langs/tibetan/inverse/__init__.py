"""Tibetan, from spoken to written."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Literal

from tnorm.langs.tibetan.amounts import SCALES
from tnorm.langs.tibetan.cues import CUES
from tnorm.langs.tibetan.inverse import amounts, dates, doubts, vocabulary
from tnorm.langs.tibetan.inverse.numbers import Whole, digit_run, whole
from tnorm.langs.tibetan.inverse.vocabulary import FIRST, LINKS, NUMERAL, PHRASES, Cutter, numeral_at, particle_before
from tnorm.langs.tibetan.numbers import joined
from tnorm.langs.tibetan.syllables import TSHEG
from tnorm.rules.context import NumberWords, Verbalizer
from tnorm.rules.inverse import Found, Inverse, InverseOptions
from tnorm.rules.inverse.digits import is_code
from tnorm.rules.inverse.spans import Said
from tnorm.rules.inverse.words import Words
from tnorm.rules.inverse.writing import Writing
from tnorm.rules.values import Digits, Scaled


class Options(InverseOptions):
    digits: Literal["latin", "tibetan"] = "latin"
    """0 to 9, or ༠ to ༩."""


_FIRSTS = frozenset(FIRST + particle for particle in ("", "འི", "ར", "ས"))
_STARTS = frozenset({NUMERAL, *LINKS, *_FIRSTS})
_OPENERS = _STARTS | {vocabulary.MINUS}
_NAMES = frozenset({*vocabulary.SYMBOLS, *vocabulary.MONEY})
_INSIDE = frozenset(
    {vocabulary.AND, vocabulary.WITHOUT, vocabulary.FULL, vocabulary.GROUP, vocabulary.POINT, vocabulary.FROM}
    | {*amounts.PARTS, PHRASES["minute"], PHRASES["second"], PHRASES["half"], "གྱི"}
)
_LONGEST_LINK = 5
_CODE_NAMES = frozenset(name.split(TSHEG)[-1] for row in ("phones", "code_names") for name in CUES[row].listed)
_TIBETAN_DIGITS = str.maketrans("0123456789", "༠༡༢༣༤༥༦༧༨༩")
_WRITING = Writing(grouped_from=None, uses_half_sign=True)


def _code(words: Words, index: int) -> Said | None:
    digits, is_cued = digit_run(words, index), words[index - 1] in _CODE_NAMES
    if not is_code(digits, CUES["service_numbers"].listed, is_cued=is_cued):
        return None
    return index, index + len(digits), Digits(digits)


def _read(words: Words, index: int, options: Options) -> Said | None:
    if words[index] in _FIRSTS:
        number, syllable = Whole(1, index + 1), "པོ"
    elif code := _code(words, index):
        return code
    elif not (found := whole(words, index)):
        word = numeral_at(words, index)  # སུམ་ཆ is a third
        return amounts.share(words, index, Whole(word.value, index + 1)) if word else None
    elif not (syllable := dates.syllable_after(words, found)):
        said = amounts.share(words, index, found) or dates.time(words, index, found, is_ordinal=False)
        return said or amounts.quantity(words, index, found, options)
    else:
        number = found._replace(after=found.after + 1)
    said = dates.time(words, index, number, is_ordinal=True)
    return said or dates.ordinal(words, index, number, syllable, options.smallest)


def _parse(words: Words, index: int, options: Options) -> Said:
    said = None if doubts.starts_midway(words, index) else _read(words, index, options)
    if not said or doubts.runs_on(words, said[1]):
        return index, doubts.end_of_run(words, said[1] if said else index + 1), None
    return (index, said[1], None) if said[2] and said[1] <= index + 3 and doubts.is_idiom(words, index) else said


def _find(line: str, options: Options) -> Iterator[Found]:
    words, after = _cutter(options.units)(line), 0
    for index in [place for place, word in enumerate(words) if word in _STARTS]:
        if index < after or (words[index] in LINKS and not _is_short_ten(words, index)):
            continue
        first, after, value = _parse(words, index, options)
        if value is not None:
            start, end, value = words.found(first, after, value)
            yield start, end - len(particle_before(words, after)), value


def _is_short_ten(words: Words, index: int) -> bool:
    """Whether a link syllable and the unit after it are all of a number. In དོན་ལྔ་བརྒྱ the syllable is a noun."""
    unit = numeral_at(words, index + 1, vocabulary.Role.UNIT)
    return bool(unit and unit.value and (unit.particle or words[index + 2] != NUMERAL))


@cache
def _cutter(units: str) -> Cutter:
    return Cutter(has_names=units == "symbols")


def _may_go_on(words: Words, index: int, has_names: bool) -> bool:
    """Whether a value may start at the word or run over it, so that the words after it can still change it."""
    for place in range(index, max(-1, index - _LONGEST_LINK), -1):
        word = words[place]
        if word in _OPENERS or (has_names and word in _NAMES):
            return True
        if not (word in _INSIDE or word.isspace() or vocabulary.is_form_of(word, "པ", "བ")):
            break
    return False


def _settled(line: str, options: Options) -> int:
    cut = _cutter(options.units)
    return cut(cut.finished(line)).settled(partial(_may_go_on, has_names=options.units == "symbols"))


_FORMATTERS: dict[type, Verbalizer] = {
    **_WRITING.formatters(),
    Digits: lambda code, context: context.numbers.digits(code.digits),
    Scaled: lambda scaled, context: joined(SCALES[scaled.scale], context.say(scaled.amount)),
    dates.Nth: lambda nth, context: context.numbers.digits(nth.digits) + nth.syllable,
    amounts.WordedRange: lambda span, context: joined(context.say(span.low), vocabulary.FROM, context.say(span.high)),
}


def _in_tibetan_digits(text: str) -> str:
    return text.translate(_TIBETAN_DIGITS)


def build(options: Options, region: str) -> Inverse:
    digits = _in_tibetan_digits if options.digits == "tibetan" else str
    return Inverse(
        code="bo",
        find=partial(_find, options=options),
        settled=partial(_settled, options=options),
        verbalizers=_FORMATTERS,
        numbers=NumberWords(digits, digits, digits),
    )
