"""Dates and years. The day and the month are ordinals."""

from dataclasses import dataclass
from functools import lru_cache

from tnorm.langs.yoruba.counts import ORDINAL_SUFFIX
from tnorm.langs.yoruba.cues import CUES, bare, word_before, words_after, words_before
from tnorm.langs.yoruba.numbers import fused_with_ni, joined, numeral, ordinal
from tnorm.langs.yoruba.orthography import IN_WORD
from tnorm.langs.yoruba.wording import PHRASES
from tnorm.rules import recognisers as shared
from tnorm.rules import times
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import DASH, Recogniser, checked_date, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Date

_ENGLISH_NAMES = {
    name[:length]: name
    for name in CUES["english_months"].listed
    for length in (3, 4 if name == "September" else 3, len(name))
}
SHORT_MONTHS = [short for short, name in _ENGLISH_NAMES.items() if short != name]
MONTHS = {
    bare(name): str(number)
    for row in ("months", "english_months")
    for number, names in enumerate(CUES[row].listed, 1)
    for name in names.split()
}
ROUND_DAYS = {"20": PHRASES["day_20"], "30": PHRASES["day_30"]}
_MONTH_ORDINALS = ("kin", *(bare(ordinal(str(month))).partition("-")[0] for month in range(1, 13)))
_WHOLE = r"(?![.,:/]?\d)"
_WHOLE_DAY = r"(?![.:/]?\d|,\d{1,3}(?!\d))"
_DAYS = rf"(?P<day>\d\d?)(?:{ORDINAL_SUFFIX})?(?:(?: ?{DASH} ?| s[ií] )(?P<last>\d\d?)(?:{ORDINAL_SUFFIX})?)?"
_YEAR = rf"(?:,? ?(?P<year>[12]\d{{3}}){_WHOLE})?"
_MONTH_NAME = rf"(?P<month>\p{{Lu}}{IN_WORD}{{2,11}}+)(?!{IN_WORD})"
_MONTH_WORD = "[Oo][sṣSṢ][uùúUÙ]"
_BEFORE_NAME = rf"[\d](?!\d\d|\d?,? {_MONTH_WORD})(?=.{{0,16}}? [\p{{Lu}}])"


@dataclass(slots=True)
class WordedDate(Date):
    """A date that names its month, or runs over several days."""

    month_name: str = ""
    """The name as it was written. If a caller changes `month` to another one, the ordinal is said in its place."""
    last_day: str = ""


@dataclass(slots=True)
class FusedDay(Date):
    """A day whose token includes the ọjọ́ or lọ́jọ́ before it, since ọjọ́ 20 is one word: ogúnjọ́."""

    noun: str = ""


@dataclass(slots=True)
class Decade(Date):
    """1990s"""


@lru_cache(maxsize=512)
def year_words(digits: str) -> str:
    """This century's years count on from ẹgbàá, 2,000."""
    if len(digits) != 4 or not "2000" < digits < "2100":
        return numeral(digits)
    rest = numeral(digits[2:])
    return PHRASES["years_from_2000"] + (rest if digits[3] != "0" or digits == "2010" else fused_with_ni(rest))


def _day_words(first: str, last: str, before: str) -> str:
    days = joined(ordinal(first), last and joined(PHRASES["to"], ordinal(last)))
    if before in CUES["day"]:
        return days
    return ROUND_DAYS[first] if first in ROUND_DAYS and not last else joined(PHRASES["day"], days)


def _say_date(date: Date, context: Context, month_name: str = "", last_day: str = "") -> str:
    """Each part follows its noun: ọjọ́, oṣù or ọdún. A noun that is written is not repeated. A lone year has none."""
    words = []
    if date.day:
        words.append(_day_words(date.day, last_day, word_before(context)))
    if date.month:
        is_named = not words and word_before(context) in CUES["month"]
        name = month_name if MONTHS.get(bare(month_name)) == date.month else ordinal(date.month)
        words += "" if is_named else PHRASES["month"], name
    if date.year:
        words += PHRASES["year"] if words else "", year_words(date.year)
    return joined(*words, date.era)


def _say_fused_day(date: FusedDay, context: Context) -> str:
    words = _say_date(date, context.alone())
    words = fused_with_ni(words) if date.noun.startswith(("l", "L")) else words
    return words[0].upper() + words[1:] if date.noun[:1].isupper() else words


