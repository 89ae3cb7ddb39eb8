"""Cuts a line into syllables and set phrases, and tells which are numerals. It uses the tables of `tts`."""

import re
from enum import Enum, auto

from tnorm.langs.tibetan import numbers
from tnorm.langs.tibetan.amounts import CURRENCIES, UNITS
from tnorm.langs.tibetan.cues import CUES
from tnorm.langs.tibetan.syllables import FUSED_PARTICLES, TSHEG
from tnorm.langs.tibetan.wording import WORDING
from tnorm.rules.inverse.words import Words
from tnorm.rules.remembered import Remembered
from tnorm.rules.tables import word_lists

NUMERAL = "<numeral>"
LISTS = word_lists(__file__, "cues")
PHRASES = WORDING.phrases
AND, WITHOUT, FULL, FIRST, GROUP = "དང", "མེད", "ཐམ་པ", "དང་པོ", "ཕྲག"
POINT, PART, FROM, UNTIL = "ཚེག", "ཆ", "ནས", "བར"
MINUS = PHRASES["minus"].removesuffix("་{}")
BELOW_ZERO = numbers.joined(PHRASES["below_zero"], PHRASES["degree"])

_NUMBERS = word_lists(numbers.__file__, "numbers")
LINKS = {link: 10 * tens for tens, link in enumerate(_NUMBERS["links"], 2)} | {"ཉེར": 20}
"""The syllable between a ten and its unit, which may also stand for that ten."""


class Role(Enum):
    UNIT = auto()
    MULTIPLIER = auto()
    """The form of a unit that stands only before a place: ཆིག, ཉིས, སུམ."""
    TEN = auto()
    PLACE = auto()
    """From a hundred upwards."""


class Numeral(str):
    """A number word. All of them equal `NUMERAL`."""

    value: int
    role: Role
    particle: str
    """The particle that is fused with its last syllable, if any. A number cannot go on after it."""


def _numerals() -> dict[str, tuple[int, Role]]:
    found = {word: (digit, Role.MULTIPLIER) for digit, word in enumerate(_NUMBERS["multipliers"])}
    found |= {word: (digit, Role.UNIT) for digit, word in enumerate(_NUMBERS["units"])}
    found |= {word: (10**zeros, Role.PLACE) for zeros, word in enumerate(_NUMBERS["places"], 1)}
    tens = {_NUMBERS["places"][0]: 1, "བཅོ": 1, "གསུམ་ཅུ": 3, "གསུམ་བཅུ": 3}
    for count, decade in enumerate(_NUMBERS["decades"], 2):
        tens |= {re.sub("བ?ཅུ", spelling, decade): count for spelling in ("ཅུ", "བཅུ")}
    return found | {word: (10 * count, Role.TEN) for word, count in tens.items()}


_NUMERALS = _numerals()
_ENDS_BEFORE_PARTICLE = ("པ", "བ", "པོ", "ཀ")
"""The last syllables of words that are not numerals, but can end a value and take a fused particle."""
_ENDS_IN_VOWEL = re.compile("(?:[ིེོུ]|ལྔ|བརྒྱ|་[ཡབཔཀ])$")
_LETTER = "[\u0f40-\u0fbc]"

# Of two symbols with one name, the first counts. A length of time keeps its words, and སྒོར alone is any money.
_NO_SYMBOL = ("h", "min", "%", "％", "‰")
SYMBOLS = {name.one: symbol for symbol, name in reversed(UNITS.listed.items()) if symbol not in _NO_SYMBOL}
SYMBOLS[BELOW_ZERO] = "℃"
MONEY = {row["one"]: symbol for symbol, row in reversed(CURRENCIES.listed.items()) if len(symbol) == 1}
del MONEY["སྒོར"]

