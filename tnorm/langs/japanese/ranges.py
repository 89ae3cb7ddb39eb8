"""Reads the wave and the dash as から and まで, whatever their two ends are."""

from dataclasses import dataclass
from typing import Any, ClassVar

from tnorm.langs.japanese.amounts import NOTATION
from tnorm.langs.japanese.cues import COUNTERS, may_count
from tnorm.langs.japanese.kana import KATAKANA
from tnorm.langs.japanese.long_vowels import WAVE
from tnorm.langs.japanese.triggers import RANGED, SLASHED, or_signed
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules import signs
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import DASH, Recogniser, unpadded
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Number, Phrase, Range

ANY_WAVE = f"[{WAVE}~]"
COUNTED = rf"(?:{NOTATION.unsigned}{COUNTERS.pattern}{{1,3}}+){{1,5}}+"
"""Numbers with their counters: 3月31日, 1万5000円."""

_COUNTED_PART = compile_pattern(rf"({NOTATION.unsigned})(\D*)")
_OPENING = r"(?:^|[\p{Ps}:：、,はがをで]) ?"
_OPEN_WAVE, _LIMIT_WORD = behind(f"{_OPENING}{WAVE} ?"), compile_pattern("まで|迄|以[下内]")

_NOUN = rf"[\p{{Han}}{KATAKANA}ー\p{{Latin}}]"
_AMOUNT = rf"\d ?(?:[{_NOUN}%％‰℃°²³/′″]|か[月国所]|つ|ごろ|すぎ|半ば|初め|終わり){{0,10}}"
_ASIDE = r"(?: ?[(（〈][^()（）〈〉]{1,20}[)）〉]|[)）〉])?"
_CALENDAR = r"\d(?:[年月日時分]|世紀)(?:[代度頃末半]|ごろ|[初前中後末上下][頭期半旬葉])?"
_ONTO_CALENDAR = r"\p{Han}{0,4}(?:\d{1,4}(?:/\d{1,4}(?=年))?|元)(?:[年月日時]|世紀)|現在"
_CLOCK_OR_DATE = r"\d:\d\d(?: ?[AaPp][Mm])?|\d[/.]\d\d?[/.]\d\d?|\d{4}-\d\d-\d\d|\d/\d\d?(?=[(（]|-\d\d?/\d)"
_ENDS_OF_ONE_KIND = [
    (behind(f"(?:{low}){_ASIDE}"), compile_pattern(high))
    for low, high in (
        (f"{_CALENDAR}[?？]?|不[明詳]|[?？]", _ONTO_CALENDAR),
        (_CALENDAR, "(?:没年)?不[明詳]"),
        (r"\d ?(?:[cmk]?m|[mk]?g|m[lL])", r"\d[\d.,]{0,12}+ ?(?:[cmk]?m|[mk]?g|m[lL])(?![\p{Latin}\d]| ?[=＝])"),
        ("曜日?", "[月火水木金土日]曜"),
        (_CLOCK_OR_DATE, r"(?!\d++/\d++ ?[=＝])翌?\d{1,4}[-:/.]\d"),
    )
]
_SAME_COUNTER = compile_pattern(
    rf"(?<=\d(?P<counter>[\p{{Han}}{KATAKANA}ー]{{1,6}})) ?{DASH} ?"
    r"\d[\d,.万億]{0,20}?(?P=counter)(?!\p{L}{0,3} ?[=＝])"
)
_BETWEEN_NOUNS = rf"(?<=[{_NOUN}\p{{Pe}}](?P<lead> ?)){WAVE} ?(?=[{_NOUN}\d])|(?<=\p{{Han}})~(?=\p{{Han}})"
_CLOSES_SUBTITLE = compile_pattern(rf"[^{ANY_WAVE}\d]{{1,30}}+{ANY_WAVE}(?![\p{{L}}\d])")
_STARTS_DATE_OR_TIME = compile_pattern(r"\d{1,4}(?:[年月日時]\d|[:/])")


@dataclass(slots=True)
class Counted:
    """Each number with the counter after it."""

    parts: tuple[tuple[Number, str], ...]
    kind: ClassVar = "counted"


@dataclass(slots=True)
class UpperLimit:
    """A range with no lower end."""

    high: Any
    kind: ClassVar = "range"


def parse_counted(written: str) -> Counted:
    return Counted(tuple((NOTATION.parse(number), counter) for number, counter in _COUNTED_PART.findall(written)))


def with_limit(say: Verbalizer) -> Verbalizer:
    """A wave with no lower end is said after the amount: 〜17:00 is 十七時まで."""

    def say_with_limit(value: Any, context: Context) -> str:
        is_limit = context.preceded_by(_OPEN_WAVE) and not context.followed_by(_LIMIT_WORD)
        return PHRASES["up_to"].format(say(value, context)) if is_limit else say(value, context)

    return say_with_limit


def _say_counted(counted: Counted, context: Context) -> str:
    # Each number gets its counter as its context, since 1000 is 一千 before 万.
    return "".join(
        Context(counter, 0, 0, context.language, "", context.flags).say(number) + counter
        for number, counter in counted.parts
    )


