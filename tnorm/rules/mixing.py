"""Decides which of several languages each place in a sentence belongs to."""

from bisect import bisect_right
from collections.abc import Sequence

from tnorm.rules.language import Language
from tnorm.rules.types import any_of, compile_pattern

_PARTING = compile_pattern(r"[,.;:!?](?!\d)|[，。、；：！？،؛؟།\p{Ps}\p{Pe}\p{Pi}\p{Pf}]")
_NEAR = 40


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
        self._runs = compile_pattern(f"{neutral}|{runs}").finditer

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
        if place:
            _, end, language = self.spans[place - 1]
            sides.append((self._distance(max(end, position - _NEAR), position), language))
        if place < len(self.spans):
            start, _, language = self.spans[place]
            sides.append((self._distance(position, min(start, position + _NEAR)), language))
        sides.sort(key=lambda side: (side[0], self._listed.index(side[1])))
        return list(dict.fromkeys(language for _, language in sides)) or self._listed[:1]

    def _distance(self, start: int, end: int) -> int:
        return 2 if _PARTING.search(self._text, start, end) else int(" " in self._text[start:end])
