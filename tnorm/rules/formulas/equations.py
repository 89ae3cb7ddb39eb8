"""Recognises equations and arithmetic in plain text, and TeX that has lost its delimiters."""

from collections.abc import Iterator
from functools import cache

from tnorm.rules.formulas.bare_tex import bare_tex
from tnorm.rules.formulas.chains import (
    ENDS_OPERAND,
    STARTS_OPERAND,
    TEXT,
    chains,
    flattened,
    grouped,
    is_variables,
    operator_of,
    spell,
    with_roles,
)
from tnorm.rules.formulas.plain import Lexer, Token
from tnorm.rules.formulas.structure import MOST_DEPTH, MalformedError, check_depth, structured
from tnorm.rules.formulas.tree import Text
from tnorm.rules.formulas.value import Formula
from tnorm.rules.patterns import KEEP_GIL, compile_pattern
from tnorm.rules.tables import rows
from tnorm.rules.types import Reach

_COMBINING = compile_pattern(r"\p{M}")
_EQUALITIES = frozenset("=≠≈≤≥≡∝∈∉⊂⊆")
_SURE_OPERATORS = frozenset("+×÷^∪∩")
_UNKNOWNS = frozenset("xyzn")
_LONGEST_NAME = 12
_NAMED_RANGES = (["number", "−", "number", "=", "phrase"], 0), (["phrase", "=", "number", "−", "number"], 2)
_IN_AN_ADDRESS = compile_pattern(r"(?<=(?:[\w/][?&;#]|\w[/\\.]|--|[$@%])[\w-]{0,40})[\w-]{0,40}+=\S")
_NO_UNIT = compile_pattern(r" (?P<word>[a-z][[\p{Latin}\p{M}]--[A-Z]]*+)(?![/²³^.])| ?[\p{Hiragana}--[つかヶ]]")
_NUMBER_THEN_WORD = compile_pattern(r"\d++ \p{L}*?[\p{L}\p{M}--\p{ASCII}]")
_NO_YEAR = compile_pattern(r"(?!(?:19\d\d|20[1-9]\d)$)\d{1,12}")
_MULTIPLES = compile_pattern(r"[\d.]++x ?[-–] ?[\d.]++x")


def equations_in(sentence: str, lexer: Lexer) -> list[Reach]:
    found = bare_tex(sentence) if "\\" in sentence else []
    return found or list(_equations(grouped(lexer.tokens(sentence)), sentence, lexer))


def _equations(tokens: list[Token], sentence: str, lexer: Lexer) -> Iterator[Reach]:
    has_equals = "=" in sentence or "＝" in sentence or "≈" in sentence
    for chain in chains(with_roles(tokens, has_equals)):
        found = None
        if len(chain) > 1 and (kept := _without_loose_ends(chain)):
            kept = _with_ranges([*kept[:-1], _without_prose(kept[-1], lexer)], sentence)
            if _is_equation(kept, sentence) and (found := _claimed(kept, sentence, has_equals, lexer)):
                yield found
        for token in chain:
            if token.inside and not (found and found.start <= token.start < found.end):
                yield from _equations(token.inside, sentence, lexer)


def _without_loose_ends(chain: list[Token]) -> list[Token]:
    """Drop a bullet, a dash or an exclamation mark at either end. An equals sign may stand there."""
    start, end = 0, len(chain)
    while start < end - 1 and chain[start].kind not in STARTS_OPERAND:
        sign = operator_of(chain[start])
        if sign == "=" or (sign and sign in "−+±" and chain[start].end == chain[start + 1].start):
            break
        start += 1
    if chain[-1].written == "!" and not any(token.written == "!" for token in chain[:-1]):
        end -= 1
    while start < end and chain[end - 1].kind not in ENDS_OPERAND and operator_of(chain[end - 1]) != "=":
        if chain[end - 1].kind == "function" and end - start > 1:  # the max of n = max
            break
        end -= 1
    return chain[start:end]


def _with_ranges(chain: list[Token], sentence: str) -> list[Token]:
    """The 18-20 of "18-20 = excellent" and of "age = 18-20" is a range."""
    for kinds, first in _NAMED_RANGES:
        if len(chain) == len(kinds) and [operator_of(token) or token.kind for token in chain] == kinds:
            low, _, high = chain[first : first + 3]
            if low.end + 1 == high.start and (len(low.written), low.written) < (len(high.written), high.written):
                written = sentence[low.start : high.end]
                chain[first : first + 3] = [Token("amount", low.start, high.end, written, [Text(written)])]
    return chain


def _is_equation(chain: list[Token], sentence: str) -> bool:
    start, end = chain[0].start, chain[-1].end
    return _holds_mathematics(chain, is_inner=False) and not (
        _IN_AN_ADDRESS.match(sentence, start, None, KEEP_GIL) or _MULTIPLES.fullmatch(sentence, start, end, KEEP_GIL)
    )


def _holds_mathematics(chain: list[Token], *, is_inner: bool) -> bool:
    for place, token in enumerate(chain):
        if token.kind == "root" and place + 1 < len(chain) and chain[place + 1].kind not in TEXT:  # else it is a tick
            return True
        if token.inside and _holds_mathematics(token.inside, is_inner=True):
            return True
        if sign := operator_of(token):
            before = chain[place - 1] if place else None
            after = chain[place + 1] if place + 1 < len(chain) else None
            if sign in _EQUALITIES:
                if _is_equality(before, token, after):
                    return True
            elif before and after and _is_arithmetic(chain, place, is_inner):
                return True
    return False


