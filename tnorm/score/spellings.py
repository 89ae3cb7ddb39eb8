"""Lets the hypothesis spell words as the reference does, where a language counts the two spellings as the same."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product

from tnorm.score.alignment import differences

OtherForms = Callable[[str], Collection[str]]

_MOST_WORDS = 4
_MOST_LETTERS = 6
_SIZES = sorted(
    (sizes for sizes in product(range(1, _MOST_LETTERS + 1), repeat=2) if 1 in sizes or sum(sizes) <= _MOST_WORDS),
    key=sum,
)


def in_the_same_spelling(wanted: list[str], got: list[str], other_forms: OtherForms) -> list[str]:
    """Only the stretches in which the two differ are looked at."""
    respelled: list[str] = []
    done = 0
    for start, end, got_start, got_end in differences(wanted, got):
        ours, theirs = wanted[start:end], got[got_start:got_end]
        if ours and theirs and any(len(word) == 1 or other_forms(word) for word in (*ours, *theirs)):
            respelled += *got[done:got_start], *_respelled(ours, theirs, other_forms)
            done = got_end
    return [*respelled, *got[done:]] if done else got


def _respelled(ours: list[str], theirs: list[str], other_forms: OtherForms) -> Iterator[str]:
    """A variant may stand beside real errors, so each hypothesis word is tried against a few reference words."""
    place = done = 0
    while done < len(theirs):
        for skipped, (size, their_size) in product(range(min(_MOST_WORDS, len(ours) - place)), _SIZES):
            start = place + skipped
            fits = start + size <= len(ours) and done + their_size <= len(theirs)
            if fits and _are_same(ours[start : start + size], theirs[done : done + their_size], other_forms):
                place, done = start + size, done + their_size
                yield from ours[start:place]
                break
        else:
            yield theirs[done]
            done += 1


def _are_same(one: Sequence[str], other: Sequence[str], other_forms: OtherForms) -> bool:
    if "".join(one) == "".join(other) and (_is_spelled(one) or _is_spelled(other)):
        return True
    return len(one) + len(other) <= _MOST_WORDS and not _forms(one, other_forms).isdisjoint(_forms(other, other_forms))


def _is_spelled(words: Sequence[str]) -> bool:
    """Whether the words are single letters, as in "u s a", "b b c's" and "c e os"."""
    *letters, last = words
    return all(len(word) == 1 for word in letters) and last[1:] in ("", "'s", "s" * (len(letters) > 1))


def _forms(words: Sequence[str], other_forms: OtherForms) -> set[str]:
    return set(map(" ".join, product(*[(word, *other_forms(word)) for word in words])))
