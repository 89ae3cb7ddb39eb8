"""Cuts a line into words, and tells which are numerals. It uses the tables of `tts`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from tnorm.langs.yoruba import cues
from tnorm.langs.yoruba.numbers import Form, counting, numeral
from tnorm.langs.yoruba.orthography import DOT, LINE_BELOW, TONES, base_letters
from tnorm.langs.yoruba.wording import PHRASES
from tnorm.langs.yoruba.written_numbers import OTHER_NAMES, value_of_word
from tnorm.rules.inverse.words import Words
from tnorm.rules.remembered import Remembered
from tnorm.rules.unicode import nfd

HALF, MINUS = "½", "−"

_LETTERS = r"[\w\u0300-\u036f]"
_SPACED_ECHO = rf"(?<=[nN]) [ùúÙÚàáÀÁ][nN](?!{_LETTERS})|(?<=[nN]) (?:[uU][{TONES}]?|[aA][{TONES}])[nN](?!{_LETTERS})"
# No Yorùbá word ends in a consonant but n or m, so the hyphen of COVID-mọ́kàndínlógún parts two words.
_WORD = re.compile(
    rf"({_LETTERS}++(?:(?:(?<![b-df-hj-lp-tv-zB-DF-HJ-LP-TV-Z])-|['’]){_LETTERS}++)*(?:{_SPACED_ECHO})?|\S)"
)
_OPTIONAL = re.compile(rf"['’]|(?<=n)[- ][ua][{TONES}]?n$")
_HAS_TONE = re.compile(f"[{TONES}]").search
_FUSED = re.compile("[dlst](?=[aeo])|n(?=i)").match
_SHORT_NUMBERS = (*range(11), 20, 30, 200, 2000, 20_000)
_LONGEST_NUMERAL = 80


class Numeral(str):
    """A number word. All of them equal `NUMERAL`, so that none is taken for the word that it looks like."""

    value: int
    form: Form
    is_sure: bool
    """False where the missing marks might make it another word: ogun."""
    is_fused: bool
    """Whether it is fused with a preposition or a verb, as in lógún. Digits cannot write that."""


NUMERAL = "<numeral>"


def _plain(word: str) -> str:
    """In lower case and NFD, without an apostrophe or the echo of márùn-ún."""
    return _OPTIONAL.sub("", nfd(word.lower().replace(LINE_BELOW, DOT)))


@cache
def _homographs() -> dict[int, list[str]]:
    """The right spellings of the numerals that only their marks tell from other words."""
    spellings = {number: [_plain(counting(str(number)))] for number in _SHORT_NUMBERS if number < 1000}
    for word, number in OTHER_NAMES.items():
        if number in _SHORT_NUMBERS and not word.startswith("k"):
            spellings.setdefault(number, []).append(_plain(word))
    spellings[1].append(numeral("1"))
    return spellings


def _sureness(word: str, spellings: Iterable[str]) -> bool | None:
    """True for the right tones, False for none, and None for the marks of another word."""
    fitting = [right for right in spellings if word.count(DOT) <= right.count(DOT)]
    if word.replace(DOT, "") in (right.replace(DOT, "") for right in fitting):
        return True
    return False if not _HAS_TONE(word) and base_letters(word) in map(base_letters, fitting) else None


def _numeral(word: str, bare: str) -> Numeral | None:
    found, value = Numeral(NUMERAL), value_of_word(bare)
    found.is_fused = value is None and bool(_FUSED(bare))
    if found.is_fused:
        value = value_of_word(bare[1:])
    if value is None or (found.is_fused and value < 20) or bare in CUES["not_numerals"]:
        return None
    found.value, found.is_sure = value, not found.is_fused
    is_ordinal = bare.startswith(("k", "ik")) and bare != "kan"
    found.form = Form.ORDINAL if is_ordinal else Form.AFTER_NOUN if bare[0] in "mk" else Form.COUNTING
    if value in _homographs() and not found.is_fused and (found.form is Form.COUNTING or bare == "kan"):
        if (is_sure := _sureness(word, _homographs()[value])) is None:
            return None
        found.is_sure = is_sure
    return found


def _fold(written: str) -> str:
    word = _plain(written)
    bare = base_letters(word)
    if word == _MINUS_WORD:
        return MINUS
    if bare in CUES["half"] and DOT in word:  # ààbò is "safety"
        return HALF
    return (len(bare) < _LONGEST_NUMERAL and _numeral(word, bare)) or bare


_MINUS_WORD = _plain(PHRASES["minus"].split()[0])
CUES = {name: frozenset(base_letters(_plain(word)) for word in cue.listed) for name, cue in cues.CUES.items()}
_folded = Remembered(_fold)


def words_of(line: str) -> Words:
    return Words(line, _WORD, _folded.__getitem__)


def folded(phrase: str) -> list[str]:
    """The words of a table's phrase, as `words_of` gives them."""
    return [_folded[word] for word in _WORD.findall(phrase.replace("{}", ""))]


def word_for(phrase: str) -> str:
    """The first word of a row of `phrases.tsv`."""
    return folded(PHRASES[phrase])[0]


def has_tone(written: str) -> bool:
    return bool(_HAS_TONE(nfd(written)))


class Names:
    """Names of one or more words, each with what it stands for. Of two that are alike, the first counts."""

    def __init__(self, named: Iterable[tuple[str, str]]) -> None:
        self._by_first: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        self._by_last: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        entries = [(folded(name), meaning) for name, meaning in named]
        for entry in sorted(entries, key=lambda entry: -len(entry[0])):
            self._by_first[entry[0][0]].append(entry)
            self._by_last[entry[0][-1]].append(entry)
        self.first_words = frozenset(self._by_first)
        self.words = frozenset(word for name, _ in entries for word in name)

    def starting(self, words: Words, index: int) -> Iterator[tuple[str, int]]:
        """Each meaning whose name starts at a word, the longest first, with the index after the name."""
        for name, meaning in self._by_first.get(words[index], ()):
            if words[index : index + len(name)] == name:
                yield meaning, index + len(name)

    def ending(self, words: Words, after: int, floor: int) -> Iterator[tuple[str, int]]:
        """Each meaning whose name ends before a word and starts at `floor` or later, with the index of its start."""
        for name, meaning in self._by_last.get(words[after - 1], ()):
            if (first := after - len(name)) >= floor and words[first:after] == name:
                yield meaning, first
