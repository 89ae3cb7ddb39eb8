"""Reads arithmetic, list markers, marks and the signs that stand for words."""

from dataclasses import replace

from tnorm.langs.japanese.amounts import NOTATION
from tnorm.langs.japanese.cues import CUES
from tnorm.langs.japanese.kana import KATAKANA, LETTER
from tnorm.langs.japanese.measures import UNITS
from tnorm.langs.japanese.wording import PHRASES, WORDING
from tnorm.rules import marks, science, signs
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.formulas import Formula, equation, formula_verbalizer
from tnorm.rules.patterns import Match, Triggers, behind, compile_pattern
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.types import Hit
from tnorm.rules.values import ListMarker, Number, Phrase, Sign, Symbol

_COUNTED = r"\d ?[\p{L}%％]{1,6}"
_ABOUT = behind("(?:約|およそ) ?")
_AMOUNT = compile_pattern(r" ?\p{Sc}?\.?\d")
_NOUN = behind(r"[\p{Han}\p{Katakana}ー\p{Latin}\d%％] ?")
_POINTS = compile_pattern("[のをにがは]|キー|ボタン|矢印")
_AFTER_ASIDE = compile_pattern("[はがをにともの、。]|$")
_ASIDE = compile_pattern(
    rf"\d++[年月]\d|\d++日[、午]|[^＝\d]{{0,8}}?{CUES['asides'].pattern}|[^＝]{{1,20}}＝[はがをにともの、。]"
)
_FALL = compile_pattern("[▼▽]")
_PARTICLE = compile_pattern("[とのはがをにでもへや](?![ぁ-ん])|[とにでへ][はもの]|[のをが]|について|から|まで|より|番")


def _say_sign(sign: Sign, context: Context) -> str:
    if sign.meaning == "about" and context.preceded_by(_ABOUT):
        return ""
    if sign.meaning in ("up", "down"):
        return _say_arrow(sign.meaning, context)
    return WORDING.say_sign(sign, context)


def _say_arrow(direction: str, context: Context) -> str:
    """An arrow is a change by the amount after it, a change in what is before it, or else it points."""
    if context.followed_by(_AMOUNT):
        return PHRASES[f"{direction}_by"]
    is_change = context.preceded_by(_NOUN) and not context.followed_by(_POINTS)
    return PHRASES[direction if is_change else f"points_{direction}"]


def _symbol(name: str, sign: str, pattern: str, triggers: Triggers) -> Recogniser:
    return Recogniser(name, pattern, triggers, lambda _: Symbol(sign))


def _parse_circled_marker(match: Match) -> ListMarker:
    return ListMarker(shared.CIRCLED_NUMBER.parse(match).integer)


def _opens_or_closes_aside(hit: Hit) -> bool:
    """Newspapers set off a place, a date or a credit with ＝."""
    is_closing = "＝" in hit.before and hit.followed_by(_AFTER_ASIDE)
    return is_closing or hit.followed_by(_ASIDE) or hit.cue_before(CUES["before_asides"])


def _is_roman(hit: Hit) -> bool:
    """X alone is more often a name or an unknown."""
    return hit[0] != "X" and (hit.before.endswith("第") or hit.after.startswith("世"))


def _opens_item(marker: Hit) -> bool:
    """Before a particle, as in ①と②, the number refers to an item."""
    return marker[0][-1] in " .．" or not marker.followed_by(_PARTICLE)


LIST_MARKERS = (
    signs.list_marker(also_after=rf"(?:[：「『]|{LETTER} )(?=\d\d?[.．]{LETTER})").rule(
        examples={"1. はじめに。": "一、はじめに。", "(2)準備。": "二、準備。"},
        when=_opens_item,
    ),
    replace(shared.CIRCLED_NUMBER, parse=_parse_circled_marker).rule(
        examples={"まず①準備": "まず一、準備"},
        then=r" ?(?=[\p{L}\p{N}\p{Ps}])",
        when=_opens_item,
    ),
    shared.CIRCLED_NUMBER.rule(examples={"①と②": "一と二"}),
)

MARKS = (
    # In shogi, a triangle before a square such as 7六 names the player. In accounts it marks a loss,
    # unless the text also uses ▼.
    Recogniser(
        "loss",
        r"[▲△](?=\d[一二三四五六七八九])",
        "[▲△]",
        lambda match: Sign("first_player" if match[0] == "▲" else "second_player"),
    ).rule(examples={"▲7六歩": "先手七六歩"}),
    _symbol("loss", "−", rf"[▲△](?= ?\p{{Sc}}?{NOTATION.unsigned})", "[▲△]").rule(
        examples={"▲2.5%": "マイナス二点五パーセント"}, when=lambda hit: not _FALL.search(hit.before + hit.after)
    ),
    # Between ○ and ×, it means "partly".
    signs.sign(marks.MARK_RULES, "partly", "△", "[△]").rule(examples={"評価：△": "評価：サンカク"}),
    marks.TASK_BOX.rule(examples={"[x] 予約": "完了、 予約"}),
    marks.MARKS.rule(examples={"★★★☆☆": "星五個中三個", "売上↑": "売上アップ", "駐車場：❌": "駐車場：バツ"}),
)

