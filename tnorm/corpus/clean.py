"""Normalizes the text of a manifest, and keeps everything else as it was."""

import os
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, NamedTuple, cast

from tnorm.corpus import workers
from tnorm.corpus.audio import AUDIO_FLAGS, AudioFinder, load_soundfile
from tnorm.corpus.cleaner import Cleaned, Cleaner
from tnorm.corpus.inspector import RECORD_FLAGS, Column, Inspector
from tnorm.corpus.languages import RowLanguages
from tnorm.corpus.manifest import Manifest, as_manifest
from tnorm.corpus.recordings import audio_field, roles
from tnorm.corpus.report import Report
from tnorm.corpus.rewrite import as_target, destination
from tnorm.errors import InputError, SettingsError
from tnorm.normalizer import Languages, Normalizer, as_normalizer
from tnorm.outputs import PathLike, encoded, is_stream, refuse_overwriting, sparing, whole_or_nothing


class Field(NamedTuple):
    """A field to normalize (by default the format's own), and where the result goes (by default, in its place)."""

    normalizer: Normalizer
    name: str | None = None
    to: str | None = None


def normalize_corpus(
    source: Manifest | PathLike,
    output: PathLike | IO[bytes] | None,
    fields: Languages | Sequence[Field],
    *,
    report: PathLike | Sequence[PathLike] | bool = False,
    dedupe: bool = False,
    drop: Iterable[str] = (),
    mark: str | None = None,
    overwrite: bool = False,
    check_audio: bool = False,
    min_words: int = 0,
    strip_notes: bool = False,
    skip_bad: bool = False,
    dropped: PathLike | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = False,
) -> Report:
    """Write `source` to `output` with its text normalized. Files appear whole or not at all.

    `fields` is a language (under `clean`), a normalizer, or a list of `Field`s.
    `report` names `.json` or `.html` files for the audit; with True it is only returned. Whatever is taken
    out goes to the side file `dropped`, by default the output's name with `.dropped.jsonl` added.
    Rows are taken out by `dedupe`, by the flags in `drop` (a row under `min_words` is "short") and by `skip_bad`,
    and an editor's note by `strip_notes`. `mark` names a field for each row's fixes and flags, and `check_audio` adds
    the audio flags. `overwrite` lets a `Field`'s `to` replace a value. The work goes to `jobs` processes, or to the
    Dask cluster at `scheduler`, and `progress` shows a bar.
    """
    manifest, drop = as_manifest(source), [drop] if isinstance(drop, str) else list(drop)
    columns, reports = _columns(manifest, fields, mark), _report_paths(report)
    normalizers = [column.languages.main for column in columns]
    _check_flags(drop, normalizers, min_words)
    target = None if output is None else as_target(manifest, output)
    side = _side_file(output, target, dropped) if dedupe or drop or strip_notes or skip_bad else None
    refuse_overwriting([manifest.file.path], [side, *reports])
    audio = _audio_finder(manifest) if check_audio or AUDIO_FLAGS.keys() & drop else None
    cleaner = Cleaner(
        manifest=manifest,
        out=destination(manifest, target, filter(None, [*(to for _, name, to in columns if to != name), mark])),
        columns=columns,
        digests=[normalizer.digest for normalizer in normalizers] if jobs > 1 or scheduler else [],
        inspector=Inspector(manifest, columns, bool(report or min_words), audio, min_words),
        dedupe=dedupe,
        drop=drop,
        mark=mark,
        overwrite=overwrite,
        strip_notes=strip_notes,
        skip_bad=skip_bad,
    )
    total, seen = Report(side_file=side), set[bytes]()
    models = [path for normalizer in normalizers for language in normalizer.languages for path in language.files]
    with sparing(models), whole_or_nothing([manifest.file.path]) as outputs:
        writer = None if target is None else cleaner.out.layout.writer(outputs, target)
        aside = outputs.open(side) if side else None
        pages = [(path, outputs.open(path)) for path in reports]
        in_place = isinstance(target, Path) and target.resolve() == manifest.file.path.resolve()
        if aside and side and side.exists() and in_place:
            with side.open("rb") as earlier:  # this is the only copy of those rows
                shutil.copyfileobj(earlier, aside)
        for block, cleaned in workers.run(cleaner, manifest, jobs, scheduler, progress):
            _find_duplicates(cleaned, seen, cleaner)
            total.add(cleaned.report)
            if writer:
                writer.write(block, cleaned.packed)
            if aside:
                aside.write(b"".join(entry for _, entry in sorted(cleaned.aside)))
        if total.records and total.dropped["bad_line"] == total.records:
            raise InputError(f"no line of {manifest.path} can be read; run without --skip-bad to see why")
        if writer:
            writer.finish()
        for path, page in pages:
            title = Path(manifest.path).name
            page.write(encoded(total.to_json() if path.suffix.lower() == ".json" else total.to_html(title)))
    return total


