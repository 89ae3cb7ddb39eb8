"""How many words `reading="risky"` replaces, and how many of pyopenjtalk's misreadings those cover.

    python benchmarks/risky_words.py ruby.txt [--lines N]

The text has readings written as {word|reading}. Lines with digits are left out. It needs `pyopenjtalk`.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from random import Random

import pyopenjtalk
from ruby_rules import READER, SAME_SOUND, annotated, compared

from tnorm.langs.japanese.reading import risky
from tnorm.langs.japanese.reading.kana import has_kanji
from tnorm.rules.patterns import Edit


def by_pyopenjtalk(text: str) -> list[Edit]:
    edits, end = [], 0
    for word in pyopenjtalk.run_frontend(text):
        written = word["string"]
        if (start := text.find(written, end, end + len(written) + 4)) >= 0:
            end = start + len(written)
            edits.append((start, end, word["read"]))
    return edits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ruby", type=Path)
    parser.add_argument("--lines", type=int, default=3000, metavar="N", help="the size of the random sample")
    arguments = parser.parse_args()
    lines = [line for line in arguments.ruby.read_text("utf-8").splitlines() if not re.search(r"\d", line)]

    counts: Counter[str] = Counter()
    for line in Random(0).sample(lines, min(len(lines), arguments.lines)):
        text, rubies = annotated(line)
        words = READER.edits(text, ())
        replaced = [start for start, end, _ in risky.edits(READER, text, ()) if has_kanji(text, start, end)]
        counts["words"] += sum(has_kanji(text, start, end) is not None for start, end, _ in words)
        counts["replaced"] += len(replaced)
        for start, end, readings in compared(text, rubies, by_pyopenjtalk(text), words):
            wanted, theirs, ours = (reading.translate(SAME_SOUND) for reading in readings)
            is_replaced = any(start <= place < end for place in replaced)
            counts["misread"] += theirs != wanted
            counts["covered"] += theirs != wanted and is_replaced
            counts["mended"] += theirs != wanted == ours and is_replaced
            counts["broken"] += theirs == wanted != ours and is_replaced

    print(f"{counts['replaced'] / counts['words']:.1%} of {counts['words']} words with a kanji are replaced")
    print(f"{counts['covered'] / counts['misread']:.1%} of {counts['misread']} misreadings are among them")
    print(f"{counts['mended']} misreadings are mended, and {counts['broken']} right readings are broken")


if __name__ == "__main__":
    main()
