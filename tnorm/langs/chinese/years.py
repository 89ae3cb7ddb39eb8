"""Tells a year, which is read digit by digit, from a length of time and from an amount."""

from dataclasses import dataclass

from tnorm.langs.chinese.cues import CUES, is_amount, precedes_over
from tnorm.langs.chinese.numbers import digit_by_digit
from tnorm.langs.chinese.triggers import (
    BEFORE_WORD_OF_RANGE,
    DASHED,
    NOT_COUNTED,
    SLASHED,
    lettered,
    long_number,
)
from tnorm.langs.chinese.wording import PHRASES
from tnorm.rules.context import Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import IN_SUM, RANGE_DASH, Recogniser
from tnorm.rules.unicode import is_unspaced
from tnorm.rules.values import Date, Range


@dataclass(slots=True)
class Year(Date):
    """A year that has no 年 of its own: 2012赛季."""


@dataclass(slots=True)
class Decade(Date):
    """1990s"""


_ERAS, _REIGNS, _SEASONS, _AMOUNTS = CUES["eras"], CUES["reigns"], CUES["seasons"], CUES["amounts"]
_BEFORE_YEAR, _LOOSELY_BEFORE_YEAR = CUES["before_year"], CUES["loosely_before_year"]
_AFTER_SHORT_YEAR, _FALSE_DURATIONS = CUES["after_short_year"], CUES["false_durations"]
_BEFORE_DURATION, _LOOSELY_BEFORE_DURATION = CUES["before_duration"], CUES["loosely_before_duration"]
_AFTER_DURATION, _AFTER_ROUND_DURATION = CUES["after_duration"], CUES["after_round_duration"]
_SURELY_BEFORE_DURATION = CUES["surely_before_duration"]

_HEDGES_AND_RANGES = "0123456789 -–—－~～至到大约約为為是有了"
_MONTH = compile_pattern(r" ?(?:\d\d?|[正一二三四五六七八九十]{1,2}) ?月")
_RANGE_GOES_ON = compile_pattern(rf" ?(?:{RANGE_DASH}|[至到]){{1,2}} ?前?\d{{3,4}} ?年")
_AGO = compile_pattern("(?<![在于於到]2000年)前|前[的就已，]")  # 在2000年前完成 sets a deadline
_BRACKETED = behind(r"[(（]\D{0,3}|\p{Latin}\.?[,，]? ?")
_ABOUT = behind(r"\p{Han}(?<![至到于於])[约約] ?")  # 约 alone, as in （约701年）, hedges a date
_CLAUSE_START = behind("^|[，；：]")
_YEAR_OF_BIRTH = compile_pattern(r"(?<=[是我你他她])\d\d年的(?!\p{Han}{2})")  # 他是98年的
_TITLE_NEXT = compile_pattern(r"\p{Han}{4}")  # 赢得2020亚洲创新奖
_LASTING = compile_pattern("[间間内內里裡来來]|[以之]?[前后後]|多|半")


def names_year(digits: str, text: str, start: int, end: int) -> bool:
    """Whether the number that starts at `start`, with its 年 ending at `end`, names a year."""
    if len(digits) == 4 and "1000" < digits < "2100":
        if digits[-1] != "0":
            return not _SURELY_BEFORE_DURATION.precedes(text, start)
    elif digits[0] == "0":
        return True
    elif _REIGNS.precedes(text, start):
        return False
    elif len(digits) == 2:
        return _is_short_year(digits, text, start, end)
    if digits.endswith("000") and text.endswith("前", 0, start):
        return False  # 公元前三千年
    if precedes_over(_ERAS, text, start, "0123456789 -–—－~～至到前") or _MONTH.match(text, end):
        return True
    return not _is_duration(digits, text, start, end)


def _is_short_year(digits: str, text: str, start: int, end: int) -> bool:
    """86年8月, 在97年. Smaller numbers are more often the years of a reign, or of the first century."""
    if "15" <= digits <= "30" and _MONTH.match(text, end):
        return not is_unspaced(text[start - 1 : start]) or _BEFORE_YEAR.precedes(text, start)
    if digits < "50" or _ERAS.precedes(text, start):
        return False
    if _MONTH.match(text, end) or text.endswith("生于", 0, start):
        return True
    if _BEFORE_DURATION.precedes(text, start) or _AFTER_DURATION.follows(text, end):
        return False
    if _AFTER_SHORT_YEAR.follows(text, end) or _YEAR_OF_BIRTH.match(text, start):
        return True
    is_placed = text.endswith(tuple("于於在自从從"), 0, start) or _CLAUSE_START.match(text, start) is not None
    return is_placed and digits > "80" and digits != "90" and end < len(text) and not _LASTING.match(text, end)


def _is_duration(digits: str, text: str, start: int, end: int) -> bool:
    is_round = digits.endswith(("00", "50"))
    is_modern = len(digits) == 4 and "1700" < digits < "2100"
    if text.startswith("代", end):
        return False
    if precedes_over(_BEFORE_DURATION, text, start, _HEDGES_AND_RANGES) or _BEFORE_DURATION.precedes(text, start):
        return is_round or not is_modern
    if not _FALSE_DURATIONS.follows(text, end):
        if _AFTER_DURATION.follows(text, end):
            return digits.endswith("00") or not is_modern
        if _AFTER_ROUND_DURATION.follows(text, end) and (is_round or (len(digits) == 3 and text[end] in "来來")):
            return not is_modern or (digits == "2000" and _AGO.match(text, end) is not None)
    if len(digits) == 4 and digits < "2200":
        return False
    if _LOOSELY_BEFORE_DURATION.precedes(text, start) or _ABOUT.match(text, start):
        return True
    if _closes_predicate(text, start, end):
        return True
    is_dated = _BEFORE_YEAR.precedes(text, start) and not text.endswith(("00至", "00到"), 0, start)
    return digits.endswith("00") and not is_dated and not _RANGE_GOES_ON.match(text, end)


