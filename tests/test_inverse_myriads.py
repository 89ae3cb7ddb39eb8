"""Chinese and Japanese: a value that is spoken and written again is the same value."""

import re
from decimal import Decimal
from functools import cache
from random import Random

import pytest

from tnorm import Denormalizer, Normalizer

ZEROS = {"万": 4, "亿": 8, "億": 8, "兆": 12, "京": 16}
SPEAKERS = [("zh", "tts"), ("zh", "asr"), ("zh-TW", "tts"), ("ja", "tts"), ("ja", "asr")]


@cache
def there_and_back(lang, profile):
    say, write = Normalizer(lang, profile=profile), Denormalizer(lang, smallest=0, units="symbols")
    return lambda text: write(say(text)).translate(str.maketrans("萬億圓歐點", "万亿圆欧点"))


def size(written):
    """The value of 1億2000万 or 1万亿, read with none of the product's code."""
    written = written.replace("億", "亿")
    for word in ("京", "兆", "亿", "万"):
        head, found, tail = written.partition(word)
        if found:
            return size(head) * 10 ** ZEROS[word] + size(tail or "0")
    return Decimal(written)


def whole(rng, longest=15):
    """Rich in zeros, ones and twos, which have rules of their own."""
    return rng.choice("1122356789") + "".join(rng.choices("000001122345789", k=rng.randrange(longest)))


def number(rng):
    decimals = "".join(rng.choices("0011256", k=rng.randint(1, 3)))
    return whole(rng, 7) + (f".{decimals}" if rng.random() < 0.5 else "")


@pytest.mark.parametrize(("lang", "profile"), SPEAKERS)
def test_numbers(lang, profile):
    rng, back = Random(0), there_and_back(lang, profile)
    for _ in range(400):
        digits, decimal = whole(rng), number(rng)
        assert size(back(f"{int(digits):,}")) == int(digits)
        assert size(back(f"{decimal}%")[:-1]) == Decimal(decimal)
        assert size(back(f"-{decimal}").removeprefix("-")) == Decimal(decimal)
        assert back(f"-{decimal}")[0] == "-"


@pytest.mark.parametrize(("lang", "profile"), SPEAKERS)
def test_dates_and_times(lang, profile):
    rng, back = Random(0), there_and_back(lang, profile)
    for _ in range(200):
        year, month, day = rng.randint(1000, 2100), rng.randint(1, 12), rng.randint(1, 28)
        assert back(f"{year}年{month}月{day}日") == f"{year}年{month}月{day}日"
        hour, minute, second = rng.randrange(24), rng.randrange(60), rng.choice([0, rng.randrange(60)])
        clock = f"{hour}:{minute:02}" + (f":{second:02}" if second else "")
        parts = [*map(int, re.findall(r"\d+", back(clock))), 0, 0]
        assert parts[:3] == [hour, minute, second], clock


@pytest.mark.parametrize(("lang", "profile"), SPEAKERS)
def test_money_measures_and_fractions(lang, profile):
    rng, back = Random(0), there_and_back(lang, profile)
    for _ in range(300):
        amount = rng.choice([number(rng), whole(rng, 3) + "0000"])
        unit = rng.choice(["km", "kg", "cm", "kW", "kWh", "kV", "kPa", "mL", "g", "m"])
        got = re.fullmatch(r"([\d.万亿]+)(\D+)", back(f"{amount}{unit}"))
        assert got, amount + unit
        assert (size(got[1]), got[2]) == (Decimal(amount), unit)
        price = back(f"¥{amount}")
        assert price[-1] in "元円"
        assert size(price[:-1]) == Decimal(amount)
        bottom = rng.randint(32, 999)
        top = rng.randrange(1, bottom)
        assert back(f"约{top}/{bottom}" if lang != "ja" else f"約{top}/{bottom}")[1:] == f"{top}/{bottom}"


@pytest.mark.parametrize(
    ("lang", "chunks", "pieces"),
    [
        ("zh", ["我们卖了", "两万", "五千", "辆汽车", "呢"], ["我们卖了", "25000辆汽车", "呢"]),
        ("ja", ["会場には", "二万", "五千", "人います", "ね"], ["会場には", "2万5000人います", "ね"]),
    ],
)
def test_a_stream_holds_only_what_can_still_grow(lang, chunks, pieces):
    assert list(Denormalizer(lang).stream(chunks)) == pieces


@pytest.mark.parametrize("lang", ["zh", "ja"])
def test_any_mixture_of_numerals_and_links_is_settled_in_one_pass_and_in_a_stream(lang):
    links = {
        "zh": "两 幺 亿 分之 到 比 又 负 块 元 毛 几 多 号 下午 千瓦 加 等于 周 钟 个 壹 拾 刻",
        "ja": "〇 ゼロ 億 京 分の から 対 と の マイナス 円 数 時 間 パーセント ドット 人 前 壱 ・",
    }
    pieces = [*"一二三五九十百千万零" * 3, *"点点分秒年月日半第、A7。", *links[lang].split()]
    rng, write = Random(0), Denormalizer(lang)
    for _ in range(2000):
        source = "".join(rng.choices(pieces, k=rng.randint(2, 9)))
        written = write(source)
        assert write(written) == written, source
        assert "".join(write.stream(source)) == written, source
