"""Writes out the short form of a measurement's uncertainty, which a formula would read as a product."""

from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix

# Only before a power of ten, because 0.125(8) = 1 is a product.
_MEASURED = r"(?<![\w.,])(?P<value>\d\.(?P<decimals>\d{3,15}+))[(（](?P<error>\d{1,2}+)[)）](?= ?[×x] ?10[\^⁻⁰¹²³⁴-⁹])"


def _with_plus_or_minus(match: Match) -> str:
    """The digits in brackets count in the value's last decimal place."""
    return f"({match['value']} ± 0.{match['error'].zfill(len(match['decimals']))})"


UNCERTAINTY = Fix("uncertainty", _MEASURED, _with_plus_or_minus, triggers=r"[(（](?<=\d\d\d.)(?=\d)")
