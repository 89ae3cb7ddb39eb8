"""English number words. Tens and ones are written apart, with no hyphen."""

import re

from tnorm.rules.context import Context, NumberWords
from tnorm.rules.tables import table, word_lists
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Fraction, Number
from tnorm.rules.wording import Wording

WORDING = Wording(table(__file__, "phrases"), table(__file__, "symbols"), table(__file__, "address_signs"))

_WORDS = word_lists(__file__, "numbers")
_ONES = _WORDS["ones"]
_BELOW_HUNDRED = [*_ONES, *(f"{ten} {one}".removesuffix(" zero") for ten in _WORDS["tens"] for one in _ONES[:10])]
_SCALES = ["", *(f" {scale}" for scale in _WORDS["scales"])]
_IRREGULAR_ORDINALS = dict(pair.split() for pair in _WORDS["irregular_ordinals"])
_LAKH, _CRORE = 10**5, 10**7
_SIGNS = {"": "", "-": "minus ", "+": "plus ", "±": "plus or minus "}
_NUMBER_NEXT = re.compile(r" (?:\(\d{3}\) ?)?\d")
_NUMBER_WORDS = frozenset([*_ONES, *_WORDS["tens"], "hundred", *_WORDS["scales"]])
_PARTS = {"2": ("half", "halves"), "4": ("quarter", "quarters")}


def digits(written: str) -> str:
    return " ".join([_ONES[int(digit)] for digit in ascii_digits(written)])


def _below_thousand(number: int, link: str) -> str:
    if number < 100:
        return _BELOW_HUNDRED[number]
    hundreds, rest = divmod(number, 100)
    return f"{_ONES[hundreds]} hundred {link}{_BELOW_HUNDRED[rest]}" if rest else f"{_ONES[hundreds]} hundred"


def cardinal(written: str, link: str = "") -> str:
    """A number too long for the scale words is read digit by digit. `link` stands before the tens and ones.

    >>> cardinal("1002345"), cardinal("2005", "and ")
    ('one million two thousand three hundred forty five', 'two thousand and five')
    """
    if len(written) > 3 * len(_SCALES):
        return digits(written)
    rest = int(written)
    if rest < 1000:
        return _below_thousand(rest, link)
    groups = []
    for scale in _SCALES:
        rest, group = divmod(rest, 1000)
        if group:
            groups.append(link * (group < 100 and not scale) + _below_thousand(group, link) + scale)
        if not rest:
            break
    return " ".join(reversed(groups))


def _british_cardinal(written: str) -> str:
    return cardinal(written, "and ")


def _indian_cardinal(written: str) -> str:
    """
    >>> _indian_cardinal("12500005")
    'one crore twenty five lakh and five'
    """
    if not 5 < len(written) < 15 or int(written) < _LAKH:
        return _british_cardinal(written)
    size, name = (_CRORE, "crore") if int(written) >= _CRORE else (_LAKH, "lakh")
    count, rest = divmod(int(written), size)
    words = f"{_indian_cardinal(str(count))} {name}"
    return f"{words} {'and ' * (rest < 100)}{_indian_cardinal(str(rest))}" if rest else words


def _as_ordinal(words: str) -> str:
    """
    >>> _as_ordinal("twenty one"), _as_ordinal("ninety")
    ('twenty first', 'ninetieth')
    """
    head, space, last = words.rpartition(" ")
    return head + space + (_IRREGULAR_ORDINALS.get(last) or (last[:-1] + "ieth" if last[-1] == "y" else last + "th"))


def ordinal(written: str) -> str:
    return _as_ordinal(cardinal(written))


def plural(words: str) -> str:
    """
    >>> plural("nineteen eighty"), plural("six")
    ('nineteen eighties', 'sixes')
    """
    return words[:-1] + "ies" if words[-1] == "y" else words + "es" if words[-1] == "x" else words + "s"


def in_pairs(written: str, context: Context | None = None) -> str:
    """Three or four digits, as in a year or a house number.

    >>> in_pairs("1905"), in_pairs("1900"), in_pairs("2005"), in_pairs("123")
    ('nineteen oh five', 'nineteen hundred', 'two thousand five', 'one twenty three')
    """
    if not 3 <= len(written) <= 4:
        return cardinal(written)
    high, low = divmod(int(written), 100)
    if high % 10 == 0 and low < 10:
        return (context.numbers.cardinal if context else cardinal)(written)
    return f"{_BELOW_HUNDRED[high]} {last_pair(written[-2:]) if low else 'hundred'}"


def last_pair(written: str) -> str:
    """Minutes, or a year with no century: "oh five", "fifteen"."""
    number = int(written)
    return _BELOW_HUNDRED[number] if number > 9 else f"oh {_ONES[number] if number else 'oh'}"


def say_number(number: Number, context: Context) -> str:
    whole = "" if number.bare and number.integer == "0" else context.language.numbers.cardinal(number.integer)
    return _SIGNS[number.sign] + (f"{whole} point {digits(number.fraction)}".lstrip() if number.fraction else whole)


def say_numbers(low: Number, high: Number | None, context: Context) -> str:
    """One number, or a range."""
    return f"{say_number(low, context)} to {say_number(high, context)}" if high else say_number(low, context)


def ends_with_number(words: str) -> bool:
    return words.rpartition(" ")[2] in _NUMBER_WORDS


def pause(context: Context) -> str:
    """A comma, if another number comes next: "20 5 mg doses" are not twenty five."""
    return "," if _NUMBER_NEXT.match(context.text, context.end) else ""


def say_fraction(fraction: Fraction) -> str:
    """
    >>> say_fraction(Fraction("1", "2", whole="2")), say_fraction(Fraction("3", "5"))
    ('two and a half', 'three fifths')
    """
    top, bottom = cardinal(fraction.numerator), fraction.denominator
    is_improper = int(fraction.numerator) >= int(bottom) > 4
    if is_improper or bottom in ("0", "1") or (len(bottom) > 2 and bottom.strip("0") != "1"):
        words = f"{top} over {cardinal(bottom)}"
    else:
        part = ordinal(bottom).removeprefix("one ")
        one, many = _PARTS.get(bottom, (part, part + "s"))
        if fraction.whole and top == "one":
            top = "an" if one.startswith("e") else "a"
        words = f"{top} {one if fraction.numerator == '1' else many}"
    return _SIGNS[fraction.sign] + (f"{cardinal(fraction.whole)} and {words}" if fraction.whole else words)


NUMBER_WORDS = NumberWords(cardinal, ordinal, digits)
BRITISH_WORDS = NumberWords(_british_cardinal, lambda written: _as_ordinal(_british_cardinal(written)), digits)
INDIAN_WORDS = NumberWords(_indian_cardinal, BRITISH_WORDS.ordinal, digits)
