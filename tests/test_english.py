"""Reads spoken English numbers back to their values, with a parser that shares no table with the library."""

import calendar
import datetime
import shutil
import subprocess
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

import tnorm
from tnorm.rules import values
from tnorm.rules.context import Context
from tnorm.rules.tables import word_lists

SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
SMALL += [stem + "teen" for stem in ["thir", "four", "fif", "six", "seven", "eigh", "nine"]]
TENS = [stem + "ty" for stem in ["twen", "thir", "for", "fif", "six", "seven", "eigh", "nine"]]
VALUES = {word: value for value, word in enumerate(SMALL)} | {word: 20 + 10 * i for i, word in enumerate(TENS)}
SCALES = {"thousand": 1000} | {
    stem + "illion": 1000**power
    for power, stem in enumerate(["m", "b", "tr", "quadr", "quint", "sext", "sept", "oct", "non", "dec"], 2)
}
ORDINALS = {"first": "one", "second": "two", "third": "three", "fifth": "five", "eighth": "eight", "ninth": "nine"}
ORDINALS |= {"twelfth": "twelve", "half": "two", "halve": "two", "quarter": "four"}


@pytest.fixture(scope="module")
def say():
    return tnorm.Normalizer("en")


def whole(spoken):
    """Refuses words in an order that no number has."""
    total, group, last_scale = 0, 0, float("inf")
    for word in spoken.split():
        if word in SCALES:
            assert group and SCALES[word] < last_scale, spoken
            total, group, last_scale = total + group * SCALES[word], 0, SCALES[word]
        elif word == "hundred":
            assert 0 < group < 10, spoken
            group *= 100
        else:
            assert group % 100 == 0 or (group % 10 == 0 and group % 100 >= 20 and VALUES[word] < 10), spoken
            group += VALUES[word]
    return total + group


def number(spoken):
    if spoken.startswith("minus "):
        return -number(spoken.removeprefix("minus "))
    integer, _, decimals = spoken.partition(" point ")
    return Decimal(f"{whole(integer)}.{''.join(str(SMALL.index(word)) for word in decimals.split())}")


def rank(spoken):
    head, _, last = spoken.rpartition(" ")
    assert last in ORDINALS or last.endswith("th"), spoken
    last = ORDINALS.get(last) or last.replace("ieth", "y").removesuffix("th")
    return whole(f"{head} {last}")


def pair(spoken):
    return whole(spoken.removeprefix("oh "))


def year(spoken):
    if "thousand" in spoken:
        return whole(spoken)
    first, second, *rest = spoken.split()
    if first in TENS and second in SMALL[1:10]:
        first, second, *rest = f"{first} {second}", *rest
    return 100 * whole(first) + (0 if second == "hundred" else pair(" ".join([second, *rest])))


def amounts(count, most_digits):
    rng = Random(5)
    sizes = [rng.randint(1, most_digits) for _ in range(count)]
    return [int("".join(rng.choice("0001123456789") for _ in range(size))) for size in sizes]


def test_cardinals_read_back(say):
    for value in [*range(1200), *amounts(1500, 36)]:
        assert whole(say(f"{value:,}")) == value


def test_counts_are_not_years(say):
    for value in range(1001, 2100, 7):
        assert whole(say(f"I have {value} apples").removeprefix("I have ").removesuffix(" apples")) == value


def test_a_number_beyond_the_scale_words_keeps_every_digit(say):
    written = "1" + ",234" * 12
    assert "".join(str(SMALL.index(word)) for word in say(written).split()) == written.replace(",", "")


def test_signed_decimals_read_back(say):
    for value in amounts(500, 9):
        written = Decimal(value + 1).scaleb(-(value % 4 + 1)) * (-1) ** value
        assert number(say(f"{written:,f}")) == written


def test_ordinals_read_back(say):
    for value in [*range(1, 300), *(amount + 1 for amount in amounts(300, 10))]:
        suffix = "th" if value % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
        assert rank(say(f"{value:,}{suffix}")) == value


def test_years_read_back(say):
    for value in range(1001, 2100):
        assert year(say(f"in {value}").removeprefix("in ")) == value


def test_mixed_fractions_read_back(say):
    for bottom in range(2, 20):
        for top in range(1, min(bottom, 10)):
            integer, _, part = say(f"3 {top}/{bottom}").partition(" and ")
            count, name = part.split(" ", 1)
            assert name.endswith("s") == (top > 1)
            value = Fraction(1 if count in ("a", "an") else whole(count), rank(name.removesuffix("s")))
            assert whole(integer) + value == 3 + Fraction(top, bottom)


def test_money_reads_back(say):
    for cents in [0, 1, 100, 101, 200, *amounts(500, 11)]:
        total, words = 0, []
        for word in say(f"${cents // 100:,}.{cents % 100:02}").split():
            if word.startswith(("dollar", "cent")):
                count, words = whole(" ".join(words)), []
                assert word.endswith("s") == (count != 1)
                total += count * (100 if word.startswith("dollar") else 1)
            else:
                words.append(word)
        assert (total, words) == (cents, [])


def test_every_minute_of_the_day_has_its_own_reading(say):
    readings = {say(f"{hour}:{minute:02}") for hour in range(24) for minute in range(60)}
    assert len(readings) == 24 * 60


