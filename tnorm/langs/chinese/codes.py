"""Numbers that name and do not count: telephones, codes, routes, rooms, models and versions."""

from dataclasses import replace

from tnorm.langs.chinese.amounts import SURE_MEASURE, UNITS
from tnorm.langs.chinese.cues import AMOUNTS, Cue, is_amount, is_measured
from tnorm.langs.chinese.numbers import cardinal, dialled, digit_by_digit, say_number
from tnorm.langs.chinese.triggers import LINKED, LONG
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import Recogniser, digit_runs
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Digits, Number, Telephone, Version

_PHONES, _BEFORE_CODE, _AFTER_CODE = Cue("phones"), Cue("before_code"), Cue("after_code")
_NAMES, _AFTER_SHORT_CODE = Cue("names"), Cue("after_short_code")
_SERIES, _NAME_ENDINGS, _AFTER_MODEL = Cue("series"), Cue("name_endings"), Cue("after_model")

# What may stand between a cue and its number, earlier numbers of a list included: 拨打119或120.
_LINKS = "0123456789- :：是为為或者和及、/“「(（"
_HYPHEN = "[-‐‑–－]"
_DIGIT_GROUPS = rf"\d++(?:{_HYPHEN}\d++){{0,6}}+(?![.,]\d| ?[%％])"
_SERVICE = compile_pattern("[”」]?(?:报警|報警|急救|火警|电话|電話|热线|熱線|指[挥揮]|接警|救[护護]|客服)")
_QUANTITY = compile_pattern(rf" ?(?:[%％‰℃°]|{SURE_MEASURE}(?!工))|,\d{{3}}(?!\d)")
_COMPACT_DATE = compile_pattern(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])")
_HAN = compile_pattern(r"\p{Han}")
_GENERATION_OR_DISCOUNT = compile_pattern("(?<=[05])[后後](?![面来來台臺再才])|(?<=[3-9][1-9])折(?![叠疊页頁])")
_REST_OF_LIST = compile_pattern(r"(?:[、和及]\d{1,4}+){1,20}+")  # 101、102、305路
_LETTERS = compile_pattern(" ?([A-Za-zμµ]{1,5})")

_PHONE_SHAPE = shared.telephone(
    r"1[3-9]\d(?P<space>[- ]?)\d{4}(?P=space)\d{4}(?<!0{6})"
    r"|[48]00(?P<space>[- ]?)\d{3}(?P=space)\d{4}(?<!0{5})"
    r"|[(（]0\d{2,3}[)）] ?\d{7,8}|0\d{2,3} ?\d{7,8}"
)


def _is_cued(cue: Cue, match: Match) -> bool:
    """A measure word overrules the cue, as in 拨打100次."""
    if not cue.leads_to(match.string, match.start(), _LINKS):
        return False
    text, (start, end) = match.string, match.span()
    return not (_QUANTITY.match(text, end) if end - start > 4 else is_measured(text, end) or _has_unit(text, end))


def _has_unit(text: str, end: int) -> bool:
    letters = _LETTERS.match(text, end)
    return letters is not None and letters[1] in UNITS


def _is_quantity(text: str, end: int) -> bool:
    return _QUANTITY.match(text, end) is not None or _has_unit(text, end)


def _parse_phone_shape(match: Match) -> Telephone | None:
    is_plain = match[0].isdecimal() and match[0][0] != "0"
    return None if is_plain and _is_quantity(match.string, match.end()) else shared.parse_telephone(match)


PHONE_SHAPE = replace(_PHONE_SHAPE, parse=_parse_phone_shape)


def _parse_phone(match: Match) -> Telephone | None:
    is_phone = _is_cued(_PHONES, match) or (len(match[0]) in (3, 5) and _SERVICE.match(match.string, match.end()))
    return Telephone(digit_runs(match[0])) if is_phone else None


CUED_PHONE = Recogniser("telephone", rf"(?=\d{{3}}){_DIGIT_GROUPS}(?:(?<=\d{{4}}) \d{{4}}(?!\d))?", LONG, _parse_phone)


def say_phone(hit: Hit) -> str:
    return ("加" if hit.value.international else "") + dialled("".join(hit.value.groups))


def _looks_like_name(digits: str, text: str, start: int, end: int) -> bool:
    """Numbers known as names (618, 985), and those in quotes or too long to be amounts."""
    around = text[start - 1 : start] + text[end : end + 1]
    if around in ("“”", "「」") or (len(digits) == 6 and around in ("()", "（）")):  # a share's code is bracketed
        return not digits.endswith("00")
    if digits in _NAMES.words:
        is_in_prose = len(digits) == 5 or _HAN.search(text, max(0, start - 6), end + 6) is not None
        return is_in_prose and not AMOUNTS.precedes(text, start)
    if len(digits) == 8 and _COMPACT_DATE.fullmatch(digits):
        return not AMOUNTS.precedes(text, start)
    return len(digits) > 12 and not digits.endswith("0000")


