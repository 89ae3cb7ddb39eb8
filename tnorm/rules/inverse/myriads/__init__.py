"""What Chinese and Japanese share on the way from Han numerals to digits.

Their text has no spaces, so the unit of parsing is a run of numerals, with the characters on either side of it.
"""
