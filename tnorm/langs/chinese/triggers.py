"""Triggers that several rules share. Each is the first digit of a number, so that a plain one tries few rules."""

LINKED = r"[\d](?=\d*+ ?[-‐‑‒–—−－~～〜/:：∶︰])"
"""A dash, a slash or a colon follows, as in a range, a date or a score."""
LETTERED = r"[\d](?=[\d.,]{0,24}+ ?[多余餘百千万萬亿億]{0,3} ?[A-Za-z×])"
LONG = r"[\d](?=\d\d)"
