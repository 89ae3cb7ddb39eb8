"""What each sign and each run of letters is in a formula, in TeX and in plain text alike."""

from functools import lru_cache

from tnorm.rules.formulas.tree import Function, Letter, Node, Sign, Text
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.unicode import nfkc

RELATIONS = frozenset("=≠≈<>≤≥≪≫≡≅∼∝∈∉⊂⊆⊃⊇⊄→←↔⇒⇐⇔↦⇌⊥∥|:∴∵∀∃")
BREAKS = RELATIONS | {","}
"""The signs that end one side of a formula."""
ADDITIVE = frozenset("+−±∓")
MULTIPLICATIVE = frozenset("×÷/")
UNARY = {"−": "negative", "+": "positive", "±": "either sign"}
CLOSING = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "⌊": "⌋", "⌈": "⌉", "|": "|", "‖": "‖"}
BIG_OPERATORS = frozenset("∑∏∫∬∭∮⋃⋂")
INTEGRALS = frozenset("∫∬∭∮")
FUNCTIONS = frozenset(
    {"sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "coth"}
    | {"log", "ln", "lg", "exp", "det", "dim", "ker", "deg", "gcd", "lcm", "arg", "max", "min", "sup", "inf", "lim"}
)
RAISED = "[⁺⁻⁰¹²³⁴-⁹ⁿ]++"
LOWERED = "[₀-₉ₙ]++"

_CONSTANTS = frozenset("∞∅…∂∇∠△□?")
_STANDARD = {
    "-": "−", "–": "−", "*": "×", "∗": "×", "·": "×", "⋅": "×", "∙": "×", "•": "×", "✕": "×",
    "**": "^", "==": "=", ":=": "=", "!=": "≠",
    "<=": "≤", "≦": "≤", "⩽": "≤", ">=": "≥", "≧": "≥", "⩾": "≥", "≒": "≈", "≃": "≈", "+/-": "±", "⟹": "⇒", "⟺": "⇔",
    "⟶": "→", "⟵": "←", "∣": "|", "'": "′", "’": "′", "⋯": "…", "⋮": "…", "⋱": "…", "...": "…", "∆": "Δ", "∶": ":",
    ";": ",", "、": ",", "。": ",", ".": ",", "⊊": "⊂", "⊋": "⊃", "ħ": "ℏ",
    "\N{LEFT ANGLE BRACKET}": "⟨", "\N{RIGHT ANGLE BRACKET}": "⟩",
}  # fmt: skip
_KEPT = frozenset("ℕℤℚℝℂℏ…∬∭")  # NFKC would turn these into other signs
_PLAIN_WORD = compile_pattern(r"(?=.*[aeiou])[A-Z]?[a-z]{2,}+(?<=...)(?<!d[xtuv])")


def standard(sign: str) -> str:
    """
    >>> standard("＊"), standard("<="), standard("ϕ")
    ('×', '≤', 'φ')
    """
    folded = sign if sign in _KEPT else nfkc(sign)
    return _STANDARD.get(folded, folded)


@lru_cache(maxsize=1024)
def sign_or_letter(written: str) -> Sign | Letter:
    sign = standard(written)
    return Letter(sign) if sign.isalpha() or sign in _CONSTANTS else Sign(sign)


def is_word(letters: str) -> bool:
    """Whether the letters are a word, and no product of variables.

    >>> [is_word(each) for each in ("mass", "net", "abc", "mgh", "ax", "udv")]
    [True, True, False, False, False, False]
    """
    return bool(_PLAIN_WORD.fullmatch(letters)) and not "abcdef".startswith(letters)


def nodes_of_letters(letters: str) -> list[Node]:
    """A run of Latin letters as a function, a word or variables."""
    if letters in FUNCTIONS:
        return [Function(letters)]
    if letters in _NAMED:
        return [sign_or_letter(_NAMED[letters])]
    if letters[:-1] in FUNCTIONS and letters[-1] in "xyzABC":
        return [Function(letters[:-1]), Letter(letters[-1])]
    return [Text(letters)] if is_word(letters) else list(map(Letter, letters))


_NAMED = {"sqrt": "√", "pi": "π"}
