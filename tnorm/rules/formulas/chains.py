"""Links the tokens of a sentence into chains of operands and operators, each of which may be an equation."""

from itertools import pairwise

from tnorm.rules.formulas.plain import Token
from tnorm.rules.formulas.signs import RELATIONS, is_word
from tnorm.rules.formulas.structure import MOST_DEPTH
from tnorm.rules.formulas.tree import Function, Letter, Node, Sign, Text, sign_of

TEXT = frozenset({"amount", "phrase"})
STARTS_OPERAND = frozenset({"number", "letter", "function", "root", "group"}) | TEXT
ENDS_OPERAND = frozenset({"number", "letter", "suffix", "group"}) | TEXT

_LONGEST_ASIDE = 60
_EDGE = Token("other", -1, -1, "", [])
"""Stands for the neighbour that the first and the last token lack."""


def operator_of(token: Token) -> str:
    return sign_of(token.nodes[0]) if token.kind == "operator" else ""


def grouped(tokens: list[Token]) -> list[Token]:
    """Each pair of brackets, and each pair of bars round a value, as one token."""
    level: list[Token] = []
    opened: list[int] = []
    for token, following in pairwise([*tokens, _EDGE]):
        if token.kind not in ("opening", "closing", "bar"):
            level.append(token)
            continue
        is_in_bars = bool(opened) and level[opened[-1]].kind == "bar"
        if token.kind == "bar" and is_in_bars and level[-1].end == token.start and level[-1].kind in ENDS_OPERAND:
            _close(level, opened.pop(), token)
        elif token.kind == "closing" and opened and not (is_in_bars and len(opened) == 1):
            start = opened.pop()
            _close(level, opened.pop() if is_in_bars else start, token)
        else:
            opens_bars = token.kind == "bar" and following.start == token.end
            if (token.kind == "opening" or opens_bars) and len(opened) < MOST_DEPTH:
                opened.append(len(level))
            level.append(token)
    return level


def _close(level: list[Token], start: int, closing: Token) -> None:
    opening, *inside = level[start:]
    level[start:] = [Token("group", opening.start, closing.end, opening.written, opening.nodes + closing.nodes, inside)]


def with_roles(tokens: list[Token], has_equals: bool) -> list[Token]:
    """Settle the tokens whose role only their neighbours show."""
    padded = [_EDGE, _EDGE, *tokens, _EDGE, _EDGE]
    for place, token in enumerate(tokens, 2):
        before, after = padded[place - 1], padded[place + 1]
        if token.written in ("x", "X") and _is_times(padded[place - 2 : place + 3], has_equals):
            token.kind, token.nodes = "operator", [Sign("×")]
        elif token.written in ("·", "•") and not _is_product_dot(before, after, has_equals):
            token.kind = "other"
        elif token.inside and sign_of(token.nodes[0]) == "{" and operator_of(before) in ("^", "_"):
            token.nodes = [Sign("("), Sign(")")]
        elif token.kind == "phrase" and token.written.isascii() and token.written.isalpha():
            _settle_word(before, token, after)
    return tokens


def _is_times(around: list[Token], has_equals: bool) -> bool:
    """The x of 6 x 6 and of = base x height, but not that of 2x + 1 or of solve for x now."""
    earlier, before, x, after, later = around
    if before.kind not in ENDS_OPERAND or after.kind not in STARTS_OPERAND:
        return False
    if before.end == x.start or x.end == after.start:
        return (
            before.end + 1 == after.start and before.kind in ("number", "group") and after.kind in ("number", "amount")
        )
    if after.kind != "phrase":
        return before.kind != "phrase" or (has_equals and after.kind != "group")
    continues = operator_of(later) == "=" or later.written == "x"
    follows_value = before.kind == "number" or (earlier.kind == "operator" and " " not in before.written)
    return has_equals and (continues or follows_value)


def _is_product_dot(before: Token, after: Token, has_equals: bool) -> bool:
    """A dot also parts names, and the items of a line."""
    return has_equals and not any(each.kind == "amount" or " " in each.written for each in (before, after))


def _settle_word(before: Token, word: Token, after: Token) -> None:
    """Letters that touch a value are variables (4ac, mc²), and a word that touches a bracket is a function."""
    is_raised = (after.kind == "suffix" and after.written != "!") or operator_of(after) == "^"
    touches_value = before.kind in ("number", "letter", "group", "suffix") and before.end == word.start
    touches_bracket = after.kind == "group" and after.start == word.end and sign_of(after.nodes[0]) in ("(", "[")
    if (touches_value or is_raised) and is_variables(word):
        spell(word)
    elif touches_bracket and not _is_aside(after):
        word.kind, word.nodes = "function", [Function(word.written)]


def is_variables(word: Token) -> bool:
    letters = word.written
    is_short = len(letters) <= 3 and letters.isascii() and letters.isalpha()
    return is_short and not is_word(letters) and not letters.istitle() and letters != "qty"


def spell(word: Token) -> None:
    word.kind, word.nodes = "letter", list(map(Letter, word.written))


