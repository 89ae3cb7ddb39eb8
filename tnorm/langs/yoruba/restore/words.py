"""What the model makes of one written token, before any context."""

from dataclasses import dataclass, replace
from math import log

from tnorm.langs.yoruba.numbers import Form, numeral
from tnorm.langs.yoruba.orthography import VOWELS
from tnorm.langs.yoruba.restore.context import Neighbour, neighbour
from tnorm.langs.yoruba.restore.decoder import Candidate, Decoder
from tnorm.langs.yoruba.restore.guesser import Guesser
from tnorm.langs.yoruba.restore.lexicon import Lexicon
from tnorm.langs.yoruba.restore.spelling import completes, has_tone, without_dots, without_tones
from tnorm.langs.yoruba.restore.tokens import ALSO_ENGLISH, ENGLISH, SIGNS, form_of

SETTLED = -1
"""The evidence of a word that has its tones, or is English."""
_COMMON = 32
_SELDOM = 0.2
# A number can be a whole sentence, which a second pass must leave as it is.
_NEVER_DOUBTED = ALSO_ENGLISH | {numeral(digits, Form.AFTER_NOUN) for digits in ("1", "200")}


@dataclass(slots=True)
class Word:
    form: str
    neighbour: Neighbour
    as_given: tuple[Candidate]
    candidates: tuple[Candidate, ...]
    """The known forms that it may stand for. Empty if it has to be guessed."""
    with_same_dots: tuple[Candidate, ...]
    with_same_tones: tuple[Candidate, ...] = ()
    evidence: int = 0
    """How strongly it says that its sentence lacks marks. Positive only if it is not among its own candidates."""
    has_dots: bool = False
    has_tone: bool = False
    is_seldom_bare: bool = False

    def held(self, evidence: int = 0) -> "Word":
        """The word as context for others, itself closed to change."""
        return Word(self.form, self.neighbour, self.as_given, self.as_given, self.as_given, evidence=evidence)

    def doubted(self) -> "Word":
        """The word as one that has to take a mark."""
        marked = tuple([candidate for candidate in self.candidates if candidate.form != self.form])
        return replace(self, candidates=marked, evidence=1)


class Vocabulary:
    def __init__(self, lexicon: Lexicon, decoder: Decoder) -> None:
        self._decoder = decoder
        self._lexicon = lexicon
        self._guesser = Guesser(lexicon)

    def word(self, token: str) -> Word:
        form = form_of(token)
        seen_as = neighbour(form, token[0].isupper(), self._lexicon)
        skeleton, as_given = seen_as.skeleton, (self._decoder.candidate(form, 0),)
        word = Word(form, seen_as, as_given, as_given, as_given)
        if form in SIGNS:
            return word.held(SETTLED * (token.lower() in ENGLISH))
        if skeleton != "n" and not any(vowel in skeleton for vowel in VOWELS):
            return word  # the s of John's, the m of I'm

        given_dots, given_tones = without_tones(form), without_dots(form)
        counts = {other: n for other, n in self._lexicon.get(skeleton, {}).items() if completes(other, form)}
        candidates = tuple([self._decoder.candidate(other, log(count)) for other, count in counts.items()])
        word.has_dots, word.has_tone = given_dots != skeleton, has_tone(form)
        word.with_same_tones = tuple([each for each in candidates if without_dots(each.form) == given_tones])
        if word.has_tone and (form in counts or not counts):
            word.evidence = SETTLED
            return word

        word.candidates = candidates
        word.with_same_dots = tuple([each for each in candidates if without_tones(each.form) == given_dots])
        total = sum(counts.values())
        if len(skeleton) == 1 or skeleton[-1] not in VOWELS + "mn":  # it may be an initial or an abbreviation
            return word
        if form in counts:
            word.is_seldom_bare = counts[form] < _SELDOM * total and form not in _NEVER_DOUBTED
        elif word.has_tone and not (word.with_same_tones and total >= _COMMON):
            word.evidence = int(total >= _COMMON)
        else:
            # The commoner and the longer a word, the less likely that it has a plainer twin that was never seen.
            word.evidence = min(total.bit_length(), 1 if form in ALSO_ENGLISH else 2 * len(skeleton))
        return word

    def guesses(self, form: str, is_capital: bool, dots_are_given: bool) -> tuple[Candidate, ...]:
        scored = self._guesser.forms(form, is_capital)
        if dots_are_given:
            scored = [guess for guess in scored if without_tones(guess[0]) == without_tones(form)] or scored
        return tuple([self._decoder.candidate(*guess) for guess in scored])
