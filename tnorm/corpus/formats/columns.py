"""Tells which column of a list with no header is which, if its rows show that clearly."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from tnorm.corpus.formats.fields import AUDIO_FIELDS, ID_FIELDS, SPEAKER_FIELDS, TEXT_FIELDS, plain_name
from tnorm.corpus.formats.tables import LJSPEECH_COLUMNS

Column = Sequence[str]

AUDIO_FILE = re.compile(r"(?i)[^|\t]*\.(?:wav|flac|mp3|ogg|opus|m4a|aac|sph|webm|mp4|aiff?)")
_FLEURS_COLUMNS = ("id", "audio", "text", "normalized_text", "characters", "samples", "gender")
_KNOWN_NAMES = {*TEXT_FIELDS, *ID_FIELDS, *SPEAKER_FIELDS, *AUDIO_FIELDS}
_UNSPACED = "\u0e00-\u0fff\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[^\W{_UNSPACED}](?:(?:[^\W{_UNSPACED}]|[-./\\+@#\u0300-\u036f])*[^\W{_UNSPACED}])?")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_QUANTITY = re.compile(r"\d[\d./-]*+(?:-?[^\W\d_]++)*")
_SERIAL = re.compile(
    r"[^\W_]_+[^\W_]*\d|\d_|(?:^|[^\d.])0\d\d|[^\W\d]-?\d{4,}[^\W\d]|[^\W\d]\d{4}|^utt\D?\d|^[\da-f-]{16,}$"
)
_NAME = re.compile(r"[\w\u0300-\u036f]+(?:[-./'][\w\u0300-\u036f]+)*")
_NUMBERED_NAME = re.compile(r"(?:[\w-]+ ){1,3}(?:[\w-]*\d\w?|\(\d+\))")
_LANGUAGE = re.compile(r"(?i)(?:en|zh|ja|jp|ko|yue|yo|bo|ug)(?:[-_][a-z]+)?")
_GENDER = re.compile("(?i)male|female|other")
_SENTENCE_END = tuple(".!?。！？؟།")
_LONGEST_UNSPACED_NAME = 5


def is_header(cells: Sequence[str]) -> bool:
    """Whether the row names a column that we know, and holds no data."""
    first, *rest = names = [plain_name(cell.strip('"')) for cell in cells]
    has_data = is_certain_id(first) or any(map(AUDIO_FILE.fullmatch, rest))
    names_the_text = any(name in TEXT_FIELDS for name in rest)
    return not has_data and any(name in _KNOWN_NAMES for name in names) and (names_the_text or not _has_digit(first))


def names_columns(cells: Sequence[str]) -> bool:
    """A stricter test than `is_header`, for a row where no header is expected."""
    return is_header(cells) and sum(plain_name(cell.strip('"')) in _KNOWN_NAMES for cell in cells) > 1


def is_data(cells: Sequence[str], next_line: str) -> bool:
    """Whether the first row of a CSV or TSV file is clearly not a header: it starts with an id, as the next does."""
    first, *rest = [cell.strip() for cell in cells]
    if rest and (is_certain_id(first) or any(map(AUDIO_FILE.fullmatch, rest))):
        return True
    is_numbered_header = all(_shape(cell) == _shape(first) for cell in rest)  # col1,col2
    starts_alike = not next_line or _shape(next_line.lstrip('"')).startswith(_shape(first))
    return _has_digit(first) and is_token(first) and starts_alike and not is_numbered_header


def _shape(text: str) -> str:
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d_]+", "a", text))


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def is_token(cell: str) -> bool:
    return _TOKEN.fullmatch(cell) is not None


def is_certain_id(word: str) -> bool:
    """
    >>> [is_certain_id(word) for word in ("11-22-0000", "spk_1", "a/b.wav", "COVID-19", "2024-01-05", "0.005")]
    [True, True, True, False, False, False]
    """
    return AUDIO_FILE.fullmatch(word) is not None or (is_token(word) and _SERIAL.search(word) is not None)


def may_be_id(word: str) -> bool:
    """A word with a digit or an underscore, other than a quantity such as "3rd" or "5km"."""
    is_marked = _has_digit(word) or "_" in word.strip("_")
    return is_certain_id(word) or (is_marked and is_token(word) and not _QUANTITY.fullmatch(word))


def are_numbered_names(cells: Column) -> bool:
    """Ids with spaces, such as "clip 1" and "My Recording 02"."""
    return len(set(cells)) == len(cells) and all(_NUMBERED_NAME.fullmatch(cell.strip()) for cell in cells)


def are_ids(words: Column) -> bool | None:
    """Whether the first words of some lines are their ids. None if they may be, or may be text."""
    if all(word.isdecimal() for word in words) and not any(map(is_certain_id, words)):
        counts_up = len(words) > 2 and all(a < b for a, b in pairwise(int(word[:18]) for word in words))
        return None if counts_up else False
    likely = [word for word in words if may_be_id(word) or (word.isdecimal() and len(words) > 2)]
    if len(likely) < 0.8 * len(words) or not any(map(may_be_id, likely)):
        # A list may have a title, or comments.
        return None if 2 * sum(map(is_certain_id, set(words))) >= len(words) > 2 else False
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
    if len(columns) >= len(_FLEURS_COLUMNS) and is_audio[1] and _mostly(_GENDER.fullmatch, columns[6]):
        return [*_FLEURS_COLUMNS, *(f"column{place + 1}" for place in range(len(_FLEURS_COLUMNS), len(columns)))]
    has_id = is_audio[0] or _mostly(is_token, columns[0])
    if has_id and len(columns) == 3 and not any(is_audio[1:]) and _is_ljspeech(*columns):
        return ["audio" if is_audio[0] else "id", *LJSPEECH_COLUMNS[1:]]
    others = [place for place in range(has_id, len(columns)) if not is_audio[place]]
    texts = others if len(others) == 1 else [place for place in others if _is_prose(columns[place])]
    if not texts and is_audio[0]:
        texts = [place for place in others if not _mostly(_NUMBER.fullmatch, columns[place])]
    spoken = texts.pop() if texts == [1, 2] and has_id and _is_ljspeech(*columns[:3]) else None
    if len(texts) != 1 or _mostly(is_certain_id, columns[texts[0]]):
        return None
    if any(_varies_more(columns[place], columns[texts[0]]) for place in others):
        return None
    names: list[str] = []
    for place, column in enumerate(columns):
        name = "text" if place in texts else "audio" if is_audio[place] else _label(column) if place else "id"
        name = "normalized_text" if place == spoken else name
        names.append(f"column{place + 1}" if name in names else name)
    return names


def _is_ljspeech(ids: Column, written: Column, spoken: Column) -> bool:
    """Its last two columns are one sentence, in two spellings."""
    from rapidfuzz.fuzz import ratio

    def alike(pair: tuple[str, str]) -> bool:
        first, second = pair
        are_sentences = first.endswith(_SENTENCE_END) and second.endswith(_SENTENCE_END)
        is_read_aloud = are_sentences and _has_digit(first) and not _has_digit(second)
        return not second or is_read_aloud or ratio(first.lower(), second.lower()) > 55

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
    """Speakers repeat and texts seldom do, so a column of words that repeats less than the text may be the text."""
    return len(set(other)) >= 2 * len(set(text)) and _mostly(str.isalpha, other)


def _label(column: Column) -> str:
    if _mostly(is_certain_id, column) and len(set(column)) == len(column) > 1:
        return "id"
    if _mostly(_LANGUAGE.fullmatch, column):
        return "language"
    return "duration" if _mostly(re.compile(r"\d+\.\d+").fullmatch, column) else "speaker"


def _mostly(test: Callable[[str], object], column: Column) -> bool:
    return sum(bool(test(cell)) for cell in column) >= 0.8 * len(column)
