"""Digits that name and do not count: phones, codes, versions, model names, URLs and e-mail addresses."""

from dataclasses import dataclass, replace
from functools import lru_cache

from tnorm.langs.english.abbreviations import UNDOTTED
from tnorm.langs.english.amounts import Linked
from tnorm.langs.english.cues import (
    CUES,
    NOTATION,
    WORD_END,
    WORDS,
    counts_things,
    is_plural,
    may_be_noun,
    word_after,
    word_before,
)
from tnorm.langs.english.joins import spaced_letters
from tnorm.langs.english.numbers import WORDING, cardinal, digits, in_pairs, pause, plural
from tnorm.langs.english.romans import is_numeral
from tnorm.langs.english.short_forms import SHORT_FORMS
from tnorm.langs.english.triggers import BEFORE_POINT, LONG, SUFFIXED
from tnorm.rules import codes
from tnorm.rules import recognisers as shared
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.cues import REACH
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.recognisers import digit_runs
from tnorm.rules.triggers import BesideDigit
from tnorm.rules.types import Hit, Rule
from tnorm.rules.unicode import ascii_digits
from tnorm.rules.values import Code, Digits, Electronic, Number, Telephone, Version

_CODES = codes.Codes(CUES, counts_things)
_TOLL_FREE = "800"
_LETTERS_INSIDE = compile_pattern(r"\d++[A-Za-z]{1,8}\d")
_ELLIPSIS = behind(r"(?<![\w.])(?:\.\.\.|…)")
_TEXT_TO = behind(r"(?i:text|reply|send) [A-Z]{2,12} to ")
_HARDWARE_ADDRESS = "(?:[0-9A-Fa-f]{2}:){5}[0-9A-Fa-f]{2}"
_GROUP = compile_pattern(r"\d+|[A-Z]+|.")
_BEFORE_TIME, _AT = ("at", "about", "around"), behind(r"\bat (?:about |around )?")
_DIAGNOSIS = behind(r"\b[A-TX-Z](?=\d\d\.\d)")
_LONGEST_SPELLED = 3


@dataclass(slots=True)
class Label(Digits):
    """The number of a model, a room or a flight, which is said in pairs like a year."""


@dataclass(slots=True)
class Color(Code):
    """#FF5733"""


def _is_local_phone(groups: tuple[str, ...]) -> bool:
    """555-0142, but no round range such as 500-1000 and no lifetime such as 980-1037."""
    if tuple(map(len, groups)) != (3, 4):
        return False
    return groups[1][0] == "0" or (groups[1][-1] != "0" and int(groups[1]) - int(groups[0]) > 300)


def _is_tally(groups: tuple[str, ...]) -> bool:
    """They won 49-30-4."""
    return 2 < len(groups) < 5 and all(len(group) < 3 and (group == "0" or group[0] != "0") for group in groups)


def _is_dialled(number: str, text: str, start: int) -> bool:
    if number in WORDS["emergency"]:
        return CUES["calling"].occurs_in(text[max(0, start - REACH) : start + REACH])
    return len(number) > 4 and bool(
        _TEXT_TO.match(text, start) or CUES["calling"].leads_to(text, start, CUES["code_links"])
    )


def _parse_chain(match: Match) -> Code | Linked | None:
    groups = digit_runs(match[0])
    if _is_tally(groups):
        return Linked(tuple(map(Number, groups)), "tally", "score")
    is_halved = tuple(map(len, groups)) == (3, 3) and CUES["code_names"].occurs_in(
        match.string[match.end() : match.end() + REACH]
    )
    is_dialled = _is_dialled("".join(groups), match.string, match.start())
    if " " in match[0] and not is_dialled:
        return None
    is_padded = len(groups[1]) > 2 and int(groups[1][0]) == 0
    is_code = is_halved or is_padded or is_dialled or len(groups) > 2 or match["letters"] or _is_local_phone(groups)
    return Code(tuple(map(ascii_digits, _GROUP.findall(match[0])))) if is_code else None


def _is_code(hit: Hit) -> bool:
    number = hit.value.digits
    if len(number) == 4 and word_before(hit.text, hit.start).lower() in WORDS["dating"]:
        return False
    if len(number) == 4 and hit.after[:1] != "-" and CUES["devices"].leads_to(hit.text, hit.start, CUES["copulas"]):
        return not word_before(hit.text, hit.start).isalpha()  # too short to dial, so a price
    is_numbered = len(number) > 4 and (hit.before.endswith("#") or hit.cue_before(CUES["numbering"]))
    if len(number) == 4 and not number.endswith("00") and hit.cue_before(CUES["numbered_papers"]):
        is_numbered = not may_be_noun(word_after(hit.text, hit.end))  # Order 1985 has shipped
    if is_numbered or hit.preceded_by(_ELLIPSIS) or _is_dialled(number, hit.text, hit.start):
        return not counts_things(hit)
    return _CODES.is_code(number, hit)


