"""Says Uyghur amounts. A unit or a currency follows its number, takes the suffix, and is said only once."""

from collections.abc import Callable
from functools import cache

from tnorm.langs.uyghur.numbers import SIGNS, WHOLE, cardinal, say_number, spaced
from tnorm.langs.uyghur.suffixes import ABLATIVE, DATIVE, UP_TO, attach, is_up_to
from tnorm.rules.patterns import Pattern, any_of, behind, compile_pattern
from tnorm.rules.tables import table, word_lists
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Fraction, Measure, Money, Number, Range, Score

CUES = {name: any_of(words) for name, words in word_lists(__file__, "cues").items()}
UNITS = word_lists(__file__, "units")
CURRENCIES = table(__file__, "currencies")
SCALES = table(__file__, "scales")
DEGREES = ("℃", "°C", "ºC", "℉", "°F")

_BELOW_ZERO = "نۆلدىن تۆۋەن"


@cache
def _written_after(name: str) -> Pattern:
    """The name with any suffix. A currency may have its country before it: ئامېرىكا دوللىرى."""
    forms = CUES["degrees"] if "گرادۇس" in name else "(?:ئامېرىكا )?دولل" if "دولل" in name else name
    return compile_pattern(f" ?{forms}")


@cache
def _written_before(words: str) -> Pattern:
    return behind(f"{words} ?")


def _unless_after(name: str, hit: Hit) -> str:
    return "" if hit.followed_by(_written_after(name)) else name


def _unless_before(words: str, hit: Hit) -> str:
    return "" if not words or hit.preceded_by(_written_before(words)) else words


def _runs_together(low: Number, high: Number) -> bool:
    """Whether two numbers said side by side could be heard as one: 20-5 as 25, or 100-2000 as 102,000."""
    if low.sign or high.sign:
        return True
    low_size, high_size = len(low.integer), len(high.integer)
    return high_size > max(3, low_size) or (high_size < low_size and low.integer.endswith("0"))


def span_with(suffix: str) -> str:
    """The ending for "up to" takes no further suffix, so the word for "interval" bears it."""
    return attach("بولغان ئارىلىق", suffix) if suffix and not is_up_to(suffix) else ""


def _say_amount(
    low: Number, high: Number | None, name: str, suffix: str, say: Callable[[Number], str] = say_number
) -> str:
    """A range is a pair, بەش-ئالتە, or else "from five up to six"."""
    if high is None:
        return attach(spaced(say(low), name), suffix)
    if is_up_to(suffix) or _runs_together(low, high):
        return spaced(attach(say(low), ABLATIVE), attach(spaced(say(high), name), UP_TO), span_with(suffix))
    return attach(spaced(f"{say(low)}-{say(high)}", name), suffix)


def say_plain(hit: Hit) -> str:
    return attach(say_number(hit.value), hit["suffix"])


def say_range(hit: Hit) -> str:
    span: Range = hit.value
    return _say_amount(span.low, span.high, "", hit["suffix"] or (UP_TO if hit["years"] else ""))


def _signed(amount: Number, hit: Hit) -> Number:
    """Where the unit comes first, the minus may stand before it: -%5."""
    return Number(amount.integer, amount.fraction, "-") if hit.start < hit.match.start() else amount


def say_measure(hit: Hit) -> str:
    measure: Measure = hit.value
    name, *rate = UNITS[measure.unit]
    amount = _say_amount(_signed(measure.amount, hit), measure.upto, _unless_after(name, hit), hit["suffix"])
    return spaced(_unless_before("".join(rate), hit), amount)


def say_temperature(hit: Hit) -> str:
    def degrees(number: Number) -> str:
        if number.sign != "-":
            return say_number(number)
        return spaced(_unless_before(_BELOW_ZERO, hit), say_number(Number(number.integer, number.fraction)))

    if isinstance(hit.value, Number):
        return degrees(hit.value)
    measure: Measure = hit.value
    name = _unless_after(UNITS[measure.unit][0], hit)
    return _say_amount(_signed(measure.amount, hit), measure.upto, name, hit["suffix"], degrees)


def say_money(hit: Hit) -> str:
    money: Money = hit.value
    smaller = (SCALES.get(part) or cardinal(ascii_digits(part)) for part in hit["smaller"].split())
    name = spaced(SCALES.get(money.scale, ""), *smaller, _unless_after(CURRENCIES[money.currency], hit))
    return _say_amount(money.amount, money.upto, name, hit["suffix"])


def say_fraction(hit: Hit) -> str:
    fraction: Fraction = hit.value
    whole = spaced(cardinal(fraction.whole), WHOLE) if fraction.whole else ""
    part = spaced(attach(cardinal(fraction.denominator), ABLATIVE), cardinal(fraction.numerator))
    return attach(spaced(SIGNS[fraction.sign], whole, part), hit["suffix"])


def say_score(hit: Hit) -> str:
    score: Score = hit.value
    *firsts, last = map(say_number, score.parts)
    return " قارشى ".join([*(attach(part, DATIVE) for part in firsts), attach(last, hit["suffix"])])
