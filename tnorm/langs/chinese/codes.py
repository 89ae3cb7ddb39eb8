"""Numbers that name and do not count: codes, routes and rooms."""

from dataclasses import replace

from tnorm.langs.chinese.amounts import has_unit
from tnorm.langs.chinese.cues import CUES, is_amount, is_measured, precedes_over
from tnorm.langs.chinese.numbers import cardinal
from tnorm.langs.chinese.triggers import (
    DASHED,
    NOT_COUNTED,
    long_number,
    may_follow,
    may_precede,
)
from tnorm.langs.chinese.wording import PHRASES, WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules.codes import Codes
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.cues import Cue
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import Recogniser, digit_runs
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Code, Digits

_NAMES, _AMOUNTS, _AFTER_CODE = CUES["names"], CUES["amounts"], CUES["after_code"]
_CODE_NAMES = CUES["code_names"]

# What may stand between a cue and its number, earlier numbers of a list included: 拨打119或120.
LINKS = "0123456789- :：是为為或者和及了转轉、/“「(（)）"
HYPHEN = "[-‐‑–－]"
MORE_GROUPS = rf"(?:{HYPHEN}\d++){{0,6}}+(?![.,]\d| ?[%％])"
_SHARE_OR_PRICE = compile_pattern(r" ?[%％‰℃°]|,\d{3}(?!\d)|分之|(?<!\d{5})一[晚夜天个個件位斤份套]")
COMPACT_DATE = compile_pattern(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])")
_HAN = compile_pattern(r"\p{Han}")
_GENERATION_OR_DISCOUNT = compile_pattern("(?<=[05])[后後](?![面来來台臺再才])|(?<=[1-9][1-9]) ?折(?![叠疊页頁])")
_REST_OF_LIST = compile_pattern(r"(?:[、和及]\d{1,4}+){1,20}+")  # 101、102、305路
_PART = compile_pattern(r"\d+|.")
_AFTER_LISTED_NUMBER = behind(r"(?<!\d)(?P<number>\d{1,5})[和与與或、]")
_AFTER_BUILDING = behind(r"(?:[栋棟幢座楼樓]|[单單]元) ?")
_AFTER_NUMBERED_BUILDING = behind(r"\d[号號]?(?:[栋棟幢楼樓]|[单單]元)")
_LONGEST_SHORT_CODE = 12


def is_quantity(text: str, end: int) -> bool:
    """Whether what follows makes a number of any size an amount."""
    is_counted = CUES["sure_measures"].follows(text, end) and not CUES["false_measures"].follows(text, end)
    return is_counted or _SHARE_OR_PRICE.match(text, end) is not None or has_unit(text, end)


def _overrules_cue(context: Context) -> bool:
    """A measure word overrules a cue, as in 拨打100次. After a long number it is more often the start of a word."""
    text, end = context.text, context.end
    return is_quantity(text, end) or (end - context.start <= 4 and is_measured(text, end))


def counts_nothing(context: Context) -> bool:
    return not is_quantity(context.text, context.end)


def is_cued(cue: Cue, context: Context) -> bool:
    return precedes_over(cue, context.text, context.start, LINKS) and not _overrules_cue(context)


def _counts(context: Context) -> bool:
    if _overrules_cue(context):
        return True
    if _CODE_NAMES.leads_to(context.text, context.start, CUES["code_links"]):
        return False
    is_plain = context.text[context.start : context.end].isdecimal()
    is_alone = not any(map(str.isalpha, context.before + context.after))
    is_priced = context.cue_before(_AMOUNTS) and not context.cue_before(CUES["code_links"])
    return is_amount(context.text, context.end) or (is_plain and (is_alone or is_priced))


CODES = Codes(CUES, _counts)


