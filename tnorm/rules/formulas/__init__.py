"""Formulas: TeX and plain equations become one value, which one verbalizer says in any language.

`tex` turns TeX into a flat list of nodes, and so do `plain`, `chains` and `equations` for plain text. `structure`
builds the tree, `grouping` decides which brackets matter, and `verbalizer` fills in a language's `data/formulas.tsv`.
"""

from tnorm.rules.formulas.dollars import is_tex
from tnorm.rules.formulas.equations import equation
from tnorm.rules.formulas.tex import parse_tex
from tnorm.rules.formulas.tree import Formula
from tnorm.rules.formulas.verbalizer import FORMULA_FLAGS, formula_verbalizer

__all__ = ["FORMULA_FLAGS", "Formula", "equation", "formula_verbalizer", "is_tex", "parse_tex"]
