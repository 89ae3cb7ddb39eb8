"""Roman numerals: "the" and an ordinal after a ruler's name, and otherwise a cardinal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from tnorm.langs.english.abbreviations import LABELS, TITLES
from tnorm.langs.english.cues import (
    NAMES,
    WORD_END,
    WORD_START,
    WORDS,
    is_among_letters,
    is_name,
    word_after,
    words_before,
)
from tnorm.langs.english.references import is_scripture
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import ROMAN, roman_digits
from tnorm.rules.triggers import Words
from tnorm.rules.types import Rule
from tnorm.rules.values import Number, Ordinal

_WELL_FORMED = re.compile(ROMAN)
_VERSE_NEXT = re.compile(r"[.,:]? ?\d")
_REALM_NEXT = re.compile(r"\.? of [A-Z]")
_HEADING_NEXT = re.compile(r"\.?(?: |--|—)(?:[A-Z]{2,20},? [A-Z]{2}|(?:The|THE|A|An|In|Of|On|How) [A-Z])")
_LIST_REACH = 300
_AFTER_NAME = "|".join(f"(?<=[A-Z][a-z]{{{length}}} .)" for length in range(2, 12))
# Each is true after the first letter. They spare most sentences the parser.
_NO_PRONOUN = rf"(?<=I)(?:(?!['’][dlmv]| [a-z])|(?= )(?:(?<=[A-Z.] .)|(?<=war .)|{_AFTER_NAME}))"
_UPPER_CASE = rf"(?:(?=[IVXLCDM])|(?<=[VX])|(?<=[LC])(?<=[a-zRMT] .)(?![-+#\w]| [a-z])|{_NO_PRONOUN})"
_LOWER_CASE = r"(?:(?=[ivxlc])|(?=[.,] ?\d)|(?<=[ivx])(?:(?=\))|(?<= .)(?=[.,;]|$)(?!\.\w)))"


@dataclass(slots=True)
class Regnal(Ordinal):
    """The number of a ruler, which takes "the"."""


@dataclass(slots=True)
class Chapter(Number):
    """A chapter whose verse comes next."""


def is_numeral(word: str) -> bool:
    """Whether a word is a numeral even with no cue. MIX, CD and XL are well formed, but seldom numbers."""
    if len(word) < 2 or word.lower() in WORDS["not_numerals"] or not _WELL_FORMED.fullmatch(word.upper()):
        return False
    if not word.isupper():
        return not word.strip("ivx") and word not in WORDS["lower_case_words"]
    return not word.strip("IVX") or (len(word) > 2 and word.strip("MDCL") != "" and (len(word) > 3 or word[0] in "XL"))


def _is_regnal(numeral: str, before: list[str], text: str, end: int) -> bool:
    name, earlier = before[0].title(), before[1].title()
    if before[0].islower() and numeral.islower():  # henry viii
        return name in NAMES["rulers"] and is_numeral(numeral)
    if name[-1:] == "." and TITLES.get(name[:-1]) in NAMES["rulers"]:
        return not numeral.strip("IV") and (len(numeral) > 1 or not is_name(word_after(text, end + 1)))  # Geo. III.
    if not before[0][:1].isupper() or numeral.strip("IVX") or not name.isalpha() or len(name) == 1:
        return False
    has_rank = earlier in NAMES["ranks"] or before[2] == "reign"
    if len(numeral) > 1 and is_name(before[0]) and _REALM_NEXT.match(text, end):
        return name.lower() not in WORDS["divisions"]
    if numeral == "X" and name not in NAMES["tenth"]:
        return False
    if not (name in NAMES["rulers"] or has_rank or (earlier in NAMES["rulers"] and numeral in ("II", "III", "IV"))):
        return False
    if len(numeral) > 1:
        return True
    after_stop = word_after(text, end + 1) if text[end : end + 1] == "." else ""
    if is_name(after_stop) and not has_rank and after_stop not in NAMES["ranks"]:
        return False  # a middle initial
    following = word_after(text, end)
    if numeral != "I" or not following:
        return text[end : end + 2] not in ("'m", "'d", "'l", "'v", "’m", "’d", "’l", "’v")
    if has_rank:
        return following not in WORDS["only_first_person"]
    is_subject = following == "was" and before[1] in ("", "of")
    is_object = before[1] in WORDS["regnal_before"] and following not in WORDS["first_person"]
    return is_subject or is_object or following in WORDS["regnal_after"] or following in WORDS["determiners"]


def _is_numbered(numeral: str, before: list[str], text: str, end: int) -> bool:
    """Whether a word such as Chapter or Vol. stands before."""
    written = before[0].removesuffix(".")
    cue = LABELS.get(written.lower(), written.lower()) if written != before[0] else written.lower()
    if cue not in WORDS["divisions"] and cue != "art":
        return False
    if written != before[0] and cue == written.lower() and cue not in ("p", "pp", "art"):
        return False  # the stop is a sentence's
    following = word_after(text, end)
    if numeral.islower() and before[0].islower() and written == before[0] and text[end : end + 1] not in tuple(".,;:)"):
        return False
    if len(numeral) > 1:
        return not numeral.upper().strip("IVX") or cue not in WORDS["lettered"]  # Type CD is letters
    if cue == "war":
        return before[1].lower() == "world"
    if before[1].lower() in WORDS["determiners"] and (numeral == "I" or written.islower()):
        return False  # for my part I; the letter X
    if numeral in "Ii":
        is_pronoun = text[end : end + 1] in ("'", "’") or following.lower() in WORDS["first_person"]
        return not is_pronoun and written not in NAMES["also_words"] and (written[0].isupper() or not following)
    if numeral in "VvXx":
        return written[0].isupper() or not following
    return numeral in "LC" and cue in WORDS["long_series"]  # Part C is a letter


def _is_heading(match: Match) -> bool:
    """A numeral that stands alone or before a title. Alone, I is the pronoun, and XL or X a size or a mark."""
    numeral, text, end = match["numeral"], match.string, match.end("numeral")
    if match.start() or numeral.replace("XC", "X").strip("IVXL") or numeral == "L":
        return False
    rest = text[end : end + 9].rstrip()
    if rest in ("", "."):
        return numeral != "I" and (rest == "." or numeral not in ("X", "V", "XL"))
    return (rest[0] == "." or numeral == "IV") and _HEADING_NEXT.match(text, end) is not None


def _is_ordinal(match: Match, before: list[str]) -> bool:
    """XIXth, the XVIII. century, Henry the VIII."""
    if match["ending"]:
        return not match["numeral"].strip("IVX") and len(match["numeral"]) > 1
    if before[0].lower() != "the" or len(match["numeral"]) < 2 or match["numeral"].strip("IVX"):
        return False
    following = word_after(match.string, match.end()).lower()
    return before[1].title() in NAMES["rulers"] or following in WORDS["eras"]


def _is_list_item(match: Match) -> bool:
    text, start, end = match.string, *match.span()
    is_bracketed = text[end : end + 1] == ")" and not match[0].strip("ivx") and text[start - 1 : start] in "( "
    return is_bracketed and (
        len(match["numeral"]) > 1 or "ii)" in text[max(0, start - _LIST_REACH) : end + _LIST_REACH]
    )


def _is_surname(match: Match, previous: str) -> bool:
    """XI in a headline, after a title or as the subject of a sentence."""
    following = word_after(match.string, match.end())
    if match["numeral"] not in NAMES["surnames"]:
        return False
    is_subject = following != "" and (not previous or following.isupper() or following in NAMES["given_names"])
    is_owner = match.string.startswith(("'s", "’s", "'S", "’S"), match.end())
    return is_subject or is_owner or previous.lower() in WORDS["before_surname"] or match.string.isupper()


def _parse(match: Match) -> Number | Ordinal | None:
    numeral, text, end = match["numeral"], match.string, match.end("numeral")
    if not _WELL_FORMED.fullmatch(numeral.upper()):
        return None
    if is_among_letters(text, match.start(), end) and word_after(text, end) not in ("A", "I"):
        return None
    before = words_before(text, match.start(), 3)
    if _is_ordinal(match, before):
        return (Regnal if is_name(before[0]) else Ordinal)(roman_digits(numeral))
    if match["ending"]:
        return None
    is_verse = is_scripture(before[0]) and (_VERSE_NEXT.match(text, end) or (numeral.islower() and len(numeral) > 2))
    if not is_verse and _is_regnal(numeral, before, text, end):
        return Regnal(roman_digits(numeral))
    is_sequel = numeral == "IV" and (is_name(before[0]) or not (before[0] or word_after(text, end)))
    is_cued = is_verse or is_sequel or _is_numbered(numeral, before, text, end)
    opens_in_lower_case = numeral.islower() and not before[0] and word_after(text, end).islower()
    is_plain = is_numeral(numeral) and not (opens_in_lower_case or _is_surname(match, before[0]))
    if is_cued or is_plain or _is_heading(match) or _is_list_item(match):
        return (Chapter if match["verse"] else Number)(roman_digits(numeral))
    return None


def _say_regnal(regnal: Regnal, context: Context) -> str:
    return f"the {context.numbers.ordinal(regnal.digits)}"


def _in_lower_case() -> Iterator[str]:
    """The numerals from i to cccxcix."""
    ones = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
    tens = [each.translate(str.maketrans("ivx", "xlc")) for each in ones]
    return filter(None, map("".join, product(("", "c", "cc", "ccc"), tens, ones)))


# Older books put a full stop after every numeral, even in the middle of a sentence.
ROMAN_NUMERAL = Rule(
    "roman",
    rf"{WORD_START}(?<!\p{{L}}['’])(?P<numeral>[IVXLCDM]{_UPPER_CASE}[IVXLCDM]{{0,14}}+"
    rf"|[ivxlc]{_LOWER_CASE}[ivxlc]{{0,8}}+)"
    rf"(?P<ending>th|st|[nr]d)?{WORD_END}(?![\p{{No}}\d^]|(?<!\w\w)\.\p{{L}}\.)"
    r"(?:\.(?= \p{Ll}|[,;:]|['’]s)|(?P<verse>\.)(?= \d))?",
    examples={"CHAPTER XIV.": "CHAPTER fourteen.", "Henry VIII": "Henry the eighth", "Part I": "Part one"},
    triggers=(
        rf"[IVXLCDM](?<![A-Za-z].)(?=[IVXLCDM]*+(?:th|st|[nr]d)?(?![A-Za-z])){_UPPER_CASE}",
        Words(_in_lower_case(), _LOWER_CASE),
    ),
    parse=_parse,
)

VERBALIZERS: dict[type, Verbalizer] = {
    Regnal: _say_regnal,
    Chapter: lambda chapter, context: context.numbers.cardinal(chapter.integer) + ",",
}
