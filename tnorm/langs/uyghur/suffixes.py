"""Joins a written suffix to a spoken word, choosing its harmony, voicing and vowel raising again."""

from dataclasses import replace
from functools import lru_cache

from tnorm.langs.uyghur.alphabet import LETTERS, VOWELS, WORD_END
from tnorm.langs.uyghur.spelling import ending_to_arabic
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.recognisers import Recogniser
from tnorm.rules.types import Reach

ABLATIVE, DATIVE, GENITIVE, UP_TO = "دىن", "غا", "نىڭ", "غىچە"

_CLITIC = "(?:مۇ|لا)"
# Each morpheme as it may be written, and its shape. Capitals stand for sounds that depend on the stem.
_SLOTS = (
    {"ل[ىۇۈ][قك]": "لIK"},
    {"ل[اە]ر": "لAر", "لى(?:غان|گەن)": "لىGAن", "لىر(?=ى)": "لىر"},
    {"ى?مىز": "Yمىز", "ى?ڭلار": "Yڭلار", "ى?سى|ى": "Sى"},
    {
        "نىڭكى": "نىڭكى",
        "نىڭ": "نىڭ",
        "نى": "نى",
        "[دت]ىن": "Dىن",
        "[دت]ىكى": "Dىكى",
        "[دت]ەك": "Dەك",
        f"[دت](?:[اە]|ى(?={_CLITIC}))": "DA",
        "[غقگك]ىچە": "Gىچە",
        f"[غق]ا|[گك]ە|[غقگك]ى(?={_CLITIC})": "GA",
        "چە": "چە",
    },
    {"مۇ": "مۇ", "لا": "لا", "[دت]ۇر": "Dۇر"},
)
_SHAPES = [shape for slot in _SLOTS for shape in slot.values()]
# After 6 and 7, writers repeat the last syllable of the number: 7 تىدە. A lone ى gets a hamza, as if it were a word.
_ECHO = f"(?:تى(?=[دگ])|ئ(?=ى(?:نىڭ)?{WORD_END}))?"


def _chain(opening: str) -> str:
    return _ECHO + "".join(f"(?:{'|'.join(f'{opening}{form})' for form in slot)})?" for slot in _SLOTS)


# تىلا is a gold coin, and مۇ before a word for land is a unit of area.
SUFFIXES = f"(?=[ئلسىندتغقگكچمڭ])(?!تىلا|مۇ (?:يەر|يېر|ئېتىز|تېرىلغۇ)){_chain('(?:')}{WORD_END}"
"""One or more suffixes, up to the end of the word."""
# In the other alphabets only the common ones count, since a short word may as well be foreign.
_IN_LATIN = "(?:l[iuü][qk]|l[ae]r)?(?:si)?(?:ning|ni|[dt](?:in|iki|ek|[ae])|(?:gh|q)(?:iche|a)|[gk](?:iche|e))?"
_IN_CYRILLIC = "(?:л[иуү][қк]|л[аә]р)?(?:си)?(?:ниң|ни|[дт](?:ин|ики|әк|[аә])|[ғқ](?:ичә|а)|[гк](?:ичә|ә))?"
ANY_SUFFIXES = rf"(?:{SUFFIXES}|(?=[a-zа-ӿ])(?:{_IN_LATIN}|{_IN_CYRILLIC})(?![\p{{L}}\p{{M}}\d]|['’]\p{{L}}))"
SUFFIX = f"(?: {{0,2}}(?P<suffix>{ANY_SUFFIXES}))?"
"""What may follow a number, joined or after a space."""

_MORPHEMES = compile_pattern(_chain("("))
_BACK, _FRONT, _ROUNDED = "اوۇ", "ەۆۈ", "وۇۆۈ"
_VOICELESS = "پتچخسشفقكھبدگغ"
"""Final voiced stops are devoiced too: مىلياردقا."""
_RAISED_WHEN_OPENED = ("سەكسەن", "توقسان", "دوللار")


def _is_back(word: str) -> bool:
    """ى and ې are neutral. A word with no other vowel is back, unless it has ك or is a form of بىر."""
    for letter in reversed(word):
        if letter in _BACK + _FRONT:
            return letter in _BACK
    return "ك" not in word and not word.startswith("بىر")


def raised(word: str, *, opened: bool) -> str:
    """The stem before a suffix: a low vowel rises in an open syllable. A suffix's vowel opens the last one."""
    if word[-1] in "اە":
        return word[:-1] + "ى"
    return f"{word[:-2]}ى{word[-1]}" if opened and word.endswith(_RAISED_WHEN_OPENED) else word


def _sounds(stem: str, is_back: bool) -> dict[int, str]:
    is_voiceless = stem[-1] in _VOICELESS
    is_rounded = next((letter in _ROUNDED for letter in reversed(stem) if letter in VOWELS), False)
    velars = "غق" if is_back else "گك"
    return {
        ord("A"): "ا" if is_back else "ە",
        ord("I"): ("ۇ" if is_back else "ۈ") if is_rounded else "ى",
        ord("D"): "دت"[is_voiceless],
        ord("G"): velars[is_voiceless],
        ord("K"): velars[True],
        ord("S"): "س" if stem[-1] in VOWELS else "",
        ord("Y"): "" if stem[-1] in VOWELS else "ى",
    }


@lru_cache(maxsize=4096)
def _inflected(word: str, suffix: str) -> str:
    morphemes = _MORPHEMES.fullmatch(ending_to_arabic(suffix))
    assert morphemes, "rules match only what SUFFIXES allows"
    is_back = _is_back(word)
    for written, shape in zip(morphemes.groups(), _SHAPES, strict=True):
        if written:
            ending = shape.translate(_sounds(word, is_back))
            word = raised(word, opened=ending[0] in VOWELS) + ending
            is_back = is_back or ending.endswith("ڭلار")  # it has no front form
    return word


def attach(words: str, suffix: str) -> str:
    """
    >>> attach("سەكسەن پىرسەنت", "گە"), attach("ئالتە", "دىن")
    ('سەكسەن پىرسەنتكە', 'ئالتىدىن')
    """
    if not suffix:
        return words
    if not words or words[-1] not in LETTERS:
        return f"{words} {suffix}".lstrip()
    head, space, last = words.rpartition(" ")
    return head + space + _inflected(last, suffix)


def is_up_to(suffix: str) -> bool:
    return ending_to_arabic(suffix)[1:] == UP_TO[1:]


def suffixed(recogniser: Recogniser) -> Recogniser:
    """Adds any suffix to the token. Unlike `then=SUFFIX`, it keeps the suffix out of the match that is parsed."""

    def parse(match: Match) -> object:
        value = recogniser.parse(match)
        if value is None or not match["suffix"]:
            return value
        return Reach(value, match.start() - len(match.groupdict().get("lead") or ""), match.end("suffix"))

    return replace(recogniser, pattern=f"(?:{recogniser.pattern})(?={SUFFIX})", parse=parse)
