"""Telephone numbers, by their shape or by a cue."""

from dataclasses import replace

from tnorm.langs.chinese.codes import LINKS, MORE_GROUPS, is_cued, is_quantity
from tnorm.langs.chinese.cues import CUES
from tnorm.langs.chinese.numbers import dialled
from tnorm.langs.chinese.triggers import (
    NOT_COUNTED,
    lettered,
    long_number,
    may_follow,
    may_precede,
)
from tnorm.langs.chinese.wording import WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Code, Telephone

PHONE_SHAPE = replace(
    shared.telephone(
        r"1[3-9]\d(?P<space>[- ]?)\d{4}(?P=space)\d{4}(?<!0{6})"
        r"|[48]00(?P<space>[- ]?)\d{3}(?P=space)\d{4}(?<!0{5})"
        r"|[(（]0\d{2,3}[)）] ?\d{7,8}|0\d{2,3} ?\d{7,8}"
        r"|0\d{2,3}-\d{3,4} \d{4}|09\d\d(?P<space>[- ])\d{3}(?P=space)\d{3}"
    ),
    when=lambda hit: not (hit[0].isdecimal() and hit[0][0] != "0" and is_quantity(hit.text, hit.end)),
)


CUED_PHONE = Recogniser(
    "telephone",
    rf"\d{{3,}}+{NOT_COUNTED}{MORE_GROUPS}(?:(?<=\d{{4}}) \d{{4}}(?!\d))?",
    long_number(3, f"{may_follow(CUES['phones'], LINKS)}|{may_precede(CUES['services'])}"),
    shared.parse_telephone,
    lambda hit: is_cued(CUES["phones"], hit) or (len(hit[0]) in (3, 5) and hit.cue_after(CUES["services"])),
)

MASKED_PHONE = Recogniser(
    "telephone",
    r"(?P<first>\d{3,6}+)[*＊xX×]{3,10}+(?P<last>\d{2,4}+)(?![\d*])",
    lettered("[*＊xX×]{3}"),
    lambda match: Code((ascii_digits(match["first"]), " ", "…", ascii_digits(match["last"]))),
)
"""138****5678"""


def say_phone(phone: Telephone, _: Context) -> str:
    return (WORDING.symbols["+"] if phone.international else "") + dialled("".join(phone.groups))


VERBALIZERS: dict[type, Verbalizer] = {Telephone: say_phone}
