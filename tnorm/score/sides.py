"""One side of a comparison: which of a file's fields is its text, and its rows."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from statistics import fmean

from rapidfuzz.fuzz import ratio

from tnorm.corpus.formats import Record
from tnorm.corpus.formats.columns import AUDIO_FILE
from tnorm.corpus.formats.fields import TEXT_FIELDS
from tnorm.corpus.manifest import Manifest, Row
from tnorm.errors import InputError

_HYPOTHESIS = re.compile(
    r"(?:hyps?|hypothes[ie]s|preds?|predictions?|predicted|asr|recogni[sz]ed|decoded|output|generated)"
    r"(?:_?(?:text|str|transcript|transcription|sentence|output))?"
    r"|(?:model|whisper|stt)_(?:output|text|transcript|transcription|prediction)"
)
_REFERENCE = re.compile(r"(?:refs?|references?|ground_?truth|truth|gt|gold)|(?:reference|gt|true)_(?:text|transcript)")
# Beside a text field these are something else: a translation, a class, or the prompt of a cloned voice.
_MAYBE_REFERENCE = re.compile(r"(?:target|label)s?(?:_text|_str)?|ref_text")
_ANOTHER_SPELLING = re.compile(r"norm|raw|orig|clean|^cue$")
_TRAILING_ID = re.compile(r"\([^\s(\d]*+\d[^\s(]*\)\s*$")
_SUBTITLES = ("srt", "vtt")


@dataclass(frozen=True)
class Side:
    manifest: Manifest
    field: str
    rows: list[Row]

    @classmethod
    def read(cls, manifest: Manifest, field: str) -> "Side":
        read = manifest.rows(field)
        rows = list(map(_without_audio_bytes, read) if manifest.layout.name == "parquet" else read)
        if not rows:
            raise InputError(f"{manifest.path} has no rows")
        if manifest.layout.name == "text" and not manifest.format:
            _refuse_trailing_ids(manifest, rows)
        return cls(manifest, field, rows)

    @property
    def is_plain_text(self) -> bool:
        return self.manifest.layout.name == "text"

    @property
    def cue_times(self) -> list[tuple[float, float]] | None:
        if self.manifest.layout.name not in _SUBTITLES:
            return None
        return [(row.fields["start"], row.fields["duration"]) for row in self.rows]

    def with_field(self, field: str) -> "Side":
        """Another field of the same file, which is read again only if that is nested or faulty."""
        if not all(isinstance(row.fields.get(field), str) for row in self.rows):
            return Side.read(self.manifest, field)
        return Side(self.manifest, field, [row._replace(text=row.fields[field]) for row in self.rows])

    def as_one_row(self) -> "Side":
        return replace(self, rows=[Row(1, " ".join(row.text for row in self.rows), None, None, {})])


def _without_audio_bytes(row: Row) -> Row:
    return row._replace(fields={name: x for name, x in row.fields.items() if not isinstance(x, dict | list | bytes)})


def _refuse_trailing_ids(manifest: Manifest, rows: Sequence[Row]) -> None:
    lines = [row for row in rows if row.text.strip()]
    if lines and all(_TRAILING_ID.search(row.text) for row in lines):
        raise manifest.error(
            lines[0].line,
            "every line ends with a number in brackets, which may be an id, and it would be scored as words. "
            "Move the ids to the front, or give --format text if they are spoken",
        )


def _named(record: Record, pattern: re.Pattern[str]) -> list[str]:
    """The text fields with such a name. Lhotse keeps a user's fields inside `custom`."""
    custom = record["custom"] if isinstance(record.get("custom"), dict) else {}
    return [
        prefix + name
        for prefix, fields in (("", record), ("custom.", custom))
        for name, value in fields.items()
        if isinstance(value, str | None)
        and not AUDIO_FILE.fullmatch(value or "")
        and pattern.fullmatch(re.sub(r"[- ]", "_", name.strip().lower()))
    ]


def reference_field(manifest: Manifest, *, holds_both: bool) -> str:
    has_text = any(name.lower() in TEXT_FIELDS for name in manifest.first_record)
    named = _named(manifest.first_record, _REFERENCE) if holds_both or not has_text else []
    if not has_text:
        named = named or _named(manifest.first_record, _MAYBE_REFERENCE)
    return _only(named, manifest, "reference") if named else manifest.field()


def hypothesis_field(manifest: Manifest, usual: str | None = None) -> str:
    """A field named like a hypothesis, or else the `usual` one if it is there, or else the format's own."""
    if named := named_like_a_hypothesis(manifest.first_record):
        return "pred_text" if "pred_text" in named else _only(named, manifest, "hypothesis")
    return manifest.field(usual if usual in manifest.first_record else None)


def named_like_a_hypothesis(record: Record) -> list[str]:
    return _named(record, _HYPOTHESIS)


def _only(names: list[str], manifest: Manifest, role: str) -> str:
    if len(names) > 1:
        raise InputError(f"in {manifest.path}, {' or '.join(map(repr, names))} may be the {role}; choose with --field")
    return names[0]


def likelier_hypothesis(got: Side, wanted: Side) -> str | None:
    """For a side whose text is a copy of the reference: another field of it that looks like a transcript."""
    sample = got.rows[:20]
    known: Record = wanted.manifest.first_record
    for name in sample[0].fields:
        values = [row.fields.get(name) for row in sample]
        texts = [value for value in values if isinstance(value, str)]
        if name == got.field or _ANOTHER_SPELLING.search(name.lower()) or len(texts) < len(values):
            continue
        likeness = fmean(ratio(text.lower(), row.text.lower()) for text, row in zip(texts, sample, strict=True))
        if likeness > 50 or (name not in known and 2 * sum(" " in text for text in texts) > len(texts)):
            return name
    return None


@contextmanager
def about_the_hypothesis() -> Iterator[None]:
    """Inside the block, an error that suggests --field or --columns suggests --hyp-field or --hyp-columns."""
    try:
        yield
    except InputError as error:
        raise InputError(re.sub(r"--(field|columns)\b", r"--hyp-\1", str(error))) from None
