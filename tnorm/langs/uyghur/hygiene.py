"""Gives each Uyghur letter, digit and punctuation mark its standard form."""

from collections.abc import Callable

from tnorm.langs.uyghur import fonts
from tnorm.langs.uyghur.alphabet import LETTER, SCRIPT_LETTER, WORD, ZWJ, ZWNJ
from tnorm.langs.uyghur.lookalikes import LOOKALIKES, respelled
from tnorm.langs.uyghur.quotations import is_in_doubt, is_marked_uyghur, is_quoted, may_be_quoted
from tnorm.rules.patterns import Match, behind, compile_pattern
from tnorm.rules.types import Fix
from tnorm.rules.unicode import ascii_digits

_INVISIBLE_SPACE = "[\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}]"
INVISIBLE_GAP = f"(?<={SCRIPT_LETTER}){_INVISIBLE_SPACE}++(?={SCRIPT_LETTER})"
VOWEL_MARK = "[\N{ARABIC FATHATAN}-\N{ARABIC SUKUN}]"

_TATWEEL = "\N{ARABIC TATWEEL}"
_MINUS = "\N{MINUS SIGN}"
_JOINER = f"[{ZWNJ}{ZWJ}]"
_ARABIC_DIGIT = "[٠-٩۰-۹]"
_NUMBER_SIGNS = str.maketrans("\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}٪", ".,%")
_ARABIC_MARKS = str.maketrans(",;?", "،؛؟")
_CLOSED_WORD = f"{LETTER}[»›)]{{0,2}}"
_QUOTED_START = rf"(?: ?{LETTER}| ?\d{{1,4}} ?[-–]? ?{LETTER})"
_QUOTED_END = f"{LETTER}(?:[.!؟?…)]{{0,3}}|\\.{{4,12}})"

_AFTER_PAUSE = behind("(?:^|[:،؛.!؟]) *")
_AFTER_STOP_OR_LETTER = behind(f"{LETTER}|[.!؟?…] ?")
_AFTER_OPENED_QUOTE = behind("‹[^›]{1,400}")
_CLOSED_SOON = compile_pattern(r"[^<>‹›]{1,400}+[>›](?! ?[\d=])")
_BEFORE_PAUSE_OR_SAYING = compile_pattern(" ?(?:$|[،؛.]|دەپ|دەي|دېگ|دېد|دېي|ناملىق)")
_REPAIRABLE = compile_pattern(f"[{LETTER}{LOOKALIKES}{_JOINER}{VOWEL_MARK}]+")
_LOOKALIKE = compile_pattern(f"[{LOOKALIKES}]")
_VOWEL_MARK = compile_pattern(VOWEL_MARK)


def _unless(is_foreign: Callable[[str, int], bool], repair: Callable[[str], str]) -> Callable[[Match], str]:
    return lambda match: match[0] if is_foreign(match.string, match.start()) else repair(match[0])


def _without_vowel_marks(match: Match) -> str:
    word = match[0]
    return _VOWEL_MARK.sub("", word) if _REPAIRABLE.fullmatch(word) and is_marked_uyghur(word) else word


def _without_lookalikes(word: str) -> str:
    return respelled(word) if _LOOKALIKE.search(word) and _REPAIRABLE.fullmatch(word) else word


def _opening_quote(match: Match) -> str:
    """With a space after it, < may compare two words. It is a quote if it opens a clause, or if > closes it."""
    text, (start, end) = match.string, match.span()
    is_quote = text[end] != " " or _AFTER_PAUSE.match(text, start) or _CLOSED_SOON.match(text, end)
    return "‹" if is_quote else match[0]


def _closing_quote(match: Match) -> str:
    """With a space before it, > may compare two words, or lead to the next step of a menu."""
    text, (start, end) = match.string, match.span()
    ends_quotation = _AFTER_STOP_OR_LETTER.match(text, start) or _AFTER_OPENED_QUOTE.match(text, start)
    return "›" if ends_quotation or _BEFORE_PAUSE_OR_SAYING.match(text, end) else match[0]


def _lookalike_fix(is_foreign: Callable[[str, int], bool]) -> Fix:
    return Fix("look_alike", WORD, _unless(is_foreign, _without_lookalikes), triggers=f"[{LOOKALIKES}]")


EARLY_FIXES = (Fix("invisible_gap", INVISIBLE_GAP, " ", triggers=_INVISIBLE_SPACE),)