def _looks_like_name(digits: str, hit: Hit) -> bool:
    """Numbers known as names (618, 985), and those in quotes or too long to be amounts."""
    text, start, end = hit.text, hit.start, hit.end
    around = text[start - 1 : start] + text[end : end + 1]
    if around in ("“”", "「」") or (len(digits) in (6, 9) and around in ("()", "（）")):  # a share or a bond
        return not digits.endswith("00")
    if digits in _NAMES:
        if len(digits) == 5 or (digits in CUES["sure_names"] and hit.cue_before(CUES["weakly_amounts"])):
            return not hit.has_cue(CUES["amount_words"], before=5, after=0)
        if (listed := _AFTER_LISTED_NUMBER.match(text, start)) and listed["number"] not in _NAMES:
            return False  # 16和120
        is_in_prose = _HAN.search(text, max(0, start - 6), end + 6) is not None
        return is_in_prose and (not hit.cue_before(_AMOUNTS) or hit.cue_before(CUES["before_name"]))
    if len(digits) == 8 and COMPACT_DATE.fullmatch(digits):
        return not hit.cue_before(_AMOUNTS)
    if digits in CUES["graphics_cards"]:
        return hit.has_cue(CUES["computers"]) or hit.has_cue(CUES["graphics_cards"], before=8, after=8)
    return len(digits) > 12 and not digits.endswith("0000")


def _is_in_label(hit: Hit) -> bool:
    """john_7635, 第20201203期"""
    return hit.before.endswith("_") or (hit.before.endswith("第") and bool(COMPACT_DATE.fullmatch(hit.value.digits)))


def _is_name(hit: Hit) -> bool:
    digits, text, end = hit.value.digits, hit.text, hit.end
    if is_cued(CUES["before_code"], hit):
        return not (len(digits) == 4 and digits.endswith("000") and hit.cue_before(CUES["chips"]))
    if len(digits) < 5 and hit.preceded_by(_AFTER_NUMBERED_BUILDING) and not _counts(hit):
        return True
    rest = _REST_OF_LIST.match(text, end)
    if _AFTER_CODE.follows(text, rest.end() if rest else end) and not (digits.endswith("00") or has_unit(text, end)):
        return True
    if (len(digits) > 4 and text.startswith(("号", "號"), end)) or _is_in_label(hit):
        return True
    return _looks_like_name(digits, hit) and not (is_amount(text, end) or is_quantity(text, end))


_WHOLE_NUMBER = rf"\d{{3,}}+{NOT_COUNTED}(?![.,/:]\d|{HYPHEN}\d| ?[%％]|{shared.IN_SUM})"
_MAY_BE_NAME = (
    may_follow(CUES["before_code"], LINKS + "_栋棟幢楼樓元"),
    may_precede(_AFTER_CODE, "、和及号號"),
    rf"(?=\d{{5}})|(?<=(?={(_NAMES | CUES['graphics_cards']).pattern}).)",
)
NAME = replace(shared.code(_WHOLE_NUMBER), triggers=long_number(3, "|".join(_MAY_BE_NAME)), when=_is_name)
"""A route, a room, a product or a day that is known by its digits: 309路, 波音737, 618."""

_MAY_BE_CODE = (
    may_follow(_CODE_NAMES | CUES["code_links"], ""),
    r"(?<=..)(?<![一-鿿].)",
    r"(?=\d{4})",
    r"(?=\d{3})(?<!(?=20\d\d|\d\d00).)",
)
CODE = replace(CODES.number(), triggers=long_number(3, "|".join(_MAY_BE_CODE)))

_AMONG_LETTERS = r"(?=\d++[-A-Za-z]{1,9}\d|(?<=[-‐‑A-Za-z])(?:\d\d?-)?\d{3})"
_LETTERED = CODES.lettered()
LETTERED_CODE = replace(
    _LETTERED,
    pattern=_AMONG_LETTERS + _LETTERED.pattern,
    triggers=rf"[\d](?:(?<=[-‐‑A-Za-z].)|(?=\d*+[-A-Za-z]))(?<={_AMONG_LETTERS}.)",
)
"""Letters at the end alone are a unit or a grade: 12000W."""

PLATE = Recogniser(
    "code",
    r"(?<=\p{Han}[A-Z])[·•](?P<number>(?=[A-Z]{0,3}\d)[A-Z\d]{3,6}+)(?!\p{Latin})",
    r"[·•](?<=[A-Z].)",
    lambda match: Code(tuple(_PART.findall(ascii_digits(match["number"])))),
)
"""京A·88F26"""

