"""The one trigger on letters. Each such trigger costs a search of every line, so all the rules share this."""

from tnorm.rules.tables import word_lists

_UNDOTTED = word_lists(__file__, "undotted")
UNDOTTED = frozenset(_UNDOTTED["anywhere"])
UNDOTTED_LABELS = frozenset(_UNDOTTED["before_number"])

_END = "(?![A-Za-z])"
_AFTER_CAPITALIZED = "|".join(f"(?<=[A-Z][a-z]{{{length}}} .)" for length in range(3, 11))
_SHAPES = (
    f"(?:{'|'.join(sorted(UNDOTTED))}){_END}",
    rf"(?:{'|'.join(sorted(UNDOTTED_LABELS))}) \d",
    f"[IVXLCDM]{{2}}[IVXLCDM]*{_END}",
    rf"[VX]{_END}|[LC](?:\.|$)",
    rf"I(?![A-Za-z'’])(?:(?! [a-z])|(?<=War .)|(?<=Act .)|(?<=\. .)(?<![a-z]{{5}}...)|{_AFTER_CAPITALIZED})",
    rf"[ivxl](?:[ivxl]+{_END}|\. ?\d|\)|(?<=\. .)[.,])",
    rf"(?<=, )[A-Z][A-Z]{_END}",  # a state
    r"(?:[A-Z]{1,2}\$|[A-Z]{3} ?|Rs\.? ?)\d",  # a currency
)
_FIRST = "".join(sorted({word[0] for word in UNDOTTED | UNDOTTED_LABELS if word.islower()} | set("ivxl")))

WORD = rf"[A-Z{_FIRST}](?<![A-Za-z].)(?<=(?={'|'.join(_SHAPES)}).)"
"""The first letter of a word that may be an abbreviation with no full stop, a Roman numeral or a currency."""