def _say_decade(decade: Decade, context: Context) -> str:
    return joined("" if word_before(context) in CUES["year"] else PHRASES["decade"], year_words(decade.year))


def _parse_days(match: Match, month: str = "", name: str = "") -> WordedDate | None:
    year, day, last = map(unpadded, (match.groupdict().get("year"), match["day"], match["last"]))
    exist = checked_date(None, month or "1", day) and (not last or checked_date(None, month or "1", last))
    return WordedDate(year, month, day, month_name=name, last_day=last) if exist else None


def _parse_named_month(match: Match) -> WordedDate | None:
    """A Yorùbá name follows its day, and one that is also a common word needs a year."""
    name = _ENGLISH_NAMES.get(match["month"], match["month"])
    is_sure = name in _ENGLISH_NAMES or (
        match.start("month") > match.start("day") and (match["year"] or name not in CUES["not_only_months"])
    )
    return _parse_days(match, month, name) if is_sure and (month := MONTHS.get(bare(name))) else None


def _names_month(word: str, name: str) -> bool:
    """Oṣù Ẹrẹ́nà, or oṣù kẹta."""
    return word in CUES["month"] and (name in MONTHS or name.startswith(_MONTH_ORDINALS))


def _is_day(hit: Hit) -> bool:
    """Ọjọ́ 14 is fourteen days, unless a month follows."""
    after, name, beyond, _ = words_after(hit)
    if _names_month(after, name):
        return True
    is_named = isinstance(hit.value, FusedDay) or word_before(hit) in CUES["day"]
    if name.isdecimal() and after in CUES["not_nouns"]:  # ọjọ́ 4 àti 5 oṣù kẹta
        after = beyond
    return is_named and (after in CUES["month"] or after in MONTHS)


_is_dated = times.is_month_and_day(CUES["dated"])


def _is_day_and_month(hit: Hit) -> bool:
    """25/11 needs no cue, since it is no likely fraction."""
    return int(hit["one"]) > len(CUES["months"].listed) or _is_dated(hit)


def _is_month(hit: Hit) -> bool:
    """Oṣù 3 is three months, unless the words round it make a date."""
    word, *earlier = words_before(hit)
    after = words_after(hit)[0]
    if word not in CUES["month"] or after in CUES["span_of_time"]:
        return False
    has_day = earlier[1] in CUES["day"] or earlier[0].endswith(tuple(map(bare, ROUND_DAYS.values())))
    has_year = after in CUES["year"] or (after.isdecimal() and len(after) == 4)
    return has_day or has_year or word == bare(fused_with_ni(PHRASES["month"])) or earlier[0] in CUES["in"]


def _is_year(hit: Hit) -> bool:
    if word_before(hit) in CUES["year"]:
        return True
    earlier = words_before(hit)
    if earlier[0] in CUES["english_months"] or _names_month(earlier[1], earlier[0]):
        return True
    # The second of two: ọdún 2015-2017, ọdún 2015 sí 2017.
    other, word, *_ = earlier[earlier[0] in CUES["not_nouns"] :]
    return len(other) == 4 and other.isdecimal() and word in CUES["year"]


def _parse_year(match: Match) -> Date:
    return Date(ascii_digits(match["year"]))


HASHTAG_YEAR = Recogniser(
    "year", r"#(?P<year>(?:18|19|20)(?![05]0)\d\d)(?![.,:]?\d)", r"[#](?=\d{4})", _parse_year
).rule(examples={"#2016": "ẹgbàálémẹ́rìndínlógún"})
"""Round sums such as #2000 are naira."""

