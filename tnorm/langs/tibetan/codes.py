"""Phone numbers and addresses, whose digits are read one by one."""

from tnorm.langs.tibetan.cues import COUNTED, ORDINAL_END, PAD, PHONE_WORD
from tnorm.langs.tibetan.numbers import joined
from tnorm.rules import recognisers as shared
from tnorm.rules.tables import table
from tnorm.rules.types import Hit

_ADDRESS_SIGNS = table(__file__, "addresses")

# Chinese and Indian mobile numbers. A round number is an amount.
_MOBILE = rf"(?:[1༡][3-9༣-༩]\d{{9}}(?<!{COUNTED}\d+)|(?<=^[ །]*)[6-9༦-༩]\d{{9}})(?<![0༠]{{4}})(?!{ORDINAL_END})"
_SERVICE_NUMBER = r"(?:[1༡][1༡][049༠༤༩]|[1༡][2༢][02༠༢])(?!\d)"
_CUED = (
    rf"(?<={PHONE_WORD}(?:་ནི)?[་:：།(（ ]{{0,3}})"
    # ཁ་པར is also the phone itself, which can be counted.
    rf"(?:(?<!པར{PAD})|(?=\d{{5,}}+(?<![0༠]{{3}})|\d+-|{_SERVICE_NUMBER}))"
    r"\d{3,}+(?:-\d{2,}+| \d{3,5}+(?!\d)){0,4}"
)
_SERVICE_CALL = rf"(?={_SERVICE_NUMBER})(?:(?<=[“\"‘])|(?<!{COUNTED})(?=.{{3,9}}{PHONE_WORD}))\d{{3}}"


def _digits(hit: Hit) -> str:
    return hit.numbers.digits(hit.value.digits)


def _address(hit: Hit) -> str:
    parts = hit.value.parts[4:] if hit.value.parts[1] == ":" else hit.value.parts  # less the scheme
    spoken = (hit.numbers.digits(p) if p.isdecimal() else p if p.isalpha() else _ADDRESS_SIGNS.get(p) for p in parts)
    return " ".join(filter(None, spoken)) or hit.value.parts[0]


ADDRESSES = (
    shared.EMAIL.rule(_address, {"a12@example.org": "a གཅིག་གཉིས ཨེཊ example ཚེག org"}),
    shared.URL.rule(_address, {"https://example.org/a": "example ཚེག org གསེག་ཐིག a"}),
)
PHONES = (
    shared.telephone(_MOBILE).rule(
        lambda hit: joined(*map(hit.numbers.digits, hit.value.groups)),
        {"0891-6322222": "ཀླད་ཀོར་བརྒྱད་དགུ་གཅིག་དྲུག་གསུམ་གཉིས་གཉིས་གཉིས་གཉིས་གཉིས"},
    ),
    shared.code(rf"(?:{_CUED}|{_SERVICE_CALL})(?![.,]?\d|{ORDINAL_END})", "telephone").rule(
        _digits, {"“119”": "གཅིག་གཅིག་དགུ", "ཨང་གྲངས་ ༢༣༤": "ཨང་གྲངས་གཉིས་གསུམ་བཞི"}, triggers=r"[\d](?=\d\d)"
    ),
)
LEADING_ZERO = shared.LEADING_ZERO.rule(
    _digits, {"007": "ཀླད་ཀོར་ཀླད་ཀོར་བདུན"}, before=f"(?<!(?:ཚེས|ཚོད|སྐར་མ|སྐར་ཆ){PAD})", then=r"(?![།་]\d)"
)
