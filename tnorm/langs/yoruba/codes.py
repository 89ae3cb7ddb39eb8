"""Addresses, telephone numbers and other codes. Their digits are said one by one, in the counting form."""

from tnorm.langs.yoruba.cues import CUES, is_noun, word_after, word_before, words_before
from tnorm.langs.yoruba.numbers import digit_by_digit, joined
from tnorm.langs.yoruba.signs import in_full
from tnorm.langs.yoruba.wording import WORDING
from tnorm.rules import codes
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.types import Hit
from tnorm.rules.values import Electronic, Telephone

_CODE_WORDS = CUES["code_names"] | CUES["code_owners"]


def _is_counting(context: Context) -> bool:
    """A noun before a number is counted, unless it only says what kind of code this is: kóòdù ìwọlé 4821."""
    before = word_before(context)
    if before in CUES["many"] or word_after(context) in CUES["many"]:
        return True
    is_counted = is_noun(before) and before not in CUES["code_links"] and not context.word_before().isupper()
    return is_counted and not any(word in _CODE_WORDS for word in words_before(context))


def _is_no_place(hit: Hit) -> bool:
    """A short number after nọ́ńbà is not a code: nọ́ńbà 102 is a house, or a place in a list."""
    return len(hit.value.digits) > 3 or word_before(hit) not in CUES["label"]


def is_no_service_code(hit: Hit) -> bool:
    """The stars of *901*2# multiply nothing."""
    return not hit.after.startswith("#")


def _is_no_amount(hit: Hit) -> bool:
    """12000N is naira or newtons, and 10-300K a range."""
    first, *others = hit.value.parts
    return not first.isdecimal() or (len(others) > 1 and others[0].isalpha() and others[1].isdecimal())


def _is_called(hit: Hit) -> bool:
    """Only its tone tells pè, "call", from pé, "that"."""
    is_called = hit.word_before().lower() in CUES["call"].listed or word_before(hit) in CUES["label"]
    return is_called and word_after(hit) not in CUES["many"]


def _say_telephone(phone: Telephone, context: Context) -> str:
    groups = WORDING.pause.join(map(digit_by_digit, phone.groups))
    return joined(WORDING.address_signs["+"] if phone.international else "", groups)


def _say_address(address: Electronic, context: Context) -> str:
    """A part such as Dr is said in full, because a second pass would expand it once it is a word of its own."""
    return joined(*map(in_full, address.words(WORDING.address_signs, digit_by_digit)))


_CODES = codes.Codes(CUES, _is_counting)

ADDRESS_RULES = (
    shared.EMAIL.rule(examples={"ade1@ile.ng": "ade ọ̀kan áàtì ile dọ́ọ̀tì ng"}),
    shared.URL.rule(examples={"ile.com/oja": "ile dọ́ọ̀tì com síláàṣì oja"}),
)

KEY = _CODES.key().rule(name="service_code", examples={"*310#": "ìràwọ̀ ẹ̀ta ọ̀kan òdo háàṣì"})

GROUPED_RULES = (
    shared.telephone(r"0[789][01]\d(?: ?\d){7}").rule(
        examples={"0803 111 2222": "òdo ẹ̀jọ òdo ẹ̀ta, ọ̀kan ọ̀kan ọ̀kan, èjì èjì èjì èjì"}
    ),
    codes.MASKED.rule(examples={"káàdì xxxx 8812": "káàdì tó parí sí ẹ̀jọ ẹ̀jọ ọ̀kan èjì"}),
    codes.HEXADECIMAL.rule(examples={"0x1F": "òdo x ọ̀kan F"}),
    codes.NETWORK_ADDRESS.rule(name="version", examples={"10.0.0.1": "ọ̀kan òdo dọ́ọ̀tì òdo dọ́ọ̀tì òdo dọ́ọ̀tì ọ̀kan"}),
    codes.PORT.rule(name="url", examples={"localhost:80": "localhost kólóònù ẹ̀jọ òdo"}),
    _CODES.lettered().rule(examples={"XQ40B8": "XQ ẹ̀rin òdo B ẹ̀jọ"}, when=_is_no_amount),
    _CODES.grouped().rule(examples={"739 204": "èje ẹ̀ta ẹ̀sán, èjì òdo ẹ̀rin"}),
)

PLAIN_RULES = (
    shared.code(r"\d{3,4}+(?= [*#](?: |$))").rule(
        examples={"tẹ * 785 #": "tẹ ìràwọ̀ èje ẹ̀jọ àrún háàṣì"},
        triggers=r"[\d](?<=\* .)",
        before=r"\* ",
        when=lambda hit: "#" in hit.after,
    ),
    shared.code(r"(?!(?:19|20)\d\d)\d{3,4}+(?<!00)(?![.,:]\d)").rule(
        examples={"ET302": "ET ẹ̀ta òdo èjì"}, triggers=r"[\d](?<=[A-Z].)(?=\d\d)", before="[A-Z]"
    ),
    _CODES.number().rule(examples={"PIN: 4021": "PIN: ẹ̀rin òdo èjì ọ̀kan"}, when=_is_no_place),
    shared.code(rf"{CUES['emergency'].pattern}(?![.,:]?\d)").rule(
        examples={"Pe 112": "Pe ọ̀kan ọ̀kan èjì"}, triggers=r"[\d](?<= .)(?=\d\d(?!\d))", before=" ", when=_is_called
    ),
    shared.LEADING_ZERO.rule(examples={"007": "òdo òdo èje"}),
)

VERBALIZERS: dict[type, Verbalizer] = {Electronic: _say_address, Telephone: _say_telephone}
