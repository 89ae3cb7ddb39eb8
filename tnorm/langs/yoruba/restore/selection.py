"""Picks the well-marked sentences of a corpus, and mends the words in them that lack a mark."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from tnorm.langs.yoruba.restore.lexicon import lexicon_of
from tnorm.langs.yoruba.restore.spelling import completes, tones
from tnorm.langs.yoruba.restore.tokens import FOREIGN, SIGNS, STOP, cut, form_of

Sentence = tuple[tuple[str, bool], ...]
"""Each token's form, and whether it has a capital that the start of the sentence does not explain."""

# Fully marked text has a tone on two syllables of three.
_TRUSTED_TONE_SHARE = 0.5
_LEAST_TONE_SHARE = 0.25
_MOST_MENDED = 0.1
_MOST_FOREIGN = 0.4
# A form this much rarer than one with more marks is a slip. Short words differ by their marks far more often.
_SLIP_RATIO, _SHORT_SLIP_RATIO = 0.25, 0.03
_LEAST_TO_OVERRULE = 5
"""A listed word of this many letters stands for every form with fewer marks, however common."""


def sentences_of(lines: Iterable[str]) -> Iterator[Sentence]:
    @cache
    def seen(token: str, is_first: bool) -> tuple[str, bool]:
        return form_of(token), token[0].isupper() and not is_first

    for line in lines:
        sentence: list[tuple[str, bool]] = []
        for token in [*cut(line).tokens, STOP]:
            sentence.append(seen(token, not sentence))
            if sentence[-1][0] == STOP:
                if len(sentence) > 1:
                    yield tuple(sentence)
                sentence = []


def forms_in(sentence: Sentence) -> list[str]:
    return [form for form, _ in sentence if form not in SIGNS]


def well_marked(lines: Iterable[str], known: Mapping[str, int], correct: set[str]) -> list[Sentence]:
    """Each well-marked sentence once. `known` are counts from elsewhere, and `correct` forms are no slips."""
    melody = cache(tones)
    shares: dict[Sentence, float] = {}
    for sentence in sentences_of(lines):
        forms = forms_in(sentence)
        sung = "".join(map(melody, forms))
        foreign = sum(form == FOREIGN for form, _ in sentence)
        if sung and foreign <= _MOST_FOREIGN * (foreign + len(forms)):
            shares[sentence] = 1 - sung.count("M") / len(sung)

    counts = Counter(known)
    counts.update(form for each, share in shares.items() if share >= _TRUSTED_TONE_SHARE for form in forms_in(each))
    mended = _slips(counts, {form for sentence in shares for form in forms_in(sentence)}, correct)
    return [
        tuple([(mended[token[0]], token[1]) if token[0] in mended else token for token in sentence])
        for sentence, share in shares.items()
        if share >= _LEAST_TONE_SHARE
        and sum(form in mended for form, _ in sentence) <= _MOST_MENDED * len(forms_in(sentence))
    ]


def _slips(counts: Mapping[str, int], forms: set[str], correct: set[str]) -> dict[str, str]:
    """What each form that lacks a mark stands for."""
    mended = {}
    for skeleton, rivals in lexicon_of({**dict.fromkeys(forms | correct, 0), **counts}).items():
        ratio = _SLIP_RATIO if len(skeleton) > 3 else _SHORT_SLIP_RATIO
        for form in rivals.keys() - correct:
            for fuller in rivals:
                is_listed = fuller in correct and len(skeleton) >= _LEAST_TO_OVERRULE
                if fuller != form and completes(fuller, form) and (is_listed or rivals[form] < ratio * rivals[fuller]):
                    mended[form] = fuller
                    break
    return mended
