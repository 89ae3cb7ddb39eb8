"""A 10 MB document in one call, under tts"""

import sys
import tracemalloc

from common import LANGS, each, head, row, seconds, sentences
from interfaces import limit

import tnorm


def run(data):
    head(
        "language",
        "s",
        "× the limit",
        "× line by line",
        "× the text's memory",
        "analyze, × the call",
        "stream, × the call",
    )
    for lang in LANGS:
        normalize, lines = tnorm.Normalizer(lang), sentences(lang, data)
        lines = lines * (10_000_000 // len("\n".join(lines).encode()) + 1)
        document = "\n".join(lines)
        normalize.batch(lines[:1000])
        whole = seconds(normalize, document, rounds=2)
        chunks = (document[start : start + 4096] for start in range(0, len(document), 4096))
        others = [seconds(normalize.analyze, document, rounds=1), seconds(list, normalize.stream(chunks), rounds=1)]
        tracemalloc.start()
        normalize(document)
        memory = tracemalloc.get_traced_memory()[1] / sys.getsizeof(document)
        tracemalloc.stop()
        by_line = seconds(each, normalize, lines, rounds=2)
        row(lang, whole, whole / seconds(limit, document), whole / by_line, memory, *(time / whole for time in others))
