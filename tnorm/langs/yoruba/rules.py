"""The Yorùbá rules, in the order in which they are tried."""

from functools import lru_cache

from tnorm.langs.yoruba import dates, repeats, verses
from tnorm.langs.yoruba.amounts import CURRENCIES, NOTATION, UNITS, ZEROS, Amounts, say_fraction, times_scale
from tnorm.langs.yoruba.neighbours import CUES, follows, only_if, word_after, words_before
from tnorm.langs.yoruba.numbers import counting, digit_by_digit, joined, ordinal
from tnorm.langs.yoruba.orthography import IN_WORD, is_yoruba_shaped
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match, any_of, behind, class_of, compile_pattern
from tnorm.rules.recognisers import DASH, IN_SUM, PERIOD, RANGE_DASH, Recogniser
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Digits, Fraction, Money, Number, Ordinal, Range

_OPERATORS = table(__file__, "signs")
_ADDRESS_SIGNS = table(__file__, "address_signs")
_TITLES = table(__file__, "titles")
_AND_SO_ON = "àti bẹ́ẹ̀ bẹ́ẹ̀ lọ"
ABBREVIATION = any_of([*_TITLES, *dates.SHORT_MONTHS, "No", "St", "Gen", "Amb", "Hon", "Sen", "Rev"])

_LONGEST_HEADING = 24
_NAME_GOES_ON = compile_pattern(IN_WORD)
_NO_WORD_BEFORE = rf"(?<!{IN_WORD})"
_NO_WORD_AFTER = rf"(?!{IN_WORD})"
# After a bare number, K or B is part of a name.
_SCALE_WORDS = [scale for scale in ZEROS if scale not in ("K", "B", "b")]
_AFTER_THOUSANDS = behind(rf"\dk ?{RANGE_DASH} ?")
_VERSE_AFTER = compile_pattern(r",? [eẹ]s[eẹ] \d")
_CHAPTER_BEFORE = behind(r"\d,? [eẹ]s[eẹ] ")


def _is_money(match: Match, money: Money) -> bool:
    """N and # stand in for ₦, but not in H5N1, the N95 mask, #1, #1234 or #2019Election."""
    if money.currency not in ("N", "#"):
        return True
    if _NAME_GOES_ON.match(match.string, match.end()):
        return False
    if money.currency == "N":
        return match[0] != "N95" and not match.string[match.start() - 1 : match.start()].isdecimal()
    digits = match[0][1:]
    return not digits.isdecimal() or (len(digits) > 2 and int(digits[-1]) % 5 == 0)


def _parse_scaled(match: Match) -> Number | Range | None:
    """M is metres, unless money or people are being counted, or it ends a range such as 500k-1m."""
    text, scale = match.string, match["scale"]
    neighbours = word_after(text, match.end()), words_before(text, match.start())[0]
    if scale in ("m", "M") and CUES["many"].isdisjoint(neighbours) and not _AFTER_THOUSANDS.match(text, match.start()):
        return None
    low, *high = (times_scale(NOTATION.parse(amount), scale) for amount in match.captures("amount"))
    return Range(low, *high) if high else low


def _is_rank(match: Match, _: Ordinal) -> bool:
    """Abala 3 is section three, not three sections. So in a heading, Ìgbésẹ̀ 3:, and in orí 3 ẹsẹ 16."""
    text, (start, end) = match.string, match.span()
    if text.startswith(":", end) and start < _LONGEST_HEADING and is_yoruba_shaped(text[: start - 1]):
        return not follows(match, "many")
    return follows(match, "ranked") or bool(_VERSE_AFTER.match(text, end) or _CHAPTER_BEFORE.match(text, start))


def _is_code(match: Match, code: Digits) -> bool:
    """A short code stands right after its cue; an account number may come a few words later."""
    earlier = words_before(match.string, match.start())
    return not CUES["code"].isdisjoint(earlier if len(code.digits) >= 10 else earlier[:1])


