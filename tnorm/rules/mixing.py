"""Decides which of several languages each place in a sentence belongs to."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from tnorm.rules.language import Language
from tnorm.rules.types import any_of, compile_pattern

_PARTING = compile_pattern(r"[,.;:!?](?!\d)|[，。、；：！？،؛؟།\p{Ps}\p{Pe}\p{Pi}\p{Pf}]")
_NEAR = 40
_PARTED, _NAME = 2, 3


class Mixer:
    def __init__(self, languages: Sequence[Language]) -> None:
        self.languages = languages
        units = [unit for language in languages for unit in language.units if unit[0].isalpha()] or ["km"]
        # The letters of 5 km, 5G and F-35 are written alike in every language, so they decide nothing.
        neutral = (
            rf"(?<=\d[ °]?){any_of(units)}(?!\p{{Latin}})|(?<=\d°?)[A-Z]{{1,4}}(?!\p{{Latin}})"
            r"|(?:[A-Z]{1,5}-?|[A-Z]{1,3}\p{Sc})(?=\d)"
        )
        runs = "|".join(rf"({each.letters}(?:{each.letters}|\p{{M}})*+)" for each in languages)
        # The longest run wins, so Han characters beside kana are Japanese even if Chinese is listed first.
        self._runs = compile_pattern(f"(?p){neutral}|{runs}").finditer

    def runs(self, text: str) -> "Runs":
        found = [(*m.span(), self.languages[m.lastindex - 1]) for m in self._runs(text) if m.lastindex]
        return Runs(text, found, self.languages)


class Runs:
    """One sentence's runs of letters, each with the first listed language of its script."""

    def __init__(self, text: str, spans: list[tuple[int, int, Language]], listed: Sequence[Language]) -> None:
        self._text, self.spans, self._listed = text, spans, listed
        self._starts = [start for start, _, _ in spans]

    def owner(self, position: int) -> Language | None:
        place = bisect_right(self._starts, position) - 1
        return self.spans[place][2] if place >= 0 and position < self.spans[place][1] else None

    def around(self, position: int) -> Sequence[Language]:
        """The languages on either side, the one more closely bound first. A tie goes to the earlier listed."""
        if owner := self.owner(position):
            return (owner,)
        place = bisect_right(self._starts, position)
        sides = []
        for near, step in (place - 1, -1), (place, 1):
            beyond_name = self._names.get((near, step), near)
            for index in {near, beyond_name}:
                if 0 <= index < len(self.spans):
                    start, end, language = self.spans[index]
                    gap = (
                        (max(end, position - _NEAR), position) if step < 0 else (position, min(start, position + _NEAR))
                    )
                    distance = _NAME if index != beyond_name else self._distance(*gap)
                    sides.append((distance, self._listed.index(language)))
        return [self._listed[rank] for rank in dict.fromkeys(rank for _, rank in sorted(sides))] or self._listed[:1]

    @cached_property
    def _names(self) -> dict[tuple[int, int], int]:
        """The runs of a Latin name in another script's sentence, such as iPhone 15 Pro, whose number is the sentence's.

        For each run and direction, it gives the run beyond the name.
        """
        beyond = {}
        for language, group in groupby(range(len(self.spans)), lambda index: self.spans[index][2]):
            indices = list(group)
            words = [self._text[slice(*self.spans[index][:2])] for index in indices[:3]]
            is_name = len(words) < 3 and all(word.isascii() and not (word[1:] and word.islower()) for word in words)
            if is_name and language is not self._listed[0] and len(indices) < len(self.spans):
                for index in indices:
                    beyond[index, -1], beyond[index, 1] = indices[0] - 1, indices[-1] + 1
        return beyond

    def _distance(self, start: int, end: int) -> int:
        return _PARTED if _PARTING.search(self._text, start, end) else int(" " in self._text[start:end])
