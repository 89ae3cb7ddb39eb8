"""Writes and reads the small files that the corpus tests use."""

import gzip
import json
from pathlib import Path

DIRTY, CLEAN = "Cafe\u0301\u200b", "Café"


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    data = text.encode(encoding)
    Path(name).write_bytes(gzip.compress(data) if str(name).endswith(".gz") else data)
    return name


def read(name):
    data = Path(name).read_bytes()
    return (gzip.decompress(data) if str(name).endswith(".gz") else data).decode()


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def jsonl(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def rows(name):
    return [json.loads(line) for line in read(name).split("\n") if line]


def tone(name, seconds=1.0, rate=16_000, channels=1, pitch=440):
    import numpy
    import soundfile

    Path(name).parent.mkdir(parents=True, exist_ok=True)
    wave = 0.5 * numpy.sin(2 * numpy.pi * pitch * numpy.arange(int(seconds * rate)) / rate)
    soundfile.write(name, numpy.stack([wave] * channels, axis=1), rate)
    return name
