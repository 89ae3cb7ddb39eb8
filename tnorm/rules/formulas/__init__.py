"""Formulas: TeX and plain equations become one value, which one verbalizer says in any language.

`tex` turns TeX into a flat list of nodes, and so do `plain`, `chains` and `equations` for plain text. `structure`
builds the tree, `grouping` decides which brackets matter, and `verbalizer` fills in a language's `data/formulas.tsv`.
Most texts hold no formula, so those modules are imported on first use.
"""

from collections.abc import Callable, Collection
from functools import cache, lru_cache, partial

from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context
from tnorm.rules.formulas.value import FORMULA_FLAGS, Formula
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Reach

__all__ = ["FORMULA_FLAGS", "Formula", "equation", "formula_verbalizer", "is_tex", "parse_tex"]

_VALUE_END, _VALUE_START = r"[\p{N}A-Za-z\p{Greek})）\]|!∞]", r"[\dA-Za-z\p{Greek}(（\[{|√∞.*\-−]"
_VALUE_NEXT = r"(?= ?(?:[\d(√|]|[A-Za-z](?![A-Za-z]| [A-Za-z]{3})|[-−]\d))"
_TRIGGERS = (
    r"[=＝≠≈≒≤≦≥≧×✕÷√∛∜∈∉⊂⊆∪∩≡∝⋅]",
    rf"[+＋*＊^±](?<={_VALUE_END}.)(?={_VALUE_START})",
    rf"[+＋*＊^±](?<={_VALUE_END} .)(?=\*? {_VALUE_START})",
    rf"[<＜>＞](?<![A-Za-z]{{3}} .){_VALUE_NEXT}",
    rf"[-−–/](?<=[)xyzn].)(?<![A-Za-z]{{2}}.){_VALUE_NEXT}",
    rf"[-−–/](?<=[)xyzn] .)(?<![A-Za-z]{{2}} .){_VALUE_NEXT}",
    r"[-−–/](?= ?\(-?(?:[\d.]{1,9}+[a-z]?|[a-z]) ?[-−+*×/^])",
    BesideDigit(r"[-−/](?<=\d .)(?= [-−]?\d)"),
    r"[\\](?=[A-Za-z]{2})",
)


def equation(notation: Notation, units: Collection[str] = ()) -> Recogniser:
    """y = 3(x - 2), 面积 = 长 * 宽, 5 * -3. With `units`, the 5km of d = 5km is an amount and no product.

    An amount at either end is left outside the token, to the rule that reads it anywhere else.
    """

    @cache
    def finder() -> Callable[[str], list[Reach]]:
        from tnorm.rules.formulas.equations import equations_in
        from tnorm.rules.formulas.plain import Lexer

        return partial(equations_in, lexer=Lexer(notation, units))

    # A sentence is searched once, however many of its signs are triggers.
    @lru_cache(maxsize=8)
    def by_place(sentence: str) -> dict[int, Reach]:
        return {place: each for each in finder()(sentence) for place in range(each.start, each.end)}

    def parse(match: Match) -> Reach | None:
        return by_place(match.string).get(match.start())

    return Recogniser("formula", "|".join(_TRIGGERS), _TRIGGERS, parse)


def is_tex(content: str, before: str = "", after: str = "") -> bool:
    """Whether `content`, between two single dollar signs, is a formula. `before` and `after` touch the signs.

    >>> is_tex("x^2"), is_tex("5 and ", after="10"), is_tex("HOME/", after="USER")
    (True, False, False)
    """
    from tnorm.rules.formulas.dollars import encloses_formula

    return encloses_formula(content, before, after)


def parse_tex(source: str) -> Formula:
    r"""The formula between TeX's delimiters. If it is broken, too long or too deep, its `fault` says so.

    >>> parse_tex(r"\sqrt{x}").row
    (Form(name='square root', parts=((Letter(name='x'),),)),)
    >>> parse_tex(r"\sqrt{x").fault
    'has a brace, an argument or an environment that is not closed'
    """
    from tnorm.rules.formulas.tex import formula_of

    return formula_of(source)


def formula_verbalizer(module_file: str) -> Callable[[Formula, Context], str]:
    """The verbalizer for the table `data/formulas.tsv` beside a module."""

    def say(formula: Formula, context: Context) -> str:
        from tnorm.rules.formulas.verbalizer import say_formula

        return say_formula(module_file, formula, context)

    return say
