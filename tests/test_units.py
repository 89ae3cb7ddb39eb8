"""Units and currencies by system: what a symbol is made of, and its name in each language."""

import pytest
import regex

import tnorm
from tnorm.langs import chinese, english, japanese, tibetan, uyghur, yoruba
from tnorm.rules.amounts import Notation
from tnorm.rules.currencies import CURRENCY, Currencies
from tnorm.rules.units import UNIT, UNIT_START, Factor, Unit, Units
from tnorm.testing.promises import keep

UNITS = {
    "en": Units(english.__file__, plural="s"),
    "zh": Units(chinese.__file__, ["one"]),
    "ja": Units(japanese.__file__, ["one", "before"]),
    "ug": Units(uyghur.__file__, ["one", "before"]),
    "yo": Units(yoruba.__file__, ["one", "after"]),
    "bo": Units(tibetan.__file__, ["one"]),
}
CURRENCIES = {
    "en": Currencies(english.__file__, ["one", "many", "cent", "cents"]),
    "zh": Currencies(chinese.__file__, ["one"], "CN"),
    "ja": Currencies(japanese.__file__, ["one", "cent"]),
    "bo": Currencies(tibetan.__file__, ["one"], "CN"),
}
COMMON = ["mΩ", "kWh", "µg/m³", "MB/s", "mg/kg/day", "PB", "GiB", "N·m", "km2"]
COMMON += ["㎡", "mmol/L", "mAh", "kPa", "μF", "Gbps", "m/s²", "kg·m⁻³"]


@pytest.mark.parametrize(
    ("lang", "symbol", "said"),
    [
        ("en", "mΩ", "milliohms"),
        ("en", "µg/m³", "micrograms per cubic meter"),
        ("en", "mg/kg/day", "milligrams per kilogram per day"),
        ("en", "lbs/ft^2", "pounds per square foot"),
        ("en", "N·m", "newton meters"),
        ("en", "m·s⁻²", "meters per second squared"),
        ("en", "J/(kg·K)", "joules per kilogram kelvin"),
        ("en", "N·m²/kg²", "newton square meters per square kilogram"),
        ("en", "kCal/g", "kilocalories per gram"),
        ("en", "pg/mL", "picograms per milliliter"),
        ("en", "㎢", "square kilometers"),
        ("en", "TiB", "tebibytes"),
        ("en", "Tbps", "terabits per second"),
        ("en", "°C/min", "degrees Celsius per minute"),
        ("zh", "mΩ", "毫欧姆"),
        ("zh", "mmol/L", "毫摩尔每升"),
        ("zh", "MB/s", "MB每秒"),
        ("zh", "km", "公里"),
        ("ja", "PB", "ペタバイト"),
        ("ja", "MB/s", "メガバイト毎秒"),
        ("ja", "km/h", "時速|キロメートル"),
        ("ja", "mg/kg/day", "一日あたり|ミリグラム毎キログラム"),
        ("ug", "GB/s", "سېكۇنتىغا|گىگابايت"),
        ("ug", "mm²", "كۋادرات مىللىمېتىر"),
        ("yo", "cm²", "sẹ̀ǹtímítà|níbùú lóròó"),
        ("yo", "Mbps", "mẹ́gábíìtì|ní ìṣẹ́jú àáyá kan"),
        ("bo", "km/s", "སྐར་ཆ་རེར་སྤྱི་ལེ"),
    ],
)
def test_unit_is_named_from_its_parts(lang, symbol, said):
    name = UNITS[lang][symbol]
    assert symbol in UNITS[lang]
    assert "|".join(filter(None, [name.before, name.many, name.after])) == said


@pytest.mark.parametrize("lang", UNITS)
def test_every_language_names_the_common_units(lang):
    assert [symbol for symbol in COMMON if symbol not in UNITS[lang] and (lang, symbol) != ("bo", "GiB")] == []


@pytest.mark.parametrize("lang", UNITS)
def test_words_and_acronyms_are_not_units(lang):
    words = "am pm as at dam PS Ms PA EV MT pH us um has day a G K A N/A A/C am/pm W2 mX m/xyz km/ GT TV PC st"
    assert [word for word in words.split() if word in UNITS[lang] and word not in UNITS[lang].listed] == []


def test_doubtful_symbol_has_a_name_for_a_rule_that_knows():
    assert UNITS["en"].name("A").many == "amperes"
    assert UNITS["en"].name("mX") is None


def test_parts_of_a_unit():
    above, below = Factor("μg", "micro", "gram"), Factor("m", "", "meter", 3)
    assert UNITS["en"].parse("µg/m³") == UNITS["ja"].parse("㎍/㎥") == Unit((above,), ((below,),))


@pytest.mark.parametrize("lang", UNITS)
def test_every_plain_symbol_is_a_unit(lang):
    assert {"km", "kPa"} <= set(UNITS[lang])
    assert all(symbol in UNITS[lang] for symbol in UNITS[lang])


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        *((f"{symbol}。", symbol) for symbol in COMMON),
        ("mΩx", "mΩx"),
        ("kg/xyz a", "kg/xyz"),
        ("GB/256GB", "GB"),
        ("kg/袋", "kg"),
        ("m30s", "m"),
        ("m3s", "m"),
        ("°Celsius", "°"),
        ("%off", "%"),
    ],
)
def test_shape_takes_the_whole_expression(text, taken):
    assert regex.match(UNIT, text, regex.V1)[0] == taken
    assert regex.match(UNIT_START, text)


