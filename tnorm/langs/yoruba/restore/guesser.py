"""Marks a word that the model has not seen, from the letter sequences of those that it has."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import log

from tnorm.langs.yoruba.orthography import ACUTE, DOT, GRAVE, VOWELS
from tnorm.langs.yoruba.restore.lexicon import Lexicon
from tnorm.langs.yoruba.restore.spelling import letters
from tnorm.rules.unicode import nfc

_DISCOUNT = 0.85
_BEAM = 4
_LEAST_SHARE = 0.05
"""A marking is given up once its chance is below this share of the best one's."""
_FOREIGN_ODDS = 0.15
_FOREIGN_NAME_ODDS = 7.0
"""A new word with a capital is far likelier to be foreign than one without."""
_EDGE = " "

Letters = tuple[str, ...]


def _markings(base: str) -> list[str]:
    dots = ["", DOT] if base in "eos" else [""]
    tones = ["", ACUTE, GRAVE] if base in VOWELS + "mn" else [""]
    return [base + dot + tone for dot in dots for tone in tones]


class _LetterModel:
    """The chance of each letter after the `reach` letters before it, with Kneser-Ney smoothing."""

    def __init__(self, words: Iterable[str], reach: int) -> None:
        self._reach = reach
        self._followers: dict[Letters, dict[str, int]] = defaultdict(dict)
        for word in words:
            spelt = (_EDGE, *letters(word), _EDGE)
            for place, letter in enumerate(spelt[1:], 1):
                for start in range(max(place - reach, 0), place + 1):
                    counts = self._followers[spelt[start:place]]
                    counts[letter] = counts.get(letter, 0) + 1
                    if counts[letter] > 1:
                        break
        self._next = lru_cache(maxsize=1 << 13)(self._chances)

    def _chances(self, history: Letters, base: str) -> list[tuple[str, float]]:
        """Each marking of the next letter with its chance, the bare letter first."""
        shorter = self._next(history[1:], base) if history else [(letter, 0.01) for letter in _markings(base)]
        if not (counts := self._followers.get(history)):
            return shorter
        total, spare = sum(counts.values()), _DISCOUNT * len(counts)
        return [(letter, (counts.get(letter, _DISCOUNT) - _DISCOUNT + spare * p) / total) for letter, p in shorter]

    def likeliest(self, word: str) -> list[tuple[float, str]]:
        """The best markings that keep the word's own marks, with their chances, the best first."""
        beam: list[tuple[float, Letters]] = [(1.0, (_EDGE,))]
        for given in *letters(word), _EDGE:
            base, marks = given[0], given[1:]
            options = [
                (so_far * chance, spelt, letter)
                for so_far, spelt in beam
                for letter, chance in self._next(spelt[-self._reach :], base)
                if marks in letter
            ]
            options.sort(reverse=True)
            least = options[0][0] * _LEAST_SHARE
            beam = [(chance, (*spelt, letter)) for chance, spelt, letter in options[:_BEAM] if chance >= least]
        return [(chance, nfc("".join(spelt[1:-1]))) for chance, spelt in beam]

    def chance(self, bare_word: str) -> float:
        spelt, chance = (_EDGE, *bare_word, _EDGE), 1.0
        for place in range(1, len(spelt)):
            chance *= self._next(spelt[max(place - self._reach, 0) : place], spelt[place])[0][1]
        return chance


class Guesser:
    def __init__(self, lexicon: Lexicon) -> None:
        commonest = [next(iter(forms)) for forms in lexicon.values()]
        self._marked = _LetterModel([form for form in commonest if not form.isascii()], reach=4)
        # Most long words that never carry a mark are foreign.
        self._unmarked = _LetterModel([form for form in commonest if form.isascii()], reach=2)

    def forms(self, word: str, is_capital: bool) -> list[tuple[str, float]]:
        """A few forms with their scores, or the word itself if it looks foreign."""
        found = self._marked.likeliest(word)
        best = found[0][0]
        odds = _FOREIGN_NAME_ODDS if is_capital else _FOREIGN_ODDS
        if best == 0 or (word.isascii() and odds * self._unmarked.chance(word) > best):
            return [(word, 0.0)]
        return [(form, log(chance / best)) for chance, form in found]