RULES = (
    times.TIMESTAMP.rule(
        name="date", examples={"2000-05-03T09:00Z": "ọjọ́ kẹta oṣù karùn-ún ọdún ẹgbẹ̀rún méjì ní aago mẹ́sàn-án àárọ̀ UTC"}
    ),
    shared.year_first_date().rule(examples={"2016-05-03": "ọjọ́ kẹta oṣù karùn-ún ọdún ẹgbàálémẹ́rìndínlógún"}),
    shared.year_last_date(day_first=True, year=r"\d{4}|(?<=/)\d\d").rule(
        examples={"20/1/2000": "ogúnjọ́ oṣù kìíní ọdún ẹgbẹ̀rún méjì"}
    ),
    times.year_and_month("[-/]").rule(examples={"2020-05": "oṣù karùn-ún ọdún ẹgbàálélógún"}),
    times.MONTH_AND_YEAR.rule(examples={"05/2020": "oṣù karùn-ún ọdún ẹgbàálélógún"}),
    times.expiry(CUES["expires"]).rule(examples={"yóò parí ní 09/30": "yóò parí ní oṣù kẹsàn-án ọdún ẹgbàálélọ́gbọ̀n"}),
    times.month_and_day(day_first=True).rule(
        examples={"ọjọ́ Ẹtì 3/4": "ọjọ́ Ẹtì ọjọ́ kẹta oṣù kẹrin"}, when=_is_day_and_month
    ),
    Recogniser("date", rf"{_DAYS},? (?:of )?{_MONTH_NAME}{_YEAR}", _BEFORE_NAME, _parse_named_month).rule(
        examples={"3 Ẹrẹ́nà 2020": "ọjọ́ kẹta oṣù Ẹrẹ́nà ọdún ẹgbàálélógún", "2nd May": "ọjọ́ kejì oṣù May"}
    ),
    Recogniser(
        "date", rf"{_DAYS}{_WHOLE_DAY}(?![%\p{{L}}]){_YEAR}", r"[\d](?<=[a-z.] .)(?!\d\d)", _parse_named_month
    ).rule(
        examples={"Oct. 4-6": "ọjọ́ kẹrin sí kẹfà oṣù October"},
        before=rf"(?P<lead>(?<!{IN_WORD})(?:{_MONTH_WORD} )?(?P<month>[ADFJMNOS][a-z]{{2,8}})\.? )",
    ),
    Recogniser(
        "day",
        rf"(?P<day>[23]0)(?:{ORDINAL_SUFFIX})?{_WHOLE}",
        r"[23](?=0(?!\d))(?<= .)",
        lambda match: FusedDay(day=match["day"], noun=match["lead"].strip()),
        lambda hit: hit.value.noun in CUES["day"] and _is_day(hit),
    ).rule(
        examples={"Ọjọ́ 30 oṣù kejìlá": "Ọgbọ̀njọ́ oṣù kejìlá", "lọ́jọ́ 20 oṣù kẹta": "lógúnjọ́ oṣù kẹta"},
        before=rf"(?<!{IN_WORD})(?P<lead>[lL]?[oóọOỌ]\p{{M}}?j{IN_WORD}{{1,2}} )",
    ),
    Recogniser("day", _DAYS + _WHOLE, r"[\d](?!\d\d)", _parse_days, _is_day).rule(
        examples={"ọjọ́ 7 oṣù kejì": "ọjọ́ keje oṣù kejì", "7 Oṣù Ògún": "ọjọ́ keje Oṣù Ògún"},
        then=rf"(?:(?=,? {_MONTH_WORD})|(?<=[jJ]{IN_WORD}{{1,2}} \d.{{0,12}}))",
    ),
    Recogniser(
        "month",
        rf"\d\d?{_WHOLE}(?!{DASH}\d)",
        r"[\d](?<=[uùúUÙ] .)",
        lambda m: checked_date(None, m[0], None),
        _is_month,
    ).rule(examples={"ọjọ́ 17 oṣù 5": "ọjọ́ kẹtàdínlógún oṣù karùn-ún"}, before="[sṣSṢ][uùúUÙ] "),
    Recogniser(
        "year",
        rf"(?P<year>[12]\d\d0)'?s(?!{IN_WORD})",
        r"[12](?=\d\d0'?s)",
        lambda match: Decade(unpadded(match["year"])),
    ).rule(examples={"2010s": "àwọn ọdún ẹgbàálémẹ́wàá"}),
    Recogniser("year", r"(?P<year>[12]\d{3})(?![.,:]?\d)", r"[12](?=\d{3})", _parse_year, _is_year).rule(
        examples={"ọdún 2016": "ọdún ẹgbàálémẹ́rìndínlógún"}
    ),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Date: _say_date,
    Decade: _say_decade,
    FusedDay: _say_fused_day,
    WordedDate: lambda date, context: _say_date(date, context, date.month_name, date.last_day),
}