def _is_proper(match: Match, fraction: Fraction) -> bool:
    """24/7 and 2018/2019 are no fractions."""
    whole = int(fraction.denominator)
    return int(fraction.numerator) < whole and (whole <= 100 or whole % 100 == 0)


def _say_digits(hit: Hit) -> str:
    return digit_by_digit(hit.value.digits)


def _say_service_code(hit: Hit) -> str:
    return joined(*(f"ìràwọ̀ {digit_by_digit(group)}" for group in hit.value.groups), "háàṣì")


def _say_telephone(hit: Hit) -> str:
    groups = ", ".join(map(digit_by_digit, hit.value.groups))
    return joined(_ADDRESS_SIGNS["+"] if hit.value.international else "", groups)


def _say_address_part(part: str) -> str:
    """Once it stands apart, an abbreviation must be said as it is anywhere else."""
    if part.isdecimal():
        return digit_by_digit(part)
    return _AND_SO_ON if part.lower() == "abbl" else _ADDRESS_SIGNS.get(part) or _TITLES.get(part, part)


def _say_address(hit: Hit) -> str:
    return joined(*map(_say_address_part, hit.value.parts))


_DOTTED_THOUSANDS = Recogniser(
    "number",
    r"(?!0)\d{1,3}+(?:\.\d{3}){1,3}\.000(?!\.?\d)",
    shared.COMPOUND,
    lambda match: Number("".join(shared.digit_runs(match[0]))),
)

_BARE_DECIMAL = Recogniser(
    "number", r"(?<![^ (])\.\d++(?!\.\d)", r"[.](?=\d)", lambda match: NOTATION.parse("0" + match[0])
)

_CODE_RULES = (
    shared.EMAIL.rule(_say_address, {"ade1@ile.ng": "ade ọ̀kan áàtì ile dọ́ọ̀tì ng"}),
    shared.URL.rule(_say_address, {"ile.com/oja": "ile dọ́ọ̀tì com síláàṣì oja"}),
    shared.telephone(r"0[789][01]\d(?: ?\d){7}").rule(
        _say_telephone, {"0803 111 2222": "òdo ẹ̀jọ òdo ẹ̀ta, ọ̀kan ọ̀kan ọ̀kan, èjì èjì èjì èjì"}
    ),
    # The first star of *737*1# has gone with the Markdown.
    Recogniser(
        "service_code", r"\d{3}(?:\*\d{1,16}){0,8}#(?![\p{L}\d])", r"[\d](?=\d\d[*#])", shared.parse_telephone
    ).rule(_say_service_code, {"*310#": "ìràwọ̀ ẹ̀ta ọ̀kan òdo háàṣì"}),
    only_if(shared.code(r"\d{4,}+(?![.,:]\d)"), _is_code).rule(
        _say_digits, {"PIN: 4021": "PIN: ẹ̀rin òdo èjì ọ̀kan"}, triggers=r"[\d](?=\d{3})"
    ),
)

