"""Reads TeX. pylatexenc parses the commands, braces and environments; it expands no macro and opens no file."""

from functools import cache
from itertools import groupby
from typing import Any

from tnorm.rules.formulas.atoms import SILENT, atoms, bare_command, sign_for
from tnorm.rules.formulas.forms import bare, fraction, root
from tnorm.rules.formulas.signs import FUNCTIONS
from tnorm.rules.formulas.structure import MOST_DEPTH, MalformedError, check_depth, structured, too_deep
from tnorm.rules.formulas.tex_amounts import with_amounts
from tnorm.rules.formulas.tree import Form, Function, Group, Letter, Node, Row, Sign, Text, node_at, sign_of
from tnorm.rules.formulas.value import Formula
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.values import Number

MOST_CHARACTERS = 2000

_FRACTIONS = {"frac", "dfrac", "tfrac", "cfrac", "sfrac", "nicefrac"}
_BINOMIALS = {"binom", "dbinom", "tbinom"}
_TEXTS = {"text", "textbf", "textit", "textrm", "textsf", "texttt", "textnormal", "mbox", "hbox", "emph", "fbox"}
_ACCENTS = {
    "vec": "vector", "overrightarrow": "vector", "bar": "bar", "overline": "bar", "hat": "hat", "widehat": "hat",
    "dot": "dot", "tilde": "tilde", "widetilde": "tilde", "abs": "absolute", "norm": "norm",
}  # fmt: skip
_STYLES = {"mathrm", "mathbf", "mathit", "mathsf", "mathtt", "mathcal", "mathscr", "mathfrak", "mathbb", "boldsymbol"}
_STYLES |= {"bm", "boxed", "underline", "cancel", "substack", "mathop", "ce"}
_UNSEEN = {"label", "tag", "color", "hspace", "vspace", "phantom", "cline"}
_ARGUMENTS = {
    **dict.fromkeys([*_TEXTS, *_ACCENTS, *_STYLES, "pmod", "not", "underbrace", "overbrace"], "{"),
    **dict.fromkeys([*_FRACTIONS, *_BINOMIALS, "repeating", "textcolor", "overset", "underset", "stackrel"], "{{"),
    **dict.fromkeys([*_UNSEEN, "operatorname"], "*{"),
    "sqrt": "[{",
    "xrightarrow": "[{",
}
_NUMBER_SETS = dict(zip("NZQRC", "ℕℤℚℝℂ", strict=True))
_INFIXES = {"over": "fraction", "choose": "binomial"}
_NEGATED = {"=": "≠", "∈": "∉", "⊂": "⊄"}

# A bare % is a percent sign and the last $ is money, though TeX has other uses for them. The (g) of CO_2 (g) is no
# factor. The rest is layout.
_NOT_AS_IN_TEX = compile_pattern(
    r"(?P<bare>%|\$(?=\d[^$]*+$))|(?<=\d)(?:(?P<comma>\{,\}|,\\!)|\\,)(?=\d{3}(?!\d))|\\(?:left|right)\s*+\."
    r"|(?<=(?:_\d|\\text\{\w{1,9}\}|[A-Z][a-z]) ?)(?P<state>\((?:aq|[slg])\))"
    r"|\\left\\\{\s*+(?=\\begin)|(?<!\d)(?P<decimal>\d++\.\d*+)\\(?:overline|bar|dot)\{(?P<period>\d++)\}"
    r"|(?P<line>\\\\)(?:\[-?[\d.]{1,6}[a-z][a-z]\])?|(?P<kept>\\.)"
)
_CELL_END = compile_pattern(r"(?<!=\s*)&(?!\s*=)")


def formula_of(source: str) -> Formula:
    try:
        return Formula(_parsed(source))
    except MalformedError as error:
        return Formula(tuple(atoms(source)), str(error))
    except RecursionError:
        return Formula(tuple(atoms(source)), str(too_deep()))


