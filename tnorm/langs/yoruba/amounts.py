"""Measures and money. A unit comes before its number, and is not said again where the writer has put it."""

from dataclasses import replace

from tnorm.langs.yoruba.counts import NOTATION, SCALE_WORDS, ZEROS, series, times_scale
from tnorm.langs.yoruba.cues import CUES, bare, word_after, word_before
from tnorm.langs.yoruba.numbers import SCALES, joined, numeral
from tnorm.langs.yoruba.orthography import IN_WORD, is_yoruba_shaped
from tnorm.langs.yoruba.wording import PHRASES, WORDING
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.currencies import Currencies
from tnorm.rules.numerals import POINT_TRIGGER, SIGN_TRIGGER
from tnorm.rules.optional_forms import Per
from tnorm.rules.patterns import Match, any_of, behind, compile_pattern
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit, Rule
from tnorm.rules.units import Units
from tnorm.rules.values import Measure, Money, Number

UNITS = Units(__file__, ["one", "after"])
CURRENCIES = Currencies(__file__, ["one", "cent"], "NG")
CURRENCY_NAMES = {
    symbol: frozenset({bare(name.split()[0]), *others})
    for symbol, (name, _, *others) in word_lists(__file__, "currencies").items()
}
"""The words, without their marks, by which writers name each common currency."""

_OUT_OF_HUNDRED = compile_pattern(r" n[ií]n[uú] [oọ]g[oọó]\p{M}?[oọ]?\p{M}?r[uùú]")
_NAME_GOES_ON = compile_pattern(IN_WORD)
_AFTER_DIGIT = behind(r"\d")
_AFTER_SMALL_LETTER = behind(r"[\p{Ll}\p{M}]")
# The trigger for a currency after its amount. It passes over Oṣù, or it would fire at each date such as 20 Oṣù.
_BEFORE_CURRENCY = rf"[\d](?=\d*+[^\p{{L}}\p{{Sc}}]{{0,80}}+{any_of(ZEROS)}? ?(?:[A-Z\p{{Sc}}](?![sṣ][uù])|kr|z))"
_MONEY = NOTATION.money(CURRENCIES, ZEROS)


def _say_measure(measure: Measure, context: Context) -> str:
    unit, before = UNITS[measure.unit], word_before(context)
    is_named = before in CUES["share"] if unit.one == PHRASES["share"] else before == bare(unit.one)
    is_closed = measure.unit == "%" and context.followed_by(_OUT_OF_HUNDRED)
    ends = (times_scale(end, measure.scale) for end in (measure.amount, measure.upto) if end)
    return joined("" if is_named else unit.one, series(context, *ends), "" if is_closed else unit.after)


def _with_name(name: str, amount: str) -> str:
    """An m- form follows its noun: náírà márùn-ún. Round numbers and scales go first: ogún náírà."""
    follows = amount.startswith(("m", "kan")) and not amount.startswith(SCALES)
    return joined(name, amount) if follows else joined(amount, name)


def _say_money(money: Money, context: Context) -> str:
    currency, names = CURRENCIES[money.currency], CURRENCY_NAMES.get(money.currency, ())
    name = "" if word_before(context) in names or word_after(context) in names else currency.one
    amount = times_scale(money.amount, money.scale)
    whole, decimals = amount.integer, amount.fraction
    if money.upto or decimals[2:] or (decimals.strip("0") and not currency.cent):
        upto = money.upto and times_scale(money.upto, money.scale)
        words = _with_name(name, series(context, Number(whole, decimals), upto))
    else:
        words = _with_name(name, numeral(whole))
        if decimals.strip("0"):
            change = _with_name(currency.cent, numeral(decimals.ljust(2, "0")))
            words = joined(words, PHRASES["and"], change) if whole.strip("0") else change
    return WORDING.signed(amount.sign, words, context)


