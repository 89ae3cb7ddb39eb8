"""The Uyghur rules, in the order in which they are tried."""

from dataclasses import replace

from tnorm.langs.uyghur import amounts, ordinals
from tnorm.langs.uyghur.alphabet import LETTER, WORD_END
from tnorm.langs.uyghur.amounts import CUES, CURRENCIES, DEGREES, SCALES, UNITS
from tnorm.langs.uyghur.numbers import POINT, cardinal, one_by_one, ordinal, say_number, spaced
from tnorm.langs.uyghur.ordinals import YEAR
from tnorm.langs.uyghur.suffixes import SUFFIX, SUFFIXES, attach
from tnorm.langs.uyghur.times import DAY, say_date, say_time
from tnorm.rules import recognisers as shared
from tnorm.rules.amounts import Notation
from tnorm.rules.patterns import any_of
from tnorm.rules.recognisers import DASH, RANGE_DASH
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule

_OPERATORS = table(__file__, "operators")
_ADDRESS_SIGNS = table(__file__, "address_signs")
_UNITS_FIRST = ("%", "％", "‰")
_SYMBOLS = {
    **table(__file__, "symbols"),
    **{sign: name for sign, name in CURRENCIES.items() if len(sign) == 1},
    **{sign: UNITS[sign][0] for sign in (*_UNITS_FIRST, "℃", "℉", "°")},
}

# An Arabic comma or a space between numbers makes a list, unless zeros follow it.
_NOTATION = Notation(comma=r"(?:,|،(?=(?:\d{3}،)?0\d\d)| (?=(?:\d{3} )?000))")
_DOTTED = Notation(point="(?!)", comma=r"\.")
_UNIT_FIRST = replace(_NOTATION, no_sign_after=r"\d")
_PHONE_CUE = rf"{CUES['phones']}{LETTER}{{0,6}}(?: نومۇر{LETTER}{{0,6}})?[:： ]{{0,3}}"
_RESULT = f"(?:{CUES['before_results']} )?{CUES['results']}"
# Nobody turns round 24/7, 120/80 or 2024/5, as they do 1/4 and 1/100.
_NO_FRACTION = rf"(?<=\p{{Latin}})\d|{YEAR}/|24/7(?!\d)|(?!100)1\d\d/\d\d(?!\d)"
_SMALLER_AMOUNTS = rf"(?P<smaller>(?:(?<={LETTER}) \d{{1,3}} (?={LETTER}){any_of(SCALES)}){{0,3}})"
_MINUS_FIRST = r"(?P<lead>(?<![^ (])[-−]|)"
# In 20 %30 the sign belongs to the second number.
_AFTER_UNIT = rf"(?!(?<= [%℃])\d){SUFFIX}"


def _say_bare_ordinal(hit: Hit) -> str:
    return ordinal(hit.value.digits)


def _say_ordinal(hit: Hit) -> str:
    return attach(ordinal(hit.value.digits), hit["suffix"])


def _say_digits(hit: Hit) -> str:
    return attach(one_by_one(hit.value.digits), hit["suffix"])


def _say_telephone(hit: Hit) -> str:
    groups = "، ".join(map(one_by_one, hit.value.groups))
    return attach(spaced(_SYMBOLS["+"] if hit.value.international else "", groups), hit["suffix"])


def _say_address(hit: Hit) -> str:
    return spaced(*hit.value.words(_ADDRESS_SIGNS, one_by_one))


ADDRESSES = (
    shared.EMAIL.rule(_say_address, {"ali7@example.org": "ali يەتتە ئەت example چېكىت org"}),
    shared.URL.rule(_say_address, {"www.example.org/a": "www چېكىت example چېكىت org يانتۇ سىزىق a"}),
)

_DAY_WORD = f"(?:(?: ?{DASH})? ?{DAY}(?={SUFFIXES}|{WORD_END}))?{SUFFIX}"

