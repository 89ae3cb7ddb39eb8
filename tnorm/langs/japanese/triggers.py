"""Triggers on digits. Each different one is tested at every number, so the rules share these few."""

from tnorm.langs.japanese.cues import CUES
from tnorm.langs.japanese.numbers import GROUPS
from tnorm.rules.patterns import class_of
from tnorm.rules.recognisers import RANGE_DASH
from tnorm.rules.units import UNIT_START

_REST = r"\d*+[\d.．,，、]{0,48}+ ?"
_REST_OF_AMOUNT = rf"\d*+[-−–—‐‑‒－+＋±~～〜.．,，、 \d百千{GROUPS}]{{0,64}}+"
_NAMES = (*CUES["products"].listed, *CUES["models"].listed, "秒")

DASHED = rf"[\d](?={_REST}{RANGE_DASH})"
SLASHED = rf"[\d](?={_REST}[/／⁄¼-¾⅐-⅞])"
BEFORE_COLON = rf"[\d](?={_REST}[:：∶])"
BEFORE_UNIT = rf"[\d](?={_REST_OF_AMOUNT}{UNIT_START})"
BEFORE_CURRENCY = rf"[\d](?={_REST_OF_AMOUNT}[\p{{Sc}}A-Za-z])"
LETTERED = r"[\d](?=[-–~\d.．,]{0,32}+ ?[A-Za-z°º])"
DOTTED = r"[\d](?=\d*+(?:\.\d++\.\d|\.\d\d(?!\d)|・\d))"
"""More than a plain decimal point."""
LONG = r"[\d](?=\d{4}|\d*+(?:[(（.]\d++[)）.]| \d))"
"""Five digits, or groups that may be those of a telephone number."""
AFTER_LETTER = r"[\d](?:(?<=[A-Za-z*•●✱＊].)|(?<=[A-Za-z*•●✱＊][-‐‑. ].))"
AFTER_WORD = rf"[\d](?<={class_of(name[-1] for name in _NAMES if not name.isascii())}.)"
"""After a name in katakana, or 秒."""
