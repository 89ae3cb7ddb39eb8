"""The features of a word's context. They read skeletons, so they are the same with and without marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from sys import intern

from tnorm.langs.yoruba.orthography import VOWELS, base_letters
from tnorm.langs.yoruba.restore.lexicon import Lexicon
from tnorm.langs.yoruba.restore.spelling import tones
from tnorm.langs.yoruba.restore.tokens import SIGNS, STOP

_REACH = 5


@dataclass(slots=True)
class Neighbour:
    """A token, with the features that it gives to the words around it."""

    skeleton: str
    kind: str
    own: tuple[str, ...]
    just_before: tuple[str, ...]
    just_after: tuple[str, ...]
    two_before: str
    two_after: str
    earlier: str
    later: str


def neighbour(form: str, is_capital: bool, lexicon: Lexicon) -> Neighbour:
    if form in SIGNS:
        skeleton = kind = melody = form
    else:
        skeleton = form if form.isascii() else base_letters(form)
        melody = tones(next(iter(lexicon.get(skeleton, [skeleton]))))
        # Nouns start with a vowel, and verbs with a consonant. Most verbs have one syllable.
        kind = ("V" if skeleton[0] in VOWELS else "C") + str(min(len(melody), 2))
    case = "^" * is_capital
    before = f"-kind {kind}{case}", f"-head {skeleton[:2]}", f"-tail {skeleton[-2:]}", f"-tone {melody[-1:]}"
    after = f"+kind {kind}{case}", f"+head {skeleton[:2]}", f"+tone {kind}{melody[:1]}"
    return Neighbour(
        skeleton,
        kind,
        own=("", "case^" if is_capital else "case"),
        # Many words share these, and one copy of each is found faster.
        just_before=(f"-1 {skeleton}", *map(intern, before)),
        just_after=(f"+1 {skeleton}", *map(intern, after)),
        two_before=f"-2 {skeleton}",
        two_after=f"+2 {skeleton}",
        earlier=f"< {skeleton}",
        later=f"> {skeleton}",
    )


_EDGE = [neighbour(STOP, False, {})] * 2
_PLACES = [f"place {place}" for place in range(6)]


class Context:
    """One sentence."""

    def __init__(self, tokens: Sequence[Neighbour]) -> None:
        self._tokens = [*_EDGE, *tokens, *_EDGE]
        self._earlier = [token.earlier for token in tokens]
        self._later = [token.later for token in tokens]

    def near(self, place: int) -> tuple[str, ...]:
        """The features of the word and its two neighbours, which settle most choices."""
        before, word, after = self._tokens[place + 1 : place + 4]
        return word.own + before.just_before + after.just_after

    def far(self, place: int) -> list[str]:
        two_before, before, word, after, two_after = self._tokens[place : place + 5]
        left, right = before.skeleton, after.skeleton
        return [
            *self._earlier[max(place - _REACH - 1, 0) : max(place - 1, 0)],
            *self._later[place + 2 : place + _REACH + 1],
            two_before.two_before,
            two_after.two_after,
            f"{two_before.skeleton} {left} _",
            f"{left} _ {right}",
            f"_ {right} {two_after.skeleton}",
            f"{left} _ {after.kind}",
            f"{before.kind} _ {right}",
            f"_ {right} {two_after.kind}",
            _PLACES[min(place, 5)],
            "echo" if left[-1] == word.skeleton[0] else "no echo",  # an object pronoun repeats its verb's vowel
        ]

    def features(self, place: int) -> list[str]:
        return [*self.near(place), *self.far(place)]
