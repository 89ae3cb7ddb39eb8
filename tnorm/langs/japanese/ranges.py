"""Reads the wave and the dash as から and まで, whatever their two ends are."""

from collections.abc import Callable

from tnorm.langs.japanese.kana import KATAKANA
from tnorm.langs.japanese.long_vowels import WAVE
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.recognisers import DASH
from tnorm.rules.types import Hit, Rule

ANY_WAVE = f"[{WAVE}~]"
OPENING = r"(?<=(?:^|[\p{Ps}:：、,はがをで]) ?)"
"""Where a wave has no lower end."""

_NOUN = rf"[\p{{Han}}{KATAKANA}ー\p{{Latin}}]"
_AFTER_AMOUNT = rf"\d ?(?:[{_NOUN}%％‰℃°²³/′″]|か[月国所]|つ|ごろ|すぎ|半ば|初め|終わり){{0,10}}"
_ASIDE = r"(?: ?[(（〈][^()（）〈〉]{1,20}[)）〉]|[)）〉])?"
_CALENDAR = r"\d(?:[年月日時分]|世紀)(?:[代度頃末半]|ごろ|[初前中後末上下][頭期半旬葉])?"
_ONTO_CALENDAR = r"(?:\p{Han}{0,4}(?:\d{1,4}(?:/\d{1,4}(?=年))?|元)(?:[年月日時]|世紀)|現在)"
_CLOCK_OR_DATE = r"\d:\d\d(?: ?[AaPp][Mm])?|\d[/.]\d\d?[/.]\d\d?|\d{4}-\d\d-\d\d|\d/\d\d?(?=[(（]|-\d\d?/\d)"

_UNKNOWN_DATE = "不[明詳]|[?？]"
_ABOUT = behind("(?:約|およそ) ?")

LINKS = (
    Rule(
        "range",
        rf"(?<={_AFTER_AMOUNT}{_ASIDE}(?P<lead> ?))"
        rf"(?:(?!(?<= )~\d){ANY_WAVE}++(?: (?=[\p{{L}}\p{{Sc}}\d]))?(?:から)?|[→⇒] ?(?=\p{{Sc}}?\d))",
        "から",
        {"7月初旬〜9月": "七月初旬から九月", "500円〜": "五百円から", "90円→80円": "九十円から八十円"},
        triggers=f"[{ANY_WAVE}→⇒]",
    ),
    # A hyphen has other uses, so both its ends must be of one kind.
    Rule(
        "range",
        rf"(?:(?<=(?:{_CALENDAR}[?？]?|{_UNKNOWN_DATE}){_ASIDE}(?P<lead> ?)){DASH} ?(?={_ONTO_CALENDAR})"
        rf"|(?<={_CALENDAR}{_ASIDE}(?P<lead> ?)){DASH} ?(?=(?:没年)?不[明詳])"
        rf"|(?<=曜日?(?P<lead> ?)){DASH} ?(?=[月火水木金土日]曜)"
        rf"|(?<=(?:{_CLOCK_OR_DATE}){_ASIDE}(?P<lead> ?)){DASH} ?(?=翌?\d{{1,4}}[-:/.]\d)(?!\d++/\d++ ?[=＝])"
        rf"|(?<=\d(?P<counter>[\p{{Han}}{KATAKANA}ー]{{1,6}})(?P<lead> ?)){DASH} ?"
        r"(?=\d[\d,.万億]{0,20}?(?P=counter)(?!\p{L}{0,3} ?[=＝])))",
        "から",
        {"1603年 - 1868年": "千六百三年から千八百六十八年", "9:00-17:00": "九時から十七時"},
        triggers=DASH,
    ),
    Rule(
        "approximate",
        r"~(?<![\p{Latin}~].)(?=\p{Sc}?\d)(?!\d{1,4}(?:[年月日時]\d|[:/]))",
        lambda hit: "" if hit.preceded_by(_ABOUT) else "約",
        {"~5分": "約五分"},
        triggers="[~]",
    ),
)

# Last come the waves with no number near. One that opens a subtitle is closed by another.
OTHER_WAVES = (
    Rule(
        "range",
        rf"(?<=[{_NOUN}\p{{Pe}}](?P<lead> ?)){WAVE} ?(?=[{_NOUN}\d])(?![^{WAVE}\d]{{1,30}}+{WAVE}(?![\p{{L}}\d]))",
        "から",
        {"東京〜大阪": "東京から大阪"},
        triggers=WAVE,
    ),
    Rule(
        "wave",
        rf"(?<=[^\p{{Ps}}:：、。, ](?P<lead> ?)){WAVE}++ ?+(?=[^\p{{Pe}}\p{{Hiragana}}、。，！？!?…])",
        "、",
        {"旅〜冬の章〜": "旅、冬の章"},
        triggers=WAVE,
    ),
    Rule("wave", f"{WAVE}++", "", {"最高〜！": "最高！"}, triggers=WAVE),
)


_OPEN_WAVE, _LIMIT_WORD = behind(f"{OPENING}{WAVE} ?"), compile_pattern("まで|迄|以[下内]")


def up_to(say: Callable[[Hit], str]) -> Callable[[Hit], str]:
    """A wave with no lower end is said after the amount: 〜17:00 is 十七時まで."""

    def say_with_limit(hit: Hit) -> str:
        return say(hit) + ("まで" if hit.preceded_by(_OPEN_WAVE) and not hit.followed_by(_LIMIT_WORD) else "")

    return say_with_limit
