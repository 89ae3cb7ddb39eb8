"""Decides which of several languages each place in a sentence belongs to."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from tnorm.engine.same_script import SameScript
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.unicode import is_unspaced
from tnorm.rules.units import UNIT

_PARTING = compile_pattern(r"[,.;:!?](?!\d)|[，。、；：！？،؛؟།\p{Ps}\p{Pe}\p{Pi}\p{Pf}]")
# Chinese quotes Japanese, and gives a name's katakana in brackets.
_UNQUOTED_KANA = compile_pattern(r"(?:\p{Hiragana}|\p{Katakana}(?<![(（][^)）]{0,80}))(?<![「“《][^」”》]{0,80})")
_AFTER_NUMBER = compile_pattern(rf"(?<=\d ?)(?=\D){UNIT}")
_CODE_LETTERS = r"(?<=\d°?)[A-Z]{1,4}(?!\p{Latin})|(?:[A-Z]{1,5}-?|[A-Z]{1,3}\p{Sc})(?=\d)"
"""Those of 5G, F-35 and US$5, which belong to no language."""
_NEAR = 40
_PARTED, _ASIDE = 2, 3

Run = tuple[int, int, Grammar]


class Mixer:
    def __init__(self, languages: Sequence[Grammar]) -> None:
        self.languages = languages
        runs = "|".join(rf"({each.letters}(?:{each.letters}|\p{{M}})*+)" for each in languages)
        self._runs = compile_pattern(f"{_CODE_LETTERS}|{runs}").finditer
        # In a sentence with kana, Han characters are Japanese even if Chinese is listed first.
        han_readers = [each for each in languages if _writes(each, "一")]
        self._kana_reader = next((each for each in han_readers[1:] if _writes(each, "の")), None)
        self._same_scripts = list(_same_scripts(languages))

    def runs(self, text: str) -> "Runs":
        worded = _AFTER_NUMBER.sub(self._without_unit, text)
        found = [(*m.span(), self.languages[m.lastindex - 1]) for m in self._runs(worded) if m.lastindex]
        if self._kana_reader and _UNQUOTED_KANA.search(text):
            found = [(a, b, self._kana_reader if is_unspaced(text[a]) else language) for a, b, language in found]
        for same_script in self._same_scripts:
            _tell_apart(same_script, text, found)
        return Runs(text, found, self.languages)

    def _without_unit(self, match: Match) -> str:
        """The letters of 5 km are written alike in every language, so they decide nothing."""
        return " " * len(match[0]) if any(match[0] in each.units for each in self.languages) else match[0]


def _writes(language: Grammar, letter: str) -> bool:
    return compile_pattern(language.letters).match(letter) is not None


def _same_scripts(languages: Sequence[Grammar]) -> Iterator[SameScript]:
    """The groups of languages that list common words in one script."""
    groups: dict[Grammar | None, list[Grammar]] = {}
    for language in languages:
        if language.common_words:
            letter = min(language.common_words)[0]
            groups.setdefault(next((each for each in languages if _writes(each, letter)), None), []).append(language)
    return (SameScript(group) for first, group in groups.items() if first is group[0] and len(group) > 1)


def _tell_apart(same_script: SameScript, text: str, spans: list[Run]) -> None:
    """Give each run of the shared script the language of its clause."""
    partings = [match.start() for match in _PARTING.finditer(text)]
    shared = [index for index, (_, _, language) in enumerate(spans) if language in same_script.languages]
    clauses = [list(group) for _, group in groupby(shared, lambda index: bisect_right(partings, spans[index][0]))]
    words = [[text[spans[index][0] : spans[index][1]] for index in clause] for clause in clauses]
    for clause, language in zip(clauses, same_script.choose(words) if words else (), strict=True):
        for index in clause:
            spans[index] = (spans[index][0], spans[index][1], language)


class Runs:
    """One sentence's runs of letters, each with its language."""

    def __init__(self, text: str, spans: list[Run], listed: Sequence[Grammar]) -> None:
        self._text, self.spans, self._listed = text, spans, listed
        self._starts = [start for start, _, _ in spans]

    def owner(self, position: int) -> Grammar | None:
        place = bisect_right(self._starts, position) - 1
        return self.spans[place][2] if place >= 0 and position < self.spans[place][1] else None

    def around(self, position: int) -> Sequence[Grammar]:
        """The languages on either side, the one more closely bound first, then the others that are listed.

        A tie goes to the earlier listed.
        """
        if owner := self.owner(position):
            return (owner,)
        place = bisect_right(self._starts, position)
        sides = []
        for near, step in (place - 1, -1), (place, 1):
            if 0 <= near < len(self.spans):
                first, last, is_name = self._stretches[near]
                beyond = first - 1 if step < 0 else last + 1
                # A gloss in brackets claims nothing outside them.
                is_aside = is_name or (step < 0 and near == last and self._is_bracketed(first, last, position))
                sides.append(self._side(near, position, _ASIDE if is_aside else None))
                if is_aside and 0 <= beyond < len(self.spans):
                    sides.append(self._side(beyond, position))
        ranks = dict.fromkeys([*(rank for _, rank in sorted(sides)), *range(len(self._listed))])
        return [self._listed[rank] for rank in ranks]

    @cached_property
    def _stretches(self) -> list[tuple[int, int, bool]]:
        """For each run, the first and the last of its neighbours in one language, and whether they are only a name.

        The number in a Latin name, such as iPhone 15 Pro, is said in the language of the sentence.
        """
        stretches = []
        for language, group in groupby(range(len(self.spans)), lambda index: self.spans[index][2]):
            indices = list(group)
            words = [self._text[slice(*self.spans[index][:2])] for index in indices[:3]]
            is_name = len(words) < 3 and all(word.isascii() and not (word[1:] and word.islower()) for word in words)
            is_guest = language is not self._listed[0] and len(indices) < len(self.spans)
            stretches += [(indices[0], indices[-1], is_name and is_guest)] * len(indices)
        return stretches

    def _is_bracketed(self, first: int, last: int, position: int) -> bool:
        start, end = self.spans[first][0], self.spans[last][1]
        return first > 0 and self._text[start - 1] in "(（" and self._text[end : min(end + 1, position)] in (")", "）")

    def _side(self, index: int, position: int, distance: int | None = None) -> tuple[int, int]:
        start, end, language = self.spans[index]
        gap = (max(end, position - _NEAR), position) if end <= position else (position, min(start, position + _NEAR))
        return self._distance(*gap) if distance is None else distance, self._listed.index(language)

    def _distance(self, start: int, end: int) -> int:
        return _PARTED if _PARTING.search(self._text, start, end) else int(" " in self._text[start:end])