def _is_lettered_code(hit: Hit) -> bool:
    """20000MB is an amount, and FY2023-24 a year."""
    return hit["lead"] != "FY" and bool(hit["lead"] or _LETTERS_INSIDE.match(hit[0]))


def _is_time_with_no_colon(match: Match) -> bool:
    """We leave at 945."""
    text, start, end = match.string, *match.span()
    hour, minute = divmod(int(match[0]), 100)
    is_time = hour < 24 and minute < 60 and minute % 5 == 0 and not may_be_noun(word_after(text, end))
    return is_time and bool(_AT.match(text, start)) and CUES["meeting"].distance_before(text, start) is not None


def _parse_label(match: Match) -> Label | None:
    """Room 101, flight UA 1549, a 404 error."""
    text, start, end = match.string, *match.span()
    previous, following = word_before(text, start), word_after(text, end)
    is_flight = previous[:1].isupper() and word_before(text, start - len(previous) - 1).lower() == "flight"
    if is_flight or previous.lower() in WORDS["paired"]:
        is_label = following not in WORDS["counted"] and not (previous.islower() and is_plural(following))
    else:
        is_status = following.lower() in WORDS["paired_after"] or CUES["statuses"].follows(text, end)
        is_label = (is_status and len(match[0]) == 3) or (previous in _BEFORE_TIME and _is_time_with_no_colon(match))
    return Label(ascii_digits(match[0])) if is_label else None


def _parse_model(match: Match) -> Version | Digits | Number:
    if _DIAGNOSIS.match(match.string, match.start()):
        return NOTATION.parse(match[0])  # T74.22
    if len(match[0]) > 2 and match[0].isdecimal() and word_before(match.string, match.start()) == "x":
        return Digits(ascii_digits(match[0]))  # an extension, or the end of a card's number
    return Version(digit_runs(match[0])) if "." in match[0] else Label(*digit_runs(match[0]))


def _parse_version(match: Match) -> Version | Electronic:
    """Four short parts after a long first one are meant as a network address, even if no network has it."""
    parts = digit_runs(match[0])
    is_address = len(parts) == 4 and len(parts[0]) == max(map(len, parts)) == 3
    return Electronic(tuple(map(ascii_digits, _GROUP.findall(match[0])))) if is_address else Version(parts)


def _say_label(label: Label, context: Context) -> str:
    number = label.digits
    words = digits(number) if len(number) > 4 or number[0] == "0" else in_pairs(number, context)
    if context.suffix == "ers":  # the 49ers
        return words.removesuffix("e") + "ers"
    return plural(words) if context.suffix else words + pause(context)


def _say_telephone(phone: Telephone, context: Context) -> str:
    groups = [cardinal(g) if g == _TOLL_FREE and place < 2 else digits(g) for place, g in enumerate(phone.groups)]
    return "plus " * phone.international + ", ".join(groups) + pause(context)


def _say_code(code: Code, context: Context) -> str:
    """A few letters are spelled, and more are left as the word that they may be."""
    parts = [each for part in code.parts for each in (part if _is_spelled(part) else [part])]
    groups = WORDING.say_code(Code(tuple(parts)), context).split(WORDING.pause)
    return WORDING.pause.join(spaced_letters(group.split()) for group in groups) + pause(context)


def _is_spelled(part: str) -> bool:
    is_short = len(part) <= _LONGEST_SPELLED and (part.isupper() or len(part) < _LONGEST_SPELLED)
    return part.isalpha() and (is_short or not part.lower().strip("abcdef"))


@lru_cache(maxsize=4096)
def _address_part(part: str) -> str:
    if part.isdecimal():
        return digits(part)
    # Set free, the letters of a path could pass for an abbreviation or a numeral.
    if (
        part in UNDOTTED
        or part in SHORT_FORMS
        or part.lower() in UNDOTTED
        or is_numeral(part.lower())
        or is_numeral(part)
    ):
        return " ".join(part)
    return WORDING.address_signs.get(part, part)


