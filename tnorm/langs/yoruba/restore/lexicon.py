"""The forms that each skeleton may take."""

from collections import defaultdict
from collections.abc import Mapping

from tnorm.langs.yoruba.orthography import base_letters

Lexicon = dict[str, dict[str, int]]
"""For each skeleton, its forms with their counts, the commonest first."""


def lexicon_of(words: Mapping[str, int]) -> Lexicon:
    lexicon: Lexicon = defaultdict(dict)
    for form, count in sorted(words.items(), key=lambda item: (-item[1], item[0])):
        lexicon[base_letters(form)][form] = count
    return dict(lexicon)