def _closes_predicate(text: str, start: int, end: int) -> bool:
    """A length of time follows its verb (统治中国268年。), where a date would need a word such as 于."""
    if not (text.startswith(("。", "；"), end) and is_unspaced(text[start - 1 : start])):
        return False
    return not (_BEFORE_YEAR.precedes(text, start) or _LOOSELY_BEFORE_YEAR.precedes(text, start))


def _parse_listed_year(match: Match) -> Year | None:
    is_year = len(match[0]) == len(match["last"]) or len(match[0]) == 4
    return Year(match[0]) if is_year and _ends_in_year(match[0], match["last"], match, match.end("last")) else None


def _ends_in_year(first: str, last: str, match: Match, end: int) -> bool:
    """Whether a range or a list that runs to `end` is one of years. 2008-09 has only its first in full."""
    text = match.string
    end += text.startswith(" ", end)
    if text.startswith("年", end):
        return names_year(last if len(last) > 2 else first, text, match.start(), end + 1)
    return len(first) == 4 and "1800" < first < "2100" and _SEASONS.follows(text, end)


LISTED_YEAR = Recogniser(
    "year",
    r"[0-9]{3,4}+(?=(?: ?[至到、和与與及或] ?前?(?P<last>[0-9]{2,4}+)){1,8}+)",
    BEFORE_WORD_OF_RANGE,
    _parse_listed_year,
)
"""A year that shares its 年 with a later one: 1944至1980年."""


def _parse_bare_year(match: Match) -> Year | None:
    year, text, (start, end) = match[0], match.string, match.span()
    if _ERAS.precedes(text, start) or (year > "1800" and _SEASONS.follows(text, end)):
        return Year(year)
    if is_amount(text, end) or year.endswith("00"):
        return None
    if _BRACKETED.match(text, start):
        return Year(year)
    is_alone = not text[:start][-2:].strip() and not text[end : end + 2].strip(" .。")
    is_dated = text.endswith(("于", "於"), 0, start) and text[start - 2 : start - 1] not in "等大小高低多少"
    is_counted = precedes_over(_AMOUNTS, text, start, " :：") and not is_dated
    if is_counted and "2010" < year < "2035" and _TITLE_NEXT.match(text, end):
        is_counted = not CUES["weakly_amounts"].precedes(text, start)
    return Year(year) if year > "1800" and not is_alone and not is_counted else None


BARE_YEAR = Recogniser(
    "year",
    rf"(?:1[0-9]|20)[0-9][0-9]{NOT_COUNTED}(?![.,]?\d| ?[-+*×÷=/] ?\d)(?<![+*×÷=] ?....)",
    long_number(4),
    _parse_bare_year,
)


def _is_lifespan(match: Match) -> bool:
    """杜甫（712－770）, 孔子（前551—前479）"""
    low, high = match.group("low", "high")
    text, (start, end) = match.string, match.span()
    if match["era"]:
        return True
    is_bracketed = text.endswith(("（", "("), 0, start) and text.startswith(("）", ")"), end)
    is_round = low.endswith("0") and high.endswith("0")
    return is_bracketed and not is_round and 0 < int(high) - int(low) < 100


def _parse_year_range(match: Match) -> Range | None:
    low, high = match.group("low", "high")
    text, end = match.string, match.end()
    if len(low) == 2:
        is_years = len(high) == 2 and (int(high) - int(low)) % 100 == 1 and _SEASONS.follows(text, end)
    elif _ends_in_year(low, high, match, end):
        is_years = True
    elif len(low) == 3:
        is_years = _is_lifespan(match)
    elif is_amount(text, end) or not "1000" < low < "2100":
        is_years = False
    elif len(high) == 2:
        is_years = high > low[2:] and high > "12"
    else:
        is_years = low < high < "2100" and len(high) == 4 and not (low.endswith(("00", "50")) and high.endswith("0"))
    return Range(Year(low), Year(high, era=match["era"])) if is_years else None


YEAR_RANGE = Recogniser(
    "year_range",
    rf"(?=[0-9]{{4}}|[0-9]{{3}}\D{{1,4}}[0-9]{{2,4}} ?[年)）]|[0-9]{{3}}\W{{1,4}}前"
    r"|[0-9]{2}\D[0-9]{2} ?[赛賽球马馬学學年财財])"
    rf"(?P<low>[0-9]{{2,4}}+)(?: ?{RANGE_DASH}{{1,2}} ?|/)(?P<era>前?)(?P<high>[0-9]{{2,4}}+)"
    rf"(?![-./]?\d| ?[%\p{{Latin}}])(?!{IN_SUM})",
    (DASHED + r"(?=\d)", SLASHED),
    _parse_year_range,
)


DECADE = Recogniser(
    "year", r"(?:1[89]|20)[0-9]0s(?![\p{Latin}\p{M}])", lettered("s"), lambda match: Decade(match[0][:4])
)

VERBALIZERS: dict[type, Verbalizer] = {
    Decade: lambda decade, _: PHRASES["decade"].format(digit_by_digit(decade.year)),
    Year: lambda year, _: year.era + digit_by_digit(year.year),
}
