"""The forms that each skeleton may take."""

from collections.abc import Mapping

from tnorm.langs.yoruba.orthography import base_letters

Lexicon = dict[str, dict[str, int]]
"""For each skeleton, its forms with their counts, the commonest first. Skeletons are in that order too."""


def lexicon_of(words: Mapping[str, int]) -> Lexicon:
    forms = sorted(sorted(words), key=words.__getitem__, reverse=True)
    lexicon: Lexicon = {}
    for form, skeleton in zip(forms, base_letters("\n".join(forms)).splitlines(), strict=True):
        lexicon.setdefault(skeleton, {})[form] = words[form]
    return lexicon
