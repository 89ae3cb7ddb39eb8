"""What `reading` needs beyond its cases: any input, threads, offsets, and tables that make sense."""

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
from tnorm.testing import PROMISES, check_promises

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
    error = run(code).stderr
    assert "MissingExtraError" in error
    assert 'pip install ".[ja]"' in error


FURIGANA = {
    "魚を食べる。": "魚(さかな)を食(た)べる。",
    "お茶を取り扱う": "お茶(ちゃ)を取(と)り扱(あつか)う",
    "10分で十分、1ヶ月": "十分(じゅっぷん)で十分(じゅうぶん)、一ヶ月(いっかげつ)",
    "今日はA型の人々とwait": "今日(きょう)はA型(がた)の人々(ひとびと)とwait",
    "6ぽん、三・五キロ": "六(ろっ)ぽん、三(さん)・五(ご)キロ",
    "大｜宇宙《そら》へ": "大(だい)宇宙(そら)へ",
    "<ruby>本気<rt>マジ</rt></ruby>で｜Earth《ちきゅう》": "本気(まじ)でちきゅう",
    "蔑（さげす）んで": "蔑(さげす)んで",
    "果物（りんご）": "果物(くだもの)（りんご）",
    "東京都渋谷(しぶたに)": "東京都(とうきょうと)渋谷(しぶたに)",
    "𠀋山": "𠀋山(やま)",
}


@pytest.mark.parametrize(("written", "wanted"), FURIGANA.items())
def test_furigana_follow_each_run_of_kanji_once(written, wanted):
    annotate = tnorm.Normalizer("ja", reading="furigana")
    assert annotate(written) == annotate(wanted) == wanted


def test_under_clean_digits_stay_and_their_counter_gets_furigana():
    assert tnorm.normalize("3冊の本", "ja", profile="clean", reading="furigana") == "3冊(さつ)の本(ほん)"


@pytest.mark.parametrize("profile", ["clean", "tts"])
def test_furigana_keep_the_promises(profile):
    promises = [name for name in PROMISES if name not in ("linear", "reversible")]  # the second ignores options
    check_promises(tnorm.Normalizer("ja", profile, reading="furigana"), examples=150, promises=promises)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"reading": "furigana", "profile": "asr"}, "removes the brackets"),
        ({"reading": "risky", "kana": "katakana"}, "keeps the text"),
        ({"dictionary": "full"}, "without the option reading"),
        ({"reading": "romaji"}, "furigana"),
    ],
)
def test_settings_that_make_no_sense_are_refused(settings, cause):
    with pytest.raises(tnorm.SettingsError, match=cause):
        tnorm.Normalizer("ja", **settings)


@pytest.mark.parametrize("mode", [True, "risky", "furigana"])
def test_guessed_and_unread_words_are_flagged_until_the_lexicon_has_them(mode):
    text = "3本の釣艇と𠀋を見る"
    flags = tnorm.Normalizer("ja", reading=mode).analyze(text).flags
    assert [(flag.name, text[flag.start : flag.end]) for flag in flags] == [
        ("guessed_reading", "釣艇"),
        ("unread_kanji", "𠀋"),
    ]
    assert not tnorm.Normalizer("ja", reading=mode, lexicon={"釣艇": "ツリブネ", "𠀋": "ジョウ"}).analyze(text).flags


def test_an_english_word_is_flagged_only_if_no_dictionary_has_it(read):
    assert [(flag.name, flag.start, flag.end) for flag in read.analyze("Please wait").flags] == [
        ("guessed_reading", 7, 11)
    ]


def test_a_lexicon_entry_matches_whole_words():
    read = tnorm.Normalizer("ja", reading=True, lexicon={"京都": "ミヤコ", "AI": "アイ"})
    assert read("東京都と京都のAI") == "トウキョウトトミヤコノアイ"


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_without_the_full_dictionary_the_error_gives_the_install_command():
    code = "import sys, tnorm; sys.modules['sudachidict_full'] = None\n"
    assert 'pip install ".[ja-full]"' in run(code + "tnorm.Normalizer('ja', reading=True, dictionary='full')").stderr


def test_the_digest_follows_the_version_of_the_dictionary(read, tmp_path):
    (tmp_path / "sudachidict_core-1.dist-info").mkdir()
    (tmp_path / "sudachidict_core-1.dist-info/METADATA").write_text("Name: sudachidict-core\nVersion: 1\n")
    code = "import tnorm; print(tnorm.Normalizer('ja', reading=True).digest, end='')"
    upgraded = run(f"import sys; sys.path.insert(0, {str(tmp_path)!r}); {code}").stdout
    assert len(upgraded) == len(read.digest)
    assert upgraded != read.digest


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
