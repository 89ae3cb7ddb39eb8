"""In front of a voice: streams, lexicons and annotation"""

from importlib.util import find_spec
from random import Random

import regex
from common import LANGS, each, head, row, seconds, sentences

import tnorm
from tnorm.rules.unicode import nfc


def run(data):
    head("language", "µs added for a 4-character chunk", "with 100,000 entries, × none")
    for lang in LANGS:
        normalize, lines = tnorm.Normalizer(lang), sentences(lang, data)
        whole = " ".join(lines[:1000])
        chunks = [whole[start : start + 4] for start in range(0, len(whole), 4)]
        added = seconds(lambda n=normalize, c=chunks: list(n.stream(c))) - seconds(normalize, whole)
        with_lexicon = tnorm.Normalizer(lang, lexicon=lexicon(lines))
        row(lang, 1e6 * added / len(chunks), seconds(each, with_lexicon, lines) / seconds(each, normalize, lines))
    if find_spec("librosa"):
        print(f"\nAnnotation with audio: {audio_speed():.0f}× real time")


def lexicon(lines):
    """Names made of the text's own letters, so that many begin as its words do. A few dozen occur in it."""
    rng = Random(0)
    letters = regex.findall(r"\p{L}\p{M}*", nfc("".join(lines[:2000])))
    entries = {"".join(rng.choices(letters, k=rng.randint(4, 9))): "name" for _ in range(104_000)}
    long_words = [word for line in lines[:200] for word in regex.findall(r"[\p{L}\p{M}]{6,}", line)]
    return dict(list(entries.items())[:100_000]) | dict.fromkeys(long_words[:50], "word")


def audio_speed():
    import numpy as np

    from tnorm.wordvoice import TimedWord, acoustics

    length = 10
    pitch = 170 + 40 * np.sin(np.linspace(0, 30, length * acoustics.RATE))
    samples = 0.1 * np.sin(2 * np.pi * np.cumsum(pitch) / acoustics.RATE)
    words = [TimedWord(word="a", start=place / 4, end=place / 4 + 0.22) for place in range(length * 4)]
    return length / seconds(acoustics.measure, samples, words)
