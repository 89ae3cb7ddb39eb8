"""Dates and times. A year is read digit by digit, and a length of time as a cardinal."""

from functools import lru_cache

from tnorm.langs.chinese.cues import AMOUNTS, Cue, is_amount, is_measured
from tnorm.langs.chinese.numbers import cardinal, digit_by_digit
from tnorm.langs.chinese.triggers import LETTERED, LINKED, LONG
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import DIGIT, IN_SUM, RANGE_DASH, Recogniser, checked_date, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits, is_unspaced
from tnorm.rules.values import Date, Number, Range, Time

ERAS, REIGNS, TIMES_OF_DAY = Cue("eras"), Cue("reigns"), Cue("times_of_day")
_SEASONS = Cue("seasons")
_BEFORE_YEAR, _AFTER_SHORT_YEAR = Cue("before_year"), Cue("after_short_year")
_BEFORE_DURATION, _LOOSELY_BEFORE_DURATION = Cue("before_duration"), Cue("loosely_before_duration")
_AFTER_DURATION, _AFTER_ROUND_DURATION = Cue("after_duration"), Cue("after_round_duration")
_BEFORE_DAY, _AFTER_DAY = Cue("before_day"), Cue("after_day")
_SURELY_BEFORE_DURATION, _FALSE_DURATIONS = Cue("surely_before_duration"), Cue("false_durations")
_LOOSELY_BEFORE_YEAR = Cue("loosely_before_year")

_HEDGES_AND_RANGES = "0123456789 -–—－~～至到大约約为為是有了"
_MONTH = compile_pattern(r" ?(?:\d\d?|[正一二三四五六七八九十]{1,2}) ?月")
_RANGE_GOES_ON = compile_pattern(rf" ?(?:{RANGE_DASH}|[至到]){{1,2}} ?前?\d{{3,4}} ?年")
_AGO = compile_pattern("(?<![在于於到]2000年)前|前[的就已，]")  # 在2000年前完成 sets a deadline
_BRACKETED = behind(r"[(（]\D{0,3}|\p{Latin}\.?[,，]? ?")
_ABOUT = behind(r"\p{Han}(?<![至到于於])[约約] ?")  # 约 alone, as in （约701年）, hedges a date
_CLAUSE_START = behind("^|[，；：]")
_LASTING = compile_pattern("[间間内內里裡来來]|[以之]?[前后後]|多|半")
_PERIOD_WORD = behind("[午晨晚早夜][上间間]? ?")


def _is_year(digits: str, text: str, start: int, end: int) -> bool:
    """Whether the number that starts at `start`, with its 年 ending at `end`, names a year."""
    if len(digits) == 4 and "1000" < digits < "2100":
        if digits[-1] != "0":
            return not text.endswith(_SURELY_BEFORE_DURATION.words, 0, start)
    elif digits[0] == "0":
        return True
    elif REIGNS.precedes(text, start):
        return False
    elif len(digits) == 2:
        return _is_short_year(digits, text, start, end)
    if digits.endswith("000") and text.endswith("前", 0, start):
        return False  # 公元前三千年
    if ERAS.leads_to(text, start, "0123456789 -–—－~～至到前") or _MONTH.match(text, end):
        return True
    return not _is_duration(digits, text, start, end)


def _is_short_year(digits: str, text: str, start: int, end: int) -> bool:
    """86年8月, 在97年. Smaller numbers are more often the years of a reign, or of the first century."""
    if digits < "50" or ERAS.precedes(text, start):
        return False
    if _MONTH.match(text, end) or text.endswith("生于", 0, start):
        return True
    if _BEFORE_DURATION.precedes(text, start) or _AFTER_DURATION.follows(text, end):
        return False
    if _AFTER_SHORT_YEAR.follows(text, end):
        return True
    is_placed = text.endswith(tuple("于於在自从從"), 0, start) or _CLAUSE_START.match(text, start) is not None
    return is_placed and digits > "80" and digits != "90" and end < len(text) and not _LASTING.match(text, end)


def _is_duration(digits: str, text: str, start: int, end: int) -> bool:
    is_round = digits.endswith(("00", "50"))
    is_modern = len(digits) == 4 and "1700" < digits < "2100"
    if text.startswith("代", end):
        return False
    if _BEFORE_DURATION.leads_to(text, start, _HEDGES_AND_RANGES) or _BEFORE_DURATION.precedes(text, start):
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


