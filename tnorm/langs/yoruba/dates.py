"""Dates, years and clock times. The day and the month are ordinals, and hours run from one to twelve."""

from tnorm.langs.yoruba.amounts import HALF
from tnorm.langs.yoruba.neighbours import (
    CUES,
    SPELLED_CUES,
    bare,
    follows,
    only_if,
    word_after,
    word_before,
    words_after,
    words_before,
)
from tnorm.langs.yoruba.numbers import fused_with_ni, joined, numeral, ordinal
from tnorm.langs.yoruba.orthography import IN_WORD
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import DASH, Recogniser, checked_date, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.values import Date, Time

ORDINAL_SUFFIX = rf"(?:st|nd|rd|th|ST|ND|RD|TH)(?!{IN_WORD})"
_ENGLISH_MONTHS = {
    name[:length]: (name, str(number))
    for number, name in enumerate(SPELLED_CUES["english_months"], 1)
    for length in (3, 4 if name == "September" else 3, len(name))
}
SHORT_MONTHS = [short for short, (name, _) in _ENGLISH_MONTHS.items() if short != name]
_MONTHS = {bare(name): str(number) for number, names in enumerate(SPELLED_CUES["months"], 1) for name in names.split()}
_ALSO_OTHER_THINGS = frozenset(map(bare, ("Ṣẹẹrẹ", "Ṣẹ́rẹ́", "Igbe", "Agẹmọ", "Ògún", "Ọ̀pẹ")))
"""Month names that make a date only with a year."""
_MONTH_ORDINALS = ("kin", *(bare(ordinal(str(month))).partition("-")[0] for month in range(1, 13)))
_WHOLE = r"(?![.,:/]?\d)"
_WHOLE_DAY = r"(?![.:/]?\d|,\d{1,3}(?!\d))"
_DAYS = rf"(?P<day>\d\d?)(?:{ORDINAL_SUFFIX})?(?:(?: ?{DASH} ?| s[ií] )(?P<last>\d\d?)(?:{ORDINAL_SUFFIX})?)?"
_YEAR = rf"(?:,? ?(?P<year>[12]\d{{3}}){_WHOLE})?"
_MONTH_NAME = rf"(?P<month>\p{{Lu}}{IN_WORD}{{2,11}}+)(?!{IN_WORD})"
_BEFORE_NAME = r"[\d](?!\d\d)(?=.{0,16}? [\p{Lu}])"
_MONTH_WORD = "[Oo][sṣSṢ][uùúUÙ]"
_ROUND_DAYS = {"20": "ogúnjọ́", "30": "ọgbọ̀njọ́"}
# Each holds from that hour on.
_PARTS_OF_DAY = {19: "alẹ́", 16: "ìrọ̀lẹ́", 12: "ọ̀sán", 5: "àárọ̀", 0: "òru"}


def _year(digits: str) -> str:
    """This century's years count on from ẹgbàá, 2,000."""
    if len(digits) != 4 or not "2000" < digits < "2100":
        return numeral(digits)
    rest = numeral(digits[2:])
    return "ẹgbàálé" + (rest if digits[3] != "0" or digits == "2010" else fused_with_ni(rest))


def _days(hit: Hit, first: str, last: str = "") -> str:
    """Ọjọ́ and the ordinal, or only the ordinal after a written ọjọ́."""
    days = joined(ordinal(first), last and f"sí {ordinal(last)}")
    if word_before(hit.match.string, hit.start) in CUES["day"]:
        return days
    return _ROUND_DAYS[first] if first in _ROUND_DAYS and not last else f"ọjọ́ {days}"


def _say_date(hit: Hit) -> str:
    date: Date = hit.value
    return joined(_days(hit, date.day), "oṣù", ordinal(date.month), "ọdún", _year(date.year))


def _parse_named_month(match: Match) -> Date | None:
    name = match["month"]
    if name in _ENGLISH_MONTHS:
        month = _ENGLISH_MONTHS[name][1]
    elif match.start("month") > match.start("day") and (match["year"] or bare(name) not in _ALSO_OTHER_THINGS):
        month = _MONTHS.get(bare(name), "0")
    else:
        return None
    is_range_of_days = not match["last"] or checked_date(None, month, match["last"])
    return checked_date(match["year"], month, match["day"]) if is_range_of_days else None


