"""What can be known of a word of the dictionary without its context."""

import re
from collections.abc import Sequence
from functools import cache

from tnorm.langs.japanese.reading.characters import by_character
from tnorm.langs.japanese.reading.choices import Spelling, spellings_from
from tnorm.langs.japanese.reading.dictionary import Segmenter, open_dictionary
from tnorm.langs.japanese.reading.kana import FIRST_KANJI, KANA, KANJI, katakana
from tnorm.langs.japanese.reading.latin import LAST_LATIN, LATIN
from tnorm.langs.japanese.reading.numbers import NUMERALS
from tnorm.rules.tables import table, word_lists

SUFFIXES = table(__file__, "suffixes")
VOICING = word_lists(__file__, "voicing")
LAST_PARTS = frozenset({*SUFFIXES, *VOICING})
KINDS = {name: frozenset(words.split()) for name, words in table(__file__, "kinds").items()}

# The dictionary leaves these unvoiced in many of its compounds: 鉄道会社, 人手不足.
_ALWAYS_VOICED = {"会社": "カイシャ", "不足": "フソク"}
_ALWAYS = ("",)
_PARTICLES = {"は": "ワ", "へ": "エ"}
# Conjunctions, adverbs and greetings that end in what was once the topic particle.
_ends_in_particle = re.compile(
    "(?:[てでにとくず又或実要]|また|あるい|或い|ある|もし|ないし|乃至|こんにち|こんばん|今日|今晩|それ|これ)は$"
).search
_is_kana = re.compile(f"[{KANA}]+").fullmatch
_LETTER = f"[{KANJI}{KANA}{LATIN}]"
# Emoticons and words with digits or symbols are in the dictionary too, but their readings would swallow those.
_is_dictionary_word = re.compile(f"[{KANA}]*+[{KANJI}{LATIN}]{_LETTER}*+(?:[・' &-]{_LETTER}++)*").fullmatch
_has_letter = re.compile(_LETTER).search


class Word:
    """`reading` is empty where the word stays as written.

    The word gets a second look only where the text from its start begins with one of `doubts`.
    """

    __slots__ = ("doubts", "length", "reading", "roles", "spellings", "written")

    def __init__(self, written: str, reading: str, roles: str) -> None:
        self.written = written
        self.length = length = len(written)
        self.roles = roles
        self.spellings: Sequence[Spelling] = ()
        self.doubts: tuple[str, ...] = ()
        if reading == written:
            self.reading = reading
            return
        if reading and ((written >= FIRST_KANJI and written.isalpha()) or _is_dictionary_word(written)):
            if "ニッポン" in reading and "日本" in written:  # the dictionary has it in nearly every name
                reading = reading.replace("ニッポン", "ニホン")
            if length > 2 and (last := written[-2:]) in _ALWAYS_VOICED:
                reading = reading.replace(_ALWAYS_VOICED[last], SUFFIXES[last])
            first = written[0]
            if length == 1:
                needs_context = roles not in "CVI" or first in NUMERALS
            else:
                needs_context = first in NUMERALS or first <= LAST_LATIN or written in LAST_PARTS or "M" in roles
        elif _is_kana(written):
            is_particle = written in _PARTICLES and roles != "N"
            reading, needs_context = _PARTICLES[written] if is_particle else katakana(written), False
        else:
            reading = by_character(written) if _has_letter(written) else ""
            needs_context = bool(reading) or "D" in roles  # digits may be disguised numerals
        if "は" in written and "N" not in roles and _ends_in_particle(written):
            reading = reading[:-1] + "ワ"
        self.reading = reading
        spellings = spellings_from(written)
        if needs_context:
            self.spellings, self.doubts = spellings, _ALWAYS
        elif spellings and not _agrees(written, reading, spellings[0]):
            self.spellings, self.doubts = spellings, tuple([spelling.written for spelling in spellings])


def _agrees(written: str, reading: str, longest: Spelling) -> bool:
    """Whether the tables could only repeat what the dictionary says."""
    listed, stem_length, choice, phrases = longest
    if phrases or not choice.is_fixed or len(listed) > len(written):
        return False
    return reading == choice.default + katakana(written[stem_length:])


@cache
def segmenter(edition: str) -> Segmenter[Word]:
    return Segmenter(open_dictionary(edition), Word)
