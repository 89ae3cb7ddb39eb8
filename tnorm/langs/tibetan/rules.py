"""The Tibetan rules, in the order in which they are tried."""

from tnorm.langs.tibetan import amounts
from tnorm.langs.tibetan.amounts import (
    CURRENCIES,
    DEGREES,
    PAD,
    SCALE_WORD,
    SCALES,
    UNITS,
    from_to,
    once,
    say_number,
)
from tnorm.langs.tibetan.joins import CUES
from tnorm.langs.tibetan.numbers import EVERY_WORD, joined
from tnorm.langs.tibetan.syllables import LETTER
from tnorm.rules import recognisers as shared
from tnorm.rules.amounts import Notation
from tnorm.rules.recognisers import DASH, DIGIT
from tnorm.rules.tables import table
from tnorm.rules.types import Hit, Rule, any_of, behind
from tnorm.rules.values import Date, Range, Time

__all__ = ["RULES", "UNITS"]

_OPERATORS = table(__file__, "operators")
_SYMBOLS = table(__file__, "symbols")

# Diaspora writers set a shad or a tsheg for the point. Two or more of them group the digits instead.
_NOTATION = Notation(
    point="[.．།་]",
    no_sign_after=r"[\p{Latin}\p{N}\p{Pe}%°℃'′\-–—]",
    dash=f"{PAD}{shared.RANGE_DASH}{{1,2}} ?",
)
_NUMBER = _NOTATION.unsigned
_MONTH_WORD = f"ཟླ(?:་བ)?{PAD}"
_HOUR_WORD = f"(?:ཆུ|དུས)་ཚོད{PAD}"
_ORDINAL_END = (
    f"{PAD}(?=[པབ])(?!{any_of(CUES['not_ordinals'])}(?!{LETTER}))(?P<suffix>པོ|པ|བ)(?P<ending>འ[ིོམང]|[རས]|)(?!{LETTER})"
)
_SERVICE_NUMBER = "(?:[1༡][1༡][049༠༤༩]|[1༡][2༢][02༠༢])"
_PHONE_DIGITS = r"\d{3,}+(?:-\d{2,}+){0,4}"
_CONTEST = any_of(CUES["contests"])

_AFTER_MONTH_WORD = behind(_MONTH_WORD)
_AFTER_HOUR_WORD = behind(_HOUR_WORD)


def _ordinal(digits: str, hit: Hit) -> str:
    """A written པ or བ stays, with its ending. "First" is a word of its own."""
    if digits == "1" or not hit["suffix"]:
        return hit.numbers.ordinal(digits) + hit["ending"]
    return joined(hit.numbers.cardinal(digits), hit["suffix"] + hit["ending"])


def _date(hit: Hit) -> str:
    date: Date = hit.value
    words = hit.numbers
    return joined(words.cardinal(date.year), "ལོའི་ཟླ", words.ordinal(date.month) + "འི", "ཚེས", words.cardinal(date.day))


def _time(hit: Hit) -> str:
    time: Time = hit.value
    cardinal = hit.numbers.cardinal
    period = {"": "", "am": "སྔ་དྲོའི", "pm": "ཕྱི་དྲོའི"}[time.period]
    minutes = joined("དང་སྐར་མ", cardinal(time.minute)) if time.minute.strip("0") else ""
    seconds = joined("དང་སྐར་ཆ", cardinal(time.second)) if time.second.strip("0") else ""
    hour = cardinal("0") if time.hour == "0" and not hit["suffix"] else _ordinal(time.hour, hit)
    return joined(period, "" if hit.preceded_by(_AFTER_HOUR_WORD) else "ཆུ་ཚོད", hour, minutes, seconds)


def _range(hit: Hit) -> str:
    span: Range = hit.value
    low, high = say_number(span.low, hit.numbers), say_number(span.high, hit.numbers)
    if hit["suffix"] or hit.preceded_by(_AFTER_MONTH_WORD):
        if not (span.low.fraction or span.high.fraction or span.low.sign or span.high.sign):
            low, high = hit.numbers.ordinal(span.low.integer), _ordinal(span.high.integer, hit)
        elif hit["suffix"]:
            high = joined(high, hit["suffix"] + hit["ending"])
    return from_to(low, high, hit)


def _angle(hit: Hit) -> str:
    parts = zip((once("ཏུའུ", hit), "དང་སྐར་མ", "དང་སྐར་ཆ"), hit.match.group("degrees", "minutes", "seconds"), strict=True)
    return joined(*(joined(name, say_number(_NOTATION.parse(size), hit.numbers)) for name, size in parts if size))


def _score(hit: Hit) -> str:
    return "་དང་".join(say_number(part, hit.numbers) for part in hit.value.parts)


def _digits(hit: Hit) -> str:
    return hit.numbers.digits(hit.value.digits)