def _parse_written_date(match: Match) -> Date | None:
    year, month, day = match.groups("")
    if month and (not year or len(year) == 4):
        return Date(year, month, day)
    end = match.start("month") if month else match.end()
    return Date(year, month, day) if _is_year(year, match.string, match.start(), end) else None


WRITTEN_DATE = Recogniser(
    "date",
    r"(?<!第)(?:(?P<year>[0-9]{2,4}+) ?年|(?=(?:1[0-2]|0?[1-9])月[0-9][0-9]?日(?!\p{M})))"
    r"(?:0?(?P<month>1[0-2]|[1-9])月(?:0?(?P<day>[1-9][0-9]?)日)?)?(?!\p{M})",
    DIGIT,
    _parse_written_date,
)


def _parse_listed_year(match: Match) -> Date | None:
    is_year = len(match[0]) == len(match["last"]) or len(match[0]) == 4
    return Date(match[0]) if is_year and _ends_in_year(match[0], match["last"], match, match.end("last")) else None


def _ends_in_year(first: str, last: str, match: Match, end: int) -> bool:
    """Whether a range or a list that runs to `end` is one of years. 2008-09 has only its first in full."""
    text = match.string
    end += text.startswith(" ", end)
    if text.startswith("年", end):
        return _is_year(last if len(last) > 2 else first, text, match.start(), end + 1)
    return len(first) == 4 and "1800" < first < "2100" and _SEASONS.follows(text, end)


LISTED_YEAR = Recogniser(
    "year",
    r"[0-9]{3,4}+(?=(?: ?[至到、和与與及或] ?前?(?P<last>[0-9]{2,4}+)){1,8}+)",
    r"[\d](?=\d{2,3} ?[至到、和与與及或])",
    _parse_listed_year,
)
"""A year that shares its 年 with a later one: 1944至1980年."""


def _parse_bare_year(match: Match) -> Date | None:
    year, text, (start, end) = match[0], match.string, match.span()
    if ERAS.precedes(text, start) or (year > "1800" and _SEASONS.follows(text, end)):
        return Date(year)
    if is_amount(text, end) or year.endswith("00"):
        return None
    if _BRACKETED.match(text, start):
        return Date(year)
    is_alone = not text[:start][-2:].strip() and not text[end : end + 2].strip(" .。")
    is_dated = text.endswith(("于", "於"), 0, start) and text[start - 2 : start - 1] not in "等大小高低多少"
    is_counted = AMOUNTS.leads_to(text, start, " :：") and not is_dated
    return Date(year) if year > "1800" and not is_alone and not is_counted else None


