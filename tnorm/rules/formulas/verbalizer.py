"""Says a formula with the words of one language's `data/formulas.tsv`, whose format is in docs/formulas.md."""

from functools import cache
from string import ascii_letters

import unicodedata2

from tnorm.rules.context import Context
from tnorm.rules.formulas.grouping import (
    MARKED,
    RAISED,
    ends_side,
    is_atom,
    is_enclosed,
    is_signed,
    is_simple,
    says_brackets,
    says_times,
)
from tnorm.rules.formulas.tree import Form, Function, Group, Letter, Node, Row, Sign, Text, node_at, sign_of
from tnorm.rules.formulas.value import BROKEN, UNREAD, Formula
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import table
from tnorm.rules.values import Number

_PAUSE = "\0"
_PAUSES = compile_pattern(r" *+\0[ \0]*+")
_PLACE = compile_pattern(r"\{(\(?)(\d)\)?\}")
_OWN_LETTER = r"[[\p{L}\p{M}]--[\p{Latin}\p{Greek}]]"
_SPACE_BESIDE_A_WORD = compile_pattern(f" (?:(?={_OWN_LETTER})|(?<={_OWN_LETTER}.))")
_AS_WRITTEN = {
    "square root": "√ {(1)}", "cube root": "∛ {(1)}", "root": "{(2)} √ {(1)}", "absolute": "| {1} |",
    "index": "{(1)} {(2)}", "apply": "{1} {(2)}", "factorial": "{(1)}!", "prime": "{(1)}′", "degrees": "{(1)}°",
    "percent": "{(1)}%", "limit": "lim {2} → {3}, {1}", "logarithm": "log {(2)}, {(1)}",
    "big": "{1} {2}", "big over": "{1} {3}, {2}", "big from to": "{1} {3}, {4}, {2}",
}  # fmt: skip
"""What stays of a form for which a language has no words. Any other form keeps its English name."""


def say_formula(module_file: str, formula: Formula, context: Context) -> str:
    words, gap, pause = _table(module_file)
    speech = _Speech(words, context.alone())
    spoken = speech.row(formula.row, is_top=True).strip(" " + _PAUSE)
    if _PAUSE in spoken:
        spoken = _PAUSES.sub(_PAUSE, spoken)
    if gap != " ":
        spoken = _SPACE_BESIDE_A_WORD.sub(gap, spoken)
    if formula.fault:
        context.flag(BROKEN, f"the formula {formula.fault}, so it is read sign by sign")
    if speech.unknown:
        context.flag(UNREAD, f"the language has no word for {', '.join(speech.unknown)} in a formula")
    return spoken.replace(_PAUSE, pause)


@cache
def _table(module_file: str) -> tuple[dict[str, str], str, str]:
    """A language's words, what it writes between two of them, and its pause."""
    rows = table(module_file, "formulas")
    gap, pause = (rows[name].removeprefix("{1}").removesuffix("{2}") for name in ("gap", "pause"))
    return {name: words.replace(",", _PAUSE) for name, words in rows.items()}, gap, pause