def _parse_money(match: Match) -> Money | None:
    """₦50.000 is fifty thousand, since no price has a tenth of a kobo."""
    money: Money | None = _MONEY.parse(match)
    if money and len(money.amount.fraction) == 3 and not money.scale and money.amount.integer != "0":
        amount = money.amount
        if CURRENCIES[money.currency].one == CURRENCIES["₦"].one:
            money.amount = Number(amount.integer + amount.fraction, "", amount.sign)
    return money


def _is_money(hit: Hit) -> bool:
    """N and # stand in for ₦, but not in H5N1, the N95 mask, #1, #1234 or #2019Election."""
    currency, written = hit.value.currency, hit.text[hit.start : hit.end]
    if currency not in ("N", "#"):
        return not (written.startswith(("€ ", "£ ")) and hit.preceded_by(_AFTER_SMALL_LETTER))  # the misread j€
    if hit.followed_by(_NAME_GOES_ON) or written in CUES["not_money"]:
        return False
    if currency == "N":
        return not hit.preceded_by(_AFTER_DIGIT)
    digits = written[1:].lstrip(" ")
    return not digits.isdecimal() or (len(digits) > 2 and int(digits[-1]) % 5 == 0)


def _is_unit(hit: Hit) -> bool:
    """In ilé 3 mi, the word mi means "my" and not miles."""
    unit = hit.value.unit
    is_word = unit.islower() and unit not in UNITS.listed and is_yoruba_shaped(unit) and unit.strip("mn")
    return not (is_word and hit[0].endswith(" " + unit))


MONEY_RULES = (
    replace(_MONEY, parse=_parse_money).rule(
        examples={"₦5.10": "náírà márùn-ún àti kọ́bọ̀ mẹ́wàá", "N2m": "mílíọ̀nù méjì náírà"}, when=_is_money
    ),
    NOTATION.money_after(CURRENCIES, ZEROS).rule(
        examples={"20€": "ogún yúrò"}, triggers=(_BEFORE_CURRENCY, SIGN_TRIGGER, POINT_TRIGGER)
    ),
)

MEASURE = NOTATION.measure(UNITS, scales=SCALE_WORDS).rule(
    examples={"5km": "kìlómítà márùn-ún", "ìdá 70%": "ìdá àádọ́rin nínú ọgọ́rùn-ún"}, when=_is_unit
)

TEMPERATURE = Rule(
    "measure",
    rf"(?<!{IN_WORD})(?P<amount>{NOTATION.signed})(?P<scale>[CF])(?!{IN_WORD}|\d)",
    examples={"ooru 40C": "ooru dígírì ogójì Sẹ́lísíọ̀sì"},
    triggers=r"[-−–+±.\d](?=[\d.,]{0,30}+[CF])",
    parse=lambda match: Measure(NOTATION.parse(match["amount"]), "°" + match["scale"]),
    when=lambda hit: hit.value.amount.sign or hit.value.amount.fraction or hit.has_cue(CUES["heat"]),
)
"""With no degree sign, 12C may be a seat. So it needs a sign, decimals or a word for heat."""

PER = Rule(
    "rate",
    rf"/(?<=\d[kKmM]?/)(?P<unit>{IN_WORD}{{1,12}}+)(?![/\d])",
    examples={"₦900/kg": "ẹ̀ẹ́dẹ́gbẹ̀rún náírà fún kílò kan"},
    triggers=r"[/](?<=[\dkKmM].)(?!\d)",
    parse=lambda match: Per(match["unit"]),
    when=lambda hit: hit.value.unit in UNITS or hit.value.unit in CUES["priced_by"],
)


def _say_per(per: Per, context: Context) -> str:
    unit = UNITS.name(per.unit)
    return joined(PHRASES["per"], *((unit.one, numeral("1"), unit.after) if unit else (per.unit, numeral("1"))))


VERBALIZERS: dict[type, Verbalizer] = {Measure: _say_measure, Money: _say_money, Per: _say_per}
