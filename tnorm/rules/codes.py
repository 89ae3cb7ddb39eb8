"""Recognisers for numbers that name and do not count: order and card numbers, one-time codes, keypad keys.

A list of cue words is always one wording short, so structure decides first: length, grouping, letters,
and whether anything is counted.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tnorm.rules.context import Context
from tnorm.rules.cues import Cue
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import COMPOUND, Recogniser, digit_runs
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Code, Digits, Electronic, Sign

_PART = re.compile(r"[0-9]+|[A-Za-z]+|.")
_HYPHEN = "[-‐‑]"
_NOT_JOINED = r"(?![\p{Latin}\p{M}\d]|[.,:/]\d)"
_AFTER_OPERATOR = behind(r"[\d)] ?[-−+×*÷/^] ?|[=≈<>≤≥√\p{Sc}] ?")
_BEFORE_OPERATOR = compile_pattern(r" ?(?:[+×*÷/^=≈<>≤≥] ?[-\d(?]|[%％‰°℃\p{Sc}])| [-−x] \d")
_AFTER_OPERAND, _OPERAND = behind(r"[\d)] ?"), compile_pattern(r" ?[-\d(]")
_MASK = r"[*•●xX✱＊]"
_SHORT_MASK = r"(?<=[\p{L}\p{M}:] )\*\*\d{4}(?![\d#*])"
"""Two stars hide digits only before exactly four: Visa **4821. Elsewhere they are a power or a service code."""
_MASKED_CARD = compile_pattern(_SHORT_MASK)
_AMOUNT_REACH = 24
_LONGEST_AMOUNT = 9


def _parts(written: str) -> tuple[str, ...]:
    return tuple(_PART.findall(ascii_digits(written)))


def _parse_code(match: Match) -> Code:
    return Code(_parts(match[0]))


def _is_round(digits: str) -> bool:
    return digits.endswith("000") or (len(digits) < 5 and digits.endswith("00"))


def _is_year(digits: str) -> bool:
    return len(digits) == 4 and "1500" <= digits <= "2099"


def _is_usual_amount(digits: str) -> bool:
    return len(digits) < 4 or _is_year(digits) or _is_round(digits)


@dataclass(frozen=True)
class Codes:
    """What one language knows of codes. Each method gives a recogniser.

    `cues` needs five rows:

    - `code_names` always name a code: "PIN", "passcode", "order number", "ending in".
    - `code_owners` have a code, but are also counted and dated: "order", "ticket", "card".
    - `code_links` may stand between such a word and its number: "is", "no", "or".
    - `amount_words` show that a number soon after them is an amount or a year: "total", "population", "since".
    - `key_words` are said of a telephone's keys: "press", "dial", "key".
    """

    cues: Mapping[str, Cue]
    counts: Callable[[Context], object]
    """Whether a noun, a counter or a unit beside a number shows that it is an amount."""
    shortest_uncued: int = 6
    """With nothing to go by, so many digits with no separator are a code."""

    def number(self) -> Recogniser:
        """482913"""
        return Recogniser(
            "code",
            r"\d{3,}+(?![.,:/]\d|[-–~]\d)",
            r"[\d](?=\d\d)",
            lambda match: Digits(ascii_digits(match[0])),
            lambda hit: self.is_code(hit.value.digits, hit),
        )

    def grouped(self) -> Recogniser:
        """739 204, 4111 1111 1111 1111, 55-2071-C, 8-2-3016. Put it before dates, which yield only to a cue."""
        hyphened = rf"\d{{1,12}}+(?:{_HYPHEN}(?:\d{{1,12}}+|[A-Z]{{1,4}}+(?!\p{{Latin}}))){{1,8}}+"
        pattern = rf"(?:{hyphened}|\d{{3,6}}+(?: \d{{3,6}}+){{1,7}}+){_NOT_JOINED}"
        return Recogniser("code", pattern, (COMPOUND, rf"[\d](?=\d*+{_HYPHEN}[A-Z])"), _parse_code, self._is_grouped)

    def lettered(self) -> Recogniser:
        """XQ40B8, 1Z999AA10123456784, INV-20391. Short names such as B12 and A320 are left to the language."""
        return Recogniser(
            "code",
            rf"(?<=(?<![\p{{Latin}}\p{{M}}\d])(?P<lead>(?:[A-Za-z]{{1,8}}{_HYPHEN}?)?))"
            r"(?:(?<=[A-Za-z][-‐‑]?)|(?=\d++[A-Za-z]{1,8}\d))"
            rf"\d[A-Za-z\d]{{0,63}}+(?:{_HYPHEN}[A-Z\d]{{1,16}}+(?![a-z])){{0,8}}+{_NOT_JOINED}",
            (r"[\d](?<=[A-Za-z].)", r"[\d](?<=[A-Za-z][-‐‑].)", r"[\d](?=\d*+[A-Za-z]{1,8}\d)"),
            lambda match: Code(_parts(match["lead"] + match[0])),
            self._is_lettered,
        )

    def key(self) -> Recogniser:
        """The * and # of a keypad, alone or in a service code: *67, *737*1#."""
        return Recogniser(
            "key",
            r"(?<![\p{Latin}\d*#])[*＊#＃](?:[*#]?\d{1,16}+(?:\*\d{1,16}+){0,8}+#?+)?(?![\p{Latin}\d*#]|[.,]\d)",
            "[*＊#＃](?<![*#].)",
            _parse_key,
            self._is_key,
        )

    def is_code(self, digits: str, context: Context) -> bool:
        """Whether a plain run of digits names something."""
        is_named = self._follows(self._names, context)
        if not is_named and _is_usual_amount(digits) and (len(digits) < 5 or not self._follows(self._owners, context)):
            return False
        if self._is_amount(context):
            return False
        if is_named or self._follows(self._owners, context) or len(digits) > _LONGEST_AMOUNT:
            return True
        text, start = context.text, context.start
        cue = self._names if len(digits) < 5 else self._names_and_owners
        to_cue = cue.distance_before(text, start)
        to_amount_word = self.cues["amount_words"].distance_before(text, start, _AMOUNT_REACH)
        if to_amount_word is not None and (to_cue is None or to_amount_word < to_cue):
            return False
        return to_cue is not None or len(digits) >= self.shortest_uncued or context.has_cue(cue, before=0)

    def _follows(self, cue: Cue, context: Context) -> bool:
        return cue.leads_to(context.text, context.start, self.cues["code_links"])

    def _is_amount(self, context: Context) -> bool:
        is_operand = context.preceded_by(_AFTER_OPERATOR) or context.followed_by(_BEFORE_OPERATOR)
        return is_operand or bool(self.counts(context))

    def _is_grouped(self, hit: Hit) -> bool:
        groups = digit_runs(hit[0])
        if sum(map(len, groups)) < 4:
            return False
        return (self._follows(self._names, hit) or self._is_grouped_as_code(groups, hit)) and not self._is_amount(hit)

    def _is_grouped_as_code(self, groups: tuple[str, ...], hit: Hit) -> bool:
        if " " in hit.value.parts:
            # Groups of three are an amount if they are round, and a list if they are many.
            is_card = len(groups) > 2 and len(groups[0]) == 4 and not _is_year(groups[0])
            is_halved = len(groups) == 2 and len(groups[0]) == len(groups[1]) and not any(map(_is_round, groups))
            is_halved = is_halved and not _is_year(groups[0])
            return is_card or (is_halved and (len(groups[0]) == 3 or hit.has_cue(self._names_and_owners)))
        if _may_be_date_or_range(groups):
            return False
        return len(hit.value.parts) > 3 or self._follows(self._owners, hit)

    def _is_lettered(self, hit: Hit) -> bool:
        runs = [part for part in hit.value.parts if part.isalnum()]
        numbers, letters = [run for run in runs if run.isdecimal()], "".join(run for run in runs if run.isalpha())
        if not letters or letters in ("x", "xx", "X", "e", "E", "T"):  # a size, an exponent or a timestamp
            return False
        if len(numbers) == 1 and len(numbers[0]) < 3:
            return False
        if self._follows(self._names_and_owners, hit):
            return True
        is_hash = len(numbers) > 2 and len(letters) > 2 and sum(map(len, runs)) > 7
        is_mixed = len(numbers) > 1 and sum(map(len, numbers)) > 2 and sum(map(len, runs)) > 5
        return is_hash or (letters.isupper() and (is_mixed or max(map(len, numbers)) > 4))

    def _is_key(self, hit: Hit) -> bool:
        if isinstance(hit.value, Code):
            is_service = hit.value.parts[-1] == "#" or hit.value.parts[1] in "*#"
            if _MASKED_CARD.match(hit.text, hit.start):
                return False
            return is_service or (hit.value.parts[0] == "*" and hit.has_cue(self.cues["key_words"]))
        return hit.has_cue(self.cues["key_words"]) and not (
            hit.preceded_by(_AFTER_OPERAND) and hit.followed_by(_OPERAND)
        )

    @cached_property
    def _names(self) -> Cue:
        return self.cues["code_names"]

    @cached_property
    def _owners(self) -> Cue:
        return self.cues["code_owners"]

    @cached_property
    def _names_and_owners(self) -> Cue:
        return self._names | self._owners