@pytest.mark.parametrize(
    ("lang", "layout"), [("en", "%m/%d/%Y"), ("en-US", "%m/%d/%Y"), ("en-GB", "%d/%m/%Y"), ("en-AU", "%d.%m.%Y")]
)
def test_dates_read_back(lang, layout):
    say, rng = tnorm.Normalizer(lang), Random(7)
    for _ in range(200):
        date = datetime.date(1500, 1, 1) + datetime.timedelta(rng.randrange(210_000))
        before, _, after = say(date.strftime(layout)).partition(calendar.month_name[date.month] + " ")
        if layout.startswith("%d"):
            day, rest = before.removeprefix("the ").removesuffix(" of "), after.replace(" and ", " ")
        else:
            words = after.split()
            length = 2 if words[0] in TENS else 1
            day, rest = " ".join(words[:length]), " ".join(words[length:])
        assert (rank(day), year(rest)) == (date.day, date.year)


def test_roman_numerals_read_back(say):
    tens, ones = (
        ["-", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"],
        ["-", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"],
    )
    for value in range(1, 100):
        numeral = (tens[value // 10] + ones[value % 10]).replace("-", "")
        assert whole(say(f"Chapter {numeral}").removeprefix("Chapter ")) == value
        if value < 24:
            assert rank(say(f"Pope John {numeral}").removeprefix("Pope John the ")) == value


def table(name):
    return word_lists(tnorm.langs.english.__file__, name)


def test_every_unit_is_read(say):
    for symbol, (one, *_) in table("units").items():
        if symbol != "in":
            assert say(f"1 {symbol}") == f"one {one}"


def test_every_currency_is_read(say):
    for symbol, (_, many, *_) in table("currencies").items():
        assert say(f"{symbol}2") == f"two {many}"


def test_no_title_ends_a_sentence_in_a_stream(say):
    for written, (spoken,) in table("titles").items():
        assert list(say.stream(f"I met {written}. Li. Then I left.")) == [f"I met {spoken} Li. ", "Then I left."]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Dr. Li paid $5.50. It was fair.", ["Doctor Li paid five dollars fifty cents. ", "It was fair."]),
        ("See No. 5 on Jan. 3. No. Not then.", ["See Number five on January third. ", "No. ", "Not then."]),
        (
            "Buy ink, etc. and go. Pens, etc. Then pay.",
            ["Buy ink, et cetera and go. ", "Pens, et cetera. ", "Then pay."],
        ),
    ],
)
def test_streams_are_cut_only_between_sentences(say, text, sentences):
    assert list(say.stream(text)) == sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["He lives on Elm St. ", "It is quiet."],
        ["Meet at 5 p.m. ", "We will eat."],
        ["Meet at 5 p.m. Monday in town."],
        ["He moved to the U.S. ", "Then he joined the U.S. Army."],
        ["She works at Acme Inc. ", "The pay is good."],
        ["So do I. ", "It's plan B. ", "However, it cost 5s. ", "He paid."],
        ["I saw the Dr. ", "He knows Mr. He, e.g. The Times says so."],
        ["Gray et al. (2020) paid approx. $5, incl. VAT."],
        ["I. The Storm"],
    ],
)
def test_the_next_word_shows_whether_an_abbreviation_ends_a_sentence(say, sentences):
    assert list(say.stream(iter("".join(sentences)))) == [say(sentence) for sentence in sentences]


def test_british_and_stands_only_before_the_tens_and_ones():
    say = tnorm.Normalizer("en-GB")
    for value in amounts(500, 12):
        spoken = say(f"{value:,}")
        assert whole(spoken.replace(" and ", " ")) == value
        ending = say(str(value % 100))
        assert spoken.endswith(f" and {ending}") or value < 100 or value % 100 == 0


def test_lakh_and_crore_read_back():
    say = tnorm.Normalizer("en-IN")
    for value in amounts(500, 11):
        crores, _, rest = say(f"{value:,}").replace(" and ", " ").rpartition("crore")
        lakhs, _, rest = rest.rpartition("lakh")
        assert whole(crores) * 10**7 + whole(lakhs) * 10**5 + whole(rest) == value
        assert whole(lakhs) < 100 and whole(rest) < 10**5


@pytest.mark.parametrize(
    ("value", "spoken"),
    [
        (values.Date(month="5"), "May"),
        (values.Date(day="4"), "the fourth"),
        (values.Date("44", "3", "15", "BC"), "March fifteenth forty four BC"),
        (values.Time("9", zone="+05:30"), "nine o'clock UTC plus five hours and thirty minutes"),
        (values.Time("", "30"), "thirty minutes"),
        (values.Duration(), "zero seconds"),
        (values.Range(values.Time("9", period="am"), values.Time("5", period="pm")), "nine AM to five PM"),
        (values.Measure(values.Number("5"), "km", scale="million"), "five million kilometers"),
        (values.Letters("A4b"), "A-four b"),
    ],
)
def test_a_value_made_by_hand_is_said(say, value, spoken):
    assert Context("", 0, 0, say.languages[0], "", []).say(value) == spoken


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
@pytest.mark.parametrize(("text", "count"), [("Seat 23A is free", 1), ("The A320 flew", 1), ("Code 7AA1A2 works", 3)])
def test_espeak_says_each_a_of_a_code_by_name(say, text, count):
    phonemes = subprocess.check_output(["espeak-ng", "-q", "-x", "-v", "en-us", say(text)], text=True)
    assert phonemes.count("eI") == count
