"""Unicode's conformance files, against the NFC and the grapheme clusters that tnorm uses"""

import sys

from common import head, row

import tnorm
from tnorm.rules.patterns import apply_edits
from tnorm.rules.unicode import graphemes, nfc, nfc_edits


def run(data):
    if not data or not (data / "unicode").is_dir():
        print("Left out: put NormalizationTest.txt and GraphemeBreakTest.txt in DATA/unicode.")
        return
    head("test", "cases", "failures")
    table = [[text(column) for column in line.split(";")[:5]] for line in lines(data, "NormalizationTest")]
    pairs = [(given, columns[1 if place < 3 else 3]) for columns in table for place, given in enumerate(columns)]
    listed = {columns[0] for columns in table}
    unlisted = [(char, char) for char in map(chr, range(sys.maxunicode + 1)) if char not in listed]
    clean = tnorm.Normalizer("en", "clean", disable=["odd_space"])
    for name, convert, cases in [
        ("NFC", nfc, pairs + unlisted),
        ("NFC, by the edits that give offsets", lambda given: apply_edits(given, nfc_edits(given)), pairs),
        ("NFC, through clean", clean, pairs),
    ]:
        row(name, len(cases), sum(convert(given) != wanted for given, wanted in cases))
    breaks = [
        [text(part.replace("×", "")) for part in line.split("÷")[1:-1]] for line in lines(data, "GraphemeBreakTest")
    ]
    row("grapheme clusters", len(breaks), sum(graphemes("".join(wanted)) != wanted for wanted in breaks))


def lines(data, name):
    content = (
        line.partition("#")[0].strip() for line in (data / "unicode" / f"{name}.txt").read_text("utf-8").split("\n")
    )
    return [line for line in content if line and not line.startswith("@")]


def text(codes):
    return "".join(chr(int(code, 16)) for code in codes.split())
