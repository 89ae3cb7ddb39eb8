"""Tells which column of a list with no header is which, where its rows make that plain."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from tnorm.corpus.formats.fields import AUDIO_FIELDS, ID_FIELDS, SPEAKER_FIELDS, TEXT_FIELDS
from tnorm.corpus.formats.tables import LJSPEECH_COLUMNS

Column = Sequence[str]

AUDIO_FILE = re.compile(r"(?i)[^|\t]*\.(?:wav|flac|mp3|ogg|opus|m4a|aac|sph|webm|mp4|aiff?)")
_FLEURS_COLUMNS = ("id", "audio", "text", "normalized_text", "characters", "samples", "gender")
_KNOWN_NAMES = {*TEXT_FIELDS, *ID_FIELDS, *SPEAKER_FIELDS, *AUDIO_FIELDS}
_UNSPACED = "\u0e00-\u0fff\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[^\W{_UNSPACED}](?:(?:[^\W{_UNSPACED}]|[-./\\+@#\u0300-\u036f])*[^\W{_UNSPACED}])?")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_QUANTITY = re.compile(r"\d[\d./-]*(?:-?[^\W\d_]+)*")
_SERIAL = re.compile(
    r"[^\W_]_+[^\W_]*\d|\d_|(?:^|[^\d.])0\d\d|[^\W\d]-?\d{4,}[^\W\d]|[^\W\d]\d{4}|^utt|^[\da-f-]{16,}$"
)
_NAME = re.compile(r"[\w\u0300-\u036f]+(?:[-./'][\w\u0300-\u036f]+)*")
_LANGUAGE = re.compile(r"(?i)(?:en|zh|ja|jp|ko|yue|yo|bo|ug)(?:[-_][a-z]+)?")
_SENTENCE_END = tuple(".!?。！？؟།")
_LONGEST_UNSPACED_NAME = 5


def is_header(cells: Sequence[str]) -> bool:
    """Whether the row names a column that we know, and holds no data."""
    return any(cell.strip().lower() in _KNOWN_NAMES for cell in cells) and not is_data(cells)


def is_data(cells: Sequence[str]) -> bool:
    first, *rest = [cell.strip() for cell in cells]
    if any(cell.lower() in TEXT_FIELDS for cell in rest) and not is_certain_id(first):
        return False
    return bool(rest) and (may_be_id(first) or first.isdecimal() or any(map(AUDIO_FILE.fullmatch, rest)))


def is_token(cell: str) -> bool:
    return _TOKEN.fullmatch(cell) is not None


def is_certain_id(word: str) -> bool:
    """
    >>> [is_certain_id(word) for word in ("11-22-0000", "spk_1", "a/b.wav", "COVID-19", "2024-01-05", "0.005")]
    [True, True, True, False, False, False]
    """
    return AUDIO_FILE.fullmatch(word) is not None or (is_token(word) and _SERIAL.search(word) is not None)


def may_be_id(word: str) -> bool:
    """A word with a digit, other than a quantity such as "3rd" or "5km"."""
    has_digit = any(map(str.isdecimal, word))
    return is_certain_id(word) or (has_digit and is_token(word) and not _QUANTITY.fullmatch(word))


def are_ids(words: Column) -> bool | None:
    """Whether the first words of some lines are their ids. None if they may be, or may be text."""
    if all(word.isdecimal() for word in words) and not any(map(is_certain_id, words)):
        counts_up = len(words) > 2 and all(a < b for a, b in pairwise(int(word[:18]) for word in words))
        return None if counts_up else False
    likely = [word for word in words if may_be_id(word) or (word.isdecimal() and len(words) > 2)]
    if len(likely) < 0.8 * len(words) or not any(map(may_be_id, likely)):
        return False
    if len(likely) == len(words) and _mostly(is_certain_id, words):
        return True
    if len(set(words)) == 1:
        return False
    # "MP3" and "PS5" start sentences; "a-1" and "u2" do not.
    is_series = all(word[0].islower() for word in words) or len(words) > 9
    return True if is_series and len(set(likely)) == len(words) else None


def column_names(rows: Sequence[Sequence[str]]) -> Sequence[str] | None:
    """For rows of equal length. None unless just one reading of them is likely.

    >>> column_names([["u1", "Ada", "I paid $5."]]), column_names([["u1", "Ada", "yes"]])
    (['id', 'speaker', 'text'], None)
    """
    columns = [[cell.strip() for cell in column] for column in zip(*rows, strict=True)]
    is_audio = [_mostly(AUDIO_FILE.fullmatch, column) for column in columns]
    if len(columns) == len(_FLEURS_COLUMNS) and is_audio[1] and _mostly(str.isdecimal, columns[5]):
        return _FLEURS_COLUMNS
    has_id = is_audio[0] or _mostly(is_token, columns[0])
    if has_id and len(columns) == 3 and not any(is_audio[1:]) and _is_ljspeech(*columns):
        return ["audio" if is_audio[0] else "id", *LJSPEECH_COLUMNS[1:]]
    others = [place for place in range(has_id, len(columns)) if not is_audio[place]]
    texts = others if len(others) == 1 else [place for place in others if _is_prose(columns[place])]
    if not texts and is_audio[0]:
        texts = [place for place in others if not _mostly(_NUMBER.fullmatch, columns[place])]
    if len(texts) != 1 or any(_varies_more(columns[place], columns[texts[0]]) for place in others):
        return None
    names: list[str] = []
    for place, column in enumerate(columns):
        name = "text" if place in texts else "audio" if is_audio[place] else _label(column) if place else "id"
        names.append(f"column{place + 1}" if name in names else name)
    return names


def _is_ljspeech(ids: Column, written: Column, spoken: Column) -> bool:
    """Its last two columns are one sentence, in two spellings."""
    from rapidfuzz.fuzz import ratio

    def alike(pair: tuple[str, str]) -> bool:
        first, second = pair
        are_sentences = first.endswith(_SENTENCE_END) and second.endswith(_SENTENCE_END)
        return not second or are_sentences or ratio(first.lower(), second.lower()) > 55

    pairs = list(zip(written, spoken, strict=True))
    return bool(re.match(r"LJ\d", ids[0])) or 2 * sum(map(alike, pairs)) > len(pairs)


def _is_prose(column: Column) -> bool:
    return 5 * sum(not _is_label(cell) for cell in column) > len(column)


def _is_label(cell: str) -> bool:
    """A number, a code or a name, such as "p225" or "Ada Lovelace"."""
    words = cell.split()
    if re.search(f"[{_UNSPACED}]", cell) and len(cell) > _LONGEST_UNSPACED_NAME and not re.search("[_-]", cell):
        return False
    is_name = len(words) < 2 or (len(words) < 4 and cell.istitle()) or (len(words) == 2 and words[1].isdecimal())
    return bool(_NUMBER.fullmatch(cell)) or (is_name and all(map(_NAME.fullmatch, words)))


def _varies_more(other: Column, text: Column) -> bool:
    """Speakers repeat. If the supposed text does and a column of words does not, they may be the other way round."""
    return len(set(other)) >= 2 * len(set(text)) and _mostly(str.isalpha, other)


def _label(column: Column) -> str:
    if _mostly(_LANGUAGE.fullmatch, column):
        return "language"
    return "duration" if _mostly(re.compile(r"\d+\.\d+").fullmatch, column) else "speaker"


def _mostly(test: Callable[[str], object], column: Column) -> bool:
    return sum(bool(test(cell)) for cell in column) >= 0.8 * len(column)