SHORT_NAME = replace(
    shared.code(r"\d\d(?!\d)"),
    triggers=r"[\d](?=\d ?[式后後折届屆级級V])",
    when=lambda hit: hit.cue_after(CUES["after_short_code"]) or hit.followed_by(_GENERATION_OR_DISCOUNT),
)
"""95式 is named for its year, and so is a generation, by fives: 80后, 95后. 85折 is 8.5 tenths."""


def _parse_hyphened(match: Match) -> Code | Digits:
    digits = "".join(digit_runs(match[0]))
    is_shop = digits in _NAMES and CUES["shops"].follows(match.string, match.end())  # 7-11
    return Digits(digits) if is_shop else Code(tuple(_PART.findall(ascii_digits(match[0]))))


def _is_cued_code(hit: Hit) -> bool:
    if isinstance(hit.value, Digits):
        return True
    if len(hit[0]) > 3 and (is_cued(CUES["before_code"], hit) or is_cued(_CODE_NAMES, hit)):
        return True
    first, *middle, last = digit_runs(hit[0])
    if len(first) > 2:
        return False
    if middle and len(last) == 4 and (last[:2] not in ("19", "20") or hit.has_cue(CUES["pickups"])):
        return True
    is_house = hit.after.startswith(("号", "號")) and len(last) < 3 and int(first) > int(last) and not middle
    return (is_house and not hit.before.endswith("月")) or (len(last) > 2 and _is_room(hit))


def _is_room(hit: Hit) -> bool:
    is_placed = hit.preceded_by(_AFTER_BUILDING) or hit.after.startswith("室")
    return is_placed and not is_quantity(hit.text, hit.end)


CUED_HYPHENED = Recogniser(
    "code", rf"\d++(?={HYPHEN}\d){MORE_GROUPS}(?![/:]\d|{shared.IN_SUM})", DASHED, _parse_hyphened, _is_cued_code
)
"""取件码5-3-2018, 5栋2-301"""


def _is_no_range(hit: Hit) -> bool:
    """A range has two ends, and rises. Whatever else this is, 杠 loses nothing."""
    low, high, *others = digit_runs(hit[0])
    is_falling = (len(low), low) > (len(high), high)
    is_counted = is_amount(hit.text, hit.end) or is_measured(hit.text, hit.end) or is_quantity(hit.text, hit.end)
    return bool(others or is_falling) and not is_counted


def _parse_uncued(match: Match) -> Code | Digits:
    groups = digit_runs(match[0])
    is_formation = len(groups) > 2 and all(len(group) == 1 for group in groups)
    return Digits("".join(groups)) if is_formation else _parse_hyphened(match)


HYPHENED = replace(CUED_HYPHENED, parse=_parse_uncued, when=_is_no_range)
"""What is left once dates, telephones and scores are read: 925-25, 4-4-2."""


def say_code(code: Code, context: Context) -> str:
    """A hyphen after digits is 杠, but a pause in a long code. After letters it is silent.

    Two digits beside a 杠 are said as a number: 十二杠四.
    """
    sizes = [len(part) for part in code.parts if part.isdecimal()]
    is_long = sum(sizes) > _LONGEST_SHORT_CODE
    words = []
    for previous, part, following in zip(("", *code.parts), code.parts, (*code.parts[1:], ""), strict=False):
        is_beside_hyphen = "-" in (previous, following) and not is_long
        if is_beside_hyphen and len(part) == 2 and part.isdecimal() and part[0] != "0":
            words.append(cardinal(part))
        elif part == "…" and not previous and context.before.rstrip("：: 为為是").endswith(("尾号", "尾號")):
            continue
        elif part.isalnum() or part in "*#…":
            words.append(WORDING.say_code(Code((part,)), context))
        elif part == " " or (is_long and min(sizes) > 2):
            words.append(WORDING.pause)
        elif previous.isdecimal() and not is_long:
            words.append(WORDING.address_signs.get(part, PHRASES["hyphen"]))
        elif previous.isalpha() and following.isalpha():
            words.append(" ")
    return "".join(words)


VERBALIZERS: dict[type, Verbalizer] = {Code: say_code}
