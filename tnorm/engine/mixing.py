"""Decides which of several languages each place in a sentence belongs to."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import any_of, compile_pattern
from tnorm.rules.unicode import is_unspaced

_PARTING = compile_pattern(r"[,.;:!?](?!\d)|[，。、；：！？،؛؟།\p{Ps}\p{Pe}\p{Pi}\p{Pf}]")
_UNQUOTED_KANA = compile_pattern(r"\p{Hiragana}(?<![「“][^」”]{0,80})")
_NEAR = 40
_PARTED, _ASIDE = 2, 3


class Mixer:
    def __init__(self, languages: Sequence[Grammar]) -> None:
        self.languages = languages
        units = [unit for language in languages for unit in language.units if unit[0].isalpha()] or ["km"]
        # The letters of 5 km, 5G and F-35 are written alike in every language, so they decide nothing.
        neutral = (
            rf"(?<=\d[ °]?){any_of(units)}(?!\p{{Latin}})|(?<=\d°?)[A-Z]{{1,4}}(?!\p{{Latin}})"
            r"|(?:[A-Z]{1,5}-?|[A-Z]{1,3}\p{Sc})(?=\d)"
        )
        runs = "|".join(rf"({each.letters}(?:{each.letters}|\p{{M}})*+)" for each in languages)
        # In a sentence with kana, Han characters are Japanese even if Chinese is listed first.
        han_readers = [each for each in languages if compile_pattern(each.letters).match("一")]
        self._kana_reader = next((each for each in han_readers[1:] if compile_pattern(each.letters).match("の")), None)
        self._runs = compile_pattern(f"{neutral}|{runs}").finditer

    def runs(self, text: str) -> "Runs":
        found = [(*m.span(), self.languages[m.lastindex - 1]) for m in self._runs(text) if m.lastindex]
        if self._kana_reader and _UNQUOTED_KANA.search(text):
            found = [(a, b, self._kana_reader if is_unspaced(text[a]) else language) for a, b, language in found]
        return Runs(text, found, self.languages)


class Runs:
    """One sentence's runs of letters, each with the first listed language of its script."""

    def __init__(self, text: str, spans: list[tuple[int, int, Grammar]], listed: Sequence[Grammar]) -> None:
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
