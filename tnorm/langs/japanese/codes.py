"""Reads the numbers that count nothing: telephones, postal codes, house numbers, versions and addresses."""

from tnorm.langs.japanese.cues import COUNTED, TOPIC, cue
from tnorm.langs.japanese.numbers import GROUPS, cardinal, digit_by_digit, say_number
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import COMPOUND, DASH, IN_SUM, Recogniser, digit_runs
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Digits, Number, Telephone

_ADDRESS_SIGNS = table(__file__, "address_signs")
_NAMES = table(__file__, "names")

_NATIONAL = (
    rf"\+81(?:{DASH}\d{{1,4}}){{3}}|0[1-9]\d{{8,9}}"
    rf"|0\d{{1,4}}(?:{DASH}\d{{1,4}}{DASH}\d{{3,4}}|[(（]\d{{1,4}}[)）]\d{{4}})"
)
_LONG = r"[\d](?=\d[-‐‑‒–—−－\d])"
_GROUPS = rf"\d++(?:{DASH}\d++){{0,7}}+(?![.,]\d)"
_PLACE = r"\p{Han}[市区町村郡][\p{Han}ヶケノのが]{0,8}"


def _in_groups(groups: tuple[str, ...]) -> str:
    """The hyphens of a telephone number or a postal code are said の."""
    return "の".join(map(digit_by_digit, groups))


def _telephone(hit: Hit) -> str:
    phone: Telephone = hit.value
    return ("プラス" if phone.international else "") + _in_groups(phone.groups)


def _part(digits: str) -> str:
    """One number of several is a cardinal, unless it is padded or long."""
    return digit_by_digit(digits) if len(digits) > 4 or (digits[0] == "0" and digits[1:]) else cardinal(digits)


def _address(hit: Hit) -> str:
    return "".join(hit.value.words(_ADDRESS_SIGNS, digit_by_digit))


def _code(name: str, pattern: str, examples: dict[str, str]) -> Rule:
    return shared.code(pattern, name).rule(lambda hit: _in_groups(digit_runs(hit[0])), examples, triggers=_LONG)


def _parse_name(match: Match) -> Digits | None:
    return Digits("".join(digit_runs(match[0]))) if match["lead"] + match[0] in _NAMES else None


def _numbered(hit: Hit) -> str:
    return "ナンバー" + ("ワン" if hit.value == Number("1") else say_number(hit.value))


ADDRESSES = (
    shared.EMAIL.rule(_address, {"a1@b.jp": "a一アットマークbドットjp"}),
    shared.URL.rule(_address, {"example.com/a": "exampleドットcomスラッシュa"}),
)

TELEPHONES = (
    shared.telephone(_NATIONAL).rule(
        _telephone, {"03-1234-5678": "ゼロ三の一二三四の五六七八"}, then=f"(?![円人{GROUPS}])"
    ),
    Recogniser(
        "telephone",
        rf"(?=\d{{5}}|\d{{2,4}}{DASH}\d{{3}})(?<={cue('telephones')}\.?{TOPIC}){_GROUPS}(?!{COUNTED})",
        _LONG,
        shared.parse_telephone,
    ).rule(_telephone, {"電話は1234-5678": "電話は一二三四の五六七八"}),
)

CODES = (
    # Without its sign, a postal code is told from a range such as 500-1000 by not being round.
    _code(
        "postal_code",
        rf"\d{{3}}(?:{DASH}?\d{{4}}(?<=(?:〒|郵便番号){TOPIC}.{{7,8}})"
        rf"|(?<!\d-...){DASH}\d{{4}}(?:(?<=0...)|(?<!0.....)(?!{COUNTED}))(?!{IN_SUM}))(?!{DASH}?\d)",
        {"〒100-0001": "郵便番号一ゼロゼロのゼロゼロゼロ一"},
    ),
    _code(
        "code",
        rf"(?=\d{{3}})(?:(?<={cue('codes')}{TOPIC})|(?=\d{{4}})(?<=番号{TOPIC})){_GROUPS}(?!{COUNTED})",
        {"暗証番号は1234": "暗証番号は一二三四"},
    ),
    Rule(
        "label",
        rf"(?=\d{{1,9}}+{DASH}\d)(?!{IN_SUM})(?:(?=(?:\d++{DASH}){{2}}\d)"
        rf"|(?<={cue('labels')} ?|{_PLACE}|[A-Z]{{2}} ?|[A-Z]-?)(?!\d++{DASH}[\d,.]++(?!番){COUNTED}))"
        rf"\d++(?:{DASH}\d++){{1,7}}+(?![.,:/]\d)",
        lambda hit: "の".join(map(_part, digit_runs(hit[0]))),
        {"本町2-10-5": "本町二の十の五", "図3-1": "図三の一"},
        triggers=COMPOUND,
    ),
    Rule(
        "blood_pressure",
        r"\d{2,3}/\d{2,3}+(?:(?= ?mmHg)|(?<=血圧.{5,12}))",
        lambda hit: "の".join(map(cardinal, digit_runs(hit[0]))),
        {"血圧は120/80": "血圧は百二十の八十"},
        triggers=COMPOUND,
    ),
    shared.VERSION.rule(lambda hit: "点".join(map(_part, hit.value.parts)), {"3.12.1": "三点十二点一"}),
    Recogniser(
        "name",
        r"(?<=(?<![\p{Latin}\d])(?P<lead>[A-Za-z]{0,3}))[0-9A-Za-z]{1,4}+(?![\p{Latin}\p{M}\d]|[-.,]\d)",
        (r"[\d](?<=[A-Za-z].)", r"[\d](?=\d?[A-Za-z])"),
        _parse_name,
    ).rule(
        lambda hit: _NAMES[hit["lead"] + hit[0]], {"3D": "スリーディー", "1on1": "ワンオンワン", "CO2": "シーオーツー"}
    ),
    Recogniser(
        "numbered",
        r"(?<=(?P<lead>(?<![\p{Latin}\d])(?:N[Oo][.．] ?|[#＃№])))[1-9]\d{0,4}+(?![\p{Latin}]|[.,]\d)",
        r"[\d](?<=[.． #＃№].)",
        lambda match: Number(shared.unpadded(match[0])),
    ).rule(_numbered, {"No.1": "ナンバーワン", "#12": "ナンバー十二"}),
)

# Zeros only pad a date, a time, or the rest of a number such as 1万0500.
LEADING_ZERO = shared.LEADING_ZERO.rule(
    lambda hit: digit_by_digit(hit.value.digits),
    {"007": "ゼロゼロ七", "04月": "四月"},
    before=rf"(?<!\d[{GROUPS}])",
    then=r"(?!(?<!\d{3})[年月日時分秒])",
)
