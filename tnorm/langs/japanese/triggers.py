"""The triggers at the start of a number.

The scanner tests a lookaround once for all the triggers that start with it. So the rules share a few, and each adds
its own condition after those.
"""

from tnorm.langs.japanese.cues import CUES
from tnorm.langs.japanese.numbers import GROUPS
from tnorm.rules.numerals import POINT_TRIGGER, SIGNS
from tnorm.rules.patterns import class_of
from tnorm.rules.recognisers import DASH, RANGE_DASH
from tnorm.rules.units import UNIT_START

_KANJI_SCALE = f"百千{GROUPS}"
_NO_WORD_NEXT = rf"[\d](?!\d*+(?![{_KANJI_SCALE}])[ぁ-ヺ一-鿿。])"
"""Most numbers have a Japanese word right after them, and so fail this at once."""

_REST = r"\d*+[\d.．,，、]{0,48}+ ?"
_REST_OF_AMOUNT = rf"\d*+[-−–—‐‑‒－+＋±~～〜.．,，、 \d{_KANJI_SCALE}]{{0,64}}+"
_UP_TO_LETTER = r"[-−–—‐‑‒－~～〜\d.．, ]{0,32}+"
_NAMES = (*CUES["products"].listed, *CUES["models"].listed, "秒")


def before(pattern: str) -> str:
    """A digit, then a pattern in which no Japanese word follows the digits."""
    return f"{_NO_WORD_NEXT}(?={pattern})"


RANGED = before(_REST + RANGE_DASH)
DASHED = f"{RANGED}(?={_REST}{DASH})"
"""Before a dash, but not before a wave."""
SLASHED = before(f"{_REST}[/／⁄¼-¾⅐-⅞]")
BEFORE_COLON = before(f"{_REST}[:：∶]")
BEFORE_UNIT = before(_REST_OF_AMOUNT + UNIT_START)
BEFORE_CURRENCY = before(rf"{_REST_OF_AMOUNT}[\p{{Sc}}A-Za-z]")
IN_GROUPS_NEXT = rf"(?=[^{GROUPS}]{{0,16}}+[{GROUPS}]\d)"
"""A condition for a number such as 2万500."""
DOTTED = before(r"\d*+(?:\.\d++\.\d|\.\d\d(?!\d)|・\d)")
"""More than a plain decimal point."""
LONG = r"[\d](?=\d{4}|\d*+(?:[(（.]\d++[)）.]| \d))"
"""Five digits, or groups that may be those of a telephone number."""
LETTERED = before(_UP_TO_LETTER + "[A-Za-z°º]")
AFTER_LETTER = r"[\d](?:(?<=[A-Za-z*•●✱＊].)|(?<=[A-Za-z*•●✱＊][-‐‑. ].))"
AFTER_WORD = rf"[\d](?<={class_of(name[-1] for name in _NAMES if not name.isascii())}.)"
"""After a name in katakana, or 秒."""


SIGNED = rf"{class_of(SIGNS)}(?<![A-Za-z\d].)(?=\.?\d)"


def or_signed(trigger: str) -> tuple[str, ...]:
    """A trigger on a digit, and those for an amount that starts with its sign or its decimal point."""
    return trigger, SIGNED, POINT_TRIGGER


def lettered(letters: str) -> str:
    """A number, then a pattern that starts with a Latin letter or a degree sign."""
    return f"{LETTERED}(?={_UP_TO_LETTER}{letters})"
