"""Chooses a form for every word of a sentence at once, from its context and its neighbours' forms."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from math import inf, log
from operator import itemgetter
from typing import Any

from tnorm.langs.yoruba.restore.context import Context, Neighbour
from tnorm.langs.yoruba.restore.lexicon import Lexicon
from tnorm.langs.yoruba.restore.model import WEIGHT_UNIT, Model
from tnorm.langs.yoruba.restore.tokens import STOP

_PAIR_WEIGHT = 0.5
_DISCOUNT = 0.9
_CLEAR_LEAD = 2.0
"""A form that its two neighbours put this far ahead is chosen at once."""
_BEAM = 2.0
"""A form whose context scores this far below the best is not tried with its neighbours."""
_SCORE = itemgetter(0)
_FIELD_BITS = 24
_FIELD_MASK = (1 << _FIELD_BITS) - 1


class _Weights:
    """The weights of one skeleton's forms, packed side by side in integers so that one sum scores them all."""

    __slots__ = ("packed", "start")

    def __init__(self, by_form: Iterable[dict[str, int]]) -> None:
        self.packed: dict[str, int] = {}
        self.start = 0
        """Half way up every field, so that a negative sum borrows nothing from the next."""
        packed = self.packed
        for field, weights in enumerate(by_form):
            shift = field * _FIELD_BITS
            self.start += _FIELD_MASK >> 1 << shift
            if not field:
                packed.update(weights)
                continue
            for feature, weight in weights.items():
                packed[feature] = packed.get(feature, 0) + (weight << shift)


_NO_WEIGHTS = _Weights([]), 0


@dataclass(slots=True)
class Candidate:
    form: str
    prior: float
    weights: _Weights
    shift: int
    base_rate: float
    """Its chance after a form that it has not been seen to follow."""
    followers: dict[str, int]
    spare: float
    """How much of the counts in `followers` is set aside for other forms."""
    total: int


_Path = tuple[float, Candidate, Any]
"""A score, the last form chosen, and the path before it."""


class Decoder:
    def __init__(self, model: Model, lexicon: Lexicon) -> None:
        self._pairs = model.pairs
        self._predecessors = Counter(chain.from_iterable(model.pairs.values()))
        self._pair_count = self._predecessors.total() + 1
        self._weights: dict[str, tuple[_Weights, int]] = {}
        for forms in lexicon.values():
            if len(forms) > 1:
                weights = _Weights(model.weights.get(form, {}) for form in forms)
                self._weights.update((form, (weights, field * _FIELD_BITS)) for field, form in enumerate(forms))
        self._start = self.candidate(STOP, 0)

    def candidate(self, form: str, prior: float) -> Candidate:
        followers = self._pairs.get(form, {})
        return Candidate(
            form,
            prior,
            *self._weights.get(form, _NO_WEIGHTS),
            (self._predecessors.get(form, 0) + 0.5) / self._pair_count,
            followers,
            _DISCOUNT * len(followers) or 1,
            sum(followers.values()) or 1,
        )

    def choose(self, tokens: Sequence[Neighbour], choices: Sequence[Sequence[Candidate]]) -> list[str]:
        """The likeliest path through the choices, by the Viterbi algorithm."""
        context = Context(tokens)
        forms: list[str] = []
        settled = self._start
        paths: list[_Path] = []  # those since the last settled word
        for place, candidates in enumerate(choices):
            scored = _in_context(candidates, context, place) if len(candidates) > 1 else None
            if paths or (scored and len(scored) > 1):
                paths = _extended(paths or [(0.0, settled, None)], scored or [(0.0, candidates[0])])
                if len(paths) == 1:
                    forms += _forms_along(paths[0])
                    settled, paths = paths[0][1], []
            else:
                settled = scored[0][1] if scored else candidates[0]
                forms.append(settled.form)
        return forms + _forms_along(max(paths, key=_SCORE)) if paths else forms


def _forms_along(path: _Path) -> list[str]:
    forms = []
    _, candidate, earlier = path
    while earlier:
        forms.append(candidate.form)
        _, candidate, earlier = earlier
    return forms[::-1]


def _in_context(candidates: Sequence[Candidate], context: Context, place: int) -> list[tuple[float, Candidate]]:
    """The candidates worth trying, with their scores. Distant words are asked only if the near ones leave doubt."""
    weights = candidates[0].weights
    weight_of = weights.packed.get
    sums = sum(filter(None, map(weight_of, context.near(place))), weights.start)
    if leader := _clear_leader(candidates, sums):
        return [(0.0, leader)]
    sums = sum(filter(None, map(weight_of, context.far(place))), sums)
    scored = [(each.prior + WEIGHT_UNIT * (sums >> each.shift & _FIELD_MASK), each) for each in candidates]
    least = max(scored, key=_SCORE)[0] - _BEAM
    return [entry for entry in scored if entry[0] >= least]


def _clear_leader(candidates: Sequence[Candidate], sums: int) -> Candidate | None:
    best = second = -inf
    for candidate in candidates:
        score = candidate.prior + WEIGHT_UNIT * (sums >> candidate.shift & _FIELD_MASK)
        if score > best:
            second, best, leader = best, score, candidate
        elif score > second:
            second = score
    return leader if best - second > _CLEAR_LEAD else None


def _extended(paths: list[_Path], scored: list[tuple[float, Candidate]]) -> list[_Path]:
    """The best path to each candidate. Pairs of forms are scored with Kneser-Ney smoothing."""
    extended = []
    for own_score, candidate in scored:
        best_score, best_path = -inf, None
        for path in paths:
            score, last, _ = path
            seen = last.followers.get(candidate.form, _DISCOUNT) - _DISCOUNT
            score += _PAIR_WEIGHT * log((seen + last.spare * candidate.base_rate) / last.total)
            if score > best_score:
                best_score, best_path = score, path
        extended.append((best_score + own_score, candidate, best_path))
    return extended