def _may_be_date_or_range(groups: tuple[str, ...]) -> bool:
    sizes = sorted(map(len, groups))
    if len(groups) == 2:
        low, high = groups
        return (int(low) < int(high) and sizes[1] - sizes[0] < 2 and high[0] != "0") or _is_year(low)
    has_year = any(len(group) == 4 and group[0] in "12" for group in (groups[0], groups[-1]))
    return len(groups) == 3 and sizes[1] <= 2 and (has_year or sizes[2] <= 2)


def _parse_key(match: Match) -> Code | Sign:
    parts = _parts(match[0].strip().replace("＊", "*").replace("＃", "#"))
    return Code(parts) if len(parts) > 1 else Sign("star_key" if parts[0] == "*" else "hash_key")


MASKED = Recogniser(
    "code",
    rf"(?<=(?<![\p{{Latin}}*])(?P<lead>(?={_MASK}{{3}}|{_SHORT_MASK})(?:{_MASK}{{2,16}}+[- ]?){{1,4}}))"
    r"(?P<digits>\d{2,6}+)(?![\d*]|[.,]\d)",
    (rf"[\d](?<={_MASK}{_MASK}.)", rf"[\d](?<={_MASK}{_MASK}[- ].)"),
    lambda match: Code(("…", ascii_digits(match["digits"]))),
)
"""The last digits of a card: **** **** 8812."""


