"""What the model makes of one written token, before any context."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import log

from tnorm.langs.yoruba.numbers import Form, numeral
from tnorm.langs.yoruba.orthography import VOWELS
from tnorm.langs.yoruba.restore.context import Neighbour, neighbour
from tnorm.langs.yoruba.restore.decoder import Candidate, Decoder
from tnorm.langs.yoruba.restore.guesser import Guesser
from tnorm.langs.yoruba.restore.lexicon import Lexicon
from tnorm.langs.yoruba.restore.model import collector_paused
from tnorm.langs.yoruba.restore.spelling import completes, has_tone, without_dots, without_tones
from tnorm.langs.yoruba.restore.tokens import ADDRESS_WORDS, ALSO_ENGLISH, ENGLISH, SIGNS, form_of

SETTLED = -1
"""The evidence of a word that has its tones, or is English."""
_COMMON = 32
_SELDOM = 0.2
_NEARLY_ALL = 0.95
"""A form with this share of the uses is chosen whatever the context."""
_VOWELS = frozenset(VOWELS)
# A number can be a whole sentence, which a second pass must leave as it is.
_NEVER_DOUBTED = ALSO_ENGLISH | {numeral(digits, Form.AFTER_NOUN) for digits in ("1", "200")}


@dataclass
class Word:
    form: str
    neighbour: Neighbour
    as_given: tuple[Candidate]
    candidates: tuple[Candidate, ...]
    """The forms to choose among. Empty if it has to be guessed."""
    known: tuple[Candidate, ...] = ()
    """Every form in the model that has its marks, the commonest first."""
    evidence: int = 0
    """How strongly it says that its sentence lacks marks. Positive only if it is not among its own candidates."""
    has_dots: bool = False
    has_tone: bool = False
    is_seldom_bare: bool = False
    marks_foreign_text: bool = False
    """Whether the words beside it may be English, or part of a spoken address."""

    @cached_property
    def with_same_dots(self) -> tuple[Candidate, ...]:
        if self.candidates is self.as_given:
            return self.as_given
        return tuple([each for each in self.known if without_tones(each.form) == without_tones(self.form)])

    @cached_property
    def with_same_tones(self) -> tuple[Candidate, ...]:
        return tuple([each for each in self.known if without_dots(each.form) == without_dots(self.form)])

    def held(self, evidence: int = 0) -> "Word":
        """The word as context for others, itself closed to change."""
        return Word(self.form, self.neighbour, self.as_given, self.as_given, evidence=evidence)

    def doubted(self) -> "Word":
        """The word as one that has to take a mark."""
        marked = tuple([candidate for candidate in self.candidates if candidate.form != self.form])
        return replace(self, candidates=marked, evidence=1)


class Vocabulary:
    def __init__(self, lexicon: Lexicon, decoder: Decoder) -> None:
        self._decoder = decoder
        self._lexicon = lexicon
        self._sign = cache(self._closed)

    @cached_property
    def _guesser(self) -> Guesser:
        with collector_paused():
            return Guesser(self._lexicon)

    def word(self, token: str) -> Word:
        form, lowered = form_of(token), token.lower()
        make = self._sign if form in SIGNS else self._closed
        word = make(form, token[0].isupper(), lowered in ENGLISH, lowered in ADDRESS_WORDS)
        if form in SIGNS:
            return word
        skeleton = word.neighbour.skeleton
        if skeleton != "n" and _VOWELS.isdisjoint(skeleton):
            return word  # the s of John's, the m of I'm

        counts = self._lexicon.get(skeleton, {})
        if form != skeleton:
            counts = {other: count for other, count in counts.items() if completes(other, form)}
            word.has_dots, word.has_tone = without_tones(form) != skeleton, has_tone(form)
        word.known = tuple([self._decoder.candidate(other, log(count)) for other, count in counts.items()])
        if word.has_tone and (form in counts or not counts):
            word.evidence = SETTLED
            return word

        total = sum(counts.values())
        word.candidates = word.known[:1] if max(counts.values(), default=0) >= _NEARLY_ALL * total else word.known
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

    def _closed(self, form: str, is_capital: bool, is_english: bool, is_in_addresses: bool) -> Word:
        as_given = (self._decoder.candidate(form, 0),)
        word = Word(form, neighbour(form, is_capital, self._lexicon), as_given, as_given)
        word.evidence, word.marks_foreign_text = SETTLED * is_english, is_english or is_in_addresses
        return word

    def guesses(self, form: str, is_capital: bool, dots_are_given: bool) -> tuple[Candidate]:
        return (self._decoder.candidate(self._guesser.form(form, is_capital, dots_are_given), 0),)
