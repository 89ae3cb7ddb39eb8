"""The public types that every language, and every user's rule, is made of.

Patterns are in the syntax of the `regex` package, version 1. Each sees one sentence at a time, in NFC
and with no line break, so `^` and `$` are the ends of the sentence.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, cast

import regex

from tnorm.errors import RuleError

if TYPE_CHECKING:
    from tnorm.rules.language import Language, NumberWords

Match: TypeAlias = "regex.Match[str]"
Pattern: TypeAlias = "regex.Pattern[str]"
Span = tuple[int, int]
Edit = tuple[int, int, str]
"""A start, an end and the text that replaces what lies between."""
Triggers = str | tuple[str, ...]
"""Each is one bracketed character class, then any lookarounds: `[.](?=\\d)`. Those are in the syntax of
`re`, though their bracketed classes may use `\\p`."""


class _LazyPattern:
    """Compiling every pattern would double the time to the first result, so each waits for its first use."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        _waiting.add(self)

    def __getattr__(self, name: str) -> Any:
        compiled = regex.compile(self.pattern, regex.V1)
        vars(self).update({each: getattr(compiled, each) for each in _PATTERN_METHODS})
        _waiting.discard(self)
        return getattr(compiled, name)


_PATTERN_METHODS = ("match", "fullmatch", "search", "findall", "finditer", "split", "sub")
_waiting: set[_LazyPattern] = set()


@lru_cache(maxsize=2048)
def compile_pattern(pattern: str) -> Pattern:
    return cast(Pattern, _LazyPattern(pattern))


def compile_waiting_patterns() -> None:
    for pattern in _waiting.copy():
        _ = pattern.match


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
    """Reads a match aloud. `say` is a template as in `regex.sub`, or a function of the `Hit`.

    `parse` turns the match into the token's typed value, or declines it with None. With `triggers`, the
    pattern is tried only where one of them stands; a group named `lead` in a lookbehind then moves the
    token's start back, so that `(?<=\\b(?P<lead>Dr))\\.` needs no trigger on every capital D.
    """

    say: str | Callable[["Hit"], str]
    examples: Mapping[str, str] = field(default_factory=dict, hash=False)
    _: KW_ONLY
    triggers: Triggers = ()
    parse: Callable[[Match], Any] | None = None

    @cached_property
    def looks_back(self) -> bool:
        return "lead" in self.compiled.groupindex


@dataclass(slots=True)
class Hit:
    """One match of a rule. `hit[1]` and `hit["name"]` are its groups."""

    rule: Rule
    match: Match
    value: Any
    start: int
    end: int
    language: "Language"

    def __getitem__(self, group: int | str) -> str:
        return self.match[group] or ""

    @property
    def numbers(self) -> "NumberWords":
        """The number words of the language around the match."""
        return self.language.numbers

    @property
    def kind(self) -> str:
        return getattr(self.value, "kind", self.rule.name)

    def preceded_by(self, pattern: Pattern) -> bool:
        """Whether a pattern made by `behind` ends where the hit starts."""
        return pattern.match(self.match.string, self.start, None, False) is not None

    def followed_by(self, pattern: Pattern) -> bool:
        return pattern.match(self.match.string, self.end, None, False) is not None


def behind(pattern: str) -> Pattern:
    return compile_pattern(f"(?<={pattern})")


@dataclass(frozen=True)
class Rewrite:
    """Respells a whole sentence once its numbers are words: another script, restored tones, a reading.

    `edits` gets the sentence and the spans of the readings in it, and gives edits in order, one a word.
    """

    name: str
    edits: Callable[[str, Sequence[Span]], Iterable[Edit]]
    again_after_asr: bool = False
    """For one that goes by case or punctuation, and so may find more to do once `asr` has removed them."""


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    position = 0
    for start, end, new in edits:
        if start > position:
            parts.append(text[position:start])
        parts.append(new)
        position = end
    parts.append(text[position:])
    return "".join(parts)


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first."""
    ordered = sorted(set(words), key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(regex.escape(word, literal_spaces=True) for word in ordered)})"


def class_of(characters: Iterable[str]) -> str:
    """A bracketed class of the characters."""
    return f"[{''.join(map(regex.escape, sorted(set(characters))))}]"