_SIGN_RULES = (
    shared.OPERATOR.rule(lambda hit: _OPERATORS[hit.value.sign], {"2+3=5": "èjì pẹ̀lú ẹ̀ta jẹ́ àrún"}),
    Rule(
        "operator", rf"/(?<=\d ?/){IN_SUM}(?= ?\d)", _OPERATORS["÷"], {"6/3=2": "ẹ̀fà pín sí ẹ̀ta jẹ́ èjì"}, triggers="[/]"
    ),
    Rule(
        "operator",
        r"(?<![^ (])[<>≤≥](?=\p{Sc}?\d)(?!(?<=<)3\W{0,4}$)|(?<![=<>])=(?![=<>])",  # <3 is a heart
        lambda hit: _OPERATORS[hit[0]],
        {"ọdún ≥18": "ọdún kò kéré sí èjìdínlógún", "iye = ogún": "iye jẹ́ ogún"},
        triggers="[<>≤≥=]",
    ),
    Rule(
        "or_more",
        r"\+(?<=\d.)(?![^ .,;:!?)])",
        "tàbí jù bẹ́ẹ̀ lọ",
        {"ọdún 18+": "ọdún méjìdínlógún tàbí jù bẹ́ẹ̀ lọ"},
        triggers=r"[+](?<=\d.)",
    ),
    Rule(
        "out_of",
        r"/(?:(?<=\d\.\d/)(?=(?:5|10)(?![\d/]))|(?<=(?<![\d/])10/)(?=10(?![\d/])))",
        "nínú",
        {"10/10": "ẹ̀wá nínú ẹ̀wá"},
        triggers=r"[/](?=[15])",
    ),
    # What is left of a range whose ends other rules have read, and of a season such as 2018/19.
    Rule(
        "range",
        rf"{RANGE_DASH}(?:(?<=(?::\d\d|\d ?[ap]m|½) ?.)(?= ?\d)|(?<=\d(?:[kKmM]|bn) ?.)(?= ?[\p{{Sc}}N]?\d)"
        rf"|(?<=\d ?.)(?= ?\d\d?(?:[:.]\d\d)?{PERIOD})"
        rf"|(?<=(?<![-\d])\d{{4}} ?.)(?= ?\d\d(?:\d\d)?(?![-\d])))"
        r"|/(?<=(?<![/\d])[12]\d{3}/)(?=\d\d(?:\d\d)?(?![/\d]))",
        "sí",
        {"1:00-2:00": "aago kan sí aago méjì"},
        triggers=(rf"{RANGE_DASH}(?= ?[\p{{Sc}}N]?\d)", r"[/](?=\d)"),
    ),
    Rule("number_sign", r"#(?=\d{1,9}+(?!\p{L}))", "nọ́ńbà", {"#4": "nọ́ńbà ẹ̀rin"}, triggers=r"[#](?=\d)"),
    Rule(
        "number_sign",
        rf"(?<={_NO_WORD_BEFORE}(?P<lead>No))\.(?= ?\d)",
        "nọ́ńbà",
        {"No. 4": "nọ́ńbà ẹ̀rin"},
        triggers="[.](?<=No.)",
    ),
    Rule("about", r"[~≈](?<!\d.)(?= ?\p{Sc}?\d)", "nǹkan bí", {"~20": "nǹkan bí ogún"}, triggers="[~≈]"),
    Rule("symbol", "&", "àti", {"Adé & Ṣọlá": "Adé àti Ṣọlá"}, triggers="[&]"),
    Rule("symbol", "→", "sí", {"Èkó → Ìbàdàn": "Èkó sí Ìbàdàn"}, triggers="[→]"),
    Rule("symbol", "₦", CURRENCIES["₦"][0], {"owó ₦": "owó náírà"}, triggers="[₦]"),
    Rule(
        "abbreviation",
        rf"{_NO_WORD_BEFORE}(?P<title>{any_of(_TITLES)}){_NO_WORD_AFTER}(?:\.(?! *$))?",
        lambda hit: _TITLES[hit["title"]],
        {"Dr. Adé": "Dókítà Adé"},
        triggers=f"{class_of(title[0] for title in _TITLES)}(?={any_of(title[1:] for title in _TITLES)})",
    ),
    Rule(
        "abbreviation",
        rf"{_NO_WORD_BEFORE}(?:[Aa][Bb][Bb][Ll]|a\.b\.b\.l){_NO_WORD_AFTER}",
        _AND_SO_ON,
        {"iṣu, ẹ̀wà abbl.": "iṣu, ẹ̀wà àti bẹ́ẹ̀ bẹ́ẹ̀ lọ."},
        triggers="[Aa](?=[Bb][Bb][Ll]|\\.b\\.b)",
    ),
)


