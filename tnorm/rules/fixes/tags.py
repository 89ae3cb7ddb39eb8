"""Control tags, which a voice or a transcript gives a meaning that is not ours to read."""

from functools import cache

from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import rows
from tnorm.rules.types import Fix

BRACKETED_TAG = (
    r"\[[A-Za-z][A-Za-z0-9_+-]{1,40}+(?: ?[:=] ?[A-Za-z0-9_.+-]{1,40}+)?\]|\[[a-z]{2,20}+(?: [a-z]{2,20}+){1,2}\]"
)
TAG = (
    rf"{BRACKETED_TAG}|<\|[A-Za-z0-9_.:+-]{{1,60}}+\|>"
    r"""|</?[A-Za-z][A-Za-z0-9_:-]{0,40}+(?: [A-Za-z:-]{1,40}+=(?:"[^"<>]{0,200}+"|'[^'<>]{0,200}+')){0,8}+ ?/?>"""
)
"""What a voice might take for a tag: `[laughter]`, `[dur:200]`, `<|end|>`, `<unk>`, `<break time="1s"/>`."""

_UNLIKE_A_WORD = compile_pattern(r"[_\d+=]|^[a-z]++ ?:|^[A-Z-]++$")
_ENDINGS = ("s", "es", "ing", "ed", "ly", "ter")


def is_tag(bracketed: str) -> bool:
    """Whether something that `BRACKETED_TAG` matches is surely a tag: it looks like none of our words, or is a sound.

    >>> [is_tag(each) for each in ("[uv_break]", "[dur:200]", "[UNK]", "[clears throat]", "[not allowed]", "[sic]")]
    [True, True, True, True, False, False]
    """
    inner = bracketed[1:-1]
    return _UNLIKE_A_WORD.search(inner) is not None or is_sound(inner)


def is_sound(name: str) -> bool:
    """Whether the words name a sound or a manner of speaking."""
    words = name.lower().replace("-", " ").split()
    sounds, modifiers = _listed()
    return not sounds.isdisjoint(words) and all(w in sounds or w in modifiers or w.endswith("ly") for w in words)


@cache
def _listed() -> tuple[frozenset[str], frozenset[str]]:
    listed: dict[str, list[str]] = {}
    for word, kind in rows(__file__, "sounds"):
        listed.setdefault(kind, []).append(word)
    stems = {stem for word in listed["sound"] for stem in (word, word.removesuffix("e"), word + word[-1])}
    inflected = {stem + ending for stem in stems for ending in _ENDINGS}
    return frozenset({*inflected, *listed["sound"], *listed["manner"]}), frozenset(listed["modifier"])


# Once real tags are masked, any other is text: a voice would take "[twelve]" for a tag.
FALSE_TAG = Fix("brackets", TAG, lambda match: f"({match[0][1:-1]})", triggers=r"[\[<](?=[A-Za-z|/])")
