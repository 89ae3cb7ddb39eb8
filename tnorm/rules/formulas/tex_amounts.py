"""Joins the numbers of TeX to their units and currencies, so that they are read as they are in plain text."""

from tnorm.rules.formulas.forms import bare
from tnorm.rules.formulas.tree import Letter, Node, Sign, Text, node_at, sign_of
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.values import Number

_UNITS = {"%", "‰", "°"}
_CURRENCY = compile_pattern(r"\p{Sc}")


def with_amounts(flat: list[Node]) -> list[Node]:
    r"""Join each number to its unit or currency, so that 5\,\text{m}^2 is read as 5 m² is."""
    joined: list[Node] = []
    place = 0
    while place < len(flat):
        node, previous = flat[place], node_at(joined, len(joined) - 1)
        place += 1
        if type(node) is Number and sign_of(previous) not in ("^", "_"):
            currency = sign_of(joined.pop()) if _CURRENCY.fullmatch(sign_of(previous)) else ""
            power = _power_before_unit(node, flat[place : place + 3])
            unit, place = _unit_at(flat, place + 2 * bool(power))
            if currency or unit:
                node = Text(currency + _written(node) + power + unit)
        joined.append(node)
    return joined


def _written(number: Number) -> str:
    """With commas, so that a long number is not taken for a code or a year."""
    whole = f"{int(number.integer):,}" if 3 < len(number.integer) < 20 else number.integer
    return f"{whole}.{number.fraction}" if number.fraction else whole


def _power_before_unit(base: Number, following: list[Node]) -> str:
    r"""The ^-8 of 10^{-8} \text{ m}."""
    if base != Number("10") or len(following) < 3 or sign_of(following[0]) != "^" or type(following[2]) is not Text:
        return ""
    *sign, size = bare((following[1],)) or (None,)
    if type(size) is Number and not size.fraction and sign in ([], [Sign("negative")]):
        return f"^{'-' * len(sign)}{size.integer}"
    return ""


def _unit_at(flat: list[Node], place: int) -> tuple[str, int]:
    """The unit that starts at `place`, and the place after it."""
    unit = ""
    while node := node_at(flat, place):
        following = node_at(flat, place + 1)
        raised = bare((following,)) if following and sign_of(node) == "^" else ()
        if not unit and sign_of(node) in _UNITS:
            unit, place = sign_of(node), place + 1
        elif not unit and raised == (Sign("∘"),):
            unit, place = "°", place + 2
        elif not unit and node == Letter("Ω"):
            unit, place = " Ω", place + 1
        elif not unit and node == Letter("μ") and type(following) is Text:
            unit, place = " μ" + following.text, place + 2
        elif unit == "°" and node in (Letter("C"), Letter("F"), Text("C"), Text("F")):
            return unit + (node.name if type(node) is Letter else getattr(node, "text", "")), place + 1
        elif not unit and type(node) is Text:
            unit, place = " " * node.text[0].isascii() + node.text, place + 1
        elif unit[1:] and raised in ((Number("2"),), (Number("3"),)):
            unit, place = unit + ("²" if raised == (Number("2"),) else "³"), place + 2
        elif unit[1:] and sign_of(node) == "/" and type(following) is Text:
            unit, place = f"{unit}/{following.text}", place + 2
        else:
            break
    return unit, place
