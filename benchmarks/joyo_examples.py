"""How many example words of the Jōyō table get the reading that they illustrate.

    python benchmarks/joyo_examples.py joyo_table.tsv [--misses]

The table has the columns written, kind, reading, stem and examples. It gives only one kanji's part of each word, so
only that part is checked. A spelling that it lists under several readings of one kanji is right with any of them.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import tnorm
from tnorm.langs.japanese.reading.kana import katakana, plosive, voiced

SAME_SOUND = str.maketrans("ヂヅ", "ジズ")


def forms(stem: str) -> set[str]:
    """The stem as it may sound inside a word: voiced, plosive, or cut short before a doubled consonant."""
    onsets = {stem, voiced(stem), plosive(stem)}
    clipped = {onset[:-1] + "ッ" for onset in onsets if len(onset) > 1 and onset[-1] in "ツチクキリウ"}
    return {form.translate(SAME_SOUND) for form in onsets | clipped}


def has_stem(word: str, kanji: str, stem: str, reading: str) -> bool:
    reading = reading.translate(SAME_SOUND)
    before, _, after = word.partition(kanji)
    for form in forms(stem):
        if katakana(after).isalpha() and all("ァ" <= char <= "ー" for char in katakana(after)):
            form += katakana(after).translate(SAME_SOUND)
            after_is_known = True
        else:
            after_is_known = not after
        starts = [0] if not before else range(1, len(reading))
        if any(reading[start:] == form if after_is_known else reading.startswith(form, start) for start in starts):
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each word that is read otherwise")
    arguments = parser.parse_args()

    stems: dict[tuple[str, str], list[str]] = defaultdict(list)
    with arguments.table.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            for word in row["examples"].split():
                if row["written"] in word:
                    stems[word, row["written"]].append(row["stem"])

    read = tnorm.Normalizer("ja", reading=True)
    misses = [
        f"{word}\t{read(word)}\t{kanji} {'/'.join(wanted)}"
        for (word, kanji), wanted in stems.items()
        if not any(has_stem(word, kanji, stem, read(word)) for stem in wanted)
    ]
    if arguments.misses:
        print(*misses, sep="\n")
    print(f"{len(stems) - len(misses)} of {len(stems)} example words right")


if __name__ == "__main__":
    main()
