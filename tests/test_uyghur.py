"""Uyghur numbers read back to their value, and words come back from the other alphabets."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

import tnorm

SMALL = {"نۆل": 0, "بىر": 1, "ئىككى": 2, "ئۈچ": 3, "تۆت": 4, "بەش": 5, "ئالتە": 6, "يەتتە": 7, "سەككىز": 8, "توققۇز": 9}
SMALL |= {"ئون": 10, "يىگىرمە": 20, "ئوتتۇز": 30, "قىرىق": 40, "ئەللىك": 50}
SMALL |= {"ئاتمىش": 60, "يەتمىش": 70, "سەكسەن": 80, "توقسان": 90}
SCALES = {"مىڭ": 10**3, "مىليون": 10**6, "مىليارد": 10**9, "تىرىليون": 10**12}
RAISED = {"ئالتى": "ئالتە", "يەتتى": "يەتتە", "يىگىرمى": "يىگىرمە", "سەكسىن": "سەكسەن", "توقسىن": "توقسان"}
VOWELS = "اەېىوۇۆۈ"
CONSONANTS = "بپتجچخدرزژسشغفقكگڭلمنھۋي"

speak = tnorm.Normalizer("ug")


def value_of(spoken):
    total = group = 0
    for word in spoken.split():
        if word in SCALES:
            total, group = total + group * SCALES[word], 0
        elif word == "يۈز":
            group *= 100
        else:
            group += SMALL[word]
    return total + group


def value_under(spoken, *endings):
    """The value of a number whose last word has one of the endings."""
    *head, last = spoken.split()
    stems = [last.removesuffix(ending) for ending in endings if last.endswith(ending)]
    (stem,) = [word for stem in stems if (word := RAISED.get(stem, stem)) in {*SMALL, *SCALES, "يۈز"}]
    return value_of(" ".join([*head, stem]))


def numbers():
    rng = Random(0)
    sparse = [int("".join(rng.choices("0001", k=15))) for _ in range(300)]
    return [*range(1200), *sparse, *(rng.randrange(10 ** rng.randint(4, 15)) for _ in range(700))]


def converter(script):
    return tnorm.Normalizer("ug", profile="clean", script=script)


def test_cardinals_read_back():
    for number in numbers():
        assert value_of(speak(f"{number:,}")) == number


def test_ordinals_read_back():
    for number in numbers():
        assert value_under(speak(f"{number}-بەت").removesuffix(" بەت"), "ىنچى", "نچى") == number


def test_decimals_read_back():
    rng = Random(0)
    for _ in range(500):
        written = f"{rng.randrange(2000)}.{''.join(rng.choices('0123456789', k=rng.randint(1, 3)))}"
        whole, part = speak(written).split(" پۈتۈن ")
        denominator, numerator = part.split("دىن ")
        size = {"ئون": 10, "يۈز": 100, "مىڭ": 1000}[denominator]
        assert value_of(whole) + Fraction(value_of(numerator), size) == Fraction(written)


@pytest.mark.parametrize(
    ("dative", "ablative", "values"),
    [
        ("گە", "دىن", [0, 1, 2, 6, 7, 8, 20, 80, 100]),
        ("كە", "تىن", [3, 4, 5, 50, 70]),
        ("غا", "دىن", [9, 10, 30, 90, 10**3, 10**6, 10**12]),
        ("قا", "تىن", [40, 60, 10**9]),
    ],
)
def test_a_suffix_is_chosen_by_the_spoken_word_however_it_was_written(dative, ablative, values):
    for value in values:
        for written in "گە", "كە", "غا", "قا":
            assert value_under(speak(f"{value} {written}"), dative) == value
            assert value_under(speak(f"{value} {written[0]}ىچە"), f"{dative[0]}ىچە") == value
        for written in "دىن", "تىن":
            assert value_under(speak(f"{value}{written}"), ablative) == value


def test_every_pair_of_sounds_comes_back_from_latin():
    sounds = [*CONSONANTS, *VOWELS, *("ئ" + vowel for vowel in VOWELS)]
    rng = Random(0)
    words = [f"با{first}{second}ا" for first, second in product(sounds, repeat=2)]
    words += [f"ئە{''.join(letters)}ە" for letters in product("نڭگغھسزشژچ", repeat=3)]
    words += ["ئ" + rng.choice(VOWELS) + "".join(rng.choices(sounds, k=rng.randrange(8))) for _ in range(2000)]
    to_latin, back = converter("latin"), converter("arabic")
    for word in [*words, *CONSONANTS]:
        latin = to_latin(word)
        assert set(latin) <= set("abcdefghijklmnopqrstuwxyzëöü'")
        assert back(latin) == word


def test_syllables_come_back_from_cyrillic():
    rng = Random(0)
    to_cyrillic, back = converter("cyrillic"), converter("arabic")
    for _ in range(2000):
        syllables = [rng.choice(CONSONANTS + "ئ") + rng.choice(VOWELS) + rng.choice(["", "ي", "ن"]) for _ in range(3)]
        word = "".join(syllables)
        assert to_cyrillic(word) != word
        assert back(to_cyrillic(word)) == word


def test_a_lexicon_value_is_not_inflected():
    assert tnorm.normalize("VI دىن", "ug", lexicon={"VI": "ئالتە"}) == "ئالتە دىن"


def test_other_languages_keep_their_punctuation_and_words():
    mixed = tnorm.Normalizer(["ug", "zh", "en"], profile="clean", script="arabic")
    assert mixed("ياخشى , well, you see? 你好，世界") == "ياخشى، well, you see? 你好，世界"


def test_an_unknown_script_is_refused():
    with pytest.raises(tnorm.TnormError, match="cyrillic"):
        converter("greek")
