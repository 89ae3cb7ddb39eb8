"""Applies the tables of choices to a word in its sentence."""

import re

from tnorm.langs.japanese.reading.choices import DICTIONARY
from tnorm.langs.japanese.reading.compounds import read_whole, stands_alone
from tnorm.langs.japanese.reading.kana import HIRAGANA, KANJI, katakana
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.langs.japanese.reading.words import KINDS, Word

_NOUN_GOES_ON = re.compile(f"(?!達|自[体身]|同士|全[体部]|一[つ本枚面])[{KANJI}ァ-ヶ]|さん|くん|ちゃん")
_PARTICLES = frozenset({"が", "か", "から", "も", "と", "の", "や", "ね", "まで"})
_TITLE = re.compile("さん|さま|くん|ちゃん|[君様氏殿]|先[生輩]|選手|監督|社長|教授|議員|大臣|首相")


def read_listed(sentence: Sentence, place: int) -> Reading | None:
    """The reading that the tables give for the longest spelling that starts at this word."""
    text, start, word = sentence.text, sentence.starts[place], sentence.words[place]
    for written, stem_length, choice, phrases in word.spellings:
        if not text.startswith(written, start):
            continue
        stem_end = start + stem_length
        following = sentence.next_place(stem_end)
        end = sentence.starts[following]
        okurigana = text[stem_end:end]
        if okurigana and (stem_length == len(written) or okurigana.strip(HIRAGANA)):
            continue
        before, after = sentence.before(place), sentence.words[following]
        if stem_length == 1 < len(written) and not okurigana and "N" in word.roles and after.written in _PARTICLES:
            continue  # 嫁が is a noun and a particle, not a form of 嫁ぐ
        is_joined = len(written) == 1 and not stands_alone(before, after)
        if is_joined and (whole := read_whole(sentence, place)):
            return whole
        is_suffix = is_joined and _is_suffix(word, before)
        reading = phrases.reading(text, stem_end) if phrases else ""
        if not reading and choice.has_cues:
            reading = choice.by_neighbours(text, start, stem_end, before, after, is_suffix)
        if not reading:
            if is_suffix or (len(written) == 1 and _goes_on(word, after, text, end)):
                continue
            if "H" in word.roles and len(written) == word.length and is_name(sentence, place):
                return None
            reading = choice.by_topic(text, start, stem_end)
        if reading == DICTIONARY:
            return None
        if okurigana:
            reading += katakana(okurigana)
        # A longer word may only start like the spelling (憂うつ), so the dictionary must know it by this reading.
        if (
            word.length <= len(written)
            or reading == word.reading
            or reading in sentence.dictionary.entries(word.written)
        ):
            return end, reading
    return None


def _is_suffix(word: Word, before: Word) -> bool:
    if before.roles == "T":  # the dictionary takes 店 for a suffix in 今度店に
        return "F" in word.roles and word.written in KINDS["after time"]
    return "N" in before.roles or before.roles in "XJ" or ("F" in word.roles and before.roles in "CY")


def _goes_on(word: Word, after: Word, text: str, end: int) -> bool:
    """Whether a kanji is only the start of a word: the stem of a verb or an adjective, or a part of a compound."""
    if word.roles in "CVI":
        return True
    return ("N" in after.roles or after.roles in "TX") and _NOUN_GOES_ON.match(text, end) is not None


def is_name(sentence: Sentence, place: int) -> bool:
    """Whether a word that can be a person's name has the rest of a name, or a title, beside it."""
    neighbours = sentence.words[place - 1].roles + sentence.words[place + 1].roles
    return "H" in neighbours or _TITLE.match(sentence.text, sentence.starts[place + 1]) is not None


def read_given_name(sentence: Sentence, place: int) -> Reading | None:
    """A given name on its own is more likely the plain word that it is spelled as."""
    reading = "" if is_name(sentence, place) else sentence.dictionary.plain_word(sentence.words[place].written)
    return (sentence.starts[place + 1], reading) if reading else None
