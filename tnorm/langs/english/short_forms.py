"""Abbreviations that need no full stop: weekdays, compass points, keys, and those of business, medicine and recipes.

Most are also words or names, so `short_forms.tsv` gives each a subject, and its neighbours must show that subject.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from tnorm.langs.english.abbreviations import Abbreviation
from tnorm.langs.english.cues import (
    CUES,
    NAMES,
    TAKEN_STOP,
    WHOLE_WORD,
    WORD_END,
    WORDS,
    is_among_letters,
    is_name,
    word_after,
    word_before,
)
from tnorm.langs.english.numbers import say_numbers
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.patterns import Match, any_of, behind, class_of, compile_pattern
from tnorm.rules.tables import word_lists
from tnorm.rules.triggers import Words
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Electronic, Number, Symbol

SHORT_FORMS = word_lists(__file__, "short_forms")
_WORDS = [written for written in SHORT_FORMS if written.isalpha()]
WITH_STOP = [
    written
    for written in _WORDS
    if SHORT_FORMS[written][1] in ("any", "day", "amount", "noun") and written[1:].islower()
]
"""Those that are often written with a full stop."""

_DAY = any_of({written[:3] for written in _WORDS if SHORT_FORMS[written][0].endswith("day")})
_DAY_LINK = r"(?: ?[-–/&,] ?|,? (?:and|or|to|through|thru) )"
_DATE_NEXT = compile_pattern(
    rf"[,:]? (?:the )?\d|,? (?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]{{0,6}}\.? \d|{_DAY_LINK}{_DAY}"
)
_AFTER_DAY = behind(rf"\b{_DAY}(?:[a-z]{{0,3}}day|[a-z]{{0,2}}\.?){_DAY_LINK}|\d ?[AaPp]\.?[Mm]\.?,? ")
_AFTER_ROAD = behind(r"\b(?:I|US|SR|[AM]|Route|Hwy\.?|Highway|Interstate)[- ]?\d{1,3} |\d ?(?:mph|km|mi|miles?|knots) ")
_AFTER_STREET = behind(r"\b(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Dr|Drive)\.?,? ")
_STREET_NEXT = compile_pattern(r" (?:[A-Z][a-z]{2,15}|\d{1,3}(?:st|[nr]d|th)) (?:St|Street|Ave|Avenue|Rd|Road|Blvd)\b")
_WIND_NEXT = compile_pattern(r" (?:winds?|corner|side|at \d|\d[-–\d to]{0,8}(?:mph|km/h|knots))\b")
_NUMBER_NEXT = re.compile(r":? ?[#'’]?\d")
_KEY = r"(?:(?i:ctrl|control|cmd|command|alt|shift|option|opt|fn|win|windows(?: key)?|super|meta)|[⌘⌥⇧])"


@dataclass(slots=True)
class DoseInterval:
    """q6h"""

    hours: Number
    upto: Number | None = None
    kind: ClassVar = "abbreviation"


def _is_day(hit: Hit) -> bool:
    if hit.followed_by(_DATE_NEXT) or hit.preceded_by(_AFTER_DAY):
        return True
    following = word_after(hit.text, hit.end)
    is_in_name = is_name(following) or hit.after.startswith("-") or word_before(hit.text, hit.start).lower() == "the"
    if is_in_name:
        return False
    is_alone = not (following or is_name(word_before(hit.text, hit.start)) or hit["word"] in NAMES["days_and_words"])
    return is_alone or hit.cue_before(CUES["before_days"]) or following in WORDS["after_days"]


def _is_month(hit: Hit) -> bool:
    return hit.cue_before(CUES["before_months"]) and not is_name(word_after(hit.text, hit.end))


def _is_direction(hit: Hit) -> bool:
    """One letter is more often an initial, a size or a variable, so it needs a road, a wind or a verb of motion."""
    if is_among_letters(hit.text, hit.start, hit.end) or hit.after.startswith(("-", "&", "/", "'", "’", "+")):
        return False
    if hit.followed_by(_STREET_NEXT) or word_after(hit.text, hit.end) in NAMES["with_compass"]:
        return not is_name(word_before(hit.text, hit.start))  # John W Main St
    if hit.preceded_by(_AFTER_ROAD) or hit.followed_by(_WIND_NEXT):
        return not hit.after[:1].isdecimal()
    if hit.after[:1].isdecimal() or (hit.suffix and is_name(word_after(hit.text, hit.end))):
        return False
    if hit.cue_before(CUES["heading"]) or hit.preceded_by(_AFTER_STREET):
        return len(hit["word"]) > 1 or not is_name(word_after(hit.text, hit.end))
    is_product = is_name(word_before(hit.text, hit.start)) or word_before(hit.text, hit.start)[:1] == "i"
    return len(hit["word"]) > 1 and not is_product and (hit.after.startswith(" of ") or hit.has_cue(CUES["compass"]))


def _is_key(hit: Hit) -> bool:
    is_combined = hit.after.startswith(("+", " + ", "-")) or hit.before.endswith(("+", "+ "))
    return is_combined or hit.cue_before(CUES["pressing"]) or word_after(hit.text, hit.end) in ("key", "keys")


def _is_before_noun(hit: Hit) -> bool:
    is_after_amount = word_before(hit.text, hit.start)[:1].isdecimal()
    return hit.suffix == "." and word_after(hit.text, hit.end).islower() and not is_after_amount


_SUBJECTS: dict[str, Callable[[Hit], object]] = {
    "any": lambda _: True,
    "amount": lambda hit: hit.cue_before(CUES["spelled_amounts"]),
    "day": _is_day,
    "direction": _is_direction,
    "dose": lambda hit: hit.has_cue(CUES["dosing"]),
    "key": _is_key,
    "month": _is_month,
    "month_or_name": lambda hit: (
        hit.cue_before(CUES["sure_months"]) and _is_month(hit) and hit.after[:1] not in ("'", "’")
    ),
    "noun": _is_before_noun,
    "number": lambda hit: _NUMBER_NEXT.match(hit.text, hit.end),
}


def _parse(match: Match) -> Abbreviation | None:
    row = SHORT_FORMS.get(match["word"])
    return Abbreviation(row[0]) if row else None


def _fits_subject(hit: Hit) -> object:
    is_in_identifier = hit.text[hit.start - 1 : hit.start] in ("_", ".") or hit.text.startswith("_", hit.end)
    return not is_in_identifier and _SUBJECTS[SHORT_FORMS[hit["word"]][1]](hit)


def _parse_interval(match: Match) -> DoseInterval:
    return DoseInterval(
        Number(ascii_digits(match["low"])), Number(ascii_digits(match["high"])) if match["high"] else None
    )


def _say_interval(interval: DoseInterval, context: Context) -> str:
    hours = say_numbers(interval.hours, interval.upto, context)
    return "every hour" if hours == "one" else f"every {hours} hours"


def _with_signs() -> Rule:
    """Forms such as w/o and b.i.d., matched from their first sign."""
    forms = [written for written in SHORT_FORMS if not written.isalpha()]
    cut = [re.split(r"(\W)", written, maxsplit=1) for written in forms]
    signs = class_of(sign for _, sign, _ in cut)
    contexts = "|".join(f"(?<={head}{re.escape(sign)})(?={re.escape(tail)})" for head, sign, tail in cut)
    return Rule(
        "abbreviation",
        rf"(?<=(?<![^\s(\[\"“])(?<!\d (?=[Ww]/))(?=(?P<word>{any_of(forms)}))(?P<lead>[A-Za-z]{{1,4}}))\W"
        rf"[A-Za-z.]{{0,6}}?(?<=(?<![A-Za-z.])(?P=word))(?![\p{{L}}\p{{M}}\d/²])(?:(?<!/)|(?= )){TAKEN_STOP}",
        examples={"w/ milk, w/o sugar": "with milk, without sugar", "open M-F": "open Monday to Friday"},
        triggers=rf"{signs}(?=[A-Za-z ])(?<![A-Za-z]{{5}}.)(?<=[A-Za-z].)(?!(?<=\.) )(?:{contexts})",
        parse=_parse,
        when=_fits_subject,
    )


WITH_SIGNS = _with_signs()
WITHOUT_SIGNS = Rule(
    "abbreviation",
    rf"{WHOLE_WORD}(?:(?<=\p{{Ll}})\.(?!\p{{L}}|\.))?{TAKEN_STOP}",
    examples={"Tue, up 8% YoY": "Tuesday, up eight percent year over year", "Head NW": "Head northwest"},
    triggers=Words(_WORDS),
    parse=_parse,
    when=_fits_subject,
)
SHORTCUT = Rule(
    "symbol",
    rf"(?<=(?<!\w){_KEY} ?)\+(?= ?\S)",
    examples={"Ctrl+C": "Control plus C"},
    triggers="[+]",
    parse=lambda _: Symbol("+"),
)
SIGN_KEY = Rule(
    "symbol",
    rf"(?<=(?<!\w){_KEY} ?\+ ?)[-/\\](?![\w/\\-])",
    examples={"Ctrl+/": "Control plus slash"},
    triggers=r"[-/\\](?:(?<=\+.)|(?<=\+ .))",
    parse=lambda match: Symbol("−") if match[0] == "-" else Electronic((match[0],)),
)
DOSE_INTERVAL = Rule(
    "abbreviation",
    rf"(?<=\b(?P<lead>[qQ]))(?P<low>\d\d?)(?:[-–](?P<high>\d\d?))?(?:hr?|H){WORD_END}",
    examples={"q4-6h": "every four to six hours"},
    triggers=r"[\d](?<=[qQ].)",
    parse=_parse_interval,
)

VERBALIZERS: dict[type, Verbalizer] = {DoseInterval: _say_interval}
