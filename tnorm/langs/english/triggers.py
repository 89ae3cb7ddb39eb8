"""The triggers that the rules share. Each distinct one is tested anew, so there are few."""

from itertools import groupby

from tnorm.rules.tables import word_lists

# Each is the first digit of a number.
LONG = r"[\d](?=\d\d)"
SUFFIXED = r"[\d](?=[-–\d.,]{0,40}+[A-Za-zᵗ'’′°×(])"
BEFORE_COLON = r"[\d](?=\d*+[:：])"
BEFORE_POINT = r"[\d](?=\d*+\.\d)"
BEFORE_SLASH = r"[\d](?=\d?/)"
PREFIXED = r"[\d](?<=[^ (].)"
BEFORE_CAPITAL = r"[\d](?=\d*+ (?:[A-Z]|\d))"

_UNDOTTED = word_lists(__file__, "undotted")
UNDOTTED = frozenset(_UNDOTTED["anywhere"])
UNDOTTED_LABELS = frozenset(_UNDOTTED["before_number"])

_END = "(?![A-Za-z])"
_AFTER_CAPITALIZED = "|".join(f"(?<=[A-Z][a-z]{{{length}}} .)" for length in range(3, 11))
_WORDS = sorted([*(word + _END for word in UNDOTTED), *(rf"{word} \d" for word in UNDOTTED_LABELS), r"Rs\.? ?\d"])

# Each branch is a first letter and what must follow it, so that `re` passes over the others at little cost.
_BRANCHES = (
    *(f"{first}(?={'|'.join(word[1:] for word in words)})" for first, words in groupby(_WORDS, lambda word: word[0])),
    rf"[ivx](?=[ivxl]+{_END}|\. ?\d|\)|(?<= .)[.,])",
    r"[lc](?=[lxvi]{0,8}[.,] ?\d|[lxvi]{2,8}[.,])",  # a psalm
    rf"[IVXLCDM](?=[IVXLCDM]+(?:th|st|[nr]d)?{_END}|(?<=[VX]){_END}|(?<=[LC])(?:\.|$))",
    rf"I(?![A-Za-z]|['’][^s])(?:(?! [a-z])|(?<=War .)|(?<=Act .)|(?<=\. .)(?<![a-z]{{5}}...)|{_AFTER_CAPITALIZED})",
    rf"[A-Z](?=[A-Z$])(?=(?<=, .).{_END}|[A-Z]?\$ ?\d|[A-Z]{{2}} ?\d)",  # a state or a currency
    r"x(?= ?[\d(])",
)
_NO_LONG_WORD = "(?![a-z]{3}[abd-hjkm-uwyz])"  # only a numeral has five letters
_LOWER_CASE = "".join(sorted({word[0] for word in _WORDS if word[0].islower()} | set("ivxlc")))

WORD = rf"[A-Z{_LOWER_CASE}](?<![A-Za-z].){_NO_LONG_WORD}(?<={'|'.join(_BRANCHES)})"
"""The first letter of what may be an undotted abbreviation, a Roman numeral, a state, a currency or a times sign.

Each trigger on letters costs a search of every line, so this is the only one.
"""