EQUATION = equation(NOTATION, UNITS).rule(examples={"x = -y": "xイコールマイナスy"})

ARITHMETIC = (
    science.POWER.rule(examples={"10²": "十の二乗", "x³": "xの三乗"}),
    science.SUBSCRIPT.rule(examples={"B₁₂": "B十二"}),
    signs.ZONE_SIGN.rule(examples={"UTC-5": "UTCマイナス五"}),
    signs.GRADE_SIGN.rule(examples={"Rh-です": "Rhマイナスです"}),
    shared.OPERATOR.unspaced().rule(examples={"3x4": "三カケル四", "5 > 1": "五大なり一"}),
    _symbol("operator", "−", r"[-−](?=√)|(?<=\d )-(?= \d)|(?<=[(（])[-−－](?=[)）])", "[-−－]")
    .unspaced()
    .rule(examples={"10 - 3": "十マイナス三", "尿蛋白(-)": "尿蛋白(マイナス)"}),
    _symbol("operator", "÷", r"(?<=\d )/(?= \d)", "[/](?= )")
    .unspaced()
    .rule(examples={"10 / 3を計算": "十ワル三を計算"}, when=lambda hit: hit.has_cue(CUES["sums"])),
    signs.BOUND.unspaced().rule(name="operator", examples={"湿度 <= 60%": "湿度小なりイコール六十パーセント"}),
    _symbol(
        "operator",
        "×",
        rf"(?<=[\p{{L}}\p{{N}}%％\p{{Pe}}] ?)×(?= ?[\p{{L}}\p{{N}}\p{{Ps}}\p{{Sc}}--\p{{Hiragana}}])|×(?= ?\d)"
        rf"|(?<={_COUNTED} ?)(?:[*＊]|(?<= )x(?= ))(?= ?\d)",
        ("[×*＊]", r"[x](?<= .)(?= \d)"),
    )
    .unspaced()
    .rule(examples={"縦×横": "縦カケル横", "500円＊4": "五百円カケル四"}),
)

SYMBOLS = (
    shared.ROMAN_SIGN.rule(examples={"第Ⅲ部": "第三部"}),
    Recogniser(
        "roman",
        rf"(?<!\p{{Latin}})(?=[IVX]++(?![\p{{Latin}}\p{{M}}])){shared.ROMAN}(?!\p{{Latin}})",
        r"[IVX](?<=[\p{Han}\p{Katakana}ー].)",
        lambda match: Number(shared.roman_digits(match[0])),
        _is_roman,
    ).rule(examples={"第II部": "第二部", "ヘンリーVIII世": "ヘンリー八世"}, before=r"[\p{Han}\p{Katakana}ー]"),
    signs.sign("symbol", "hash_key", r"#(?=0\d|[0-9A-Fa-f]{6}(?<!\d{6})(?![\p{Latin}\d]))", "[#]").rule(
        examples={"#FF0000": "シャープFFゼロゼロゼロゼロ"}
    ),
    signs.sign("key", "hash_key", r"(?<=\d)[#＃](?![\d\p{Latin}])", "[#＃]").rule(
        examples={"1#を押す": "一シャープを押す"}, when=lambda hit: hit.has_cue(CUES["key_words"])
    ),
    Recogniser("symbol", r"(?<=\d)/(?=\d++ ?(?:Hz|V))", r"[/](?=\d)", lambda _: Phrase(WORDING.pause, "symbol")).rule(
        examples={"50/60Hz": "五十、六十ヘルツ"}
    ),
    signs.NUMBER_SIGN.rule(name="numbered", examples={"#12": "ナンバー十二"}),
    signs.sign("numbered", "number", r"(?<=(?<![\p{Latin}\d])(?P<lead>N[Oo]))[.．] ?(?=\d)", "[.．](?<=[Oo].)").rule(
        examples={"No.1": "ナンバーワン"}
    ),
    signs.OR_MORE.rule(name="symbol", examples={"18+": "十八プラス"}),
    Recogniser(
        "name_separator", f"(?<=[{KATAKANA}ー])[=＝](?={KATAKANA})", "[=＝]", lambda _: Phrase("・", "name_separator")
    ).rule(examples={"サン＝ドニ": "サン・ドニ"}),
    Recogniser("aside", "＝", "[＝]", lambda _: Phrase(WORDING.pause, "aside"), _opens_or_closes_aside).rule(
        examples={"山田さん＝写真＝は": "山田さん、写真、は"}
    ),
    signs.sign("symbol", "that_is", rf"(?<=[(（])[=＝](?={LETTER})", "[=＝]").rule(
        examples={"毛（＝羊毛）": "毛（つまり羊毛）"}
    ),
    signs.sign("symbol", "hash_key", "(?<=[A-Ga-g])[#♯]", "[#♯]").rule(examples={"C#": "Cシャープ"}),
    signs.sign("symbol", "no_good", "×", "[×]").rule(examples={"○か×": "マルかバツ"}),
    shared.symbol(WORDING.symbols.keys() - {"×", "−", "<", ">", "^"}).rule(examples={"Q&A": "QアンドA"}),
)

VERBALIZERS: dict[type, Verbalizer] = {Formula: formula_verbalizer(__file__), Sign: _say_sign}