def is_command(name: str) -> bool:
    return name in _ARGUMENTS or name in FUNCTIONS or name in SILENT or name == "begin" or bool(sign_for(name))


def _parsed(source: str) -> Row:
    if len(source) > MOST_CHARACTERS:
        raise MalformedError(f"is longer than {MOST_CHARACTERS} characters")
    if any(char in source for char in "\\{}"):
        row = _row(_library_nodes(_NOT_AS_IN_TEX.sub(_as_in_tex, source)), 0)
    else:
        row = structured(with_amounts(list(atoms(source))))
    if len(source) > MOST_DEPTH:
        check_depth(row)
    return row


def _as_in_tex(match: Match) -> str:
    if period := match["period"]:
        return f"\\repeating{{{match['decimal']}{period}}}{{{' '.join(period)}}}"
    if match["state"]:
        return f"\\text{{{match['state']}}}"
    if match["bare"]:
        return "\\" + match["bare"]
    return "," if match["comma"] else match["line"] or match["kept"] or ""


@cache
def _commands() -> Any:
    from pylatexenc.macrospec import EnvironmentSpec, LatexContextDb, MacroSpec

    commands = LatexContextDb()
    commands.add_context_category(
        "formulas",
        macros=[MacroSpec(name, arguments) for name, arguments in _ARGUMENTS.items()],
        environments=[EnvironmentSpec(name, "{") for name in ("array", "tabular", "alignat", "alignat*")],
    )
    commands.set_unknown_macro_spec(MacroSpec(""))
    commands.set_unknown_environment_spec(EnvironmentSpec(""))
    return commands


def _library_nodes(source: str) -> list[Any]:
    from pylatexenc.latexwalker import LatexWalker, LatexWalkerError

    try:
        nodes: list[Any] = LatexWalker(source, _commands(), tolerant_parsing=False).get_latex_nodes()[0]
    except LatexWalkerError as error:
        raise MalformedError("has a brace, an argument or an environment that is not closed") from error
    return nodes


def _row(nodes: list[Any], depth: int) -> Row:
    flat = with_amounts(_flat(nodes, depth))
    for cut, node in enumerate(flat):
        if name := _INFIXES.get(sign_of(node)):
            return (Form(name, (structured(flat[:cut]), structured(flat[cut + 1 :]))),)
    return structured(flat)


def _flat(nodes: list[Any], depth: int) -> list[Node]:
    if depth > MOST_DEPTH:
        raise too_deep()
    flat: list[Node] = []
    for node in nodes:
        if hasattr(node, "chars"):
            flat += atoms(node.chars)
        elif hasattr(node, "macroname"):
            flat += _command(node, node_at(flat, len(flat) - 1), depth + 1)
        elif hasattr(node, "environmentname"):
            flat += _environment(node, depth + 1)
        elif hasattr(node, "nodelist"):
            flat.append(_braced(_row(node.nodelist, depth + 1)))
    return flat


def _braced(row: Row) -> Node:
    if len(row) == 1 and type(row[0]) in (Number, Letter, Text):
        return row[0]
    lone_sign = {"negative": "−", "positive": "+"}.get(sign_of(row[0]), "") if len(row) == 1 else ""
    return Group((Sign(lone_sign),) if lone_sign else row, "", "")


def _inside(argument: Any) -> list[Any]:
    return [] if argument is None else getattr(argument, "nodelist", [argument])


