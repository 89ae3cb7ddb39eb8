"""The numbers in the names of products, versions and figures."""

from dataclasses import dataclass, replace

from tnorm.langs.chinese.amounts import has_unit
from tnorm.langs.chinese.codes import HYPHEN, is_quantity
from tnorm.langs.chinese.cues import CUES, is_measured
from tnorm.langs.chinese.numbers import cardinal, digit_by_digit, say_number
from tnorm.langs.chinese.triggers import (
    AFTER_LETTER,
    DASHED,
    NO_WORD_BEFORE,
)
from tnorm.langs.chinese.wording import PHRASES
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import Recogniser, digit_runs
from tnorm.rules.signs import sign
from tnorm.rules.types import Hit
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Digits, Number, Version


@dataclass(slots=True)
class ModelNumber(Number):
    """The number in a name, which is never 两: 歼-2."""


@dataclass(slots=True)
class Figure(Version):
    """图2-1 is the first figure of the second chapter."""


_LATIN_NAME = compile_pattern(r"(?<=(?P<head>[A-Za-z\d]{1,5}+))[A-Za-z\d]{1,5}+")


def _is_named_series(match: Match) -> bool:
    """Whether a hyphen after a Chinese word joins a name to its number, and is no minus."""
    text, (start, end) = match.string, match.span()
    if CUES["series"].precedes(text, start) or CUES["after_model"].follows(text, end):
        return True
    if has_unit(text, end):
        return False
    is_bare = not (match["decimals"] or is_measured(text, end))
    return text[end : end + 1].isupper() or (is_bare and CUES["name_endings"].precedes(text, start))


def _is_amount_after_letters(match: Match) -> bool:
    text, (start, end) = match.string, match.span()
    if text[start - 1] == " ":
        return is_measured(text, end) or (is_quantity(text, end) and text[end] != "L")
    # A letter after the number is part of the name (Q5L), and no unit.
    return is_quantity(text, end) and not (text[end].isascii() and text[end].isalpha())


def _parse_model(match: Match) -> ModelNumber | Digits | None:
    is_after_han = match["hyphen"] and not match.string[match.start() - 1].isascii()
    if (is_after_han and not _is_named_series(match)) or _is_amount_after_letters(match):
        return None
    digits = ascii_digits(match["whole"])
    if match["decimals"]:
        return ModelNumber(digits, ascii_digits(match["decimals"]))
    is_round = len(digits) < 5 and not digits[1:].strip("0")
    is_year = digits in ("86", "95", "97", "98") and CUES["named_by_year"].precedes(match.string, match.start())
    is_whole = digits[0] != "0" and (len(digits) < 3 or is_round) and not is_year
    return ModelNumber(digits) if is_whole else Digits(digits)


MODEL = Recogniser(
    "model",
    rf"(?:(?<=[\p{{Latin}}\p{{Han}}])(?P<hyphen>{HYPHEN})(?!(?<=[A-Z].)\d\d?-\d{{3}})"  # A-12-305 is a code
    rf"|(?<=\p{{Latin}}\d)(?P<hyphen>{HYPHEN})(?=\d{{4}})"  # i7-13700K
    rf"|(?<=\p{{Latin}}(?<!\d(?:x|h|min))| (?<=[A-Z]\p{{Latin}}{{0,20}} ))(?=\d)"
    r"|(?<=(?<!\p{Latin})i[3579] )(?=\d{4}))"
    rf"(?P<whole>\d++)(?:\.(?P<decimals>\d++))?+(?![.:/~～]\d|(?<= \d+) ?{HYPHEN} ?\d)",
    (AFTER_LETTER, rf"{HYPHEN}(?=\d)"),
    _parse_model,
)
"""F-16 and A100 are numbers, and C919 is digits. The hyphen is silent."""


def say_version(version: Version, _: Context) -> str:
    """Four parts may be a network address, which is read digit by digit."""
    parts = version.parts
    return "点".join(digit_by_digit(part) if len(parts) == 4 or part[0] == "0" else cardinal(part) for part in parts)


FIGURE = Recogniser(
    "figure",
    rf"(?=\d\d?{HYPHEN})(?<=(?:[图圖]|(?<![代发發])表|公式|附[录錄]) ?)\d\d?(?:{HYPHEN}\d\d?){{1,3}}(?!\d)",
    DASHED + "(?<=[图圖表式录錄 ].)",
    lambda match: Figure(digit_runs(match[0])),
)

MODEL_HYPHEN = sign("model", "hyphen", r"(?<=\p{Latin}-?\d{1,9})[-‐‑–－](?=\d)", r"[-‐‑–－](?<=\d.)(?=\d)")
"""The hyphen of A1-2."""


def _is_said_as_to(hit: Hit) -> bool:
    word = _LATIN_NAME.match(hit.text, hit.start)
    return word is not None and word["head"] + word[0] in CUES["two_for_to"]


TWO_FOR_TO = replace(
    sign("model", "latin_to", "(?<=[A-Z])2(?=[A-Z])", NO_WORD_BEFORE + "(?<=[A-Z]2)(?=[A-Z])"),
    when=_is_said_as_to,
)
"""B2B and O2O are said as in English."""

VERBALIZERS: dict[type, Verbalizer] = {
    Figure: lambda figure, _: PHRASES["hyphen"].join(map(cardinal, figure.parts)),
    ModelNumber: lambda number, _: say_number(number),
    Version: say_version,
}
