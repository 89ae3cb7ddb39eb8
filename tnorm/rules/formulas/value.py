"""The value of a formula's token."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from tnorm.rules.formulas.tree import Row

FORMULA_FLAGS = BROKEN, UNREAD = "broken_formula", "unread_sign"
"""For a language's `flag_names`."""


@dataclass(slots=True)
class Formula:
    row: "Row"
    fault: str = ""
    """Why the source could not be parsed. The row then holds its signs one by one."""
    kind: ClassVar = "formula"
