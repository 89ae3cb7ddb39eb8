"""Looks up words, and cuts text into them. This is the only module that uses Sudachi."""

import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache, partial
from string import ascii_lowercase, ascii_uppercase
from typing import Any, Generic, TypeVar

from tnorm.errors import needs_extra
from tnorm.langs.japanese.reading.kana import FIRST_KANJI, KANA, KANJI, KATAKANA
from tnorm.langs.japanese.reading.latin import LATIN
from tnorm.rules.remembered import Remembered
from tnorm.rules.tables import table


def _unknown_words(plugin: str, tags: str, connection_id: int, cost: int, **settings: object) -> dict[str, object]:
    """A source of candidates for unlisted words. The ids and costs are those of Sudachi's own unk.def."""
    ids = {"leftId": connection_id, "rightId": connection_id, "cost": cost}
    return {"class": f"com.worksap.nlp.sudachi.{plugin}", "oovPOS": f"{tags},*,*,*,*".split(",")[:6], **ids, **settings}


# Sudachi's default offers each run of katakana in 18 ways, which slows the search and changes no reading.
_UNKNOWN_WORDS = [
    _unknown_words("RegexOovProvider", "名詞,普通名詞,一般", 5139, 10980, regex="[ァ-ヺー]+|[a-z]+", maxLength=64),
    _unknown_words("RegexOovProvider", "名詞,数詞", 4794, 12450, regex="[0-9０-９]+", maxLength=64),
    # The cost is above that in unk.def. Otherwise a kanji with no entry of its own would cut its word in two (機|械).
    _unknown_words("SimpleOovPlugin", "補助記号,一般", 5968, 20000),
]

with needs_extra("ja", "the option reading"):
    import sudachipy

Described = TypeVar("Described")

_EXTRAS = {"core": "ja", "full": "ja-full"}
_FIRST_UNKNOWN_ID = 0xF000_0000
_MOST_REMEMBERED = 50_000
# Latin words are listed in lower case, and a lone surrogate would raise.
_FORMS = {**table(__file__, "variants"), **dict(zip(ascii_uppercase, ascii_lowercase, strict=True))}
_LISTED_FORMS = str.maketrans(_FORMS) | dict.fromkeys(range(0xD800, 0xE000), "\N{REPLACEMENT CHARACTER}")
_has_unlisted_form = re.compile(f"[{''.join(_FORMS)}\ud800-\udfff]").search
_READING_LETTERS = KATAKANA.replace("ヽヾ", "")
_is_hiragana = re.compile("[ぁ-ゖ]+").fullmatch
_is_katakana = re.compile("[ァ-ヶー]+").fullmatch
# Katakana with no kanji beside them need no look-up. To save time, they become a letter that starts no entry.
HIDDEN = "\N{KATAKANA LETTER VO}"
_hide_katakana = partial(
    re.compile(f"[ァ-ヶ](?<![{KANJI}ァ-ヶー０-９].)[ァ-ヶー]{{2,60}}+(?![{KANJI}ァ-ヶー])").sub,
    lambda run: HIDDEN * len(run[0]),
)
_is_lettered = re.compile(f"[{KANJI}{KANA}{LATIN}]+").fullmatch

# A word's roles are letters, so that the cues in the tables can name them. The first prefix that fits counts.
# Beside these: V is a verb or adjective in its plain form, C another form of a verb, A katakana, and Z the rest.
_ROLES = (
    ("名詞,数詞", "ND"),
    ("名詞,固有名詞,人名,名", "NHM"),
    ("名詞,固有名詞,人名", "NH"),
    ("名詞,固有名詞,地名", "NG"),
    ("名詞,固有名詞", "NO"),
    ("名詞,普通名詞,副詞可能", "T"),
    ("名詞,普通名詞,サ変可能", "NS"),
    ("名詞", "N"),
    ("接尾辞,名詞的", "NF"),
    ("接尾辞,形状詞的", "NF"),
    ("形状詞", "J"),
    ("形容詞", "I"),
    ("記号", "N"),
    ("接頭辞", "X"),
    ("代名詞", "Y"),
    ("助詞", "P"),
    ("補助記号", "B"),
    ("空白", "B"),
)
_COMMON_NOUN, _PLACE, _PLAIN_FORM = frozenset({"N", "NS", "J"}), frozenset({"NG"}), frozenset({"V"})


