"""Decides where a listener must be told how a formula is grouped."""

from tnorm.rules.formulas.forms import only_groups
from tnorm.rules.formulas.signs import ADDITIVE, BREAKS, MULTIPLICATIVE, UNARY
from tnorm.rules.formulas.structure import is_differential
from tnorm.rules.formulas.tree import Form, Function, Group, Letter, Node, Row, Sign, Text, node_at, sign_of
from tnorm.rules.values import Fraction, Number

MARKED = frozenset({"index", "prime", "star", "inverse", "transpose", "vector", "bar", "hat", "dot", "tilde"})
"""The forms that only name another variable."""
RAISED = frozenset({"square", "cube", "power", "superscript", "factorial", "degrees", "percent"})
"""The forms that apply to the one operand before them."""

_SIGNS_OF_NUMBERS = frozenset(UNARY.values())
_IN_A_PRODUCT = {"", *MULTIPLICATIVE, *_SIGNS_OF_NUMBERS}
_BEFORE_A_PRODUCT = {"", "×", *ADDITIVE, *BREAKS, *_SIGNS_OF_NUMBERS}
_AFTER_A_PRODUCT = {"", *MULTIPLICATIVE, *ADDITIVE, *BREAKS}


def is_atom(row: Row) -> bool:
    """Whether the row is heard as one thing: x, 12, x₁."""
    if len(row) != 1:
        return not row
    node = row[0]
    if type(node) is Form:
        return node.name in MARKED and is_atom(node.parts[0])
    return type(node) is not Fraction and not (type(node) is Group and only_groups(node))


def is_simple(row: Row) -> bool:
    """Whether the row is heard as one term: -2x², n!, sin x."""
    if len(row) == 1 and type(only := row[0]) is Form and only.name == "apply":
        return not _is_short_root(only.parts[1])
    factors = row[1:] if is_signed(row) else row
    return all(map(_is_light, factors)) and not any(map(_needs_times, factors, factors[1:]))


def is_enclosed(row: Row) -> bool:
    """Whether the row needs no brackets as the part of a form: it is simple, or it shows its own end."""
    return is_simple(row) or (len(row) == 1 and type(row[0]) is Group) or _is_short_root(row)


def is_signed(row: Row) -> bool:
    return bool(row) and sign_of(row[0]) in _SIGNS_OF_NUMBERS


def _is_short_root(row: Row) -> bool:
    only = row[0] if len(row) == 1 else None
    return type(only) is Form and only.name in ("square root", "cube root") and is_simple(only.parts[0])


def _is_light(node: Node) -> bool:
    if type(node) is Form:
        return (node.name in MARKED or node.name in RAISED) and is_atom(node.parts[0])
    return type(node) in (Number, Letter, Text, Function)


def _needs_times(left: Node, right: Node) -> bool:
    if type(left) in (Sign, Text, Function) or type(right) in (Sign, Text):
        return False
    if not (_is_light(left) and _is_light(right)):
        return True
    if type(right) is Form and type(node_at(right.parts[0], 0)) is Number:  # 5(2)³
        return True
    if type(left) is Form and left.name in ("power", "index"):  # or the next factor would be heard as part of it
        return left.name == "power" or type(node_at(left.parts[1], 0)) is not Number
    return False


def says_times(row: Row, place: int) -> bool:
    """Whether "times" is said before the node at `place`: in 2(x + 1) and 2√x, but not in 2x or f(x) dx."""
    if not place or not _needs_times(row[place - 1], row[place]):
        return False
    return not is_differential(row[place], node_at(row, place + 1))


def says_brackets(group: Group, before: Node | None, after: Node | None) -> bool:
    """Whether the meaning would change without the group's brackets."""
    if not only_groups(group):
        return True
    if is_atom(group.row):
        return False
    inner = set(map(sign_of, group.row))
    if inner <= _IN_A_PRODUCT:
        is_signed_value = is_signed(group.row) and is_atom(group.row[1:])
        return not is_signed_value and not (sign_of(before) in _BEFORE_A_PRODUCT and sign_of(after) in _AFTER_A_PRODUCT)
    is_sum = inner <= _IN_A_PRODUCT | ADDITIVE
    is_free_before = ends_side(before) or (is_sum and sign_of(before) == "+")
    is_free_after = ends_side(after) or (is_sum and sign_of(after) in ADDITIVE)
    return not (is_free_before and is_free_after)


def ends_side(neighbour: Node | None) -> bool:
    return neighbour is None or sign_of(neighbour) in BREAKS
