"""Reads the numbers that are not amounts: telephones, codes, house numbers, versions and addresses."""

from dataclasses import dataclass
from typing import ClassVar

from tnorm.langs.japanese.cues import CUES, has_counter, is_topic, may_count
from tnorm.langs.japanese.numbers import GROUPS, digit_by_digit, number_in_series
from tnorm.langs.japanese.triggers import AFTER_LETTER, DASHED, DOTTED, LONG, SLASHED, lettered
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules import codes
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, class_of, compile_pattern
from tnorm.rules.recognisers import DASH, IN_SUM, Recogniser, digit_runs
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Code, Telephone, Version

_NATIONAL = (
    rf"\+81(?:{DASH}\d{{1,4}}){{3}}|0[1-9]\d{{8,9}}"
    rf"|0\d{{1,4}}(?:{DASH}\d{{1,4}}{DASH}\d{{3,4}}|[(（]\d{{1,4}}[)）]\d{{4}}|・\d{{1,4}}・\d{{3,4}})"
)
_PLACE_OR_LETTERS = behind(r"\p{Han}[市区町村郡][\p{Han}ヶケノのが]{0,8}|[A-Z]{2} ?|[A-Z]-?")
_PADDED = compile_pattern("[年月日時分秒]")
_AFTER_GROUP = behind(rf"\d[{GROUPS}]")
_CODE_WORDS = CUES["code_names"] | CUES["code_owners"]
_OPERAND = compile_pattern(r" \d")
_DATE = compile_pattern(r"\d{4}-[01]\d-[0-3]\d")
_CODE_NOUN = class_of(word[0] for word in CUES["after_codes"].listed)
_COUNTS_NOTHING = rf"[\d](?=\d\d++(?:{_CODE_NOUN}|(?![\p{{Han}}ァ-ヺつ%％]|[.,]\d)))"
_DIAL_WORDS = CUES["key_words"] | CUES["telephones"]
_UNIT = compile_pattern(" ?[A-Za-z]")
_LONG_OR_MIXED = r"(?=\d{3}|\d\d?[-‐‑A-Za-z]{1,64}+\d)"
_AFTER_KANJI = behind(r"[\p{Han}]")


@dataclass(slots=True)
class Label:
    """Numbers with の between them, as in an address, a figure's number or a blood pressure."""

    parts: tuple[str, ...]
    kind: ClassVar = "label"


def _counts(context: Context) -> bool:
    """Whether the number counts something. Some nouns also follow a code, as in 1234番 and 5678入力."""
    return may_count(context) and (not context.cue_after(CUES["after_codes"]) or context.cue_after(CUES["ordinals"]))


_CODES = codes.Codes(CUES, _counts)


def _say_telephone(phone: Telephone, context: Context) -> str:
    groups = PHRASES["hyphen"].join(map(digit_by_digit, phone.groups))
    return WORDING.signed("+" if phone.international else "", groups, context)


def _say_code(code: Code, context: Context) -> str:
    """A hyphen between digits is said の."""
    parts = list(code.parts)
    for place, (left, right) in enumerate(zip(parts, parts[2:], strict=False), 1):
        if parts[place] in "-‐‑" and left.isdecimal() and right.isdecimal():
            parts[place] = PHRASES["hyphen"]
    words = WORDING.say_code(Code(tuple(parts)), context)
    return words.removeprefix(PHRASES["ending_in"]) if is_topic(CUES["endings"], context) else words


def _parse_groups(match: Match) -> Code:
    first, *rest = digit_runs(match[0])
    return Code((first, "-", *rest) if rest else (first,))


def _parse_label(match: Match) -> Label:
    return Label(digit_runs(match[0]))


def _is_postal_code(hit: Hit) -> bool:
    """Without its sign, a postal code is told from a range such as 500-1000 by not being round."""
    if is_topic(CUES["postal_codes"], hit):
        return True
    first, last = hit.value.parts[0], hit.value.parts[-1]
    return len(first) == 3 and (last[0] == "0" or not (first.endswith("0") or may_count(hit)))


def _is_code(hit: Hit) -> bool:
    """A number by itself, or after a word such as 第 or 背番号, is said as an amount."""
    is_alone = not hit.before.strip() and not hit.after.strip("。. ")
    return not (is_alone or is_topic(CUES["before_cardinals"], hit))


def _is_grouped_code(hit: Hit) -> bool:
    """Without a cue, 銀座4-2-15-301 is an address and 1492-10-12 is a date."""
    is_address = len(hit.value.parts[0]) < 3 and hit.preceded_by(_AFTER_KANJI)
    is_other = is_address or _DATE.fullmatch(hit[0])
    return not is_other or _CODE_WORDS.leads_to(hit.text, hit.start, CUES["code_links"])


def _is_label(hit: Hit) -> bool:
    if len(hit.value.parts) > 2:
        return True
    first, last = hit.value.parts
    is_no_range = len(first) == 3 and len(last) < 3 and last < first[-len(last) :]  # 123-45 may be 123 to 145
    is_cued = is_no_range or hit.cue_before(CUES["labels"]) or hit.preceded_by(_PLACE_OR_LETTERS)
    return is_cued and (not may_count(hit) or hit.after.startswith("番"))


def _is_blood_pressure(hit: Hit) -> bool:
    return hit.after.lstrip().startswith("mmHg") or hit.has_cue(CUES["blood_pressure"], before=16, after=0)


