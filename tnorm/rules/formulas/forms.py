"""Chooses the node for each construct, once its parts are known."""

from tnorm.rules.formulas.signs import ADDITIVE, BREAKS, CLOSING
from tnorm.rules.formulas.tree import Form, Function, Group, Letter, Node, Row, Sign, Text, form_of, node_at, sign_of
from tnorm.rules.values import Fraction, Number

_ENCLOSURES = {"|": "absolute", "‖": "norm", "⌊": "floor", "⌈": "ceiling"}
_RAISED_SIGNS = {"∘": "degrees", "°": "degrees", "′": "prime", "×": "star", "⋆": "star", "⊤": "transpose"}
_POWERS = {"2": "square", "3": "cube"}
_ALWAYS_FUNCTIONS, _OFTEN_FUNCTIONS = frozenset("fgFO"), frozenset("hGHPΓΦ")
_ONE, _TWO, _THREE = Number("1"), Number("2"), Number("3")
_MINUS_ONE = (Sign("negative"), _ONE)


def fraction(numerator: Row, denominator: Row) -> Node:
    """Small whole numbers make a fraction that has a name, such as three quarters."""
    top, bottom = small_integer(numerator), small_integer(denominator)
    if 0 < top < 20 and 1 < bottom <= 10 and top % bottom:
        return Fraction(str(top), str(bottom))
    return Form("fraction", (bare(numerator), bare(denominator)))


def root(radicand: Row, degree: Row = (_TWO,)) -> Form:
    if degree in ((_TWO,), (_THREE,)):
        return Form("square root" if degree == (_TWO,) else "cube root", (bare(radicand),))
    return Form("root", (bare(radicand), degree))


def power(base: Node, exponent: Row) -> Form:
    row = bare((base,))
    only = exponent[0] if len(exponent) == 1 else None
    if sign_of(only) in _RAISED_SIGNS:
        return Form(_RAISED_SIGNS[sign_of(only)], (row,))
    if exponent == (Sign("′"), Sign("′")):
        return Form("prime", ((Form("prime", (row,)),),))
    if only == Letter("T") and type(base) is Letter and base.name.isupper():
        return Form("transpose", (row,))
    if not row or sign_of(node_at(exponent, len(exponent) - 1)):  # an isotope or a charge
        return Form("superscript", (row, exponent))
    if type(only) is Number and not only.fraction and only.integer in _POWERS:
        return Form(_POWERS[only.integer], (row, exponent))
    if exponent == _MINUS_ONE and (type(base) is Function or base in (Letter("f"), Letter("g"))):
        return Form("inverse", (row,))
    return Form("power", (row, exponent))


def indexed(base: Node, index: Row) -> Form:
    return Form("star", (bare((base,)),)) if index == (Sign("×"),) else Form("index", (bare((base,)), index))


def enclosed(row: Row, opening: str, closing: str) -> Node:
    if opening in _ENCLOSURES and closing == CLOSING[opening]:
        return Form(_ENCLOSURES[opening], (bare(row),))
    if opening + closing != "{}":
        return Group(row, opening, closing)
    signs = [sign_of(node) for node in row]
    for bar in "|:":
        if bar in signs:
            return Form("set where", (row[: signs.index(bar)], row[signs.index(bar) + 1 :]))
    if not row:
        return Letter("∅")
    return Form("set", (row,)) if "," in signs or ADDITIVE.isdisjoint(signs) else Group(row)


def is_applied(node: Node, arguments: Group) -> bool:
    """Whether the bracket holds a function's argument, as in f(x + 1) and y(t), and no factor, as in a(x + 1)."""
    while type(node) is Form and node.name in ("index", "prime", "inverse", "hat") and len(node.parts[0]) == 1:
        node = node.parts[0][0]
    if arguments.opening != "(":
        return node == Letter("E") and arguments.opening == "["
    name = node.name if type(node) is Letter else node.text if type(node) is Text and node.text.isascii() else ""
    if not name.isalpha() or name == "π":
        return False
    signs = set(map(sign_of, arguments.row))
    is_one_value = len(arguments.row) == 1 and form_of(arguments.row[0]) in ("", "index")
    if name in _ALWAYS_FUNCTIONS or is_one_value or not signs.isdisjoint(BREAKS):
        return True
    return name in _OFTEN_FUNCTIONS and signs.isdisjoint(ADDITIVE)  # P(A ∩ B), but P(1 + r)


def bare(row: Row) -> Row:
    """The row without brackets that hold all of it. The brackets of a pair or an interval stay."""
    while len(row) == 1 and type(group := row[0]) is Group and only_groups(group):
        row = group.row
    return row


def only_groups(group: Group) -> bool:
    """Whether the brackets mean no more than that their content belongs together."""
    if not group.opening:
        return True
    is_plain = group.opening + group.closing in ("()", "[]")
    return is_plain and bool(group.row) and not any(sign_of(node) in BREAKS for node in group.row)


def small_integer(row: Row) -> int:
    number = row[0] if len(row) == 1 else None
    return int(number.integer) if type(number) is Number and not number.fraction and len(number.integer) < 4 else 0
