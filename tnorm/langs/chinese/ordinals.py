"""Numbers that give a place in a series: ordinals, list markers and Roman numerals."""

from dataclasses import dataclass, replace

from tnorm.langs.chinese.codes import COMPACT_DATE
from tnorm.langs.chinese.cues import CUES
from tnorm.langs.chinese.numbers import numeral
from tnorm.rules import recognisers as shared
from tnorm.rules import signs
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, behind
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.values import Number, Ordinal


@dataclass(slots=True)
class Numeral(Number):
    """A number that counts nothing, and so has no 两: the Ⅱ of Ⅱ型."""


_LETTER = r"[\p{Latin}--\p{Nl}]"  # not the signs for Roman numerals
# Letters soon after a digit may be a unit, which is about to become a Chinese word.
LATIN_WORD = rf"(?<!\d.{{0,12}}){_LETTER}"
_ORDINAL_WORD = behind("第 ?")

ORDINAL = replace(
    shared.ordinal(
        r"(?<=第 ?|(?<!\p{Latin})(?P<lead>N[Oo]\. ?))\d++(?![-–~～.,]\d)|(?<!\p{Latin})\d++(?:st|nd|rd|th)(?!\p{Latin})"
    ),
    triggers=r"[\d](?:(?<=[第.].)|(?<=[第.] .)|(?=\d*+[snrt][tdh]))",
    when=lambda hit: not COMPACT_DATE.fullmatch(hit.value.digits),  # 第20201203期
)


def say_ordinal(ordinal: Ordinal, context: Context) -> str:
    return ("" if context.preceded_by(_ORDINAL_WORD) else "第") + numeral(ordinal.digits)


def as_numeral(recogniser: Recogniser) -> Recogniser:
    return replace(recogniser, parse=lambda match: Numeral(recogniser.parse(match).integer))


LIST_MARKER = signs.list_marker(
    also_after=r"(?=\d\d?[.．] ?\p{Han})(?<=[：；，。] ?|\p{Han} (?!\d++\. ))|(?=\d\d?[)）])(?<=[：；] ?)"
    r"|(?=\p{No})(?<![第图圖式表注由把将將与與和\p{No}])"
)


def _parse_roman(match: Match) -> Numeral | None:
    """X and V are also letters and shapes (X型), and XX stands for a name left out."""
    letters, text = match[0], match.string
    if len(letters) == 1 or letters in ("XX", "XXX"):
        is_counted = letters == "I" and CUES["after_roman"].follows(text, match.end())
        is_placed = text.endswith("第", 0, match.start()) or text.startswith("世", match.end())
        if not (is_counted or (is_placed and letters in ("I", "V"))):
            return None
    return Numeral(shared.roman_digits(letters))


ROMAN = Recogniser(
    "roman",
    rf"(?<!{_LETTER}|\p{{M}}|{LATIN_WORD}[-./&_' ]{{1,3}})(?=[IVX])X{{0,3}}+(?:I[XV]|V?I{{0,3}})"
    rf"(?!\p{{M}}|[-./_' ]?{_LETTER})",
    r"[IVX](?<![A-Za-z].)(?![A-HJ-UWYZa-z])",
    _parse_roman,
    lambda hit: not (hit[0] == "VI" and hit.cue_after(CUES["visual_identity"])),
)


VERBALIZERS: dict[type, Verbalizer] = {Numeral: lambda number, _: numeral(number.integer), Ordinal: say_ordinal}
