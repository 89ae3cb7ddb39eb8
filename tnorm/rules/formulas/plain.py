"""Cuts a sentence of plain text into the tokens from which its equations are picked."""

from collections.abc import Collection
from dataclasses import dataclass

from tnorm.rules.amounts import Notation
from tnorm.rules.formulas.atoms import number, script
from tnorm.rules.formulas.signs import FUNCTIONS, LOWERED, RAISED, is_word, nodes_of_letters, sign_or_letter
from tnorm.rules.formulas.tree import Function, Node, Sign, Text
from tnorm.rules.patterns import KEEP_GIL, Match, Pattern, any_of, compile_pattern
from tnorm.rules.remembered import Remembered

_LATIN = r"[A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u036fḀ-ỿ]"
_OTHER_SCRIPT = r"[\p{L}--[\p{Latin}\p{Greek}µℕℤℚℝℂ]][[\p{L}\p{M}་]--[\p{Latin}\p{Greek}]]*+"
_FUNCTION = any_of({*FUNCTIONS, "sqrt", "pi"})
# One letter is a word in "a cat", "x-axis", "I'm" and "H2O", and a variable anywhere else.
_WORD_START = (
    rf"{_LATIN}(?:{_LATIN}++|(?<![A-Za-z])|(?<=[aAI])(?= {_LATIN}{{2}})"
    rf"|(?=-{_LATIN}{{3}}|['’]{_LATIN}|\d[\dA-Za-z]))"
)
_WORD_PART = rf"[\d_]*+{_LATIN}++|_?\d++|-{_LATIN}{{3,}}+|['’]{_LATIN}++|(?<=[A-Z])-\d++|-[A-Z]\b|\((?:aq|[slg])\)"
_WORD = rf"(?:{_WORD_START}(?:(?=[-\d_'’(])(?:{_WORD_PART}))*+|{_OTHER_SCRIPT})"
_APPLIED = rf"[a-z]{{2,6}}+(?= ?(?:[(^_\dθ]|[xy]\b))(?<=(?<![a-z]){_FUNCTION})"
_MORE_WORDS = rf"(?: ?(?![a-z][a-z] ?[-−+*/^²=]|{_APPLIED}){_WORD})*+"
_PER = rf"(?:[²³]|\^[23](?!\d)|/(?:{_LATIN}++[23]?(?!\d)|{_OTHER_SCRIPT}))*+"
_UNIT = (
    rf"(?: ?(?:[%％‰℃℉](?!(?<= .) \d)|°[CF]?|\p{{Sc}}(?!\d))| [A-Zghlmst](?!{_LATIN})"
    rf"|(?: |(?!{_LATIN}))(?![a-z][a-z][-−+*^=]|{_APPLIED}){_WORD}{_MORE_WORDS}){_PER}"
)
_OTHER_RULES_READ = (
    r"\d++(?:[:：]\d++)++(?: ?[–~～〜] ?\d++:\d++)?",  # times and ratios
    r"\d++(?:\.\d++){2,}+",  # versions
    r"\d{4}[-/]\d\d?[-/]\d\d?(?!\d)|\d\d?/\d\d?/\d{4}",  # dates
    r"\d{2,4}-\d{3,4}-\d{4}(?! ?=)|0\d++(?:-\d++)*+",  # phones and codes
    r"\d(?:\.\d++)?[eE][-+]?\d++",
    r"\d*+[¼-¾⅐-⅞]|\d{1,3}+ [1-9]/[1-9]\d?(?![\d/])",  # mixed numbers
)
_WORDS = compile_pattern(
    rf"(?P<function>(?=[a-z]{{2,7}}+(?![A-Z]| {_LATIN}{{3}})){_FUNCTION}[xyz]?(?![a-z]))"
    rf"|(?P<phrase>{_WORD}{_MORE_WORDS})|(?P<letter>[A-Za-z\p{{Greek}}µℕℤℚℝℂ])"
)
_SIGNS = compile_pattern(
    r"(?P<opening>[(（\[{])|(?P<closing>[)）\]}])|(?P<star>\*(?<=[A-Z].)(?= [=x•/+]|[/)]))"
    r"|(?P<other>[-=]++>|<[-=]{2,}+|<-(?= )|[-+*/:]=|[=＝]{3,}+|\*{3,}+|\+\++|//++|<<++|>>++|-(?<![\d)].)-++)"
    r"|(?P<other>/(?<=10(?:\^\d\d?|[²³⁴-⁹]|¹[⁰¹²³]).)(?=[mμµd]?L|[cm]m[³3^]|kg|mol))"  # the rate of 10^9/L
    r"|(?P<operator>\*\*|[<>=]=|!(?<!\d.)=|\+/-|_(?<=[A-Za-z].)(?=[^\W_]|\{)"
    r"|[-−–－+＋*＊×✕·•⋅÷/／^±∓=＝≠≈≒<＜>＞≤≦≥≧∈∉⊂⊆∪∩≡∝])"
    rf"|(?P<root>[√∛∜])|(?P<raised>{RAISED})|(?P<lowered>{LOWERED})|(?P<modulo>%(?<=\d .)(?= \d))|(?P<bar>\|)"
    r"|(?P<suffix>!(?<=[\w)].)|['′](?<=[A-Za-z]'?.)(?= ?[-+*/='(]))|(?P<letter>[∞∆∠△…]|\.\.\.)|(?P<other>(?s:.))"
)
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_UNIT_LETTERS = frozenset("mgshLVWAN")