def _is_long_code(digits: str, text: str, start: int, end: int) -> bool:
    rest = _REST_OF_LIST.match(text, end)
    if _AFTER_CODE.follows(text, rest.end() if rest else end) and not (digits.endswith("00") or _has_unit(text, end)):
        return True
    if len(digits) > 4 and text.startswith(("号", "號"), end):
        return True
    return _looks_like_name(digits, text, start, end) and not (is_amount(text, end) or _is_quantity(text, end))


def _parse_code(match: Match) -> Digits | None:
    text, (start, end) = match.string, match.span()
    groups = (ascii_digits(match[0]),) if match[0].isdecimal() else digit_runs(match[0])
    digits = "".join(groups)
    if len(groups) > 2 or _is_cued(_BEFORE_CODE, match):
        is_code = len(digits) > 2
    elif len(groups) == 2:
        is_code = digits in _NAMES.words and text.startswith("便利", end)  # 7-11
    else:
        is_code = _is_short_code(text, end) if len(digits) == 2 else _is_long_code(digits, text, start, end)
    return Digits(digits) if is_code else None


def _is_short_code(text: str, end: int) -> bool:
    """95式 is named for its year, and so is a generation, by fives: 80后, 95后. 85折 is 8.5 tenths."""
    return _AFTER_SHORT_CODE.follows(text, end) or _GENERATION_OR_DISCOUNT.match(text, end) is not None


CODE = Recogniser(
    "code",
    rf"(?=\d[-\d]){_DIGIT_GROUPS}(?!{shared.IN_SUM}|[/:]\d)",
    (LONG, LINKED, r"[\d](?=\d ?[式后後折V])"),
    _parse_code,
)


def say_digits(hit: Hit) -> str:
    return digit_by_digit(hit.value.digits)


def _is_named_series(match: Match) -> bool:
    """Whether a hyphen after a Chinese word joins a name to its number, and is no minus."""
    text, (start, end) = match.string, match.span()
    if _SERIES.precedes(text, start) or _AFTER_MODEL.follows(text, end):
        return True
    if _has_unit(text, end):
        return False
    is_bare = not (match["decimals"] or is_measured(text, end))
    return text[end : end + 1].isupper() or (is_bare and _NAME_ENDINGS.precedes(text, start))


def _parse_model(match: Match) -> Number | Digits | None:
    text, (start, end) = match.string, match.span()
    before = text[start - 1]
    if match["hyphen"] and not before.isascii() and not _is_named_series(match):
        return None
    if before == " ":
        if is_measured(text, end) or (_has_unit(text, end) and text[end] != "L") or _QUANTITY.match(text, end):
            return None
    elif _QUANTITY.match(text, end):
        return None
    digits = ascii_digits(match["whole"])
    if match["decimals"]:
        return Number(digits, ascii_digits(match["decimals"]))
    is_round = len(digits) < 5 and not digits[1:].strip("0")
    return Number(digits) if digits[0] != "0" and (len(digits) < 3 or is_round) else Digits(digits)


MODEL = Recogniser(
    "model",
    rf"(?:(?<=[\p{{Latin}}\p{{Han}}])(?P<hyphen>{_HYPHEN})"
    rf"|(?<=\p{{Latin}}(?<!\dx)| (?<=[A-Z]\p{{Latin}}{{0,20}} ))(?=\d))"
    rf"(?P<whole>\d++)(?:\.(?P<decimals>\d++))?+(?![.:/~～]\d|(?<= \d+) ?{_HYPHEN} ?\d)(?:{_HYPHEN}(?=\d))?",
    (r"[\d](?<=[ \p{Latin}].)", rf"{_HYPHEN}(?=\d)"),
    _parse_model,
)
"""F-16 and A100 are numbers, and C919 is digits. The hyphen is silent."""


def say_model(hit: Hit) -> str:
    words = say_digits(hit) if isinstance(hit.value, Digits) else say_number(hit.value)
    return words if hit[0][-1].isdecimal() else words + "杠"


VERSION = replace(
    shared.VERSION,
    pattern=rf"(?P<parts>{shared.VERSION.pattern})(?::(?P<port>[0-9]{{2,5}})(?!\d))?",
    parse=lambda match: Version(digit_runs(match["parts"])),
)


def say_version(hit: Hit) -> str:
    """The parts of a network address are read digit by digit."""
    parts: tuple[str, ...] = hit.value.parts
    words = "点".join(digit_by_digit(part) if len(parts) == 4 or part[0] == "0" else cardinal(part) for part in parts)
    return words + (hit["port"] and "冒号" + digit_by_digit(hit["port"]))


FIGURE = Recogniser(
    "figure",
    rf"(?=\d\d?{_HYPHEN})(?<=(?:[图圖]|(?<![代发發])表|公式|附[录錄]) ?)\d\d?(?:{_HYPHEN}\d\d?){{1,3}}(?!\d)",
    LINKED,
    lambda match: Version(digit_runs(match[0])),
)
"""图2-1 is the first figure of the second chapter."""


def say_figure(hit: Hit) -> str:
    return "杠".join(map(cardinal, hit.value.parts))