def _columns(manifest: Manifest, given: Languages | Sequence[Field], mark: str | None) -> list[Column]:
    fields = [each for each in given if isinstance(each, Field)] if isinstance(given, Sequence) else []
    columns = []
    for normalizer, wanted, to in fields or [Field(as_normalizer(cast(Languages, given), "clean"))]:
        name = manifest.field(wanted)
        # A row's language is that of its transcript, and not that of a translation beside it.
        chooses = len(normalizer.languages) > 1 or name.lower() in manifest.layout.text_fields
        may_name_one = not manifest.layout.columns or bool(roles(tuple(manifest.first_record)).language)
        columns.append(Column(RowLanguages(normalizer, chooses=chooses and may_name_one), name, to or name))
    written = [column.to for column in columns]
    if len(set(written)) < len(written):
        raise SettingsError("two fields would be written to the same place; give each its own --to")
    if mark in {*written, *(column.name for column in columns)}:
        raise SettingsError(f"{mark!r} holds the text; give --mark a field of its own")
    return columns


def _side_file(output: object, target: object, dropped: PathLike | None) -> Path | None:
    if dropped or output is None:
        return Path(dropped) if dropped else None
    if not isinstance(output, str | os.PathLike) or not isinstance(target, Path) or is_stream(target):
        raise SettingsError("what is taken out needs a side file; give -o or --dropped")
    named = Path(output) if Path(output).name not in ("", "..") else target
    return named.with_name(f"{named.name}.dropped.jsonl")


def _audio_finder(manifest: Manifest) -> AudioFinder:
    load_soundfile("checking audio")
    finder = AudioFinder(manifest.file.path)
    if (first := manifest.first_records) and not any(audio_field(each) or finder.locate(each) for each in first):
        raise InputError(f"{manifest.path} names no audio to check: it has no field such as audio_filepath or path")
    return finder


def _check_flags(drop: Sequence[str], normalizers: Sequence[Normalizer], min_words: int) -> None:
    known = {*RECORD_FLAGS, *AUDIO_FLAGS, *(name for normalizer in normalizers for name in normalizer.flag_names)}
    if unknown := [flag for flag in drop if flag not in known]:
        if any(each.settings.profile == "clean" for each in normalizers):
            known_when_read = {name for each in normalizers for name in each.replace(profile="tts").flag_names}
            if unknown[0] in known_when_read:
                raise SettingsError(f"cannot drop by {unknown[0]!r} under the profile clean; give -p tts or -p asr")
        raise SettingsError(f"cannot drop by {unknown[0]!r}; the flags are {', '.join(sorted(known))}")
    if "short" in drop and not min_words:
        raise SettingsError("--drop short needs --min-words")


def _report_paths(report: PathLike | Sequence[PathLike] | bool) -> list[Path]:
    given = [] if isinstance(report, bool) else [report] if isinstance(report, str | os.PathLike) else report
    paths = list(map(Path, given))
    if wrong := [path for path in paths if path.suffix.lower() not in (".json", ".html", ".htm")]:
        raise SettingsError(f"the name of a report ends in .html or .json, unlike {wrong[0]}")
    return paths


def _find_duplicates(cleaned: Cleaned, seen: set[bytes], cleaner: Cleaner) -> None:
    """This runs in the main process, which sees every block. Only a row that was kept can have duplicates."""
    repeats = cleaner.inspector.new_report()
    for row in cleaned.seen:
        if row.digest in seen:
            cleaned.report.duplicates += 1
            if cleaner.dedupe and row.place is not None:
                cleaned.output[row.place] = None
                cleaned.aside.append(cleaner.set_aside(row.line, "duplicate", row.raw))
                cleaned.report.dropped["duplicate"] += 1
                repeats.written += 1
                if cleaner.inspector.audit:
                    cleaner.inspector.count_output(cleaner.manifest.layout.parse(row.raw), row.texts, repeats)
        elif row.place is not None:
            seen.add(row.digest)
    if cleaner.dedupe:
        repeats.total_the_fields()
        cleaned.report.add(repeats, -1)
        cleaned.packed = cleaner.out.layout.pack([raw for raw in cleaned.output if raw is not None])