_IN_VALUES = (
    *_NUMERALS,
    *(FULL, FIRST, MINUS, BELOW_ZERO, PHRASES["below_zero"], PHRASES["half"], PHRASES["minute"], PHRASES["second"]),
)
"""The phrases that can be part of a value."""
_BESIDE_VALUES = (
    *(word for row in ("thrones", "titles", "collections", "other_words", "rough") for word in LISTS[row]),
    *(word for row in ("hours", "day_parts") for word in CUES[row].listed),
    *("ཟླ་བ", "སྒོར་མོ"),
)
"""The phrases that only decide how a number beside them is read."""


def _numeral(word: str) -> Numeral | None:
    for particle in ("", *FUSED_PARTICLES):
        stem = word.removesuffix(particle)
        if stem in _NUMERALS and word == stem + particle and (not particle or _ENDS_IN_VOWEL.search(stem)):
            found = Numeral(NUMERAL)
            (found.value, found.role), found.particle = _NUMERALS[stem], particle
            return found
    return None


def _fold(written: str) -> str:
    word = written.replace("༌", TSHEG)
    return _numeral(word) or word


_folded = Remembered(_fold)


def _by_first_letter(phrases: list[str]) -> str:
    """A pattern that rules out most of the phrases at the first letter."""
    rests: dict[str, list[str]] = {}
    for phrase in sorted(phrases, key=len, reverse=True):
        rests.setdefault(phrase[0], []).append(phrase[1:].replace(TSHEG, "[་༌]"))
    return "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in rests.items())


class Cutter:
    """Cuts a line into `Words`. A tsheg is no word. A space with no tsheg before it is a pause, and counts as one."""

    def __init__(self, has_names: bool) -> None:
        read = [*_IN_VALUES, *((*SYMBOLS, *MONEY) if has_names else ())]
        phrases = _by_first_letter([phrase for phrase in (*read, *_BESIDE_VALUES) if TSHEG in phrase])
        self._word = re.compile(
            rf"((?:{phrases})(?:{'|'.join(FUSED_PARTICLES)})?(?!{_LETTER})|{_LETTER}+|\w+|(?<![་༌\s])\s+|[^་༌\s])"
        )
        held = (*read, *LISTS["rough"])
        self._beginnings = {phrase[: cut.end()] for phrase in held for cut in re.finditer(TSHEG, phrase)}
        self._longest = max(map(len, self._beginnings))

    def __call__(self, line: str) -> Words:
        return Words(line, self._word, _folded.__getitem__)

    def finished(self, line: str) -> str:
        """The part of a streamed line that is complete: without an unfinished last syllable or set phrase."""
        end = len(line)
        while end and is_syllable(line[end - 1]):
            end -= 1
        while (start := self._start_of_unfinished_phrase(line, end)) is not None:
            end = start
        return line[:end]

    def _start_of_unfinished_phrase(self, line: str, end: int) -> int | None:
        for start in range(max(0, end - self._longest), end):
            if line[start:end].replace("༌", TSHEG) in self._beginnings and not is_syllable(line[start - 1 : start]):
                return start
        return None


def is_syllable(word: str) -> bool:
    return word == NUMERAL or "\u0f40" <= word[:1] <= "\u0fbc"


def numeral_at(words: Words, index: int, role: Role | None = None) -> Numeral | None:
    word = words[index]
    return word if isinstance(word, Numeral) and (role is None or word.role is role) else None


def particle_before(words: Words, after: int) -> str:
    """The particle that is fused with the last word of a value."""
    word = words[after - 1]
    if isinstance(word, Numeral):
        return word.particle
    if word == UNTIL:
        return ""
    return next(
        (
            each
            for each in FUSED_PARTICLES
            if word.endswith(each) and word[: -len(each)].endswith(_ENDS_BEFORE_PARTICLE)
        ),
        "",
    )


def is_form_of(word: str, *stems: str) -> bool:
    """Whether the word is one of the stems, with or without a fused particle."""
    return word.startswith(stems) and any(word.removeprefix(stem) in ("", *FUSED_PARTICLES) for stem in stems)
