"""The promise `reversible`: the inverse writes the value that was spoken."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tnorm.denormalizer import Denormalizer
from tnorm.langs import locate, optional_part
from tnorm.normalizer import Normalizer
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.scales import MYRIAD_ZEROS, SCALE_ZEROS, times_ten_to
from tnorm.rules.unicode import ascii_digits, nfkc
from tnorm.rules.values import Date, Fraction, Money, Number, Ordinal
from tnorm.testing.meaning import heard
from tnorm.tokens import Token

_KINDS = ("cardinal", "decimal", "ordinal", "fraction", "percent", "measure", "money", "date", "time")
_ALWAYS_WRITTEN = range(11, 10**9)
_MOST_DIGITS_OF_AMOUNT = 12
_HIGHEST_DENOMINATOR = 19
_YEARS = range(1000, 2100)

_DIGIT = compile_pattern(r"\d")
_TIBETAN = compile_pattern(r"\p{Tibetan}")
_TAG = compile_pattern("<[!/A-Za-z][^>]*+>")
_PLURAL = compile_pattern(r"\d['’]?s$")
_VULGAR_FRACTION = compile_pattern(r"\p{Decomposition_Type=Fraction}")
_SIZE = compile_pattern(r"(?<=^\p{Sc}?)-|[1-9]\d*+(?:\.\d*[1-9])?|\.\d*[1-9]")
_IN_MYRIADS = compile_pattern(r"(?<![\d.])(?:(?P<count>\d{1,8}|(?<=\d万))(?P<scale>[万億亿兆京]))++(?P<rest>\d{0,4})")


def lost_on_the_way_back(token: Token) -> str | None:
    """What goes wrong when a token is spoken alone and written again, if anything."""
    if token.kind not in _KINDS or not _DIGIT.search(token.written) or not (ways := _both_ways(token.lang)):
        return None
    if _TAG.search(token.written):
        return None  # what markup holds may be several values, and reads otherwise without the document round it
    speak, write = ways
    alone, *others = speak.analyze(source := token.written.strip()).tokens
    if others or alone.kind not in _KINDS or _PLURAL.search(source) or not _is_said_by_people(alone.value):
        return None
    written = write(spoken := alone.spoken)
    is_said_alike = any(heard(speak(form)) == heard(spoken) for form in (written, _in_digits(written)))
    is_same_date = isinstance(alone.value, Date) and alone.value in (
        each.value for each in speak.analyze(written).tokens
    )
    if not (is_said_alike or is_same_date) and _sizes(written) not in map(_sizes, _plain_forms(source, alone.value)):
        return f"{source!r} is said {spoken!r}, which is written {written!r}"
    is_count = source.isdecimal() and token.kind == "cardinal" and int(source) not in _YEARS
    if written == spoken and is_count and int(source) in _ALWAYS_WRITTEN:
        return f"{source!r} is said {spoken!r}, which stays in words"
    return None


def _is_said_by_people(value: Any) -> bool:
    """Rarer values can be ambiguous once spoken: "twenty one hundredths" is both 21/100 and 20/100."""
    if isinstance(value, Fraction):
        parts = value.numerator, value.denominator
        return all(map(str.isdecimal, parts)) and 0 < int(parts[0]) < int(parts[1]) <= _HIGHEST_DENOMINATOR
    if isinstance(value, Date):
        return not value.year or (value.year.isdecimal() and int(value.year) in _YEARS)
    if isinstance(value, Ordinal):
        return len(value.digits) <= _MOST_DIGITS_OF_AMOUNT
    if _TIBETAN.match(scale := getattr(value, "scale", "")) and (value.amount.sign or " " in scale):
        return False  # the scale is said first, so these are "thousands minus five" and "thousands, millions five"
    if getattr(value, "upto", None) or scale in ("百", "千"):
        return False  # 三点五百人 is also "at three, 500 people", and 一点一千円 is "one item, 1000 yen"
    if isinstance(value, Money) and value.currency[1:].endswith("$"):
        return False  # the name of BM$, 百慕大元, starts with a numeral
    amount = value if isinstance(value, Number) and value.fraction else getattr(value, "amount", None)
    if isinstance(amount, Number):
        return len(amount.integer) <= _MOST_DIGITS_OF_AMOUNT
    return amount is None or _is_said_by_people(amount)


def _plain_forms(source: str, value: Any) -> Iterator[str]:
    """The ways to write a value that `_sizes` can read. The source may have a scale (€6b), or be damaged (â€“1g)."""
    yield source.replace(".", "/") if isinstance(value, Date) else source  # the dots of a date are no decimal points
    amount = getattr(value, "amount", value)
    if isinstance(amount, Number):
        zeros = (SCALE_ZEROS | MYRIAD_ZEROS).get(getattr(value, "scale", ""), 0)
        for number in amount, times_ten_to(amount, zeros):
            yield f"{number.sign}{number.integer}.{number.fraction}"
        if isinstance(value, Money) and not value.scale and len(amount.fraction) in (1, 2):
            yield f"{amount.sign}{amount.integer} {amount.fraction:0<2}"  # with its cents apart


def _sizes(text: str) -> list[str]:
    """The sign and the numbers in a text."""
    return _SIZE.findall(_VULGAR_FRACTION.sub(lambda match: " " + nfkc(match[0]), _in_digits(text)))


def _in_digits(text: str) -> str:
    """The text with plain digits for each number: 11000 for 1万1000."""
    return _IN_MYRIADS.sub(_multiplied_out, ascii_digits(text).replace(",", ""))


def _multiplied_out(match: Match) -> str:
    total = 0
    for count, scale in zip(match.captures("count"), match.captures("scale"), strict=True):
        size = 10 ** MYRIAD_ZEROS[scale]
        # What stands before a scale and is smaller is counted by it: 1万2000亿.
        total += (total % size) * (size - 1) + int(count or 0) * size
    return str(total + int(match["rest"] or 0))


@lru_cache(maxsize=16)
def _both_ways(lang: str) -> tuple[Normalizer, Denormalizer] | None:
    has_inverse = optional_part(locate(lang).module, "inverse")
    return (Normalizer(lang), Denormalizer(lang, smallest=0)) if has_inverse else None
