"""What a language gives the pipeline."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from tnorm.rules.types import Check, Fix, Rewrite, Rule, Triggers
from tnorm.rules.unicode import is_spaced_alnum

Join = Callable[[str, str, str], tuple[str, str, str]]
"""Takes the text before a reading, the reading and the text after it, and gives the three back mended."""


class LanguageOptions(BaseModel):
    """The base of each language's `Options`."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True)
class NumberWords:
    """A language's words for a whole number of any length, given as a string of digits."""

    cardinal: Callable[[str], str]
    ordinal: Callable[[str], str]
    digits: Callable[[str], str]
    """One digit at a time."""


def join_with_spaces(before: str, spoken: str, after: str) -> tuple[str, str, str]:
    """Keep a reading from running into the word on either side, in scripts that use spaces.

    >>> join_with_spaces("B", "two", ", then")
    ('B ', 'two', ', then')
    """
    if before and is_spaced_alnum(before[-1]) and is_spaced_alnum(spoken[:1] or after[:1]):
        before += " "
    if after and is_spaced_alnum(after[0]) and is_spaced_alnum(spoken[-1:]):
        after = " " + after
    return before, spoken, after


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    """One language under one set of options. The lists are in the order in which they run.

    In mixed text every listed language's fixes see every sentence, so they keep to their own script.
    """

    code: str
    letters: str
    """A bracketed class of the script's letters, which claims runs of mixed text."""
    numbers: NumberWords
    early_fixes: Sequence[Fix] = ()
    """Repairs that need to see what the common fixes remove."""
    fixes: Sequence[Fix] = ()
    decoration: Sequence[Fix] = ()
    """Dropped or simplified by `tts` and `asr`, before the rules run."""
    rules: Sequence[Rule] = ()
    """Where several match at one place, the first wins."""
    join: Join = join_with_spaces
    rewrites: Sequence[Rewrite] = ()
    checks: Sequence[Check] = ()
    stops: str = ""
    """The script's own sentence-final marks, which need no space after them."""
    open_end: str = ""
    """A pattern for a sentence end that has no mark, up to where the next sentence starts."""
    open_end_triggers: Triggers = ()
    abbreviation: str = ""
    """A pattern for the words after which a full stop, or one of `stops`, ends no sentence."""
    comma: str = ", "
    word_marks: str = ""
    """Punctuation that belongs to the word before it, which `asr` keeps."""
    units: Collection[str] = ()
    """Unit symbols, whose Latin letters say nothing of a number's language."""
    audit: Callable[[str], Iterable[tuple[str, bool]]] | None = None
    """For a corpus report's omission rate: each unit of a text, and whether a voice would pass over it."""
    files: Sequence[Path] = ()
    """Files outside the package that the output depends on."""
