"""Reads scores, arithmetic, list markers and the signs that stand for words."""

from tnorm.langs.japanese.amounts import NOTATION
from tnorm.langs.japanese.cues import COUNTED, cue, nearby
from tnorm.langs.japanese.kana import KATAKANA, LETTER
from tnorm.langs.japanese.numbers import say_number
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import COMPOUND, DASH, IN_SUM, Recogniser
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Number, Score, Symbol

_OPERATORS = table(__file__, "operators")
_SYMBOLS = table(__file__, "symbols")

_RELATIONS = {"<": "<", ">": ">", "<=": "≤", ">=": "≥"}
_AFTER_COUNTER = r"\d ?[\p{L}%％]{1,6}"
_UNCOUNTED = rf"(?![.,:]?\d|{DASH}\d)(?:(?!{COUNTED})|(?={cue('contests')}))"


def _score(hit: Hit) -> str:
    return "対".join(map(say_number, hit.value.parts))


def _parse_falling(match: Match) -> Score | None:
    """A range rises, so 3-1 and 2-2 are scores."""
    high, low = shared.digit_runs(match[0])
    return Score((Number(high), Number(low))) if int(high) >= int(low) else None


def _number(hit: Hit) -> str:
    return say_number(hit.value)


def _parse_number(match: Match) -> Number:
    return NOTATION.parse(match["number"])


# These come before the clock, which 21:15 also fits.
CUED_SCORES = (
    NOTATION.score(f"[:：]| ?{DASH} ?").rule(
        _score,
        {"21-25で敗れた": "二十一対二十五で敗れた", "18:25で負けた": "十八対二十五で負けた"},
        before=rf"(?=\d{{1,3}}(?: ?{DASH} ?\d{{1,3}}|[:：][1-9]\d(?=[でと]|の{cue('contests')})(?<![03]0)){_UNCOUNTED})"
        rf"(?<!\d-)(?!{IN_SUM}){nearby('contests', 15)}",
    ),
    NOTATION.score().rule(
        _score,
        {"縮尺1:50": "縮尺一対五十"},
        before=rf"(?=\d\d?[:：][1-9]){nearby('ratios', 8)}(?<!{cue('clocks')}.{{0,3}})",
    ),
)

SCORES = (
    # A standard's number may end in its year.
    NOTATION.score().rule(
        _score, {"16:9": "十六対九", "9001:2015": "九千一:二千十五"}, then=r"(?<!\d\d:(?:19|20)\d\d)"
    ),
    Recogniser(
        "score",
        rf"(?=\d\d?{DASH}\d)(?<!\d{DASH})(?!{IN_SUM})\d\d?[^−](?!0\d)\d\d?{_UNCOUNTED}",
        COMPOUND,
        _parse_falling,
    ).rule(_score, {"3-1": "三対一"}),
)

LIST_MARKERS = (
    Recogniser(
        "list_marker",
        rf"(?:(?<=^ *(?P<lead>[(（]?))|(?=\d\d?[.．]{LETTER})(?<=：|{LETTER} )(?P<lead>))"
        r"(?P<number>\d{1,3}+)[.．)）](?:(?<![.．])|(?!\d)) *+(?=\S)",
        r"[\d](?=\d{0,2}[.．)）])",
        _parse_number,
    ).rule(lambda hit: _number(hit) + "、", {"1. はじめに": "一、はじめに", "(2)準備": "二、準備"}),
    shared.CIRCLED_NUMBER.rule(
        lambda hit: _number(hit) + "、",
        {"①準備": "一、準備"},
        then=r" ?(?=[\p{L}\p{N}\p{Ps}])(?!(?<! )(?:[とのはがをにでもへや]|から|まで|番))",
    ),
    shared.CIRCLED_NUMBER.rule(_number, {"①と②": "一と二"}),
)

ARITHMETIC = (
    science.POWER.rule(
        lambda hit: f"の{say_number(hit.value.power)}乗", {"10²": "十の二乗", "2^-3": "二のマイナス三乗"}
    ),
    science.SUBSCRIPT.rule(lambda hit: hit.numbers.cardinal(hit.value.digits), {"B₁₂": "B十二"}),
    shared.unspaced_operator(_OPERATORS, {"2*3=6": "二カケル三イコール六", "5 - 3 > 1": "五マイナス三大なり一"}),
    Recogniser(
        "operator",
        rf"(?<={_AFTER_COUNTER}(?P<lead> ?))(?:[-−－](?= ?\d[\p{{L}}\d,.]{{1,20}} ?[=＝]) ?)|[-−](?=√)"
        r"|(?<=\d(?P<lead> ))- (?=\d)|(?<=/\d{1,9})-(?=\d{1,9}/\d{1,9} ?[=＝])",
        "[-−－]",
        lambda match: Symbol("−"),
    ).rule(lambda hit: _OPERATORS["−"], {"90円-20円=70円": "九十円マイナス二十円イコール七十円"}),
    Recogniser(
        "operator",
        r"(?<=[\p{L}%％℃](?P<lead> ?))(?:[<>]=|[<＜>＞]) ?"
        # In a path such as 設定 > 2段階認証 the number is part of a name.
        rf"(?=[-¥$]?\d[\d,.]{{0,20}}+(?:(?![\p{{Han}}{KATAKANA}])|(?!(?<=\d{{4}})年){cue('counters')}))"
        r"(?!\d[^<＜>＞]{0,20}[>＞])"
        r"(?<![<＜][^<＜>＞]{1,40}[>＞] ?)",
        r"[<＜>＞](?=.{0,3}\d)",
        lambda match: Symbol(_RELATIONS[nfkc(match[0].strip())]),
    ).rule(lambda hit: _OPERATORS[hit.value.sign], {"湿度 <= 60%": "湿度小なりイコール六十パーセント"}),
    Recogniser(
        "operator",
        r"(?<=[\p{L}\p{N}%％](?P<lead> ?))× ?(?=[\p{L}\p{N}--\p{Hiragana}])|×(?=\d)",
        "[×]",
        lambda match: Symbol("×"),
    ).rule(lambda hit: _OPERATORS["×"], {"縦×横": "縦カケル横"}),
)

SYMBOLS = (
    shared.ROMAN_SIGN.rule(_number, {"第Ⅲ部": "第三部"}),
    Rule(
        "name_separator",
        f"(?<=[{KATAKANA}ー])[=＝](?={KATAKANA})",
        "・",
        {"サン＝ドニ": "サン・ドニ"},
        triggers="[=＝]",
    ),
    Rule("symbol", r"(?<=[A-Ga-g])[#♯]", "シャープ", {"C#": "Cシャープ"}, triggers="[#♯]"),
    shared.symbol(_SYMBOLS).rule(lambda hit: _SYMBOLS[hit.value.sign], {"Q&A": "QアンドA"}),
)
