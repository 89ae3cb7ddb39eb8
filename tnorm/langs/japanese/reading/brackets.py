"""Tells a reading in round brackets, 蔑（さげす）む, from an aside, 果物（りんご）."""

import re
from collections.abc import Iterator

from tnorm.langs.japanese.numbers import cardinal
from tnorm.langs.japanese.reading.characters import ON_READINGS
from tnorm.langs.japanese.reading.choices import spellings_from
from tnorm.langs.japanese.reading.dictionary import Dictionary
from tnorm.langs.japanese.reading.kana import HIRAGANA, KANJI, has_kanji, is_kanji, katakana, plosive, voiced
from tnorm.langs.japanese.reading.numbers import COUNTERS, NUMERALS, say
from tnorm.langs.japanese.reading.reader import Reader
from tnorm.langs.japanese.ruby import Writer
from tnorm.rules.patterns import Match
from tnorm.rules.types import Fix

_LETTER = r"[\p{Han}〆ぁ-ゖァ-ヺー\U000e0100-\U000e01ef]"
_KANA = "[ぁ-ゖァ-ヺー]"
_BRACKETED = (
    rf"(?P<digits>(?<![\d.,])[0-9]{{1,2}}+)?(?P<word>{_LETTER}{{1,12}}+(?:[ 　]\p{{Han}}{{1,4}}+)?)"
    rf"[（(](?P<reading>{_KANA}{{1,24}}+(?:[・ 　]{_KANA}{{1,16}}+)?)[）)](?=(?P<tail>[ぁ-ゖ\p{{Han}}]{{0,4}}))"
)
_GAPS = re.compile("[・ 　\U000e0100-\U000e01ef]")
_NUMERALS = re.compile(f"[{NUMERALS}]+")
_LAST_KANJI = re.compile(f"[{KANJI}]+$")
_ENDING = re.compile("(?![はがをにともでのへやかだなさし])[ぁ-ゖ]")
_SURE_ENDINGS = ("む", "る", "った", "んで")
_LONGEST_ENTRY = 8
# A kanji inside a compound may stand for a verb's stem, whose kana are left out: 受付.
_VERB_ENDINGS = "いきぎしちびみりえけげせてねべめれ"


def fix(reader: Reader, write: Writer) -> Fix:
    dictionary = reader.dictionary

    def obeyed(match: Match) -> str:
        word, reading, digits = match["word"], match["reading"], match["digits"]
        sound = katakana(_GAPS.sub("", reading))

        def written_from(start: int, base: str, ruby: str) -> str:
            return str(match.string[match.start() : start]) + write(base, ruby, match.string[start - 1 : start])

        if digits and digits + write(word, reading, "") == match[0]:  # furigana on a counter, as `clean` writes them
            return str(match[0])
        if digits and sound in _counts(cardinal(digits), word):  # 1日（ついたち）
            return written_from(match.start(), cardinal(digits) + word, reading)
        for place in _starts(word):
            if _can_be_read(dictionary, _GAPS.sub("", word[place:]), sound, match["tail"]):
                if digits and not place:  # a counter, whose sound the number must be free to change
                    return str(digits + word)
                place, whole = _whole_word(dictionary, word, place, sound)
                return written_from(match.start("word") + place, word[place:], reading if whole == sound else whole)
        if not digits and (stem := _stem_before_tail(reader, word, reading, match["tail"])):
            return written_from(match.end("word") - len(stem), stem, reading)
        return str(match[0])

    return Fix("ruby", _BRACKETED, obeyed, triggers=f"[（(](?={_KANA})")


def _stem_before_tail(reader: Reader, word: str, reading: str, tail: str) -> str:
    """Kana in brackets between a verb's kanji and its ending are always ruby: 冠（かぶ）る."""
    stem = _LAST_KANJI.search(word)
    if not stem or not _ENDING.match(tail) or reading.strip(HIRAGANA) or len(reading) > 4 * len(stem[0]):
        return ""
    if len(stem[0]) == 1 and tail.startswith(_SURE_ENDINGS):  # the dictionary lacks many such spellings
        return stem[0]
    edges = reader.word_edges(word + tail)
    return stem[0] if edges.isdisjoint(range(stem.start() + 1, stem.end() + 1)) else ""


def _starts(word: str) -> list[int]:
    """Where the ruby may start: the longest stretch first, and one that starts with kana last."""
    places = [place for place in range(len(word)) if has_kanji(word, place) and not word[place].isspace()]
    return sorted(places, key=lambda place: not is_kanji(word, place))


def _counts(numerals: str, counter: str) -> list[str]:
    """Every reading of a number with its counter."""
    names = (counter, f"{counter}(date)", f"{counter}(fraction)", f"{counter}(tenth)")
    return [say(numerals, counter=COUNTERS[name]) for name in names if name in COUNTERS]


def _whole_word(dictionary: Dictionary, word: str, place: int, sound: str) -> tuple[int, str]:
    """Newspapers give the ruby of the rare kanji only, as in 語彙（い）. The other would be misread alone."""
    for start in range(max(0, place - 2), place):
        whole = dictionary.plain_word(word[start:]) if is_kanji(word, start) else ""
        if whole.endswith(sound) and len(whole) > len(sound):
            return start, whole
    return place, sound


def _can_be_read(dictionary: Dictionary, written: str, sound: str, tail: str) -> bool:
    """Whether readings of the dictionary's words and kanji add up to the sound. `tail` is the kana that follow."""
    reached: list[set[int]] = [{0}, *(set() for _ in written)]
    for start in range(len(written)):
        for end in range(start + 1, min(len(written), start + _LONGEST_ENTRY) + 1) if reached[start] else ():
            piece = written[start - 1] if start and written[start:end] == "々" else written[start:end]
            for reading in _readings(dictionary, piece, tail if end == len(written) else ""):
                forms = {reading, voiced(reading), plosive(reading)} if start else {reading, voiced(reading)}
                if end < len(written) and reading[-1] in "ツチクキ":
                    forms |= {form[:-1] + "ッ" for form in forms}
                reached[end] |= {
                    at + len(form) for at in reached[start] for form in forms if sound.startswith(form, at)
                }
    return len(sound) in reached[-1]


def _readings(dictionary: Dictionary, piece: str, tail: str) -> Iterator[str]:
    if not has_kanji(piece):
        yield from ("カ", "ガ") if piece in ("ヶ", "ヵ", "ケ") else ()
        yield katakana(piece)
        return
    yield from ON_READINGS.get(piece, ())
    if number := _NUMERALS.match(piece):
        yield from _counts(number[0], piece[number.end() :])
    for spelling in spellings_from(piece):
        yield from spelling.choice.readings if spelling.written[: spelling.stem_length] == piece else ()
    endings = {tail[:length] for length in range(len(tail) + 1) if not has_kanji(tail, 0, length)}
    for ending in endings:
        readings = dictionary.entries(piece + ending)
        yield from (each[: len(each) - len(ending)] for each in readings if len(each) > len(ending))
    for ending in _VERB_ENDINGS if len(piece) == 1 else ():
        yield from dictionary.entries(piece + ending)
