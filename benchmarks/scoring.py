"""Scoring 100,000 English rows, beside Whisper's English normalizer with jiwer: CPU time in one run"""

import csv
import io
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random

from common import head, row, seconds, sentences

from tnorm.cli import main
from tnorm.score import wer

ROWS = {"no digits": 85_000, "with digits": 15_000}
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


def rows(data, has_digits, count):
    """Stretches of 8 to 24 words that start anywhere, so that a cache of whole rows would not help."""
    rng, words = Random(0), " ".join(sentences("en", data)).split()
    while count:
        start = rng.randrange(len(words))
        reference = " ".join(words[start : start + rng.randint(8, 24)])
        if any(map(str.isdigit, reference)) == has_digits:
            count -= 1
            yield reference, misheard(reference, words, rng)


def command(path, *options):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        main(["score", str(path), "-l", "en", *map(str, options)], standalone_mode=False)


def run(data):
    import jiwer
    from whisper_normalizer.english import EnglishTextNormalizer

    whisper = EnglishTextNormalizer()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.csv")
        runs = {
            "Whisper with jiwer": lambda *sides: jiwer.wer(*(list(map(whisper, side)) for side in sides)),
            "wer()": lambda *sides: wer(*sides, "en"),
            "tnorm score --report": lambda *_: command(path, "--report", path.with_suffix(".html")),
        }
        times = {kind: dict.fromkeys(runs, 0.0) for kind in ROWS}
        for kind, count in ROWS.items():
            pairs = list(rows(data, kind == "with digits", count))
            for part in (pairs[start::SLICES] for start in range(SLICES)):
                with path.open("w", encoding="utf-8", newline="") as file:
                    csv.writer(file).writerows([("text", "prediction"), *part])
                for name, work in runs.items():
                    times[kind][name] += seconds(work, *zip(*part, strict=True), rounds=1)
    times["all"] = {name: sum(each[name] for each in times.values()) for name in runs}
    head("run", "s", *(f"share of Whisper's time, {kind}" for kind in times))
    for name in runs:
        row(name, times["all"][name], *(each[name] / each["Whisper with jiwer"] for each in times.values()))
