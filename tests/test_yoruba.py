"""What the case files cannot say: that every number reads back to its value, and how the options behave."""

import subprocess
import sys
import unicodedata
from random import Random

import pytest

import tnorm

# The reader below knows the grammar on its own, without the package's tables. It ignores tones.
UNITS = {"kan": 1, "ji": 2, "ta": 3, "rin": 4, "run": 5, "fa": 6, "je": 7, "jọ": 8, "san": 9, "wa": 10}
SCALES = {"ẹgbẹrun": 10**3, "miliọnu": 10**6, "biliọnu": 10**9, "tiriliọnu": 10**12}
IRREGULAR = {"odo": 0, "ogun": 20, "ọgbọn": 30, "igba": 200, "ọọdunrun": 300, "irinwo": 400, "kiini": 1}
# A prefix, what it multiplies its unit by, and what it then takes away.
MULTIPLES = [
    ("ẹẹdẹgbẹ", 200, 100),
    ("ẹgbẹ", 200, 0),
    ("aadọ", 20, 10),
    ("aado", 20, 10),
    ("ọgọ", 20, 0),
    ("ogo", 20, 0),
]


def toneless(text):
    marks = dict.fromkeys(map(ord, "\N{COMBINING ACUTE ACCENT}\N{COMBINING GRAVE ACCENT}"))
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(marks))


def read_word(word):
    word = word.partition("-")[0].replace("waa", "wa")
    if word in IRREGULAR:
        return IRREGULAR[word]
    for prefix, times, less in MULTIPLES:
        if word.startswith(prefix):
            return times * UNITS[word.removeprefix(prefix)] - less
    for link, sign in ("lel", 1), ("dinl", -1), ("dinn", -1):
        unit, found, ten = word.partition(link)
        if found:
            return read_word(ten.replace("aaa", "aa")) + sign * read_word(unit)
    if "ẹẹd" in word:
        return read_word(word.partition("ẹẹd")[2]) - 5
    if word.endswith("la"):
        return 10 + read_word(word[:-2])
    return UNITS[word] if word == "kan" else UNITS[word.lstrip("mk")[1:]]


def read(spoken):
    total = 0
    for group in toneless(spoken).split(" ati "):
        first, _, rest = group.partition(" ")
        scale, count = (SCALES[first], rest.removeprefix("lọna ")) if first in SCALES else (1, group)
        total += scale * sum(map(read_word, count.split(" o le ")))
    return total


@pytest.fixture(scope="module")
def normalize():
    return tnorm.Normalizer("yo")


def amounts(count):
    rng = Random(0)
    sparse = [a * 10**b + c for a in (1, 2, 20, 200, 202) for b in range(3, 13) for c in (0, 1, 2, 20, 200, 2000)]
    return [*range(1100), *sparse, *(rng.randrange(10 ** rng.randint(4, 15)) for _ in range(count))]


@pytest.mark.parametrize("noun", ["", "ilé "])
def test_cardinals_read_back_to_their_value(normalize, noun):
    for amount in amounts(1500):
        assert read(normalize(f"{noun}{amount:,}").removeprefix(noun)) == amount


def test_ordinals_read_back_to_their_value(normalize):
    for place in range(1, 200):
        spoken = normalize(f"{place}th")
        assert read(spoken) == place
        assert spoken.startswith("k") or place % 10 == 0


def test_money_reads_back_to_its_value(normalize):
    for amount in amounts(200):
        assert read(normalize(f"₦{amount:,}").replace("náírà", "").strip()) == amount


def test_digits_after_their_own_words_are_dropped_and_other_digits_are_not(normalize):
    for amount in amounts(100)[::3]:
        words = normalize(f"ilé {amount:,}")
        assert normalize(f"{words} ({amount:,}) ni") == f"{words} ni"
        assert "(" in normalize(f"{words} ({amount + 1:,}) ni")


def test_every_minute_of_the_day_has_its_own_reading(normalize):
    times = [f"{hour}:{minute:02}{period}" for period in ("am", "pm") for hour in range(1, 13) for minute in range(60)]
    assert len(set(normalize.batch(times))) == len(times)


@pytest.mark.parametrize(
    "form", ["{:,}", "ilé {:,} ni", "-{:,}", "{:,}.5", "{:,}.05", "₦{:,}.25", "{:,}%", "{:,} km/h"]
)
def test_an_amount_that_is_spoken_and_written_again_is_the_same(form):
    say, write = tnorm.Normalizer("yo", "asr"), tnorm.Denormalizer("yo", smallest=0, units="symbols")
    for amount in amounts(200)[2::3]:
        assert write(say(form.format(amount))) == form.format(amount)


def test_every_year_and_minute_is_written_again_as_it_was(normalize):
    years = [f"ọjọ́ {year % 19 + 1}/{year % 12 + 1}/{year}" for year in range(1900, 2100)]
    times = [f"aago {hour}:{minute:02}" for hour in (1, 7, 12) for minute in range(1, 60)]
    assert tnorm.Denormalizer("yo").batch(normalize.batch(years + times)) == years + times


def test_no_word_is_cut_at_a_mark(normalize):
    assert [word.text for word in normalize.analyze("ọ̀rọ̀ wọ́n").words] == ["ọ̀rọ̀", "wọ́n"]


def test_both_encodings_of_a_letter_give_one_symbol():
    assert set(tnorm.normalize("ẹ e\N{COMBINING DOT BELOW}", "yo", profile="clean")) == {"ẹ", " "}


def test_a_fix_points_at_its_letter_in_the_source(normalize):
    source = "ilé o\N{COMBINING VERTICAL LINE BELOW}ba"
    assert [(fix.name, fix.start, fix.end) for fix in normalize.analyze(source).fixes] == [("line_below", 4, 6)]


@pytest.mark.parametrize("word", ["", "5", "àti  ẹ̀sún", "dot."])
def test_the_decimal_word_must_be_words(word):
    with pytest.raises(tnorm.TnormError, match="decimal_word"):
        tnorm.Normalizer("yo", decimal_word=word)


def test_restoration_is_loaded_only_when_asked_for():
    script = "import sys, tnorm; tnorm.normalize('ile 3', 'yo'); sys.exit('tnorm.langs.yoruba.restore' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_restoration_takes_the_place_of_the_missing_tones_flag():
    checks = tnorm.Normalizer("yo", restore=True).languages[0].checks
    assert "missing_tones" not in {check.name for check in checks}
