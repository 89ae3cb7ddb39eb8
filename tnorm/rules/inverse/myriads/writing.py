"""The formatters. Words inside a value, such as 号 or 日 and 到 or 至, are written as the speaker chose them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tnorm.rules import values
from tnorm.rules.context import Context, NumberWords, Verbalizer
from tnorm.rules.inverse.writing import Writing


def said(context: Context) -> str:
    return context.text[context.start : context.end]


def word_said(context: Context, choices: Sequence[str]) -> str:
    """The first of the words that the speaker used; failing that, the first."""
    spoken = said(context)
    return next((word for word in choices if word in spoken), choices[0])


@dataclass(frozen=True, kw_only=True)
class MyriadWriting(Writing):
    groups: Mapping[str, int]
    """The group words that stay, from the largest down, and their zeros."""
    only_round: bool
    """Whether they stay only in a multiple of ten thousand."""
    ranges: Sequence[str]
    mixed: str
    """Between a whole number and a fraction."""

    def formatters(self) -> dict[type, Verbalizer]:
        return super().formatters() | {values.Range: self.write_range}

    def number_words(self) -> NumberWords:
        return NumberWords(self.with_groups, lambda digits: "第" + self.with_groups(digits), str)

    def with_groups(self, digits: str) -> str:
        """1億2000万"""
        if len(digits) < 5 or (self.only_round and not digits.endswith("0000")):
            return digits
        written = ""
        for word, zeros in self.groups.items():
            times, digits = digits[:-zeros].lstrip("0"), digits[-zeros:]
            written += times and self.with_groups(times) + word
        return written + digits.lstrip("0")

    def write_number(self, number: values.Number, context: Context) -> str:
        if number.fraction:
            return super().write_number(number, context)
        return number.sign + self.with_groups(number.integer)

    def write_range(self, span: values.Range, context: Context) -> str:
        return context.say(span.low) + word_said(context, self.ranges) + context.say(span.high)

    def write_fraction(self, fraction: values.Fraction, context: Context) -> str:
        return super().write_fraction(fraction, context).replace(" ", self.mixed)

    def write_date(self, date: values.Date, context: Context) -> str:
        """A year alone is only its numerals, since it may be one of several before a 年."""
        if not date.month:
            return date.year
        day_word = said(context)[-1:] if said(context).endswith(("日", "号", "號")) else ""
        return f"{date.year and date.year + '年'}{date.month}月{date.day and date.day + day_word}"
