"""Titles, streets, labels of numbers and other abbreviations."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter

from tnorm.langs.english.cues import (
    NAMES,
    TAKEN_STOP,
    WHOLE_WORD,
    WORD_END,
    WORD_START,
    WORDS,
    is_name,
    stop,
    word_after,
    word_before,
    words_before,
)
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match
from tnorm.rules.tables import table, word_lists
from tnorm.rules.triggers import Words
from tnorm.rules.types import Rule
from tnorm.rules.values import Phrase

SCRIPTURES = table(__file__, "scriptures")
COMPASS = table(__file__, "compass")
STREETS = table(__file__, "streets")
TITLES = table(__file__, "titles")
_TITLE_WORDS = frozenset([*TITLES, *TITLES.values()])
NAME_PARTS = table(__file__, "name_parts")
LABELS = table(__file__, "labels")
OTHERS = table(__file__, "abbreviations")
_UNDOTTED = word_lists(__file__, "undotted")
UNDOTTED, _UNDOTTED_LABELS = frozenset(_UNDOTTED["anywhere"]), frozenset(_UNDOTTED["before_number"])
_AFTER_NAMES = table(__file__, "after_names")
_MONTHS = word_lists(__file__, "calendar")["months"]

_NUMBER_NEXT = re.compile(r" ?(?:#? ?\d|(?:[IVXLC]{2,8}|[ivxlc]{2,8})(?![^\W\d_]))")
_DEGREES_NEXT = re.compile(r" ?[\d.]{1,7} ?(?:°|deg)")
_NAME_NEXT = re.compile(r" ?(?:[A-Z]\.|He\b|and Mrs)")
_COUNT_NEXT = re.compile(r" \d{1,9} ([a-z]{1,12})")
_ONE_LETTER_NUMERAL_NEXT = re.compile(r" [IVXLivxl](?![^\W\d_]|['’]| [a-z])")
_VERSE_NEXT = re.compile(r" ?(?:\d{1,3}[:.] ?\d|[ivxlc]{1,8}[.,:] ?\d|[IVXLC]{1,8}[.,:] ?\d)")
_OWN_START = rf"{WORD_START}(?<!\p{{L}}['’])"  # thou know'st
_ORDINAL_END = ("st", "nd", "rd", "th")


@dataclass(slots=True)
class Abbreviation(Phrase):
    leads: bool = False
    """Whether it belongs to the word after it, as a title does. Its full stop then ends no sentence."""


def _look_up(readings: dict[str, str], written: str) -> str | None:
    """An entry in lower case also stands for the word with capitals."""
    reading = readings.get(written.title() if written.isupper() else written) or readings.get(written.lower())
    return reading.capitalize() if reading and written[0].isupper() else reading


def _label(written: str, text: str, start: int, end: int) -> str | None:
    if written in SCRIPTURES and _VERSE_NEXT.match(text, end):
        return SCRIPTURES[written]
    reading = _look_up(LABELS, written)
    if reading is None:
        return None
    if reading.endswith("itude"):
        return reading if _DEGREES_NEXT.match(text, end) else None
    is_said = written.lower() == "no" and word_before(text, start).lower() in WORDS["saying"]
    if is_said and word_after(text, end + 3).islower():
        return None  # I said no. 3 times
    if written.lower() == "no" and (count := _COUNT_NEXT.match(text, end)) and count[1] in WORDS["counted"]:
        return None  # No. 5 people came
    if written in NAMES["also_words"] and word_after(text, end) == "I":
        return None  # Poor chap. I, for one
    return reading if _NUMBER_NEXT.match(text, end) or _ONE_LETTER_NUMERAL_NEXT.match(text, end) else None


def _is_street(key: str, text: str, start: int, end: int) -> bool:
    """St. and Dr. after a name are Street and Drive, unless the name that follows has the better claim."""
    before, following = words_before(text, start, 4), word_after(text, end)
    is_ordinal = before[0][:1].isdecimal() and before[0].lower().endswith(_ORDINAL_END)
    is_plain_word = before[0].isalpha() and before[0].lower() not in WORDS["openers"]
    has_number = is_plain_word and any(
        word.isdecimal() and cue.lower() not in WORDS["year_cues"] for word, cue in pairwise(before[1:])
    )
    if key not in TITLES:
        return is_name(before[0]) or is_ordinal or has_number or text[start:end].rstrip(".") in ("Blvd", "Hwy")
    if before[0].lower() in WORDS["personal"] or following in WORDS["particles"] or text[end : end + 1] == "-":
        return has_number  # Dear Dr. de Witt; Rue St.-Denis
    if not is_name(following):
        if key == "Dr" and (before[0].rstrip(".") in _TITLE_WORDS or (following.istitle() and not before[1])):
            return False  # the Rev. Dr. and his wife; Ask Dr. Who
        return is_name(before[0]) or is_ordinal or (has_number and key == "St")
    if key == "St" and (following in NAMES["saints"] or before[0] in NAMES["streets"]):
        return following not in NAMES["saints"]
    is_compass = following in COMPASS or following in COMPASS.values()
    return is_ordinal or (is_name(before[0]) and (has_number or (is_compass and key == "St")))


def _is_title(written: str, text: str, start: int, end: int) -> bool:
    following = word_after(text, end)
    following = "" if following in _MONTHS else following  # Rev. May 4 is a revision
    if written.lower() in ("mr", "mrs"):
        return True
    if written.isupper():  # or the initials of an author: Knight DR.
        return written != "MS" and following[:1].isupper() and not word_before(text, start).istitle()
    if written.islower():
        return written in UNDOTTED and following[:1].isupper()
    is_sure = (text[end - 1] == "." or written in ("St", "Dr")) and written.lower() not in WORDS["needs_name"]
    is_followed = is_name(following) or _NAME_NEXT.match(text, end)
    return bool(is_sure or is_followed) or (written == "Rev" and word_before(text, start).lower() == "the")


def _parse(match: Match) -> Abbreviation | None:
    written, text, start, end = match["word"], match.string, match.start("word"), match.end()
    if match[0][0] != "." and written not in UNDOTTED and written not in _UNDOTTED_LABELS:
        return None  # it is read from its full stop
    is_dotted, key = match[0][-1] == ".", written.title()
    if (is_dotted or written in _UNDOTTED_LABELS) and (label := _label(written, text, start, end)):
        return Abbreviation(label, leads=True)
    if not is_dotted and (written not in UNDOTTED or word_after(text, end).lower() in WORDS["literal_before"]):
        return None
    if written in _AFTER_NAMES and text.endswith(", ", 0, start) and text.startswith(",", end):
        return Abbreviation(_AFTER_NAMES[written])
    # In capitals, ST and DR are more often initials.
    is_initials = written.isupper() and not (key in ("St", "Ave") and word_before(text, start).isupper())
    if key in STREETS and not is_initials and _is_street(key, text, start, end):
        return Abbreviation(_in_case(STREETS[key], written))
    if key in TITLES and _is_title(written, text, start, end):
        return Abbreviation(_in_case(TITLES[key], written), leads=True)
    if key == "Co" and word_after(text, end) in NAMES["counties"]:
        return Abbreviation("County", leads=True)
    if key in NAME_PARTS and (written == key or len(written) > 2 or key == "Vs"):
        return Abbreviation(_in_case(NAME_PARTS[key], written), leads=key == "Vs")
    is_acronym = written.isupper() and key in OTHERS  # APR and DEC are no months
    return Abbreviation(reading) if not is_acronym and (reading := _look_up(OTHERS, written)) else None


def _in_case(reading: str, written: str) -> str:
    return reading.lower() if written.islower() else reading


def _say(abbreviation: Abbreviation, context: Context) -> str:
    is_followed = abbreviation.leads and word_after(context.text, context.end)
    return abbreviation.words + ("" if is_followed else stop(context))


def _after_any(words: Iterable[str]) -> str:
    """A trigger's context for a full stop after one of the words, in any case.

    `re` looks behind by one width at a time, and passes quickly only over branches that start with a plain class.
    """
    widths = []
    for _, same in groupby(sorted(sorted({word.lower() for word in words}), key=len), len):
        branches = (
            f"[{first}{first.upper()}](?i:{'|'.join(word[1:] for word in alike)})"
            for first, alike in groupby(same, itemgetter(0))
        )
        widths.append(rf"(?<=(?<![A-Za-z])(?:{'|'.join(branches)})\.)")
    return "|".join(widths)


_NUMBER_SOON = r"(?=[A-Za-z]++(?:\.| ?[#\dIVXLCivxlc]))"
_EVERY = (*TITLES, *NAME_PARTS, *STREETS, *LABELS, *OTHERS, *_AFTER_NAMES, *SCRIPTURES)

ABBREVIATION = Rule(
    "abbreviation",
    rf"(?:(?<={_OWN_START}(?P<lead>(?P<word>[A-Za-z]{{2,6}})))(?<!\d(?i:st|rd))\.|{WHOLE_WORD}\.?){TAKEN_STOP}",
    examples={"Dr. Li of Elm St.": "Doctor Li of Elm Street.", "St Paul": "Saint Paul", "No. 5": "Number five"},
    triggers=(
        f"[.](?<![A-Za-z]{{7}}.)(?:{_after_any(_EVERY)})",
        Words(UNDOTTED),
        Words(_UNDOTTED_LABELS, _NUMBER_SOON),
    ),
    parse=_parse,
)
ET_CETERA = Rule(
    "abbreviation",
    rf"(?:&c{WORD_END}\.?|(?<=, )& c\.){TAKEN_STOP}",
    examples={"pens, &c., &c.": "pens, et cetera, et cetera."},
    triggers="[&]",
    parse=lambda _: Abbreviation(OTHERS["etc"]),
)

VERBALIZERS: dict[type, Verbalizer] = {Abbreviation: _say}