def is_operand(group: Token) -> bool:
    """A bracket that holds a whole clause, or signs that no formula has, is punctuation."""
    return bool(group.inside) and all(
        token.written in (",", "，", ":") if token.kind == "other" else token.inside is None or is_operand(token)
        for token in group.inside or ()
    )


def chains(tokens: list[Token]) -> list[list[Token]]:
    found: list[list[Token]] = []
    for token, following in pairwise([*tokens, _EDGE]):
        if found and _continues(found[-1], token, following):
            found[-1].append(token)
        else:
            found.append([token])
    return found


def _continues(chain: list[Token], token: Token, following: Token) -> bool:
    last = chain[-1]
    if token.kind == "other" or last.kind == "other":
        return False
    if (token.kind == "group" and not is_operand(token)) or (last.kind == "group" and not is_operand(last)):
        return False
    if token.kind == "operator":
        if _is_bound(last, token, following):
            return False
        if last.kind in ENDS_OPERAND:
            return not (operator_of(token) == "−" and _is_dash_or_sign(chain, token, following))
        return last.kind in ("operator", "function", "root") and operator_of(token) in (
            "−+±^_" if last.kind == "function" else "−+±"
        )
    if last.kind in ("operator", "root", "function"):
        return token.kind in STARTS_OPERAND or (last.kind == "function" and token.kind == "suffix")
    if last.kind not in ENDS_OPERAND:
        return False
    if token.kind == "suffix":
        return last.end == token.start
    if last.kind in TEXT or token.kind in TEXT or last.end != token.start:
        return _is_spaced_factor(last, token) or _is_label(chain, token, following)
    if token.kind == "group" and not (_is_argument(token) if last.kind == "letter" else _is_factor(token)):
        return _is_label(chain, token, following)
    return token.kind in STARTS_OPERAND and not any(each.kind == "group" and _is_aside(each) for each in (last, token))


def _is_bound(last: Token, operator: Token, following: Token) -> bool:
    """In "<5 or >=9" each sign belongs to the number that it touches, and the word is no operand."""
    is_prefix = last.end < operator.start and operator.end == following.start
    return is_prefix and last.kind in TEXT and operator_of(operator) in ("<", ">", "≤", "≥")


def _is_argument(group: Token) -> bool:
    """The bracket of P(X = 1) is, but not that of c（假设a ≤ c）."""
    return not any(a.kind == "phrase" and b.kind in STARTS_OPERAND for a, b in pairwise(group.inside or ()))


def _is_factor(group: Token) -> bool:
    """The bracket of 2(x + 1) is. Those of 2(where x = 1) and 13（10+3） explain the value before them."""
    states = any(operator_of(token) in RELATIONS for token in group.inside or ())
    is_wide_sum = group.written == "（" and not any(token.kind == "letter" for token in group.inside or ())
    return not (states or is_wide_sum or _is_aside(group))


def _is_dash_or_sign(chain: list[Token], hyphen: Token, following: Token) -> bool:
    """The hyphens of "the sum is -2 + 3" and "x = 5 - this is the answer" subtract nothing."""
    if chain[-1].kind == "phrase":
        return len(chain) == 1 and hyphen.end == following.start and following.kind != "phrase"
    return following.kind == "phrase" and following.written.count(" ") > 2


def _is_spaced_factor(last: Token, token: Token) -> bool:
    """2 sin x, 3 √2 and the x of log₂ x"""
    is_argument = last.kind == "suffix" and sign_of(last.nodes[0]) == "_" and token.kind in ("letter", "number")
    return is_argument or (last.kind not in TEXT and token.kind in ("function", "root"))


def _is_label(chain: list[Token], token: Token, following: Token) -> bool:
    """The bracket in + $30 (pump) + $10 names an operand."""
    follows_value = len(chain) > 1 or chain[0].kind in ("number", "amount")
    is_between_operators = follows_value and following.kind == "operator"
    is_short = token.end - token.start <= _LONGEST_ASIDE
    return token.kind == "group" and is_between_operators and is_short and _is_aside(token)


def _is_aside(group: Token) -> bool:
    inside = group.inside or []
    holds_words = any(token.kind == "phrase" and not is_variables(token) for token in inside)
    is_either_name = len(inside) == 3 and inside[1].written == "/" and inside[2].written.istitle()  # (Icebox/Cooler)
    return holds_words and (
        is_either_name or not any(each.kind == "operator" or each.written == "," for each in inside)
    )


def flattened(chain: list[Token], sentence: str, has_equals: bool) -> list[Node]:
    """The nodes in written order."""
    nodes: list[Node] = []
    for place, token in enumerate(chain):
        if token.inside is None:
            nodes += token.nodes
        elif place and chain[place - 1].kind in ENDS_OPERAND and _is_aside(token):
            nodes.append(Text(sentence[token.start : token.end]))
        else:
            opening, closing = token.nodes
            nodes += opening, *flattened(with_roles(token.inside, has_equals), sentence, has_equals), closing
    return nodes
