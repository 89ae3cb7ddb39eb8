"""The faults of Yorùbá text that only a guess could repair."""

from collections.abc import Callable

from tnorm.langs.yoruba.hygiene import BENIN_LETTER
from tnorm.langs.yoruba.orthography import (
    ACUTE,
    CLUSTER,
    DOT,
    GRAVE,
    IN_WORD,
    LETTER,
    LINE_BELOW,
    MACRON,
    MARK,
    TONES,
    VOWELS,
    WORD,
    base_letters,
    is_yoruba_shaped,
)
from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.types import Check
from tnorm.rules.unicode import nfd

_LONG_VOWEL_MARKS = "\N{COMBINING TILDE}\N{COMBINING CARON}\N{COMBINING CIRCUMFLEX ACCENT}"
_DOT_ABOVE = "\N{COMBINING DOT ABOVE}"
_NATIVE_MARKS = TONES + MACRON + DOT + LINE_BELOW
_ALPHABET = "abdefghijklmnoprstuwy"
_ACCENTED = rf"(?![A-Za-z](?!\p{{M}})){CLUSTER}"
_SPACED_BOTH_SIDES = rf"(?<={IN_WORD} ){MARK}++(?= |$)"
_NATIVE_WORD = rf"[{_ALPHABET}{_ALPHABET.upper()}àáèéìíòóùúẹọṣńÀÁÈÉÌÍÒÓÙÚẸỌṢ{TONES}]++(?!{IN_WORD})"
_CLUSTER = compile_pattern(CLUSTER)
_WORD = compile_pattern(WORD)

# Fully marked text has about two tone marks to three vowels; text that leaves them out, one to ten.
_FEWEST_VOWELS = 7
_FEWEST_TONES_A_VOWEL = 0.2


def _letter_check(name: str, message: str, is_wrong: Callable[[str, str], object]) -> Check:
    """Flags a letter by its lower-case base and its marks."""

    def when(match: Match) -> bool:
        letter = nfd(match[0])
        return bool(is_wrong(letter[0].lower(), letter[1:]))

    return Check(name, _ACCENTED, message, when=when)


def _has_any(marks: str, wanted: str) -> bool:
    return any(mark in marks for mark in wanted)


def _is_foreign(letter: str) -> bool:
    """Letters that another check names are left to it."""
    base, marks = letter[0].lower(), letter[1:]
    known = _NATIVE_MARKS + (_LONG_VOWEL_MARKS if base in VOWELS else _DOT_ABOVE if base == "n" else "")
    return (base not in _ALPHABET and base not in BENIN_LETTER) or bool(marks.strip(known))


def _lacks_tones(match: Match) -> bool:
    words = _WORD.findall(match[0])
    shaped = [word for word in words if is_yoruba_shaped(word)]
    # Names are often left unmarked in text that is otherwise complete.
    common = nfd("".join(word for word in shaped if word[0].islower() or word.isupper() or word == words[0]))
    vowels = sum(map(base_letters(common).count, VOWELS))
    return (
        2 * len(shaped) > len(words)
        and vowels >= _FEWEST_VOWELS
        and sum(map(common.count, TONES)) < _FEWEST_TONES_A_VOWEL * vowels
    )


MISSING_TONES = Check(
    "missing_tones",
    r"\S(?:.*\S)?",
    "the tone marks are left out, so a voice cannot tell the words apart; restore=True guesses them",
    when=_lacks_tones,
)

CHECKS = (
    Check(
        "dangling_mark",
        rf"(?<!{IN_WORD})(?!{_SPACED_BOTH_SIDES}){MARK}++",
        "this mark is on no letter; it may belong to either neighbour, or be a repeat",
    ),
    Check(
        "split_word",
        _SPACED_BOTH_SIDES,
        "a tokenizer has put spaces round this mark; rejoining the word needs a lexicon",
    ),
    _letter_check("two_tones", "one letter has two tones", lambda _, marks: ACUTE in marks and GRAVE in marks),
    _letter_check(
        "tone_on_consonant",
        "of the consonants only m and n carry a tone; it may belong to the next vowel",
        lambda base, marks: base in _ALPHABET and base not in VOWELS + "mn" and _has_any(marks, TONES),
    ),
    _letter_check(
        "igbo_letter",
        "ị and ụ are Igbo letters: right in an Igbo name, a slip in a Yorùbá word",
        lambda base, marks: base in "iu" and DOT in marks,
    ),
    _letter_check(
        "misplaced_dot",
        "only e, o and s take a dot below",
        lambda base, marks: base not in "eos" and (LINE_BELOW in marks or (DOT in marks and base not in "iu")),
    ),
    _letter_check(
        "long_vowel_mark",
        "an old spelling of a doubled vowel, or a foreign name",
        lambda base, marks: base in VOWELS and _has_any(marks, _LONG_VOWEL_MARKS),
    ),
    _letter_check(
        "dotted_n",
        "ṅ is an Igbo letter, or a slip for ń or ǹ",
        lambda base, marks: base == "n" and _DOT_ABOVE in marks,
    ),
    Check("benin_letter", BENIN_LETTER, "the spelling of Benin, or IPA; benin_letters=True writes ẹ and ọ"),
    Check(
        "foreign_letter",
        rf"(?<!{IN_WORD})(?!{_NATIVE_WORD}){IN_WORD}++",
        "this word has a letter outside the Yorùbá alphabet",
        when=lambda match: any(map(_is_foreign, _CLUSTER.findall(nfd(match[0])))),
    ),
    Check(
        "spacing_accent",
        # A second backtick nearby makes both Markdown.
        rf"\N{{ACUTE ACCENT}}|`(?:(?<={IN_WORD}.)|(?={LETTER}))(?<!`.{{0,200}}.)(?!.{{0,200}}`)",
        "this accent stands beside a letter, not on it; it may be a tone or an apostrophe",
    ),
    Check("spacing_cedilla", r"\N{CEDILLA}", "a cedilla on no letter, probably typed for a comma"),
    Check(
        "lost_tone",
        r"(?<=[ẹọẸỌ])\N{ZERO WIDTH NON-JOINER}",
        "a zero-width non-joiner was removed; after ẹ or ọ it often stands where a tone was lost",
        stage="source",
    ),
    Check(
        "symbol_in_word",
        rf"[€£¥¢](?:(?<={LETTER}\p{{M}}{{0,4}}.)|(?={LETTER}))(?<!\d.)(?! ?\d)",
        "a currency sign inside a word is usually a letter that scanning misread",
    ),
)
