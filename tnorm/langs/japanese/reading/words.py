"""What can be known of a word of the dictionary without its context."""

import re

from tnorm.langs.japanese.reading.characters import by_character
from tnorm.langs.japanese.reading.choices import spellings_from
from tnorm.langs.japanese.reading.engine import Segmenter
from tnorm.langs.japanese.reading.kana import KANA, KANJI, KATAKANA, katakana
from tnorm.langs.japanese.reading.latin import LATIN
from tnorm.langs.japanese.reading.numbers import NUMERALS
from tnorm.rules.tables import table

SUFFIXES = table(__file__, "suffixes")

_PARTICLES = {"は": "ワ", "へ": "エ"}
# Conjunctions, adverbs and greetings that end in what was once the topic particle.
_ends_in_particle = re.compile(
    "(?:[てでにとくず又或実要]|また|あるい|或い|ある|もし|ないし|乃至|こんにち|こんばん|今日|今晩|それ|これ)は$"
).search
_is_dictionary_word = re.compile(f"(?=.*[{KANJI}{LATIN}])(?:[{KANJI}{KANA}{LATIN}]|\\b[・' &-]\\b)+").fullmatch
_has_letter = re.compile(f"[{KANJI}{KANA}{LATIN}]").search


class Word:
    """`reading` is empty where the word stays as written. Only one that `depends` on its context gets a second look."""

    __slots__ = ("depends", "length", "reading", "roles", "spellings", "written")

    def __init__(self, written: str, reading: str, roles: str) -> None:
        self.written, self.length, self.roles = written, len(written), roles
        self.spellings = spellings_from(written)
        if not written.strip(KANA):
            reading, depends = katakana(written), False
            if not written.strip(KATAKANA):
                self.roles = "NA"
            elif written in _PARTICLES and roles != "N":
                reading = _PARTICLES[written]
        elif reading and _is_dictionary_word(written):
            if "日本" in written:  # the dictionary has the ceremonial reading in nearly every name
                reading = reading.replace("ニッポン", "ニホン")
            first = written[0]
            depends = self.length == 1 or first in NUMERALS or first < "ぁ" or written in SUFFIXES or "M" in roles
        else:
            reading = by_character(written) if _has_letter(written) else ""
            depends = bool(reading) or written.isdigit()
        if written[-1] == "は" and "N" not in roles and _ends_in_particle(written):
            reading = reading[:-1] + "ワ"
        self.reading, self.depends = reading, depends or bool(self.spellings)


segment = Segmenter(Word)
