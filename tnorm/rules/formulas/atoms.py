"""Turns the characters of TeX, and its commands that take no argument, into nodes."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from tnorm.rules.amounts import Notation
from tnorm.rules.formulas.signs import FUNCTIONS, LOWERED, RAISED, nodes_of_letters, sign_or_letter
from tnorm.rules.formulas.structure import structured
from tnorm.rules.formulas.tree import Function, Group, Letter, Node, Sign, Text
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import table
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Number

SILENT = {"left", "right", "middle", "limits", "nolimits", "displaystyle", "textstyle", "scriptstyle", "nonumber"}
SILENT |= {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}
SILENT |= {"notag", "hline", "rm", "bf", "it", "small", "large", "Large", *",;:!> \n\t", ""}

_NOTATION = Notation()
_ATOM = compile_pattern(
    rf"(?P<amount>{_NOTATION.unsigned} ?(?:km|cm|kg|ml)(?![A-Za-z])|\d\.\d++e[-+]?\d++)"
    rf"|(?P<number>{_NOTATION.unsigned}|(?<!\.)\.\d++)"
    rf"|(?P<letters>[A-Za-z]++)|(?P<raised>{RAISED})|(?P<lowered>{LOWERED})"
    r"|(?P<words>[\p{L}--[\p{Latin}\p{Greek}\p{Common}]][[\p{L}\p{M}་]--[A-Za-z\p{Greek}]]*+)"
    r"|(?P<command>\\(?:[A-Za-z]++|.))|(?P<sign>[<>:]=|\.\.\.|[^\s&~\\\p{C}])"
)


def atoms(text: str) -> Iterator[Node]:
    for match in _ATOM.finditer(text):
        kind, written = match.lastgroup, match[0]
        if kind == "number":
            yield number(written, _NOTATION)
        elif kind == "letters":
            yield from nodes_of_letters(written)
        elif kind == "sign":
            yield sign_or_letter(written)
        elif kind == "command":
            yield from bare_command(written[1:])
        elif kind in ("raised", "lowered"):
            yield from script(written, kind)
        else:
            yield Text(written)


def script(written: str, kind: str) -> list[Node]:
    """Raised or lowered characters as the ^ or _ that they stand for."""
    return [Sign("^" if kind == "raised" else "_"), Group(structured(atoms(nfkc(written))), "", "")]


def number(written: str, notation: Notation) -> Number:
    return _NOTATION.parse("0" + written) if written[0] == "." else notation.parse(written)


def bare_command(name: str) -> list[Node]:
    if name in SILENT:
        return []
    if name in FUNCTIONS or name in ("Pr", "liminf", "limsup"):
        return [Function(name)]
    sign = sign_for(name)
    if name in ("over", "choose", "mod", "bmod"):
        return [Sign(name.removeprefix("b"))]
    return [sign_or_letter(sign) if sign else Letter("\\" + name)]


@cache
def _signs() -> tuple[dict[str, str], Any]:
    from pylatexenc.latex2text import get_default_latex_context_db

    return table(__file__, "macros"), get_default_latex_context_db()


def sign_for(command: str) -> str:
    own, known = _signs()
    sign = own.get(command) or getattr(known.get_macro_spec(command), "simplify_repl", "")
    return sign if command in own or (isinstance(sign, str) and len(sign.strip()) == 1) else ""
