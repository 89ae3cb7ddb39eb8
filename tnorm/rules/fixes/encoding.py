"""Repairs text that was decoded wrongly: UTF-8 read as Windows-1252, and Windows-1252 read as Latin-1."""

from functools import lru_cache

from tnorm.rules.patterns import Match, compile_pattern
from tnorm.rules.types import Fix
from tnorm.rules.unicode import LINE_BREAKS, MASKS

_FROM_C1 = {byte: char for byte in range(0x80, 0xA0) if (char := bytes([byte]).decode("cp1252", "ignore"))}
_TO_C1 = {ord(char): byte for byte, char in _FROM_C1.items()}
_C1 = "[\x80-\x9f]"

# What the continuation bytes of UTF-8 look like when read as Windows-1252 or Latin-1.
_TRAIL = f"[\x80-\xbf{''.join(_FROM_C1.values())}]"
_MISREAD = f"[Â-ô]{_TRAIL}(?:(?<=[Â-ß].)|{_TRAIL}(?:(?<=[à-ï]..)|{_TRAIL}))"
_RUN = compile_pattern(f"(?:{_MISREAD})++")
_TRIGGERS = (rf"[{_TRAIL}--\p{{L}}](?:(?<=[Â-ß].)|(?<=[à-ô]{_TRAIL}.))", rf"[{_TRAIL}&&\p{{L}}]")

# Correct text that happens to be valid UTF-8. Â and â are left out: they begin the commonest misread signs.
_LAST_LETTER = r"(?:(?<=\p{Lu})[Ã-Þ]|(?<=\p{Ll})[ß-áã-ï]|(?<!\p{L})[Ç-ÍÒ-ÔÖàáè-í])"
_AFTER_A_WORD = r"[”“’‘»«›‹…®™©°¹²³†•·–—\xa0]{1,2}+(?:(?<=[’–—\xa0])|(?!\p{L}))"
_CORRECT_SHAPES = (
    _LAST_LETTER + _AFTER_A_WORD,  # AMANHÃ”, Fuß“, café…”
    r"[ÁÉÍÓÚÝÔ][ŠŽ](?!\p{Ll})|Ú[šž]|(?<=\p{L})[áéí][šž][šž”“»…\xa0]",  # VÝŠKA, Úžice, Tomáš“
    r"(?<!\p{L})(?:Å[²³]|Ø[¼-¾\xa0])(?!\p{L})|×[£¥€¼-¾\xa0]",  # 25 Å², Ø½, 3×£5
)
_CORRECT = compile_pattern("|".join(_CORRECT_SHAPES))


def _could_be_correct(run: Match, line: str) -> bool:
    match = _CORRECT.match(line, run.start())
    return match is not None and match.end() >= run.end()


@lru_cache(maxsize=1)
def _is_misread(line: str) -> bool:
    """A line is misread as a whole, so one run that can be nothing else decides for those that could be correct."""
    without_controls = line.translate(_FROM_C1)
    return not all(_could_be_correct(run, without_controls) for run in _RUN.finditer(line))


def is_harmless(decoded: str) -> bool:
    """A fix may bring no line break or mask into a sentence."""
    return not any(char in LINE_BREAKS or char in MASKS for char in decoded)


def _decoded(run: str) -> str:
    try:
        decoded = run.translate(_TO_C1).encode("latin-1").decode()
    except UnicodeDecodeError:
        return run
    if not is_harmless(decoded):
        return run
    return _decoded(decoded) if _RUN.fullmatch(decoded) else decoded  # text is often misread twice


def _redecoded(match: Match) -> str:
    if match["quote"]:
        return "”"
    return _decoded(match[0]) if _is_misread(match.string) else match[0]


def _from_controls(match: Match) -> str:
    """Several in a row are punctuation such as …”, or else the rest of a misread character, for `control`."""
    if match["tail"]:
        return _decoded("â" + match["tail"])
    meant = match[0].translate(_FROM_C1)
    return meant if len(meant) == 1 or not meant.strip("‘’“”–—…•€™") else match[0]


# A misread dash, quote or ellipsis whose first byte was lost. After a number, the same bytes are €” and the like.
_TAIL = r"(?P<tail>(?<!\d ?)\x80[\x93\x94\x98\x99\x9c\x9d\xa2\xa6])"
# The last byte of ” has no character in Windows-1252, so it is often lost.
_CUT_QUOTE = rf"(?P<quote>â€(?!{_TRAIL})\N{{REPLACEMENT CHARACTER}}?)"

ENCODING_FIXES = (
    Fix("mojibake", f"{_RUN.pattern}|{_CUT_QUOTE}", _redecoded, triggers=(*_TRIGGERS, "[€](?<=â€)")),
    Fix("c1_control", f"{_TAIL}|{_C1}+", _from_controls, triggers=_C1),
)
