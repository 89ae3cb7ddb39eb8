"""Dashes and tildes between things that other rules read: the ends of a range, or a title and a year."""

from dataclasses import replace

from tnorm.langs.chinese.amounts import RANGE_LINK
from tnorm.langs.chinese.cues import CUES, is_measured
from tnorm.rules.patterns import class_of, compile_pattern
from tnorm.rules.recognisers import RANGE_DASH
from tnorm.rules.signs import sign
from tnorm.rules.types import Hit

_ENDS, _OPENERS = CUES["range_ends"], CUES["range_openers"]
_DASH_BEFORE_AMOUNT = rf"{RANGE_DASH}(?=.?.?(?:\d|{class_of(word[0] for word in _OPENERS.words)}|[前今]))"
_FIRST_END = (
    rf"\d\)? ?(?:{_ENDS.pattern}{{1,2}}|[%％℃°′″][NSEWCF]?|[AaPp]\.?[Mm]\.?)[)）]?"
    r"|\d:\d\d|\d\d[./]\d\d?[./]\d\d?|\d[/.]\d\d?(?!.{1,12}=)"
)
_SHARE_OR_DEGREES = compile_pattern(r"[\d.]{1,8}[%％℃°度]")


def _is_no_minus(hit: Hit) -> bool:
    """After a date, a dash before a share or a temperature is its sign: 1月-5℃."""
    return not (hit.before.endswith(("年", "月", "日")) and len(hit[0]) == 1 and hit.followed_by(_SHARE_OR_DEGREES))


BETWEEN_ENDS = replace(
    sign(
        "range",
        "to",
        rf"(?<=(?:{_FIRST_END})(?P<lead> ?)){RANGE_LINK} ?(?={_OPENERS.pattern}?前?[-−]?\d|今)",
        _DASH_BEFORE_AMOUNT,
    ),
    when=_is_no_minus,
)
"""5月1日-3日, 9:00～17:00"""

BETWEEN_LIKE_AMOUNTS = sign(
    "range",
    "to",
    rf"(?<=\d(?P<counter>\p{{Han}}{{1,3}}|[A-Za-z]{{1,3}})){RANGE_DASH}(?=\d[\d,.]{{0,20}}+(?P=counter)(?!\p{{Latin}}))",
    _DASH_BEFORE_AMOUNT,
)
"""3个-5个"""

BEFORE_LAST_YEAR = sign(
    "range",
    "to",
    rf"(?<=[\p{{Han}}?？)）]|[(（][^()（）]{{0,16}}[\p{{Han}}?？](?P<lead> )){RANGE_DASH}(?(lead) ?)(?=前?\d{{1,4}}年)"
    rf"|^{RANGE_DASH}(?=前?\d{{1,4}}年[\d月日]{{0,6}}[)）])",  # a question mark has ended the sentence
    _DASH_BEFORE_AMOUNT,
)
"""（生年不详－220年）"""

_NUMERAL, _WEEK = "[〇零一二两兩三四五六七八九十]", "(?:[周週]|星期)"
BETWEEN_WORDS = sign(
    "range",
    "to",
    rf"(?<={_NUMERAL}[百千万萬亿億]{{0,2}})[~～〜](?={_NUMERAL}(?![起定会會下些直般样樣切]))"
    rf"|(?<={_WEEK}[一二三四五六日])[-–—－~～〜](?={_WEEK}[一二三四五六日天])"
    r"|(?<=(?P<last>[代期月年日省市站岁歲点點]))[~～〜](?=\p{Han}{1,5}(?P=last))",
    ("[~～〜]", "[-–—－](?=[周週星])"),
)
"""三~五天, 周一-周五, 唐代～宋代. Other tildes among words are a tone of voice."""

AFTER_TITLE = replace(
    sign("year", "pause", r"(?<=\p{Han})[-–－](?=(?:19|20)\d\d\p{Han}{2})", r"[-–－](?=\d{4})"),
    when=lambda hit: not is_measured(hit.text, hit.end + 4),
)
"""A dash between a title and a year is no minus: 引爆一座城-2018马拉松."""
