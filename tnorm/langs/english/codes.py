"""Digits that name and do not count: phones, codes, versions, model names, URLs and e-mail addresses."""

from functools import lru_cache

from tnorm.langs.english.context import CUES, WORD_END, is_plural, word_after, word_before, words_before
from tnorm.langs.english.numbers import cardinal, digits, in_pairs, plural
from tnorm.langs.english.romans import is_numeral
from tnorm.langs.english.triggers import BEFORE_POINT, LONG, PREFIXED, SUFFIXED, UNDOTTED
from tnorm.rules import recognisers as shared
from tnorm.rules.patterns import Match
from tnorm.rules.recognisers import digit_runs
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule
from tnorm.rules.values import Digits, Telephone, Version

_SIGNS = table(__file__, "address_signs")
_FILLERS = ("is", "number", "no", "at", "me", "us", "on", "")
_TOLL_FREE = "800"


def _in_groups(groups: tuple[str, ...]) -> str:
    return ", ".join(map(digits, groups))


def _telephone(hit: Hit) -> str:
    phone: Telephone = hit.value
    groups = [cardinal(g) if g == _TOLL_FREE and place < 2 else digits(g) for place, g in enumerate(phone.groups)]
    return "plus " * phone.international + ", ".join(groups)


def _is_local_phone(groups: tuple[str, ...]) -> bool:
    """555-0142, but no round range such as 500-1000 and no lifetime such as 980-1037."""
    if tuple(map(len, groups)) != (3, 4):
        return False
    return groups[1][0] == "0" or (groups[1][-1] != "0" and int(groups[1]) - int(groups[0]) > 300)


def _parse_code(match: Match) -> Digits | None:
    """Digits are a code after a cue, in a chain of groups, or when too long to be written without commas."""
    text, groups = match.string, digit_runs(match[0])
    code = "".join(groups)
    if len(groups) > 2 or (len(groups) == 1 and len(code) > 9 and not code.endswith("000")):
        return Digits(code)
    if _is_local_phone(groups) or (len(code) > 4 and text[match.start() - 1 : match.start()] == "#"):
        return Digits(code)
    for word in words_before(text, match.start(), 4):
        cue = word.lower().strip(".:#-")
        if cue in CUES["code_cues"] or (cue in CUES["calling"] and (len(code) > 4 or code in CUES["emergency"])):
            return None if is_plural(word_after(text, match.end())) else Digits(code)
        if cue not in _FILLERS:
            break
    return None


def _code(hit: Hit) -> str:
    groups = digit_runs(hit[0])
    is_tally = all(len(group) < 3 and (group == "0" or group[0] != "0") for group in groups)  # won 49-30-4
    return ", ".join(map(cardinal, groups)) if is_tally and len(groups) < 5 else _in_groups(groups)


def _model(hit: Hit) -> str:
    """A320 and room 101 are said in pairs, like years."""
    if isinstance(hit.value, Version):
        words = _version(hit)
    else:
        number = hit.value.digits
        words = digits(number) if len(number) > 4 or number[0] == "0" else in_pairs(number)
    return plural(words) if hit[0][-1] == "s" else words


def _version(hit: Hit) -> str:
    parts = hit.value.parts
    if parts[-1] == "000" and all(len(part) == 3 for part in parts[1:]) and parts[0][0] != "0":
        return cardinal("".join(parts))  # grouped as on the continent
    if len(parts) == 4 and all(len(part) <= 3 for part in parts) and len(parts[0]) > 1:
        return " dot ".join(map(digits, parts))  # a network address
    return " point ".join(digits(part) if part[0] == "0" else cardinal(part) for part in parts)


def _follows(match: Match, cues: str) -> bool:
    return word_before(match.string, match.start()).lower() in CUES[cues]


@lru_cache(maxsize=4096)
def _address_part(part: str) -> str:
    if part.isdecimal():
        return digits(part)
    # Set free, the letters of a path could pass for an abbreviation or a numeral.
    if part in UNDOTTED or part.lower() in UNDOTTED or is_numeral(part.lower()) or is_numeral(part):
        return " ".join(part)
    return _SIGNS.get(part, part)


def _address(hit: Hit) -> str:
    return " ".join(map(_address_part, hit.value.parts))


ELECTRONIC = (
    shared.EMAIL.rule(_address, {"jo.b2@mail.com": "jo dot b two at mail dot com"}),
    shared.URL.rule(_address, {"mail.nasa.gov/faq": "mail dot nasa dot gov slash faq"}),
    Rule(
        "file_name",
        rf"(?<=\w)\.(?=(?P<extension>[a-z]{{2,4}}){WORD_END})",
        "dot",
        {"notes.txt": "notes dot txt"},
        triggers=shared.URL.triggers[1],
        parse=lambda match: match["extension"] if match["extension"] in CUES["extensions"] else None,
    ),
)
TELEPHONE = shared.telephone(
    r"(?:\+1 ?)?\(\d{3}\)[- ]?\d{3}[-. ]\d{4}|\d{3}[./ ]\d{3}[-. ]\d{4}|0\d{3,4} \d{6}"
    r"|1-8\d\d(?=-[A-Za-z])"  # 1-800-FLOWERS
).rule(
    _telephone,
    {"+1 555-010-4477": "plus one, five five five, zero one zero, four four seven seven"},
    triggers=r"[\d+(](?=[-\d ()./]{5})(?!\d?/)",
)
CODE = Rule(
    "code",
    r"(?:\d++(?:[-–]\d++){2,12}|\d{3,}+(?:-\d{3,}+)?)(?![.,:/]\d|%)",
    _code,
    {"PIN 4071": "PIN four zero seven one", "12-345-6": "one two, three four five, six"},
    triggers=(LONG, r"[\d](?=\d?[-–]\d)"),
    parse=_parse_code,
)
VERSIONS = (
    shared.VERSION.rule(_version, {"3.11.2": "three point eleven point two"}, triggers=BEFORE_POINT),
    Rule(
        "version",
        r"\d{1,3}\.\d\d(?!\d)",
        _version,
        {"Python 3.12": "Python three point twelve"},
        triggers=BEFORE_POINT,
        parse=lambda match: Version(digit_runs(match[0])) if _follows(match, "versioned") else None,
    ),
)
MODEL_NAMES = (
    Rule(
        "model_name",
        r"(?:(?<=\p{Latin})(?<!\d[xh])"
        r"|(?<=\p{Lu}\p{Latin}{0,12}(?:-[\d.]{1,5})?(?P<lead>-))(?<!Mid-|Pre-|Post-|GMT-|UTC-|\d ?°?\p{L}{1,4}-))"
        r"\d++(?:\.\d{1,2}+(?!\d))?(?![.,:]\d)(?:s\b)?"
        rf"|\d{{3,4}}(?=[pi]{WORD_END})|40[13](?=\(?[kb]{WORD_END})",
        _model,
        {"A320": "A three twenty", "COVID-19": "COVID nineteen", "1080p": "ten eighty p"},
        triggers=(PREFIXED, SUFFIXED),
        parse=lambda match: Version(digit_runs(match[0])) if "." in match[0] else Digits(*digit_runs(match[0])),
    ),
    Rule(
        "model_name",
        r"\d{3,4}(?!\d|[.,:]\d|(?<!Boeing ...)-\d)",
        _model,
        {"room 101": "room one oh one"},
        triggers=LONG,
        parse=lambda match: Digits(*digit_runs(match[0])) if _follows(match, "paired") else None,
    ),
)
