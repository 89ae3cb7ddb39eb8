"""Learns a model from marked text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, pairwise
from math import exp, log, sqrt
from random import Random

from tnorm.errors import InputError
from tnorm.langs.yoruba.numbers import Form, numeral
from tnorm.langs.yoruba.restore.context import Context, neighbour
from tnorm.langs.yoruba.restore.lexicon import Lexicon, lexicon_of
from tnorm.langs.yoruba.restore.model import WEIGHT_UNIT, Model
from tnorm.langs.yoruba.restore.selection import Sentence, forms_in, sentences_of, well_marked
from tnorm.langs.yoruba.restore.tokens import STOP
from tnorm.rules.tables import word_lists

_PASSES = 5
_LEARNING_RATE = 0.15
_LEAST_EFFECT = 0.15
"""A weight is dropped if it is smaller than this, once scaled by the errors that its feature took part in."""
_PHRASE_WEIGHT = 2
_RARE_SHARE, _NEVER_RARE, _MOST_FORMS = 0.02, 20, 8
_UNSEEN = ("?", False)
"""Stands for whatever may come before and after a phrase."""

Weights = dict[str, dict[str, int]]
Example = tuple[Context, int, str]


def train(lines: Iterable[str], base: Model | None = None) -> Model:
    """Learn from lines of marked Yorùbá, cleaned as by the `clean` profile. Poorly marked sentences are skipped.

    With a `base`, such as the shipped model that `load()` gives, the result adds to what that has learnt.
    """
    phrases = _phrases()
    correct = {form for phrase in phrases for form in forms_in(phrase)}
    base = base or Model(words={}, pairs={}, weights={})
    words = Counter(base.words)
    sentences = well_marked(lines, words, correct)
    if not sentences:
        raise InputError("the corpus has no Yorùbá sentence with its tones marked, so there is nothing to learn from")
    phrases *= 0 if base.words else _PHRASE_WEIGHT  # a base has learnt them already

    words.update(form for each in chain(sentences, phrases) for form in forms_in(each))
    lexicon = {skeleton: _usual(forms, correct) for skeleton, forms in lexicon_of(words).items()}
    pairs = defaultdict(Counter, {form: Counter(after) for form, after in base.pairs.items()})
    for each in chain((((STOP, False), *sentence) for sentence in sentences), phrases):
        for (first, _), (second, _) in pairwise(each):
            pairs[first][second] += 1

    in_context = [(_UNSEEN, _UNSEEN, *phrase, _UNSEEN, _UNSEEN) for phrase in phrases if len(phrase) > 1]
    weights = dict(base.weights)
    for skeleton, examples in _examples(sentences + in_context, lexicon).items():
        weights.update(_fit(lexicon[skeleton], examples, base.weights))
    return Model(
        words={form: count for forms in lexicon.values() for form, count in forms.items()},
        pairs={form: dict(after) for form, after in pairs.items()},
        weights={form: learnt for form, learnt in weights.items() if learnt},
    )


def _phrases() -> list[Sentence]:
    """The table of common words, and every numeral that is one word."""
    numerals = [numeral(str(number), form) for number in range(201) for form in Form]
    listed = chain(dict.fromkeys(numerals), *word_lists(__file__, "phrases").values())
    return [sentence[:-1] for sentence in sentences_of(listed)]


def _usual(forms: dict[str, int], correct: set[str]) -> dict[str, int]:
    """Drop the forms so rare that they are likelier slips than words."""
    least = min(_RARE_SHARE * max(forms.values()), _NEVER_RARE)
    return {
        form: count
        for rank, (form, count) in enumerate(forms.items())
        if form in correct or (count >= least and rank < _MOST_FORMS)
    }


def _examples(sentences: Sequence[Sentence], lexicon: Lexicon) -> dict[str, list[Example]]:
    """The uses of each skeleton that has several forms."""
    seen_as = cache(lambda token: neighbour(token[0], token[1], lexicon))
    examples = defaultdict(list)
    for sentence in sentences:
        tokens = list(map(seen_as, sentence))
        context = Context(tokens)
        for place, (token, (form, _)) in enumerate(zip(tokens, sentence, strict=True)):
            forms = lexicon.get(token.skeleton, {})
            if len(forms) > 1 and form in forms:
                examples[token.skeleton].append((context, place, form))
    return examples


def _fit(counts: Mapping[str, int], examples: list[Example], start: Weights) -> Weights:
    """Logistic regression over one skeleton's forms, by AdaGrad."""
    forms, priors = list(counts), [log(count) for count in counts.values()]
    # A row holds a feature's weight for each form, and last one plus the sum of its squared errors.
    rows: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(forms) + [1.0])
    for index, form in enumerate(forms):
        for feature, units in start.get(form, {}).items():
            rows[feature][index] = units * WEIGHT_UNIT
    cases = [([rows[f] for f in context.features(place)], forms.index(form)) for context, place, form in examples]
    random = Random(0)
    for _ in range(_PASSES):
        cases.sort(key=lambda _: random.random())  # unlike `shuffle`, the same in every version of Python
        for active, answer in cases:
            _learn(priors, active, answer)
    weights: Weights = {form: {} for form in forms}
    for feature, (*row, squared) in rows.items():
        # Only differences count, so one form of a pair needs no weights.
        zero = row[0] if len(row) == 2 else 0
        for form, weight in zip(forms, row, strict=True):
            if abs(weight - zero) * sqrt(squared - 1) >= _LEAST_EFFECT or feature in start.get(form, ()):
                weights[form][feature] = round((weight - zero) / WEIGHT_UNIT)
    return weights


def _learn(priors: list[float], active: list[list[float]], answer: int) -> None:
    scores = list(map(sum, zip(priors, *active, strict=False)))
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds)
    errors = [(index == answer) - each / total for index, each in enumerate(odds)]
    if errors[answer] < 0.02:
        return
    squared, felt = errors[answer] ** 2, [(index, error) for index, error in enumerate(errors) if abs(error) > 0.005]
    for row in active:
        row[-1] += squared
        step = _LEARNING_RATE / sqrt(row[-1])
        for index, error in felt:
            row[index] += step * error