BARE_YEAR = Recogniser(
    "year",
    r"(?:1[0-9]|20)[0-9][0-9](?![.,]?\d| ?[-+*×÷=/] ?\d)(?<![+*×÷=] ?....)",
    LONG,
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
    return Range(Number(low), Number(high)) if is_years else None


YEAR_RANGE = Recogniser(
    "year_range",
    rf"(?=[0-9]{{4}}|[0-9]{{3}}\D{{1,4}}[0-9]{{2,4}} ?[年)）]|[0-9]{{3}}\W{{1,4}}前"
    r"|[0-9]{2}\D[0-9]{2} ?[赛賽球马馬学學年财財])"
    rf"(?P<low>[0-9]{{2,4}}+)(?: ?{RANGE_DASH}{{1,2}} ?|/)(?P<era>前?)(?P<high>[0-9]{{2,4}}+)"
    rf"(?![-./]?\d| ?[%\p{{Latin}}])(?!{IN_SUM})",
    LINKED,
    _parse_year_range,
)


def _parse_year_month(match: Match) -> Date | None:
    return None if is_measured(match.string, match.end()) else checked_date(match["year"], match["month"], None)


YEAR_MONTH = Recogniser(
    "date",
    r"(?:(?P<year>(?:19|20)\d\d)(?:[-/]|\.(?=0))(?P<month>\d\d|(?<=/)\d)|(?P<month>[01]\d)[-/](?P<year>(?:19|20)\d\d))"
    r"(?![-./]?\d| ?[%\p{Latin}])",
    (LINKED, r"[\d](?=\d{3}\.0)"),
    _parse_year_month,
)


def _parse_month_day(match: Match) -> Date | None:
    """Without a cue or a padding zero, 5/20 is a fraction and 5-20 a range."""
    text, (start, end) = match.string, match.span()
    is_padded = len(match[0]) == 5 and match[0][0] == "0" and not is_amount(text, end)
    is_cued = "/" in match[0] and (_BEFORE_DAY.leads_to(text, start, " :：") or _AFTER_DAY.follows(text, end))
    return checked_date(None, match["month"], match["day"]) if is_padded or is_cued else None


MONTH_DAY = Recogniser("date", r"(?=0|\d\d?/)(?P<month>\d\d?)[-/](?P<day>\d\d?)(?![-./:]?\d)", LINKED, _parse_month_day)


@lru_cache(maxsize=4096)
def _date_words(year: str, month: str, day: str) -> str:
    return (year and digit_by_digit(year) + "年") + (month and cardinal(month) + "月") + (day and cardinal(day) + "日")


def say_date(hit: Hit) -> str:
    date: Date = hit.value
    words = _date_words(date.year, date.month, date.day)
    is_named = date.day and hit.match.string.startswith(("日", "号", "號"), hit.end) and hit[0][-1] != "日"
    return words[:-1] if is_named else words


DECADE = Recogniser("year", r"(?:1[89]|20)[0-9]0s(?![\p{Latin}\p{M}])", LETTERED, lambda match: Date(match[0][:4]))


def say_year(hit: Hit) -> str:
    return digit_by_digit(hit.value.year)


def say_year_range(hit: Hit) -> str:
    return f"{digit_by_digit(hit.value.low.integer)}到{hit['era']}{digit_by_digit(hit.value.high.integer)}"


PADDED = Recogniser(
    "date", r"0[1-9](?= ?[月日时時点點]|(?<=月 ?..)[号號])", "[0]", lambda match: Number(unpadded(match[0]))
)
"""The zero of 02月 and 08时 is silent."""


def say_event(hit: Hit) -> str:
    """3·15 is 三一五, and 11·11 is known as 双十一."""
    date: Date = hit.value
    if date.month == date.day and len(date.month) == 2:
        return "双" + cardinal(date.month)
    return digit_by_digit(ascii_digits(hit["month"] + hit["day"]))


EVENT = Recogniser(
    "event",
    r"(?P<month>\d\d?)(?:[·‧・•]|\.(?=\d\d?[”」]? ?(?:事件|事[变變故]|大?地震|晚[会會]|大促)))"
    r"(?P<day>\d\d?)(?![·.]?\d)",
    r"[\d](?=\d?(?:[·‧・•]|\.\d\d?[”」]? ?[事大地晚]))",
    lambda match: checked_date(None, match["month"], match["day"]),
)


RACE_TIME = Recogniser(
    "time",
    r"(?P<minute>\d\d?):(?P<second>[0-5]\d)\.(?P<decimals>\d{1,3})(?!\d)",
    LINKED,
    lambda match: Time("", unpadded(match["minute"]), unpadded(match["second"])),
)


def say_race_time(hit: Hit) -> str:
    time: Time = hit.value
    minutes = "两" if time.minute == "2" else cardinal(time.minute)
    return f"{minutes}分{_sixtieths(time.second, '秒')}{digit_by_digit(ascii_digits(hit['decimals']))}"


def _sixtieths(digits: str, name: str) -> str:
    return ("零" if len(digits) == 1 and digits != "0" else "") + cardinal(digits) + name


def say_time(hit: Hit) -> str:
    time: Time = hit.value
    words = ("两" if time.hour == "2" else cardinal(time.hour)) + "点"
    if time.second.strip("0"):
        words += _sixtieths(time.minute, "分") + _sixtieths(time.second, "秒")
    elif time.minute.strip("0"):
        words += _sixtieths(time.minute, "分")
    if not time.period or hit.preceded_by(_PERIOD_WORD):
        return words
    if time.hour == "12":
        return ("凌晨" if time.period == "am" else "中午") + words
    return ("上午" if time.period == "am" else "下午") + words
