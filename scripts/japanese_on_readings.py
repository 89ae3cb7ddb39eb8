"""Rebuilds the table of on-readings: python scripts/japanese_on_readings.py joyo_table.tsv

The Jōyō table (columns written, kind, reading) gives the readings. They are ordered by how many two-kanji
nouns of SudachiDict use each, and kanji outside the table get theirs from the same nouns.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from sudachipy import Dictionary

TARGET = Path(__file__).parent.parent / "tnorm/langs/japanese/reading/data/on_readings.tsv"
HEADER = "# On-readings, commonest first. From the Jōyō table (CC0) and SudachiDict (Apache-2.0), by scripts/{}.\n"
TWO_KANJI = re.compile("[\u4e00-\u9fff]{2}")
SINO_JAPANESE_SYLLABLE = re.compile("[ア-ロワ][ャュョ]?[ンウイクキツチ]?")
FEWEST_WORDS = 2


def two_kanji_nouns() -> set[tuple[str, str]]:
    return {
        (entry.surface(), entry.reading_form())
        for entry in Dictionary(dict="core").entries()
        if TWO_KANJI.fullmatch(entry.surface()) and entry.part_of_speech()[1] == "普通名詞"
    }


def main(joyo_table: str) -> None:
    official: dict[str, list[str]] = defaultdict(list)
    with Path(joyo_table).open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            if row["kind"] == "on":
                official[row["written"]].append(row["reading"])
            elif row["kind"] == "kun":
                official.setdefault(row["written"], [])

    # Where one kanji of a word has an on-reading, the rest of the word is most likely the other's.
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for (first, second), reading in sorted(two_kanji_nouns()):
        for cut in range(1, len(reading)):
            head, tail = reading[:cut], reading[cut:]
            uses[second][tail] += head in official.get(first, ())
            uses[first][head] += tail in official.get(second, ())

    rows = []
    for kanji in sorted(official.keys() | uses.keys()):
        counts = uses[kanji]
        if kanji in official:
            readings = sorted(official[kanji], key=lambda reading: -counts[reading])
        else:
            common = [reading for reading, count in counts.most_common() if count >= FEWEST_WORDS]
            readings = list(filter(SINO_JAPANESE_SYLLABLE.fullmatch, common))[:1]
        if readings:
            rows.append("\t".join([kanji, *readings]) + "\n")
    TARGET.write_text(HEADER.format(Path(__file__).name) + "".join(rows), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
