"""English, from spoken to written."""

from tnorm.langs.english.inverse import dates
from tnorm.langs.english.inverse.finder import find
from tnorm.langs.english.inverse.holding import settled
from tnorm.rules.context import NumberWords
from tnorm.rules.inverse import Inverse, InverseOptions, keep_numbers_apart
from tnorm.rules.inverse.writing import Writing

_ORDINAL_ENDINGS = {"1": "st", "2": "nd", "3": "rd"}


def _ordinal(digits: str) -> str:
    """
    >>> _ordinal("21"), _ordinal("112")
    ('21st', '112th')
    """
    return digits + ("th" if digits[-2:-1] == "1" else _ORDINAL_ENDINGS.get(digits[-1], "th"))


def _join(before: str, written: str, after: str) -> tuple[str, str, str]:
    """At the end of a sentence, "p.m." needs no second full stop."""
    return keep_numbers_apart(before, written.removesuffix(".") if after[:1] == "." else written, after)


def build(options: InverseOptions, region: str) -> Inverse:
    return Inverse(
        code="en",
        find=lambda line: find(line, options),
        settled=settled,
        verbalizers=Writing(range="{} to {}").formatters() | dates.FORMATTERS,
        numbers=NumberWords(str, _ordinal, str),
        join=_join,
    )
