"""Marks a word that the model has not seen, from the letter sequences of those that it has."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from tnorm.langs.yoruba.orthography import ACUTE, DOT, GRAVE, VOWELS
from tnorm.langs.yoruba.restore.lexicon import Lexicon
from tnorm.langs.yoruba.restore.spelling import letters
from tnorm.rules.unicode import nfc, nfd

_DISCOUNT = 0.85
_UNSEEN = 0.01
_BEAM = 4
_LEAST_SHARE = 0.05
"""A marking is given up once its chance is below this share of the best one's."""
_FOREIGN_ODDS = 0.15
_FOREIGN_NAME_ODDS = 7.0
"""A new word with a capital is far likelier to be foreign than one without."""
_EDGE = " "


def _markings(base: str) -> list[str]:
    dots = ["", DOT] if base in "eos" else [""]
    tones = ["", ACUTE, GRAVE] if base in VOWELS + "mn" else [""]
    return [base + dot + tone for dot in dots for tone in tones]


# Each letter with its marks is coded as one character, so that a history is a short string.
_LETTERS = [letter for base in ascii_lowercase + _EDGE for letter in _markings(base)]
_CODES = {letter: letter if len(letter) == 1 else chr(0xA1 + place) for place, letter in enumerate(_LETTERS)}
_DECODED = {ord(code): letter for letter, code in _CODES.items()}
_FULLER = {given: [_CODES[each] for each in _markings(given[0]) if given[1:] in each] for given in _LETTERS}
"""The codes of the letters that have every mark of a given one."""
_WITH_A_TONE = {
    given: [code for code in codes if (DOT in _DECODED[ord(code)]) == (DOT in given)]
    for given, codes in _FULLER.items()
}


@dataclass(slots=True)
class _History:
    """The letters before a place in a word."""

    followers: dict[str, tuple[float, str]]
    """Each letter that was seen next: its chance, and as much of the new history as can matter after it."""
    spare: float
    """The share of the chance that is left to the letters that were not seen."""
    shorter: "_History | None"

    def chance(self, code: str) -> tuple[float, str]:
        share = 1.0
        history: _History | None = self
        while history:
            if found := history.followers.get(code):
                return share * found[0], found[1]
            share, history = share * history.spare, history.shorter
        return share * _UNSEEN, ""


class _LetterModel:
    """The chance of each letter after the `reach` letters before it, with Kneser-Ney smoothing."""

    def __init__(self, words: Iterable[str], reach: int) -> None:
        self._reach = reach
        self._histories = dict.fromkeys(("", _EDGE), _History({}, 1.0, None))  # for a model with no words
        spelt = [f"{_EDGE}{word}{_EDGE}" for word in _coded(" ".join(words)).split()]
        for counts in reversed(_run_counts(spelt, reach + 1)):
            self._learn(counts)

    def _learn(self, counts: Counter[str]) -> None:
        by_history = defaultdict(list)
        for run, count in counts.items():
            by_history[run[:-1]].append((run, count))
        for letters_before, runs in by_history.items():
            total = sum([count for _, count in runs])
            shorter = self._histories[letters_before[1:]] if letters_before else None
            history = self._histories[letters_before] = _History({}, _DISCOUNT * len(runs) / total, shorter)
            for run, count in runs:
                base = shorter.followers[run[-1]][0] if shorter else _UNSEEN
                history.followers[run[-1]] = (count - _DISCOUNT) / total + history.spare * base, run[-self._reach :]

    def likeliest(self, choices: Iterable[Sequence[str]], floor: float) -> str | None:
        """The likeliest word with one letter from each choice, or None if its chance is not above `floor`."""
        beam = [(1.0, "", _EDGE)]
        for codes in *choices, _EDGE:
            # Of two markings with the same history, the one that is behind can never catch up.
            options: dict[str, tuple[float, str, str]] = {}
            best, least = 0.0, floor  # chances only fall, so a marking below the floor stays there
            for so_far, spelt, history in beam:
                if so_far < least:
                    break
                chance_of = self._histories[history].chance
                for code in codes:
                    chance, ending = chance_of(code)
                    chance *= so_far
                    if chance >= least and (ending not in options or chance > options[ending][0]):
                        options[ending] = chance, spelt + code, ending
                        if chance > best:
                            best, least = chance, max(floor, chance * _LEAST_SHARE)
            if best <= floor:
                return None
            beam = sorted(options.values(), reverse=True)[:_BEAM]
            while beam[-1][0] < least:
                beam.pop()
        return nfc(beam[0][1][:-1].translate(_DECODED))

    def chance(self, bare_word: str) -> float:
        product, history = 1.0, _EDGE
        for letter in bare_word + _EDGE:
            chance, history = self._histories[history].chance(letter)
            product *= chance
        return product


def _coded(text: str) -> str:
    text = nfd(text)
    for letter in sorted(_CODES, key=len, reverse=True):
        text = text.replace(letter, _CODES[letter])
    return text


def _run_counts(words: list[str], longest: int) -> list[Counter[str]]:
    """The longest first. A shorter run counts once for each letter that it follows, or word that it opens."""
    levels = [Counter([word[at : at + longest] for word in words for at in range(len(word) - longest + 1)])]
    for length in range(longest - 1, 0, -1):
        openings = [word[:length] for word in words if len(word) >= length > 1]
        levels.append(Counter([run[1:] for run in levels[-1]] + openings))
    return levels


class Guesser:
    def __init__(self, lexicon: Lexicon) -> None:
        commonest = [next(iter(forms)) for forms in lexicon.values()]
        self._marked = _LetterModel([form for form in commonest if not form.isascii()], reach=4)
        # Most long words that never carry a mark are foreign.
        self._unmarked = _LetterModel([form for form in commonest if form.isascii()], reach=2)

    def form(self, word: str, is_capital: bool, dots_are_given: bool) -> str:
        """The word with its likeliest marks added, or as it is if it looks foreign."""
        odds = _FOREIGN_NAME_ODDS if is_capital else _FOREIGN_ODDS
        floor = odds * self._unmarked.chance(word) if word.isascii() else 0
        fuller = _WITH_A_TONE if dots_are_given else _FULLER
        return self._marked.likeliest([fuller[letter] for letter in letters(word)], floor) or word