class _Speech:
    """The saying of one formula. Its words are joined by spaces, whatever the language."""

    def __init__(self, words: dict[str, str], context: Context) -> None:
        self._words, self._context = words, context
        self.unknown: dict[str, None] = {}

    def row(self, row: Row, *, is_top: bool = False, is_followed: bool = False) -> str:
        """With `is_followed`, more comes after the row that could be heard as a part of its last form."""
        said = []
        for place, node in enumerate(row):
            if says_times(row, place):
                said.append(self._word("×"))
            if isinstance(node, Group | Form):
                before, after = node_at(row, place - 1), node_at(row, place + 1)
                goes_on = (not ends_side(after) and type(after) is not Text) if after else is_followed
                if isinstance(node, Form):
                    said.append(self._placed_form(node, before, after, is_top, goes_on))
                elif (len(row) == 1 and not is_top) or says_brackets(node, before, after):
                    said.append(self._bracketed(node))
                else:
                    said.append(self.row(node.row, is_followed=goes_on))
            else:
                said.append(self._leaf(node))
        return " ".join(filter(None, said))

    def _placed_form(self, form: Form, before: Node | None, after: Node | None, is_top: bool, goes_on: bool) -> str:
        if sign_of(before) == "÷" and self._sounds_as_division(form):
            return self._bracketed(Group((form,)))
        return self._form(form, is_top and ends_side(before) and ends_side(after), goes_on)

    def _sounds_as_division(self, form: Form) -> bool:
        return form.name == "fraction" and self._word("÷") in self._words.get("fraction", "")

    def _leaf(self, node: Node) -> str:
        if type(node) is Sign:
            return _PAUSE if node.sign == "," else self._word(node.sign)
        if type(node) is Letter:
            return node.name if node.name in ascii_letters else self._word(_name_of_letter(node.name), node.name)
        if type(node) is Text:
            return node.text
        if type(node) is Function:
            return self._words.get(node.name, node.name)
        return self._context.say(node)

    def _word(self, name: str, written: str = "") -> str:
        """What has no word stays as it is written, and is flagged."""
        if name in self._words:
            return self._words[name]
        self.unknown[written or name] = None
        return (written or name).lstrip("\\")

    def _bracketed(self, group: Group) -> str:
        said = self._word(group.opening), self.row(group.row), self._word(group.closing)
        return " ".join(filter(None, said))

    def _template(self, form: Form, is_whole_side: bool) -> str:
        name, words = form.name, self._words
        if name in ("square", "cube") and name not in words:
            name = "power"
        if name == "root" and (named := words.get(f"root {_written_degree(form)}")):
            return named
        if name not in words:
            self.unknown[name] = None
            parts = "".join(f" {{({place})}}" for place in range(1, len(form.parts) + 1))
            return _AS_WRITTEN.get(name, name + parts).replace(",", _PAUSE)
        if f"{name} long" not in words or _is_short(form):
            return words[name]
        if is_whole_side and f"{name} whole" in words and is_enclosed(form.parts[-1]):
            return words[f"{name} whole"]
        return words[f"{name} long"]

    def _form(self, form: Form, is_whole_side: bool, is_followed: bool) -> str:
        said, places, ending = _pieces(self._template(form, is_whole_side))
        for number, may_be_bracketed, words in places:
            if may_be_bracketed and _needs_brackets(form, number, comes_first=not said):
                said += self._bracketed(Group(form.parts[number])) + words
            else:
                said += self.row(form.parts[number], is_followed=is_followed and not words) + words
        return " ".join((said + ending * is_followed).split())


@cache
def _pieces(template: str) -> tuple[str, list[tuple[int, bool, str]], str]:
    """The first words; each part's number, whether it may be bracketed, and the words after it; and the ending."""
    body, _, ending = template.removesuffix("]").partition("[")
    first, *rest = _PLACE.split(body)
    places = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return first, [(int(number) - 1, bool(bracket), words) for bracket, number, words in places], ending


def _written_degree(root: Form) -> str:
    degree = root.parts[1][0] if len(root.parts[1]) == 1 else None
    if type(degree) is Number and not degree.fraction:
        return degree.integer
    return degree.name if type(degree) is Letter else ""


def _is_short(form: Form) -> bool:
    if form.name == "fraction":
        return is_simple(form.parts[0]) and is_enclosed(form.parts[1])
    return is_simple(form.parts[-1] if form.name in ("power", "index") else form.parts[0])


def _needs_brackets(form: Form, number: int, *, comes_first: bool) -> bool:
    if form.name in ("vector", "bar", "hat") and all(type(x) is Letter and x.name.isupper() for x in form.parts[0]):
        return False  # the points of a line or an angle
    if number == 0 and (form.name in RAISED or form.name in MARKED):
        return not is_atom(form.parts[0])
    if comes_first and form.name != "fraction" and is_signed(form.parts[number]):  # or |-a| would sound as -|a|
        return True
    return not is_enclosed(form.parts[number])


def _name_of_letter(letter: str) -> str:
    """The row of a letter: "alpha" for both cases of that Greek letter, and "double-struck R" for ℝ."""
    name: str = unicodedata2.name(letter[0], "")
    if name.startswith("GREEK"):
        return name.split()[-1].lower().replace("lamda", "lambda")
    return f"double-struck {name[-1]}" if name.startswith("DOUBLE-STRUCK") else "h bar" if letter == "ℏ" else letter
