r"""Finds TeX that has no delimiters round it: 5 \times 2 = 10."""

from tnorm.rules.formulas.tex import formula_of, is_command
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.types import Reach

_PIECE = (
    r"\\[A-Za-z]++|\\[^A-Za-z()\[\]]|(?:\{(?:[^{}]{1,200}+|\{(?:[^{}]{1,200}+|\{[^{}]{0,200}+\}){0,40}+\}){0,40}+\})"
    r"|\d++(?:[.,]\d++)*+|[A-Za-z]{1,2}+(?![A-Za-z]| [A-Za-z]{3})|[-+−×÷*/=<>^_()\[\]|'&%\p{Greek}]"
)
_RUN = compile_pattern(rf"(?<![A-Za-z\\])(?:{_PIECE})(?: ?(?:{_PIECE}))*+")
_COMMAND = compile_pattern(r"\\([A-Za-z]{2,}+)")
_IN_A_PATH = compile_pattern(r"(?<=[A-Za-z:.\\])\\")
_ENDS = compile_pattern(
    r"(?:[-*+] |\d{1,2}[.)] |(?:is|of|to|in|as|so|by|if|be|or|If|So) )*+"
    r"(?P<formula>.*?)(?: [a-z][a-z](?<! d.))?"
)


def bare_tex(sentence: str) -> list[Reach]:
    r"""Runs of values, signs and commands. All the commands must be known, which leaves out C:\temp\new."""
    found = []
    for run in _RUN.finditer(sentence):
        commands = _COMMAND.findall(run[0])
        if commands and all(map(is_command, commands)) and not _IN_A_PATH.match(sentence, run.start()):
            trimmed = _ENDS.fullmatch(sentence, run.start(), run.end())
            if trimmed:
                found.append(Reach(formula_of(trimmed["formula"]), *trimmed.span("formula")))
    return found