def _say_named_month(hit: Hit) -> str:
    date: Date = hit.value
    name, _ = _ENGLISH_MONTHS.get(hit["month"], (hit["month"], ""))
    return joined(_days(hit, date.day, unpadded(hit["last"])), "oṣù", name, date.year and f"ọdún {_year(date.year)}")


def _is_month_name(word: str) -> bool:
    return word in _MONTHS or word in CUES["english_months"]


def _names_month(word: str, name: str) -> bool:
    """Oṣù Ẹrẹ́nà, or oṣù kẹta."""
    return word in CUES["month"] and (_is_month_name(name) or name.startswith(_MONTH_ORDINALS))


def _parse_day(match: Match) -> Date | None:
    """Ọjọ́ 14 is fourteen days, unless a month follows."""
    day, (after, name, *_) = unpadded(match["day"]), words_after(match.string, match.end())
    is_date = (after in CUES["month"] or _is_month_name(after)) if follows(match, "day") else _names_month(after, name)
    return Date(day=day) if is_date and 1 <= int(day) <= 31 else None


def _is_year(match: Match, _: Date) -> bool:
    earlier = words_before(match.string, match.start())
    if earlier[0] in CUES["english_months"] or _names_month(earlier[1], earlier[0]):
        return True
    # The second of two: ọdún 2015-2017, ọdún 2015 sí 2017.
    other, word, *_rest = earlier[earlier[0] in CUES["not_nouns"] :]
    return follows(match, "year") or (len(other) == 4 and other.isdecimal() and word in CUES["year"])


def _say_round_day(hit: Hit) -> str:
    day = _ROUND_DAYS[hit.value.day]
    day = fused_with_ni(day) if hit["lead"][0] in "lL" else day
    return day[0].upper() + day[1:] if hit["lead"][0].isupper() else day


def _is_month(match: Match, _: Date) -> bool:
    """Oṣù 3 is three months, unless the words round it make a date."""
    if not follows(match, "month"):
        return False
    word, *earlier = words_before(match.string, match.start())
    after = words_after(match.string, match.end())[0]
    if after in CUES["span_of_time"]:
        return False
    has_day = earlier[1] in CUES["day"] or earlier[0].endswith(tuple(map(bare, _ROUND_DAYS.values())))
    has_year = after in CUES["year"] or (after.isdecimal() and len(after) == 4)
    return has_day or has_year or word == bare("lóṣù") or earlier[0] in CUES["in"]


def _say_time(hit: Hit) -> str:
    time: Time = hit.value
    text, hour, minute = hit.match.string, int(time.hour), int(time.minute or 0)
    if time.period and hour <= 12:
        hour = hour % 12 + 12 * (time.period == "pm")
    has_seconds = bool(time.second.strip("0"))
    is_to_the_hour = minute > 30 and not has_seconds
    words = ["" if word_before(text, hit.start) in CUES["hour"] else "aago"]
    words.append(numeral(str((hour + is_to_the_hour) % 12 or 12)))
    if is_to_the_hour:
        words += "ku ìṣẹ́jú", numeral(str(60 - minute))
    elif minute == 30:
        words.append(HALF)
    elif minute:
        words += "kọjá ìṣẹ́jú", numeral(time.minute)
    if has_seconds:
        words += "àti ìṣẹ́jú àáyá", numeral(time.second)
    if (time.period or not 1 <= hour <= 12) and word_after(text, hit.end) not in CUES["part_of_day"]:
        words.append(next(part for start, part in _PARTS_OF_DAY.items() if hour % 24 >= start))
    return joined(*words)


