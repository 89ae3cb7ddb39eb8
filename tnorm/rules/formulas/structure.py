"""Builds the tree of a formula from its nodes in written order."""

from collections.abc import Iterable, Sequence

from tnorm.rules.formulas.forms import bare, enclosed, fraction, indexed, is_applied, power, root, small_integer
from tnorm.rules.formulas.signs import ADDITIVE, BIG_OPERATORS, BREAKS, CLOSING, INTEGRALS, UNARY
from tnorm.rules.formulas.tree import Form, Function, Group, Letter, Node, Row, Sign, Text, node_at, sign_of
from tnorm.rules.values import Fraction, Number

MOST_DEPTH = 30

_ROOTS = {"√": "2", "∛": "3", "∜": "4"}
_SUFFIXES = {"!": "factorial", "′": "prime", "⋆": "star", "°": "degrees", "%": "percent"}
_D = Letter("d")
_OPENING = {closing: opening for opening, closing in CLOSING.items()}
_ENDS_OPERAND = {"", *_SUFFIXES, *_OPENING}
_AFTER_OPERAND = {"^", "_", *_SUFFIXES}


class MalformedError(ValueError):
    """The formula cannot be given a tree. The message completes "the formula ..."."""


def structured(nodes: Iterable[Node]) -> Row:
    """A `Group` with no brackets is one operand whose row is already built, as braces are in TeX."""
    return _Reader(_with_groups(nodes)).row()


def check_depth(row: Row) -> None:
    rows = [row]
    for _ in range(MOST_DEPTH):
        nested = [node for each in rows for node in each]
        rows = [node.row for node in nested if type(node) is Group]
        rows += [part for node in nested if type(node) is Form for part in node.parts]
        if not rows:
            return
    raise too_deep()


def too_deep() -> MalformedError:
    return MalformedError(f"is nested more than {MOST_DEPTH} levels deep")


def _with_groups(nodes: Iterable[Node]) -> list[Node]:
    """Pair the brackets. One that has no partner stays a sign."""
    flat: list[Node] = []
    opened: list[tuple[int, str]] = []
    for node in nodes:
        sign = sign_of(node)
        if sign in _OPENING and (partner := _partner(sign, opened, flat)):
            start, opening = partner
            flat[start:] = [enclosed(_Reader(flat[start + 1 :]).row(), opening, sign)]
            continue
        if sign in CLOSING:
            opened.append((len(flat), sign))
        flat.append(node)
    return flat


def _partner(closing: str, opened: list[tuple[int, str]], flat: list[Node]) -> tuple[int, str] | None:
    """Take the bracket that `closing` closes off the stack."""
    if closing in "|‖":
        follows_operand = bool(flat) and sign_of(flat[-1]) in ("", *_SUFFIXES)
        return opened.pop() if opened and opened[-1][1] == closing and follows_operand else None
    while opened and opened[-1][1] in "|‖":  # the lone bar of P(A|B)
        opened.pop()
    return opened.pop() if opened else None