class Dictionary:
    """One edition of Sudachi's dictionary."""

    def __init__(self, edition: str) -> None:
        # With no input plugins Sudachi neither rewrites the text nor skips kana in brackets, so words tile the input.
        config = sudachipy.Config(
            system=edition, inputTextPlugin=[], pathRewritePlugin=[], oovProviderPlugin=_UNKNOWN_WORDS
        )
        with needs_extra(_EXTRAS[edition], f"the {edition} dictionary"):
            self.sudachi = sudachipy.Dictionary(config=config)
        self.roles = Remembered(self._roles)
        """By the id of a part of speech."""
        self.entries = lru_cache(maxsize=8192)(self._entries)

    def _roles(self, part_of_speech_id: int) -> str:
        tags = list(self.sudachi.pos_of(part_of_speech_id) or ())
        if tags[5].startswith(("連体形", "終止形")):
            return "V"
        if tags[0] == "動詞":
            return "C"
        name = ",".join(tags)
        return next((roles for prefix, roles in _ROLES if name.startswith(prefix)), "Z")

    def _entries(self, written: str) -> dict[str, list[str]]:
        """The readings of a spelling, in the dictionary's order, each with the roles of its entries."""
        found: dict[str, list[str]] = {}
        for entry in self.sudachi.lookup(written.translate(_LISTED_FORMS) if _has_unlisted_form(written) else written):
            reading, roles = entry.reading_form(), self.roles[entry.part_of_speech_id()]
            if roles != "B" and _is_katakana(reading):
                found.setdefault(reading, []).append(roles)
        return found

    def reading_as(self, written: str, wanted: frozenset[str]) -> str:
        for reading, roles in self.entries(written).items():
            if not wanted.isdisjoint(roles):
                return reading
        return ""

    def plain_word(self, written: str) -> str:
        """The reading of the common noun with this spelling, if there is one."""
        return self.reading_as(written, _COMMON_NOUN)

    def whole_word(self, written: str) -> str:
        """The reading of the common noun, or else of the place, with this spelling."""
        return (self.plain_word(written) or self.reading_as(written, _PLACE)) if self.entries(written) else ""

    def modern(self, written: str, reading: str, roles: str) -> str:
        """Prefer アウ to the contracted オウ for 会う, and ミナモト to the old form ミナモトノ for 源."""
        if roles == "C" and written[-1] == "う":
            return self.reading_as(written, _PLAIN_FORM) or reading
        if reading[-1] == "ノ" and roles in ("NH", "NG") and reading[:-1] in self.entries(written):
            return reading[:-1]
        return reading


open_dictionary = cache(Dictionary)


class Segmenter(Generic[Described]):
    """Gives `describe(written, reading, roles)` for each word, and remembers it by dictionary entry.

    The reading is empty where the dictionary has none. Sudachi takes at most 49,149 bytes at a time.
    """

    def __init__(self, dictionary: Dictionary, describe: Callable[[str, str, str], Described]) -> None:
        self.dictionary, self._describe = dictionary, describe
        self._known: dict[int, Described] = {}
        self._unknown = lru_cache(maxsize=4096)(self._describe_unknown)
        self._thread = threading.local()

    def __call__(self, text: str) -> list[Described]:
        try:
            tokenize = self._thread.tokenize
        except AttributeError:  # one tokenizer cannot serve two threads
            tokenizer = self.dictionary.sudachi.tokenizer(fields={"pos", "reading_form"})
            tokenize = self._thread.tokenize = tokenizer.tokenize
        if _has_unlisted_form(text):
            text = text.translate(_LISTED_FORMS)
        known, words = self._known, []
        if len(known) >= _MOST_REMEMBERED:
            known = self._known = {}
        for morpheme in tokenize(_hide_katakana(text)):
            if (word_id := morpheme.word_id()) in known:
                words.append(known[word_id])
            elif word_id >= _FIRST_UNKNOWN_ID:
                words.append(self._unknown(morpheme.raw_surface()))
            else:
                words.append(known.setdefault(word_id, self._describe_entry(morpheme)))
        return words

    def _describe_entry(self, morpheme: Any) -> Described:
        written, roles = morpheme.raw_surface(), self.dictionary.roles[morpheme.part_of_speech_id()]
        if written < FIRST_KANJI:
            if _is_katakana(written):
                return self._describe(written, written, "NA")
            if _is_hiragana(written):  # they spell their own reading
                return self._describe(written, "", roles)
        if roles == "B" or not (reading := morpheme.reading_form()) or reading.strip(_READING_LETTERS):
            reading = ""
        elif reading[-1] == "ノ" or written[-1] == "う":
            reading = self.dictionary.modern(written, reading, roles)
        return self._describe(written, reading, roles)

    def _describe_unknown(self, written: str) -> Described:
        if HIDDEN in written:
            return self._describe(HIDDEN * len(written), "", "NA")  # a mark after it joins the word
        if _is_katakana(written):
            return self._describe(written, written, "NA")
        return self._describe(written, "", "N" if _is_lettered(written) else "ND" if written.isdigit() else "B")