def _is_range(hit: Hit) -> bool:
    """With no counter after it, a pair that falls is a difference (10 - 3) or a name (747-400). 1980-90 rises."""
    low, high, written = hit.value.low.integer, hit.value.high.integer, hit[0]
    if may_count(hit):
        return True
    is_minus = " - " in written or "−" in written
    if is_minus and (hit.value.low.sign or "=" in hit.before):
        return False
    is_falling = (len(low), low) > (len(high), high) and high[0] != "0"
    return not (is_falling and (is_minus or ("-" in written and len(low) == len(high) > 2)))


def _joins_ends_of_one_kind(dash: Hit) -> bool:
    """A hyphen has other uses, so both its ends must be dates, times, or amounts with the same counter."""
    is_calendar = any(dash.followed_by(high) and dash.preceded_by(low) for low, high in _ENDS_OF_ONE_KIND)
    return is_calendar or _SAME_COUNTER.match(dash.text, dash.start) is not None


def _parse_season(match: Match) -> Range | None:
    """The second year must follow the first: 2019/20, or 497/6 before the common era."""
    low, high = map(unpadded, match.group("low", "high"))
    is_next = any(str(int(low) + step).endswith(ascii_digits(match["high"])) for step in (1, -1))
    return Range(Number(low), Number(high)) if is_next else None


LINKS = (
    signs.sign(
        "range",
        "to",
        rf"(?<={_AMOUNT}{_ASIDE}(?P<lead> ?))"
        rf"(?:(?!(?<= )~\d){ANY_WAVE}++(?: (?=[\p{{L}}\p{{Sc}}\d]))?(?P<suffix>から(?!\p{{M}}))?"
        r"|[→⇒] ?(?=\p{Sc}?\d))",
        f"[{ANY_WAVE}→⇒]",
    ).rule(examples={"7月初旬〜9月": "七月初旬から九月", "500円〜": "五百円から", "90円→80円": "九十円から八十円"}),
    signs.sign("range", "to", rf"{DASH}(?= ?[\d\p{{Han}}])", rf"{DASH}(?<=..)(?= ?[\d\p{{Han}}])")
    .unspaced()
    .rule(
        examples={"1603年 - 1868年": "千六百三年から千八百六十八年", "9:00－17:00": "九時から十七時"},
        when=_joins_ends_of_one_kind,
    ),
    signs.ABOUT.rule(
        name="approximate",
        examples={"~5分": "約五分"},
        before=r"(?<!\p{Latin})(?![～≈])",
        when=lambda hit: not hit.followed_by(_STARTS_DATE_OR_TIME),
    ),
)

SEASON = Recogniser(
    "range",
    r"(?P<low>\d{3,4}+)/(?P<high>\d{1,4}+)(?![/.,]?\d)(?=年|シーズン|(?<=\d{4}/\d{4}))",
    SLASHED,
    _parse_season,
).rule(examples={"2019/20シーズン": "二千十九から二十シーズン", "前497/6年": "前四百九十七から六年"})

RANGE = NOTATION.range().rule(
    examples={"3〜5人": "三から五人", "前8-6世紀": "前八から六世紀"},
    then=r"(?![:/]\d)",
    triggers=or_signed(RANGED),
    when=_is_range,
)

# Last come the waves with no number before them.
OTHER_WAVES = (
    Recogniser(
        "range",
        rf"(?<={_OPENING}){WAVE} ?(?P<high>{COUNTED})(?![\p{{Han}}\p{{M}}\p{{Latin}}])(?P<suffix>まで(?!\p{{M}}))?",
        WAVE,
        lambda match: UpperLimit(parse_counted(match["high"])),
    ).rule(examples={"〜3月31日": "三月三十一日まで"}),
    signs.sign("range", "to", _BETWEEN_NOUNS, ANY_WAVE).rule(
        examples={"東京〜大阪": "東京から大阪"}, when=lambda hit: not hit.followed_by(_CLOSES_SUBTITLE)
    ),
    Recogniser(
        "wave",
        rf"(?<=[^\p{{Ps}}:：、。, ](?P<lead> ?)){WAVE}++ ?+(?=[^\p{{Pe}}\p{{Hiragana}}、。，！？!?…])",
        WAVE,
        lambda _: Phrase(WORDING.pause, "wave"),
    ).rule(examples={"旅〜冬の章〜": "旅、冬の章"}),
    # After a verb or an adjective, から would mean "because".
    Recogniser("arrow", r"(?<=[ういくぐすつぬぶむるただ])→", "[→]", lambda _: Phrase(WORDING.pause, "arrow")).rule(
        examples={"焼いた→3分待つ": "焼いた、三分待つ"}
    ),
    Recogniser("wave", f"{WAVE}++", WAVE, lambda _: Phrase("", "wave")).rule(examples={"最高〜！": "最高！"}),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Counted: _say_counted,
    UpperLimit: lambda limit, context: WORDING.fill("up_to", context, limit.high),
}
