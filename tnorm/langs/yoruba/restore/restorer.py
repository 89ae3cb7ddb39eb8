"""Decides which words of a sentence are open to restoration, and restores them.

A mid tone has no mark, so a bare word may be right. A sentence is therefore touched only if the evidence of its
words adds up to more than zero, and then every word with positive evidence is changed. That leaves a sum of zero
or less, as does any run of such sentences without its case and punctuation, so a second pass changes nothing.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice
from operator import attrgetter

from tnorm.langs.yoruba.restore.decoder import Candidate, Decoder
from tnorm.langs.yoruba.restore.lexicon import lexicon_of
from tnorm.langs.yoruba.restore.model import Model
from tnorm.langs.yoruba.restore.spelling import in_case_of
from tnorm.langs.yoruba.restore.tokens import ADDRESS_WORDS, ALSO_ENGLISH, ENGLISH, PAUSE, STOP, cut
from tnorm.langs.yoruba.restore.words import SETTLED, Vocabulary, Word
from tnorm.rules.patterns import Edit, Span

_CACHED_WORDS = 1 << 14
_COMMON_WORDS, _PREPARED_A_CALL = 8000, 100
"""A word is prepared twice as fast in a batch. All at once would delay the first result, so each call does a few."""
_MARKS_FOREIGN_TEXT = attrgetter("marks_foreign_text")
_in_case_of = lru_cache(maxsize=_CACHED_WORDS)(in_case_of)


class Restorer:
    def __init__(self, model: Model) -> None:
        lexicon = lexicon_of(model.words)
        self._decoder = Decoder(model, lexicon)
        vocabulary = Vocabulary(lexicon, self._decoder)
        self._word = lru_cache(maxsize=_CACHED_WORDS)(vocabulary.word)
        self._guesses = lru_cache(maxsize=_CACHED_WORDS // 8)(vocabulary.guesses)
        self._unprepared = islice(lexicon, _COMMON_WORDS)

    def edits(self, text: str, readings: Sequence[Span]) -> list[Edit]:
        for skeleton in islice(self._unprepared, _PREPARED_A_CALL):
            self._word(skeleton)
        parts, tokens = cut(text)
        words = list(map(self._word, tokens))
        edges = list(accumulate(map(len, parts)))
        starts = edges[:-1:2]
        if any(map(_MARKS_FOREIGN_TEXT, words)):
            for place in _beside_foreign_text(tokens, words):
                words[place] = words[place].held(min(words[place].evidence, 0))
        for start, end in readings:
            span = slice(bisect_left(starts, start), bisect_left(starts, end))
            # A second pass cannot tell a reading from other words, so one that lacks marks is restored now.
            if sum(word.evidence for word in words[span]) <= 0:
                words[span] = [word.held() for word in words[span]]

        given = [word.form for word in words]
        forms: list[str] = []
        for first, last in _sentences(given):
            forms += self._forms(tokens[first:last], words[first:last])
        return [
            (start, end, form if token == old else _in_case_of(token, form))
            for start, end, token, old, form in zip(starts, edges[1::2], tokens, given, forms, strict=False)
            if form != old
        ]

    def _forms(self, tokens: list[str], words: list[Word]) -> list[str]:
        if sum([word.evidence for word in words]) <= 0 and not _doubt_a_word(words):
            return [word.form for word in words]
        choices = self._choices(tokens, words)
        neighbours = [word.neighbour for word in words]
        neighbours[0] = self._word(tokens[0].lower()).neighbour  # the first capital says nothing
        if words[-1].form != STOP:  # every sentence that the model learnt from ends in one
            choices.append(self._word(STOP).as_given)
        return self._decoder.choose(neighbours, choices)[: len(words)]

    def _choices(self, tokens: list[str], words: list[Word]) -> list[Sequence[Candidate]]:
        dotted = settled = unmarked = 0
        for word in words:
            if word.has_dots:
                dotted += 1
            if word.has_tone or word.evidence == SETTLED:
                settled += 1
            elif word.evidence > 0:
                unmarked += 1
        if settled > unmarked:
            # The writer marks tones, or writes English, so a word that may be right is taken as meant.
            # Some keyboards have tones and no dots.
            lacks_dots = not dotted and any(word.has_tone for word in words)
            return [
                (lacks_dots and word.with_same_tones) or (word.candidates if word.evidence > 0 else word.as_given)
                for word in words
            ]

        dots_are_given = dotted > 0 and dotted > sum(bool(w.candidates) and not w.with_same_dots for w in words)
        choices: list[Sequence[Candidate]] = [
            (dots_are_given and word.with_same_dots) or word.candidates for word in words
        ]
        for place, token in enumerate(tokens):
            if token.isupper() and words[place].evidence <= 0 and _is_spelt_out(tokens, place):
                choices[place] = words[place].as_given
            elif not choices[place]:
                choices[place] = self._guesses(words[place].form, place > 0 and token[0].isupper(), dots_are_given)
        return choices


def _sentences(forms: list[str]) -> Iterator[Span]:
    """A full stop that ends no sentence may do so in a second pass, as when "1." has become a word."""
    first, closed = 0, [*forms, STOP]
    while first < len(forms):
        last = closed.index(STOP, first) + 1
        yield first, last
        first = last


def _doubt_a_word(words: list[Word]) -> bool:
    """In a sentence with no mark and no evidence, such as "O ti de", a word that is seldom bare must take a mark."""
    if all(word.evidence == 0 and word.form.isascii() for word in words):
        for place, word in enumerate(words):
            if word.is_seldom_bare:
                words[place] = word.doubted()
                return True
    return False


def _is_spelt_out(tokens: list[str], place: int) -> bool:
    """Whether a word in capitals is an initial or an acronym, as in "O. A. Ojo", "vitamin E" and "UN"."""
    if len(tokens[place]) == 1 and tokens[place + 1 : place + 2] == ["."]:
        return True
    opens_clause = place == 0 or not tokens[place - 1][0].isalnum()
    nearby = "".join(tokens[max(place - 2, 0) : place + 3])
    return not nearby.isupper() and not (opens_clause and len(tokens[place]) == 1)


def _beside_foreign_text(tokens: list[str], words: list[Word]) -> Iterator[int]:
    """The words of English phrases and spoken addresses. Commas are passed over, since `asr` drops them."""
    lowered = list(map(str.lower, tokens))
    places = [place for place, word in enumerate(words) if word.form != PAUSE]
    for index, place in enumerate(places):
        around = [lowered[other] for other in places[max(index - 1, 0) : index + 2]]
        if not ADDRESS_WORDS.isdisjoint(around) or (lowered[place] in ALSO_ENGLISH and not ENGLISH.isdisjoint(around)):
            yield place
