"""Fits the output to a character-level voice, which silently deletes what it does not know."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from tnorm.rules.fixes.gaps import dropping
from tnorm.rules.patterns import class_of
from tnorm.rules.types import Check, Fix
from tnorm.rules.unicode import MASKS, is_spaced_alnum, nfc, nfd

_FULL_STOPS = ".。།．｡"
_COMMAS = ",，、،"
_DASHES = "—–-"
# Each group of marks, then what may stand in for one of them, best first.
_STAND_INS = (
    (_FULL_STOPS, _COMMAS + _DASHES),
    ("?？؟", _FULL_STOPS + _COMMAS + _DASHES),
    ("!！", _FULL_STOPS + _COMMAS + _DASHES),
    ("…", _FULL_STOPS + _COMMAS + _DASHES),
    (";；؛", _COMMAS + _FULL_STOPS + _DASHES),
    (":：", _COMMAS + _FULL_STOPS + _DASHES),
    (_COMMAS, "—–" + _FULL_STOPS + "-"),
    ("—–", _COMMAS + "-"),
    ("-‐‑", ""),
    ("'’ʼ‘", ""),
    ('"“”„«»‹›「」『』《》〈〉', ""),
    ("([{（【", ""),
    (")]}）】", ""),
)
_APOSTROPHES = "'’ʼ‘"


def fit_to(vocabulary: Iterable[str]) -> tuple[list[Fix], Check]:
    """The fixes that bring text into a vocabulary, and the check for what stays outside it."""
    known = {entry for entry in vocabulary if len(entry) == 1} | {" ", *MASKS}
    stand_ins = {
        mark: next((other for other in marks + others if other in known), "")
        for marks, others in _STAND_INS
        for mark in marks
        if mark not in known
    }
    outside = f"[^{class_of(known)}]"

    @lru_cache(maxsize=4096)
    def voiced_form(cluster: str) -> str:
        forms = (form for case in (cluster, cluster.lower(), cluster.upper()) for form in _equivalents(case))
        return next((form for form in forms if known.issuperset(form)), cluster)

    fixes = [Fix("alphabet", rf"(?=\p{{L}}\p{{M}}*?(?<={outside}))\p{{L}}\p{{M}}*+", lambda m: voiced_form(m[0]))]
    if replaced := [mark for mark, other in stand_ins.items() if other]:
        fixes.append(Fix("alphabet", class_of(replaced), lambda match: stand_ins[match[0]]))
    if silent := [mark for mark, other in stand_ins.items() if not other and mark not in _APOSTROPHES]:
        fixes.append(dropping("alphabet", class_of(silent), (), apart=is_spaced_alnum))
    if stand_ins.get("'") == "":
        fixes.append(dropping("alphabet", class_of(_APOSTROPHES), ()))
    return fixes, Check("out_of_alphabet", rf"[{outside}--\s]+", "the voice does not know this", stage="spoken")


def _equivalents(cluster: str) -> Iterable[str]:
    """The canonically equivalent spellings: a voice may have ẹ and a tone, or é and a dot."""
    yield nfc(cluster)
    decomposed = nfd(cluster)
    base, marks = decomposed[0], decomposed[1:]
    for count in (2, 1) if len(marks) <= 4 else ():
        for joined in combinations(range(len(marks)), count):
            rest = "".join(mark for place, mark in enumerate(marks) if place not in joined)
            form = nfc(base + "".join(marks[place] for place in joined)) + rest
            if nfd(form) == decomposed:
                yield form
    yield decomposed
