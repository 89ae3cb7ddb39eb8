"""Says Yorùbá amounts. A unit comes before its number, and is not said again where the writer has put it."""

from dataclasses import dataclass

from tnorm.langs.yoruba.neighbours import CUES, bare, word_after, word_before
from tnorm.langs.yoruba.numbers import SCALES, Form, as_multiplier, digit_by_digit, joined, numeral
from tnorm.rules.amounts import Notation
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.recognisers import RANGE_DASH, unpadded
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit
from tnorm.rules.values import Fraction, Measure, Money, Number

NOTATION = Notation(comma="(?:,|,? (?=000))", dash=f"(?! ~\\d) ?{RANGE_DASH} ?")
"""Before 000, a space groups digits too: 28, 000. In 1 ~5 the tilde means "about"."""
UNITS = word_lists(__file__, "units")
CURRENCIES = word_lists(__file__, "currencies")
ZEROS = {scale: int(zeros) for zeros, scales in word_lists(__file__, "scales").items() for scale in scales}
HALF = "ààbọ̀"

_SIGNS = {"": "", "-": "òdì", "+": "àfikún", "±": "àfikún tàbí òdì"}
_SCALE_NAMES = frozenset(map(bare, SCALES))
_OPERATOR = r"[+−×*÷^=≠≈<>≤≥]"
_AFTER_OPERATOR = behind(rf"[\d)] ?{_OPERATOR} ?")
_BEFORE_OPERATOR = compile_pattern(rf" ?{_OPERATOR} ?[\d(]")
_AFTER_HYPHENATED_WORD = behind(r"[\p{L}\p{M}]-")
_OUT_OF_HUNDRED = compile_pattern(r" n[ií]n[uú] [oọ]g[oọó]\p{M}?[oọ]?\p{M}?r[uùú]")


def times_scale(number: Number, scale: str) -> Number:
    """2.5m is said as 2,500,000, which needs no decimal point."""
    if not scale:
        return number
    zeros = ZEROS[scale]
    shifted = number.fraction.ljust(zeros, "0")
    return Number(unpadded(number.integer + shifted[:zeros]), shifted[zeros:], number.sign)


def names_of(currency: str) -> set[str]:
    name, _, *others = CURRENCIES[currency]
    return {bare(name.split()[0]), *others}


def _form_at(hit: Hit, number: Number) -> Form:
    """A number beside a word counts something and takes its m- form. Kan alone needs a noun before it."""
    text = hit.match.string
    before = word_before(text, hit.start)
    if before in CUES["label"] or hit.preceded_by(_AFTER_OPERATOR) or hit.followed_by(_BEFORE_OPERATOR):
        return Form.COUNTING
    has_noun = (before and before not in CUES["not_nouns"]) or hit.preceded_by(_AFTER_HYPHENATED_WORD)
    counts = has_noun or (number.integer != "1" and (before or word_after(text, hit.end)))
    return Form.AFTER_NOUN if counts else Form.COUNTING


def _with_name(name: str, amount: str) -> str:
    """An m- form follows its noun: náírà márùn-ún. Round numbers and scales go first: ogún náírà."""
    follows = amount.startswith(("m", "kan")) and not amount.startswith(SCALES)
    return joined(name, amount) if follows else joined(amount, name)


def _is_beside(hit: Hit, names: set[str]) -> bool:
    text = hit.match.string
    return word_before(text, hit.start) in names or word_after(text, hit.end) in names


def say_fraction(hit: Hit) -> str:
    fraction: Fraction = hit.value
    is_half = (fraction.numerator, fraction.denominator) == ("1", "2")
    has_share = not fraction.whole and word_before(hit.match.string, hit.start) in CUES["share"]
    part = joined("" if has_share else "ìdá", numeral(fraction.numerator), "nínú", numeral(fraction.denominator))
    if fraction.whole:
        whole = numeral(fraction.whole)
        part = joined(whole, HALF) if is_half else joined(whole, "àti", part)
    elif is_half and not has_share:
        part = "ìdajì"
    return joined(_SIGNS[fraction.sign], part)


@dataclass(frozen=True)
class Amounts:
    """The readings that may hold a decimal point, for one choice of its words."""

    point: str

    def number(self, number: Number, form: Form = Form.AFTER_NOUN) -> str:
        spoken = numeral(number.integer, form)
        if decimals := number.fraction:
            spoken = joined(spoken, self.point, digit_by_digit(decimals) if decimals[1:] else numeral(decimals))
        return joined(_SIGNS[number.sign], spoken) if number.sign else spoken

    def series(self, first: Number, *others: Number | None, form: Form = Form.AFTER_NOUN) -> str:
        """A range or a score: kan sí méjì, but méjì sí ọ̀kan."""
        rest = (self.number(n, Form.COUNTING if n.integer == "1" else Form.AFTER_NOUN) for n in others if n)
        return " sí ".join([self.number(first, form), *rest])

    def say_number(self, hit: Hit) -> str:
        number: Number = hit.value
        spoken = self.number(number, _form_at(hit, number))
        is_multiplier = len(number.integer) in (2, 3) and word_before(hit.match.string, hit.start) in _SCALE_NAMES
        return as_multiplier(spoken) if is_multiplier else spoken

    def say_series(self, hit: Hit) -> str:
        first, *others = hit.value.parts if hit.kind == "score" else (hit.value.low, hit.value.high)
        return self.series(first, *others, form=_form_at(hit, first) if first.integer == "1" else Form.AFTER_NOUN)

    def say_measure(self, hit: Hit) -> str:
        measure: Measure = hit.value
        name, *after = UNITS[measure.unit]
        said = CUES["share"] if name == "ìdá" else {bare(name)}
        if word_before(hit.match.string, hit.start) in said:
            name = ""
        if measure.unit == "%" and hit.followed_by(_OUT_OF_HUNDRED):
            after = []
        return joined(name, self.series(measure.amount, measure.upto), *after)

    def say_money(self, hit: Hit) -> str:
        money: Money = hit.value
        name, hundredth, *_ = CURRENCIES[money.currency]
        written_name = "" if _is_beside(hit, names_of(money.currency)) else name
        amount = times_scale(money.amount, money.scale)
        sign, whole, decimals = _SIGNS[amount.sign], amount.integer, amount.fraction
        if name == "náírà" and len(decimals) == 3 and whole != "0":  # ₦50.000: no price has a tenth of a kobo
            whole, decimals = whole + decimals, ""
        if money.upto or decimals[2:]:
            upto = money.upto and times_scale(money.upto, money.scale)
            return joined(sign, _with_name(written_name, self.series(Number(whole, decimals), upto)))
        main = _with_name(written_name, numeral(whole))
        if not decimals.strip("0"):
            return joined(sign, main)
        change = _with_name(hundredth, numeral(decimals.ljust(2, "0")))
        return joined(sign, joined(main, "àti") if whole.strip("0") else "", change)
