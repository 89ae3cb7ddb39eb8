"""Phone numbers, codes and addresses, whose digits are read one by one."""

from tnorm.langs.uyghur.alphabet import LETTER
from tnorm.langs.uyghur.cues import CUES, listed
from tnorm.langs.uyghur.suffixes import SUFFIX, SUFFIXES, suffixed
from tnorm.rules import codes
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.types import Hit

_PHONE_CUE = rf"{listed('phones')}{LETTER}{{0,6}}(?: نومۇر{LETTER}{{0,6}})?[:： ]{{0,3}}"
_AFTER_PHONE = behind(_PHONE_CUE)
_BEFORE_PHONE = compile_pattern(f'[»"]?(?: ?{SUFFIXES})? {listed("phones")}')


def _is_counting(context: Context) -> bool:
    """A noun follows its count. After a case suffix, only a verb such as "reached" shows an amount."""
    if context.suffix:
        return context.cue_after(CUES["after_amounts"])
    return bool(context.word_after()) and not context.cue_after(CUES["after_codes"])


def _is_phone_number(hit: Hit) -> bool:
    """After the word for a phone, a round number or one before a currency is a price."""
    return not (hit.value.digits.endswith("000") or hit.cue_after(CUES["in_millions"]))


def _is_service_call(hit: Hit) -> bool:
    if hit.value.digits not in CUES["service_numbers"]:
        return False
    return hit.followed_by(_BEFORE_PHONE) or (hit.preceded_by(_AFTER_PHONE) and not _is_counting(hit))


def _is_hotline(hit: Hit) -> bool:
    return hit.has_cue(CUES["hotlines"], before=24, after=24) and not hit.cue_after(CUES["in_millions"])


_CODES = codes.Codes(CUES, _is_counting)

ADDRESSES = (
    shared.EMAIL.rule(examples={"ali7@example.org": "ali يەتتە ئەت example چېكىت org"}),
    shared.URL.rule(examples={"www.example.org/a": "www چېكىت example چېكىت org يانتۇ سىزىق a"}),
    codes.PORT.rule(examples={"localhost:81": "localhost قوش چېكىت سەككىز بىر"}),
)
KEY = suffixed(_CODES.key()).rule(examples={"ئاندىن # نى بېسىڭ": "ئاندىن رېشاتكىنى بېسىڭ"})
PHONES = (
    suffixed(codes.NETWORK_ADDRESS).rule(examples={"12.1.1.2": "بىر ئىككى چېكىت بىر چېكىت بىر چېكىت ئىككى"}),
    shared.telephone(r"1[3-9]\d(?:\d{8}(?<!000)| \d{4} \d{4})").rule(
        examples={"0991-123456": "نۆل توققۇز توققۇز بىر، بىر ئىككى ئۈچ تۆت بەش ئالتە"}, then=SUFFIX
    ),
    shared.code(r"\d{5,}+(?![.,]\d)", "telephone").rule(
        examples={"فاكس 23456": "فاكس ئىككى ئۈچ تۆت بەش ئالتە"},
        before=_PHONE_CUE,
        then=SUFFIX,
        triggers=r"[\d](?=\d{4})",
        when=_is_phone_number,
    ),
    shared.code(r"1[12]\d(?![.,]?\d)", "telephone").rule(
        examples={"120 گە تېلېفون قىلىڭ": "بىر ئىككى نۆلگە تېلېفون قىلىڭ"},
        then=SUFFIX,
        triggers=r"[\d](?<=1)(?=[12]\d(?!\d))",
        when=_is_service_call,
    ),
    shared.code(r"(?:12[13]\d\d|9[56]\d{3}|100\d\d)(?<!00)(?![.,]?\d)", "telephone").rule(
        examples={"12315 قىزىق لىنىيەسى": "بىر ئىككى ئۈچ بىر بەش قىزىق لىنىيەسى"},
        then=SUFFIX,
        triggers=r"[\d](?=\d{4})",
        when=_is_hotline,
    ),
)
SHAPED = (
    codes.MASKED.rule(examples={"xxxx 12": "ئاخىرقى نومۇرى بىر ئىككى"}, then=SUFFIX),
    suffixed(codes.HEXADECIMAL).rule(examples={"0x1F": "نۆل x بىر F"}),
    suffixed(_CODES.lettered()).rule(examples={"XQ45B8 نى": "XQ تۆت بەش B سەككىزنى"}),
    suffixed(_CODES.grouped()).rule(examples={"55-24-C": "بەش بەش، ئىككى تۆت، C"}),
)
PLAIN = suffixed(_CODES.number()).rule(
    examples={"كودىڭىز 4821": "كودىڭىز تۆت سەككىز ئىككى بىر"},
    triggers=rf"[\d](?=\d\d)(?!\d++ ?(?! |{listed('after_codes')}|{SUFFIXES}){LETTER})",  # not before a noun
)
LEADING_ZERO = shared.LEADING_ZERO.rule(examples={"007": "نۆل نۆل يەتتە"}, then=SUFFIX)
