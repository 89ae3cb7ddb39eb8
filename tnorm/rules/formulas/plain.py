"""Cuts a sentence of plain text into the tokens from which its equations are picked."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from tnorm.rules.amounts import Notation
from tnorm.rules.formulas.atoms import number, script
from tnorm.rules.formulas.signs import FUNCTIONS, LOWERED, RAISED, is_word, nodes_of_letters, sign_or_letter
from tnorm.rules.formulas.tree import Function, Node, Sign, Text
from tnorm.rules.patterns import Match, Pattern, compile_pattern

_LATIN = r"[\p{Latin}\p{M}--[ⁿₙºª]]"
_OWN = r"[\p{L}--[\p{Latin}\p{Greek}µℕℤℚℝℂ]][[\p{L}\p{M}་]--[\p{Latin}\p{Greek}]]*+"
_FUNCTION = rf"(?:{'|'.join(sorted({*FUNCTIONS, 'sqrt', 'pi'}))})[xyz]?(?![A-Za-z])"
_WORD = (
    rf"(?:(?:{_LATIN}{{2,}}+|[aAI](?= {_LATIN}{{2}})|[A-Za-z](?=-{_LATIN}{{3}}|['’]{_LATIN}|\d\d|\d[A-Za-z])"
    rf"|[\p{{Latin}}--[A-Za-zⁿₙºª]])(?:[\d_]*+{_LATIN}++|_?\d++|-{_LATIN}{{3,}}+|['’]{_LATIN}++"
    rf"|(?<=[A-Z])-\d++|-[A-Z](?!{_LATIN})|\((?:aq|[slg])\))*+|{_OWN})"
)
_NEXT_WORD = rf" ?(?![a-z][a-z] ?[-−+*/^²=]|{_FUNCTION}[ ]?[(^_\dxyθ]){_WORD}"
_PER = rf"(?:[²³]|\^[23](?!\d)|/(?:{_LATIN}++[23]?(?!\d)|{_OWN}))*+"
_CURRENCY = r"(?:[A-Z]{1,3})?\p{Sc}"
_CODE = (
    r"\d++(?:[:：]\d++)++(?: ?[–~～〜] ?\d++:\d++)?|\d++(?:\.\d++){2,}+|\d{4}[-/]\d\d?[-/]\d\d?(?!\d)|\d\d?/\d\d?/\d{4}"
    r"|\d{2,4}-\d{3,4}-\d{4}(?! ?=)|0\d++(?:-\d++)*+|\d(?:\.\d++)?[eE][-+]?\d++|\d*+[¼-¾⅐-⅞]"
    r"|\d{1,3}+ [1-9]/[1-9]\d?(?![\d/])"
)
_OPERATOR = (
    r"\*\*(?!\*)|[<>=]=|(?<!\d)!=|\+/-|(?<=\d )%(?= \d)|(?<=[A-Za-z])_(?=[^\W_])"
    "|[-−–－+＋*＊×✕·•⋅÷/／^±∓=＝≠≈≒<＜>＞≤≦≥≧∈∉⊂⊆∪∩≡∝]"
)
_NOT_AN_OPERATOR = r"[-=]++>|<[-=]{2,}+|<-(?= )|[-+*/:]=|[=＝]{3,}+|\*{3,}+|\+\++|//++|<<++|>>++|(?<![\d)])--++"
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_UNIT_LETTERS = frozenset("mgshLVWAN")

# A letter on its own beside an operator, as in b² - 4ac. The x of 2m x 3m and the s of m/s are none.
_ALGEBRA = compile_pattern(
    r"(?<![\p{Latin}\d/]|\d )[A-Za-z](?:[²³^]| ?[-−+*×] ?[\p{Latin}\d(])|[-−+*×] ?[A-Za-z](?!\p{Latin})"
)
_RESULT_WITH_A_LETTER = compile_pattern(r"[=≈＝] ?-?[\d.,]{1,20}+[A-Za-z]")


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


@dataclass(frozen=True)
class Lexer:
    notation: Notation
    units: Collection[str]

    @cached_property
    def _pattern(self) -> Pattern:
        size = rf"(?:{self.notation.unsigned}|(?<![\w.])\.\d++)"
        words = rf"(?![a-z][a-z][-−+*^=]|{_FUNCTION} ?[(^_\dxyθ]){_WORD}(?:{_NEXT_WORD})*+{_PER}"
        sign = r" ?(?:[%％‰℃℉](?!(?<= .) \d)|°[CF]?|\p{Sc}(?!\d))"
        unit = rf"(?:{sign}| [A-Zghlmst](?!{_LATIN})){_PER}|(?: |(?!{_LATIN})){words}"
        return compile_pattern(
            rf"(?P<amount>{_CURRENCY} ?{size}(?:[kKmMbB]n?(?!{_LATIN}))?{_PER}(?:{unit})?|(?:{_CODE})(?:{unit})?)"
            rf"|(?<=[\^√_]-?|\*\* ?)(?P<number>{size})"
            rf"|(?P<number>{size})(?:(?:[-–~～〜/](?P<upto>{size})|⁻?[⁰¹²³⁴-⁹]++)?"
            rf"(?:(?P<unit>{unit})|(?P<attached>[A-Za-zµμΩ]++){_PER}))?"
            rf"|(?P<function>{_FUNCTION})(?! {_LATIN}{{3}})|(?P<phrase>{_WORD}(?:{_NEXT_WORD})*+)"
            r"|(?P<letter>[A-Za-z\p{Greek}µ∞∆∠△ℕℤℚℝℂ…]|\.\.\.)"
            rf"|(?P<star>(?<=[A-Z])\*(?= [=x•/+]|[/)]))|(?P<other>{_NOT_AN_OPERATOR})"
            rf"|(?P<operator>{_OPERATOR})|(?P<root>[√∛∜])"
            rf"|(?P<raised>{RAISED})|(?P<lowered>{LOWERED})|(?P<suffix>(?<=[\w)])!|(?<=[A-Za-z]'?)['′](?= ?[-+*/='(]))"
            r"|(?P<opening>[(（\[{])|(?P<closing>[)）\]}])|(?P<bar>\|)|(?P<other>\S)"
        )

    def tokens(self, sentence: str) -> list[Token]:
        tokens: list[Token] = []
        search, position = self._pattern.search, 0
        letters_may_be_units = None
        while match := search(sentence, position):
            kind, (start, position) = match.lastgroup or "", match.span()
            if kind == "attached" and letters_may_be_units is None:
                letters_may_be_units = self._letters_may_be_units(sentence)
            if kind in ("unit", "attached"):
                kind, position = self._amount_or_number(match, letters_may_be_units or ())
            tokens.append(_token(kind, start, position, sentence[start:position], self.notation))
        return tokens

    def leading_number(self, amount: Token) -> Token | None:
        """The number with which an amount starts."""
        match = self._pattern.match(amount.written)
        size = match["number"] if match else ""
        return _token("number", amount.start, amount.start + len(size), size, self.notation) if size else None

    def _letters_may_be_units(self, sentence: str) -> Collection[str]:
        """The letters that are units in this sentence when they touch a number: m in 2m × 3m = 6m², not in 2m + n."""
        if _ALGEBRA.search(sentence):
            return ()
        return _UNIT_LETTERS | {""} if _RESULT_WITH_A_LETTER.search(sentence) else {""}

    def _amount_or_number(self, match: Match, unit_letters: Collection[str]) -> tuple[str, int]:
        letters = match["attached"]
        if letters and not self._is_unit(letters, match.string[match.end("attached") : match.end()], unit_letters):
            return "number", match.end("number")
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
        low, high = (number(match[name], self.notation).integer for name in ("number", "upto"))
        before = match.string[max(0, match.start() - 2) : match.start()].rstrip()
        is_in_a_sum = before.endswith("/" if match.string[match.end("number")] == "/" else ("-", "+", "/", "*", "×"))
        return (len(low), low) <= (len(high), high) and not is_in_a_sum


def _token(kind: str, start: int, end: int, written: str, notation: Notation) -> Token:
    nodes: list[Node]
    if kind == "number":
        nodes = [number(written, notation)]
    elif kind in ("amount", "phrase"):
        nodes = [Text(written)]
    elif kind == "function":
        nodes = nodes_of_letters(written)
        kind = {"sqrt": "root", "pi": "letter"}.get(written, kind if type(nodes[-1]) is Function else "letter")
    elif kind in ("raised", "lowered"):
        kind, nodes = "suffix", script(written, kind)
    elif written == "%" and kind == "operator":
        nodes = [Sign("mod")]
    elif kind == "star":
        kind, nodes = "suffix", [Sign("⋆")]
    else:
        nodes = [sign_or_letter(written)]
    return Token(kind, start, end, written, nodes)