ELECTRONIC = (
    shared.EMAIL.rule(examples={"jo.b2@mail.com": "jo dot b two at mail dot com"}),
    shared.URL.rule(examples={"mail.nasa.gov/faq": "mail dot nasa dot gov slash faq"}),
)
COLOR = Rule(
    "code",
    r"(?<!\w)#(?P<color>[0-9A-Fa-f]{6})(?!\w)",
    examples={"#FF5733": "hash F F five seven three three"},
    triggers="[#](?=[0-9A-Fa-f]{6})",
    parse=lambda match: Color(tuple(match["color"].upper())),
    when=lambda hit: not (hit["color"].isdecimal() or hit["color"].isalpha()) or hit.has_cue(CUES["colors"]),
)
KEY = _CODES.key().rule(examples={"Press #": "Press pound"})
MASKED = codes.MASKED.rule(examples={"card xxxx 8812": "card ending in eight eight one two"})
BY_SHAPE = (
    Rule(
        "code",
        rf"(?<=(?<![\w:])(?=(?P<address>{_HARDWARE_ADDRESS})(?![\w:]))(?P<lead>[A-Fa-f]{{0,2}}))[\d:][\w:]++",
        examples={"0A:1B:2C:3D:4E:5F": "zero A, one B, two C, three D, four E, five F"},
        triggers=(r"[\d](?=.?:..:..:..:)", "[:](?=..:..:..:)"),
        parse=lambda match: Code(tuple(match["address"].upper())),
    ),
    codes.HEXADECIMAL.rule(examples={"0x1F": "zero x one F"}),
    codes.NETWORK_ADDRESS.rule(examples={"10.0.0.1": "one zero dot zero dot zero dot one"}, name="version"),
    codes.PORT.rule(examples={"localhost:80": "localhost colon eight zero"}, name="url"),
)
TELEPHONE = shared.telephone(
    r"(?:\+1 ?)?\(\d{3}\)[- ]?\d{3}[-. ]\d{4}|\d{3}[./ ]\d{3}[-. ]\d{4}|0\d{3,4} \d{6}|[6-9]\d{4} \d{5}(?<!000)"
    r"|1-8\d\d(?=-[A-Za-z])"  # 1-800-FLOWERS
).rule(
    examples={"+1 555-010-4477": "plus one, five five five, zero one zero, four four seven seven"},
    triggers=(r"[\d](?=[-\d ()./]{5})(?!\d?/)", BesideDigit(r"[+(](?=\d[-\d ()./]{4})")),
)
GROUPED = _CODES.grouped().rule(
    examples={"code 739 204": "code seven three nine, two zero four"},
    triggers=r"[\d](?=\d*+(?:[-‐‑][\dA-Z]| \d{3}))(?!\d?-\d\b[^-‐‑]|-\d\d\b[^-‐‑])",
    when=lambda hit: not _is_tally(digit_runs(hit[0])) or hit.has_cue(CUES["code_names"], after=0),
)
LETTERED = _CODES.lettered().rule(
    examples={"XQ40B8": "X Q four zero B eight"},
    then=r"(?<=[-\w]{4})",
    when=_is_lettered_code,
)
CHAIN = Rule(
    "code",
    r"(?:\d++(?:[-–]\d++){2,12}|\d{3,}+(?P<letters>-[A-Z]{1,4})?[- ]\d{3,}+)(?![.,:/]\d|%)",
    examples={"12-4-1": "twelve, four, one", "555-0142": "five five five, zero one four two"},
    triggers=r"[\d](?=\d*+(?:[-–][\dA-Z]| \d{3}))",
    parse=_parse_chain,
)
NUMBER = replace(_CODES.number(), when=_is_code).rule(examples={"PIN 4071": "PIN four zero seven one"})
LEADING_ZERO = shared.LEADING_ZERO.rule(examples={"007": "zero zero seven"})
VERSIONS = (
    replace(shared.VERSION, parse=_parse_version).rule(
        examples={"3.11.2": "three point eleven point two"}, triggers=BEFORE_POINT
    ),
    Rule(
        "version",
        r"\d{1,3}\.\d\d(?![\d%])",
        examples={"Python 3.12": "Python three point twelve"},
        triggers=BEFORE_POINT,
        parse=lambda match: Version(digit_runs(match[0])),
        when=lambda hit: word_before(hit.text, hit.start).lower() in WORDS["versioned"],
    ),
)

_IN_NAME = r"(?<=\p{Latin})(?<!\d(?:[xhm]|st|ft|lb|hr))|(?<=\p{Lu}\p{Latin}{0,12}(?:-[\d.]{1,5})?(?P<lead>-))"
_NO_NAME = r"(?<!Mid-|Pre-|Post-|GMT-|UTC-|\d ?°?\p{L}{1,4}-)"
MODEL_NAMES = (
    Rule(
        "model_name",
        rf"(?:{_IN_NAME}){_NO_NAME}\d++(?:\.\d{{1,2}}+(?!\d))?(?![.,:]\d)(?:(?<!\.\d+)(?P<suffix>s)\b)?"
        rf"|\d{{3,4}}(?=[pi]{WORD_END}|\([a-z]\))|40[13](?=[kKb]{WORD_END})|\d\d(?<=[69])(?P<suffix>ers){WORD_END}",
        examples={"B737": "B seven thirty seven", "COVID-19": "COVID nineteen", "1080p": "ten eighty p"},
        triggers=(r"[\d](?<=[\p{Latin}-].)", SUFFIXED),
        parse=_parse_model,
    ),
    Rule(
        "model_name",
        r"\d{3,4}(?![\d%]|[.,:]\d|(?<!7\d7)-\d)",
        examples={"room 101": "room one oh one"},
        triggers=LONG,
        parse=_parse_label,
    ),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Code: _say_code,
    Color: lambda color, context: f"{WORDING.phrases['hash']} {_say_code(color, context)}",
    Digits: lambda code, context: digits(code.digits) + pause(context),
    Electronic: lambda address, _: " ".join(map(_address_part, address.parts)),
    Label: _say_label,
    Telephone: _say_telephone,
}
