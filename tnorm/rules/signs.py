"""Recognisers for signs whose meaning comes from their place beside a number."""

import unicodedata2

from tnorm.rules.patterns import Match, Triggers, behind, compile_pattern
from tnorm.rules.recognisers import Recogniser, unpadded
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Hit
from tnorm.rules.unicode import nfkc
from tnorm.rules.values import ListMarker, Sign, Symbol

_AMOUNT_NEXT = r"(?= ?[-−+]?(?:[A-Z]{0,2}\p{Sc}|%)?\.?\d)"
_AMOUNT_SOON = r"(?=.{0,6}\d)"
_AFTER_AMOUNT = r"\d ?(?:[\p{L}%％‰°℃℉′″²³]{1,6}+)?"
_BOUNDS = {
    "<": "less_than", ">": "more_than", "<=": "at_most", "≤": "at_most", "≦": "at_most", "⩽": "at_most",
    ">=": "at_least", "≥": "at_least", "≧": "at_least", "⩾": "at_least",
}  # fmt: skip
_CLOSES_BRACKET = compile_pattern(r"\d[^ <>＜＞]{0,20}[>＞›](?! ?\d)")
_OPENED_BRACKET = behind(r"[<＜][^ <>＜＞\d][^<>＜＞]{0,40}")
_ENDS_SENTENCE = compile_pattern(r"3\W{0,4}$")
_BEFORE_HEART = behind(r"[!.,)] ?|^|(?i:you|u|it|love|thanks) ")


def sign(name: str, meaning: str, pattern: str, triggers: Triggers) -> Recogniser:
    """A sign that has one meaning wherever the pattern matches."""
    return Recogniser(name, pattern, triggers, lambda _: Sign(meaning))


def _is_bound(hit: Hit) -> bool:
    """Angle brackets also come in pairs, and <3 may be a heart."""
    if hit.value.meaning == "less_than":
        is_heart = hit.followed_by(_ENDS_SENTENCE) and hit.preceded_by(_BEFORE_HEART) and hit.start > 0
        return not (is_heart or hit.followed_by(_CLOSES_BRACKET))
    return hit.value.meaning != "more_than" or not hit.preceded_by(_OPENED_BRACKET)


ABOUT = sign("about", "about", rf"[~～∼≈](?<![\d%％°′″~].){_AMOUNT_NEXT}", f"[~～∼≈]{_AMOUNT_SOON}")
"""~5. It goes after the rules for ranges and operators, which take a sign between two amounts."""

BOUND = Recogniser(
    "bound",
    rf"(?<![-=<>])(?:[<＜>＞][=＝]?+|[≤≦⩽≥≧⩾]){_AMOUNT_NEXT}",
    f"[<＜>＞≤≦⩽≥≧⩾]{_AMOUNT_SOON}",
    lambda match: Sign(_BOUNDS[nfkc(match[0].strip())]),
    _is_bound,
)
"""<5, ≥18. It goes after `OPERATOR`, which takes a sign with an operand on its left."""

NUMBER_SIGN = sign(
    "number_sign", "number", r"(?<![\p{Latin}\d#])[#＃](?= ?\d++(?!\p{Latin}))|№(?= ?\d)", r"[#＃№](?= ?\d)"
)
"""#1"""

OR_MORE = sign("or_more", "or_more", r"[+＋](?<=\d[kKMBw%万萬亿億]?.)(?![+\dA-Za-z(（]| ?\d| [A-Za-z(]\W)", "[+＋]")
"""18+"""

LINK = sign(
    "range",
    "to",
    rf"(?<={_AFTER_AMOUNT} ?)(?:[→⇒➔➜➡]|->|[~～〜](?<! ~(?! ))){_AMOUNT_NEXT}",
    (f"[→⇒➔➜➡~～〜]{_AMOUNT_SOON}", "[-](?=>)"),
)
"""What is left of a range or a change whose ends other rules have read: 9:00~17:00, $5 → $4."""

PAIR = sign("pair", "pair", r"(?<=\d)/(?=\d)", r"[/](?<=\d.)(?=\d)")
"""A slash between two numbers that is no fraction and no date: 120/80. It goes after those."""

_GRADE = r"(?<![\p{Latin}\p{M}\d])(?:[A-DO]|AB|Rh|AAA?|BBB?)"
GRADE_SIGN = Recogniser(
    "grade",
    rf"(?<={_GRADE})[-−](?![-\p{{Latin}}\d>]| \d| (?:and|or|to) \w++-|, [A-Z]-)",
    r"[-−](?<=[A-DOh].)(?![A-Za-z\d])",
    lambda _: Symbol("−"),
)
"""The minus of a blood type or a grade: O-, B-."""

ZONE_SIGN = Recogniser(
    "operator",
    r"(?<=UTC|GMT)[-−–+](?=\d)",
    BesideDigit(r"[-−–+](?<=[TC].)(?=\d)"),
    lambda match: Symbol("+" if match[0].strip() == "+" else "−"),
)
"""UTC-5"""

_CIRCLED = "[①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿]"


def list_marker(*, closers: str = ".．)）", also_after: str = "(?!)") -> Recogniser:
    """The number that opens a list's item, with the spaces after it: 1. or (2) or ③.

    It stands at the start of the sentence, or after what `also_after` matches.
    """
    return Recogniser(
        "list_marker",
        rf"(?<=^ *+(?P<lead>[(（]?)|{also_after})"
        rf"(?:(?P<place>\d{{1,3}}+)[{closers}](?:(?<=[)）])|(?![\d.]|[A-Za-z0-9-]{{1,63}}\.[a-z]|(?:com|org|net|cn)\b))|(?P<place>{_CIRCLED}))"
        r" *+(?=[^\s\p{Po}]|[\"'#\\*])",
        (rf"[\d](?=\d{{0,2}}[{closers}](?:\D|(?<=[)）])))", _CIRCLED),
        _parse_list_marker,
    )


def _parse_list_marker(match: Match) -> ListMarker:
    place = match["place"]
    return ListMarker(unpadded(place) if place.isdecimal() else str(int(unicodedata2.numeric(place))))
