"""Reads spoken Japanese numbers back to their value, with a parser that shares nothing with the package."""

import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

import tnorm
from tnorm.rules.values import Date, Duration, Measure, Money, Number, Ordinal, Range, Time

DIGITS = "〇一二三四五六七八九"
PLACES = {"十": 10, "百": 100, "千": 1000}
GROUPS = {"万": 10**4, "億": 10**8, "兆": 10**12, "京": 10**16}
WELL_FORMED_GROUP = regex.compile(
    "([一二三四五六七八九]?千)?([二三四五六七八九]?百)?([二三四五六七八九]?十)?[一二三四五六七八九]?"
)
HIRAGANA = "".join(map(chr, range(0x3041, 0x3097)))
KATAKANA = "".join(map(chr, range(0x30A1, 0x30F7)))

speak = tnorm.Normalizer("ja")
clean = tnorm.Normalizer("ja", profile="clean")
# Zeros are where a numeral grammar goes wrong, so most digits are zeros.
amounts = st.text("000001123456789", min_size=1, max_size=20).map(int)


def group_value(words):
    assert words
    assert WELL_FORMED_GROUP.fullmatch(words), words
    terms = regex.findall("([^十百千]?)([十百千]?)", words)[:-1]
    return sum((DIGITS.index(digit) if digit else 1) * PLACES.get(place, 1) for digit, place in terms)


def whole_value(words):
    if words == "零":
        return 0
    total = 0
    for name, size in reversed(GROUPS.items()):
        if name in words:
            group, words = words.split(name)
            total += group_value(group) * size
    return total + (group_value(words) if words else 0)


def digit_string(words):
    return "".join(str(DIGITS.index(char)) for char in words.replace("ゼロ", "〇"))


def value(words):
    whole, _, decimals = words.removeprefix("マイナス").partition("点")
    return Decimal(f"{'-' * words.startswith('マイナス')}{whole_value(whole)}.{digit_string(decimals)}")


def parts(words, *names):
    """The numbers before each of the names; zero for one that is left out."""
    found = regex.fullmatch("".join(f"(?:(.+?){name})?" for name in names), words)
    return tuple(whole_value(part) if part else 0 for part in found.groups())


def test_the_parser_reads_known_numerals():
    assert [value(words) for words in ("十", "二千十九", "一億八", "マイナス零点〇五")] == [
        10,
        2019,
        100000008,
        Decimal("-0.05"),
    ]


def test_every_small_number_reads_back():
    assert [number for number in range(12_000) if value(speak(str(number))) != number] == []


@given(amounts, st.sampled_from(["{}", "{:,}"]), st.sampled_from(["", "円", "人です"]))
def test_a_cardinal_reads_back(number, style, counter):
    assert value(speak(style.format(number) + counter).removesuffix(counter)) == number


@given(st.sampled_from(["", "-"]), amounts, st.text("0123456789", min_size=1, max_size=8))
def test_a_decimal_reads_back(sign, whole, decimals):
    assert value(speak(f"{sign}{whole:,}.{decimals}%").removesuffix("パーセント")) == Decimal(
        f"{sign}{whole}.{decimals}"
    )


@given(amounts, st.integers(0, 99))
def test_a_price_reads_back(dollars, cents):
    assert parts(speak(f"${dollars:,}.{cents:02}"), "ドル", "セント") == (dollars, cents)


@given(st.dates().filter(lambda day: day.year >= 1000), st.sampled_from(["{}/{}/{}", "{}-{:02}-{:02}", "{}.{}.{}"]))
def test_a_date_reads_back(day, style):
    fields = day.year, day.month, day.day
    assert parts(speak(style.format(*fields)), "年", "月", "日") == fields


@given(st.times())
def test_a_time_reads_back(time):
    assert parts(speak(f"{time:%H:%M:%S}"), "時", "分", "秒") == (time.hour, time.minute, time.second)


@given(st.integers(1, 999), st.integers(2, 999))
def test_a_fraction_says_its_denominator_first(numerator, denominator):
    assert list(map(value, speak(f"{numerator}/{denominator}").split("分の"))) == [denominator, numerator]


@given(st.from_regex(r"0[1-9][0-9]?-[0-9]{3,4}-[0-9]{4}", fullmatch=True))
def test_a_telephone_number_reads_back(number):
    assert "-".join(map(digit_string, speak(number).split("の"))) == number


def test_a_number_too_large_for_any_name_is_read_digit_by_digit():
    assert digit_string(speak("1234567890" * 1000)) == "1234567890" * 1000


def test_each_syllabary_is_written_as_the_other():
    assert tnorm.normalize(HIRAGANA, "ja", kana="katakana") == KATAKANA
    assert tnorm.normalize(KATAKANA, "ja", kana="hiragana") == HIRAGANA


def test_every_squared_word_and_half_width_letter_becomes_full_width():
    for code in (*range(0x3300, 0x3358), *range(0xFF66, 0xFF9E)):
        assert regex.fullmatch("[ァ-ヺー]+", clean(chr(code))), hex(code)


def test_a_reading_cannot_be_hiragana():
    with pytest.raises(tnorm.TnormError, match="reading=True gives katakana"):
        tnorm.Normalizer("ja", reading=True, kana="hiragana")


def test_the_dictionary_is_loaded_only_for_a_reading():
    program = "import sys, tnorm; tnorm.normalize('3人', 'ja'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "tnorm.langs.japanese" in modules
    assert not {"tnorm.langs.japanese.reading", "sudachipy"} & set(modules)


@pytest.mark.parametrize(
    ("value", "spoken"),
    [
        (Date(month="4"), "四月"),
        (Date(day="1"), "一日"),
        (Date("1", "5", era="R"), "令和元年五月"),
        (Date("44", era="BC"), "紀元前四十四年"),
        (Time("9", period="pm", zone="+09:00"), "午後九時UTCプラス九時間"),
        (Time("", "5"), "五分"),
        (Duration(minutes="2", seconds="0", fraction="5"), "二分零秒五"),
        (Range(Time("9"), Time("17", "30")), "九時から十七時三十分"),
        (Measure(Number("5"), "km", scale="million"), "五百万キロメートル"),
        (Money(Number("1000"), "$", "万"), "一千万ドル"),
        (Ordinal("3"), "第三"),
    ],
)
def test_a_value_made_by_hand_is_said(value, spoken):
    (token,) = speak.classify(speak.tokenize("7"))
    assert [each.spoken for each in speak.verbalize([replace(token, value=value, kind=value.kind)])] == [spoken]


def test_a_value_holds_the_whole_amount():
    values = [token.value for token in speak.analyze("€2万500、1億2000万km、3〜5万km").tokens if token.rule]
    assert values == [
        Money(Number("20500"), "€"),
        Measure(Number("120000000"), "km"),
        Measure(Number("3"), "km", Number("5"), "万"),
    ]
