"""The words beside a number that decide how it is read. Each language lists its own in `data/cues.tsv`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tnorm.rules.patterns import Span, any_of
from tnorm.rules.tables import word_lists
from tnorm.rules.unicode import is_spaced_alnum
from tnorm.rules.warming import warm_up_later

REACH = 48
"""No cue is looked for further away than so many characters."""
_LONGEST_SUFFIX = 10
_LINKING_SIGNS = " 0123456789-:：=#＃№.,，、/(（[\"'“‘「『*"


@dataclass(frozen=True)
class Matching:
    """How a language's cues are compared with text.

    In scripts with spaces or a tsheg, a cue matches only a whole word or syllable.
    """

    fold: Callable[[str], str] | None = None
    """Applied to the cue and to the text alike, to ignore case or marks."""
    spellings: Callable[[str], Iterable[str]] = lambda word: (word,)
    """Every way to write a listed word."""
    takes_suffixes: bool = False
    gap: str = " "
    """The characters that may part a cue from its number."""


class Cue:
    """One row of a cue table.

    >>> codes = Cue(["pin", "zip code"], Matching(fold=str.lower))
    >>> codes.precedes("My PIN 1234", 7), codes.precedes("A spin 1234", 7), "Pin" in codes
    (True, False, True)
    """

    def __init__(self, listed: Iterable[str], matching: Matching) -> None:
        self.listed, self._matching = tuple(listed), matching
        self._fold, self._gap = matching.fold, matching.gap
        self._linking = _LINKING_SIGNS + matching.gap
        self._longest_suffix = _LONGEST_SUFFIX if matching.takes_suffixes else 0
        self._is_exact = not (matching.fold or matching.takes_suffixes)
        warm_up_later(self)

    def warm_up(self) -> None:
        _ = self._by_first, self._by_last, self._by_stem

    def __or__(self, other: "Cue") -> "Cue":
        return Cue((*self.listed, *other.listed), self._matching)

    def __contains__(self, word: str) -> bool:
        return (self._fold(word) if self._fold else word) in self.words

    @cached_property
    def words(self) -> frozenset[str]:
        """In every spelling, and folded."""
        spellings = (spelling for word in self.listed for spelling in self._matching.spellings(word))
        return frozenset(map(self._fold, spellings) if self._fold else spellings)

    @cached_property
    def pattern(self) -> str:
        """Any of the words, for use inside a rule's pattern. It ignores neither case nor marks."""
        return any_of(spelling for word in self.listed for spelling in self._matching.spellings(word))

    def follows(self, text: str, end: int) -> bool:
        """Whether the cue comes next after a place."""
        if not self._fold and (char := text[end : end + 1]) not in self._by_first and char not in self._gap:
            return False  # as nearly always
        tail = self._folded(text[end : end + REACH]).lstrip(self._gap)
        words = self._by_first.get(tail[:1], ())
        return tail.startswith(words) and any(tail.startswith(w) and self._may_end(tail, len(w)) for w in words)

    def precedes(self, text: str, start: int) -> bool:
        """Whether the cue comes last before a place."""
        char = text[start - 1 : start]
        if self._is_exact and char not in self._by_last and char not in self._gap:
            return False
        return self._start_at_end_of(self._head(text, start).rstrip(self._gap)) is not None

    def leads_to(self, text: str, start: int, links: "Cue") -> bool:
        """Whether the cue stands before a place with only linking words, signs and numbers between.

        >>> Cue(["code"], Matching()).leads_to("the code is: 12 or 34", 19, Cue(["is", "or"], Matching()))
        True
        """
        head = self._head(text, start)
        while head := head.rstrip(self._linking):
            if self._start_at_end_of(head) is not None:
                return True
            head = head[: links._start_at_end_of(head) or 0]
        return False

    def distance_before(self, text: str, start: int, reach: int = REACH) -> int | None:
        """How many characters lie between a place and the last cue before it, if one is within reach."""
        head = self._head(text, start, reach)
        return min((len(head) - end for _, end in self._spans(head)), default=None)

    def occurs_in(self, text: str) -> bool:
        return any(self._spans(self._folded(text)))

    def _folded(self, text: str) -> str:
        return self._fold(text) if self._fold else text

    def _head(self, text: str, start: int, reach: int = REACH) -> str:
        return self._folded(text[start - reach if start > reach else 0 : start])

    def _start_at_end_of(self, head: str) -> int | None:
        """Where the cue starts, if the folded text ends with it."""
        earliest = len(head) - self._longest_suffix
        while True:
            if head.endswith(words := self._by_last.get(head[-1:], ())):
                for word in words:
                    if head.endswith(word) and not _is_inside_word(head, len(head) - len(word)):
                        return len(head) - len(word)
            if len(head) <= earliest or not _is_letter(head[-1:]):
                return None
            head = head[:-1]

    def _may_end(self, folded: str, place: int) -> bool:
        return self._matching.takes_suffixes or not _is_inside_word(folded, place)

    def _spans(self, folded: str) -> Iterator[Span]:
        for word in [word for stem, words in self._by_stem if stem in folded for word in words]:
            start = -1
            while (start := folded.find(word, start + 1)) >= 0:
                if not _is_inside_word(folded, start) and self._may_end(folded, start + len(word)):
                    yield start, start + len(word)

    @cached_property
    def _by_stem(self) -> list[tuple[str, list[str]]]:
        """Each word with the longer ones that start with it. A text that lacks the first is not searched for those."""
        groups: list[tuple[str, list[str]]] = []
        for word in sorted(self.words):
            if groups and word.startswith(groups[-1][0]):
                groups[-1][1].append(word)
            else:
                groups.append((word, [word]))
        return groups

    @cached_property
    def _by_first(self) -> dict[str, tuple[str, ...]]:
        return self._indexed(0)

    @cached_property
    def _by_last(self) -> dict[str, tuple[str, ...]]:
        return self._indexed(-1)

    def _indexed(self, place: int) -> dict[str, tuple[str, ...]]:
        """The words by their character at a place, longest first."""
        index = defaultdict(list)
        for word in sorted(self.words, key=lambda word: (-len(word), word)):
            index[word[place]].append(word)
        return {char: tuple(words) for char, words in index.items()}


def read_cues(module_file: str, matching: Matching) -> dict[str, Cue]:
    """Each row of `data/cues.tsv` beside a module, by the name in its first column."""
    return {name: Cue(words, matching) for name, words in word_lists(module_file, "cues").items()}


@lru_cache(maxsize=8192)
def _is_letter(char: str) -> bool:
    return is_spaced_alnum(char) and not char.isdecimal()


def _is_inside_word(text: str, place: int) -> bool:
    return _is_letter(text[place - 1 : place]) and _is_letter(text[place : place + 1])