@pytest.mark.parametrize(
    ("lang", "region", "symbol", "code", "many"),
    [
        ("en", "", "CN¥", "CNY", "yuan"),
        ("en", "", "CA$", "CAD", "Canadian dollars"),
        ("en", "", "AUD$", "AUD", "Australian dollars"),
        ("en", "", "RUB", "RUB", "Russian rubles"),
        ("en", "", "₴", "UAH", "Ukrainian hryvnias"),
        ("en", "", "＄", "USD", "dollars"),
        ("en", "CA", "$", "CAD", "dollars"),
        ("en", "MX", "$", "MXN", "Mexican pesos"),
        ("en", "CN", "¥", "CNY", "yuan"),
        ("en", "NO", "kr", "NOK", "Norwegian kroner"),
        ("en", "ZA", "R", "ZAR", "rand"),
        ("en", "PH", "PHP", "PHP", "Philippine pesos"),
        ("zh", "", "R$", "BRL", "巴西雷亚尔"),
        ("zh", "", "¥", "CNY", "元"),
        ("zh", "", "$", "USD", "美元"),
        ("zh", "TW", "$", "TWD", "新台币"),
        ("zh", "TW", "US$", "USD", "美元"),
        ("zh", "HK", "$", "HKD", "港元"),
        ("ja", "", "R$", "BRL", "ブラジルレアル"),
        ("bo", "", "zł", "PLN", "PLN"),
    ],
)
def test_currency_is_named(lang, region, symbol, code, many):
    currencies = CURRENCIES[lang].in_region(region)
    assert symbol in currencies
    assert (currencies[symbol].code, currencies[symbol].many) == (code, many)
    assert regex.fullmatch(CURRENCY, symbol, regex.V1)


@pytest.mark.parametrize("written", ["PHP 1,500", "TRY 49.99", "TOP 25.00", "AMD 12,000", "RUB 5"])
def test_price_makes_a_doubtful_code_money(written):
    assert CURRENCIES["en"].is_money(*written.split())


@pytest.mark.parametrize(
    "written",
    ["PHP 8.10", "SAR 1.6", "TOP 1,000", "ALL 5", "AMD 7950", "ARM 1,000", "R 5", "XYZ 10.00", "RM 101"],
)
def test_words_and_acronyms_are_not_money(written):
    assert not CURRENCIES["en"].is_money(*written.split())


def found(text):
    """What the shared recognisers take from a text, as (written, symbol)."""
    notation, units, currencies = Notation(), UNITS["en"], CURRENCIES["en"]
    recognisers = [
        notation.money(currencies, ["m", "million"]),
        notation.money_after(currencies, ["m", "million"]),
        notation.measure(units, scales=["m", "million", "万"]),
    ]
    rules = [each.rule(lambda _: "X", name="found") for each in recognisers]
    tokens = tnorm.Normalizer("bo", rules=rules).analyze(text).tokens
    return [(t.written, getattr(t.value, "unit", None) or t.value.currency) for t in tokens if t.rule == "found"]


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("5mΩ, 3-5 mg/kg/day", [("5mΩ", "mΩ"), ("3-5 mg/kg/day", "mg/kg/day")]),
        ("5m long, 3 million km, 3万kW", [("5m", "m"), ("3 million km", "km"), ("3万kW", "kW")]),
        ("3%-5% or 5¢", [("3%-5%", "%"), ("5¢", "¢")]),
        ("(4 J/(kg·K)) (5 kg)", [("4 J/(kg·K)", "J/(kg·K)"), ("5 kg", "kg")]),
        ("5 mX, 5 pm, 5 km/xyz, 2 GB2312", []),
        ("CN¥5, -R$3m, NT＄7", [("CN¥5", "CN¥"), ("-R$3m", "R$"), ("NT＄7", "NT＄")]),
        ("Pay$5 or -€.50", [("$5", "$"), ("-€.50", "€")]),
        ("RUB 1000, Rs. 5, -PLN5", [("RUB 1000", "RUB"), ("Rs. 5", "Rs."), ("-PLN5", "PLN")]),
        ("US$3-US$5", [("US$3-US$5", "US$")]),
        ("PHP 8, SCRUB 5, ISO 9001, PHP 1,500", [("PHP 1,500", "PHP")]),
        ("5 zł, 3 million MXN, 5€, 7 ALL", [("5 zł", "zł"), ("3 million MXN", "MXN"), ("5€", "€")]),
    ],
)
def test_recognisers_take_amounts_by_shape(text, amounts):
    assert found(text) == amounts


@pytest.mark.parametrize("text", [".2M", ".5:1", "791510372146797700682.2020M"])
def test_triggers_cover_bare_decimals_and_long_amounts(text):
    keep("triggers", tnorm.Normalizer("bo"), text)


def test_later_groups_of_a_mask_may_be_short():
    assert tnorm.normalize("SSN XXX-XX-6789", "en") == "SSN ending in six seven eight nine"
