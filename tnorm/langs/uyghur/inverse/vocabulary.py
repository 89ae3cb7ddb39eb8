"""Cuts a line into words, and tells which are numerals. It uses the tables of `tts`."""

import re
from collections.abc import Iterable

from tnorm.langs.uyghur.amounts import SCALES
from tnorm.langs.uyghur.numbers import SCALE_ZEROS, cardinal
from tnorm.langs.uyghur.spelling import to_arabic, to_cyrillic, to_latin
from tnorm.langs.uyghur.suffixes import SUFFIXES, raised
from tnorm.rules.inverse.words import Words
from tnorm.rules.patterns import any_of, compile_pattern
from tnorm.rules.remembered import Remembered
from tnorm.rules.tables import table, word_lists
from tnorm.rules.unicode import nfc

NUMERAL, BLURRED = "<numeral>", "<blurred>"
LISTS = word_lists(__file__, "cues")

_LETTERS = r"[\w\u0300-\u036f\u064b-\u065f]"
_WORD = re.compile(rf"({_LETTERS}++(?:['’\u200c\u200d]{_LETTERS}++)*|\S)")
_SILENT = re.compile("[\u200c\u200d\u0640]")
_LONGEST_WORD = 40

_VALUES = {cardinal(str(number)): number for number in (*range(10), *range(10, 100, 10))}
_VALUES[cardinal("100").split()[1]] = 100
_VALUES |= {word: 10 ** SCALE_ZEROS[usual] for word, usual in SCALES.items() if not word.isascii()}
_VALUES |= {word: _VALUES[usual] for word, usual in table(__file__, "spellings").items()}
_STEMS = {raised(word, opened=True): value for word, value in _VALUES.items()} | _VALUES
_STEM = any_of(_STEMS)
# A plural or چە makes a rough number.
_INFLECTED = compile_pattern(rf"(?P<stem>{_STEM})(?:(?P<ordinal>ى?نچى)|(?!ل[اە]ر|لى[رغگ]|چە))(?P<ending>{SUFFIXES})?")
_STARTS_AS_NUMERAL = compile_pattern(rf"(?P<stem>{_STEM})(?P<second>(?:{_STEM})+$)?")
_ROUNDED = str.maketrans("ۇۆۈ", "ووو", "ىې")


class Numeral(str):
    """A number word. All of them equal `NUMERAL`."""

    value: int
    is_ordinal: bool
    ending: str

    @property
    def is_open(self) -> bool:
        """Whether more of the same number can follow it."""
        return not (self.ending or self.is_ordinal)


class Blurred(str):
    """A word that may be part of a number, but cannot be read: misspelt, fused, or with an unknown ending."""

    value: int
    is_open: bool


def _skeleton(word: str) -> str:
    """Without what writers get wrong most: neutral vowels, the kind of a rounded one, and doubled letters."""
    return re.sub(r"(.)\1", r"\1", word.translate(_ROUNDED))


_SKELETONS = {_skeleton(word): value for word, value in _VALUES.items()}


def _numeral(word: str) -> Numeral | None:
    parts = _INFLECTED.fullmatch(word)
    if not parts or not (parts["ordinal"] or parts["ending"] or word in _VALUES):
        return None
    found = Numeral(NUMERAL)
    found.value, found.is_ordinal, found.ending = _STEMS[parts["stem"]], bool(parts["ordinal"]), parts["ending"] or ""
    return found


def _blurred(word: str) -> Blurred | None:
    found = Blurred(BLURRED)
    if value := _SKELETONS.get(_skeleton(word)):
        found.value, found.is_open = value, value >= 10
    elif start := _STARTS_AS_NUMERAL.match(word):
        found.value, found.is_open = _STEMS[start["stem"]], bool(start["second"])
    else:
        return None
    return found


def _in_arabic(written: str) -> str:
    word = _SILENT.sub("", nfc(written)) or written
    return to_arabic(word.lower()) if word[0].isalpha() and word[0] < "\u0600" else word


def in_script_of(written: str, ending: str) -> str:
    """An ending in the alphabet of the word that had it."""
    if not ending or written[0] >= "\u0600":
        return ending
    return (to_latin if written[0] < "\u0400" else to_cyrillic)(ending)


def _fold(written: str) -> str:
    if len(written) > _LONGEST_WORD:
        return written
    word = _in_arabic(written) or written
    is_cue = word in LISTS["rough"]
    return word if is_cue else _numeral(word) or _blurred(word) or word


_folded = Remembered(_fold)


def words_of(line: str) -> Words:
    return Words(line, _WORD, _folded.__getitem__)


def numeral_at(words: Words, index: int) -> Numeral | None:
    word = words[index]
    return word if isinstance(word, Numeral) else None


class Names:
    """Names of one or more words. The last word may have an ending."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_stem = {stem: name for name in names for stem in (raised(name, opened=True), name)}
        self._pattern = compile_pattern(f"({any_of(self._by_stem)})(?:({SUFFIXES})|(?= |$))")
        self._longest = 1 + max(name.count(" ") for name in self._by_stem)
        self.inner_words = frozenset(word for name in self._by_stem for word in name.split()[:-1])
        """The words after which a name may go on."""

    def at(self, words: Words, index: int) -> tuple[str, str, int] | None:
        """The longest name that starts at a word, its ending, and the index after it."""
        found = self._pattern.match(" ".join(words[index : index + self._longest]) if index >= 0 else words[index])
        return (self._by_stem[found[1]], found[2] or "", index + 1 + found[1].count(" ")) if found else None
