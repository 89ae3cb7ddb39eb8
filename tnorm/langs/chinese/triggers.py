"""Triggers that several rules share. Each is the first digit of a number, so that a plain one tries few rules."""

from tnorm.langs.chinese.cues import CUES
from tnorm.rules.patterns import class_of

LINKED = r"[\d](?=\d*+ ?[-‐‑‒–—−－~～〜/／:：∶︰])"
"""A dash, a slash or a colon follows, as in a range, a date or a score."""
LETTERED = r"[\d](?=[\d.,]{0,24}+ ?[多余餘百千万萬亿億]{0,3} ?[A-Za-z×])"

NOT_COUNTED = rf"(?!{class_of(word for word in CUES['sure_measures'].words if len(word) == 1)}(?!工)|[年%％])"
"""A rule whose trigger is `LONG` has this after its first digits."""
LONG = rf"[\d](?=\d{{2,}}+{NOT_COUNTED})"