_LETTER_FIXES = (
    Fix(
        "tatweel",
        f"{_TATWEEL}(?<={SCRIPT_LETTER}.){_TATWEEL}*+(?={SCRIPT_LETTER})",
        _unless(is_quoted, lambda _: ""),
        triggers=f"[{_TATWEEL}]",
    ),
    *fonts.FIXES,
    Fix("vowel_mark", WORD, _without_vowel_marks, triggers=VOWEL_MARK),
    _lookalike_fix(is_in_doubt),
    Fix("joiner", f"(?<={LETTER}){_JOINER}++", _unless(may_be_quoted, lambda _: ""), triggers=_JOINER),
    Fix(
        "tatweel",
        rf"{_TATWEEL}(?<!{_TATWEEL}.){_TATWEEL}*+(?!\p{{M}})",
        _unless(is_quoted, lambda run: "-" if run == _TATWEEL else "—"),
        triggers=f"[{_TATWEEL}]",
    ),
    Fix(
        "arabic_digit",
        rf"(?:{_ARABIC_DIGIT}|٪|(?<=\d)[٫٬](?=\d))+",
        _unless(is_quoted, lambda number: ascii_digits(number).translate(_NUMBER_SIGNS)),
        triggers=f"[{_ARABIC_DIGIT}٪٫٬]",
    ),
)

_PUNCTUATION_FIXES = (
    Fix("dash", rf"(?<![\d\p{{Latin}}] {{0,2}}){_MINUS}(?= ?{LETTER})", "–", triggers=f"[{_MINUS}]"),
    Fix("quote", f"(?<![<‹])(?:< ?<|‹‹)(?={_QUOTED_START})", "«", triggers=("[<](?= ?<)", "[‹](?=‹)")),
    Fix("quote", rf"(?<={_QUOTED_END} ?)(?:> ?>|››)(?![>›])", "»", triggers=("[>](?= ?>)", "[›](?=›)")),
    Fix("quote", rf"(?<![<\p{{Latin}}\d])<(?= ?{LETTER})", _opening_quote, triggers="[<]"),
    Fix("quote", rf">(?<={_QUOTED_END} ?.)(?![>=\p{{Latin}}\d])", _closing_quote, triggers="[>]"),
    Fix(
        "space_before_punctuation",
        rf" (?:(?<={_CLOSED_WORD}.) *+(?=[،؛؟,;?»›]|[.:!](?![-.=()/\p{{Latin}}\d]))|(?<=[«‹].) *+(?={LETTER}))",
        "",
        triggers=("[،؛؟,;?»›.:!](?<= .)", "[«‹](?= )"),
    ),
    Fix(
        "latin_punctuation",
        f"[,;?](?<={_CLOSED_WORD}.)[,;?]*",
        lambda match: match[0].translate(_ARABIC_MARKS),
        triggers="[,;?](?<![0-9A-Za-z].)",
    ),
    # A dot after a single letter belongs to initials, as in ب.د.ت.
    Fix(
        "space_after_punctuation",
        rf"[،؛؟](?<={_CLOSED_WORD}.)(?=[\p{{Arabic}}\p{{LC}}\d«])|[،؛](?={LETTER})|[:!](?<={_CLOSED_WORD}.)(?={LETTER}|«)"
        rf"|\.(?<={_CLOSED_WORD}.)(?<={LETTER}{{3}}.|[»›)].)(?={LETTER})",
        r"\g<0> ",
        triggers=r"[،؛؟:!.](?=[^- .!()»])",
    ),
)

FIXES = (*_LETTER_FIXES, *_PUNCTUATION_FIXES)
_VERB_ENDING = "دۇ|[^ى]دى|[غق]ان|[گك]ەن|كېرەك|لازىم"
STOP_BEFORE_NUMBER = Fix(
    "space_before_punctuation",
    rf"(?<={_CLOSED_WORD}) ++\.(?=\d)(?:(?<=(?:{_VERB_ENDING}) +.)|(?=\d++ ?[-–.)] ?{LETTER}|\d{{4}} ?يىل))",
    ". ",
    triggers=r"[.](?<= .)(?=\d)",
)
"""A full stop is often typed after the space. After a verb, or before an ordinal, it is no decimal point."""
SPOKEN_LOOKALIKES = _lookalike_fix(may_be_quoted)
"""Under `tts` and `asr`, look-alike letters are also repaired in a sentence that does not show its language.

It will be spoken as Uyghur anyway. And `asr` joins it to the next sentence, so a second pass would repair it.
"""
