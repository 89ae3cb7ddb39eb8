"""Rebuilds on_readings.tsv and affixes.tsv: python scripts/japanese_kanji_tables.py joyo_table.tsv

The Jōyō table (columns written, kind, reading) gives the official on-readings. SudachiDict's common nouns give
their order, those of other kanji, and how each kanji sounds before and after a Sino-Japanese word.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from sudachipy import Dictionary

DATA = Path(__file__).parent.parent / "tnorm/langs/japanese/reading/data"
SOURCE = f"# From the Jōyō table (CC0) and SudachiDict (Apache-2.0), by scripts/{Path(__file__).name}.\n"
ALL_KANJI = re.compile("[\u4e00-\u9fff]{2,3}")
SYLLABLE = "[ア-ロワ][ャュョ]?[ンウイクキツチ]?"
FEWEST_WORDS = 2
CLEAR_MAJORITY = 0.75

Nouns = list[tuple[str, str]]


def official_readings(joyo_table: str) -> dict[str, list[str]]:
    readings: dict[str, list[str]] = {}
    with Path(joyo_table).open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            if row["kind"] != "appendix":
                readings.setdefault(row["written"], []).extend([row["reading"]] * (row["kind"] == "on"))
    return readings


def on_readings(nouns: Nouns, official: dict[str, list[str]]) -> Iterator[list[str]]:
    """Where one kanji of a pair has an on-reading, the rest of the word is most likely the other's."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for (first, second), reading in (noun for noun in nouns if len(noun[0]) == 2):
        for cut in range(1, len(reading)):
            head, tail = reading[:cut], reading[cut:]
            uses[second][tail] += head in official.get(first, ())
            uses[first][head] += tail in official.get(second, ())
    for kanji in sorted(official.keys() | uses.keys()):
        counts = +uses[kanji]
        if kanji in official:
            readings = sorted(official[kanji], key=lambda reading: -counts[reading])
        else:
            readings = [reading for reading, _ in counts.most_common() if re.fullmatch(SYLLABLE, reading)][:1]
        if readings:
            yield [kanji, *readings]


def affixes(nouns: Nouns) -> Iterator[list[str]]:
    """Each three-kanji noun that holds a two-kanji one shows how its other kanji sounds as an affix."""
    pairs = {noun for noun in nouns if len(noun[0]) == 2 and re.fullmatch(f"(?:{SYLLABLE}ッ?){{2}}", noun[1])}
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for written, reading in (noun for noun in nouns if len(noun[0]) == 3):
        for cut in range(1, len(reading)):
            uses[f"_{written[2]}"][reading[cut:]] += (written[:2], reading[:cut]) in pairs
            uses[f"{written[0]}_"][reading[:cut]] += (written[1:], reading[cut:]) in pairs
    for affix, counts in sorted(uses.items()):
        for reading, count in counts.most_common(1):
            if count >= max(FEWEST_WORDS, CLEAR_MAJORITY * counts.total()) and not reading.endswith("ッ"):
                yield [affix, reading]


def write(name: str, heading: str, rows: Iterable[list[str]]) -> None:
    lines = "".join("\t".join(row) + "\n" for row in rows)
    (DATA / f"{name}.tsv").write_text(f"# {heading}\n{SOURCE}{lines}", "utf-8")


def main(joyo_table: str) -> None:
    nouns = sorted(
        {
            (entry.surface(), entry.reading_form())
            for entry in Dictionary(dict="core").entries()
            if ALL_KANJI.fullmatch(entry.surface()) and entry.part_of_speech()[1] == "普通名詞"
        }
    )
    write("on_readings", "On-readings, commonest first.", on_readings(nouns, official_readings(joyo_table)))
    write("affixes", "How a kanji sounds beside a Sino-Japanese word, which _ stands for.", affixes(nouns))


if __name__ == "__main__":
    main(*sys.argv[1:])