def _cardinal(hit: Hit) -> str:
    return say_number(hit.value, hit.numbers)


def _list_marker(hit: Hit) -> str:
    spoken = _cardinal(hit)
    return spoken + ("་། " if spoken.endswith("ང") else "། " if hit.end < len(hit.match.string) else "།")


def _digits_as_number(name: str, pattern: str) -> shared.Recogniser:
    return shared.Recogniser(name, pattern, DIGIT, lambda match: _NOTATION.parse("".join(shared.digit_runs(match[0]))))


RULES = (
    Rule(
        "honorific",
        rf"༧(?<![\d.,]༧|\d[།་]༧|(?:ཚེས|ཟླ){PAD}༧)(?:{PAD}(?=གོང་ས)|་?(?={any_of(CUES['titles'])}))",
        "",
        {"༧གོང་ས": "གོང་ས", "སྤྱི་ནོར་༧རྒྱལ་བ": "སྤྱི་ནོར་རྒྱལ་བ"},
        triggers="[༧]",
    ),
    _digits_as_number("list_marker", r"(?<=^ *(?P<lead>[(（༼]?))\d{1,3}+[།༽)）.、]{1,2}+(?!\d) *").rule(
        _list_marker, {"༢༽ ཡི་གེ": "གཉིས། ཡི་གེ", "(3)ཡི་གེ": "གསུམ། ཡི་གེ"}, triggers=r"[\d](?=\d*+[།༽)）.、])"
    ),
    shared.CIRCLED_NUMBER.rule(_list_marker, {"②ཡི་གེ": "གཉིས། ཡི་གེ"}, then=" ?"),
    shared.year_first_date("[-/.།]").rule(_date, {"༢༠༠༠།༦།༥": "ཉིས་སྟོང་ལོའི་ཟླ་དྲུག་པའི་ཚེས་ལྔ"}),
    shared.year_last_date("[-/.།]", day_first=True).rule(_date, {"5/1/2000": "ཉིས་སྟོང་ལོའི་ཟླ་དང་པོའི་ཚེས་ལྔ"}),
    shared.telephone(r"1[3-9]\d{9}").rule(
        lambda hit: hit.numbers.digits("".join(hit.value.groups)),
        {"0891-6322222": "ཀླད་ཀོར་བརྒྱད་དགུ་གཅིག་དྲུག་གསུམ་གཉིས་གཉིས་གཉིས་གཉིས་གཉིས"},
    ),
    shared.code(
        rf"(?:(?<=ཨང་གྲངས(?:་ནི)?[་:：། ]{{0,3}}){_PHONE_DIGITS}"
        rf"|(?<=ཁ་པར(?:་ཨང|་ནི)?[་:：། ]{{0,3}})(?=\d{{5}}|\d+-|{_SERVICE_NUMBER}(?!\d)){_PHONE_DIGITS}"
        rf"|{_SERVICE_NUMBER}(?:(?<=[“\"‘]...)|(?=.{{0,6}}(?:ཁ་པར|ཨང་གྲངས))))(?![.,]?\d|{_ORDINAL_END})",
        "telephone",
    ).rule(_digits, {"“119”": "གཅིག་གཅིག་དགུ", "ཨང་གྲངས་ ༢༣༤": "ཨང་གྲངས་གཉིས་གསུམ་བཞི"}, triggers=r"[\d](?=\d\d)"),
    _NOTATION.score(f"[:：]|{DASH}").rule(
        _score,
        {"2-0 རྒྱལ་ཁ": "གཉིས་དང་ཀླད་ཀོར་རྒྱལ་ཁ"},
        before=rf"(?=\d\d?[-–:：]\d\d?(?![\d:]))(?<!{_HOUR_WORD})(?:(?=.{{0,50}}{_CONTEST})|(?<={_CONTEST}.{{0,50}}))",
    ),
    shared.clock_time("[:：།.་]").rule(
        _time,
        {"ཆུ་ཚོད་ ༣།༣༠": "ཆུ་ཚོད་གསུམ་པ་དང་སྐར་མ་སུམ་ཅུ", "ཆུ་ཚོད་ ༡།༠༠ པར": "ཆུ་ཚོད་དང་པོར", "9:00": "ཆུ་ཚོད་དགུ་པ"},
        before=rf"{_HOUR_WORD}|(?=\d\d?[:：])",
        then=f"(?:(?<=[0༠]{{2}}){_ORDINAL_END})?",
    ),
    _NOTATION.score().rule(_score, {"2:1": "གཉིས་དང་གཅིག"}),
    _digits_as_number(
        "number",
        r"\d{1,3}+(?P<cut>[.།])(?:\d\d(?P=cut)){0,3}\d{3}(?:(?P=cut)\d{3}){0,4}(?<=\d\D\d{2,3}\D\d{3})(?!\d)",
    ).rule(_cardinal, {"2.000.000": "ཁྲི་ཉིས་བརྒྱ"}, triggers=shared.COMPOUND),
    shared.VERSION.rule(
        lambda hit: "་ཚེག་".join(map(hit.numbers.cardinal, hit.value.parts)), {"1.2.3": "གཅིག་ཚེག་གཉིས་ཚེག་གསུམ"}
    ),
    _NOTATION.money(CURRENCIES, SCALES).rule(
        amounts.say_money,
        {"$5": "ཨ་སྒོར་ལྔ", "དབྱིན་སྒོར་ས་ཡ་£9": "དབྱིན་སྒོར་ས་ཡ་དགུ"},
        before=f"(?P<lead>(?:{SCALE_WORD}{PAD})?)",
    ),
    _NOTATION.measure(DEGREES, "temperature").rule(amounts.say_temperature, {"-5℃": "ཀླད་ཀོར་འོག་གི་ཏུའུ་ལྔ"}),
    _NOTATION.measure(UNITS).rule(
        amounts.say_measure, {"5kg": "སྤྱི་རྒྱ་ལྔ", "བརྒྱ་ཆ་5%": "བརྒྱ་ཆ་ལྔ", "5%-6%": "བརྒྱ་ཆ་ལྔ་ནས་དྲུག་བར"}
    ),
    Rule(
        "angle",
        rf"(?P<degrees>{_NUMBER})[°º](?:(?P<minutes>{_NUMBER})[′'’](?:(?P<seconds>{_NUMBER})[″\"”])?)?",
        _angle,
        {"30°4′": "ཏུའུ་སུམ་ཅུ་དང་སྐར་མ་བཞི"},
        triggers=(shared.COMPOUND, r"[\d](?=\d*+[°º])"),
    ),
    _NOTATION.fraction().rule(amounts.say_fraction, {"1/4": "བཞི་ཆ་གཅིག", "2½": "གཉིས་དང་ཕྱེད་ཀ"}),
    _NOTATION.range().rule(_range, {"3~5": "གསུམ་ནས་ལྔ་བར"}, then=f"(?:{_ORDINAL_END})?"),
    shared.ordinal(rf"\d++{_ORDINAL_END}").rule(
        lambda hit: _ordinal(hit.value.digits, hit), {"1པའི": "དང་པོའི", "༡༡ པ": "བཅུ་གཅིག་པ"}
    ),
    shared.ordinal(rf"(?:[1༡][0-2༠-༢]|[0༠]?[1-9༡-༩])(?![.,།་]?\d|{PAD}{any_of(CUES['durations'])})", "month").rule(
        lambda hit: hit.numbers.ordinal(hit.value.digits), {"ཟླ་ ༨ ནང": "ཟླ་བརྒྱད་པ་ནང"}, before=_MONTH_WORD
    ),
    shared.LEADING_ZERO.rule(
        _digits, {"007": "ཀླད་ཀོར་ཀླད་ཀོར་བདུན"}, before=f"(?<!(?:ཚེས|ཚོད|སྐར་མ|སྐར་ཆ){PAD})", then=r"(?![།་]\d)"
    ),
    _NOTATION.number().rule(_cardinal, {"༢༨": "ཉི་ཤུ་རྩ་བརྒྱད", "༣།༢": "གསུམ་ཚེག་གཉིས", "-3": "མོ་གྲངས་གསུམ"}),
    Rule(
        "fraction",
        rf"(?<!(?:\p{{N}}|{any_of(EVERY_WORD)}) ?)[༪-༲](?! ?(?:\p{{N}}|{any_of(EVERY_WORD)}|བཅོ))",
        amounts.say_half_digit,
        {"༫": "གཅིག་དང་ཕྱེད་ཀ"},
        triggers="[༪-༲]",
    ),
    shared.ROMAN_SIGN.rule(_cardinal, {"Ⅲ": "གསུམ"}),
    shared.OPERATOR.rule(
        lambda hit: _OPERATORS[hit.value.sign],
        {"1 + 5 = 6": "གཅིག་བསྡོམས་ལྔ་མཚུངས་དྲུག", "5-3=2": "ལྔ་འཐེན་གསུམ་མཚུངས་གཉིས"},
        before="(?P<lead> ?)",
        then=" ?",
    ),
    # What is left of a range whose ends were read by other rules, such as two angles.
    Rule("range", r"(?<=[\d′'″°]|ལོ)[~～—–](?=\d)", "ནས", {"3°~5°": "ཏུའུ་གསུམ་ནས་ཏུའུ་ལྔ"}, triggers="[~～—–]"),
    shared.symbol(_SYMBOLS).rule(lambda hit: _SYMBOLS[hit.value.sign], {"℃": "ཏུའུ"}),
)
