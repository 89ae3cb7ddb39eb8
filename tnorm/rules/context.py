"""What a verbalizer may know besides its value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from tnorm.errors import InputError
from tnorm.rules.cues import REACH, Cue
from tnorm.rules.patterns import KEEP_GIL, Pattern, compile_pattern
from tnorm.rules.values import Digits, Number, Ordinal, Phrase

Verbalizer = Callable[[Any, "Context"], str]
"""Gives the words for a value."""
Join = Callable[[str, str, str], tuple[str, str, str]]
"""Takes the text before a reading, the reading and the text after it, and gives the three back mended."""

_WORD = r"[\p{L}\p{M}]{1,40}+(?:[-'’][\p{L}\p{M}]{1,40}+){0,4}"
_WORD_BEFORE = compile_pattern(rf"(?<=(?P<word>{_WORD}) {{0,3}})")
_WORD_AFTER = compile_pattern(rf" {{0,3}}(?P<word>{_WORD})")


@dataclass(frozen=True)
class NumberWords:
    """A language's words for a whole number of any length, given as a string of digits."""

    cardinal: Callable[[str], str]
    ordinal: Callable[[str], str]
    digits: Callable[[str], str]
    """One digit at a time."""


class Speaker(Protocol):
    """The part of a language that turns values into words."""

    @property
    def code(self) -> str: ...
    @property
    def numbers(self) -> NumberWords: ...
    @property
    def verbalizers(self) -> Mapping[type, Verbalizer]: ...
    @property
    def join(self) -> Join: ...


@dataclass(slots=True)
class Context:
    """A cleaned sentence, and the span of one token in it.

    What the span holds is in the value, which a caller may have changed. So look only at the text around it.
    """

    text: str
    start: int
    end: int
    language: Speaker
    suffix: str
    """An ending that the rule took in with the value, such as a case suffix."""
    flags: list[tuple[str, str]]
    """The name and the message of each flag raised so far."""

    @property
    def numbers(self) -> NumberWords:
        """The number words of the language around the token."""
        return self.language.numbers

    @property
    def before(self) -> str:
        """The text just before the token."""
        return self.text[max(0, self.start - REACH) : self.start]

    @property
    def after(self) -> str:
        return self.text[self.end : self.end + REACH]

    def word_before(self) -> str:
        """The word before the token, if only spaces part them."""
        found = _WORD_BEFORE.match(self.text, self.start, None, KEEP_GIL)
        return found["word"] if found else ""

    def word_after(self) -> str:
        found = _WORD_AFTER.match(self.text, self.end, None, KEEP_GIL)
        return found["word"] if found else ""

    def has_cue(self, cue: Cue, *, before: int = REACH, after: int = REACH) -> bool:
        """Whether the cue stands within so many characters, on either side."""
        text, start, end = self.text, self.start, self.end
        return cue.occurs_in(text[max(0, start - before) : start]) or cue.occurs_in(text[end : end + after])

    def cue_before(self, cue: Cue) -> bool:
        """Whether the cue comes right before the token."""
        return cue.precedes(self.text, self.start)

    def cue_after(self, cue: Cue) -> bool:
        return cue.follows(self.text, self.end)

    def preceded_by(self, pattern: Pattern) -> bool:
        """Whether a pattern made by `behind` ends where the token starts."""
        return pattern.match(self.text, self.start, None, KEEP_GIL) is not None

    def followed_by(self, pattern: Pattern) -> bool:
        return pattern.match(self.text, self.end, None, KEEP_GIL) is not None

    def say(self, value: Any) -> str:
        """The words for a value in this place."""
        return (self.language.verbalizers.get(type(value)) or self._inherited_verbalizer(value))(value, self)

    def alone(self) -> "Context":
        """A context with no neighbours and no suffix, for saying one part of a value."""
        return Context("", 0, 0, self.language, "", self.flags)

    def flag(self, name: str, message: str) -> None:
        """Flag the token in `analyze`. The language lists the name in its `flag_names`."""
        self.flags.append((name, message))

    def _inherited_verbalizer(self, value: Any) -> Verbalizer:
        for kind in type(value).__mro__:
            if verbalizer := self.language.verbalizers.get(kind) or _BASIC_VERBALIZERS.get(kind):
                return verbalizer
        raise InputError(f"it has no verbalizer for {type(value).__name__}")


def _say_whole_number(number: Number, context: Context) -> str:
    if number.fraction or number.sign:
        raise InputError("it has no verbalizer for a Number with a sign or decimals")
    return context.numbers.cardinal(number.integer)


# Every language can say these, since it has its number words.
_BASIC_VERBALIZERS: dict[type, Verbalizer] = {
    Number: _say_whole_number,
    Ordinal: lambda ordinal, context: context.numbers.ordinal(ordinal.digits),
    Digits: lambda code, context: context.numbers.digits(code.digits),
    Phrase: lambda phrase, _: phrase.words,
}
