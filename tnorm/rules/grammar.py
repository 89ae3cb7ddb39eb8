"""What a language gives the pipeline."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict

from tnorm.rules.context import Join, NumberWords, Verbalizer
from tnorm.rules.patterns import Triggers
from tnorm.rules.types import Check, Fix, Rewrite, Rule
from tnorm.rules.unicode import is_spaced_alnum


class LanguageOptions(BaseModel):
    """The base of each language's `Options`."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Region(str):
    """The region of a language tag ("GB"), or else its script ("HANT"), or nothing.

    >>> region = Region.of(["hant", "cn"])
    >>> region, region.script
    ('CN', 'HANT')
    """

    script = ""

    @classmethod
    def of(cls, subtags: Sequence[str]) -> Self:
        country, script = (next((each.upper() for each in subtags if len(each) == size), "") for size in (2, 4))
        region = cls(country or script)
        region.script = script
        return region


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
class Grammar:
    """The fields of `tnorm.Language`: one language under one set of options.

    The lists are in the order in which they run. In mixed text every listed language's fixes see every
    sentence, so they keep to their own script.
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
    verbalizers: Mapping[type, Verbalizer] = field(default_factory=dict)
    """The function that says each type of value."""
    flag_names: Collection[str] = ()
    """The flags that its verbalizers raise."""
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
    common_words: Collection[str] = ()
    """Frequent words in lower case, which tell it from another listed language of the same script."""
    word_edges: Callable[[str], Container[int]] | None = None
    """In a script with no spaces, the places in a sentence at which a lexicon entry may start and end."""
    audit: Callable[[str], Iterable[tuple[str, bool]]] | None = None
    """For a corpus report's omission rate: each unit of a text, and whether a voice would pass over it."""
    refuses: Mapping[str, str] = field(default_factory=dict)
    """The profiles under which its options make no sense, each with the reason."""
    packages: Sequence[str] = ()
    """Installed packages that the output depends on."""
    files: Sequence[Path] = ()
    """Files outside the package that the output depends on."""
