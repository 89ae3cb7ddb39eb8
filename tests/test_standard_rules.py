"""The shared forms and wording, in a language that has nothing of its own."""

from dataclasses import replace

import pytest

import tnorm
from tnorm.langs.english.numbers import NUMBER_WORDS
from tnorm.rules import standard, times
from tnorm.rules.amounts import Notation
from tnorm.rules.codes import Codes
from tnorm.rules.cues import Cue, Matching
from tnorm.rules.tables import table
from tnorm.rules.wording import Wording

CUES = {
    name: Cue(words.split(","), Matching(fold=str.lower))
    for name, words in {
        "code_names": "pin,code,ends in",
        "code_owners": "order,card",
        "code_links": "is,number,not",
        "amount_words": "total,population",
        "key_words": "press,dial",
        "dated": "due,friday",
        "expires": "expires",
        "lasting": "video",
    }.items()
}
CODES = Codes(CUES, counts=lambda context: context.word_after().endswith("les"))
UNITS, CURRENCIES = {"km": "kilometers", "%": "percent"}, {"$": "dollars"}
SYMBOLS = {"+": "plus", "−": "minus", "×": "times", "=": "equals", "<": "below"}
WORDING = Wording(table(standard.__file__, "phrases"), SYMBOLS, {".": "dot", ":": "colon"}, UNITS, CURRENCIES)
WITH_CUES = [
    *(each.rule() for each in (CODES.key(), CODES.grouped(), CODES.lettered(), CODES.number())),
    times.expiry(CUES["expires"]).rule(),
    times.duration(CUES["lasting"]).rule(),
    times.month_and_day(day_first=False).rule(when=times.is_month_and_day(CUES["dated"])),
]
LANGUAGE = tnorm.Language(
    code="xx",
    letters=r"[\p{Latin}]",
    numbers=NUMBER_WORDS,
    rules=[*WITH_CUES, *standard.standard_rules(Notation(), UNITS, CURRENCIES, symbols=SYMBOLS)],
    verbalizers=WORDING.verbalizers(),
)

READINGS = """
-.5 km | minus zero point five kilometers
-$.50 | minus zero point five zero dollars
$-5 | minus five dollars
See No.5 | See No.five
$2.5M | two million five hundred thousand dollars
5k or 4K | five thousand or four K
2.500.000 | two million five hundred thousand
10.0.0.1:80 | one zero dot zero dot zero dot one colon eight zero
1.2.3.4 | one point two point three point four
4.5/5 | four point five out of five
2. Stir | two. Stir.
(2) Stir | two. Stir.
~5, <5, >=5, #1, 18+ | about five, less than five, at least five, number one, eighteen plus
$5 → $4 | five dollars to four dollars
Type O- blood | Type O minus blood
2026-03-15T14:30:00Z | day fifteen month three year two thousand twenty six at hour fourteen thirty minutes UTC
[0:10-1:25] | [ten seconds to one minute twenty five seconds]
a video of 3:05 | a video of three minutes five seconds
due 3/4 | due day four month three
add 3/4 | add three over four
It expires 09/28 | It expires month nine year two thousand twenty eight
PIN 1990 | PIN one nine nine zero
Order 4821 | Order four eight two one
Order 4821 bicycles | Order four thousand eight hundred twenty one bicycles
The order total is 48213 | The order total is forty eight thousand two hundred thirteen
4821 is your code | four eight two one is your code
The code dates from 1990 | The code dates from one thousand nine hundred ninety
It ends in 0042, not 4200 | It ends in zero zero four two, not four two zero zero
To 560034 | To five six zero zero three four
560034 + 1 | five hundred sixty thousand thirty four plus one
Enter 739 204 | Enter seven three nine, two zero four
55-2071-C | five five, two zero seven one, C
Use XQ40B8 | Use XQ four zero B eight
0x1F | zero x one F
card xxxx 8812 | card ending in eight eight one two
Press # | Press pound
Nuts ❌ Milk ✅ | Nuts no, Milk yes
✅ Fast delivery | Fast delivery
❌ Fast delivery | no, Fast delivery
Done! ✅ | Done!
Rated ★★☆☆☆ | Rated two out of five stars
I give it ⭐⭐⭐ now | I give it three stars now
★★★ Sale ★★★ | Sale
A ⭐ day | A day
4.5★ | four point five stars
Sales ▼5% | Sales down five percent
▲ Top | Top
"""


@pytest.mark.parametrize("line", READINGS.strip().split("\n"))
def test_reading(line):
    written, spoken = line.split(" | ")
    assert "".join(token.spoken for token in LANGUAGE.verbalize(LANGUAGE.tokenize(written))) == spoken


def test_a_date_is_refused_and_not_dropped_if_its_phrases_are_missing():
    wording = Wording({"year": "the year {0}"})
    language = replace(LANGUAGE, verbalizers=wording.verbalizers())
    with pytest.raises(tnorm.TnormError, match="no phrase 'month'"):
        language.verbalize(language.classify(language.tokenize("on 7/3/2059")))