def _is_equality(before: Token | None, sign: Token, after: Token | None) -> bool:
    """With no spaces, an equals sign beside words is the dash of a Japanese caption: 山田さん（５０）＝福井市."""
    if before is None or after is None:
        other = before or after
        return other is not None and other.kind != "phrase" and (other.end < sign.start or sign.end < other.start)
    if before.end < sign.start and sign.end < after.start:
        return True
    if after.kind == "phrase":
        return before.kind == "letter" or sign.end < after.start
    return before.kind != "phrase" or after.kind != "amount"


def _is_arithmetic(chain: list[Token], place: int, is_inner: bool) -> bool:
    """Whether the operator at `place` can be nothing else, even with no equals sign near."""
    before, operator, after = chain[place - 1 : place + 2]
    sign = operator_of(operator)
    if before.kind not in ENDS_OPERAND or (before.end == operator.start) != (operator.end == after.start):
        return False
    if after.kind == "operator":  # 5 * -3
        return before.kind not in TEXT and (sign != "−" or before.end < operator.start)
    if before.written in _UNKNOWNS and sign == "−" and _NUMBER_THEN_WORD.match(after.written):  # x-1 in any language
        return True
    if before.kind in TEXT or after.kind in TEXT:
        is_product_of_names = operator.written == "*" and before.end == operator.start
        return is_product_of_names and all(_is_name(each) for each in (before, after))
    kinds = {before.kind, after.kind}
    if sign == "×" and kinds == {"number"} and not is_inner:  # 1920×1080 may be a size
        return operator.written in "*＊" or any(operator_of(each) not in ("", "×") for each in chain)
    if sign == "/" and kinds == {"number"} and before.end < operator.start:
        return _divides_evenly(before.written, after.written)
    if sign == "−" and kinds == {"number"} and before.end < operator.start and _is_running_difference(chain):
        return True
    if sign in _SURE_OPERATORS:
        return True
    if sign in "<>±":
        return "letter" in kinds
    if "group" in kinds:
        return any(each.kind == "operator" for group in (before, after) for each in (group.inside or [])[1:])
    is_unknown = before.written in _UNKNOWNS and (after.kind == "number" or before.end < operator.start)
    return sign != "_" and (is_unknown or (is_inner and _is_bracketed_difference(chain, sign)))


def _divides_evenly(dividend: str, divisor: str) -> bool:
    """72 / 9 is a division. 2 / 5 may be a page, 120 / 80 a blood pressure and 2024 / 4 a month."""
    if not _NO_YEAR.fullmatch(dividend) or not _NO_YEAR.fullmatch(divisor):
        return False
    return 1 < int(divisor) < int(dividend) and not int(dividend) % int(divisor)


def _is_running_difference(chain: list[Token]) -> bool:
    """100 - 20 - 5 is no range, and a phone or a date would not leave a remainder."""
    if not 5 <= len(chain) <= 21 or not all(_NO_YEAR.fullmatch(token.written) for token in chain[::2]):
        return False
    first, *rest = (int(token.written) for token in chain[::2])
    return first >= sum(rest)


def _is_bracketed_difference(chain: list[Token], sign: str) -> bool:
    """(a - b), but not the (3-5) of a range or the (a-z) of an alphabet."""
    return sign == "−" and chain[0].end < chain[1].start and any(token.kind == "letter" for token in chain)


def _is_name(token: Token) -> bool:
    return token.kind == "phrase" and token.written.isascii() and len(token.written) > 2


def _claimed(chain: list[Token], sentence: str, has_equals: bool, lexer: Lexer) -> Reach | None:
    if any(token.kind == "letter" for token in chain):
        for token in chain:
            if token.kind == "phrase" and is_variables(token) and token.written not in lexer.units:
                spell(token)
    try:
        row = structured(flattened(chain, sentence, has_equals))
        if len(chain) + sum(token.end - token.start for token in chain if token.inside) > MOST_DEPTH:
            check_depth(row)
    except (MalformedError, RecursionError):
        return None
    start, end = chain[0].start, chain[-1].end
    if _stays_outside(chain[0]) and type(row[0]) is Text:
        row, start = row[1:], chain[0].end if chain[1].kind == "operator" else chain[1].start
    if _stays_outside(chain[-1]) and row and type(row[-1]) is Text:
        row, end = row[:-1], chain[-1].start
    leaves_mark = _COMBINING.match(sentence, end)
    return Reach(Formula(row), start, end) if row and not leaves_mark else None


def _without_prose(last: Token, lexer: Lexer) -> Token:
    """The 2 of "x = 2 is a root" is a plain number, and the words after it are no unit."""
    size = lexer.leading_number(last) if last.kind == "amount" else None
    if not size:
        return last
    rest = last.written[len(size.written) :]
    word = _NO_UNIT.match(rest)
    is_prose = word and not (word["word"] and (word["word"] in lexer.units or word["word"] in ("am", "pm")))
    return size if is_prose or rest.lstrip().startswith(_not_units()) else last


@cache
def _not_units() -> tuple[str, ...]:
    return tuple(row[0] for row in rows(__file__, "not_units"))


def _stays_outside(edge: Token) -> bool:
    """An amount does, and so do words that are too many to be the name of one quantity."""
    return edge.kind == "amount" or (
        edge.kind == "phrase" and (" " in edge.written or len(edge.written) > _LONGEST_NAME)
    )