def _parse_hexadecimal(match: Match) -> Code | Electronic:
    """A code would make a pause of the plus."""
    return Electronic(_parts(match[0])) if "+" in match[0] else _parse_code(match)


HEXADECIMAL = Recogniser(
    "code",
    r"(?<![\p{Latin}\d.])(?:0[xX][0-9A-Fa-f]{1,64}+|U\+[0-9A-F]{4,6}+|[0-9]{2}[A-F]{4})(?![\p{Latin}\p{M}\d])",
    (r"[0](?=[xX])", r"[U](?=\+)", "[0-9](?=[0-9][A-F]{4})"),
    _parse_hexadecimal,
)
"""0x1F, U+4E00, 10FFFF"""


def _parse_network_address(match: Match) -> Electronic | None:
    is_valid = all(int(part) <= 255 for part in digit_runs(match[0])[:4])
    return Electronic(_parts(match[0])) if is_valid else None


NETWORK_ADDRESS = Recogniser(
    "network_address",
    r"(?<![\p{Latin}.])[0-9]{1,3}+(?:\.[0-9]{1,3}+){3}(?<!000)(?:[:/][0-9]{1,5}+|(?<!\b\d(?:\.\d\d?){3}))(?!\.?\d)",
    r"[\d](?=\d*+\.\d++\.\d++\.\d)",
    _parse_network_address,
)
"""192.168.1.20:8080. With a first part of one digit and no long part, it is more likely a section: 1.2.3.4."""

PORT = Recogniser(
    "network_address",
    r"(?<=localhost|\.(?:com|org|net|io|local)):[0-9]{2,5}+(?!\d)",
    BesideDigit(r"[:](?<=[tmgol].)(?=\d)"),
    lambda match: Electronic((":", match[0][1:])),
)
"""localhost:3000"""
