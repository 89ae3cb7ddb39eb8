"""Rebuilds on_readings.tsv, affixes.tsv and voicing.tsv: python scripts/japanese_kanji_tables.py joyo_table.tsv

The Jōyō table (columns written, kind, reading) gives the official on-readings. SudachiDict's common nouns give
their order, those of other kanji, how each kanji sounds beside a Sino-Japanese word, and which native nouns voice.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from sudachipy import Dictionary

from tnorm.langs.japanese.reading.kana import voiced

DATA = Path(__file__).parent.parent / "tnorm/langs/japanese/reading/data"
SOURCE = f"# From the Jōyō table (CC0) and SudachiDict (Apache-2.0), by scripts/{Path(__file__).name}.\n"
ALL_KANJI = re.compile("[\u4e00-\u9fff]{2,3}")
LAST_PART = re.compile("[\u4e00-\u9fff][ぁ-ん]{0,2}$")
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


def voicing(nouns: Nouns, on: dict[str, list[str]]) -> Iterator[list[str]]:
    """The native nouns whose first consonant is voiced in most of the compounds that end in them."""
    plain: dict[str, list[str]] = defaultdict(list)
    compounds: dict[str, list[str]] = defaultdict(list)
    for written, reading in nouns:
        if last := LAST_PART.search(written):
            (compounds if last.start() else plain)[last[0]].append(reading)
    for written, readings in sorted(plain.items()):
        found = []
        for reading in readings:
            if voiced(reading) != reading and len(reading) > 1 and reading not in on.get(written, ()):
                changed, kept = (sum(c.endswith(r) for c in compounds[written]) for r in (voiced(reading), reading))
                found += [reading] * (changed > FEWEST_WORDS and changed >= CLEAR_MAJORITY * (changed + kept))
        if found:
            yield [written, *found]


def write(name: str, heading: str, rows: Iterable[list[str]]) -> None:
    lines = "".join("\t".join(row) + "\n" for row in rows)
    (DATA / f"{name}.tsv").write_text(f"# {heading}\n{SOURCE}{lines}", "utf-8")


def main(joyo_table: str) -> None:
    entries = Dictionary(dict="core").entries()
    nouns = sorted({(e.surface(), e.reading_form()) for e in entries if e.part_of_speech()[1] == "普通名詞"})
    in_kanji = [noun for noun in nouns if ALL_KANJI.fullmatch(noun[0])]
    on = list(on_readings(in_kanji, official_readings(joyo_table)))
    write("on_readings", "On-readings, commonest first.", on)
    write("affixes", "How a kanji sounds beside a Sino-Japanese word, which _ stands for.", affixes(in_kanji))
    voicing_rows = voicing(nouns, {kanji: readings for kanji, *readings in on})
    write("voicing", "Native nouns, and those of their readings that are voiced after another noun.", voicing_rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