DATE_RULES = (
    shared.year_first_date().rule(_say_date, {"2016-05-03": "ọjọ́ kẹta oṣù karùn-ún ọdún ẹgbàálémẹ́rìndínlógún"}),
    shared.year_last_date(day_first=True, year=r"\d{4}|(?<=/)\d\d").rule(
        _say_date, {"20/1/2000": "ogúnjọ́ oṣù kìíní ọdún ẹgbẹ̀rún méjì"}
    ),
    Recogniser("date", rf"{_DAYS},? (?:of )?{_MONTH_NAME}{_YEAR}", _BEFORE_NAME, _parse_named_month).rule(
        _say_named_month, {"3 Ẹrẹ́nà 2020": "ọjọ́ kẹta oṣù Ẹrẹ́nà ọdún ẹgbàálélógún", "2nd May": "ọjọ́ kejì oṣù May"}
    ),
    Recogniser("date", rf"{_DAYS}{_WHOLE_DAY}(?![%\p{{L}}]){_YEAR}", r"[\d](?<=[a-z.] .)", _parse_named_month).rule(
        _say_named_month,
        {"Oct. 4-6": "ọjọ́ kẹrin sí kẹfà oṣù October"},
        before=rf"(?P<lead>(?<!{IN_WORD})(?:{_MONTH_WORD} )?(?P<month>[ADFJMNOS][a-z]{{2,8}})\.? )",
    ),
    Recogniser("day", rf"(?P<day>[23]0)(?:{ORDINAL_SUFFIX})?{_WHOLE}", r"[23](?=0)", _parse_day).rule(
        _say_round_day,
        {"Ọjọ́ 30 oṣù kejìlá": "Ọgbọ̀njọ́ oṣù kejìlá", "lọ́jọ́ 20 oṣù kẹta": "lógúnjọ́ oṣù kẹta"},
        before=rf"(?<!{IN_WORD})(?P<lead>[lL]?[oóọOỌ]\p{{M}}?j{IN_WORD}{{1,2}} )",
    ),
    Recogniser("day", _DAYS + _WHOLE, r"[\d](?!\d\d)", _parse_day).rule(
        lambda hit: _days(hit, hit.value.day, unpadded(hit["last"])),
        {"ọjọ́ 7 oṣù kejì": "ọjọ́ keje oṣù kejì", "7 Oṣù Ògún": "ọjọ́ keje Oṣù Ògún"},
        then=rf"(?:(?=,? {_MONTH_WORD})|(?<=[jJ]{IN_WORD}{{1,2}} \d.{{0,12}}))",
    ),
    only_if(
        Recogniser(
            "month",
            rf"\d\d?{_WHOLE}(?!{DASH}\d)",
            r"[\d](?<=[uùúUÙ] .)",
            lambda match: checked_date(None, match[0], None),
        ),
        _is_month,
    ).rule(
        lambda hit: ordinal(hit.value.month), {"ọjọ́ 17 oṣù 5": "ọjọ́ kẹtàdínlógún oṣù karùn-ún"}, before="[sṣSṢ][uùúUÙ] "
    ),
    only_if(
        Recogniser("year", r"[12]\d{3}(?![.,:]?\d)", r"[12](?=\d{3})", lambda match: Date(unpadded(match[0]))),
        _is_year,
    ).rule(lambda hit: _year(hit.value.year), {"ọdún 2016": "ọdún ẹgbàálémẹ́rìndínlógún"}),
    # A hashtag. Round sums such as #2000 are naira.
    Recogniser(
        "year",
        r"#(?P<year>(?:18|19|20)(?![05]0)\d\d)(?![.,:]?\d)",
        r"[#](?=\d{4})",
        lambda match: Date(unpadded(match["year"])),
    ).rule(lambda hit: _year(hit.value.year), {"#2016": "ẹgbàálémẹ́rìndínlógún"}),
)

TIME_RULES = (
    shared.clock_time().rule(
        _say_time,
        {"7:23": "aago méje kọjá ìṣẹ́jú mẹ́tàlélógún", "aago 11:50 pm": "aago méjìlá ku ìṣẹ́jú mẹ́wàá alẹ́"},
        then=rf"(?: ?hrs?(?!{IN_WORD}))?",
    ),
    shared.HOUR_WITH_PERIOD.rule(_say_time, {"9.30am": "aago mẹ́sàn-án ààbọ̀ àárọ̀"}),
    only_if(shared.clock_time(r"\."), lambda match, _: follows(match, "hour")).rule(
        _say_time, {"aago 1.00": "aago kan"}
    ),
)