def _is_version(hit: Hit) -> bool:
    """Version 3.10 comes after 3.9, so it is not read as a decimal."""
    is_named = is_topic(CUES["versions"], hit) or hit.cue_before(CUES["products"])
    return hit.cue_after(CUES["sections"]) or (is_named and not (has_counter(hit) or hit.followed_by(_UNIT)))


def _is_no_padding(hit: Hit) -> bool:
    """A leading zero is silent in a date, in a time, and in the rest of a number such as 1万0500."""
    return not (hit.preceded_by(_AFTER_GROUP) or (len(hit.value.digits) < 3 and hit.followed_by(_PADDED)))


ADDRESSES = (
    shared.EMAIL.rule(examples={"a1@b.jp": "a一アットマークbドットjp"}),
    shared.URL.rule(examples={"example.com/a": "exampleドットcomスラッシュa"}),
    codes.NETWORK_ADDRESS.rule(
        name="version", examples={"1.2.3.4:80": "一ドット二ドット三ドット四コロン八ゼロ"}, triggers=DOTTED
    ),
    codes.PORT.rule(name="url", examples={"localhost:3000": "localhostコロン三ゼロゼロゼロ"}),
)

TELEPHONES = (
    shared.telephone(_NATIONAL).rule(
        examples={"03-1234-5678": "ゼロ三の一二三四の五六七八"},
        triggers=(LONG, DASHED, DOTTED, r"[+(](?=\d)"),
        then=f"(?![円人{GROUPS}])",
    ),
    Recogniser(
        "telephone",
        rf"(?=\d{{5}}|\d{{2,4}}{DASH}\d{{3}})\d++(?:{DASH}\d++){{0,7}}+(?![.,]\d)",
        (LONG, DASHED),
        shared.parse_telephone,
        lambda hit: is_topic(CUES["telephones"], hit) and not _counts(hit),
    ).rule(examples={"電話は1234-5678": "電話は一二三四の五六七八"}),
    Recogniser(
        "postal_code",
        rf"(?<!\d-)\d{{3}}{DASH}?\d{{4}}(?!{DASH}?\d)(?!{IN_SUM})",
        (LONG, DASHED),
        _parse_groups,
        _is_postal_code,
    ).rule(examples={"〒100-0001": "郵便番号一ゼロゼロのゼロゼロゼロ一"}),
)

GROUPED = _CODES.grouped().rule(
    examples={"注文番号は12-3456-78": "注文番号は一二の三四五六の七八"},
    triggers=(LONG, DASHED),
    when=_is_grouped_code,
)

CODES = (
    Recogniser(
        "code",
        r"[#＃](?P<digits>[789]\d{3})(?![\p{Latin}\d])",
        r"[#＃](?=\d{4})",
        lambda match: Code(("#", ascii_digits(match["digits"]))),
        lambda hit: hit["digits"] in CUES["short_dials"] or hit.has_cue(_DIAL_WORDS),
    ).rule(examples={"#7119": "シャープ七一一九"}),
    # A number plate has a class, a kana and the number.
    Recogniser(
        "code",
        r"(?<=\p{Han} ?\d{3} ?[あ-ん] ?)\d\d-\d\d(?![-\d])",
        DASHED,
        _parse_groups,
        lambda hit: not may_count(hit),
    ).rule(examples={"品川300あ12-34": "品川三百あ一二の三四"}),
    _CODES.key().rule(examples={"#を押す": "シャープを押す"}, when=lambda hit: not hit.followed_by(_OPERAND)),
    codes.MASKED.rule(examples={"カードxxxx-8812": "カード末尾八八一二"}, triggers=AFTER_LETTER + "(?<=[*•●xX✱＊]..)"),
    codes.HEXADECIMAL.rule(examples={"0x1F": "ゼロx一F"}),
    _CODES.lettered().rule(
        examples={"XQ40B8": "XQ四ゼロB八"},
        before=_LONG_OR_MIXED,
        triggers=(AFTER_LETTER + r"(?=\d\d|\d?[-‐‑A-Za-z])", lettered(r"[A-Za-z]{1,8}\d")),
    ),
    _CODES.number().rule(examples={"暗証番号は1234": "暗証番号は一二三四"}, triggers=_COUNTS_NOTHING, when=_is_code),
    Recogniser(
        "label", rf"(?!{IN_SUM})\d{{1,9}}+(?:{DASH}\d++){{1,7}}+(?![.,:/]\d)", DASHED, _parse_label, _is_label
    ).rule(examples={"本町2-10-5": "本町二の十の五", "図3-1": "図三の一"}),
    Recogniser("blood_pressure", r"\d{2,3}/\d{2,3}+(?![./]?\d)", SLASHED, _parse_label, _is_blood_pressure).rule(
        examples={"血圧は120/80": "血圧は百二十の八十"}
    ),
)

VERSIONS = (
    shared.VERSION.rule(examples={"3.12.1": "三点十二点一"}, triggers=DOTTED),
    Recogniser(
        "version",
        r"\d{1,2}+\.[1-9]\d(?![.,]?\d)",
        DOTTED,
        lambda match: Version(digit_runs(match[0])),
        _is_version,
    ).rule(examples={"Python 3.11": "Python 三点十一", "第3.10節": "第三点十節"}),
)
LEADING_ZERO = shared.LEADING_ZERO.rule(examples={"007": "ゼロゼロ七"}, when=_is_no_padding)

VERBALIZERS: dict[type, Verbalizer] = {
    Code: _say_code,
    Label: lambda label, _: PHRASES["hyphen"].join(map(number_in_series, label.parts)),
    Telephone: _say_telephone,
    Version: lambda version, context: WORDING.chain("version", context, map(number_in_series, version.parts)),
}
