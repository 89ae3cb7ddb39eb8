"""The nodes of a formula. Operators stay in a flat row, because they are said in the order in which they stand."""

from dataclasses import dataclass
from typing import TypeAlias

from tnorm.rules.values import Fraction, Number


@dataclass(slots=True, frozen=True)
class Letter:
    """A variable or a constant, such as x, π or ∞, or an unknown TeX command with its backslash."""

    name: str


@dataclass(slots=True)
class Text:
    """Words, or an amount with its unit. It is read as it would be outside a formula."""

    text: str


@dataclass(slots=True)
class Function:
    """The name of a function: sin, log, det."""

    name: str


@dataclass(slots=True, frozen=True)
class Sign:
    """An operator, a relation or a comma, in its standard form: × for *, ≤ for <=."""

    sign: str


@dataclass(slots=True)
class Group:
    """A row in brackets."""

    row: "Row"
    opening: str = "("
    closing: str = ")"


@dataclass(slots=True)
class Form:
    """A construct, such as a fraction or a power. Its name is its row in a language's table."""

    name: str
    parts: tuple["Row", ...]


Node: TypeAlias = Number | Fraction | Letter | Text | Function | Sign | Group | Form
Row: TypeAlias = tuple[Node, ...]


def sign_of(node: Node | None) -> str:
    """The node's sign, or "" if it is no sign."""
    return node.sign if type(node) is Sign else ""


def form_of(node: Node | None) -> str:
    """The node's name, or "" if it is no form."""
    return node.name if type(node) is Form else ""


def node_at(row: "Row | list[Node]", place: int) -> Node | None:
    return row[place] if 0 <= place < len(row) else None
