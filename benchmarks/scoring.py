"""Scoring 100,000 English rows, beside Whisper's English normalizer with jiwer: CPU time in one run"""

import csv
import io
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from itertools import cycle, islice
from pathlib import Path
from random import Random

from common import head, row, seconds, sentences

from tnorm.cli import main
from tnorm.score import wer

ROWS = 100_000
SLICES = 5


def misheard(text, vocabulary, rng):
    """About one word in ten is replaced, left out or added."""
    heard = []
    for word in text.split():
        luck = rng.random()
        heard += (
            [word] if luck > 0.1 else [[rng.choice(vocabulary)], [], [word, rng.choice(vocabulary)]][int(luck * 30) % 3]
        )
    return " ".join(heard)


def rows(data):
    """Each row is a different stretch of 8 to 24 words, so that no cache of whole rows can help."""
    rng, words = Random(0), " ".join(sentences("en", data)).split()
    for start in islice(cycle(range(len(words) - 24)), ROWS):
        reference = " ".join(words[start : start + rng.randint(8, 24)])
        yield reference, misheard(reference, words, rng)


def command(path, *options):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        main(["score", str(path), "-l", "en", *map(str, options)], standalone_mode=False)


def run(data):
    import jiwer
    from whisper_normalizer.english import EnglishTextNormalizer

    whisper, pairs = EnglishTextNormalizer(), list(rows(data))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.csv")
        runs = {
            "Whisper with jiwer": lambda *sides: jiwer.wer(*(list(map(whisper, side)) for side in sides)),
            "wer()": lambda *sides: wer(*sides, "en"),
            "tnorm score --report": lambda *_: command(path, "--report", path.with_suffix(".html")),
        }
        times = dict.fromkeys(runs, 0.0)
        for part in (pairs[start::SLICES] for start in range(SLICES)):
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([("text", "prediction"), *part])
            for name, work in runs.items():
                times[name] += seconds(work, *zip(*part, strict=True), rounds=1)
    head("run", "s", "share of Whisper's time")
    for name, time in times.items():
        row(name, time, time / times["Whisper with jiwer"])
