"""What all Yorùbá verbalizers share: the table of phrases, and a number in the form that its place asks for."""

from dataclasses import dataclass

from tnorm.langs.yoruba.numbers import Form, digit_by_digit, joined, numeral
from tnorm.rules.context import Context
from tnorm.rules.tables import table
from tnorm.rules.values import Number
from tnorm.rules.wording import Wording

PHRASES = table(__file__, "phrases")
_WHOLE_MILLIONS = "000000"
_NOUN_PHRASES = frozenset(("hours", "minutes", "seconds", "degrees", "star_count", "stars_out_of"))


@dataclass(frozen=True)
class DecimalPoint:
    """The words for the point come from the option `decimal_word`, so `build` adds the verbalizer for this."""


def in_form(number: Number, context: Context, form: Form = Form.AFTER_NOUN) -> str:
    words = numeral(number.integer, form)
    if decimals := number.fraction:
        if number.integer.endswith(_WHOLE_MILLIONS):  # or 2,000,000.5 would be heard as 2.5 million
            words = joined(words, PHRASES["and"], numeral("0"))
        words = joined(
            words, context.say(DecimalPoint()), digit_by_digit(decimals) if decimals[1:] else numeral(decimals)
        )
    return WORDING.signed(number.sign, words, context) if number.sign else words


class _Wording(Wording):
    def fill(self, phrase: str, context: Context, *parts: object) -> str:
        """A number after a noun takes its m- form: wákàtí mẹ́ta."""
        if phrase in _NOUN_PHRASES:
            parts = tuple(in_form(part, context) if isinstance(part, Number) else part for part in parts)
        return super().fill(phrase, context, *parts)


WORDING = _Wording(PHRASES, table(__file__, "symbols"), table(__file__, "address_signs"))
