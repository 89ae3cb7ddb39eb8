"""Reads Chinese numbers back to their value, with a parser that shares nothing with the package."""

from decimal import Decimal
from random import Random

import pytest
import regex

import tnorm
from tnorm.langs.chinese import characters, cues
from tnorm.rules import values
from tnorm.rules.context import Context

DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"两": 2}
PLACES = [("亿", 10**8), ("万", 10**4), ("千", 1000), ("百", 100), ("十", 10)]
SIMPLIFIED = str.maketrans("萬億兩點負", "万亿两点负")
ZH = tnorm.Normalizer("zh")


def whole_value(words):
    for name, size in PLACES:
        if name in words:
            multiplier, rest = words.split(name)
            rest_value = whole_value(rest.removeprefix("零")) if rest else 0
            # 一百二 would be heard as 120, so a skipped place must be said, and only then.
            assert rest.startswith("零") == (0 < rest_value < size // 10), words
            return (whole_value(multiplier) if multiplier else 1) * size + rest_value
    return DIGITS[words]


def value(words):
    whole, _, decimals = words.removeprefix("负").partition("点")
    sign = "-" if words.startswith("负") else ""
    return Decimal(f"{sign}{whole_value(whole)}.{''.join(str(DIGITS[char]) for char in decimals)}")


def amounts(count):
    """Up to sixteen digits, rich in the zeros, ones and twos that have rules of their own."""
    rng = Random(0)
    return [int("".join(rng.choices("0000011223456789", k=rng.randint(1, 16)))) for _ in range(count)]


def test_cardinals_read_back_to_their_value():
    for amount in [*range(11_000), *amounts(5000)]:
        assert value(ZH(f"{amount:,}")) == amount


def test_traditional_readings_have_the_same_value_and_no_simplified_character():
    normalize = tnorm.Normalizer("zh-TW")
    for amount in amounts(500):
        spoken = normalize(f"-{amount:,}.5")
        assert not set(spoken) & set("万亿两点负")
        assert value(spoken.translate(SIMPLIFIED)) == Decimal(f"-{amount}.5")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [("共{}人", "共{}人"), ("第{}名", "第{}名"), ("{}kg", "{}公斤"), ("${}", "{}美元"), ("{}%", "百分之{}")],
)
def test_an_amount_keeps_its_value_in_context(written, spoken):
    pattern = regex.compile(spoken.format("(.+)"))
    for amount in [*range(130), *range(1890, 2040), 618, 985, 10086, *amounts(500)]:
        assert value(pattern.fullmatch(ZH(written.format(amount)))[1]) == amount


def test_two_is_never_liang_in_an_ordinal_or_before_ten():
    for amount in amounts(1000):
        assert "两" not in ZH(f"第{amount}")
        assert not regex.search("两十|十两|.两$", ZH(f"{amount:,}"))


def test_every_modern_year_is_read_digit_by_digit():
    for year in range(1001, 2100):
        assert [DIGITS[char] for char in ZH(f"生于{year}年")[2:-1]] == list(map(int, str(year)))


def test_cues_are_found_in_traditional_characters():
    for word in cues.CUES["measures"].listed:
        assert cues.is_measured(characters.traditional(word), 0), word


@pytest.mark.parametrize("unit", ["1", "1-", "1,", "1年", "1至", "1:", "第1", "A1", "I", "电话1、"])
def test_long_runs_leave_no_digit(unit):
    assert not regex.search(r"\d", ZH(unit * 2500))


@pytest.mark.parametrize(
    ("made", "spoken"),
    [
        (values.Date("2024"), "二零二四年"),
        (values.Date(month="5", day="2"), "五月二日"),
        (values.Date(day="2"), "二日"),
        (values.Date("221", era="BC"), "公元前二二一年"),
        (values.Time("2", second="5"), "两点零分零五秒"),
        (values.Time("9", "30", zone="+08:00"), "九点三十分UTC加八小时"),
        (values.Duration("2", "2"), "两小时两分"),
        (values.Range(values.Time("9"), values.Time("17")), "九点到十七点"),
        (values.Measure(values.Number("2"), "km", scale="million"), "两百万公里"),
        (values.Money(values.Number("2"), "EUR", "万"), "两万欧元"),
        (values.Verse("2", "8", "14"), "二章八到十四节"),
    ],
)
def test_a_value_that_no_rule_made_is_said(made, spoken):
    assert Context("", 0, 0, ZH.languages[0], "", []).say(made) == spoken


def test_names_from_the_generated_tables_are_in_traditional_characters():
    normalize = tnorm.Normalizer("zh-TW")
    assert normalize("R$5，RUB 5，5mΩ，5kPa，5ft") == "五巴西雷亞爾，五俄羅斯盧布，五毫歐姆，五千帕，五英尺"
