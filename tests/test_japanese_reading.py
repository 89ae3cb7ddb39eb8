"""What `reading=True` needs beyond its cases: any input, threads, offsets, and tables that make sense."""

import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import tnorm
from tnorm.langs.japanese.reading import choices
from tnorm.langs.japanese.reading.kana import is_kanji
from tnorm.langs.japanese.reading.phrases import PHRASES
from tnorm.rules.tables import rows

CHOICE_ROWS = [row for name in choices.TABLES for row in rows(choices.__file__, name)]


@pytest.fixture(scope="module")
def read():
    return tnorm.Normalizer("ja", reading=True)


def test_each_word_has_its_place_in_the_source(read):
    source = "私はﾊﾟﾝを３本買う"
    words = [(source[word.start : word.end], word.text) for word in read.analyze(source).words]
    assert words == [
        ("私", "ワタシ"),
        ("は", "ワ"),
        ("ﾊﾟﾝ", "パン"),
        ("を", "ヲ"),
        ("３本", "サンボン"),
        ("買う", "カウ"),
    ]


@pytest.mark.parametrize("profile", ["clean", "tts", "asr"])
def test_a_kanji_with_no_reading_is_kept_and_flagged(profile):
    analysis = tnorm.Normalizer("ja", profile, reading=True).analyze("山の𠀋を見る")
    assert analysis.text == "ヤマノ𠀋ヲミル"
    assert [(flag.name, flag.start, flag.end) for flag in analysis.flags] == [("unread_kanji", 2, 3)]


def test_a_sentence_longer_than_the_dictionary_takes_is_cut_between_words(read):
    assert read("学校の図書館で本を読み" * 2000) == "ガッコウノトショカンデホンヲヨミ" * 2000


@pytest.mark.parametrize("unit", ["山", "あ", "ア", "一", "x", "々", "㍿", "葛\U000e0100", "3本"])
def test_a_long_run_is_read_to_its_end(read, unit):
    assert re.fullmatch("[ァ-ー々]+", read("山" + unit * 17_000))


@pytest.mark.parametrize("stranger", ["\ud800", "\U000e0100", "ก"])
def test_words_are_read_after_a_character_that_the_dictionary_cannot_take(read, stranger):
    assert read(f"{stranger}山へ").endswith("ヤマエ")


def test_threads_share_a_normalizer(read):
    texts = [f"{count}匹の猫が池の縁で眠っている。" for count in range(400)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(read, texts)) == list(map(read, texts))


def test_without_the_extra_the_error_gives_the_install_command():
    code = "import sys; sys.modules['sudachipy'] = None; import tnorm; tnorm.Normalizer('ja', reading=True)"
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False).stderr
    assert "MissingExtraError" in error
    assert 'pip install ".[ja]"' in error


def test_each_spelling_has_one_row_and_a_kanji():
    spellings = Counter(written for row in CHOICE_ROWS for written in choices.expanded(row[0]))
    assert [written for written, count in spellings.items() if count > 1 or not any(map(is_kanji, written))] == []


def test_each_reading_is_katakana_and_can_be_chosen():
    for spelling, *cells in CHOICE_ROWS:
        readings = [cell.split(" ")[0] for cell in cells]
        assert all(re.fullmatch(r"[ァ-ー]+|\*", reading) for reading in readings), spelling
        assert len(set(readings)) == len(readings) > 0, spelling
        assert all(" " in cell for cell in cells[1:]), spelling


def test_each_cue_is_well_formed():
    side = "(?:[ABCDFGHIJMNOPSTVXYZ]|[^A-Za-z_()|[\\]]*)"
    patterns = {pattern for row in CHOICE_ROWS for cell in row[1:] for pattern in cell.split(" ")[1:]}
    cues = [cue for pattern in patterns for cue in choices.expanded(pattern)]
    assert [cue for cue in cues if cue in ("", "_") or not re.fullmatch(f"{side}(?:_{side})?", cue)] == []


def test_each_phrase_belongs_to_a_listed_spelling():
    spellings = [spelling for key in PHRASES for spelling in choices.spellings_from(key.rstrip("-"))]
    used = [spelling.phrases for spelling in spellings]
    assert [key for key, phrases in PHRASES.items() if phrases not in used] == []


def test_phrases_have_katakana_readings_and_no_groups_of_their_own():
    for pattern, reading in rows(choices.__file__, "phrases"):
        assert re.fullmatch("[ァ-ー]+", reading), pattern
        assert not re.search(r"\((?!\?)", pattern), pattern