@lru_cache(maxsize=8)
def rules(decimal_word: str) -> tuple[Rule, ...]:
    amounts = Amounts(decimal_word)
    scaled = Recogniser(
        "number",
        rf"(?P<amount>{NOTATION.unsigned})(?:{NOTATION.dash}(?P<amount>{NOTATION.unsigned}))?"
        rf"(?! [kmM](?!{IN_WORD})) ?(?P<scale>{any_of(_SCALE_WORDS)})(?!'?{IN_WORD}|[²/])",
        (shared.COMPOUND, rf"[\d](?=\d*+ ?(?:{class_of(scale[0] for scale in _SCALE_WORDS)}|{RANGE_DASH}))"),
        _parse_scaled,
    )
    return (
        repeats.RULE,
        *verses.RULES,
        *dates.DATE_RULES,
        *_CODE_RULES,
        only_if(NOTATION.score(f":|{DASH}"), lambda match, _: follows(match, "score")).rule(
            amounts.say_series, {"àmì ayò 1-0": "àmì ayò kan sí òdo"}
        ),
        *dates.TIME_RULES,
        NOTATION.score().rule(amounts.say_series, {"3:1": "mẹ́ta sí ọ̀kan"}),
        _DOTTED_THOUSANDS.rule(amounts.say_number, {"2.000.000": "mílíọ̀nù méjì"}),
        shared.VERSION.rule(
            lambda hit: f" {_ADDRESS_SIGNS['.']} ".join(map(counting, hit.value.parts)),
            {"1.2.3": "ọ̀kan dọ́ọ̀tì èjì dọ́ọ̀tì ẹ̀ta"},
        ),
        only_if(NOTATION.money(CURRENCIES, ZEROS), _is_money).rule(
            amounts.say_money,
            {"₦5.10": "náírà márùn-ún àti kọ́bọ̀ mẹ́wàá", "N2m": "mílíọ̀nù méjì náírà"},
            before=r"(?!(?<=[\p{Ll}\p{M}])[€£] )",  # a misread letter, as in j€
        ),
        NOTATION.money_after([sign for sign in CURRENCIES if sign not in ("N", "#")], ZEROS).rule(
            amounts.say_money, {"20€": "ogún yúrò"}
        ),
        scaled.rule(
            lambda hit: amounts.say_series(hit) if hit.kind == "range" else amounts.say_number(hit),
            {"3 million": "mílíọ̀nù mẹ́ta", "2-3m náírà": "mílíọ̀nù méjì sí mílíọ̀nù mẹ́ta náírà"},
        ),
        NOTATION.measure(UNITS).rule(
            amounts.say_measure, {"5km": "kìlómítà márùn-ún", "ìdá 70%": "ìdá àádọ́rin nínú ọgọ́rùn-ún"}
        ),
        only_if(NOTATION.fraction(mixed=True), _is_proper).rule(say_fraction, {"2/3": "ìdá méjì nínú mẹ́ta"}),
        NOTATION.range().rule(amounts.say_series, {"3-5": "mẹ́ta sí márùn-ún"}, then=rf"(?!{PERIOD}|:\d)"),
        shared.ordinal(rf"\d++{dates.ORDINAL_SUFFIX}").rule(
            lambda hit: ordinal(hit.value.digits), {"3rd": "kẹta"}, triggers=r"[\d](?=\d*+[snrtSNRT])"
        ),
        only_if(shared.ordinal(rf"(?!0)\d{{1,3}}+(?![.,:/]?\d|{IN_WORD})"), _is_rank).rule(
            lambda hit: ordinal(hit.value.digits),
            {"abala 3": "abala kẹta"},
            before=f"{IN_WORD} ",
            triggers=r"[1-9](?<= .)(?!\d{3})",
        ),
        shared.LEADING_ZERO.rule(_say_digits, {"007": "òdo òdo èje"}),
        NOTATION.number().rule(
            amounts.say_number, {"3": "ẹ̀ta", "ilé 3": "ilé mẹ́ta", "23.4": f"ẹ̀tàlélógún {decimal_word} mẹ́rin"}
        ),
        _BARE_DECIMAL.rule(amounts.say_number, {".5": f"òdo {decimal_word} márùn-ún"}),
        shared.CIRCLED_NUMBER.rule(lambda hit: counting(hit.value.integer) + ",", {"② Ilé": "èjì, Ilé"}),
        shared.ROMAN_SIGN.rule(lambda hit: ordinal(hit.value.integer), {"Ọba Ⅲ": "Ọba kẹta"}),
        *_SIGN_RULES,
    )
