"""What the choices over the dictionary fix and break, on text with readings written as {word|reading}.

    python benchmarks/ruby_rules.py ruby.txt [--misses N] [--show SPELLING ...]

Prints the totals, then each spelling whose choices break more than they fix.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tnorm.langs.japanese.reading.kana import is_kanji, katakana
from tnorm.langs.japanese.reading.reader import Reader
from tnorm.langs.japanese.reading.sentence import Sentence
from tnorm.langs.japanese.reading.words import segmenter
from tnorm.rules.patterns import Edit

READER = Reader("core")
RUBY = re.compile(r"\{([^|{}]+)\|([^|{}]+)\}|(.)")
SAME_SOUND = str.maketrans("ヂヅワエ", "ジズハヘ")


def annotated(line: str) -> tuple[str, list[Edit]]:
    """The bare text, and the reading of each part that has a ruby or is kana."""
    text, parts = "", []
    for word, ruby, char in RUBY.findall(line):
        if word or "ぁ" <= char <= "ー":
            parts.append((len(text), len(text + word + char), katakana(ruby + char)))
        text += word + char
    return text, parts


def dictionary_only(text: str) -> list[Edit]:
    words = segmenter("core")(text)
    spans = pairwise(Sentence(text, words, READER.dictionary).starts)
    return [(start, end, word.reading) for (start, end), word in zip(spans, words, strict=True) if word.reading]


def compared(text: str, *versions: list[Edit]) -> Iterator[tuple[int, int, list[str]]]:
    """The shortest stretches with a kanji that every version reads in full, and each version's reading."""
    inside = {position for edits in versions for start, end, _ in edits for position in range(start + 1, end)}
    for start, end in pairwise(position for position in range(len(text) + 1) if position not in inside):
        if any(map(is_kanji, text[start:end])):
            parts = [[edit for edit in edits if start <= edit[0] < end] for edits in versions]
            if all(sum(stop - begin for begin, stop, _ in edits) == end - start for edits in parts):
                yield start, end, ["".join(edit[2] for edit in edits) for edits in parts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ruby", type=Path)
    parser.add_argument("--misses", type=int, default=0, metavar="N", help="list the N commonest wrong words")
    parser.add_argument("--show", nargs="+", default=[], metavar="SPELLING", help="show where these are wrong")
    arguments = parser.parse_args()

    words = 0
    fixed: Counter[str] = Counter()
    broken: Counter[str] = Counter()
    misses: Counter[tuple[str, str, str]] = Counter()
    for line in arguments.ruby.read_text("utf-8").splitlines():
        text, rubies = annotated(line)
        for start, end, readings in compared(text, rubies, dictionary_only(text), READER.edits(text, ())):
            wanted, before, after = (reading.translate(SAME_SOUND) for reading in readings)
            written = text[start:end]
            words += 1
            fixed[written] += before != wanted == after
            broken[written] += before == wanted != after
            if after != wanted:
                misses[written, readings[2], readings[0]] += 1
                if written in arguments.show:
                    print(
                        f"{text[max(0, start - 8) : start]}<{written}>{text[end : end + 6]} {readings[2]} {readings[0]}"
                    )

    print(f"{words} words: {misses.total()} differ from the ruby; {fixed.total()} fixed, {broken.total()} broken")
    for written, _ in (broken - fixed).most_common():
        print(f"{written}\tfixed {fixed[written]}\tbroken {broken[written]}")
    for (written, got, wanted), count in misses.most_common(arguments.misses):
        print(f"{count}\t{written}\t{got}\t{wanted}")


if __name__ == "__main__":
    main()
