"""Lexicons and a voice's alphabet."""

import string

import pytest

import tnorm
from tnorm import Normalizer
from tnorm.testing import check_promises


@pytest.mark.parametrize(
    ("lang", "lexicon", "written", "spoken"),
    [
        ("en", {"NBA": "en bee ay"}, "The NBA's NBAs, WNBA", "The en bee ay's NBAs, WNBA"),
        ("en", {"5": "cinq"}, "5, 5.5 and 55", "cinq, five point five and fifty five"),
        ("en", {"New York": "NYC", "New": "nu"}, "New York is New", "NYC is nu"),
        ("en", {"C#": "see sharp", "😀": "smile", "don": "Don"}, "C# 😀 don't", "see sharp smile don't"),
        ("en", {"m": "meters", "Neil": "x", "ma'am": "mam"}, "I'm O'Neil, ma’am: m", "I'm O'Neil, mam: meters"),
        ("en", {"❤": "love", "NBA": "league"}, "I ❤\ufe0f NBA7", "I love league seven"),
        ("yo", {"Èkó": "Lagos"}, "l'Èkó", "l'Lagos"),
        ("en", {"a?": "what"}, "a\ud800 a?", "a\ud800 what"),
        ("en", {"R2": "**R 2**"}, "R2", "**R 2**"),
        ("yo", {"o\u0300\u0323ro\u0300\u0323": "X"}, "ọ̀rọ̀ àti ọ̀rọ", "X àti ọ̀rọ"),
        ("zh", {"重庆": "虫庆", "AI": "人工智能"}, "去重庆学AI课", "去虫庆学人工智能课"),
        ("ja", {"東京": "とうきょう"}, "東京へ", "とうきょうへ"),
        ("bo", {"NBA": "ཨེན་བྷི་ཨེ"}, "ཚོགས་NBAགི་ནང", "ཚོགས་ཨེན་བྷི་ཨེ་ཡི་ནང"),
        ("ug", {"ﺋﺎﺕ": "ئاتلار"}, "بۇ ئات", "بۇ ئاتلار"),
    ],
)
def test_a_lexicon_wins_on_whole_words_in_any_form(lang, lexicon, written, spoken):
    assert Normalizer(lang, lexicon=lexicon)(written) == spoken


def test_a_lexicon_reading_has_its_offsets():
    analysis = Normalizer("en", lexicon={"Café": "ka fay"}).analyze("A Cafe\u0301.")
    assert [(word.text, word.start, word.end) for word in analysis.words] == [("A", 0, 1), ("ka", 2, 7), ("fay", 2, 7)]
    assert [token.kind for token in analysis.tokens] == ["plain", "lexicon", "plain"]


def test_a_lexicon_file_as_a_spreadsheet_saves_it(tmp_path):
    path = tmp_path / "words.tsv"
    path.write_bytes('\ufeff# mine\r\nNBA \t"en, bee"\t\r\n\t\r\n#1\tfirst\r\n'.encode())
    assert tnorm.normalize("NBA #1", "en", lexicon=path) == "en, bee first"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a\tb\nc d\n", "line 2: expected"),
        (b"a\tb\n\na\tc\n", "line 3: 'a' is already"),
        (b"a\tb\n\xe9\tc", "line 2: not UTF-8"),
    ],
)
def test_a_bad_lexicon_line_is_named(tmp_path, content, message):
    (tmp_path / "words.tsv").write_bytes(content)
    with pytest.raises(tnorm.InputError, match=f"words.tsv, {message}"):
        Normalizer("en", lexicon=tmp_path / "words.tsv")


def test_an_entry_that_could_never_match_is_refused():
    with pytest.raises(tnorm.SettingsError, match="within one sentence"):
        Normalizer("en", lexicon={"Yahoo! Mail": "mail"})


def vocabulary(characters):
    return {token: index for index, token in enumerate(["<pad>", *characters])}


@pytest.mark.parametrize(
    ("lang", "characters", "written", "spoken"),
    [
        ("en", string.ascii_lowercase + " ,.'", "Well; it’s (so) 2!", "well, it's so two."),
        ("en", string.ascii_lowercase + " ", "Well, no.Yes [laughter]", "well no yes [laughter]"),
        ("en", string.ascii_uppercase, "Hi 2", "HI TWO"),
        ("yo", "eoksr \u0300\u0301\u0323", "Ẹ̀kọ́", "e\u0323\u0300ko\u0323\u0301"),
        ("yo", "èók \u0323", "ẹ̀kọ́", "è\u0323kó\u0323"),
        ("ug", "بۇ ,.", "بۇ، بۇ؟", "بۇ, بۇ."),
        ("zh", "你好，。", "你好；你好！", "你好，你好。"),
        ("ja", "かき\u3099、", "がき。", "か\u3099き、"),
        ("bo", "ཀཁ་ ", "ཀ་ཁ། ཁ།", "ཀ་ཁ ཁ"),
    ],
)
def test_text_is_fitted_to_the_alphabet(lang, characters, written, spoken):
    analysis = Normalizer(lang, alphabet=vocabulary(characters)).analyze(written)
    assert analysis.text == spoken
    assert "out_of_alphabet" not in [flag.name for flag in analysis.flags]


@pytest.mark.parametrize("profile", ["clean", "tts"])
def test_what_the_voice_cannot_say_is_kept_and_flagged(profile):
    analysis = Normalizer("en", profile, alphabet=vocabulary("abc ")).analyze("a\u200bb ßc")
    assert analysis.text == "ab ßc"
    assert [(flag.name, flag.start, flag.end) for flag in analysis.flags] == [("out_of_alphabet", 4, 5)]


def test_the_promises_hold_with_a_lexicon_and_an_alphabet():
    promises = ["total", "aligned", "local", "canonical", "grapheme_stable"]
    check_promises(Normalizer("en", lexicon={"NBA": "en bee ay", "word": "term"}), examples=300, promises=promises)
    check_promises(
        Normalizer("yo", alphabet=string.ascii_lowercase + "\u0300\u0301\u0323,."), examples=300, promises=promises
    )


def test_a_tibetan_entry_matches_whole_syllables():
    normalizer = tnorm.Normalizer("bo", lexicon={"ཀ": "ཁ", "བོད་ཡིག": "ཡི་གེ"})
    assert normalizer("ཀ་ཀང་བོད་ཡིག་བོད་ཡིགས") == "ཁ་ཀང་ཡི་གེ་བོད་ཡིགས"
