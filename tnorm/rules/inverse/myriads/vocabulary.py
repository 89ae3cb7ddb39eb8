"""The words that stand beside numerals, and the words that contain numerals."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from tnorm.rules.inverse.myriads.numerals import DIGITS, SIZES
from tnorm.rules.tables import rows, word_lists

RUN = re.compile(f"(?:[{DIGITS}两{SIZES.replace('京', '').replace('兆', '')}]|ゼロ)+")
"""Cuts a listed word at its numerals."""


class Terms:
    """Some words, of which the longest is found at a place.

    >>> Terms(["分", "分钟"]).at("五分钟", 1), Terms(["下午"]).before("下午三点", 2)
    ('分钟', '下午')
    """

    def __init__(self, listed: Iterable[str]) -> None:
        self.listed = sorted(set(listed), key=lambda term: (-len(term), term))
        self.by_first: dict[str, list[str]] = {}
        self.by_last: dict[str, list[str]] = {}
        for term in self.listed:
            self.by_first.setdefault(term[0], []).append(term)
            self.by_last.setdefault(term[-1], []).append(term)

    def at(self, text: str, start: int) -> str:
        for term in self.by_first.get(text[start : start + 1], ()):
            if text.startswith(term, start):
                return term
        return ""

    def before(self, text: str, end: int) -> str:
        for term in self.by_last.get(text[end - 1 : end], ()):
            if text.endswith(term, 0, end):
                return term
        return ""


class Vocabulary:
    """A language's `data/cues.tsv` and `data/words.tsv`, with the rows that it takes from the other direction."""

    def __init__(self, module_file: str, borrowed: Mapping[str, Iterable[str]], symbols: Mapping[str, str]) -> None:
        self._module_file = module_file
        listed = defaultdict(list, word_lists(module_file, "cues"))
        self.signs = dict(pair.split("=") for pair in listed["signs"])
        self.percents = dict(pair.split("=") for pair in listed["percents"])
        self.symbols = {word: symbol for word, symbol in symbols.items() if word not in listed["without_symbol"]}
        self.symbols |= dict(pair.split("=") for pair in listed["symbols"])
        listed |= {"signs": [*self.signs], "percents": [*self.percents], "symbols": [*self.symbols]}
        for name, words in borrowed.items():
            listed[name] += words
        listed["counters"] += (*listed["currencies"], *self.percents, *symbols, *self.symbols)
        listed["counters"] = [word for word in listed["counters"] if word.strip(SIZES)]
        self.cues = {name: Terms(words) for name, words in listed.items()}

    @cached_property
    def words(self) -> frozenset[str]:
        """Idioms, names and other words that hold numerals."""
        from_dictionary = (word for row in rows(self._module_file, "words") for word in row)
        return frozenset((*from_dictionary, *self.cues["words"].listed))

    @cached_property
    def _shapes(self) -> dict[str, list[tuple[int, int]]]:
        """For each run of numerals, how far the words that hold it reach on either side. The longest is first."""
        shapes = defaultdict(set)
        for word in self.words:
            for run in RUN.finditer(word):
                shapes[run[0]].add((len(word) - run.end(), run.start()))
        return {run: sorted(reaches, reverse=True) for run, reaches in shapes.items()}

    def end_of_word(self, text: str, start: int, end: int) -> int:
        """Where a listed word round a whole run ends, or 0. A longer counter wins, so 一番目 is not the word 一番."""
        for after, before in self._shapes.get(text[start:end], ()):
            is_listed = (
                before <= start and end + after <= len(text) and text[start - before : end + after] in self.words
            )
            if is_listed and len(self._rival(text, end, bool(before))) <= after:
                return end + after
        return 0

    def _rival(self, text: str, end: int, has_head: bool) -> str:
        """The word after a run that shows it to be a number. Inside a word, only a currency does: 一张十五元."""
        if has_head:
            return self.cues["currencies"].at(text, end)
        return self.cues["counters"].at(text, end) or self.cues["sums"].at(text, end)

    def followers(self) -> Iterator[str]:
        """All that may be looked for after a numeral."""
        for name, terms in self.cues.items():
            if not name.startswith("before_"):
                yield from terms.listed
                yield from (part for term in terms.listed for part in RUN.split(term)[1:])
        for word in self.words:
            yield from RUN.split(word)[1:]
