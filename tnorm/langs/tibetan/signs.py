"""The honorific ༧, and the signs that are read as words."""

from tnorm.langs.tibetan.amounts import once, say_number
from tnorm.langs.tibetan.cues import COUNTED, CUES, PAD, whole_word
from tnorm.langs.tibetan.numbers import joined
from tnorm.rules import recognisers as shared
from tnorm.rules import science
from tnorm.rules.patterns import any_of
from tnorm.rules.tables import table
from tnorm.rules.types import Rule

_OPERATORS = table(__file__, "operators")
_SYMBOLS = table(__file__, "symbols")
_SURE_TITLE = any_of(CUES["sure_titles"])

# Typists set the digit seven for the sign ༸. After a space, or after a noun that wants a count, it takes a sure title.
HONORIFIC = Rule(
    "honorific",
    rf"༧(?<![\d.,]༧|\d[།་]༧|(?:ཚེས|ཟླ){PAD}༧)(?:་?(?={_SURE_TITLE})|(?<!{COUNTED}༧)"
    rf"(?:{PAD}(?=གོང་ས)|(?<! ༧){PAD}(?={_SURE_TITLE})"
    rf"|་?(?={any_of(CUES['titles'])})(?!{whole_word('not_titles')})))",
    "",
    {"༧གོང་ས": "གོང་ས", "སྤྱི་ནོར་༧རྒྱལ་བ": "སྤྱི་ནོར་རྒྱལ་བ"},
    triggers="[༧]",
)


SIGNS = (
    shared.unspaced_operator(_OPERATORS, {"1 + 5 = 6": "གཅིག་བསྡོམས་ལྔ་མཚུངས་དྲུག", "5-3=2": "ལྔ་འཐེན་གསུམ་མཚུངས་གཉིས"}),
    # An angle bracket is mostly a title mark, but not between a space and a small number.
    Rule(
        "operator",
        r"(?<= )[<>](?=[0-9]{1,3}(?!\d))",
        lambda hit: _OPERATORS[hit[0]],
        {"ལོ་ >18": "ལོ་ཆེ་བཅོ་བརྒྱད"},
        triggers=r"[<>](?=\d)",
    ),
    science.POWER.rule(
        lambda hit: joined(_OPERATORS["^"], say_number(hit.value.power, hit.numbers)), {"10⁻³": "བཅུ་རང་སྒྱུར་མོ་གྲངས་གསུམ"}
    ),
    science.SUBSCRIPT.rule(lambda hit: hit.numbers.cardinal(hit.value.digits), {"CO₂": "CO གཉིས"}),
    # What is left of a range whose ends were read by other rules, such as two angles or two times.
    Rule(
        "range",
        r"(?<=[\d′'″°]|ལོ)[~～—–](?=\d)|(?<=\d[:།.]\d\d ?)[-~～—–](?= ?\d\d?[:།.]\d\d)",
        "ནས",
        {"9:00-10:00": "ཆུ་ཚོད་དགུ་པ་ནས་ཆུ་ཚོད་བཅུ་པ"},
        triggers=r"[-~～—–](?= ?\d)",
    ),
    Rule("about", r"[~～](?=\p{Sc}?\d)", "ཕལ་ཆེར", {"~5": "ཕལ་ཆེར་ལྔ"}, triggers="[~～]"),
    Rule("or_more", r"(?<=\d)\+(?![+\dA-Za-z(])", "ལྷག", {"50+": "ལྔ་བཅུ་ལྷག"}, triggers="[+]"),
    Rule("number_sign", r"#(?=\d)|№ ?", lambda hit: once("ཨང", hit), {"#1": "ཨང་གཅིག"}, triggers=(r"[#](?=\d)", "[№]")),
    shared.symbol(_SYMBOLS).rule(lambda hit: _SYMBOLS[hit.value.sign], {"℃": "ཏུའུ"}),
)