class _Reader:
    """Reads one row, whose brackets are already groups."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._rest = list(reversed(nodes))

    def _peek(self, ahead: int = 0) -> Node | None:
        return self._rest[-1 - ahead] if ahead < len(self._rest) else None

    def _next_sign(self) -> str:
        return node.sign if self._rest and type(node := self._rest[-1]) is Sign else ""

    def row(self, stops: frozenset[str] = frozenset(), *, to_differential: bool = False) -> Row:
        """Read up to one of the signs `stops`, or through the dx of an integral."""
        row: list[Node] = []
        while self._rest:
            if not (sign := self._next_sign()):
                _append(row, self._factor())
            elif sign in UNARY and (not row or sign_of(row[-1]) not in _ENDS_OPERAND):
                self._rest.pop()
                row.append(Sign(UNARY[sign]))
            elif sign == "|" and self._has_both_limits(1):
                self._rest.pop()
                row += Sign(","), Form("evaluated", ((), *self._limits()))
            elif sign in stops or (to_differential and _ends_in_differential(row)):
                break
            elif sign not in _ROOTS and sign not in BIG_OPERATORS and sign not in "^_":
                row.append(self._rest.pop())
            else:
                _append(row, self._factor())
        signs = {node.sign for node in row if type(node) is Sign}
        if ":" in signs and not signs.isdisjoint("→↦∀∃"):  # the colon of f: A → B is no ratio
            row = [Sign(",") if sign_of(node) == ":" else node for node in row]
        return tuple(_with_slashes_read(row) if "/" in signs else row)

    def _factor(self) -> Node:
        """One operand, with its powers and indices, and with its argument if it is a function."""
        node = self._rest.pop()
        if type(node) is Sign:
            if node.sign in BIG_OPERATORS:
                return self._big_operator(node)
            if node.sign in _ROOTS:
                return self._suffixed(root(self._operand(), (Number(_ROOTS[node.sign]),)))
            if node.sign not in ("^", "_"):
                raise MalformedError(f"has {node.sign} where an operand should be")
            self._rest.append(node)
            node = Group((), "", "")  # the base that ^{14}C lacks
        if type(node) is Function:
            return self._function(node)
        if type(node) is Form and node.name == "derivative":
            return Form("derivative", (self._differentiated(), *node.parts))
        node = self._suffixed(node)
        if type(arguments := self._peek()) is Group and is_applied(node, arguments):
            self._rest.pop()
            return self._suffixed(Form("apply", ((node,), bare((arguments,)))))
        return node

    def _differentiated(self) -> Row:
        """The term after d/dx, without the dx of an integral round it."""
        term = list(self.row(BREAKS | ADDITIVE))
        if _ends_in_differential(term):
            self._rest += term.pop(), term.pop()
        return tuple(term)

    def _operand(self) -> Row:
        """What a ^, a _ or a √ applies to."""
        if not self._rest:
            raise MalformedError("ends where an operand should be")
        node = self._rest.pop()
        if sign_of(node) in UNARY and self._rest and not self._next_sign():
            return Sign(UNARY[sign_of(node)]), *self._operand()
        if sign_of(node) in ("^", "_"):
            raise MalformedError(f"has {sign_of(node)} where an operand should be")
        return (root(self._operand()),) if sign_of(node) == "√" else bare((node,))

    def _exponent(self) -> Row:
        exponent = self._operand()
        if self._next_sign() == "^":  # 2^3^4 is read from the top
            self._rest.pop()
            return (power(Group(exponent, "", ""), self._exponent()),)
        return exponent

    def _suffixed(self, node: Node) -> Node:
        if type(node) is Group and node.opening == "[" and self._has_both_limits(0):
            return Form("evaluated", (node.row, *self._limits()))
        while (sign := self._next_sign()) in _AFTER_OPERAND:
            self._rest.pop()
            if sign == "^":
                node = power(node, self._exponent())
            elif sign == "_":
                node = indexed(node, self._operand())
            else:
                node = Form(_SUFFIXES[sign], (bare((node,)),))
        return node

    def _has_both_limits(self, ahead: int) -> bool:
        return sign_of(self._peek(ahead)) == "_" and sign_of(self._peek(ahead + 2)) == "^"

    def _limits(self) -> tuple[Row, Row]:
        """What stands below and above an operator or a function."""
        limits: dict[str, Row] = {"_": (), "^": ()}
        while (sign := self._next_sign()) in limits:
            self._rest.pop()
            limits[sign] = self._operand()
        return limits["_"], limits["^"]

    def _big_operator(self, operator: Node) -> Form:
        low, high = self._limits()
        is_integral = sign_of(operator) in INTEGRALS
        body = self.row(BREAKS if is_integral else BREAKS | ADDITIVE, to_differential=is_integral)
        name = "big from to" if high else "big over" if low else "big"
        return Form(name, ((operator,), body, low, high))

    def _function(self, function: Function) -> Node:
        low, high = self._limits()
        if function.name == "lim":
            body = self.row(BREAKS | ADDITIVE)
            if Sign("→") not in low:
                return Form("big over" if low else "big", ((function,), body, low, ()))
            return Form("limit", (body, low[: low.index(Sign("→"))], low[low.index(Sign("→")) + 1 :]))
        argument = self._argument()
        if low and function.name == "log":
            applied = Form("logarithm", (argument, low))
            return self._suffixed(power(applied, high) if high else applied)
        name: Node = Form("index", ((function,), low)) if low else function
        name = power(name, high) if high else name
        return self._suffixed(Form("apply", ((name,), argument))) if argument else name

    def _argument(self) -> Row:
        """A bracket, or the factors up to the next operator or function: the 2x of sin 2x cos x."""
        if type(self._peek()) is Group:
            return bare((self._rest.pop(),))
        factors: list[Node] = []
        while (node := self._peek()) and sign_of(node) in ("", *_ROOTS):
            if factors and (type(node) in (Function, Text, Group) or is_differential(node, self._peek(1))):
                break
            factors.append(self._factor())
        return tuple(factors)


def is_differential(node: Node | None, following: Node | None) -> bool:
    return node == _D and type(following) is Letter


def _ends_in_differential(row: list[Node]) -> bool:
    return is_differential(node_at(row, len(row) - 2), node_at(row, len(row) - 1))


def _append(row: list[Node], node: Node) -> None:
    """Open TeX's braces, and make 2 and ½ a mixed number."""
    if type(node) is Group and not node.opening:
        row += node.row
    elif type(node) is Fraction and (whole := small_integer(tuple(row[-1:]))) and _is_proper(node):
        row[-1] = Fraction(node.numerator, node.denominator, str(whole))
    else:
        row.append(node)


def _is_proper(part: Fraction) -> bool:
    return not part.whole and int(part.numerator) < int(part.denominator)


def _with_slashes_read(row: list[Node]) -> list[Node]:
    """The slash of 3/4 makes a fraction, and that of 8/2 or 12/3/4 divides."""
    read: list[Node] = []
    for node in row:
        is_quotient = sign_of(node_at(read, len(read) - 1)) == "/" and type(node_at(read, len(read) - 2)) is Number
        is_first = sign_of(node_at(read, len(read) - 3)) not in ("/", "÷")
        if is_quotient and is_first and 0 < small_integer((read[-2],)) < small_integer((node,)):
            read[-2:] = [fraction((read[-2],), (node,))]
        else:
            read.append(node)
    return [Sign("÷") if sign_of(node) == "/" else node for node in read]
