"""The rule list that a new language starts from."""

from collections.abc import Collection

from tnorm.rules import codes, marks, science, signs, times
from tnorm.rules import recognisers as shared
from tnorm.rules.amounts import Notation
from tnorm.rules.formulas import equation
from tnorm.rules.numerals import DOTTED_THOUSANDS
from tnorm.rules.scales import SCALE_ZEROS, is_scale
from tnorm.rules.types import Rule


def standard_rules(
    notation: Notation,
    units: Collection[str] = (),
    currencies: Collection[str] = (),
    *,
    symbols: Collection[str] = (),
    day_first: bool = True,
    formulas: bool = False,
) -> list[Rule]:
    """Every shared form that needs no cue words, in an order that works. Put a language's own rules before them.

    With `formulas`, the language needs a verbalizer for `Formula`.
    """
    recognisers = [
        shared.EMAIL,
        shared.URL,
        *([equation(notation, units)] if formulas else []),
        signs.list_marker(),
        times.TIMESTAMP,
        shared.year_first_date(),
        shared.year_last_date(day_first=day_first),
        shared.telephone(),
        codes.MASKED,
        codes.HEXADECIMAL,
        codes.NETWORK_ADDRESS,
        shared.clock_time(),
        shared.HOUR_WITH_PERIOD,
        notation.score(),
        DOTTED_THOUSANDS,
        shared.VERSION,
        science.SCIENTIFIC,
        science.angle(notation),
        *(
            [notation.money(currencies, SCALE_ZEROS), notation.money_after(currencies, SCALE_ZEROS)]
            if currencies
            else []
        ),
    ]
    rules = [each.rule() for each in recognisers]
    rules.append(notation.scaled().rule(when=is_scale(lambda _: False)))
    recognisers = [
        *([notation.measure(units)] if units else []),
        notation.rating(),
        notation.fraction(),
        notation.range(),
        shared.LEADING_ZERO,
        notation.number(),
        shared.CIRCLED_NUMBER,
        shared.ROMAN_SIGN,
        science.POWER,
        science.SUBSCRIPT,
        signs.LINK,
        *([shared.OPERATOR, signs.ZONE_SIGN, signs.GRADE_SIGN] if symbols else []),
        signs.BOUND,
        signs.ABOUT,
        signs.NUMBER_SIGN,
        signs.OR_MORE,
        marks.TASK_BOX,
        marks.MARKS,
        *([shared.symbol(symbols)] if symbols else []),
    ]
    return [*rules, *(each.rule() for each in recognisers)]
