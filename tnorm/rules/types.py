"""The public types that every language, and every user's rule, is made of.

Patterns are in the syntax of the `regex` package, version 1. Each sees one sentence at a time, in NFC
and with no line break, so `^` and `$` are the ends of the sentence.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

import regex

from tnorm.errors import InputError, RuleError, TnormError
from tnorm.rules.context import Context
from tnorm.rules.patterns import Edit, Match, Pattern, Span, Triggers


@dataclass(frozen=True)
class Named:
    """What fixes, checks and rules share: a name, and a pattern that is compiled on first use."""

    name: str
    pattern: str

    @cached_property
    def compiled(self) -> Pattern:
        try:
            return regex.compile(self.pattern, regex.V1)
        except (regex.error, TypeError, ValueError) as error:
            raise self.fault(f"has a bad pattern {self.pattern!r}: {error}") from error

    def fault(self, what: str) -> RuleError:
        return RuleError(f"{type(self).__name__.lower()} {self.name!r} {what}")

    def raised(self, error: Exception, text: str) -> RuleError:
        return self.fault(f"raised {type(error).__name__} on {text[:80]!r}: {error}")

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle  # plain pickle refuses the lambdas that short rules are written with

        return _unpickle, (
            type(self),
            cloudpickle.dumps({f.name: getattr(self, f.name) for f in fields(self)}),
        )


def _unpickle(cls: type[Named], state: bytes) -> Named:
    import pickle

    return cls(**pickle.loads(state))


@dataclass(frozen=True)
class Fix(Named):
    """A repair. `replacement` is a template or a function of the match, as in `regex.sub`.

    With `triggers`, the fix is tried only on sentences in which one of them occurs.

    >>> Fix("colour", r"\\bcolour", "color").apply("a colour")
    'a color'
    """

    replacement: str | Callable[[Match], str]
    _: KW_ONLY
    triggers: Triggers = ()
    examples: Mapping[str, str] = field(default_factory=dict, hash=False)

    def apply(self, text: str) -> str:
        pattern = self.compiled
        try:
            return pattern.sub(self.replacement, text, concurrent=False)
        except Exception as error:
            raise self.raised(error, text) from error

    def edits(self, text: str) -> list[Edit]:
        """The changes that `apply` makes, with their places."""
        replace = self.replacement
        return [
            (*match.span(), new)
            for match in self.compiled.finditer(text)
            if (new := match.expand(replace) if isinstance(replace, str) else replace(match)) != match[0]
        ]


@dataclass(frozen=True)
class Check(Named):
    """Flags each match (for which `when` is true) and changes nothing. Checks run only in `analyze`.

    `stage` is the text that it reads: the "source" in NFC, the "clean" text, or the "spoken" output,
    which only `tts` and `asr` have.
    """

    message: str
    _: KW_ONLY
    when: Callable[[Match], bool] | None = None
    stage: Literal["source", "clean", "spoken"] = "clean"

    def spans(self, text: str) -> list[Span]:
        matches = self.compiled.finditer(text)
        try:
            return [match.span() for match in matches if self.when is None or self.when(match)]
        except Exception as error:
            raise self.raised(error, text) from error


@dataclass(frozen=True)
class Rule(Named):
    """Reads a match aloud.

    `parse` turns the match into the token's typed value, or declines it with None, and `when` may then
    decline the hit by its context. The language's verbalizer says the value, unless the rule has a `say`
    of its own: a template as in `regex.sub`, or a function of the `Hit`.

    With `triggers`, the pattern is tried only where one of them stands. Two group names have a meaning.
    `lead`, in a lookbehind, moves the token's start back, so that `(?<=\\b(?P<lead>Dr))\\.` needs no trigger
    on every capital D. `suffix` is an ending that the token takes in, and hands on as `context.suffix`.
    """

    say: str | Callable[["Hit"], str] | None = None
    examples: Mapping[str, str] = field(default_factory=dict, hash=False)
    _: KW_ONLY
    triggers: Triggers = ()
    parse: Callable[[Match], Any] | None = None
    when: Callable[["Hit"], object] | None = None

    @cached_property
    def has_lead(self) -> bool:
        return "lead" in self.compiled.groupindex

    @cached_property
    def has_suffix(self) -> bool:
        return "suffix" in self.compiled.groupindex


class Reach(NamedTuple):
    """What `parse` gives when it decides the token's span itself. The span must hold the start of the match."""

    value: Any
    start: int
    end: int


@dataclass(slots=True)
class Reading(Context):
    """A value at its place in a sentence."""

    value: Any

    @property
    def rule_name(self) -> str:
        return ""

    @property
    def kind(self) -> str:
        return getattr(self.value, "kind", self.rule_name)

    @property
    def lang(self) -> str:
        return self.language.code

    def spoken(self) -> str:
        try:
            return self.say(self.value)
        except Exception as error:
            cause = error if isinstance(error, TnormError) else f"{type(error).__name__}: {error}"
            raise InputError(f"the language {self.lang!r} cannot say {self.value!r:.200}: {cause}") from error


@dataclass(slots=True)
class Hit(Reading):
    """One match of a rule. `hit[1]` and `hit["name"]` are its groups."""

    rule: Rule
    match: Match

    def __getitem__(self, group: int | str) -> str:
        return self.match[group] or ""

    @property
    def rule_name(self) -> str:
        return self.rule.name

    def spoken(self) -> str:
        say = self.rule.say
        try:
            words = self.say(self.value) if say is None else say(self) if callable(say) else self.match.expand(say)
        except Exception as error:
            raise self.rule.raised(error, self.text[self.start : self.end]) from error
        if not isinstance(words, str):
            raise self.rule.fault(f"must say a str, but gave {words!r} for {self.text[self.start : self.end]!r}")
        return words


class Flagged(str):
    """The new text of a rewrite's edit, when `analyze` is to flag it. A subclass sets the two fields."""

    __slots__ = ()
    flag: ClassVar[str]
    message: ClassVar[str]


@dataclass(frozen=True)
class Rewrite:
    """Respells a whole sentence once its numbers are words: another script, restored tones, a reading.

    `edits` gets the sentence and the spans of the readings in it, and gives edits in order, one a word.
    """

    name: str
    edits: Callable[[str, Sequence[Span]], Iterable[Edit]]
    again_after_asr: bool = False
    """For one that goes by case or punctuation, and so may find more to do once `asr` has removed them."""
