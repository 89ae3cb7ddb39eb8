"""Phone numbers, codes and addresses, whose digits are read one by one."""

from dataclasses import replace

from tnorm.langs.tibetan.cues import COUNTED, CUES, ORDINAL_END, PAD, is_counting, listed, whole_word
from tnorm.langs.tibetan.numbers import joined
from tnorm.langs.tibetan.syllables import is_letter
from tnorm.langs.tibetan.wording import WORDING
from tnorm.rules import codes
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Electronic, Telephone, Version

_LONGEST_COUNT, _LONGEST_BARE_COUNT = 12, 9
_CODES = codes.Codes(CUES, is_counting, shortest_uncued=_LONGEST_BARE_COUNT + 1)
_NAMES_AND_OWNERS = CUES["phones"] | CUES["code_names"] | CUES["code_owners"]

# Chinese and Indian mobile numbers. A round number is an amount.
_MOBILE = rf"(?:[1༡][3-9༣-༩]\d{{9}}(?<!{COUNTED}\d+)|(?<=^[ །]*)[6-9༦-༩]\d{{9}})(?<![0༠]{{4}})(?!{ORDINAL_END})"
_NUMBER_ENDS = rf"(?![.,]?\d|{ORDINAL_END})"
_NOT_AFTER_YEAR_WORD = r"(?<!ལོ.)(?<!ལོ་.)(?<!ལོ་ .)"
_AFTER_PHONE = behind(f"པར{PAD}")
_AFTER_QUOTE = behind('[“"‘]')
_SOON_BEFORE_PHONE = compile_pattern(f".{{0,6}}{listed('phones')}")


def _say_address(address: Electronic, context: Context) -> str:
    parts = address.parts
    if parts[1:4] == (":", "/", "/") and parts[4:]:
        parts = parts[4:]
    return " ".join(Electronic(parts).words(WORDING.address_signs, context.numbers.digits))


VERBALIZERS: dict[type, Verbalizer] = {
    Electronic: _say_address,
    Telephone: lambda phone, context: joined(*map(context.numbers.digits, phone.groups)),
}


def _is_phone_number(hit: Hit) -> bool:
    """ཁ་པར means a phone as well as its number, so a short or round number after it may count phones."""
    digits = hit.value.digits
    is_long = len(digits) > 4 and not digits.endswith("000")
    return is_long or "-" in hit[0] or digits in CUES["service_numbers"] or not hit.preceded_by(_AFTER_PHONE)


def _is_service_call(hit: Hit) -> bool:
    if hit.value.digits not in CUES["service_numbers"]:
        return False
    return hit.preceded_by(_AFTER_QUOTE) or (hit.followed_by(_SOON_BEFORE_PHONE) and not is_counting(hit))


def _is_code(hit: Hit) -> bool:
    """Any noun may stand before its count, even one of twelve digits. So only a longer number needs no cue."""
    digits = hit.value.digits
    is_too_long = len(digits) > (_LONGEST_COUNT if is_letter(hit.before.rstrip(" ་")[-1:]) else _LONGEST_BARE_COUNT)
    is_cued = _NAMES_AND_OWNERS.occurs_in(f"{hit.before} {hit.after}")
    return (is_too_long or is_cued) and _CODES.is_code(digits, hit)


ADDRESSES = (
    shared.EMAIL.rule(examples={"a12@example.org": "a གཅིག་གཉིས ཨེཊ example ཚེག org"}),
    shared.URL.rule(examples={"https://example.org/a": "example ཚེག org གསེག་ཐིག a"}),
    codes.NETWORK_ADDRESS.rule(examples={"12.1.1.2": "གཅིག་གཉིས ཚེག གཅིག ཚེག གཅིག ཚེག གཉིས"}),
    codes.PORT.rule(examples={"localhost:81": "localhost ཚེག་གཉིས་རྩེག བརྒྱད་གཅིག"}),
)
KEY = _CODES.key().rule(examples={"མཐེབ་#མནན": "མཐེབ་དྲ་མིག་རྟགས་མནན"})
PHONES = (
    shared.telephone(_MOBILE).rule(examples={"0891-6322222": "ཀླད་ཀོར་བརྒྱད་དགུ་གཅིག་དྲུག་གསུམ་གཉིས་གཉིས་གཉིས་གཉིས་གཉིས"}),
    shared.code(rf"\d{{3,}}+(?:-\d{{2,}}+| \d{{3,5}}+(?!\d)){{0,4}}{_NUMBER_ENDS}", "telephone").rule(
        examples={"ཨང་གྲངས་ ༢༣༤": "ཨང་གྲངས་གཉིས་གསུམ་བཞི"},
        before=f"{listed('phones')}(?:་ནི)?[་:：།(（ ]{{0,3}}",
        triggers=rf"[\d](?=\d\d){_NOT_AFTER_YEAR_WORD}",
        when=_is_phone_number,
    ),
    shared.code(rf"\d{{3}}{_NUMBER_ENDS}", "telephone").rule(
        examples={"“119”": "གཅིག་གཅིག་དགུ"}, triggers=r"[\d](?<=[1༡])(?=[12༡༢]\d(?!\d))", when=_is_service_call
    ),
)
SHAPED = (
    codes.MASKED.rule(examples={"xxxx 12": "མཇུག་གི་ཨང་གཅིག་གཉིས"}),
    codes.HEXADECIMAL.rule(examples={"0x1F": "ཀླད་ཀོར x གཅིག F"}),
    _CODES.lettered().rule(examples={"XQ45B8": "XQ བཞི་ལྔ B བརྒྱད"}),
    _CODES.grouped().rule(examples={"55-24-C": "ལྔ་ལྔ། གཉིས་བཞི། C"}),
)
PLAIN = replace(_CODES.number(), when=_is_code).rule(
    examples={"གསང་ཨང་4821": "གསང་ཨང་བཞི་བརྒྱད་གཉིས་གཅིག"},
    before=rf"(?<!ལོ{PAD}|{COUNTED})",
    then=r"(?![།་]\d)",
    triggers=rf"[\d](?=\d\d){_NOT_AFTER_YEAR_WORD}(?!\d++{PAD}{whole_word('after_amounts')})",
)
FIGURE = Rule(
    "version",
    rf"(?<={listed('figures')}{PAD})\d\d?-\d\d?(?![-.]?\d|{PAD}(?:བར|ཙམ))",
    examples={"རི་མོ་4-2": "རི་མོ་བཞི་ཚེག་གཉིས"},
    triggers=r"[\d](?=\d?-\d)",
    parse=lambda match: Version(shared.digit_runs(match[0])),
)
LEADING_ZERO = shared.LEADING_ZERO.rule(
    examples={"007": "ཀླད་ཀོར་ཀླད་ཀོར་བདུན"}, before=f"(?<!{listed('padded')}{PAD})", then=r"(?![།་]\d)"
)
