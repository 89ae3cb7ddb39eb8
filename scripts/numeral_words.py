"""Rebuilds the lists of words that hold numerals: python scripts/numeral_words.py jieba/dict.txt

They keep idioms and names from being written in digits. Chinese comes from jieba's dictionary (columns word, count,
part of speech), and Japanese from SudachiDict.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from sudachipy import Dictionary

from tnorm.langs.chinese.inverse.vocabulary import VOCABULARY as CHINESE
from tnorm.langs.japanese.inverse.vocabulary import VOCABULARY as JAPANESE
from tnorm.rules.inverse.myriads.numerals import digit_string
from tnorm.rules.inverse.myriads.vocabulary import RUN, Vocabulary

LANGS = Path(__file__).parent.parent / "tnorm/langs"
LETTERS = re.compile("[\u4e00-\u9fff々ヶぁ-ん]{2,8}")
ONLY_NUMBER = re.compile("[第近约約上下前后後共达有满这那每各为于在至到了是月年分之点の]*")
"""What may stand round the numerals of a phrase that is only a number."""
AFTER_COUNTER = re.compile("[前后後内间間来多余半代初末中目生份级級式制型度间钟整祭]?|以[上下内来前后後]")
RARE_NAME = re.compile("[^一二三四五六七八九十百千万][一二三四五六七八九十百千万]{2,}")
"""One character before a number, as in 张十五, is more often the end of another word."""
ROUGH_OR_LONG = re.compile("[几多余数十百千万亿]")
CHINESE_NUMBER_TAGS = ("m", "mq", "t")
CHINESE_IDIOM_TAGS = ("i", "l")
COMMON_COUNT = 30


def is_only_number(word: str, vocabulary: Vocabulary) -> bool:
    """Dictionaries list many numbers with their counters, such as 二十年前."""
    *heads, tail = RUN.split(word)
    if not all(map(ONLY_NUMBER.fullmatch, heads)):
        return False
    return bool(AFTER_COUNTER.fullmatch(tail, len(vocabulary.cues["counters"].at(tail, 0))))


def may_be_converted(word: str, vocabulary: Vocabulary) -> bool:
    """Whether the default options might take a part of the word for a number."""
    for run in RUN.finditer(word):
        after = run.end()
        if len(run[0]) > 1 and run[0][0] not in "万亿億" and len(digit_string(run[0])) != 2:
            return True
        if run[0] in "百千" and vocabulary is JAPANESE and vocabulary.cues["counters"].at(word, after):
            return True
        if vocabulary.cues["currencies"].at(word, after) or re.match(f"時|[点月比対到至]{RUN.pattern}", word[after:]):
            return True
    return False


def chinese_words(path: str) -> Iterator[str]:
    for word, count, tag in map(str.split, Path(path).read_text("utf-8").splitlines()):
        if RUN.search(word) and LETTERS.fullmatch(word) and not is_only_number(word, CHINESE):
            is_common = int(count) >= COMMON_COUNT or (tag in CHINESE_IDIOM_TAGS and int(count) >= COMMON_COUNT / 3)
            if tag in CHINESE_NUMBER_TAGS:
                is_wanted = is_common and not ROUGH_OR_LONG.search(word)
            else:
                is_wanted = is_common or (may_be_converted(word, CHINESE) and not RARE_NAME.fullmatch(word))
            if is_wanted:
                yield word


def japanese_words() -> Iterator[str]:
    for entry in Dictionary(dict="core").entries():
        word = entry.surface()
        if RUN.search(word) and LETTERS.fullmatch(word) and not is_only_number(word, JAPANESE):
            kind = entry.part_of_speech()
            is_common = len(word) == 2 and kind[2] != "人名"
            if kind[1] != "数詞" and (is_common or may_be_converted(word, JAPANESE)) and not RARE_NAME.fullmatch(word):
                yield word


def write(language: str, source: str, words: Iterable[str]) -> None:
    lines = ["# Words that hold numerals.", f"# From {source}, by scripts/{Path(__file__).name}."]
    lines += ["\t".join(row) for _, row in groupby(sorted(set(words)), key=lambda word: word[0])]
    (LANGS / language / "inverse/data/words.tsv").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    write("chinese", "jieba's dictionary (MIT)", chinese_words(sys.argv[1]))
    write("japanese", "SudachiDict (Apache-2.0)", japanese_words())
