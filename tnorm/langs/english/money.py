"""Sums of money, in decimal currencies and in pounds, shillings and pence."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from tnorm.langs.english.amounts import SCALES
from tnorm.langs.english.cues import (
    NAMES,
    NOTATION,
    TAKEN_STOP,
    WORD_END,
    WORD_START,
    WORDS,
    modifies_noun,
    stop,
    word_after,
    word_before,
)
from tnorm.langs.english.dates import MONTH_NUMBERS
from tnorm.langs.english.numbers import pause, say_fraction, say_number, say_numbers
from tnorm.langs.english.regions import Customs
from tnorm.langs.english.triggers import amount_before, compound, inside_clause
from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.currencies import Currencies, CurrencyName
from tnorm.rules.patterns import Match, any_of
from tnorm.rules.recognisers import Recogniser, digit_runs, unpadded
from tnorm.rules.types import Reach, Rule
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Fraction, Money, Number

CURRENCIES = Currencies(__file__, ["one", "many", "cent", "cents"])
_CODE = any_of(NAMES["currency_codes"])
_CURRENCY_SOON = (
    r"(?:[ -]?[A-Za-z]{1,8}?)?? ?(?:[\p{Sc}]|[A-Z][A-Za-z]{0,2}[\p{Sc}]|(?:[A-Z]\w{1,3}|kr|zł)(?![A-Za-z]))"
)
_INDIAN_SCALES = ("lakh", "crore")


@dataclass(slots=True)
class PriceRange(Money):
    """$5-$10, which names its currency twice."""


@dataclass(slots=True)
class OldMoney:
    pounds: Number | None = None
    shillings: Number | None = None
    pence: Number | Fraction | None = None
    kind: ClassVar = "money"


def _named(amount: Number, one: str, many: str, context: Context) -> str:
    return f"{say_number(amount, context)} {one if amount.integer == '1' and not amount.fraction else many}"


def _say_sum(amount: Number, name: CurrencyName, context: Context) -> str:
    whole = Number(unpadded(amount.integer), sign=amount.sign)
    if len(amount.fraction) > 3:  # $1.2000
        amount = replace(amount, fraction=amount.fraction.rstrip("0") or "0")
    if amount.fraction in ("", "0", "00"):
        return _named(whole, name.one, name.many, context)
    if not name.cent or len(amount.fraction) > 2:
        return _named(amount, name.one, name.many, context)
    hundredths = Number(unpadded(amount.fraction.ljust(2, "0")))
    if whole.integer == "0":
        return _named(replace(hundredths, sign=amount.sign), name.cent, name.cents, context)
    return f"{_named(whole, name.one, name.many, context)} {_named(hundredths, name.cent, name.cents, context)}"


def _say_money(money: Money, context: Context, currencies: Currencies) -> str:
    name = currencies[money.currency]
    is_named_next = word_after(context.text, context.end) in (name.one, name.many)  # $5 dollars
    if modifies_noun(context):
        name = replace(name, many=name.one, cents=name.cent)
    if money.scale or is_named_next:
        words = say_numbers(money.amount, money.upto, context), SCALES.get(money.scale, money.scale)
        return " ".join(filter(None, [*words, "" if is_named_next else name.many]))
    if money.upto is None:
        return _say_sum(money.amount, name, context) + pause(context)
    names_both = isinstance(money, PriceRange) or money.amount.fraction
    low = _say_sum(money.amount, name, context) if names_both else say_number(money.amount, context)
    return f"{low} to {_say_sum(money.upto, name, context)}"


def _is_false_scale(match: Match, name: CurrencyName) -> bool:
    """The T of a $5 T-shirt, or an L after anything but rupees."""
    if SCALES[match["scale"]] in _INDIAN_SCALES and len(match["scale"]) < 3:
        return not name.one.endswith(("rupee", "taka"))
    return (
        len(match["scale"]) == 1
        and match.string[match.start("scale") - 1] == " "
        and match.string[match.end("scale") :][:1] in ("-", "&")
    )


def _parse_sum(match: Match, shape: Recogniser, currencies: Currencies) -> Money | Reach | None:
    money: Money | None = shape.parse(match)
    if money is None:
        return None
    if money.upto and match[0].count(money.currency[-1]) > 1:
        money = PriceRange(money.amount, money.currency, money.scale, money.upto)
    if money.scale and _is_false_scale(match, currencies[money.currency]):
        start = match.start() if match["lead"] is None else match.start("lead")
        return Reach(replace(money, scale=""), start, match.end("upto" if money.upto else "amount"))
    return replace(money, currency=match["code"]) if match["code"] else money


_CONTINENTAL = Notation(point=",", comma=r"\.")
_WITH_DECIMAL_COMMA = (
    _CONTINENTAL.money(["€"]).rule(
        examples={"€1.200,50": "one thousand two hundred euros fifty cents"},
        then=r"(?<=\d,\d\d)(?![.,]\d)",
        triggers=(r"[€]", r"[-−–+±](?=€)"),
    ),
    _CONTINENTAL.money_after(["€", "EUR"]).rule(
        examples={"12,50 €": "twelve euros fifty cents"},
        then=r"(?<=\d,\d\d ?(?:€|EUR))",
        triggers=amount_before(r" ?[€E]"),
    ),
)

_PENCE_ALONE = Rule(
    "money",
    rf"(?<![\p{{Latin}}.])(?P<pence>\d\d?(?:\.\d\d?)?)p{WORD_END}(?!\.m)",
    examples={"£1 or 50p": "one pound or fifty pence"},
    triggers=r"[\d](?=[\d.]{0,4}+p)",
    parse=lambda match: OldMoney(pence=NOTATION.parse(match["pence"])),
)


def _is_price(context: Context) -> bool:
    return "£" in context.before + context.after or context.after.startswith(("/", " per ", " each"))


def sums(customs: Customs) -> tuple[Rule, ...]:
    currencies = CURRENCIES.in_region(customs.region)
    shape = NOTATION.money(currencies, SCALES)
    after = NOTATION.money_after(currencies, [scale for scale in SCALES if scale not in ("L", "T", "t")])
    return (
        *compound(*_WITH_DECIMAL_COMMA),
        replace(shape, parse=partial(_parse_sum, shape=shape, currencies=currencies)).rule(
            examples={
                "£5.50": "five pounds fifty pence",
                "€3m": "three million euros",
                "$2 CAD": "two Canadian dollars",
            },
            # A much smaller number after a dash starts something else: $120 - 2 nights.
            then=rf"(?<!\d\d [-–] \d|\d{{3}} [-–] \d\d)(?: (?P<code>{_CODE}){WORD_END}(?! ?\d)|/-(?!\d))?",
        ),
        *inside_clause(after.rule(examples={"20 EUR": "twenty euros"}, triggers=amount_before(_CURRENCY_SOON))),
        *compound(_PENCE_ALONE if customs.is_british else replace(_PENCE_ALONE, when=_is_price)),
    )


def _is_old_money(match: Match) -> bool:
    """Alone, 5s. and 2d. need their full stop, and must be no decade and no ordinal."""
    if sum(map(bool, match.group("pounds", "shillings", "pence"))) > 1:
        return True
    if match["farthings"] or match["lead"]:
        return True
    previous = word_before(match.string, match.start()).lower()
    if previous.removesuffix(".") in MONTH_NUMBERS:
        return False
    if match[0][-1] == "." and word_after(match.string, match.end()).islower():
        return match[0][0] != "£" and previous not in WORDS["determiners"]
    is_decade = match["shillings"] and int(match["shillings"]) % 10 == 0 and previous not in WORDS["prices"]
    is_counted = previous in WORDS["determiners"] or previous in WORDS["not_prices"]
    return match[0][-1] == "." and match[0][0] != "£" and not is_decade and not is_counted


def _parse_old(match: Match) -> OldMoney | None:
    if not _is_old_money(match):
        return None
    coins = OldMoney(*(NOTATION.parse(coin) if coin else None for coin in match.group("pounds", "shillings", "pence")))
    if match["farthings"]:
        top, bottom = digit_runs(nfkc(match["farthings"]))
        coins.pence = Fraction(top, bottom, unpadded(match["pence"]))
    return coins


def _say_old(money: OldMoney, context: Context) -> str:
    coins = (
        (money.pounds, "pound", "pounds"),
        (money.shillings, "shilling", "shillings"),
        (money.pence, "penny", "pence"),
    )
    *first, last = [
        f"{say_fraction(count)} {many}" if isinstance(count, Fraction) else _named(count, one, many, context)
        for count, one, many in coins
        if count
    ]
    return (f"{' '.join(first)} and {last}" if first else last) + stop(context)


_PENCE = rf"(?P<pence>\d\d?)(?P<farthings>[¼½¾]|[ -](?:1/2|[13]/4))? ?d{WORD_END}"
_SHILLINGS = rf"(?P<shillings>\d\d?) ?s{WORD_END}(?:\.?,? ?{_PENCE})?"
_SUM = r"(?P<pounds>\d[\d,]{0,12}(?<!,))"
# Plain-text books type L for £. Before 20 l. can be told from liters, the sentence must go on, and not with "of".
_POUNDS = (
    rf"£{_SUM}|(?<!\p{{Latin}}){_SUM}(?:l{WORD_END}| l(?=\.(?:,| (?!of )[a-z\d])))"
    rf"|(?<={WORD_START}(?P<lead>L))(?=\d++(?:,\d\d\d|\.?,? \d\d?s\b| a year| per ann)){_SUM}(?!\d|\.\d)"
)

OLD_MONEY = Rule(
    "old_money",
    rf"(?:(?:{_POUNDS})(?:\.?,? (?:{_SHILLINGS}|{_PENCE}))?"
    rf"|(?<!\p{{Latin}}-?)(?:{_SHILLINGS}|{_PENCE}))\.?{TAKEN_STOP}",
    examples={"£5 10s. 6d. a year": "five pounds ten shillings and six pence a year", "5l. each": "five pounds each"},
    triggers=(r"[\d](?:(?=[\d,]{0,12}+(?:[lsd¼½¾]| l\.|[ -][13]/[24]d))|(?<=L.))", "[£]"),
    parse=_parse_old,
)


def verbalizers(customs: Customs) -> dict[type, Verbalizer]:
    say_money = partial(_say_money, currencies=CURRENCIES.in_region(customs.region))
    return {Money: say_money, PriceRange: say_money, OldMoney: _say_old}