# A letter on its own beside an operator, as in b² - 4ac. The x of 2m x 3m and the s of m/s are none.
_ALGEBRA = compile_pattern(
    r"(?<![\p{Latin}\d/]|\d )[A-Za-z](?:[²³^]| ?[-−+*×] ?[\p{Latin}\d(])|[-−+*×] ?[A-Za-z](?!\p{Latin})"
)
_RESULT_OR_SIZE_WITH_A_LETTER = compile_pattern(r"[=≈＝] ?-?[\d.,]{1,20}+[A-Za-z]|\d[mg] ?[×x*] ?\d")
_MONEY = compile_pattern(r"[A-Z]{0,3}+\p{Sc}")


@dataclass(slots=True)
class Token:
    kind: str
    """number, amount, letter, function, phrase, operator, root, suffix, opening, closing, bar, group or other."""
    start: int
    end: int
    written: str
    nodes: list[Node]
    inside: "list[Token] | None" = None
    """The tokens between a group's brackets."""


class Lexer:
    def __init__(self, notation: Notation, units: Collection[str]) -> None:
        self._notation, self.units = notation, units
        self._patterns = Remembered(self._patterns_starting_with)
        size = rf"(?:{notation.unsigned}|(?<![\w.])\.\d++)"
        self._amounts = compile_pattern(
            rf"(?=[\d.])(?<=[\^√_][-−]?|\*\* ?)(?P<number>{size})"
            rf"|(?:(?P<amount>{_MONEY.pattern} ?{size}(?:[kKmMbB]n?(?!{_LATIN}))?{_PER}|{'|'.join(_OTHER_RULES_READ)})"
            rf"|(?P<number>{size})(?:[-–~～〜/](?P<upto>{size})|⁻?[⁰¹²³⁴-⁹]++)?)"
            rf"(?:(?P<unit>{_UNIT})|(?P<attached>[A-Za-zµμΩ]++){_PER})?"
        )

    def tokens(self, sentence: str) -> list[Token]:
        tokens: list[Token] = []
        unit_letters: Collection[str] | None = None
        start = 0
        while start < len(sentence):
            for pattern in self._patterns[sentence[start]]:
                if match := pattern.match(sentence, start, None, KEEP_GIL):
                    break
            else:
                start += 1
                continue
            kind, end = match.lastgroup or "", match.end()
            if kind == "attached" and unit_letters is None:
                unit_letters = _letters_that_may_be_units(sentence)
            if kind in ("unit", "attached"):
                kind, end = self._amount_or_number(match, unit_letters or ())
            elif kind in ("number", "upto"):
                kind, end = "number", match.end("number")
            tokens.append(self._token(kind, start, end, sentence[start:end]))
            if kind == "amount" and match["attached"] == "m" and match["number"] and _is_in_a_size(sentence, start):
                tokens[-1].nodes = [Text(sentence[start:end].replace("m", " m", 1))]
            start = end
        return tokens

    def leading_number(self, amount: Token) -> Token | None:
        """The number with which an amount starts."""
        match = self._amounts.match(amount.written, 0, None, KEEP_GIL)
        size = match["number"] if match else ""
        return self._token("number", amount.start, amount.start + len(size), size) if size else None

    def _patterns_starting_with(self, char: str) -> tuple[Pattern, ...]:
        """The patterns to try, in order. The last takes any character."""
        if char.isspace():
            return ()
        may_be_amount = char.isnumeric() or char == "." or "A" <= char <= "Z" or _MONEY.match(char)
        return (*[self._amounts] * bool(may_be_amount), *[_WORDS] * char.isalpha(), _SIGNS)

    def _amount_or_number(self, match: Match, unit_letters: Collection[str]) -> tuple[str, int]:
        letters = match["attached"]
        if letters and not self._is_unit(letters, match.string[match.end("attached") : match.end()], unit_letters):
            kind = "amount" if match["amount"] else "number"
            return kind, match.end(kind)
        if match["upto"] and not self._is_range_or_fraction(match):
            return "number", match.end("number")
        return "amount", match.end()

    def _is_unit(self, letters: str, per: str, unit_letters: Collection[str]) -> bool:
        if letters in FUNCTIONS or letters == "sqrt":
            return False
        if letters in _ORDINAL_ENDINGS or is_word(letters) or (letters in self.units and len(letters) > 2):
            return True
        if per.lstrip("²³^23").startswith("/") and (len(per) > 2 or per in ("/s", "/h")):
            return True
        return letters in unit_letters if len(letters) == 1 else bool(unit_letters) and letters in self.units

    def _is_range_or_fraction(self, match: Match) -> bool:
        """3-5 days and 1/2 cup are, but 5-3 days and the 1-2 of 9-1-2 days are sums."""
        low, high = (number(match[name], self._notation).integer for name in ("number", "upto"))
        before = match.string[max(0, match.start() - 2) : match.start()].rstrip()
        is_in_a_sum = before.endswith("/" if match.string[match.end("number")] == "/" else ("-", "+", "/", "*", "×"))
        return (len(low), low) <= (len(high), high) and not is_in_a_sum

    def _token(self, kind: str, start: int, end: int, written: str) -> Token:
        nodes: list[Node]
        if kind == "number":
            nodes = [number(written, self._notation)]
        elif kind in ("amount", "phrase"):
            nodes = [Text(written)]
        elif kind == "function":
            nodes = nodes_of_letters(written)
            kind = {"sqrt": "root", "pi": "letter"}.get(written, kind if type(nodes[-1]) is Function else "letter")
        elif kind in ("raised", "lowered"):
            kind, nodes = "suffix", script(written, kind)
        elif kind == "modulo":
            kind, nodes = "operator", [Sign("mod")]
        elif kind == "star":
            kind, nodes = "suffix", [Sign("⋆")]
        else:
            nodes = [sign_or_letter(written)]
        return Token(kind, start, end, written, nodes)


def _is_in_a_size(sentence: str, start: int) -> bool:
    """The 3m of 2m × 3m is metres. Once its neighbours are words, only a space keeps it from being millions."""
    return sentence[max(0, start - 5) : start].replace(" ", "").endswith(("m×", "mx", "m*"))


def _letters_that_may_be_units(sentence: str) -> Collection[str]:
    """The m of 2m × 3m = 6m² is a unit, but not that of 2m + n. The empty string stands for all longer symbols."""
    if _ALGEBRA.search(sentence):
        return ()
    return _UNIT_LETTERS | {""} if _RESULT_OR_SIZE_WITH_A_LETTER.search(sentence) else {""}
