"""Sums of money, in decimal currencies and in pounds, shillings and pence."""

from dataclasses import replace

from tnorm.langs.english.context import (
    CUES,
    NOTATION,
    WORD_END,
    WORD_START,
    modifies_noun,
    stop,
    word_after,
    word_before,
)
from tnorm.langs.english.dates import MONTH_NUMBERS
from tnorm.langs.english.numbers import say_fraction, say_number
from tnorm.langs.english.triggers import PREFIXED, WORD
from tnorm.rules.patterns import Match, class_of
from tnorm.rules.recognisers import digit_runs, unpadded
from tnorm.rules.tables import table, word_lists
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import Fraction, Money, Number

CURRENCIES = word_lists(__file__, "currencies")
_SCALES = table(__file__, "scales")
_SIGN = class_of(currency for currency in CURRENCIES if len(currency) == 1)


def _named(amount: Number, one: str, many: str) -> str:
    return f"{say_number(amount)} {one if amount.integer == '1' and not amount.fraction else many}"


def _sum(amount: Number, names: list[str], scale: str, is_modifier: bool) -> str:
    one, many, *part = names
    if is_modifier:  # a $5 bill
        many = one
    if scale:
        return f"{say_number(amount)} {_SCALES[scale]} {many}"
    whole = Number(unpadded(amount.integer), sign=amount.sign)
    if len(amount.fraction) > 3:  # $1.2000
        amount = replace(amount, fraction=amount.fraction.rstrip("0") or "0")
    if amount.fraction in ("0", "00"):
        return _named(whole, one, many)
    if not part or len(amount.fraction) not in (1, 2):
        return _named(amount, one, many)
    hundredths = Number(unpadded(amount.fraction.ljust(2, "0")))
    if whole.integer == "0":
        return _named(replace(hundredths, sign=amount.sign), *part)
    return f"{_named(whole, one, many)} {_named(hundredths, *part)}"


def _money(hit: Hit) -> str:
    money: Money = hit.value
    names, text = CURRENCIES[hit.match.groupdict().get("code") or money.currency], hit.match.string
    is_modifier = modifies_noun(text, hit.start, hit.end)
    if word_after(text, hit.end) in names[:2]:  # $5 dollars
        amounts = " to ".join(say_number(amount) for amount in (money.amount, money.upto) if amount)
        return f"{amounts} {_SCALES[money.scale]}" if money.scale else amounts
    if money.upto is None:
        return _sum(money.amount, names, money.scale, is_modifier)
    names_both = not money.scale and (hit[0].count(money.currency) > 1 or money.amount.fraction)
    low = _sum(money.amount, names, "", is_modifier) if names_both else say_number(money.amount)
    return f"{low} to {_sum(money.upto, names, money.scale, is_modifier)}"


def _parse_after(match: Match) -> Money | None:
    if match["currency"] not in CURRENCIES or (match["scale"] and match["scale"] not in _SCALES):
        return None
    return Money(NOTATION.parse(match["amount"]), match["currency"], match["scale"] or "")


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
        return match[0][0] != "£" and previous not in CUES["determiners"]
    is_decade = match["shillings"] and int(match["shillings"]) % 10 == 0 and previous not in CUES["prices"]
    is_counted = previous in CUES["determiners"] or previous in CUES["not_prices"]
    return match[0][-1] == "." and match[0][0] != "£" and not is_decade and not is_counted


def _parse_old(match: Match) -> Money | None:
    if not _is_old_money(match):
        return None
    coin = next(coin for coin in ("pounds", "shillings", "pence") if match[coin])
    return Money(NOTATION.parse(match[coin]), {"pounds": "£", "shillings": "s", "pence": "d"}[coin])


def _old(hit: Hit) -> str:
    coins = (("pounds", "pound"), ("shillings", "shilling"), ("pence", "penny"))
    parts = [_named(NOTATION.parse(hit[many]), one, many) for many, one in coins if hit[many]]
    if hit["farthings"]:
        top, bottom = digit_runs(nfkc(hit["farthings"]))
        parts[-1] = f"{say_fraction(Fraction(top, bottom, unpadded(hit['pence'])))} pence"
    return " ".join([*parts[:-1], *["and"] * (len(parts) > 1), parts[-1]]) + stop(hit.match)


_PENCE = rf"(?P<pence>\d\d?)(?P<farthings>[¼½¾]|[ -](?:1/2|[13]/4))? ?d{WORD_END}"
_SHILLINGS = rf"(?P<shillings>\d\d?) ?s{WORD_END}(?:\.?,? ?{_PENCE})?"
_SUM = r"(?P<pounds>\d[\d,]{0,12}(?<!,))"
# Plain-text books type L for £. Before 20 l. can be told from liters, the sentence must go on, and not with "of".
_POUNDS = (
    rf"£{_SUM}|{_SUM}(?:l{WORD_END}| l(?=\.(?:,| (?!of )[a-z\d])))"
    rf"|(?<={WORD_START}(?P<lead>L))(?=\d++(?:,\d\d\d|\.?,? \d\d?s\b| a year| per ann)){_SUM}(?!\d|\.\d)"
)

OLD_MONEY = Rule(
    "old_money",
    rf"(?:(?:{_POUNDS})(?:\.?,? (?:{_SHILLINGS}|{_PENCE}))?|{_SHILLINGS}|{_PENCE})\.?",
    _old,
    {"£5 10s. 6d. a year": "five pounds ten shillings and six pence a year", "5l. each": "five pounds each"},
    triggers=(r"[\d](?:(?=[\d,]{0,12}+(?:[lsd¼½¾]| l\.|[ -][13]/[24]d))|(?<=L.))", "[£]"),
    parse=_parse_old,
)
MONEY = (
    replace(NOTATION.money(CURRENCIES, _SCALES), triggers=(_SIGN, f"[-−+](?={_SIGN})", WORD)).rule(
        _money,
        {"$5.50": "five dollars fifty cents", "€3m": "three million euros", "$2 CAD": "two Canadian dollars"},
        # A much smaller number after a dash starts something else: $120 - 2 nights.
        then=r"(?<!\d\d [-–] \d|\d{3} [-–] \d\d)"
        rf"(?: (?P<code>USD|CAD|AUD|EUR|GBP){WORD_END}(?! ?\d))?",
    ),
    Rule(
        "money",
        rf"(?P<amount>{NOTATION.unsigned})(?: ?(?P<scale>[a-zKMB]{{1,8}}))? ?(?P<currency>{_SIGN}|[A-Z]{{3}}{WORD_END})"
        r"(?! ?\d)",
        _money,
        {"20 EUR": "twenty euros"},
        triggers=r"[\d](?=[\d.,]{0,40}+(?: ?[a-zKMB]{1,8})? ?(?:[A-Z]{3}|[\p{Sc}]))",
        parse=_parse_after,
    ),
    Rule(
        "money",
        r"(?<=(?P<lead>\$\.))\d\d(?!\d)",
        lambda hit: _named(Number(unpadded(hit[0])), "cent", "cents"),
        {"$.50": "fifty cents"},
        triggers=PREFIXED,
        parse=lambda match: Money(Number("", NOTATION.parse(match[0]).integer), "$"),
    ),
)
