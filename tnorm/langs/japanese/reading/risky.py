"""`reading="risky"`: the text, with kana only for the words that a voice's own reader may get wrong."""

from collections.abc import Sequence
from functools import cache, lru_cache
from os.path import commonprefix

from tnorm.langs.japanese import ruby
from tnorm.langs.japanese.kana import to_hiragana
from tnorm.langs.japanese.reading import brackets
from tnorm.langs.japanese.reading.choices import spellings_from
from tnorm.langs.japanese.reading.disguise import IN_KANA
from tnorm.langs.japanese.reading.flags import Guess, Unread
from tnorm.langs.japanese.reading.kana import HIRAGANA, has_kanji, katakana, voiced
from tnorm.langs.japanese.reading.numbers import NUMERALS
from tnorm.langs.japanese.reading.reader import Reader
from tnorm.rules.patterns import Edit, Span, apply_edits
from tnorm.rules.types import Fix

_ROUNDS = 4
_RUBY_REACH = 16
_NAMES = frozenset({"NH", "NHM", "NG", "NO"})


def edits(reader: Reader, text: str, readings: Sequence[Span]) -> list[Edit]:
    """Kana can change how the words beside them are cut, so those are replaced too if that makes them risky."""
    words = reader.edits(text, readings)
    chosen = _risky(reader, text, words)
    if not (chosen or readings):
        return _unread(text, words)
    for _ in range(_ROUNDS):
        found = [(start, end, _in_kana(text[start:end], reading)) for start, end, reading in sorted(chosen)]
        result = apply_edits(text, found)
        if not (left := _risky(reader, result, reader.edits(result, ()))):
            return sorted(found + _unread(text, words))
        chosen |= _words_under(left, found, words, len(text))
    return [(start, end, reading) for start, end, reading in words if _may_change(text[start:end], reading)]


def _may_change(written: str, reading: str) -> bool:
    return isinstance(reading, Guess) or has_kanji(written) is not None


def _risky(reader: Reader, text: str, words: list[Edit]) -> set[Edit]:
    return {
        (start, end, reading)
        for start, end, reading in words
        if isinstance(reading, Guess) or (has_kanji(text, start, end) and _is_risky(reader, text[start:end], reading))
        if not (text[start - 1 : start] in "（(《" and _would_be_ruby(reader, text, start, end, reading))
    }


def _would_be_ruby(reader: Reader, text: str, start: int, end: int, reading: str) -> bool:
    """In kana, the second 月 of 来月（月） would be taken for the reading of the first, which would then be lost."""
    around = (
        text[max(0, start - _RUBY_REACH) : start] + _in_kana(text[start:end], reading) + text[end : end + _RUBY_REACH]
    )
    return start > 1 and any(fix.apply(around) != around for fix in _ruby_fixes(reader))


@cache
def _ruby_fixes(reader: Reader) -> tuple[Fix, ...]:
    return *ruby.fixes(lambda *_: ""), brackets.fix(reader, lambda *_: "")


def _unread(text: str, words: list[Edit]) -> list[Edit]:
    return [(start, end, Unread(text[start:end])) for start, end, reading in words if has_kanji(reading)]


def _words_under(risky: set[Edit], made: list[Edit], words: list[Edit], length: int) -> set[Edit]:
    """The words of the source that overlap these words of the result."""
    sources: list[int] = []
    position = 0
    for start, end, new in made:
        sources += [*range(position, start), *[start] * len(new)]
        position = end
    sources += range(position, length)
    places = {place for start, end, _ in risky for place in sources[start:end]}
    return {word for word in words if not places.isdisjoint(range(word[0], word[1]))}


@lru_cache(maxsize=16384)
def _is_risky(reader: Reader, written: str, reading: str) -> bool:
    """Whether a word has several readings, or this one is not the dictionary's. Names are no rivals of a noun."""
    if has_kanji(reading):
        return False
    if any(spelling.written == written and not spelling.choice.is_fixed for spelling in spellings_from(written)):
        return True
    entries = reader.dictionary.entries(written)
    # The contracted form of a verb (会う オウ) is no rival of the plain one.
    rare = _NAMES | {"C"} if written[-1] == "う" else _NAMES
    common = [listed for listed, roles in entries.items() if not rare.issuperset(roles)]
    if written[0] in NUMERALS and (reading not in entries or "ND" in entries[reading]):
        return _is_risky_number(reader, written, reading, common)
    if reading[-1] == "ワ" and written[-1] == "は":
        reading = reading[:-1] + "ハ"
    rivals = common if reading in common else entries
    return reading not in entries or len({voiced(listed) for listed in rivals}) > 1


def _is_risky_number(reader: Reader, written: str, reading: str, common: list[str]) -> bool:
    """A number is risky if its counter is in kana (四じ) or has two senses (一日), or if it is also a word (十分)."""
    counter = written.lstrip(NUMERALS)
    if not counter:
        return False
    if counter in IN_KANA or any(listed != reading for listed in common):
        return True
    return reading != "".join(edit[2] for edit in reader.edits(written, [(0, len(written) - len(counter))]))


def _in_kana(written: str, reading: str) -> str:
    """Katakana, but hiragana for a word with a kana tail, unless a voice could take a letter of it for a particle."""
    tail = written[len(written.rstrip(HIRAGANA)) :]
    if not tail:
        return reading
    shared = len(commonprefix([katakana(tail)[::-1], reading[::-1]]))
    stem = reading[: len(reading) - shared]
    spelled = (stem if "ハ" in stem or "ヘ" in stem else to_hiragana(stem)) + written[len(written) - shared :]
    return Guess(spelled) if isinstance(reading, Guess) else spelled