def _command(node: Any, previous: Node | None, depth: int) -> list[Node]:
    name = node.macroname
    if name not in _ARGUMENTS:
        return bare_command(name)
    if node.nodeargd is None or getattr(node.nodeargd.argnlist[-1], "chars", None) == "":
        raise MalformedError(f"gives \\{name} too few arguments")
    arguments = list(map(_inside, node.nodeargd.argnlist))
    last = arguments[-1]
    if name in _UNSEEN:
        return []
    if name == "operatorname":
        return [Function(_text(last).replace(" ", ""))]
    if name in _TEXTS or (name == "mathrm" and _is_unit(last, previous)):
        return _text_nodes(last, depth)
    if name == "mathbb" and _text(last) in _NUMBER_SETS:
        return [Letter(_NUMBER_SETS[_text(last)])]
    if name == "not":
        negated = _flat(last, depth)
        sign = sign_of(node_at(negated, 0))
        return [Sign(_NEGATED[sign])] if sign in _NEGATED else [Sign("¬"), *negated]
    return _construct(name, [_row(each, depth) for each in arguments])


def _construct(name: str, rows: list[Row]) -> list[Node]:
    first, last = rows[0], rows[-1]
    if name in _FRACTIONS:
        is_derivative = first in ((Letter("d"),), (Letter("∂"),)) and len(last) == 2 and last[0] == first[0]
        return [Form("derivative", (last[1:],)) if is_derivative else fraction(first, last)]
    if name in _BINOMIALS:
        return [Form("binomial", (bare(first), bare(last)))]
    if name == "repeating":
        return [Form(name, (first, last))]
    if name in _ACCENTS:
        return [Form(_ACCENTS[name], (bare(last),))]
    if name == "sqrt":
        return [root(last, first) if first else root(last)]
    if name == "pmod":
        return [Sign("mod"), _braced(last)]
    if name in ("overset", "underset", "stackrel"):
        return [*last, Sign(","), *first, Sign(",")]
    if name == "xrightarrow":
        return [Sign("→"), *last, Sign(","), *first, Sign(",")]
    return [_braced(last)]


def _is_unit(nodes: list[Any], previous: Node | None) -> bool:
    r"""The \mathrm of 5\,\mathrm{m}, but not that of 2\mathrm{e} or 5\,\mathrm{d}x."""
    return type(previous) is Number and _text(nodes) not in ("d", "e", "i") and "_" not in _text(nodes)


def _text(nodes: list[Any]) -> str:
    pieces = []
    for node in nodes:
        if hasattr(node, "macroname"):
            arguments = node.nodeargd.argnlist if node.nodeargd else []
            said = "".join(_text(_inside(each)) for each in arguments)
            pieces.append(said or (" " if node.macroname in SILENT else sign_for(node.macroname) or node.macroname))
        else:
            pieces.append(node.chars if hasattr(node, "chars") else _text(getattr(node, "nodelist", [])))
    return "".join(pieces).replace("\\", "")


def _text_nodes(nodes: list[Any], depth: int) -> list[Node]:
    """Words, and any formulas among them."""
    flat: list[Node] = []
    for is_formula, run in groupby(nodes, lambda node: hasattr(node, "displaytype")):
        if is_formula:
            flat += _flat(list(run), depth)
        elif words := " ".join(_text(list(run)).replace("~", " ").split()):
            flat.append(Text(words))
    return flat


def _environment(node: Any, depth: int) -> list[Node]:
    """A pause parts the lines, and the cells of a matrix or of cases."""
    name = node.environmentname
    is_matrix = "matrix" in name
    lines: list[list[Node]] = [[]]
    for child in node.nodelist:
        if getattr(child, "macroname", "") == "\\":
            lines.append([])
        elif hasattr(child, "chars") and (is_matrix or name.endswith(("cases", "array"))):
            lines[-1] += atoms(_CELL_END.sub(";", child.chars))
        else:
            lines[-1] += _flat([child], depth)
    rows = [structured(with_amounts(line)) for line in lines if line]
    if is_matrix:
        rows = [(Form("row", ((Number(str(place)),), row)),) for place, row in enumerate(rows, 1)]
    row = tuple(node for each in rows for node in (Sign(","), *each))[1:]
    return [Form("determinant" if name == "vmatrix" else "matrix", (row,)) if is_matrix else Group(row, "", "")]