RULES = (
    ordinals.MARKED.rule(
        _say_ordinal,
        {
            "5-ئاي": "بەشىنچى ئاي",
            "1-، 2 – ئورۇن": "بىرىنچى، ئىككىنچى ئورۇن",
            "3-لىككە": "ئۈچىنچىلىككە",
            "6-7-ئەسىرلەر": "ئالتىنچى يەتتىنچى ئەسىرلەر",
        },
    ),
    ordinals.DASH_FIRST.rule(_say_bare_ordinal, {"-2000 يىلى": "ئىككى مىڭىنچى يىلى"}),
    ordinals.IN_DATE.rule(_say_bare_ordinal, {"8 مارت": "سەككىزىنچى مارت"}),
    ordinals.IN_ROMAN_LETTERS.rule(_say_bare_ordinal, {"XX ئەسىر": "يىگىرمىنچى ئەسىر"}),
    Rule(
        "dialogue_dash",
        rf"^[-–](?=\d++ ?(?!{SUFFIXES}|{CUES['degrees']}|{CUES['signed']}){LETTER})",
        "",
        {"-5 يىل بولدى": "بەش يىل بولدى"},
        triggers=r"[-–](?<!..)(?=\d)",
    ),
    shared.year_first_date().rule(
        say_date, {"2000-05-03 دە": "ئىككى مىڭىنچى يىلى بەشىنچى ئاينىڭ ئۈچىنچى كۈنىدە"}, then=_DAY_WORD
    ),
    shared.year_last_date(day_first=True).rule(
        say_date, {"3.5.2000": "ئىككى مىڭىنچى يىلى بەشىنچى ئاينىڭ ئۈچىنچى كۈنى"}, then=_DAY_WORD
    ),
    shared.telephone(r"1[3-9]\d(?:\d{8}(?<!000)| \d{4} \d{4})").rule(
        _say_telephone, {"0991-123456": "نۆل توققۇز توققۇز بىر، بىر ئىككى ئۈچ تۆت بەش ئالتە"}, then=SUFFIX
    ),
    shared.code(
        rf"(?=\d{{3}})(?:(?<={_PHONE_CUE})\d{{5,}}+(?<!000)(?! ?يۈەن)"
        rf"|1(?:1[049]|2[02])(?!\d)(?:(?<={_PHONE_CUE}...)(?! {LETTER}{{4}})"
        rf"|(?=[»\"]?(?: ?{SUFFIXES})? {CUES['phones']})))"
        r"(?![.,]\d)",
        "telephone",
    ).rule(
        _say_digits,
        {"120 گە تېلېفون قىلىڭ": "بىر ئىككى نۆلگە تېلېفون قىلىڭ"},
        then=SUFFIX,
        triggers=r"[\d](?=\d{4}|(?<=1)[12]\d(?!\d))",
    ),
    _NOTATION.score(f" ?[:：] ?|{DASH}").rule(
        amounts.say_score,
        {"21:19 نەتىجە بىلەن": "يىگىرمە بىرگە قارشى ئون توققۇز نەتىجە بىلەن"},
        before=rf"(?<!سائەت ?)(?:(?=[-–:：\d ]{{3,24}}+{_RESULT})"
        rf"|(?<=نەتىج{LETTER}{{1,4}}:? ))(?=\d{{1,3}}+ ?[-–:：] ?\d)",
        then=SUFFIX,
    ),
    shared.clock_time("[:：.]").rule(
        say_time,
        {
            "6:15 دە": "ئالتىدىن ئون بەش مىنۇت ئۆتكەندە",
            "سائەت 8.30 دا": "سائەت سەككىز يېرىمدا",
            "9:00-10:00": "توققۇزدىن ئونغىچە",
        },
        before=r"(?=\d\d?[:：])|سائەت ?(?=\d\d?\.)",
        then=rf"(?: ?{RANGE_DASH} ?(?P<last_hour>[0-2]?\d)[:：](?P<last_minute>[0-5]\d)(?![:：]?\d))?{SUFFIX}",
    ),
    shared.HOUR_WITH_PERIOD.rule(say_time, {"3 pm دا": "چۈشتىن كېيىن ئۈچتە"}, then=SUFFIX),
    _NOTATION.score().rule(amounts.say_score, {"4:0": "تۆتكە قارشى نۆل"}, then=SUFFIX),
    _DOTTED.number().rule(
        amounts.say_plain,
        {"2.500.000": "ئىككى مىليون بەش يۈز مىڭ"},
        before=r"(?=[1-9]\d{0,2}(?:\.\d{3}){1,3}\.000(?!\.?\d))",
        then=SUFFIX,
        triggers=r"[\d](?=\d*+\.\d{3}\.)",
    ),
    shared.VERSION.rule(
        lambda hit: attach(f" {POINT} ".join(map(cardinal, hit.value.parts)), hit["suffix"]),
        {"1.2.3": "بىر چېكىت ئىككى چېكىت ئۈچ"},
        then=SUFFIX,
    ),
    _NOTATION.money(CURRENCIES, SCALES).rule(
        amounts.say_money,
        {"$5 غا": "بەش دوللارغا", "¥2 مىليون 500 مىڭ": "ئىككى مىليون بەش يۈز مىڭ يۈەن"},
        then=rf"{_SMALLER_AMOUNTS}{SUFFIX}(?:(?<!{LETTER})|{WORD_END})",
    ),
    _NOTATION.money_after(CURRENCIES, SCALES).rule(
        amounts.say_money, {"3 مىڭ €": "ئۈچ مىڭ ياۋرو"}, then=f"(?P<smaller>){SUFFIX}"
    ),
    _NOTATION.measure(DEGREES, "temperature").rule(
        amounts.say_temperature, {"-5℃": "نۆلدىن تۆۋەن بەش سېلسىيە گرادۇس"}, then=_AFTER_UNIT
    ),
    _UNIT_FIRST.unit_first(DEGREES, "temperature").rule(
        amounts.say_temperature, {"℃15 گە": "ئون بەش سېلسىيە گرادۇسقا"}, before=_MINUS_FIRST, then=SUFFIX
    ),
    _NOTATION.measure(UNITS).rule(
        amounts.say_measure,
        {"5kg دىن": "بەش كىلوگرامدىن", "60 km/h": "سائىتىگە ئاتمىش كىلومېتىر"},
        before=r"(?!(?:19|20)\d0s)",  # the 1990s
        then=_AFTER_UNIT,
    ),
    _UNIT_FIRST.unit_first(_UNITS_FIRST).rule(
        amounts.say_measure,
        {"%80 گە": "سەكسەن پىرسەنتكە", "%20-%30": "يىگىرمە-ئوتتۇز پىرسەنت"},
        before=_MINUS_FIRST,
        then=SUFFIX,
    ),
    _NOTATION.fraction(mixed=True).rule(
        amounts.say_fraction, {"3/4": "تۆتتىن ئۈچ"}, before=f"(?!{_NO_FRACTION})", then=SUFFIX
    ),
    _NOTATION.range().rule(
        amounts.say_range,
        {"5-6 قېتىم": "بەش-ئالتە قېتىم", "4~6 گىچە": "تۆتتىن ئالتىگىچە"},
        then=rf"(?<=(?P<years>{YEAR}.{YEAR}(?! ?{LETTER}))|){SUFFIX}",
    ),
    shared.LEADING_ZERO.rule(_say_digits, {"007": "نۆل نۆل يەتتە"}, then=SUFFIX),
    _NOTATION.number().rule(
        amounts.say_temperature,
        {"-3 گرادۇس": "نۆلدىن تۆۋەن ئۈچ گرادۇس"},
        name="temperature",
        then=f"(?= ?{CUES['degrees']})",
        triggers=r"[-−](?=\d)",
    ),
    _NOTATION.number().rule(
        amounts.say_plain, {"6 دىن": "ئالتىدىن", "5.3": "بەش پۈتۈن ئوندىن ئۈچ", "-3": "مىنۇس ئۈچ"}, then=SUFFIX
    ),
    shared.CIRCLED_NUMBER.rule(lambda hit: say_number(hit.value), {"② كىتاب": "ئىككى كىتاب"}),
    shared.ROMAN_SIGN.rule(lambda hit: ordinal(hit.value.integer), {"Ⅲ باب": "ئۈچىنچى باب"}, then="-?"),
    shared.OPERATOR.rule(lambda hit: _OPERATORS[hit.value.sign], {"2*3=6": "ئىككى كۆپەيتىش ئۈچ تەڭ ئالتە"}),
    Rule(
        "operator",
        r"(?<![^ (])(?:[>≤≥]|<(?![^<>›]{0,80}[>›]))(?=[%\p{Sc}]?\d)",
        lambda hit: _OPERATORS[hit[0]],
        {"ياش <5": "ياش كىچىك بەش"},
        triggers="[<>≤≥]",
    ),
    # What is left of a range whose ends were read by other rules, such as two angles.
    Rule(
        "range", r"(?<=[\d′″°] ?)[~～](?= ?\d)", "-", {"2°5′~3°": "ئىككى گرادۇس بەش مىنۇت-ئۈچ گرادۇس"}, triggers="[~～]"
    ),
    Rule("about", r"(?<![\d′″°] ?)[~～](?= ?[%\p{Sc}]?\d)", "تەخمىنەن", {"~5": "تەخمىنەن بەش"}, triggers="[~～]"),
    Rule("number_sign", r"#(?=\d)", _SYMBOLS["№"], {"#1": "نومۇر بىر"}, triggers=r"[#](?=\d)"),
    shared.symbol(_SYMBOLS).rule(lambda hit: _SYMBOLS[hit.value.sign], {"چاي & نان": "چاي ۋە نان"}),
)
