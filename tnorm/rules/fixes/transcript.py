"""What `asr` does last: lower case, and no punctuation outside words.

It runs on every line, so it is a few passes with constant replacements, and calls no Python for each gap.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from tnorm.rules.classes import ranges_of
from tnorm.rules.patterns import Edit, class_of
from tnorm.rules.triggers import Words
from tnorm.rules.types import Fix
from tnorm.rules.unicode import MASKS, UNSPACED, is_unspaced

Change = Callable[[str], str]

_PUNCTUATION = r"[\p{P}--[%‰‱&#@§¶]]"
"""Less the signs that Unicode files under punctuation."""
_RARE_PUNCTUATION = r"[\p{P}&&[\U00010000-\U0010ffff]]"
_OTHER_SPACE = r"[[\s\x1c-\x1f]--[ ]]"
MORE_TO_DO_IN_LOWER_CASE = (
    r"[[\u0307-\u036fİΪΫ\u1f00-\u1fff]--[\u0323]]",  # J and a caron compose only as ǰ
    r"[A-Z](?<=[A-Za-z].)(?:(?<=[a-z].)|(?=[a-z]))",  # mixed case, which `in_capitals` does not cover
)
"""Triggers. A line that has none of them, and needs no other step, needs none once it is a transcript either."""
_NUMERALS = "〇零一二两兩三四五六七八九十百千万萬亿億兆"
"""Two of these stay apart: 10、5 must not become 十五."""


def in_capitals(words: Iterable[str]) -> Words:
    """A trigger for the words that become one of these in lower case: APPROX is an abbreviation as approx."""
    return Words(form for word in words if word[1:] and word.islower() for form in (word.upper(), word.title()))


def word_gap(before: str, after: str) -> str:
    """What stands between two characters once the punctuation between them is gone."""
    if not (before and after):
        return ""
    is_closed = is_unspaced(before) and is_unspaced(after) and not (before in _NUMERALS and after in _NUMERALS)
    return "" if is_closed else " "


@dataclass(frozen=True)
class WholeLine(Fix):
    """A fix that changes a whole line at once. Its pattern finds the places, for offsets."""

    make_change: Callable[[], Change] = lambda: str

    @cached_property
    def change(self) -> Change:
        return self.make_change()

    def apply(self, text: str) -> str:
        return self.change(text)

    def edits(self, text: str) -> list[Edit]:
        edits = []
        for match in self.compiled.finditer(text):
            start, end = match.span()
            if (new := self._changed(text[start - 1 : start], match[0], text[end : end + 1])) != match[0]:
                edits.append((start, end, new))
        return edits

    @cached_property
    def _changed(self) -> Callable[[str, str, str], str]:
        @lru_cache(maxsize=4096)
        def changed(before: str, part: str, after: str) -> str:
            whole = self.change(before + part + after)
            return whole[len(self.change(before)) : len(whole) - len(self.change(after))]

        return changed


@lru_cache(maxsize=16)
def _without_punctuation(word_marks: str) -> Change:
    punctuation = ranges_of(_PUNCTUATION)
    opening = ranges_of(f"[{_PUNCTUATION}--{class_of(word_marks)}]") if word_marks else punctuation
    in_word = ranges_of(r"[\p{L}\p{M}]") + "\U00010000-\U0001efff\U00020000-\U0003ffff"
    # The hyphen after a lone A only makes a voice say the letter's name: A-three twenty.
    joining = rf"(?<=[{in_word}][-'])[^\W\d_](?<!(?<![{in_word}\d_'])a-.)"
    to_spaces = re.compile(rf"[{opening}](?:(?<![-'])|(?!{joining}))[ {punctuation}]*+").sub
    loose_marks_to_spaces = _loose_marks_to_spaces(word_marks, in_word) if word_marks else None
    unspaced = rf"[{ranges_of(UNSPACED)}\U00020000-\U0003ffff]"
    close_gaps = re.compile(f" (?<={unspaced} )(?={unspaced})(?!(?<=[{_NUMERALS}] )[{_NUMERALS}])").sub
    may_have_unspaced = re.compile("[^\0-\u2e7f]").search  # one range is the quickest class

    def change(text: str) -> str:
        text = to_spaces(" ", text)
        text = (loose_marks_to_spaces(text) if loose_marks_to_spaces else text).strip()
        if "  " in text:
            text = " ".join(text.split())
        return close_gaps("", text) if not text.isascii() and " " in text and may_have_unspaced(text) else text

    return change


def _loose_marks_to_spaces(word_marks: str, in_word: str) -> Change:
    """A mark such as the tsheg stays only after a letter, and before no space or other mark.

    It ends nearly every syllable, so no pattern here stops at it.
    """
    loose_pairs = [(mark + other, " " + other) for mark in word_marks for other in word_marks + " "]
    after_no_letter = re.compile(f"[^{in_word}{MASKS}{word_marks}][{word_marks}]++").sub

    def change(text: str) -> str:
        for pair, spaced in loose_pairs:
            text = text.replace(pair, spaced)
        return after_no_letter(lambda match: match[0][0] + " ", " " + text)

    return change


def transcript_fixes(word_marks: str) -> tuple[Fix, ...]:
    return (
        Fix("apostrophe", r"(?<=[\p{L}\p{M}])’(?=\p{L})", "'", triggers=r"[’](?<=[^ ].)(?=\w)"),
        Fix("hyphen", r"(?<=[\p{L}\p{M}])[‐‑](?=\p{L})", "-", triggers="[‐‑]"),
        Fix("stray_sign", "[<>＜＞]", " ", triggers="[<>＜＞]"),  # one that no rule has read is a bracket
        Fix("punctuation", _OTHER_SPACE, " ", triggers=_OTHER_SPACE),
        Fix("punctuation", _RARE_PUNCTUATION, " ", triggers=_RARE_PUNCTUATION),
        # Only İ changes its length, so it goes alone and offsets stay exact.
        WholeLine("lower_case", "[^İ]+|İ", "", lambda: str.lower),
        WholeLine("punctuation", rf"[\s{_PUNCTUATION}]++", "", partial(_without_punctuation, word_marks)),
    )
