"""What can be known of a word of the dictionary without its context."""

import re

from tnorm.langs.japanese.reading.choices import spellings_from
from tnorm.langs.japanese.reading.compounds import SUFFIXES, character_reading
from tnorm.langs.japanese.reading.engine import Segmenter
from tnorm.langs.japanese.reading.kana import KANA, KANJI, KATAKANA, is_kanji, katakana
from tnorm.langs.japanese.reading.latin import LATIN, has_latin, spelled
from tnorm.langs.japanese.reading.numbers import NUMERALS

_PARTICLES = {"は": "ワ", "へ": "エ"}
# Conjunctions, adverbs and greetings that end in what was once the topic particle.
_ends_in_particle = re.compile(
    "(?:[てでにとく]|また|又|あるい|或い?|ある|もし|ないし|乃至|こんにち|こんばん|今日|今晩|実|まず|先ず|要|さて|いま|ず|ひいて|それ|これ)は$"
).search
_is_spoken_whole = re.compile(f"[{KANJI}{KANA}{LATIN}](?:[{KANJI}{KANA}{LATIN}・' &-]*[{KANJI}{KANA}{LATIN}])?").fullmatch
_has_kanji = re.compile(f"[{KANJI}]").search


class Word:
    """`reading` is None where the word stays as written. Only one that `depends` on its context gets a second look."""

    __slots__ = ("depends", "length", "reading", "roles", "spellings", "written")

    def __init__(self, written: str, reading: str, roles: str) -> None:
        self.written, self.length, self.roles = written, len(written), roles
        self.spellings = spellings_from(written)
        self.depends = bool(self.spellings)
        self.reading: str | None
        if not written.strip(KANA):
            self.reading = katakana(written)
            if not written.strip(KATAKANA):
                self.roles = "NA"
            elif written in _PARTICLES:
                self.reading = _PARTICLES[written] if roles != "N" else self.reading
        elif not reading or not _is_spoken_whole(written) or not written.strip(KANA + "・"):
            self.reading = by_character(written) if _has_kanji(written) or katakana(written) != written else None
            self.depends = True
        else:
            # The dictionary gives the ceremonial ニッポン in nearly every name.
            self.reading = reading.replace("ニッポン", "ニホン") if "日本" in written else reading
            self.depends |= self.length == 1 or written in SUFFIXES or written[0] in NUMERALS or written.isascii() or "M" in roles
        if written[-1] == "は" and self.reading and "N" not in roles and _ends_in_particle(written):
            self.reading = self.reading[:-1] + "ワ"
        if self.reading is None and roles == "B":
            self.depends = bool(has_latin(written)) or written.isdigit()


def by_character(written: str) -> str:
    """The last resort, for what the dictionary does not hold as a word."""
    sounds: list[str] = []
    for char in written:
        if char == "々" and sounds and not sounds[-1].strip(KATAKANA):
            sounds.append(sounds[-1])
        else:
            sounds.append(character_reading(char) if is_kanji(char) else spelled(katakana(char)))
    return "".join(sounds)


segment = Segmenter(Word)
