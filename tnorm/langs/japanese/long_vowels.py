"""Tells a dash or a wave that lengthens a vowel from one that joins two words or stands for one."""

from typing import Literal

from tnorm.langs.japanese.kana import HIRAGANA, KANA, KATAKANA
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.types import Check, Fix

Verdict = Literal["long", "other", "doubtful"]

WAVE = "[\N{WAVE DASH}\N{FULLWIDTH TILDE}\N{WAVY DASH}]"
_HYPHEN = r"[\-\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{MINUS SIGN}\N{FULLWIDTH HYPHEN-MINUS}]"
_BAR = "[\N{FIGURE DASH}-\N{HORIZONTAL BAR}\N{BOX DRAWINGS LIGHT HORIZONTAL}\N{BOX DRAWINGS HEAVY HORIZONTAL}]"
_DASH = f"[{_HYPHEN}{_BAR}]"
_MARK = f"[{WAVE}~{_DASH}]"
_LONG = f"[ー{_MARK}]"
_SMALL = "[ぁぃぅぇぉゃゅょァィゥェォャュョ]"
_MORA = f"(?:[[{KATAKANA}{_LONG}]--{_SMALL}]{_SMALL}?)"
_CLOSE = r"(?:[\p{Pe}\p{Pf}、。，．,.!?！？…・]| *$)"
_CANDIDATE = rf"(?={_LONG})(?<={KANA})ー*+{_MARK}{_LONG}*+"

# Each is matched where the marks start, and the first that fits decides. If none fits, the vowel is long.
_CASES: tuple[tuple[Verdict, str], ...] = (
    ("other", rf"(?={_LONG}{{2}}){_LONG}*?(?:{_DASH}|~~)"),  # a two-em dash, or Markdown
    ("other", rf"{_LONG}++ ?[\p{{N}}\p{{Latin}}\p{{Sc}}]"),  # ページ-2
    ("other", rf"(?<=\d ?\p{{Han}}{{0,2}}(?:[{KATAKANA}ー]{{1,10}}|つ|ごろ|すぎ))"),  # 3キロ〜
    ("other", rf"(?<=(?<![\d{KANA}{_LONG}]){_MARK}\p{{L}}{{1,30}}){_MARK}(?!\p{{L}})"),  # 物語〜はじまり〜
    ("other", rf"{WAVE}\p{{L}}{{1,30}}+(?<=\p{{Han}}){WAVE}{_CLOSE}"),  # ものがたり〜冬の章〜
    (
        "other",
        rf"(?<=を)|(?<=[はがにとでのもへ]|から){_MARK}(?:[をがはにのとでだ]|す[るれ]|し[たてま]|から)",
    ),  # AはBを〜する
    ("other", rf"{_MARK}\p{{L}}{{0,6}}まで|(?<=[んっンッ]){_DASH}"),
    ("long", rf"(?<=(?<!{_MORA}){_MORA}(?P<same>{_DASH}){KATAKANA}{{1,3}})(?P=same)"),  # ユ-ザ-名
    ("doubtful", rf"(?<={_MORA}{{2}}){_LONG}++(?![ンッ])(?:{_MORA}{{3}}|\p{{Han}})"),  # パリ〜ロンドン, インタ-ネット
    ("doubtful", rf"(?<={_MORA}{{3}}){_LONG}++(?![ンッ]){_MORA}{{2}}(?<!ン|{_LONG})"),  # カナダ〜パリ
    ("long", rf"(?<={KATAKANA}){_LONG}++(?:{KATAKANA}|[をがはにのでともへやだ]|{_CLOSE})"),
    ("long", rf"(?<=(?<!{KANA}){HIRAGANA}{_SMALL}?){_DASH}(?<!\p{{Han}}..){HIRAGANA}"),  # ら-めん
    ("long", rf"{_DASH}[いんっぁぃぅぇぉ]|{_HYPHEN}{_CLOSE}"),
    ("other", rf"{_DASH}(?!{HIRAGANA})"),
    ("doubtful", rf"{_DASH}|(?<![ねよなあえわさぁぇ]){_LONG}++[\p{{Han}}{KATAKANA}]"),  # きのう〜今日
)
_PATTERNS = [(verdict, compile_pattern(case)) for verdict, case in _CASES]


def _verdict(marks: Match) -> Verdict:
    text, start = marks.string, marks.start()
    return next((verdict for verdict, pattern in _PATTERNS if pattern.match(text, start)), "long")


FIX = Fix(
    "long_vowel",
    _CANDIDATE,
    lambda marks: "ー" * len(marks[0]) if _verdict(marks) == "long" else marks[0],
    triggers=f"{_MARK}(?<=[ぁ-ヺー].)",
)
CHECK = Check(
    "doubtful_long_vowel",
    _CANDIDATE,
    "this may be the long-vowel mark ー, or it may join two words",
    when=lambda marks: _verdict(marks) == "doubtful",
)
